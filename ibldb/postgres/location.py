"""From what `connect` was given to a pool: a URL, an engine, or an embedded server's folder."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Engine

from ibldb.common import deadline
from ibldb.errors import InvalidInput, Timeout
from ibldb.postgres.address import Address, is_url
from ibldb.postgres.connector import Connector
from ibldb.postgres.pool import Pool

Where = str | os.PathLike[str] | Engine | None


class Location:
    """Holds an embedded server, if there is one, until it is closed."""

    def __init__(self, where: Where) -> None:
        self._release: Callable[[], None] | None = None
        if where is None:
            where = os.environ.get("IBLDB_URL") or None
        if isinstance(where, Engine):
            self.pool = Pool(Connector.of_engine(where))
        elif isinstance(where, str) and is_url(where):
            self.pool = Pool(Connector(Address.parse(where)))
        elif where is None or (where != "" and isinstance(where, str | os.PathLike)):
            self.pool = self._start(where)
        else:
            given = "an empty string" if where == "" else f"a {type(where).__name__}"
            raise InvalidInput(
                f"connect takes a PostgreSQL URL, a folder or a SQLAlchemy Engine, not {given}."
            )

    def close(self) -> None:
        self.pool.close()
        # A server that is slow to stop has been told to, and needs nobody to wait for it.
        if self._release:
            with suppress(Timeout):
                deadline.bounded(self._release)

    def _start(self, folder: str | os.PathLike[str] | None) -> Pool:
        from ibldb.postgres.embedded import EmbeddedServer, default_folder

        server = EmbeddedServer(default_folder() if folder is None else Path(folder))
        deadline.bounded(server.acquire, lambda _: server.release())
        self._release = server.release
        return Pool(Connector(Address.parse(server.url)), revive=server.revive, folder=str(server.folder))
