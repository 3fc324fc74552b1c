"""Searches until each query provably has its k nearest instances and all their ties."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.filters import Filter
from ibldb.knn.brute_force import Nearest
from ibldb.knn.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.query.planner import MEASURED_K, Planner
from ibldb.repository import catalog, points, reading, search
from ibldb.repository.catalog import Entry
from ibldb.repository.reading import AGE, COUNT, KEY, TARGET, WEIGHT, RowDetail
from ibldb.repository.search import CROWDED, GAP, QUERY, Plan
from ibldb.repository.sessions.handle import NeedsSnapshot
from ibldb.repository.sessions.session import Row, Session
from ibldb.server.failures import ConcurrentDelete, StaleGeneration
from ibldb.settings import Settings

_MOST_POINTS_PER_STATEMENT = 100_000
_WORTH_ORDERING = 100


def _by_likeness(vectors: NDArray[Any]) -> Positions:
    """An order that puts like queries together, so that each finds its part of the graph in the CPU's cache.

    Queries are grouped around a few of their number, judged on a sample of the coordinates. This avoids BLAS,
    whose idle threads would spin on the cores that the server needs.
    """
    sketch = np.ascontiguousarray(vectors[:, :: 1 + vectors.shape[1] // 100])
    step = max(12, len(sketch) // 100)
    anchors = sketch[::step]
    gaps = np.einsum("ij,ij->i", anchors, anchors) - 2 * np.einsum("ij,kj->ik", sketch, anchors)
    fine = gaps.argmin(axis=1)
    coarse = gaps[::step, ::8].argmin(axis=1)
    return np.lexsort((fine, coarse[fine]))


class Finder:
    """Finds candidates for `size` queries. Their `source` is a position in `rows`; their targets are blank."""

    def __init__(
        self,
        session: Session,
        entry: Entry,
        size: int,
        where: Filter | None,
        grain: RowDetail,
        most: int | None,
    ) -> None:
        self.rows: list[Row] = []
        self._session, self._entry, self._size, self._where = session, entry, size, where
        self._grain, self._most = grain, most
        self._geometry = entry.encoder.geometry
        self._crowded: list[tuple[int, bytes, float, float, int]] = []
        self._has_asked = False

    def matches(self, queries: Positions, keys: Sequence[bytes]) -> Neighborhoods:
        """The instances with exactly these keys."""
        return self._at_points(
            [(query, key, 0.0, 0.0) for query, key in zip(queries.tolist(), keys, strict=True)],
            None,
            seen=False,
        )

    def in_sql(
        self, queries: Positions, vectors: NDArray[Any], settings: Settings, planner: Planner
    ) -> Neighborhoods:
        """`vectors` has a row for every query, and `queries` says which to search for."""
        if points.is_halved(self._geometry) and np.abs(vectors).max() > points.MAX_HALF:
            planner = replace(planner, use_index=False)
        furthest = np.inf if settings.max_distance is None else settings.max_distance * (1 + 1e-4)
        plan = planner.first(settings.k)
        if plan.reach is None and planner.is_slow_to_scan and not self._session.in_transaction:
            raise NeedsSnapshot  # Only a transaction can ask for every core.
        if plan.breadth and len(queries) >= _WORTH_ORDERING:
            queries = queries[_by_likeness(vectors[queries])]
        parts, waiting = [], [(queries, plan)]
        while waiting:
            asked, plan = waiting.pop()
            if len(asked) > 1 and len(asked) * plan.limit > _MOST_POINTS_PER_STATEMENT:
                waiting += [(half, plan) for half in np.array_split(asked, 2)]
                continue
            found, count, last = self._ask(asked, vectors, plan)
            short = count < plan.limit
            settled = last > np.minimum(found.horizon(settings.k)[1], furthest)
            # HNSW gives up quietly, so without a filter to explain it a short result is not believed.
            gave_up = short & bool(plan.breadth and self._where is None)
            first, few = planner.doubtful(plan)
            edge = found.horizon(min(settings.k, MEASURED_K))[0]
            lost = ~gave_up & ((found.closest() > first) | ((edge > few) & (edge < np.inf)))
            done = (settled | short) if planner.sees_all(plan) else settled & ~gave_up & ~lost
            if done[asked].all():
                parts.append(found)
                continue
            parts.append(found.take(done[found.query]))
            for again, next_plan in (
                (gave_up, Plan(plan.limit)),
                (lost, planner.surer(plan)),
                (~done & ~gave_up & ~lost, planner.wider(plan)),
            ):
                if again[asked].any():
                    waiting.append((asked[again[asked]], next_plan))
        return self._uncrowd(parts[0] if len(parts) == 1 else Neighborhoods.join(parts), settings)

    def in_bulk(self, queries: Positions, vectors: NDArray[Any], settings: Settings) -> Neighborhoods:
        """Stream the points out once, and compare them in NumPy."""
        asked = vectors if len(queries) == len(vectors) else vectors[queries]
        nearest = Nearest(self._geometry, asked, settings.k)
        for keys, block in points.stream(self._session, self._entry, self._where):
            nearest.offer(block, keys)
        distance, slack = self._geometry.measure(nearest.gap, self._geometry.noise(asked)[nearest.query])
        columns = (queries[nearest.query], nearest.label, distance, slack)
        return self._at_points(list(zip(*(column.tolist() for column in columns), strict=True)), self._most)

    def _ask(
        self, queries: Positions, vectors: NDArray[Any], plan: Plan
    ) -> tuple[Neighborhoods, Positions, Floats]:
        """One statement. Per query, it also gives how many points came back and the distance of the last."""
        session = self._session
        if session.in_transaction:
            search.insist_on_index(session, self._entry, plan)
        elif self._has_asked:
            raise NeedsSnapshot
        self._has_asked = True
        asked = vectors[queries]
        rows = search.nearest(session, self._entry, asked, plan, self._where, self._grain)
        if not rows:
            self._check_entry()
            return self._entries([], [], [], []), np.zeros(self._size, np.intp), np.full(self._size, -np.inf)
        columns = list(zip(*rows, strict=True))
        number = np.array(columns[QUERY])
        query = queries[number]
        distance, slack = self._geometry.measure(np.array(columns[GAP]), self._geometry.noise(asked)[number])
        last = np.full(self._size, -np.inf)
        np.maximum.at(last, query, distance)
        # A point's rows are adjacent.
        places = list(zip(columns[QUERY], columns[KEY], strict=True))
        starts = [i for i, place in enumerate(places) if not i or place != places[i - 1]]
        start = len(self.rows)
        self.rows += rows
        if len(rows) - len(starts) >= CROWDED - 1:
            for i in np.array(starts)[np.diff(starts, append=len(rows)) == CROWDED].tolist():
                self._crowded.append((int(query[i]), rows[i][KEY], distance[i], slack[i], start + i))
        source = np.arange(start, len(self.rows))
        count = np.bincount(query[starts], minlength=self._size)
        if None in columns[TARGET]:
            live = np.array([target is not None for target in columns[TARGET]])
            query, distance, slack, source = query[live], distance[live], slack[live], source[live]
        return self._entries(query, distance, slack, source), count, last

    def _uncrowd(self, found: Neighborhoods, settings: Settings) -> Neighborhoods:
        """Read in full, or in groups, those crowded points that are among the k nearest."""
        if not self._crowded or (self._most is not None and self._most <= CROWDED):
            return found
        horizon, kept = found.horizon(settings.k)[1], set(found.source.tolist())
        needed = [point for point in self._crowded if point[4] in kept and point[2] <= horizon[point[0]]]
        if not needed:
            return found
        partial = np.add.outer([point[4] for point in needed], np.arange(CROWDED))
        whole = self._at_points([point[:4] for point in needed], self._most)
        return Neighborhoods.join([found.take(~np.isin(found.source, partial)), whole])

    def _at_points(
        self, places: Sequence[tuple[int, bytes, float, float]], most: int | None, *, seen: bool = True
    ) -> Neighborhoods:
        """The instances at each (query, key, distance, slack). If `seen`, each had some just now."""
        if not self._session.in_transaction:
            raise NeedsSnapshot
        keys = sorted({place[1] for place in places})
        sources: dict[bytes, list[int]] = {}
        for row in reading.at_keys(self._session, self._entry, keys, self._where, self._grain, most):
            sources.setdefault(row[KEY], []).append(len(self.rows))
            self.rows.append(row)
        if seen and len(sources) < len(keys):
            raise ConcurrentDelete
        entries = [
            (query, far, slack, at) for query, key, far, slack in places for at in sources.get(key, ())
        ]
        return self._entries(*zip(*entries, strict=True)) if entries else self._entries([], [], [], [])

    def _entries(self, query: Any, distance: Any, slack: Any, source: Any) -> Neighborhoods:
        source = np.asarray(source, np.intp)
        rows = [self.rows[i] for i in source.tolist()]
        return Neighborhoods(
            size=self._size,
            query=np.asarray(query, np.intp),
            distance=np.asarray(distance, np.float64),
            slack=np.asarray(slack, np.float64),
            target=source,
            weight=np.array([row[WEIGHT] for row in rows], np.float64),
            count=np.array([row[COUNT] for row in rows], np.int64),
            age=np.array([row[AGE] for row in rows], np.int64),
            source=source,
        ).ordered()

    def _check_entry(self) -> None:
        """No rows can mean that there are no points, or that the entry is out of date."""
        if not self._session.in_transaction:
            raise NeedsSnapshot
        if catalog.current(self._session, self._entry) is not self._entry:
            raise StaleGeneration("The collection changed during the search.")
