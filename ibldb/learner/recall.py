"""Measures an index against exact search, since HNSW can be badly wrong without any sign of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ibldb.features import codec
from ibldb.features.rows import chunk_size
from ibldb.learner.planning import MEASURED_K, widened
from ibldb.nearest import Nearest
from ibldb.neighborhoods import Floats, Geometry
from ibldb.repository import points, reading, search
from ibldb.repository.catalog import Entry, Profile
from ibldb.repository.reading import KEY, Grain
from ibldb.repository.search import GAP, MAX_BREADTH, QUERY, Plan
from ibldb.repository.session import Session

TARGET = 0.99
# A stored point leads a search straight to its neighbours, which flatters the index. So it must do better.
_TARGET_FOR_STORED = 0.995
_MOST_TIES = 100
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

    def nearest_distances(self) -> list[float]:
        """Percentiles of the distance to the nearest other point; none if there are too few to say."""
        gaps = self._ranked(1)
        if len(gaps) < 10 or not np.isfinite(gaps).all():
            return []
        distances, _ = self._geometry.measure(gaps, np.zeros(len(gaps)))
        return [float(distance) for distance in np.percentile(distances, range(101))]

    def recall(self, session: Session, breadth: int) -> float:
        with session.aside():
            return float(self._found(session, np.arange(len(self.vectors)), breadth).mean())

    def tune(self, session: Session, profile: Profile) -> Profile:
        """The profile with the smallest breadth that reaches the target, no less than it has already."""
        found = np.zeros(len(self.vectors))
        target, recall = _TARGET_FOR_STORED if self._own else TARGET, 0.0
        with session.aside():
            for breadth in (breadth for breadth in _BREADTHS if breadth >= (profile.breadth or 0)):
                # A probe that has found all its neighbours will find them with more breadth too.
                lacking = np.flatnonzero(found < 1)
                found[lacking] = self._found(session, lacking, breadth)
                recall = float(found.mean())
                if recall >= (TARGET if breadth == MAX_BREADTH else target):
                    form = ", indexed as halfvec and re-ranked" * points.is_halved(self._geometry)
                    reason = f"recall@{MEASURED_K} measured at {recall:.3f} with ef_search={breadth}{form}"
                    return replace(profile, search="hnsw", reason=reason, breadth=breadth, recall=recall)
        reason = (
            f"an HNSW index reached a recall@{MEASURED_K} of only {recall:.3f}, short of {TARGET}; "
            "many equal distances, as between one-hot rows, are the usual cause"
        )
        return replace(
            profile, search="exact", reason=reason, breadth=None, recall=None, failed_at=profile.points
        )

    def _found(self, session: Session, probes: NDArray[np.intp], breadth: int) -> Floats:
        """The share of each probe's true neighbours that the index finds.

        A neighbour is anything within the true k-th distance. Where ties are common, as in categorical data,
        the tied ones must be found too, since they all vote.
        """
        true = np.bincount(self._truth.query, minlength=len(self.vectors)) - self._own
        asked = int(np.clip(np.percentile(true, 90), MEASURED_K, _MOST_TIES))
        plan = Plan(asked + self._own, asked + self._own, widened(breadth, asked + self._own))
        search.insist_on_index(session, self._entry, plan)
        vectors, kth = self.vectors[probes], self._ranked(MEASURED_K)[probes]
        limit = (kth + self._geometry.slack(kth, self._geometry.noise(vectors))).tolist()
        found = search.nearest(session, self._entry, vectors, plan, None, Grain.EACH)
        near = {(row[QUERY], row[KEY]) for row in found if row[GAP] <= limit[row[QUERY]]}
        hits = np.bincount([i for i, key in near if key != self.keys[int(probes[i])]], minlength=len(probes))
        wanted = np.minimum(true[probes], asked)
        return np.where(hits >= wanted, 1, hits / np.maximum(wanted, 1))

    def _ranked(self, rank: int) -> Floats:
        """Each probe's gap to its true neighbour of this rank."""
        truth, gaps = self._truth, np.full(len(self.vectors), np.inf)
        chosen = np.arange(len(truth.query)) - truth.query.searchsorted(truth.query) == rank - 1 + self._own
        gaps[truth.query[chosen]] = truth.gap[chosen]
        return gaps
