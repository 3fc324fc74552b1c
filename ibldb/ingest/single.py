"""A short cut for serving: one dict of ordinary values, read without setting up a table.

That takes a half to a quarter of the time. The cells come from the same columns as on the general path.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ibldb.features.rows import Rows, by_position
from ibldb.features.schema import Schema
from ibldb.features.values import BadCell
from ibldb.ingest.cells import CellReader
from ibldb.ingest.dialect import Dialect
from ibldb.ingest.files.table import Chunk, Table

_NO_VECTORS = np.empty((1, 0))


class _OneDict(Table):
    def __init__(self, row: dict[str, Any]) -> None:
        self.names, self._row = list(row), row

    def chunks(self) -> Iterator[Chunk]:
        yield Chunk([[value] for value in self._row.values()], 1, by_position)


def single_row(row: dict[Any, Any], schema: Schema) -> Rows | None:
    """The row, or None if it needs the general path, which also words every error."""
    if schema.is_array or "missing" in schema.conventions:
        return None
    cells, vectors, dialect = [], [], None
    for column in schema.columns:
        value = row.get(column.name)
        if value is None and ("." in column.name or not row.keys() <= schema.known_names):
            return None  # It may be there under another spelling, or inside an object.
        if (cell := column.parse_ordinary(value)) is None and value is not None:
            dialect = dialect or Dialect(_OneDict(row), schema.conventions)
            try:
                cell = CellReader(column, dialect, column.name).cell(value)
            except BadCell:
                return None
        if column.in_block:
            vectors.append(column.stack([cell]))
        else:
            cells.append([cell])
    return Rows(cells, np.hstack(vectors) if vectors else _NO_VECTORS)
