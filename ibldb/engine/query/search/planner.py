"""Whether a search goes through the index, how widely, and what to try when it did not find enough."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from numpy.typing import NDArray

from ibldb.repository import placement
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import tags
from ibldb.repository.indexes.base import MEASURED_K, Index, SearchPlan, doubtful_distances
from ibldb.settings import expected

_GROWTH = 4
# From this share of matches, a filter is first tried on what the index finds without it.
_BROAD = 0.25
_FEW_MATCHES = 200
_QUICK_SCAN_VALUES = 20_000_000
# What it costs, in points that SQL scans, to stream a point out, and to fetch a neighbour's instances.
STREAMED, _FETCHED = 25, 15
# And to compare a point with a query in NumPy. Narrow Euclidean vectors take a small matrix product.
_COMPARED, _COMPARED_NARROW, _NARROW = 1 / 20, 1 / 150, 128


@dataclass(frozen=True)
class Planner:
    entry: Entry
    index: Index
    approximate: bool
    """Whether an approximate index may be used."""
    selectivity: float | None = None
    """Under a filter, about what share of the instances match."""
    tag_range: tags.TagRange | None = None
    """The filter's tags, if they may be used."""

    @property
    def scan_cost(self) -> int:
        """In values read, each about a nanosecond. A row costs as much as a hundred on top of its own."""
        return max(self.entry.profile.points, 1) * (self.entry.encoder.geometry.dimensions + 100)

    @property
    def is_slow_to_scan(self) -> bool:
        return self.scan_cost > _QUICK_SCAN_VALUES

    @property
    def _is_in_small_scope(self) -> bool:
        if self.tag_range is None or self.tag_range.field or not tags.has_scope_tags(self.entry):
            return False
        return self.tag_range.selectivity * self.entry.profile.instances <= tags.MOST_SCANNED_IN_A_SCOPE

    @cached_property
    def doubtful(self) -> tuple[float, float]:
        """See `doubtful_distances`. Under a filter the tenth may well be far."""
        first, tenth = doubtful_distances(self.entry.profile, self.entry.encoder.geometry)
        return first, tenth if self.selectivity is None else math.inf

    def first(self, k: int) -> SearchPlan:
        """The point after the k-th shows whether the ties end there. A scan can afford several."""
        k, profile = expected(k), self.entry.profile
        if not profile.is_mostly_unlabelled:
            # So many more points usually hold k labelled instances.
            k += math.ceil(3 * (k + 2) * profile.unlabelled / max(profile.instances, 1))
        fetch = k + 1 if self.selectivity is None else math.ceil((2 * k + 6) / max(self.selectivity, 1e-9))
        if self.tag_range and ((self.selectivity or 0) < _BROAD or self._is_in_small_scope):
            return self._tagged(k + 1) or SearchPlan(k + 1 + min(k, 16))
        return self._indexed(k + 1, fetch) or self._tagged(k + 1) or SearchPlan(k + 1 + min(k, 16))

    def is_quicker_in_bulk(self, plan: SearchPlan, queries: int) -> bool:
        """Whether streaming the points out for so many queries costs less than this plan for each."""
        profile, geometry = self.entry.profile, self.entry.encoder.geometry
        read: float = plan.fetch or profile.points
        if plan.ef_search:
            read = profile.points * plan.ef_search / self.index.scan_cost(profile)
        is_narrow = geometry.p == 2 and 1 < geometry.dimensions < _NARROW
        in_bulk = profile.points * (STREAMED + queries * (_COMPARED_NARROW if is_narrow else _COMPARED))
        return in_bulk < queries * (read + _FETCHED * plan.limit)

    def fetch_more(self, plan: SearchPlan) -> SearchPlan:
        """For a result that ends among ties, or that a filter has cut short."""
        if plan.fetch is None or plan.bounded:
            return plan._replace(
                limit=plan.limit * 2 * _GROWTH, fetch=plan.fetch and plan.fetch * 2 * _GROWTH
            )
        limit = plan.limit * _GROWTH
        return self._tagged(plan.limit) or self._indexed(limit, plan.fetch * _GROWTH) or SearchPlan(limit)

    def fallback(self, plan: SearchPlan) -> SearchPlan:
        """For a result in doubt: a scan. Where that is slow, a bounded search or HNSW's widest pass comes first."""
        if self.selectivity is not None or not self.is_slow_to_scan:
            return self._tagged(plan.limit) or SearchPlan(plan.limit)
        if self.index.has_cells and placement.of(self.entry).is_local:
            return self._bounded(plan.limit, 1, 1)
        widest = self.index.ef_search_grid(self.entry)[-1]
        return plan._replace(ef_search=widest) if plan.ef_search < widest else SearchPlan(plan.limit)

    def for_sparse(self, plan: SearchPlan, distances: Sequence[float]) -> SearchPlan | None:
        """A wider plan, if the raw distances of the neighbours found show that points are sparse around the query."""
        profile, share = self.entry.profile, self.selectivity or 1
        if not (profile.sparse and distances):
            return None
        # Under a filter that matches half, the third neighbour is about where the sixth of all would be.
        rank = min(len(distances), math.ceil(share * MEASURED_K))
        if distances[rank - 1] <= profile.sparse[min(round(rank / share), MEASURED_K) - 1]:
            return None
        if profile.sparse_ef_search is None:
            return self.fallback(plan)
        assert plan.fetch is not None
        if plan.ef_search >= self.index.raised_ef_search(profile, profile.sparse_ef_search, plan.fetch):
            return None
        wider = replace(profile, ef_search=profile.sparse_ef_search)
        return self.index.plan(wider, plan.limit, plan.fetch, self.selectivity) or self.fallback(plan)

    def for_outliers(self, plan: SearchPlan, vectors: NDArray[Any]) -> dict[int, SearchPlan]:
        """By position, a surer plan for each query that the index's measured recall does not hold for."""
        outside = self.index.outliers(self.entry, vectors) if plan.ef_search else []
        if not outside:
            return {}
        if not placement.of(self.entry).is_local:
            sure = plan._replace(ef_search=max(plan.ef_search, self.index.ef_search_grid(self.entry)[-1]))
        else:
            selectivity = self.selectivity or 1
            sure = self._tagged(plan.limit) or self._bounded(plan.limit, selectivity, selectivity)
        return dict.fromkeys(outside, sure) if sure != plan else {}

    def sees_all(self, plan: SearchPlan) -> bool:
        """Whether fewer points than the limit means that there are no more."""
        return plan.fetch is None or plan.bounded or (not plan.ef_search and self.selectivity is None)

    def _tagged(self, limit: int) -> SearchPlan | None:
        """Through the filter's tags, unless its matches are so few that they are best fetched by their keys."""
        tag_range, size = self.tag_range, self.entry.profile.instances
        if tag_range is None or self.selectivity is None:
            return None
        if self._is_in_small_scope:
            return SearchPlan(limit, tagged=True)
        few = max(_FEW_MATCHES, 10 * limit)
        if (
            tag_range.by_code
            and tag_range.selectivity * size <= (3 if tags.copies_vectors(self.entry) else 1) * few
        ):
            return SearchPlan(limit, tagged=True)
        # A bounded search may miss a point, which a collection that is said to be searched exactly must not.
        if self.selectivity * size <= few or not self.index.is_approximate:
            return None
        accepted = self.selectivity / max(tag_range.selectivity, self.selectivity)
        return self._bounded(limit, self.selectivity, accepted)._replace(tagged=True)

    def _bounded(self, limit: int, selectivity: float, accepted: float) -> SearchPlan:
        """The first candidates fill a cell or two, and the filter should accept several times the limit of them."""
        in_cell = selectivity * self.entry.profile.points / len(self.entry.centroids)
        # Few distinct numbers make few distinct statements.
        return SearchPlan(
            limit, 2 ** math.ceil(math.log2(max(5 * limit, 2 * in_cell) / accepted)), bounded=True
        )

    def _indexed(self, limit: int, fetch: int) -> SearchPlan | None:
        if self.index.is_approximate and not self.approximate:
            return None
        return self.index.plan(self.entry.profile, limit, fetch, self.selectivity)
