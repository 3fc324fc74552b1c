"""Whether a search goes through the index, how widely, and what to try when it did not find enough."""

import math
from dataclasses import dataclass, replace

from ibldb.knn.neighborhoods import Geometry
from ibldb.repository.catalog import Entry, Profile
from ibldb.repository.search import MAX_BREADTH, Plan

# An index's breadth is measured for this many neighbours.
MEASURED_K = 10
# A candidate in the graph costs as much as this many scanned points, or as this many fetched by key.
SCANNED_PER_CANDIDATE, _FETCHED_PER_CANDIDATE = 16, 4
_GROWTH = 4
# Even along a line, the tenth neighbour is seldom this many times as far as an unusually distant first.
_STRETCH = 5
_QUICK_SCAN_VALUES = 20_000_000


def widened(breadth: int, reach: int) -> int:
    """The breadth for more points than were measured. HNSW misses most at the far end of what it keeps."""
    beyond = reach - MEASURED_K - 1
    return math.ceil(breadth * math.sqrt(reach / (MEASURED_K + 1)) + 1.5 * beyond) if beyond > 0 else breadth


def doubtful_distances(profile: Profile, geometry: Geometry) -> tuple[float, float]:
    """See `Planner.doubtful`."""
    stretched = profile.far * (_STRETCH**2 if geometry.cosine else _STRETCH)
    return profile.far, min(stretched, profile.far_tenth or math.inf)


@dataclass(frozen=True)
class Planner:
    entry: Entry
    use_index: bool
    share: float | None = None
    """Under a filter, about what share of the instances match."""

    @property
    def scan_cost(self) -> int:
        """In values read, each about a nanosecond. A row costs as much as a hundred on top of its own."""
        return max(self.entry.profile.points, 1) * (self.entry.encoder.geometry.dimensions + 100)

    @property
    def is_slow_to_scan(self) -> bool:
        return self.scan_cost > _QUICK_SCAN_VALUES

    def first(self, k: int) -> Plan:
        """The point after the k-th shows whether the ties end there. A scan can afford several."""
        reach = k + 1 if self.share is None else math.ceil((2 * k + 6) / max(self.share, 1e-9))
        return self._indexed(k + 1, reach) or Plan(k + 1 + min(k, 16))

    def wider(self, plan: Plan) -> Plan:
        if plan.reach is None:
            return Plan(plan.limit * 2 * _GROWTH)
        limit = plan.limit * _GROWTH
        return self._indexed(limit, plan.reach * _GROWTH) or Plan(limit)

    def doubtful(self, plan: Plan) -> tuple[float, float]:
        """How far the nearest instance, and the first few, may be before this plan's result is not believed.

        HNSW can lose a small, separate group, or most of it, at no visible cost to its average recall. What
        it returns instead for a query from that group is unusually far away.
        """
        if not plan.breadth:
            return math.inf, math.inf
        first, few = doubtful_distances(self.entry.profile, self.entry.encoder.geometry)
        return first, few if self.share is None else math.inf

    def surer(self, plan: Plan) -> Plan:
        """For a result in doubt: a scan. Where that is slow, the widest pass of the index comes first."""
        worth_a_try = self.is_slow_to_scan and plan.breadth < MAX_BREADTH and self.share is None
        return replace(plan, breadth=MAX_BREADTH) if worth_a_try else Plan(plan.limit)

    def sees_all(self, plan: Plan) -> bool:
        """Whether fewer points than the limit means that there are no more."""
        return plan.reach is None or (not plan.breadth and self.share is None)

    def _indexed(self, limit: int, reach: int) -> Plan | None:
        """The plan through the index, unless a scan would cost less."""
        profile = self.entry.profile
        if profile.search == "btree":
            worthwhile = self.share is None or reach < self.share * profile.instances
            return Plan(limit, reach) if worthwhile else None
        if profile.breadth is None or not self.use_index:
            return None
        breadth = widened(profile.breadth, reach)
        most = (
            max(2 * profile.breadth, profile.points / SCANNED_PER_CANDIDATE)
            if self.share is None
            else self.share * profile.instances / _FETCHED_PER_CANDIDATE
        )
        return Plan(limit, reach, breadth) if breadth <= most else None
