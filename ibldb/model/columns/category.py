"""Categories, with or without an order. A value is a `str`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from ibldb.common.labels import MAX_BYTES, check_text
from ibldb.errors import InvalidInput, keyword, notify, shown
from ibldb.model.columns.base import Column, EncodedColumn, Observed, Spelling
from ibldb.model.encodings.base import Encoding, Fitted, Fitter
from ibldb.model.encodings.one_hot import MAX_ONE_HOT, CategoryCounts, HashedOneHot, OneHot
from ibldb.model.values import (
    MARKERS,
    TRUTH,
    BadValue,
    Floats,
    Numeral,
    canonical_category,
    loosely,
    plain,
    restore_time,
)
from ibldb.settings import Settings

FREE_TEXT = "it looks like free text"
CROWDED = f"it has more than {MAX_ONE_HOT:,} different values, like an identifier or free text"
IDENTIFIER = "it looks like an identifier"
# Fewer rows than these can all differ by chance.
_ROWS_TO_TRUST_VALUES = 30
_SORTS = {"int": "number", "float": "number", "date": "time", "datetime": "time", "time": "time"}


class CategoryColumn(EncodedColumn):
    """Categories without an order, which are encoded one-hot."""

    kind = "category"
    is_nominal = is_one_hot = True

    @property
    def sort(self) -> str:
        return _SORTS.get(self.form, "text")

    @classmethod
    def objection(cls, observed: Observed) -> str | None:
        known = observed.counts.total()
        distinct = len(observed.distinct)
        if "long" in observed.traits:
            return FREE_TEXT
        if observed.is_crowded:
            return CROWDED
        if known < _ROWS_TO_TRUST_VALUES or 2 * distinct <= known:
            return None
        if sum(text.count(" ") for text in observed.distinct) >= 4 * distinct:
            return FREE_TEXT
        return IDENTIFIER if distinct >= 0.75 * known else None

    @classmethod
    def infer(cls, observed: Observed) -> Self:
        return cls(observed.name, form=observed.form_of_names)

    def parse(self, value: Any, spelling: Spelling) -> str | None:
        parsed = canonical_category(value)
        if parsed in spelling.markers:
            return None
        if isinstance(value, str) and self.form:
            parsed = self._respelled(parsed, spelling)
        elif type(value) in (int, float) and not self.form:
            return Numeral(parsed)
        if len(parsed) > MAX_BYTES // 6 or not parsed.isprintable():
            try:
                check_text(parsed, "")
            except InvalidInput:
                raise BadValue(
                    f"holds a NUL, broken Unicode or over {MAX_BYTES:,} bytes. Correct it."
                ) from None
        return parsed

    def _respelled(self, text: str, spelling: Spelling) -> str:
        """Among categories that are numbers, booleans or dates, text stands for the value that it spells."""
        value: Any
        if self.form == "boolean":
            value = TRUTH.get(text.lower())
        elif self.form in ("int", "float"):
            value = spelling.number_of_name(text, self.form)
        else:
            value = spelling.time(text)
        return text if value is None else canonical_category(value)

    def parse_ordinary(self, value: Any) -> str | None:
        if type(value) is not str or self.form or not 0 < len(value) < 300:
            return None
        is_clean = value.isascii() and value.isprintable() and value == value.strip()
        return value if is_clean and value not in MARKERS else None

    def restore(self, value: Any) -> Any:
        if not self.form:
            return value
        # Later rows may bring a category of another type, which stays text.
        try:
            if self.form == "boolean":
                return {"True": True, "False": False}[value]
            if self.form in ("date", "datetime", "time"):
                typed: Any = restore_time(value, self.form)
            else:
                typed = int(value) if self.form == "int" and value.lstrip("-").isdigit() else float(value)
            return typed if canonical_category(typed) == value else value
        except (KeyError, ValueError, BadValue):
            return value

    def canonical(self, value: Any) -> str:
        return canonical_category(value)

    def fitter(self) -> Fitter:
        return CategoryCounts()

    def encoding(self, fitted: Fitted, settings: Settings) -> Encoding:
        return (HashedOneHot if fitted.arrays else OneHot)(self.name, fitted, settings)


def respellings(observed: Observed) -> list[str]:
    """A notice if values differ only in letter case. They stay apart, which is seldom what was meant."""
    if observed.is_crowded:
        return []
    seen: dict[str, str] = {}
    for text in sorted(observed.distinct):
        if len(text) <= 2:
            continue
        other = seen.setdefault(text.casefold().rstrip("."), text)
        if other != text:
            return [
                f"Column {shown(observed.name)} has both {shown(other)} and {shown(text)}, which count as "
                "different values. Spell them alike if they are one."
            ]
    return []


@dataclass(frozen=True)
class OrderedColumn(Column):
    """Categories in an order, which are measured by their rank."""

    levels: tuple[str, ...] = ()
    """Lowest first. `forget` removes one that only the forgotten had, so there may be none."""
    takes_others: bool = False
    """Whether a value may have no rank: once `forget` has removed a level, and in some older collections."""

    kind = "ordered"
    is_nominal = True

    @property
    def sort(self) -> str:
        return self._category.sort

    @classmethod
    def of(cls, observed: Observed, levels: Iterable[Any] | None) -> Self:
        if levels is None:
            example = f'kinds={{"{observed.name}": ["S", "M", "L"]}}'
            raise InvalidInput(
                f"Column {shown(observed.name)} has no order of its own. Give it, as in {example}."
            )
        form = CategoryColumn.infer(observed).form
        return cls(
            observed.name,
            form=form,
            levels=tuple(checked_levels(observed.name, levels)),
        )

    def parse(self, value: Any, spelling: Spelling) -> str | None:
        # A level may well be called "None" or "NA".
        parsed = canonical_category(value)
        if parsed in self._ranks:
            return parsed
        respelled = self._category.parse(value, spelling)
        if respelled is None or respelled in self._ranks:
            return respelled
        fitting = [level for level in self.levels if loosely(level) == loosely(parsed)]
        if len(fitting) == 1:
            return fitting[0]
        if self.takes_others:
            notify(
                f"Column {shown(self.name)} has a value that is none of its ordered categories, "
                f"{shown(list(self.levels), 200)}. Such a value has no rank, and counts as their median in a distance."
            )
            return respelled
        raise BadValue(
            f"is none of its ordered categories, {shown(list(self.levels), 200)}. {spelling.remedy} "
            f"A column takes new values if it is loaded with {keyword('kinds', {self.name: 'category'})}."
        )

    def parse_ordinary(self, value: Any) -> str | None:
        return value if type(value) is str and value in self._ranks else None

    def restore(self, value: Any) -> Any:
        return self._category.restore(value)

    def canonical(self, value: Any) -> str:
        return canonical_category(value)

    def measure(self, values: list[Any]) -> Sequence[list[Any]]:
        return (list(map(self._ranks.get, values)),)

    def stand_in(self, fill: Floats) -> Any:
        if not self.levels:
            return None
        rank = fill.item()
        around = [self.restore(level) for level in self.levels[int(rank) :][:2]]
        return f"between {around[0]} and {around[1]}" if rank % 1 else around[0]

    @cached_property
    def _ranks(self) -> dict[str | None, int]:
        return {level: rank for rank, level in enumerate(self.levels)}

    @cached_property
    def _category(self) -> CategoryColumn:
        return CategoryColumn(self.name, form=self.form)


def checked_levels(name: str, levels: Iterable[Any]) -> list[str]:
    what = f"The order of {shown(name)} in kinds"
    try:
        values = [check_text(canonical_category(plain(level)), what) for level in levels]
    except BadValue:
        values = []
    if not values or "" in values or len(set(values)) < len(values):
        raise InvalidInput(f"{what} is {shown(levels, 200)}. List its categories once each, lowest first.")
    return values
