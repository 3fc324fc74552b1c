"""How a new connection is opened: by a URL, or as an application's SQLAlchemy Engine opens its own."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Any, Self, cast

import psycopg
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from ibldb.errors import InvalidInput
from ibldb.postgres.address import Address
from ibldb.postgres.failures import cannot_connect

Connection = psycopg.Connection[tuple[Any, ...]]

_DEFAULTS = {"connect_timeout": "10", "fallback_application_name": "ibldb", "client_encoding": "utf8"}


class Connector:
    """Opens autocommit connections to one server."""

    def __init__(self, address: Address, opener: Callable[[], Connection] | None = None) -> None:
        self.address = address
        self._open = opener or partial(_open, address.parameters)

    @classmethod
    def of_engine(cls, engine: Engine) -> Self:
        """Connect as the engine does, without holding or altering its connections."""
        address = Address.of_engine(engine.url)
        if engine.driver == "psycopg" and not engine.dialect.is_async:
            return cls(address, partial(_open_through_psycopg, engine))
        if engine.driver == "psycopg2":
            return cls(address, partial(_open_like_psycopg2, engine))
        raise InvalidInput(
            f"ibldb cannot connect as this Engine does, with its TLS settings and its connect_args: its driver "
            f"is {engine.driver}{' (async)' if engine.dialect.is_async else ''}. Pass a postgresql:// URL that has "
            "those settings, or a blocking Engine on psycopg or psycopg2."
        )

    def connect(self) -> Connection:
        try:
            connection = self._open()
        except (psycopg.Error, SQLAlchemyError, UnicodeError) as error:
            raise cannot_connect(error, str(self.address)) from None
        connection.autocommit = True
        return connection


def _open(parameters: dict[str, str]) -> Connection:
    arguments: dict[str, Any] = _DEFAULTS | parameters
    return psycopg.connect(**arguments)


def _open_through_psycopg(engine: Engine) -> Connection:
    connection = cast(Connection, _new_connection_of(engine))
    connection.rollback()
    if connection.info.encoding != "utf-8":
        connection.execute("SET client_encoding = utf8", prepare=False)
        connection.commit()
    return connection


def _open_like_psycopg2(engine: Engine) -> Connection:
    """Let the engine connect, and then connect by the same parameters of libpq and the same password."""
    try:
        theirs = _new_connection_of(engine)
    except engine.dialect.loaded_dbapi.Error as error:
        raise psycopg.OperationalError(str(error)) from None
    with closing(theirs):
        parameters = theirs.info.dsn_parameters | {"password": theirs.info.password}
    # The two drivers bring their own libpq, and ours may be the older one.
    known = {option.keyword.decode() for option in psycopg.pq.Conninfo.get_defaults()}
    given = {name: value for name, value in parameters.items() if value and name in known}
    return _open(given | {"client_encoding": "utf8"})


def _new_connection_of(engine: Engine) -> Any:
    """A pool of the same recipe runs the engine's own connect arguments and hooks."""
    fresh = engine.pool.recreate().connect()
    fresh.detach()
    return fresh.dbapi_connection
