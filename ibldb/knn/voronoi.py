"""Rules out whole groups of points for an exact Euclidean search of many narrow queries.

Every vector belongs to the cell of its nearest centre. The plane halfway between two centres parts their cells, so
a query is at least as far from another cell's points as it is from that plane.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.knn.cells import k_means
from ibldb.knn.neighborhoods import Floats, Positions

_ROUNDS, _SAMPLE_PER_CELL = 3, 30
# Far more than rounding can move a score, as a share of the product of the lengths in it.
_MARGIN = 2.0**-40


class Voronoi:
    """Cells around the places where the queries gather."""

    def __init__(self, queries: NDArray[Any], count: int) -> None:
        self._origin = queries.mean(axis=0, dtype=np.float64)
        sample = queries[:: max(1, len(queries) // (_SAMPLE_PER_CELL * count))] - self._origin
        # Any centres give right answers. The queries may be in order, so the first centres are drawn from all over.
        self._centres = k_means(np.random.default_rng(0).permutation(sample), count, _ROUNDS)
        centres, scores = self._centres.vectors, self._centres.scores(centred := queries - self._origin)
        self._home = scores.argmin(axis=1)
        self._excess = np.ascontiguousarray((scores - scores.min(axis=1, keepdims=True)).T)
        self._apart = np.linalg.norm(centres[:, None] - centres, axis=2)
        longest = np.linalg.norm(centres, axis=1).max()
        self._apart += _MARGIN * longest
        self._excess -= _MARGIN * longest * (longest + np.linalg.norm(centred, axis=1))

    def cells(self, points: NDArray[Any]) -> list[Positions]:
        """The points in each cell."""
        home = self._centres.assign(points - self._origin)
        return [np.flatnonzero(home == cell) for cell in range(len(self._centres))]

    def inside(self) -> Iterator[Positions]:
        """For each cell, the queries in it."""
        return (np.flatnonzero(self._home == cell) for cell in range(len(self._centres)))

    def reaching(self, limits: Floats) -> Iterator[Positions]:
        """For each cell, the queries outside it that may have a point there within their limit, as it then is."""
        for cell, (excess, apart) in enumerate(zip(self._excess, self._apart, strict=True)):
            reach = np.minimum(limits, 1e100) * apart[self._home] * (1 + _MARGIN)
            yield np.flatnonzero((excess <= reach) & (self._home != cell))
