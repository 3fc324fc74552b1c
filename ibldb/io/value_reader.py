"""Turns one column's values, from any source, into canonical values of the column's kind."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput, shown
from ibldb.io.dialect import Dialect
from ibldb.io.spellings import CODE, duration, is_currency, period_start, printed_number, split_unit
from ibldb.model.columns.base import Column
from ibldb.model.values import DURATION, EXACT_FLOATS, BadValue, Padded, clean_text, listed, plain, widened

_NUMERAL_BYTES = b"0123456789+-.,eE \n"
_NONE = type(None)


def refusal(name: str, value: Any, where: str, problem: object) -> InvalidInput:
    return InvalidInput(f"Column {shown(name)} has {shown(value)} in {where}, which {problem}")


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


class Spelling:
    """How a table writes the values of its column `name`, which the collection knows as `known_as`."""

    def __init__(self, dialect: Dialect, name: str, known_as: str) -> None:
        self._dialect = dialect
        self.name = name
        self.markers = dialect.markers(known_as)
        self.missing_numbers = dialect.missing_numbers
        self.remedy = "Correct it, or give None for a missing value."
        if dialect.table.file:
            self.remedy = 'Correct it, or if it stands for a missing value, name it as in missing="unknown".'
        self._currency = ""

    def is_gap(self, value: Any) -> bool:
        return isinstance(value, str) and self._dialect.is_gap(clean_text(value))

    def as_name(self, value: Any) -> Any:
        return value.text if type(value) is Padded and self._dialect.remembered.get("as_written") else value

    def numbers(self, values: Any) -> NDArray[np.float64] | None:
        return clean_numbers(values, self.name, self._dialect)

    def amount(self, text: str, unit: str) -> Any:
        """The number that the text spells in a column of this unit. One without a unit takes any one currency."""
        numeral, own = (text, "") if unit == DURATION else split_unit(text)
        if not (unit or self._currency) and is_currency(own):
            self._currency = own
        unit = unit or self._currency
        if own not in ("", unit):
            expected = f"is in {shown(unit)}" if unit else "has no unit"
            raise BadValue(
                f"is in {shown(own)}, but the column {expected}. Convert it, or give the bare number."
            )
        number = self._dialect.read("decimal", self.name, numeral)
        return duration(text) if number is None and unit == DURATION else number

    def number_of_name(self, text: str, form: str) -> Any:
        """The number that a class, a category or an id stands for among numbers. Most texts stand for themselves."""
        if form and not self._dialect.remembered.get("as_written"):
            return self.number_unless_code(text)
        return printed_number(text.replace(",", ".") if form == "float" else text, whole=form == "int")

    def number_unless_code(self, text: str) -> Any:
        """A collection whose names are not `as_written` has stored all codes as numbers, but the likes of 007."""
        is_code = CODE.match(text) and (text[0] == "0" or self._dialect.remembered.get("as_written"))
        return None if is_code else self._dialect.read("decimal", self.name, text)

    def time(self, text: str) -> str | None:
        """The canonical time that the text spells in a column of times, where 2024-01 and 20240131 are dates too."""
        if len(text) == 8 and text.isdigit():
            text = f"{text[:4]}-{text[4:6]}-{text[6:]}"
        return self._dialect.read("date_order", self.name, text) or period_start(text)


class ValueReader(Spelling):
    """Reads the values of the table's column `name` as the feature `column`."""

    def __init__(self, column: Column, dialect: Dialect, name: str) -> None:
        super().__init__(dialect, name, column.name)
        self._column = column

    def read_all(self, values: Any, locate: Callable[[int], str]) -> list[Any]:
        parsed = self._column.parse_all(values, self) or convert(self.name, values, self.read, locate)
        return self._column.complete(parsed)

    def read(self, value: Any) -> Any:
        value = plain(self.as_name(value) if self._column.is_nominal else value, self._column.unit)
        return None if value is None else self._column.parse(value, self)
