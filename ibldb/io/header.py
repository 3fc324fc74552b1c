"""Where the table lies in a sheet or a CSV file: below any title, and below every row of its header."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from typing import Any

from ibldb.errors import InvalidInput, notify, shown
from ibldb.io.file import File
from ibldb.io.table import MAX_COLUMNS, Chunk, check_width, checked_names, is_number
from ibldb.model.values import MARKERS

# How many rows that are not blank it takes to find the header.
HEAD_ROWS = 60
# The points of `_strangeness` at which a row is a part of the header, and at which it may be.
_SURE = 4
_DOUBTFUL = 2

NumberedRow = tuple[int, Sequence[Any]]

# A number, an amount, a date or a time.
_FIGURE = re.compile(r"(?!\(.*[^\W\d]|1/\D)[^\w\[]*\d[^?]{0,34}$")
_REMARK = re.compile(r"[(\[{*#©`]|:(?: |$)|---")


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
    first_cells: Sequence[str] = ()
    """How some rows of data start."""

    def picked(self, row: Sequence[Any], where: str) -> list[Any]:
        """The row's values in the table's columns."""
        if len(row) > len(self.places) or self.places[-1] >= len(self.places):
            if self.is_note(row):
                return [row[filled(row)[0]], *[None] * (len(self.places) - 1)]
            unnamed = set(filled(row)).difference(self.places)
            if unnamed:
                i = min(unnamed)
                raise InvalidInput(
                    f"Cell {i + 1} in {where}, {shown(row[i])}, has no column name. Name the column, "
                    "put quotes around values that hold the delimiter, or pass header_line."
                )
        return [row[i] if i < len(row) else None for i in self.places]

    def is_note(self, row: Sequence[Any]) -> bool:
        """Whether the row is one text that is unlike the first column's values."""
        if not (self.first_cells and _is_one_text(row)):
            return False
        text = row[filled(row)[0]]
        if _are_figures(self.first_cells):
            return not _FIGURE.match(text)
        # Beside one other column, a long text may as well be one that has no label yet.
        are_short = all(len(cell.split()) <= 3 for cell in self.first_cells)
        may_be_long = len(self.places) > 2 or bool(_REMARK.search(text))
        return are_short and may_be_long and _stands_out(text, self.first_cells)


def _is_one_text(row: Sequence[Any]) -> bool:
    """Whether the row is a sentence, which its commas may have split, or starts with a heading such as Source:."""
    text, *others = [row[i] for i in filled(row)] or [None]
    return isinstance(text, str) and (text.endswith(":") or all(str(cell)[0] == " " for cell in others))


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
    skipped = (file.data_line or 1) - 1
    if file.header_line == 0:
        places = sorted({i for _, row in head for i in filled(row)})
        places = list(range(places[0], places[-1] + 1))
        return HeaderRow([str(i) for i in range(len(places))], places, skipped, len(head[0][1]))
    at = 0 if file.header_line else header_position([row for _, row in head])
    line, header = head[at]
    below = head[at + 1 :]
    groups = [row for _, row in head[:at][-1:] if len(filled(row)) > 1]
    count = sum(number <= skipped for number, _ in below)
    if not file.data_line:
        count = _further_rows(header, below, file, is_nested=bool(groups))
    data = [row for _, row in below[count:] if len(filled(row)) > 1]
    if not file.header_line and (_is_data(header, is_first=at == 0) or _recurs(header, data)):
        raise InvalidInput(
            f"Line {line} of {file.name} looks like data, not column names. Pass header_line=0 "
            "if there are none (the columns are then called 0, 1, ...), "
            f"or header_line={line} if these are the names."
        )
    names = _names(header, [*groups, header, *(row for _, row in below[:count])])
    places = sorted({i for _, row in head[at:] for i in filled(row) if i < len(names)})
    remedy = f"Rename all but one, or if line {line} is data and no line has names, pass header_line=0."
    return HeaderRow(
        checked_names([names[i] for i in places], file.name, remedy),
        places,
        max(skipped, head[at + count][0]),
        len(names),
        [_text(row[places[0]]) for row in data if not _is_one_text(row)],
    )


def _names(header: Sequence[Any], levels: list[Sequence[Any]]) -> list[str]:
    """Where a name is missing, repeated or spans columns, the header's other rows complete it: "height mean"."""
    columns = [list(map(_text, cells)) for cells in zip_longest(*levels)]
    names = [*map(_text, header), *[""] * (len(columns) - len(header))]
    counts = Counter(names)
    group = ""
    for i, (first, *others) in enumerate(columns):
        group = first or group
        spans = names[i + 1 : i + 2] == [""] and any(columns[i + 1][1:])
        if any(others) and (not names[i] or counts[names[i]] > 1 or spans):
            names[i] = " ".join(filter(None, [group, *others]))
    return names


def header_position(rows: list[Sequence[Any]]) -> int:
    """The first row that is not a title, a comment or a row of group names."""
    counts = [len(filled(row)) for row in rows]
    for at, row in enumerate(rows[:-1]):
        below = max(counts[at + 1 :])
        is_comment = str(row[0]).lstrip().startswith("#") and all(
            len(row) != len(other) for other in rows[-2:]
        )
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


def _further_rows(header: Sequence[Any], below: list[NumberedRow], file: File, *, is_nested: bool) -> int:
    """How many rows below the names are not yet data, such as a row of units or a survey's questions."""
    gaps = {*MARKERS, "None", "-", "--", ".", *(file.missing or ())}
    texts = (list(map(_text, row)) for _, row in below)
    rows = [["" if text in gaps else text for text in row] for row in texts]
    doubts = []
    for count in range(min(4, len(rows) - 1), 0, -1):
        data = [row for row in rows[count:] if len(filled(row)) >= min(2, len(header))]
        columns = list(zip_longest(*data, fillvalue=""))
        points = [_strangeness(row, header, columns) for row in rows[:count]]
        # A row of units may have nothing but dashes.
        if len(header) > 1 and not "".join(map(_text, below[count - 1][1])).strip("-–—"):
            points[-1] = _SURE
        # Below columns of two levels, pandas gives the names of the index a row of their own.
        if (is_nested or count > 1) and not set(filled(rows[count - 1])) & set(filled(header)) - {0}:
            points[-1] = max(points[-1], _SURE)
        if min(points) > 0 and points[-1] >= _DOUBTFUL:
            if max(points) >= _SURE:
                line = below[count - 1][0]
                notify(f"The header of {file.name} is taken to end with line {line}. If not, pass data_line.")
                return count
            doubts.append(below[count - 1][0])
    if doubts and not file.header_line:
        raise InvalidInput(
            f"Line {doubts[0]} of {file.name} is unlike the rows below it, and may be a part of the header. "
            f"Pass data_line={doubts[0] + 1} if it is, or data_line={below[0][0]} if it is data."
        )
    return 0


def _strangeness(row: list[str], header: Sequence[Any], columns: list[tuple[str, ...]]) -> int:
    """Points for each cell that is unlike its column, less some for each that is like it."""
    words: dict[str, int] = {}
    new_categories = 0
    points = 0
    for cell, name, column in zip_longest(row, header, columns, fillvalue=""):
        values = Counter(filter(None, column))
        if not (cell and values):
            continue
        # A survey's column for one tick box holds nothing but its own heading.
        is_tick_box = len(values) == 1 and not all(column)
        if _are_figures(list(values.elements())):
            if _FIGURE.match(cell) or cell in values:
                points -= 2 * _SURE
            else:
                words[cell] = _SURE if _REMARK.search(cell) else min(values.total(), _DOUBTFUL)
        elif cell in values:
            points += _DOUBTFUL if is_tick_box and is_blank(name) else 0 if is_tick_box else -_SURE
        elif values.total() >= 2 * len(values):
            points += _DOUBTFUL if _stands_out(cell, list(values)) else 0
            new_categories += 1
    points += sum(words.values()) + min(new_categories // 2, _DOUBTFUL)
    lacks_key = not row[0] and bool(columns) and all(columns[0])
    has_only_units = "" in row and set(row) <= {"", *words}
    if points > 0 and (lacks_key or has_only_units):
        points += _DOUBTFUL
    return points


def _text(cell: Any) -> str:
    return "" if cell is None else str(cell).strip()


def _are_figures(values: Sequence[str]) -> bool:
    return sum(bool(_FIGURE.match(value)) for value in values) >= 0.9 * len(values)


def _stands_out(text: str, values: Sequence[str]) -> bool:
    """Whether the text is far longer than any of the values, or alone has brackets, an asterisk or the like."""
    is_long = " " in text and len(text) > max(15, 2 * max(map(len, values)))
    return is_long or (bool(_REMARK.search(text)) and not any(map(_REMARK.search, values)))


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


def _recurs(header: Sequence[Any], data: list[Sequence[Any]]) -> bool:
    """Whether half of the supposed names are numbers or come again in their own columns, as categories do."""
    cells = {i: _text(header[i]) for i in filled(header)}
    words = {i: cell for i, cell in cells.items() if not is_number(cell)}
    # A second header has a message of its own.
    rows = [row for row in data if list(row) != list(header)]
    again = {i for row in rows for i, cell in enumerate(row) if _text(cell) == words.get(i)}
    like_data = len(again) + len(cells) - len(words)
    return bool(again) and like_data >= max(2, len(cells) / 2)


def refusing_headers(chunks: Iterator[Chunk], names: Sequence[str]) -> Iterator[Chunk]:
    """The chunks, unless the header comes again in them."""
    for chunk in chunks:
        if len(names) > 1 and names[-1] in chunk.columns[-1] and not names[-1].isdecimal():
            for row, cells in enumerate(zip(*chunk.columns, strict=True)):
                if cells == tuple(names):
                    raise InvalidInput(f"The header comes again in {chunk.locate(row)}. Delete that row.")
        yield chunk
