"""Where the table lies in a sheet or a CSV file: below any title, and above any totals."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from ibldb.errors import InvalidInput, shown
from ibldb.io.file import File
from ibldb.io.table import MAX_COLUMNS, Chunk, check_width, checked_names

# How many rows that are not blank it takes to find the header.
HEAD_ROWS = 60

NumberedRow = tuple[int, Sequence[Any]]

_NUMBER = re.compile(r"[+-]?[.,]?\d[\d.,]*(?:[eE][+-]?\d+)?")
_TOTAL = re.compile(r"(?:grand )?totals?:?|sum:?|summe|gesamt|totale|totaal|合计|合計|итого", re.IGNORECASE)


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def filled(row: Sequence[Any]) -> list[int]:
    return [i for i, value in enumerate(row) if not is_blank(value)]


@dataclass(frozen=True)
class HeaderRow:
    names: list[str]
    places: list[int]
    """Where each named column is in a row. Any other place must be empty."""
    last_line: int
    """The data starts below it."""
    width: int
    """How many cells the header has, with the empty ones."""

    def picked(self, row: Sequence[Any], where: str) -> list[Any]:
        """The row's values in the table's columns."""
        values = [row[i] if i < len(row) else None for i in self.places]
        if len(row) > len(values) or self.places[-1] >= len(values):
            unnamed = set(filled(row)).difference(self.places)
            if unnamed:
                i = min(unnamed)
                raise InvalidInput(
                    f"Cell {i + 1} in {where}, {shown(row[i])}, has no column name. Name the column, "
                    "put quotes around values that hold the delimiter, or pass "
                    "header_line."
                )
        return values


def head_of(rows: Iterable[NumberedRow]) -> list[NumberedRow]:
    """The first rows that are not blank, and fewer of them if they are very wide."""
    head = []
    cells = 0
    for number, row in rows:
        if filled(row):
            head.append((number, row))
            cells += len(row)
        if len(head) >= HEAD_ROWS or cells > 5 * MAX_COLUMNS:
            break
    return head


def find_header(head: list[NumberedRow], file: File) -> HeaderRow:
    """The header that the first rows show. `head` starts at the header's line if an option names that."""
    if not head:
        if file.header_line:
            raise InvalidInput(f"{file.name} ends before line {file.header_line}. Correct header_line.")
        return HeaderRow([], [], 0, 0)
    check_width(max(len(row) for _, row in head), file.name)
    if file.header_line == 0:
        places = sorted({i for _, row in head for i in filled(row)})
        places = list(range(places[0], places[-1] + 1))
        return HeaderRow([str(i) for i in range(len(places))], places, 0, len(head[0][1]))
    at = 0 if file.header_line else header_position([row for _, row in head])
    line, header = head[at]
    if not file.header_line and (_is_data(header, is_first=at == 0) or _recurs(header, head[at + 1 :])):
        raise InvalidInput(
            f"Line {line} of {file.name} looks like data, not column names. Pass header_line=0 "
            "if there are none (the columns are then called 0, 1, ...), "
            f"or header_line={line} if these are the names."
        )
    places = sorted({i for _, row in head[at:] for i in filled(row) if i < len(header)})
    remedy = f"Rename all but one, or if line {line} is data and no line has names, pass header_line=0."
    return HeaderRow(checked_names([header[i] for i in places], file.name, remedy), places, line, len(header))


def header_position(rows: list[Sequence[Any]]) -> int:
    """The first row that is not a title, a comment or a row of group names."""
    counts = [len(filled(row)) for row in rows]
    for at, row in enumerate(rows[:-1]):
        below = max(counts[at + 1 :])
        is_comment = str(row[0]).lstrip().startswith("#") and len(row) != len(rows[-1])
        # A header may leave the first column without a name, as pandas does for its index.
        is_title = counts[at] == 1 and below > 1 and not (below == 2 and filled(row) == [1])
        if not (is_comment or is_title or _is_above_header(row, rows[at + 1 :])):
            return at
    return len(rows) - 1


def _is_above_header(row: Sequence[Any], later: list[Sequence[Any]]) -> bool:
    """Whether a row with gaps has a fuller row of words below it, and numbers only below that."""
    used = {i for other in later for i in filled(other) if i}
    if used <= set(filled(row)):
        return False
    for at, other in enumerate(later):
        if used <= set(filled(other)):
            return not any(map(is_number, other)) and any(any(map(is_number, r)) for r in later[at + 1 :])
    return False


def is_number(value: Any) -> bool:
    return bool(_NUMBER.fullmatch(value.strip())) if isinstance(value, str) else type(value) in (int, float)


def _is_data(header: Sequence[Any], *, is_first: bool) -> bool:
    numbers = [str(value).strip() for value in header if is_number(value)]
    if not numbers or 2 * len(numbers) < len(filled(header)):
        return False
    # Columns are often named 0, 1, 2 or 2023, 2024.
    if not all(text.isdecimal() and len(text) < 6 for text in numbers):
        return True
    steps = {int(after) - int(before) for before, after in pairwise(numbers)}
    are_years = all(1800 < int(text) < 2200 for text in numbers) and len(numbers) < len(header)
    are_positions = is_first and steps <= {1} and int(numbers[0]) <= 1
    return not (are_positions or (are_years and all(step > 0 for step in steps)))


def _recurs(header: Sequence[Any], later: list[NumberedRow]) -> bool:
    """Whether half of the supposed names are numbers or come again in their own columns, as categories do."""
    cells = {i: str(header[i]).strip() for i in filled(header)}
    words = {i: cell for i, cell in cells.items() if not is_number(cell)}
    again: set[int] = set()
    for _, row in later:
        # A second header has a message of its own.
        if list(row) != list(header):
            again.update(i for i, word in words.items() if i < len(row) and str(row[i]).strip() == word)
    like_data = len(again) + len(cells) - len(words)
    return bool(again) and like_data >= max(2, len(cells) / 2)


def only_data(chunks: Iterator[Chunk], names: Sequence[str], last_row: str | None) -> Iterator[Chunk]:
    """The chunks, refusing a second header, and a last row that sums up the others."""
    held = None
    for chunk in chunks:
        _check_no_header(chunk, names)
        if held:
            yield held
        held = chunk
    if held and last_row is None:
        _check_last_row(held)
    if held and last_row == "totals":
        held = Chunk([column[:-1] for column in held.columns], held.size - 1, held.locate)
    if held and held.size:
        yield held


def _check_no_header(chunk: Chunk, names: Sequence[str]) -> None:
    if len(names) < 2 or names[-1] not in chunk.columns[-1] or names[-1].isdecimal():
        return
    for row in range(chunk.size):
        if all(column[row] == name for column, name in zip(chunk.columns, names, strict=True)):
            raise InvalidInput(f"The header comes again in {chunk.locate(row)}. Delete that row.")


def _check_last_row(chunk: Chunk) -> None:
    cells = [column for column in chunk.columns if not is_blank(column[-1])]
    if len(cells) < 2:
        return
    label = cells[0][-1]
    if not _TOTAL.fullmatch(str(label).strip()) or cells[0].count(label) > 1:
        return
    if all(is_number(column[-1]) for column in cells[1:]):
        raise InvalidInput(
            f"The last row, {chunk.locate(chunk.size - 1)}, looks like totals. "
            f'Pass last_row="totals" to leave it out, or last_row="data" to keep it.'
        )
