"""Numbers. A cell is an `int` when whole and below 2**63 or when a float would round it, else a finite float."""

from typing import Any, Self

import numpy as np

from ibldb.features.columns.base import Column, Observed, Spelling
from ibldb.features.values import EXACT_FLOATS, BadCell, Floats, clean_text, number_cell, widened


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
