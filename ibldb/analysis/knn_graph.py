"""The neighbours of every stored instance, at a cost that stays bearable when they are many."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common import deadline
from ibldb.learning.dataset import sample
from ibldb.learning.memory import Model
from ibldb.model.brute_force import BruteForce
from ibldb.model.kmeans import halved
from ibldb.model.neighborhoods import Floats, Positions

# Comparing all pairs may take this many multiplications, each pair costing `_PAIR_COST` on top of its own.
_EXACT_WORK = 1e11
_PAIR_COST = 150
# Other norms are this many times slower, as no matrix product gives them.
SLOWER = 20
# Beyond that work, each `_GROUP` of nearby queries is compared with a `_POOL` of points along `_AXES` axes, and the
# best are measured in full.
_AXES = 64
_POOL = 12_000
_GROUP = 128
_SCRATCH = 2_000_000


@dataclass(frozen=True)
class KnnGraph:
    """A row of neighbours for each query, nearest first."""

    index: Positions
    distance: Floats


class PointSearch:
    """Searches among a model's own rows. `seed` settles which of equally near rows come first."""

    def __init__(self, model: Model, seed: int) -> None:
        self.model = model
        self._seed = seed
        self._geometry = model.encoder.geometry
        work = len(model.vectors) ** 2 * (self._geometry.dimensions + _PAIR_COST)
        self.is_exact = work * (1 if self._geometry.p == 2 else SLOWER) <= _EXACT_WORK

    def around_points(self, k: int) -> KnnGraph:
        """For each distinct point, the k nearest other points."""
        points = np.arange(len(self.model.vectors))
        return _without(self.nearest(points, points, min(k + 1, len(points))), points)

    def around_instances(self, points: KnnGraph, k: int) -> KnnGraph:
        """For each instance, the k nearest other instances, given `around_points(k)`."""
        model = self.model
        k = min(k, len(self.model.point) - 1)
        shuffled = np.random.default_rng(self._seed).permutation(len(model.point))
        members = shuffled[model.point[shuffled].argsort(kind="stable")]
        first = model.sizes.cumsum()
        near = np.column_stack([np.arange(len(first)), points.index])
        distance = np.column_stack([np.zeros(len(first)), points.distance])
        reached = model.sizes[near].cumsum(axis=1)
        rows = np.arange(len(first))[:, None]
        # The instance of each rank lies at the first point by which that many have been passed.
        column = np.column_stack([(reached <= rank).sum(axis=1) for rank in range(k + 1)])
        index = members[first[near[rows, column]] - (reached[rows, column] - np.arange(k + 1))]
        found = KnnGraph(index[model.point], distance[rows, column][model.point])
        return _without(found, np.arange(len(model.point)))

    def nearest(self, queries: Positions, among: Positions, k: int) -> KnnGraph:
        """For each of some points, the k nearest of others, as positions in `among`."""
        order = np.random.default_rng(self._seed).permutation(len(among))
        # Heavy duplicates cost nothing this way: a point is asked about once, and answers at most k times.
        queries, asked = np.unique(queries, return_inverse=True)
        order = order[occurrence(among[order]) < k]
        index, raw = np.empty((len(queries), k), dtype=np.intp), np.empty((len(queries), k))
        for model, at in self.model.unbiased(self.model.train.rows, self.model.oldest[queries]):
            search = self if model is self.model else PointSearch(model, self._seed)
            found = index[at], raw[at]
            fill = search._exactly if self.is_exact else search._roughly
            fill(queries[at], among[order], *found)
            index[at], raw[at] = found
        return KnnGraph(order[index][asked], self._geometry.distances(raw)[asked])

    def _exactly(self, queries: Positions, among: Positions, index: Positions, raw: Floats) -> None:
        vectors = self.model.vectors
        k = index.shape[1]
        # In blocks, because in categorical data a query can tie with most of the points.
        points = vectors[among]
        step = max(1, _SCRATCH // len(among))
        for start in range(0, len(queries), step):
            block = queries[start : start + step]
            found = BruteForce(self._geometry, vectors[block], k)
            found.offer(points, np.arange(len(among)))
            entries = found.query.searchsorted(np.arange(len(block)))[:, None] + np.arange(k)
            index[start : start + step], raw[start : start + step] = found.label[entries], found.raw[entries]

    def _roughly(self, queries: Positions, among: Positions, index: Positions, raw: Floats) -> None:
        """The `queries` are distinct, and in rising order."""
        k = index.shape[1]
        points = self._sketch[among]
        squares = np.einsum("ij,ij->i", points, points)
        pool = np.arange(len(among))
        for group in halved(self._sketch, queries, _GROUP):
            deadline.check()
            own = self._sketch[group]
            if len(among) > _POOL:
                pool = np.argpartition(squares - 2 * (points @ own.mean(axis=0)), _POOL)[:_POOL]
            # Centred on the group, so that the product loses few digits.
            centred = points[pool] - own[0]
            own = own - own[0]
            rough = (own * -2) @ centred.T + np.einsum("ij,ij->i", centred, centred)
            most = min(3 * k + 10, len(pool))
            candidates = pool[np.argpartition(rough, most - 1)[:, :most]]
            for row, listed in zip(queries.searchsorted(group).tolist(), candidates, strict=True):
                measured = self._raw_distances(queries[row], among[listed])
                best = measured.argsort()[:k]
                index[row], raw[row] = listed[best], measured[best]

    def _raw_distances(self, query: int, points: Positions) -> Floats:
        sizes = np.abs(self.model.vectors[points] - self.model.vectors[query])
        p = self._geometry.p
        if p == 2:
            return np.asarray(np.sqrt(np.einsum("ij,ij->i", sizes, sizes)))
        if p == 1:
            return np.asarray(sizes.sum(axis=1))
        largest = float(sizes.max()) or 1.0
        return np.asarray(np.linalg.norm(sizes.astype(np.float64) / largest, p, axis=1) * largest)

    @cached_property
    def _sketch(self) -> NDArray[Any]:
        """The points along their principal axes, scaled so that their squares cannot overflow."""
        from sklearn.utils.extmath import randomized_svd

        vectors = self.model.vectors
        unit = float(max(vectors.max(), -vectors.min())) or 1.0
        if vectors.shape[1] <= _AXES:
            return np.asarray(vectors / unit)
        some = vectors[sample(np.arange(len(vectors)), 4_000, self._seed)] / unit
        axes = randomized_svd(some - some.mean(axis=0), _AXES, n_iter=2, random_state=0)[2]
        return np.asarray(vectors @ (axes.T / unit))


def occurrence(values: Positions) -> Positions:
    """For each value, how often it came before."""
    rising = values.argsort(kind="stable")
    before = np.empty_like(values)
    before[rising] = np.arange(len(values)) - values[rising].searchsorted(values[rising])
    return before


def _without(graph: KnnGraph, own: Positions) -> KnnGraph:
    """Each row less its own entry, or less its last where that is absent."""
    dropped = graph.index == own[:, None]
    dropped[~dropped.any(axis=1), -1] = True
    shape = (len(own), graph.index.shape[1] - 1)
    return KnnGraph(graph.index[~dropped].reshape(shape), graph.distance[~dropped].reshape(shape))
