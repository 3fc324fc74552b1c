"""k-means cells in an ordinary column under a B-tree. It is approximate, so its recall is measured.

`Profile.cells` has the `centres`, and what `upkeep/cells.py` measured of them.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.artifacts import Artifact
from ibldb.model.geometry import Geometry
from ibldb.model.neighborhoods import Positions
from ibldb.postgres.session import Session
from ibldb.repository import tables
from ibldb.repository.catalog import Entry, Profile
from ibldb.repository.indexes.base import MEASURED_K, Approximate, Query, SearchPlan, distance

# Past this share of the cells, a scan is as quick.
MOST_PROBED = 0.4
# Vectors up to this width are copied into the B-tree, which keeps a cell together however its rows arrived.
# Wider ones fill so much of a page that their order does not matter.
COVERED = 256
_MISPLACED_SHARE, _MISPLACED_POINTS = 0.05, 1000
# A new point this many radii from its centre is a stray.
_STRAY = 1.4


class Cells(Approximate):
    name, has_cells = "cells", True
    # Its grid has small steps, so the first that passes is more often a lucky one.
    standard_errors = 2

    def ef_search_grid(self, entry: Entry) -> list[int]:
        count = len(entry.centroids)
        most = count if entry.settings.index == self.name else math.ceil(MOST_PROBED * count)
        return sorted({max(2, min(most, math.ceil(2 * 1.15**step))) for step in range(66)})

    def scan_cost(self, profile: Profile) -> float:
        return len(_arrays(profile)["centres"])

    def definition(self, session: Session, geometry: Geometry, column: str, profile: Profile) -> str:
        return f"(cell) INCLUDE (key, {column})" if geometry.dimensions <= COVERED else "(cell)"

    def plan(self, profile: Profile, limit: int, fetch: int, selectivity: float | None) -> SearchPlan | None:
        assert profile.ef_search is not None
        count, probes = self.scan_cost(profile), self.raised_ef_search(profile, profile.ef_search, fetch)
        # A point fetched by its key costs as much as eight in a cell.
        most = (
            max(profile.ef_search, MOST_PROBED * count)
            if selectivity is None
            else min(8 * selectivity, 1) * count
        )
        return SearchPlan(limit, fetch, probes) if probes <= most else None

    def probes(self, entry: Entry, queries: NDArray[Any], plan: SearchPlan) -> list[NDArray[Any]]:
        count = min(plan.ef_search, len(entry.centroids))
        return [entry.centroids.nearest(queries, count, _arrays(entry.profile).get("crowding"))]

    def outliers(self, entry: Entry, queries: NDArray[Any]) -> list[int]:
        return list(are_outside(entry, queries).nonzero()[0].tolist())

    def needs_check(
        self,
        session: Session,
        entry: Entry,
        keys: Sequence[bytes],
        vectors: NDArray[Any],
        cells: Positions | None,
    ) -> bool:
        """About as often as enough points have come outside their cells, or if the cell that took most is too large.

        Keys are as good as dice. That cell is counted after a batch, and after one small add in 256 rows.
        """
        if cells is None or not entry.profile.recall:
            return False
        arrays = _arrays(entry.profile)
        enough = worth_rebuild(arrays)
        is_drawn = [int.from_bytes(key[:4]) * enough < 2**32 for key in keys]
        if len(keys) > enough or any(is_drawn):
            is_outside = are_outside(entry, vectors, cells)
            if is_outside.sum() > enough or is_outside[is_drawn].any():
                return True
        if len(keys) < 256 and all(key[0] for key in keys):
            return False
        cell, parts = int(np.bincount(cells).argmax()), tables.parts(session, entry)
        size = session.value(f"SELECT count(*) FROM {parts[0]} WHERE cell = $1::int", cell)
        return bool(size * len(parts) > size_limits(arrays)[cell])

    def routes(self, session: Session, geometry: Geometry, query: Query, plan: SearchPlan) -> list[str]:
        order = distance(session, geometry, query.vector)
        return [f"WHERE cell = ANY({query.cells}) ORDER BY {order} LIMIT {plan.fetch}"]

    def is_ordered(self, geometry: Geometry, plan: SearchPlan) -> bool:
        return True

    def raised_ef_search(self, profile: Profile, ef_search: int, fetch: int) -> int:
        """More neighbours lie in more cells, and in the end fill them."""
        beyond = fetch - MEASURED_K - 1
        if beyond <= 0:
            return ef_search
        filled = beyond * self.scan_cost(profile) / max(profile.points, 1)
        return math.ceil(ef_search * math.pow(fetch / (MEASURED_K + 1), 0.35) + 2 * filled)

    def describe(self, profile: Profile, geometry: Geometry, ef_search: int) -> str:
        return f"{ef_search:,} of {self.scan_cost(profile):,} cells probed"

    def shortfall(self, recall: str) -> str:
        return f"in the time of a scan, cells reached {recall}; data that spreads in many directions is the usual cause"


def cells_of(entry: Entry, vectors: NDArray[Any]) -> Positions | None:
    """None if the points have no cells."""
    return entry.centroids.assign(vectors) if entry.profile.cells else None


def are_strays(entry: Entry, vectors: NDArray[Any], homes: Positions) -> NDArray[np.bool_]:
    """Which lie beyond what was measured of their cells, so that a bound on the cell does not hold for them."""
    lengths = entry.centroids.lengths(vectors, homes, entry.encoder.geometry.p)
    return np.asarray(lengths > _STRAY * _arrays(entry.profile)["radii"][homes])


def are_outside(entry: Entry, vectors: NDArray[Any], homes: Positions | None = None) -> NDArray[np.bool_]:
    """Which lie unusually far from their centre, as in a region that has filled up since the build.

    There many centres are about equally near, so neighbours are scattered over more cells than a search probes.
    """
    cells, own = _arrays(entry.profile), entry.centroids
    homes = own.assign(vectors) if homes is None else homes
    return own.remoteness(vectors, homes, cells["radii"], entry.encoder.geometry.p) > cells["usual"]


def worth_rebuild(cells: Artifact) -> float:
    """How many misplaced points call for new centres. A share of them all keeps that cost per row bounded."""
    return float(max(_MISPLACED_SHARE * cells["sizes"].sum(), _MISPLACED_POINTS))


def size_limits(cells: Artifact) -> NDArray[Any]:
    """The size at which each cell is worth a rebuild."""
    return np.asarray(2 * cells["sizes"] + worth_rebuild(cells))


def _arrays(profile: Profile) -> Artifact:
    assert profile.cells is not None
    return profile.cells
