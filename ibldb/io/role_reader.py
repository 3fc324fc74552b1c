"""Reads the columns that are no features: targets, ids, weights and metadata."""

from collections.abc import Sequence
from typing import Any

from ibldb.common.labels import Label, Task
from ibldb.errors import shown
from ibldb.io.checks import Locate, checked_targets, without_target
from ibldb.io.dialect import Dialect
from ibldb.io.names import values_at
from ibldb.io.spellings import CODE
from ibldb.io.table import Chunk, Table
from ibldb.io.value_reader import convert, refusal
from ibldb.model.schema import Schema
from ibldb.model.targets import target_for
from ibldb.model.values import TRUTH, canonical_category, clean_text, plain


class RoleReader:
    """Reads a target, id, metadata or weight column, whose values keep their own types.

    A text file has no types, so `form` says what its text stands for: "int", "float", "boolean", "time" or
    "text". Without a form, each cell is what it looks like. With `has_codes`, 007 stays text.
    """

    def __init__(
        self, name: str, form: str, dialect: Dialect, places: Sequence[int] = (), *, has_codes: bool
    ) -> None:
        self._form = form
        self._dialect = dialect
        self.places = places
        self._has_codes = has_codes
        self._name = dialect.table.names[places[0]] if places else name
        self._markers = dialect.markers(name)

    def values(self, chunk: Chunk) -> list[Any]:
        return convert(self._name, values_at(chunk, self.places), self.value, chunk.locate)

    def targets(
        self, values: Any, task: Task | None, locate: Locate, unlabelled: str | None = None
    ) -> list[Any]:
        targets = convert(self._name, values, self.value, locate)
        if unlabelled in (None, "error") and None in targets:
            row = targets.index(None)
            text = values[row]
            if isinstance(text, str) and text.strip() and self._dialect.table.file:
                remedy = f'Fill it in, or {without_target(unlabelled)}; missing="" makes it a class.'
                raise refusal(self._name, text, locate(row), f"means a missing target. {remedy}")
        return checked_targets(targets, task, locate, f"The target {shown(self._name)}", unlabelled)

    def value(self, value: Any) -> Any:
        value = plain(value)
        if isinstance(value, str):
            text = clean_text(value)
            if text in self._markers:
                return None
            value = self._spelled(text) if self._dialect.table.textual else value
        elif self._form == "text" and self._dialect.table.textual and value is not None:
            return canonical_category(value)
        if self._form == "int" and isinstance(value, float) and value.is_integer():
            return int(value)
        if self._form == "float" and type(value) is int and abs(value) < 2**53:
            return float(value)
        return value

    def _spelled(self, text: str) -> Any:
        if self._form == "text" or (self._has_codes and CODE.match(text) and self._form != "time"):
            return text
        if self._form and self._dialect.is_gap(text):
            return None
        if self._form == "time":
            return self._dialect.read("date_order", self._name, text) or text
        if text.lower() in TRUTH:
            return TRUTH[text.lower()]
        if text.isascii() and text.isdigit() and len(text) < 40:
            return int(text)
        number = self._dialect.read("decimal", self._name, text)
        return text if number is None else number


class TargetReader:
    """Reads targets as the collection's first data was read or, failing that, as its classes are."""

    def __init__(self, table: Table, schema: Schema, task: Task | None, classes: list[Label]) -> None:
        name = schema.roles.target or "target"
        texts = {label for label in classes if isinstance(label, str)}
        form = schema.conventions.get("forms", {}).get(name) or (
            "text" if texts and len(texts) == len(classes) else ""
        )
        dialect = Dialect(table, schema.conventions)
        self._task = task
        self._texts = texts if table.textual else set()
        self._reader = RoleReader(name, form, dialect, has_codes=target_for(task).has_classes)

    def read(self, values: Any, locate: Locate, unlabelled: str | None = None) -> list[Any]:
        """Labels; and None where one is missing, if `unlabelled` allows that."""
        # A class such as "NA" or "1" is taken at its word.
        labels = [v.strip() if isinstance(v, str) and v.strip() in self._texts else None for v in values]
        rest = [row for row, label in enumerate(labels) if label is None]
        read = iter(
            self._reader.targets(
                [values[row] for row in rest], self._task, lambda i: locate(rest[i]), unlabelled
            )
        )
        return [next(read) if label is None else label for label in labels]
