"""How well a collection predicts. Pickled results name their classes by this package."""

from ibldb.analysis.evaluation import page  # noqa: F401 (registers the report)
from ibldb.analysis.evaluation.comparison import evaluate
from ibldb.analysis.evaluation.result import Evaluation, Learner

__all__ = ["Evaluation", "Learner", "evaluate"]
