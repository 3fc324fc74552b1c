"""The distances that the automatic search tries, each learned from training rows and stated as settings."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ibldb.common.artifacts import Artifact
from ibldb.learning import metric_learning
from ibldb.learning.dataset import Dataset, sample
from ibldb.learning.examples import target_columns
from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.settings import Learned, Settings

FEWEST_ROWS = 20
# These are plenty for a learned value, and keep the stored settings short.
DIGITS = 6
_MOST_ROWS, _MOST_VALUES = 10_000, 8_000_000
# The methods that compare every pair of rows take fewer.
_NEIGHBOR_ROWS, _KERNEL_ROWS, _FINAL_KERNEL_ROWS = 700, 2_500, 6_000
# Wider data is learned along this many principal axes, and no projection gives more than `_MOST_DIMENSIONS`.
_MOST_AXES, _MOST_DIMENSIONS = 256, 128
_MOST_TARGET_COLUMNS = 16
# No feature is dropped outright, so a weight of zero is always the user's own.
_LEAST_WEIGHT = 1e-3


class MetricLearner:
    """What can be learned of distance from some rows. Later steps build on earlier ones."""

    def __init__(
        self, train: Dataset, excluded: Mapping[str | int, float] | None, seed: int, *, final: bool = False
    ) -> None:
        """`excluded` gives the weight zero to the features that must stay out.

        The `final` distance is learned once and then serves, so it may take longer.
        """
        self._kernel_rows = slice(_FINAL_KERNEL_ROWS if final else _KERNEL_ROWS)
        self.excluded, self._seed, self._names = excluded, seed, train.schema.names
        self._encoder = Encoder(
            train.schema, train.summary, Settings(scale="standard", feature_weights=dict(excluded or {}))
        )
        room = min(_MOST_ROWS, _MOST_VALUES // len(self._encoder.owners))
        used = sample(np.flatnonzero(train.weights > 0), room, seed)
        # Shuffled, so that the first rows are a sample too.
        self._rows = train.take(np.random.default_rng(seed).permutation(used))
        points = self._encoder.coordinates(self._rows.rows)
        self._live = np.flatnonzero((points != points[:1]).any(axis=0))
        self._points = points[:, self._live] - points.sum(axis=0)[self._live] / max(len(points), 1)
        self._owners = self._encoder.owners[self._live]

    @property
    def is_possible(self) -> bool:
        return len(self._rows) >= FEWEST_ROWS and len(self._live) > 1 and bool(np.ptp(self._rows.targets))

    @cached_property
    def forest(self) -> Floats:
        """A weight for each feature: the root of its importance, so that squared distances follow that."""
        if not self._stand_ins:
            return _relative(
                np.sqrt(np.bincount(self._owners, self._importances(self._points), len(self._names)))
            )
        narrow = ~np.isin(self._owners, list(self._stand_ins))
        points = np.hstack([self._points[:, narrow], *self._stand_ins.values()])
        owners = np.hstack([self._owners[narrow], *([i] * s.shape[1] for i, s in self._stand_ins.items())])
        return _relative(np.sqrt(np.bincount(owners, self._importances(points), len(self._names))))

    @property
    def idle(self) -> list[int]:
        """The positions of the wide features that tell nothing."""
        return [feature for feature, stand_in in self._stand_ins.items() if not stand_in.any()]

    @cached_property
    def _stand_ins(self) -> dict[int, Floats]:
        """What each text, or column of very many categories, predicts by itself, if there are other features.

        Among its own coordinates, trees would seldom try any other feature, and would find much in noise.
        """
        features, widths = np.unique(self._owners), np.bincount(self._encoder.owners)
        wide = [
            i for i in features.tolist() if self._names[i] in self._encoder.codes and widths[i] > _MOST_AXES
        ]
        if len(features) == 1:
            return {}
        return {
            feature: metric_learning.linear_guesses(self._points[:, self._owners == feature], self._targets)
            for feature in wide
        }

    def _importances(self, points: Floats) -> Floats:
        targets = self._rows.targets if has_few_classes(self._rows) else self._targets
        return metric_learning.forest_importances(points, targets, self._seed)

    @cached_property
    def refined(self) -> Floats:
        """The forest's weights, adjusted for how neighbours vote."""
        points = self._points[:_NEIGHBOR_ROWS] * self.forest[self._owners]
        factors = metric_learning.neighbor_factors(points, self._targets[:_NEIGHBOR_ROWS], self._owners)
        return _relative(
            self.forest * np.pad(factors, (0, len(self._names) - len(factors)), constant_values=1)
        )

    @cached_property
    def gradients(self) -> Floats:
        return metric_learning.gradient_map(
            self._reduced[self._kernel_rows], self._targets[self._kernel_rows]
        )

    def whitened(self) -> Floats:
        return metric_learning.whitening_map(self._reduced, self._rows.targets)

    def discriminants(self) -> Floats:
        """Alone they overfit and miss whatever is not linear, so two other distances stay beside them."""
        fisher = metric_learning.discriminant_map(self._reduced, self._rows.targets)
        others = metric_learning.blend(self._reduced, np.eye(len(fisher)), self.gradients, 0.5)
        return metric_learning.blend(self._reduced, others, fisher, 0.3)

    def as_weights(self, weights: Floats) -> dict[str, Any]:
        given: dict[Any, float] = dict(zip(self._names, rounded(_relative(weights)), strict=True))
        return {"feature_weights": Learned(given | dict(self.excluded or {}))}

    def as_projection(self, matrix: Floats) -> dict[str, Any]:
        matrix = metric_learning.normalised(
            self._reduced, metric_learning.compact(self._reduced, matrix, _MOST_DIMENSIONS)
        )
        matrix = self._basis @ matrix
        if not matrix.any():
            return {}
        labels = (self._encoder.labels[i] for i in self._live)
        rows = zip(labels, matrix, strict=True)
        return {"projection": Learned((label, rounded(row)) for label, row in rows if label is not None)}

    @cached_property
    def _targets(self) -> Floats:
        return target_columns(
            self._rows, self._seed, _MOST_TARGET_COLUMNS, np.arange(len(self._rows)), self.excluded
        )

    @cached_property
    def _basis(self) -> Floats:
        """Projections are learned on top of this map, which weights the features and narrows wide data."""
        weights = (self.forest if self._rows.classes else self.refined)[self._owners]
        if len(weights) <= _MOST_AXES:
            return np.diag(weights)
        return weights[:, None] * metric_learning.principal_axes(
            self._points * weights, _MOST_AXES, self._seed
        )

    @cached_property
    def _reduced(self) -> Floats:
        return np.asarray(self._points @ self._basis)


@dataclass(frozen=True)
class Distance:
    name: str
    metric: str = "euclidean"
    scale: str = "standard"
    learn: Callable[[MetricLearner], dict[str, Any]] | None = None
    complexity: int = 0
    """Of two distances that do about equally well, the one with less of this wins."""
    ensemble: Callable[[Positions], Artifact] | None = None
    """For a distance that has been learned already: its form for the rows at these positions."""
    k: int = 0
    """And the k that it was scaled for."""

    def settings(self, learner: MetricLearner, rows: Positions | None = None) -> dict[str, Any]:
        """Every setting that defines the distance, so that nothing of an earlier one is left."""
        plain = {
            "metric": self.metric,
            "scale": self.scale,
            "feature_weights": learner.excluded,
            "projection": None,
            "learned_distance": self.ensemble(rows) if self.ensemble and rows is not None else None,
        }
        return plain | (self.learn(learner) if self.learn and learner.is_possible else {})


PLAIN = (
    Distance("standardised"),
    Distance("standardised, manhattan", "manhattan"),
    Distance("standardised, cosine", "cosine"),
)
LEARNED = (
    Distance("forest weights", learn=lambda x: x.as_weights(x.forest), complexity=1),
    Distance("neighbour weights", learn=lambda x: x.as_weights(x.refined), complexity=1),
    Distance(
        "neighbour weights, manhattan", "manhattan", learn=lambda x: x.as_weights(x.refined), complexity=1
    ),
    Distance("gradient projection", learn=lambda x: x.as_projection(x.gradients), complexity=2),
)
OF_CLASSES = (
    Distance("whitened classes", learn=lambda x: x.as_projection(x.whitened()), complexity=2),
    Distance("discriminants", learn=lambda x: x.as_projection(x.discriminants()), complexity=2),
)


def learnable(data: Dataset) -> tuple[Distance, ...]:
    """The linear distances that suit this task."""
    return LEARNED + (OF_CLASSES if data.classes else ())


def has_few_classes(data: Dataset) -> bool:
    return 0 < len(data.classes) <= _MOST_TARGET_COLUMNS


def influence(data: Dataset, settings: Settings) -> dict[str | int, float]:
    """How far each feature's usual variation moves a row under these settings, relative to the most."""
    encoder = Encoder(data.schema, data.summary, settings)
    rows = data.rows.take(sample(np.arange(len(data)), _MOST_VALUES // 4 // len(encoder.owners)))
    spreads = encoder.coordinates(rows).std(axis=0)
    spreads = encoder._transform.differences(spreads, 0 * spreads)
    totals = np.sqrt(np.bincount(encoder.owners, spreads**2, len(data.schema.names)))
    return dict(zip(data.schema.names, rounded(totals / (totals.max() or 1)), strict=True))


def _relative(weights: Floats) -> Floats:
    return np.maximum(weights / weights.max(), _LEAST_WEIGHT) if weights.any() else np.ones_like(weights)


def rounded(values: Floats, digits: int = DIGITS) -> list[float]:
    """To so many digits of the largest value."""
    largest = float(np.abs(values).max())
    return list(values.round(digits - 1 - math.floor(math.log10(largest or 1))).tolist())
