"""The vote: from each query's neighbours to its answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ibldb.common.labels import Label, order
from ibldb.model import recency
from ibldb.model.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.model.scopes import NO_CLASS
from ibldb.settings import Settings

NO_ANSWER = -1
# Up to this many classes, the shares of queries from different scopes have the same columns.
_FEW_CLASSES = 50
# Shares that differ by more than this part of their size never tie.
_MOST_TOLERANCE = 1e-4
# Penalties that the local line chooses among, as shares of the neighbours' spread.
_PENALTIES = np.array([1e-10, 1e-3, 1e-2, 1e-1, 1.0, 1e1, 1e3])


Offsets = Callable[[int], NDArray[Any]]
"""For a query, its neighbours' vectors less its own."""


@dataclass(slots=True)
class Predictions:
    """The outcome of some queries' votes."""

    values: NDArray[Any]
    """Numbers or NaN in regression; in classification, positions in the classes or `NO_ANSWER`."""
    shares: Floats | None = None
    """Of the vote, by query and class. NaN where there is no answer."""
    columns: Positions | None = None
    """Where scopes have many classes between them, the class of each of the `shares`, as `OwnClasses` has them."""

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        values = np.concatenate([part.values for part in parts])
        shares = [part.shares for part in parts if part.shares is not None]
        columns = [part.columns for part in parts if part.columns is not None]
        if columns:
            return cls(values, _stacked(shares, 0), _stacked(columns, NO_CLASS))
        return cls(values, np.concatenate(shares) if shares else None)

    def take(self, queries: Positions) -> "Predictions":
        shares = None if self.shares is None else self.shares[queries]
        columns = None if self.columns is None else self.columns[queries]
        return Predictions(self.values[queries], shares, columns)

    def among(self, columns: Positions, classes: int) -> "Predictions":
        """The outcome of votes among each query's own `columns`, in the terms of all the classes."""
        values = np.where(self.answered, columns[np.arange(len(columns)), self.values], NO_ANSWER)
        if self.shares is None:
            return Predictions(values)
        own = Predictions(values, self.shares, columns)
        return own if classes > _FEW_CLASSES else Predictions(values, own.of_all_classes(classes))

    def of_all_classes(self, classes: int) -> Floats:
        """The shares, with a column for each class."""
        assert self.shares is not None
        if self.columns is None:
            return self.shares
        shares = np.zeros((len(self.shares), classes))
        rows, places = (self.columns != NO_CLASS).nonzero()
        shares[rows, self.columns[rows, places]] = self.shares[rows, places]
        shares[np.isnan(self.shares[:, 0])] = np.nan
        return shares

    def with_column_of(self, actual: Positions) -> tuple[Floats, Positions]:
        """The shares, and the column in which each query has this class."""
        assert self.shares is not None
        if self.columns is None:
            return self.shares, actual
        # A last column stands for a class that the scope lacks. With one more, no score takes this for two classes.
        is_actual = np.column_stack([self.columns == actual[:, None], np.ones(len(actual), np.bool_)])
        return np.hstack([self.shares, self.shares[:, :1] * [0, 0]]), is_actual.argmax(axis=1)

    def chances(self, actual: Positions) -> Floats:
        """Each query's share for this class."""
        shares, columns = self.with_column_of(actual)
        return np.asarray(shares[np.arange(len(actual)), columns])

    @property
    def answered(self) -> NDArray[np.bool_]:
        if self.values.dtype.kind == "i":
            return np.asarray(self.values != NO_ANSWER)
        return np.asarray(~np.isnan(self.values))

    def completed_by(self, other: "Predictions") -> "Predictions":
        """These answers, and the other's to the same queries where there are none."""
        values = np.where(self.answered, self.values, other.values)
        if self.shares is None or other.shares is None:
            return Predictions(values)
        return Predictions(values, np.where(self.answered[:, None], self.shares, other.shares), self.columns)


def _stacked(tables: Sequence[NDArray[Any]], filling: int) -> NDArray[Any]:
    width = max(table.shape[1] for table in tables)
    return np.concatenate(
        [np.pad(table, ((0, 0), (0, width - table.shape[1])), constant_values=filling) for table in tables]
    )


def literal(corrections: Neighborhoods, classes: int | None) -> Predictions:
    """Each query's answer is the target of its one entry, whatever its weight. Regression has no `classes`."""
    query, target = corrections.query, corrections.target
    if classes is None:
        numbers = np.full(corrections.size, np.nan)
        numbers[query] = target
        return Predictions(numbers)
    winners = np.full(corrections.size, NO_ANSWER)
    winners[query] = target
    shares = np.full((corrections.size, classes), np.nan)
    shares[query] = 0
    shares[query, target] = 1
    return Predictions(winners, shares)


def votes(neighbors: Neighborhoods, settings: Settings) -> Floats:
    """How much each entry counts."""
    cast = _by_distance(neighbors, settings)
    if neighbors.newness is None or not settings.recency:
        return cast
    return recency.discounted(neighbors, cast, settings.recency)


def _by_distance(neighbors: Neighborhoods, settings: Settings) -> Floats:
    query, distance, weight = neighbors.query, neighbors.distance, neighbors.weight
    if settings.weights == "uniform":
        return weight
    if settings.weights == "gaussian":
        # The bell's width follows the neighbourhood: its furthest member lies two deviations out.
        furthest = distance[neighbors.bounds()[query + 1] - 1]
        return np.asarray(weight * np.exp(-2 * (distance / np.where(furthest > 0, furthest, 1)) ** 2))
    if settings.weights == "softmax":
        # Each further unit of distance divides a vote by e, counted from the nearest neighbour that has weight.
        if weight.all():
            beyond = distance - distance.take(neighbors.bounds().take(query))
        else:
            beyond = np.fmax(distance - neighbors.take(weight > 0).closest()[query], 0)
        return np.asarray(weight * np.exp(-np.minimum(beyond, 600)))
    # Neighbours at distance zero share the whole vote.
    at_zero = distance == 0
    has_zero = (neighbors.total(weight * at_zero) > 0)[query]
    return np.where(has_zero, weight * at_zero, weight / np.where(at_zero, 1, distance))


def classify(
    neighbors: Neighborhoods,
    settings: Settings,
    classes: int,
    class_weights: Floats | None = None,
    frequencies: Floats | None = None,
) -> Predictions:
    """Each query's mode, which always has the largest share. `smoothing` needs the classes' `frequencies`."""
    if not len(neighbors.query):
        return Predictions(np.full(neighbors.size, NO_ANSWER), np.full((neighbors.size, classes), np.nan))
    shares = class_shares(neighbors, settings, classes, class_weights, frequencies)
    winners = shares.argmax(axis=1)
    has_majorities = len((shares > 0.5 + _MOST_TOLERANCE).nonzero()[0]) == neighbors.size
    if not has_majorities:
        is_leading = shares >= shares.max(axis=1, keepdims=True) * (1 - _vote_tolerance(neighbors, settings))
        leaders = is_leading.sum(axis=1)
        if (leaders != 1).any():
            winners[leaders == 0] = NO_ANSWER
            _break_ties(neighbors, settings, is_leading, winners, shares)
    return Predictions(winners, shares)


def class_shares(
    neighbors: Neighborhoods,
    settings: Settings,
    classes: int,
    class_weights: Floats | None = None,
    frequencies: Floats | None = None,
) -> Floats:
    """Each class's share of each query's vote; NaN for a query without one.

    The weights and the frequencies are those of all queries, or have a row for each.
    """
    cast = votes(neighbors, settings)
    tally = _by_class(neighbors, classes, cast)
    if settings.smoothing and frequencies is not None and frequencies.any():
        # So many more neighbours, each with the mean vote of the real ones. They never answer by themselves.
        mean = _mean_vote(neighbors, cast)
        mean *= (tally if class_weights is None else tally * class_weights).any(axis=1)
        whole = np.maximum(frequencies.sum(axis=-1, keepdims=True), 1e-300)
        tally += settings.smoothing * mean[:, None] * (frequencies / whole)
    if class_weights is not None:
        tally *= class_weights
    total = np.add.reduce(tally, axis=1, keepdims=True)
    if len(total.nonzero()[0]) < len(total):
        total[total == 0] = np.nan
    return np.asarray(tally / total)


def voter_shares(
    neighbors: Neighborhoods,
    settings: Settings,
    class_weights: Floats | None = None,
    frequencies: Floats | None = None,
) -> Floats:
    """Each entry's share of its query's vote. What they lack of 1 is the share of the `frequencies`."""
    cast = votes(neighbors, settings)
    weighted = cast if class_weights is None else cast * class_weights[neighbors.target]
    total = neighbors.total(weighted)
    if settings.smoothing and frequencies is not None and frequencies.any():
        typical_weight = 1.0 if class_weights is None else np.average(class_weights, weights=frequencies)
        total += settings.smoothing * _mean_vote(neighbors, cast) * typical_weight
    return np.asarray(weighted / np.where(total > 0, total, 1)[neighbors.query])


def _mean_vote(neighbors: Neighborhoods, cast: Floats) -> Floats:
    return neighbors.total(cast) / np.maximum(neighbors.total(neighbors.count * (cast > 0)), 1)


def _break_ties(
    neighbors: Neighborhoods,
    settings: Settings,
    is_leading: NDArray[np.bool_],
    winners: Positions,
    shares: Floats,
) -> None:
    """In place, give a tied vote to the class that is nearer in total, and then to the first in order.

    Where that is not the first, its share is raised by the smallest step that a float has. So the largest share
    always names the answer.
    """
    classes, voters = shares.shape[1], neighbors.count * (votes(neighbors, settings) > 0)
    length = np.where(is_leading, _by_class(neighbors, classes, voters * neighbors.distance), np.inf)
    slack = _by_class(neighbors, classes, voters * neighbors.tolerance)
    nearest = (length - slack <= length.min(axis=1, keepdims=True)).argmax(axis=1)
    changed = np.flatnonzero((nearest != winners) & (winners != NO_ANSWER))
    old, new = (changed, winners[changed]), (changed, nearest[changed])
    shares[new], shares[old] = np.nextafter(shares[old], 1), shares[new]
    winners[changed] = nearest[changed]


def _by_class(neighbors: Neighborhoods, classes: int, values: Floats) -> Floats:
    """By query and class, the sum of one value per entry."""
    places = neighbors.target if neighbors.size == 1 else neighbors.query * classes + neighbors.target
    sums = np.bincount(places, values, neighbors.size * classes)
    return sums.reshape(neighbors.size, classes).astype(np.float64, copy=False)


def regress(neighbors: Neighborhoods, settings: Settings, offsets: Offsets | None = None) -> Floats:
    """Each query's mean, median or local line; NaN where there is no answer. The line needs `offsets`."""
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
                answers[query] = _line(offsets(query), targets, shares, neighbors.count[entries])
    return answers


def weigh_classes(settings: Settings, classes: Sequence[Label], sizes: Callable[[], Floats]) -> Floats | None:
    """One weight per class, if they have any. Only `"balanced"` asks for the classes' `sizes`."""
    if settings.class_weights is None:
        return None
    if isinstance(settings.class_weights, str):
        return 1 / np.maximum(sizes(), 1)
    given = {order(label): weight for label, weight in settings.class_weights.items()}
    return np.array([given.get(order(label), 1.0) for label in classes])


def _vote_tolerance(neighbors: Neighborhoods, settings: Settings) -> Floats | float:
    """Votes that depend on distances are only as exact as those are."""
    if settings.weights == "uniform":
        return 1e-12
    error = np.full(neighbors.size, 1e-12)
    np.maximum.at(error, neighbors.query, neighbors.tolerance / np.maximum(neighbors.distance, 1e-300))
    return np.asarray(np.minimum(error, _MOST_TOLERANCE)[:, None])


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
