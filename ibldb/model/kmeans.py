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
# A centroid counts as near a query up to this many times the usual `_excess` of the furthest one that is probed.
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
        return np.concatenate([scores.argmin(axis=1) for scores in self._scores(vectors)])

    def nearest(self, vectors: NDArray[Any], count: int, crowding: NDArray[Any] | None = None) -> Positions:
        """Each vector's `count` nearest lists, in no order. Shorter rows are padded with their nearest list.

        In a large cluster, or between clusters, many centroids are about equally near, and the neighbours are spread
        over their lists. So with `crowding`, a vector with twice the usual number of them gets twice the lists.
        """
        if crowding is None:
            return np.concatenate(
                [scores.argpartition(count - 1)[:, :count] for scores in self._scores(vectors)]
            )
        excess = self._excess(vectors)
        margin, usual = crowding[count - 1]
        ratios = (excess <= margin).sum(axis=1) / usual
        if ratios.max() <= _CROWDED:
            return excess.argpartition(count - 1)[:, :count]
        counts = np.where(ratios > _CROWDED, np.ceil(count * ratios), count)
        lists = excess.argsort(axis=1)[:, : int(counts.max())]
        return np.where(np.arange(lists.shape[1]) < counts[:, None], lists, lists[:, :1])

    def crowding(self, queries: NDArray[Any]) -> Floats:
        """For a search of 1, 2, 3... lists: up to what excess a centroid is near, and how many usually are."""
        excess = np.sort(self._excess(queries), axis=1)
        # The excesses within which a query has 1, 2, 3... centroids on average.
        probed = np.sort(excess, axis=None)[len(queries) - 1 :: len(queries)]
        margins = _NEAR * probed.astype(np.float64)
        usual = np.median([row.searchsorted(margins, side="right") for row in excess], axis=0)
        return np.column_stack([margins, np.maximum(usual, 1)])

    def _excess(self, vectors: NDArray[Any]) -> NDArray[Any]:
        """How much further each centroid is than the nearest, as a share of the second nearest. All are squared."""
        scores = self.scores(vectors)
        two = np.partition(scores, 1, axis=1)
        second = two[:, 1:2] + np.einsum("ij,ij->i", vectors, vectors)[:, None] / 2
        with np.errstate(over="ignore", invalid="ignore"):
            return np.asarray((scores - two[:, :1]) / np.maximum(second, 1e-30))

    def distances(self, vectors: NDArray[Any], p: float) -> NDArray[Any]:
        """From each vector to each centroid."""
        if p != 2:
            return all_distances(vectors, self.vectors, p)
        squares = 2 * self.scores(vectors) + np.einsum("ij,ij->i", vectors, vectors)[:, None]
        return np.asarray(np.sqrt(np.maximum(squares, 0)))

    def lengths(self, vectors: NDArray[Any], lists: Positions, p: float) -> Floats:
        """From each vector to the centroid of its list."""
        offsets = (vectors - self.vectors[lists]).astype(np.float64)
        # A high power could overflow, and gives much the same as the largest difference.
        return np.asarray(np.linalg.norm(offsets, p if p < 8 else np.inf, axis=1))

    def remoteness(self, vectors: NDArray[Any], lists: Positions, radii: Floats, p: float) -> Floats:
        """The `lengths`, in radii of each list. No radius counts as less than a quarter of the mean one."""
        return np.asarray(self.lengths(vectors, lists, p) / radii[lists].clip(radii.mean() / 4 + 1e-30))

    def scores(self, vectors: NDArray[Any]) -> NDArray[Any]:
        """Half the squared distances, less what is the same for every centroid."""
        return np.concatenate([*self._scores(vectors)])

    def _scores(self, vectors: NDArray[Any]) -> Iterator[NDArray[Any]]:
        """The `scores`, in tiles of rows."""
        step = max(128, _TILE // len(self))
        for start in range(0, len(vectors), step):
            deadline.check()
            tile = vectors[start : start + step]
            products = (
                np.einsum("ij,kj->ik", tile, self.vectors) if len(tile) <= _FEW else tile @ self.vectors.T
            )
            yield np.subtract(self._half_squares, products, out=products)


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
