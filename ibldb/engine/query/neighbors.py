"""The operations that give stored instances, and take no vote."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import pairwise, repeat
from typing import Any

import numpy as np

from ibldb.common.progress import progress
from ibldb.engine.query import respelling, sql_tables, stored
from ibldb.engine.query.operation import Operation, Piece, few
from ibldb.engine.query.search.plan import Needs, QueryPlan
from ibldb.engine.query.search.result import SearchResult
from ibldb.engine.query.where import checked_filter
from ibldb.errors import InvalidInput
from ibldb.io import filters, intake
from ibldb.learning.relearning import follows_target
from ibldb.model import codec
from ibldb.model.neighborhoods import Positions
from ibldb.model.rows import Rows
from ibldb.model.scopes import scope_of
from ibldb.postgres.failures import StaleGeneration
from ibldb.postgres.session import Session
from ibldb.repository import reading
from ibldb.repository.handle import Handle
from ibldb.repository.reading import KEY, RowDetail
from ibldb.repository.view import View
from ibldb.results import Instance, Neighbor

_ROWS_AT_ONCE = 250


def neighbors(handle: Handle, queries: Any, options: Mapping[str, Any]) -> list[list[Neighbor]]:
    return [found for piece in NEIGHBORS(handle, queries, options) for found in piece]


def listed(result: SearchResult) -> list[list[Neighbor]]:
    found = result.neighbors
    whole = (stored.instance(result.plan.entry, result.rows[i]) for i in found.source.tolist())
    flat = [
        Neighbor(one.id, distance, one.target, one.features, one.metadata)
        for one, distance in zip(whole, found.distance.tolist(), strict=True)
    ]
    return [flat[start:stop] for start, stop in pairwise(found.bounds().tolist())]


def similar(handle: Handle, ids: Any, options: Mapping[str, Any]) -> list[list[Neighbor]]:
    """Each instance is left out of its own neighbours. Its duplicates are not.

    With a `max_distance` this is a search for duplicates, which has to see every feature.
    """
    wanted = stored.id_literals(ids)

    def work(session: Session, view: View) -> list[list[Neighbor]]:
        is_plain = options.get("max_distance") is not None and follows_target(view.entry.settings)
        plan = QueryPlan.of(view, options, NEIGHBORS.needs._replace(plain=is_plain)).bound(session)
        step = reading.rows_per_chunk(view.entry) if plan.search == "bulk" else _ROWS_AT_ONCE
        found = []
        with progress("Searching", len(wanted)) as advance:
            for start in range(0, len(wanted), step):
                rows = stored.rows_of(session, view, wanted[start : start + step])
                result = SearchResult(session, plan, stored.unpack(view.entry, rows), without=rows)
                result.neighbors = result.predictor.with_gaps_counted(result.neighbors)
                found += listed(result)
                advance(len(rows))
        return found

    return handle.read(work)


def candidates(handle: Handle, queries: Any, k: int, search: str) -> tuple[Positions, Positions]:
    """For a caller that ranks them itself: per query, how many candidates it has, and the targets of all in turn.

    The targets are whole numbers. The candidates are the k nearest and all that float32 cannot tell from the k-th.
    Of many instances at one point, only the oldest are listed, but at least k of them.
    """

    def work(session: Session, view: View) -> list[Piece[tuple[Positions, Positions]]]:
        wide = View(view.entry, own_encoder=view.entry.encoder.with_wide_ties())
        return _CANDIDATES.in_snapshot(
            handle, session, wide, queries, {"k": k, "ties": "all", "search": search}
        )

    counts, targets = zip(*(piece.value for piece in handle.read(work)), strict=True)
    return np.concatenate(counts), np.concatenate(targets)


def lookup(handle: Handle, queries: Any, options: Mapping[str, Any]) -> list[list[Instance]]:
    """For each query, the instances with exactly its features.

    There is no distance, tie or vote to decide, so this leaves the predictor out, which would only slow it down.
    """
    where = options["where"]
    with sql_tables.queries(handle, queries) as data:
        table = intake.repeatable(data)

        def in_snapshot(session: Session, view: View) -> list[list[Instance]]:
            if view.entry.generation:
                return _matches(session, view, intake.queries(table, view.entry.schema), where)
            checked_filter(session, view, where)
            return [[] for _ in range(intake.count(table))]

        with suppress(InvalidInput, StaleGeneration):
            view = handle.view
            rows = few(handle, view, table)
            if rows is not None:
                return handle.store.read(
                    lambda session: _matches(session, view, [rows], where), snapshot=False
                )
        return handle.read(in_snapshot)


def _matches(session: Session, view: View, chunks: Iterable[Rows], where: object) -> list[list[Instance]]:
    condition = checked_filter(session, view, where)
    name = view.entry.schema.roles.scope
    matches = []
    for rows in chunks:
        keys = codec.pack(respelling.of_queries(session, view, rows, condition)).keys
        admitted = condition
        if name and rows.scopes:
            admitted = filters.both(condition, filters.in_scopes(name, set(rows.scopes)))
        found: dict[tuple[bytes, str | None], list[Instance]] = defaultdict(list)
        for row in reading.at_keys(session, view, sorted(set(keys)), admitted, RowDetail.WHOLE):
            instance = stored.instance(view.entry, row)
            found[row[KEY], scope_of(instance.metadata.get(name)) if name else None].append(instance)
        matches += [list(found[place]) for place in zip(keys, rows.scopes or repeat(None), strict=False)]
    return matches


def _targets(result: SearchResult) -> tuple[Positions, Positions]:
    return np.diff(result.neighbors.bounds()), result.neighbors.target.astype(np.intp)


NEIGHBORS = Operation(listed, Needs(RowDetail.WHOLE, method="knn", votes=False))
_CANDIDATES = Operation(_targets, Needs(RowDetail.EACH))
