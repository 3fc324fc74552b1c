"""The query for a batch in which each query has a scope of its own. It scans that scope's tags, and so is exact."""

import json
from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from ibldb.io.filters import Filter, QueryScope, both
from ibldb.model.scopes import spellings
from ibldb.postgres.session import Parameters, Row, Session
from ibldb.repository import tables, wire
from ibldb.repository.filters import tags
from ibldb.repository.indexes.base import SearchPlan, distance
from ibldb.repository.reading import RowDetail
from ibldb.repository.search.nearest import NearestPoints, Subquery
from ibldb.repository.search.query import PreparedQuery
from ibldb.repository.view import View


class ScopedQuery(PreparedQuery):
    """`eligible` is what an instance has to meet beside its scope. With `is_filtered`, many may fail that."""

    def __init__(
        self, view: View, eligible: Filter | None, detail: RowDetail, *, with_tally: bool, is_filtered: bool
    ) -> None:
        where = both(eligible, QueryScope(str(view.entry.schema.roles.scope)))
        super().__init__(view, where, detail, with_tally=with_tally)
        self._points = _ScopePoints(view, where if is_filtered else None)

    def nearest_in_scopes(
        self,
        session: Session,
        queries: NDArray[Any],
        scopes: Sequence[str],
        plan: SearchPlan,
        unless_corrected: bytes | None,
    ) -> list[Row]:
        """As `nearest`. A point that has the same tag twice comes twice."""
        is_batch = len(queries) > 1
        as_text, as_number = zip(*tags.scope_codes(scopes), strict=True)
        values = [json.dumps(spellings(scope)) for scope in scopes]
        arguments: list[Any] = [wire.vector(queries[0]), as_text[0], as_number[0], values[0]]
        if is_batch:
            arguments = [wire.vectors(session, queries), wire.floats(as_text), wire.floats(as_number), values]
        return self._run(session, plan, arguments, unless_corrected, is_batch=is_batch, prepare=True)


class _ScopePoints(NearestPoints):
    def sql(
        self, session: Session, plan: SearchPlan, parameters: Parameters, *, sent: int, is_batch: bool
    ) -> Subquery:
        """Each point comes with the `scope` of its query, which a `QueryScope` refers to."""
        kind = wire.vector_type(session, self._geometry)
        # Subqueries hide the codes from the planner, so that one plan serves them all.
        batch, number = "", "0"
        vector, codes, scope = f"$1::{kind}", "(SELECT $2::float8), (SELECT $3::float8)", "$4::text::jsonb"
        if is_batch:
            batch = f"""unnest($1::{kind}[], $2::float8[], $3::float8[], $4::text[]::jsonb[])
                        WITH ORDINALITY q (vector, as_text, as_number, spellings, n), LATERAL"""
            number = "q.n - 1"
            vector, codes, scope = "q.vector", "q.as_text, q.as_number", "q.spellings"
        measure = distance(session, self._geometry, vector)
        if not tags.copies_vectors(self._entry):
            measure = f"(SELECT {measure} FROM {self._view.points(session)} WHERE key = t.key)"
        ranked = f"""SELECT key, {measure} AS distance FROM {tables.tags(session, self._entry, "t")}
                     WHERE field = 0 AND code = ANY(ARRAY[{codes}]) ORDER BY distance"""
        if self._where is None:
            found = f"SELECT *, {scope} AS scope FROM ({ranked} LIMIT {plan.limit}) near"
        else:
            # Only the nearest are checked, and so OFFSET 0.
            found = f"""SELECT * FROM (SELECT *, {scope} AS scope FROM ({ranked}) ranked OFFSET 0) near
                        WHERE ({self._matches(session, parameters)}) LIMIT {plan.limit}"""
        return Subquery("", batch, number, found)
