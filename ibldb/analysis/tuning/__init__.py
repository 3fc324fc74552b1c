"""The search for better settings. Pickled results name their classes by this package."""

from ibldb.analysis.tuning import page  # noqa: F401 (registers the report)
from ibldb.analysis.tuning.result import Candidate, Tuning
from ibldb.analysis.tuning.search import tune

__all__ = ["Candidate", "Tuning", "tune"]
