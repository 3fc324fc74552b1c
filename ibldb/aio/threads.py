"""Runs blocking calls for tasks: on their behalf, within their timeouts, and until they are cancelled."""

import asyncio
import math
import os
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import Context
from typing import TypeVar

from ibldb.common import deadline
from ibldb.errors import Timeout
from ibldb.postgres import scope

T = TypeVar("T")

# A cancelled task waits this long for its statement to stop, so that what it does next finds the connection free.
_STOP_SECONDS = 0.5


class Threads:
    """Up to so many threads, started on demand. The loop's own executor is left to the application."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._executors: dict[int, ThreadPoolExecutor] = {}

    def submit(self, context: Context, work: Callable[[], T]) -> Future[T]:
        # A forked child has none of its parent's threads.
        process = os.getpid()
        if process not in self._executors:
            self._executors[process] = ThreadPoolExecutor(self._size, "ibldb-aio")
        return self._executors[process].submit(context.run, work)

    async def run(
        self,
        work: Callable[[], T],
        seconds: float | None = None,
        *,
        undo: Callable[[T], object] | None = None,
    ) -> T:
        """The wait for a thread counts towards the `seconds`. `undo` gets a result that nobody is left to take."""
        limit = deadline.Deadline(seconds, deadline.current())
        context = scope.context_for_thread()
        job = self.submit(context, lambda: limit.run(work))
        done = _watched(job)
        try:
            if limit.left() < math.inf:
                await asyncio.wait([done], timeout=limit.left())
                if job.cancel():
                    raise Timeout(f"{limit.error()} It was waiting for its turn, and changed nothing.")
            if not done.done():
                await asyncio.wait([done])
        except asyncio.CancelledError:
            limit.cancel()
            if not job.cancel():
                if undo:
                    job.add_done_callback(lambda _: _undo_result(job, context, undo))
                await asyncio.wait([done], timeout=_STOP_SECONDS)
            raise
        # A transaction that the work has begun is now the task's.
        scope.adopt_blocks(context)
        return job.result()


UNLIMITED = Threads(sys.maxsize)
"""For work that holds a connection already. Those who wait for that must not keep it from a thread."""


async def finish(work: Callable[[], object]) -> None:
    """Run work that lets go of something. It goes on to its end even if the task is cancelled."""
    await asyncio.shield(_watched(UNLIMITED.submit(scope.context_for_thread(), work)))


def _undo_result(job: Future[T], context: Context, undo: Callable[[T], object]) -> None:
    if job.exception() is None:
        UNLIMITED.submit(context, lambda: undo(job.result()))


def _watched(job: Future[T]) -> asyncio.Future[T]:
    done = asyncio.wrap_future(job)
    # The failure of a call that was cancelled is expected, and not for asyncio to log.
    done.add_done_callback(lambda _: done.cancelled() or done.exception())
    return done
