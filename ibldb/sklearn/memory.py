"""A fitted estimator's rows: kept as arrays, and copied into temporary tables when they are searched."""

import secrets
import threading
import weakref
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ibldb.engine.query.neighbors import candidates
from ibldb.engine.write import add as loading
from ibldb.engine.write import lifecycle
from ibldb.errors import InvalidInput, NotFound
from ibldb.io.intake import Intake
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.rows import chunk_size
from ibldb.model.schema import MAX_DIMENSIONS, Roles
from ibldb.repository.handle import Handle
from ibldb.repository.indexes.base import WORTHWHILE_POINTS
from ibldb.repository.scratch import Scratch
from ibldb.settings import Settings, norm

# One pass over the points in NumPy costs about what this many scans in SQL do.
_SCANS_PER_PASS = 16
# Scans take about a second for this many values, where a point costs as much as 100 more of them.
_PATIENCE = 500_000_000


class Part(NamedTuple):
    """Checked rows. `X` is an array or a CSR matrix."""

    X: Any
    y: NDArray[Any]
    weight: Floats


class Memory:
    """Rows are known by their position among all that were given. Those of weight zero are never found."""

    def __init__(self, distance: dict[str, Any], algorithm: str) -> None:
        self.distance = distance
        self.algorithm = algorithm
        self.size = 0
        self._parts: list[Part] = []
        # By store, because a fork or another `database` needs tables of its own.
        self._tables: dict[Scratch, _Tables] = {}

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_tables": {}}

    @property
    def rows(self) -> Part:
        """All of them. They are joined only when needed, so that a run of `add` takes linear time."""
        parts = self._parts
        if len(parts) > 1:
            X, y, weight = zip(*parts, strict=True)
            joined = sparse.vstack(X, format="csr") if any(map(sparse.issparse, X)) else np.concatenate(X)
            self._parts = [Part(joined, np.concatenate(y), np.concatenate(weight))]
        return self._parts[0]

    def check(self, part: Part) -> None:
        """Refuse now what the tables would refuse later."""
        width = part.X.shape[1]
        if width > MAX_DIMENSIONS:
            raise InvalidInput(f"X has {width:,} features, and the limit is {MAX_DIMENSIONS:,}. Keep fewer.")
        if self._parts and part.y.shape[1:] != self._parts[0].y.shape[1:]:
            raise InvalidInput("y has another number of outputs than before. Call fit to start afresh.")
        if self.distance["metric"] == "cosine":
            is_zero = (np.asarray((part.X != 0).sum(axis=1)).ravel() == 0) & (part.weight > 0)
            if is_zero.any():
                raise InvalidInput(
                    f'Row {is_zero.argmax()} of X is all zero, which has no direction under metric="cosine". '
                    "Leave the row out, or use another metric."
                )

    def add(self, part: Part) -> None:
        self._parts.append(part)
        self.size += len(part.y)

    def nearest(self, store: Scratch, queries: Any, k: int) -> tuple[Floats, Positions]:
        """The distances and positions of each query's k nearest rows. Of tied rows, the first come first."""
        counts, found = self._candidates(store, queries, k)
        asker = np.repeat(np.arange(len(counts)), counts)
        distances = np.concatenate(list(self._measure(queries, asker, found)))
        ranked = np.lexsort((found, distances, asker))
        best = ranked[(counts.cumsum() - counts)[:, None] + np.arange(k)]
        return distances[best], found[best]

    def _candidates(self, store: Scratch, queries: Any, k: int) -> tuple[Positions, Positions]:
        tables = self._tables.setdefault(store, _Tables(store))
        try:
            handle = tables.holding(self)
            return candidates(handle, queries, k, self._search(handle, queries.shape[0]))
        except NotFound:
            # The connection was lost, and the tables with it.
            handle = tables.holding(self, afresh=True)
            return candidates(handle, queries, k, self._search(handle, queries.shape[0]))

    @property
    def index(self) -> bool | str:
        """The collection's `index` setting."""
        if self.algorithm != "hnsw":
            return False
        # "hnsw" builds the index at any size. True waits until it pays, but from then on may choose IVF lists.
        return "hnsw" if self.size >= WORTHWHILE_POINTS else True

    def _search(self, handle: Handle, size: int) -> str:
        profile, geometry = handle.entry.profile, handle.entry.encoder.geometry
        if self.algorithm != "auto" or profile.search != "exact":
            return "auto"
        # pgvector has operators for two norms. The others are spelled out in SQL, at many times the cost.
        scans = size * self.size * (geometry.dimensions * (1 if geometry.p in (1, 2) else 100) + 100)
        one_pass = _SCANS_PER_PASS * self.size * (geometry.dimensions + 100)
        return "bulk" if scans > max(one_pass, _PATIENCE) else "exact"

    def _measure(self, queries: Any, asker: Positions, found: Positions) -> Iterator[Floats]:
        """The distances again, in float64, so that they and their order are scikit-learn's."""
        settings = Settings(**self.distance)
        step = chunk_size(queries.shape[1])
        for start in range(0, len(found), step):
            pairs = slice(start, start + step)
            one, other = _dense(queries[asker[pairs]]), _dense(self.rows.X[found[pairs]])
            if settings.metric == "cosine":
                yield _length(one / _length(one, 2)[:, None] - other / _length(other, 2)[:, None], 2) ** 2 / 2
            else:
                yield _length(one - other, norm(settings))


class _Tables:
    """A temporary collection of a memory's rows, whose targets are their positions. It goes when this does."""

    def __init__(self, store: Scratch) -> None:
        self._store = store
        self._turn = threading.Lock()
        self._handle: Handle | None = None
        self._size = 0

    def holding(self, memory: Memory, *, afresh: bool = False) -> Handle:
        """The collection, once it has caught up with the memory."""
        with self._turn:
            # Until a load has returned it is unknown whether it was stored, so an interrupted one starts over.
            handle, self._handle = self._handle, None
            if afresh or handle is None:
                handle = self._create(memory)
                self._size = 0
            if self._size < memory.size:
                X, _, weight = memory.rows
                new = self._size + np.flatnonzero(weight[self._size :])
                intake = Intake(X if len(new) == memory.size else X[new], new)
                loading.add(handle, intake, overwrite=False, keep_ids=False)
            self._handle = handle
            self._size = memory.size
            return handle

    def _create(self, memory: Memory) -> Handle:
        settings = {**memory.distance, "scale": "none", "index": memory.index}
        entry = lifecycle.draft(secrets.token_hex(8), "regression", Roles(), settings)
        handle = lifecycle.create(self._store, entry, None, overwrite=False)
        # At exit the connection closes, which is quicker.
        weakref.finalize(self, self._store.discard, handle.entry).atexit = False
        return handle


def _dense(rows: Any) -> Floats:
    return np.asarray(rows.toarray() if sparse.issparse(rows) else rows, np.float64)


def _length(vectors: Floats, p: float) -> Floats:
    """Each row's p-norm."""
    if p in (1, 2, np.inf):
        return np.asarray(np.linalg.norm(vectors, p, axis=1))
    # High powers overflow unless they are taken of shares of the largest value.
    largest = np.abs(vectors).max(axis=1)
    return np.asarray(largest * np.linalg.norm(vectors / np.where(largest, largest, 1)[:, None], p, axis=1))
