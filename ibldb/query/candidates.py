"""The search without the vote, for a caller that has the instances at hand and ranks them itself."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb import settings
from ibldb.features.rows import Rows
from ibldb.ingest import intake
from ibldb.knn.neighborhoods import Floats, Geometry, Positions
from ibldb.query.batches import in_pieces
from ibldb.query.plan import Inquiry
from ibldb.query.search import Finder
from ibldb.repository.catalog import Entry
from ibldb.repository.reading import TARGET, RowDetail
from ibldb.repository.sessions.handle import Handle
from ibldb.repository.sessions.session import Session

Piece = tuple[Positions, Positions]


class _Doubtful(Geometry):
    """Counts as tied whatever rounding could have reordered, even at a gap of zero."""

    def slack(self, gaps: Floats, noise: Floats) -> Floats:
        return noise + super().slack(gaps, noise)


def shortlist(handle: Handle, queries: Any, k: int, search: str) -> Piece:
    """Per query, how many candidates it has; and the targets, which are whole numbers, of all in turn.

    The candidates are the k nearest and all that float32 cannot tell from the k-th. Of many instances at one
    point, only the oldest are listed, but at least k of them.
    """

    def work(session: Session, entry: Entry) -> list[Piece]:
        # A copy of an entry makes an encoder of its own.
        entry = replace(entry)
        entry.encoder.geometry = _Doubtful(**vars(entry.encoder.geometry))
        options = settings.options(entry.settings, {"k": k, "ties": "all", "search": search}, entry.task)
        inquiry = Inquiry(session, entry, options, whole=False)
        chunks = intake.queries(queries, entry.schema)
        return in_pieces(handle.store, session, inquiry, chunks, lambda on, rows: _piece(on, inquiry, rows))

    counts, targets = zip(*handle.read(work), strict=True)
    return np.concatenate(counts), np.concatenate(targets)


def _piece(session: Session, inquiry: Inquiry, rows: Rows) -> Piece:
    chosen, everyone = inquiry.settings, np.arange(len(rows))
    finder = Finder(session, inquiry.entry, len(rows), None, RowDetail.EACH, chosen.k)
    vectors: NDArray[Any] = inquiry.entry.encoder.encode(rows)
    if inquiry.options.search == "bulk":
        found = finder.in_bulk(everyone, vectors, chosen).nearest(chosen)
    else:
        found = finder.in_sql(everyone, vectors, chosen, inquiry.planner).nearest(chosen)
    targets = np.array([float(finder.rows[i][TARGET]) for i in found.source.tolist()])
    return np.diff(found.bounds()), targets.astype(np.intp)
