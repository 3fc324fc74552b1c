"""The `database` parameter, and the connection that a process keeps for each database it names."""

import os
from pathlib import Path
from typing import Any

from sqlalchemy import Engine

from ibldb.database import Database, connect
from ibldb.errors import InvalidInput
from ibldb.repository.scratch import Scratch
from ibldb.server.address import Address, is_url
from ibldb.server.location import Where

# Kept until the process ends, so that an embedded server does not stop between one fit and the next.
# A forked child opens its own and leaves its parent's here, since closing those would end the parent's sessions.
_open: dict[tuple[int, object], tuple[Database, Scratch]] = {}


class PrivateURL(str):
    """A URL that keeps its password out of every repr: an estimator's, a pipeline's and a notebook's."""

    def __repr__(self) -> str:
        try:
            return f"<URL of {Address.parse(self)}>"
        except InvalidInput:
            return "<URL>"


def concealed(where: Any) -> Any:
    """The parameter as an estimator holds it."""
    if type(where) is not str or not is_url(where):
        return where
    try:
        is_harmless = not any("password" in name for name in Address.parse(where).parameters)
    except InvalidInput:
        is_harmless = False
    return where if is_harmless else PrivateURL(where)


def portable(where: Any) -> Any:
    """The parameter as it is pickled. An engine cannot be, so its URL goes in its place."""
    return concealed(Address.of_engine(where.url).url) if isinstance(where, Engine) else where


def check(where: object) -> None:
    if not isinstance(where, str | os.PathLike | Engine | None):
        advice = " Pass its url." if isinstance(where, Database) else ""
        raise InvalidInput(
            f"database takes a PostgreSQL URL, a folder or a SQLAlchemy Engine, not a {type(where).__name__}.{advice}"
        )
    if isinstance(where, Engine):
        Address.of_engine(where.url)


def database(where: Where) -> Database:
    return _opened(where)[0]


def scratch(where: Where) -> Scratch:
    return _opened(where)[1]


def _opened(where: Where) -> tuple[Database, Scratch]:
    check(where)
    key = (os.getpid(), _identity(where))
    if key not in _open:
        db = connect(where)
        # Of two threads that connect at once, the later gives way.
        if _open.setdefault(key, (db, Scratch(db._store.pool)))[0] is not db:
            db.close()
    return _open[key]


def _identity(where: Where) -> object:
    """Equal for two parameters only if they mean the same database, whatever the environment does next."""
    if where is None and not (where := os.environ.get("IBLDB_URL")):
        return ("default", os.environ.get("IBLDB_HOME"))
    if isinstance(where, Engine) or (isinstance(where, str) and (not where or is_url(where))):
        return where
    return Path(os.path.expanduser(where)).absolute()  # noqa: PTH111 (Path raises on ~typo)
