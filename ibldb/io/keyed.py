"""Tables whose rows name their own values: dicts, and the objects of JSON Lines."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from ibldb.errors import InvalidInput, shown
from ibldb.io.file import File
from ibldb.io.table import (
    MAX_COLUMNS,
    Chunk,
    Table,
    check_width,
    checked_names,
    clean_name,
    grouped,
    rows_per_chunk,
)

# An object beyond these is a document or a map, and stays one value.
_MAX_FIELDS = 1000
_MAX_DEPTH = 10

KeyPath = tuple[Any, ...]


class KeyedTable(Table):
    """Its columns are all the keys that any row has, and `f.a` for the field `a` of an object under `f`.

    Rows come with their position, or their line.
    """

    keyed = True

    def __init__(
        self, open_rows: Callable[[], Iterator[tuple[int, Any]]], file: File | None = None, unit: str = "line"
    ) -> None:
        self._open_rows = open_rows
        self._unit = unit
        self.file = file
        if file:
            self.name = file.name
        keys: dict[Any, None] = {}
        self.size = 0
        has_objects = False
        for number, row in open_rows():
            if not isinstance(row, Mapping):
                where = self._locator([number])(0)
                raise InvalidInput(f"Found {shown(row)} in {where}. Give every row as names with values.")
            if not row.keys() <= keys.keys():
                keys.update(dict.fromkeys(row))
                check_width(len(keys), self.name)
            has_objects = has_objects or dict in map(type, row.values())
            self.size += 1
        self.names = checked_names(keys, self.name)
        self._paths: dict[str, list[KeyPath]] = {
            name: [(key,)] for name, key in zip(self.names, keys, strict=True)
        }
        if has_objects:
            self._add_fields(dict(zip(keys, self.names, strict=True)))

    def chunks(self) -> Iterator[Chunk]:
        # Sparse rows are small, but the columns made of them are not.
        step = rows_per_chunk(len(self.names))
        for numbers, rows in grouped(self._open_rows()):
            for start in range(0, len(rows), step):
                part = rows[start : start + step]
                columns = [_column(part, paths) for paths in self._paths.values()]
                locate = self._locator(numbers[start : start + step])
                yield Chunk(columns, len(part), locate, has_key=partial(self._has_key, part))

    def _has_key(self, rows: list[Any], column: int, row: int) -> bool:
        return any(_leads_somewhere(path, rows[row]) for path in self._paths[self.names[column]])

    def _add_fields(self, names: dict[Any, str]) -> None:
        nested = {}
        for path in _field_paths(row for _, row in self._open_rows())[: MAX_COLUMNS - len(names)]:
            parts = [names[path[0]], *map(clean_name, path[1:])]
            *parents, name = (".".join(parts[:depth]) for depth in range(1, len(path) + 1))
            if name not in self._paths:
                nested[name] = parents
            self._paths.setdefault(name, []).append(path)
        self.names = list(self._paths)
        self.nested = nested

    def _locator(self, numbers: list[int]) -> Callable[[int], str]:
        return self.at_lines(numbers, self._unit) if self.file else lambda row: f"row {numbers[row]}"


def _field_paths(rows: Iterable[Mapping[Any, Any]]) -> list[KeyPath]:
    """The keys that lead to each field, in the places that hold nothing but objects."""
    found: dict[Any, dict[KeyPath, None]] = {}
    whole: set[KeyPath] = set()

    def visit(path: KeyPath, value: Any) -> None:
        if type(value) is dict and len(path) < _MAX_DEPTH and path[:1] not in whole:
            fields = found.setdefault(path[0], {})
            for key, item in value.items():
                fields[*path, key] = None
                if len(fields) > _MAX_FIELDS:
                    whole.add(path[:1])
                    return
                visit((*path, key), item)
        elif value is not None:
            whole.add(path)

    for row in rows:
        for key, value in row.items():
            visit((key,), value)
    paths = (path for fields in found.values() for path in fields)
    return [path for path in paths if whole.isdisjoint(path[:depth] for depth in range(1, len(path)))]


def _leads_somewhere(path: KeyPath, value: Any) -> bool:
    """An object that is None mentions all of its fields."""
    for key in path:
        if value is None:
            return True
        if key not in value:
            return False
        value = value[key]
    return True


def _column(rows: list[Any], paths: list[KeyPath]) -> list[Any]:
    """Each row's value under the first of the paths that it has: one may write "f.a" where another nests."""
    key, *inner = paths[0]
    values = [row.get(key) for row in rows]
    for key in inner:
        values = [None if value is None else value.get(key) for value in values]
    if paths[1:]:
        return [b if a is None else a for a, b in zip(values, _column(rows, paths[1:]), strict=True)]
    return values
