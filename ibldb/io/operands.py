"""What a value in a filter stands for: what the same value meant when it was loaded under that key.

Metadata is stored as JSON, where a time is text in ISO 8601. So a stored value's type follows from the value alone.
"""

import re
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any, NamedTuple, Self

from ibldb.common.labels import check_text
from ibldb.errors import InvalidInput, shown
from ibldb.io.checks import metadata_value
from ibldb.io.dialect import Dialect, Topic, own_or_shared
from ibldb.io.frames import Frame
from ibldb.io.role_reader import RoleReader
from ibldb.io.spellings import compact_date, number_readings, time_readings
from ibldb.io.table import MAX_CELL_CHARACTERS
from ibldb.model.schema import Schema
from ibldb.model.values import clean_text, is_time_of_day, plain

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
        mark = self.choice(topic, name)
        if not mark and "." in text and self._remembered.get("delimiter") != ";":
            mark = "."
        if mark:
            return readings[mark]
        raise InvalidInput(
            f"{shown(text)} for {shown(name)} in the filter could be thousands or a fraction. "
            "Write it without a mark for thousands."
        )


class OperandReader:
    """Reads a filter's values for one metadata key."""

    def __init__(self, key: str, schema: Schema, what: str) -> None:
        self._what = what
        conventions = schema.conventions
        dialect = _StoredDialect(schema)
        self._order = dialect.choice("date_order", key)
        # Only a column is converted on its way in. What `metadata=` gives is stored as it is.
        self._is_column = key in schema.roles.metadata_columns
        self._form = conventions.get("forms", {}).get(key, "") if self._is_column else ""
        self._from_file = self._is_column and bool(conventions.get("marks_missing"))
        # Text in a DataFrame stays text, however it looks.
        form = self._form or ("" if self._from_file else "text")
        self._as_loaded = RoleReader(key, form, dialect, has_codes=True).value
        self.date_order: str | None = None
        """The order of day and month, in a column that keeps dates such as 13/05/2024 as they were written."""
        if self._is_column and self._form != "time":
            self.date_order = conventions.get("date_order", {}).get(key)

    def equals(self, operand: Any) -> list[Any]:
        """Each value that the operand could have been stored as."""
        if isinstance(operand, Untyped):
            as_text = self.equals(operand.text)
            return as_text if self._form in ("int", "float") else [operand.value, *as_text]
        value = self._plain(operand)
        if isinstance(value, str):
            return self._equals_text(value)
        if self._from_file and type(value) in (int, float):
            # In a file a number is text first: a marker such as -999, or one code among others.
            text = self._as_loaded(str(value).removesuffix(".0"))
            if text is None or self._form == "text":
                return [value, text]
        return [value]

    def bound(self, operand: Any) -> Any:
        """The operand as the end of a range: a `Moment`, text or a number."""
        if isinstance(operand, Untyped):
            is_converted = self._form in ("int", "float", "time")
            operand = operand.text if is_converted else operand.value
        value = self._plain(operand)
        if isinstance(value, str):
            value = self._text_bound(value)
        if self._form == "time":
            needed = f"a date or a time. {_HOW_TO_WRITE}"
            fits = isinstance(value, Moment)
        elif self._form in ("int", "float"):
            needed = "a number, which the column holds. Correct it."
            fits = type(value) in (int, float)
        elif self._form == "text" and self._from_file:
            needed = (
                "text, which the column holds. Put it in double quotes to compare it as text, "
                'or load the column with the kind "number".'
            )
            fits = isinstance(value, str | Moment)
        else:
            needed = "a number, a date or text."
            fits = type(value) in (int, float, str, Moment)
        if not fits:
            raise InvalidInput(f"{self._what} is {shown(operand)}, but a range needs {needed}")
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
        moment = self._moment(text) if self._form == "time" else None
        if moment:
            return [moment]
        values = [text, self._as_loaded(text)] if self._is_column else [text]
        instant = instant_of(text) if self._form != "text" else None
        if instant:
            # As a date object of that time is stored, without a zone and with one.
            values += [instant.iso, f"{datetime.fromisoformat(instant.iso).isoformat()}+00:00"]
        return list(dict.fromkeys(values))

    def _text_bound(self, text: str) -> Any:
        if self._form != "time" and _CODE.fullmatch(clean_text(text)):
            return clean_text(text)
        moment = self._moment(text)
        if moment:
            return moment
        if _LIKE_A_DATE.match(text):
            raise InvalidInput(f"{self._what} is {shown(text)}, which is not a valid time. {_HOW_TO_WRITE}")
        if self._form == "time":
            # A month or a year stands for its start.
            start = compact_date(text) or compact_date(f"{text}-01")
            return Moment.of(start) if start else None
        if self._form == "text":
            return clean_text(text) if self._from_file else text
        return self._as_loaded(text) if self._from_file or self._form else text

    def _moment(self, text: str) -> Moment | None:
        """The time that the text spells, in any way that loading reads."""
        readings = time_readings(clean_text(text), year_first=self._order == "ymd")
        if not readings:
            return None
        if "" in readings or (len(readings) == 1 and not self._order):
            return Moment.of(next(iter(readings.values())))
        if self._order in readings:
            return Moment.of(readings[self._order])
        problem = (
            f'does not fit the collection\'s date order, "{self._order}"'
            if self._order
            else "could start with the day or the month"
        )
        raise InvalidInput(f"{self._what} is {shown(text)}, which {problem}. {_HOW_TO_WRITE}")
