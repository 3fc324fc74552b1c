"""Label sets, by conformal prediction on the share of the vote that a class missed."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ibldb.model import conformal
from ibldb.model.conformal import CalibrationSet
from ibldb.model.neighborhoods import Floats

# Shares whose odds are this close count as tied, since smoothing and balancing move them with every write.
_TIED_ODDS = 0.05
_ROUNDING = 1e-9


class Cutoff(NamedTuple):
    """Admits a class that missed less than `threshold` of the vote.

    A few neighbours give few distinct shares, and admitting all that tie would cover far more than was asked.
    So within `margin` of the threshold, a class is admitted only if the voters' mean distance is at least `distance`.
    """

    threshold: float
    margin: float = 0.0
    distance: float = 0.0

    @classmethod
    def fit(cls, held: CalibrationSet, coverage: float) -> Self:
        scores = 1 - held.estimate
        rank = conformal.rank(scores, held, coverage)
        threshold = float(np.sort(scores)[rank - 1])
        margin = max(_TIED_ODDS * threshold * (1 - threshold), 0)
        lacking = rank - np.count_nonzero(scores - threshold < -margin - _ROUNDING)
        tied = np.sort(held.distance[np.abs(scores - threshold) <= margin + _ROUNDING])
        # The slack is for distances that differ by their rounding alone.
        return cls(threshold, margin, float(tied[-lacking]) * (1 - 1e-4))


def admitted(cutoffs: Sequence[Cutoff], shares: Floats, distance: Floats) -> NDArray[np.bool_]:
    """Which classes pass their cutoffs, by query and class."""
    threshold, margin, far = np.array(cutoffs).reshape(-1, 3).T
    slack = np.where(distance[:, None] >= far, 1, -1) * (margin + _ROUNDING)
    return np.asarray(1 - shares - threshold <= slack)


def positions(
    cutoffs: Sequence[Cutoff], shares: Floats, distance: Floats, least_vote: Floats
) -> list[list[int]]:
    """Each query's set, largest share first. Where no class passes, it holds those with the most votes.

    Whatever the cutoffs, it holds the leading classes that together have the query's `least_vote`.
    """
    inside = admitted(cutoffs, shares, distance)
    leading = shares >= shares.max(axis=1, keepdims=True, initial=0) - _ROUNDING
    inside |= leading & ~inside.any(axis=1, keepdims=True)
    falling = np.argsort(-shares, axis=1, kind="stable")
    ranked = np.take_along_axis(shares, falling, axis=1)
    is_needed = ranked.cumsum(axis=1) - ranked < least_vote[:, None] - _ROUNDING
    last_needed = np.where(is_needed, ranked, np.inf).min(axis=1, keepdims=True, initial=np.inf)
    inside |= shares >= last_needed - _ROUNDING
    return [order[own[order]].tolist() for order, own in zip(falling, inside, strict=True)]
