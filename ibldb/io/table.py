"""What every reader gives: named columns in bounded chunks, with the values as the source has them."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

from ibldb.errors import InvalidInput, shown
from ibldb.io.file import File

MAX_COLUMNS = 20_000
MAX_CELL_CHARACTERS = 1_000_000
MAX_LINE_CHARACTERS = 16_000_000
# A spreadsheet can export its million empty rows.
MAX_BLANK_LINES = 2_000_000

# Cells are Python objects of about 60 bytes each.
_CHUNK_CELLS = 250_000
_CHUNK_ROWS = 20_000
_SMALL = frozenset({int, float, bool, type(None)})
_NUMBER = re.compile(r"[+-]?[.,]?\d[\d.,]*(?:[eE][+-]?\d+)?")


@dataclass(frozen=True)
class Chunk:
    """Some rows of a table."""

    columns: Sequence[Any]
    """For each name, a list of values or a NumPy array of numbers."""
    size: int
    locate: Callable[[int], str]
    absent: Any = None
    """The value in a column that a keyed table does not have."""
    has_key: Callable[[int, int], bool] | None = None
    """For rows that are dicts: whether this column's key is in this row, even with None under it."""
    ids: list[int | str] | None = None
    """The ids that the source itself gives the rows, as a SQL table does by its key."""

    def mentions(self, places: Sequence[int], row: int) -> bool:
        """Whether the row has any of these columns, be it blank."""
        has_key = self.has_key
        return any(has_key(place, row) for place in places) if has_key else bool(places)

    def only(self, rows: list[int]) -> "Chunk":
        """These of its rows, which keep their names."""
        columns = [[c[row] for row in rows] if isinstance(c, list) else c[rows] for c in self.columns]
        has_key = self.has_key and (lambda column, row: self.mentions([column], rows[row]))
        return Chunk(columns, len(rows), lambda row: self.locate(rows[row]), self.absent, has_key)


class Table(ABC):
    """Rows that can be read any number of times, also by two readers at once."""

    name = "the data"
    names: Sequence[str] = ()
    size: int | None = None
    file: File | None = None
    delimiter: str | None = None
    declared: Mapping[str, str] = MappingProxyType({})
    """The kinds that the source itself states."""
    orders: Mapping[str, Sequence[Any]] = MappingProxyType({})
    """For each category column that has an order of its own, its categories, lowest first."""
    targets: Sequence[str] = ()
    """The columns that the source itself marks as the ones to predict."""
    non_features: Sequence[str] = ()
    """The columns that it marks as no input, such as an index."""
    nested: Mapping[str, Sequence[str]] = MappingProxyType({})
    """For a column that is a field of an object, the columns that hold it, from the outermost."""
    textual = False
    """Whether the text "1" may stand for the number 1, as the format cannot tell them apart."""
    one_type_a_column = False
    """Whether a column of mixed types would have been turned into text, as in Arrow."""
    marks_missing = False
    """Whether NA and the like stand for missing values, as the format has no way of its own."""
    keyed = False
    """Whether each row names its own values, so that an absent column is merely missing."""
    positional = False
    """Whether the names were made up, so that only the order of the columns counts."""

    @abstractmethod
    def chunks(self) -> Iterator[Chunk]:
        """The rows from the start. No chunk is empty."""

    def is_note(self, row: Sequence[Any]) -> bool:
        """Whether this row, if it ends the table, is a remark on it."""
        return False

    def locate(self, row: int) -> str:
        """Names a row of the whole table for a message. It reads the table again up to there."""
        for chunk in self.chunks():
            if row < chunk.size:
                return chunk.locate(row)
            row -= chunk.size
        raise IndexError(row)

    @property
    def own_names(self) -> list[str]:
        """The columns as the source has them, and as `records_of` gives them: an object is one."""
        return [name for name in self.names if name not in self.nested]

    def from_row(self, start: int) -> Callable[[int], str]:
        """Names the rows of a chunk by their position in the table."""
        suffix = "" if self.name == Table.name else f" of {self.name}"
        return lambda row: f"row {start + row}{suffix}"

    def at_lines(self, lines: Sequence[int], unit: str = "line") -> Callable[[int], str]:
        """Names the rows of a chunk as an editor numbers them."""
        return lambda row: f"{unit} {lines[row]} of {self.name}"

    def chunks_of(self, rows: Iterable[tuple[int, Any]], unit: str = "line") -> Iterator[Chunk]:
        """Rows of equal length, each with its line, as chunks."""
        for numbers, group in grouped(rows):
            yield Chunk(transposed(group), len(group), self.at_lines(numbers, unit))


class OneChunk(Table):
    """Rows that are at hand already. They keep the names that the chunk gives them."""

    def __init__(self, names: Sequence[str], chunk: Chunk, name: str = Table.name) -> None:
        self.names = names
        self._chunk = chunk
        self.size = chunk.size
        self.name = name

    def chunks(self) -> Iterator[Chunk]:
        yield self._chunk


def rows_per_chunk(width: int) -> int:
    return max(16, min(_CHUNK_ROWS, _CHUNK_CELLS // max(width, 1)))


def row_weight(values: Any) -> int:
    """About how many cells' worth of memory a row takes."""
    weight = len(values)
    if str(getattr(values, "dtype", "object")) != "object" or _SMALL.issuperset(map(type, values)):
        return weight
    for value in values:
        if isinstance(value, str):
            weight += len(value) >> 5
        elif isinstance(value, list | tuple) or getattr(value, "shape", None):
            weight += len(value)
    return weight


def grouped(rows: Iterable[tuple[int, Any]]) -> Iterator[tuple[list[int], list[Any]]]:
    """Numbered rows in groups of bounded memory, as their numbers and their values."""
    numbers: list[int] = []
    group: list[Any] = []
    cells = 0
    for number, row in rows:
        numbers.append(number)
        group.append(row)
        cells += row_weight(row.values() if isinstance(row, Mapping) else row)
        if cells >= _CHUNK_CELLS or len(group) >= _CHUNK_ROWS:
            yield numbers, group
            numbers = []
            group = []
            cells = 0
    if group:
        yield numbers, group


def transposed(rows: Sequence[Sequence[Any]]) -> list[list[Any]]:
    return [list(column) for column in zip(*rows, strict=True)]


def records_of(table: Table, chunk: Chunk) -> list[dict[str, Any]]:
    """A chunk's rows as dicts of Python values."""
    columns = {
        name: column if isinstance(column, list) else _python_numbers(column)
        for name, column in zip(table.names, chunk.columns, strict=True)
        if name not in table.nested
    }
    rows = zip(*columns.values(), strict=True) if columns else [()] * chunk.size
    return [dict(zip(columns, row, strict=True)) for row in rows]


def _python_numbers(array: Any) -> Any:
    # A float32 goes by the digits that it prints.
    narrow = array.dtype.kind == "f" and array.dtype.itemsize < 8
    return (array.astype("S32").astype(float) if narrow else array).tolist()


def is_number(value: Any) -> bool:
    if isinstance(value, str):
        return bool(_NUMBER.fullmatch(value.strip()))
    return type(value) is int or isinstance(value, float)


def from_utf16(text: str) -> str:
    """Text whose escapes were replaced one by one, with the halves of each surrogate pair joined."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def clean_name(name: object) -> str:
    """A column's name, without the spaces and the Unicode form that nobody sees."""
    return " ".join(unicodedata.normalize("NFC", str(name)).split())


def check_width(width: int, source: str) -> None:
    if width > MAX_COLUMNS:
        raise InvalidInput(f"There are more than {MAX_COLUMNS:,} columns in {source}. Keep fewer.")


def checked_names(names: Iterable[object], source: str, remedy: str = "Rename all but one.") -> list[str]:
    """The names of a table's columns, each different. One without a name is called as pandas calls it."""
    cleaned = [clean_name("" if name is None else name) or f"Unnamed: {i}" for i, name in enumerate(names)]
    check_width(len(cleaned), source)
    if len(set(cleaned)) < len(cleaned):
        name, count = Counter(cleaned).most_common(1)[0]
        raise InvalidInput(f"There are {count} columns named {shown(name)} in {source}. {remedy}")
    return cleaned
