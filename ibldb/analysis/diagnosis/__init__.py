"""Whether the data suits kNN."""

from ibldb.analysis.diagnosis import page  # noqa: F401 (registers the report)
from ibldb.analysis.diagnosis.examination import diagnose
from ibldb.analysis.diagnosis.result import Diagnosis

__all__ = ["Diagnosis", "diagnose"]
