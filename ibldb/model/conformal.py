"""What intervals and label sets share: the answers that they are fitted to, and the conformal rank."""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ibldb.model import vote
from ibldb.model.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.settings import Settings


class CalibrationSet(NamedTuple):
    """Instances that were answered as if they were new."""

    truth: NDArray[Any]
    """Numbers in regression; in classification, positions in the classes."""
    estimate: Floats
    """The prediction, or the true class's share of the vote. NaN without an answer."""
    spread: Floats
    distance: Floats
    cluster: Positions
    """Equal for instances that err together: those of one group, or of one stretch of time."""
    period: Positions
    """Under `time`, the forward fold. Otherwise 0."""

    @classmethod
    def join(cls, parts: Iterable[Self]) -> Self:
        """Those that got no answer are dropped, just as queries that get none have no interval or set."""
        joined = cls(*map(np.concatenate, zip(*parts, strict=True)))
        return joined.take(~np.isnan(joined.estimate))

    def take(self, chosen: NDArray[Any]) -> Self:
        return type(self)(*(column[chosen] for column in self))


def fewest(coverage: float) -> int:
    """How many scores it takes to certify this coverage."""
    return max(math.ceil(coverage / (1 - coverage) - 1e-9), 1)


def rank(scores: Floats, held: CalibrationSet, coverage: float) -> int:
    """How many of the lowest scores to admit, so that a new one is admitted at this rate.

    For n independent scores that is (n + 1) * coverage. Where whole clusters are missed together, the design effect
    takes the place of the 1. Under `time`, each period has to reach the coverage too, because the future will be
    like one period and not like their average.
    """
    is_missed = scores > np.quantile(scores, coverage)
    misses = is_missed - is_missed.mean()
    by_cluster = np.bincount(np.unique(held.cluster, return_inverse=True)[1], misses)
    effect = max(by_cluster @ by_cluster / (misses @ misses), 1) if misses.any() else 1
    needed = max(math.ceil((len(scores) + effect) * coverage - 1e-9), 1)
    if held.period.any():
        for period in np.unique(held.period):
            needed = max(needed, _rank_for_period(scores, scores[held.period == period], coverage))
    return min(needed, len(scores))


def _rank_for_period(scores: Floats, own: Floats, coverage: float) -> int:
    """How many of all the scores to admit, so that a period's `own` are covered to within half a standard error."""
    level = max(coverage - math.sqrt(coverage * (1 - coverage) / len(own)) / 2, 0)
    bound = np.quantile(own, level, method="lower")
    # Of the scores that tie with the bound, the same share is needed overall as in the period.
    tied = (level * len(own) - np.sum(own < bound)) / np.sum(own == bound)
    return math.ceil(float(np.sum(scores < bound) + min(tied, 1) * np.sum(scores == bound)))


def mean_distance(neighbors: Neighborhoods, settings: Settings) -> Floats:
    """Per query, the mean distance of its neighbours, weighted by their votes."""
    return _mean(neighbors, settings, neighbors.distance)


def spread(
    neighbors: Neighborhoods, settings: Settings, predictions: Floats, within: Floats | float
) -> Floats:
    """Per query, how far its neighbours' targets lie from its prediction. See `variance_within`."""
    return np.sqrt(
        _mean(neighbors, settings, (neighbors.target - predictions[neighbors.query]) ** 2 + within)
    )


def effective_voters(neighbors: Neighborhoods, settings: Settings) -> Floats:
    """Per query, how many equal voters its vote is worth: Kish's effective sample size."""
    cast = vote.votes(neighbors, settings)
    total = neighbors.total(cast)
    shares = cast / np.where(total > 0, total, np.inf)[neighbors.query]
    squares = neighbors.total(shares**2 / np.maximum(neighbors.count, 1))
    return np.asarray(1 / np.where(squares > 0, squares, np.inf))


def variance_within(neighbors: Neighborhoods, weight: Floats, mean: Floats, variance: Floats) -> Floats:
    """The variance among the targets that each neighbour averages, given the weight, mean and variance at its point.

    A neighbour with less weight than its point has had an instance left out, which is taken out of the variance too.
    """
    lacking = np.where(weight - neighbors.weight > 1e-9 * weight, weight - neighbors.weight, np.inf)
    rest = variance * (weight / np.where(neighbors.weight > 0, neighbors.weight, np.inf))
    rest -= weight / lacking * (mean - neighbors.target) ** 2
    return np.where(neighbors.count > 1, np.maximum(rest, 0), 0)


def _mean(neighbors: Neighborhoods, settings: Settings, values: Floats) -> Floats:
    cast = vote.votes(neighbors, settings)
    total = neighbors.total(cast)
    return neighbors.total(cast / np.where(total > 0, total, np.inf)[neighbors.query] * values)
