"""An attempt at a long step of upkeep: a check, a lesson, or the revision of a vote.

Its beginning is committed before the work starts, so that a step which keeps failing or being killed is not
repeated at once.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from ibldb.common import deadline
from ibldb.errors import Error
from ibldb.postgres import locks
from ibldb.postgres.builds import as_build, building
from ibldb.postgres.session import Session
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle

T = TypeVar("T")

# Seconds that the switch to a new generation waits for other writers: within a write's call, and apart from any.
WAIT_IN_WRITE = 5.0
WAIT_APART = 120.0


class Outcome(NamedTuple):
    """What a step of upkeep has done, as `Upkeep` reports it."""

    action: str
    message: str


class Step(NamedTuple):
    claim: Callable[[Handle, Session], Entry | None]
    """If the step is due, takes the catalog lock and returns the entry."""
    record_beginning: Callable[[Session, Entry], None]
    work: Callable[[Handle, Session, float], Outcome | None]
    """Is given a transaction of its own, and the seconds that a switch may wait for other writers."""
    record_failure: Callable[[Session, Entry, str], None] | None = None


def run(handle: Handle, step: Step, *, in_write: bool) -> Outcome | None:
    """Do the step if it is due. `in_write` says that a writer's call waits for it."""

    def begin(session: Session) -> bool:
        entry = step.claim(handle, session)
        if entry is None:
            return False
        # A caller who waits should not pay for a build that an open transaction would keep from switching.
        if in_write and not locks.could_be_exclusive(session, entry.id):
            return False
        step.record_beginning(session, entry)
        return True

    def work() -> Outcome | None:
        # Not `write`, which would do all the work again at once after a conflict.
        with handle.store.transaction() as session, building(session):
            return step.work(handle, session, WAIT_IN_WRITE if in_write else WAIT_APART)

    if not handle.store.write(as_build(begin)):
        return None
    try:
        # Some of a call's time is kept for putting a failure on record.
        return within_share_of_time(0.8, work)
    except Error as error:
        record_failure, message = step.record_failure, str(error)
        if record_failure:
            with suppress(Error):
                handle.store.write(lambda session: record_failure(session, handle.entry, message))
        raise


def within_share_of_time(share: float, work: Callable[[], T]) -> T:
    """Give the work only this share of the time that the call has left."""
    limit = deadline.current()
    if limit is None:
        return work()
    return deadline.Deadline(share * deadline.left(), limit).run(work)
