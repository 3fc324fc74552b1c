"""The vote: from each query's neighbours to its answer."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.knn.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.labels import Label, order
from ibldb.settings import Settings

NO_ANSWER = -1
# Penalties that the local line chooses among, as shares of the neighbours' spread.
_PENALTIES = np.array([1e-10, 1e-3, 1e-2, 1e-1, 1.0, 1e1, 1e3])


def votes(neighbors: Neighborhoods, settings: Settings) -> Floats:
    """How much each entry counts."""
    query, distance, weight = neighbors.query, neighbors.distance, neighbors.weight
    if settings.weights == "uniform":
        return weight
    if settings.weights == "gaussian":
        # The bell's width follows the neighbourhood: its furthest member lies two deviations out.
        furthest = distance[neighbors.bounds()[query + 1] - 1]
        return np.asarray(weight * np.exp(-2 * (distance / np.where(furthest > 0, furthest, 1)) ** 2))
    if settings.weights == "softmax":
        # Each further unit of distance divides a vote by e, counted from the nearest neighbour that has weight.
        nearest = np.nan_to_num(neighbors.take(weight > 0).closest())[query]
        return np.asarray(weight * np.exp(np.clip(nearest - distance, -600, 0)))
    # Neighbours at distance zero share the whole vote.
    at_zero = distance == 0
    has_zero = (neighbors.total(weight * at_zero) > 0)[query]
    return np.where(has_zero, weight * at_zero, weight / np.where(at_zero, 1, distance))


def classify(
    neighbors: Neighborhoods, settings: Settings, class_weights: Floats, frequencies: Floats | None = None
) -> tuple[Positions, Floats]:
    """Each query's mode, as a position in the sorted classes or `NO_ANSWER`, and its vote shares.

    `smoothing` needs the classes' `frequencies`, in any unit.
    """
    shape = (neighbors.size, len(class_weights))
    cells = neighbors.query * shape[1] + neighbors.target

    def by_class(values: Floats) -> Floats:
        return np.bincount(cells, values, minlength=shape[0] * shape[1]).reshape(shape).astype(np.float64)

    if not len(cells):
        return np.full(neighbors.size, NO_ANSWER), np.full(shape, np.nan)
    cast = votes(neighbors, settings)
    tally, voters = by_class(cast) * class_weights, neighbors.count * (cast > 0)
    if settings.smoothing and frequencies is not None and frequencies.any():
        # So many more neighbours, each with the mean vote of the real ones. They never answer by themselves.
        mean = neighbors.total(cast) / np.maximum(neighbors.total(voters), 1) * tally.any(axis=1)
        tally += settings.smoothing * np.outer(mean, frequencies / frequencies.sum() * class_weights)
    total = tally.sum(axis=1, keepdims=True)
    most = tally.max(axis=1, keepdims=True)
    leading = tally >= most * (1 - _vote_tolerance(neighbors, settings))
    if np.count_nonzero(leading) > neighbors.size:
        # A tied vote goes to the class that is nearer in total, and then to the first in order.
        length = np.where(leading, by_class(voters * neighbors.distance), np.inf)
        leading = length - by_class(voters * neighbors.tolerance) <= length.min(axis=1, keepdims=True)
    answered = total > 0
    return np.where(answered[:, 0], leading.argmax(axis=1), NO_ANSWER), tally / np.where(
        answered, total, np.nan
    )


def regress(
    neighbors: Neighborhoods, settings: Settings, offsets: Callable[[int, slice], NDArray[Any]] | None = None
) -> Floats:
    """Each query's mean, median or local line; NaN where there is no answer.

    The local line needs `offsets(query, entries)`: those entries' vectors less the query's.
    """
    weight = votes(neighbors, settings)
    total = neighbors.total(weight)
    answers = neighbors.total(weight * neighbors.target) / np.where(total > 0, total, np.nan)
    if settings.aggregate == "mean":
        return answers
    for query, (start, stop) in enumerate(pairwise(neighbors.bounds().tolist())):
        if total[query] > 0:
            entries = slice(start, stop)
            targets, shares = neighbors.target[entries], weight[entries] / total[query]
            if settings.aggregate == "median":
                answers[query] = _median(targets, shares)
            else:
                assert offsets is not None
                answers[query] = _line(offsets(query, entries), targets, shares, neighbors.count[entries])
    return answers


def weigh_classes(settings: Settings, classes: Sequence[Label], sizes: Sequence[float] = ()) -> Floats:
    """One weight per class. `"balanced"` needs the classes' `sizes`."""
    if settings.class_weights is None:
        return np.ones(len(classes))
    if isinstance(settings.class_weights, str):
        return 1 / np.maximum(np.asarray(sizes, dtype=np.float64), 1)
    given = {order(label): weight for label, weight in settings.class_weights.items()}
    return np.array([given.get(order(label), 1.0) for label in classes])


def _vote_tolerance(neighbors: Neighborhoods, settings: Settings) -> Floats | float:
    """Votes that depend on distances are only as exact as those are."""
    if settings.weights == "uniform":
        return 1e-12
    error = np.full(neighbors.size, 1e-12)
    np.maximum.at(error, neighbors.query, neighbors.tolerance / np.maximum(neighbors.distance, 1e-300))
    return np.asarray(np.minimum(error, 1e-4)[:, None])


def _median(targets: Floats, shares: Floats) -> float:
    rising = np.argsort(targets)
    middle = shares[rising].cumsum().searchsorted([0.5 - 1e-9, 0.5 + 1e-9])
    return float(targets[rising][middle].mean())


def _line(offsets: NDArray[Any], targets: Floats, shares: Floats, counts: NDArray[np.int64]) -> float:
    """Locally weighted ridge regression, read at the query.

    A line through few neighbours can swing wildly, so each query takes the penalty under which its
    neighbours best predict one another. Exactly linear data gets an exact line, and noise gets the mean.
    """
    centre, mean, root = shares @ offsets, float(shares @ targets), np.sqrt(shares)
    left, spread, right = np.linalg.svd((offsets - centre) * root[:, None], full_matrices=False)
    # With two neighbours, every penalty predicts them equally badly.
    if len(targets) < 3 or not spread[0] > 1e-7 * np.abs(offsets).max():
        return mean
    signal = (targets - mean) * root
    shrink = spread / (spread**2 + _PENALTIES[:, None] * spread[0] ** 2)
    residuals = signal - (shrink * spread * (left.T @ signal)) @ left.T
    leverage = (shares + (shrink * spread) @ (left**2).T) / counts
    errors = ((residuals / np.maximum(1 - leverage, 1e-12)) ** 2).sum(axis=1)
    slope = right.T @ (shrink[np.flatnonzero(errors <= errors.min() * (1 + 1e-4))[-1]] * (left.T @ signal))
    return mean - float(centre @ slope)
