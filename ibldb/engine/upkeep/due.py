"""What upkeep is due.

A check is due after changes to a fixed share of the instances or of a statistic, so its cost for each instance
stays constant.
"""

from collections.abc import Callable, Iterable
from datetime import UTC
from typing import NamedTuple

import numpy as np

from ibldb.model import codec
from ibldb.model.codec import Packed
from ibldb.model.novelty import Novelty
from ibldb.model.rows import Rows
from ibldb.model.statistics import numbers
from ibldb.postgres.session import Session
from ibldb.repository import health, indexes, upkeep, watchers
from ibldb.repository.catalog import Entry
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


# What one write has done to a collection, as far as upkeep cares.


# Wider rows share these places, which keeps the record small. One feature that moves still shows in its place.
_PLACES = 256
# No check needs to know of a larger shift than this, and a huge one would swamp the digits of later ones.
_MOST_SHIFT = 10.0


class Effect:
    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        """As the write leaves it."""
        self.changed = 0
        """How many instances it added, relabelled, replaced or deleted."""
        self.lacks_points = False
        """Whether it has left its points to a rebuild, which must then come before the commit."""
        self.name: Callable[[int], str | None] | None = None
        """What to call a new instance, by its age, if that rebuild refuses it."""
        self.orphans: list[bytes] = []
        """The keys of points that may have lost their last instance, or have spare tags."""
        self.novelty = Novelty(entry.encoder)
        self.moves_range = False
        self._excess = np.zeros(0)

    @property
    def shift(self) -> list[float]:
        """For each numeric feature, the share by which the write has changed its fitted variance.

        A row adds or takes its squared z-score, less the 1 that an ordinary row has. So a few rows that carry
        much of a variance count for that much, whether they come together or one by one.
        """
        excess = self._excess / max(self.entry.profile.instances, 1)
        shift = np.bincount(np.arange(len(excess)) % _PLACES, excess.clip(-_MOST_SHIFT, _MOST_SHIFT))
        return [float(share) for share in shift]

    def added(self, rows: Rows) -> None:
        self._weigh(rows, 1)

    def removed(self, packed: Packed) -> None:
        self.orphans += packed.keys
        if packed.keys and self.entry.settings.scale != "none":
            self._weigh(codec.unpack(self.entry.schema, packed.cells, packed.numbers), -1)

    def replaced(self, keys: Iterable[bytes]) -> None:
        """Instances at these points may have other metadata now, which leaves spare tags."""
        if self.entry.profile.tags:
            self.orphans += keys

    def _weigh(self, rows: Rows, sign: int) -> None:
        summary, scale = self.entry.encoder.summary, self.entry.settings.scale
        if scale == "none" or not len(rows):
            return
        values, span = numbers(self.entry.schema, rows), summary.high - summary.low
        with np.errstate(over="ignore"):
            squares = ((values - summary.mean) / np.where(span > 0, summary.deviation + 1e-300, np.nan)) ** 2
        # No few rows can move a quartile far.
        excess = np.minimum(squares, 9 if scale == "robust" else 1e100) - 1
        # Only a feature with two values reaches this variance. Each row of a rare flag has much of it, yet is ordinary.
        most = (summary.high - summary.mean) * (summary.mean - summary.low)
        at_end = (values == summary.high) | (values == summary.low)
        is_flag = (summary.quartile_range == 0) & (summary.deviation**2 > most * (1 - 1e-9))
        total = sign * np.nansum(np.where(is_flag & at_end, 0, excess), axis=0)
        self._excess = self._excess + total if len(self._excess) else total
        if scale == "range" and sign > 0:
            self.moves_range |= bool(((values > summary.high + span) | (values < summary.low - span)).any())
        elif scale == "range":
            # An outlier at an end held the range open.
            self.moves_range |= bool((at_end & (squares > 25) & (summary.deviation**2 < most / 2)).any())
