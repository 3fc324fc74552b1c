"""The search without the vote, for a caller that has the instances at hand and ranks them itself."""

from dataclasses import replace
from typing import Any

import numpy as np

from ibldb.knn.neighborhoods import Positions
from ibldb.query.operation import Operation, Piece
from ibldb.query.search.plan import Needs
from ibldb.query.search.result import SearchResult
from ibldb.repository.catalog import Entry
from ibldb.repository.reading import RowDetail
from ibldb.repository.sessions.handle import Handle
from ibldb.repository.sessions.session import Session


def candidates(handle: Handle, queries: Any, k: int, search: str) -> tuple[Positions, Positions]:
    """Per query, how many candidates it has; and the targets, which are whole numbers, of all in turn.

    The candidates are the k nearest and all that float32 cannot tell from the k-th. Of many instances at one
    point, only the oldest are listed, but at least k of them.
    """

    def work(session: Session, entry: Entry) -> list[Piece[tuple[Positions, Positions]]]:
        # A copy of an entry makes an encoder of its own.
        entry = replace(entry)
        entry.encoder.geometry = replace(entry.encoder.geometry, wide_ties=True)
        return _CANDIDATES.in_snapshot(
            handle, session, entry, queries, {"k": k, "ties": "all", "search": search}
        )

    counts, targets = zip(*(piece.value for piece in handle.read(work)), strict=True)
    return np.concatenate(counts), np.concatenate(targets)


def _listed(result: SearchResult) -> tuple[Positions, Positions]:
    return np.diff(result.neighbors.bounds()), result.neighbors.target.astype(np.intp)


_CANDIDATES = Operation(_listed, Needs(RowDetail.EACH))
