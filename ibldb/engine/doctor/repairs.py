"""What `doctor(fix=True)` can do to a collection. Each repair derives something again from the instances."""

from collections.abc import Callable
from typing import NamedTuple

from ibldb.engine import calibration
from ibldb.engine.follow.lifecycle import catch_up
from ibldb.engine.query.conformal import Calibration
from ibldb.engine.upkeep import maintain, tidy
from ibldb.engine.upkeep.rebuild import rebuild
from ibldb.engine.upkeep.recall import remeasure
from ibldb.engine.write import configure
from ibldb.errors import DatabaseError
from ibldb.postgres import locks
from ibldb.postgres.session import Session
from ibldb.repository import health, storage
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle

_TIMEOUT_SECONDS = 10.0


class Repair(NamedTuple):
    done: str
    """Says what was done."""
    run: Callable[[Handle], object]


def _maintain(handle: Handle) -> None:
    for done in maintain.maintain(handle.store, {handle.entry.name}):
        if done.action == "failed":
            raise DatabaseError(done.message)


def _clear_orphans(handle: Handle) -> None:
    handle.change(tidy.find_orphans)
    tidy.clear_orphans(handle, _TIMEOUT_SECONDS)


def _rebuild(handle: Handle) -> None:
    """The statistics stay as they are, and so do the answers."""
    handle.change(lambda session, entry: rebuild(handle.store, session, entry, retry=False))


def _restore_counter(handle: Handle) -> None:
    def work(session: Session, entry: Entry) -> None:
        locks.exclusive(session, entry.id, _TIMEOUT_SECONDS)
        health.restore_counter(session, entry)

    handle.change(work)


def _calibrate(handle: Handle) -> None:
    stored = handle.entry.calibration
    options = Calibration(**stored).options if stored else None
    if options:
        calibration.calibrate(handle, **options)


INDEX = Repair("Made the missing indexes", lambda handle: handle.change(health.restore_instance_indexes))
TABLES = Repair("Made the missing tables", lambda handle: handle.change(storage.create_missing))
COUNTER = Repair("Set the counter of generated ids", _restore_counter)
REBUILD = Repair("Rebuilt the points", _rebuild)
CLEAR = Repair("Cleared the spare points", _clear_orphans)
MAINTAIN = Repair("Did the upkeep", _maintain)
CATCH_UP = Repair("Caught up with the table", catch_up)
REFIT = Repair("Refitted the statistics", configure.refit)
REMEASURE = Repair("Tuned the search to the recall", lambda handle: handle.change(remeasure))
CALIBRATE = Repair("Renewed the calibration", _calibrate)
