"""Tries each remedy on held-out rows, so that a diagnosis advises only what was seen to help."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ibldb.analysis.caveats import Strata
from ibldb.analysis.diagnosis import importance
from ibldb.learning import cross_validation
from ibldb.learning.dataset import Dataset, sample
from ibldb.learning.memory import Model
from ibldb.learning.relearning import Relearner
from ibldb.learning.scoring import FoldScores
from ibldb.learning.splits import Fold, Splitter
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.vote import Predictions

_FOLDS = 4
_ENOUGH_TESTED = 1_000
_KS = (1, 3, 5, 9, 15, 25, 45)
# A change helps when it removes this share of the loss, by this many standard errors.
_LEAST_GAIN = 0.08
_LEAST_ERRORS = 2.5
# More than the usual three standard errors, because each fold's rows also vote in the others.
_BEYOND_CHANCE = 3.5
# No feature is dropped outright, so a weight of zero is always the user's own.
_LEAST_WEIGHT = 0.05
_ROUNDING = 1e-12


@dataclass(frozen=True)
class Step:
    """A point of the learning curve: the score after learning from this many instances."""

    instances: int
    score: float
    standard_error: float


@dataclass(frozen=True)
class Remedy:
    """A change of settings, and the losses of the tested rows under it."""

    settings: dict[str, Any]
    losses: Floats = field(repr=False)


def _shuffled_folds(data: Dataset, strata: Strata, seed: int) -> tuple[list[Positions], list[Fold]]:
    """Each fold's training rows in the order that a learning curve takes them in, and the folds."""
    order = np.random.default_rng(seed).permutation(len(data))
    size = min(len(data) // _FOLDS, _ENOUGH_TESTED)
    # A rare class needs every fold, to have enough rows tested.
    tested = _FOLDS * size if strata.is_imbalanced else min(_FOLDS * size, _ENOUGH_TESTED)
    starts = range(0, tested, size)
    orders = [np.delete(order, slice(start, start + size)) for start in starts]
    tests = [order[start : start + size] for start in starts]
    return orders, list(map(Fold, map(np.sort, orders), tests))


def _forward_fold(data: Dataset, seed: int) -> tuple[list[Positions], list[Fold]] | None:
    """The same with a time: the latest rows are tested, and the curve reaches ever further into the past."""
    if data.times is None:
        return None
    ranks = np.unique(data.times, return_inverse=True)[1]
    folds = Splitter(data, "holdout", share=1 / _FOLDS, time=ranks, replays=True).folds()
    if not folds or min(len(folds[0].train), len(folds[0].test)) < len(data) // (2 * _FOLDS):
        return None
    (fold,) = folds
    newest_first = fold.train[np.argsort(-data.newness[fold.train])]
    return [newest_first], [replace(fold, test=sample(fold.test, _FOLDS * _ENOUGH_TESTED, seed))]


class Experiments:
    """Every remedy is tested on the same rows, so that their losses can be compared row by row."""

    def __init__(self, data: Dataset, strata: Strata, relearner: Relearner, seed: int) -> None:
        self.data = data
        self.strata = strata
        self._scorer = data.scorer()
        # The assumptions under test are those of kNN, whatever the collection answers with.
        self._settings = replace(relearner.settings, method="knn", max_distance=None)
        self.has_learned_distance = bool(self._settings.learned_distance)
        self._orders, self._folds = _forward_fold(data, seed) or _shuffled_folds(data, strata, seed)
        self._tested = np.concatenate([fold.test for fold in self._folds])
        self._weights = strata.weights(self._tested)
        self._ks = [k for k in _KS if 3 * k <= len(self._orders[0])]
        self._fair = {fold.test.tobytes(): relearner.fair(self._settings, fold) for fold in self._folds}
        """The settings for each fold's test rows, whose distance did not learn from them."""
        self._votes = self._ways_to_vote()
        self.current = self._votes[0].losses
        constant = replace(data, weights=np.ones(len(data))).constant_answers(data.take(self._tested))
        self.trivial = self._scorer.metric(constant, data.targets[self._tested]) * self._weights
        """The losses of always answering with the mean, or the commonest class."""
        self._signals = np.array([importance.signal(data, strata, fold.train, seed) for fold in self._folds])
        is_seen = 2 * (self._signals > 0).sum(axis=0) > len(self._folds)
        self.signal = importance.as_shares(self._signals.mean(axis=0) * is_seen)
        """Each feature's share of the signal. One that only a minority of the folds saw has none."""

    def score(self, losses: Floats) -> float:
        return self._scorer.of_loss(float(losses.mean()))

    def helps(self, after: Floats, before: Floats) -> bool:
        # A gain of under 1% of the trivial loss is too small to matter, however certain it is.
        if before.mean() - after.mean() <= max(_LEAST_GAIN * before.mean(), 0.01 * self.trivial.mean()):
            return False
        gains = (before - after) / before.mean()
        return bool(gains.mean() > _LEAST_ERRORS * self._stratified(gains).std() / np.sqrt(len(gains)))

    def wide_vote(self) -> str | None:
        """How well a vote of many neighbours ranks the rows, if clearly above chance. It can find a faint signal."""
        data = self.data
        k = self._ks[-1]
        folds = []
        for fold in self._folds:
            settings = replace(self._fair[fold.test.tobytes()], k=k)
            folds.append(Model(data.take(fold.train), settings).predict(data.take(fold.test)))
        answers = Predictions.join(folds)
        predicted = data.filled(answers).values
        errors, said = data.problem.ranking(predicted, answers, data.targets[self._tested])
        return f"the vote of {k} neighbours reaches {said}" if errors > _BEYOND_CHANCE else None

    def other_vote(self) -> Remedy | None:
        best = min(self._votes, key=lambda vote: vote.losses.mean())
        return self._remedy(best.settings, best.losses)

    def standardising(self) -> Remedy | None:
        if self._settings.scale == "standard" or self._settings.projection or self._settings.learned_distance:
            return None
        return self._remedy({"scale": "standard"}, self._losses(self._folds, {"scale": "standard"})[0])

    def weighting(self) -> Remedy | None:
        """Each fold is tested under the weights that its own training rows gave."""
        if len(self.signal) < 2 or not self.signal.any():
            return None
        pairs = zip(self._folds, map(self._weighted, self._signals), strict=True)
        losses = np.hstack([self._unweighted(fold, changes) for fold, changes in pairs])[0] * self._weights
        return self._remedy(self._weighted(self.signal), losses)

    def learning_curve(self) -> tuple[list[Step], bool]:
        """The steps, each with twice the rows of the last; and whether the last two doublings helped."""
        full = len(self._orders[0])
        least = max(2 * self._settings.k, 8)
        halved = (full // 2**times for times in range(6, 0, -1))
        sizes = [size for size in halved if size >= least]
        pairs = list(zip(self._orders, self._folds, strict=True))
        parts = ([replace(fold, train=np.sort(rows[:size])) for rows, fold in pairs] for size in sizes)
        losses = [*(self._losses(folds, {})[0] for folds in parts), self.current]
        steps = [self._step(size, loss) for size, loss in zip([*sizes, full], losses, strict=True)]
        rising = len(losses) > 2 and losses[-1].mean() < losses[-2].mean()
        return steps, bool(rising and self.helps(losses[-1], losses[-3]))

    def _step(self, size: int, losses: Floats) -> Step:
        tally = FoldScores(self._scorer)
        tally.add(self._stratified(losses))
        error = tally.standard_error()
        return Step(size, tally.score, error if error > _ROUNDING * tally.score else 0.0)

    def _stratified(self, losses: Floats) -> Floats:
        """The losses without the spread between classes, which is no uncertainty where classes count equally."""
        strata = self.strata.numbers[self._tested]
        means = np.bincount(strata, losses)[strata] / np.bincount(strata)[strata]
        return np.asarray(losses - means + losses.mean()) if self.strata.is_imbalanced else losses

    def _remedy(self, changes: dict[str, Any], losses: Floats) -> Remedy | None:
        return Remedy(changes, losses) if self.helps(losses, self.current) else None

    def _weighted(self, signal: Floats) -> dict[str, Any]:
        weights = np.maximum(np.sqrt(signal / (signal.max() or 1)), _LEAST_WEIGHT).round(3).tolist()
        named = dict(zip(self.data.schema.names, weights, strict=True)) | self.data.excluded(self._settings)
        dropped = {name: None for name in ("projection", "learned_distance") if self._settings[name]}
        return {"scale": "standard", "feature_weights": named, **dropped}

    def _ways_to_vote(self) -> list[Remedy]:
        """Ways to vote among the same neighbours, the current one first."""
        ks = sorted({self._settings.k, *self._ks}, reverse=True)
        changes: list[dict[str, Any]] = [{}, *({"k": k} for k in ks)]
        if self.strata.is_imbalanced and not self._settings.class_weights:
            changes += [{"k": k, "class_weights": "balanced"} for k in ks]
        return list(map(Remedy, changes, self._losses(self._folds, *changes)))

    def _losses(self, folds: Sequence[Fold], *changes: dict[str, Any]) -> Floats:
        """A row for each change, and a column for each tested row."""
        return np.hstack([self._unweighted(fold, *changes) for fold in folds]) * self._weights

    def _unweighted(self, fold: Fold, *changes: dict[str, Any]) -> Floats:
        candidates = [replace(self._fair[fold.test.tobytes()], **change) for change in changes]
        losses = np.empty((len(changes), len(fold.test)))
        for i, found in cross_validation.answers(self.data, fold, candidates):
            losses[i] = self._scorer.losses(found.answers, found.actual)
        return losses
