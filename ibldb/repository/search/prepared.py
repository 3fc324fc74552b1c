"""The query: the points at the k smallest distances, each with its instances.

For a batch under HNSW it comes to this, in one statement:

    SELECT ... FROM unnest($1::vector[]) WITH ORDINALITY q (vector, n),
    LATERAL (SELECT key, vector <-> q.vector AS distance FROM points ORDER BY vector <-> q.vector LIMIT 6) p
    LEFT JOIN LATERAL (SELECT target, weight FROM instances WHERE key = p.key ORDER BY age LIMIT 17) i ON true
"""

from typing import Any

from numpy.typing import NDArray

from ibldb.io.filters import Filter
from ibldb.postgres.session import Parameters, Row, Session
from ibldb.repository import catalog, indexes, placement, reading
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
        self._statements: dict[tuple[SearchPlan, bool, bool], tuple[str, list[Any]]] = {}

    def nearest(self, session: Session, queries: NDArray[Any], plan: SearchPlan) -> list[Row]:
        """A row for each instance at each point found, and one with a null count for an orphan point.

        There are no rows at all if the entry is out of date.
        """
        is_batch, in_transaction = len(queries) > 1, session.in_transaction
        arguments = self._points.arguments(session, queries, plan)
        if (statement := self._statements.get(key := (plan, is_batch, in_transaction))) is None:
            statement = self._statements[key] = self._statement(
                session, plan, len(arguments), is_batch=is_batch
            )
        if in_transaction:
            # Make the search use the index or, if it is exact, every core.
            session.run(
                f"SET LOCAL enable_sort = {'off' if plan.ef_search and not self._index.needs_sort else 'on'}",
                f"SET LOCAL parallel_setup_cost = {100 if plan.fetch is None and not plan.tagged else 1000}",
                # Caching the instances at each point costs more than fetching them again.
                "SET LOCAL enable_memoize = off",
            )
            placement.of(self._entry)(session, self._entry).before_search(plan)
        return session.rows(statement[0], *arguments, *statement[1], prepare=self._points.has_one_plan(plan))

    def _statement(
        self, session: Session, plan: SearchPlan, sent: int, *, is_batch: bool
    ) -> tuple[str, list[Any]]:
        """The text, and the parameters that follow those that are `sent` for the queries."""
        entry, parameters = self._entry, Parameters([None] * sent)
        # These last for the transaction alone, so that none leaks through a pooler.
        settings = self._index.server_settings(plan) if plan.ef_search else {}
        tuning = " || ".join(f"set_config('{name}', '{value}', true)" for name, value in settings.items())
        revision = parameters.add(entry.revision, "bigint")
        guard = catalog.is_current(session, entry, revision, f"{tuning} IS NOT NULL" if tuning else "true")
        prelude, batch, number, found = self._points.sql(
            session, plan, parameters, sent=sent, is_batch=is_batch
        )
        order = ""
        if is_batch and self._detail is not RowDetail.WHOLE:
            # Two sorts of narrow rows cost less than they save, by fetching the instances in the order of their index.
            found = f"SELECT {number} AS n, p.* FROM {batch} ({found}) p ORDER BY key"
            batch, number, order = "", "p.n", " ORDER BY p.n, p.distance"
        tally = self._view.tally(session) if self._with_tally else "NULL"
        # A plan made under a transaction's settings must not be mistaken for one made without.
        context = " -- in a transaction" * session.in_transaction
        text = f"""{prelude}
            SELECT uuid_send(p.key), i.*, p.distance, {number}, {tally} FROM {batch} ({found}) p
            LEFT JOIN LATERAL (
                SELECT {reading.columns(self._detail)} FROM {self._view.instances(session)}
                WHERE key = p.key AND {conditions.check(self._eligible, parameters)} ORDER BY age LIMIT {CROWDED}
            ) i ON true WHERE {guard}{order}{context}"""
        return text, parameters[sent:]
