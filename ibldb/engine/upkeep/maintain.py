"""Decides who does the upkeep that is due, and does it. Writes only report their effect here."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ibldb.common import deadline
from ibldb.engine.upkeep import cells, retuning, trial
from ibldb.engine.upkeep.due import SMALL, Effect, is_bloated, is_due, is_small, wants_index
from ibldb.engine.upkeep.generation import lacks_tags
from ibldb.engine.upkeep.rebuild import fit, index_metadata, rebuild
from ibldb.engine.upkeep.recall import remeasure
from ibldb.engine.upkeep.tidy import tidy
from ibldb.errors import Conflict, Error, NotFound, logger, notify
from ibldb.model.novelty import drift, less
from ibldb.postgres import locks
from ibldb.postgres.builds import as_build, building
from ibldb.postgres.session import Session
from ibldb.postgres.store import Store
from ibldb.repository import catalog, categories, indexes, placement, points, reading, upkeep, watchers
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import tag_table
from ibldb.repository.handle import Handle
from ibldb.repository.history import retention
from ibldb.results import Upkeep

# How long the switch to a new generation waits for other writers: in a write's call, and apart from any.
_WRITER_WAITS, _OTHERS_WAIT = 5.0, 120.0
_CHANGES_PER_PRUNING = 100
# An add of this many rows is a build, and may leave its points to a rebuild.
LARGE_ADD = 1000


def defers_points(store: Store, session: Session, entry: Entry, size: int, *, nested: bool) -> bool:
    """Whether an add of this size should leave its points to a rebuild. If so, the catalog lock is held.

    A rebuild keeps other writers out until the commit, which within the caller's transaction may be far off.
    """
    if (
        size < max(LARGE_ADD, entry.profile.instances * indexes.of(entry).rebuild_share)
        or not store.does_upkeep
    ):
        return False
    is_ours = entry.id in session.private or not (nested or watchers.is_alive(session))
    return is_ours and locks.for_rebuild_by_writer(session, entry.id)


def after_write(handle: Handle, session: Session, effect: Effect) -> None:
    """Record a write within its transaction, and arrange for what it has made due."""
    entry, novelty = effect.entry, effect.novelty
    upkeep.count_changes(session, entry, effect.changed, effect.shift)
    if effect.lacks_points:
        # The first data has been fitted on its way in.
        refit = entry.generation > 0
        with building(session):
            handle.entry = rebuild(handle.store, session, entry, refit=refit, retry=False, name=effect.name)
        return
    upkeep.note(session, entry, "orphans", effect.orphans)
    new = {}
    if novelty.categories:
        late = categories.late(session, entry, novelty.categories)
        categories.add(session, entry, new := less(novelty.categories, late))
    # A table's column that starts to vary has no say until the refit. An array may have hundreds of those.
    woke = novelty.varies and (is_small(entry) or not entry.schema.is_array)
    recode = novelty.lacks_dimensions or (new and is_small(entry))
    if woke or effect.moves_range or is_bloated(entry, len(effect.orphans)) or recode:
        upkeep.request_check(session, entry)
    record = upkeep.record(session, entry)
    needs_check = is_due(entry, record) and not record.backs_off
    may_prune = _may_prune(entry, record.changes, effect.changed)
    if needs_check and entry.id in session.private and handle.store.does_upkeep:
        with building(session):
            _check(handle, session, _WRITER_WAITS)
    elif any(due := (needs_check, record.orphans, may_prune, record.tidy)):
        session.after_commit["upkeep", entry.id, due] = partial(_after_commit, handle, *due)
        if needs_check and entry.settings.history_days and is_small(entry) and handle.store.does_upkeep:
            session.before_commit["upkeep", entry.id] = partial(_check_within_change, handle, session)
        if (woke or novelty.lacks_dimensions) and handle.store.does_upkeep:
            # The transaction's own predictions would be plainly wrong, so only they make it refit early.
            session.before_read[entry.id] = lambda: handle.store.write(
                as_build(partial(_check_as_writer, handle))
            )


def maintain(store: Store, names: set[str] | None = None, *, force: bool = True) -> Iterator[Upkeep]:
    """Do what is due in these collections, or in all. `force` disregards the pause after a failure."""
    if names is None:
        yield from sweep(store, {}, force=force)
        return
    for name in sorted(names):
        if entry := store.read(partial(catalog.find, name=name), primary=True):
            # A writer's call wakes a watcher too often for each time to hold the writers up.
            yield from _maintain(Handle(store, entry), force=force, wait_for_writers=0)


def sweep(store: Store, settled: dict[str, tuple[int, int]], *, force: bool) -> Iterator[Upkeep]:
    """Do what is due in all collections. One statement finds those that are worth a look.

    `settled` has the states in which collections needed no check. A caller who keeps it is spared a second look.
    """
    for candidate in store.read(upkeep.candidates, primary=True):
        if not candidate.has_work and settled.get(candidate.name) == candidate.state:
            continue
        if entry := store.read(partial(catalog.find, name=candidate.name), primary=True):
            if not is_due(entry, store.read(partial(upkeep.record, entry=entry), primary=True)):
                settled[candidate.name] = candidate.state
            yield from _maintain(Handle(store, entry), force=force, wait_for_writers=0.2)


def _maintain(handle: Handle, *, force: bool, wait_for_writers: float) -> Iterator[Upkeep]:
    revision = handle.entry.revision
    check = partial(_attempt, handle, in_write=False, force=force)
    # The spare tables come first, as a rebuild is quickest if it finds them empty.
    spare = partial(tidy, handle.store, handle.entry)
    yield from _run(
        handle, spare, check, partial(_cleared, handle, wait_for_writers), partial(_pruned, handle)
    )
    # A watcher comes by every few seconds, so it advises only when it starts, and after a check.
    if force or handle.entry.revision != revision:
        yield from _run(handle, partial(_advice, handle))


def find_orphans(session: Session, entry: Entry) -> None:
    """Look through all the points, for orphans that no write has noted."""
    upkeep.note(session, entry, "orphans", points.orphans(session, entry))


def clear_orphans(handle: Handle, timeout: float = 0) -> int:
    """Remove the noted points that have no instance, in transactions of their own. Returns how many.

    A writer that finds a point relies on it, so none may be at work. A shard commits before the primary, so the
    instances must already be gone for good. And a generation in the making may have the same orphans.
    """

    def step(session: Session) -> tuple[int, bool]:
        """How many went, and whether there are more."""
        if not locks.for_clearing(session, handle.entry.id, timeout, nested=nested):
            return 0, False
        entry = handle.refresh(session)
        placement.of(entry)(session, entry).before_write()
        keys = upkeep.take(session, entry, "orphans")
        points.remove(session, entry, orphans := points.orphans(session, entry, keys))
        tag_table.prune(session, entry, keys)
        return len(orphans), bool(keys) and upkeep.record(session, entry).orphans

    total, goes_on, nested = 0, True, handle.store.current is not None
    while goes_on:
        count, goes_on = handle.store.write(as_build(step))
        total += count
    return total


def _after_commit(handle: Handle, check: bool, orphans: bool, prune: bool, spare: bool) -> None:
    """The write is stored, so no failure here is its caller's error."""
    with suppress(Error):
        if handle.store.read(
            partial(watchers.wake, collection=handle.entry.name), snapshot=False, primary=True
        ):
            return
        if spare:
            list(_run(handle, partial(tidy, handle.store, handle.entry)))
        steps = [partial(_attempt, handle, in_write=True)] if check and handle.store.does_upkeep else []
        for done in _run(handle, *steps):
            if done.action == "failed":
                notify(
                    f"The change is stored, but the statistics and the index could not follow. {done.message}"
                )
        # An orphan only slows the searches, and stays noted for the next time.
        if orphans or check:
            clear_orphans(handle)
        if prune:
            _pruned(handle)


def _run(handle: Handle, *steps: Callable[[], tuple[str, str] | None]) -> Iterator[Upkeep]:
    before = None
    for step in steps:
        began = time.monotonic()
        try:
            outcome = step()
        except (Conflict, NotFound):
            # Whoever is in the way is doing the same work, or has dropped the collection.
            outcome = None
        except Error as error:
            logger.warning("Upkeep of %r failed: %s.", handle.entry.name, type(error).__name__)
            outcome = "failed", str(error)
        # One cause, such as a server that is down, fails every step.
        if outcome and outcome != before:
            before = outcome
            yield Upkeep(handle.entry.name, *outcome, time.monotonic() - began)


def _attempt(handle: Handle, *, in_write: bool, force: bool = False) -> tuple[str, str] | None:
    """A check, with its beginning and any failure put on record."""

    def begin(session: Session) -> bool:
        record = upkeep.record(session, entry := handle.refresh(session))
        if not is_due(entry, record) or (record.backs_off and not force):
            return False
        if not locks.try_catalog(session, entry.id):
            return False
        # A caller who waits should not pay for a build that an open transaction would keep from switching.
        if in_write and not locks.could_be_exclusive(session, entry.id):
            return False
        upkeep.begin_attempt(session, entry)
        return True

    def check() -> tuple[str, str] | None:
        # Not `write`, which would build again at once after a conflict.
        with handle.store.transaction() as session, building(session):
            return _check(handle, session, _WRITER_WAITS if in_write else _OTHERS_WAIT)

    if not handle.store.write(as_build(begin)):
        return None
    try:
        # Some of a call's time is kept for putting a failure on record.
        limit = deadline.current()
        return deadline.Deadline(0.8 * deadline.left(), limit).run(check) if limit else check()
    except Error as error:
        with suppress(Error):
            handle.store.write(partial(upkeep.fail_attempt, entry=handle.entry, error=str(error)))
        raise


def _check(handle: Handle, session: Session, timeout: float) -> tuple[str, str] | None:
    """If it is still due: refit where the instances have moved on, and otherwise measure them again."""
    if not locks.try_catalog(session, handle.entry.id):
        return None
    if not is_due(entry := handle.refresh(session), upkeep.record(session, entry)):
        upkeep.take(session, entry, "attempt")
        return None
    upkeep.take(session, entry, "check")
    record, fresh = upkeep.record(session, entry), fit(session, entry)
    size, distinct = reading.count_with_points(session, entry)
    has_moved = is_small(entry) and fresh.to_json() != entry.encoder.summary.to_json()
    orphans = points.orphans(session, entry)
    if size and (
        has_moved
        or wants_index(entry, distinct)
        or is_bloated(entry, len(orphans))
        or drift(entry.encoder, fresh)
        or trial.is_due(entry, distinct)
        or cells.need_refit(session, entry)
        or lacks_tags(session, entry, size)
    ):
        entry = rebuild(
            handle.store, session, replace(entry, summary=fresh), retry=False, timeout=timeout, since=record
        )
        action, message = "rebuilt", f"Refitted to {size:,} instances."
    else:
        entry = remeasure(session, entry, record)
        upkeep.note(session, entry, "orphans", orphans)
        if locks.try_exclusive(session, entry.id):
            index_metadata(session, entry)
        action, message = "checked", f"The statistics still suit the {size:,} instances."
    return action, f"{message} The search is {entry.profile.search}: {entry.profile.reason}."


def _check_as_writer(handle: Handle, session: Session) -> None:
    if not watchers.is_alive(session) and locks.for_rebuild_by_writer(session, handle.entry.id):
        _check(handle, session, _WRITER_WAITS)


def _check_within_change(handle: Handle, session: Session) -> None:
    """A quick refit commits with the write that called for it, so that the two are one change in the history.

    It waits for no other writer. If it cannot be done now, it follows the commit and has a number of its own.
    """

    def check() -> None:
        entry = handle.refresh(session)
        if watchers.is_alive(session) or catalog.changes(session, entry) - entry.profile.changes > SMALL:
            return
        if locks.try_catalog(session, entry.id) and locks.try_exclusive(session, entry.id):
            with building(session):
                _check(handle, session, _WRITER_WAITS)

    # Half of a call's time is kept for the commit.
    limit = deadline.current()
    with suppress(Error), session.savepoint():
        if limit:
            deadline.Deadline(deadline.left() / 2, limit).run(check)
        else:
            check()


def _cleared(handle: Handle, timeout: float) -> tuple[str, str] | None:
    record = handle.store.read(partial(upkeep.record, entry=handle.entry), snapshot=False, primary=True)
    count = clear_orphans(handle, timeout) if record.orphans else 0
    return ("cleared", f"Removed {count:,} orphan point{'s' * (count > 1)}.") if count else None


def _advice(handle: Handle) -> tuple[str, str] | None:
    reason = handle.entry.settings.learned_distance and handle.read(retuning.reason, primary=True)
    return ("advised", f"{reason[0].upper()}{reason[1:]}.") if isinstance(reason, str) else None


def _may_prune(entry: Entry, tally: int, changed: int) -> bool:
    """Writers look for expired history now and then, which keeps the cost off most writes."""
    return bool(entry.settings.history_days) and tally % _CHANGES_PER_PRUNING < changed


def _pruned(handle: Handle) -> tuple[str, str] | None:
    look = partial(retention.is_prunable, entry=handle.entry)
    if not (handle.entry.settings.history_days and handle.store.read(look, snapshot=False, primary=True)):
        return None
    step = as_build(lambda session: retention.prune(session, handle.refresh(session)))
    count = sum(iter(lambda: handle.store.write(step), 0))
    return ("pruned", f"Removed {count:,} expired row{'s' * (count > 1)} of history.") if count else None
