"""Rows of raw features in canonical form: equal values are spelled alike, whatever their source."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.common.labels import Id, Label


def by_position(row: int) -> str:
    return f"row {row}"


@dataclass(frozen=True)
class Rows:
    """A bounded chunk of rows, held by column."""

    cells: Sequence[list[Any]]
    """One list for each of `Schema.scalars`. A value is None when missing, or else as its kind of column says."""
    block: NDArray[Any]
    """Shape (rows, `Schema.block_width`), of any integer or float type: an array's features, or a table's
    vector columns side by side. It is finite, except that a missing vector is all NaN."""
    locate: Callable[[int], str] = by_position
    """Names a row of this chunk for a message: "row 7", "line 12 of birds.csv"."""
    scopes: Sequence[str] | None = None
    """In a collection with a scope, that of each row."""

    def __len__(self) -> int:
        return len(self.block)

    def take(self, positions: Sequence[int] | NDArray[np.intp]) -> "Rows":
        """These rows, which keep their names in messages."""
        chosen = np.asarray(positions, dtype=np.intp)
        listed = chosen.tolist()
        locate = self.locate
        values = [[column[i] for i in listed] for column in self.cells]
        scopes = None if self.scopes is None else [self.scopes[i] for i in listed]
        return Rows(values, self.block[chosen], lambda row: locate(listed[row]), scopes)

    @staticmethod
    def join(chunks: Sequence["Rows"]) -> "Rows":
        """One or more chunks as one."""
        columns = zip(*(chunk.cells for chunk in chunks), strict=True)
        values = [[value for part in parts for value in part] for parts in columns]
        scopes = [scope for chunk in chunks for scope in chunk.scopes or ()]
        return Rows(values, np.concatenate([chunk.block for chunk in chunks]), scopes=scopes or None)


@dataclass(frozen=True)
class Batch:
    """A chunk of checked instances on their way into a collection."""

    rows: Rows
    targets: list[Label | None]
    ids: list[Id] | None = None
    metadata: list[dict[str, Any] | None] | None = None
    """Plain JSON values under text keys."""
    weights: NDArray[np.float64] | None = None
    """Finite and not negative."""

    def take(self, positions: list[int]) -> "Batch":
        def some(values: Any) -> Any:
            return None if values is None else [values[i] for i in positions]

        weights = None if self.weights is None else self.weights[positions]
        return Batch(
            self.rows.take(positions), some(self.targets), some(self.ids), some(self.metadata), weights
        )


class Marks(NamedTuple):
    """What an instance has beside its row. An ordinary one has none of these."""

    corrected: int | None = None
    """Its place in the order of the corrections, if it is one. Higher is newer."""
    counts_from: float | None = None
    """The time from which it counts, in the data's own time."""
    off_sample: bool | None = None
    """True if it was added as a correction. Such rows are chosen for being answered wrongly, so no score uses them."""


def chunk_size(width: int) -> int:
    """How many rows of this many values to handle at once, so that memory stays flat."""
    return max(16, min(20_000, 2_000_000 // max(width, 1)))
