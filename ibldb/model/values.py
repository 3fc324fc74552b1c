"""Single values: from Python's and NumPy's types to the canonical form that is stored, and back."""

import math
import unicodedata
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from typing import Any
from uuid import UUID

import numpy as np
from numpy.typing import NDArray

from ibldb.common.labels import MAX_NUMBER, is_bin

Floats = NDArray[np.float64]

# From here on, float64 does not hold every whole number.
EXACT_FLOATS = 2**53
TRUTH = {"true": True, "false": False}
# The usual spellings of a missing value, in a format that has none of its own.
MARKERS = frozenset({"NA", "N/A", "n/a", "#N/A", "<NA>", "?", "NaN", "nan", "NaT", "NULL", "null", "\\N"})
DURATION = "duration"
"""The unit of a column of durations, whose numbers are seconds."""

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_PLAIN = frozenset({str, int, bool, type(None), date, datetime, time, list, dict})
# Accents, and the letters whose stroke Unicode does not count as one.
_UNACCENTED = dict.fromkeys(range(0x300, 0x370)) | str.maketrans("øłđħı", "oldhi")


class BadValue(Exception):
    """A value cannot be used. The message goes on from "..., which", once the value's place is known."""


class Numeral(str):
    """A category that was given as a number, and so has lost any zeros that it was written with."""

    __slots__ = ()


class Share(float):
    """A spreadsheet's 0.12 that is shown as 12%."""

    __slots__ = ()


class Padded(float):
    """A spreadsheet's 5.1 that is shown as 5.10, which is what it is called if it is a name."""

    text: str

    @classmethod
    def of(cls, number: float, decimals: int) -> float:
        padded = cls(number)
        padded.text = f"{number:.{decimals}f}"
        return padded if padded.text.endswith("0") and float(padded.text) == number else number


def seconds(value: str) -> float:
    """A canonical time value in seconds since 1970, or since midnight. Without a zone it counts as UTC."""
    if is_time_of_day(value):
        value = f"1970-01-01T{value}"
    moment = datetime.fromisoformat(value)
    return ((moment if moment.tzinfo else moment.replace(tzinfo=UTC)) - _EPOCH).total_seconds()


def restore_time(value: str, form: str) -> date | time:
    if is_time_of_day(value):
        return time.fromisoformat(value)
    moment = datetime.fromisoformat(value)
    return moment.date() if form != "datetime" and "T" not in value else moment


def is_time_of_day(value: str) -> bool:
    return value[2:3] == ":"


def plain(value: Any, unit: str = "") -> Any:
    """A value as the built-in type that means the same in a column of this unit. Every "missing" becomes None."""
    if type(value) in _PLAIN:
        return value
    if type(value) is Share and unit == "%":
        return float(100 * Decimal(repr(value)))
    if isinstance(value, float):
        return None if value != value else float(value)
    if isinstance(value, np.generic | np.ndarray):
        return _from_numpy(value)
    if isinstance(value, Enum):
        return plain(value.value)
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, Decimal | Fraction):
        return _from_exact(value)
    if type(value).__name__ in ("NAType", "NaTType"):
        return None
    if isinstance(value, timedelta):
        # Its seconds must not pass for the minutes of "90 min".
        return value.total_seconds() if unit in ("", DURATION) else str(value)
    if isinstance(value, datetime):
        return datetime.combine(value.date(), value.timetz())
    return str(value) if isinstance(value, UUID) or type(value).__name__ == "Period" else value


def _from_numpy(value: Any) -> Any:
    if value.ndim:
        return value
    if np.ma.is_masked(value):
        return None
    kind = value.dtype.kind
    if kind in "Mm":
        return plain(value.astype(f"{kind}8[us]").item())
    if kind == "f":
        return plain(float(str(value)) if value.dtype.itemsize < 8 else float(value))
    return plain(value.item())


def _from_exact(value: Decimal | Fraction) -> int | float | None:
    if isinstance(value, Decimal) and value.is_nan():
        return None
    if not -MAX_NUMBER <= value <= MAX_NUMBER:
        return math.inf
    return int(value) if value == int(value) else float(value)


def widened(numbers: NDArray[Any]) -> Floats:
    """Floats as float64. A float32 39.1 becomes 39.1, as it prints, and not 39.099998."""
    if numbers.dtype.kind == "f" and numbers.dtype.itemsize < 8:
        return numbers.astype("S32").astype(np.float64)
    return numbers.astype(np.float64, copy=False)


def listed(values: Any) -> list[Any]:
    """A chunk's column as a list."""
    if isinstance(values, list):
        return values
    if values.ndim > 1:
        return list(values)
    items: list[Any] = (widened(values) if values.dtype.kind == "f" else values).tolist()
    return items


def canonical_number(number: float) -> int | float:
    if not abs(number) <= MAX_NUMBER:
        raise BadValue(f"is infinite or beyond {MAX_NUMBER:g}. Correct it, or rescale the column.")
    if abs(number) < 2**63:
        return int(number) if number == int(number) else number
    return float(number) if float(number) == number else number


def canonical_time(value: date | time) -> str:
    """Instants are told in UTC, and a midnight without a zone is its date, as in a spreadsheet."""
    if isinstance(value, time):
        moment = datetime.combine(date(2000, 1, 2), value)
        return (moment.astimezone(UTC) if moment.tzinfo else moment).time().isoformat()
    if not isinstance(value, datetime):
        return value.isoformat()
    if value.utcoffset() is None:
        return value.isoformat().removesuffix("T00:00:00")
    try:
        return value.astimezone(UTC).isoformat()
    except OverflowError:
        raise BadValue("lies outside the years 1 to 9999. Correct it.") from None


def clean_text(text: str) -> str:
    """Text without the differences that nobody sees: outer spaces, no-break spaces and the Unicode form."""
    if text.isascii():
        return text.strip()
    return unicodedata.normalize("NFC", text).replace("\xa0", " ").strip()


def unguarded(text: str) -> str:
    """Text without the apostrophe that keeps a spreadsheet from running it."""
    return text[1:] if text.startswith(("'=", "'+", "'-", "'@")) else text


def without_accents(text: str) -> str:
    """For text in lower case."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).translate(_UNACCENTED))


def loosely(category: str) -> str:
    """A category without what is easily changed: its letter case, accents, spacing, last full stop and zeros."""
    if category.isdigit():
        return category.lstrip("0") or "0"
    words = unicodedata.normalize("NFKC", category).casefold().removesuffix(".").split()
    return without_accents(" ".join(words))


def canonical_category(value: Any) -> str:
    """The name of the category that a plain value stands for."""
    if isinstance(value, str):
        return clean_text(value)
    if isinstance(value, bool):
        return str(value)
    if isinstance(value, int | float):
        return str(canonical_number(value))
    if isinstance(value, date | time):
        return canonical_time(value)
    if is_bin(value):
        return str(value)
    raise BadValue("is not a category. Give one text, number, boolean or date.")
