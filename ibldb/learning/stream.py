"""Replays rows in memory: each is answered from all those of an earlier time, as it would have been on its day."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from ibldb.learning.dataset import Dataset
from ibldb.learning.memory import MemorySource, Model
from ibldb.model.brute_force import BruteForce
from ibldb.model.neighborhoods import Neighborhoods, Positions
from ibldb.model.predictor import Predictor
from ibldb.model.scopes import by_scope
from ibldb.model.source import EncodedQueries
from ibldb.settings import Settings

# Queries share a search while the points that they may see differ by at most this many, or by this share of all.
_SHARED_POINTS, _SHARE_OF_POINTS = 128, 0.004
# The most neighbours to hold at once.
_BLOCK = 2_000_000


def search(model: Model, positions: Positions, k: int) -> Predictor:
    """What answers these rows of the model from earlier ones, with any k up to this one."""
    return Predictor(_EarlierRows(model, positions, k), replace(model.settings, k=k))


def continued(
    model: Model, data: Dataset, train: Positions, arriving: Positions, queries: Positions, k: int
) -> Predictor:
    """The same, where the model has the `train` rows of the data, and the queries are among those `arriving` later.

    Its encoding stays as it is.
    """
    rows = np.union1d(train, arriving)
    return search(
        Model(data.take(rows), model.settings, model.encoder.summary), rows.searchsorted(queries), k
    )


class _EarlierRows(MemorySource):
    """The instances are kept in one order: by point, and then from oldest to newest.

    So those that a query may see at a point are one run, which two binary searches find.
    """

    def __init__(self, model: Model, positions: Positions, k: int) -> None:
        train = model.train
        assert train.times is not None
        super().__init__(model, train.rows.take(positions), model.point[positions], k)
        times, time = np.unique(train.times, return_inverse=True)
        self._query_time, self._time_count = time[positions], len(times)
        stamps = model.point * len(times) + time
        self._order = stamps.argsort(kind="stable")
        self._stamps = stamps[self._order]
        self._first_time = time[self._order[model.sizes.cumsum() - model.sizes]]

    def corrections(self) -> Neighborhoods | None:
        corrected = self._train.corrected
        if corrected is None:
            return None
        # A running maximum, which starts afresh at each point.
        rank = corrected.argsort(kind="stable").argsort()
        size = len(rank)
        latest = np.maximum.accumulate(self._stamps // self._time_count * size + rank[self._order]) % size
        found = self.matches(np.arange(len(self.queries)))
        rows = rank.argsort()[latest[self._runs(found)[1] - 1]]
        ones = np.ones(len(rows), np.int64)
        found = replace(found, weight=ones.astype(np.float64), count=ones, age=rows).take(
            corrected[rows] >= 0
        )
        return found if len(found.query) else None

    def matches(self, queries: Positions) -> Neighborhoods:
        zeros = np.zeros(len(queries))
        return self._earlier(self._entries(queries, self._points[queries], zeros, zeros))

    def voters(self, found: Neighborhoods, settings: Settings) -> Iterator[Neighborhoods]:
        start, stop = self._runs(found)
        if settings.recency:
            start = np.maximum(start, stop - self._k)
        block = found.total(stop - start).cumsum() // _BLOCK
        for number in np.unique(block):
            own = np.flatnonzero(block[found.query] == number)
            sizes = (stop - start)[own]
            entries = found.take(own.repeat(sizes))
            rows = self._order[np.arange(sizes.sum()) + (stop[own] - sizes.cumsum()).repeat(sizes)]
            yield replace(
                entries,
                target=self._train.targets[rows],
                weight=self._train.weights[rows],
                count=np.ones(len(rows), np.int64),
                age=rows,
                newness=self._train.newness[rows] if settings.recency else None,
            )

    def _nearest(self, group: EncodedQueries, k: int) -> Neighborhoods:
        geometry, asked = group.encoder.geometry, group.vectors
        stored = self._model.vectors_under(group.encoder)
        if not self._train.schema.is_array:
            # Each category column has spare dimensions, which are mostly zero in every row.
            used = stored.any(axis=0) | asked.any(axis=0)
            if used.sum() > 1:
                stored, asked = stored.compress(used, axis=1), asked.compress(used, axis=1)
        noise = geometry.noise(group.vectors)
        parts = [Neighborhoods.empty(len(self.queries))]
        for members, points, unseen in self._searches(group.queries):
            nearest = BruteForce(geometry, asked[members], k + unseen)
            nearest.offer(stored[points], points)
            member = members[nearest.query]
            tolerance = geometry.tolerances(nearest.raw, noise[member])
            found = self._entries(
                group.queries[member], nearest.label, geometry.distances(nearest.raw), tolerance
            )
            parts.append(self._earlier(found).nearest(Settings(k=k)))
        return Neighborhoods.join(parts)

    def _searches(self, queries: Positions) -> Iterator[tuple[Positions, Positions, int]]:
        """Places among the queries, the points that any of them may see, and the most of those that one may not."""
        for members, points in self._by_scope(queries):
            points = points[self._first_time[points].argsort()]
            seen = self._first_time[points].searchsorted(self._query_time[queries[members]])
            shared = seen // max(_SHARED_POINTS, int(_SHARE_OF_POINTS * len(points)))
            rising = shared.argsort(kind="stable")
            starts = np.unique(shared[rising], return_index=True)[1]
            for start, stop in pairwise([*starts.tolist(), len(members)]):
                chosen = rising[start:stop]
                if seen[chosen].any():
                    yield members[chosen], points[: seen[chosen].max()], int(np.ptp(seen[chosen]))

    def _by_scope(self, queries: Positions) -> list[tuple[Positions, Positions]]:
        """Places among the queries, and the points of their scope."""
        scopes = self.queries.scopes
        if scopes is None:
            return [(np.arange(len(queries)), np.arange(len(self._model.oldest)))]
        places = by_scope([scopes[query] for query in queries.tolist()])
        return [(members, self._model.points_in(scope)) for scope, members in places.items()]

    def _earlier(self, found: Neighborhoods) -> Neighborhoods:
        """Without the instances of the query's own time or later."""
        start, stop = self._runs(found)
        return replace(found, count=stop - start).take(stop > start)

    def _runs(self, found: Neighborhoods) -> tuple[Positions, Positions]:
        first = found.source * self._time_count
        return self._stamps.searchsorted(first), self._stamps.searchsorted(
            first + self._query_time[found.query]
        )
