"""A pool of connections to one server, safe across threads and forks."""

import os
import weakref
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any, Self, cast

import psycopg
from sqlalchemy import Engine, create_engine
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.pool import NullPool

from ibldb import deadline
from ibldb.errors import InvalidInput, Timeout
from ibldb.server.address import Address
from ibldb.server.failures import Silent, cannot_connect
from ibldb.server.slots import Slots
from ibldb.server.waiting import keep_deadlines

Connection = psycopg.Connection[tuple[Any, ...]]

_DEFAULTS = {"connect_timeout": "10", "fallback_application_name": "ibldb", "client_encoding": "utf8"}
_IDLE_CONNECTIONS = 8
reservations: ContextVar[tuple[set["Pool"], ...]] = ContextVar("reservations", default=())
"""The pools in which the caller has reserved slots. Each is in a set that is emptied, from any context, at the end."""


class Lease:
    """A pooled connection, with whatever its users keep on it."""

    __slots__ = ("__weakref__", "connection", "pid", "session", "slots")

    def __init__(self, connection: Connection) -> None:
        self.connection, self.pid = connection, os.getpid()
        self.session: Any = None
        self.slots: Slots | None = None
        # A dropped pool is in a cycle, and the collector may come to its connections first, which then warn.
        # At exit, other threads may still be using them.
        weakref.finalize(self, _close_own, connection, self.pid).atexit = False


def _close_own(connection: Connection, pid: int) -> None:
    if pid == os.getpid():
        connection.close()


class Pool:
    """Opens autocommit connections on demand, and keeps a few.

    SQLAlchemy's and psycopg's pools cannot reserve two connections at once, nor stop waiting for a cancelled call.
    """

    def __init__(
        self,
        address: Address,
        *,
        revive: Callable[[], None] | None = None,
        opener: Callable[[], Connection] | None = None,
        folder: str | None = None,
    ) -> None:
        # What another process gives `connect` to come here. Only its folder can start an embedded server.
        self.where = folder or address.url
        self.address, self._revive, self._opener = address, revive, opener
        self._closed = False
        self._pid = os.getpid()
        self._idle: deque[Lease] = deque()
        self._inherited: list[deque[Lease]] = []
        self._slots: Slots | None = None
        self.kept: dict[type, Any] = {}
        """Whatever its users keep on it. That refers to the pool, so a weak dictionary would never let go."""

    @classmethod
    def beside(cls, engine: Engine) -> Self:
        """Connect as the application's engine does, without holding or altering its connections."""
        address = Address.of_engine(engine.url)
        if engine.driver != "psycopg":
            return cls(address)

        def opener() -> Connection:
            # A pool of the same recipe runs the engine's own connect arguments and hooks.
            fresh = engine.pool.recreate().connect()
            fresh.detach()
            connection = cast(Connection, fresh.dbapi_connection)
            connection.rollback()
            if connection.info.encoding != "utf-8":
                connection.execute("SET client_encoding = utf8", prepare=False)
                connection.commit()
            return connection

        return cls(address, opener=opener)

    @property
    def size(self) -> int | None:
        """The cap, if there is one."""
        return self._slots.size if self._slots else None

    @property
    def is_full(self) -> bool:
        return self._slots is not None and self._slots.free <= 0

    def cap(self, size: int | None) -> None:
        self._slots = Slots(size) if size else None

    def lease(self) -> Lease:
        """A connection, which goes back with `release`. If the pool is full, wait for one."""
        self._check()
        if (slots := self._slots) is None or self._is_reserved():
            return self._lease(None)
        slots.acquire(1)
        return self._lease(slots)

    def spare(self) -> Lease | None:
        """A connection, unless that would mean waiting for one."""
        self._check()
        return self._lease(self._slots) if self._slots is None or self._slots.try_acquire() else None

    def release(self, lease: Lease, *, reusable: bool = True) -> None:
        if lease.pid != os.getpid():
            return
        slots, lease.slots = lease.slots, None
        if reusable and not self._closed and len(self._idle) < (self.size or _IDLE_CONNECTIONS):
            self._idle.append(lease)
        else:
            lease.connection.close()
        if slots:
            slots.release(1)

    @contextmanager
    def reserved(self, *, holds_one: bool) -> Iterator[None]:
        """Slots for a connection outside the pool and for the caller's own, taken together.

        Callers that each held one and waited for another would wait for ever. So one that already holds a
        connection, or whose pool has only one, goes over the cap rather than wait.
        """
        self._check()
        if (slots := self._slots) is None:
            yield
            return
        count = 1 if holds_one else 2
        slots.acquire(count, wait=not holds_one and not self._is_reserved())
        reservations.set((*filter(None, reservations.get()), own := {self}))
        try:
            self._trim(max(slots.free, 0) + count - 1)
            yield
        finally:
            own.clear()
            slots.release(count)

    def open(self) -> Connection:
        """A connection outside the pool."""
        return deadline.bounded(self._connect, lambda late: late.close())

    def engine(self) -> Engine:
        """An ordinary SQLAlchemy engine on this server, for Alembic and for users' own tables."""

        def transactional() -> Connection:
            connection = self.open()
            connection.autocommit, connection.prepare_threshold = False, None
            return connection

        return create_engine("postgresql+psycopg://", creator=transactional, poolclass=NullPool)

    def forget(self) -> None:
        """Close the idle connections, as after a restart of the server they are all dead."""
        self._leave_parent()
        self._trim(0)

    def close(self) -> None:
        self._closed = True
        self.forget()

    def __del__(self) -> None:
        with suppress(Exception):  # At interpreter exit, modules may already be gone.
            self.close()

    def _is_reserved(self) -> bool:
        return any(self in pools for pools in reservations.get())

    def _check(self) -> None:
        if self._closed:
            raise InvalidInput("This database handle is closed. Call ibldb.connect() again.")
        self._leave_parent()

    def _leave_parent(self) -> None:
        if self._pid != os.getpid():
            # The inherited sockets are the parent's. They are kept, unused: closing one would end its session.
            self._inherited.append(self._idle)
            self._idle = deque()
            self.cap(self.size)
            self._pid = os.getpid()

    def _lease(self, slots: Slots | None) -> Lease:
        try:
            lease = self._idle.pop()
        except IndexError:
            return self._new_lease(slots)
        lease.slots = slots
        return lease

    def _new_lease(self, slots: Slots | None) -> Lease:
        """A connection that comes too late serves the next call, so even a very short timeout makes headway."""

        def connect() -> Lease:
            try:
                lease = Lease(self._connect())
            except BaseException:
                if slots:
                    slots.release(1)
                raise
            lease.slots = slots
            return lease

        try:
            return deadline.bounded(connect, self.release)
        except Timeout as error:
            raise Silent(f"{error} It was connecting to {self.address}.") from None

    def _trim(self, keep: int) -> None:
        with suppress(IndexError):  # Another thread took the last one.
            while len(self._idle) > keep:
                self._idle.popleft().connection.close()

    def _connect(self) -> Connection:
        opener = self._opener or self._open_address
        try:
            try:
                connection = opener()
            except psycopg.OperationalError:
                if self._revive is None:
                    raise
                self._revive()
                connection = opener()
        except (psycopg.Error, SQLAlchemyError, UnicodeError) as error:
            raise cannot_connect(error, str(self.address)) from None
        connection.autocommit = True
        keep_deadlines(connection)
        return connection

    def _open_address(self) -> Connection:
        parameters: dict[str, Any] = _DEFAULTS | self.address.parameters
        return psycopg.connect(**parameters)
