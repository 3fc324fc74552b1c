"""Fits a generation's cells, and measures what a search has to know of them."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.artifacts import Artifact
from ibldb.model import codec
from ibldb.model.brute_force import BruteForce
from ibldb.model.geometry import Geometry
from ibldb.model.kmeans import Centres, widths
from ibldb.postgres.session import Session
from ibldb.repository import indexes, points, reading
from ibldb.repository.catalog import Entry
from ibldb.repository.indexes.base import MEASURED_K
from ibldb.repository.indexes.cells import are_outside, size_limits, worth_rebuild
from ibldb.repository.view import View

# A query sends its cells as a vector, which has at most 16,000 places. The other bounds are on memory.
_MOST_CELLS, _MOST_CENTRE_VALUES, _MOST_SAMPLE_VALUES = 16_000, 3_000_000, 40_000_000
_SAMPLE_PER_CELL = 30
# The share of the true neighbours that the `reach` takes in.
_REACHED = 0.99
# The share of the queries that lie within the `usual` number of radii from their centre, and its least value.
_USUAL, _LEAST_USUAL = 0.99, 1.3
_DRIFT_SAMPLE = 2000


def sizes(geometry: Geometry, size: int) -> tuple[int, int]:
    """How many cells suit this many points, and how many points to fit them on.

    A query reads all the centres and a few of the cells, which balance near the square root.
    """
    count = min(math.ceil(2 * math.sqrt(size)), _MOST_CELLS, _MOST_CENTRE_VALUES // geometry.dimensions)
    return count, min(size, _SAMPLE_PER_CELL * count, _MOST_SAMPLE_VALUES // geometry.dimensions)


class CellStatistics:
    """Measures the cells as their points stream past.

    A cell is taken to begin `reach` radii before its centre, which tells a filtered search where to stop. The
    reach is measured on validation queries under two made-up filters: a scattered tenth, and a tenth at one end.
    """

    def __init__(self, geometry: Geometry, centres: Centres, queries: NDArray[Any]) -> None:
        self._p, self._centres, self._queries = geometry.p, centres, queries
        self._sizes, self._squares = np.zeros((2, len(centres)))
        self._direction = np.random.default_rng(0).normal(size=geometry.dimensions).astype(np.float32)
        self._end = np.quantile(queries @ self._direction, 0.1)
        self._truths = [BruteForce(geometry, queries, MEASURED_K) for _ in range(2)]

    def offer(self, vectors: NDArray[Any], cells: NDArray[Any]) -> None:
        self._sizes += np.bincount(cells, minlength=len(self._centres))
        lengths = self._centres.lengths(vectors, cells, self._p)
        self._squares += np.bincount(cells, lengths**2, len(self._centres))
        tenths = slice(None, None, 10), vectors @ self._direction <= self._end
        for truth, tenth in zip(self._truths, tenths, strict=True):
            truth.offer(vectors[tenth], cells[tenth])

    def arrays(self) -> Artifact:
        radii = np.sqrt(self._squares / np.maximum(self._sizes, 1))
        distances = self._centres.distances(self._queries, self._p)
        spans, reach = widths(distances, radii), 0.0
        for truth in self._truths:
            if len(truth.query):
                np.maximum.at(kth := np.zeros(len(self._queries)), truth.query, truth.raw)
                at = truth.query, truth.label
                needed = (distances[at] - kth[truth.query]) / np.maximum(spans[at], 1e-30)
                reach = max(reach, float(np.quantile(needed, _REACHED, method="higher")))
        sizes = self._sizes.astype(np.int64)
        homes = self._centres.assign(self._queries)
        remoteness = self._centres.remoteness(self._queries, homes, radii, self._p)
        usual = max(float(np.quantile(remoteness, _USUAL, method="higher")), _LEAST_USUAL)
        measured: dict[str, Any] = {"radii": radii, "reach": reach, "sizes": sizes, "usual": usual}
        crowding = self._centres.crowding(self._queries)
        return Artifact({"centres": self._centres.vectors, "crowding": crowding, **measured})


def need_refit(session: Session, entry: Entry) -> bool:
    """Whether new centres are called for: a cell has swollen, many are empty, a point has twice the company,
    or many points lie outside their cells.
    """
    if not (cells := entry.profile.cells) or not indexes.of(entry).is_approximate:
        return False
    then, now = cells["sizes"], np.zeros(len(cells["sizes"]))
    for cell, size in points.cell_sizes(session, entry):
        now[cell] = size
    is_crowded = now @ now / max(now.sum(), 1) > 2 * (then @ then) / then.sum()
    is_emptied = np.count_nonzero(now) < np.count_nonzero(then) / 2
    if is_crowded or is_emptied or (now > size_limits(cells)).any():
        return True
    size = min(_DRIFT_SAMPLE, reading.rows_per_chunk(entry))
    if (sample := next(reading.distinct_features(session, View(entry), size), None)) is None:
        return False
    vectors = entry.encoder.encode(codec.unpack(entry.schema, sample.cells, sample.numbers))
    return bool((are_outside(entry, vectors).mean() - (1 - _USUAL)) * now.sum() > worth_rebuild(cells))
