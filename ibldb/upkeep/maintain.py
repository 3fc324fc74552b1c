"""Decides what upkeep is due, and does it. Writes only report their effect here.

A check is due after changes to a fixed share of the instances or of a statistic, so its cost for each instance
stays constant.
"""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from ibldb.errors import Conflict, Error, NotFound, notify
from ibldb.features.novelty import drift, less
from ibldb.repository import catalog, categories, indexes, instances, placement, points, reading, upkeep
from ibldb.repository.catalog import Entry
from ibldb.repository.sessions import locks
from ibldb.repository.sessions.handle import Handle
from ibldb.repository.sessions.session import Session
from ibldb.repository.upkeep import Record
from ibldb.upkeep.effect import Effect
from ibldb.upkeep.rebuild import fit, index_metadata, rebuild
from ibldb.upkeep.recall import ValidationQueries

# Up to this many instances a refit is so quick that any reason will do.
_SMALL = 5000
# A refit follows when a spread has changed by a fifth, which takes a little more of its variance than this.
_SHIFT = 0.3
_SWITCH_SECONDS = 5.0


def takes_over(session: Session, entry: Entry, size: int, *, nested: bool) -> bool:
    """Whether an add of this size should leave its points to a rebuild. If so, the catalog lock is held.

    A rebuild keeps other writers out until the commit, which within the caller's transaction may be far off.
    """
    if size < max(1000, entry.profile.instances * indexes.of(entry).rebuild_share):
        return False
    return (not nested or entry.id in session.private) and locks.for_rebuild_by_writer(session, entry.id)


def after_write(handle: Handle, session: Session, effect: Effect) -> None:
    """Record a write within its transaction, and arrange for what it has made due."""
    entry, novelty = effect.entry, effect.novelty
    upkeep.count_changes(session, entry, effect.changed, effect.shift)
    if effect.lacks_points:
        # The first data has been fitted on its way in.
        handle.entry = rebuild(
            handle.store, session, entry, refit=entry.generation > 0, retry=False, name=effect.name
        )
        return
    upkeep.note_orphans(session, entry, effect.orphans)
    new = {}
    if novelty.categories:
        novelty.check_limit(late := categories.late(session, entry))
        categories.add(session, entry, new := less(novelty.categories, late))
    # A table's column that starts to vary has no say until the refit. An array may have hundreds of those.
    woke = novelty.varies and (_is_small(entry) or not entry.schema.is_array)
    if woke or effect.moves_range or (new and _is_small(entry)):
        upkeep.request_check(session, entry)
    record = upkeep.record(session, entry)
    if is_due(entry, record) and entry.id in session.private:
        check(handle, session)
    elif is_due(entry, record) or record.orphans:
        session.after_commit["upkeep", entry.id] = partial(_after_commit, handle)
        if woke:
            # The transaction's own predictions would be plainly wrong, so only they make it refit early.
            session.before_read[entry.id] = lambda: handle.store.write(partial(_check_as_writer, handle))


def is_due(entry: Entry, record: Record) -> bool:
    """Whether the statistics, the index and its recall should be checked."""
    profile, changed = entry.profile, record.changes - entry.profile.changes
    before = [*profile.shift, *[0.0] * len(record.shift)]
    return (
        record.check
        or changed > profile.instances * (0.2 if _is_small(entry) else 0.5)
        or any(abs(now - then) > _SHIFT for now, then in zip(record.shift, before, strict=False))
        or (changed > profile.instances * 0.05 and _wants_index(entry, profile.points + changed))
    )


def check(handle: Handle, session: Session) -> None:
    """If it is still due: refit where the instances have moved on, and otherwise measure them again."""
    if not locks.for_catalog(session, handle.entry.id, wait=False):
        return
    entry = handle.refresh(session)
    if not is_due(entry, upkeep.record(session, entry)) or not locks.could_be_exclusive(session, entry.id):
        return
    upkeep.take(session, entry, "check")
    record, fresh = upkeep.record(session, entry), fit(session, entry)
    size, distinct = reading.count_with_points(session, entry)
    has_moved = _is_small(entry) and fresh.to_json() != entry.encoder.summary.to_json()
    if size and (has_moved or _wants_index(entry, distinct) or drift(entry.encoder, fresh)):
        entry = replace(entry, summary=fresh)
        rebuild(handle.store, session, entry, retry=False, timeout=_SWITCH_SECONDS, since=record)
        return
    entry = remeasure(session, entry, record)
    find_orphans(session, entry)
    if locks.try_exclusive(session, entry.id):
        index_metadata(session, entry)


def remeasure(session: Session, entry: Entry, record: Record | None = None) -> Entry:
    """Bring the profile up to date with the live generation, widening the search if recall has slipped.

    With the `record` under which the statistics were found to hold, no check is due until that moves on.
    """
    size, distinct = reading.count_with_points(session, entry)
    profile = replace(entry.profile, instances=size, points=distinct)
    profile = replace(profile, changes=record.changes, shift=record.shift) if record else profile
    if validation := ValidationQueries.stored(session, entry, distinct):
        profile = validation.with_distances(profile)
        if indexes.of(entry).is_approximate:
            profile = validation.tune(session, profile)
    instances.analyze(session, entry)
    return catalog.save(session, replace(entry, profile=profile))


def find_orphans(session: Session, entry: Entry) -> None:
    """Look through all the points, for orphans that no write has noted."""
    upkeep.note_orphans(session, entry, points.orphans(session, entry))


def clear_orphans(handle: Handle, timeout: float = 0) -> int:
    """Remove the noted points that have no instance, in transactions of their own. Returns how many.

    A writer that finds a point relies on it, so none may be at work. And a shard commits before the primary,
    so the instances must already be gone for good.
    """

    def step(session: Session) -> int | None:
        if not upkeep.record(session, handle.entry).orphans:
            return None
        if timeout:
            locks.exclusive(session, handle.entry.id, timeout)
        elif not locks.try_exclusive(session, handle.entry.id):
            return None
        entry = handle.refresh(session)
        placement.of(entry)(session, entry).before_write()
        orphans = points.orphans(session, entry, upkeep.take(session, entry, "orphans"))
        points.remove(session, entry, orphans)
        return len(orphans)

    return sum(iter(lambda: handle.store.write(step), None))


def _after_commit(handle: Handle) -> None:
    try:
        # Whoever is in the way is doing the same work, or the next write will.
        with suppress(Conflict, NotFound):
            handle.store.write(partial(check, handle))
    except Error as error:
        notify(f"The change is stored, but the statistics and the index could not follow. {error}")
    # An orphan only slows the searches, and stays noted for the next time.
    with suppress(Error):
        clear_orphans(handle)


def _check_as_writer(handle: Handle, session: Session) -> None:
    if locks.for_rebuild_by_writer(session, handle.entry.id):
        check(handle, session)


def _is_small(entry: Entry) -> bool:
    return entry.profile.instances <= _SMALL and not indexes.of(entry).is_approximate


def _wants_index(entry: Entry, size: int) -> bool:
    is_unindexed = indexes.of(entry) is indexes.SCAN and size >= 2 * entry.profile.failed_at
    return is_unindexed and indexes.choose(entry, size)[0] is not indexes.SCAN
