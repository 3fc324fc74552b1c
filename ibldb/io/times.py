"""The values of a collection's time: dates, datetimes or numbers, as they are kept in the metadata."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from ibldb.errors import InvalidInput, shown
from ibldb.model import values


def moment(value: Any) -> float | None:
    """A number as it is, and a date in seconds since 1970. None for anything else."""
    with suppress(ValueError, OverflowError):
        if isinstance(value, int | float) and not isinstance(value, bool):
            return float(value)
        if isinstance(value, str) and not values.is_time_of_day(value):
            return values.seconds(f"{value}-01" if len(value) == len("2025-03") else value)
    return None


def checked_times(
    name: str, given: Sequence[Any], locate: Callable[[int], str], like: object = None
) -> list[float | None]:
    """The `moment` of each value, and None where there is none.

    Dates and numbers have no common order, so all must be of one kind: that of `like`, if there is one.
    """
    moments = [moment(value) for value in given]
    for row, value in enumerate(given):
        if value is None:
            continue
        if moments[row] is None:
            raise InvalidInput(
                f"The {shown(name)} of {locate(row)} is {shown(value)}. It is the collection's time: "
                "give a date such as 2025-03-31, a datetime or a number."
            )
        if like is None:
            like = value
        if isinstance(value, str) != isinstance(like, str):
            raise InvalidInput(
                f"The {shown(name)} of {locate(row)} is {shown(value)}, but another row has {shown(like)}. "
                "Give every time as a date, or every time as a number."
            )
    return moments
