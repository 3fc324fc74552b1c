"""Whether a search goes through the index, how widely, and what to try when it did not find enough."""

import math
from dataclasses import dataclass

from ibldb.repository.catalog import Entry
from ibldb.repository.search import Plan

# An index's breadth is measured for this many neighbours.
MEASURED_K = 10
_GROWTH = 4


def widened(breadth: int, reach: int) -> int:
    """The breadth for more points than were measured. HNSW misses most at the far end of what it keeps."""
    beyond = reach - MEASURED_K - 1
    return math.ceil(breadth * math.sqrt(reach / (MEASURED_K + 1)) + 1.5 * beyond) if beyond > 0 else breadth


@dataclass(frozen=True)
class Planner:
    entry: Entry
    use_index: bool
    share: float | None = None
    """Under a filter, about what share of the instances match."""

    def first(self, k: int) -> Plan:
        """The point after the k-th shows whether the ties end there. A scan can afford several."""
        reach = k + 1 if self.share is None else math.ceil((2 * k + 6) / max(self.share, 1e-9))
        return self._indexed(k + 1, reach) or Plan(k + 1 + min(k, 16))

    def wider(self, plan: Plan) -> Plan:
        if plan.reach is None:
            return Plan(plan.limit * 2 * _GROWTH)
        limit = plan.limit * _GROWTH
        return self._indexed(limit, plan.reach * _GROWTH) or Plan(limit)

    def narrow(self, k: int) -> Plan | None:
        """A cheap first look, where there is an HNSW index to be cheap with."""
        breadth = self.first(k).breadth
        return Plan(k, k, max(k, breadth // 4)) if breadth and self.share is None else None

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
        # A candidate in the graph costs as much as about 16 scanned points, or 4 fetched by key.
        most = (
            max(2 * profile.breadth, profile.points / 16)
            if self.share is None
            else self.share * profile.instances / 4
        )
        return Plan(limit, reach, breadth) if breadth <= most else None
