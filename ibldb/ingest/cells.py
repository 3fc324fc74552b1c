"""Turns one column's values, from any source, into canonical cells of the column's kind."""

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import date, time
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput, shown
from ibldb.features import values as canonical
from ibldb.features.schema import Column
from ibldb.features.values import EXACT_FLOATS, BadCell, clean_text, plain, widened
from ibldb.ingest.dates import compact_date
from ibldb.ingest.dialect import Dialect
from ibldb.ingest.numerals import CODE, parse_lines
from ibldb.labels import MAX_BYTES, MAX_NUMBER, check_text

TRUTH = {"true": True, "false": False}
_BOOLEANS = dict.fromkeys(("true", "t", "yes", "y", "1", "1.0"), True)
_BOOLEANS |= dict.fromkeys(("false", "f", "no", "n", "0", "0.0"), False)
_NUMERAL_BYTES = b"0123456789+-.,eE \n"
_NONE = type(None)


def refusal(name: str, value: Any, where: str, problem: object) -> InvalidInput:
    huge = isinstance(value, int) and value.bit_length() > 4000  # Python refuses to print these.
    found = "a huge number" if huge else shown(value)
    return InvalidInput(f"Column {shown(name)} has {found} in {where}, which {problem}")


def listed(values: Any) -> list[Any]:
    """A chunk's column as a list."""
    if isinstance(values, list):
        return values
    if values.ndim > 1:
        return list(values)
    items: list[Any] = (widened(values) if values.dtype.kind == "f" else values).tolist()
    return items


def convert(name: str, values: Any, cell: Callable[[Any], Any], locate: Callable[[int], str]) -> list[Any]:
    """Apply `cell` to each value, or to each different one where equal values are sure to be alike."""
    items = listed(values)
    try:
        if len(set(map(type, items)) - {_NONE}) == 1 and type(items[0]) in (str, int, bool, _NONE):
            with suppress(TypeError):
                known = {value: cell(value) for value in dict.fromkeys(items)}
                return list(map(known.__getitem__, items))
        return [cell(value) for value in items]
    except BadCell:
        for row, value in enumerate(items):
            try:
                cell(value)
            except BadCell as problem:
                raise refusal(name, value, locate(row), problem) from None
        raise


def clean_numbers(values: Any, name: str, dialect: Dialect) -> NDArray[np.float64] | None:
    """A whole column as exact floats with NaN for missing, or None if any cell needs a closer look."""
    try:
        if not isinstance(values, list):
            numbers = widened(values) if values.ndim == 1 and values.dtype.kind in "iuf" else None
        elif isinstance(values[0], str):
            numbers = _parse_numerals(values, name, dialect)
        else:
            are_numbers = set(map(type, values)) <= {int, float, _NONE}
            numbers = np.array(values, dtype=np.float64) if are_numbers else None
    except (TypeError, ValueError, OverflowError, BadCell):
        return None
    if numbers is None or (np.abs(numbers) >= EXACT_FLOATS).any():
        return None
    if dialect.missing_numbers:
        return np.where(np.isin(numbers, dialect.missing_numbers), np.nan, numbers)
    return numbers


def _parse_numerals(texts: list[str], name: str, dialect: Dialect) -> NDArray[np.float64] | None:
    """Raises TypeError unless all are text."""
    lines = ("\n" + "\n".join(texts) + "\n").encode()
    if letters := lines.translate(None, _NUMERAL_BYTES):
        for marker in dialect.markers(name):
            if (line := f"\n{marker}\n".encode()).translate(None, _NUMERAL_BYTES) in letters and marker:
                # Twice, as neighbouring lines share a line end.
                lines = lines.replace(line, b"\n\n").replace(line, b"\n\n")
        if lines.translate(None, _NUMERAL_BYTES):
            return None
    if marks := [mark for mark in ".," if mark.encode() in lines]:
        dialect.read("decimal", name, next(text for text in texts if marks[0] in text).strip())
        if [dialect.choice("decimal", name)] != marks:
            return None
    numbers = parse_lines(lines[1:].replace(b",", b"."))
    return numbers if numbers is not None and len(numbers) == len(texts) else None


class CellReader:
    """Reads the values of the table's column `name` as the feature `column`."""

    def __init__(self, column: Column, dialect: Dialect, name: str) -> None:
        self._column, self._dialect, self._name = column, dialect, name

    def cells(self, values: Any, locate: Callable[[int], str]) -> list[Any]:
        kind = self._column.kind
        if kind == "number" and len(values) > 4:
            numbers = clean_numbers(values, self._name, self._dialect)
            if numbers is not None:
                return canonical.number_cells(self._shortest(numbers))
        return convert(self._name, values, getattr(self, kind), locate)

    def block(self, values: Any, locate: Callable[[int], str]) -> NDArray[Any]:
        return self.stacked(convert(self._name, values, self.vector, locate))

    def stacked(self, vectors: list[NDArray[Any] | None]) -> NDArray[Any]:
        """Checked vectors as a block, with a row of NaN for each missing one."""
        dtype = np.float32 if self._column.form == "float32" else np.float64
        block = np.full((len(vectors), self._column.width), np.nan, dtype)
        for row, vector in enumerate(vectors):
            if vector is not None:
                block[row] = vector
        return block

    def number(self, value: Any) -> int | float | None:
        value = plain(value)
        if isinstance(value, str):
            if self._dialect.is_gap(text := clean_text(value)):
                return None
            value = self._dialect.read("decimal", self._name, text)
        elif value is None:
            return None
        if not isinstance(value, int | float):
            raise BadCell(f"is not a number. {self._remedy()}")
        if value in self._dialect.missing_numbers:
            return None
        if self._column.form == "float32" and isinstance(value, float):
            value = self._shortest(np.array([value])).item()
        return canonical.number_cell(value)

    def boolean(self, value: Any) -> bool | None:
        value = plain(value)
        if isinstance(value, str):
            text = clean_text(value)
            if self._dialect.is_gap(text) or text.lower() in _BOOLEANS:
                return _BOOLEANS.get(text.lower())
        elif value is None or (isinstance(value, int | float) and value in (0, 1)):
            return None if value is None else bool(value)
        raise BadCell(f"is neither true nor false. {self._remedy()}")

    def time(self, value: Any) -> str | None:
        value = plain(value)
        if value is None or (isinstance(value, str) and self._dialect.is_gap(clean_text(value))):
            return None
        cell: str | None = None
        if isinstance(value, date | time):
            cell = canonical.time_cell(value)
        elif isinstance(value, str | int | float):
            text = canonical.category_cell(value)
            cell = self._dialect.read("date_order", self._name, text) or compact_date(text)
        if cell is None:
            raise BadCell("is not a date or a time. Write it as 2025-04-03, 2025-04-03 14:30 or 14:30.")
        if self._column.form and canonical.is_time_of_day(cell) != (self._column.form == "time"):
            raise BadCell("mixes dates with times of day. Give the column one or the other.")
        return cell

    def category(self, value: Any) -> str | None:
        value = plain(value)
        if value is None or (cell := canonical.category_cell(value)) in self._markers:
            return None
        if isinstance(value, str) and self._column.form:
            cell = self._respelled(cell)
        if len(cell) > MAX_BYTES // 6 or not cell.isprintable():
            try:
                check_text(cell, "")
            except InvalidInput:
                raise BadCell(
                    f"holds a NUL, broken Unicode or over {MAX_BYTES:,} bytes. Correct it."
                ) from None
        return cell

    def vector(self, value: Any) -> NDArray[Any] | None:
        value = plain(value)
        if value is None or (isinstance(value, str) and self._dialect.is_gap(clean_text(value))):
            return None
        vector, width = as_vector(value), self._column.width
        if vector is None:
            raise BadCell("is not a vector. Give a list of numbers, such as [0.1, 0.2].")
        if len(vector) != width:
            raise BadCell(
                f"has {len(vector):,} numbers and not {width:,}. Give every vector the same length."
            )
        narrow = self._column.form == "float32"
        limit = float(np.finfo(np.float32).max) if narrow else MAX_NUMBER
        if not float(np.abs(vector).max()) <= limit:
            if np.isnan(vector).all():
                return None
            raise BadCell(f"holds NaN, infinity or a number beyond {limit:g}. Correct it.")
        return vector if narrow else widened(vector)

    @cached_property
    def _markers(self) -> frozenset[str]:
        return self._dialect.markers(self._column.name)

    def _respelled(self, text: str) -> str:
        """Among categories that are numbers, booleans or dates, text stands for the value that it spells."""
        form, value = self._column.form, None
        if form == "boolean":
            value = TRUTH.get(text.lower())
        elif form not in ("int", "float"):
            value = self._dialect.read("date_order", self._name, text)
        elif not CODE.match(text):
            value = self._dialect.read("decimal", self._name, text)
        return text if value is None else canonical.category_cell(value)

    def _shortest(self, numbers: NDArray[np.float64]) -> NDArray[np.float64]:
        """Values of a float32 column stay themselves after `tolist` or `to_dict` has widened them."""
        if self._column.form != "float32":
            return numbers
        with np.errstate(over="ignore"):
            narrow = numbers.astype(np.float32)
        return np.where((narrow == numbers) & (numbers != np.floor(numbers)), widened(narrow), numbers)

    def _remedy(self) -> str:
        if self._dialect.table.file:
            return 'Correct it, or if it stands for a missing value, name it as in missing="unknown".'
        return "Correct it, or give None for a missing value."


def as_vector(value: Any) -> NDArray[Any] | None:
    """The numbers in a list, an array or text such as "[1, 2]". None if it is anything else."""
    try:
        if isinstance(value, str):
            text = value.strip()
            if text[:1] + text[-1:] not in ("[]", "{}"):
                return None
            value = json.loads(f"[{text[1:-1]}]") if "," in text else [float(x) for x in text[1:-1].split()]
        if np.ma.is_masked(value):
            return None
        vector = np.asarray(value)
        if vector.dtype.kind == "O" and vector.ndim == 1 and not any(isinstance(x, str) for x in vector):
            vector = vector.astype(np.float64)
    except (ValueError, TypeError, OverflowError, RecursionError):
        return None
    if vector.ndim != 1 or not vector.size or vector.dtype.kind not in "biuf":
        return None
    return vector if vector.dtype.kind == "f" else vector.astype(np.float64)
