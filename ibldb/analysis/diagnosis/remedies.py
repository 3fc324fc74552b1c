"""Tries each remedy on held-out rows, so that a diagnosis advises only what was seen to help."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from ibldb.analysis import scoring
from ibldb.analysis.dataset import Dataset
from ibldb.analysis.diagnosis import importance
from ibldb.analysis.model import Model
from ibldb.knn.neighborhoods import Floats
from ibldb.settings import Settings

_FOLDS, _ENOUGH_TESTED = 4, 1_000
_KS = (1, 3, 5, 9, 15, 25, 45)
# A change helps when it removes this share of the loss, by this many standard errors.
_LEAST_GAIN, _LEAST_ERRORS = 0.08, 2.5
# No feature is dropped outright, so a weight of zero is always the user's own.
_LEAST_WEIGHT = 0.05


@dataclass(frozen=True)
class Step:
    """A point of the learning curve: the score after learning from this many instances."""

    instances: int
    score: float
    standard_error: float


@dataclass(frozen=True)
class Remedy:
    """Settings that did clearly better than the current ones, and their score."""

    settings: dict[str, Any]
    score: float
    losses: Floats = field(repr=False)


class Experiments:
    """Every experiment tests the same rows, so that their losses can be compared row by row."""

    def __init__(self, data: Dataset, settings: Settings, seed: int) -> None:
        # The assumptions under test are those of kNN, whatever the collection answers with.
        self._data, self._seed = data, seed
        self._settings = replace(settings, method="knn", max_distance=None, class_weights=None)
        order = np.random.default_rng(seed).permutation(len(data))
        size = min(len(data) // _FOLDS, _ENOUGH_TESTED)
        starts = range(0, min(_FOLDS * size, _ENOUGH_TESTED), size)
        self._orders = [np.delete(order, slice(start, start + size)) for start in starts]
        self._trains = [data.take(np.sort(rows)) for rows in self._orders]
        self._tests = [data.take(order[start : start + size]) for start in starts]

    @cached_property
    def current(self) -> Floats:
        return self._by_k[self._settings.k]

    @cached_property
    def trivial(self) -> Floats:
        """The losses of always answering with the mean, or the commonest class."""
        actual, known = np.concatenate([test.targets for test in self._tests]), self._data.targets
        if self._data.is_regression:
            return np.asarray((actual - known.mean()) ** 2)
        return np.asarray(actual != np.bincount(known).argmax(), dtype=np.float64)

    @cached_property
    def signal(self) -> Floats:
        """Each feature's share of the signal. One that only a minority of the folds saw has none."""
        found = np.array(self._signals)
        return importance.as_shares(found.mean(axis=0) * (2 * (found > 0).sum(axis=0) > len(found)))

    def score(self, losses: Floats) -> float:
        return float(np.sqrt(losses.mean()) if self._data.is_regression else 1 - losses.mean())

    def helps(self, after: Floats, before: Floats) -> bool:
        # Beside the trivial loss, so that a gain too small to matter is none, however sure it is.
        if before.mean() - after.mean() <= max(_LEAST_GAIN * before.mean(), 0.01 * self.trivial.mean()):
            return False
        gains = (before - after) / before.mean()
        return bool(gains.mean() > _LEAST_ERRORS * gains.std() / np.sqrt(len(gains)))

    def other_k(self) -> Remedy | None:
        k = min(self._by_k, key=lambda k: self._by_k[k].mean())
        return self._remedy({"k": k}, self._by_k[k])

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
        tally.add(losses)
        return Step(size, tally.score, tally.standard_error())

    def _remedy(self, changes: dict[str, Any], losses: Floats) -> Remedy | None:
        return Remedy(changes, self.score(losses), losses) if self.helps(losses, self.current) else None

    @cached_property
    def _signals(self) -> list[Floats]:
        return [importance.signal(train, self._seed) for train in self._trains]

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
    def _by_k(self) -> dict[int, Floats]:
        ks = sorted({self._settings.k, *(k for k in _KS if 3 * k <= len(self._trains[0]))}, reverse=True)
        parts: dict[int, list[Floats]] = {k: [] for k in ks}
        for train, test in zip(self._trains, self._tests, strict=True):
            found = Model(train, self._settings).search(test, ks[0])
            for k in ks:
                answers = found.answer(replace(self._settings, k=k))
                parts[k].append(scoring.losses(answers, test.targets, train))
        return {k: np.concatenate(losses) for k, losses in parts.items()}

    def _losses(self, trains: Sequence[Dataset], changes: Sequence[dict[str, Any]]) -> Floats:
        losses = []
        for train, test, change in zip(trains, self._tests, changes, strict=True):
            answers = Model(train, replace(self._settings, **change)).predict(test)
            losses.append(scoring.losses(answers, test.targets, train))
        return np.concatenate(losses)
