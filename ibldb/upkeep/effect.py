"""What one write has done to a collection, as far as upkeep cares."""

from collections.abc import Callable, Iterable

import numpy as np

from ibldb.features import codec
from ibldb.features.codec import Packed
from ibldb.features.novelty import Novelty
from ibldb.features.rows import Rows
from ibldb.features.statistics import numbers
from ibldb.repository.catalog import Entry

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
