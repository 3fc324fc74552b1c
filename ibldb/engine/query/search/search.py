"""Searches until each query provably has its k nearest instances and all their ties."""

import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.engine.query.search import replay
from ibldb.engine.query.search.plan import QueryPlan
from ibldb.errors import logger
from ibldb.model.brute_force import BruteForce
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.postgres.failures import ConcurrentDelete, StaleGeneration
from ibldb.postgres.session import Row, Session
from ibldb.repository import catalog, points, reading
from ibldb.repository.indexes.base import MEASURED_K, SearchPlan
from ibldb.repository.reading import AGE, COUNT, KEY, RowDetail
from ibldb.repository.search.query import CROWDED, DISTANCE, QUERY
from ibldb.settings import is_radius

Found = dict[int, list[Row]]
"""For each query, by its position, its candidates: nearest first, and then oldest first."""


class FoundArrays(NamedTuple):
    """Candidates as arrays, ordered by query, then distance, then age. Many queries may share one of the `rows`."""

    rows: list[Row]
    query: Positions
    row: Positions | None
    """None where each candidate has a row of its own."""
    raw: Floats


def as_arrays(found: Found | FoundArrays) -> FoundArrays:
    if isinstance(found, FoundArrays):
        return found
    rows: list[Row] = []
    queries: list[int] = []
    for query in sorted(found):
        rows += found[query]
        queries += [query] * len(found[query])
    raw = np.fromiter(map(_DISTANCE, rows), np.float64, len(rows))
    return FoundArrays(rows, np.array(queries, np.intp), None, raw)


def by_query(rows: list[Row], queries: int) -> list[list[Row]]:
    """A statement's rows, for each of its queries."""
    if queries == 1:
        return [rows]
    groups: list[list[Row]] = [[] for _ in range(queries)]
    for query, own in groupby(rows, itemgetter(QUERY)):
        groups[query] += own
    return groups


_Point = tuple[int, bytes, float]
"""A query, the key of a point, and the raw distance between them."""

_MOST_POINTS_PER_STATEMENT = 100_000
# Ordering takes a matrix of the queries' distances from one another.
_WORTH_ORDERING = range(100, 4000)
_KEY, _AGE, _COUNT, _DISTANCE = map(itemgetter, (KEY, AGE, COUNT, DISTANCE))
_IN_ORDER = itemgetter(DISTANCE, AGE)


class MayBeCorrected(Exception):
    """A search has stopped, as its query has to be looked up among the corrections first."""


class Search:
    """Finds candidates for some queries: at least the k nearest instances of each, and their ties."""

    def __init__(
        self, session: Session, plan: QueryPlan, k: int, unless_corrected: bytes | None = None
    ) -> None:
        """`unless_corrected` is the key of a single query that has not been looked up among the corrections."""
        self._session, self._plan, self._k = session, plan, k
        self._unless_corrected = unless_corrected
        self._view, self._entry = plan.view, plan.entry
        self._geometry = plan.view.encoder.geometry
        self._most = k if plan.needs_only_k else None
        furthest = None if plan.view.encoder.has_own_unit else plan.settings.max_distance
        self._furthest = math.inf if furthest is None else self._geometry.raw(furthest * (1 + 1e-4))
        self._radius = self._furthest if is_radius(plan.settings) else math.inf

    def matches(self, keys: Sequence[bytes]) -> Found:
        """The instances with exactly each query's key."""
        most = self._most if self._view.newest_first else None
        return self._read([(query, key, 0.0) for query, key in enumerate(keys)], most)

    def nearest(self, vectors: NDArray[Any]) -> Found | FoundArrays:
        """The candidates of each of these queries."""
        queries = list(range(len(vectors)))
        if self._view.moment:
            return self._replayed(vectors)
        if self._plan.search == "bulk":
            return self._in_bulk(vectors)
        if self._plan.prefers_bulk(len(vectors)):
            # The caller's transaction has no snapshot. Another's delete can spoil this way, and not the one below.
            with suppress(ConcurrentDelete):
                return self._in_bulk(vectors)
        planner = self._plan.planner
        first = self._plan.first if self._k == self._plan.settings.k else planner.first(self._k)
        if first.fetch and planner.index.first_overflow(self._geometry, vectors) is not None:
            first = SearchPlan(first.limit)
        if first.ef_search and len(queries) in _WORTH_ORDERING:
            queries = list(_by_likeness(vectors))
        found: Found = {}
        waiting = {first: queries}
        if not self._session.in_transaction:
            plan = first
            waiting = self._ask(plan, queries, vectors, found)
            # Each statement has the whole answer to a single query. Only a transaction can ask for every core.
            while len(queries) == 1 and any(to.fetch or not planner.is_slow_to_scan for to in waiting):
                (plan,) = waiting
                waiting = self._ask(plan, queries, vectors, found)
            if not waiting and not self._crowded(found):
                return found
            # An answer from several statements has to see one moment, so the settled queries are asked again.
            if found:
                waiting[plan] = list(found)
        with self.snapshot():
            while waiting:
                plan, asked = waiting.popitem()
                for again, rest in self._ask(plan, asked, vectors, found).items():
                    waiting.setdefault(again, []).extend(rest)
            return self._uncrowded(found)

    def _ask(
        self, plan: SearchPlan, queries: list[int], vectors: NDArray[Any], found: Found
    ) -> dict[SearchPlan, list[int]]:
        """Put the queries that this plan settles in `found`. Returns the others, under their next plans."""
        waiting = defaultdict(list)
        step = max(1, _MOST_POINTS_PER_STATEMENT // plan.limit)
        for start in range(0, len(queries), step):
            asked = queries[start : start + step]
            sent = vectors if len(vectors) == 1 else vectors[asked]
            rows = self._plan.query.nearest(self._session, sent, plan, self._unless_corrected)
            if self._unless_corrected and not rows:
                raise MayBeCorrected
            outliers = self._plan.planner.for_outliers(plan, sent)
            if not rows:
                self._check_entry()
            for place, (query, own) in enumerate(zip(asked, by_query(rows, len(asked)), strict=True)):
                outcome = outliers.get(place) or self._judge(plan, own, vectors[query])
                if isinstance(outcome, list):
                    found[query] = outcome
                else:
                    waiting[outcome].append(query)
        if waiting and plan.ef_search:
            scans = sum(len(rest) for next_plan, rest in waiting.items() if next_plan.fetch is None)
            if scans:
                logger.info("%d queries on %r fall back from the index to a scan.", scans, self._entry.name)
        return waiting

    def _judge(self, plan: SearchPlan, rows: list[Row], vector: NDArray[Any]) -> list[Row] | SearchPlan:
        """One query's candidates, if these rows settle them, and otherwise what to try next."""
        planner, k = self._plan.planner, self._k
        live = sorted(filter(_COUNT, rows), key=_IN_ORDER)
        edge = self._tie_limit(live, vector)
        is_short = len(set(map(_KEY, rows))) < plan.limit
        if plan.ef_search:
            # An approximate index gives up quietly, so without a filter to explain it a short result is not believed.
            if is_short and planner.selectivity is None:
                return planner.fallback(plan)
            (first, later), rank = planner.doubtful, min(k, MEASURED_K)
            if (live and live[0][DISTANCE] > first) or (
                len(live) >= rank and live[rank - 1][DISTANCE] > later
            ):
                return planner.fallback(plan)
            if wider := planner.for_sparse(plan, [row[DISTANCE] for row in live[:MEASURED_K]]):
                return wider
        goes_beyond = max(map(_DISTANCE, rows), default=-math.inf) > min(edge, self._furthest)
        if goes_beyond or (is_short and planner.sees_all(plan)):
            return live[: bisect_right(live, edge, key=_DISTANCE)]
        return planner.fetch_more(plan)

    def _in_bulk(self, vectors: NDArray[Any]) -> Found | FoundArrays:
        """Stream the points out once, and compare them in NumPy."""
        nearest = BruteForce(self._geometry, vectors, self._k, self._radius)
        for keys, block in self._points():
            nearest.offer(block, keys)
        if not len(nearest.query):
            return {}
        keys = np.sort(nearest.labels.view("S16"))
        rows = self._at_keys(keys.view("V16").tolist(), self._most)
        by_key = nearest.labels.view("S16").argsort()
        homes = by_key[keys.searchsorted(np.frombuffer(b"".join(map(_KEY, rows)), "S16"))]
        sizes = np.bincount(homes, minlength=len(keys))
        if not sizes.all():
            raise ConcurrentDelete
        age = np.fromiter(map(_AGE, rows), np.int64, len(rows))
        # There are many pairs of a query and a point, so arrays spread the points' rows over them.
        counts = sizes.take(nearest.point)
        query, raw = nearest.query.repeat(counts), nearest.raw.repeat(counts)
        shifts = (sizes.cumsum().take(nearest.point) - counts.cumsum()).repeat(counts)
        row = homes.argsort(kind="stable").take(np.arange(len(query)) + shifts)
        # The points are in order already, and only the instances at equal distances have to be sorted by age.
        is_repeat = raw[1:] == raw[:-1]
        tied = np.flatnonzero(np.append(is_repeat, False) | np.append(False, is_repeat))
        row[tied] = row[tied[np.lexsort((age[row[tied]], raw[tied], query[tied]))]]
        return FoundArrays(rows, query, row, raw)

    def _points(self) -> Iterator[tuple[NDArray[Any], NDArray[Any]]]:
        return points.stream(self._session, self._view, self._plan.eligible)

    def _replayed(self, vectors: NDArray[Any]) -> Found:
        """The very rows that an exact search returned at the view's moment."""
        near = replay.nearest_points(
            self._session, self._view, self._plan.eligible, vectors, self._k, self._radius
        )
        detail = self._plan.detail
        if detail in (RowDetail.TARGETS, RowDetail.MEAN):
            detail = RowDetail.EACH
        found = self._read(list(near), CROWDED, detail)
        for query, rows in found.items():
            edge = self._tie_limit(rows, vectors[query])
            found[query] = [row for row in rows if row[DISTANCE] <= edge]
        return self._uncrowded(found)

    def _tie_limit(self, live: list[Row], vector: NDArray[Any]) -> float:
        """The raw distance up to which instances may tie with the k-th."""
        k = self._k
        return self._geometry.tie_limit(live[k - 1][DISTANCE], vector) if len(live) >= k else math.inf

    def _crowded(self, found: Found) -> list[_Point]:
        """The candidate points whose instances a search has cut short."""
        if self._most is not None and self._most <= CROWDED:
            return []
        return [
            (query, key, distance)
            for query, rows in found.items()
            if len(rows) >= CROWDED and len(rows) - len(set(map(_KEY, rows))) >= CROWDED - 1
            for (key, distance), count in Counter(map(itemgetter(KEY, DISTANCE), rows)).items()
            if count == CROWDED
        ]

    def _uncrowded(self, found: Found) -> Found:
        """With the crowded points read in full, or in groups."""
        crowded = self._crowded(found)
        if not crowded:
            return found
        for query, whole in self._read(crowded, self._most, again=True).items():
            keys = {row[KEY] for row in whole}
            found[query] = sorted(
                [*whole, *(row for row in found[query] if row[KEY] not in keys)], key=_IN_ORDER
            )
        return found

    def _read(
        self,
        places: Sequence[_Point],
        most: int | None,
        detail: RowDetail | None = None,
        *,
        again: bool = False,
    ) -> Found:
        """The instances at these points. If they are read `again`, each had some just now."""
        at_key: dict[bytes, list[Row]] = defaultdict(list)
        keys = sorted({key for _, key, _ in places})
        for row in self._at_keys(keys, most, detail):
            at_key[row[KEY]].append(row)
        if again and len(at_key) < len(keys):
            raise ConcurrentDelete
        found: Found = defaultdict(list)
        for query, key, distance in places:
            own, ending = found[query], (distance, query, None)
            for row in at_key[key]:
                own.append(row + ending)
        return {query: sorted(rows, key=_IN_ORDER) for query, rows in found.items()}

    def _at_keys(self, keys: list[bytes], most: int | None, detail: RowDetail | None = None) -> list[Row]:
        plan = self._plan
        return reading.at_keys(self._session, self._view, keys, plan.eligible, detail or plan.detail, most)

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        if self._session.in_transaction:
            yield
            return
        with self._session.snapshot():
            self._check_entry()
            yield

    def _check_entry(self) -> None:
        if catalog.current(self._session, self._entry) is not self._entry:
            raise StaleGeneration("The collection changed during the search.")


def _by_likeness(vectors: NDArray[Any]) -> Iterator[int]:
    """Each query followed by the nearest that is left, so that it finds its part of the index in the CPU's cache.

    A sample of the coordinates is enough to judge by.
    """
    sketch = np.ascontiguousarray(vectors[:, :: 1 + vectors.shape[1] // 100])
    products, halves = sketch @ sketch.T.copy(), np.einsum("ij,ij->i", sketch, sketch) / 2
    query = 0
    for _ in sketch:
        yield query
        halves[query] = np.inf
        query = int((halves - products[query]).argmin())
