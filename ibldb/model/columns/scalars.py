"""Numbers. A cell is an `int` when whole and below 2**63 or when a float would round it, else a finite float."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import Any, Self

import numpy as np

from ibldb.model.columns.base import Column, Measures, Observed, Spelling
from ibldb.model.encodings.base import mismatch
from ibldb.model.values import (
    EXACT_FLOATS,
    BadCell,
    Floats,
    category_cell,
    clean_text,
    is_time_of_day,
    number_cell,
    restore_time,
    seconds,
    time_cell,
    widened,
)
from ibldb.settings import Settings


class NumberColumn(Column):
    kind = "number"
    task = "regression"

    @property
    def sort(self) -> str:
        return "number"

    @classmethod
    def infer(cls, observed: Observed) -> Self:
        return cls(observed.name, form="float32") if "float32" in observed.traits else super().infer(observed)

    def parse(self, value: Any, spelling: Spelling) -> int | float | None:
        if isinstance(value, str):
            if spelling.is_gap(value):
                return None
            value = spelling.number(clean_text(value))
        if not isinstance(value, int | float):
            raise BadCell(f"is not a number. {spelling.remedy}")
        if value in spelling.missing_numbers:
            return None
        if self.form == "float32" and isinstance(value, float):
            value = _shortest(np.array([value])).item()
        return number_cell(value)

    def parse_all(self, values: Any, spelling: Spelling) -> list[Any] | None:
        if len(values) <= 4 or (numbers := spelling.numbers(values)) is None:
            return None
        numbers = _shortest(numbers) if self.form == "float32" else numbers
        whole = numbers == np.floor(numbers)
        if whole.all():
            return list(numbers.astype(np.int64).tolist())
        cells = list(numbers.tolist())
        for i in np.flatnonzero(whole).tolist():
            cells[i] = int(cells[i])
        for i in np.flatnonzero(np.isnan(numbers)).tolist():
            cells[i] = None
        return cells

    def parse_ordinary(self, value: Any) -> Any:
        if type(value) in (int, float) and self.form != "float32" and -EXACT_FLOATS < value < EXACT_FLOATS:
            return int(value) if value % 1 == 0 else value
        return None

    def restore(self, cell: Any) -> Any:
        return float(cell) if self.form.startswith("float") and float(cell) == cell else cell

    def cell(self, value: Any) -> int | float:
        return number_cell(value)

    def stand_in(self, fill: Floats) -> Any:
        return self.restore(number_cell(fill.item()))


def _shortest(numbers: Floats) -> Floats:
    """Values of a float32 column stay themselves after `tolist` or `to_dict` has widened them."""
    with np.errstate(over="ignore"):
        narrow = numbers.astype(np.float32)
    return np.where((narrow == numbers) & (numbers != np.floor(numbers)), widened(narrow), numbers)


# True and false. A cell is a `bool`.


_WORDS = dict.fromkeys(("true", "t", "yes", "y", "1", "1.0"), True)
_WORDS |= dict.fromkeys(("false", "f", "no", "n", "0", "0.0"), False)


class BooleanColumn(Column):
    kind = "boolean"

    def parse(self, value: Any, spelling: Spelling) -> bool | None:
        if isinstance(value, str):
            if (word := clean_text(value).lower()) in _WORDS or spelling.is_gap(value):
                return _WORDS.get(word)
        elif isinstance(value, int | float) and value in (0, 1):
            return bool(value)
        raise BadCell(f"is neither true nor false. {spelling.remedy}")

    def parse_ordinary(self, value: Any) -> bool | None:
        return value if type(value) is bool else None

    def rescale(self, measures: Measures, settings: Settings) -> None:
        """The two values are as far apart as two categories, and a missing one lies halfway."""
        measures.fill[:], measures.spread[:] = 0.5, 1 / mismatch(settings)


# Dates, instants and times of day. A cell is ISO 8601 text, and is measured in seconds.


# In float64, the end of the year 9999 rounds up to a time that does not exist.
_LAST_SECOND = 253_402_300_799


class TimeColumn(Column):
    kind = "time"
    aliases = ("date", "datetime")

    @property
    def sort(self) -> str:
        return "time"

    def parse(self, value: Any, spelling: Spelling) -> str | None:
        if spelling.is_gap(value):
            return None
        cell: str | None = None
        if isinstance(value, date | time):
            cell = time_cell(value)
        elif isinstance(value, str | int | float):
            cell = spelling.time(category_cell(value), compact=True)
        if cell is None:
            raise BadCell("is not a date or a time. Write it as 2025-04-03, 2025-04-03 14:30 or 14:30.")
        if self.form and is_time_of_day(cell) != (self.form == "time"):
            raise BadCell("mixes dates with times of day. Give the column one or the other.")
        return cell

    def restore(self, cell: Any) -> date | time:
        return restore_time(cell, self.form)

    def cell(self, value: Any) -> str:
        return time_cell(value)

    def measure(self, cells: list[Any]) -> Sequence[list[Any]]:
        return ([None if cell is None else seconds(cell) for cell in cells],)

    def stand_in(self, fill: Floats) -> date | time:
        moment = datetime(1970, 1, 1) + timedelta(seconds=min(fill.item(), _LAST_SECOND))
        return moment.time() if self.form == "time" else self.restore(time_cell(moment))
