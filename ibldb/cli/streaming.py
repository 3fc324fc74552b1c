"""Answers a table of any length chunk by chunk, so that memory stays flat, and warns once at its end."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from ibldb import filters, settings
from ibldb.collection import Collection
from ibldb.errors import InvalidInput, notify
from ibldb.features.rows import Rows
from ibldb.ingest import intake
from ibldb.ingest.files.table import Table
from ibldb.labels import Label, order
from ibldb.progress import progress
from ibldb.query.operation import Notices, Operation
from ibldb.query.predict import NEIGHBORS
from ibldb.query.result import SearchResult
from ibldb.results import Instance, Neighbor

T = TypeVar("T")
Records = list[dict[str, Any]]

# Enough to keep several connections busy, and few enough for the first answers to come soon.
_MOST_ROWS = 2000
# Whole neighbours are far larger than an answer, so a chunk holds about this many of their values.
_NEIGHBOUR_VALUES = 1_000_000


@dataclass(frozen=True)
class Vote:
    """An answer, with the shares of the classes that had any. Without an answer, both are None."""

    value: Label | None = None
    shares: list[tuple[Label, float]] | None = None

    def shares_of(self, classes: list[Label]) -> list[float | None]:
        found = {order(label): share for label, share in self.shares or ()}
        return [found.get(order(label), 0.0) if found else None for label in classes]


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
        filters.parse(options.get("where"), entry.schema)
        self._remarks = Notices()

    def classes(self) -> list[Label]:
        if self._handle.entry.task == "regression":
            raise InvalidInput("--proba is for classification, and this is regression. Leave it out.")
        return self._collection.classes

    def votes(self, classes: list[Label] | None) -> Iterator[tuple[Records, list[Vote]]]:
        """Each chunk's rows as they were read, and their answers; with shares, if there are classes to show."""
        known = set(map(order, classes or ()))
        # Bulk search reads all the points for each call, so it gets as many rows as were read at once.
        size = None if self._options.get("search") == "bulk" else _MOST_ROWS
        ask = partial(self._ask, Operation(partial(_votes, with_shares=classes is not None)))
        for records, votes in self._chunks(ask, size):
            if any(order(label) not in known for vote in votes for label, _ in vote.shares or ()):
                notify(
                    "A class was added during this run, and its shares are not shown. Run it again for them."
                )
            yield records, votes

    def neighbors(self) -> Iterator[list[list[Neighbor]]]:
        return (found for _, found in self._chunks(partial(self._ask, NEIGHBORS), self._whole_rows()))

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
        self._remarks.give()

    def _ask(self, asked: Operation[list[T]], rows: Rows) -> list[T]:
        pieces = asked.pieces(self._handle, rows, self._options)
        self._remarks.add(pieces)
        return [answer for piece in pieces for answer in piece.value]


def _votes(result: SearchResult, *, with_shares: bool) -> list[Vote]:
    values, classes, shares = result.vote()
    if shares is None or not with_shares:
        return list(map(Vote, values))
    return [
        Vote(value, [(label, share) for label, share in zip(classes, row, strict=True) if share > 0] or None)
        for value, row in zip(values, shares.tolist(), strict=True)
    ]
