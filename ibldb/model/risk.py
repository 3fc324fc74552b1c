"""From held-out answers to how far a new answer can be trusted.

Each answer gets a score, which is higher where its voters agree and lie near. Accepting all answers above some score
makes a share of mistakes, which the held-out answers bound from above. `decide` takes the lowest score whose bound
is within its budget.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from numbers import Real
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput, shown
from ibldb.model import conformal, vote
from ibldb.model.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.settings import Settings

BUDGETS = (0.001, 0.002, 0.005, 0.01, 0.015, 0.02, 0.03, 0.04, 0.05, 0.075, 0.1, 0.15, 0.2, 0.3)
"""The values of `max_error` at which the share of accepted answers is reported."""
# Each cut's bound holds with this probability. Taking the best of all cuts leaves at least 0.9, which a test shows for
# the worst case: that every cut is just over the budget.
_LEVEL = 0.99
_MOST_CUTS = 200
# Where most answers are sure, the budget has room for guesses. Yet no answer is accepted whose own risk is more than
# this many times the budget, or that is more likely wrong than right.
_MOST_RISK_IN_BUDGETS = 10
# Confidence is measured in about this many bins, each of at least this many answers.
_MOST_BINS, _LEAST_BIN = 40, 25
# This much doubt is added to every vote, so that distance can tell nearly unanimous ones apart.
_LEAST_DOUBT = 0.05
# How much distance may count beside doubt. The least only breaks ties. The usual one is taken where mistakes are few.
_DISTANCE_WEIGHTS, _USUAL_WEIGHT = (0.001, 0.1, 0.3, 1.0, 2.0, 3.0, 4.0), 1.0
# A ranking is nearly as good as the best if it has this share of its correlation with the errors.
_NEARLY_AS_GOOD = 0.995
_MISTAKES_TO_CHOOSE_BY = 20


class Signals(NamedTuple):
    """What is known of each answer before its truth is."""

    doubt: Floats
    """The share of the vote that went to other classes, or the spread of the voters' numbers."""
    voters: Floats
    effective_voters: Floats
    distance: Floats
    """From the nearest voter. See `remoteness`."""


def class_signals(
    neighbors: Neighborhoods, settings: Settings, answers: Positions, distance: Floats
) -> Signals:
    """A scope with fewer than k instances may agree for want of other classes, which adds to the doubt."""
    cast, voters = vote.votes(neighbors, settings), neighbors.total(neighbors.count)
    against = neighbors.total(cast * (neighbors.target != answers[neighbors.query]))
    doubt = against / np.maximum(neighbors.total(cast), 1e-300)
    doubt += np.maximum(1 - voters / settings.k, 0) / (voters + 1)
    return Signals(doubt, voters, voters, distance)


def number_signals(neighbors: Neighborhoods, settings: Settings, spread: Floats, distance: Floats) -> Signals:
    voters = neighbors.total(neighbors.count)
    # Where all the voters have one number, only rounding is left of the spread.
    is_rounding = spread * voters <= 1e-12 * neighbors.total(np.abs(neighbors.target) * neighbors.count)
    return Signals(
        np.where(is_rounding, 0, spread), voters, conformal.effective_voters(neighbors, settings), distance
    )


class HeldOut(NamedTuple):
    """Instances that were answered as if they were new. The first four are their `Signals`."""

    doubt: Floats
    voters: Floats
    effective_voters: Floats
    distance: Floats
    """NaN for a row that would never be accepted, as it lacks features or has no answer."""
    error: Floats
    """How far off a number was; for a class, 0 or 1."""
    cluster: Positions
    """Equal for answers that err together: those of one group, or of one stretch of time. -1 if there are none."""

    @property
    def signals(self) -> Signals:
        return Signals(*self[:4])

    @classmethod
    def join(cls, parts: Iterable[Self]) -> Self:
        none = [*np.empty((5, 0)), np.empty(0, np.intp)]
        return cls._make(np.concatenate(column) for column in zip(none, *parts, strict=True))

    def take(self, chosen: NDArray[Any] | slice) -> Self:
        columns: list[Any] = [column[chosen] for column in self]
        return type(self)(*columns)


class Ranking(NamedTuple):
    """Turns signals into scores. It has one free parameter, so fitting it hardly flatters the answers."""

    typical_spread: float | None
    """None for classes."""
    typical_distance: float
    distance_weight: float

    @classmethod
    def fit(cls, held: HeldOut, *, has_classes: bool) -> Self:
        """Of those whose order best follows that of the errors, the one that is most wary of distance."""
        held = held.take(~np.isnan(held.distance))
        usual = cls(None if has_classes else _typical(held.doubt), _typical(held.distance), _USUAL_WEIGHT)
        if np.count_nonzero(held.error) < _MISTAKES_TO_CHOOSE_BY:
            return usual
        rankings = [usual._replace(distance_weight=weight) for weight in _DISTANCE_WEIGHTS]
        errors = _ranks(held.error) - len(held.error) / 2
        merits = np.array([-errors @ _ranks(ranking.scores(held.signals)) for ranking in rankings])
        least = merits.max() - (1 - _NEARLY_AS_GOOD) * abs(merits.max())
        return rankings[int(np.flatnonzero(merits >= least)[-1])]

    def scores(self, signals: Signals) -> Floats:
        if self.typical_spread is None:
            doubt = signals.doubt + _LEAST_DOUBT
        else:
            # A few voters may agree by chance, so one more with the typical spread joins them.
            voters = signals.effective_voters
            doubt = (voters * (signals.doubt / self.typical_spread) ** 2 + 1) / (voters + 1)
        return np.asarray(
            -np.log(doubt) - self.distance_weight * np.log1p(signals.distance / self.typical_distance)
        )


class Curve:
    """The mistakes among the answers with the highest scores, for ever more of them. A NaN score is never accepted."""

    def __init__(self, scores: Floats, is_wrong: NDArray[np.bool_], clusters: Positions) -> None:
        self.size = len(scores)
        falling = np.argsort(-scores, kind="stable")[: np.count_nonzero(~np.isnan(scores))]
        scores, is_wrong, clusters = scores[falling], is_wrong[falling], clusters[falling]
        self._accepted = _cuts(scores, _MOST_CUTS)
        """How many answers lie above each cut."""
        self._mistakes = is_wrong.cumsum()[self._accepted - 1]
        self._least_scores = scores[self._accepted - 1]
        effect = _design_effects(is_wrong, clusters, self._accepted)
        self._bounds = _upper_bounds(self._mistakes / effect, self._accepted / effect)
        self._bin_scores, self._bin_confidences = _calibrated(scores, is_wrong)
        self.is_calibrated = len(scores) >= 2 * _LEAST_BIN
        """Whether there are enough answers for `confidences`."""
        self._last_cut = lru_cache(maxsize=64)(self._find_last_cut)

    def confidences(self, scores: Floats) -> Floats:
        """The probability that an answer with each score is right."""
        return np.asarray(np.interp(scores, self._bin_scores, self._bin_confidences))

    def least_score(self, max_error: float) -> float:
        """That of the answers to accept; infinite if none can be."""
        cut = self._last_cut(max_error)
        # A score that ties with it may differ by rounding.
        return np.inf if cut is None else float(self._least_scores[cut]) - 1e-5

    def counts(self, max_error: float) -> tuple[int, int]:
        """How many of the answers are accepted, and how many of those are wrong."""
        cut = self._last_cut(max_error)
        return (0, 0) if cut is None else (int(self._accepted[cut]), int(self._mistakes[cut]))

    def _find_last_cut(self, max_error: float) -> int | None:
        if not len(self._accepted):
            return None
        most_risk = max(min(_MOST_RISK_IN_BUDGETS * max_error, 0.5), max_error)
        is_safe = (self._bounds <= max_error) & (1 - self.confidences(self._least_scores) <= most_risk)
        return int(np.flatnonzero(is_safe)[-1]) if is_safe.any() else None


def checked_tolerance(tolerance: object, *, has_classes: bool) -> float | None:
    if tolerance is None:
        return None
    if isinstance(tolerance, bool) or not isinstance(tolerance, Real) or not 0 <= float(tolerance) < np.inf:
        raise InvalidInput(
            f"tolerance must be a number of 0 or more, in the unit of the target, not {shown(tolerance)}.",
            options=["tolerance"],
        )
    if has_classes:
        raise InvalidInput(
            "tolerance is for regression, and this is classification. Leave it out.", options=["tolerance"]
        )
    return float(tolerance)


def fewest_answers(max_error: float) -> int:
    """How many answers without a mistake it takes to show that this budget is kept."""
    return math.ceil(math.log(1 - _LEVEL) / math.log1p(-max_error))


def _cuts(falling: Floats, most: int) -> Positions:
    """About evenly spaced counts of the leading scores. None parts equal scores."""
    if not len(falling):
        return np.empty(0, np.intp)
    last = np.ceil(np.linspace(0, len(falling), most + 1)[1:]).astype(np.intp) - 1
    return np.unique(np.searchsorted(-falling, -falling[last], side="right"))


def _upper_bounds(mistakes: Floats, answers: Floats) -> Floats:
    """Clopper and Pearson's, on the share of mistakes."""
    from scipy.special import betaincinv

    return np.asarray(betaincinv(mistakes + 1, np.maximum(answers - mistakes, 1e-9), _LEVEL))


def _design_effects(is_wrong: NDArray[np.bool_], clusters: Positions, cuts: Positions) -> Floats:
    """At each cut, how many answers are worth one independent answer, where whole clusters go wrong together."""
    if (clusters < 0).all():
        return np.ones(len(cuts))
    number = np.unique(clusters, return_inverse=True)[1]
    effects = np.ones(len(cuts))
    for place, cut in enumerate(cuts.tolist()):
        deviations = is_wrong[:cut] - is_wrong[:cut].mean()
        by_cluster = np.bincount(number[:cut], deviations)
        if deviations.any():
            effects[place] = max(by_cluster @ by_cluster / (deviations @ deviations), 1)
    return effects


def _calibrated(falling: Floats, is_wrong: NDArray[np.bool_]) -> tuple[Floats, Floats]:
    """Rising scores, and the share of right answers at each: an isotonic regression on bins of the answers."""
    ends = _cuts(falling, int(np.clip(len(falling) // _LEAST_BIN, 1, _MOST_BINS)))
    if not len(ends):
        return np.empty(0), np.empty(0)
    # Risk rises most steeply among the lowest scores, so the last bin is halved again and again.
    size = len(falling) // len(ends) // 2
    while size >= _LEAST_BIN:
        ends = np.union1d(ends, np.searchsorted(-falling, -falling[-size - 1], side="right"))
        size //= 2
    edges = np.append(0, ends)
    mistakes = np.append(0, is_wrong.cumsum())[edges]
    # The share of mistakes in the bins from each row to each column. Half a mistake more keeps it above zero.
    sizes = edges[None, 1:] - edges[:-1, None]
    shares = (mistakes[None, 1:] - mistakes[:-1, None] + 0.5) / np.maximum(sizes + 1, 1)
    bins = range(len(ends))
    risks = np.array([shares[: place + 1, place:].min(axis=1).max() for place in bins])
    middles = falling[(edges[:-1] + ends - 1) // 2]
    return middles[::-1], 1 - risks[::-1]


def _typical(amounts: Floats) -> float:
    """The median of those above zero, or 1."""
    positive = amounts[amounts > 0]
    return float(np.median(positive)) if len(positive) else 1.0


def _ranks(values: Floats) -> Floats:
    """Equal values share the mean of their ranks."""
    _, place, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((counts.cumsum() - counts / 2)[place])
