"""The steps in which a collection takes in its table's changes and writes decisions, and all of them for a call."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from functools import partial
from typing import TypeVar

from ibldb.common.display import counted
from ibldb.engine.follow import changes, decisions
from ibldb.engine.upkeep import maintain as upkeep
from ibldb.engine.upkeep.attempt import Outcome
from ibldb.engine.write import followed
from ibldb.engine.write.followed import Follower
from ibldb.errors import Conflict, DatabaseError
from ibldb.postgres import locks
from ibldb.postgres.builds import building
from ibldb.postgres.failures import Busy
from ibldb.postgres.session import Session
from ibldb.postgres.store import Store
from ibldb.repository import catalog
from ibldb.repository.follow import queue, trigger
from ibldb.results import Upkeep

T = TypeVar("T")

# How long a step waits for a lock: in a call, and beside a watcher, where other tables wait for their turn.
_WAIT_IN_CALL, _WAIT_IN_WATCHER = 10.0, 0.5


def maintain(store: Store) -> Iterator[Upkeep]:
    """All upkeep. It comes between the tables' changes, which it learns from, and the decisions."""
    names = store.read(queue.followers, primary=True)
    handles = [handle for handle in map(partial(follower, store), names) if handle]
    for handle in handles:
        yield from _reported(handle, apply_all)
    yield from upkeep.maintain(store)
    for handle in handles:
        yield from _reported(handle, decide_all)
    drop_leftover_triggers(store)


def follower(store: Store, name: str) -> Follower | None:
    """A handle whose writes leave their upkeep for later, so that it is done once for all the batches."""
    without_upkeep = copy(store)
    without_upkeep.does_upkeep = False
    entry = store.read(partial(catalog.find, name=name), primary=True)
    return Follower(without_upkeep, entry) if entry and entry.follow else None


def apply_all(handle: Follower) -> Outcome | None:
    """Apply every change that has been committed by now."""
    until = handle.store.read(queue.now, primary=True)
    batches = []
    while applied := step(handle, partial(changes.apply_some, until=until), in_call=True):
        batches.append(applied)
    return applied_in_words(sum(batch.rows for batch in batches), sum(batch.set_aside for batch in batches))


def decide_all(handle: Follower) -> Outcome | None:
    """Bring the output up to the collection as it is now."""
    model = handle.store.read(partial(queue.model, entry=handle.entry), primary=True)
    count = 0
    while written := step(handle, partial(decisions.write_some, before_model=model), in_call=True):
        count += written
    return decided_in_words(handle, count)


def step(handle: Follower, work: Callable[[Follower, Session], T], *, in_call: bool) -> T | None:
    """One transaction, in which nobody else takes a step for this collection. Only a call waits for its turn."""
    with handle.store.transaction() as session, building(session):
        if not queue.lock(session, handle.entry, waits=in_call):
            return None
        with locks.waiting_at_most(session, _WAIT_IN_CALL if in_call else _WAIT_IN_WATCHER):
            return work(handle, session)


def applied_in_words(rows: int, set_aside: int) -> Outcome | None:
    if not rows:
        return None
    aside = f", and set {set_aside:,} of them aside" if set_aside else ""
    return Outcome("followed", f"Took in {counted(rows, 'row')} of its table{aside}.")


def decided_in_words(handle: Follower, count: int) -> Outcome | None:
    if not (count and handle.entry.follow and handle.entry.follow.output):
        return None
    return Outcome("decided", f"Brought {counted(count, 'row')} of its output up to date.")


def _reported(handle: Follower, work: Callable[[Follower], Outcome | None]) -> Iterator[Upkeep]:
    def attempt() -> Outcome | None:
        try:
            return work(handle)
        except Conflict as error:
            # Unlike in other upkeep, whoever is in the way is not doing the same work.
            locked = "Its table, its output or one of its instances is locked by another transaction."
            return Outcome(
                "failed", f"{locked if isinstance(error, Busy) else error} The rest is kept for later."
            )

    return upkeep.run_steps(handle, attempt)


def drop_leftover_triggers(store: Store) -> None:
    for collection in store.read(trigger.leftovers, primary=True):
        # The doctor reports one that this role may not drop.
        with suppress(DatabaseError):
            followed.drop_trigger(store, collection)
