"""How well a collection predicts."""

from ibldb.analysis.evaluation import page  # noqa: F401 (registers the report)
from ibldb.analysis.evaluation.comparison import evaluate
from ibldb.analysis.evaluation.result import Evaluation

__all__ = ["Evaluation", "evaluate"]
