"""Exact nearest neighbours in blocked NumPy, for bulk search, recall checks and the analyses."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb import deadline
from ibldb.knn.geometry import Geometry
from ibldb.knn.neighborhoods import Floats, Positions

# Bounds on the scratch arrays, in elements.
_TILE = 4_000_000
_POINTS_PER_TILE = 4096


class BruteForce:
    """Keeps each query's k nearest points, and those tied with the k-th, while points stream past.

    The result is in `query`, `raw` and `label`, ordered by query and then by raw distance.
    """

    def __init__(self, geometry: Geometry, queries: NDArray[Any], k: int) -> None:
        self._geometry, self._queries, self._k = geometry, queries, k
        self._noise = geometry.noise(queries)
        self._limit = np.full(len(queries), np.inf)
        self.query: Positions = np.empty(0, dtype=np.intp)
        self.raw: Floats = np.empty(0)
        self.label: NDArray[Any] = np.empty(0, dtype=np.intp)

    def offer(self, points: NDArray[Any], labels: NDArray[Any]) -> None:
        """Consider more points. Their labels come back in the result."""
        for start in range(0, len(points) if len(self._queries) else 0, _POINTS_PER_TILE):
            block = points[start : start + _POINTS_PER_TILE]
            step = max(1, _TILE // len(block))
            found = [self._compare(slice(i, i + step), block) for i in range(0, len(self._queries), step)]
            query, point, raw = map(np.concatenate, zip(*found, strict=True))
            self._keep(query, raw, labels[start + point])

    def _compare(self, span: slice, points: NDArray[Any]) -> tuple[Positions, Positions, Floats]:
        deadline.check()
        queries = self._queries[span]
        if self._geometry.p == 2 and not self._geometry.is_line:
            query, point = self._possible_pairs(span, points)
            return query + span.start, point, _euclidean_distances(queries, query, points, point)
        raw = _all_distances(queries, points, self._geometry.p)
        limit = self._limit[span]
        if np.isinf(limit).any() and len(points) > self._k:
            limit = self._with_ties(np.partition(raw, self._k - 1)[:, self._k - 1], span)
        query, point = np.divmod(np.flatnonzero(raw <= limit[:, None]), len(points))
        return query + span.start, point, raw[query, point]

    def _possible_pairs(self, span: slice, points: NDArray[Any]) -> tuple[Positions, Positions]:
        """The pairs that a matrix product cannot rule out. It is quick but cancels, hence the margins."""
        queries = self._queries[span]
        margin = (8 + math.sqrt(points.shape[1])) * 2.0**-22
        query_squares = np.einsum("ij,ij->i", queries, queries, dtype=np.float64)
        point_squares = np.einsum("ij,ij->i", points, points)
        lowest = queries @ (points * -2).T
        lowest += point_squares * (1 - margin)
        limit = self._limit[span]
        if np.isinf(limit).any() and len(points) > self._k:
            highest = np.partition(lowest + point_squares * (2 * margin), self._k - 1)[:, self._k - 1]
            limit = self._with_ties(np.sqrt(np.maximum(highest + query_squares * (1 + margin), 0)), span)
        cutoff = (limit**2 - query_squares * (1 - margin)).astype(lowest.dtype)
        return np.divmod(np.flatnonzero(lowest <= cutoff[:, None]), len(points))

    def _with_ties(self, raw: Floats, queries: slice | Positions) -> Floats:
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


def _euclidean_distances(
    queries: NDArray[Any], query: Positions, points: NDArray[Any], point: Positions
) -> Floats:
    raw = np.empty(len(query))
    step = max(1, _TILE // 16 // points.shape[1])
    for start in range(0, len(query), step):
        span = slice(start, start + step)
        difference = (queries[query[span]] - points[point[span]]).astype(np.float64)
        raw[span] = np.einsum("ij,ij->i", difference, difference)
    return np.sqrt(raw)


def _all_distances(queries: NDArray[Any], points: NDArray[Any], p: float) -> Floats:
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
