"""How the automatic search ranks a candidate, and the class weights that it fits on the way."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.analysis.dataset import Dataset
from ibldb.analysis.model import Predictions
from ibldb.analysis.scoring import FoldScores, losses
from ibldb.knn.neighborhoods import Floats, Positions
from ibldb.knn.vote import NO_ANSWER
from ibldb.labels import Label
from ibldb.settings import Learned

_MOST_REBALANCED_CLASSES = 50


@dataclass(frozen=True)
class Selection:
    loss: float
    scores: FoldScores
    class_weights: dict[Label, float] | None = None


class SelectionLoss:
    """Collects one candidate's answers, fold by fold.

    Accuracy moves in steps and rewards luck, so classes are ranked mainly by the Brier score of the votes.
    """

    def __init__(self, data: Dataset, costs: Floats | None) -> None:
        """`costs` are class weights that must stay. Without them, class weights may be learned."""
        self._data, self._costs, self._scores = data, costs, FoldScores(data.task)
        distinct = len(set(data.classes)) == len(data.classes)  # True and 1 cannot both be keys.
        self._rebalances = costs is None and distinct and 1 < len(data.classes) <= _MOST_REBALANCED_CLASSES
        self._total = 0.0
        self._kept: list[tuple[Floats, Positions, Positions | None]] = []

    def add(
        self, answers: Predictions, actual: NDArray[Any], train: Dataset, clusters: Positions | None
    ) -> None:
        loss = losses(answers, actual, train)
        self._scores.add(loss, clusters)
        if answers.shares is not None:
            shares = np.where(answers.answered[:, None], answers.shares, 0)
            loss = _class_loss(shares, actual, loss) * (1 if self._costs is None else self._costs[actual])
            if self._rebalances:
                self._kept.append((shares, actual, clusters))
        self._total += float(loss.sum())

    def selection(self) -> Selection:
        plain = Selection(self._total / self._scores.size, self._scores)
        return min(plain, self._rebalanced(), key=lambda v: v.loss) if self._kept else plain

    def _rebalanced(self) -> Selection:
        shares, actual = (np.concatenate([kept[i] for kept in self._kept]) for i in (0, 1))
        weights, scores, total = balancing_weights(shares, actual), FoldScores(self._data.task), 0.0
        for shares, actual, clusters in self._kept:
            votes = shares * weights
            sums = votes @ np.ones(len(weights))
            wrong = (np.where(sums > 0, votes.argmax(axis=1), NO_ANSWER) != actual).astype(np.float64)
            scores.add(wrong, clusters)
            total += float(_class_loss(votes / np.maximum(sums, 1e-300)[:, None], actual, wrong).sum())
        # The weights were fitted to these very answers, so they must win by a margin.
        loss = total / scores.size * (1.02 + len(weights) / scores.size) + 2 / scores.size
        return Selection(loss, scores, Learned(zip(self._data.classes, weights.tolist(), strict=True)))


def balancing_weights(shares: Floats, actual: Positions) -> Floats:
    """Class weights under which each class gets as much of the vote, in all, as it has rows.

    A tightly packed class turns up among everyone's neighbours, above all in many dimensions, and
    outvotes a scattered one on its own ground. The weights' product is 1.
    """
    sizes, weights = np.bincount(actual, minlength=shares.shape[1]), np.ones(shares.shape[1])
    for _ in range(8):
        received = weights * (1 / np.maximum(shares @ weights, 1e-300) @ shares)
        weights *= ((sizes + 2) / (received + 2)) ** 1.5
        weights = np.clip(weights / np.exp(np.log(weights).mean()), 1e-4, 1e4)
    return np.asarray(weights / np.exp(np.log(weights).mean()))


def _class_loss(shares: Floats, actual: Positions, wrong: Floats) -> Floats:
    brier = np.einsum("ij,ij->i", shares, shares) - 2 * shares[np.arange(len(actual)), actual] + 1
    return np.asarray(brier + wrong / 2)
