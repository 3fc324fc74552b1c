"""Prediction intervals, by conformal prediction on errors that are scaled to their neighbourhood."""

from typing import NamedTuple, Self

import numpy as np

from ibldb.model import conformal
from ibldb.model.conformal import CalibrationSet
from ibldb.model.neighborhoods import Floats

# Widths vary only on the evidence of this many errors, and of a correlation of this many standard errors.
_FEWEST = 100
_SIGNIFICANT = 3.5
_FOLDS = 5
# Neighbours that agree exactly can still be wrong, so no scale is below this share of the usual error.
_FLOOR = 0.05
# A width may change by at most this much for each unit of the prediction. Leaving an instance out moves its
# prediction a little away from its target, and a steeper width could read the error from that move.
_STEEPEST = 0.5


class Widths(NamedTuple):
    """How far an interval reaches below and above the prediction, as sums of `_terms` with these factors."""

    knots: list[float]
    below: list[float]
    above: list[float]

    @classmethod
    def fit(cls, held: CalibrationSet, coverage: float) -> Self:
        # A low, a middling and a high prediction: the means of the first, the fifth and the last ninth.
        ninths = np.array_split(np.sort(held.estimate), 9)
        knots = [float(ninth.mean()) for ninth in ninths[::4] if len(ninth)]
        knots += knots[-1:] * (3 - len(knots))
        terms = _terms(knots, held.estimate, held.spread, held.distance)
        errors = held.truth - held.estimate
        # The largest factor of each term. Only those of the prediction are bounded.
        most = np.outer([1, 1 / (held.distance.mean() or 1)], [np.inf, np.inf, *[_STEEPEST] * 4]).ravel()
        level = (1 + coverage) / 2
        below = _side(terms, most, -errors, level)
        above = _side(terms, most, errors, level)
        return cls(knots, below.tolist(), above.tolist())

    def at(self, predictions: Floats, spread: Floats, distance: Floats) -> Floats:
        """For each prediction, the signed steps to its low and its high."""
        terms = _terms(self.knots, predictions, spread, distance)
        return np.asarray(terms @ np.array([self.below, self.above]).T * (-1, 1))


def fit(held: CalibrationSet, coverage: float) -> tuple[float, Widths | None]:
    """Widths, and the factor that gives them this coverage. If one width suits all: half that width, and None."""
    errors = held.truth - held.estimate

    def judged(steps: Floats, served: Floats) -> tuple[float, float]:
        """The factor, and the interval score: the width, plus a charge for how far the misses lie outside."""
        scores = (errors[:, None] / steps).max(axis=1)
        factor = float(np.sort(scores)[conformal.rank(scores, held, coverage) - 1])
        outside = np.abs(errors - errors.clip(*(factor * steps).T))
        return factor, factor * np.diff(served).mean() + 2 / (1 - coverage) * outside.mean()

    steps = np.tile([-1.0, 1.0], (len(errors), 1))
    half, to_beat = judged(steps, steps)
    if len(errors) < _FEWEST or not _is_uneven(held, errors):
        return half, None
    # Each error is scaled by widths that were fitted without it and its like.
    units = next(u for u in (held.period, held.cluster, np.arange(len(errors))) if np.ptp(u))
    fold = np.unique(units, return_inverse=True)[1] % _FOLDS
    for own in fold == np.unique(fold)[:, None]:
        others = Widths.fit(held.take(~own), coverage)
        steps[own] = others.at(held.estimate[own], held.spread[own], held.distance[own])
    widths = Widths.fit(held, coverage)
    factor, score = judged(steps, widths.at(held.estimate, held.spread, held.distance))
    return (factor, widths) if score < to_beat else (half, None)


class Limits(NamedTuple):
    """What no interval crosses: zero where the targets have one sign, and one as well where they are shares."""

    low: float | None = None
    high: float | None = None

    @classmethod
    def of(cls, least: float, greatest: float) -> Self:
        low = 0.0 if least >= 0 else None
        if greatest <= 0:
            return cls(low, 0.0)
        return cls(low, 1.0 if least >= 0 and greatest <= 1 else None)

    def shared_with(self, other: Self) -> Self:
        return type(self)(*(own if own == theirs else None for own, theirs in zip(self, other, strict=True)))

    def clip(self, values: Floats) -> Floats:
        low = -np.inf if self.low is None else self.low
        high = np.inf if self.high is None else self.high
        return values.clip(low, high)

    def hold(self, values: Floats) -> bool:
        return np.array_equal(self.clip(values), values, equal_nan=True)


def student_half_width(spread: Floats, voters: Floats, coverage: float) -> Floats:
    """Half of Student's prediction interval, which takes a query's neighbours for a sample of its target."""
    from scipy.special import stdtrit

    # With fewer than three, the interval would be many times too wide to be of use.
    voters = np.maximum(voters, 3)
    quantile = stdtrit(voters - 1, (1 + coverage) / 2)
    return np.asarray(quantile * spread * np.sqrt((voters + 1) / (voters - 1)))


def _is_uneven(held: CalibrationSet, errors: Floats) -> bool:
    """Whether the size of an error depends on its sign or on its neighbourhood, by rank correlation."""
    from scipy.stats import rankdata

    columns = (np.abs(errors), np.sign(errors), held.estimate, held.spread, held.distance)
    ranks = rankdata(columns, axis=1) - (len(errors) + 1) / 2
    lengths = np.linalg.norm(ranks, axis=1)
    bound = _SIGNIFICANT / np.sqrt(len(errors)) * lengths[0] * lengths[1:]
    return bool((np.abs(ranks[1:] @ ranks[0]) > bound).any())


def _terms(knots: list[float], predictions: Floats, spread: Floats, distance: Floats) -> Floats:
    """What a width is made of: a constant, the spread and the prediction, each alone and times the distance.

    The prediction counts by how far it lies above or below the knots, so that no term is negative.
    """
    low, middle, high = knots
    levels = np.maximum((predictions[:, None] - (low, middle, middle, high)) * (1, 1, -1, -1), 0)
    near = np.column_stack([np.ones(len(spread)), spread, levels])
    return np.hstack([near, near * distance[:, None]])


def _side(terms: Floats, most: Floats, errors: Floats, level: float) -> Floats:
    """Factors from zero to `most`, under which the terms bound this share of the errors from above.

    The shape follows the errors' mean excess over zero, which every instance informs, and not just the tail.
    """
    from scipy.optimize import lsq_linear

    unit = float(np.median(np.abs(errors[errors != 0]))) if errors.any() else 1.0
    units = np.where(terms.any(axis=0), terms.max(axis=0), 1)
    terms = terms / units
    errors = errors / unit
    scale = np.ones(len(errors))
    bounds = 0, np.maximum(most * units / unit, 1e-12)
    for _ in range(6):
        # Each round counts the errors relative to the last one's scale, and clips the largest.
        excess = np.maximum(errors, 0) / scale
        tamed = np.minimum(excess, np.quantile(excess, 0.995))
        factors = lsq_linear(terms / scale[:, None], tamed, bounds, method="bvls").x.clip(0)
        factors[0] += _FLOOR
        scale = terms @ factors
    return np.asarray(factors * max(np.quantile(errors / scale, level), 1) * (unit / units))
