"""The IVF lists of a generation, which users know as cells: how many, what is measured of them, and when they wear."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.artifacts import Artifact
from ibldb.model import codec
from ibldb.model.brute_force import BruteForce
from ibldb.model.geometry import Geometry
from ibldb.model.kmeans import Centroids, widths
from ibldb.postgres.session import Session
from ibldb.repository import indexes, points, reading
from ibldb.repository.catalog import Entry
from ibldb.repository.indexes.base import MEASURED_K
from ibldb.repository.indexes.cells import are_outside, size_limits, worth_rebuild
from ibldb.repository.view import View

# A query sends its lists as a vector, which has at most 16,000 places.
_MOST_LISTS = 16_000
# Bounds on memory.
_MOST_CENTROID_VALUES = 3_000_000
_MOST_SAMPLE_VALUES = 40_000_000
_SAMPLE_PER_LIST = 30
# Lists are kept to about this many points, while their centroids have no more values than a query scores quickly.
_LIST_POINTS, _QUICK_CENTROID_VALUES = 150, 400_000
# The share of the true neighbours that the `reach` takes in.
_REACHED = 0.99
# The share of the queries that lie within the `usual` number of radii from their centroid, and its least value.
_USUAL = 0.99
_LEAST_USUAL = 1.3
_DRIFT_SAMPLE = 2000


def sizes(geometry: Geometry, size: int) -> tuple[int, int]:
    """How many lists suit this many points, and how many points to fit them on.

    A query scores all the centroids and reads a few of the lists, which balance near the square root. But a point in
    SQL costs as much however narrow it is, and a narrow centroid next to nothing, so those get more lists.
    """
    width = geometry.dimensions
    count = max(math.ceil(2 * math.sqrt(size)), min(size // _LIST_POINTS, _QUICK_CENTROID_VALUES // width))
    count = min(count, _MOST_LISTS, _MOST_CENTROID_VALUES // width)
    return count, min(size, _SAMPLE_PER_LIST * count, _MOST_SAMPLE_VALUES // width)


class CellStatistics:
    """Measures the lists as their points stream past.

    A list is taken to begin `reach` radii before its centroid, which tells a filtered search where to stop. The
    reach is measured on validation queries under two made-up filters: a scattered tenth, and a tenth at one end.
    """

    def __init__(self, geometry: Geometry, centroids: Centroids, queries: NDArray[Any]) -> None:
        self._p = geometry.p
        self._centroids = centroids
        self._queries = queries
        self._sizes, self._squares = np.zeros((2, len(centroids)))
        self._direction = np.random.default_rng(0).normal(size=geometry.dimensions).astype(np.float32)
        self._end = np.quantile(queries @ self._direction, 0.1)
        self._truths = [BruteForce(geometry, queries, MEASURED_K) for _ in range(2)]

    def offer(self, vectors: NDArray[Any], lists: NDArray[Any]) -> None:
        self._sizes += np.bincount(lists, minlength=len(self._centroids))
        lengths = self._centroids.lengths(vectors, lists, self._p)
        self._squares += np.bincount(lists, lengths**2, len(self._centroids))
        tenths = slice(None, None, 10), vectors @ self._direction <= self._end
        for truth, tenth in zip(self._truths, tenths, strict=True):
            truth.offer(vectors[tenth], lists[tenth])

    def arrays(self) -> Artifact:
        radii = np.sqrt(self._squares / np.maximum(self._sizes, 1))
        distances = self._centroids.distances(self._queries, self._p)
        spans = widths(distances, radii)
        reach = 0.0
        for truth in self._truths:
            if len(truth.query):
                kth = np.zeros(len(self._queries))
                np.maximum.at(kth, truth.query, truth.raw)
                at = truth.query, truth.label
                needed = (distances[at] - kth[truth.query]) / np.maximum(spans[at], 1e-30)
                reach = max(reach, float(np.quantile(needed, _REACHED, method="higher")))
        sizes = self._sizes.astype(np.int64)
        homes = self._centroids.assign(self._queries)
        remoteness = self._centroids.remoteness(self._queries, homes, radii, self._p)
        usual = max(float(np.quantile(remoteness, _USUAL, method="higher")), _LEAST_USUAL)
        measured: dict[str, Any] = {"radii": radii, "reach": reach, "sizes": sizes, "usual": usual}
        crowding = self._centroids.crowding(self._queries)
        return Artifact({"centres": self._centroids.vectors, "crowding": crowding, **measured})


def need_refit(session: Session, entry: Entry) -> bool:
    """Whether new centroids are called for.

    They are if a list has swollen, half of them have emptied, the average point's list has doubled in size,
    or many points lie far from their centroids.
    """
    cells = entry.profile.cells
    if not cells or not indexes.of(entry).is_approximate:
        return False
    then = cells["sizes"]
    now = np.zeros(len(then))
    for cell, size in points.cell_sizes(session, entry):
        now[cell] = size
    is_crowded = now @ now / max(now.sum(), 1) > 2 * (then @ then) / then.sum()
    is_emptied = np.count_nonzero(now) < np.count_nonzero(then) / 2
    if is_crowded or is_emptied or (now > size_limits(cells)).any():
        return True
    size = min(_DRIFT_SAMPLE, reading.rows_per_chunk(entry))
    sample = next(reading.distinct_features(session, View(entry), size), None)
    if sample is None:
        return False
    vectors = entry.encoder.encode(codec.unpack(entry.schema, sample.cells, sample.numbers))
    return bool((are_outside(entry, vectors).mean() - (1 - _USUAL)) * now.sum() > worth_rebuild(cells))
