"""Takes a call's queries through in pieces: side by side on one snapshot, and in flat memory."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import chain, islice
from queue import SimpleQueue
from typing import TypeVar

import numpy as np

from ibldb.features.rows import Rows
from ibldb.progress import progress
from ibldb.query.plan import Inquiry
from ibldb.repository.sessions.handle import NeedsSnapshot
from ibldb.repository.sessions.session import Session
from ibldb.repository.sessions.store import Store

T = TypeVar("T")

_MOST_CONNECTIONS = 4
_FEW_ROWS, _MOST_ROWS = 250, 2500
# Bulk search holds queries of this many values, and makes one pass over the points for each such load.
_BULK_VALUES = 20_000_000
_BULK_ROWS = 100_000


def in_pieces(
    store: Store,
    session: Session,
    inquiry: Inquiry,
    chunks: Iterator[Rows],
    work: Callable[[Session, Rows], T],
) -> list[T]:
    """The results of the work on each piece, in order."""
    if not session.in_transaction:
        if len(few := list(chunks)) != 1:
            raise NeedsSnapshot
        return [work(session, few[0])]
    is_bulk = inquiry.options.search == "bulk"
    ways = 1 if is_bulk else min(_MOST_CONNECTIONS, os.cpu_count() or 1)
    pieces = _gathered(chunks, inquiry) if is_bulk else _split(chunks, _piece_size(inquiry), ways)
    ahead = list(islice(pieces, ways))
    with progress("Searching") as advance, store.crew(session, len(ahead)) as crew:

        def counted(member: Session, piece: Rows) -> T:
            result = work(member, piece)
            advance(len(piece))
            return result

        if len(crew) == 1:
            return [counted(session, piece) for piece in chain(ahead, pieces)]
        return list(_spread(crew, counted, chain(ahead, pieces)))


def _piece_size(inquiry: Inquiry) -> int:
    """Many for an index, which gains from seeing like queries together; few for slow scans, to share them."""
    if inquiry.settings.method == "lookup" or inquiry.planner.first(inquiry.settings.k).reach is not None:
        return int(np.clip(_MOST_ROWS * 20 // inquiry.settings.k, _FEW_ROWS, _MOST_ROWS))
    return (
        _FEW_ROWS if inquiry.where else int(np.clip(200_000_000 // inquiry.planner.scan_cost, 2, _FEW_ROWS))
    )


def _split(chunks: Iterator[Rows], size: int, ways: int = 1) -> Iterator[Rows]:
    """Pieces of at most this size. A chunk that is worth sharing is cut in at least so many `ways`."""
    for chunk in chunks:
        count = max(-(-len(chunk) // size), min(ways, -(-len(chunk) // _FEW_ROWS)))
        yield from [chunk] if count == 1 else map(chunk.take, np.array_split(np.arange(len(chunk)), count))


def _gathered(chunks: Iterator[Rows], inquiry: Inquiry) -> Iterator[Rows]:
    encoder = inquiry.entry.encoder
    size = min(_BULK_VALUES // len(encoder.owners), _BULK_ROWS, 20 * _BULK_ROWS // inquiry.settings.k)
    held: list[Rows] = []
    for chunk in _split(chunks, size):
        # Encoded here too, so that a bad row is named while its place in the input is known.
        encoder.encode(chunk)
        if held and sum(map(len, held)) + len(chunk) > size:
            yield Rows.join(held)
            held = []
        held.append(chunk)
    if held:
        yield Rows.join(held)


def _spread(crew: list[Session], work: Callable[[Session, Rows], T], pieces: Iterable[Rows]) -> Iterator[T]:
    idle: SimpleQueue[Session] = SimpleQueue()
    for member in crew:
        idle.put(member)

    def task(piece: Rows) -> T:
        member = idle.get()
        try:
            return work(member, piece)
        finally:
            idle.put(member)

    running: deque[Future[T]] = deque()
    with ThreadPoolExecutor(len(crew)) as threads:
        try:
            for piece in pieces:
                running.append(threads.submit(task, piece))
                if len(running) > 2 * len(crew):
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        except BaseException as error:
            threads.shutdown(wait=False, cancel_futures=True)
            for member in crew if isinstance(error, KeyboardInterrupt) else ():
                with suppress(Exception):
                    member.connection.cancel_safe()
            raise
