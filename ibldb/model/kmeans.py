"""k-means, and the two searches that use it.

In an IVF index, each vector is in the list of its nearest centroid, and a search probes the lists near its query.
In an exact search of many queries, `Voronoi` rules out whole groups of points.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common import deadline
from ibldb.model.geometry import all_distances
from ibldb.model.neighborhoods import Floats, Positions

# In elements. Scores of this many pairs stay in the CPU's cache.
_TILE = 250_000
# Up to this many vectors do without BLAS, whose idle threads would spin on the cores that the server needs.
_FEW = 4
# A centroid counts as near a query up to this many times the usual excess of the furthest one that is probed.
_NEAR = 1.5
# A query is in a crowd if it has this many times the usual number of near centroids.
_CROWDED = 1.3
_VORONOI_ROUNDS = 3
_SAMPLE_PER_CELL = 30
# Far more than rounding can move a score, as a share of the product of the lengths in it.
_MARGIN = 2.0**-40


class Centroids:
    """Nearness to a centroid is Euclidean whatever the metric, since that alone is one matrix product."""

    def __init__(self, vectors: NDArray[Any]) -> None:
        self.vectors = vectors
        self._half_squares = np.einsum("ij,ij->i", vectors, vectors) / 2

    def __len__(self) -> int:
        return len(self.vectors)

    def assign(self, vectors: NDArray[Any]) -> Positions:
        """The list of each vector."""
        step = max(128, _TILE // len(self))
        if len(vectors) <= step:
            return np.asarray(self.scores(vectors).argmin(axis=1))
        return np.concatenate([self.assign(vectors[at : at + step]) for at in range(0, len(vectors), step)])

    def nearest(self, vectors: NDArray[Any], count: int, crowding: NDArray[Any] | None = None) -> Positions:
        """Each vector's `count` nearest lists, in no order. Shorter rows are padded with their nearest list.

        In a large cluster, or between clusters, many centroids are about equally near, and the neighbours are spread
        over their lists. So with `crowding`, a vector with twice the usual number of them gets twice the lists.
        """
        scores = self.scores(vectors)
        if crowding is not None:
            margin, usual = crowding[count - 1].tolist()
            least, unit = _least_and_unit(vectors, scores)
            near = (scores <= least + margin * unit).sum(axis=1)
            if near.max() > _CROWDED * usual:
                counts = np.where(near > _CROWDED * usual, np.ceil(count * near / usual), count)
                lists = scores.argsort(axis=1)[:, : int(counts.max())]
                return np.where(np.arange(lists.shape[1]) < counts[:, None], lists, lists[:, :1])
        return scores.argpartition(count - 1)[:, :count]

    def crowding(self, queries: NDArray[Any]) -> Floats:
        """For a search of 1, 2, 3... lists: up to what excess a centroid is near, and how many usually are."""
        scores = self.scores(queries)
        least, unit = _least_and_unit(queries, scores)
        with np.errstate(over="ignore", invalid="ignore"):
            excess = np.sort((scores - least) / unit, axis=1)
        # The excesses within which a query has 1, 2, 3... centroids on average.
        probed = np.sort(excess, axis=None)[len(queries) - 1 :: len(queries)]
        margins = _NEAR * probed.astype(np.float64)
        usual = np.median([row.searchsorted(margins, side="right") for row in excess], axis=0)
        return np.column_stack([margins, np.maximum(usual, 1)])

    def distances(self, vectors: NDArray[Any], p: float) -> NDArray[Any]:
        """From each vector to each centroid."""
        if p != 2:
            return all_distances(vectors, self.vectors, p)
        squares = 2 * self.scores(vectors) + np.einsum("ij,ij->i", vectors, vectors)[:, None]
        return np.asarray(np.sqrt(np.maximum(squares, 0)))

    def lengths(self, vectors: NDArray[Any], lists: Positions, p: float) -> Floats:
        """From each vector to the centroid of its list."""
        offsets = (vectors - self.vectors.take(lists, axis=0)).astype(np.float64)
        if p == 2:
            return np.asarray(np.sqrt(np.vecdot(offsets, offsets)))
        # A high power could overflow, and gives much the same as the largest difference.
        return np.asarray(np.linalg.norm(offsets, p if p < 8 else np.inf, axis=1))

    def remoteness(self, vectors: NDArray[Any], lists: Positions, radii: Floats, p: float) -> Floats:
        """The `lengths`, in radii of each list. No radius counts as less than a quarter of the mean one."""
        least = float(radii.sum()) / len(radii) / 4 + 1e-30
        return np.asarray(self.lengths(vectors, lists, p) / np.maximum(radii[lists], least))

    def scores(self, vectors: NDArray[Any]) -> NDArray[Any]:
        """Half the squared distances, less what is the same for every centroid."""
        deadline.check()
        if len(vectors) <= _FEW:
            return np.asarray(self._half_squares - np.vecdot(vectors[:, None], self.vectors))
        products = vectors @ self.vectors.T
        return np.asarray(np.subtract(self._half_squares, products, out=products))


def _least_and_unit(vectors: NDArray[Any], scores: NDArray[Any]) -> tuple[Floats, Floats]:
    """As columns: each vector's least score, and half its squared distance from the second nearest centroid.

    A centroid's *excess* is how much higher its score is than the least, in that unit.
    """
    ranked = scores.copy()
    ranked.partition(1)
    two = ranked[:, :2].astype(np.float64)
    return two[:, :1], np.maximum(two[:, 1:] + np.vecdot(vectors, vectors)[:, None] / 2, 1e-30)


def k_means(sample: NDArray[Any], count: int, rounds: int = 6) -> Centroids:
    """Lloyd's rounds from the first rows of a sample. scikit-learn's is slow to import, and ignores a deadline."""
    centroids = Centroids(sample[:count])
    for _ in range(rounds):
        homes = centroids.assign(sample)
        lists = np.split(homes.argsort(kind="stable"), np.bincount(homes).cumsum()[:-1])
        centroids = Centroids(np.array([sample[members].mean(axis=0) for members in lists if len(members)]))
    # There have to be two. A query's lists go to SQL as a vector, and one of length 1 would go as a plain number.
    return centroids if len(centroids) > 1 else Centroids(centroids.vectors.repeat(2, axis=0))


def halved(vectors: NDArray[Any], rows: Positions, most: int) -> list[Positions]:
    """These rows in groups of at `most` so many that lie close together, by halving along the widest axis."""
    if len(rows) <= most:
        return [rows]
    along = vectors[rows, vectors[rows].var(axis=0).argmax()]
    lower, upper = np.array_split(rows[along.argsort()], 2)
    return halved(vectors, lower, most) + halved(vectors, upper, most)


def widths(distances: NDArray[Any], radii: Floats) -> NDArray[Any]:
    """How far each list's points may lie from its centroid, given queries' `distances` from the centroids.

    Points that came later may be outside the measured radius, as far as the query is from its own centroid.
    """
    return np.asarray(np.maximum(radii, distances.min(axis=1, keepdims=True)))


class Voronoi:
    """Rules out whole groups of points for an exact Euclidean search of many narrow queries.

    The centroids lie where the queries gather, and every vector is in the Voronoi cell of its nearest one. The plane
    halfway between two centroids parts their cells, so a query is at least as far from another cell's points as it
    is from that plane.
    """

    def __init__(self, queries: NDArray[Any], count: int) -> None:
        self._origin = queries.mean(axis=0, dtype=np.float64)
        sample = queries[:: max(1, len(queries) // (_SAMPLE_PER_CELL * count))] - self._origin
        # Any centroids give right answers. The queries may be in order, so the first centroids are drawn from all over.
        self._centroids = k_means(np.random.default_rng(0).permutation(sample), count, _VORONOI_ROUNDS)
        centroids = self._centroids.vectors
        centred = queries - self._origin
        scores = self._centroids.scores(centred)
        self._home = scores.argmin(axis=1)
        self._excess = np.ascontiguousarray((scores - scores.min(axis=1, keepdims=True)).T)
        self._apart = np.linalg.norm(centroids[:, None] - centroids, axis=2)
        longest = np.linalg.norm(centroids, axis=1).max()
        self._apart += _MARGIN * longest
        self._excess -= _MARGIN * longest * (longest + np.linalg.norm(centred, axis=1))

    def cells(self, points: NDArray[Any]) -> list[Positions]:
        """The points in each cell."""
        home = self._centroids.assign(points - self._origin)
        return [np.flatnonzero(home == cell) for cell in range(len(self._centroids))]

    def inside(self) -> Iterator[Positions]:
        """For each cell, the queries in it."""
        return (np.flatnonzero(self._home == cell) for cell in range(len(self._centroids)))

    def reaching(self, limits: Floats) -> Iterator[Positions]:
        """For each cell, the queries outside it whose limit reaches into it. `limits` may shrink between cells."""
        for cell, (excess, apart) in enumerate(zip(self._excess, self._apart, strict=True)):
            reach = np.minimum(limits, 1e100) * apart[self._home] * (1 + _MARGIN)
            yield np.flatnonzero((excess <= reach) & (self._home != cell))
