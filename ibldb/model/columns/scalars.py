"""The kinds of column whose value is one measure: numbers, booleans and times."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import Any, Self

import numpy as np

from ibldb.model.columns.base import Column, Measures, Observed, Spelling
from ibldb.model.encodings.base import mismatch
from ibldb.model.values import (
    EXACT_FLOATS,
    BadValue,
    Floats,
    canonical_category,
    canonical_number,
    canonical_time,
    clean_text,
    is_time_of_day,
    restore_time,
    seconds,
    widened,
)
from ibldb.settings import Settings

_TRUE_WORDS = ("true", "t", "yes", "y", "1", "1.0")
_FALSE_WORDS = ("false", "f", "no", "n", "0", "0.0")
_WORDS = dict.fromkeys(_TRUE_WORDS, True) | dict.fromkeys(_FALSE_WORDS, False)
# In float64, the end of the year 9999 rounds up to a time that does not exist.
_LAST_SECOND = 253_402_300_799


class NumberColumn(Column):
    """A value is an `int` when whole and below 2**63 or when a float would round it, else a finite float."""

    kind = "number"
    task = "regression"

    @property
    def sort(self) -> str:
        return "number"

    @classmethod
    def infer(cls, observed: Observed) -> Self:
        form = "float32" if "float32" in observed.traits else observed.form_of(cls.kind)
        return cls(observed.name, form=form, unit=observed.unit)

    def parse(self, value: Any, spelling: Spelling) -> int | float | None:
        # A spreadsheet holds a duration of under a day as a time.
        if isinstance(value, str | time):
            if spelling.is_gap(value):
                return None
            value = spelling.amount(canonical_category(value), self.unit)
        if not isinstance(value, int | float):
            raise BadValue(f"is not a number. {spelling.remedy}")
        if value in spelling.missing_numbers:
            return None
        if self.form == "float32" and isinstance(value, float):
            value = _shortest(np.array([value])).item()
        return canonical_number(value)

    def parse_all(self, values: Any, spelling: Spelling) -> list[Any] | None:
        numbers = spelling.numbers(values) if len(values) > 4 else None
        if numbers is None:
            return None
        numbers = _shortest(numbers) if self.form == "float32" else numbers
        whole = numbers == np.floor(numbers)
        if whole.all():
            return list(numbers.astype(np.int64).tolist())
        parsed = list(numbers.tolist())
        for i in np.flatnonzero(whole).tolist():
            parsed[i] = int(parsed[i])
        for i in np.flatnonzero(np.isnan(numbers)).tolist():
            parsed[i] = None
        return parsed

    def parse_ordinary(self, value: Any) -> Any:
        if type(value) in (int, float) and self.form != "float32" and -EXACT_FLOATS < value < EXACT_FLOATS:
            return int(value) if value % 1 == 0 else value
        return None

    def restore(self, value: Any) -> Any:
        return float(value) if self.form.startswith("float") and float(value) == value else value

    def canonical(self, value: Any) -> int | float:
        return canonical_number(value)

    def stand_in(self, fill: Floats) -> Any:
        return self.restore(canonical_number(fill.item()))


def _shortest(numbers: Floats) -> Floats:
    """Values of a float32 column stay themselves after `tolist` or `to_dict` has widened them."""
    with np.errstate(over="ignore"):
        narrow = numbers.astype(np.float32)
    return np.where((narrow == numbers) & (numbers != np.floor(numbers)), widened(narrow), numbers)


class BooleanColumn(Column):
    """A value is a `bool`."""

    kind = "boolean"

    def parse(self, value: Any, spelling: Spelling) -> bool | None:
        if isinstance(value, str):
            word = clean_text(value).lower()
            if word in _WORDS or spelling.is_gap(value):
                return _WORDS.get(word)
        elif isinstance(value, int | float) and value in (0, 1):
            return bool(value)
        raise BadValue(f"is neither true nor false. {spelling.remedy}")

    def parse_ordinary(self, value: Any) -> bool | None:
        return value if type(value) is bool else None

    def rescale(self, measures: Measures, settings: Settings) -> None:
        """The two values are as far apart as two categories, and a missing one lies halfway."""
        measures.fill[:] = 0.5
        measures.spread[:] = 1 / mismatch(settings)


class TimeColumn(Column):
    """Dates, instants and times of day. A value is ISO 8601 text, and is measured in seconds."""

    kind = "time"
    aliases = ("date", "datetime")

    @property
    def sort(self) -> str:
        return "time"

    def parse(self, value: Any, spelling: Spelling) -> str | None:
        if spelling.is_gap(value):
            return None
        parsed: str | None = None
        if isinstance(value, date | time):
            parsed = canonical_time(value)
        elif isinstance(value, str | int | float):
            parsed = spelling.time(canonical_category(value))
        if parsed is None:
            raise BadValue("is not a date or a time. Write it as 2025-04-03, 2025-04-03 14:30 or 14:30.")
        if self.form and is_time_of_day(parsed) != (self.form == "time"):
            raise BadValue("mixes dates with times of day. Give the column one or the other.")
        return parsed

    def restore(self, value: Any) -> date | time:
        return restore_time(value, self.form)

    def canonical(self, value: Any) -> str:
        return canonical_time(value)

    def measure(self, values: list[Any]) -> Sequence[list[Any]]:
        return ([None if value is None else seconds(value) for value in values],)

    def stand_in(self, fill: Floats) -> date | time:
        moment = datetime(1970, 1, 1) + timedelta(seconds=min(fill.item(), _LAST_SECOND))
        return moment.time() if self.form == "time" else self.restore(canonical_time(moment))
