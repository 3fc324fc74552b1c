"""A smaller set of instances that answers about as well: edited, then condensed, nearest neighbours."""

import numpy as np
from numpy.typing import NDArray

from ibldb.admin.snapshot import Snapshot
from ibldb.analysis import cross_validation, scoring
from ibldb.analysis.auditing.agreement import among_copies, among_neighbors
from ibldb.analysis.auditing.result import Reduction
from ibldb.analysis.knn_graph import KnnGraph, PointSearch
from ibldb.analysis.model import Model
from ibldb.knn.neighborhoods import Floats, Positions

FEWEST_ROWS, LARGEST_K = 50, 200
_HELD_SHARE, _MOST_HELD = 0.25, 2_000
# A row is dispensable when the kept rows give its class this share of the vote. Asking for more than a bare
# majority keeps the borders thick enough for rows that are yet to come.
_ENOUGH_SUPPORT = 0.85
# In regression: when they err no more on it than all rows do, give or take this share of the mean error.
_TOLERANCE = 0.4
# A row is noise when its neighbours miss it by this many mean errors.
_NOISY_ERRORS = 6
# "About the same": accuracy within this much, or RMSE within this share.
_ACCURACY_MARGIN, _RMSE_MARGIN = 0.02, 0.1

Mask = NDArray[np.bool_]


def propose(snapshot: Snapshot, space: PointSearch, graph: KnnGraph, seed: int) -> Reduction | None:
    """None when no rows can be spared to check the proposal."""
    data, rng = space.model.train, np.random.default_rng(seed)
    held = _held_out(snapshot, space.model, rng)
    if not held.any() or held.all():
        return None
    sieve = _Sieve(space, graph, rng)
    sieve.sift(~held, voters=~held)
    small, full = (_losses(snapshot, space.model, rows, held) for rows in (sieve.kept, ~held))
    sieve.sift(held, voters=np.ones_like(held))
    score, full_score, error = _compare(small, full, data.is_regression)
    margin = _RMSE_MARGIN * full_score if data.is_regression else _ACCURACY_MARGIN
    return Reduction(
        keep=[snapshot.ids[row] for row in np.flatnonzero(sieve.kept).tolist()],
        drop=[snapshot.ids[row] for row in np.flatnonzero(~sieve.kept).tolist()],
        noisy=int((sieve.noisy & ~sieve.kept).sum()),
        measure=scoring.measure(data.task),
        score=score,
        full_score=full_score,
        standard_error=error,
        tested=len(small),
        recommended=(score - full_score if data.is_regression else full_score - score) <= margin + 1e-12,
    )


class _Sieve:
    """Drops the rows that their neighbours contradict (Wilson), then keeps only the needed ones (Hart)."""

    def __init__(self, space: PointSearch, graph: KnnGraph, rng: np.random.Generator) -> None:
        self._space, self._graph, self._rng, self._data = space, graph, rng, space.model.train
        self.kept, self.noisy = np.zeros((2, len(self._data)), dtype=np.bool_)
        self._allowed = np.zeros(len(self._data))

    def sift(self, rows: Mask, *, voters: Mask) -> None:
        """Decide on these rows, reading the targets of `voters` only."""
        votes = (voters * self._data.weights)[self._graph.index]
        if self._data.is_regression:
            self._edit_amounts(rows, votes)
        else:
            self._edit_classes(rows, votes, voters)
        self._condense(self._rng.permutation(np.flatnonzero(rows & ~self.noisy)))

    def _edit_classes(self, rows: Mask, votes: Floats, voters: Mask) -> None:
        targets, k = self._data.targets, self._space.model.settings.k
        point = self._space.model.point
        near = among_neighbors(targets[self._graph.index], votes, targets)
        copies = among_copies(point, targets, voters * self._data.weights)
        # Where a row has more copies than neighbours, all of them vote.
        is_crowded = np.bincount(point, voters)[point] > votes.shape[1]
        self.noisy |= rows & np.where(is_crowded, copies.backing > 0, near.backing > 2 * near.support)
        # Every class keeps enough members to win a vote, however rare or contradicted it is.
        for label in np.flatnonzero(np.bincount(targets[self.kept], minlength=targets.max() + 1) < k):
            members = self._rng.permutation(np.flatnonzero(rows & (targets == label)))
            self.kept[members[self.noisy[members].argsort(kind="stable")[:k]]] = True

    def _edit_amounts(self, rows: Mask, votes: Floats) -> None:
        targets, known = self._data.targets, rows & votes.any(axis=1)
        if known.any():
            votes = votes * ((votes > 0).cumsum(axis=1) <= self._space.model.settings.k)
            errors = np.abs(targets - _means(targets[self._graph.index], votes))[known]
            self.noisy[known] = errors > _NOISY_ERRORS * errors.mean()
            self._allowed[known] = np.hypot(errors, _TOLERANCE * errors.mean())

    def _condense(self, waiting: Positions) -> None:
        if not self.kept.any():
            self.kept[waiting[: self._space.model.settings.k]] = True
        # A row that passed early may fail once others have joined, so there is a second round.
        for _ in range(2):
            waiting, start = waiting[~self.kept[waiting]], 0
            while start < len(waiting):
                batch = waiting[start : start + max(8, int(self.kept.sum()) // 4)]
                self.kept[batch[self._is_needed(batch)]] = True
                start += len(batch)

    def _is_needed(self, rows: Positions) -> Mask:
        data, point, kept = self._data, self._space.model.point, np.flatnonzero(self.kept)
        k = min(self._space.model.settings.k, len(kept))
        near = kept[self._space.search(point[rows], point[kept], k).index]
        if data.is_regression:
            errors = np.abs(_means(data.targets[near], data.weights[near]) - data.targets[rows])
            return np.asarray(errors > self._allowed[rows] + 1e-12 * np.abs(data.targets[rows]))
        support = _means(data.targets[near] == data.targets[rows, None], data.weights[near])
        return np.asarray(support < _ENOUGH_SUPPORT)


def _means(values: NDArray[np.float64 | np.bool_], weights: Floats) -> Floats:
    total = weights.sum(axis=1)
    return np.asarray((values * weights).sum(axis=1) / np.where(total > 0, total, 1))


def _held_out(snapshot: Snapshot, model: Model, rng: np.random.Generator) -> Mask:
    """Copies are held out together, unless they are so common that a new row would have copies too."""
    size = len(model.point)
    most = min(_MOST_HELD, cross_validation.affordable_queries(snapshot, [model.settings]))
    unit = model.point if 5 * len(model.sizes) > size else np.arange(size)
    units = int(unit.max()) + 1
    return np.asarray(rng.permutation(units)[unit] < units * min(_HELD_SHARE, most / size))


def _losses(snapshot: Snapshot, model: Model, rows: Mask, held: Mask) -> Floats:
    """Deleting does not refit the scaling, so both sets are scored under the stored one."""
    train, test = (model.train.take(np.flatnonzero(mask)) for mask in (rows, held))
    answers = Model(train, model.settings, snapshot.encoder.summary).predict(test)
    return scoring.losses(answers, test.targets, train)


def _compare(small: Floats, full: Floats, is_regression: bool) -> tuple[float, float, float]:
    unit = float(max(small.mean(), full.mean())) or 1.0
    error = float(((small - full) / unit).std() / np.sqrt(len(small)))
    if is_regression:
        return float(np.sqrt(small.mean())), float(np.sqrt(full.mean())), error * float(np.sqrt(unit)) / 2
    return 1 - float(small.mean()), 1 - float(full.mean()), error * unit
