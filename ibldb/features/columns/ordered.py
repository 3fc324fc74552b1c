"""Categories in an order. A cell is a category's, and is measured by its rank."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from ibldb.errors import InvalidInput, notify, shown
from ibldb.features.columns.base import Column, Observed, Spelling
from ibldb.features.columns.category import CategoryColumn
from ibldb.features.values import BadCell, Floats, category_cell, plain
from ibldb.labels import check_text
from ibldb.wording import either, option


@dataclass(frozen=True)
class OrderedColumn(Column):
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
            example = either(
                f'kinds={{"{observed.name}": ["S", "M", "L"]}}', f"--kinds '{observed.name}=S<M<L'"
            )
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
        if (cell := category_cell(value)) in self._ranks:
            return cell
        if (respelled := self._category.parse(value, spelling)) in self._ranks:
            return respelled
        if respelled is None:
            return None
        if self.takes_others:
            notify(
                f"Column {shown(self.name)} has a value that is none of its ordered categories, "
                f"{shown(list(self.levels), 200)}. Such a value has no rank, and counts as their median in a distance."
            )
            return respelled
        raise BadCell(
            f"is none of its ordered categories, {shown(list(self.levels), 200)}. {spelling.remedy} "
            f"A column takes new values if it is loaded with {option('kinds', {self.name: 'category'})}."
        )

    def parse_ordinary(self, value: Any) -> str | None:
        return value if type(value) is str and value in self._ranks else None

    def restore(self, cell: Any) -> Any:
        return self._category.restore(cell)

    def cell(self, value: Any) -> str:
        return category_cell(value)

    def measure(self, cells: list[Any]) -> Sequence[list[Any]]:
        return (list(map(self._ranks.get, cells)),)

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
    what = f"The order of {shown(name)} in {option('kinds')}"
    try:
        cells = [check_text(category_cell(plain(level)), what) for level in levels]
    except BadCell:
        cells = []
    if not cells or "" in cells or len(set(cells)) < len(cells):
        raise InvalidInput(f"{what} is {shown(levels, 200)}. List its categories once each, lowest first.")
    return cells
