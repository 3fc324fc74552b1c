"""A pool of connections to one server, safe across threads and forks."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self, cast

import psycopg
from sqlalchemy import Engine, create_engine
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.pool import NullPool, PoolProxiedConnection, QueuePool

from ibldb.errors import InvalidInput
from ibldb.server.address import Address
from ibldb.server.failures import cannot_connect

Connection = psycopg.Connection[tuple[Any, ...]]

_DEFAULTS = {"connect_timeout": "10", "fallback_application_name": "ibldb", "client_encoding": "utf8"}
_IDLE_CONNECTIONS = 8


class Pool:
    """Opens autocommit connections on demand, and keeps a few."""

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
        self.address, self._revive = address, revive
        self._opener = opener or self._open_address
        self._closed = False
        self._pid, self._pool = os.getpid(), self._new_pool()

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

    def lease(self) -> PoolProxiedConnection:
        """A connection, which goes back with `close()` or is thrown away with `invalidate()`."""
        if self._closed:
            raise InvalidInput("This database handle is closed. Call ibldb.connect() again.")
        return self._own_pool().connect()

    def open(self) -> Connection:
        """A connection outside the pool."""
        try:
            try:
                connection = self._opener()
            except psycopg.OperationalError:
                if self._revive is None:
                    raise
                self._revive()
                connection = self._opener()
        except (psycopg.Error, SQLAlchemyError, UnicodeError) as error:
            raise cannot_connect(error, str(self.address)) from None
        connection.autocommit = True
        return connection

    def engine(self) -> Engine:
        """An ordinary SQLAlchemy engine on this server, for Alembic and for users' own tables."""

        def transactional() -> Connection:
            connection = self.open()
            connection.autocommit, connection.prepare_threshold = False, None
            return connection

        return create_engine("postgresql+psycopg://", creator=transactional, poolclass=NullPool)

    def forget(self) -> None:
        """Close the idle connections, as after a restart of the server they are all dead."""
        self._own_pool().dispose()

    def close(self) -> None:
        self._closed = True
        self.forget()

    def __del__(self) -> None:
        with suppress(Exception):  # At interpreter exit, modules may already be gone.
            self.close()

    def _own_pool(self) -> QueuePool:
        if self._pid != os.getpid():
            # The inherited sockets are the parent's. They are kept, unused: closing one would end its session.
            self._inherited = (self._pool, getattr(self, "_inherited", None))
            self._pool, self._pid = self._new_pool(), os.getpid()
        return self._pool

    def _new_pool(self) -> QueuePool:
        creator = cast(Any, self.open)
        return QueuePool(creator, _IDLE_CONNECTIONS, max_overflow=-1, reset_on_return=None, use_lifo=True)

    def _open_address(self) -> Connection:
        parameters: dict[str, Any] = _DEFAULTS | self.address.parameters
        return psycopg.connect(**parameters)
