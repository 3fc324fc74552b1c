"""A short cut for serving: one dict of ordinary values, read without setting up a table."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ibldb.features.rows import Rows, by_position
from ibldb.features.schema import Schema
from ibldb.features.values import EXACT_FLOATS, BadCell
from ibldb.ingest.cells import CellReader
from ibldb.ingest.dialect import MARKERS, Dialect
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
        value: Any = row.get(column.name)
        kind = column.kind
        if value is None and not row.keys() <= schema.known_names:
            return None  # It may be there under another spelling.
        if kind == "number" and type(value) in (int, float) and column.form != "float32" and _is_exact(value):
            cells.append([int(value) if value % 1 == 0 else value])
        elif kind == "category" and type(value) is str and not column.form and _is_canonical(value):
            cells.append([value])
        else:
            dialect = dialect or Dialect(_OneDict(row), schema.conventions)
            reader = CellReader(column, dialect, column.name)
            try:
                cell = getattr(reader, kind)(value)
            except BadCell:
                return None
            if kind == "vector":
                vectors.append(reader.stacked([cell]))
            else:
                cells.append([cell])
    return Rows(cells, np.hstack(vectors) if vectors else _NO_VECTORS)


def _is_exact(number: Any) -> bool:
    return bool(-EXACT_FLOATS < number < EXACT_FLOATS)


def _is_canonical(text: str) -> bool:
    is_simple = 0 < len(text) < 300 and text.isascii() and text.isprintable()
    return is_simple and text == text.strip() and text not in MARKERS
