"""Exact nearest neighbours in blocked NumPy, for bulk search, recall checks and the analyses."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb import deadline
from ibldb.knn.geometry import Geometry
from ibldb.knn.neighborhoods import Floats, Positions

# Bounds on the scratch arrays, which should stay in the CPU's cache.
_QUERIES_PER_TILE, _POINTS_PER_TILE, _DIFFERENCES = 128, 6000, 65_536
# From this many queries and dimensions, most points are ruled out on a few principal axes first.
_SKETCHED_QUERIES, _SKETCHED_DIMENSIONS = 512, 128
_QUERIES_PER_BALL = 80
# Far more than rounding can add to a squared distance between sketches, as a share of the squared lengths.
_SKETCH_MARGIN = 2.0**-10
# The square of a wider one would overflow float32.
_WIDEST_RADIUS = 1e19

_Pairs = tuple[Positions, Positions, Floats]
"""Queries, points, and the raw distances between them."""


class _Sketch(NamedTuple):
    """The queries on their principal axes. No two vectors are further apart there than they really are."""

    axes: NDArray[Any]
    queries: NDArray[Any]
    tiles: list[Positions]
    """Each has like queries, which rule out the same points."""


class _Balls:
    """Tiles of like queries, each around its centre. Narrow vectors rule points out by these, not by a sketch."""

    def __init__(self, queries: NDArray[Any]) -> None:
        self.tiles = list(_like_tiles(queries, np.arange(len(queries)), _QUERIES_PER_BALL))
        self._centres = np.array([queries[tile].mean(axis=0) for tile in self.tiles])
        self._radii = [
            np.linalg.norm(queries[tile].astype(np.float64) - centre, axis=1)
            for tile, centre in zip(self.tiles, self._centres, strict=True)
        ]

    def reached(self, columns: NDArray[Any], limits: Floats, margin: float) -> NDArray[np.bool_]:
        """By tile and point, whether the triangle inequality leaves it within some query's limit."""
        reach = np.array(
            [(radii + limits[tile]).max() for tile, radii in zip(self.tiles, self._radii, strict=True)]
        )
        cutoffs = reach**2 * (1 + margin) - _squares(self._centres, np.float64) * (1 - margin)
        return _at_most(_products(self._centres, columns), cutoffs)


class BruteForce:
    """Keeps each query's k nearest points, and those tied with the k-th, while points stream past.

    The result is in `query`, `raw` and `label`, ordered by query and then by raw distance. Points that are
    clearly beyond the raw `radius` are left out.
    """

    def __init__(self, geometry: Geometry, queries: NDArray[Any], k: int, radius: float = math.inf) -> None:
        self._geometry, self._queries, self._k = geometry, queries, k
        self._noise = geometry.noise(queries)
        self._query_squares = _squares(queries, np.float64)
        self._limit = np.full(len(queries), np.inf)
        if radius < _WIDEST_RADIUS:
            self._limit = radius + 2 * self._noise
        self.query: Positions = np.empty(0, dtype=np.intp)
        self.raw: Floats = np.empty(0)
        self.label: NDArray[Any] = np.empty(0, dtype=np.intp)

    def offer(self, points: NDArray[Any], labels: NDArray[Any]) -> None:
        """Consider more points. Their labels come back in the result."""
        blocks = math.ceil(len(points) / _POINTS_PER_TILE) if len(self._queries) else 0
        compare = self._euclidean if self._geometry.p == 2 and not self._geometry.is_line else self._any_norm
        for start, stop in pairwise(np.linspace(0, len(points), blocks + 1, dtype=int).tolist()):
            query, point, raw = map(np.concatenate, zip(*compare(points[start:stop]), strict=True))
            self._keep(query, raw, labels[start + point])

    def _any_norm(self, points: NDArray[Any]) -> Iterator[_Pairs]:
        for asked in _tiles(len(self._queries), _QUERIES_PER_TILE):
            deadline.check()
            raw, limit = all_distances(self._queries[asked], points, self._geometry.p), self._limit[asked]
            if np.isinf(limit).any() and len(points) > self._k:
                limit = self._with_ties(np.partition(raw, self._k - 1)[:, self._k - 1], asked)
            query, point = np.divmod(np.flatnonzero(raw <= limit[:, None]), len(points))
            yield asked[query], point, raw[query, point]

    def _euclidean(self, points: NDArray[Any]) -> Iterator[_Pairs]:
        """The pairs that matrix products cannot rule out. Those are quick but cancel, hence the margins."""
        margin, k = (8 + math.sqrt(points.shape[1])) * 2.0**-22, self._k
        squares, everything = _squares(points), np.arange(len(points))
        columns = np.column_stack([points * -2, squares * (1 - margin)])
        if sketch := self._sketch if np.isfinite(self._limit).all() else None:
            sketched = points @ sketch.axes
            sketched = np.column_stack([sketched * -2, _squares(sketched) - squares * _SKETCH_MARGIN])
        # A product copies its points first, which takes more queries to pay for the wider they are.
        size = int(np.clip(4 * points.shape[1], _QUERIES_PER_TILE, 1024))
        balls = self._balls if not self._sketch and np.isfinite(self._limit).all() else None
        tiles = sketch.tiles if sketch else balls.tiles if balls else _tiles(len(self._queries), size)
        reached = balls.reached(columns, self._limit, margin) if balls else None
        for tile, asked in enumerate(tiles):
            deadline.check()
            queries, limit, own = self._queries[asked], self._limit[asked], self._query_squares[asked]
            among = everything
            if sketch:
                cutoff = limit**2 - _squares(sketch.queries[asked]) + own * _SKETCH_MARGIN
                possible = _at_most(_products(sketch.queries[asked], sketched), cutoff).any(axis=0)
                among = np.flatnonzero(possible) if possible.mean() < 0.75 else everything
            elif reached is not None and reached[tile].mean() < 0.75:
                among = np.flatnonzero(reached[tile])
            lowest = _products(queries, columns if among is everything else columns[among])
            near = _at_most(lowest, limit**2 - own * (1 - margin))
            if np.count_nonzero(near) > max(near.size // 8, k * len(asked)):
                # Too many to measure, so these points have to set a limit themselves.
                highest = np.partition(lowest + squares[among] * (2 * margin), k - 1)[:, k - 1]
                tighter = self._with_ties(np.sqrt(np.maximum(highest + own * (1 + margin), 0)), asked)
                near &= _at_most(lowest, tighter**2 - own * (1 - margin))
            query, point = np.divmod(np.flatnonzero(near), max(len(among), 1))
            yield asked[query], among[point], _euclidean_distances(queries, query, points, among[point])

    @cached_property
    def _balls(self) -> _Balls | None:
        if len(self._queries) < _SKETCHED_QUERIES or self._queries.shape[1] >= _SKETCHED_DIMENSIONS:
            return None
        return _Balls(self._queries)

    @cached_property
    def _sketch(self) -> _Sketch | None:
        queries = self._queries
        if len(queries) < _SKETCHED_QUERIES or queries.shape[1] < _SKETCHED_DIMENSIONS:
            return None
        sample = queries[:: len(queries) // _SKETCHED_QUERIES].astype(np.float64)
        sample -= sample.mean(axis=0)
        axes = sample[: min(queries.shape[1] // 8, 128)].T
        # Any orthonormal axes give right answers, and a few rounds of the power method give good ones.
        for _ in range(3):
            axes = np.linalg.qr(sample.T @ (sample @ axes)).Q
        if _squares(sample @ axes).sum() < 0.7 * _squares(sample).sum():
            return None
        sketched = queries @ (axes := axes.astype(queries.dtype))
        return _Sketch(axes, sketched, list(_like_tiles(sketched, np.arange(len(queries)))))

    def _with_ties(self, raw: Floats, queries: Positions) -> Floats:
        return raw + self._geometry.tolerance(raw, self._noise[queries])

    def _keep(self, query: Positions, raw: Floats, label: NDArray[Any]) -> None:
        if len(self.query):
            query, raw = np.concatenate([self.query, query]), np.concatenate([self.raw, raw])
            label = np.concatenate([self.label, label])
        rising = np.argsort(raw)
        # Several times quicker than a lexsort, because NumPy sorts short integers by radix.
        rising = rising[query[rising].astype(np.min_scalar_type(len(self._queries))).argsort(kind="stable")]
        query, raw, label = query[rising], raw[rising], label[rising]
        bounds = query.searchsorted(np.arange(len(self._queries) + 1))
        kth = bounds[:-1][np.diff(bounds) >= self._k] + self._k - 1
        self._limit[query[kth]] = self._with_ties(raw[kth], query[kth])
        near = raw <= self._limit[query]
        self.query, self.raw, self.label = query[near], raw[near], label[near]


def _tiles(count: int, size: int) -> list[Positions]:
    return np.array_split(np.arange(count), math.ceil(count / size))


def _like_tiles(
    sketched: NDArray[Any], queries: Positions, most: int = 2 * _QUERIES_PER_TILE
) -> Iterator[Positions]:
    """Halved again and again along the widest axis."""
    if len(queries) <= most:
        yield queries
        return
    along = sketched[queries, sketched[queries].var(axis=0, dtype=np.float64).argmax()]
    for half in np.array_split(queries[along.argsort()], 2):
        yield from _like_tiles(sketched, half, most)


def _squares(vectors: NDArray[Any], dtype: type | None = None) -> NDArray[Any]:
    return np.asarray(np.einsum("ij,ij->i", vectors, vectors, dtype=dtype))


def _products(queries: NDArray[Any], columns: NDArray[Any]) -> NDArray[Any]:
    """Each query's product with each point, plus the point's last column."""
    return np.asarray(np.column_stack([queries, np.ones(len(queries), queries.dtype)]) @ columns.T)


def _at_most(values: NDArray[Any], cutoffs: Floats) -> NDArray[np.bool_]:
    return values <= cutoffs.astype(values.dtype)[:, None]


def _euclidean_distances(
    queries: NDArray[Any], query: Positions, points: NDArray[Any], point: Positions
) -> Floats:
    raw = np.empty(len(query))
    step = max(1, _DIFFERENCES // points.shape[1])
    for start in range(0, len(query), step):
        span = slice(start, start + step)
        difference = (queries[query[span]] - points[point[span]]).astype(np.float64)
        raw[span] = np.vecdot(difference, difference)
    return np.sqrt(raw)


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
