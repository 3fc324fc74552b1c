"""The query: the nearest points, each with its instances, in one SQL statement.

A point is a distinct vector, and the instances that have the same features share one. For a batch of queries under
HNSW, with k = 5, the statement comes to this:

    SELECT ... FROM unnest($1::vector[]) WITH ORDINALITY q (vector, n),
    LATERAL (SELECT key, vector <-> q.vector AS distance FROM points ORDER BY vector <-> q.vector LIMIT 6) p
    LEFT JOIN LATERAL (SELECT target, weight FROM instances WHERE key = p.key ORDER BY age LIMIT 17) i ON true
    WHERE (SELECT true FROM collections WHERE id = 1 AND revision = $2)

The second line finds the points. It takes one more than k, which shows whether the ties end there, and `nearest.py`
has its forms for other indexes and for filters. The third line fetches their instances. The last one checks that
nobody has changed the collection's settings or encoding, so that an answer takes one round trip.

`model/predictor.py` decides which of these instances vote, and how.
"""

from typing import Any
from uuid import UUID

from numpy.typing import NDArray

from ibldb.io.filters import Filter
from ibldb.postgres.session import Parameters, Row, Session
from ibldb.repository import catalog, corrections, indexes, placement, reading
from ibldb.repository.filters import conditions
from ibldb.repository.indexes.base import SearchPlan
from ibldb.repository.reading import RowDetail
from ibldb.repository.search.nearest import NearestPoints
from ibldb.repository.view import View

# A point that returns this many instances may have more, and is read again if it matters.
CROWDED = 17
# Rows end with these columns, after those that `reading` names. The distance is raw.
DISTANCE, QUERY, TALLY = -3, -2, -1


class PreparedQuery:
    """Keeps the text of each statement that it has run. `with_tally` also asks for the tally of changes.

    `where` narrows the search for points. The instances there have to meet it, or else `eligible`.
    """

    def __init__(
        self,
        view: View,
        where: Filter | None,
        detail: RowDetail,
        *,
        with_tally: bool = False,
        eligible: Filter | None = None,
    ) -> None:
        self._view, self._entry = view, view.entry
        self._where, self._detail, self._with_tally = where, detail, with_tally
        self._index, self._points = indexes.of(view.entry), NearestPoints(view, where)
        self._eligible = where or eligible
        self._statements: dict[tuple[SearchPlan, bool, bool, bool], tuple[str, list[Any]]] = {}

    def nearest(
        self, session: Session, queries: NDArray[Any], plan: SearchPlan, unless_corrected: bytes | None = None
    ) -> list[Row]:
        """A row for each instance at each point found, and one with a null count for a point that has none.

        There are no rows at all if the entry is out of date, or if a correction has the key `unless_corrected`.
        """
        arguments = self._points.arguments(session, queries, plan)
        return self._run(
            session,
            plan,
            arguments,
            unless_corrected,
            is_batch=len(queries) > 1,
            prepare=self._points.has_one_plan(plan),
        )

    def _run(
        self,
        session: Session,
        plan: SearchPlan,
        arguments: list[Any],
        unless_corrected: bytes | None,
        *,
        is_batch: bool,
        prepare: bool,
    ) -> list[Row]:
        has_key = unless_corrected is not None
        key = plan, is_batch, has_key, session.in_transaction
        if key not in self._statements:
            self._statements[key] = self._statement(
                session, plan, len(arguments), is_batch=is_batch, has_key=has_key
            )
        text, constants = self._statements[key]
        if has_key:
            constants = [*constants, UUID(bytes=unless_corrected)]
        if session.in_transaction:
            self._steer_planner(session, plan)
        return session.rows(text, *arguments, *constants, prepare=prepare)

    def _statement(
        self, session: Session, plan: SearchPlan, sent: int, *, is_batch: bool, has_key: bool
    ) -> tuple[str, list[Any]]:
        """The text, and the parameters that follow those that are `sent` for the queries. The key comes last."""
        parameters = Parameters([None] * sent)
        is_current = self._guard(session, plan, parameters)
        prelude, batch, number, points = self._points.sql(
            session, plan, parameters, sent=sent, is_batch=is_batch
        )
        instances = f"""SELECT {reading.columns(self._detail)} FROM {self._view.instances(session)}
                        WHERE key = p.key AND {conditions.check(self._eligible, parameters)}
                        ORDER BY {self._view.order} LIMIT {CROWDED}"""
        tally = self._view.tally(session) if self._with_tally else "NULL"
        if has_key:
            key = f"${len(parameters) + 1}::uuid"
            is_current += f" AND {corrections.none_at(session, self._view, key)}"
        text = f"""{prelude}
            SELECT uuid_send(p.key), i.*, p.distance, {number}, {tally} FROM {batch} ({points}) p
            LEFT JOIN LATERAL ({instances}) i ON true WHERE {is_current}"""
        if session.in_transaction:
            # The server keeps one plan for each text, and `_steer_planner` calls for another.
            text += " -- in a transaction"
        return text, parameters[sent:]

    def _guard(self, session: Session, plan: SearchPlan, parameters: Parameters) -> str:
        """The condition that the entry is current. It runs first, so it also sets how widely the index searches."""
        revision = parameters.add(self._entry.revision, "bigint")
        settings = self._index.server_settings(plan) if plan.ef_search else {}
        if not settings:
            return catalog.is_current(session, self._entry, revision)
        # These last for the transaction alone, so that none leaks through a pooler.
        calls = " || ".join(f"set_config('{name}', '{value}', true)" for name, value in settings.items())
        return catalog.is_current(session, self._entry, revision, f"{calls} IS NOT NULL")

    def _steer_planner(self, session: Session, plan: SearchPlan) -> None:
        """Make an approximate search use its index, and a scan use every core."""
        may_sort = not plan.ef_search or self._index.needs_sort
        is_scan = plan.fetch is None and not plan.tagged
        session.run(
            f"SET LOCAL enable_sort = {'on' if may_sort else 'off'}",
            f"SET LOCAL parallel_setup_cost = {100 if is_scan else 1000}",
            # Caching the instances at each point costs more than fetching them again.
            "SET LOCAL enable_memoize = off",
        )
        placement.of(self._entry)(session, self._entry).before_search(plan)
