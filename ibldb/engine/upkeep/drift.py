"""Between its lessons, a learning collection that has a time revises its vote, as the data shows drift or noise.

That trains nothing, so it costs far less than a lesson. It comes at fixed ratios of the changes to the size, which
keeps its cost for each instance constant.
"""

from dataclasses import replace

from ibldb.engine.upkeep import lessons
from ibldb.engine.upkeep.attempt import Outcome, Step, run
from ibldb.engine.upkeep.rebuild import rebuild
from ibldb.model import recency
from ibldb.postgres import locks
from ibldb.postgres.session import Session
from ibldb.repository import catalog
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.repository.history import log

_FEWEST_CHANGES = 64
# The beginning of a drift should be seen soon. Once a newer row takes over, there is less to lose by waiting.
_CHANGED_SHARE, _CHANGED_SHARE_UNDER_TAKEOVER = 0.04, 0.1


def attempt(handle: Handle, *, in_write: bool) -> Outcome | None:
    """Revise the vote, if that is due."""
    if not _revises(handle.entry):
        return None
    return run(handle, Step(_claim, _record_beginning, _revise), in_write=in_write)


def _claim(handle: Handle, session: Session) -> Entry | None:
    if not (_is_due(session, handle.refresh(session)) and locks.try_catalog(session, handle.entry.id)):
        return None
    entry = handle.refresh(session)
    return entry if _is_due(session, entry) else None


def _record_beginning(session: Session, entry: Entry) -> None:
    record = replace(entry.learning, revised=catalog.changes(session, entry))
    catalog.save(session, replace(entry, learning=record))


def _revise(handle: Handle, session: Session, timeout: float) -> Outcome | None:
    if not locks.try_catalog(session, handle.entry.id):
        return None
    old = handle.refresh(session)
    entry = lessons.revised(session, old) if _revises(old) else old
    if entry.settings == old.settings:
        if entry is not old:
            catalog.save(session, entry)
        return None
    log.learned(session, entry)
    if lessons.changes_distance(old.settings, entry.settings):
        entry = rebuild(handle.store, session, entry, refit=True, retry=False, timeout=timeout)
    return Outcome("learned", f"Switched to {lessons.in_words(catalog.save(session, entry))}.")


def _revises(entry: Entry) -> bool:
    return bool(entry.settings.learn and entry.schema.roles.time and entry.learning.score is not None)


def _is_due(session: Session, entry: Entry) -> bool:
    record = entry.learning
    changes = catalog.changes(session, entry) - max(record.changes, record.revised)
    share = _CHANGED_SHARE_UNDER_TAKEOVER if entry.settings.recency > recency.TAKEOVER else _CHANGED_SHARE
    return _revises(entry) and changes >= max(_FEWEST_CHANGES, share * record.labelled)
