"""The neighbours of stored instances."""

from collections.abc import Mapping
from typing import Any

from ibldb.progress import progress
from ibldb.query import predict, stored
from ibldb.query.search import replay
from ibldb.query.search.plan import QueryPlan
from ibldb.query.search.result import SearchResult
from ibldb.repository import reading
from ibldb.repository.catalog import Entry
from ibldb.repository.sessions.handle import Handle
from ibldb.repository.sessions.session import Session
from ibldb.results import Neighbor

_ROWS_AT_ONCE = 250


def similar(handle: Handle, ids: Any, options: Mapping[str, Any]) -> list[list[Neighbor]]:
    """Each instance is left out of its own neighbours. Its duplicates are not."""
    handle, options = replay.at(handle, options)
    wanted = stored.id_literals(ids)

    def work(session: Session, entry: Entry) -> list[list[Neighbor]]:
        plan = QueryPlan.of(entry, options, predict.NEIGHBORS.needs).bound(session)
        step = reading.rows_per_chunk(entry) if plan.search == "bulk" else _ROWS_AT_ONCE
        found = []
        with progress("Searching", len(wanted)) as advance:
            for start in range(0, len(wanted), step):
                rows = stored.rows_of(session, entry, wanted[start : start + step])
                found += predict.listed(SearchResult(session, plan, stored.unpack(entry, rows), without=rows))
                advance(len(rows))
        return found

    return handle.read(work)
