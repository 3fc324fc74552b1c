"""Recognises what a caller passed as data, and gives it as a table that can be read again."""

import os
import pickle
import tempfile
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

import numpy as np

from ibldb.errors import InvalidInput, full_disk_reported, shown
from ibldb.io.arrays import ArrayMatrix, ListMatrix
from ibldb.io.file import File
from ibldb.io.frames import as_frame, library_of
from ibldb.io.keyed import KeyedTable
from ibldb.io.reading import open_file
from ibldb.io.table import Chunk, Table, checked_names, grouped, transposed


class Records(Table):
    """A streamed table from elsewhere. Each call of `open_rows` gives its rows from the start."""

    def __init__(
        self, names: Sequence[str], open_rows: Callable[[], Iterator[Sequence[Any]]], *, name: str
    ) -> None:
        self.name = name
        self.names = checked_names(names, name)
        self._open_rows = open_rows

    def chunks(self) -> Iterator[Chunk]:
        for numbers, rows in grouped(enumerate(self._open_rows())):
            locate = self.from_row(numbers[0])
            for i, row in enumerate(rows):
                if len(row) != len(self.names):
                    raise InvalidInput(
                        f"There are {len(row):,} values in {locate(i)}. Give all {len(self.names):,} columns."
                    )
            yield Chunk(transposed(rows), len(rows), locate)


class Spool:
    """The items of a one-shot iterator, kept on disk when they are many, to be read more than once."""

    _PAGE = 500

    def __init__(self, items: Iterable[Any]) -> None:
        self._file = tempfile.SpooledTemporaryFile(max_size=8 << 20)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._pages: list[int] = []
        self._size = 0
        # Each item is frozen at once, as a generator may fill in and yield the same object again.
        frozen = map(self._freeze, items)
        while page := list(islice(frozen, self._PAGE)):
            self._pages.append(self._file.tell())
            with full_disk_reported():
                pickle.dump(page, self._file)
                self._file.flush()

    def _freeze(self, item: Any) -> bytes:
        try:
            frozen = pickle.dumps(dict(item) if isinstance(item, Mapping) else _named(item))
        except (pickle.PicklingError, TypeError, AttributeError, RecursionError):
            raise InvalidInput(f"Row {self._size} is {shown(item)}. Give plain values.") from None
        self._size += 1
        return frozen

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Any]:
        for offset in self._pages:
            self._file.seek(offset)
            yield from map(pickle.loads, pickle.load(self._file))


def open_table(data: Any) -> Table:
    """Any supported data. A dict is read as columns: the caller wraps a dict that is one row in a list."""
    if isinstance(data, Table):
        return data
    if isinstance(data, list | tuple):
        return _from_rows(data)
    if isinstance(data, str | os.PathLike | File):
        return _from_file(data if isinstance(data, File) else File(data))
    if frame := as_frame(data):
        return frame
    if hasattr(data, "tocsr"):
        return ArrayMatrix(data)
    if library_of(data) == "pandas" and _named(data) is not data:
        return _from_rows([data])
    if hasattr(data, "__array__"):
        array = np.asanyarray(data)
        return _from_rows(list(array)) if array.dtype.kind == "O" and array.ndim == 1 else ArrayMatrix(array)
    if isinstance(data, Iterable) and not isinstance(data, bytes | set) and not hasattr(data, "read"):
        return _from_rows(Spool(data))
    raise InvalidInput(
        f"The data is {shown(data)}. Pass a 2-D array, a DataFrame, a list of dicts or of lists, or a path."
    )


def _from_rows(rows: Sequence[Any] | Spool) -> Table:
    first = next(iter(rows), None)
    if isinstance(first, Mapping):
        return KeyedTable(lambda: enumerate(rows))
    if _named(first) is not first:
        return KeyedTable(lambda: enumerate(map(_named, rows)))
    return ListMatrix(rows, len(rows))


def _named(row: Any) -> Any:
    """A named tuple or a DataFrame's row as a dict, so that its values go by name. Any other row as it is."""
    if hasattr(row, "_asdict"):
        return row._asdict()
    if library_of(row) == "pandas" and hasattr(row, "to_dict") and row.ndim == 1:
        return dict(row.items()) if any(isinstance(name, str) for name in row.index) else row
    return row


def _from_file(file: File) -> Table:
    opened = open_file(file)
    return opened if isinstance(opened, Table) else as_frame(opened) or ArrayMatrix(opened, file.name)
