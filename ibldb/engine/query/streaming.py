"""Answers a table of any length chunk by chunk, so that memory stays flat, and warns once at its end."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from ibldb import settings
from ibldb.engine.query import conformal, neighbors, predict, sql_tables
from ibldb.engine.query.operation import Notices, Operation
from ibldb.engine.query.search import replay
from ibldb.engine.query.search.plan import Needs
from ibldb.engine.query.search.result import SearchResult
from ibldb.errors import Conflict, shown
from ibldb.io import filters, intake
from ibldb.model.rows import Rows
from ibldb.model.schema import Schema
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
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
        self._entry: Entry = handle.read(lambda _, view: view.entry)
        # Checked here too, as a table without rows never gets as far as a search.
        chosen = settings.options(self._entry.settings, options, self._entry.task).settings
        self._k, self._optional = chosen.k, settings.optional(chosen)
        filters.parse(options.get("where"), self._entry.schema)
        self._notices = Notices()

    def answers(self, *, with_shares: bool, calibrated: Sequence[str] = ()) -> Iterator[list[Answer]]:
        """`calibrated` may name "interval" or "label_set". No collection has both."""
        if with_shares:
            predict.check_shares(self._entry)
        for field in calibrated:
            conformal.check(self._entry, field)
        answer = partial(_answers, with_shares=with_shares, field=next(iter(calibrated), None))
        ask = self._asking(Operation(answer, Needs(tally=with_shares or bool(calibrated))))
        # Bulk search and a replay read everything for each call, so they get as many rows as were read at once.
        size = None if self._options.get("search") == "bulk" or self._handle.view.moment else _MOST_ROWS
        return (
            [Answer(record, *vote) for record, vote in zip(records, votes, strict=True)]
            for records, votes in self._chunks(ask, size)
        )

    def neighbors(self) -> Iterator[list[list[Neighbor]]]:
        return self._whole_instances(self._asking(neighbors.NEIGHBORS))

    def matches(self) -> Iterator[list[list[Instance]]]:
        self._optional = set()
        return self._whole_instances(lambda rows: neighbors.lookup(self._handle, rows, self._options))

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
        if (now.columns, now.array_width, now.roles.scope) != (
            then.columns,
            then.array_width,
            then.roles.scope,
        ):
            raise Conflict(f"The features of {shown(self._entry.name)} changed meanwhile. Ask again.")


def _answers(result: SearchResult, *, with_shares: bool, field: str | None) -> list[tuple[Any, ...]]:
    """For each query, what follows it in its `Answer`."""
    fields: list[dict[str, Any]] = [{}] * len(result.queries)
    if field:
        (values, classes, shares), fields = conformal.calibrated(result, field)
    else:
        values, classes, shares = predict.vote_of_all_classes(result) if with_shares else result.vote()

    def probabilities(query: int) -> Mapping[Any, float] | None:
        if not with_shares or shares is None or values[query] is None:
            return None
        return shares_by_class(classes, shares[query].tolist())

    return [
        (values[i], probabilities(i), own.get("interval"), own.get("label_set"))
        for i, own in enumerate(fields)
    ]
