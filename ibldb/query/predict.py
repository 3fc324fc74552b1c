"""The questions that a collection answers: lookup, neighbours, predictions and vote shares."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from ibldb import filters, settings
from ibldb.errors import InvalidInput, notify, shown
from ibldb.features import codec
from ibldb.features.rows import Rows
from ibldb.ingest import intake
from ibldb.knn.neighborhoods import Floats
from ibldb.labels import Label, as_array, number_classes, order
from ibldb.query import express
from ibldb.query.batches import in_pieces
from ibldb.query.plan import Evidence, Inquiry
from ibldb.query.stored import check_class_weights, check_filter, classes_of, instance
from ibldb.repository import reading
from ibldb.repository.catalog import Entry
from ibldb.repository.reading import KEY, RowDetail
from ibldb.repository.sessions.handle import Handle, NeedsSnapshot
from ibldb.repository.sessions.session import Session
from ibldb.results import Instance, Neighbor

T = TypeVar("T")

EMPTY = "the collection is empty"
# Up to this many queries are first tried in a single round trip.
_FEW = 16
_CATEGORIES_SHOWN = 5


@dataclass(frozen=True)
class Answers(Generic[T]):
    """A piece of a call's result, with what the caller should be told."""

    value: T
    reasons: Sequence[str] = ()
    """One for each query that has no answer."""
    unseen: Mapping[str, set[str]] | None = None


@dataclass(frozen=True)
class Question(Generic[T]):
    """One kind of call."""

    answer: Callable[[Session, Inquiry, Evidence], Answers[T]]
    without_data: Callable[[Entry, int], Answers[T]]
    """The answers of a collection that has never had any."""
    whole: bool = False
    """Whether it needs each neighbour's id, features and metadata."""
    method: str | None = None

    def ask(self, handle: Handle, queries: Any, given: Mapping[str, Any]) -> list[T]:
        queries = intake.repeatable(queries)
        at_once = 0 < (intake.known_size(queries) or 0) <= _FEW and "class_weights" not in given
        pieces = handle.read(
            lambda session, entry: self.run(handle, session, entry, queries, given), at_once=at_once
        )
        return told(pieces)

    def run(
        self, handle: Handle, session: Session, entry: Entry, queries: Any, given: Mapping[str, Any]
    ) -> list[Answers[T]]:
        options = settings.options(entry.settings, given, entry.task)
        if self.method:
            options = replace(options, settings=replace(options.settings, method=self.method))
        if not entry.generation:
            if not session.in_transaction:
                raise NeedsSnapshot
            filters.parse(options.where, entry.schema)
            return [self.without_data(entry, intake.count(queries))]
        if "class_weights" in given:
            check_class_weights(session, entry, options.settings)
        inquiry = Inquiry(session, entry, options, whole=self.whole)

        def work(member: Session, rows: Rows) -> Answers[T]:
            evidence = inquiry.gather(member, rows)
            return replace(self.answer(member, inquiry, evidence), unseen=evidence.unseen)

        return in_pieces(handle.store, session, inquiry, intake.queries(queries, entry.schema), work)


class Remarks:
    """What the pieces of one call have to tell the caller, for a single warning at its end."""

    def __init__(self) -> None:
        self._reasons: Counter[str] = Counter()
        self._unseen: dict[str, list[str]] = {}

    def taken_from(self, piece: Answers[T]) -> T:
        self._reasons.update(piece.reasons)
        for name, values in (piece.unseen or {}).items():
            self._unseen[name] = sorted(values.union(self._unseen.get(name, ())))[:_CATEGORIES_SHOWN]
        return piece.value

    def warn(self) -> None:
        strange = "; ".join(
            f"{shown(values, 100)} in column {shown(name)}" for name, values in self._unseen.items()
        )
        if count := self._reasons.total():
            why = "; ".join(reason for reason, _ in self._reasons.most_common())
            also = f" There were unseen categories: {strange}." if strange else ""
            notify(f"No answer for {count:,} {'query' if count == 1 else 'queries'}: {why}.{also}")
        elif strange:
            notify(f"Unseen categories count as equally far from all known ones: {strange}.")


def told(pieces: list[Answers[T]]) -> list[T]:
    """The pieces' values, after the warning."""
    remarks = Remarks()
    values = [remarks.taken_from(piece) for piece in pieces]
    remarks.warn()
    return values


def predict(handle: Handle, queries: Any, options: Mapping[str, Any]) -> NDArray[Any]:
    queries = intake.repeatable(queries)
    if intake.known_size(queries) == 1 and (answer := express.predict(handle, queries, options)) is not None:
        return answer
    pieces = _PREDICT.ask(handle, queries, options)
    if handle.entry.task == "regression":
        return np.concatenate(pieces) if pieces else np.empty(0)
    return as_array([label for piece in pieces for label in piece])


def predict_proba(handle: Handle, queries: Any, options: Mapping[str, Any]) -> tuple[list[Label], Floats]:
    """The classes, and the shares in their order."""
    queries = intake.repeatable(queries)

    def work(session: Session, entry: Entry) -> tuple[list[Label], list[Answers[tuple[list[Label], Floats]]]]:
        if entry.task == "regression":
            raise InvalidInput("predict_proba is for classification, and this is regression. Use predict.")
        pieces = _SHARES.run(handle, session, entry, queries, options)
        return classes_of(session, entry), pieces

    stored, pieces = handle.read(work)
    found = told(pieces)
    classes = number_classes([*stored, *(label for labels, _ in found for label in labels)])[0]
    return classes, np.concatenate(
        [np.empty((0, len(classes))), *(widen(*piece, classes) for piece in found)]
    )


def widen(some: list[Label], shares: Floats, classes: list[Label]) -> Floats:
    """Shares over some classes as shares over all. A query without an answer has NaN throughout."""
    position = {order(label): i for i, label in enumerate(classes)}
    wide = np.zeros((len(shares), len(classes)))
    wide[:, [position[order(label)] for label in some]] = shares
    wide[~(shares.sum(axis=1) > 0)] = np.nan
    return wide


def neighbors(handle: Handle, queries: Any, options: Mapping[str, Any]) -> list[list[Neighbor]]:
    return [found for piece in NEIGHBORS.ask(handle, queries, options) for found in piece]


def lookup(handle: Handle, queries: Any, where: object) -> list[list[Instance]]:
    queries, condition = intake.repeatable(queries), filters.parse(where, handle.entry.schema)

    def matches(
        session: Session, entry: Entry, rows: Rows, ready: filters.Filter | None
    ) -> Iterator[list[Instance]]:
        keys = codec.pack(rows).keys
        found: dict[bytes, list[Instance]] = {key: [] for key in keys}
        for row in reading.at_keys(session, entry, list(found), ready, RowDetail.WHOLE):
            found[row[KEY]].append(instance(entry, row))
        return (list(found[key]) for key in keys)

    def work(session: Session, entry: Entry) -> list[list[Instance]]:
        if not entry.generation:
            return [[] for _ in range(intake.count(queries))]
        ready = check_filter(session, entry, condition)
        return [
            found
            for rows in intake.queries(queries, entry.schema)
            for found in matches(session, entry, rows, ready)
        ]

    return handle.read(work)


def values(
    session: Session, inquiry: Inquiry, evidence: Evidence
) -> tuple[Any, Floats | None, dict[int, str]]:
    """The answers, the vote shares in classification, and the reason for each query without an answer."""
    if inquiry.entry.task == "regression":
        numbers = inquiry.regress(session, evidence)
        return (
            numbers,
            None,
            {i: inquiry.reason(evidence, i) for i in np.flatnonzero(np.isnan(numbers)).tolist()},
        )
    labels, shares = inquiry.classify(evidence)
    return labels, shares, {i: inquiry.reason(evidence, i) for i, label in enumerate(labels) if label is None}


def listed(entry: Entry, evidence: Evidence) -> list[list[Neighbor]]:
    found = evidence.neighbors
    whole = (instance(entry, evidence.rows[i]) for i in found.source.tolist())
    flat = [
        Neighbor(stored.id, distance, stored.target, stored.features, stored.metadata)
        for stored, distance in zip(whole, found.distance.tolist(), strict=True)
    ]
    return [flat[start:stop] for start, stop in pairwise(found.bounds().tolist())]


def _predict(session: Session, inquiry: Inquiry, evidence: Evidence) -> Answers[Any]:
    answers, _, reasons = values(session, inquiry, evidence)
    return Answers(answers, list(reasons.values()))


def _shares(session: Session, inquiry: Inquiry, evidence: Evidence) -> Answers[tuple[list[Label], Floats]]:
    _, shares, reasons = values(session, inquiry, evidence)
    assert shares is not None
    return Answers((evidence.classes, shares), list(reasons.values()))


_PREDICT: Question[Any] = Question(
    _predict,
    lambda entry, size: Answers([np.nan if entry.task == "regression" else None] * size, [EMPTY] * size),
)
_SHARES: Question[tuple[list[Label], Floats]] = Question(
    _shares, lambda _, size: Answers(([], np.empty((size, 0))), [EMPTY] * size)
)
NEIGHBORS: Question[list[list[Neighbor]]] = Question(
    lambda _, inquiry, evidence: Answers(listed(inquiry.entry, evidence)),
    lambda _, size: Answers([[] for _ in range(size)]),
    whole=True,
    method="knn",
)
