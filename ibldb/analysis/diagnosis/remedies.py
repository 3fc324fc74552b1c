"""Tries each remedy on held-out rows, so that a diagnosis advises only what was seen to help."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.analysis import scoring
from ibldb.analysis.dataset import Dataset
from ibldb.analysis.diagnosis import importance
from ibldb.analysis.diagnosis.targets import TargetView
from ibldb.analysis.model import Model
from ibldb.knn.neighborhoods import Floats
from ibldb.settings import Settings

_FOLDS, _ENOUGH_TESTED = 4, 1_000
_KS = (1, 3, 5, 9, 15, 25, 45)
# A change helps when it removes this share of the loss, by this many standard errors.
_LEAST_GAIN, _LEAST_ERRORS = 0.08, 2.5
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


class Experiments:
    """Every remedy is tested on the same rows, so that their losses can be compared row by row."""

    def __init__(self, view: TargetView, settings: Settings, seed: int) -> None:
        data, self._view, self._seed = view.data, view, seed
        self._data, self._scorer = data, data.problem.scorer
        # The assumptions under test are those of kNN, whatever the collection answers with.
        self._settings = replace(settings, method="knn", max_distance=None)
        order = np.random.default_rng(seed).permutation(len(data))
        size = min(len(data) // _FOLDS, _ENOUGH_TESTED)
        # A rare class needs every fold, to have enough rows tested.
        starts = range(0, _FOLDS * size if view.is_imbalanced else min(_FOLDS * size, _ENOUGH_TESTED), size)
        self._orders = [np.delete(order, slice(start, start + size)) for start in starts]
        self._trains = [data.take(np.sort(rows)) for rows in self._orders]
        self._tests = [data.take(order[start : start + size]) for start in starts]
        tested = order[: len(starts) * size]
        self._actual, self._weights = data.targets[tested], view.loss_weights(tested)
        self._strata = view.strata[tested]

    @cached_property
    def current(self) -> Floats:
        return self._votes[0].losses

    @cached_property
    def trivial(self) -> Floats:
        """The losses of always answering with the mean, or the commonest class."""
        return self._scorer.losses(self._view.constant(), self._actual) * self._weights

    @cached_property
    def signal(self) -> Floats:
        """Each feature's share of the signal. One that only a minority of the folds saw has none."""
        found = np.array(self._signals)
        return importance.as_shares(found.mean(axis=0) * (2 * (found > 0).sum(axis=0) > len(found)))

    def score(self, losses: Floats) -> float:
        return self._scorer.score(float(losses.mean()))

    def helps(self, after: Floats, before: Floats) -> bool:
        # Beside the trivial loss, so that a gain too small to matter is none, however sure it is.
        if before.mean() - after.mean() <= max(_LEAST_GAIN * before.mean(), 0.01 * self.trivial.mean()):
            return False
        gains = (before - after) / before.mean()
        return bool(gains.mean() > _LEAST_ERRORS * self._stratified(gains).std() / np.sqrt(len(gains)))

    def wide_vote(self) -> str | None:
        """How well many neighbours rank the rows, if clearly better than chance. A faint signal shows only so."""
        settings = replace(self._settings, k=max(k for k in _KS if 3 * k <= len(self._trains[0])))
        folds = [
            Model(train, settings).predict(test)
            for train, test in zip(self._trains, self._tests, strict=True)
        ]
        errors, said = self._view.ranking(folds, self._actual)
        return f"the vote of {settings.k} neighbours reaches {said}" if errors > _BEYOND_CHANCE else None

    def other_vote(self) -> Remedy | None:
        best = min(self._votes, key=lambda vote: vote.losses.mean())
        return self._remedy(best.settings, best.losses)

    def standardising(self) -> Remedy | None:
        if self._settings.scale == "standard" or self._settings.projection:
            return None
        changes = {"scale": "standard"}
        return self._remedy(changes, self._losses(self._trains, [changes] * len(self._trains)))

    def weighting(self) -> Remedy | None:
        """Each fold is tested under the weights that its own training rows gave."""
        if len(self.signal) < 2 or not self.signal.any():
            return None
        losses = self._losses(self._trains, [self._weighted(signal) for signal in self._signals])
        return self._remedy(self._weighted(self.signal), losses)

    def learning_curve(self) -> tuple[list[Step], bool]:
        """The steps, each with twice the rows of the last; and whether the last two doublings helped."""
        full, least = len(self._orders[0]), max(2 * self._settings.k, 8)
        sizes = [size for halvings in range(6, 0, -1) if (size := full >> halvings) >= least]
        parts = ([self._data.take(np.sort(rows[:size])) for rows in self._orders] for size in sizes)
        losses = [*(self._losses(trains, [{}] * len(trains)) for trains in parts), self.current]
        steps = [self._step(size, loss) for size, loss in zip([*sizes, full], losses, strict=True)]
        rising = len(losses) > 2 and losses[-1].mean() < losses[-2].mean()
        return steps, bool(rising and self.helps(losses[-1], losses[-3]))

    def _step(self, size: int, losses: Floats) -> Step:
        tally = scoring.FoldScores(self._data.task)
        tally.add(self._stratified(losses))
        error = tally.standard_error()
        return Step(size, tally.score, error if error > _ROUNDING * tally.score else 0.0)

    def _stratified(self, losses: Floats) -> Floats:
        """With the same mean, less the spread between classes, which is no uncertainty where each counts equally."""
        means = np.bincount(self._strata, losses)[self._strata] / np.bincount(self._strata)[self._strata]
        return np.asarray(losses - means + losses.mean()) if self._view.is_imbalanced else losses

    def _remedy(self, changes: dict[str, Any], losses: Floats) -> Remedy | None:
        return Remedy(changes, losses) if self.helps(losses, self.current) else None

    @cached_property
    def _signals(self) -> list[Floats]:
        return [importance.signal(self._view, np.sort(rows), self._seed) for rows in self._orders]

    def _weighted(self, signal: Floats) -> dict[str, Any]:
        weights = np.maximum(np.sqrt(signal / (signal.max() or 1)), _LEAST_WEIGHT).round(3).tolist()
        excluded = {
            str(name) for name, weight in (self._settings.feature_weights or {}).items() if not weight
        }
        names = self._data.schema.names
        named = {name: w * (str(name) not in excluded) for name, w in zip(names, weights, strict=True)}
        dropped = {"projection": None} if self._settings.projection else {}
        return {"scale": "standard", "feature_weights": named, **dropped}

    @cached_property
    def _votes(self) -> list[Remedy]:
        """Ways to vote among the same neighbours, the current one first."""
        ks = sorted({self._settings.k, *(k for k in _KS if 3 * k <= len(self._trains[0]))}, reverse=True)
        changes: list[dict[str, Any]] = [{}, *({"k": k} for k in ks)]
        if self._view.is_imbalanced and not self._settings.class_weights:
            changes += [{"k": k, "class_weights": "balanced"} for k in ks]
        answers: list[list[NDArray[Any]]] = [[] for _ in changes]
        for train, test in zip(self._trains, self._tests, strict=True):
            found = Model(train, self._settings).search(test, ks[0])
            for change, folds in zip(changes, answers, strict=True):
                folds.append(found.answer(replace(self._settings, **change)).values)
        return [Remedy(change, self._scored(folds)) for change, folds in zip(changes, answers, strict=True)]

    def _losses(self, trains: Sequence[Dataset], changes: Sequence[dict[str, Any]]) -> Floats:
        folds = zip(trains, self._tests, changes, strict=True)
        return self._scored(
            [Model(train, replace(self._settings, **c)).predict(test).values for train, test, c in folds]
        )

    def _scored(self, folds: Sequence[NDArray[Any]]) -> Floats:
        answers = self._data.problem.filled(np.concatenate(folds), self._data.targets)
        return self._scorer.losses(answers, self._actual) * self._weights
