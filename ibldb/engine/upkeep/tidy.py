"""Removes what a collection no longer needs: its last generation, orphan points and expired history."""

from contextlib import suppress
from functools import partial

from ibldb.common import deadline
from ibldb.errors import DatabaseError, NotFound
from ibldb.postgres import locks
from ibldb.postgres.builds import as_build
from ibldb.postgres.failures import LockTimeout
from ibldb.postgres.session import Session
from ibldb.postgres.store import Store
from ibldb.repository import catalog, placement, points, storage, upkeep
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import tag_table
from ibldb.repository.handle import Handle
from ibldb.repository.history import retention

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
    """After a switch of generations, vacuum the new one's rows and empty the spare set of tables.

    Neither can be done within the caller's transaction, or while one from before the switch goes on, such as a dump.
    The switch stays on record until then, and every write and every round of upkeep tries again.
    """
    if store.current:
        return
    if just_switched:
        store.write(as_build(partial(placement.clear_leftovers, collection=entry.id)))
    with store.session() as session:
        readers = storage.readers(session, entry)
        for pause in _PAUSES:
            if just_switched and readers and (readers.are_older or readers.hold_spare):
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


def find_orphans(session: Session, entry: Entry) -> None:
    """Look through all the points, for orphans that no write has noted."""
    upkeep.note(session, entry, "orphans", points.orphans(session, entry))


def clear_orphans(handle: Handle, timeout: float = 0) -> int:
    """Remove the noted points that have no instance, and return how many went.

    Writers are kept out meanwhile, since one that finds a point relies on it. So is a rebuild, whose generation may
    have the same orphans. The work has transactions of its own, because a shard commits before the primary, and so
    the instances must already be gone for good.
    """
    nested = handle.store.current is not None

    def step(session: Session) -> tuple[int, bool]:
        """How many went, and whether there are more."""
        if not locks.for_clearing(session, handle.entry.id, timeout, nested=nested):
            return 0, False
        entry = handle.refresh(session)
        placement.of(entry)(session, entry).before_write()
        keys = upkeep.take(session, entry, "orphans")
        orphans = points.orphans(session, entry, keys)
        points.remove(session, entry, orphans)
        tag_table.prune(session, entry, keys)
        return len(orphans), bool(keys) and upkeep.record(session, entry).orphans

    total = 0
    while True:
        count, has_more = handle.store.write(as_build(step))
        total += count
        if not has_more:
            return total


def prune_history(handle: Handle) -> int:
    """Remove the history that has expired, a part in each transaction, and return how many rows went."""
    if not handle.entry.settings.history_days:
        return 0
    if not handle.store.read(
        partial(retention.is_prunable, entry=handle.entry), snapshot=False, primary=True
    ):
        return 0
    step = as_build(lambda session: retention.prune(session, handle.refresh(session)))
    total = 0
    while count := handle.store.write(step):
        total += count
    return total
