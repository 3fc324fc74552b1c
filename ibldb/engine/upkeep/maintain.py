"""A round of upkeep, whoever makes it: the steps for each collection, and their reports."""

import time
from collections.abc import Callable, Iterator
from functools import partial

from ibldb.common.display import counted
from ibldb.engine.upkeep import check, relearning, tidy
from ibldb.engine.upkeep.attempt import Outcome
from ibldb.engine.upkeep.due import is_due
from ibldb.errors import Conflict, Error, NotFound, logger
from ibldb.postgres.store import Store
from ibldb.repository import catalog, upkeep
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.results import Upkeep


def maintain(store: Store, names: set[str] | None = None, *, force: bool = True) -> Iterator[Upkeep]:
    """Do what is due in these collections, or in all. `force` disregards the pause after a failure."""
    if names is None:
        yield from sweep(store, {}, force=force)
        return
    for name in sorted(names):
        entry = store.read(partial(catalog.find, name=name), primary=True)
        if entry:
            yield from for_writers(store, entry, force=force)


def for_writers(store: Store, entry: Entry, *, force: bool = False) -> Iterator[Upkeep]:
    """Do what is due in one collection. Writers ask for this so often that it must not make them wait each time."""
    return _maintain(Handle(store, entry), force=force, wait_for_writers=0)


def sweep(store: Store, settled: dict[str, tuple[int, int]], *, force: bool) -> Iterator[Upkeep]:
    """Do what is due in all collections. One statement finds those that are worth a look.

    `settled` has the states in which collections needed no check. A caller who keeps it is spared a second look.
    """
    for candidate in store.read(upkeep.candidates, primary=True):
        if not candidate.has_work and settled.get(candidate.name) == candidate.state:
            continue
        entry = store.read(partial(catalog.find, name=candidate.name), primary=True)
        if entry is None:
            continue
        record = store.read(partial(upkeep.record, entry=entry), primary=True)
        if not is_due(entry, record):
            settled[candidate.name] = candidate.state
        yield from _maintain(Handle(store, entry), force=force, wait_for_writers=0.2)


def run_steps(handle: Handle, *steps: Callable[[], Outcome | None]) -> Iterator[Upkeep]:
    """Report each step that did something or failed. A failure does not stop the later steps."""
    last_reported = None
    for step in steps:
        began = time.monotonic()
        try:
            outcome = step()
        except (Conflict, NotFound):
            # Whoever is in the way is doing the same work, or has dropped the collection.
            continue
        except Error as error:
            logger.warning("Upkeep of %r failed: %s.", handle.entry.name, type(error).__name__)
            outcome = Outcome("failed", str(error))
        # One cause, such as a server that is down, fails every step, and is reported once.
        if outcome and outcome != last_reported:
            last_reported = outcome
            yield Upkeep(handle.entry.name, outcome.action, outcome.message, time.monotonic() - began)


def _maintain(handle: Handle, *, force: bool, wait_for_writers: float) -> Iterator[Upkeep]:
    yield from run_steps(
        handle,
        # The spare tables come first, as a rebuild is quickest if it finds them empty.
        partial(tidy.tidy, handle.store, handle.entry),
        # A new distance comes with a refit, which spares the check.
        partial(relearning.attempt, handle, in_write=False, force=force),
        partial(check.attempt, handle, in_write=False, force=force),
        partial(_clear_orphans, handle, wait_for_writers),
        partial(_prune_history, handle),
    )


def _clear_orphans(handle: Handle, timeout: float) -> Outcome | None:
    record = handle.store.read(partial(upkeep.record, entry=handle.entry), snapshot=False, primary=True)
    count = tidy.clear_orphans(handle, timeout) if record.orphans else 0
    return Outcome("cleared", f"Removed {counted(count, 'orphan point')}.") if count else None


def _prune_history(handle: Handle) -> Outcome | None:
    count = tidy.prune_history(handle)
    return Outcome("pruned", f"Removed {counted(count, 'expired row')} of history.") if count else None
