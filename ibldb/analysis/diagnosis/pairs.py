"""What pairs of instances show: how their targets differ, and their distances spread, from near to far."""

import math
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
from scipy.spatial.distance import cdist

from ibldb.analysis import caveats
from ibldb.analysis.knn_graph import occurrence
from ibldb.learning.dataset import numbered
from ibldb.learning.memory import Model
from ibldb.model.neighborhoods import Floats, Positions

NEAR = 5
_MOST_PAIRS = 5_000_000
_MOST_QUERIES = 1_000
_SHUFFLES = 200
_BARS = 40
_LARGEST_GROUP = 50


@dataclass(frozen=True)
class Locality:
    """How much the targets of pairs differ: the share in different classes, or the mean absolute difference.

    Where some classes are rare, each class counts equally.

    Attributes
    ----------
    near, random
        Between instances and their `k` nearest, and between any two.
    gain, chance
        `1 - near / random`, and the gain that shuffled targets hardly ever pass (three standard deviations).
    """

    k: int
    near: float
    random: float
    gain: float
    chance: float


@dataclass(frozen=True)
class Ring:
    """The neighbours from rank `first` to `last`: their mean distance, and how much their targets differ."""

    first: int
    last: int
    distance: float
    disagreement: float


@dataclass(frozen=True)
class Distances:
    """How distances are spread.

    Attributes
    ----------
    nearest, mean, ratio
        The medians, over instances, of the distance to the nearest distinct one, of the mean distance to all
        others, and of the first over the second. Near 1, nothing is much nearer than anything else.
    intrinsic_dimension
        In how many directions the data spreads locally. `None` where tied distances hide that.
    edges, nearest_shares, pair_shares
        Histograms of the distances to the nearest instance, and of all pairs.
    """

    nearest: float
    mean: float
    ratio: float
    intrinsic_dimension: float | None
    edges: list[float] = field(repr=False)
    nearest_shares: list[float] = field(repr=False)
    pair_shares: list[float] = field(repr=False)


class PairwiseDistances:
    """Some instances, each with all the others in order of distance."""

    def __init__(self, model: Model, strata: caveats.Strata, seed: int) -> None:
        self._model = model
        self._strata = strata.numbers
        self._rng = np.random.default_rng(seed)
        size = len(model.train)
        self._targets = model.train.targets
        self._problem = model.train.problem
        # Strata so small that they would hardly ever meet by chance count for less.
        self._weights = strata.weights(np.arange(size), math.sqrt(2 * size))
        # Each class gets its turn, so that a rare one is not lost from the sample.
        shuffled = self._rng.permutation(size)
        scopes = model.train.rows.scopes
        self._scope = np.zeros(size, np.intp) if scopes is None else numbered(scopes)
        # Each query is compared with as many rows of its own scope as the scope of a typical row has.
        peers = np.bincount(self._scope)[self._scope]
        width = int(np.median(peers))
        shuffled = shuffled[peers[shuffled] >= width]
        turns = occurrence(self._strata[shuffled]).argsort(kind="stable")
        self._queries = np.sort(shuffled[turns[: min(_MOST_QUERIES, _MOST_PAIRS // size)]])
        # Shuffled, so that ties fall at random and not by age, which often follows the target.
        others = self._rng.permutation(size)
        raw = np.empty((len(self._queries), size))
        for own, at in model.unbiased(model.train.rows, self._queries):
            raw[at] = _raw_distances(own, model.point[self._queries[at]])[:, model.point[others]]
        raw[others == self._queries[:, None]] = np.inf
        if scopes is not None:
            is_peer = (self._scope[others] == self._scope[self._queries, None]) & np.isfinite(raw)
            raw[~is_peer | (is_peer.cumsum(axis=1) >= width)] = np.inf
        order = raw.argsort(axis=1)[:, : width - 1]
        self._index = others[order]
        self._raw = np.take_along_axis(raw, order, axis=1)
        self.locality = self._locality()
        self.rings = self._rings()
        self.distances = self._distances()

    def _locality(self) -> Locality:
        k = min(NEAR, max((self._index.shape[1] + 1) // 10, 1), self._problem.most_agreeing(self._targets))
        # Over the same queries as the near pairs, so that which of them were sampled cancels out.
        nearest = self._index[:, :k]
        near, random = (self._disagreement(self._queries, others) for others in (nearest, self._index))
        orders = (self._shuffled() for _ in range(_SHUFFLES))
        shuffled = [self._disagreement(order[self._queries], order[nearest]) / random for order in orders]
        return Locality(k, near, random, 1 - near / random, 3 * float(np.std(shuffled)))

    def _shuffled(self) -> Positions:
        """For each row another, of the same scope."""
        mixed = self._rng.permutation(len(self._scope))
        order = np.empty_like(mixed)
        order[self._scope.argsort(kind="stable")] = mixed[self._scope[mixed].argsort(kind="stable")]
        return order

    def notes(self) -> list[str]:
        return caveats.grouping_notes(self._raw[:, :_LARGEST_GROUP])

    def _rings(self) -> list[Ring]:
        count = self._index.shape[1]
        bounds = [0, *(2**power for power in range(math.ceil(math.log2(count)))), count]
        return [
            Ring(
                start + 1,
                stop,
                float(self._as_distances(self._raw[:, start:stop]).mean()),
                self._disagreement(self._queries, self._index[:, start:stop]),
            )
            for start, stop in pairwise(bounds)
        ]

    def _distances(self) -> Distances:
        apart = self._raw[self._raw[:, -1] > 0]
        nearest = apart[np.arange(len(apart)), (apart > 0).argmax(axis=1)]
        mean = apart.mean(axis=1)
        # Of raw distances, so that cosine distances, which are squares, read on the same scale as the others.
        ratio = float(np.median(nearest / mean))
        nearest, everything = self._as_distances(nearest), self._as_distances(apart[:200])
        edges = np.linspace(0, max(np.quantile(everything, 0.99), np.quantile(nearest, 0.99)), _BARS + 1)
        return Distances(
            nearest=float(np.median(nearest)),
            mean=float(np.median(self._as_distances(apart).mean(axis=1))),
            ratio=ratio,
            intrinsic_dimension=self._dimension(apart[:, :10]),
            edges=edges.tolist(),
            nearest_shares=(np.histogram(nearest, edges)[0] / nearest.size).tolist(),
            pair_shares=(np.histogram(everything, edges)[0] / everything.size).tolist(),
        )

    def _dimension(self, raw: Floats) -> float | None:
        """Levina and Bickel's estimate: in d dimensions, the neighbours within r grow as r to the d."""
        raw = raw[raw[:, 0] > 0]
        if not len(raw) or np.isclose(raw[:, 1:], raw[:, :-1], rtol=1e-6, atol=0).mean() > 0.5:
            return None
        estimate = 1 / float(np.log(raw[:, -1:] / raw[:, :-1]).mean())
        return min(estimate, float(self._model.encoder.geometry.dimensions))

    def _as_distances(self, raw: Floats) -> Floats:
        geometry = self._model.encoder.geometry
        return raw * raw / 2 if geometry.cosine else raw / geometry.gain

    def _disagreement(self, queries: Positions, others: Positions) -> float:
        """Between each query and its row of others: within each stratum, and then over the strata."""
        targets = self._targets
        strata = self._strata
        weights = self._weights[others]
        differing = self._problem.differences(targets[queries, None], targets[others]) * weights
        parts, wholes = (np.bincount(strata[queries], a.sum(axis=1)) for a in (differing, weights))
        asked = np.flatnonzero(wholes)
        return float(
            np.average(parts[asked] / wholes[asked], weights=np.bincount(strata, self._weights)[asked])
        )


def _raw_distances(model: Model, queries: Positions) -> Floats:
    points = model.vectors.astype(np.float64)
    p = model.encoder.geometry.p
    unit = float(np.abs(points).max()) or 1.0
    points /= unit
    if p != 2 or points.shape[1] <= 32:
        return np.asarray(cdist(points[queries], points, "minkowski", p=p) * unit)
    # scikit-learn's euclidean_distances is this product too, but does not give equal points a zero.
    squares = np.einsum("ij,ij->i", points, points)
    both = squares[queries, None] + squares
    found = both - 2 * points[queries] @ points.T
    # Between equal points, anything above zero is a rounding error.
    return np.asarray(np.sqrt(np.where(found > 1e-14 * both, found, 0)) * unit)
