"""Single values: from Python's and NumPy's types to canonical cells, and back."""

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

from ibldb.features.schema import Column
from ibldb.labels import MAX_NUMBER

# From here on, float64 does not hold every whole number.
EXACT_FLOATS = 2**53

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_PLAIN = frozenset({str, int, bool, type(None), date, datetime, time, list, dict})


class BadCell(Exception):
    """A value cannot be used. The message goes on from "..., which", once the cell's place is known."""


def seconds(cell: str) -> float:
    """A canonical time cell in seconds since 1970, or since midnight. Without a zone it counts as UTC."""
    if is_time_of_day(cell):
        cell = f"1970-01-01T{cell}"
    moment = datetime.fromisoformat(cell)
    return ((moment if moment.tzinfo else moment.replace(tzinfo=UTC)) - _EPOCH).total_seconds()


def time_at(seconds: float, form: str) -> date | time:
    """The inverse of `seconds`, in UTC. In a column of dates, a midnight is its date."""
    moment = _EPOCH.replace(tzinfo=None) + timedelta(seconds=min(seconds, 253_402_300_799))
    return moment.time() if form == "time" else _restore_time(time_cell(moment), form)


def restore(column: Column, cell: Any) -> Any:
    """A canonical cell as the user's own value."""
    if cell is None:
        return None
    if column.kind == "number":
        return float(cell) if column.form.startswith("float") and float(cell) == cell else cell
    if column.kind == "time":
        return _restore_time(cell, column.form)
    if column.kind == "category" and column.form:
        return _restore_category(cell, column.form)
    return cell


def _restore_time(cell: str, form: str) -> date | time:
    if is_time_of_day(cell):
        return time.fromisoformat(cell)
    moment = datetime.fromisoformat(cell)
    return moment.date() if form != "datetime" and "T" not in cell else moment


def _restore_category(cell: str, form: str) -> Any:
    # Later rows may bring a category of another type, which stays text.
    try:
        if form == "boolean":
            return {"True": True, "False": False}[cell]
        if form in ("date", "datetime", "time"):
            value: Any = _restore_time(cell, form)
        else:
            value = int(cell) if form == "int" and cell.lstrip("-").isdigit() else float(cell)
        return value if category_cell(value) == cell else cell
    except (KeyError, ValueError, BadCell):
        return cell


def is_time_of_day(cell: str) -> bool:
    return cell[2] == ":"


def plain(value: Any) -> Any:
    """A value as the built-in type that means the same. Every way of saying "missing" becomes None."""
    if type(value) in _PLAIN:
        return value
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
        return value.total_seconds()
    if isinstance(value, datetime):
        return datetime.combine(value.date(), value.timetz())
    return str(value) if isinstance(value, UUID) else value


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


def widened(numbers: NDArray[Any]) -> NDArray[np.float64]:
    """Floats as float64. A float32 39.1 becomes 39.1, as it prints, and not 39.099998."""
    if numbers.dtype.kind == "f" and numbers.dtype.itemsize < 8:
        return numbers.astype("S32").astype(np.float64)
    return numbers.astype(np.float64, copy=False)


def number_cell(number: float) -> int | float:
    if not abs(number) <= MAX_NUMBER:
        raise BadCell(f"is infinite or beyond {MAX_NUMBER:g}. Correct it, or rescale the column.")
    if abs(number) < 2**63:
        return int(number) if number == int(number) else number
    return float(number) if float(number) == number else number


def number_cells(numbers: NDArray[np.float64]) -> list[Any]:
    """The cells of floats that are NaN or smaller than `EXACT_FLOATS`."""
    whole = numbers == np.floor(numbers)
    if whole.all():
        return list(numbers.astype(np.int64).tolist())
    cells = list(numbers.tolist())
    for i in np.flatnonzero(whole).tolist():
        cells[i] = int(cells[i])
    for i in np.flatnonzero(np.isnan(numbers)).tolist():
        cells[i] = None
    return cells


def time_cell(value: date | time) -> str:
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
        raise BadCell("lies outside the years 1 to 9999. Correct it.") from None


def clean_text(text: str) -> str:
    """Text without the differences that nobody sees: outer spaces, no-break spaces and the Unicode form."""
    if text.isascii():
        return text.strip()
    return unicodedata.normalize("NFC", text).replace("\xa0", " ").strip()


def category_cell(value: Any) -> str:
    """The name of the category that a plain value stands for."""
    if isinstance(value, str):
        return clean_text(value)
    if isinstance(value, bool):
        return str(value)
    if isinstance(value, int | float):
        return str(number_cell(value))
    if isinstance(value, date | time):
        return time_cell(value)
    if type(value).__name__ in ("Interval", "Period"):  # What pandas makes of binned values.
        return str(value)
    raise BadCell("is not a category. Give one text, number, boolean or date.")
