"""Learns the stored distance again, without the rows that are to be answered.

It was learned from the stored instances, which therefore have better neighbours than new queries do. Feature weights
and a projection are learned again for every fold, and a `learned_distance` where it knows a fold's groups or future.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.artifacts import Artifact
from ibldb.learning import cross_validation
from ibldb.learning.blend import Effort
from ibldb.learning.dataset import Dataset, sample
from ibldb.learning.distances import DIGITS, Distance, MetricLearner, learnable, rounded
from ibldb.learning.ensemble import LearnedEnsemble
from ibldb.learning.examples import Examples
from ibldb.learning.memory import Model
from ibldb.learning.scoring import paired_error
from ibldb.learning.splits import Fold
from ibldb.model import codec
from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.rows import Rows
from ibldb.model.statistics import Summary, priorities
from ibldb.model.transforms import untransformed
from ibldb.settings import Settings, is_learned, norm

_COMPARED_ROWS, _JUDGED_ROWS = 300, 1_000
_PARTS = 5
_MOST_ROWS_OF_A_FOLD = 20_000
# Small folds share one distance, as long as that learns from this share of each one's training rows.
_LEAST_SHARE = 0.8

Mask = NDArray[np.bool_]


def follows_target(settings: Settings) -> bool:
    """Whether the distance was learned in any way, and so may ignore a feature."""
    return bool(settings.learned_distance) or is_tuned(settings)


def plain_model(model: Model) -> Model:
    """The same rows under a distance that has not learned to ignore any feature."""
    if not follows_target(model.settings):
        return model
    return Model(model.train, untransformed(model.settings), model.encoder.summary)


def is_tuned(settings: Settings) -> bool:
    """Whether `tune` learned the feature weights or the projection."""
    if settings.learned_distance:
        return False
    weights, projection = settings.feature_weights, settings.projection
    if is_learned(weights) or is_learned(projection):
        return True
    if projection:
        return _is_rounded_by_tune(list(projection.values()))
    return bool(weights and max(weights.values()) == 1 and _is_rounded_by_tune([list(weights.values())]))


def _is_rounded_by_tune(rows: list[list[float]]) -> bool:
    """JSON loses the record that values were learned. But typed numbers have fewer digits, and computed ones more."""

    def fit_in(digits: int) -> bool:
        return all(np.allclose(rounded(np.array(row), digits), row, rtol=1e-12, atol=0) for row in rows)

    return fit_in(DIGITS) and not fit_in(DIGITS - 2)


def in_parts(data: Dataset, folds: Sequence[Fold]) -> list[Fold]:
    """The folds, with a leave-one-out cut into a few, so that each leaves other rows to learn a distance from."""
    if not folds[0].leaves_out:
        return list(folds)
    (fold,) = folds
    parts = _parts(data.rows.take(fold.test))
    return [replace(fold, test=fold.test[parts == part]) for part in np.unique(parts)]


def _parts(rows: Rows) -> Positions:
    """A row's part goes by its features alone, so that copies stay together."""
    return (priorities(codec.pack(rows).keys) % _PARTS).astype(np.intp)


class Relearner:
    """Gives each fold the settings under which its test rows count as new.

    `folds` are those of the analysis. By default each row is left out in turn.
    """

    def __init__(self, data: Dataset, settings: Settings, folds: Sequence[Fold] | None = None) -> None:
        everything = np.arange(len(data))
        self._data, self.settings = data, settings
        self._folds = folds or [Fold(everything, everything, leaves_out=True)]
        self._method: Distance | None = None
        self._learned: list[tuple[Mask, Settings]] = []
        self._ensembles: dict[bytes, Artifact | None] = {}

    @cached_property
    def is_needed(self) -> bool:
        """Not for a distance that is clearly worse than one learned again, as after a `tune` on far fewer rows."""
        if not is_tuned(self.settings):
            return False
        data, scorer = self._data, self._data.scorer()
        folds = cross_validation.thinned(in_parts(data, self._folds)[-_PARTS:], _JUDGED_ROWS, 0)
        losses: tuple[list[Floats], list[Floats]] = [], []
        for fold in folds:
            both = [self.settings, self.relearned(fold, folds)]
            for side, found in cross_validation.answers(data, fold, both):
                losses[side].append(scorer.losses(found.answers, found.actual))
        stored, relearned = map(np.concatenate, losses)
        return bool(stored.mean() - relearned.mean() <= paired_error(stored, relearned))

    def fair(self, settings: Settings, fold: Fold, others: Sequence[Fold] = ()) -> Settings:
        """These settings for this fold. They stay as they are unless they hold the distance that was tuned.

        A `learned_distance` has parts that never saw a row. Where they saw its group or its future, the fold
        learns its own.
        """
        if fold.learns_from is not None and settings.learned_distance and self.has_distance_of(settings):
            return replace(settings, learned_distance=self._learned_from(fold.learns_from, fold))
        if not (self.has_distance_of(settings) and self.is_needed):
            return settings
        own = self.relearned(fold, others)
        return replace(settings, feature_weights=own.feature_weights, projection=own.projection)

    def has_distance_of(self, other: Settings) -> bool:
        names = ("feature_weights", "projection", "learned_distance")
        return [other[name] for name in names] == [self.settings[name] for name in names]

    def model(self, train: Dataset, summary: Summary | None = None) -> Model:
        """A model of some of the rows, which answers any of the rows by a distance that never saw it."""
        if not self.is_needed:
            return Model(train, self.settings, summary)
        everything, parts = np.arange(len(self._data)), _parts(self._data.rows)
        by_part = {
            part: self.relearned(Fold(everything, everything[parts == part], leaves_out=True))
            for part in np.unique(parts).tolist()
        }
        return _CrossFitted(train, self.settings, summary, by_part)

    def relearned(self, fold: Fold, others: Sequence[Fold] = ()) -> Settings:
        """The settings that the fold's training rows alone give. `others` are folds that may share them."""
        allowed = np.zeros(len(self._data), np.bool_)
        allowed[fold.train], allowed[fold.test] = True, False
        least = _LEAST_SHARE * allowed.sum()
        for rows, settings in self._learned:
            if rows.sum() >= least and not (rows & ~allowed).any():
                return settings
        place = next((i for i, other in enumerate(others) if other is fold), len(others))
        for later in others[place + 1 :]:
            fewer = allowed.copy()
            fewer[np.setdiff1d(fold.train, later.train)], fewer[later.test] = False, False
            if fewer.sum() < least:
                break
            allowed = fewer
        self._learned.append((allowed, self._learn(np.flatnonzero(allowed))))
        return self._learned[-1][1]

    def _learned_from(self, rows: Positions, fold: Fold) -> Artifact | None:
        """None where the rows are too few, as a collection of them would have a plain distance."""
        key = rows.tobytes()
        if key not in self._ensembles:
            settings = self.settings
            data = self._data.take(sample(rows, _MOST_ROWS_OF_A_FOLD))
            if fold.arriving is None:
                # The stored distance was learned without regard to these groups or times.
                data = replace(data, clusters=None)
            examples = Examples.if_learnable(data, np.arange(len(data)), data.excluded(settings) or None, 0)
            self._ensembles[key] = None
            if examples is not None:
                effort = Effort(
                    ks=(min(settings.k, max(Effort.ks)),), weights=settings.weights, p=norm(settings)
                )
                self._ensembles[key] = LearnedEnsemble(examples, effort).artifact(examples.rows)
        return self._ensembles[key]

    def _learn(self, rows: Positions) -> Settings:
        excluded = self._data.excluded(self.settings) or None
        if not len(rows):
            return replace(self.settings, feature_weights=excluded, projection=None)
        learner = MetricLearner(self._data.take(rows), excluded, 0)
        if learner.is_possible and self._method is None:
            self._method = max(learnable(self._data), key=lambda method: self._likeness(method, learner))
        return self._to_scale(self._by(self._method or Distance("plain"), learner))

    def _by(self, method: Distance, learner: MetricLearner) -> Settings:
        found = method.settings(learner)
        return replace(
            self.settings, feature_weights=found["feature_weights"], projection=found["projection"]
        )

    def _likeness(self, method: Distance, learner: MetricLearner) -> tuple[bool, float]:
        """Settings do not say which of `tune`'s methods made them. It is the one whose distances are most alike."""
        tried = self._by(method, learner)
        distances = self._distances(tried)
        is_same_form = bool(tried.projection) == bool(self.settings.projection)
        return is_same_form, float(distances @ self._served / (np.linalg.norm(distances) or 1))

    def _to_scale(self, own: Settings) -> Settings:
        """With distances as large as the served ones, so that `max_distance` and a comparison of rows still hold."""
        size = self._distances(own).sum()
        factor = float(self._served.sum() / size) if size and self._served.any() else 1.0
        if own.projection:
            matrix = {label: [factor * value for value in row] for label, row in own.projection.items()}
            return replace(own, projection=matrix)
        weights: dict[Any, float] = dict.fromkeys(self._data.schema.names, 1.0)
        weights.update(own.feature_weights or {})
        return replace(own, feature_weights={name: factor * weight for name, weight in weights.items()})

    @cached_property
    def _served(self) -> Floats:
        return self._distances(self.settings)

    def _distances(self, settings: Settings) -> Floats:
        """Between all pairs of a few rows."""
        from scipy.spatial.distance import pdist

        data = self._data
        rows = data.rows.take(sample(np.arange(len(data)), _COMPARED_ROWS))
        vectors = Encoder(data.schema, data.summary, settings).encode(rows)
        return np.asarray(pdist(vectors, "minkowski", p=norm(settings)))


class _CrossFitted(Model):
    """Has a model for each part of the rows, as a `learned_distance` has a member for each fold."""

    def __init__(
        self, train: Dataset, settings: Settings, summary: Summary | None, by_part: Mapping[int, Settings]
    ) -> None:
        super().__init__(train, settings, summary)
        self._by_fold = {part: Model(train, own, summary) for part, own in by_part.items()}

    def unbiased(self, rows: Rows, positions: Positions) -> list[tuple[Model, Positions]]:
        if not len(positions):
            return super().unbiased(rows, positions)
        parts = _parts(rows.take(positions))
        return [(self._by_fold[part], np.flatnonzero(parts == part)) for part in np.unique(parts).tolist()]
