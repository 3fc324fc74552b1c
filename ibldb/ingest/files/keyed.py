"""Tables whose rows name their own values: dicts, and the objects of JSON Lines."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from ibldb.errors import InvalidInput, shown
from ibldb.ingest.files.file import File
from ibldb.ingest.files.table import Chunk, Table, check_width, checked_names, grouped, rows_per_chunk


class KeyedTable(Table):
    """Its columns are all the keys that any row has. Rows come with their position, or their line."""

    keyed = True

    def __init__(
        self, open_rows: Callable[[], Iterator[tuple[int, Any]]], file: File | None = None, unit: str = "line"
    ) -> None:
        self._open_rows, self._unit, self.file = open_rows, unit, file
        if file:
            self.name = file.name
        keys: dict[Any, None] = {}
        self.size = 0
        for number, row in open_rows():
            if not isinstance(row, Mapping):
                where = self._locator([number])(0)
                raise InvalidInput(f"Found {shown(row)} in {where}. Give every row as names with values.")
            if not row.keys() <= keys.keys():
                keys.update(dict.fromkeys(row))
                check_width(len(keys), self.name)
            self.size += 1
        self._keys = list(keys)
        self.names = checked_names(keys, self.name)

    def chunks(self) -> Iterator[Chunk]:
        # Sparse rows are small, but the columns made of them are not.
        step = rows_per_chunk(len(self._keys))
        for numbers, rows in grouped(self._open_rows()):
            for start in range(0, len(rows), step):
                part = rows[start : start + step]
                columns = [[row.get(key) for row in part] for key in self._keys]
                yield Chunk(columns, len(part), self._locator(numbers[start : start + step]))

    def _locator(self, numbers: list[int]) -> Callable[[int], str]:
        return self.at_lines(numbers, self._unit) if self.file else lambda row: f"row {numbers[row]}"
