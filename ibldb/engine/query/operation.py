"""The way that every query takes: ingest, plan, search, and then an operation's own answer."""

from collections import Counter
from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from ibldb.engine.query import sql_tables
from ibldb.engine.query.batches import in_pieces
from ibldb.engine.query.search import scoped
from ibldb.engine.query.search.plan import Needs, QueryPlan, cache_key
from ibldb.engine.query.search.result import SearchResult
from ibldb.errors import InvalidInput, keyword, notify, shown
from ibldb.io import intake
from ibldb.model.neighborhoods import Positions
from ibldb.model.rows import Rows
from ibldb.postgres.failures import ConcurrentDelete, StaleGeneration
from ibldb.postgres.session import Session
from ibldb.repository.handle import Handle
from ibldb.repository.user_tables.reader import is_sql
from ibldb.repository.view import View

T = TypeVar("T")

_FEW, _CATEGORIES_SHOWN = 16, 5


class Piece(NamedTuple, Generic[T]):
    """The answer to some of a call's queries, with what the caller should be told."""

    value: T
    reasons: Mapping[int, str]
    unseen: Mapping[str, set[str]]
    notices: tuple[str, ...]

    def has_notices(self) -> bool:
        return bool(self.reasons or self.unseen or self.notices)


@dataclass(frozen=True)
class Operation(Generic[T]):
    """One kind of call. Kinds differ in what they fetch, and in what they make of it."""

    answer: Callable[[SearchResult], T]
    needs: Needs = Needs()  # noqa: RUF009

    def __call__(self, handle: Handle, queries: Any, options: Mapping[str, Any]) -> list[T]:
        """The answers to the pieces of these queries, in order, after any notices."""
        if is_sql(queries):
            with sql_tables.queries(handle, queries) as data:
                return self(handle, data, options)
        pieces = self.pieces(handle, intake.repeatable(queries), options)
        if any(map(Piece.has_notices, pieces)):
            notices = Notices()
            notices.add(pieces)
            notices.give()
        return [piece.value for piece in pieces]

    def pieces(self, handle: Handle, queries: Any, options: Mapping[str, Any]) -> list[Piece[T]]:
        # A long filter is costly to read twice.
        if options.get("where") is None or cache_key(options):
            try:
                plan = QueryPlan.of(handle.view, options, self.needs)
                rows = None if plan.needs_snapshot else few(handle, plan.view, queries, plan.optional)
                if rows is not None:
                    return [handle.store.read(lambda on: self._piece(on, plan, rows), snapshot=False)]
            except (ConcurrentDelete, InvalidInput, StaleGeneration):
                pass  # A snapshot and the current entry have the last word, below.
        return handle.read(lambda session, view: self.in_snapshot(handle, session, view, queries, options))

    def in_snapshot(
        self, handle: Handle, session: Session, view: View, queries: Any, options: Mapping[str, Any]
    ) -> list[Piece[T]]:
        plan = QueryPlan.of(view, options, self.needs).bound(session)
        if not view.entry.generation:
            return [self._piece(session, plan, Rows((), np.empty((intake.count(queries), 0))))]
        chunks: Iterator[Rows] = intake.queries(queries, view.entry.schema, plan.optional)
        return in_pieces(handle.store, session, plan, chunks, lambda on, rows: self._piece(on, plan, rows))

    def _piece(self, session: Session, plan: QueryPlan, queries: Rows) -> Piece[T]:
        if queries.scopes is None or not self.needs.tally:
            return self._answered(SearchResult(session, plan, queries))
        parts = [(at, self._answered(result)) for at, result in scoped.results(session, plan, queries)]
        return _joined(parts)

    def _answered(self, result: SearchResult) -> Piece[T]:
        return Piece(self.answer(result), result.reasons, result.unseen, result.notices)


def _joined(parts: list[tuple[Positions, Piece[T]]]) -> Piece[T]:
    """The answers to the queries at these positions, as one."""
    reasons: dict[int, str] = {}
    unseen: dict[str, set[str]] = {}
    for positions, piece in parts:
        reasons |= {int(positions[query]): reason for query, reason in piece.reasons.items()}
        for name, values in piece.unseen.items():
            unseen.setdefault(name, set()).update(values)
    notices = tuple(notice for _, piece in parts for notice in piece.notices)
    return Piece(scoped.interleaved([(at, piece.value) for at, piece in parts]), reasons, unseen, notices)


def few(handle: Handle, view: View, queries: Any, optional: Container[object] = ()) -> Rows | None:
    """The queries, if they may be tried in one round trip under this entry.

    The statement itself finds out if the entry is out of date. Input that an old entry refuses may suit the
    current one, so the caller gives both of these a second go.
    """
    is_few = 0 < (intake.known_size(queries) or 0) <= _FEW
    if not (is_few and view.entry.generation) or view.moment or handle.store.current:
        return None
    chunks = list(intake.queries(queries, view.entry.schema, optional))
    return chunks[0] if len(chunks) == 1 and len(chunks[0]) <= _FEW else None


class Notices:
    """What the pieces of one call have to tell the caller, gathered so that each thing is said once."""

    def __init__(self) -> None:
        self._reasons: Counter[str] = Counter()
        self._unseen: dict[str, list[str]] = {}
        self._others: dict[str, None] = {}

    def add(self, pieces: list[Piece[Any]]) -> None:
        for piece in pieces:
            self._reasons.update(piece.reasons.values())
            for name, values in piece.unseen.items():
                self._unseen[name] = sorted(values.union(self._unseen.get(name, ())))[:_CATEGORIES_SHOWN]
            self._others |= dict.fromkeys(piece.notices)

    def give(self) -> None:
        for notice in self._others:
            notify(notice)
        strange = "; ".join(
            f"{shown(values, 100)} in column {shown(name)}" for name, values in self._unseen.items()
        )
        if count := self._reasons.total():
            why = "; ".join(reason for reason, _ in self._reasons.most_common())
            also = f" There were unseen categories: {strange}." if strange else ""
            if worded := [name for name, values in self._unseen.items() if any(" " in v for v in values)]:
                kinds = keyword("kinds", {worded[0]: "text"})
                also += f" To compare them by their wording, load the column with {kinds}."
            notify(f"No answer for {count:,} {'query' if count == 1 else 'queries'}: {why}.{also}")
        elif strange:
            notify(f"Unseen categories count as equally far from all known ones: {strange}.")
