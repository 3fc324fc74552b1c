"""The two forms in which a search gives its candidates."""

from collections.abc import Sequence
from itertools import chain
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


def rows_of(found: Found | FoundArrays) -> list[Row]:
    if isinstance(found, FoundArrays):
        return found.rows
    return list(chain.from_iterable(map(found.__getitem__, sorted(found))))


def joined(parts: Sequence[Found | FoundArrays]) -> FoundArrays:
    """The candidates of searches for different queries. Their rows are the `rows_of` each in turn."""
    pairs = [part if isinstance(part, FoundArrays) else _as_arrays(part) for part in parts or [{}]]
    if len(pairs) == 1:
        return pairs[0]
    starts = np.cumsum([0, *(len(part.rows) for part in pairs)])
    query = np.concatenate([part.query for part in pairs])
    row = np.concatenate([part.row + start for part, start in zip(pairs, starts, strict=False)])
    raw, order = np.concatenate([part.raw for part in pairs]), query.argsort(kind="stable")
    return FoundArrays([one for part in pairs for one in part.rows], query[order], row[order], raw[order])


def _as_arrays(found: Found) -> FoundArrays:
    rows, asked = rows_of(found), sorted(found)
    query = np.array(asked, np.intp).repeat([len(found[one]) for one in asked])
    return FoundArrays(
        rows, query, np.arange(len(rows)), np.array([row[DISTANCE] for row in rows], np.float64)
    )
