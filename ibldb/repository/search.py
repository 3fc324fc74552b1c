"""The query: the points at the k smallest distances, each with its instances.

For a batch under HNSW it comes to this, in one statement:

    SELECT ... FROM unnest($1::vector[]) WITH ORDINALITY q (vector, n),
    LATERAL (SELECT key, vector <-> q.vector AS distance FROM points ORDER BY vector <-> q.vector LIMIT 6) p
    LEFT JOIN LATERAL (SELECT target, weight FROM instances WHERE key = p.key ORDER BY age LIMIT 17) i ON true
"""

import math
from typing import Any

from numpy.typing import NDArray

from ibldb.filters import Filter
from ibldb.knn.geometry import Geometry
from ibldb.repository import catalog, conditions, indexes, placement, reading, tables, wire
from ibldb.repository.catalog import Entry
from ibldb.repository.indexes.base import SearchPlan, operator
from ibldb.repository.reading import RowDetail
from ibldb.repository.sessions.session import Parameters, Row, Session

# A point that returns this many instances may have more, and is read again if it matters.
CROWDED = 17
# Rows end with these columns, after those that `reading` names. The distance is raw.
DISTANCE, QUERY, TALLY = -3, -2, -1


class PreparedQuery:
    """Keeps the text of each statement that it has run. `with_tally` also asks for the tally of changes."""

    def __init__(
        self, entry: Entry, where: Filter | None, detail: RowDetail, *, with_tally: bool = False
    ) -> None:
        self._entry, self._where, self._detail, self._with_tally = entry, where, detail, with_tally
        self._index, self._geometry = indexes.of(entry), entry.encoder.geometry
        self._statements: dict[tuple[SearchPlan, bool, bool], tuple[str, list[Any]]] = {}

    def nearest(self, session: Session, queries: NDArray[Any], plan: SearchPlan) -> list[Row]:
        """A row for each instance at each point found, and one with a null count for an orphan point.

        There are no rows at all if the entry is out of date.
        """
        is_batch, in_transaction = len(queries) > 1, session.in_transaction
        if (statement := self._statements.get(key := (plan, is_batch, in_transaction))) is None:
            statement = self._statements[key] = self._statement(session, plan, is_batch=is_batch)
        if in_transaction:
            # Make the search use the index or, if it is exact, every core.
            session.run(
                f"SET LOCAL enable_sort = {'off' if plan.ef_search else 'on'}",
                f"SET LOCAL parallel_setup_cost = {100 if plan.fetch is None else 1000}",
            )
            placement.of(self._entry)(session, self._entry).before_search(plan)
        vectors = wire.vectors(session, queries) if is_batch else wire.vector(queries[0])
        return session.rows(statement[0], vectors, *statement[1], prepare=self._where is None)

    def _statement(self, session: Session, plan: SearchPlan, *, is_batch: bool) -> tuple[str, list[Any]]:
        """The text, and the parameters that follow the queries."""
        entry, parameters, kind = self._entry, Parameters([None]), wire.vector_type(session, self._geometry)
        # Outside a lateral join, an exact scan can run in parallel.
        batch, number, query = "", "0", f"$1::{kind}"
        if is_batch:
            batch, number, query = (
                f"unnest({query}[]) WITH ORDINALITY q (vector, n), LATERAL",
                "q.n - 1",
                "q.vector",
            )
        # These last for the transaction alone, so that none leaks through a pooler.
        settings = self._index.settings(plan) if plan.ef_search else {}
        tuning = " || ".join(f"set_config('{name}', '{value}', true)" for name, value in settings.items())
        revision = parameters.add(entry.revision, "bigint")
        guard = catalog.is_current(session, entry, revision, f"{tuning} IS NOT NULL" if tuning else "true")
        prelude, found = (self._scan if plan.fetch is None else self._walk)(session, query, plan, parameters)
        tally = catalog.tally(session, entry) if self._with_tally else "NULL"
        # A plan made under a transaction's settings must not be mistaken for one made without.
        context = " -- in a transaction" * session.in_transaction
        text = f"""{prelude}
            SELECT uuid_send(p.key), i.*, p.distance, {number}, {tally} FROM {batch} ({found}) p
            LEFT JOIN LATERAL (
                SELECT {reading.columns(self._detail)} FROM {tables.instances(session, entry)}
                WHERE key = p.key AND {conditions.check(self._where, parameters)} ORDER BY age LIMIT {CROWDED}
            ) i ON true WHERE {guard}{context}"""
        return text, parameters[1:]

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
