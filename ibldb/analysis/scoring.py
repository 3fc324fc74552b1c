"""From predictions to a score and its standard error."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.analysis.dataset import Dataset
from ibldb.analysis.model import Predictions
from ibldb.analysis.tasks import PROBLEMS
from ibldb.knn.neighborhoods import Floats
from ibldb.labels import Task


def measure(task: Task) -> str:
    return PROBLEMS[task].scorer.name


def losses(answers: Predictions, actual: NDArray[Any], train: Dataset) -> Floats:
    """Per row, the squared error, or 1 for a wrong class."""
    return train.problem.scorer.losses(train.problem.filled(answers.values, train.targets), actual)


class FoldScores:
    """Adds up losses fold by fold. The score is the mean of the folds' scores."""

    def __init__(self, task: Task) -> None:
        self._scorer = PROBLEMS[task].scorer
        self._sizes: list[int] = []
        self._means: list[float] = []
        self._deviations: list[float] = []

    def add(self, loss: Floats) -> None:
        mean = float(loss.sum()) / len(loss)
        self._sizes.append(len(loss))
        self._means.append(mean)
        # Relative to the mean, because fourth powers of large targets overflow.
        relative = loss / (mean or 1) - 1
        self._deviations.append(math.sqrt(relative @ relative / len(loss)) * mean)

    @property
    def size(self) -> int:
        return sum(self._sizes)

    @property
    def fold_scores(self) -> list[float]:
        return [self._scorer.score(mean) for mean in self._means]

    @property
    def score(self) -> float:
        return math.fsum(self.fold_scores) / len(self._means)

    @property
    def badness(self) -> float:
        """The score, turned so that lower is better."""
        return self.score * self._scorer.sign

    def standard_error(self, *, dependent: bool = False) -> float:
        """From the spread of the rows' losses. With `dependent` rows, the folds' spread if that is larger."""
        shares, means = np.array(self._sizes) / self.size, np.array(self._means)
        if not (mean := float(shares @ means)):
            return 0.0
        variance = shares @ ((np.array(self._deviations) / mean) ** 2 + (means / mean - 1) ** 2)
        relative = math.sqrt(variance / max(self.size - 1, 1))
        error = relative * mean * self._scorer.slope(mean)
        if dependent and len(means) > 1:
            return max(error, float(np.std(self.fold_scores, ddof=1)) / math.sqrt(len(means)))
        return error
