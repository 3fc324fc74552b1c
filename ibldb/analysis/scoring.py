"""From predictions to a score and its standard error."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.analysis.dataset import Dataset
from ibldb.analysis.model import Predictions
from ibldb.analysis.tasks import PROBLEMS
from ibldb.knn.neighborhoods import Floats, Positions
from ibldb.labels import Task


def losses(answers: Predictions, actual: NDArray[Any], train: Dataset) -> Floats:
    """Per row, the squared error, or 1 for a wrong class."""
    return train.problem.losses(train.problem.filled(answers.values, train.targets), actual)


class FoldScores:
    """Adds up losses fold by fold. The score is the mean of the folds' scores.

    Only sums are kept, because a grid has one of these for each of thousands of candidates.
    """

    def __init__(self, task: Task) -> None:
        self._problem = PROBLEMS[task]
        self._sizes: list[int] = []
        self._means: list[float] = []
        self._by_row: list[Floats] = []
        self._by_cluster: list[Floats] = []

    def add(self, loss: Floats, clusters: Positions | None = None) -> None:
        """`clusters` numbers the rows from 0, alike where they are apt to be right or wrong together."""
        mean = float(loss.sum()) / len(loss)
        self._sizes.append(len(loss))
        self._means.append(mean)
        # Relative to the mean, because powers of large losses overflow.
        relative = loss / (mean or 1)
        by_row = _powers(relative).sum(axis=1, keepdims=True).repeat(4, axis=1)
        self._by_row.append(by_row)
        self._by_cluster.append(
            by_row
            if clusters is None
            else _powers(np.bincount(clusters, relative)) @ _powers(np.bincount(clusters)).T
        )

    @property
    def size(self) -> int:
        return sum(self._sizes)

    @property
    def fold_scores(self) -> list[float]:
        return [self._problem.score(mean) for mean in self._means]

    @property
    def score(self) -> float:
        return math.fsum(self.fold_scores) / len(self._means)

    @property
    def badness(self) -> float:
        """The score, turned so that lower is better."""
        return self.score * self._problem.sign

    def standard_error(self, *, dependent: bool = False) -> float:
        """From the spread of the losses, by row or by cluster. With `dependent` rows, at least the folds' spread."""
        problem, mean = self._problem, float(np.average(self._means, weights=self._sizes))
        error = max(self._error(sums, mean) for sums in (self._by_row, self._by_cluster)) * problem.slope(
            mean
        )
        if dependent and len(self._means) > 1:
            error = max(error, float(np.std(self.fold_scores, ddof=1)) / math.sqrt(len(self._means)))
        # The mean of small folds' RMSEs lies below the RMSE of all their rows.
        return math.hypot(error, self.score - problem.score(mean))

    def _error(self, power_sums: list[Floats], mean: float) -> float:
        """The cluster-robust standard error of the mean loss.

        For each fold, `power_sums[a, b]` adds up its clusters' loss to the power a times size to the power b.
        """
        sums = np.einsum("fab,af->ab", power_sums, _powers(np.array(self._means) / (mean or 1)))
        squares = max(sums[2, 0] - 2 * sums[1, 1] + sums[0, 2], 0)
        cubes = sums[3, 0] - 3 * sums[2, 1] + 3 * sums[1, 2] - sums[0, 3]
        count = sums[0, 0]
        # As Student's t does, allow for how little a few clusters say of their own spread.
        few = 1 + 1.5 / max(count - 1, 1) if count < self.size else 1
        error = few * mean * math.sqrt(squares * count / max(count - 1, 1)) / self.size
        return self._problem.widened(error, mean, cubes / squares**1.5 if squares > 1e-9 else 0, self.size)


def paired_error(first: Floats, second: Floats) -> float:
    """The standard error of the difference between two mean losses on the same rows."""
    # Relative to the larger mean, because squares of large losses overflow.
    unit = float(max(first.mean(), second.mean())) or 1.0
    return float(((first - second) / unit).std()) * unit / math.sqrt(len(first))


def _powers(values: NDArray[Any]) -> Floats:
    """A row for each power from 0 to 3."""
    squares = np.square(values, dtype=np.float64)
    return np.array([np.ones(len(values)), values, squares, squares * values])
