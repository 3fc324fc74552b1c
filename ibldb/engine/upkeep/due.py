"""What upkeep is due.

A check is due after changes to a fixed share of the instances or of a statistic, so its cost for each instance
stays constant.
"""

from collections.abc import Sequence
from datetime import UTC
from typing import NamedTuple

from ibldb.common.display import counted
from ibldb.postgres.session import Session
from ibldb.repository import health, indexes, learning, upkeep, watchers
from ibldb.repository.catalog import Entry
from ibldb.repository.upkeep import Record

# Up to this many instances a refit is so quick that any reason will do.
SMALL = 5000
# A check is due when this share of the instances has changed, in a small collection and in a large one.
_CHANGED_IF_SMALL = 0.2
_CHANGED_IF_LARGE = 0.5
# It is also due when a variance has changed by this share. That is a little less than a refit asks for, which is
# a change of a fifth in a standard deviation.
_VARIANCE_SHIFT = (-0.3, 0.3)
# In a heavy tail, single rows often move a variance that far. So while only a few instances have changed,
# they have to halve or double a standard deviation.
_FEW = 0.05
_VARIANCE_SHIFT_BY_FEW = (-0.7, 3.0)


class Status(NamedTuple):
    text: str
    has_failed: bool
    is_watched: bool


def is_due(entry: Entry, record: Record) -> bool:
    """Whether the statistics, the index and its recall should be checked."""
    if not entry.generation:
        return False
    profile = entry.profile
    changed = record.changes - profile.changes
    share = _CHANGED_IF_SMALL if is_small(entry) else _CHANGED_IF_LARGE
    if record.check or changed > profile.instances * share:
        return True
    if changed <= profile.instances * _FEW:
        return _has_shifted(entry, record, *_VARIANCE_SHIFT_BY_FEW)
    return _has_shifted(entry, record, *_VARIANCE_SHIFT) or wants_index(entry, profile.points + changed)


def _has_shifted(entry: Entry, record: Record, low: float, high: float) -> bool:
    """Whether any variance has changed, since the last check, by a share outside these bounds."""
    at_last_check = [*entry.profile.shift, *[0.0] * len(record.shift)]
    return any(not low < now - then < high for now, then in zip(record.shift, at_last_check, strict=False))


def status(session: Session, entry: Entry) -> Status | None:
    """What is due or has failed, in words."""
    if not entry.generation or not health.exists(session, f"{session.schema}.upkeep"):
        return None
    record = upkeep.record(session, entry)
    request = learning.pending(session, entry) if entry.settings.learn else None
    if request and (request.error or request.attempts > 1):
        cause = request.error or "It was cut off, or is still running"
        text = f"learning is due; it was tried {counted(request.attempts, 'time')}. {cause.rstrip('.')}"
        return Status(text, has_failed=True, is_watched=watchers.is_alive(session))
    if is_due(entry, record) or upkeep.awaits_categories(session, entry):
        text = "a check of the statistics and the index is due"
    elif request:
        text = "learning is due"
    elif record.orphans:
        text = "orphan points await clearing"
    else:
        return None
    failure = upkeep.failure(session, entry)
    is_watched = watchers.is_alive(session)
    if failure is None or (not failure.error and failure.attempts == 1):
        return Status(text, has_failed=False, is_watched=is_watched)
    retry_at = f"{failure.retry_at.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"
    cause = failure.error or "It was cut off, or is still running"
    text += (
        f"; it was tried {counted(failure.attempts, 'time')}, "
        f"and is not tried again by itself before {retry_at}. {cause.rstrip('.')}"
    )
    return Status(text, has_failed=True, is_watched=is_watched)


def is_small(entry: Entry) -> bool:
    return entry.profile.instances <= SMALL and not indexes.of(entry).is_approximate


def is_quick(entry: Entry, record: Record) -> bool:
    """Whether the collection is small, and is not about to get its first index. Others may be adding to it."""
    profile = entry.profile
    points = profile.points + record.changes - profile.changes
    return profile.instances < SMALL and not wants_index(entry, points + points // 10)


def is_upset_by(shift: Sequence[float]) -> bool:
    """Whether a write with this shift has by itself halved or doubled a standard deviation."""
    low, high = _VARIANCE_SHIFT_BY_FEW
    return any(not low < share < high for share in shift)


def is_bloated(entry: Entry, orphans: int) -> bool:
    """Whether so many orphans call for a rebuild. Even once removed, they slow an index until it is vacuumed."""
    index = indexes.of(entry)
    return index.is_approximate and orphans > entry.profile.points * index.rebuild_share


def wants_index(entry: Entry, size: int) -> bool:
    """Whether a collection that is scanned should have an index at this many points.

    An index that missed its recall is tried again when the points have doubled.
    """
    is_unindexed = indexes.of(entry) is indexes.SCAN and size >= 2 * entry.profile.failed_at
    return is_unindexed and indexes.choose(entry, size)[0] is not indexes.SCAN
