"""pgvector's HNSW graph. It is approximate, so its recall is measured."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.model.encoder import MAX_INDEXED
from ibldb.model.geometry import Geometry
from ibldb.postgres.session import Session
from ibldb.repository.catalog import Entry, Profile
from ibldb.repository.indexes.base import MEASURED_K, Approximate, Query, SearchPlan, operator

MAX_EF_SEARCH = 1000
# A candidate in the graph costs as much as this many scanned points, or as this many fetched by key.
SCANNED_PER_CANDIDATE, _FETCHED_PER_CANDIDATE = 16, 4
# pgvector's default, and one that takes twice as long but joins separate clusters.
_EF_CONSTRUCTION, _THOROUGH_EF_CONSTRUCTION = 64, 200
_MAX_HALF = 65_504


def insert_cost(profile: Profile) -> float:
    """In points read by a scan. A candidate costs about three of a search's, and more as the graph leaves the cache."""
    return 3 * SCANNED_PER_CANDIDATE * _ef_construction(profile) * math.pow(profile.points / 100_000, 0.25)


class Hnsw(Approximate):
    name, needs_sort = "hnsw", False
    can_fragment = builds_in_memory = True
    # A row under the index costs what five do in a fresh build.
    rebuild_share = 0.2

    def objection(self, entry: Entry, points: int, *, insist: bool) -> str | None:
        geometry = entry.encoder.geometry
        if geometry.p not in (1, 2):
            return f"HNSW does not serve the {entry.settings.metric} metric"
        if geometry.dimensions > 2 * MAX_INDEXED:
            return f"HNSW indexes at most {2 * MAX_INDEXED:,} dimensions"
        return super().objection(entry, points, insist=insist)

    def ef_search_grid(self, entry: Entry) -> list[int]:
        return [*range(12, 32, 4), *range(32, 72, 8), 80, 100, 128, 160, 200, 256, 320, 400, 512, 700, 1000]

    def scan_cost(self, profile: Profile) -> float:
        return profile.points / SCANNED_PER_CANDIDATE

    def definition(self, session: Session, geometry: Geometry, column: str, profile: Profile) -> str:
        operators = f"{session.pgvector.schema}.{_type(geometry)}_l{geometry.p:.0f}_ops"
        indexed = _indexed(session, geometry, column)
        return f"USING hnsw ({indexed} {operators}) WITH (ef_construction = {_ef_construction(profile)})"

    def first_overflow(self, geometry: Geometry, vectors: NDArray[Any]) -> int | None:
        if not _is_halved(geometry):
            return None
        sizes = np.abs(vectors).max(axis=1)
        return int(sizes.argmax()) if sizes.max() > _MAX_HALF else None

    def plan(self, profile: Profile, limit: int, fetch: int, selectivity: float | None) -> SearchPlan | None:
        assert profile.ef_search is not None
        ef_search = self.raised_ef_search(profile, profile.ef_search, fetch)
        most = (
            max(2 * profile.ef_search, self.scan_cost(profile))
            if selectivity is None
            else selectivity * profile.instances / _FETCHED_PER_CANDIDATE
        )
        return SearchPlan(limit, fetch, ef_search) if ef_search <= most else None

    def routes(self, session: Session, geometry: Geometry, query: Query, plan: SearchPlan) -> list[str]:
        assert plan.fetch is not None
        # Past the widest single pass, the scan goes on in rounds and only roughly in order. Half precision
        # is rough too. Both take more than they need, to be sorted by the true distance.
        count = plan.ef_search if plan.ef_search > MAX_EF_SEARCH else plan.fetch + 10 * _is_halved(geometry)
        stored = _indexed(session, geometry, "vector")
        wanted = _indexed(session, geometry, query.vector) if _is_halved(geometry) else query.vector
        return [f"ORDER BY {stored} {operator(session, geometry)} {wanted} LIMIT {count}"]

    def is_ordered(self, geometry: Geometry, plan: SearchPlan) -> bool:
        return plan.ef_search <= MAX_EF_SEARCH and not _is_halved(geometry)

    def server_settings(self, plan: SearchPlan) -> dict[str, object]:
        return {"hnsw.ef_search": min(plan.ef_search, MAX_EF_SEARCH), "hnsw.iterative_scan": "relaxed_order"}

    def raised_ef_search(self, profile: Profile, ef_search: int, fetch: int) -> int:
        """HNSW misses most at the far end of what it keeps, and past a single pass its order is rough."""
        beyond = fetch - MEASURED_K - 1
        if beyond <= 0:
            return ef_search
        wider = ef_search * math.sqrt(fetch / (MEASURED_K + 1)) + min(1.5 * beyond, 24)
        return math.ceil(max(wider, fetch * (1.1 if 1.1 * fetch <= MAX_EF_SEARCH else 2)))

    def describe(self, profile: Profile, geometry: Geometry, ef_search: int) -> str:
        return f"ef_search={ef_search}" + ", indexed as halfvec and re-ranked" * _is_halved(geometry)

    def shortfall(self, recall: str) -> str:
        return f"an HNSW index reached {recall}; many equal distances, as between one-hot rows, are the usual cause"


def _ef_construction(profile: Profile) -> int:
    return _THOROUGH_EF_CONSTRUCTION if profile.thorough else _EF_CONSTRUCTION


def _is_halved(geometry: Geometry) -> bool:
    """Whether these vectors are too wide to be indexed in full precision."""
    return geometry.dimensions > MAX_INDEXED


def _type(geometry: Geometry) -> str:
    return "halfvec" if _is_halved(geometry) else "vector"


def _indexed(session: Session, geometry: Geometry, vector: str) -> str:
    """A vector as the index compares it. HNSW has to know the width, which the column does not tell."""
    return f"({vector}::{session.pgvector.schema}.{_type(geometry)}({geometry.dimensions}))"
