"""Answers a table of any length chunk by chunk, so that memory stays flat, and warns once at its end."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from ibldb import filters, settings
from ibldb.collection import Collection
from ibldb.errors import InvalidInput, notify
from ibldb.features import intake
from ibldb.features.rows import Rows
from ibldb.files.table import Table
from ibldb.labels import Label, order
from ibldb.learner import answering
from ibldb.learner.answering import EMPTY, Answers, Question
from ibldb.learner.evidence import Evidence, Inquiry
from ibldb.progress import progress
from ibldb.repository.session import Session
from ibldb.results import Instance, Neighbor

T = TypeVar("T")
Records = list[dict[str, Any]]

_UNSEEN_KEPT = 5
# Enough to keep several connections busy, and few enough for the first answers to come soon.
_MOST_ROWS = 2000
# Whole neighbours are far larger than an answer, so a chunk holds about this many of their values.
_NEIGHBOUR_VALUES = 1_000_000


@dataclass(frozen=True)
class Vote:
    """An answer, with the shares of the classes that had any. Without an answer, both are None."""

    value: Label | None
    shares: dict[tuple[int, Label], float] | None

    def shares_of(self, classes: list[Label]) -> list[float | None]:
        return [None if self.shares is None else self.shares.get(order(label), 0.0) for label in classes]


class Stream:
    """The queries in a table, put to a collection."""

    def __init__(
        self, collection: Collection, table: Table, options: Mapping[str, Any], *, quiet: bool
    ) -> None:
        self._collection, self._handle, self._table = collection, collection._handle, table
        self._options, self._quiet = options, quiet
        entry = self._handle.entry
        # Checked here too, as a table without rows never gets as far as a search.
        self._k = settings.options(entry.settings, options, entry.task).settings.k
        filters.parse(options.get("where"))
        self._reasons: Counter[str] = Counter()
        self._unseen: dict[str, set[str]] = {}

    def classes(self) -> list[Label]:
        if self._handle.entry.task == "regression":
            raise InvalidInput("--proba is for classification, and this is regression. Leave it out.")
        return self._collection.classes

    def votes(self, classes: list[Label] | None) -> Iterator[tuple[Records, list[Vote]]]:
        """Each chunk's rows as they were read, and their answers; with shares, if there are classes to show."""
        known = set(map(order, classes or ()))
        # Bulk search reads all the points for each call, so it gets as many rows as were read at once.
        size = None if self._options.get("search") == "bulk" else _MOST_ROWS
        question = Question(partial(_votes, with_shares=classes is not None), _no_votes)
        for records, votes in self._chunks(partial(self._ask, question), size):
            if classes is not None and any(vote.shares and not vote.shares.keys() <= known for vote in votes):
                notify(
                    "A class was added during this run, and its shares are not shown. Run it again for them."
                )
            yield records, votes

    def neighbors(self) -> Iterator[list[list[Neighbor]]]:
        question = Question(_neighbors, _no_neighbors, whole=True, method="knn")
        return (found for _, found in self._chunks(partial(self._ask, question), self._whole_rows()))

    def matches(self) -> Iterator[list[list[Instance]]]:
        unmatched, lookup = 0, partial(self._collection.lookup, **self._options)
        for _, found in self._chunks(lookup, self._whole_rows()):
            unmatched += found.count([])
            yield found
        if unmatched:
            notify(f"No instance matches {unmatched:,} {'query' if unmatched == 1 else 'queries'} exactly.")

    def _whole_rows(self) -> int:
        schema = self._handle.entry.schema
        values = self._k * (schema.block_width + len(schema.scalars) + 30)
        return max(1, min(_MOST_ROWS, _NEIGHBOUR_VALUES // values))

    def _chunks(self, ask: Callable[[Rows], list[T]], size: int | None) -> Iterator[tuple[Records, list[T]]]:
        schema = self._handle.entry.schema
        shown = nullcontext(lambda _: None) if self._quiet else progress("Searching", self._table.size)
        with shown as advance:
            for records, rows in intake.query_records(self._table, schema):
                step = size or len(rows)
                for start in range(0, len(rows), step):
                    part = rows if step >= len(rows) else rows.take(range(len(rows))[start : start + step])
                    yield records[start : start + step], ask(part)
                    advance(len(part))
        answering.warn(self._reasons, self._unseen)

    def _ask(self, question: Question[list[T]], rows: Rows) -> list[T]:
        pieces = self._handle.read(partial(question.run, self._handle, queries=rows, given=self._options))
        for piece in pieces:
            self._reasons.update(piece.reasons)
            for name, values in (piece.unseen or {}).items():
                self._unseen[name] = set(sorted(values.union(self._unseen.get(name, ())))[:_UNSEEN_KEPT])
        return [answer for piece in pieces for answer in piece.value]


def _votes(
    session: Session, inquiry: Inquiry, evidence: Evidence, *, with_shares: bool
) -> Answers[list[Vote]]:
    """The answer comes with the shares from one search, since a tied vote cannot be told from them."""
    values, shares, reasons = answering.values(session, inquiry, evidence)
    keys = list(map(order, evidence.classes)) if with_shares else []
    votes = [
        Vote(value, dict(zip(keys, shares[i].tolist(), strict=True)) if keys and shares is not None else None)
        if i not in reasons
        else Vote(None, None)
        for i, value in enumerate(values if isinstance(values, list) else values.tolist())
    ]
    return Answers(votes, list(reasons.values()))


def _no_votes(_: object, size: int) -> Answers[list[Vote]]:
    return Answers([Vote(None, None)] * size, [EMPTY] * size)


def _neighbors(_: Session, inquiry: Inquiry, evidence: Evidence) -> Answers[list[list[Neighbor]]]:
    return Answers(answering.listed(inquiry.entry, evidence))


def _no_neighbors(_: object, size: int) -> Answers[list[list[Neighbor]]]:
    return Answers([[] for _ in range(size)])
