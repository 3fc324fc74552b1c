"""The shell and CSV have only text. This reads it as the queries, ids and targets of a collection."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ibldb.cli import parsing
from ibldb.cli.options import Reading
from ibldb.collection import Collection
from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.features.schema import Schema
from ibldb.ingest.dialect import Dialect
from ibldb.ingest.extras import RoleReader, checked_ids
from ibldb.ingest.files.file import File
from ibldb.ingest.files.table import Chunk, Table, checked_names
from ibldb.ingest.roles import ColumnFinder, folded, values_at
from ibldb.ingest.sources import open_table
from ibldb.labels import Id, Label, literal
from ibldb.repository import instances

_WHOLE = re.compile(r"0|-?[1-9]\d{0,37}", re.ASCII)


class Words(Table):
    """Rows that were typed as arguments. Their cells mean what they would in a CSV file."""

    name = "the command line"
    textual = marks_missing = True

    def __init__(self, columns: dict[str, list[Any]], file: File | None = None) -> None:
        self.names, self.file = checked_names(columns, self.name), file
        self._columns = list(columns.values())
        self.size = len(self._columns[0])

    def chunks(self) -> Iterator[Chunk]:
        yield Chunk(self._columns, len(self._columns[0]), lambda _: self.name)


def names_a_file(words: Sequence[str]) -> bool:
    """Whether the arguments are one path, and not pairs or values."""
    if len(words) != 1:
        return False
    try:
        return Path(words[0]).exists() or not ("=" in words[0] or _values(words))
    except (OSError, ValueError):
        return False


def queries(words: Sequence[str], reading: Reading, schema: Schema) -> Table:
    """A file; or one query, as `column=value` pairs or as its values in order."""
    if names_a_file(words):
        return open_table(reading.file(words[0]))
    if all(map(os.path.isfile, words)):
        raise InvalidInput(f"There are {len(words):,} files of queries. Give one at a time.")
    if values := _values(words):
        table = Words({str(i): [value] for i, value in enumerate(values)}, reading.file("-"))
        table.positional = True
        return table
    cells = parsing.assignments(words, "The query", "column=value, or name one file")
    _check_columns(list(cells), schema)
    table = Words({name: [value] for name, value in cells.items()}, reading.file("-"))
    table.keyed = not schema.is_array
    return table


def ids(collection: Collection, values: Sequence[Any]) -> list[Id]:
    """Digits are an integer, unless only the text is an id of the collection. Double quotes make text."""
    spelled = checked_ids([v.strip() if isinstance(v, str) else v for v in values], lambda row: f"row {row}")
    digits = [value for value in spelled if isinstance(value, str) and _WHOLE.fullmatch(value)]
    asked = [*digits, *map(literal, digits)]
    known = collection._handle.read(
        lambda session, entry: instances.taken(session, entry, asked) if entry.generation else set[str]()
    )
    numbers = {text for text in digits if text in known or literal(text) not in known}
    return [int(value) if value in numbers else _unquoted(value) for value in spelled]


def _unquoted(value: Id) -> Id:
    return value[1:-1] if isinstance(value, str) and re.fullmatch(r'"-?\d+"', value) else value


def targets(collection: Collection, texts: list[str]) -> list[Label]:
    """Typed words as targets."""
    table = Words({"target": texts})
    reader = _TargetReader(collection, table)
    return [target for chunk in table.chunks() for target in reader.read(texts, chunk)]


def new_targets(collection: Collection, table: Table) -> dict[Id, Label]:
    """The targets by id in a table that has `id` and `target`, or else the collection's own such columns."""
    roles, header = collection._handle.entry.schema.roles, ColumnFinder(table, ())
    id_at, target_at = header.find("id"), header.find("target")
    if not (id_at and target_at):
        id_at = header.find(roles.id_column or "id") or header.require("id", " for the ids")
        target_at = header.find(roles.target or "target") or header.require("target", " for the new targets")
    reader, found = _TargetReader(collection, table), dict[Id, Label]()
    for chunk in table.chunks():
        keys = checked_ids([None if v == "" else v for v in values_at(chunk, id_at)], chunk.locate)
        labels = reader.read(values_at(chunk, target_at), chunk)
        for row, key in enumerate(ids(collection, keys) if table.textual else keys):
            if literal(found.setdefault(key, labels[row])) != literal(labels[row]):
                raise InvalidInput(
                    f"The id {shown(key)} gets a second target in {chunk.locate(row)}. Keep one."
                )
    return found


class _TargetReader:
    """Reads targets as the collection's first data was read or, failing that, as its classes are."""

    def __init__(self, collection: Collection, table: Table) -> None:
        entry, classes = collection._handle.entry, collection.classes
        conventions, name = entry.schema.conventions, entry.schema.roles.target or "target"
        texts = {label for label in classes if isinstance(label, str)}
        form = conventions.get("forms", {}).get(name) or (
            "text" if texts and len(texts) == len(classes) else ""
        )
        dialect = Dialect(table, conventions)
        self._task, self._texts = entry.task, texts if table.textual else set()
        self._reader = RoleReader(name, form, dialect, known_as=name, has_codes=entry.task != "regression")

    def read(self, values: Any, chunk: Chunk) -> list[Label]:
        # A class such as "NA" or "1" is taken at its word.
        labels = [v.strip() if isinstance(v, str) and v.strip() in self._texts else None for v in values]
        rest = [row for row, label in enumerate(labels) if label is None]
        read = iter(
            self._reader.targets([values[row] for row in rest], self._task, lambda i: chunk.locate(rest[i]))
        )
        return [next(read) if label is None else label for label in labels]


def _values(words: Sequence[str]) -> list[str]:
    """The words as values in order, if that is what they are: `1 2`, `1,2` or `[1, 2]`."""
    if any("=" in word for word in words):
        return []
    if len(words) > 1:
        return [word.strip() for word in words]
    values = parsing.listed([words[0].strip().removeprefix("[").removesuffix("]")])
    is_list = words[0].startswith("[") and words[0].endswith("]")
    return values if is_list or all(type(parsing.scalar(v)) in (int, float) for v in values) else []


def _check_columns(names: list[str], schema: Schema) -> None:
    """In a file, an extra column is ignored. Among pairs it can only be a slip."""
    features = list(map(str, schema.names))
    known = set(map(folded, [*features, *schema.known_names]))
    for name in names if features else ():
        if folded(name) not in known:
            raise InvalidInput(f"There is no feature {shown(name)}. {suggestion(name, features)}")
