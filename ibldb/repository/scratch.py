"""Collections in temporary tables, which no other connection sees and which end with their own.

Every statement names its tables through `session.schema`. With a temporary copy of the catalog, the rest of
the repository therefore works here as it does on stored collections, and cannot touch those.
"""

import os
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ibldb.errors import DatabaseError, InvalidInput
from ibldb.postgres.pool import Pool
from ibldb.postgres.revision import require_head
from ibldb.postgres.session import Session
from ibldb.postgres.store import Store
from ibldb.repository import catalog, tables
from ibldb.repository.catalog import Entry

_SETUP = (
    "CREATE TEMP SEQUENCE revisions",
    "CREATE TEMP TABLE collections (LIKE ibldb.collections INCLUDING INDEXES INCLUDING DEFAULTS)",
    "CREATE TEMP TABLE changes (LIKE ibldb.changes INCLUDING IDENTITY INCLUDING INDEXES)",
    "CREATE TEMP TABLE upkeep (LIKE ibldb.upkeep INCLUDING ALL)",
    "CREATE TEMP TABLE artifacts (LIKE ibldb.artifacts INCLUDING ALL)",
    *(
        f"ALTER TABLE pg_temp.{name} ADD FOREIGN KEY (collection) REFERENCES pg_temp.collections ON DELETE CASCADE"
        for name in ("changes", "upkeep", "artifacts")
    ),
)
# Locks and shards go by a collection's id across the whole database, so ids come from the one real sequence.
_IDS = """SELECT format('ALTER TABLE pg_temp.collections ALTER id SET DEFAULT nextval(%L)',
                        pg_get_serial_sequence('ibldb.collections', 'id'))"""


class Scratch(Store):
    """One process's temporary collections, on one connection that threads take in turns.

    If the connection is lost, the next use opens another, on which the old collections are `NotFound`.
    """

    schema = "pg_temp"
    is_temporary = True

    def __init__(self, pool: Pool) -> None:
        super().__init__(pool)
        self.pid = os.getpid()
        self._lock = threading.Lock()
        self._pinned: Session | None = None
        self._discarded: deque[Entry] = deque()

    @contextmanager
    def session(self, pool: Pool | None = None) -> Iterator[Session]:
        with self._lock:
            if self._pinned is None or self._pinned.connection.closed:
                self._pinned = self._connect()
            session = self._pinned
            try:
                yield session
            finally:
                if session.in_transaction:
                    session.connection.close()
        self._sweep()

    @contextmanager
    def workers(self, leader: Session, size: int) -> Iterator[list[Session]]:
        """The leader alone, since no other connection can read its tables."""
        yield [leader]

    def discard(self, entry: Entry) -> None:
        """Drop a collection now or, if the connection is busy, straight after. Safe in a finalizer."""
        # A forked child has its parent's objects, but no say on its connection.
        if self.pid == os.getpid():
            self._discarded.append(entry)
            self._sweep()

    def __del__(self) -> None:
        with suppress(Exception):  # At interpreter exit, modules may already be gone.
            if self._pinned and self.pid == os.getpid():
                self._pinned.connection.close()

    def _sweep(self) -> None:
        if not self._discarded or not self._lock.acquire(blocking=False):
            return
        try:
            while self._discarded:
                self._drop(self._discarded.popleft())
        finally:
            self._lock.release()

    def _drop(self, entry: Entry) -> None:
        if session := self._pinned:
            # A connection that was lost has taken its tables along.
            with suppress(DatabaseError):
                catalog.remove(session, entry)
                for name in tables.leftovers(session):
                    session.run(f"DROP TABLE pg_temp.{name} CASCADE")

    def _connect(self) -> Session:
        session = self.open_session(
            "keep the temporary tables that an estimator searches. Put it in session mode, pass the URL of the "
            "server itself as database=, or store a collection and use from_collection."
        )
        try:
            # Temporary tables bypass the shared buffers. This much is claimed only as it is used. The size is
            # fixed in a pooler's backend whose earlier client had such tables.
            with suppress(InvalidInput):
                session.run("SET temp_buffers = '256MB'")
            require_head(session)
            session.run(*_SETUP, session.value(_IDS))
        except BaseException:
            session.connection.close()
            raise
        return session
