"""Whether a search goes through the index, how widely, and what to try when it did not find enough."""

import math
from dataclasses import dataclass
from functools import cached_property

from ibldb.repository.catalog import Entry
from ibldb.repository.indexes.base import Index, SearchPlan, doubtful_distances

_GROWTH = 4
_QUICK_SCAN_VALUES = 20_000_000


@dataclass(frozen=True)
class Planner:
    entry: Entry
    index: Index
    approximate: bool
    """Whether an approximate index may be used."""
    share: float | None = None
    """Under a filter, about what share of the instances match."""

    @property
    def scan_cost(self) -> int:
        """In values read, each about a nanosecond. A row costs as much as a hundred on top of its own."""
        return max(self.entry.profile.points, 1) * (self.entry.encoder.geometry.dimensions + 100)

    @property
    def is_slow_to_scan(self) -> bool:
        return self.scan_cost > _QUICK_SCAN_VALUES

    @cached_property
    def doubtful(self) -> tuple[float, float]:
        """See `doubtful_distances`. Under a filter the tenth may well be far."""
        first, tenth = doubtful_distances(self.entry.profile, self.entry.encoder.geometry)
        return first, tenth if self.share is None else math.inf

    def first(self, k: int) -> SearchPlan:
        """The point after the k-th shows whether the ties end there. A scan can afford several."""
        fetch = k + 1 if self.share is None else math.ceil((2 * k + 6) / max(self.share, 1e-9))
        return self._indexed(k + 1, fetch) or SearchPlan(k + 1 + min(k, 16))

    def more(self, plan: SearchPlan) -> SearchPlan:
        """For a result that ends among ties."""
        if plan.fetch is None:
            return SearchPlan(plan.limit * 2 * _GROWTH)
        limit = plan.limit * _GROWTH
        return self._indexed(limit, plan.fetch * _GROWTH) or SearchPlan(limit)

    def surer(self, plan: SearchPlan) -> SearchPlan:
        """For a result in doubt: a scan. Where that is slow, the widest pass of the index comes first."""
        widest = self.index.ef_searches[-1]
        worth_a_try = self.is_slow_to_scan and plan.ef_search < widest and self.share is None
        return plan._replace(ef_search=widest) if worth_a_try else SearchPlan(plan.limit)

    def sees_all(self, plan: SearchPlan) -> bool:
        """Whether fewer points than the limit means that there are no more."""
        return plan.fetch is None or (not plan.ef_search and self.share is None)

    def _indexed(self, limit: int, fetch: int) -> SearchPlan | None:
        if self.index.is_approximate and not self.approximate:
            return None
        return self.index.plan(self.entry.profile, limit, fetch, self.share)
