"""CSV, TSV and text with spaces between its cells. pyarrow's reader cannot say on which line a row is."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, groupby, repeat, zip_longest
from operator import itemgetter
from typing import Any

from ibldb.errors import InvalidInput, shown
from ibldb.io.file import File
from ibldb.io.header import NumberedRow, find_header, head_of, header_position, refusing_headers
from ibldb.io.sniffing import sniffed
from ibldb.io.storage import Storage
from ibldb.io.table import MAX_CELL_CHARACTERS, MAX_LINE_CHARACTERS, Chunk, Table
from ibldb.io.text import Text

Block = tuple[int, list[str]]

# The words in the header of an Orange file.
_ORANGE_KINDS = {
    **dict.fromkeys(("continuous", "c", "numeric", "n"), "number"),
    **dict.fromkeys(("discrete", "d", "categorical"), "category"),
    **dict.fromkeys(("time", "t"), "time"),
}
_ORANGE_TEXT = {"string", "s", "text"}
_ORANGE_FLAG = re.compile(r"class|meta|ignore|weight|[cmiw]|.+=.*")
_UNMISTAKABLE = {"continuous", "discrete", "class", "meta", "ignore"}


class DelimitedTable(Table):
    textual = marks_missing = True

    def __init__(self, storage: Storage, usual_delimiter: str = ",") -> None:
        file = self.file = storage.file
        self.name = file.name
        self._text = Text(storage)
        # The module's limit, which is global, is too low for a long embedding.
        csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_CHARACTERS))
        self._dialect, start = sniffed(self._text, file, usual_delimiter)
        self.delimiter = self._dialect.delimiter
        self.positional = file.header_line == 0
        self._read_header(file, start)

    def chunks(self) -> Iterator[Chunk]:
        if self.names and self._start:
            yield from refusing_headers(self._chunks(self._start), self.names)

    def is_note(self, row: Sequence[Any]) -> bool:
        return self._header.is_note(row)

    def _read_header(self, file: File, start: int | None) -> None:
        head = head_of(self._rows_from(start))
        if self._dialect.has_row_names:
            head[0] = head[0][0], ["", *head[0][1]]
        elif head and self.delimiter == " " and head[0][1][0] == "#" and len(head[0][1]) > len(head[-1][1]):
            head[0] = head[0][0], head[0][1][1:]
        orange = None if self.positional else orange_header(head, self.name)
        if orange:
            head = [row for row in head if not orange.first_line <= row[0] <= orange.last_line]
        self._header = find_header(head, file)
        self.names = self._header.names
        if self._dialect.has_row_names:
            self.non_features = self.names[:1]
        if orange:
            orange.declare(self, self._header.places)
        last = max(orange.last_line if orange else 0, self._header.last_line)
        self._start = next((line for line, _ in self._rows_from(start) if line > last), None)

    def _rows_from(self, start: int | None) -> Iterator[NumberedRow]:
        blocks = self._text.blocks(start) if start else iter(())
        return ((line, row) for block in blocks for _, line, row in self._parsed(block, blocks))

    def _chunks(self, start: int) -> Iterator[Chunk]:
        blocks = self._text.blocks(start)
        places = self._header.places
        width = self._header.width
        unnamed = set(range(width)).difference(places)
        for number, lines in blocks:
            cells = self._regular_cells(lines)
            if cells and not any("".join(cells[i::width]).strip() for i in unnamed):
                located = self.at_lines(range(number, number + len(lines)))
                yield Chunk([cells[i::width] for i in places], len(lines), located)
                continue
            for _, rows in groupby(self._parsed((number, lines), blocks), itemgetter(0)):
                cells = []
                numbers = []
                for _, line, row in rows:
                    if 0 < len(row) < width and row[0].startswith("#") and self.is_note(row):
                        continue
                    # In a file of one column, "" is how writers tell a missing value from a blank line.
                    if "".join(row).strip() or (row == [""] and width == 1):
                        cells += self._fitted(row, line)
                        numbers.append(line)
                if numbers:
                    columns = [cells[i :: len(places)] for i in range(len(places))]
                    yield Chunk(columns, len(numbers), self.at_lines(numbers))

    def _regular_cells(self, lines: list[str]) -> list[str] | None:
        """The cells of lines that are each one full row, as most are. It takes half the time of `_parsed`."""
        delimiter = self._dialect.delimiter
        width = self._header.width
        if self._header.places[-1] >= width or not all(map(str.strip, lines, repeat(f'{delimiter}" \t'))):
            return None
        joined = delimiter.join(lines)
        if not ('"' in joined or self._dialect.is_padded or max(map(len, lines)) > MAX_CELL_CHARACTERS):
            is_even = set(map(str.count, lines, repeat(delimiter))) == {width - 1}
            return joined.split(delimiter) if is_even else None
        # One flat list, as a list for each row would keep Python's garbage collector busy.
        cells: list[str] = []
        with suppress(csv.Error):
            for row in self._dialect.reader(self._dialect.ended(lines)):
                if len(row) != width:
                    break
                cells += row
        return cells if len(cells) == width * len(lines) else None

    def _fitted(self, row: list[str], line: int) -> list[str]:
        """The row with one cell for each name."""
        if len(row) == len(self.names) == self._header.places[-1] + 1:
            return row
        width = self._header.places[-1] + 1
        # Between spaces, nothing shows which cell is the empty one.
        is_broken = len(row) < width and (self.delimiter == " " or line == self._text.unended_line)
        if is_broken and not self.is_note(row):
            raise InvalidInput(
                f"Line {line} of {self.name} has {len(row):,} of {width:,} cells, so the file may be cut off. "
                "Give the line all its cells, even the empty ones, or delete it."
            )
        return [cell or "" for cell in self._header.picked(row, f"line {line} of {self.name}")]

    def _parsed(self, block: Block, later: Iterator[Block]) -> Iterator[tuple[int, int, list[str]]]:
        """The block's rows, each as the line at which its block ends, its own line, and its cells.

        While a row runs on into a later block, that is read too.
        """
        start = line = end = block[0]
        due = start + len(block[1])
        held = 0

        def feed() -> Iterator[Iterator[str]]:
            nonlocal end, held
            for number, lines in chain([block], later):
                if held > 2 * MAX_LINE_CHARACTERS:
                    raise csv.Error("limit")
                end = number + len(lines)
                held = held + sum(map(len, lines))
                yield self._dialect.ended(lines)

        reader = self._dialect.reader(chain.from_iterable(feed()))
        try:
            for row in reader:
                yield due, line, row
                line = start + reader.line_num
                if line == end:
                    return
                if line >= due:
                    due = end
                    held = 0
        except csv.Error as error:
            problem = "a quote that is not closed properly"
            if "limit" in str(error):
                problem = f"a cell of more than {MAX_CELL_CHARACTERS:,} characters, or {problem}"
            raise InvalidInput(
                f'Line {line} of {self.name} has {problem}. Correct it; inside quotes, write a quote as "".'
            ) from None


open_tsv = partial(DelimitedTable, usual_delimiter="\t")


@dataclass(frozen=True)
class OrangeHeader:
    """Orange's .tab files have a row of types and a row of flags below the names."""

    types: list[str]
    flags: list[set[str]]
    first_line: int
    last_line: int

    def declare(self, table: Table, places: Sequence[int]) -> None:
        """Give the table the kinds and roles of its columns, which are at these places in a row."""
        stated = dict(enumerate(zip_longest(self.types, self.flags, fillvalue=())))
        declared = {}
        targets = []
        others = []
        for name, place in zip(table.names, places, strict=True):
            type_, flags = stated.get(place, ("", ()))
            # A discrete column may list its values in place of its type.
            kind = "category" if " " in type_ else _ORANGE_KINDS.get(str(type_))
            if kind:
                declared[name] = kind
            if {"class", "c"}.intersection(flags):
                targets.append(name)
            elif type_ in _ORANGE_TEXT or {"meta", "m", "ignore", "i", "weight", "w"}.intersection(flags):
                others.append(name)
        table.declared = declared
        table.targets = targets
        table.non_features = others


def orange_header(head: list[NumberedRow], file_name: str) -> OrangeHeader | None:
    """The types and flags, if the rows below the names are such. `head` has no blank rows."""
    below = head[header_position([row for _, row in head]) + 1 :][:2]
    if not below:
        return None
    (line, row), *later = below
    types = [cell.strip() for cell in row]
    if "" in types and "class" in types and all(map(_ORANGE_FLAG.fullmatch, filter(None, types))):
        return OrangeHeader([], [{flag} for flag in types], line, line)  # The row of types is blank.
    flags = [set(re.split(r"(?<!\\) +", cell.strip())) - {""} for _, row in later for cell in row]
    is_tab = file_name.lower().removesuffix(".gz").endswith(".tab")
    unknown = [t for t in types if t and t not in _ORANGE_KINDS and t not in _ORANGE_TEXT and " " not in t]
    if unknown:
        # Read as plain text, the two rows would become instances.
        if is_tab and {"class"} in flags and any(t.lower() in _ORANGE_KINDS for t in types):
            raise InvalidInput(
                f"Line {line} of {file_name} looks like Orange's row of types, but {shown(unknown[0])} is none. "
                "Write continuous, discrete, time or string, or if the line is data, rename the file to .tsv."
            )
        return None
    # A letter or two may as well be data, so it takes a long word, or the suffix and a gap among the flags.
    if later and all(_ORANGE_FLAG.fullmatch(flag) for cell in flags for flag in cell):
        is_header = bool(_UNMISTAKABLE & set(types).union(*flags)) or (is_tab and not all(flags))
        return OrangeHeader(types, flags, line, later[0][0]) if is_header else None
    has_blank_flags = bool(later) and later[0][0] > line + 1 and set(types) <= {*_ORANGE_KINDS, *_ORANGE_TEXT}
    has_long_types = len(types) > 1 and set(types) <= {"continuous", "discrete", "string"}
    is_header = has_long_types or (is_tab and has_blank_flags)
    return OrangeHeader(types, [], line, line) if is_header else None
