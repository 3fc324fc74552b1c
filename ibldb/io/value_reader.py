"""Turns one column's values, from any source, into canonical values of the column's kind."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput, shown
from ibldb.io.dialect import Dialect
from ibldb.io.spellings import CODE, compact_date
from ibldb.model.columns.base import Column
from ibldb.model.values import EXACT_FLOATS, BadValue, clean_text, listed, plain, widened

_NUMERAL_BYTES = b"0123456789+-.,eE \n"
_NONE = type(None)


def refusal(name: str, value: Any, where: str, problem: object) -> InvalidInput:
    huge = isinstance(value, int) and value.bit_length() > 4000  # Python refuses to print these.
    found = "a huge number" if huge else shown(value)
    return InvalidInput(f"Column {shown(name)} has {found} in {where}, which {problem}")


def convert(name: str, values: Any, read: Callable[[Any], Any], locate: Callable[[int], str]) -> list[Any]:
    """Apply `read` to each value, and name the row of one that it refuses.

    Values of a single type are read once each. Across types that is not safe, as 1 equals True.
    """
    items = listed(values)
    try:
        may_repeat = len(items) > 1 and type(items[0]) in (str, int, bool, _NONE)
        if may_repeat and len(set(map(type, items)) - {_NONE}) == 1:
            with suppress(TypeError):
                known = {value: read(value) for value in dict.fromkeys(items)}
                return list(map(known.__getitem__, items))
        return [read(value) for value in items]
    except BadValue:
        for row, value in enumerate(items):
            try:
                read(value)
            except BadValue as problem:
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
    except (TypeError, ValueError, OverflowError, BadValue):
        return None
    if numbers is None or (np.abs(numbers) >= EXACT_FLOATS).any():
        return None
    if dialect.missing_numbers:
        return np.where(np.isin(numbers, dialect.missing_numbers), np.nan, numbers)
    return numbers


def _parse_numerals(texts: list[str], name: str, dialect: Dialect) -> NDArray[np.float64] | None:
    """Raises TypeError unless all are text, and ValueError if one only looks like a number."""
    joined = "".join(texts)
    if _has_letters(joined):
        markers = dialect.markers(name)
        texts = ["" if text in markers else text for text in texts]
        joined = "".join(texts)
        if _has_letters(joined):
            return None
    marks = [mark for mark in ".," if mark in joined]
    if marks:
        dialect.read("decimal", name, next(text for text in texts if marks[0] in text).strip())
        if [dialect.choice("decimal", name)] != marks:
            return None
    if "," in marks:
        texts = [text.replace(",", ".") for text in texts]
    return np.array(texts if all(texts) else [text or "nan" for text in texts], np.float64)


def _has_letters(text: str) -> bool:
    return bool(text.encode().translate(None, _NUMERAL_BYTES))


class ValueReader:
    """Reads the values of the table's column `name` as the feature `column`, whose `Spelling` it is."""

    def __init__(self, column: Column, dialect: Dialect, name: str) -> None:
        self._column = column
        self._dialect = dialect
        self._name = name

    def read_all(self, values: Any, locate: Callable[[int], str]) -> list[Any]:
        parsed = self._column.parse_all(values, self) or convert(self._name, values, self.read, locate)
        return self._column.complete(parsed)

    def read(self, value: Any) -> Any:
        value = plain(value)
        return None if value is None else self._column.parse(value, self)

    @cached_property
    def markers(self) -> frozenset[str]:
        """The spellings of a missing value among words."""
        return self._dialect.markers(self._column.name)

    @property
    def missing_numbers(self) -> list[float]:
        return self._dialect.missing_numbers

    def is_gap(self, value: Any) -> bool:
        """Whether this is text that stands for a missing value among numbers, times or booleans."""
        return isinstance(value, str) and self._dialect.is_gap(clean_text(value))

    def number(self, text: str, *, keep_codes: bool = False) -> Any:
        """The number that the text spells, if any. With `keep_codes`, 007 spells none."""
        return None if keep_codes and CODE.match(text) else self._dialect.read("decimal", self._name, text)

    def numbers(self, values: Any) -> NDArray[np.float64] | None:
        return clean_numbers(values, self._name, self._dialect)

    def time(self, text: str, *, compact: bool = False) -> str | None:
        """The canonical time that the text spells, if any. With `compact`, 20240131 spells one."""
        return self._dialect.read("date_order", self._name, text) or (compact_date(text) if compact else None)

    @property
    def remedy(self) -> str:
        """For a value that is not of the column's kind."""
        if self._dialect.table.file:
            return 'Correct it, or if it stands for a missing value, name it as in missing="unknown".'
        return "Correct it, or give None for a missing value."
