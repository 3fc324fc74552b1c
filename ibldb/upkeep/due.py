"""What upkeep is due.

A check is due after changes to a fixed share of the instances or of a statistic, so its cost for each instance
stays constant.
"""

from datetime import UTC
from typing import NamedTuple

from ibldb.repository import health, indexes, upkeep
from ibldb.repository.catalog import Entry
from ibldb.repository.sessions import watchers
from ibldb.repository.sessions.session import Session
from ibldb.repository.upkeep import Record

# Up to this many instances a refit is so quick that any reason will do.
SMALL = 5000
# A refit follows when a spread has changed by a fifth, which takes a little more of its variance than this.
_SHIFT = 0.3
# In a heavy tail such shifts are everyday events. So the very fewest rows count only if they halve or double a spread.
_FEW, _HALVED, _DOUBLED = 0.05, -0.7, 3.0


class Status(NamedTuple):
    text: str
    has_failed: bool
    is_watched: bool


def is_due(entry: Entry, record: Record) -> bool:
    """Whether the statistics, the index and its recall should be checked."""
    profile, changed = entry.profile, record.changes - entry.profile.changes
    before = [*profile.shift, *[0.0] * len(record.shift)]
    low, high = (-_SHIFT, _SHIFT) if changed > profile.instances * _FEW else (_HALVED, _DOUBLED)
    return entry.generation > 0 and (
        record.check
        or changed > profile.instances * (0.2 if is_small(entry) else 0.5)
        or any(not low < now - then < high for now, then in zip(record.shift, before, strict=False))
        or (changed > profile.instances * _FEW and wants_index(entry, profile.points + changed))
    )


def status(session: Session, entry: Entry) -> Status | None:
    """What is due or has failed, in words."""
    if not entry.generation or not health.exists(session, f"{session.schema}.upkeep"):
        return None
    record, failure = upkeep.record(session, entry), upkeep.failure(session, entry)
    if not (is_due(entry, record) or record.orphans):
        return None
    text = (
        "a check of the statistics and the index is due"
        if is_due(entry, record)
        else "orphan points await clearing"
    )
    has_failed = bool(failure and (failure.error or failure.attempts > 1))
    if failure and has_failed:
        text += f"; it was tried {failure.attempts} time{'s' * (failure.attempts > 1)}"
        text += f", and is not tried again by itself before {failure.retry_at.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC. "
        text += (failure.error or "It was cut off, or is still running").rstrip(".")
    return Status(text, has_failed, watchers.is_alive(session))


def is_small(entry: Entry) -> bool:
    return entry.profile.instances <= SMALL and not indexes.of(entry).is_approximate


def is_bloated(entry: Entry, orphans: int) -> bool:
    """Removed points stay in the way of an approximate search until a vacuum. So many call for a rebuild."""
    index = indexes.of(entry)
    return index.is_approximate and orphans > entry.profile.points * index.rebuild_share


def wants_index(entry: Entry, size: int) -> bool:
    is_unindexed = indexes.of(entry) is indexes.SCAN and size >= 2 * entry.profile.failed_at
    return is_unindexed and indexes.choose(entry, size)[0] is not indexes.SCAN
