"""What follows the switch to a new generation: its rows are vacuumed, and the spare set of tables is emptied.

Neither can be done while a transaction from before the switch goes on, such as a dump. The switch stays on record
until then, and every write and every round of upkeep tries again.
"""

from contextlib import suppress
from functools import partial

from ibldb.common import deadline
from ibldb.errors import DatabaseError, NotFound
from ibldb.postgres.builds import as_build
from ibldb.postgres.failures import LockTimeout
from ibldb.postgres.session import Session
from ibldb.postgres.store import Store
from ibldb.repository import catalog, placement, storage, upkeep
from ibldb.repository.catalog import Entry

# Pauses in seconds, in which the queries that were under way at a switch can end.
_PAUSES = (0.01, 0.02, 0.04, 0.08)


def tidy_after_commit(store: Store, session: Session, entry: Entry) -> None:
    """For the transaction that has just switched to this entry."""
    if storage.is_unshared(session, entry):
        if entry.generation == 1:
            return
        storage.empty_spare(session, entry)
    upkeep.note_switch(session, entry)

    def hook() -> None:
        # The change itself is stored, and whatever cannot be done now stays on record.
        with suppress(DatabaseError, NotFound):
            tidy(store, entry, just_switched=True)

    session.after_commit["tidy", entry.id] = hook


def tidy(store: Store, entry: Entry, *, just_switched: bool = False) -> None:
    """Do as much as can be done now. Within the caller's transaction, that is nothing."""
    if store.current:
        return
    if just_switched:
        store.write(as_build(partial(placement.clear_leftovers, collection=entry.id)))
    with store.session() as session:
        readers = storage.readers(session, entry)
        for pause in _PAUSES if just_switched else ():
            if readers and (readers.are_older or readers.hold_spare):
                deadline.sleep(pause)
                readers = storage.readers(session, entry)
        if readers is None or readers.are_older:
            return
        if just_switched or not readers.hold_spare:
            storage.vacuum(session, catalog.current(session, entry))
        if readers.hold_spare:
            return

    def empty_spare(session: Session) -> None:
        # A later switch would have readers of its own.
        if upkeep.take_switch(session, readers.switch):
            storage.empty_spare(session, catalog.current(session, entry))

    with suppress(LockTimeout):
        store.write(as_build(empty_spare))
