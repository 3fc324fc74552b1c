"""Distances between stored vectors, and which of them count as ties."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.model.neighborhoods import Floats

_ROUNDING = 2.0**-24  # The largest relative error of a float32.


@dataclass(frozen=True)
class Geometry:
    """How far apart stored vectors are, and how well that is known.

    A *raw distance* is the p-norm of the difference of two stored vectors. A *distance* is what users see.
    """

    dimensions: int
    p: float = 2.0
    cosine: bool = False
    """The vectors have unit length, so that half the squared raw distance is the cosine distance."""
    gain: float = 1.0
    """A power of two that the vectors were multiplied by, to suit their storage type."""
    offset: float = 0.0
    """In one dimension, how far the data was moved to centre it."""
    wide_ties: bool = False
    """Count as tied whatever rounding could have reordered, even near zero."""

    @property
    def is_line(self) -> bool:
        """One dimension is sorted data: it is kept in float64, under a B-tree."""
        return self.dimensions == 1

    def noise(self, queries: NDArray[Any]) -> Floats:
        """Per query, the error that rounding coordinates near it can put in a raw distance."""
        sizes = np.abs(queries, dtype=np.float64)
        if self.is_line:
            return np.asarray(2.0**-50 * (sizes[:, 0] + self.offset))
        # The errors of many coordinates mostly cancel, so they add up as in the next higher norm.
        length = np.sqrt(np.einsum("ij,ij->i", sizes, sizes))
        if self.p < 2:
            return np.asarray(4 * _ROUNDING * np.minimum(sizes.sum(axis=1), 2 * length))
        return np.asarray(4 * _ROUNDING * np.minimum(length, 2 * sizes.max(axis=1)))

    def tolerance(self, raw: Floats, noise: Floats) -> Floats:
        """How much further than each raw distance still counts as a tie with it."""
        summing = _ROUNDING * (4 + math.sqrt(self.dimensions) / 2) * raw
        # Far from the centre few digits are left. The cap keeps exact whole numbers apart even there.
        return (2 * noise if self.wide_ties else np.minimum(noise, raw / 8)) + summing

    def tie_limit(self, raw: float, query: NDArray[Any]) -> float:
        """A bound on the raw distances that tie with this one. For one query it is far quicker than `tolerance`."""
        size = math.sqrt(query.dot(query))
        noise = 2.0**-50 * (size + self.offset) if self.is_line else 9 * _ROUNDING * size
        summing = _ROUNDING * (5 + math.sqrt(self.dimensions)) * raw
        noise = 2 * noise if self.wide_ties else min(noise, raw / 8)
        return raw + noise + summing + 2 * _ROUNDING * self.cosine

    def raw(self, distance: float) -> float:
        return math.sqrt(2 * distance) if self.cosine else distance * self.gain

    def distances(self, raw: Floats) -> Floats:
        """Raw distances as users' ones."""
        if self.cosine:
            return np.where(raw <= 2 * _ROUNDING, 0.0, raw * raw / 2)
        return raw if self.gain == 1 else raw / self.gain

    def tolerances(self, raw: Floats, noise: Floats) -> Floats:
        """The `tolerance` of raw distances, in the unit of users' ones."""
        tolerance = self.tolerance(raw, noise)
        return raw * tolerance if self.cosine else tolerance / self.gain


def all_distances(queries: NDArray[Any], points: NDArray[Any], p: float) -> Floats:
    from scipy.spatial.distance import cdist

    if p == 1 or points.shape[1] == 1:
        return np.asarray(cdist(queries, points, "cityblock"))
    if p == math.inf:
        return np.asarray(cdist(queries, points, "chebyshev"))
    # Dividing by the largest difference first keeps high powers within range.
    raw = np.asarray(cdist(queries, points, "chebyshev"))
    for query, largest in zip(queries.astype(np.float64), raw, strict=True):
        shares = np.abs(points - query) / np.where(largest > 0, largest, 1)[:, None]
        largest *= (shares**p).sum(axis=1) ** (1 / p)
    return raw
