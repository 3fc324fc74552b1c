"""Exact nearest neighbours in blocked NumPy, for bulk search, recall checks and the analyses."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.common import deadline
from ibldb.model.geometry import Geometry, all_distances
from ibldb.model.kmeans import Voronoi, halved
from ibldb.model.neighborhoods import Floats, Positions

# Bounds on the scratch arrays, which should stay in the CPU's cache.
_QUERIES_PER_TILE = 128
_POINTS_PER_TILE = 6000
_DIFFERENCES = 65_536
_SORTED_AT_ONCE = 8192
# Measuring a pair exactly costs as much as this many products.
_PRODUCTS_PER_PAIR = 200
# From this many queries and dimensions, most points are ruled out on a few principal axes first.
_SKETCHED_QUERIES = 512
_SKETCHED_DIMENSIONS = 128
# Narrower vectors are ruled out by Voronoi cells, each with about this many queries and points at least.
_QUERIES_PER_CELL = 32
_POINTS_PER_CELL = 100
_FEWEST_CELLS, _MOST_CELLS = 8, 64
# Points are sorted into cells this many at a time.
_POINTS_BY_CELL = 60_000
# This many pairs may wait before they are merged into the result.
_MOST_WAITING = 1_000_000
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
    """Groups of queries that lie close together, and so rule out the same points."""


class _Points(NamedTuple):
    """The points at the positions `among`, with their squared lengths and the `columns` that `_products` takes."""

    points: NDArray[Any]
    among: Positions
    squares: NDArray[Any]
    columns: NDArray[Any]

    @classmethod
    def of(cls, points: NDArray[Any]) -> "_Points":
        squares = _squares(points)
        columns = np.column_stack([points * -2, squares * (1 - _margin(points))])
        return cls(points, np.arange(len(points)), squares, columns)

    def take(self, chosen: Positions) -> "_Points":
        return _Points(self.points, self.among[chosen], self.squares[chosen], self.columns[chosen])


class BruteForce:
    """Keeps each query's k nearest points, and those tied with the k-th, while points stream past.

    The result is in `query`, `raw` and `point`, ordered by query and then by raw distance. A `point` is a position
    in `labels`, which has those of the result alone. Points that are clearly beyond the raw `radius` are left out.
    """

    def __init__(self, geometry: Geometry, queries: NDArray[Any], k: int, radius: float = math.inf) -> None:
        self._geometry = geometry
        self._queries = queries
        self._k = k
        self._noise = geometry.noise(queries)
        self._query_squares = _squares(queries, np.float64)
        self._limit = np.full(len(queries), np.inf)
        if radius < _WIDEST_RADIUS:
            self._limit = radius + 2 * self._noise
        self._voronoi: Voronoi | None = None
        self._tries_cells = queries.shape[1] < _SKETCHED_DIMENSIONS
        self.query: Positions = np.empty(0, dtype=np.intp)
        self.raw: Floats = np.empty(0)
        self.point: Positions = np.empty(0, dtype=np.intp)
        self.labels: NDArray[Any] = np.empty(0, dtype=np.intp)

    @property
    def label(self) -> NDArray[Any]:
        """That of each `point`."""
        return self.labels[self.point]

    def offer(self, points: NDArray[Any], labels: NDArray[Any]) -> None:
        """Consider more points. Their labels come back in the result."""
        if not len(self._queries):
            return
        is_euclidean = self._geometry.p == 2 and not self._geometry.is_line
        find_pairs = self._euclidean if is_euclidean else self._any_norm
        earlier = len(self.labels)
        for span in _spans(len(points), _POINTS_BY_CELL):
            some, first = points[span], earlier + span.start
            if is_euclidean and self._by_cell(some, first):
                continue
            for tile in _spans(len(some), _POINTS_PER_TILE):
                self._keep(find_pairs(some[tile]), first + tile.start)
        labels = np.concatenate([self.labels, labels]) if earlier else labels
        is_used = np.zeros(len(labels), np.bool_)
        is_used[self.point] = True
        self.labels, self.point = labels[is_used], (is_used.cumsum() - 1).take(self.point)

    def _any_norm(self, points: NDArray[Any]) -> Iterator[_Pairs]:
        for asked in _tiles(len(self._queries), _QUERIES_PER_TILE):
            deadline.check()
            raw = all_distances(self._queries[asked], points, self._geometry.p)
            limit = self._limit[asked]
            if np.isinf(limit).any() and len(points) > self._k:
                limit = self._with_ties(np.partition(raw, self._k - 1)[:, self._k - 1], asked)
            query, point = np.divmod(np.flatnonzero(raw <= limit[:, None]), len(points))
            yield asked[query], point, raw[query, point]

    def _euclidean(self, points: NDArray[Any]) -> Iterator[_Pairs]:
        block = _Points.of(points)
        sketch = self._sketch if np.isfinite(self._limit).all() else None
        if sketch is None:
            # BLAS copies the points for each product. The wider they are, the more queries should share one.
            size = int(np.clip(4 * points.shape[1], _QUERIES_PER_TILE, 1024))
            yield from (self._possible(asked, block) for asked in _tiles(len(self._queries), size))
            return
        sketched = points @ sketch.axes
        sketched = np.column_stack([sketched * -2, _squares(sketched) - block.squares * _SKETCH_MARGIN])
        for asked in sketch.tiles:
            own = sketch.queries[asked]
            cutoff = self._limit[asked] ** 2 - _squares(own) + self._query_squares[asked] * _SKETCH_MARGIN
            among = np.flatnonzero(_at_most(_products(own, sketched), cutoff).any(axis=0))
            yield self._possible(asked, block.take(among) if len(among) < 0.75 * len(points) else block)

    def _by_cell(self, points: NDArray[Any], first: int) -> bool:
        """Search the points cell by cell, or return False if that would not be quicker.

        It is quicker where a cell holds many times k points. The queries' own cells come first, as the limits
        that they set rule out most of the others.
        """
        room = len(points) // max(_POINTS_PER_CELL, 32 * self._k)
        count = min(_MOST_CELLS, len(self._queries) // _QUERIES_PER_CELL, room)
        if count < _FEWEST_CELLS or not self._tries_cells:
            return False
        if self._voronoi is None:
            self._voronoi = Voronoi(self._queries, count)
        voronoi = self._voronoi
        cells = list(map(_Points.of(points).take, voronoi.cells(points)))

        def pairs(askers: Iterator[Positions]) -> Iterator[_Pairs]:
            for asking, cell in zip(askers, cells, strict=True):
                if not len(cell.among):
                    continue
                size = max(8, _QUERIES_PER_TILE * _POINTS_PER_TILE // 3 // len(cell.among))
                for span in _spans(len(asking), size):
                    yield self._possible(asking[span], cell)

        before = self.query, self.raw, self.point
        self._keep(pairs(voronoi.inside()), first)
        left = np.dot([*map(len, voronoi.reaching(self._limit))], [len(cell.among) for cell in cells])
        if left > len(self._queries) * len(points) / 2:
            # Cells rule out too little. The caller offers these points again, so the limits that they set can stay.
            self.query, self.raw, self.point = before
            self._tries_cells = False
            return False
        self._keep(pairs(voronoi.reaching(self._limit)), first)
        return True

    def _possible(self, asked: Positions, block: _Points) -> _Pairs:
        """The pairs that matrix products cannot rule out. Products are quick but lose digits, hence the margins."""
        deadline.check()
        margin = _margin(block.points)
        k = self._k
        queries, limit, own = self._queries[asked], self._limit[asked], self._query_squares[asked]
        lowest = _products(queries, block.columns)
        near = _at_most(lowest, limit**2 - own * (1 - margin))
        if np.count_nonzero(near) > k * len(asked) + near.size // _PRODUCTS_PER_PAIR:
            # Too many to measure, so these points have to set a limit themselves.
            highest = _kth_at_most(lowest, block.squares * (2 * margin), k)
            tighter = self._with_ties(np.sqrt(np.maximum(highest + own * (1 + margin), 0)), asked)
            near = _at_most(lowest, np.minimum(limit, tighter) ** 2 - own * (1 - margin))
        places = np.flatnonzero(near)
        query = places // max(len(block.among), 1)
        point = block.among.take(places - query * len(block.among))
        return asked.take(query), point, _euclidean_distances(queries, query, block.points, point)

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
        axes = axes.astype(queries.dtype)
        sketched = queries @ axes
        tiles = halved(sketched.astype(np.float64), np.arange(len(queries)), 2 * _QUERIES_PER_TILE)
        return _Sketch(axes, sketched, tiles)

    def _with_ties(self, raw: Floats, queries: Positions) -> Floats:
        return raw + self._geometry.tolerance(raw, self._noise[queries])

    def _keep(self, found: Iterator[_Pairs], first: int) -> None:
        """Pairs are merged as soon as they are many, which tightens the limits for the rest.

        `first` is the position of their point 0 among all the labels.
        """
        waiting, count = [], 0
        for query, point, raw in found:
            waiting.append((query, point + first, raw))
            count += len(query)
            if count > max(2 * len(self.query), _MOST_WAITING):
                self._merge(waiting)
                waiting, count = [], 0
        if count:
            self._merge(waiting)

    def _merge(self, parts: list[_Pairs]) -> None:
        query, point, raw = map(np.concatenate, zip((self.query, self.point, self.raw), *parts, strict=True))
        # Each part is in the order of its queries, and a stable sort merges such runs quickly.
        by_query = query.argsort(kind="stable")
        query = query.take(by_query)
        bounds = query.searchsorted(np.arange(len(self._queries) + 1))
        runs = np.unique([*bounds[query[::_SORTED_AT_ONCE]], len(query)]).tolist()
        kept = [self._nearest(query[a:b], by_query[a:b], point, raw) for a, b in pairwise(runs)]
        self.query, self.point, self.raw = map(np.concatenate, zip(*kept, strict=True))

    def _nearest(self, query: Positions, at: Positions, points: Positions, raws: Floats) -> _Pairs:
        """Of the pairs `at` these places, which are all that some queries have, those that stay, in order."""
        offset = query - query[0]
        rising = raws.take(at).argsort()
        # Several times quicker than a lexsort, because NumPy sorts short integers by radix.
        by_query = offset.astype(np.min_scalar_type(offset[-1])).take(rising).argsort(kind="stable")
        at = at.take(rising.take(by_query))
        raw = raws.take(at)
        bounds = offset.searchsorted(np.arange(offset[-1] + 2))
        kth = bounds[:-1][np.diff(bounds) >= self._k] + self._k - 1
        self._limit[query[kth]] = self._with_ties(raw[kth], query[kth])
        near = np.flatnonzero(raw <= self._limit.take(query))
        return query.take(near), points.take(at.take(near)), raw.take(near)


def _kth_at_most(values: NDArray[Any], slack: NDArray[Any], k: int) -> NDArray[Any]:
    """For each row, a little more than the k-th smallest of its values plus the `slack` of their columns.

    It is the k-th smallest among the minima of some groups of columns, which is far quicker to find. With many
    more groups than k, the k smallest values seldom share one.
    """
    size = max(values.shape[1] // max(8 * k, 256), 1)
    groups = values.shape[1] // size
    least = values[:, : size * groups].reshape(len(values), size, groups).min(axis=1)
    least += slack[: size * groups].reshape(size, groups).max(axis=0)
    least.partition(k - 1)
    return np.asarray(least[:, k - 1])


def _spans(count: int, most: int) -> list[slice]:
    edges = np.linspace(0, count, math.ceil(count / most) + 1, dtype=int).tolist()
    return [slice(start, stop) for start, stop in pairwise(edges)]


def _margin(points: NDArray[Any]) -> float:
    """What rounding can add to a squared distance that a product gives, as a share of the squared lengths."""
    return (8 + math.sqrt(points.shape[1])) * 2.0**-22


def _tiles(count: int, size: int) -> list[Positions]:
    return np.array_split(np.arange(count), math.ceil(count / size))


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
        difference = (queries.take(query[span], axis=0) - points.take(point[span], axis=0)).astype(np.float64)
        raw[span] = np.einsum("ij,ij->i", difference, difference)
    return np.sqrt(raw)
