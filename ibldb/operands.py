"""What a value in a filter stands for: what the same value meant when it was loaded under that key."""

import re
from calendar import monthrange
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any, NamedTuple, Self

import numpy as np

from ibldb.errors import InvalidInput, shown
from ibldb.features.schema import Schema
from ibldb.features.values import clean_text, is_time_of_day, plain
from ibldb.ingest.checks import metadata_value
from ibldb.ingest.frames import Frame
from ibldb.ingest.parsing.dates import compact_date, time_readings
from ibldb.ingest.parsing.dialect import Dialect, Topic, own_or_shared
from ibldb.ingest.parsing.numerals import number_readings
from ibldb.ingest.role_reader import RoleReader
from ibldb.ingest.table import MAX_CELL_CHARACTERS
from ibldb.labels import check_text

_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_ISO = re.compile(r"[1-9]\d{3}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?Z?)?", re.ASCII)
_MONTH_AND_DAY = re.compile(r"([1-9]\d{3})-(0[1-9]|1[0-2])-(\d\d)", re.ASCII)
_LIKE_A_TIME = re.compile(r"\d{4}-\d\d-\d\d(?:$|[T ]\d)", re.ASCII)
# Every spelling of a time has two numbers. That spares most other text the parser.
_TWO_NUMBERS = re.compile(r"\d\D+\d")
# Dates with a short year are written like this, and so are versions and codes.
_SHORT_DATE = re.compile(r"\d\d([-.])\d\d\1\d\d", re.ASCII)
_HOW_TO_WRITE = "Write it as 2025-04-03, 2025-04-03 14:30 or 14:30."


class Moment(NamedTuple):
    """A date, an instant or a time of day."""

    cell: str
    """In UTC and without a zone, so that equal times have equal cells, and cells sort as times."""
    is_text_too: bool = False
    """Whether it was a bare date in text, which also has a place in the order of other text."""
    may_be_code: bool = False
    """Whether it was text such as 20-04-10, which must not find another code such as 04-20-10."""

    @classmethod
    def of(cls, cell: str, *, is_text_too: bool = False) -> Self:
        return cls(cell.removesuffix("+00:00").removesuffix("T00:00:00"), is_text_too)

    @property
    def is_clock(self) -> bool:
        return is_time_of_day(self.cell)


@dataclass(frozen=True)
class Untyped:
    """A number or a boolean from the command line, which could as well be text."""

    text: str
    value: float


class _StoredDialect(Dialect):
    """The spelling of the collection's first data. A filter has no other rows to settle a doubt."""

    def __init__(self, schema: Schema) -> None:
        table = Frame([], [])
        table.textual = True
        super().__init__(table, schema.conventions)

    def choice(self, topic: Topic, name: str) -> str | None:
        return own_or_shared(self._remembered.get(topic, {}), name)

    def read(self, topic: Topic, name: str, text: str) -> Any:
        """Numbers only: a time is left as text, to become a `Moment`."""
        readings = number_readings(text) if topic == "decimal" else {}
        if len(readings) < 2:
            return next(iter(readings.values()), None)
        is_point = "." in text and self._remembered.get("delimiter") != ";"
        if mark := self.choice(topic, name) or "." * is_point:
            return readings[mark]
        raise InvalidInput(
            f"{shown(text)} for {shown(name)} in the filter could be thousands or a fraction. "
            "Write it without a mark for thousands."
        )


class OperandReader:
    """Reads a filter's values for one metadata key."""

    def __init__(self, key: str, schema: Schema, what: str) -> None:
        self._what, conventions = what, schema.conventions
        dialect = _StoredDialect(schema)
        self._order = dialect.choice("date_order", key)
        # Only a column is converted on its way in. What `metadata=` gives is stored as it is.
        self._is_column = key in schema.roles.metadata_columns
        self._form = conventions.get("forms", {}).get(key, "") if self._is_column else ""
        self._from_file = self._is_column and bool(conventions.get("marks_missing"))
        # Text in a DataFrame stays text, however it looks.
        form = self._form or ("" if self._from_file else "text")
        self._cell = RoleReader(key, form, dialect, has_codes=True).value

    def equals(self, operand: Any) -> list[Any]:
        """Each value that the operand could have been stored as."""
        if isinstance(operand, Untyped):
            is_converted = self._form in ("int", "float")
            return [*([] if is_converted else [operand.value]), *self.equals(operand.text)]
        value = self._plain(operand)
        if isinstance(value, str):
            if moment := self._moment(value, must_settle=self._form == "time"):
                if self._form == "time" or not may_be_short_date(value):
                    return [moment]
                return [moment._replace(may_be_code=True), *dict.fromkeys([value, clean_text(value)])]
            loaded = self._cell(value) if self._is_column else value
        elif self._from_file and type(value) in (int, float):
            # In a file a number is text first: a marker such as -999, or one code among others.
            text = self._cell(str(value).removesuffix(".0"))
            loaded = text if text is None or self._form == "text" else value
        else:
            loaded = value
        return [value] if loaded == value else [value, loaded]

    def any_of(self, operands: list[Any]) -> list[Any]:
        """What `equals` gives for them all. Times in ISO 8601 to the second, the usual ones, are read at once."""
        if set(map(type, operands)) == {str} and all(map(_ISO.fullmatch, operands)):
            with suppress(ValueError):
                cells = np.array([text.removesuffix("Z") for text in operands], "M8[s]").astype(str).tolist()
                return [Moment(cell.removesuffix("T00:00:00")) for cell in cells]
        return [value for operand in operands for value in self.equals(operand)]

    def bound(self, operand: Any, *, is_last: bool) -> Any:
        """The operand as the end of a range: a `Moment`, text or a number. With `is_last`, the cut comes after it."""
        if isinstance(operand, Untyped):
            is_converted = self._form in ("int", "float", "time")
            operand = operand.text if is_converted else operand.value
        value = self._plain(operand)
        if isinstance(value, str):
            value = (is_last and _past_the_end(value)) or self._text_bound(value)
        if self._form == "time":
            needed, fits = f"a date or a time. {_HOW_TO_WRITE}", isinstance(value, Moment)
        elif self._form in ("int", "float"):
            needed, fits = "a number, which the column holds. Correct it.", type(value) in (int, float)
        elif self._form == "text" and self._from_file:
            needed = "text, which the column holds. Put it in double quotes to compare it as text."
            fits = isinstance(value, str | Moment)
        else:
            needed, fits = "a number, a date or text.", type(value) in (int, float, str, Moment)
        if not fits:
            raise InvalidInput(f"{self._what} is {shown(operand)}, but a range needs {needed}")
        return value

    def stored_times(self, texts: Iterable[str]) -> dict[str, list[Moment]]:
        """What each of the key's stored texts could mean. As in loading, they settle each other's order."""
        readings = {text: self._readings(text) for text in texts}
        orders = {self._order} if self._order else {"dmy", "mdy"}
        orders = orders.intersection(*(found for found in readings.values() if found and "" not in found))
        return {
            text: [Moment.of(found[order]) for order in (orders & found.keys() or found)]
            for text, found in readings.items()
        }

    def _plain(self, operand: Any) -> Any:
        # The usual members of a long $in take a shorter way.
        if type(operand) is str:
            return check_text(operand, self._what, MAX_CELL_CHARACTERS)
        if type(operand) in (int, float) and abs(operand) < 2**63:
            return operand
        if type(operand) is datetime and not operand.tzinfo:
            return Moment.of(operand.isoformat())
        value = metadata_value(operand, self._what)
        return Moment.of(value) if isinstance(plain(operand), date | time) else value

    def _text_bound(self, text: str) -> Any:
        if self._form != "time" and may_be_short_date(text):
            return clean_text(text)  # Refused later, unless the stored values are versions.
        if moment := self._moment(text, must_settle=True):
            return moment._replace(is_text_too=self._form != "time" and bool(_DATE.fullmatch(text)))
        if _LIKE_A_TIME.match(text):
            raise InvalidInput(f"{self._what} is {shown(text)}, which is not a valid time. {_HOW_TO_WRITE}")
        if self._form == "time":
            # A month or a year stands for its start.
            start = compact_date(text) or compact_date(f"{text}-01")
            return start and Moment.of(start)
        if self._form == "text":
            return clean_text(text) if self._from_file else text
        return self._cell(text) if self._from_file or self._form else text

    def _moment(self, text: str, *, must_settle: bool) -> Moment | None:
        """The time that the text spells. One in doubt is an error if it must be settled, and else text."""
        if not (readings := self._readings(text)):
            return None
        order = (
            "" if "" in readings or (len(readings) > 1 and not self._order) else self._order or min(readings)
        )
        if order in readings:
            return Moment.of(readings[order])
        if not must_settle:
            return None
        problem = (
            f'does not fit the collection\'s date order, "{order}"'
            if order
            else "could start with the day or the month"
        )
        raise InvalidInput(f"{self._what} is {shown(text)}, which {problem}. {_HOW_TO_WRITE}")

    def _readings(self, text: str) -> dict[str, str]:
        if not _TWO_NUMBERS.search(text):
            return {}
        return time_readings(clean_text(text), year_first=self._order == "ymd")


def may_be_short_date(text: str) -> bool:
    """Outside a column of times, such text may as well be a version or a code."""
    return bool(_SHORT_DATE.fullmatch(text := clean_text(text)) and time_readings(text))


def _past_the_end(text: str) -> Moment | None:
    """The last moment of a month, for a date beyond its last day. People write such bounds to save looking it up."""
    if text == "9999-99-99":
        return Moment(datetime.max.isoformat())
    if found := _MONTH_AND_DAY.fullmatch(text):
        year, month, day = map(int, found.groups())
        if day > (last := monthrange(year, month)[1]):
            return Moment(datetime.combine(date(year, month, last), time.max).isoformat())
    return None
