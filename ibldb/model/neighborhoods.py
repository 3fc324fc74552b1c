"""What a search hands to the predictor: each query's candidates, and the rule that picks the k nearest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.settings import Settings

Floats = NDArray[np.float64]
Positions = NDArray[np.intp]


@dataclass(slots=True)
class Neighborhoods:
    """The candidates of `size` queries, as parallel arrays ordered by query, then distance, then age.

    An entry is one instance, or a group of `count` instances at one point.
    """

    size: int
    query: Positions
    distance: Floats
    rounding: Floats | Callable[[], Floats]
    """The `tolerance`, or a way to work it out. Most single queries never need it."""
    target: NDArray[Any]
    """A number in regression; in classification, a position in the sorted classes."""
    weight: Floats
    """The sample weights of the entry's instances, in total."""
    count: NDArray[np.int64]
    age: NDArray[np.int64]
    """Lower is older."""
    source: Positions
    """Where the entry came from, in the terms of whoever searched."""
    newness: Positions | None = None
    """Higher is newer, in the data's own time. Voters have it under `recency`, and each is then one instance."""

    @staticmethod
    def empty(size: int) -> "Neighborhoods":
        floats, whole = np.empty(0), np.empty(0, np.intp)
        return Neighborhoods(size, whole, floats, floats, whole, floats, whole, whole, whole)

    @property
    def tolerance(self) -> Floats:
        """How much further than each entry's distance still counts as a tie with it."""
        if callable(self.rounding):
            self.rounding = self.rounding()
        return self.rounding

    def with_targets(self, target: NDArray[Any]) -> "Neighborhoods":
        return Neighborhoods(
            self.size,
            self.query,
            self.distance,
            self.rounding,
            target,
            self.weight,
            self.count,
            self.age,
            self.source,
            self.newness,
        )

    def take(self, chosen: NDArray[Any]) -> "Neighborhoods":
        """The entries picked by a mask or by positions."""
        positions = chosen.nonzero()[0] if chosen.dtype.kind == "b" else chosen
        return Neighborhoods(self.size, *(column[positions] for column in self._columns()))

    def ordered(self) -> "Neighborhoods":
        return self.take(np.lexsort((self.age, self.distance, self.query)))

    @staticmethod
    def join(parts: Sequence["Neighborhoods"]) -> "Neighborhoods":
        """The entries of several searches for the same queries."""
        if len(parts) == 1:
            return parts[0]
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

    def kth_distance(self, k: int) -> tuple[Floats, Floats]:
        """Per query, the range of distances that tie with its k-th instance; infinite if it has fewer."""
        seen = self._seen()
        kth = (seen >= k) & (seen - self.count < k)
        low, high = np.full((2, self.size), np.inf)
        query, distance, tolerance = self.query[kth], self.distance[kth], self.tolerance[kth]
        low[query], high[query] = distance - tolerance, distance + tolerance
        return low, high

    def nearest(self, settings: Settings) -> "Neighborhoods":
        """Keep the k nearest instances of each query, under the settings' `ties` and `max_distance`.

        Under `recency`, a tie goes to the newest.
        """
        if settings.max_distance is None and self._largest_count() <= settings.k:
            return self
        low, high = self.kth_distance(settings.k)
        keep = self.distance <= high[self.query]
        if settings.max_distance is not None:
            keep &= self.distance - self.tolerance <= settings.max_distance
        kept = self if keep.all() else self.take(keep)
        if settings.ties == "all" and kept.newness is None:
            return kept
        tied = kept.distance >= low[kept.query]
        precedence = kept.age if kept.newness is None else -kept.newness
        in_turn = np.lexsort((precedence, tied, kept.query))
        return kept.take(np.sort(in_turn[kept._seen() <= settings.k]))

    def _largest_count(self) -> int:
        """The most instances that any query has."""
        if self.size == 1:
            return sum(self.count.tolist())
        return int(self.total(self.count).max(initial=0))

    def _seen(self) -> NDArray[np.int64]:
        """Per entry, how many of its query's instances come no later than it."""
        running = self.count.cumsum()
        return np.asarray(running - (running - self.count)[self.bounds()[self.query]])

    def _columns(self) -> tuple[NDArray[Any], ...]:
        columns = (
            self.query,
            self.distance,
            self.tolerance,
            self.target,
            self.weight,
            self.count,
            self.age,
            self.source,
        )
        return columns if self.newness is None else (*columns, self.newness)
