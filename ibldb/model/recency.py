"""Recency: newer look-alikes take over from older ones.

With votes K, neighbour i keeps the product, over all newer neighbours j, of `1 - recency * min(1, K_j / K_i)`. So a
newer neighbour that is at least as near takes the share `recency` of what i has left, and a distant one takes little.
The rule needs only the order of the times, and at 0 it is plain kNN.
"""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common import deadline
from ibldb.errors import InvalidInput
from ibldb.model.neighborhoods import Floats, Neighborhoods, Positions

TAKEOVER = 0.5
"""Above this recency, the newest of any number of identical rows outvotes all the others."""
# The most pairs of neighbours to compare at once.
_PAIRS = 100_000


def check(recency: float, *, has_time: bool) -> None:
    if recency and not has_time:
        raise InvalidInput(
            f"recency={recency:g} needs to know when each row happened, and the collection has no time. "
            "Name that column in create(time=...) or alter(time=...).",
            options=["recency"],
        )


def newness(times: Floats, ages: NDArray[Any]) -> Positions:
    """Each row's rank, from the oldest. Of two with the same time, the one that was stored later is the newer."""
    return np.lexsort((ages, times)).argsort()


def discounted(neighbors: Neighborhoods, votes: Floats, recency: float) -> Floats:
    """What each entry keeps of its vote. Each stands for one instance."""
    assert neighbors.newness is not None
    order = np.lexsort((-neighbors.newness, neighbors.query))
    bounds = neighbors.bounds()
    sizes = np.diff(bounds)
    kept = np.empty(len(votes))
    for size in set(sizes.tolist()) - {0}:
        entries = order[bounds[:-1][sizes == size, None] + np.arange(size)]
        kept[entries] = discounted_rows(votes[entries], recency)
    return kept


def discounted_rows(votes: NDArray[Any], recency: float) -> NDArray[Any]:
    """The same, for a matrix that has each query's votes in a row, newest first."""
    size = votes.shape[1]
    kept = votes.copy()
    # A vote of zero stays zero, whatever it is divided by.
    divisors = np.where(votes > 0, votes, 1)
    step = max(1, _PAIRS // max(votes.size, 1))
    for start, stop in pairwise([*range(0, size, step), size]):
        deadline.check()
        own = divisors[:, start:stop, None]
        nearness = np.minimum(votes[:, None, :stop], own) / own
        nearness *= np.tri(stop - start, stop, start - 1, dtype=np.bool_)
        kept[:, start:stop] *= (1 - recency * nearness).prod(axis=2)
    return kept
