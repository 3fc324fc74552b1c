"""Reads a table's chunks as the features of a collection."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput, shown
from ibldb.io.arrays import array_rows, exact_array, is_sequence
from ibldb.io.checks import checked_scopes
from ibldb.io.dialect import Dialect
from ibldb.io.names import ARRAY_COLUMN, ColumnFinder, folded, mentions, values_at, written_names
from ibldb.io.replacing import from_text
from ibldb.io.role_reader import RoleReader
from ibldb.io.roles import needless
from ibldb.io.table import Chunk, Table
from ibldb.io.value_reader import ValueReader, clean_numbers, refusal
from ibldb.model.columns.base import Column
from ibldb.model.columns.scalars import NumberColumn
from ibldb.model.columns.vector import as_vector
from ibldb.model.rows import Rows
from ibldb.model.schema import Schema
from ibldb.model.values import listed

Parts = list[list[int]]
"""Where each of the columns is that hold one feature, as `ColumnFinder` gives it."""
Places = Mapping[str, Sequence[int]]
"""Where the table has each of some names. A name that it lacks has no place."""

# Low enough for "xx" to resemble "x".
_LEAST_LIKENESS = 0.65


class FeatureReader:
    """Matches a table's columns to a schema's features. `spare` columns serve another purpose."""

    def __init__(
        self, table: Table, schema: Schema, spare: tuple[str, ...] = (), optional: Container[object] = ()
    ) -> None:
        self._table = table
        self._schema = schema
        self._optional = optional
        self.dialect = Dialect(table, schema.conventions)
        self.header = ColumnFinder(table, schema.known_names.union(spare))
        self._columns = schema.columns or tuple(NumberColumn(str(i)) for i in range(schema.array_width))
        self._whole_rows = self.header.find(ARRAY_COLUMN) if schema.is_array else []
        """Where an array's rows are, if each is one list, as `to_arrow` gives them."""
        self._is_positional = schema.is_array or table.positional
        if self._whole_rows:
            self._columns = ()
            self._parts = []
        elif self._is_positional:
            self._parts = self._by_position(spare)
        else:
            self._parts = list(map(self._by_name, self._columns))
        self._places = [[i for part in parts for i in part] for parts in self._parts]
        self._readers = [
            ValueReader(column, self.dialect, table.names[place[0]] if place else column.name)
            for column, place in zip(self._columns, self._places, strict=True)
        ]
        self._slips: Slips | None = None

    @cached_property
    def places(self) -> dict[str, list[int]]:
        """Where the table has each feature."""
        return {column.name: place for column, place in zip(self._columns, self._places, strict=True)}

    def _by_name(self, column: Column) -> Parts:
        header = self.header
        find = header.find if self._table.keyed or column.name in self._optional else header.require
        if column.parts and (header.find(column.parts[0]) or not header.find(column.name)):
            return [find(part) for part in column.parts]
        return [find(column.name)]

    def _by_position(self, spare: tuple[str, ...]) -> list[Parts]:
        names = self._table.names
        wanted = [name for column in self._columns for name in column.inputs]
        # Columns may be named for their positions: an array's, or those of a file without a header.
        if self._schema.is_array:
            is_named = set(wanted) == set(names)
        else:
            is_named = self._table.file is not None and set(wanted) <= set(names)
        if is_named:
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

    def queries(self, chunk: Chunk) -> Rows:
        name = self._schema.roles.scope
        scopes = None
        if name is not None:
            values = RoleReader(name, "keys", self.dialect, self.header.find(name)).values(chunk)
            scopes = checked_scopes(name, values, chunk.locate)
        self.refuse_slips(chunk, {})
        return replace(self.rows(chunk), scopes=scopes)

    def rows(self, chunk: Chunk) -> Rows:
        if self._schema.is_array:
            block = self._lists(chunk) if self._whole_rows else self._numbers(chunk)
            return array_rows(block, self._schema.array_width, chunk.locate)
        scalars = []
        blocks = []
        for column, reader, parts in zip(self._columns, self._readers, self._parts, strict=True):
            read = reader.read_all(_values(chunk, parts), chunk.locate)
            if column.in_block:
                blocks.append(column.stack(read))
            else:
                scalars.append(read)
        if not blocks:
            return Rows(scalars, np.empty((chunk.size, 0)), chunk.locate)
        return Rows(scalars, blocks[0] if len(blocks) == 1 else np.hstack(blocks), chunk.locate)

    def refuse_slips(self, chunk: Chunk, others: Places) -> None:
        """Raise if a column that nothing has used holds what a row lacks: a feature, or one of the `others`."""
        if self._is_positional or len(self.header.used) == len(self._table.names) or not self._unknown:
            return
        if self._slips is None:
            needed = {name: place for name, place in self.places.items() if name not in self._optional}
            self._slips = Slips(self.dialect, needed, others)
        self._slips.check(chunk, (i for i in self._unknown if i not in self.header.used))

    @cached_property
    def _unknown(self) -> list[int]:
        """Where the columns are that the collection has never heard of."""
        names = self._table.names
        unused = [i for i in range(len(names)) if i not in self.header.used]
        unknown = [i for i in unused if names[i] not in self._schema.known_names]
        if not unknown:
            return []
        known = set(map(folded, (*self._schema.known_names, *written_names(self._schema))))
        spare = needless(self._table, self._schema)
        return [i for i in unknown if i not in spare and folded(names[i]) not in known]

    def _lists(self, chunk: Chunk) -> list[Any]:
        rows = []
        width = self._schema.array_width
        for row, cell in enumerate(listed(values_at(chunk, self._whole_rows))):
            numbers = from_text(cell) if isinstance(cell, str) else cell
            if isinstance(numbers, str):
                numbers = as_vector(numbers)
            if not is_sequence(numbers):
                numbers = [numbers]
            if len(numbers) != width:
                problem = f"is not a list of {width:,} numbers. Give one for each feature."
                raise refusal(ARRAY_COLUMN, cell, chunk.locate(row), problem)
            rows.append(numbers)
        return rows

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
            reader.read_all(values, chunk.locate)
            for reader, values in zip(self._readers, columns, strict=True)
        ]
        for name, values, column in zip(names, columns, cells, strict=True):
            if None in column:
                row = column.index(None)
                problem = "is missing. An array collection needs every value."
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


class Slips:
    """Refuses a row that has a value under a wrong name, such as `sqfeet` for `sqft`, in one reading of a table.

    An unknown column can only be a wrong name for another if no row has a value in both. It is taken for one if
    the two names look alike, or if a dict that has the unknown key has no key for a feature.
    `others` are the columns that a row is free to lack, such as its metadata.
    """

    def __init__(self, dialect: Dialect, features: Places, others: Places) -> None:
        self._table = dialect.table
        self._is_present = dialect.is_present
        self._features = features
        self._places = {**others, **features}
        self._apart: dict[int, list[str]] = {}
        """For each unknown column, the names that it could still stand for."""
        self._is_first_chunk = True

    def check(self, chunk: Chunk, unknown: Iterable[int]) -> None:
        # In a sparse format, a row lacks nothing: an absent column is zero.
        if chunk.absent is not None:
            return
        for position in unknown:
            if self._apart.get(position) != []:
                self._check_column(chunk, position)
        self._is_first_chunk = False

    def _check_column(self, chunk: Chunk, position: int) -> None:
        column = self._table.names[position]
        names = self._apart.get(position, list(self._places))
        rows: list[int] = []
        for row, value in enumerate(chunk.columns[position]):
            if not self._is_present(value):
                continue
            names = [name for name in names if not self._has_value(chunk, name, row)]
            if not rows:
                names = [n for n in names if self._needs_key(n) or _likeness(column, n) >= _LEAST_LIKENESS]
            self._apart[position] = names
            if not names:
                return
            rows.append(row)
        if not rows:
            return
        for name in sorted(names, key=lambda name: -_likeness(column, name)):
            slip = self._first_slip(chunk, rows, column, name)
            if slip is not None:
                raise self._refusal(column, name, chunk.locate(slip))

    def _first_slip(self, chunk: Chunk, rows: list[int], column: str, name: str) -> int | None:
        places = self._places[name]
        if _likeness(column, name) >= _LEAST_LIKENESS and not self._is_left_blank(chunk, name):
            return rows[0]
        return next((row for row in rows if not mentions(self._table, chunk, name, places, row)), None)

    def _is_left_blank(self, chunk: Chunk, name: str) -> bool:
        """A column that is there, and blank from the start, was left blank on purpose."""
        return self._is_first_chunk and not any(
            self._has_value(chunk, name, row) for row in range(chunk.size)
        )

    def _has_value(self, chunk: Chunk, name: str, row: int) -> bool:
        return any(self._is_present(chunk.columns[i][row]) for i in self._places[name])

    def _needs_key(self, name: str) -> bool:
        return self._table.keyed and name in self._features

    def _refusal(self, column: str, name: str, where: str) -> InvalidInput:
        remedy = f"If they are one, correct the name. If not, leave out {shown(column)}"
        if self._table.keyed:
            remedy += f", or give {shown(name)} as {'null' if self._table.file else 'None'}"
        return InvalidInput(
            f"There is no value for {shown(name)} in {where}, but one for {shown(column)}, which the collection "
            f"does not know. {remedy}."
        )


@lru_cache(maxsize=1024)
def _likeness(first: str, second: str) -> float:
    """A service compares the same names with every query."""
    return SequenceMatcher(None, folded(first[:100]), folded(second[:100])).ratio()
