"""Searches in a collection with a scope. A query's scope is one more condition of its filter."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ibldb.engine.query.search.plan import QueryPlan
from ibldb.engine.query.search.result import SearchResult
from ibldb.model.neighborhoods import Positions
from ibldb.model.rows import Rows
from ibldb.model.scopes import by_scope
from ibldb.model.targets import Votes
from ibldb.postgres.session import Row, Session


def results(
    session: Session, plan: QueryPlan, queries: Rows, without: Sequence[Row] = ()
) -> Iterator[tuple[Positions, SearchResult]]:
    """A result for each scope among the queries, with their positions. Without scopes there is just one."""
    if queries.scopes is None:
        yield np.arange(len(queries)), SearchResult(session, plan, queries, without)
        return
    for positions in by_scope(queries.scopes).values():
        own = [without[position] for position in positions.tolist()] if without else []
        yield positions, SearchResult(session, plan, queries.take(positions), own)


def interleaved(parts: Sequence[tuple[Positions, Any]]) -> Any:
    """Lists, or votes over the same classes, as one in the order of the queries."""
    order = np.concatenate([positions for positions, _ in parts]).argsort().tolist()
    values = [value for _, value in parts]
    if isinstance(values[0], Votes):
        answers = [answer for votes in values for answer in votes.values]
        shares = np.concatenate([votes.shares for votes in values])
        return Votes([answers[place] for place in order], values[0].classes, shares[order])
    flat = [item for items in values for item in items]
    return [flat[place] for place in order]
