"""scikit-learn's vote, which differs from a collection's in its ties and in what a sample weight means.

There, fitting a row with weight 3 must equal fitting it three times. So a weight fills places among the k
neighbours, where a collection's only scales a vote.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput
from ibldb.knn.neighborhoods import Floats, Positions


def copies(weight: Floats) -> Floats:
    """How many rows each stands for: its weight rounded, and at least one unless it has none."""
    return np.where(weight > 0, np.maximum(np.floor(weight + 0.5), 1), 0)


def places(weight: Floats, k: int) -> Positions:
    """Given the weights of each query's nearest rows, which of those fills each of its k places."""
    ends = np.minimum(copies(weight).cumsum(axis=1), k).astype(np.intp)
    filled = np.diff(ends, axis=1, prepend=0)
    return np.tile(np.arange(weight.shape[1]), len(weight)).repeat(filled.ravel()).reshape(-1, k)


def votes(distances: Floats, weight: Floats, rule: Any) -> Floats:
    """How much each place counts. The copies of a row share its weight."""
    cast: Floats = _closeness(distances, rule) * (weight / copies(weight))
    if not (np.isfinite(cast).all() and cast.any(axis=1).all()):
        raise InvalidInput(
            "The weights function gave a query's neighbours only zeros, or a weight that is not finite. "
            "Make it return finite weights, at least one of them above zero."
        )
    return cast


def shares(classes: Positions, cast: Floats, size: int) -> Floats:
    """Per query, the share of the vote of each of `size` classes."""
    cells = np.arange(len(classes))[:, None] * size + classes
    tally = np.bincount(cells.ravel(), cast.ravel(), len(classes) * size).reshape(-1, size)
    return np.asarray(tally / tally.sum(axis=1, keepdims=True), np.float64)


def mean(targets: NDArray[Any], cast: Floats) -> Floats:
    """Per query, the weighted mean of each output."""
    total = cast.sum(axis=1).reshape(-1, *[1] * (targets.ndim - 2))
    return np.asarray(np.einsum("qk,qk...->q...", cast, targets) / total)


def _closeness(distances: Floats, rule: Any) -> Floats:
    if callable(rule):
        given = np.asarray(rule(distances), np.float64)
        if given.shape != distances.shape:
            raise InvalidInput(
                f"The weights function turned distances of shape {distances.shape} into {given.shape}. "
                "Make it return one weight for each distance."
            )
        return given
    if rule != "distance":
        return np.ones_like(distances)
    # Neighbours at distance zero share the whole vote.
    at_zero = distances == 0
    return np.where(at_zero.any(axis=1, keepdims=True), at_zero, 1 / np.where(at_zero, 1, distances))
