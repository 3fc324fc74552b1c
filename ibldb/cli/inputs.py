"""The shell has only text. This reads arguments as the library reads a file: as tables, classes or ids.

It loads NumPy, so a command imports it when it runs.
"""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ibldb import Collection, File, Info
from ibldb.cli import parsing
from ibldb.cli.options import FileFlags
from ibldb.common.labels import Id, Label
from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.io.corrections import ids_from_text
from ibldb.io.dialect import Dialect
from ibldb.io.names import folded
from ibldb.io.role_reader import TargetReader
from ibldb.io.roles import check_roles
from ibldb.io.sources import open_table
from ibldb.io.table import Chunk, OneChunk, Table, checked_names
from ibldb.model.schema import Roles


class ArgumentTable(OneChunk):
    """Rows that were typed as arguments. Their cells mean what they would in a CSV file."""

    name = "the command line"
    textual = marks_missing = True

    def __init__(self, columns: dict[str, list[Any]], file: File | None = None) -> None:
        self.file = file
        cells = list(columns.values())
        chunk = Chunk(cells, len(cells[0]), lambda _: self.name)
        super().__init__(checked_names(columns, self.name), chunk, self.name)


def queries(words: Sequence[str], reading: FileFlags, collection: Collection) -> Table:
    """A file; or one query, as `column=value` pairs or as its values in order."""
    if _names_a_file(words):
        return open_table(reading.file(words[0]))
    if all(map(os.path.isfile, words)):
        raise InvalidInput(f"There are {len(words):,} files of queries. Give one at a time.")
    if values := _values(words):
        table = ArgumentTable({str(i): [value] for i, value in enumerate(values)}, reading.file("-"))
        table.positional = True
        return table
    cells = parsing.assignments(words, "The query", "column=value, or name one file")
    info = collection.info()
    _check_columns(list(cells), info)
    table = ArgumentTable({name: [value] for name, value in cells.items()}, reading.file("-"))
    table.keyed = 0 not in info.features
    return table


def corrections(words: Sequence[str], reading: FileFlags) -> Any:
    """A file, or `id=target` pairs."""
    if _names_a_file(words):
        return reading.file(words[0])
    given = parsing.assignments(words, "The command", "id=target, or name one file")
    return ArgumentTable({"id": list(given), "target": list(given.values())}, reading.file("-"))


def targets(collection: Collection, words: list[str]) -> list[Label]:
    """Words as classes of the collection."""
    table = ArgumentTable({"target": words})
    reader = TargetReader(Dialect(table, {}), Roles(), collection.info().task, lambda: collection.classes)
    return reader.read(words, next(table.chunks()).locate)


def ids(collection: Collection, words: list[str]) -> list[Id]:
    """Words as ids of the collection."""
    return ids_from_text(words, collection.has)


def past_ids(collection: Collection, words: list[str]) -> list[Id]:
    """An id's type may show only in the history, if its instance has been deleted."""

    def has(ids: Sequence[Any]) -> list[bool]:
        changes = collection.history(ids, limit=None) if collection.settings.history_days else []
        known = {key for change in changes for key in change.before or ()}
        return [is_stored or key in known for key, is_stored in zip(ids, collection.has(ids), strict=True)]

    return ids_from_text(words, has)


def with_rows(file: File) -> Table:
    """The opened file. One without rows is what a failed export leaves, and must not replace a collection."""
    table = open_table(file)
    if next(table.chunks(), None) is None:
        raise InvalidInput(f"There are no rows in {table.name}. A new collection needs at least one.")
    return table


def differing_roles(collection: Collection, task: str | None, roles: dict[str, Any]) -> set[str]:
    """Which of these arguments of `create` are not what the collection was made with."""
    given = {"task": task, **vars(check_roles(**roles))}
    stored = vars(collection.info())
    return {name for name in ("task", *roles) if _comparable(given[name]) != _comparable(stored[name])}


def _comparable(role: Any) -> str:
    if isinstance(role, dict | tuple):
        role = sorted(role.items() if isinstance(role, dict) else role)
    return folded(repr(role))


def _names_a_file(words: Sequence[str]) -> bool:
    """Whether the arguments are one path, and not pairs or values."""
    if len(words) != 1:
        return False
    try:
        return Path(words[0]).exists() or not ("=" in words[0] or _values(words))
    except (OSError, ValueError):
        return False


def _values(words: Sequence[str]) -> list[str]:
    """The words as values in order, if that is what they are: `1 2`, `1,2` or `[1, 2]`."""
    if any("=" in word for word in words):
        return []
    if len(words) > 1:
        return [word.strip() for word in words]
    values = parsing.listed([words[0].strip().removeprefix("[").removesuffix("]")])
    is_list = words[0].startswith("[") and words[0].endswith("]")
    return values if is_list or all(type(parsing.scalar(v)) in (int, float) for v in values) else []


def _check_columns(names: list[str], info: Info) -> None:
    """In a file, an extra column is ignored. Among pairs it can only be a slip."""
    features = [*map(str, info.features), *(part for parts in info.locations.values() for part in parts)]
    if not features:
        return
    others = [info.target, info.id_column, *info.metadata_columns, *info.ignore, *info.left_out]
    known = {folded(name) for name in (*features, *others) if name}
    for name in names:
        if folded(name) not in known:
            raise InvalidInput(f"There is no feature {shown(name)}. {suggestion(name, features)}")
