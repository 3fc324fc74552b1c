"""The subquery that finds one query's nearest points: through an index, or by a scan."""

import math
from typing import Any, NamedTuple

from numpy.typing import NDArray

from ibldb.filters import Filter
from ibldb.knn.geometry import Geometry
from ibldb.repository import conditions, indexes, tables, wire
from ibldb.repository.catalog import Entry
from ibldb.repository.indexes.base import SearchPlan, operator
from ibldb.repository.sessions.session import Parameters, Session


class Subquery(NamedTuple):
    """The parts of `{prelude} SELECT {number}, key, distance FROM {batch} ({found}) p`."""

    prelude: str
    batch: str
    number: str
    found: str


class NearestPoints:
    def __init__(self, entry: Entry, where: Filter | None) -> None:
        self._entry, self._where = entry, where
        self._index, self._geometry = indexes.of(entry), entry.encoder.geometry

    def parameters(self, plan: SearchPlan) -> Parameters:
        """A statement's parameters, so far only places for the `arguments`."""
        return Parameters([None])

    def arguments(self, session: Session, queries: NDArray[Any], plan: SearchPlan) -> list[Any]:
        """The values that differ from one query to the next."""
        return [wire.vectors(session, queries) if len(queries) > 1 else wire.vector(queries[0])]

    def sql(self, session: Session, plan: SearchPlan, parameters: Parameters, *, is_batch: bool) -> Subquery:
        # Outside a lateral join, an exact scan can run in parallel.
        batch, number, query = "", "0", f"$1::{wire.vector_type(session, self._geometry)}"
        if is_batch:
            batch, number, query = (
                f"unnest({query}[]) WITH ORDINALITY q (vector, n), LATERAL",
                "q.n - 1",
                "q.vector",
            )
        prelude, found = (self._scan if plan.fetch is None else self._walk)(session, query, plan, parameters)
        return Subquery(prelude, batch, number, found)

    def _walk(
        self, session: Session, query: str, plan: SearchPlan, parameters: Parameters
    ) -> tuple[str, str]:
        """Through the index."""
        entry, where, distance = self._entry, self._where, _distance(session, self._geometry, query)
        legs = [
            f"(SELECT key, {distance} AS distance FROM {part} {route})"
            for part in tables.parts(session, entry)
            for route in self._index.routes(session, self._geometry, query, plan)
        ]
        is_ordered = len(legs) == 1 and where is None and self._index.is_ordered(self._geometry, plan)
        found = legs[0] if is_ordered else _merge(legs, plan.fetch)
        if where is not None:
            matches = f"""SELECT true FROM {tables.instances(session, entry)}
                          WHERE key = near.key AND {conditions.check(where, parameters)} LIMIT 1"""
            found = f"SELECT * FROM ({found}) near WHERE ({matches}) LIMIT {plan.limit}"
        return "", found

    def _scan(
        self, session: Session, query: str, plan: SearchPlan, parameters: Parameters
    ) -> tuple[str, str]:
        """Exactly. Adding zero to the distance hides it from the index, even in a statement that keeps its plan."""
        prelude, sources = "", tables.parts(session, self._entry)
        if self._where is not None:
            condition = conditions.sql(self._where, parameters)
            keys = f"SELECT key FROM {tables.instances(session, self._entry)} WHERE {condition}"
            prelude = f"WITH matching AS MATERIALIZED (SELECT ARRAY({keys}) AS keys)"
            sources = [f"{part} WHERE key = ANY((TABLE matching)::uuid[])" for part in sources]
            if query == "q.vector":
                # A batch fetches the matching points once.
                allowed = " UNION ALL ".join(f"SELECT * FROM {source}" for source in sources)
                prelude, sources = f"{prelude}, allowed AS MATERIALIZED ({allowed})", ["allowed"]
        distance = f"({_distance(session, self._geometry, query)}) + 0 AS distance"
        legs = [f"(SELECT key, {distance} FROM {source} ORDER BY 2 LIMIT {plan.limit})" for source in sources]
        return prelude, legs[0] if len(legs) == 1 else _merge(legs, plan.limit)


def distances(
    session: Session, geometry: Geometry, queries: NDArray[Any], vectors: NDArray[Any]
) -> list[float]:
    """The raw distance of each vector from the query beside it, rounded as a search rounds it."""
    kind = wire.vector_type(session, geometry)
    statement = f"""SELECT ({_distance(session, geometry, "query")}) + 0
                    FROM unnest($1::{kind}[], $2::{kind}[]) WITH ORDINALITY pair (query, vector, n) ORDER BY n"""
    return session.column(statement, wire.vectors(session, queries), wire.vectors(session, vectors))


def _distance(session: Session, geometry: Geometry, query: str) -> str:
    """The p-norm of a stored vector less the query."""
    p = geometry.p
    if geometry.is_line:
        return f"abs(vector - {query})"
    if p in (1, 2):
        return f"vector {operator(session, geometry)} {query}"
    sizes = f"unnest((vector OPERATOR({session.pgvector.schema}.-) {query})::real[]) x"
    largest = f"SELECT max(abs(x))::float8 AS top FROM {sizes}"
    if p == math.inf:
        return f"({largest})"
    # Powers are taken of shares of the largest difference, and those too small to matter would underflow.
    powers = f"SELECT sum((abs(x) / top) ^ {p}) FROM {sizes} WHERE abs(x) > top * {1e-30 ** (1 / p)}"
    return f"(SELECT coalesce(top * ({powers}) ^ {1 / p}, 0) FROM ({largest}) largest)"


def _merge(legs: list[str], limit: int | None) -> str:
    return f"SELECT * FROM ({' UNION ALL '.join(legs)}) legs ORDER BY distance + 0 LIMIT {limit}"
