"""Answers a table of any length chunk by chunk, so that memory stays flat, and warns once at its end."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from ibldb import filters, settings
from ibldb.errors import Conflict, shown
from ibldb.features.rows import Rows
from ibldb.features.schema import Schema
from ibldb.ingest import intake
from ibldb.knn.targets import Votes
from ibldb.query import conformal, predict, sql_tables, stored
from ibldb.query.operation import Notices, Operation
from ibldb.query.search import replay
from ibldb.query.search.plan import Needs
from ibldb.repository.catalog import Entry
from ibldb.repository.sessions.handle import Handle
from ibldb.results import Answer, Instance, Neighbor, shares_by_class

T = TypeVar("T")

# Enough to keep several connections busy, and few enough for the first answers to come soon.
_MOST_ROWS = 2000
# Whole neighbours are far larger than an answer, so a chunk holds about this many of their values.
_NEIGHBOUR_VALUES = 1_000_000


class Stream:
    """The queries of one call. Each chunk of them is answered from a snapshot of its own."""

    def __init__(self, handle: Handle, queries: Any, options: Mapping[str, Any]) -> None:
        handle, options = replay.at(handle, options)
        self._handle, self._queries, self._options = handle, queries, options
        self._entry: Entry = handle.read(lambda _, entry: entry)
        # Checked here too, as a table without rows never gets as far as a search.
        chosen = settings.options(self._entry.settings, options, self._entry.task).settings
        self._k, self._optional = chosen.k, settings.optional(chosen)
        filters.parse(options.get("where"), self._entry.schema)
        self._notices = Notices()

    def answers(self, *, with_shares: bool, calibrated: Sequence[str] = ()) -> Iterator[list[Answer]]:
        """`calibrated` may name "interval" or "label_set". No collection has both."""
        ask = self._asking(_SHARES if with_shares else _VALUES)
        if with_shares:
            predict.check_shares(self._entry)
        for field in calibrated:
            conformal.check(self._entry, field)
            ask = self._asking(conformal.operation(field, partial(_calibrated, with_shares)))
        # Bulk search and a replay read everything for each call, so they get as many rows as were read at once.
        size = None if self._options.get("search") == "bulk" or self._entry.as_of else _MOST_ROWS
        return (
            [Answer(record, *vote) for record, vote in zip(records, votes, strict=True)]
            for records, votes in self._chunks(ask, size)
        )

    def neighbors(self) -> Iterator[list[list[Neighbor]]]:
        return self._whole_instances(self._asking(predict.NEIGHBORS))

    def matches(self) -> Iterator[list[list[Instance]]]:
        self._optional = set()
        return self._whole_instances(lambda rows: stored.lookup(self._handle, rows, self._options["where"]))

    def _whole_instances(self, ask: Callable[[Rows], list[T]]) -> Iterator[list[T]]:
        schema = self._entry.schema
        values = settings.expected(self._k) * (schema.block_width + len(schema.scalars) + 30)
        return (found for _, found in self._chunks(ask, max(1, min(_MOST_ROWS, _NEIGHBOUR_VALUES // values))))

    def _asking(self, operation: Operation[list[T]]) -> Callable[[Rows], list[T]]:
        def ask(rows: Rows) -> list[T]:
            pieces = operation.pieces(self._handle, rows, self._options)
            self._notices.add(pieces)
            return [answer for piece in pieces for answer in piece.value]

        return ask

    def _chunks(
        self, ask: Callable[[Rows], list[T]], size: int | None
    ) -> Iterator[tuple[list[dict[str, Any]], list[T]]]:
        with sql_tables.queries(self._handle, self._queries) as data:
            for records, rows in intake.query_records(data, self._entry.schema, self._optional):
                step = size or len(rows)
                for start in range(0, len(rows), step):
                    part = rows if step >= len(rows) else rows.take(range(len(rows))[start : start + step])
                    try:
                        answers = ask(part)
                    finally:
                        self._check_features(self._handle.entry.schema)
                    yield records[start : start + step], answers
        self._notices.give()

    def _check_features(self, now: Schema) -> None:
        """The rows were read for the features of the start, and mean nothing for others."""
        then = self._entry.schema
        if (now.columns, now.array_width) != (then.columns, then.array_width):
            raise Conflict(f"The features of {shown(self._entry.name)} changed meanwhile. Ask again.")


def _with_shares(votes: Votes) -> list[tuple[Any, ...]]:
    values, classes, shares = votes
    return [
        (value, None if value is None or shares is None else shares_by_class(classes, shares[i].tolist()))
        for i, value in enumerate(values)
    ]


def _calibrated(with_shares: bool, votes: Votes, fields: list[dict[str, Any]]) -> list[tuple[Any, ...]]:
    voted = _with_shares(votes if with_shares else votes._replace(shares=None))
    return [
        (*vote, own.get("interval"), own.get("label_set")) for vote, own in zip(voted, fields, strict=True)
    ]


_SHARES = Operation(lambda result: _with_shares(predict.vote_of_all_classes(result)), Needs(tally=True))
_VALUES: Operation[list[Any]] = Operation(lambda result: [(value, None) for value in result.vote().values])
