"""The shell has only text. This reads arguments as tables: of queries, of new targets or of classes."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ibldb import Collection, File, Info
from ibldb.cli import parsing
from ibldb.cli.options import FileFlags
from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.features.schema import Schema
from ibldb.ingest.files.table import Chunk, Table, checked_names
from ibldb.ingest.names import folded
from ibldb.ingest.role_reader import TargetReader
from ibldb.ingest.sources import open_table
from ibldb.labels import Label


class ArgumentTable(Table):
    """Rows that were typed as arguments. Their cells mean what they would in a CSV file."""

    name = "the command line"
    textual = marks_missing = True

    def __init__(self, columns: dict[str, list[Any]], file: File | None = None) -> None:
        self.names, self.file = checked_names(columns, self.name), file
        self._columns = list(columns.values())
        self.size = len(self._columns[0])

    def chunks(self) -> Iterator[Chunk]:
        yield Chunk(self._columns, len(self._columns[0]), lambda _: self.name)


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
    _check_columns(list(cells), info := collection.info())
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
    reader = TargetReader(table, Schema(), collection.info().task, collection.classes)
    return reader.read(words, next(table.chunks()).locate)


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
    others = [info.target, info.id_column, *info.metadata_columns, *info.ignore, *info.left_out]
    known = {folded(name) for name in (*features, *others) if name}
    for name in names if features else ():
        if folded(name) not in known:
            raise InvalidInput(f"There is no feature {shown(name)}. {suggestion(name, features)}")
