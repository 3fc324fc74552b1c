"""The search for better settings."""

from ibldb.analysis.tuning import page  # noqa: F401 (registers the report)
from ibldb.analysis.tuning.result import Tuning
from ibldb.analysis.tuning.search import tune

__all__ = ["Tuning", "tune"]
