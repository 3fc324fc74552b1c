"""When a collection learns again: as it grows, as it changes, and when changed instances contradict its distance.

Growth is learned from at fixed ratios of size, so its cost for each instance stays constant. The other two reasons
can come at any rate, so they wait for their share of the time.
"""

import time
from dataclasses import replace
from functools import partial

from ibldb.common.display import counted
from ibldb.engine import evidence
from ibldb.engine.upkeep import drift, lessons
from ibldb.engine.upkeep.attempt import Outcome, Step, run
from ibldb.engine.upkeep.rebuild import rebuild
from ibldb.engine.upkeep.review import MOST_SUSPECTS, review
from ibldb.learning.contradiction import FEWEST_IN_A_RULE
from ibldb.postgres import locks
from ibldb.postgres.session import Session
from ibldb.repository import catalog, learning, pace, reading
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.repository.history import log
from ibldb.repository.learning import Request
from ibldb.repository.upkeep import FEWEST_TO_REVIEW
from ibldb.repository.view import View

GROWN, CHANGED, CONTRADICTED = "grown", "changed", "contradicted"
# With fewer labelled instances there is nothing to learn.
_FEWEST = 50
# It learns again at this ratio of sizes, and at the second once more instances no longer make its sample larger.
_GROWTH, _GROWTH_IF_LARGE, _LARGE = 1.25, 2.0, 50_000
# It has changed when this share of its instances has, or when this many and this share are suspects.
_CHANGED_SHARE = 0.25
_MANY_SUSPECTS, _SHARE_OF_SUSPECTS = 50, 0.02
# A contradiction is learned from at once, unless about this many lessons have just been.
_LESSONS_IN_A_ROW = 6
_FAIR_PART, _NEARLY_ALL = 0.2, 0.9
# Small writes ask for a review once in this many changes: if they correct instances, and if they do not.
_CORRECTIONS_PER_REVIEW, _CHANGES_PER_REVIEW = FEWEST_TO_REVIEW, 32


def may_be_due(entry: Entry, tally: int, changed: int, *, corrects: bool) -> bool:
    """Whether a write that has brought the tally to this number should be followed by an `attempt`."""
    if corrects and entry.learning.awaited:
        return entry.settings.learn
    period = _CORRECTIONS_PER_REVIEW if corrects else _CHANGES_PER_REVIEW
    return entry.settings.learn and (changed >= FEWEST_IN_A_RULE or tally % period < changed)


def attempt(handle: Handle, *, in_write: bool, force: bool = False) -> Outcome | None:
    """A lesson if one is due, or else a revision of the vote.

    `force` disregards the share of time, and the pause after a failure.
    """
    if not handle.entry.settings.learn:
        return None
    step = Step(partial(_claim, force=force), learning.begin_attempt, _learn, learning.fail_attempt)
    return run(handle, step, in_write=in_write) or drift.attempt(handle, in_write=in_write)


def _claim(handle: Handle, session: Session, *, force: bool) -> Entry | None:
    entry = handle.refresh(session)
    if not (entry.settings.learn and entry.generation and locks.try_catalog(session, entry.id)):
        return None
    entry = handle.refresh(session)
    request = _request(session, entry, force=force) if entry.settings.learn else None
    if request is None or not (force or _may_begin(session, entry, request)):
        return None
    return entry


def _request(session: Session, entry: Entry, *, force: bool) -> Request | None:
    """The request that is waiting, after a look at what has changed since the last one."""
    waiting = learning.pending(session, entry)
    if waiting and waiting.reason == CONTRADICTED:
        if not waiting.attempts and _has_grown(session, entry):
            learning.request(session, entry, GROWN, waiting.ages)
        return learning.pending(session, entry)
    if waiting is None or waiting.reason == CHANGED:
        reason, rule = _reason(session, entry, force=force)
        if reason:
            learning.request(session, entry, reason, rule)
            return learning.pending(session, entry)
    return waiting


def _reason(session: Session, entry: Entry, *, force: bool) -> tuple[str | None, list[int]]:
    if _has_grown(session, entry):
        return GROWN, []
    if entry.learning.labelled >= _FEWEST and evidence.is_lacking(entry):
        return CHANGED, []
    awaited = entry.learning.awaited
    if awaited and learning.are_suspects(session, entry, awaited):
        return CONTRADICTED, awaited
    size, tally = entry.learning.labelled, catalog.changes(session, entry)
    since = learning.reviewed(session, entry)
    # Adds and corrections each have their share of the time, so that a large load never hides a correction.
    reviews_adds = _is_enough(session, entry, tally - since.tally, pace.REVIEWS_OF_ADDS, force=force)
    if not (reviews_adds or _has_enough_corrections(session, entry, force=force)):
        return None, []
    if size < _FEWEST:
        learning.note_review(session, entry, since._replace(tally=tally))
        return None, []
    # Loading scikit-learn for the first time is no part of a review's cost.
    import sklearn.tree  # noqa: F401

    began = time.monotonic()
    found = review(session, entry, since, tally if reviews_adds else None)
    # A category that is being corrected row by row has had one lesson. The next waits until it is nearly done.
    reached = len(set(found.rule).intersection(awaited))
    if _FAIR_PART * len(found.rule) <= reached < _NEARLY_ALL * len(awaited):
        found = found._replace(rule=[])
    if not found.rule:
        share = pace.REVIEWS_OF_ADDS if reviews_adds else pace.REVIEWS_OF_CORRECTIONS
        share.charge(session, entry, time.monotonic() - began)
    if found.rule or found.suspects >= MOST_SUSPECTS:
        return CONTRADICTED, found.rule
    has_many_suspects = found.suspects >= max(_MANY_SUSPECTS, _SHARE_OF_SUSPECTS * size)
    if has_many_suspects or _has_changed(session, entry, tally):
        return CHANGED, []
    return None, []


def _has_changed(session: Session, entry: Entry, tally: int) -> bool:
    """New instances without a target teach nothing. Counting them takes a statement, which is mostly spared."""
    excess = tally - entry.learning.changes - _CHANGED_SHARE * entry.learning.labelled
    if excess <= 0 or entry.evidence is None:
        return excess > 0
    return excess > reading.unlabelled(session, View(entry)) - entry.evidence.unlabelled


def _has_enough_corrections(session: Session, entry: Entry, *, force: bool) -> bool:
    """A third more suspects are always enough, so that no rule is missed for want of time.

    That makes a bounded number of reviews from one lesson to the next.
    """
    earlier, fresh = learning.count_suspects(session, entry)
    if fresh >= max(FEWEST_TO_REVIEW, earlier // 3):
        return True
    return _is_enough(session, entry, fresh, pace.REVIEWS_OF_CORRECTIONS, force=force)


def _is_enough(session: Session, entry: Entry, changes: int, share: pace.Pace, *, force: bool) -> bool:
    """Each second that reviews are ahead of their share of the time doubles the changes that the next one waits for."""
    debt = 0 if force else share.debt(session, entry)
    return changes >= FEWEST_TO_REVIEW << min(int(debt), 60)


def _grown_size(size: int) -> float:
    return max(_FEWEST, size * (_GROWTH if size < _LARGE else _GROWTH_IF_LARGE))


def _has_grown(session: Session, entry: Entry) -> bool:
    record = entry.learning
    needed = _grown_size(record.labelled)
    # Counting takes a scan, which the tally mostly spares.
    if record.labelled + catalog.changes(session, entry) - record.changes < needed:
        return False
    return learning.counts(session, entry).labelled >= needed


def _may_begin(session: Session, entry: Entry, request: Request) -> bool:
    if request.backs_off:
        return False
    if request.reason == GROWN:
        return True
    allowed = _LESSONS_IN_A_ROW * entry.learning.seconds if request.reason == CONTRADICTED else 0
    return pace.LEARNING.debt(session, entry) <= allowed


def _learn(handle: Handle, session: Session, timeout: float) -> Outcome | None:
    if not locks.try_catalog(session, handle.entry.id):
        return None
    old = handle.refresh(session)
    request = learning.pending(session, old)
    if request is None or not old.settings.learn:
        return None
    began = time.monotonic()
    if not request.ages:
        learning.settle_suspects(session, old)
    entry = lessons.learned(session, old, _in_words(request), request.ages)
    log.learned(session, entry)
    if lessons.changes_distance(old.settings, entry.settings):
        entry = rebuild(handle.store, session, entry, refit=True, retry=False, timeout=timeout)
    seconds = time.monotonic() - began
    entry = catalog.save(session, replace(entry, learning=replace(entry.learning, seconds=seconds)))
    if request.reason != GROWN:
        pace.LEARNING.charge(session, entry, seconds)
    verb = "Nothing did better than" if entry.settings == old.settings else "Switched to"
    return Outcome("learned", f"{verb} {lessons.in_words(entry)}.")


def _in_words(request: Request) -> str:
    if request.ages:
        return f"{counted(len(request.ages), 'changed instance')} contradicted the distance"
    return "the collection had grown" if request.reason == GROWN else "the instances had changed"
