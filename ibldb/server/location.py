"""From what `connect` was given to a pool: a URL, an engine, or an embedded server's folder."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Engine

from ibldb.errors import InvalidInput
from ibldb.server.address import Address, is_url
from ibldb.server.pool import Pool
from ibldb.wording import either

if TYPE_CHECKING:
    from ibldb.server.embedded.server import EmbeddedServer

Where = str | os.PathLike[str] | Engine | None


class Location:
    """Holds an embedded server, if there is one, until it is closed."""

    def __init__(self, where: Where) -> None:
        self._server: EmbeddedServer | None = None
        if where is None:
            where = os.environ.get("IBLDB_URL") or None
        if isinstance(where, Engine):
            self.pool = Pool.beside(where)
        elif isinstance(where, str) and is_url(where):
            self.pool = Pool(Address.parse(where))
        elif where is None or (where != "" and isinstance(where, str | os.PathLike)):
            self.pool = self._start(where)
        else:
            given = "an empty string" if where == "" else f"a {type(where).__name__}"
            takes = either(
                "connect takes a PostgreSQL URL, a folder or a SQLAlchemy Engine",
                "--db takes a PostgreSQL URL or a folder",
            )
            raise InvalidInput(f"{takes}, not {given}.")

    def close(self) -> None:
        self.pool.close()
        if self._server:
            self._server.release()

    def _start(self, folder: str | os.PathLike[str] | None) -> Pool:
        from ibldb.server.embedded.server import EmbeddedServer, default_folder

        self._server = EmbeddedServer(default_folder() if folder is None else Path(folder))
        self._server.acquire()
        address = Address.parse(self._server.url)
        return Pool(address, revive=self._server.revive, folder=str(self._server.folder))
