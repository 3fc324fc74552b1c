"""Queries `as_of` a moment in the history. They take the way of any query, with a view of that moment.

The points of then are gone, so the instances of then are encoded again as they stream past.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from numbers import Integral
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ibldb.common import deadline
from ibldb.engine.query.history import check_is_on, check_number, logged, what_is_kept
from ibldb.errors import InvalidInput, NotFound, shown
from ibldb.io.filters import Filter
from ibldb.model import codec
from ibldb.model.brute_force import BruteForce
from ibldb.model.codec import Packed
from ibldb.model.rows import chunk_size
from ibldb.postgres import locks
from ibldb.postgres.session import Session
from ibldb.repository import reading
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle, Read
from ibldb.repository.history import log
from ibldb.repository.search.nearest import distances
from ibldb.repository.view import View

T = TypeVar("T")

# A client's "now" may be a little ahead of the server's, and is then waited for.
_CLOCKS_DIFFER_SECONDS = 1.0


def at(handle: Handle, options: Mapping[str, Any]) -> tuple[Handle, Mapping[str, Any]]:
    """The handle for a call with these options, and the options other than `as_of`."""
    if "as_of" not in options:
        return handle, options
    others = dict(options)
    as_of = others.pop("as_of")
    return handle if as_of is None else _Past(handle, _moment(handle, as_of)), others


def _check_scope(then: Entry, now: Entry) -> None:
    scope = now.schema.roles.scope
    if scope and then.generation and then.schema.roles.scope != scope:
        raise InvalidInput(
            f"as_of is from before {shown(scope)} became the scope, when answers were not kept apart by it. "
            "Name a later change.",
            options=["as_of"],
        )


class _Past(Handle):
    """Reads on the primary, since a replica cannot tell whether it has all the changes up to a time."""

    def __init__(self, live: Handle, moment: datetime) -> None:
        super().__init__(live.store, live.entry)
        self._live, self._moment = live, moment
        self.read(lambda *_: None)

    def read(self, work: Read[T], *, primary: bool = True) -> T:
        def then(session: Session, present: View) -> T:
            self._check_is_kept(session, present.entry)
            past = self.view = present.as_of(session, self._moment)
            _check_scope(past.entry, present.entry)
            reading.plan_for_the_past(session)
            result = work(session, past)
            # Within the caller's transaction there is no snapshot, so a prune may have overtaken the work.
            self._check_is_kept(session, present.entry)
            return result

        return self._live.read(then, primary=True)

    def _check_is_kept(self, session: Session, entry: Entry) -> None:
        check_is_on(entry)
        start = log.start(session, entry)
        if start is None or self._moment < start:
            moment = self._moment.isoformat(" ")
            raise NotFound(f"{moment} is before the history that is kept. {what_is_kept(session, entry)}")


def _moment(handle: Handle, as_of: object) -> datetime:
    """A time up to which every change can be seen, so that the state at it is settled for good."""
    if isinstance(as_of, Integral):
        number = check_number(as_of)
        change = handle.read(lambda session, view: logged(session, view.entry, number), primary=True)
        assert change.at is not None
        return change.at.astimezone(UTC)
    if not isinstance(as_of, datetime) or as_of.tzinfo is None:
        example = "datetime(2025, 4, 3, 14, 30, tzinfo=UTC)"
        raise InvalidInput(
            f"as_of takes a change's number, or a time with its time zone such as {example}, "
            f"not {shown(str(as_of) if isinstance(as_of, datetime) else as_of)}."
        )
    # Through text, since a Timestamp of pandas has nanoseconds, which the server would round.
    moment = datetime.fromisoformat(as_of.isoformat())

    def ahead(session: Session, view: View) -> float:
        check_is_on(view.entry)
        now = log.now(session)
        locks.after_commits(session, view.entry.id)
        wait = (moment - now).total_seconds()
        if wait > _CLOCKS_DIFFER_SECONDS:
            raise InvalidInput(
                f"as_of is in the future: the server's time is {now.astimezone(UTC).isoformat(' ')}. "
                "Leave it out to ask about the present."
            )
        return wait

    wait = handle.read(ahead, primary=True)
    while wait >= 0:
        deadline.sleep(wait)
        wait = handle.read(ahead, primary=True)
    if not handle.read(lambda session, _: log.sees_up_to(session, moment), primary=True):
        raise InvalidInput(
            "This transaction keeps one snapshot, which is from before as_of and may lack changes. "
            "Ask outside it, or in one that is READ COMMITTED."
        )
    return moment


def nearest_points(
    session: Session, view: View, where: Filter | None, queries: NDArray[Any], k: int, radius: float
) -> Iterator[tuple[int, bytes, float]]:
    """Each query's k nearest points of then and any that may tie: its position, the key and the raw distance.

    NumPy finds them, and the server measures them, so that distances round to the last bit as they did then.
    """
    geometry = view.encoder.geometry
    nearest = BruteForce(replace(geometry, wide_ties=True), queries, k, radius)
    for keys, vectors in points(view, reading.features(session, view, where)):
        nearest.offer(vectors, np.frombuffer(b"".join(keys), "V16"))
    near: dict[bytes, set[int]] = defaultdict(set)
    for query, key in zip(nearest.query.tolist(), nearest.label.tolist(), strict=True):
        near[key].add(query)
    step = chunk_size(2 * geometry.dimensions)
    for keys, vectors in points(view, reading.features(session, view, among=list(near))):
        pairs = [(query, point) for point, key in enumerate(keys) for query in near.pop(key, ())]
        for start in range(0, len(pairs), step):
            asked, found = map(list, zip(*pairs[start : start + step], strict=True))
            raw = distances(session, geometry, queries[asked], vectors[found])
            yield from zip(asked, (keys[point] for point in found), raw, strict=True)


def points(view: View, chunks: Iterator[Packed]) -> Iterator[tuple[list[bytes], NDArray[Any]]]:
    """The distinct keys of each chunk, and their vectors."""
    step = chunk_size(len(view.encoder.owners))
    for packed in chunks:
        distinct = list({key: row for row, key in enumerate(packed.keys)}.values())
        rows = codec.unpack(view.entry.schema, packed.cells, packed.numbers)
        for part in (distinct[start : start + step] for start in range(0, len(distinct), step)):
            yield [packed.keys[row] for row in part], view.encoder.encode(rows.take(part))
