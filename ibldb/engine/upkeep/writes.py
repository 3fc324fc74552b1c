"""What a write reports to upkeep, and who then does what it has made due.

That is the watcher, if one lives. Otherwise it is the writer: within its call, or in the background.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from ibldb.common import background
from ibldb.engine.upkeep import lessons, relearning, tidy
from ibldb.engine.upkeep.attempt import WAIT_IN_WRITE, Outcome, within_share_of_time
from ibldb.engine.upkeep.check import attempt, check
from ibldb.engine.upkeep.due import SMALL, is_bloated, is_due, is_quick, is_small, is_upset_by, status
from ibldb.engine.upkeep.maintain import for_writers, run_steps
from ibldb.engine.upkeep.rebuild import rebuild
from ibldb.engine.upkeep.review import MOST_SUSPECTS
from ibldb.errors import Error, logger, notify
from ibldb.model import codec
from ibldb.model.codec import Packed
from ibldb.model.novelty import Novelty, less
from ibldb.model.rows import Rows
from ibldb.model.statistics import numbers
from ibldb.postgres import locks
from ibldb.postgres.builds import as_build, building
from ibldb.postgres.session import Session
from ibldb.postgres.store import Store
from ibldb.repository import catalog, categories, indexes, learning, upkeep, watchers
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.repository.view import View

# A write of more rows than this is a batch, which gives way to a rebuild that is catching up.
FEW_ROWS = 10
# An add of this many rows is a build, and may leave its points to a rebuild.
LARGE_ADD = 1000
# Writers look for expired history once in this many changes, which keeps the cost off most writes.
_CHANGES_PER_PRUNING = 100
# The record has at most this many shifts. Further features add theirs to these, where a large one still shows.
_MOST_SHIFTS = 256
# No check needs to know of a larger shift than this, and a huge one would swamp the digits of later ones.
_LARGEST_SHIFT = 10.0


class Effect:
    """What one write has done to a collection, as far as upkeep cares."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        """As the write leaves it."""
        self.changed = 0
        """How many instances it added, relabelled, replaced or deleted."""
        self.placed = 0
        """How many of those are new, or have new features."""
        self.corrected: list[str] = []
        """The ids of the first few thousand instances that it relabelled, replaced or brought back."""
        self.lacks_points = False
        """Whether it has left its points to a rebuild, which must then come before the commit."""
        self.name: Callable[[int], str | None] | None = None
        """What to call a new instance, by its age, if that rebuild refuses it."""
        self.orphans: list[bytes] = []
        """The keys of points that may have lost their last instance, or have spare tags."""
        self.novelty = Novelty(entry.encoder)
        self.moves_range = False
        """Whether it has changed the range of a feature that is scaled by its range."""
        self._excess = np.zeros(0)

    @property
    def shift(self) -> list[float]:
        """For each numeric feature, the share by which the write has changed its fitted variance.

        A row adds or takes its squared z-score, less the 1 that an ordinary row has. So a few rows that carry
        much of a variance count for that much, whether they come together or one by one.
        """
        shares = self._excess / max(self.entry.profile.instances, 1)
        places = np.arange(len(shares)) % _MOST_SHIFTS
        return [float(share) for share in np.bincount(places, shares.clip(-_LARGEST_SHIFT, _LARGEST_SHIFT))]

    def added(self, rows: Rows) -> None:
        self.placed += len(rows)
        self._weigh(rows, 1)

    def correct(self, ids: Iterable[str]) -> None:
        if self.entry.settings.learn:
            self.corrected += islice(ids, MOST_SUSPECTS - len(self.corrected))

    def removed(self, packed: Packed) -> None:
        self.orphans += packed.keys
        if packed.keys and self.entry.settings.scale != "none":
            self._weigh(codec.unpack(self.entry.schema, packed.cells, packed.numbers), -1)

    def replaced(self, keys: Iterable[bytes]) -> None:
        """Instances at these points may have other metadata now, which leaves spare tags."""
        if self.entry.profile.tags:
            self.orphans += keys

    def _weigh(self, rows: Rows, sign: int) -> None:
        """Note how these rows move the statistics. The `sign` is 1 if they come, and -1 if they go."""
        scale = self.entry.settings.scale
        if scale == "none" or not len(rows):
            return
        summary = self.entry.encoder.summary
        values = numbers(self.entry.schema, rows)
        span = summary.high - summary.low
        with np.errstate(over="ignore"):
            squares = ((values - summary.mean) / np.where(span > 0, summary.deviation + 1e-300, np.nan)) ** 2
        # A few rows cannot move a quartile far, however large their values are.
        excess = np.minimum(squares, 9 if scale == "robust" else 1e100) - 1
        # A rare flag's rows each carry much of its variance, and yet are ordinary. A flag is known by having
        # the largest variance that its range and mean allow, which takes a feature with just two values.
        largest_variance = (summary.high - summary.mean) * (summary.mean - summary.low)
        is_flag = (summary.quartile_range == 0) & (summary.deviation**2 > largest_variance * (1 - 1e-9))
        at_end = (values == summary.high) | (values == summary.low)
        total = sign * np.nansum(np.where(is_flag & at_end, 0, excess), axis=0)
        self._excess = self._excess + total if len(self._excess) else total
        if scale == "range" and sign > 0:
            is_far_outside = (values > summary.high + span) | (values < summary.low - span)
            self.moves_range |= bool(is_far_outside.any())
        elif scale == "range":
            was_outlier = at_end & (squares > 25) & (summary.deviation**2 < largest_variance / 2)
            self.moves_range |= bool(was_outlier.any())


class _Chores(NamedTuple):
    """What a write finds due."""

    learn: bool = False
    check: bool = False
    clear_orphans: bool = False
    prune_history: bool = False
    empty_spare: bool = False

    @property
    def may_take_long(self) -> bool:
        return self.learn or self.check or self.empty_spare


def worth_a_rebuild(entry: Entry) -> float:
    """From how many new points a rebuild is quicker than inserting them."""
    return max(LARGE_ADD, entry.profile.instances * indexes.of(entry).rebuild_share)


def defers_points(handle: Handle, session: Session, entry: Entry, size: int, *, nested: bool) -> bool:
    """Whether an add of this size should leave its points to a rebuild. If so, the catalog lock is held.

    A rebuild keeps other writers out until the commit, which within the caller's transaction may be far off.
    """
    if size < worth_a_rebuild(entry):
        return False
    if handle.is_upkeep:
        may_rebuild = indexes.of(entry).is_approximate
    else:
        may_rebuild = handle.store.does_upkeep and (
            entry.id in session.private or not (nested or watchers.is_alive(session))
        )
    return may_rebuild and locks.for_rebuild_by_writer(session, entry.id)


def after_write(handle: Handle, session: Session, effect: Effect) -> None:
    """Record a write within its transaction, and arrange for what it has made due."""
    entry = effect.entry
    if effect.corrected:
        learning.note_corrected(session, entry, effect.corrected)
    if effect.lacks_points:
        _build_points(handle, session, effect)
        return
    upkeep.note(session, entry, "orphans", effect.orphans)
    _request_check(session, effect)
    record = upkeep.count_changes(session, entry, effect.changed, effect.shift)
    chores = _Chores(
        learn=_may_learn(effect, record),
        check=is_due(entry, record) and not record.backs_off,
        clear_orphans=record.orphans,
        prune_history=bool(entry.settings.history_days)
        and record.changes % _CHANGES_PER_PRUNING < effect.changed,
        empty_spare=record.tidy,
    )
    if any(chores):
        waits = is_quick(entry, record) or _expects_upkeep(effect)
        _arrange(handle, session, entry, chores, waits=waits, spoils_answers=_spoils_answers(effect))


def _build_points(handle: Handle, session: Session, effect: Effect) -> None:
    """For a write that has left its points to a rebuild. The first data is learned from before they are built."""
    entry, is_first = effect.entry, not effect.entry.generation
    record = upkeep.count_changes(session, entry, effect.changed, effect.shift)
    with building(session):
        if is_first and entry.settings.learn:
            entry = lessons.learned(session, entry, "it was loaded")
        # The first data has been fitted on its way in.
        entry = rebuild(handle.store, session, entry, refit=not is_first, retry=False, name=effect.name)
    handle.entry = entry
    if not is_first and _may_learn(effect, record):
        _arrange(handle, session, entry, _Chores(learn=True), waits=True, spoils_answers=False)


def _may_learn(effect: Effect, record: upkeep.Record) -> bool:
    return relearning.may_be_due(
        effect.entry, record.changes, effect.changed, corrects=bool(effect.corrected)
    )


def _request_check(session: Session, effect: Effect) -> None:
    """Ask for a check if the write calls for one.

    New categories can come with every write, so their refits keep to a share of the time. Only a small collection
    of plain kNN refits for each, which is quick and keeps it exact.
    """
    entry = effect.entry
    has_new_categories = _store_categories(session, effect)
    if _starts_to_vary(effect) or effect.moves_range or is_bloated(entry, len(effect.orphans)):
        upkeep.request_check(session, entry)
    elif effect.novelty.lacks_dimensions or (has_new_categories and is_small(entry)):
        refits_for_each = is_small(entry) and not entry.settings.learned_distance
        upkeep.request_check(session, entry, "check" if refits_for_each else "categories")


def _store_categories(session: Session, effect: Effect) -> bool:
    """Store the categories that the fitted statistics lack. Returns whether any was not stored before."""
    seen = effect.novelty.categories
    if not seen:
        return False
    new = less(seen, categories.late(session, View(effect.entry), seen))
    categories.add(session, effect.entry, new)
    return bool(new)


def _expects_upkeep(effect: Effect) -> bool:
    """Whether the caller is likely to look for the result of upkeep at once, and would rather wait for it.

    That is so after a load, a relabelling or a batch of edits, and where answers would be plainly wrong without it.
    """
    is_relabelling = bool(effect.corrected) and not effect.placed
    is_edit = bool(effect.corrected or effect.orphans)
    if effect.changed >= LARGE_ADD or is_relabelling or (is_edit and effect.changed > FEW_ROWS):
        return True
    return _spoils_answers(effect) or effect.moves_range or is_upset_by(effect.shift)


def _spoils_answers(effect: Effect) -> bool:
    """Whether the write brings something that the distance leaves out until the next refit."""
    return effect.novelty.lacks_dimensions or _starts_to_vary(effect)


def _starts_to_vary(effect: Effect) -> bool:
    """Whether a constant feature has taken another value.

    A large array may have hundreds of constant features, such as the corners of images, so there they wait for
    the next check.
    """
    return effect.novelty.varies and (is_small(effect.entry) or not effect.entry.schema.is_array)


def _arrange(
    handle: Handle, session: Session, entry: Entry, chores: _Chores, *, waits: bool, spoils_answers: bool
) -> None:
    store = handle.store
    if chores.check and store.does_upkeep and entry.id in session.private:
        # Nobody else can see the collection yet, so nobody is held up.
        with building(session):
            check(handle, session, WAIT_IN_WRITE)
        chores, spoils_answers = _Chores(learn=chores.learn), False
        if not chores.learn:
            return
    session.after_commit["upkeep", entry.id, chores, waits] = partial(
        _after_commit, handle, chores, waits=waits
    )
    if not store.does_upkeep:
        return
    if chores.check and entry.settings.history_days and is_small(entry):
        session.before_commit["upkeep", entry.id] = partial(_check_before_commit, handle, session)
    if spoils_answers:
        # The transaction's own predictions would be plainly wrong, so it refits early if it asks for any.
        session.before_read[entry.id] = partial(store.write, as_build(partial(_check_before_read, handle)))


def _check_before_read(handle: Handle, session: Session) -> None:
    if not watchers.is_alive(session) and locks.for_rebuild_by_writer(session, handle.entry.id):
        check(handle, session, WAIT_IN_WRITE)


def _check_before_commit(handle: Handle, session: Session) -> None:
    """A quick refit commits with the write that called for it, so that the two are one change in the history.

    It waits for no other writer. If it cannot be done now, it follows the commit and has a number of its own.
    """

    def work() -> None:
        entry = handle.refresh(session)
        if watchers.is_alive(session) or catalog.changes(session, entry) - entry.profile.changes > SMALL:
            return
        if locks.try_catalog(session, entry.id) and locks.try_exclusive(session, entry.id):
            with building(session):
                check(handle, session, WAIT_IN_WRITE)

    with suppress(Error), session.savepoint():
        # Half of a call's time is kept for the commit.
        within_share_of_time(0.5, work)


def _after_commit(handle: Handle, chores: _Chores, *, waits: bool) -> None:
    """Leave the chores to a watcher, or do them. The write is stored, so no failure here is its caller's error."""
    store = handle.store
    with suppress(Error):
        if store.read(partial(watchers.wake, collection=handle.entry.name), snapshot=False, primary=True):
            return
        if chores.may_take_long and store.does_upkeep:
            if not waits and _may_leave_to_background(handle):
                job = partial(_maintain, store.bound_to(None), handle.entry)
                store.background.submit(handle.entry.id, job)
                return
            store.background.wait(handle.entry.id)
        if chores.empty_spare:
            list(run_steps(handle, partial(tidy.tidy, store, handle.entry)))
        if chores.learn and store.does_upkeep:
            _follow(handle, partial(relearning.attempt, handle, in_write=True), "learning")
        if chores.check and store.does_upkeep:
            _follow(handle, partial(attempt, handle, in_write=True), "the statistics and the index")
        # An orphan only slows the searches, and stays noted for the next time.
        if chores.clear_orphans or (chores.check and store.does_upkeep):
            tidy.clear_orphans(handle)
        if chores.prune_history:
            tidy.prune_history(handle)


def _may_leave_to_background(handle: Handle) -> bool:
    """Upkeep that has failed, or keeps being cut off, goes back into the call.

    There the caller hears of a failure, and a process that is frozen or killed between its calls still gets it done.
    """
    store = handle.store
    if store.waits_for_upkeep or store.is_temporary or not background.is_available():
        return False
    if store.background.is_busy(handle.entry.id):
        return True
    due = store.read(partial(status, entry=handle.entry), snapshot=False, primary=True)
    return not (due and due.has_failed)


def _maintain(store: Store, entry: Entry) -> None:
    for done in for_writers(store, entry):
        logger.info("Upkeep of %r in the background: %s in %.1f s.", entry.name, done.action, done.seconds)


def _follow(handle: Handle, step: Callable[[], Outcome | None], what: str) -> None:
    for done in run_steps(handle, step):
        if done.action == "failed":
            notify(f"The change is stored, but {what} could not follow. {done.message}")
