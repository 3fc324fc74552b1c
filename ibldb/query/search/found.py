"""The two forms in which a search gives its candidates."""

from typing import NamedTuple

import numpy as np

from ibldb.knn.neighborhoods import Floats, Positions
from ibldb.repository.search.prepared import DISTANCE
from ibldb.repository.sessions.session import Row

Found = dict[int, list[Row]]
"""For each query, by its position, its candidates: nearest first, and then oldest first."""


class FoundArrays(NamedTuple):
    """Candidates as arrays, ordered by query, then distance, then age. Many queries may share one of the `rows`."""

    rows: list[Row]
    query: Positions
    row: Positions
    raw: Floats


def as_arrays(found: Found | FoundArrays) -> FoundArrays:
    if isinstance(found, FoundArrays):
        return found
    asked = sorted(found)
    rows = [row for query in asked for row in found[query]]
    query = np.array([query for query in asked for _ in found[query]], np.intp)
    return FoundArrays(
        rows, query, np.arange(len(rows)), np.array([row[DISTANCE] for row in rows], np.float64)
    )
