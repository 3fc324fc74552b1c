"""What the rest of ibldb asks of an index. The defaults are those of no index at all: a scan."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from numpy.typing import NDArray

from ibldb.model.geometry import Geometry
from ibldb.model.neighborhoods import Positions
from ibldb.postgres.session import Session
from ibldb.repository.catalog import Entry, Profile

# An approximate index is measured for this many neighbours.
MEASURED_K = 10
# Even along a line, the tenth neighbour is seldom this many times as far as an unusually distant first.
_STRETCH = 5
# A scan of this many points, or of this many values, takes about as long as a search through an index.
WORTHWHILE_POINTS = 5000
_WORTHWHILE_VALUES = 1_500_000
_FEWEST_POINTS = 500
_DEFERRED = "index=False defers the index until build_index()"


class SearchPlan(NamedTuple):
    """How one statement finds each query's `limit` nearest points."""

    limit: int
    fetch: int | None = None
    """Take this many from the index, and filter them afterwards. With None, scan for the exact answer."""
    ef_search: int = 0
    """How many candidates HNSW keeps on its way, or how many cells are probed; 0 in other searches."""
    bounded: bool = False
    """Read `fetch` candidates from the nearest cells, and then every cell that could hold a nearer point."""
    tagged: bool = False
    """Read the filter's tags in place of the points."""


class Query(NamedTuple):
    """SQL for what is sent for each query. Cells and their bounds are there if the plan uses them."""

    vector: str
    cells: str
    bounds: str


class Index:
    name = "exact"
    """As `describe` gives it."""
    reason = ""
    """Why it is used, where that takes no measurement."""
    is_approximate = False
    standard_errors = 1
    """How far below its measured recall the target must lie."""
    needs_sort = True
    """Whether its search needs a sort. If not, sorting is turned off, so that the planner takes the index."""
    rebuild_share = 0.5
    """An add of this share of the collection is quicker by a rebuild than by inserts."""
    has_cells = False
    """Whether it needs the points in cells. Those also allow a `bounded` search."""
    can_fragment = False
    """Whether a build may fall into pieces that a `thorough` one would join."""
    builds_in_memory = False
    """Whether a build slows down once the index outgrows `maintenance_work_mem`."""
    assumes_width = True
    """Whether it could refuse the vectors of a later generation, which may be wider."""

    def objection(self, entry: Entry, points: int, *, insist: bool) -> str | None:
        """Why this many points should not have this index."""
        return None

    def definition(self, session: Session, geometry: Geometry, column: str, profile: Profile) -> str | None:
        """What follows the table in its CREATE INDEX, for vectors in this column."""
        return None

    def first_overflow(self, geometry: Geometry, vectors: NDArray[Any]) -> int | None:
        """The position of a vector that it cannot hold."""
        return None

    def plan(self, profile: Profile, limit: int, fetch: int, selectivity: float | None) -> SearchPlan | None:
        """The search through it, unless a scan costs less. A filter's `selectivity` is the share that matches."""
        return None

    def probes(self, entry: Entry, queries: NDArray[Any], plan: SearchPlan) -> list[NDArray[Any]]:
        """What its `routes` need for each query besides the vector, as matrices with a row for each."""
        return []

    def outliers(self, entry: Entry, queries: NDArray[Any]) -> list[int]:
        """The positions of the queries that its measured recall does not hold for."""
        return []

    def needs_check(
        self,
        session: Session,
        entry: Entry,
        keys: Sequence[bytes],
        vectors: NDArray[Any],
        cells: Positions | None,
    ) -> bool:
        """Whether these new points, which are in these cells if there are any, are a reason to check it."""
        return False

    def routes(self, session: Session, geometry: Geometry, query: Query, plan: SearchPlan) -> list[str]:
        """Clauses, each from WHERE or ORDER BY to LIMIT, that together reach the `plan.fetch` nearest."""
        raise NotImplementedError

    def is_ordered(self, geometry: Geometry, plan: SearchPlan) -> bool:
        """Whether there is one route, and it gives just the nearest, in order."""
        return False

    def server_settings(self, plan: SearchPlan) -> dict[str, object]:
        """For this search. Only `hnsw.ef_search` reaches shards: see `before_search` in `placement/shards.py`."""
        return {}

    def ef_search_grid(self, entry: Entry) -> list[int]:
        """The rising values of `ef_search` among which an approximate index is tuned to its recall."""
        return []

    def scan_cost(self, profile: Profile) -> float:
        """The `ef_search` that costs as much as a scan."""
        raise NotImplementedError

    def raised_ef_search(self, profile: Profile, ef_search: int, fetch: int) -> int:
        """The `ef_search` for more points than were measured."""
        return ef_search

    def describe(self, profile: Profile, geometry: Geometry, ef_search: int) -> str:
        """What a recall was measured with, in words."""
        raise NotImplementedError

    def shortfall(self, recall: str) -> str:
        """Why it is not used, given the recall that it reached."""
        raise NotImplementedError


class Approximate(Index):
    is_approximate = True

    def objection(self, entry: Entry, points: int, *, insist: bool) -> str | None:
        geometry = entry.encoder.geometry
        # pgvector has operators for two norms. The others are spelled out in SQL, at many times the cost.
        values = points * geometry.dimensions * (1 if geometry.p in (1, 2) else 100)
        is_wide = points >= 2000 and values >= _WORTHWHILE_VALUES
        if not (points >= WORTHWHILE_POINTS or is_wide or (insist and points >= _FEWEST_POINTS)):
            return "the collection is small enough that a scan is as quick as an index"
        return None if insist or entry.settings.index else _DEFERRED


def doubtful_distances(profile: Profile, geometry: Geometry) -> tuple[float, float]:
    """How far, raw, the nearest and the tenth instance may be before an approximate result is not believed.

    HNSW can lose a small, separate group, or most of it, at no visible cost to its average recall. What it
    returns instead for a query from that group is unusually far away.
    """
    stretched = profile.far * (_STRETCH**2 if geometry.cosine else _STRETCH)
    return geometry.raw(profile.far), geometry.raw(min(stretched, profile.far_tenth or math.inf))


def operator(session: Session, geometry: Geometry) -> str:
    return f"OPERATOR({session.pgvector.schema}.{'<+>' if geometry.p == 1 else '<->'})"


def distance(session: Session, geometry: Geometry, query: str) -> str:
    """The p-norm of a stored vector less the query."""
    p = geometry.p
    if geometry.is_line:
        return f"abs(vector - {query})"
    if p in (1, 2):
        return f"vector {operator(session, geometry)} {query}"
    sizes = f"unnest((vector OPERATOR({session.pgvector.schema}.-) {query})::real[]) x"
    largest = f"SELECT max(abs(x))::float8 AS top FROM {sizes}"
    if p == math.inf:
        return f"({largest})"
    # Powers are taken of shares of the largest difference, and those too small to matter would underflow.
    powers = f"SELECT sum((abs(x) / top) ^ {p}) FROM {sizes} WHERE abs(x) > top * {1e-30 ** (1 / p)}"
    return f"(SELECT coalesce(top * ({powers}) ^ {1 / p}, 0) FROM ({largest}) largest)"
