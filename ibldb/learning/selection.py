"""How the automatic search ranks a candidate, and the class weights that it fits on the way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ibldb.common.labels import Label
from ibldb.learning import metrics
from ibldb.learning.dataset import Dataset
from ibldb.learning.distances import Distance
from ibldb.learning.ensemble import GAIN_OF_ALL_MEMBERS
from ibldb.learning.scoring import Answered, FoldScores, Scorer, score_folds
from ibldb.learning.splits import Fold
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.vote import NO_ANSWER, Predictions
from ibldb.settings import Learned

Vote = dict[str, Any]

_MOST_REBALANCED_CLASSES = 50


@dataclass(frozen=True)
class Selection:
    losses: Floats
    """One for each test row, fold after fold."""
    scores: FoldScores
    class_weights: dict[Label, float] | None = None

    @property
    def loss(self) -> float:
        return float(self.losses.mean())


@dataclass(frozen=True, eq=False)
class Ranked:
    """A distance and a way to vote, with how they did on the folds. The best sorts first."""

    distance: Distance
    vote: Vote
    selection: Selection

    @property
    def penalty(self) -> float:
        """Near ties go to the simpler distance, the mean and the smaller k, which are cheaper to serve.

        They also go to some smoothing, as without it a class that no neighbour has seems impossible.
        """
        extras: float = self.distance.complexity + self.vote["k"] / 128
        if "aggregate" in self.vote:
            extras += 1
        if self.vote.get("smoothing") == 0:
            extras += 2
        return (1 + 0.004 * extras) * (GAIN_OF_ALL_MEMBERS if self.distance.ensemble else 1)

    @property
    def rank(self) -> tuple[float, int]:
        return self.selection.loss * self.penalty, self.vote["k"]

    def __lt__(self, other: "Ranked") -> bool:
        return self.rank < other.rank

    @property
    def changes(self) -> dict[str, Any]:
        learned = {"class_weights": self.selection.class_weights} if self.selection.class_weights else {}
        return {**self.vote, "metric": self.distance.metric, "scale": self.distance.scale, **learned}


class SelectionLoss:
    """Accuracy moves in steps and rewards luck, so it is ranked mainly by the Brier score of the votes."""

    def __init__(self, data: Dataset, scorer: Scorer, costs: Floats | None) -> None:
        """`costs` are class weights that must stay. Without them, class weights may be learned."""
        self._data, self._scorer, self._costs = data, scorer, costs
        distinct = len(set(data.classes)) == len(data.classes)  # True and 1 cannot both be keys.
        self._rebalances = costs is None and distinct and 1 < len(data.classes) <= _MOST_REBALANCED_CLASSES

    def of(self, folds: Sequence[Answered]) -> Selection:
        """Of a candidate's answers, as they are or under better class weights."""
        weighted = (self._weighted(folds, weights) for weights in self._class_weights(Answered.join(folds)))
        return min([self._selection(folds), *weighted], key=lambda selection: selection.loss)

    def _selection(self, folds: Sequence[Answered]) -> Selection:
        answers, actual, _ = Answered.join(folds)
        losses = self._scorer.losses(answers, actual)
        if self._scorer.name == "accuracy" and answers.shares is not None:
            shares, columns = answers.with_column_of(actual)
            brier = metrics.brier(shares, columns) * (2 if shares.shape[1] == 2 else 1)
            losses = (brier + losses / 2) * (1 if self._costs is None else self._costs[actual])
        return Selection(losses, score_folds(self._scorer, folds))

    def _class_weights(self, whole: Answered) -> Iterator[Floats]:
        if self._rebalances and whole.answers.shares is not None and whole.answers.columns is None:
            weights = balancing_weights(whole.answers.shares, whole.actual)
            yield weights
            if self._scorer.name in ("balanced_accuracy", "f1"):
                # These give a rare class more than its share.
                rarity = 1 / np.maximum(self._data.frequencies, 1e-4)
                yield from (weights * (rarity / rarity.min()) ** power for power in (0.33, 0.67, 1))

    def _weighted(self, folds: Sequence[Answered], weights: Floats) -> Selection:
        def reweighted(fold: Answered) -> Answered:
            assert fold.answers.shares is not None
            votes = fold.answers.shares * weights
            values = np.where(fold.answers.answered, votes.argmax(axis=1), NO_ANSWER)
            return fold._replace(answers=Predictions(values, votes / votes.sum(axis=1, keepdims=True)))

        found = self._selection(list(map(reweighted, folds)))
        # The weights were fitted to these very answers, so they must win by a margin.
        size = len(found.losses)
        losses = found.losses * (1.02 + len(weights) / size) + 2 / size
        named = Learned(zip(self._data.classes, weights.tolist(), strict=True))
        return Selection(losses, found.scores, named)


def cross_fitted(
    data: Dataset, folds: Sequence[Fold], entries: Sequence[Ranked]
) -> list[tuple[Ranked, Fold]]:
    """All test rows of the folds, each with the entry that wins on the other half of them."""
    units = data.keys if data.clusters is None else data.clusters
    tested = np.concatenate([fold.test for fold in folds])
    half = np.zeros(len(units), np.intp)
    half[tested] = np.unique(units[tested], return_inverse=True)[1] % 2
    picks = [
        min(entries, key=lambda e: e.selection.losses[half[tested] != own].sum() * e.penalty)
        for own in (0, 1)
    ]
    if picks[0] is picks[1]:
        return [(picks[0], fold) for fold in folds]
    halves = [
        (pick, replace(fold, test=fold.test[half[fold.test] == own]))
        for fold in folds
        for own, pick in enumerate(picks)
    ]
    return [(pick, fold) for pick, fold in halves if len(fold.test)]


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
