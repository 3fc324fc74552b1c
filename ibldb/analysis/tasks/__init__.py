"""What the analyses do differently for each task. Each task is one file, and mypy names what a new one lacks.

Targets and answers are numbers, or positions in the classes. `Classification` explains each part.
"""

from ibldb.analysis.tasks.classification import Classification
from ibldb.analysis.tasks.regression import Regression
from ibldb.labels import Task

Problem = Classification | Regression
PROBLEMS: dict[Task, Problem] = {"classification": Classification(), "regression": Regression()}
SCORERS = {scorer.name: scorer for problem in PROBLEMS.values() for scorer in problem.scorers}
