"""The subquery that finds one query's nearest points: through an index, or by a scan."""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.io.filters import Filter
from ibldb.model.geometry import Geometry
from ibldb.model.kmeans import widths
from ibldb.postgres.session import Parameters, Session
from ibldb.repository import indexes, tables, wire
from ibldb.repository.filters import conditions, tags
from ibldb.repository.indexes.base import Query, SearchPlan, distance
from ibldb.repository.view import View


class Subquery(NamedTuple):
    """The parts of `{prelude} SELECT {number}, key, distance FROM {batch} ({found}) p`."""

    prelude: str
    batch: str
    number: str
    found: str


class NearestPoints:
    def __init__(self, view: View, where: Filter | None) -> None:
        self._view, self._entry, self._where = view, view.entry, where
        self._index, self._geometry = indexes.of(view.entry), view.encoder.geometry

    @cached_property
    def tag_range(self) -> tags.TagRange | None:
        return tags.most_selective(self._entry, self._where)

    def has_one_plan(self, plan: SearchPlan) -> bool:
        """Whether the statement may be prepared. A scan's best way to its matches depends on the filter's values."""
        return self._where is None or plan.tagged or plan.fetch is not None

    def arguments(self, session: Session, queries: NDArray[Any], plan: SearchPlan) -> list[Any]:
        """The values that differ from one query to the next. Cells go as vectors, which an array can hold."""
        matrices = [queries]
        if plan.bounded:
            matrices += self._cells_by_bound(queries, plan)
        elif plan.ef_search:
            matrices += self._index.probes(self._entry, queries, plan)
        return [wire.vectors(session, rows) if len(rows) > 1 else wire.vector(rows[0]) for rows in matrices]

    def sql(
        self, session: Session, plan: SearchPlan, parameters: Parameters, *, sent: int, is_batch: bool
    ) -> Subquery:
        """The first parameters are the `arguments`, of which there are `sent`."""
        kind = wire.vector_type(session, self._geometry)
        names, casts = Query._fields[:sent], ("", "::real[]::int[]", "::real[]")
        # Outside a lateral join, an exact scan can run in parallel. Subqueries keep the cells from the planner.
        batch, number = "", "0"
        query = Query(
            f"$1::{kind}", f"(SELECT $2::{kind}{casts[1]})::int[]", f"(SELECT $3::{kind}{casts[2]})"
        )
        if is_batch:
            arrays = ", ".join(f"${place + 1}::{kind}[]" for place in range(sent))
            batch = f"unnest({arrays}) WITH ORDINALITY q ({', '.join(names)}, n)"
            if sent > 1:
                columns = ", ".join(
                    f"{name}{cast} AS {name}" for name, cast in zip(names, casts, strict=False)
                )
                batch = f"(SELECT {columns}, n FROM {batch} OFFSET 0) q"
            batch, number, query = f"{batch}, LATERAL", "q.n - 1", Query("q.vector", "q.cells", "q.bounds")
        way = (
            self._by_cell if plan.bounded or plan.tagged else self._scan if plan.fetch is None else self._walk
        )
        prelude, found = way(session, query, plan, parameters)
        return Subquery(prelude, batch, number, found)

    def _by_cell(
        self, session: Session, query: Query, plan: SearchPlan, parameters: Parameters
    ) -> tuple[str, str]:
        """Among the filter's tags, or the points: all of them or, if bounded, those in the cells that matter.

        The first candidates that the filter accepts give a distance that the answer cannot exceed. The cells are
        in the order of the least distance that each may hold, so those up to that distance are a slice of them.
        """
        entry, measure = self._entry, distance(session, self._geometry, query.vector)
        table, wanted = self._view.points(session, "t"), "true"
        if plan.tagged:
            assert self.tag_range is not None
            if not tags.copies_vectors(entry):
                measure = f"(SELECT {measure} FROM {self._view.points(session)} WHERE key = t.key)"
            table, wanted = tables.tags(session, entry, "t"), self.tag_range.sql(parameters)
        candidates = f"SELECT key, {measure} AS distance FROM {table} WHERE {wanted}"
        # Ranges take in several tags of one point. Only the nearest are checked, and so OFFSET 0.
        before = "SELECT * FROM (SELECT DISTINCT distance, key FROM "
        after = f" ORDER BY distance, key OFFSET 0) near WHERE ({self._matches(session, parameters)})"
        if not plan.bounded:
            return "", f"{before}({candidates}) candidates{after} LIMIT {plan.limit}"
        last = (
            "greatest((SELECT max(place) FROM first), width_bucket((TABLE edge)::real, " + f"{query.bounds}))"
        )
        cells = f"(SELECT ({query.cells})[1:{last}] || {tags.STRAYS})::int[]"
        return (
            "",
            f"""
            WITH first AS MATERIALIZED (
                SELECT key, distance, place
                FROM (SELECT unnest({query.cells}) AS home, generate_series(1, {len(entry.centroids)}) AS place) c,
                     LATERAL ({candidates} AND cell = c.home OFFSET 0) candidates LIMIT {plan.fetch}),
            edge AS MATERIALIZED (SELECT coalesce(
                (SELECT distance FROM ({before}first{after} OFFSET {plan.limit - 1} LIMIT 1) kth), 'Infinity'))
            {before}({candidates} AND cell = ANY({cells}) OFFSET 0) candidates
                    WHERE distance <= (TABLE edge){after} LIMIT {plan.limit}""",
        )

    def _cells_by_bound(self, queries: NDArray[Any], plan: SearchPlan) -> list[NDArray[Any]]:
        """Each query's cells, in the order of the least distance at which they are taken to hold a point; and those."""
        cells = self._entry.profile.cells
        assert cells is not None
        distances = self._entry.centroids.distances(queries, self._geometry.p)
        # The reach was measured without the strays, which only the tags keep apart.
        reach = cells["reach"] if plan.tagged else max(float(cells["reach"]), 1)
        bounds = distances - reach * widths(distances, cells["radii"])
        order = bounds.argsort(axis=1)
        return [order, np.take_along_axis(bounds, order, axis=1)]

    def _matches(self, session: Session, parameters: Parameters) -> str:
        """Whether the point `near` has an instance that the filter accepts."""
        return f"""SELECT true FROM {self._view.instances(session)}
                   WHERE key = near.key AND {conditions.check(self._where, parameters)} LIMIT 1"""

    def _walk(
        self, session: Session, query: Query, plan: SearchPlan, parameters: Parameters
    ) -> tuple[str, str]:
        """Through the index."""
        where, measure = self._where, distance(session, self._geometry, query.vector)
        legs = [
            f"(SELECT key, {measure} AS distance FROM {part} {route})"
            for part in self._view.parts(session)
            for route in self._index.routes(session, self._geometry, query, plan)
        ]
        is_ordered = len(legs) == 1 and where is None and self._index.is_ordered(self._geometry, plan)
        found = legs[0] if is_ordered else _merge(legs, plan.fetch)
        if where is not None:
            found = f"SELECT * FROM ({found}) near WHERE ({self._matches(session, parameters)}) LIMIT {plan.limit}"
        return "", found

    def _scan(
        self, session: Session, query: Query, plan: SearchPlan, parameters: Parameters
    ) -> tuple[str, str]:
        """Exactly."""
        prelude, sources = "", self._view.parts(session)
        if self._where is not None:
            condition = conditions.sql(self._where, parameters)
            keys = f"SELECT key FROM {self._view.instances(session)} WHERE {condition}"
            prelude = f"WITH matching AS MATERIALIZED (SELECT ARRAY({keys}) AS keys)"
            sources = [f"{part} WHERE key = ANY((TABLE matching)::uuid[])" for part in sources]
            if query.vector == "q.vector":
                # A batch fetches the matching points once.
                allowed = " UNION ALL ".join(f"SELECT * FROM {source}" for source in sources)
                prelude, sources = f"{prelude}, allowed AS MATERIALIZED ({allowed})", ["allowed"]
        measure = f"{_unindexed(session, self._geometry, query.vector)} AS distance"
        legs = [f"(SELECT key, {measure} FROM {source} ORDER BY 2 LIMIT {plan.limit})" for source in sources]
        return prelude, legs[0] if len(legs) == 1 else _merge(legs, plan.limit)


def distances(
    session: Session, geometry: Geometry, queries: NDArray[Any], vectors: NDArray[Any]
) -> list[float]:
    """The raw distance of each vector from the query beside it, rounded as a search rounds it."""
    kind = wire.vector_type(session, geometry)
    statement = f"""SELECT {_unindexed(session, geometry, "query")}
                    FROM unnest($1::{kind}[], $2::{kind}[]) WITH ORDINALITY pair (query, vector, n) ORDER BY n"""
    return session.column(statement, wire.vectors(session, queries), wire.vectors(session, vectors))


def _unindexed(session: Session, geometry: Geometry, query: str) -> str:
    """The distance in a form that no index serves, even in a statement that keeps its plan: a function."""
    if geometry.is_line or geometry.p not in (1, 2):
        return distance(session, geometry, query)
    return f"{session.pgvector.schema}.l{geometry.p:.0f}_distance(vector, {query})"


def _merge(legs: list[str], limit: int | None) -> str:
    return f"SELECT * FROM ({' UNION ALL '.join(legs)}) legs ORDER BY distance + 0 LIMIT {limit}"
