"""Reads the columns that are no features: targets, ids, weights, the scope and other metadata."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Literal, Self

from ibldb.common.labels import Label, Task
from ibldb.errors import shown
from ibldb.io.checks import Locate, checked_targets, without_target
from ibldb.io.dialect import Dialect
from ibldb.io.frames import Frame
from ibldb.io.names import target_name, values_at
from ibldb.io.spellings import number_readings, printed_number
from ibldb.io.table import Chunk
from ibldb.io.value_reader import Spelling, convert, refusal
from ibldb.model.schema import Roles, Schema
from ibldb.model.targets import target_for
from ibldb.model.values import TRUTH, canonical_category, clean_text, plain

Classes = Callable[[], list[Label]]
Holds = Literal["names", "amounts", "keys", "metadata"]
"""Names are classes and ids. Keys, such as scopes, are text or whole numbers, and never anything else."""


def holds(roles: Roles, name: str) -> Holds:
    """What a metadata column holds."""
    if name == roles.scope:
        return "keys"
    return "amounts" if roles.kinds.get(name) == "number" else "metadata"


class RoleReader(Spelling):
    """Reads a column whose values keep their own types.

    A text file has none, so its text stands for the column's form in the first data: "int", "float", "boolean", "time"
    or "text". Without a form, each cell is what it looks like. Amounts and times are read from text in any source.
    """

    def __init__(self, name: str, holds: Holds, dialect: Dialect, places: Sequence[int] = ()) -> None:
        super().__init__(dialect, dialect.table.names[places[0]] if places else name, name)
        self.form: str = dialect.remembered.get("forms", {}).get(name, "")
        self._unit: str = dialect.remembered.get("units", {}).get(name, "")
        self._width: int = dialect.remembered.get("widths", {}).get(name, 0)
        self._holds = holds
        self.places = places

    def values(self, chunk: Chunk) -> list[Any]:
        return convert(self.name, values_at(chunk, self.places), self.value, chunk.locate)

    def value(self, value: Any) -> Any:
        is_name = self.form == "text" or self._holds == "names"
        value = plain(self.as_name(value) if is_name else value, self._unit)
        is_textual = self._dialect.table.textual
        if isinstance(value, str):
            text = clean_text(value)
            if text in self.markers:
                return None
            if is_textual or self._holds == "amounts" or self.form == "time":
                value = self._spelled(text)
        elif self._width and type(value) in (int, float):
            return canonical_category(value).zfill(self._width)
        elif self.form == "text" and is_textual and value is not None:
            return canonical_category(value)
        if isinstance(value, float) and value.is_integer() and (self.form == "int" or self._holds == "keys"):
            return int(value)
        if self.form == "float" and type(value) is int and abs(value) < 2**53:
            return float(value)
        return value

    def _spelled(self, text: str) -> Any:
        if self.form == "text":
            return text
        if self._holds == "keys":
            number = printed_number(text, whole=True)
        elif self.form and self.is_gap(text):
            return None
        elif self.form == "time":
            return self.time(text) or text
        elif text.lower() in TRUTH:
            return TRUTH[text.lower()]
        elif self._holds == "amounts":
            number = self.amount(text, self._unit)
        elif self._holds == "names":
            number = self.number_of_name(text, self.form)
        else:
            number = self.number_unless_code(text)
        return text if number is None else number


class TargetReader(RoleReader):
    """Reads targets, from a column or from an argument. `classes` gives the stored ones, where they settle a doubt."""

    def __init__(
        self, dialect: Dialect, roles: Roles, task: Task | None, classes: Classes, places: Sequence[int] = ()
    ) -> None:
        holds: Holds = "names" if target_for(task).has_classes else "amounts"
        super().__init__(target_name(roles), holds, dialect, places)
        self._task = task
        self._classes = cache(classes)
        self._what = f"The target {shown(roles.target)}" if roles.target else "The target"
        self.is_loose = dialect.table.textual and not self.form
        """Whether nothing but the stored classes can tell if "1" is a number."""
        self.corrects = True
        """Whether the targets are meant to be stored classes, so that "410" is "0410". A load's may be new ones."""

    @classmethod
    def of_argument(cls, targets: Any, schema: Schema, task: Task | None, classes: Classes) -> Self:
        """For targets that a call gives by themselves, among which "NA" is a class."""
        table = Frame([target_name(schema.roles)], [targets])
        return cls(Dialect(table, schema.conventions | {"missing": ()}), schema.roles, task, classes)

    def read(self, cells: list[Any], locate: Locate, unlabelled: str | None = None) -> list[Any]:
        """Labels; and None where one is missing, if `unlabelled` allows that."""
        are_plain = not (self.form or self.is_loose) and set(map(type, cells)) <= {int, float}
        targets = cells if are_plain else convert(self.name, cells, self.label, locate)
        if unlabelled in (None, "error") and None in targets:
            row = targets.index(None)
            if isinstance(cells[row], str) and cells[row].strip() and self._dialect.table.file:
                remedy = f'Fill it in, or {without_target(unlabelled)}; missing="" makes it a class.'
                raise refusal(self.name, cells[row], locate(row), f"means a missing target. {remedy}")
        return checked_targets(targets, self._task, locate, self._what, unlabelled)

    def label(self, given: Any) -> Any:
        if self._holds == "amounts":
            return self.value(given)
        given = plain(self.as_name(given))
        cell = clean_text(given) if isinstance(given, str) else given
        label = self.value(cell)
        is_untyped = self.is_loose or (self.form == "text" and type(cell) in (int, float))
        lacks_zeros = self.corrects and isinstance(cell, str) and cell.isdigit()
        if not (is_untyped or lacks_zeros or (isinstance(given, str) and cell != given)):
            return label
        # A stored class such as "NA", "1" or "pear " is taken at its word.
        classes = self._classes()
        fitting = [stored for stored in classes if type(stored) is type(cell) and stored in (given, cell)]
        if lacks_zeros and not fitting:
            fitting = [stored for stored in classes if isinstance(stored, str) and stored.lstrip("0") == cell]
        if is_untyped and not fitting:
            fitting = [stored for stored in classes if _spells(stored, cell) or _spells(cell, stored)]
        if given in fitting or len(fitting) == 1:
            return given if given in fitting else fitting[0]
        # A file cannot tell 7 from "7", so a new class is text like all the others.
        is_from_file = isinstance(cell, str) or self._dialect.remembered.get("marks_missing")
        if label is not None and is_from_file and set(map(type, classes)) == {str}:
            return canonical_category(cell)
        return label


def _spells(text: Any, value: Any) -> bool:
    if isinstance(value, bool):
        return isinstance(text, str) and TRUTH.get(text.lower()) is value
    return isinstance(text, str) and value in number_readings(text).values()
