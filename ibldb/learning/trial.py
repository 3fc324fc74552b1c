"""A quick stand-in for the predictor, to try many distances and votes on the same held-out rows.

It keeps each query's neighbours as one row of a matrix, so a vote is a few array operations. Its answers are the
predictor's, but for rounding and for ties that reach beyond the matrix.
"""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.common import deadline
from ibldb.learning.dataset import Dataset
from ibldb.model.geometry import all_distances
from ibldb.model.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.model.scopes import paired
from ibldb.settings import Settings

MOST_VOTERS = 2**16
# Each doubling of k has to lower the error by this share, since it nearly doubles the cost of a query.
DOUBLING = 0.003
_SCRATCH = 500_000
# Distances tie if they differ by less than this part of their size.
_TIE = 1e-4
# With more classes, a query's votes are added up among its neighbours' classes alone.
_FEW_CLASSES = 64


class Search(NamedTuple):
    """Some queries and the rows that vote on them, by position and as vectors. No row votes on itself."""

    queries: Positions
    voters: Positions
    query_vectors: NDArray[Any]
    voter_vectors: NDArray[Any]


class Answers(NamedTuple):
    """For each query."""

    values: NDArray[Any]
    losses: Floats
    """The squared error, which for classes is the Brier score."""
    chances: Floats
    """The share of the vote that the right class got."""


class Trial:
    """The k nearest voters of each query of some searches, in the order of the searches."""

    def __init__(self, data: Dataset, searches: Iterable[Search], k: int, p: float = 2.0) -> None:
        scopes = data.rows.scopes
        found = [
            (search.queries, *(_nearest(search, k, p) if scopes is None else _in_scope(scopes, search, k, p)))
            for search in searches
        ]
        self.queries = np.concatenate([queries for queries, _, _ in found])
        self.k = min(voters.shape[1] for _, voters, _ in found)
        voters = np.concatenate([voters[:, : self.k] for _, voters, _ in found])
        self.voters: Positions = voters
        """-1 fills the row of a query whose scope has fewer than k."""
        self.distances = np.concatenate([distances[:, : self.k] for _, _, distances in found])
        self._weights = (data.weights / data.weights.max()).astype(np.float32)[voters]
        if scopes is not None:
            self._weights[voters < 0] = 0
        self._importance = data.weights[self.queries] / (data.weights[self.queries].sum() or 1)
        self._actual, self._targets = data.targets[self.queries], data.targets[voters]
        self._classes = len(data.classes)
        if self._classes:
            self._slots, self._slot_classes = self._slots_by_class()

    def error(self, answers: Answers) -> float:
        return float(answers.losses @ self._importance)

    def in_order(self, answers: Answers) -> Answers:
        """In rising order of the queries' positions."""
        rising = self.queries.argsort()
        return Answers(*(column[rising] for column in answers))

    def sharpened(self, sharpness: float) -> "Trial":
        """With all distances multiplied by this."""
        trial = copy(self)
        trial.distances = self.distances * np.float32(sharpness)
        return trial

    def neighborhoods(self) -> Neighborhoods:
        """The same voters, as the predictor has them. Their `source` is their position in the data."""
        query, place = np.nonzero(self.voters >= 0)
        distance, voters = self.distances[query, place].astype(np.float64), self.voters[query, place]
        weights, ones = self._weights[query, place].astype(np.float64), np.ones(len(query), np.int64)
        targets = self._targets[query, place]
        return Neighborhoods(
            len(self.queries), query, distance, _TIE * distance, targets, weights, ones, voters, voters
        )

    def vote(self, k: int, weights: str, sharpness: float = 1.0, ties: str = "all") -> Answers:
        """As under these settings, with all distances multiplied by `sharpness`."""
        k = min(k, self.k)
        is_voter = self.distances <= self.distances[:, k - 1 : k] * np.float32(1 + _TIE)
        reach = int(np.count_nonzero(is_voter.any(axis=0))) if ties == "all" else k
        votes = _kernel(self.distances[:, :reach], k, weights, sharpness) * self._weights[:, :reach]
        votes *= is_voter[:, :reach]
        votes /= np.maximum(votes.sum(axis=1, keepdims=True), 1e-37)
        if not self._classes:
            # Relative to one target, since the votes are in float32 and need not add up to exactly 1.
            values = self._targets[:, 0] + np.vecdot(votes, self._targets[:, :reach] - self._targets[:, :1])
            return Answers(values, (values - self._actual) ** 2, np.ones(len(values)))
        classes = self._slot_classes
        shares = np.bincount(self._slots[:, :reach].ravel(), votes.ravel(), classes.size).reshape(
            classes.shape
        )
        chances = np.vecdot(shares, classes == self._actual[:, None])
        values = classes[np.arange(len(shares)), shares.argmax(axis=1)]
        return Answers(values, np.maximum(1 - 2 * chances + np.vecdot(shares, shares), 0), chances)

    def _slots_by_class(self) -> tuple[Positions, Positions]:
        """Each neighbour's slot in a table with a row for each query, and that table's classes."""
        rows = np.arange(len(self.queries))[:, None]
        if self._classes <= _FEW_CLASSES:
            return rows * self._classes + self._targets, np.tile(np.arange(self._classes), (len(rows), 1))
        classes = np.sort(self._targets, axis=1)
        slots = (rows * self._classes + classes).ravel().searchsorted(rows * self._classes + self._targets)
        return slots, classes


class Tested(NamedTuple):
    """Settings that a lesson has tried, and its searches under them, so that more rows can be answered cheaply."""

    settings: Settings
    data: Dataset
    """The rows that the lesson learned from."""
    queries: Positions
    """Those of them that it has searched for already."""
    search: Callable[[Positions], Trial]
    """For any of them, in rising order."""


def _kernel(distances: NDArray[np.float32], k: int, weights: str, sharpness: float) -> NDArray[Any]:
    if weights == "softmax":
        # The floor avoids subnormal numbers, which are very slow.
        return np.asarray(np.exp(np.maximum(np.float32(sharpness) * (distances[:, :1] - distances), -40)))
    relative = distances / np.maximum(distances[:, k - 1 : k], 1e-30)
    if weights == "gaussian":
        return np.asarray(np.exp(-2 * np.minimum(relative, 2) ** 2))
    return 1 / np.maximum(relative, 1e-6) if weights == "distance" else np.ones_like(distances)


def _in_scope(
    scopes: Sequence[str], search: Search, k: int, p: float
) -> tuple[Positions, NDArray[np.float32]]:
    """As `_nearest`, within each query's scope. A short row is filled up with -1, at its furthest distance."""
    voters = np.full((len(search.queries), k), -1)
    distances = np.zeros(voters.shape, np.float32)
    for asked, stored in paired(scopes, search.queries, search.voters):
        own = Search(
            search.queries[asked],
            search.voters[stored],
            search.query_vectors[asked],
            search.voter_vectors[stored],
        )
        if len(stored) > np.isin(own.queries, own.voters).any():
            nearest, apart = _nearest(own, k, p)
            distances[asked] = apart[:, -1:]
            voters[asked, : apart.shape[1]] = nearest
            distances[asked, : apart.shape[1]] = apart
    return voters, distances


def _nearest(search: Search, k: int, p: float) -> tuple[Positions, NDArray[np.float32]]:
    """For each query its nearest voters, nearest first, and their distances."""
    # In a shuffled order, so that the voters which a tie lets in are a fair sample.
    order = np.random.default_rng(0).permutation(len(search.voters))[:MOST_VOTERS]
    voters, centre = search.voters[order], np.median(search.voter_vectors[order[:99]], axis=0)
    stored, asked = search.voter_vectors[order] - centre, search.query_vectors - centre
    unit = float(max(np.abs(stored).max(), np.abs(asked).max(initial=0))) / 1e6 or 1.0
    stored, asked = (stored / unit).astype(np.float32), (asked / unit).astype(np.float32)
    rising = voters.argsort()
    own = rising[voters.searchsorted(search.queries, sorter=rising).clip(max=len(voters) - 1)]
    own[voters[own] != search.queries] = -1
    k = max(min(k, len(voters) - int((own >= 0).any())), 1)
    if p == 2:
        # With these further columns, one matrix product gives the squared distances.
        stored = np.column_stack([stored, np.vecdot(stored, stored), np.ones_like(stored[:, 0])])
        asked = np.column_stack([-2 * asked, np.ones_like(asked[:, 0]), np.vecdot(asked, asked)])
    nearest, distances = np.empty((len(asked), k), np.intp), np.empty((len(asked), k), np.float32)
    # BLAS copies the voters for each product. The wider they are, the more queries should share one.
    step = max(_SCRATCH // len(voters), int(np.clip(stored.shape[1] // 4, 32, 256)))
    for start in range(0, len(asked), step):
        deadline.check()
        run = slice(start, start + step)
        gaps = asked[run] @ stored.T if p == 2 else all_distances(asked[run], stored, p).astype(np.float32)
        among = np.flatnonzero(own[run] >= 0)
        gaps[among, own[run][among]] = np.inf
        nearest[run], distances[run] = _smallest(gaps, k)
    if p == 2:
        # Rounding leaves a little of the squared lengths in the distance between equal vectors.
        distances = np.sqrt(np.where(distances > 1e-6 * asked[:, -1:], distances, 0))
    return voters[nearest], distances * np.float32(unit)


def _smallest(gaps: NDArray[np.float32], k: int) -> tuple[Positions, NDArray[np.float32]]:
    """The places and the values of about the k smallest in each row, in rising order.

    NumPy partitions values five times as quickly as it finds their places. So each place is written into the
    last bits of its value, which changes that by less than 1%.
    """
    mask = np.int32(2 ** (gaps.shape[1] - 1).bit_length() - 1)
    marked = gaps.view(np.int32) & ~mask
    marked |= np.arange(gaps.shape[1], dtype=np.int32)
    marked.partition(k - 1, axis=1)
    places = marked[:, :k] & mask
    values = np.take_along_axis(gaps, places, axis=1)
    rising = values.argsort(axis=1)
    return np.take_along_axis(places, rising, axis=1).astype(np.intp), np.take_along_axis(
        values, rising, axis=1
    )
