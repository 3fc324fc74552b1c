"""Runs work against a collection's current catalog entry, whoever has changed it since the last call."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from ibldb.errors import DatabaseError, Error
from ibldb.repository import catalog, placement, tables
from ibldb.repository.catalog import Entry
from ibldb.repository.sessions import locks
from ibldb.repository.sessions.builds import as_build
from ibldb.repository.sessions.session import Session
from ibldb.repository.sessions.store import Store
from ibldb.server.failures import ShardFailure, StaleGeneration

T = TypeVar("T")
Work = Callable[[Session, Entry], T]


class Handle:
    def __init__(self, store: Store, entry: Entry) -> None:
        self.store, self.entry = store, entry

    def refresh(self, session: Session) -> Entry:
        self.entry = entry = catalog.current(session, self.entry)
        return entry

    def read(self, work: Work[T], *, primary: bool = False) -> T:
        """Read from one snapshot."""
        if session := self.store.current:
            work = partial(_under_one_schema, work)
            if hook := session.before_read.pop(self.entry.id, None):
                hook()
        return self._guarded(lambda attempt: self.store.read(attempt, primary=primary), work)

    def write(self, work: Work[T], *, batch: bool = False, build: bool = False) -> T:
        """Change instances, beside other writers.

        A `batch` first lets a rebuild finish its catching up. A `build` may take long: see `sessions/builds.py`.
        """
        admit = partial(locks.of_writer, batch=batch and not self.store.current)
        return self._guarded(self._build if build else self.store.write, work, admit)

    def change(self, work: Work[T]) -> T:
        """Change the catalog entry, after anyone else who is doing so. This is always a build."""
        return self._guarded(self._build, work, locks.of_catalog)

    def _build(self, work: Callable[[Session], T]) -> T:
        return self.store.write(as_build(work))

    def _guarded(
        self,
        run: Callable[[Callable[[Session], T]], T],
        work: Work[T],
        lock: Callable[[Session, int], None] | None = None,
    ) -> T:
        used = self.entry

        def attempt(session: Session) -> T:
            nonlocal used
            if lock:
                lock(session, self.entry.id)
            used = self.refresh(session)
            return work(session, used)

        while True:
            try:
                return run(attempt)
            except (StaleGeneration, ShardFailure) as error:
                # A generation that has gone has a successor. Anything else is a fault, perhaps a shard's.
                if self.store.read(self.refresh, primary=True).revision == used.revision:
                    raise self._trouble(used) or error from None

    def _trouble(self, entry: Entry) -> Error | None:
        return (
            self.store.read(lambda session: placement.of(entry)(session, entry).trouble(), primary=True)
            if entry.generation
            else None
        )


def _under_one_schema(work: Work[T], session: Session, entry: Entry) -> T:
    """The caller's transaction has no snapshot, so an `alter` may commit between the entry and its rows."""

    def check() -> None:
        if entry.schema.columns and catalog.current(session, entry).schema.columns != entry.schema.columns:
            raise StaleGeneration("The columns changed during the read.")

    try:
        result = work(session, entry)
    except (ValueError, TypeError, LookupError) as error:
        # These come of rows that do not fit the schema. After one of our own, the transaction may be unusable.
        if not isinstance(error, Error):
            check()
        raise
    check()
    return result


def tidy_after_commit(store: Store, session: Session, collection: int) -> None:
    """Old tables go once the switch is committed, so that their readers never hold it up."""

    def clear(session: Session) -> None:
        tables.clear_leftovers(session)
        placement.clear_leftovers(session, collection)

    def hook() -> None:
        # The change itself is stored, and the next one clears whatever this could not.
        with suppress(DatabaseError):
            store.write(as_build(clear))

    session.after_commit["tidy", collection] = hook
