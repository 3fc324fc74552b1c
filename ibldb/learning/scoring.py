"""From predictions to a score and its standard error.

Every score follows from the mean of a loss for each row, so one path gives scores, standard errors and paired
comparisons for them all::

    scorer = data.scorer(scoring)                   # Checks the user's `scoring=`; None is the task's default.
    answers = train.filled(model.predict(test))     # Rows without an answer, as they are scored.
    scorer.score(answers, test.targets)             # scikit-learn's figure for these rows.
    scorer.losses(answers, test.targets)            # Lower is better: for selection, and for `paired_error`.
    scores = score_folds(scorer, [Answered(answers, test.targets, clusters), ...])
    scores.score, scores.badness, splitter.standard_error(scores)

Where `scorer.is_by_row`, a search need not keep answers: it can `add` each fold's losses to a
`FoldScores(scorer)`. Otherwise a row's loss depends on the other rows, and only all folds together are
sure to hold a rare class, so use `score_folds`. `smoothing` matters most where `scorer.uses_shares`.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.learning import metrics
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.vote import Predictions


@dataclass(frozen=True)
class Scorer:
    name: str
    """As `scoring=` takes it."""
    measure: str
    """As people read it."""
    metric: Callable[[Any, Any], Floats]
    """One of `metrics`."""
    higher_is_better: bool = False
    """If so, the score is 1 less the mean loss."""
    uses_shares: bool = False
    is_by_row: bool = True

    @property
    def sign(self) -> int:
        """Times this, the score is lower when it is better."""
        return -1 if self.higher_is_better else 1

    def losses(self, answers: Predictions, actual: NDArray[Any]) -> Floats:
        """One for each of these `filled` answers."""
        if not self.uses_shares:
            return self.metric(answers.values, actual)
        if answers.columns is not None and self.metric is metrics.auc:
            return metrics.auc_within_scopes(answers, actual)
        return self.metric(*answers.with_column_of(actual))

    def score(self, answers: Predictions, actual: NDArray[Any]) -> float:
        return self.of_loss(float(self.losses(answers, actual).mean()))

    def is_defined(self, actual: NDArray[Any]) -> bool:
        """Rows of one class have no ranking. Their losses are those of chance."""
        return self.name != "roc_auc" or bool(np.ptp(actual))

    def of_loss(self, mean_loss: float) -> float:
        """The score at this mean loss."""
        if self.name == "rmse":
            return math.sqrt(mean_loss)
        return 1 - mean_loss if self.higher_is_better else mean_loss

    def slope(self, mean_loss: float) -> float:
        """How fast the score changes with the mean loss."""
        return 0.5 / math.sqrt(mean_loss) if self.name == "rmse" and mean_loss else 1


class FoldScores:
    """Adds up losses fold by fold. Accuracy and RMSE are the mean of the folds' scores, and the others are of all rows.

    Only sums are kept, because a grid has one of these for each of thousands of candidates.
    """

    def __init__(self, scorer: Scorer) -> None:
        self.scorer = scorer
        self._sizes: list[int] = []
        self._means: list[float] = []
        self._by_row: list[Floats] = []
        self._by_cluster: list[Floats] = []
        self.least_error = 0.0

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
        return [self.scorer.of_loss(mean) for mean in self._means]

    @property
    def score(self) -> float:
        if self.scorer.name not in ("accuracy", "rmse"):
            return self.scorer.of_loss(self._mean)
        return math.fsum(self.fold_scores) / len(self._means)

    @property
    def badness(self) -> float:
        """The score, turned so that lower is better."""
        return self.score * self.scorer.sign

    @property
    def _mean(self) -> float:
        return float(np.average(self._means, weights=self._sizes))

    def standard_error(self, *, dependent: bool = False) -> float:
        """From the spread of the losses, by row or by cluster. With `dependent` rows, at least the folds' spread."""
        scorer, mean = self.scorer, self._mean
        error = max(self._error(sums, mean) for sums in (self._by_row, self._by_cluster)) * scorer.slope(mean)
        error = max(error, self.least_error)
        if dependent and len(self._means) > 1:
            error = max(error, float(np.std(self.fold_scores, ddof=1)) / math.sqrt(len(self._means)))
        # The mean of small folds' RMSEs lies below the RMSE of all their rows.
        return math.hypot(error, self.score - scorer.of_loss(mean))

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
        # A score between 0 and 1 is a rate of mistakes, and any other has a long tail.
        if self.scorer.higher_is_better:
            # No mistakes in n rows is likely enough at a rate of 3/n, so fewer than ten count as three more.
            rate = min((min(mean, 1 - mean) * self.size + 3) / self.size, 10 / self.size, 0.5)
            return max(error, math.sqrt(rate * (1 - rate) / self.size))
        # A sample that lacks the rare large errors has a low mean and a low spread at once. This is the
        # Edgeworth term for the far side of a studentised mean, (2z² + 1) / 6z, at z = 2.
        skewness = cubes / squares**1.5 if squares > 1e-9 else 0
        return error * (1 + 0.75 * min(max(skewness, 0), 1))


class Answered(NamedTuple):
    """One fold's `filled` answers, their targets, and their clusters as `FoldScores.add` takes them."""

    answers: Predictions
    actual: NDArray[Any]
    clusters: Positions | None = None

    @classmethod
    def join(cls, folds: Sequence["Answered"]) -> "Answered":
        return cls(Predictions.join([f.answers for f in folds]), np.concatenate([f.actual for f in folds]))


def score_folds(scorer: Scorer, folds: Sequence[Answered]) -> FoldScores:
    """Takes the losses of all folds' rows together, so that a fold may lack a class."""
    whole, scores = Answered.join(folds), FoldScores(scorer)
    ends = np.cumsum([len(fold.actual) for fold in folds])
    losses = np.split(scorer.losses(whole.answers, whole.actual), ends[:-1])
    for fold, loss in zip(folds, losses, strict=True):
        scores.add(loss, fold.clusters)
    if not scorer.is_by_row:
        scores.least_error = metrics.least_error(whole.actual)
    return scores


def paired_error(first: Floats, second: Floats) -> float:
    """The standard error of the difference between two mean losses on the same rows."""
    # Relative to the larger mean, because squares of large losses overflow.
    unit = float(max(first.mean(), second.mean())) or 1.0
    return float(((first - second) / unit).std()) * unit / math.sqrt(len(first))


def _powers(values: NDArray[Any]) -> Floats:
    """A row for each power from 0 to 3."""
    squares = np.square(values, dtype=np.float64)
    return np.array([np.ones(len(values)), values, squares, squares * values])
