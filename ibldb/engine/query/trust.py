"""Whether a collection's stored evidence holds for a call."""

from typing import NamedTuple

from ibldb.engine.query import stored
from ibldb.engine.query.conformal import STALE_SHARE, Calibration, digest
from ibldb.model.evidence import Evidence
from ibldb.postgres.session import Session
from ibldb.repository.view import View

# A learning collection measures again once a quarter of its instances has changed. This leaves upkeep time to do so.
_STALE_SHARE_IF_LEARNING = 0.5
_BUDGETS_IN_WORDS = (0.01, 0.02, 0.05)


class Standing(NamedTuple):
    evidence: Evidence | None
    """If it is for the stored settings, and not stale."""
    reason: str = ""
    """Why there is none, and the remedy."""


def standing(session: Session, view: View, tally: int | None = None) -> Standing:
    entry, evidence = view.entry, view.entry.evidence
    remedy = "Upkeep does that, or call maintain()" if entry.settings.learn else "Call calibrate()"
    if entry.calibration and Calibration(**entry.calibration).options is None:
        remedy = "Call calibrate() with its groups or times"
    if view.moment:
        remedy = "Leave out as_of"
    if evidence is None:
        return Standing(None, f"the collection has not measured its mistakes. {remedy}")
    if view.caches.settings_digest is None:
        view.caches.settings_digest = digest(entry.settings)
    if evidence.settings != view.caches.settings_digest:
        return Standing(
            None, f"the collection has yet to measure its mistakes under these settings. {remedy}"
        )
    changed = (view.changes(session) if tally is None else tally) - evidence.changes
    allowed = evidence.instances * (_STALE_SHARE_IF_LEARNING if entry.settings.learn else STALE_SHARE)
    # New instances without a target change no answer. Counting them takes a statement.
    if (
        changed > allowed
        and changed - max(stored.unlabelled(session, view) - evidence.unlabelled, 0) > allowed
    ):
        return Standing(
            None, f"the collection has changed too much, and has to measure its mistakes again. {remedy}"
        )
    return Standing(evidence)


def in_words(session: Session, view: View) -> str | None:
    """What `decide` does by default. Nothing for a collection that has never measured its mistakes."""
    if view.entry.evidence is None:
        return None
    evidence, reason = standing(session, view)
    if evidence is None:
        return f"accepts nothing, as {reason}"
    if not view.entry.target.has_classes:
        return "accepts by the tolerance that it is given"
    accepted = {row.max_error: row.accepted for row in evidence.automated}
    shares = (f"{accepted.get(budget, 0):.0%} at max_error={budget}" for budget in _BUDGETS_IN_WORDS)
    return f"accepts about {', '.join(shares)}"
