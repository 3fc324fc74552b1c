"""Dates, instants and times of day. A cell is ISO 8601 text, and is measured in seconds."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import Any

from ibldb.features.columns.base import Column, Spelling
from ibldb.features.values import (
    BadCell,
    Floats,
    category_cell,
    is_time_of_day,
    restore_time,
    seconds,
    time_cell,
)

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
