"""Follows all tables beside a watcher, in a thread of its own, so that no rebuild holds up a decision.

It polls the queue, since a trigger that sent NOTIFY would make the application's commits take turns.
"""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ibldb.engine.follow import changes, decisions, rounds
from ibldb.engine.upkeep.attempt import Outcome
from ibldb.engine.upkeep.watcher import Report
from ibldb.engine.write.followed import Follower
from ibldb.errors import Conflict, DatabaseError, Error, NotFound, logger
from ibldb.postgres.session import Session
from ibldb.postgres.store import Store
from ibldb.repository.follow import queue, states
from ibldb.results import Upkeep

# It asks this often for noted keys. It looks less often for a TRUNCATE, and for a model that has moved.
_POLL_SECONDS, _LOOK_SECONDS = 0.1, 1.0
_RETRY_SECONDS = 1.0
_TIDY_SECONDS = 10.0
# What a collection does within this time is reported as one.
_REPORT_SECONDS = 5.0
# After a step of this many rows, more are likely to be waiting, and the next follows at once.
_MANY_ROWS = 500
_SHARE_FOR_RENEWALS = 0.2


def follow_tables(store: Store, report: Report, has_news: threading.Event, stopping: threading.Event) -> None:
    """Work until `stopping`. While no table is followed, it makes no statement until the watcher `has_news`."""
    watched: dict[str, _Watched] = {}
    tidy_at = 0.0
    while not stopping.is_set():
        has_news.clear()
        try:
            waiting = store.read(queue.followers, snapshot=False, primary=True)
            watched = {name: watched.get(name) or _Watched(store, name, report) for name in waiting}
            rows = [watched[name].take_turn(has_work) for name, has_work in waiting.items()]
            if time.monotonic() >= tidy_at:
                tidy_at = time.monotonic() + _TIDY_SECONDS
                rounds.drop_leftover_triggers(store)
        except DatabaseError as error:
            if not stopping.is_set():
                logger.warning("The watcher will look at the followed tables again. %s", error)
            stopping.wait(_RETRY_SECONDS)
            continue
        if max(rows, default=0) < _MANY_ROWS:
            stopping.wait(_POLL_SECONDS)
        if not (watched or stopping.is_set()):
            has_news.wait()


@dataclass
class _Record:
    """How one kind of step has fared."""

    rows: int = 0
    seconds: float = 0.0
    """These two count from the last report."""
    report_at: float = 0.0
    failure: str | None = None
    """A failure that lasts is reported once."""
    retry_at: float = 0.0


class _Watched:
    """One collection. Its turn is a batch of changes and a batch of decisions."""

    def __init__(self, store: Store, name: str, report: Report) -> None:
        self._store = store
        self._name = name
        self._report = report
        self._handle: Follower | None = None
        self._look_at = 0.0
        self._changes = _Record()
        self._decisions = _Record()
        self._set_aside = 0

    def take_turn(self, has_work: bool) -> int:
        """Returns how many rows the larger of the two batches had."""
        looks = time.monotonic() >= self._look_at
        if not (has_work or looks):
            return 0
        self._handle = self._handle or rounds.follower(self._store, self._name)
        applied = self._attempt(self._changes, self._apply)
        decided = self._attempt(self._decisions, partial(self._decide, model=decisions.CHANGED_ONLY))
        if looks:
            began = time.monotonic()
            renewed = self._attempt(self._decisions, self._renew)
            self._look_at = began + (
                (time.monotonic() - began) / _SHARE_FOR_RENEWALS if renewed else _LOOK_SECONDS
            )
        if self._tell(self._changes, rounds.applied_in_words(self._changes.rows, self._set_aside)):
            self._set_aside = 0
        if self._handle:
            self._tell(self._decisions, rounds.decided_in_words(self._handle, self._decisions.rows))
        return max(applied, decided)

    def _apply(self, handle: Follower) -> int:
        def is_due(session: Session) -> bool:
            entry = handle.refresh(session)
            return entry.follow is not None and changes.are_waiting(session, entry)

        if not self._store.read(is_due, primary=True):
            return 0
        applied = rounds.step(handle, partial(changes.apply_some, until=None), in_call=False)
        if applied is None:
            return 0
        self._set_aside += applied.set_aside
        return applied.rows

    def _renew(self, handle: Follower) -> int:
        return self._decide(handle, self._store.read(partial(queue.model, entry=handle.entry), primary=True))

    def _decide(self, handle: Follower, model: int) -> int:
        is_due = partial(states.behind, entry=handle.entry, model=model, most=1)
        if not self._store.read(is_due, snapshot=False, primary=True):
            return 0
        return rounds.step(handle, partial(decisions.write_some, before_model=model), in_call=False) or 0

    def _attempt(self, record: _Record, step: Callable[[Follower], int]) -> int:
        began = time.monotonic()
        if self._handle is None or began < record.retry_at:
            return 0
        try:
            rows = step(self._handle)
        except NotFound:
            # It has been dropped, and another may have its name by now.
            self._handle = None
            return 0
        except Conflict:
            record.retry_at = time.monotonic() + _POLL_SECONDS
            return 0
        except Error as error:
            record.retry_at = time.monotonic() + _RETRY_SECONDS
            if str(error) != record.failure:
                record.failure = str(error)
                self._report(Upkeep(self._name, "failed", str(error), time.monotonic() - began))
            return 0
        if rows:
            record.failure = None
            record.rows += rows
            record.seconds += time.monotonic() - began
        return rows

    def _tell(self, record: _Record, outcome: Outcome | None) -> bool:
        """Report it, if it is time. Returns whether it was."""
        if outcome is None or time.monotonic() < record.report_at:
            return False
        self._report(Upkeep(self._name, outcome.action, outcome.message, record.seconds))
        record.rows, record.seconds = 0, 0.0
        record.report_at = time.monotonic() + _REPORT_SECONDS
        return True
