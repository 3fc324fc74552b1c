"""A collection's predictions, made in memory: fit on these rows, answer those.

As in the database, the search runs over distinct points, which are then joined to their instances. One
search at the largest k serves every smaller k and every way of voting.
"""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.analysis.dataset import Dataset
from ibldb.analysis.instance_groups import InstanceGroups
from ibldb.analysis.scoring import Predictions
from ibldb.features import novelty
from ibldb.features.encoder import Encoder
from ibldb.features.partial import Names, PartialEncoder, partial_queries
from ibldb.features.rows import Rows, chunk_size
from ibldb.features.statistics import Summary
from ibldb.knn import vote
from ibldb.knn.brute_force import BruteForce
from ibldb.knn.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.knn.targets import target_for
from ibldb.settings import Settings

# The most neighbours, or vote shares, to hold at once.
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
        self.vectors = self.encode(train.rows, self.oldest)
        self._by_fold: dict[int, Model] = {}

    def unbiased(self, rows: Rows, positions: Positions) -> list[tuple["Model", Positions]]:
        """Models whose distance never learned from these rows, each with the places in `positions` that it serves.

        A learned distance suits the rows that it learned from too well, so they are answered by a part of it.
        """
        if not (self.encoder.has_folds and len(positions)):
            return [(self, np.arange(len(positions)))]
        folds = self.encoder.held_out(rows.take(positions))
        return [(self._for_fold(fold), np.flatnonzero(folds == fold)) for fold in np.unique(folds).tolist()]

    def _for_fold(self, fold: int) -> "Model":
        if fold >= 0 and fold not in self._by_fold:
            model = self._by_fold[fold] = copy(self)
            model.encoder, model._by_fold = self.encoder.for_fold(fold), {}
            model.vectors = model.encode(self.train.rows, self.oldest)
        return self._by_fold.get(fold, self)

    def without(self, left_out: Names) -> "Model":
        """The model for queries that leave these features out."""
        model = copy(self)
        model.encoder = encoder = PartialEncoder(self.encoder, left_out)
        if encoder.mask:
            model.vectors = self.vectors * np.array(encoder.mask, self.vectors.dtype)
        else:
            model.vectors = model.encode(self.train.rows, self.oldest)
        return model

    def encode(self, rows: Rows, positions: Positions | None = None) -> NDArray[Any]:
        """The rows' vectors, made in chunks because the encoder works in double precision."""
        positions = np.arange(len(rows)) if positions is None else positions
        geometry, step = self.encoder.geometry, chunk_size(len(self.encoder.owners))
        if 0 < len(rows) <= step:
            return self.encoder.encode(rows)[positions]
        vectors = np.empty(
            (len(positions), geometry.dimensions), np.float64 if geometry.is_line else np.float32
        )
        for start in range(0, len(positions), step):
            vectors[start : start + step] = self.encoder.encode(rows.take(positions[start : start + step]))
        return vectors

    def search(self, queries: Dataset, k: int) -> "NeighborSearch":
        """Find enough neighbours to answer with any k up to this one."""
        at = np.minimum(self.keys.searchsorted(queries.keys), len(self.keys) - 1)
        match = np.where(self.keys[at] == queries.keys, at, -1)
        known = novelty.known(self.encoder, queries.rows, novelty.unseen(self.encoder, queries.rows))
        models = self.unbiased(queries.rows, np.arange(len(queries)))
        parts = [_Queries(model, at, model.encode(queries.rows, at)) for model, at in models]
        return NeighborSearch(self, queries.rows, parts, k, match, known, None)

    def search_own(self, positions: Positions, k: int) -> "NeighborSearch":
        """As `search`, for training rows. Each is left out of its own neighbourhood."""
        match, known = self.point[positions], novelty.known(self.encoder, self.train.rows, {})[positions]
        models = self.unbiased(self.train.rows, positions)
        parts = [_Queries(model, at, model.vectors[match[at]]) for model, at in models]
        return NeighborSearch(self, self.train.rows, parts, k, match, known, positions)

    def predict(self, queries: Dataset) -> Predictions:
        return self.search(queries, self.settings.k).answer(self.settings)

    @cached_property
    def class_sizes(self) -> Floats:
        return np.bincount(self.train.targets, minlength=len(self.train.classes)).astype(np.float64)


class _Queries(NamedTuple):
    """Some of a search's queries, with their vectors in the model that answers them."""

    model: Model
    queries: Positions
    vectors: NDArray[Any]


@dataclass
class NeighborSearch:
    """The outcome of one search. Its methods take settings with the model's encoding."""

    _model: Model
    _rows: Rows
    """The queries' features: at the positions `_own`, if there are any."""
    _parts: list[_Queries]
    _k: int
    _match: Positions
    _known: NDArray[np.bool_]
    _own: Positions | None
    on_vote: Callable[[int, Neighborhoods], None] = lambda *_: None
    """Is shown the neighbours of each block of queries as they vote, after the position of its first."""

    def __post_init__(self) -> None:
        self._groups: dict[str, InstanceGroups] = {}
        self._joined: dict[tuple[str, bool], Neighborhoods] = {}
        self._narrowed: tuple[Neighborhoods, Settings, Neighborhoods] | None = None

    def answer(self, settings: Settings) -> Predictions:
        """The answers. Several settings go fastest in falling order of k."""
        if settings.method == "knn":
            return self._vote(settings, exact=False)
        exact = self._vote(settings, exact=True)
        if settings.method == "lookup":
            return exact
        near, matched = self._vote(settings, exact=False), np.diff(self._matches.bounds()) > 0
        values = np.where(matched, exact.values, near.values)
        if exact.shares is None or near.shares is None:
            return Predictions(values)
        return Predictions(values, np.where(matched[:, None], exact.shares, near.shares))

    @cached_property
    def _points(self) -> Neighborhoods:
        """The nearest points, as `source`, with the `count` of their instances."""
        found = []
        for model, queries, vectors in self._parts:
            whole = self._known[queries] & ~np.isin(queries, list(self._partial))
            found.append(
                self._nearest_points(model, queries[whole], vectors if whole.all() else vectors[whole])
            )
            partial = {query: self._partial[query] for query in queries.tolist() if query in self._partial}
            for left_out in dict.fromkeys(partial.values()):
                chosen = np.array([query for query, own in partial.items() if own == left_out])
                reduced, rows = model.without(left_out), self._rows.take(self._places(chosen))
                found.append(self._nearest_points(reduced, chosen, reduced.encode(rows)))
        return (Neighborhoods.join(found) if found[1:] else found[0]).nearest(Settings(k=self._k))

    @cached_property
    def _noise(self) -> Floats:
        noise = np.empty(len(self._known))
        for model, queries, vectors in self._parts:
            noise[queries] = model.encoder.geometry.noise(vectors)
        return noise

    @cached_property
    def _vectors(self) -> dict[int, tuple[Model, NDArray[Any]]]:
        """Each query's model, and its vector there."""
        return {
            q: (p.model, v) for p in self._parts for q, v in zip(p.queries.tolist(), p.vectors, strict=True)
        }

    @cached_property
    def _partial(self) -> dict[int, Names]:
        """For each query that leaves features out, which."""
        model, known = self._model, np.flatnonzero(self._known)
        queries = dict(zip(self._places(known).tolist(), known.tolist(), strict=True))
        groups = partial_queries(model.encoder, self._rows, model.settings.on_missing, queries)
        return {queries[row]: left_out for left_out, rows in groups.items() for row in rows}

    def _places(self, queries: Positions) -> Positions:
        return queries if self._own is None else self._own[queries]

    def _nearest_points(self, model: Model, chosen: Positions, queries: NDArray[Any]) -> Neighborhoods:
        stored, geometry = model.vectors, model.encoder.geometry
        # Each category column has spare dimensions, which are mostly zero in every row.
        if not model.train.schema.is_array and (used := stored.any(axis=0) | queries.any(axis=0)).sum() > 1:
            stored, queries = stored.compress(used, axis=1), queries.compress(used, axis=1)
        search = BruteForce(geometry, queries, self._k + (self._own is not None))
        search.offer(stored, np.arange(len(stored)))
        distance, tolerance = geometry.measure(search.raw, self._noise[chosen[search.query]])
        return self._entries(chosen[search.query], search.label, distance, tolerance)

    @cached_property
    def _matches(self) -> Neighborhoods:
        query = np.flatnonzero((self._match >= 0) & self._known)
        return self._entries(query, self._match[query], np.zeros(len(query)), np.zeros(len(query)))

    def _entries(
        self, query: Positions, point: Positions, distance: Floats, tolerance: Floats
    ) -> Neighborhoods:
        count, unused = self._model.sizes[point], np.zeros(len(point))
        if self._own is not None:
            count = count - (point == self._match[query])
        age = self._model.oldest[point]
        entries = Neighborhoods(
            len(self._match), query, distance, tolerance, unused, unused, count, age, point
        )
        return entries.take(count > 0)

    def _vote(self, settings: Settings, *, exact: bool) -> Predictions:
        if settings.ties == "first" and not exact:
            grouping = "oldest"
        else:
            grouping = "point" if target_for(self._model.train.task).averages(settings) else "target"
        if (joined := self._joined.get((grouping, exact))) is not None:
            return self._decide(joined, 0, settings, exact)
        if grouping not in self._groups:
            self._groups[grouping] = InstanceGroups(
                self._model.train, self._model.point, grouping, self._k + 1
            )
        points, groups = self._matches if exact else self._points, self._groups[grouping]
        load = points.total(groups.per_point[points.source]).cumsum() // _BLOCK
        cuts, bounds = [0, *(np.flatnonzero(np.diff(load)) + 1).tolist(), points.size], points.bounds()
        parts = []
        for start, stop in pairwise(cuts):
            block = points.take(np.arange(bounds[start], bounds[stop]))
            block = replace(block, size=stop - start, query=block.query - start)
            joined = groups.join(block, None if self._own is None else self._own[start:stop])
            parts.append(self._decide(joined, start, settings, exact))
            if len(cuts) == 2:
                self._joined[grouping, exact] = joined
        return Predictions.join(parts)

    def _nearest(self, joined: Neighborhoods, settings: Settings) -> Neighborhoods:
        """`joined.nearest(settings)`, starting from the last such result where that holds all it needs."""
        start = joined
        if self._narrowed is not None:
            source, last, chosen = self._narrowed
            if source is joined and (last.ties, last.max_distance) == (settings.ties, settings.max_distance):
                if last.k == settings.k:
                    return chosen
                start = chosen if last.k > settings.k and settings.ties == "all" else joined
        self._narrowed = joined, settings, start.nearest(settings)
        return self._narrowed[2]

    def _decide(self, joined: Neighborhoods, start: int, settings: Settings, exact: bool) -> Predictions:
        model, chosen = self._model, joined if exact else self._nearest(joined, settings)
        self.on_vote(start, chosen)
        if model.train.classes:
            class_weights = vote.weigh_classes(settings, model.train.classes, model.class_sizes.tolist())
            return Predictions(*vote.classify(chosen, settings, class_weights, model.train.frequencies))

        def offsets(query: int, entries: slice) -> Floats:
            model, vector = self._vectors[start + query]
            if not exact and (left_out := self._partial.get(start + query)):
                near = model.train.rows.take(model.oldest[chosen.source[entries]])
                own = self._rows.take(self._places(np.array([start + query])))
                both = PartialEncoder(model.encoder, left_out).encode(Rows.join([near, own]))
                return np.asarray(both[:-1] - both[-1].astype(np.float64))
            vectors = model.vectors[chosen.source[entries]]
            return np.asarray(vectors - vector.astype(np.float64))

        return Predictions(vote.regress(chosen, settings, offsets))
