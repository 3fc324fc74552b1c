"""A query's k places, as scikit-learn fills them.

There, fitting a row with weight 3 must equal fitting it three times. So a weight fills places among the k
neighbours, where a collection's only scales a vote. The vote itself is the predictor's.
"""

from typing import Any

import numpy as np

from ibldb.errors import InvalidInput
from ibldb.model.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.settings import Settings


def copies(weight: Floats) -> Floats:
    """How many rows each stands for: its weight rounded, and at least one unless it has none."""
    return np.where(weight > 0, np.maximum(np.floor(weight + 0.5), 1), 0)


def filled(
    distances: Floats, rows: Positions, weight: Floats, k: int, rule: Any
) -> tuple[Neighborhoods, Settings]:
    """An entry for each place, given each query's nearest rows; and the settings under which they vote.

    The copies of a row share its weight. The entries have no targets yet, and their `source` is the row.
    """
    size = len(rows)
    ends = np.minimum(copies(weight[rows]).cumsum(axis=1), k).astype(np.intp)
    repeats = np.diff(ends, axis=1, prepend=0).ravel()
    distance = distances.ravel().repeat(repeats)
    row = rows.ravel().repeat(repeats)
    share = weight[row] / copies(weight[row])
    if callable(rule):
        share = share * _called(rule, distance.reshape(size, k)).ravel()
    query = np.arange(size).repeat(k)
    zeros = np.zeros(len(row))
    ones = np.ones(len(row), np.int64)
    neighbors = Neighborhoods(size, query, distance, zeros, zeros, share, ones, row, row)
    return neighbors, Settings(k=k, weights="distance" if rule == "distance" else "uniform")


def _called(rule: Any, distances: Floats) -> Floats:
    given = np.asarray(rule(distances), np.float64)
    if given.shape != distances.shape:
        raise InvalidInput(
            f"The weights function turned distances of shape {distances.shape} into {given.shape}. "
            "Make it return one weight for each distance."
        )
    if not (np.isfinite(given).all() and (given.sum(axis=1) > 0).all()):
        raise InvalidInput(
            "The weights function gave a query's neighbours only zeros, or a weight that is not finite. "
            "Make it return finite weights, at least one of them above zero."
        )
    return given
