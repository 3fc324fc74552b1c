"""What other instances say of each stored instance's class."""

from dataclasses import astuple, dataclass

import numpy as np
from numpy.typing import NDArray

from ibldb.knn.neighborhoods import Floats, Positions

# A class is in doubt when it has at most this share of the vote and another has at least that.
_MOST_SUPPORT, _LEAST_BACKING = 0.2, 0.4


@dataclass(frozen=True)
class Agreement:
    """Per instance: the `support` for its own class, its strongest `rival`, and the `backing` of that."""

    support: Floats
    rival: Positions
    backing: Floats

    @property
    def doubts(self) -> NDArray[np.bool_]:
        return (self.support <= _MOST_SUPPORT) & (self.backing >= _LEAST_BACKING)

    def where(self, chosen: NDArray[np.bool_], other: "Agreement") -> "Agreement":
        """This for the chosen instances, and the other for the rest."""
        return Agreement(
            *(np.where(chosen, *pair) for pair in zip(astuple(self), astuple(other), strict=True))
        )


def among_neighbors(classes: Positions, votes: Floats, own: Positions) -> Agreement:
    """The vote of each instance's neighbours, given a row of their classes and of their weights."""
    total, agrees = votes.sum(axis=1, keepdims=True), classes == own[:, None]
    shares = votes / np.where(total > 0, total, 1)
    backing = np.column_stack([(shares * (classes == column[:, None])).sum(axis=1) for column in classes.T])
    backing[agrees] = 0
    rival = classes[np.arange(len(own)), backing.argmax(axis=1)]
    return Agreement((shares * agrees).sum(axis=1), rival, backing.max(axis=1))


def among_copies(point: Positions, own: Positions, weights: Floats) -> Agreement:
    """The vote of all instances at each one's point. A class that leads there has no rival."""
    cell = np.unique(point * (own.max() + 1) + own, return_inverse=True)[1]
    total = np.bincount(point, weights)[point]
    support = np.bincount(cell, weights)[cell] / np.where(total > 0, total, 1)
    leader = np.lexsort((support, point))[np.bincount(point).cumsum() - 1][point]
    return Agreement(support, own[leader], support[leader] * (support[leader] > support))
