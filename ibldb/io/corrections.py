"""A table of new targets by id, for `relabel`. Text has no types, so the collection's ids and classes settle them."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from ibldb.common.display import counted
from ibldb.common.labels import Id, Label, Task, literal, order
from ibldb.errors import InvalidInput, notify, shown
from ibldb.io.checks import checked_ids
from ibldb.io.dialect import Dialect
from ibldb.io.names import ColumnFinder, values_at
from ibldb.io.replacing import WHOLE_NUMBER, is_unedited
from ibldb.io.role_reader import TargetReader
from ibldb.io.table import Table
from ibldb.model.schema import Schema
from ibldb.model.values import listed

Has = Callable[[list[Id]], list[bool]]


def ids_from_text(values: Sequence[Any], has: Has) -> list[Id]:
    """Digits are an integer, unless only the text is an id of the collection. Double quotes make text."""
    spelled = checked_ids([v.strip() if isinstance(v, str) else v for v in values], lambda row: f"row {row}")
    digits = [value for value in spelled if isinstance(value, str) and WHOLE_NUMBER.fullmatch(value)]
    asked: list[Id] = [*digits, *map(int, digits)]
    stored = {key for key, is_stored in zip(asked, has(asked), strict=True) if is_stored}
    numbers = {text for text in digits if int(text) in stored or text not in stored}
    return [int(value) if value in numbers else _unquoted(value) for value in spelled]


def _unquoted(value: Id) -> Id:
    return value[1:-1] if isinstance(value, str) and re.fullmatch(r'"-?\d+"', value) else value


def new_targets(
    table: Table, schema: Schema, task: Task | None, classes: list[Label], has: Has
) -> dict[Id, Label]:
    """The targets by id in a table that has `id` and `target`, or else the collection's own such columns."""
    roles = schema.roles
    header = ColumnFinder(table, ())
    id_at, target_at = header.find("id"), header.find("target")
    if not (id_at and target_at):
        id_at = header.find(roles.id_column or "id") or header.require("id", " for the ids")
        target_at = header.find(roles.target or "target") or header.require("target", " for the new targets")
    reader = TargetReader(Dialect(table, schema.conventions), roles, task, lambda: classes, target_at)
    found = dict[Id, Label]()
    blanks = 0
    for whole in table.chunks():
        cells = listed(values_at(whole, target_at))
        chunk = whole.only([row for row, cell in enumerate(cells) if not is_unedited(cell, None)])
        blanks += whole.size - chunk.size
        keys = checked_ids([None if v == "" else v for v in values_at(chunk, id_at)], chunk.locate)
        keys = ids_from_text(keys, has) if table.textual else keys
        labels = reader.read(listed(values_at(chunk, target_at)), chunk.locate)
        for row, (key, label) in enumerate(zip(keys, labels, strict=True)):
            if literal(found.setdefault(key, label)) != literal(label):
                where = chunk.locate(row)
                raise InvalidInput(f"The id {shown(key)} gets a second target in {where}. Keep one.")
    column = shown(reader.name)
    if blanks and not found:
        raise InvalidInput(
            f"Every target is missing from {table.name}. Fill in at least one, under {column}."
        )
    if blanks:
        notify(f"Skipped {counted(blanks, 'row')} whose {column} is blank.")
    # A mistyped target would become a new class, so new classes are pointed out.
    new = set(map(order, found.values())) - set(map(order, classes))
    if classes and new:
        notify(f"These classes are new: {shown([label for _, label in sorted(new)], 200)}.")
    return found
