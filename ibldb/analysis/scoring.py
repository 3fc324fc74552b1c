"""From answers to scores: accuracy for classes, the root mean squared error for amounts."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.analysis.dataset import Dataset
from ibldb.analysis.model import Predictions
from ibldb.knn.neighborhoods import Floats
from ibldb.labels import Task


def measure(task: Task) -> str:
    return "RMSE" if task == "regression" else "accuracy"


def filled(answers: Predictions, train: Dataset) -> NDArray[Any]:
    """The answers as they are scored. Giving none is wrong, or in regression as good as the mean."""
    if train.is_regression and not answers.answered.all():
        return np.where(answers.answered, answers.values, train.targets.mean())
    return answers.values


def losses(answers: Predictions, actual: NDArray[Any], train: Dataset) -> Floats:
    """Per row, the squared error, or 1 for a wrong class."""
    values = filled(answers, train)
    return np.asarray((values - actual) ** 2 if train.is_regression else values != actual, dtype=np.float64)


class FoldScores:
    """Adds up losses fold by fold. The score is the mean of the folds' scores."""

    def __init__(self, task: Task) -> None:
        self._is_regression = task == "regression"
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
        return [math.sqrt(mean) if self._is_regression else 1 - mean for mean in self._means]

    @property
    def score(self) -> float:
        return math.fsum(self.fold_scores) / len(self._means)

    @property
    def badness(self) -> float:
        """The score, turned so that lower is better."""
        return self.score if self._is_regression else -self.score

    def standard_error(self, *, dependent: bool = False) -> float:
        """From the spread of the rows' losses. With `dependent` rows, the folds' spread if that is larger."""
        shares, means = np.array(self._sizes) / self.size, np.array(self._means)
        if not (mean := float(shares @ means)):
            return 0.0
        variance = shares @ ((np.array(self._deviations) / mean) ** 2 + (means / mean - 1) ** 2)
        relative = math.sqrt(variance / max(self.size - 1, 1))
        error = relative * (math.sqrt(mean) / 2 if self._is_regression else mean)
        if dependent and len(means) > 1:
            return max(error, float(np.std(self.fold_scores, ddof=1)) / math.sqrt(len(means)))
        return error


def class_scores(actual: NDArray[Any], predicted: NDArray[Any], classes: int) -> tuple[float, float]:
    """Balanced accuracy and macro F1."""
    hits = np.bincount(actual[actual == predicted], minlength=classes)
    present, claimed = (
        np.bincount(actual, minlength=classes),
        np.bincount(predicted[predicted >= 0], minlength=classes),
    )
    tested, involved = present > 0, present + claimed > 0
    return float((hits[tested] / present[tested]).mean()), float(
        (2 * hits[involved] / (present + claimed)[involved]).mean()
    )


def confusion(actual: NDArray[Any], predicted: NDArray[Any], classes: int) -> Sequence[Any]:
    cells = (actual * classes + predicted)[predicted >= 0]
    return list(np.bincount(cells, minlength=classes**2).reshape(classes, classes).tolist())


def amount_scores(actual: Floats, predicted: Floats) -> tuple[float, float | None]:
    """The mean absolute error, and R², which constant targets do not have."""
    errors, variance = predicted - actual, float(actual.var())
    varies = variance > 0 and actual.min() < actual.max()
    return float(np.abs(errors).mean()), 1 - float((errors**2).mean()) / variance if varies else None
