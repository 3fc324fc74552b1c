"""What the analyses do differently for each task. Each task is one file."""

from ibldb.analysis.tasks.base import Problem, Scorer
from ibldb.analysis.tasks.classification import Classification
from ibldb.analysis.tasks.regression import Regression
from ibldb.labels import Task

__all__ = ["PROBLEMS", "Problem", "Scorer"]

PROBLEMS: dict[Task, Problem] = {"classification": Classification(), "regression": Regression()}
