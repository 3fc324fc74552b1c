"""The query: the points at the k smallest distances, each with its instances.

For a batch under HNSW it comes to this, in one statement:

    SELECT ... FROM unnest($1::vector[]) WITH ORDINALITY q (vector, n),
    LATERAL (SELECT key, vector <-> q.vector AS gap FROM points ORDER BY vector <-> q.vector LIMIT 6) p
    LEFT JOIN LATERAL (SELECT target, weight FROM instances WHERE key = p.key ORDER BY age LIMIT 17) i ON true
"""

import math
from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from ibldb.filters import Filter
from ibldb.repository import catalog, conditions, points, reading, tables, wire
from ibldb.repository.catalog import Entry
from ibldb.repository.reading import RowDetail
from ibldb.repository.sessions.session import Parameters, Row, Session

# A point that returns this many instances may have more, and is read again if it matters.
CROWDED = 17
# Rows end with these columns, after those that `reading` names.
GAP, QUERY = -2, -1
MAX_BREADTH = 1000


@dataclass(frozen=True)
class Plan:
    """How to find each query's `limit` nearest points."""

    limit: int
    reach: int | None = None
    """Take this many from the index, and filter them afterwards. With None, scan for the exact answer."""
    breadth: int = 0
    """How many candidates HNSW keeps on its way."""


def nearest(
    session: Session, entry: Entry, queries: NDArray[Any], plan: Plan, where: Filter | None, grain: RowDetail
) -> list[Row]:
    """A row for each instance at each point found, or with a null target for a point that has none.

    There are no rows at all if the entry is out of date.
    """
    is_batch = len(queries) > 1
    parameters = Parameters([wire.vectors(session, queries) if is_batch else wire.vector(queries[0])])
    text = statement(session, entry, plan, where, grain, parameters, is_batch=is_batch)
    return session.rows(text, *parameters, prepare=where is None)


def statement(
    session: Session,
    entry: Entry,
    plan: Plan,
    where: Filter | None,
    grain: RowDetail,
    parameters: Parameters,
    *,
    is_batch: bool,
) -> str:
    """The text of `nearest`. The queries are the first of the parameters, and it adds the others."""
    kind = wire.vector_type(session, entry.encoder.geometry)
    if is_batch:
        batch, number, query = (
            f"unnest($1::{kind}[]) WITH ORDINALITY q (vector, n), LATERAL",
            "q.n - 1",
            "q.vector",
        )
    else:
        # Outside a lateral join, an exact scan can run in parallel.
        batch, number, query = "", "0", f"$1::{kind}"
    guard = catalog.is_current(session, entry, parameters.add(entry.revision, "bigint"), _tuning(plan))
    prelude, found = (_scan if plan.reach is None else _walk)(session, entry, query, plan, where, parameters)
    # A plan made with `insist_on_index` in force must not be mistaken for one made without.
    context = " -- in a transaction" * session.in_transaction
    return f"""{prelude}
        SELECT uuid_send(p.key), i.*, p.gap, {number} FROM {batch} ({found}) p
        LEFT JOIN LATERAL (
            SELECT {reading.columns(grain)} FROM {tables.instances(session, entry)}
            WHERE key = p.key AND {conditions.check(where, parameters)} ORDER BY age LIMIT {CROWDED}
        ) i ON true WHERE {guard}{context}"""


def insist_on_index(session: Session, entry: Entry, plan: Plan) -> None:
    """Within a transaction, make the next search use the index or, if it is exact, every core."""
    indexed = plan.reach is not None
    session.run(
        f"SET LOCAL enable_sort = {'off' if indexed and plan.breadth else 'on'}",
        f"SET LOCAL parallel_setup_cost = {1000 if indexed else 100}",
    )
    if entry.shards and plan.breadth:
        # Settings do not travel, so each shard has a view that makes them for the rest of the transaction.
        knobs = (
            f"SELECT done FROM {part}_tuning WHERE breadth = {_ef(plan)}"
            for part in tables.parts(session, entry)
        )
        session.run(" UNION ALL ".join(knobs))


def _walk(
    session: Session, entry: Entry, query: str, plan: Plan, where: Filter | None, parameters: Parameters
) -> tuple[str, str]:
    """Through the index: outwards along a B-tree for one feature, and otherwise through HNSW."""
    assert plan.reach is not None
    geometry, gap = entry.encoder.geometry, _gap(session, entry, query)
    if geometry.is_line:
        count, routes = (
            plan.reach,
            [f"WHERE vector >= {query} ORDER BY vector", f"WHERE vector < {query} ORDER BY vector DESC"],
        )
    else:
        # Past the widest single pass, the scan goes on in rounds and only roughly in order. Half precision
        # is rough too. Both take more than they need, to be sorted by the true gap.
        count = plan.breadth if plan.breadth > MAX_BREADTH else plan.reach + 10 * points.is_halved(geometry)
        stored, wanted = (points.indexed_form(session, geometry, vector) for vector in ("vector", query))
        routes = [f"ORDER BY {stored} {_operator(session, entry)} {wanted}"]
    legs = [
        f"(SELECT key, {gap} AS gap FROM {part} {route} LIMIT {count})"
        for part in tables.parts(session, entry)
        for route in routes
    ]
    found = legs[0] if len(legs) == 1 and count == plan.reach and where is None else _merge(legs, plan.reach)
    if where is not None:
        matches = f"""SELECT true FROM {tables.instances(session, entry)}
                      WHERE key = near.key AND {conditions.check(where, parameters)} LIMIT 1"""
        found = f"SELECT * FROM ({found}) near WHERE ({matches}) LIMIT {plan.limit}"
    return "", found


def _scan(
    session: Session, entry: Entry, query: str, plan: Plan, where: Filter | None, parameters: Parameters
) -> tuple[str, str]:
    """Exactly. Adding zero to the gap hides it from the index, even in a statement that keeps its plan."""
    prelude, sources = "", tables.parts(session, entry)
    if where is not None:
        keys = f"SELECT key FROM {tables.instances(session, entry)} WHERE {conditions.sql(where, parameters)}"
        prelude = f"WITH matching AS MATERIALIZED (SELECT ARRAY({keys}) AS keys)"
        sources = [f"{part} WHERE key = ANY((TABLE matching)::uuid[])" for part in sources]
        if query == "q.vector":
            # A batch fetches the matching points once.
            prelude += (
                f", allowed AS MATERIALIZED ({' UNION ALL '.join(f'SELECT * FROM {s}' for s in sources)})"
            )
            sources = ["allowed"]
    gap = f"({_gap(session, entry, query)}) + 0"
    legs = [f"(SELECT key, {gap} AS gap FROM {source} ORDER BY 2 LIMIT {plan.limit})" for source in sources]
    return prelude, legs[0] if len(legs) == 1 else _merge(legs, plan.limit)


def _merge(legs: list[str], limit: int) -> str:
    return f"SELECT * FROM ({' UNION ALL '.join(legs)}) legs ORDER BY gap + 0 LIMIT {limit}"


def _gap(session: Session, entry: Entry, query: str) -> str:
    """The p-norm of a stored vector less the query."""
    geometry = entry.encoder.geometry
    if geometry.is_line:
        return f"abs(vector - {query})"
    if geometry.p in (1, 2):
        return f"vector {_operator(session, entry)} {query}"
    sizes = f"unnest((vector OPERATOR({session.pgvector.schema}.-) {query})::real[]) x"
    largest = f"SELECT max(abs(x))::float8 AS top FROM {sizes}"
    if geometry.p == math.inf:
        return f"({largest})"
    # Powers are taken of shares of the largest difference, and those too small to matter would underflow.
    powers = f"SELECT sum((abs(x) / top) ^ {geometry.p}) FROM {sizes} WHERE abs(x) > top * {1e-30 ** (1 / geometry.p)}"
    return f"(SELECT coalesce(top * ({powers}) ^ {1 / geometry.p}, 0) FROM ({largest}) largest)"


def _operator(session: Session, entry: Entry) -> str:
    return f"OPERATOR({session.pgvector.schema}.{'<+>' if entry.encoder.geometry.p == 1 else '<->'})"


def _tuning(plan: Plan) -> str:
    """Settings for this transaction alone, so that none leaks through a pooler."""
    if not plan.breadth:
        return "true"
    return f"""set_config('hnsw.ef_search', '{_ef(plan)}', true)
               || set_config('hnsw.iterative_scan', 'relaxed_order', true) IS NOT NULL"""


def _ef(plan: Plan) -> int:
    return min(plan.breadth, MAX_BREADTH)
