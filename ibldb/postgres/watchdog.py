"""Ends a statement when the deadline of its call has passed.

One thread looks at the statements that run under a deadline. It cancels one that is overdue, and shuts its socket
down if the server does not answer that either. PostgreSQL's `statement_timeout` would cost a round trip, and cannot
help when the server itself is silent.
"""

import os
import socket
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from contextvars import Context
from functools import lru_cache

import psycopg

from ibldb.common import deadline
from ibldb.common.deadline import POLL_SECONDS, Deadline
from ibldb.postgres.connector import Connection

# A request to cancel is ignored if it arrives before the statement has begun, so it is repeated.
_CANCEL_EVERY_SECONDS = 0.1
# A rollback that starts late, after slow work in Python, still gets this long.
_LEAST_SECONDS = 0.05

UNWATCHED = nullcontext()


def watched(connection: Connection, *, may_cancel: bool = True) -> AbstractContextManager[None]:
    """The block in which a statement runs. One that may not be cancelled is only given up on."""
    limit = deadline.current()
    if limit is None:
        return UNWATCHED
    return _Statement(connection, limit, may_cancel)


class _Statement:
    """A statement under a deadline. Every query with a timeout passes here, so it is no generator."""

    __slots__ = ("_connection", "_has_ended", "_has_hung_up", "_lock", "_may_cancel", "_watchdog", "limit")

    def __init__(self, connection: Connection, limit: Deadline, may_cancel: bool) -> None:
        self.limit = limit
        self._connection = connection
        self._may_cancel = may_cancel
        self._watchdog = _watchdog_of(os.getpid())
        # The block cannot end while a request to cancel is on its way, so none hits a later statement.
        self._lock = threading.Lock()
        self._has_ended = False
        self._has_hung_up = False

    def __enter__(self) -> None:
        self._watchdog.watch(self)

    def __exit__(self, *_: object) -> None:
        self._watchdog.running.discard(self)
        with self._lock:
            self._has_ended = True
        if self._has_hung_up:
            self._connection.close()

    def stop(self) -> None:
        """Cancel it until it ends, and hang up when the deadline's grace is over. Runs in another thread."""
        give_up_at = max(self.limit.give_up_at or 0.0, time.monotonic() + _LEAST_SECONDS)
        while True:
            with self._lock:
                if self._has_ended:
                    return
                left = give_up_at - time.monotonic()
                if left <= 0 or not self._cancel(left):
                    self._hang_up()
                    return
            left = max(give_up_at - time.monotonic(), 0.0)
            time.sleep(min(_CANCEL_EVERY_SECONDS, left))

    def _cancel(self, seconds: float) -> bool:
        """False if the request got no answer. It may yet arrive, so the connection is not safe to use again."""
        try:
            if self._may_cancel:
                self._connection.cancel_safe(timeout=seconds)
        except psycopg.errors.CancellationTimeout:
            return False
        except psycopg.OperationalError:
            # The server took no request. The statement may still end by itself.
            self._may_cancel = False
        return True

    def _hang_up(self) -> None:
        """Wake the thread that waits on the socket. Only that thread may close the connection."""
        self._has_hung_up = True
        with suppress(psycopg.Error, OSError):  # The connection has been lost already.
            line = socket.socket(fileno=self._connection.fileno())
            try:
                line.shutdown(socket.SHUT_RDWR)
            finally:
                line.detach()


class _Watchdog:
    """The thread that looks for overdue statements. It sleeps while there are none to look at."""

    def __init__(self) -> None:
        self.running: set[_Statement] = set()
        self._has_work = threading.Event()
        _start(self._look_for_ever, "ibldb-watchdog")

    def watch(self, statement: _Statement) -> None:
        self.running.add(statement)
        if not self._has_work.is_set():
            self._has_work.set()

    def _look_for_ever(self) -> None:
        while True:
            self._has_work.wait()
            time.sleep(POLL_SECONDS)
            self._has_work.clear()
            self._stop_overdue()
            if self.running:
                self._has_work.set()

    def _stop_overdue(self) -> None:
        for statement in self.running.copy():
            if statement.limit.is_over():
                # Each gets a thread, so that one silent server delays no other deadline.
                with suppress(RuntimeError):  # If no thread can be started, the next look tries again.
                    _start(statement.stop, "ibldb-cancel")
                    self.running.discard(statement)


@lru_cache(maxsize=1)
def _watchdog_of(process: int) -> _Watchdog:
    """A forked child has none of its parent's threads, and no say over its statements."""
    return _Watchdog()


def _start(work: Callable[[], None], name: str) -> None:
    # These threads serve every caller, so they run in an empty context.
    threading.Thread(target=Context().run, args=[work], name=name, daemon=True).start()
