"""The `database` parameter, and the connection that a process keeps for each database it names."""

import os
from multiprocessing.reduction import ForkingPickler
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote, urlencode

from joblib.externals.loky.backend import reduction as loky_reduction
from sqlalchemy import Engine

from ibldb.database import Database, connect
from ibldb.errors import InvalidInput
from ibldb.postgres.address import Address, is_url
from ibldb.postgres.location import Where
from ibldb.repository.scratch import Scratch

# Kept until the process ends, so that an embedded server does not stop between one fit and the next.
# A forked child opens its own and leaves its parent's here, since closing those would end the parent's sessions.
_open: dict[tuple[int, object], tuple[Database, Scratch]] = {}
# The URLs that estimators were given in this process, by their text without the password.
_given: dict[str, str] = {}
_SECRETS = {"password", "sslpassword", "oauth_client_secret", "scram_client_key", "scram_server_key"}


class PrivateURL(str):
    """A URL with a password. It equals the URL that it was made from, but its text and its pickle lack the password."""

    _whole: str

    def __new__(cls, url: str) -> Self:
        self = super().__new__(cls, _without_secrets(url))
        self._whole = url
        if url != str(self):
            _given[str(self)] = url
        return self

    def __eq__(self, other: object) -> bool:
        return self._whole == (other._whole if isinstance(other, PrivateURL) else other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._whole)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return PrivateURL, (str(self),)

    def to_connect(self) -> str:
        """After unpickling, the password is that of another URL for the same role and database, if one is known."""
        if self._whole != str(self):
            return self._whole
        if self._whole in _given:
            return _given[self._whole]
        default = os.environ.get("IBLDB_URL", "")
        return default if is_url(default) and _login(default) == _login(self._whole) else self._whole


def _for_a_worker(url: PrivateURL) -> tuple[Any, ...]:
    return PrivateURL, (url._whole,)


# What goes down a pipe to a process's own workers, as under `n_jobs`, is stored nowhere and keeps its password.
ForkingPickler.register(PrivateURL, _for_a_worker)
loky_reduction.register(PrivateURL, _for_a_worker)


def _login(url: str) -> list[str]:
    parameters = {"port": "5432"} | Address.parse(url).parameters
    return [parameters.get(name, "") for name in ("host", "hostaddr", "port", "service", "dbname", "user")]


def _without_secrets(url: str) -> str:
    try:
        address = Address.parse(url)
    except InvalidInput:
        # Its password may be anywhere.
        return "postgresql:unreadable"
    if not address.parameters.keys() & _SECRETS:
        return url
    kept = {name: value for name, value in address.parameters.items() if name not in _SECRETS}
    if not address.prepare:
        kept["prepare"] = "off"
    return f"postgresql://?{urlencode(kept, quote_via=quote)}"


def concealed(where: Any) -> Any:
    """The parameter as an estimator holds it."""
    if not isinstance(where, str) or isinstance(where, PrivateURL) or not is_url(where):
        return where
    return where if _without_secrets(where) == where else PrivateURL(where)


def portable(where: Any) -> Any:
    """The parameter as it is pickled. An engine cannot be, so its URL goes in its place."""
    return concealed(Address.of_engine(where.url).url if isinstance(where, Engine) else where)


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
    if isinstance(where, PrivateURL):
        where = where.to_connect()
    key = (os.getpid(), _identity(where))
    if key not in _open:
        db = connect(where)
        # Of two threads that connect at once, the later gives way.
        if _open.setdefault(key, (db, Scratch(db._store.pool)))[0] is not db:
            db.close()
    return _open[key]


def _identity(where: Where) -> object:
    """Equal for two parameters only if they mean the same database, whatever the environment does next."""
    if where is None:
        where = os.environ.get("IBLDB_URL")
        if not where:
            return ("default", os.environ.get("IBLDB_HOME"))
    if isinstance(where, Engine) or (isinstance(where, str) and (not where or is_url(where))):
        return where
    return Path(os.path.expanduser(where)).absolute()  # noqa: PTH111 (Path raises on ~typo)
