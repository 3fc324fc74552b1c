"""Measures an index against exact search, since HNSW can be badly wrong without any sign of it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ibldb.features import codec
from ibldb.features.rows import chunk_size
from ibldb.knn.brute_force import Nearest
from ibldb.knn.neighborhoods import Floats, Geometry
from ibldb.query.planner import MEASURED_K, SCANNED_PER_CANDIDATE, doubtful_distances, widened
from ibldb.repository import points, reading, search
from ibldb.repository.catalog import Entry, Profile, unusual_distance
from ibldb.repository.reading import KEY, RowDetail
from ibldb.repository.search import GAP, MAX_BREADTH, QUERY, Plan
from ibldb.repository.sessions.session import Session

TARGET = 0.99
# A stored point leads a search straight to its neighbours, which flatters the index. So it must do better.
_TARGET_FOR_STORED = 0.995
_MOST_TIES = 100
_MOST_LOST = 0.1
# A graph is in pieces if this share of the probes find no true neighbour at all, even at this breadth.
_FRAGMENTED, _TELLING_BREADTH = 0.008, 48
_BREADTHS = (
    12,
    16,
    20,
    24,
    28,
    32,
    40,
    48,
    56,
    64,
    80,
    100,
    128,
    160,
    200,
    256,
    320,
    400,
    512,
    700,
    MAX_BREADTH,
)


class Fragmented(Exception):
    """The graph does not join up, as happens between well separated clusters. A sturdier one may."""


def how_many(geometry: Geometry, size: int, *, for_index: bool) -> int:
    """How many probes a collection of this many points can spare, and can afford the true answers for."""
    if for_index:
        return min(max(size // 20, 25), 500)
    cost = {2.0: 1, 1.0: 20, np.inf: 40}.get(geometry.p, 1000)
    return int(np.clip(2e10 // (cost * max(size, 1) * (geometry.dimensions + 20)), 20, 200))


class Probes:
    """Sample points, and their true neighbours among those that are offered.

    Held-out probes are not among those, nor in the index. Otherwise each one's own point is discounted.
    """

    def __init__(self, entry: Entry, keys: Sequence[bytes], vectors: NDArray[Any], *, held_out: bool) -> None:
        self.keys, self.vectors = keys, vectors
        self._entry, self._geometry, self._own = entry, entry.encoder.geometry, int(not held_out)
        self._truth = Nearest(self._geometry, vectors, MEASURED_K + self._own)

    @classmethod
    def stored(cls, session: Session, entry: Entry, size: int) -> Self | None:
        """Probes of a live generation."""
        geometry = entry.encoder.geometry
        wanted = how_many(geometry, size, for_index=entry.profile.search == "hnsw")
        sample = next(
            reading.distinct_features(session, entry, min(wanted, chunk_size(geometry.dimensions))), None
        )
        if sample is None:
            return None
        vectors = entry.encoder.encode(codec.unpack(entry.schema, sample.cells, sample.numbers))
        probes = cls(entry, sample.keys, vectors, held_out=False)
        for _, block in points.stream(session, entry, None, spare_too=True):
            probes.offer(block)
        return probes

    def offer(self, vectors: NDArray[Any]) -> None:
        self._truth.offer(vectors, np.zeros(len(vectors), np.bool_))

    def with_distances(self, profile: Profile) -> Profile:
        """The profile with how far apart the points usually are, unless there are too few to say."""
        first, tenth = (self._ranked(rank) for rank in (1, MEASURED_K))
        nearest, far_tenth = [], None
        if len(first) >= 10 and np.isfinite(first).all():
            nearest = np.percentile(self._geometry.measure(first, 0 * first)[0], range(101)).tolist()
        if np.isfinite(tenth).all():
            far_tenth = unusual_distance(
                *np.percentile(self._geometry.measure(tenth, 0 * tenth)[0], [50, 99]).tolist()
            )
        return replace(profile, nearest=nearest, far_tenth=far_tenth)

    def recall(self, session: Session, profile: Profile) -> float:
        assert profile.breadth is not None
        with session.aside():
            found, lost = self._found(session, np.arange(len(self.vectors)), profile.breadth, profile)
        return float(np.where(lost, 1, found).mean())

    def tune(self, session: Session, profile: Profile, *, may_retry: bool = False) -> Profile:
        """The profile with the cheapest breadth that reaches the target, and no less than it has already.

        That is the smallest, unless it loses so many queries that repeating them costs more than it saves.
        """
        found, lost = np.zeros(len(self.vectors)), np.zeros(len(self.vectors), np.bool_)
        best, least_cost = None, math.inf
        with session.aside():
            for breadth in (breadth for breadth in _BREADTHS if breadth >= (profile.breadth or 0)):
                if breadth >= least_cost or (found == 1).all():
                    break
                # A probe that has found all its neighbours will find them with more breadth too.
                lacking = np.flatnonzero(found < 1)
                found[lacking], lost[lacking] = self._found(session, lacking, breadth, profile)
                if may_retry and breadth == _TELLING_BREADTH and (found == 0).mean() >= _FRAGMENTED:
                    raise Fragmented
                served, cost = (
                    np.where(lost, 1, found),
                    breadth + lost.mean() * profile.points / SCANNED_PER_CANDIDATE,
                )
                if lost.mean() <= _MOST_LOST and cost < least_cost and self._suffices(served, breadth):
                    best, least_cost = (
                        self._indexed(profile, breadth, float(served.mean()), lost.mean()),
                        cost,
                    )
        reason = (
            f"an HNSW index reached a recall@{MEASURED_K} of only {found.mean():.3f}, short of {TARGET}; "
            "many equal distances, as between one-hot rows, are the usual cause"
        )
        return best or replace(
            profile, search="exact", reason=reason, breadth=None, recall=None, failed_at=profile.points
        )

    def _suffices(self, recalls: Floats, breadth: int) -> bool:
        """The probes are a sample, so the target must hold a standard error below their mean."""
        if breadth == MAX_BREADTH:
            return bool(recalls.mean() >= TARGET)
        error = recalls.std() / math.sqrt(len(recalls))
        return bool(recalls.mean() - error >= (_TARGET_FOR_STORED if self._own else TARGET))

    def _indexed(self, profile: Profile, breadth: int, recall: float, lost: float) -> Profile:
        reason = f"recall@{MEASURED_K} measured at {recall:.3f} with ef_search={breadth}"
        reason += ", indexed as halfvec and re-ranked" * points.is_halved(self._geometry)
        reason += f"; {lost:.1%} of queries lose their way and are searched again" * bool(lost)
        return replace(profile, search="hnsw", reason=reason, breadth=breadth, recall=recall)

    def _found(
        self, session: Session, probes: NDArray[np.intp], breadth: int, profile: Profile
    ) -> tuple[Floats, NDArray[np.bool_]]:
        """The share of each probe's true neighbours that the index finds, and whether it visibly lost its way.

        A neighbour is anything within the true k-th distance. Where ties are common, as in categorical data,
        the tied ones must be found too, since they all vote. A search that ends too far from its query is
        repeated until it is sure (see `Planner.doubtful`).
        """
        true = np.bincount(self._truth.query, minlength=len(self.vectors)) - self._own
        asked = int(np.clip(np.percentile(true, 90), MEASURED_K, _MOST_TIES))
        plan = Plan(asked + self._own, asked + self._own, widened(breadth, asked + self._own))
        search.insist_on_index(session, self._entry, plan)
        vectors, kth = self.vectors[probes], self._ranked(MEASURED_K)[probes]
        limit = kth + self._geometry.slack(kth, self._geometry.noise(vectors))
        rows = search.nearest(session, self._entry, vectors, plan, None, RowDetail.EACH)
        gaps: list[list[float]] = [[] for _ in probes]
        for i, key, gap in {(row[QUERY], row[KEY], row[GAP]) for row in rows}:
            if key != self.keys[int(probes[i])]:
                gaps[i].append(gap)
        ranked = np.array([[*sorted(found), *[np.inf] * asked][:asked] for found in gaps])
        hits, wanted = (ranked <= limit[:, None]).sum(axis=1), np.minimum(true[probes], asked)
        found = np.where(hits >= wanted, 1, hits / np.maximum(wanted, 1))
        first, few = map(self._geometry.gap, doubtful_distances(profile, self._geometry))
        return found, (found < 1) & ((ranked[:, 0] > first) | (ranked[:, MEASURED_K - 1] > few))

    def _ranked(self, rank: int) -> Floats:
        """Each probe's gap to its true neighbour of this rank."""
        truth, gaps = self._truth, np.full(len(self.vectors), np.inf)
        chosen = np.arange(len(truth.query)) - truth.query.searchsorted(truth.query) == rank - 1 + self._own
        gaps[truth.query[chosen]] = truth.gap[chosen]
        return gaps
