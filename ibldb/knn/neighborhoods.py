"""What a search hands to the predictor: each query's candidates, and the rule that picks the k nearest."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.settings import Settings

Floats = NDArray[np.float64]
Positions = NDArray[np.intp]

_ROUNDING = 2.0**-24  # The largest relative error of a float32.


@dataclass(frozen=True)
class Geometry:
    """How far apart stored vectors are, and how well that is known.

    A *gap* is the p-norm of the difference of two stored vectors. A *distance* is what users see.
    """

    dimensions: int
    p: float = 2.0
    cosine: bool = False
    """The vectors have unit length, so that half the squared gap is the cosine distance."""
    gain: float = 1.0
    """A power of two that the vectors were multiplied by, to suit their storage type."""
    offset: float = 0.0
    """In one dimension, how far the data was moved to centre it."""

    @property
    def is_line(self) -> bool:
        """One dimension is sorted data: it is kept in float64, under a B-tree."""
        return self.dimensions == 1

    def noise(self, queries: NDArray[Any]) -> Floats:
        """Per query, the error that rounding coordinates near it can put in a gap."""
        sizes = np.abs(queries, dtype=np.float64)
        if self.is_line:
            return np.asarray(2.0**-50 * (sizes[:, 0] + self.offset))
        # The errors of many coordinates mostly cancel, so they add up as in the next higher norm.
        length = np.sqrt(np.einsum("ij,ij->i", sizes, sizes))
        if self.p < 2:
            return np.asarray(4 * _ROUNDING * np.minimum(sizes.sum(axis=1), 2 * length))
        return np.asarray(4 * _ROUNDING * np.minimum(length, 2 * sizes.max(axis=1)))

    def slack(self, gaps: Floats, noise: Floats) -> Floats:
        """How much further than each gap still counts as a tie with it."""
        summing = _ROUNDING * (4 + math.sqrt(self.dimensions) / 2) * gaps
        # Far from the centre few digits are left. The cap keeps exact whole numbers apart even there.
        return np.minimum(noise, gaps / 8) + summing

    def tie_limit(self, gap: Any, noise: Any) -> float:
        """The largest gap that may tie with this one."""
        return max(float(gap + self.slack(gap, noise)), 2 * _ROUNDING * self.cosine)

    def gap(self, distance: float) -> float:
        return math.sqrt(2 * distance) if self.cosine else distance * self.gain

    def measure(self, gaps: Floats, noise: Floats) -> tuple[Floats, Floats]:
        """Gaps as distances, and the slack of each."""
        slack = self.slack(gaps, noise)
        if self.cosine:
            return np.where(gaps <= 2 * _ROUNDING, 0.0, gaps * gaps / 2), gaps * slack
        return (gaps, slack) if self.gain == 1 else (gaps / self.gain, slack / self.gain)


@dataclass(frozen=True)
class Neighborhoods:
    """The candidates of `size` queries, as parallel arrays ordered by query, then distance, then age.

    An entry is one instance, or a group of `count` instances at one point.
    """

    size: int
    query: Positions
    distance: Floats
    slack: Floats
    target: NDArray[Any]
    """A number in regression; in classification, a position in the sorted classes."""
    weight: Floats
    """The sample weights of the entry's instances, in total."""
    count: NDArray[np.int64]
    age: NDArray[np.int64]
    """Lower is older."""
    source: Positions
    """Where the entry came from, in the terms of whoever searched."""

    def take(self, chosen: NDArray[Any]) -> "Neighborhoods":
        """The entries picked by a mask or by positions."""
        positions = chosen.nonzero()[0] if chosen.dtype.kind == "b" else chosen
        return Neighborhoods(self.size, *(column[positions] for column in self._columns()))

    def ordered(self) -> "Neighborhoods":
        return self.take(np.lexsort((self.age, self.distance, self.query)))

    @staticmethod
    def join(parts: Sequence["Neighborhoods"]) -> "Neighborhoods":
        """The entries of several searches for the same queries."""
        columns = zip(*(part._columns() for part in parts), strict=True)
        return Neighborhoods(parts[0].size, *map(np.concatenate, columns)).ordered()

    def without(self, entries: Positions, weight: Floats, target: Floats | None = None) -> "Neighborhoods":
        """Leave one instance, of this `weight`, out of each of these entries.

        Where entries hold the mean of their instances' targets, its own `target` has to leave that mean too.
        """
        counts, weights, targets = self.count.copy(), self.weight.copy(), self.target
        counts[entries] -= 1
        weights[entries] = rest = np.maximum(weights[entries] - weight, 0)
        if target is not None:
            targets = targets.astype(np.float64)
            targets[entries] += (targets[entries] - target) * weight / np.where(rest > 0, rest, np.inf)
        left = replace(self, count=counts, weight=weights, target=targets)
        return left if counts.all() else left.take(counts > 0)

    def bounds(self) -> Positions:
        """Query i owns the entries from `bounds[i]` up to `bounds[i + 1]`."""
        return self.query.searchsorted(np.arange(self.size + 1))

    def total(self, values: NDArray[Any]) -> Floats:
        """Per query, the sum of one value per entry."""
        return np.bincount(self.query, values, minlength=self.size).astype(np.float64, copy=False)

    def closest(self) -> Floats:
        """Per query, its smallest distance; NaN if it has no entry."""
        closest = np.full(self.size, np.nan)
        np.fmin.at(closest, self.query, self.distance)
        return closest

    def horizon(self, k: int) -> tuple[Floats, Floats]:
        """Per query, the range of distances that tie with its k-th instance; infinite if it has fewer."""
        seen = self._seen()
        kth = (seen >= k) & (seen - self.count < k)
        low, high = np.full((2, self.size), np.inf)
        query, distance, slack = self.query[kth], self.distance[kth], self.slack[kth]
        low[query], high[query] = distance - slack, distance + slack
        return low, high

    def nearest(self, settings: Settings) -> "Neighborhoods":
        """Keep the k nearest instances of each query, under the settings' `ties` and `max_distance`."""
        if settings.max_distance is None and self.total(self.count).max(initial=0) <= settings.k:
            return self
        low, high = self.horizon(settings.k)
        keep = self.distance <= high[self.query]
        if settings.max_distance is not None:
            keep &= self.distance - self.slack <= settings.max_distance
        kept = self if keep.all() else self.take(keep)
        if settings.ties == "all":
            return kept
        tied = kept.distance >= low[kept.query]
        by_age = np.lexsort((kept.age, tied, kept.query))
        return kept.take(np.sort(by_age[kept._seen() <= settings.k]))

    def _seen(self) -> NDArray[np.int64]:
        """Per entry, how many of its query's instances come no later than it."""
        running = self.count.cumsum()
        return np.asarray(running - (running - self.count)[self.bounds()[self.query]])

    def _columns(self) -> tuple[NDArray[Any], ...]:
        return (
            self.query,
            self.distance,
            self.slack,
            self.target,
            self.weight,
            self.count,
            self.age,
            self.source,
        )
