"""A collection in memory, for the analyses and for learning: fit on these rows, answer those.

As in the database, the search runs over distinct points, which are then joined to their instances.
"""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.labels import Label
from ibldb.learning.dataset import Dataset, numbered
from ibldb.model import novelty, recency
from ibldb.model.brute_force import BruteForce
from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.model.novelty import Categories
from ibldb.model.partial import PartialEncoder
from ibldb.model.predictor import Predictor
from ibldb.model.rows import Rows
from ibldb.model.scopes import OwnClasses, by_scope
from ibldb.model.source import EncodedQueries, LeftOut
from ibldb.model.statistics import Summary
from ibldb.model.targets import target_for
from ibldb.model.vote import Predictions
from ibldb.settings import Settings


class InstanceGroups:
    """Each point's instances, merged as far as the vote allows.

    The grouping is `"point"` (all that a mean needs), `"target"` (instances that agree), or `"oldest"` or
    `"newest"` (the `most` of those, one by one).
    """

    def __init__(self, train: Dataset, point: Positions, grouping: str, most: int) -> None:
        self._train, self._grouping = train, grouping
        # Instances without weight stay apart, because they take no part in settling a tied vote.
        votes = (train.weights > 0, train.targets) if grouping == "target" else ()
        rising = np.lexsort((-train.newness, point) if grouping == "newest" else (*votes, point))
        points = point[rising]
        if grouping in ("oldest", "newest"):
            rising = rising[np.arange(len(rising)) - points.searchsorted(points) < most]
            first = np.ones(len(rising), dtype=np.bool_)
        else:
            first = np.append(True, points[1:] != points[:-1])
            for column in votes:
                first[1:] |= column[rising][1:] != column[rising][:-1]
        group = first.cumsum() - 1
        self._oldest = rising[first]
        self._count = np.bincount(group)
        self._weight = np.bincount(group, train.weights[rising])
        self._sum = np.bincount(group, (train.weights * train.targets)[rising])
        self.per_point = np.bincount(point[self._oldest])

    def join(self, points: Neighborhoods) -> Neighborhoods:
        """An entry for each group at these points."""
        repeats = self.per_point[points.source]
        entry = np.repeat(np.arange(len(repeats)), repeats)
        group = np.arange(len(entry)) + (self.per_point.cumsum()[points.source] - repeats.cumsum())[entry]
        at, age = points.take(entry), self._oldest[group]
        count, weight, target = self._count[group], self._weight[group], self._train.targets[age]
        if self._grouping == "point":
            target = np.divide(
                self._sum[group], weight, out=target.astype(np.float64), where=(count > 1) & (weight > 0)
            )
        joined = Neighborhoods(
            at.size, at.query, at.distance, at.tolerance, target, weight, count, age, at.source
        )
        if self._grouping == "newest":
            joined.newness = self._train.newness[age]
        return joined.ordered() if self._grouping == "oldest" else joined


# The most neighbours to hold at once.
_BLOCK = 2_000_000


class Model:
    """Training rows under one encoding, which is fitted on them alone."""

    def __init__(self, train: Dataset, settings: Settings, summary: Summary | None = None) -> None:
        """A `summary` stands in for the rows' own statistics, as when they are a sample."""
        self.train, self.settings = train, settings
        self.encoder = Encoder(train.schema, summary or train.summary, settings)
        self.keys, self.oldest, self.point, self.sizes = np.unique(
            train.keys, return_index=True, return_inverse=True, return_counts=True
        )
        """Each point's key, oldest instance and number of instances; and in `point`, each instance's."""
        self.vectors = self.encoder.encode_some(train.rows, self.oldest)
        self._by_fold: dict[int, Model] = {}

    def predict(self, queries: Dataset) -> Predictions:
        return self.search(queries, self.settings.k).vote()

    def search(self, queries: Dataset, k: int) -> Predictor:
        """What answers these queries, with any k up to this one."""
        at = np.minimum(self.keys.searchsorted(queries.keys), len(self.keys) - 1)
        points = np.where(self.keys[at] == queries.keys, at, -1)
        return Predictor(MemorySource(self, queries.rows, points, k), replace(self.settings, k=k))

    def search_own(self, positions: Positions, k: int) -> Predictor:
        """As `search`, for training rows. Each is left out of its own neighbourhood."""
        source = MemorySource(self, self.train.rows.take(positions), self.point[positions], k, positions)
        return Predictor(source, replace(self.settings, k=k))

    def unbiased(self, rows: Rows, positions: Positions) -> list[tuple["Model", Positions]]:
        """Models whose distance never learned from these rows, each with the places in `positions` that it serves.

        A learned distance suits the rows that it learned from too well, so they are answered by a part of it.
        """
        if not (self.encoder.has_folds and len(positions)):
            return [(self, np.arange(len(positions)))]
        folds = self.encoder.held_out(rows.take(positions))
        wanted = np.unique(folds).tolist()
        self._prepare([fold for fold in wanted if fold >= 0 and fold not in self._by_fold])
        return [(self._by_fold.get(fold, self), np.flatnonzero(folds == fold)) for fold in wanted]

    def vectors_under(self, encoder: Encoder) -> NDArray[Any]:
        """The points, for the encoder of an `unbiased` model or for one that leaves some of its features out."""
        if not isinstance(encoder, PartialEncoder):
            return next(
                model.vectors for model in (self, *self._by_fold.values()) if model.encoder is encoder
            )
        if encoder.mask:
            whole = self.vectors_under(encoder.whole)
            return np.asarray(whole * np.array(encoder.mask, whole.dtype))
        return encoder.encode_some(self.train.rows, self.oldest)

    def points_in(self, scope: str) -> Positions:
        return self._points_by_scope.get(scope, np.empty(0, np.intp))

    @cached_property
    def _points_by_scope(self) -> dict[str, Positions]:
        scopes = self.train.rows.scopes or ()
        return by_scope([scopes[row] for row in self.oldest.tolist()])

    def _prepare(self, folds: list[int]) -> None:
        if not folds:
            return
        encoded = self.encoder.encode_for_folds(self.train.rows, self.oldest, folds)
        for fold, vectors in zip(folds, encoded, strict=True):
            model = self._by_fold[fold] = copy(self)
            model.encoder, model.vectors, model._by_fold = self.encoder.for_fold(fold), vectors, {}


class MemorySource:
    """A `NeighborSource` whose entries stand for a model's points.

    `points` has each query's own point, or -1. `own` has its position among the training rows, if it is one.
    """

    def __init__(
        self, model: Model, queries: Rows, points: Positions, k: int, own: Positions | None = None
    ) -> None:
        self._model, self._train, self._points, self._k, self._own = model, model.train, points, k, own
        self.queries, self.encoder, self.target = queries, model.encoder, target_for(model.train.task)
        self.leaves_out = own is not None
        self._groups: dict[tuple[str, int], InstanceGroups] = {}

    def unseen(self) -> Categories:
        return {} if self.leaves_out else novelty.unseen(self.encoder, self.queries)

    def known(self, unseen: Categories) -> NDArray[np.bool_]:
        known = novelty.known(self.encoder, self.queries, unseen)
        schema = self._train.schema
        if self.queries.scopes is None or self.leaves_out or not schema.coded:
            return known
        # As in the database, a category that only other scopes have tells nothing.
        columns = [(column.name, place) for place, column in schema.coded if column.is_one_hot]
        every = {name: set(self.queries.cells[place]) for name, place in columns}
        doubtful = np.flatnonzero(known & ~novelty.known(self.encoder, self.queries, every))
        for scope, queries in by_scope(self.queries.scopes, doubtful).items():
            rows = self._train.rows.take(self._model.oldest[self._model.points_in(scope)])
            strange = {name: every[name].difference(rows.cells[place]) for name, place in columns}
            known[queries] = novelty.known(self.encoder, self.queries.take(queries), strange)
        return known

    def encoders(self, queries: Positions) -> Iterable[tuple[Encoder, Positions]]:
        return [(model.encoder, queries[at]) for model, at in self._model.unbiased(self.queries, queries)]

    def corrections(self) -> Neighborhoods | None:
        order = self._train.corrected
        if order is None:
            return None
        rows = np.flatnonzero(order >= 0)
        rows = rows[order[rows].argsort(kind="stable")]
        # The spare place at the end serves the queries that have no point.
        newest = np.full(len(self._model.keys) + 1, -1)
        np.maximum.at(newest, self._model.point[rows], np.arange(len(rows)))
        queries = np.flatnonzero(newest[self._points] >= 0)
        if not len(queries):
            return None
        points, zeros = self._points[queries], np.zeros(len(queries))
        found = self._entries(queries, points, zeros, zeros)
        ones = np.ones(len(queries), np.int64)
        return replace(found, weight=ones.astype(np.float64), count=ones, age=rows[newest[points]])

    def correction_targets(self, corrections: Neighborhoods) -> NDArray[Any]:
        return np.asarray(self._train.targets[corrections.age])

    def matches(self, queries: Positions) -> Neighborhoods:
        queries = queries[self._points[queries] >= 0]
        return self._entries(queries, self._points[queries], np.zeros(len(queries)), np.zeros(len(queries)))

    def nearest(self, groups: Sequence[EncodedQueries], k: int) -> Neighborhoods:
        parts = [self._nearest(group, k) for group in groups] or [Neighborhoods.empty(len(self.queries))]
        return Neighborhoods.join(parts).nearest(Settings(k=k))

    def voters(self, found: Neighborhoods, settings: Settings) -> Iterator[Neighborhoods]:
        groups = self._grouped(settings)
        block = found.total(groups.per_point[found.source]).cumsum() // _BLOCK
        if not block.any():
            yield groups.join(found)
            return
        for number in np.unique(block):
            yield groups.join(found.take(block[found.query] == number))

    def is_identical(self, found: Neighborhoods) -> NDArray[np.bool_]:
        return np.asarray(found.source == self._points[found.query])

    def features(self, sources: Positions) -> Rows:
        return self._train.rows.take(self._model.oldest[sources])

    def left_out(self) -> LeftOut:
        assert self._own is not None
        return LeftOut(self._own, self._train.weights[self._own], self._train.targets[self._own])

    def classes(self) -> list[Label]:
        return self._train.classes

    def own_classes(self) -> OwnClasses | None:
        return self._own_classes

    @cached_property
    def _own_classes(self) -> OwnClasses | None:
        train, asked = self._train, self.queries.scopes
        if asked is None or train.rows.scopes is None:
            return None
        scope = numbered([*asked, *train.rows.scopes])
        counts = np.zeros(len(train))
        counts[train.in_sample(np.arange(len(train)))] = 1
        own, stored = scope[: len(asked)], scope[len(asked) :]
        return OwnClasses.of(own, stored, train.targets, counts, counts * train.weights)

    def class_sizes(self) -> Floats:
        return self._class_sizes

    def class_frequencies(self) -> Floats:
        return self._train.frequencies

    @cached_property
    def _class_sizes(self) -> Floats:
        train = self._train
        sizes = np.bincount(train.targets, minlength=len(train.classes))
        sampled = np.bincount(train.targets[train.in_sample(np.arange(len(train)))], minlength=len(sizes))
        return np.where(sampled > 0, sampled, sizes).astype(np.float64)

    def _grouped(self, settings: Settings) -> InstanceGroups:
        grouping = "point" if self.target.averages(settings) else "target"
        # All the matches of a lookup vote, and not just the oldest.
        most = self._k + 1 if settings.method == "knn" else len(self._train)
        key = ("oldest", most) if settings.ties == "first" else (grouping, 0)
        if settings.recency:
            recency.check(settings.recency, has_time=self._train.times is not None)
            key = "newest", self._k + 1
        if key not in self._groups:
            self._groups[key] = InstanceGroups(self._train, self._model.point, *key)
        return self._groups[key]

    def _nearest(self, group: EncodedQueries, k: int) -> Neighborhoods:
        geometry, queries, stored = (
            group.encoder.geometry,
            group.vectors,
            self._model.vectors_under(group.encoder),
        )
        if not self._train.schema.is_array:
            # Each category column has spare dimensions, which are mostly zero in every row.
            used = stored.any(axis=0) | queries.any(axis=0)
            if used.sum() > 1:
                stored, queries = stored.compress(used, axis=1), queries.compress(used, axis=1)
        noise = geometry.noise(group.vectors)

        def among(asked: Positions | slice, points: Positions | slice) -> Neighborhoods:
            search = BruteForce(geometry, queries[asked], k)
            labels = np.arange(len(stored)) if isinstance(points, slice) else points
            if len(labels):
                search.offer(stored[points], labels)
            distance = geometry.distances(search.raw)
            tolerance = geometry.tolerances(search.raw, noise[asked][search.query])
            return self._entries(group.queries[asked][search.query], search.label, distance, tolerance)

        scopes = self.queries.scopes
        if scopes is None or not len(group.queries):
            return among(slice(None), slice(None))
        asked = by_scope([scopes[query] for query in group.queries.tolist()])
        return Neighborhoods.join([among(own, self._model.points_in(scope)) for scope, own in asked.items()])

    def _entries(
        self, query: Positions, point: Positions, distance: Floats, tolerance: Floats
    ) -> Neighborhoods:
        count, age, unknown = self._model.sizes[point], self._model.oldest[point], np.zeros(len(point))
        return Neighborhoods(
            len(self.queries), query, distance, tolerance, unknown, unknown, count, age, point
        )
