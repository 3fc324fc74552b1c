"""Takes a call's queries through in pieces: side by side on one snapshot, and in flat memory."""

import math
import os
from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext, suppress
from contextvars import copy_context
from dataclasses import replace
from itertools import accumulate, chain, islice
from queue import SimpleQueue
from typing import TypeVar

import numpy as np

from ibldb.common import blas
from ibldb.common.progress import progress
from ibldb.engine.query.search.plan import QueryPlan
from ibldb.model.rows import Rows
from ibldb.postgres.session import Session
from ibldb.postgres.store import Store
from ibldb.settings import expected

T = TypeVar("T")

_MOST_CONNECTIONS = 4
_FEW_ROWS, _MOST_ROWS = 250, 3000
# A bulk search makes one pass over the points for each piece, which holds at most so many values, rows and neighbours.
_BULK_VALUES, _BULK_ROWS, _BULK_NEIGHBORS = 20_000_000, 100_000, 2_000_000
# With as many queries as this and as there are points, that pass is a small part of the work.
_ENOUGH_FOR_A_PASS = 10_000
# A piece of this share of that size is still worth a worker, which makes a pass of its own.
_WORTH_A_WORKER = 0.2


def in_pieces(
    store: Store,
    session: Session,
    plan: QueryPlan,
    chunks: Iterator[Rows],
    work: Callable[[Session, Rows], T],
) -> list[T]:
    """The results of the work on each piece, in order."""
    # A bulk search that was asked for has one worker, and may have wide vectors for BLAS's threads to multiply.
    is_bulk = plan.search == "bulk"
    ways = 1 if is_bulk else min(_MOST_CONNECTIONS, os.cpu_count() or 1)
    pieces = _gathered(chunks, _bulk_size(plan)) if is_bulk else _pieces(chunks, plan, ways)
    ahead = list(islice(pieces, ways))
    with (
        nullcontext() if is_bulk or sum(map(len, ahead)) == 1 else blas.on_one_thread(),
        progress("Searching") as advance,
        store.workers(session, len(ahead)) as workers,
    ):

        def counted(worker: Session, piece: Rows) -> T:
            result = work(worker, piece)
            advance(len(piece))
            return result

        if len(workers) == 1:
            return [counted(session, piece) for piece in chain(ahead, pieces)]
        return list(_spread(workers, counted, chain(ahead, pieces)))


def _pieces(chunks: Iterator[Rows], plan: QueryPlan, ways: int) -> Iterator[Rows]:
    """For so many workers. They are large if there are enough queries to take the bulk way."""
    size = min(_bulk_size(plan) // ways, max(plan.entry.profile.points, _ENOUGH_FOR_A_PASS))
    if plan.prefers_bulk(size):
        pieces = _gathered(chunks, size)
        first = list(islice(pieces, 1))
        chunks = chain(first, pieces)
        if plan.prefers_bulk(sum(map(len, first))):
            return _shared(chunks, size, ways, least=int(_WORTH_A_WORKER * size))
    return _shared(chunks, _piece_size(plan), ways)


def _bulk_size(plan: QueryPlan) -> int:
    by_values = _BULK_VALUES // len(plan.entry.encoder.owners)
    return max(min(by_values, _BULK_ROWS, _BULK_NEIGHBORS // expected(plan.settings.k)), 1)


def _piece_size(plan: QueryPlan) -> int:
    """Many for an index, which gains from seeing like queries together; few for slow scans, to share them."""
    if plan.entry.schema.roles.scope:
        return _FEW_ROWS
    if plan.settings.method == "lookup" or plan.first.fetch is not None:
        return int(np.clip(_MOST_ROWS * 20 // expected(plan.settings.k), _FEW_ROWS, _MOST_ROWS))
    return (
        _FEW_ROWS if plan.is_filtered else int(np.clip(200_000_000 // plan.planner.scan_cost, 2, _FEW_ROWS))
    )


def _shared(chunks: Iterator[Rows], size: int, ways: int, least: int = _FEW_ROWS) -> Iterator[Rows]:
    """The largest pieces, up to this size, that give so many workers about the same to do."""
    while some := list(islice(chunks, ways)):
        share = sum(map(len, some)) / ways
        # With a tenth to spare, chunks that are nearly equal stay whole.
        even = math.ceil(1.1 * share / max(math.ceil(share / size), 1))
        yield from _split(some, min(size, max(even, least)))


def _split(chunks: Iterable[Rows], size: int) -> Iterator[Rows]:
    """Pieces of at most this size."""
    for chunk in chunks:
        count = math.ceil(len(chunk) / size)
        yield from [chunk] if count == 1 else map(chunk.take, np.array_split(np.arange(len(chunk)), count))


def _gathered(chunks: Iterator[Rows], size: int) -> Iterator[Rows]:
    held: list[Rows] = []
    for chunk in _split(chunks, size):
        if held and sum(map(len, held)) + len(chunk) > size:
            yield _joined(held)
            held = []
        held.append(chunk)
    if held:
        yield _joined(held)


def _joined(chunks: list[Rows]) -> Rows:
    """Its rows keep their names in messages."""
    if len(chunks) == 1:
        return chunks[0]
    starts, names = [0, *accumulate(map(len, chunks))], [chunk.locate for chunk in chunks]

    def locate(row: int) -> str:
        chunk = bisect_right(starts, row) - 1
        return names[chunk](row - starts[chunk])

    return replace(Rows.join(chunks), locate=locate)


def _spread(
    workers: list[Session], work: Callable[[Session, Rows], T], pieces: Iterable[Rows]
) -> Iterator[T]:
    idle: SimpleQueue[Session] = SimpleQueue()
    for worker in workers:
        idle.put(worker)

    def task(piece: Rows) -> T:
        worker = idle.get()
        try:
            return work(worker, piece)
        finally:
            idle.put(worker)

    running: deque[Future[T]] = deque()
    with ThreadPoolExecutor(len(workers)) as threads:
        try:
            for piece in pieces:
                # The context carries the call's deadline.
                running.append(threads.submit(copy_context().run, task, piece))
                if len(running) > 2 * len(workers):
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        except BaseException as error:
            threads.shutdown(wait=False, cancel_futures=True)
            if isinstance(error, KeyboardInterrupt):
                for worker in workers:
                    with suppress(Exception):
                        worker.connection.cancel_safe()
            raise
