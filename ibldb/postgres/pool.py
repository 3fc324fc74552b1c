"""The connections to one server.

psycopg_pool keeps them, caps them and queues the callers. This adds what it leaves to its users: a wait that ends
with the call's deadline, the reason why no connection could be made, and a pool of its own for a forked child.
One connection is kept at hand in front of it, since going through it makes a one-row query several percent slower.
"""

import logging
import math
import os
import threading
import time
import weakref
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from typing import Any, TypeVar

import psycopg
from psycopg_pool import ConnectionPool, PoolClosed, PoolTimeout
from sqlalchemy import Engine, create_engine
from sqlalchemy.pool import NullPool

from ibldb.common import deadline
from ibldb.errors import DatabaseError, InvalidInput, Timeout
from ibldb.postgres.connector import Connection, Connector
from ibldb.postgres.failures import Silent

T = TypeVar("T")

_NAME = "ibldb-pool"
_NO_CAP = 1_000_000
# Each time that a connection has stood idle for this long, one is closed. The one at hand stays.
_IDLE_SECONDS = 5.0
# A caller leaves the queue this often, to see whether it was cancelled or connecting has failed.
_QUEUE_SECONDS = 0.2
_CLOSED = "This database handle is closed. Call ibldb.connect() again."


class Pool:
    """Opens connections on demand, and keeps them for a while. Threads and forked processes may share it."""

    def __init__(
        self, connector: Connector, *, revive: Callable[[], None] | None = None, folder: str | None = None
    ) -> None:
        self.address = connector.address
        self.where = folder or connector.address.url
        """What another process gives `connect` to come here. Only its folder can start an embedded server."""
        self.size: int | None = None
        """The cap, if there is one."""
        self.sessions: dict[Connection, Any] = {}
        """What its users keep for each open connection."""
        self.kept: dict[type, Any] = {}
        """What its users keep for the whole pool, and for as long."""
        self._connector = connector
        self._revive = revive
        self._is_closed = False
        self._own_pools: dict[int, _ProcessPool] = {}
        self._leased: dict[Connection, _ProcessPool] = {}
        weakref.finalize(self, _close_own, self._own_pools)

    @property
    def is_full(self) -> bool:
        if self.size is None:
            return False
        return list(self._leased.values()).count(self._own()) >= self.size

    def cap(self, size: int | None) -> None:
        self.size = size
        self._own().resize(0, size or _NO_CAP)

    def lease(self) -> Connection:
        """A connection, which goes back with `release`. If the pool is full, wait for one."""
        pool = self._own()
        connection = pool.take_at_hand()
        if connection is None:
            return self._reviving(self._wait_for_connection)
        self._leased[connection] = pool
        return connection

    def spare(self) -> Connection | None:
        """A connection, unless that would mean waiting for one of the others."""
        began = time.monotonic()
        while not self.is_full:
            connection = self._queue(began)
            if connection is not None:
                return connection
        return None

    def release(self, connection: Connection, *, reusable: bool) -> None:
        """Take a connection back. Unless it is `reusable`, a new one takes its place."""
        pool = self._leased.pop(connection)
        # A connection that was out when the process forked is the parent's.
        if pool.process == os.getpid():
            if not reusable:
                connection.close()
            pool.give_back(connection)

    def remember(self, connection: Connection, session: object) -> None:
        """Add to `sessions`, and drop those whose connections have been closed."""
        for known in list(self.sessions):
            if known.closed:
                self.sessions.pop(known, None)
        self.sessions[connection] = session

    def open(self) -> Connection:
        """A connection of the caller's own, outside the pool and its cap."""
        if self._is_closed:
            raise InvalidInput(_CLOSED)
        return deadline.bounded(lambda: self._reviving(self._connector.connect), lambda late: late.close())

    def forget(self) -> None:
        """Replace the connections, as after a restart of the server they are all dead."""
        if not self._is_closed:
            pool = self._own()
            pool.hand_in()
            pool.drain()

    def close(self) -> None:
        self._is_closed = True
        _close_own(self._own_pools)

    def _own(self) -> "_ProcessPool":
        """This process's pool. A forked child leaves its parent's alone: closing it would end their sessions."""
        if self._is_closed:
            raise InvalidInput(_CLOSED)
        process = os.getpid()
        pool = self._own_pools.get(process)
        if pool is None:
            # Its threads serve every caller, so they start from an empty context.
            new = Context().run(_ProcessPool, self._connector, self.size or _NO_CAP)
            pool = self._own_pools.setdefault(process, new)
            if pool is not new:
                new.close()  # Another thread was quicker.
        return pool

    def _reviving(self, connect: Callable[[], T]) -> T:
        """If connecting fails, start the embedded server again and try once more."""
        try:
            return connect()
        except DatabaseError as error:
            if self._revive is None or isinstance(error, Timeout):
                raise
        deadline.bounded(self._revive)
        return connect()

    def _wait_for_connection(self) -> Connection:
        began = time.monotonic()
        while True:
            connection = self._queue(began)
            if connection is not None:
                return connection

    def _queue(self, began: float) -> Connection | None:
        """Queue for a moment. Raises if the time is up, or if connecting has failed since the wait `began`."""
        pool = self._own()
        seconds = min(deadline.left(), _QUEUE_SECONDS)
        if not seconds:
            deadline.check()
        try:
            connection = pool.take(seconds)
        except (PoolTimeout, PoolClosed):
            pool.attempts.raise_failure_since(began)
            self._check_deadline()
            return None
        except BaseException:
            # After Ctrl-C psycopg_pool keeps the caller's place in its queue, and would lose a connection to it.
            _close_own(self._own_pools)
            raise
        self._leased[connection] = pool
        return connection

    def _check_deadline(self) -> None:
        try:
            deadline.check()
        except Timeout as error:
            if self.is_full:
                raise Timeout(f"{error} It was waiting for one of max_connections={self.size}.") from None
            raise Silent(f"{error} It was connecting to {self.address}.") from None


def engine_on(connection: Connection) -> Engine:
    """An ordinary SQLAlchemy engine for one use of this connection: by Alembic, or for a user's own table."""
    connection.autocommit = False
    connection.prepare_threshold = None
    return create_engine("postgresql+psycopg://", creator=lambda: connection, poolclass=NullPool)


class _Attempts:
    """Connects for psycopg_pool's thread, and keeps the last failure, which that would only log."""

    def __init__(self, connector: Connector) -> None:
        self._connector = connector
        self._failure: tuple[float, Exception] | None = None

    def connect(self) -> Connection:
        try:
            connection = self._connector.connect()
        except Exception as error:
            self._failure = (time.monotonic(), error)
            raise
        self._failure = None
        _pooled.add(connection)
        return connection

    def raise_failure_since(self, moment: float) -> None:
        failed_at, error = self._failure or (-math.inf, None)
        if error is not None and failed_at >= moment:
            raise error.with_traceback(None)


class _Attempted(psycopg.Connection[tuple[Any, ...]]):
    """psycopg_pool opens connections through a class, and passes it the pool's `kwargs`."""

    @classmethod
    def connect(cls, conninfo: str = "", **kwargs: Any) -> Any:
        return kwargs["attempts"].connect()


class _ProcessPool(ConnectionPool[Connection]):
    """One process's connections. To psycopg_pool, the one at hand is in use."""

    def __init__(self, connector: Connector, size: int) -> None:
        self.attempts = _Attempts(connector)
        self.process = os.getpid()
        self._at_hand: deque[Connection] = deque()
        self._queuing_threads: set[int] = set()
        super().__init__(
            connection_class=_Attempted,
            kwargs={"attempts": self.attempts},
            name=_NAME,
            min_size=0,
            max_size=size,
            max_idle=_IDLE_SECONDS,
            # A URL's password may have expired since, so a connection that works is never replaced.
            max_lifetime=math.inf,
            # The caller hears of a failure, and decides whether to try again.
            reconnect_timeout=0,
            num_workers=1,
            open=True,
        )

    def take_at_hand(self) -> Connection | None:
        try:
            return self._at_hand.pop()
        except IndexError:
            return None

    def take(self, seconds: float) -> Connection:
        # A taker enlists and then looks. `give_back` puts down and then looks. So one of them sees the other.
        self._queuing_threads.add(threading.get_ident())
        try:
            connection = self.take_at_hand()
            return self.getconn(seconds) if connection is None else connection
        finally:
            self._queuing_threads.discard(threading.get_ident())

    def give_back(self, connection: Connection) -> None:
        if connection.closed or self._at_hand:
            self.putconn(connection)
            return
        self._at_hand.append(connection)
        if self._queuing_threads or self.closed:
            self.hand_in()

    def hand_in(self) -> None:
        """Give psycopg_pool what is at hand."""
        for connection in iter(self.take_at_hand, None):
            self.putconn(connection)

    def __del__(self) -> None:
        """`_close_own` stops the threads. A forked child must not wait for its parent's."""


def _close_own(pools: dict[int, _ProcessPool]) -> None:
    """Close this process's pool. Its connections that are in use are closed as they come back."""
    pool = pools.pop(os.getpid(), None)
    if pool is not None:
        # Its threads end by themselves, and one may be waiting for a silent server.
        with suppress(RuntimeError):  # The garbage collector may run this in one of those threads.
            pool.close(timeout=0)
        pool.hand_in()


def _concerns_another_pool(record: logging.LogRecord) -> bool:
    """psycopg_pool logs a warning for each failure, which our callers get as an exception."""
    if (record.threadName or "").startswith(_NAME):
        return False
    return not any(
        subject.startswith(_NAME) if isinstance(subject, str) else subject in _pooled
        for subject in record.args or ()
    )


_pooled: weakref.WeakSet[Connection] = weakref.WeakSet()
logging.getLogger("psycopg.pool").addFilter(_concerns_another_pool)
