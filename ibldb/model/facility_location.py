"""Picks the few rows that best stand for the rest, by the greedy rule for facility location."""

import heapq
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common import deadline
from ibldb.model.geometry import Geometry
from ibldb.model.neighborhoods import Floats

_ROWS_AT_ONCE = 250


def pick(
    geometry: Geometry,
    vectors: NDArray[Any],
    nearest: Floats,
    weights: Floats,
    count: int,
    scopes: Sequence[str] | None = None,
) -> list[int]:
    """The positions of `count` rows, each of which most lowers the weighted sum of the `nearest` distances.

    `nearest` has each row's distance from the rows that were picked before, or NaN if there are none. A row gains
    nothing beside an earlier pick, which keeps the picks apart; and an outlier gains only for itself.
    No row stands for one of another of the `scopes`.
    """
    distances = _distances(geometry, vectors)
    nearest = np.where(np.isnan(nearest), distances.max(), nearest)
    if scopes is not None:
        scope = np.unique(scopes, return_inverse=True)[1]
        distances[scope[:, None] != scope] = np.inf
    picked: list[int] = []
    # Gains only ever shrink, so a row whose last gain is below the best current one can be skipped.
    heap = [(-np.inf, row) for row in range(len(vectors))]
    while heap and len(picked) < count:
        deadline.check()
        row = heapq.heappop(heap)[1]
        rank = (-float(weights @ np.maximum(nearest - distances[row], 0)), row)
        if heap and rank > heap[0]:
            heapq.heappush(heap, rank)
        else:
            picked.append(row)
            nearest = np.minimum(nearest, distances[row])
    return picked


def _distances(geometry: Geometry, vectors: NDArray[Any]) -> NDArray[np.float32]:
    from sklearn.metrics import pairwise_distances

    p = 1.0 if geometry.is_line else geometry.p
    metric = {1.0: "cityblock", 2.0: "euclidean", np.inf: "chebyshev"}.get(p)
    options: dict[str, Any] = {"metric": metric} if metric else {"metric": "minkowski", "p": geometry.p}
    distances = np.empty((len(vectors), len(vectors)), np.float32)
    for start in range(0, len(vectors), _ROWS_AT_ONCE):
        deadline.check()
        raw = pairwise_distances(vectors[start : start + _ROWS_AT_ONCE], vectors, **options)
        distances[start : start + _ROWS_AT_ONCE] = geometry.distances(raw)
    return distances
