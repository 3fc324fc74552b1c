"""What the rest of ibldb asks of an index. The defaults suit an exact one."""

import math
from typing import Any, NamedTuple

from numpy.typing import NDArray

from ibldb.knn.geometry import Geometry
from ibldb.repository.catalog import Entry, Profile
from ibldb.repository.sessions.session import Session

# An approximate index is measured for this many neighbours.
MEASURED_K = 10
# Even along a line, the tenth neighbour is seldom this many times as far as an unusually distant first.
_STRETCH = 5


class SearchPlan(NamedTuple):
    """How one statement finds each query's `limit` nearest points."""

    limit: int
    fetch: int | None = None
    """Take this many from the index, and filter them afterwards. With None, scan for the exact answer."""
    ef_search: int = 0
    """How many candidates an approximate index keeps on its way; 0 in an exact search."""


class Index:
    name: str
    """As `describe` gives it. Unless it is a scan, also PostgreSQL's access method."""
    reason = ""
    """Why it is used, where that takes no measurement."""
    ef_searches: tuple[int, ...] = ()
    """The rising values among which an approximate index is tuned to its recall."""
    rebuild_share = 0.5
    """An add of this share of the collection is quicker by a rebuild than by inserts."""

    @property
    def is_approximate(self) -> bool:
        return bool(self.ef_searches)

    def objection(self, entry: Entry, points: int, *, insist: bool) -> str | None:
        """Why this many points should not have this index."""
        return None

    def create(self, session: Session, geometry: Geometry, table: str, profile: Profile) -> list[str]:
        """The statements that build it on a table of points, under the name `<table>_<name>`."""
        return []

    def misfit(self, geometry: Geometry, vectors: NDArray[Any]) -> int | None:
        """The position of a vector that it cannot hold."""
        return None

    def plan(self, profile: Profile, limit: int, fetch: int, share: float | None) -> SearchPlan | None:
        """The search through it, unless a scan costs less. Under a filter, about this `share` matches."""
        return None

    def routes(self, session: Session, geometry: Geometry, query: str, plan: SearchPlan) -> list[str]:
        """Clauses, each from WHERE or ORDER BY to LIMIT, that together reach the `plan.fetch` nearest."""
        raise NotImplementedError

    def is_ordered(self, geometry: Geometry, plan: SearchPlan) -> bool:
        """Whether there is one route, and it gives just the nearest, in order."""
        return False

    def settings(self, plan: SearchPlan) -> dict[str, object]:
        """The server's settings for this search."""
        return {}

    def widened(self, ef_search: int, fetch: int) -> int:
        """The `ef_search` for more points than were measured."""
        return ef_search

    def detail(self, geometry: Geometry) -> str:
        """What `describe` adds to a measured recall."""
        return ""


def doubtful_distances(profile: Profile, geometry: Geometry) -> tuple[float, float]:
    """How far, raw, the nearest and the tenth instance may be before an approximate result is not believed.

    HNSW can lose a small, separate group, or most of it, at no visible cost to its average recall. What it
    returns instead for a query from that group is unusually far away.
    """
    stretched = profile.far * (_STRETCH**2 if geometry.cosine else _STRETCH)
    return geometry.raw(profile.far), geometry.raw(min(stretched, profile.far_tenth or math.inf))


def operator(session: Session, geometry: Geometry) -> str:
    return f"OPERATOR({session.pgvector.schema}.{'<+>' if geometry.p == 1 else '<->'})"
