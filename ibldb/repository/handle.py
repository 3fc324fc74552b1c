"""Runs work against a collection's current catalog entry, whoever has changed it since the last call."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from psycopg.pq import TransactionStatus

from ibldb.common import deadline
from ibldb.errors import DatabaseError, Error, InvalidInput
from ibldb.postgres import locks
from ibldb.postgres.builds import as_build
from ibldb.postgres.failures import ShardFailure, StaleGeneration
from ibldb.postgres.session import Session
from ibldb.postgres.store import Store
from ibldb.repository import catalog, placement, storage
from ibldb.repository.catalog import Entry
from ibldb.repository.view import View

T = TypeVar("T")
Read = Callable[[Session, View], T]
Write = Callable[[Session, Entry], T]

# Seconds before each attempt to drop a table, in which the queries that were reading it can end.
_PAUSES = (0, 0.02, 0.1, 0.3)


class Handle:
    is_upkeep = False
    """Whether its writes are a step of upkeep, in a transaction that ibldb itself is about to commit."""

    def __init__(self, store: Store, entry: Entry) -> None:
        self.store = store
        self.view = View(entry)
        """Of the present, under the latest entry that this handle has seen."""

    @property
    def entry(self) -> Entry:
        return self.view.entry

    @entry.setter
    def entry(self, entry: Entry) -> None:
        if entry is not self.entry:
            self.view = View(entry)

    def refresh(self, session: Session) -> Entry:
        return self._current_view(session).entry

    def read(self, work: Read[T], *, primary: bool = False) -> T:
        """Read from one snapshot."""
        if session := self.store.current:
            work = partial(_under_one_schema, work)
            if hook := session.before_read.pop(self.entry.id, None):
                hook()
        work = partial(_from_whole_tables, work)
        return self._guarded(lambda attempt: self.store.read(attempt, primary=primary), work)

    def write(self, work: Write[T], *, batch: bool = False, build: bool = False) -> T:
        """Change instances, beside other writers.

        A `batch` first lets a rebuild finish its catching up. A `build` may take long: see `postgres/builds.py`.
        """
        admit = partial(locks.of_writer, batch=batch and not self.store.current)
        return self._guarded(self._build if build else self.store.write, partial(_on_entry, work), admit)

    def change(self, work: Write[T]) -> T:
        """Change the catalog entry, after anyone else who is doing so. This is always a build."""
        return self._guarded(self._build, partial(_on_entry, work), locks.of_catalog)

    def _current_view(self, session: Session) -> View:
        view = self.view
        entry = catalog.current(session, view.entry)
        if entry is not view.entry:
            view = self.view = View(entry)
        return view

    def _build(self, work: Callable[[Session], T]) -> T:
        return self.store.write(as_build(work))

    def _guarded(
        self,
        run: Callable[[Callable[[Session], T]], T],
        work: Callable[[Session, View], T],
        lock: Callable[[Session, int], int | None] | None = None,
    ) -> T:
        used = self.view

        def attempt(session: Session) -> T:
            nonlocal used
            used = self.view
            revision = lock(session, used.entry.id) if lock else None
            if revision != used.entry.revision:
                used = self._current_view(session)
            return work(session, used)

        while True:
            try:
                return run(attempt)
            except (StaleGeneration, ShardFailure) as error:
                # A generation that has gone has a successor. Anything else is a fault, perhaps a shard's.
                if self.store.read(self.refresh, primary=True).revision == used.entry.revision:
                    # The caller's transaction may have a snapshot that is older than the successor.
                    self.store.read(partial(storage.check_snapshot, entry=used.entry), primary=True)
                    raise self._trouble(used.entry) or error from None

    def _trouble(self, entry: Entry) -> Error | None:
        return (
            self.store.read(lambda session: placement.of(entry)(session, entry).trouble(), primary=True)
            if entry.generation
            else None
        )


def _on_entry(work: Write[T], session: Session, view: View) -> T:
    return work(session, view.entry)


def _from_whole_tables(work: Read[T], session: Session, view: View) -> T:
    """The primary empties no table that one of its snapshots needs, but it may not know of a standby's."""
    if session.connection.info.parameter_status("in_hot_standby") == "off":
        return work(session, view)
    try:
        result = work(session, view)
    except InvalidInput:
        # An empty table may be why a query has no answer. After the server's own error, it answers no more.
        if session.connection.info.transaction_status == TransactionStatus.INTRANS:
            storage.check_snapshot(session, view.entry)
        raise
    storage.check_snapshot(session, view.entry)
    return result


def _under_one_schema(work: Read[T], session: Session, view: View) -> T:
    """The caller's transaction has no snapshot, so an `alter` may commit between the entry and its rows."""
    entry = view.entry

    def check() -> None:
        if entry.schema.columns and catalog.current(session, entry).schema.columns != entry.schema.columns:
            raise StaleGeneration("The columns changed during the read.")

    try:
        result = work(session, view)
    except (ValueError, TypeError, LookupError) as error:
        # These come of rows that do not fit the schema. After one of our own, the transaction may be unusable.
        if not isinstance(error, Error):
            check()
        raise
    check()
    return result


def drop_leftovers_after_commit(store: Store, session: Session, collection: int) -> None:
    """Drop the tables that nothing needs once the transaction is committed, so that their readers never hold it up."""

    def hook() -> None:
        # The change itself is stored. The next `drop`, or the doctor, clears whatever this could not.
        with suppress(DatabaseError):
            for pause in _PAUSES:
                deadline.sleep(pause)
                if store.write(as_build(storage.drop_leftovers)):
                    break
            else:
                store.write(as_build(storage.empty_leftovers))
            store.write(as_build(partial(placement.clear_leftovers, collection=collection)))

    session.after_commit["leftovers", collection] = hook
