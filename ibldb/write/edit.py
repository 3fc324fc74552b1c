"""Relabelling and deleting. Neither needs a refit, and both take effect at commit."""

from contextlib import suppress
from typing import Any

from ibldb import filters
from ibldb.errors import DatabaseError, InvalidInput, NotFound, shown
from ibldb.labels import check_id, check_target, literal
from ibldb.query.stored import absent, check_filter, id_literals
from ibldb.repository import catalog, instances, points
from ibldb.repository.catalog import Entry
from ibldb.repository.placement import shards
from ibldb.repository.sessions import locks
from ibldb.repository.sessions.handle import Handle
from ibldb.repository.sessions.session import Session

# After a delete of more points than this, all points are checked rather than a list of them.
MOST_KEYS = 10_000


def relabel(handle: Handle, targets: Any) -> int:
    if not hasattr(targets, "items"):
        raise InvalidInput(f"relabel takes a mapping from ids to their new targets, not {shown(targets)}.")
    given = {literal(check_id(key)): target for key, target in targets.items()}

    def work(session: Session, entry: Entry) -> int:
        new = [
            literal(check_target(target, entry.task, f"The target for id {key}"))
            for key, target in given.items()
        ]
        found = instances.relabel(session, entry, list(given), new) if entry.generation else set()
        if missing := [key for key in given if key not in found]:
            raise absent(entry, missing)
        catalog.count_changes(session, entry, len(found))
        return len(found)

    return handle.write(work)


def delete(handle: Handle, ids: Any, where: object) -> int:
    condition = filters.parse(where, handle.entry.schema)
    if ids is None and condition is None:
        raise InvalidInput("delete needs ids, or a where with a condition. To remove everything, use drop().")
    wanted = None if ids is None else id_literals(ids)

    def work(session: Session, entry: Entry) -> int:
        if not entry.generation:
            return 0
        ready = check_filter(session, entry, condition, deleting=True)
        count, keys = instances.delete(session, entry, wanted, ready, most_keys=MOST_KEYS)
        catalog.count_changes(session, entry, count)
        clear_after_commit(handle, session, keys)
        return count

    return handle.write(work)


def clear_spare_points(handle: Handle, among: list[bytes] | None, patience: float) -> int:
    """Remove points that have no instance, in a transaction of their own.

    A writer that finds a point relies on it, so none may be at work. And a shard commits before the primary,
    so the instances must already be gone for good.
    """

    def work(session: Session) -> int:
        if patience:
            locks.alone(session, handle.entry.id, patience)
        elif not locks.try_alone(session, handle.entry.id):
            return 0
        entry = handle.refresh(session)
        shards.refuse_if_borrowed(session, entry)
        spare = points.spare(session, entry, among)
        points.remove(session, entry, spare)
        return len(spare)

    return handle.store.write(work)


def clear_after_commit(handle: Handle, session: Session, keys: list[bytes]) -> None:
    """Clear the points that these keys may have left spare, if no other writer is at work just then."""

    def chore() -> None:
        # A spare point is harmless, and the next rebuild or `ibldb doctor --fix` clears it.
        with suppress(DatabaseError, NotFound):
            clear_spare_points(handle, keys if len(keys) < MOST_KEYS else None, patience=0)

    if keys:
        session.after_commit[chore] = chore
