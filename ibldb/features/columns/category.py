"""Categories. A cell is a `str`, and is encoded one-hot."""

import re
from typing import Any, Self

from ibldb.errors import InvalidInput, shown
from ibldb.features.codes.base import Code, Fitted, Fitter
from ibldb.features.codes.one_hot import MAX_ONE_HOT, CategoryCounts, HashedOneHot, OneHot
from ibldb.features.columns.base import CodedColumn, Observed, Spelling
from ibldb.features.values import MARKERS, TRUTH, BadCell, category_cell, restore_time
from ibldb.labels import MAX_BYTES, check_text
from ibldb.settings import Settings

FREE_TEXT = "it looks like free text"
CROWDED = f"it has more than {MAX_ONE_HOT:,} different values, like an identifier or free text"
IDENTIFIER = "it looks like an identifier"
# Fewer rows than these can all differ by chance.
_ROWS_TO_TRUST_VALUES = 30
_SORTS = {"int": "number", "float": "number", "date": "time", "datetime": "time", "time": "time"}
_WITH_UNIT = re.compile(r"([$€£¥]?) ?[-+]?\d[\d.,]* ?([^\d.,+-]{0,8})")


class CategoryColumn(CodedColumn):
    kind = "category"
    is_nominal = is_one_hot = True

    @property
    def sort(self) -> str:
        return _SORTS.get(self.form, "text")

    @classmethod
    def objection(cls, observed: Observed) -> str | None:
        known, distinct = observed.counts.total(), len(observed.distinct)
        if "long" in observed.traits:
            return FREE_TEXT
        if observed.is_crowded:
            return CROWDED
        if known < _ROWS_TO_TRUST_VALUES or 2 * distinct <= known:
            return None
        if sum(text.count(" ") for text in observed.distinct) >= 4 * distinct:
            return FREE_TEXT
        if unit := _shared_unit(observed):
            return f"its numbers are written with {shown(unit)}, which has to be removed"
        return IDENTIFIER if distinct >= 0.75 * known else None

    @classmethod
    def doubts(cls, observed: Observed) -> list[str]:
        if not (unit := _shared_unit(observed)):
            return respellings(observed)
        amounts = (
            f"Column {shown(observed.name)} is read as categories, as its numbers are written with "
            f"{shown(unit)}. Remove that to compare them as amounts."
        )
        return [amounts, *respellings(observed)]

    @classmethod
    def infer(cls, observed: Observed) -> Self:
        return cls(observed.name, form="" if observed.merges else observed.form_of(observed.only_sort))

    def parse(self, value: Any, spelling: Spelling) -> str | None:
        if (cell := category_cell(value)) in spelling.markers:
            return None
        if isinstance(value, str) and self.form:
            cell = self._respelled(cell, spelling)
        if len(cell) > MAX_BYTES // 6 or not cell.isprintable():
            try:
                check_text(cell, "")
            except InvalidInput:
                raise BadCell(
                    f"holds a NUL, broken Unicode or over {MAX_BYTES:,} bytes. Correct it."
                ) from None
        return cell

    def _respelled(self, text: str, spelling: Spelling) -> str:
        """Among categories that are numbers, booleans or dates, text stands for the value that it spells."""
        value: Any
        if self.form == "boolean":
            value = TRUTH.get(text.lower())
        elif self.form in ("int", "float"):
            value = spelling.number(text, keep_codes=True)
        else:
            value = spelling.time(text)
        return text if value is None else category_cell(value)

    def parse_ordinary(self, value: Any) -> str | None:
        if type(value) is not str or self.form or not 0 < len(value) < 300:
            return None
        is_clean = value.isascii() and value.isprintable() and value == value.strip()
        return value if is_clean and value not in MARKERS else None

    def restore(self, cell: Any) -> Any:
        if not self.form:
            return cell
        # Later rows may bring a category of another type, which stays text.
        try:
            if self.form == "boolean":
                return {"True": True, "False": False}[cell]
            if self.form in ("date", "datetime", "time"):
                value: Any = restore_time(cell, self.form)
            else:
                value = int(cell) if self.form == "int" and cell.lstrip("-").isdigit() else float(cell)
            return value if category_cell(value) == cell else cell
        except (KeyError, ValueError, BadCell):
            return cell

    def cell(self, value: Any) -> str:
        return category_cell(value)

    def fitter(self) -> Fitter:
        return CategoryCounts()

    def code(self, fitted: Fitted, settings: Settings) -> Code:
        return (HashedOneHot if fitted.arrays else OneHot)(self.name, fitted, settings)


def respellings(observed: Observed) -> list[str]:
    """A notice if values differ only in letter case. They stay apart, which is seldom what was meant."""
    seen: dict[str, str] = {}
    for text in sorted(observed.distinct) if not observed.is_crowded else ():
        if len(text) > 2 and (other := seen.setdefault(text.casefold().rstrip("."), text)) != text:
            return [
                f"Column {shown(observed.name)} has both {shown(other)} and {shown(text)}, which count as "
                "different values. Spell them alike if they are one."
            ]
    return []


def _shared_unit(observed: Observed) -> str | None:
    matches = [_WITH_UNIT.fullmatch(text) for text, sort in observed.distinct.items() if sort != "gap"]
    units = {match and match[1] + match[2] for match in matches}
    return units.pop() if len(units) == 1 and len(matches) > 2 else None
