"""Reads a table's chunks as the features of a collection."""

from collections.abc import Container
from difflib import get_close_matches
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput, shown
from ibldb.features.columns.base import Column
from ibldb.features.columns.number import NumberColumn
from ibldb.features.rows import Rows
from ibldb.features.schema import Schema
from ibldb.features.values import listed
from ibldb.ingest.arrays import array_rows, exact_array
from ibldb.ingest.names import ColumnFinder, folded, names_listed, values_at
from ibldb.ingest.parsing.cells import CellReader, clean_numbers, refusal
from ibldb.ingest.parsing.dialect import Dialect
from ibldb.ingest.table import Chunk, Table

Parts = list[list[int]]
"""Where each of the columns is that hold one feature, as `ColumnFinder` gives it."""


class Mistyped(NamedTuple):
    """Features that some rows lack, and the unknown columns that those rows have in their place."""

    features: list[str]
    columns: list[str]

    @property
    def guess(self) -> str:
        """A sentence that pairs two names which look alike, if any do."""
        for feature in self.features[:20]:
            for column in get_close_matches(feature[:200], [name[:200] for name in self.columns[:200]], n=1):
                return f"Is {shown(column)} meant to be {shown(feature)}? "
        return ""

    @property
    def notice(self) -> str:
        return (
            f"A query lacks {names_listed(self.features)} and has {names_listed(self.columns)}, which the "
            f"collection does not know. {self.guess}What is lacking counts as missing. "
            "Correct the name, or give None for a missing value."
        )


class FeatureReader:
    """Matches a table's columns to a schema's features. `spare` columns serve another purpose."""

    def __init__(
        self, table: Table, schema: Schema, spare: tuple[str, ...] = (), optional: Container[object] = ()
    ) -> None:
        self._table, self._schema, self._optional = table, schema, optional
        self.dialect = Dialect(table, schema.conventions)
        self.header = ColumnFinder(table, schema.known_names.union(spare))
        self._columns = schema.columns or tuple(NumberColumn(str(i)) for i in range(schema.array_width))
        is_positional = schema.is_array or table.positional
        self._parts = self._by_position(spare) if is_positional else list(map(self._by_name, self._columns))
        self._places = [[i for part in parts for i in part] for parts in self._parts]
        self.mistyped: Mistyped | None = None
        """The first sign of a mistyped name. It stays the same, so that a call gives one notice."""
        self._readers = [
            CellReader(column, self.dialect, table.names[place[0]] if place else column.name)
            for column, place in zip(self._columns, self._places, strict=True)
        ]

    def _by_name(self, column: Column) -> Parts:
        header = self.header
        find = header.find if self._table.keyed or column.name in self._optional else header.require
        if column.parts and (header.find(column.parts[0]) or not header.find(column.name)):
            return [find(part) for part in column.parts]
        return [find(column.name)]

    def _by_position(self, spare: tuple[str, ...]) -> list[Parts]:
        names, wanted = self._table.names, [name for column in self._columns for name in column.inputs]
        # Columns may be named for their positions: an array's, or those of a file without a header.
        if (
            set(wanted) == set(names)
            if self._schema.is_array
            else self._table.file and set(wanted) <= set(names)
        ):
            return list(map(self._by_name, self._columns))
        if self._table.keyed and not self._table.file:
            raise InvalidInput("The collection's features have no names. Pass an array or a list of lists.")
        taken = {i for name in spare for i in self.header.find(name)}
        places = [i for i in range(len(names)) if i not in taken]
        if len(places) != len(wanted):
            named = "" if self._schema.is_array else f": {shown(wanted, 200)}"
            raise InvalidInput(
                f"There are {len(places):,} columns in {self._table.name}, but the collection has "
                f"{len(wanted):,} features{named}. Give exactly those, in order."
            )
        self.header.used.update(places)
        rest = iter(places)
        return [[[next(rest)] for _ in column.inputs] for column in self._columns]

    def rows(self, chunk: Chunk) -> Rows:
        if self._schema.is_array:
            return array_rows(self._numbers(chunk), self._schema.array_width, chunk.locate)
        cells, blocks, read_all = [], [], []
        for column, reader, parts in zip(self._columns, self._readers, self._parts, strict=True):
            read = reader.cells(_values(chunk, parts), chunk.locate)
            read_all.append(read)
            if column.in_block:
                blocks.append(column.stack(read))
            else:
                cells.append(read)
        block = blocks[0] if len(blocks) == 1 else np.hstack(blocks) if blocks else np.empty((chunk.size, 0))
        if not self.mistyped and len(self.header.used) < len(self._table.names):
            self.mistyped = self._mistyped(chunk, read_all)
        return Rows(cells, block, chunk.locate, (self.mistyped.notice,) if self.mistyped else ())

    @cached_property
    def _unknown(self) -> list[int]:
        """Where the columns are that the collection has never heard of."""
        known, used = set(map(folded, self._schema.known_names)), self.header.used
        return [i for i, name in enumerate(self._table.names) if i not in used and folded(name) not in known]

    def _mistyped(self, chunk: Chunk, read: list[list[Any]]) -> Mistyped | None:
        """An unknown column may be a feature under a wrong name if no row has a value in both."""
        is_present, table = self.dialect.is_present, self._table
        unknown = [i for i in self._unknown if any(map(is_present, chunk.columns[i]))]
        features, columns = [], set()
        for column, place, cells in zip(self._columns, self._places, read, strict=True) if unknown else ():
            rows = [row for row, cell in enumerate(cells) if cell is not None]
            # A feature that is named, but blank throughout, was left blank on purpose.
            is_blank = place and not rows and (chunk.size == table.size or not table.keyed)
            if is_blank or column.name in self._optional:
                continue
            if apart := [i for i in unknown if not any(is_present(chunk.columns[i][row]) for row in rows)]:
                features.append(column.name)
                columns.update(apart)
        return Mistyped(features, [table.names[i] for i in sorted(columns)]) if features else None

    def _numbers(self, chunk: Chunk) -> NDArray[Any]:
        """A table of numbers as the array that it was made from."""
        columns = [values_at(chunk, place) for place in self._places]
        names = [self._table.names[place[0]] for place in self._places]
        if all(type(c) is np.ndarray and c.ndim == 1 and c.dtype == columns[0].dtype for c in columns):
            return np.column_stack(columns)
        floats = [self._floats(values, name) for values, name in zip(columns, names, strict=True)]
        if all(numbers is not None and not np.isnan(numbers).any() for numbers in floats):
            block = np.column_stack([numbers for numbers in floats if numbers is not None])
            return block.astype(np.float32) if self._prints_float32 else block
        cells = [
            reader.cells(values, chunk.locate) for reader, values in zip(self._readers, columns, strict=True)
        ]
        for name, values, column in zip(names, columns, cells, strict=True):
            if None in column:
                row, problem = column.index(None), "is missing. An array collection needs every value."
                raise refusal(name, values[row], chunk.locate(row), problem)
        block = exact_array(list(zip(*cells, strict=True)), chunk.locate)
        return block.astype(np.float32) if self._prints_float32 and np.abs(block).max() < 1e38 else block

    def _floats(self, values: Any, name: str) -> NDArray[np.float64] | None:
        # An array collection keeps a float32's own value, not its shortest spelling.
        if isinstance(values, np.ndarray) and values.dtype.kind == "f":
            values = values.astype(np.float64)
        return clean_numbers(values, name, self.dialect)

    @property
    def _prints_float32(self) -> bool:
        """Whether text such as 0.1 stands for the float32 that prints so."""
        return self._table.textual and bool(self._schema.conventions.get("float32"))


def _values(chunk: Chunk, parts: Parts) -> Any:
    """A feature's values, which are tuples if it is in several columns."""
    if len(parts) == 1:
        return values_at(chunk, parts[0])
    return list(zip(*(listed(values_at(chunk, part)) for part in parts), strict=True))
