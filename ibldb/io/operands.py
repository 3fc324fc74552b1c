"""What a value in a filter stands for: what the same value meant when it was loaded under that key.

Metadata is stored as JSON, where a time is text in ISO 8601. So a stored value's type follows from the value alone.
"""

import re
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any, NamedTuple, Self

from ibldb.common.labels import check_text
from ibldb.errors import shown
from ibldb.io.checks import metadata_value
from ibldb.io.dialect import Dialect, own_or_shared
from ibldb.io.file import File
from ibldb.io.frames import Frame
from ibldb.io.role_reader import RoleReader, holds
from ibldb.io.spellings import time_readings
from ibldb.io.table import MAX_CELL_CHARACTERS
from ibldb.model.schema import Schema
from ibldb.model.values import BadValue, clean_text, is_time_of_day, plain

_YEAR = "(?!0000)[0-9][0-9][0-9][0-9]"
_LEAP_YEAR = "[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00"
_MONTH_DAY = "(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31"
MINUTE = "(?:[01][0-9]|2[0-3]):[0-5][0-9]"
INSTANT = (
    f"^(?:{_YEAR}-(?:{_MONTH_DAY})|(?:{_LEAP_YEAR})-02-29)"
    f"(?:[T ]{MINUTE}(?::[0-5][0-9](?:[.][0-9]+)?)?(?:Z|[+-]{MINUTE})?)?$"
)
"""The dates and instants among texts, for Python and PostgreSQL alike. Only valid ones match."""

_INSTANT = re.compile(INSTANT)
_LIKE_A_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:$|[T ]\d)", re.ASCII)
# Versions and codes are written like this. It is a date only in a column of times.
_CODE = re.compile(r"\d\d([-.])\d\d\1\d\d", re.ASCII)
_HOW_TO_WRITE = "Write it as 2025-04-03, 2025-04-03 14:30 or 14:30."


class Moment(NamedTuple):
    """A date, an instant or a time of day."""

    iso: str
    """In UTC and without a zone, so that equal times have equal texts, and the texts sort as times."""

    @classmethod
    def of(cls, iso: str) -> Self:
        return cls(iso.removesuffix("+00:00").removesuffix("T00:00:00"))

    @property
    def is_clock(self) -> bool:
        return is_time_of_day(self.iso)


@dataclass(frozen=True)
class Untyped:
    """A number or a boolean from the command line, which could as well be text."""

    text: str
    value: float


def instant_of(text: str) -> Moment | None:
    """The date or the instant that the text spells in ISO 8601."""
    readings = time_readings(text) if _INSTANT.fullmatch(text) else {}
    return Moment.of(readings[""]) if readings else None


def spells_a_date(text: str) -> bool:
    """Whether loading a file would read the text as a date, and it cannot well be a version or a code."""
    text = clean_text(text)
    return not _CODE.fullmatch(text) and not all(map(is_time_of_day, time_readings(text).values()))


class OperandReader:
    """Reads a filter's values for one metadata key, as if they stood in the first data. It raises `BadValue`."""

    def __init__(self, key: str, schema: Schema) -> None:
        self._what = f"The value for {shown(key)} in where"
        conventions = schema.conventions
        # Only a column is converted on its way in. What `metadata=` gives is stored as it is.
        self._is_column = key in schema.roles.metadata_columns
        self._form = conventions.get("forms", {}).get(key, "") if self._is_column else ""
        self._from_file = self._is_column and bool(conventions.get("marks_missing"))
        table = Frame([key], [[]])
        table.textual = self._from_file or self._form not in ("", "text")
        table.delimiter = conventions.get("delimiter")
        orders = conventions.get("date_order", {})
        order = own_or_shared(orders, key)
        table.file = File("where", date_order=order) if order else None
        self._reader = RoleReader(key, holds(schema.roles, key), Dialect(table, conventions))
        self.date_order: str | None = orders.get(key) if self._is_column and self._form != "time" else None
        """The order of day and month, in a column that keeps dates such as 13/05/2024 as they were written."""

    def equals(self, operand: Any) -> list[Any]:
        """Each value that the operand could have been stored as."""
        if isinstance(operand, Untyped):
            as_text = self.equals(operand.text)
            return as_text if self._form in ("int", "float") else [operand.value, *as_text]
        value = self._plain(operand)
        if isinstance(value, str):
            return self._equals_text(value)
        if self._is_column and type(value) in (int, float):
            # It may be a marker such as -999, or a code among others, or one that has lost its zeros.
            is_marker = str(value).removesuffix(".0") in self._reader.markers
            return list(dict.fromkeys([value, None if is_marker else self._reader.value(value)]))
        return [value]

    def bound(self, operand: Any) -> Any:
        """The operand as the end of a range: a `Moment`, text or a number."""
        if isinstance(operand, Untyped):
            operand = operand.text if self._form in ("int", "float", "time") else operand.value
        value = self._plain(operand)
        if isinstance(value, str):
            value = self._text_bound(value)
        if self._form == "time" and not isinstance(value, Moment):
            raise BadValue(f"is unfit, as a range needs a date or a time here. {_HOW_TO_WRITE}")
        if self._form in ("int", "float") and type(value) not in (int, float):
            raise BadValue("is unfit, as a range needs a number here. Correct it.")
        if self._form == "text" and self._from_file and not isinstance(value, str | Moment):
            raise BadValue(
                'is unfit, as a range needs text here. Quote it, or load the column as a "number".'
            )
        if type(value) not in (int, float, str, Moment):
            raise BadValue("is unfit, as a range needs a number, a date or text.")
        return value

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

    def _equals_text(self, text: str) -> list[Any]:
        iso = self._reader.time(clean_text(text)) if self._form == "time" else None
        if iso:
            return [Moment.of(iso)]
        values = [text, self._reader.value(text)] if self._is_column else [text]
        instant = instant_of(text) if self._form != "text" else None
        if instant:
            # As a date object of that time is stored, without a zone and with one.
            values += [instant.iso, f"{datetime.fromisoformat(instant.iso).isoformat()}+00:00"]
        return list(dict.fromkeys(values))

    def _text_bound(self, text: str) -> Any:
        cleaned = clean_text(text)
        if self._form != "time" and _CODE.fullmatch(cleaned):
            return cleaned
        if self._form == "time" or time_readings(cleaned):
            # A year stands for its start.
            iso = self._reader.time(f"{cleaned}-01" if len(cleaned) == 4 and cleaned.isdigit() else cleaned)
            if iso:
                return Moment.of(iso)
        if _LIKE_A_DATE.match(text):
            raise BadValue(f"is not a valid time. {_HOW_TO_WRITE}")
        if self._form == "text":
            return cleaned if self._from_file else text
        return self._reader.value(text) if self._is_column else text
