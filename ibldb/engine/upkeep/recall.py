"""Measures an index against exact search, since an approximate one can be badly wrong without any sign of it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ibldb.model import codec
from ibldb.model.brute_force import BruteForce
from ibldb.model.geometry import Geometry
from ibldb.model.kmeans import k_means
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.remoteness import unusual_distance
from ibldb.model.rows import chunk_size
from ibldb.postgres.session import Session
from ibldb.repository import catalog, indexes, instances, points, reading, upkeep
from ibldb.repository.catalog import Entry, Profile
from ibldb.repository.filters import tags
from ibldb.repository.indexes.base import MEASURED_K, SearchPlan, doubtful_distances
from ibldb.repository.reading import KEY, RowDetail
from ibldb.repository.search.query import DISTANCE, QUERY, PreparedQuery
from ibldb.repository.upkeep import Record
from ibldb.repository.view import View
from ibldb.settings import expected

TARGET = 0.99
# A stored point leads a search straight to its neighbours, which flatters the index. So it must do better.
_TARGET_FOR_STORED = 0.995
# A query is judged on at most this many neighbours, however many are tied.
_MOST_TIES = 100
# IVF lists are also measured for the collection's own k, up to this.
_MOST_VOTERS = 256
# The share of the queries that may lose their way, and so be searched again.
_MOST_LOST = 0.1
# Queries that lie together form regions of about this many. Each is a small sample, so it has a lower target.
_REGION_QUERIES = 25
_TARGET_FOR_REGION = 0.98
# Points are sparse where a neighbour is this many quartile ranges beyond the upper quartile of such distances.
_FENCE = 2
# Fewer queries than this say little of a region.
_TELLING_QUERIES = 20
# With so few of them to go by, sparse regions are searched at least this many times as widely as others.
_WIDER = 16
# A graph is in pieces if this share of the queries find no true neighbour at all, even at this `ef_search`.
_FRAGMENTED = 0.008
_TELLING_EF_SEARCH = 48


class Fragmented(Exception):
    """The graph does not join up, as happens between well separated clusters. A more thorough build may."""


def how_many(geometry: Geometry, size: int, *, for_index: bool) -> int:
    """How many queries a collection of this many points can spare, and can afford the true answers for."""
    if for_index:
        return min(max(size // 20, 25), 500)
    cost = {2.0: 1, 1.0: 20, np.inf: 40}.get(geometry.p, 1000)
    return int(np.clip(2e10 // (cost * max(size, 1) * (geometry.dimensions + 20)), 20, 200))


class ValidationQueries:
    """Sample points, and their true neighbours among those that are offered.

    Held-out ones are not among those, nor in the index. Otherwise each one's own point is discounted.
    """

    def __init__(self, entry: Entry, keys: Sequence[bytes], vectors: NDArray[Any], *, held_out: bool) -> None:
        self.keys = keys
        self.vectors = vectors
        self._entry = entry
        self._geometry = entry.encoder.geometry
        self._own = 0 if held_out else 1
        """How many of a query's nearest points are its own."""
        self._knows_lists = False
        self._truth = BruteForce(self._geometry, vectors, MEASURED_K + self._own)
        self._k = min(expected(entry.settings.k), _MOST_VOTERS)
        self._voters = BruteForce(self._geometry, vectors, self._k)
        """Each query's k nearest. It stays empty unless they are more than are measured, and their lists are known."""

    @classmethod
    def stored(cls, session: Session, entry: Entry, size: int) -> Self | None:
        """Those of a live generation."""
        geometry = entry.encoder.geometry
        wanted = how_many(geometry, size, for_index=indexes.of(entry).is_approximate)
        sample = next(
            reading.distinct_features(session, View(entry), min(wanted, chunk_size(geometry.dimensions))),
            None,
        )
        if sample is None:
            return None
        vectors = entry.encoder.encode(codec.unpack(entry.schema, sample.cells, sample.numbers))
        validation = cls(entry, sample.keys, vectors, held_out=False)
        for _, block in points.stream(session, View(entry), None, orphans_too=True):
            validation.offer(block)
        return validation

    def offer(self, vectors: NDArray[Any], lists: Positions | None = None) -> None:
        """Points that may be true neighbours. With the IVF list of each, few queries have to be run in SQL."""
        self._knows_lists = lists is not None
        self._truth.offer(vectors, np.zeros(len(vectors), np.intp) if lists is None else lists)
        if lists is not None and self._k > MEASURED_K and indexes.of(self._entry).has_cells:
            self._voters.offer(vectors, lists)

    def with_distances(self, profile: Profile) -> Profile:
        """The profile with how far apart the points usually are, unless there are too few to say."""
        first = self._ranked(1)
        tenth = self._ranked(MEASURED_K)
        nearest = []
        far_tenth = None
        if len(first) >= 10 and np.isfinite(first).all():
            nearest = np.percentile(self._geometry.distances(first), range(101)).tolist()
        if np.isfinite(tenth).all():
            far_tenth = unusual_distance(*np.percentile(self._geometry.distances(tenth), [50, 99]).tolist())
        return replace(profile, nearest=nearest, far_tenth=far_tenth)

    def recall(self, session: Session, profile: Profile) -> float:
        assert profile.ef_search is not None
        served = np.ones(len(self.vectors))
        is_sparse = self._are_sparse(profile)
        with session.aside():
            for chosen, ef_search in ((~is_sparse, profile.ef_search), (is_sparse, profile.sparse_ef_search)):
                if ef_search and chosen.any():
                    found, lost = self._found(session, np.flatnonzero(chosen), ef_search, profile)
                    served[chosen] = np.where(lost, 1, found)
        return float(served.mean())

    def tune(self, session: Session, profile: Profile, *, may_retry: bool = False) -> Profile:
        """The profile with a search that reaches the target: for ordinary queries, and for those in sparse regions.

        The two are tuned apart, since a mean over all would hide the few that fare badly.
        """
        index = indexes.named(profile.search)
        profile = replace(profile, sparse=self._fences())
        is_sparse = self._are_sparse(profile)
        with session.aside():
            tuned, recall = self._tune_ordinary(session, profile, np.flatnonzero(~is_sparse), may_retry)
            if tuned is None:
                return replace(
                    profile,
                    search=indexes.SCAN.name,
                    reason=index.shortfall(f"a recall@{MEASURED_K} of only {recall:.3f}, short of {TARGET}"),
                    ef_search=None,
                    recall=None,
                    failed_at=profile.points,
                    sparse=[],
                )
            wider = self._tune_sparse(session, tuned, np.flatnonzero(is_sparse))
        return replace(tuned, sparse_ef_search=wider)

    def _tune_ordinary(
        self, session: Session, profile: Profile, queries: Positions, may_retry: bool
    ) -> tuple[Profile | None, float]:
        """The profile with the cheapest `ef_search` that reaches the target, if any does; and the last recall.

        The cheapest is the smallest, unless that loses so many queries that repeating them costs more than it saves.
        It is never below the one that the profile has already.
        """
        index = indexes.named(profile.search)
        grid = index.ef_search_grid(replace(self._entry, profile=profile))
        regions = _regions(self.vectors[queries])
        found = np.zeros(len(queries))
        lost = np.zeros(len(queries), np.bool_)
        best = None
        least_cost = math.inf
        for ef_search in grid:
            if ef_search < (profile.ef_search or 0):
                continue
            if ef_search >= least_cost or (found == 1).all():
                break
            is_widest = ef_search == grid[-1]
            reachable = self._in_probed_lists(queries, ef_search, profile)
            if reachable is not None and not is_widest:
                # A query that finds none of its neighbours may be seen to be lost, and is then served in full.
                hoped = np.where(reachable == 0, 1, reachable)
                if not self._suffices(hoped, regions, index.standard_errors):
                    continue
                if not self._reaches_voters(queries[reachable > 0], ef_search, profile):
                    continue
            # A query that has found all its neighbours will find them with a wider search too.
            lacking = found < 1
            found[lacking], lost[lacking] = self._found(session, queries[lacking], ef_search, profile)
            if may_retry and ef_search == _TELLING_EF_SEARCH and (found == 0).mean() >= _FRAGMENTED:
                raise Fragmented
            served = np.where(lost, 1, found)
            if is_widest:
                is_enough = bool(served.mean() >= TARGET)
            else:
                is_enough = self._suffices(served, regions, index.standard_errors)
            cost = ef_search + lost.mean() * index.scan_cost(profile)
            if is_enough and lost.mean() <= _MOST_LOST and cost < least_cost:
                best = self._indexed(profile, ef_search, float(served.mean()), lost.mean())
                least_cost = cost
        return best, float(found.mean())

    def _tune_sparse(self, session: Session, profile: Profile, queries: Positions) -> int | None:
        """The `ef_search` for queries in sparse regions, if there is one. They are few, so it has room for error."""
        assert profile.ef_search is not None
        grid = indexes.named(profile.search).ef_search_grid(replace(self._entry, profile=profile))
        found = np.zeros(len(queries))
        ef_search = profile.ef_search
        if len(queries) < _TELLING_QUERIES:
            ef_search = min(ef_search * _WIDER // 2, grid[-1])
        while len(queries):
            lacking = found < 1
            found[lacking], _ = self._found(session, queries[lacking], ef_search, profile)
            if found.mean() >= TARGET:
                break
            if ef_search >= grid[-1]:
                return None
            ef_search = min(2 * ef_search, grid[-1])
        return ef_search if ef_search == profile.ef_search else min(2 * ef_search, grid[-1])

    def _fences(self) -> list[float]:
        """For each rank, the raw distance beyond which a neighbour is far out among those of its rank."""
        distances = np.array([self._ranked(rank) for rank in range(1, MEASURED_K + 1)])
        if not np.isfinite(distances).all():
            return []
        lower, upper = np.percentile(distances, [25, 75], axis=1)
        # Where most distances are equal, the quartile range is 0.
        return [float(fence) for fence in upper + _FENCE * np.maximum(upper - lower, upper / 50)]

    def _are_sparse(self, profile: Profile) -> NDArray[np.bool_]:
        return self._ranked(MEASURED_K) > (profile.sparse[-1] if profile.sparse else math.inf)

    def _suffices(self, recalls: Floats, regions: list[Positions], errors: int) -> bool:
        """The queries are a sample, so the target must hold so many standard errors below their mean."""
        if any(recalls[region].mean() < _TARGET_FOR_REGION for region in regions):
            return False
        error = errors * recalls.std() / math.sqrt(len(recalls))
        return bool(recalls.mean() - error >= (_TARGET_FOR_STORED if self._own else TARGET))

    def _indexed(self, profile: Profile, ef_search: int, recall: float, lost: float) -> Profile:
        setting = indexes.named(profile.search).describe(profile, self._geometry, ef_search)
        reason = f"recall@{MEASURED_K} measured at {recall:.3f} with {setting}"
        if lost:
            reason += f"; {lost:.1%} of queries lose their way and are searched again"
        if profile.choice:
            reason += f"; {profile.choice}"
        return replace(profile, reason=reason, ef_search=ef_search, recall=recall)

    def _found(
        self, session: Session, queries: NDArray[np.intp], ef_search: int, profile: Profile
    ) -> tuple[Floats, NDArray[np.bool_]]:
        """The share of each query's true neighbours that the index finds, and whether it visibly lost its way.

        A neighbour is anything within the true k-th distance. Where ties are common, as in categorical data,
        the tied ones must be found too, since they all vote. A search that ends too far from its query is
        repeated until it is sure (see `doubtful_distances`).
        """
        found = np.ones(len(queries))
        lost = np.zeros(len(queries), np.bool_)
        reachable = self._in_probed_lists(queries, ef_search, profile)
        in_doubt = np.ones(len(queries), np.bool_) if reachable is None else reachable < 1
        if in_doubt.any():
            found[in_doubt], lost[in_doubt] = self._search(session, queries[in_doubt], ef_search, profile)
        return found, lost

    def _search(
        self, session: Session, queries: Positions, ef_search: int, profile: Profile
    ) -> tuple[Floats, NDArray[np.bool_]]:
        """What `_found` returns, by running the queries."""
        asked = self._asked()
        entry = replace(self._entry, profile=profile)
        vectors = self.vectors[queries]
        search = PreparedQuery(View(entry), None, RowDetail.EACH)
        rows = search.nearest(session, vectors, self._plan(asked, ef_search, profile))
        distances: list[list[float]] = [[] for _ in queries]
        for i, key, raw in {(row[QUERY], row[KEY], row[DISTANCE]) for row in rows}:
            if key != self.keys[int(queries[i])]:
                distances[i].append(raw)
        ranked = np.array([[*sorted(found), *[np.inf] * asked][:asked] for found in distances])
        kth = self._ranked(MEASURED_K)[queries]
        limit = kth + self._geometry.tolerance(kth, self._geometry.noise(vectors))
        found = self._share_of_wanted(queries, (ranked <= limit[:, None]).sum(axis=1))
        far_first, far_tenth = doubtful_distances(profile, self._geometry)
        is_doubted = (ranked[:, 0] > far_first) | (ranked[:, MEASURED_K - 1] > far_tenth)
        return found, (found < 1) & is_doubted

    def _in_probed_lists(self, queries: Positions, ef_search: int, profile: Profile) -> Floats | None:
        """The share of each query's true neighbours that lie in the IVF lists which it probes, if those are known.

        A search reads these lists in full, so this is the share that it finds.
        """
        if not (indexes.named(profile.search).has_cells and self._knows_lists):
            return None
        hits = self._count_probed(
            self._truth, queries, self._plan(self._asked(), ef_search, profile), profile
        )
        return self._share_of_wanted(queries, hits)

    def _reaches_voters(self, queries: Positions, ef_search: int, profile: Profile) -> bool:
        """Whether the lists that are probed for the collection's own k also reach the target."""
        if not (len(self._voters.query) and len(queries)):
            return True
        hits = self._count_probed(self._voters, queries, self._plan(self._k + 1, ef_search, profile), profile)
        recalls = hits / np.bincount(self._voters.query)[queries]
        return bool(recalls.mean() - recalls.std() / math.sqrt(len(recalls)) >= TARGET)

    def _count_probed(
        self, truth: BruteForce, queries: Positions, plan: SearchPlan, profile: Profile
    ) -> Floats:
        """How many of each query's neighbours lie in the lists that it probes."""
        entry = replace(self._entry, profile=profile)
        (probed,) = indexes.of(entry).probes(entry, self.vectors[queries], plan)
        is_probed = np.zeros((len(self.vectors), len(entry.centroids)), np.bool_)
        is_probed[queries[:, None], probed] = True
        hits = np.bincount(truth.query, is_probed[truth.query, truth.label], len(self.vectors))
        return np.asarray(hits[queries], np.float64)

    def _share_of_wanted(self, queries: Positions, hits: NDArray[Any]) -> Floats:
        wanted = np.minimum(self._true_counts()[queries], self._asked())
        return np.where(hits >= wanted, 1.0, hits / np.maximum(wanted, 1))

    def _true_counts(self) -> Positions:
        """How many true neighbours each query has. Ties make them more than `MEASURED_K`."""
        return np.bincount(self._truth.query, minlength=len(self.vectors)) - self._own

    def _asked(self) -> int:
        """How many neighbours a search asks for: enough for the ties of nine queries in ten."""
        return int(np.clip(np.percentile(self._true_counts(), 90), MEASURED_K, _MOST_TIES))

    def _plan(self, asked: int, ef_search: int, profile: Profile) -> SearchPlan:
        fetch = asked + self._own
        raised = indexes.named(profile.search).raised_ef_search(profile, ef_search, fetch)
        return SearchPlan(fetch, fetch, raised)

    def _ranked(self, rank: int) -> Floats:
        """Each query's raw distance to its true neighbour of this rank."""
        truth = self._truth
        raw = np.full(len(self.vectors), np.inf)
        chosen = np.arange(len(truth.query)) - truth.query.searchsorted(truth.query) == rank - 1 + self._own
        raw[truth.query[chosen]] = truth.raw[chosen]
        return raw


def _regions(queries: NDArray[Any]) -> list[Positions]:
    """Groups of queries that lie together, and that are large enough to judge."""
    homes = k_means(queries, max(1, len(queries) // _REGION_QUERIES)).assign(queries)
    groups = [np.flatnonzero(homes == home) for home in np.unique(homes)]
    return [group for group in groups if len(group) >= _TELLING_QUERIES]


def remeasure(session: Session, entry: Entry, record: Record | None = None) -> Entry:
    """Bring the profile up to date with the live generation, widening the search if recall has slipped.

    With the `record` under which the statistics were found to hold, no check is due until that moves on.
    """
    size, distinct = reading.count_with_points(session, View(entry))
    profile = replace(
        entry.profile, instances=size, points=distinct, unlabelled=reading.unlabelled(session, View(entry))
    )
    if record:
        profile = replace(profile, changes=record.changes, shift=record.shift)
    validation = ValidationQueries.stored(session, entry, distinct)
    if validation:
        profile = validation.with_distances(profile)
        if indexes.of(entry).is_approximate:
            profile = validation.tune(session, profile)
    if profile.tags:
        profile = replace(profile, tags=tags.resampled(session, entry, profile.tags, size))
    if record:
        upkeep.take(session, entry, "attempt")
    instances.analyze(session, entry)
    return catalog.save(session, replace(entry, profile=profile))
