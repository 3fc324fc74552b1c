"""The check of a collection: rebuild it if its statistics or its index no longer suit, or else measure it again."""

import time
from dataclasses import replace
from functools import partial

from ibldb.engine.upkeep import cells, trial
from ibldb.engine.upkeep.attempt import Outcome, Step, run
from ibldb.engine.upkeep.due import is_bloated, is_due, is_small, wants_index
from ibldb.engine.upkeep.generation import lacks_tags
from ibldb.engine.upkeep.rebuild import fit, index_metadata, rebuild
from ibldb.engine.upkeep.recall import remeasure
from ibldb.model.novelty import drift
from ibldb.model.statistics import Summary
from ibldb.postgres import locks
from ibldb.postgres.session import Session
from ibldb.repository import pace, points, reading, upkeep
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.repository.view import View


def attempt(handle: Handle, *, in_write: bool, force: bool = False) -> Outcome | None:
    """A check, if one is due. `force` disregards the share of time, and the pause after a failure."""
    step = Step(partial(_claim, force=force), upkeep.begin_attempt, check, upkeep.fail_attempt)
    return run(handle, step, in_write=in_write)


def _claim(handle: Handle, session: Session, *, force: bool) -> Entry | None:
    entry = handle.refresh(session)
    if force and upkeep.awaits_categories(session, entry):
        upkeep.request_check(session, entry)
    record = upkeep.record(session, entry)
    if not is_due(entry, record) or (record.backs_off and not force):
        return None
    return entry if locks.try_catalog(session, entry.id) else None


def check(handle: Handle, session: Session, timeout: float) -> Outcome | None:
    """Within the open transaction, if it is still due and nobody else is changing the catalog entry."""
    if not locks.try_catalog(session, handle.entry.id):
        return None
    entry = handle.refresh(session)
    if not is_due(entry, upkeep.record(session, entry)):
        upkeep.take(session, entry, "attempt")
        return None
    began = time.monotonic()
    is_for_categories = upkeep.take_checks(session, entry)
    record = upkeep.record(session, entry)
    fresh = fit(session, View(entry))
    size, distinct = reading.count_with_points(session, View(entry))
    orphans = points.orphans(session, entry)
    if size and _needs_rebuild(session, entry, fresh, size=size, distinct=distinct, orphans=len(orphans)):
        refitted = replace(entry, summary=fresh)
        entry = rebuild(handle.store, session, refitted, retry=False, timeout=timeout, since=record)
        if is_for_categories:
            pace.REFITS_FOR_CATEGORIES.charge(session, entry, time.monotonic() - began)
        return Outcome("rebuilt", f"Refitted to {size:,} instances. {_search_in_words(entry)}")
    entry = remeasure(session, entry, record)
    upkeep.note(session, entry, "orphans", orphans)
    if locks.try_exclusive(session, entry.id):
        index_metadata(session, entry)
    return Outcome("checked", f"The statistics still suit the {size:,} instances. {_search_in_words(entry)}")


def _needs_rebuild(
    session: Session, entry: Entry, fresh: Summary, *, size: int, distinct: int, orphans: int
) -> bool:
    return (
        (is_small(entry) and fresh.to_json() != entry.encoder.summary.to_json())
        or wants_index(entry, distinct)
        or is_bloated(entry, orphans)
        or bool(drift(entry.encoder, fresh))
        or trial.is_due(entry, distinct)
        or cells.need_refit(session, entry)
        or lacks_tags(session, entry, size)
    )


def _search_in_words(entry: Entry) -> str:
    return f"The search is {entry.profile.search}: {entry.profile.reason}."
