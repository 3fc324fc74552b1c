"""CSV, TSV and text with spaces between its cells. pyarrow's reader cannot say on which line a row is."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, repeat

from ibldb.errors import InvalidInput
from ibldb.ingest.files.file import File
from ibldb.ingest.files.formats.orange import orange_header
from ibldb.ingest.files.formulas import unguarded
from ibldb.ingest.files.header import find_header, head_of, only_data
from ibldb.ingest.files.sniffing import sniffed
from ibldb.ingest.files.storage import Storage
from ibldb.ingest.files.table import MAX_CELL_CHARACTERS, MAX_LINE_CHARACTERS, Chunk, Table
from ibldb.ingest.files.text import Text
from ibldb.wording import option

Block = tuple[int, list[str]]
RowsByLine = dict[int, list[str]]
"""Rows by the line on which they start."""


class DelimitedTable(Table):
    textual = marks_missing = True
    _usual_delimiter = ","

    def __init__(self, storage: Storage) -> None:
        file = self.file = storage.file
        self.name, self._text = file.name, Text(storage)
        # The module's limit, which is global, is too low for a long embedding.
        csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_CHARACTERS))
        self._dialect, self._start = sniffed(self._text, file, self._usual_delimiter)
        self.delimiter, self.positional = self._dialect.delimiter, file.header_line == 0
        self._last_row = file.last_row
        self._read_header(file)

    def chunks(self) -> Iterator[Chunk]:
        return only_data(self._chunks(), self.names, self._last_row) if self.names else iter(())

    def _read_header(self, file: File) -> None:
        blocks = self._blocks()
        head = head_of(
            row for block in blocks for rows in self._parsed(block, blocks) for row in rows.items()
        )
        if self._dialect.has_row_names:
            head[0] = head[0][0], ["", *head[0][1]]
        elif head and self.delimiter == " " and head[0][1][0] == "#" and len(head[0][1]) > len(head[-1][1]):
            head[0] = head[0][0], head[0][1][1:]
        if orange := None if self.positional else orange_header(head, self.name):
            head = [row for row in head if not orange.first_line <= row[0] <= orange.last_line]
        self._header = find_header(head, file)
        self.names = [unguarded(name) for name in self._header.names]
        if self._dialect.has_row_names:
            self.non_features = self.names[:1]
        if orange:
            orange.declare(self, self._header.places)
            self._header = replace(self._header, last_line=max(orange.last_line, self._header.last_line))

    def _blocks(self) -> Iterator[Block]:
        for number, lines in self._text.blocks():
            if self._start and number + len(lines) > self._start:
                yield max(number, self._start), lines[max(0, self._start - number) :]

    def _chunks(self) -> Iterator[Chunk]:
        blocks = self._blocks()
        for number, lines in blocks:
            if number > self._header.last_line and (cells := self._plain_cells(lines)):
                yield self._chunk(cells, range(number, number + len(lines)))
                continue
            for found in self._parsed((number, lines), blocks):
                if rows := self._data(found):
                    cells, numbers = list(chain.from_iterable(rows.values())), list(rows)
                    # Kept any longer, these many lists would slow down Python's garbage collector.
                    del rows
                    found.clear()
                    yield self._chunk(cells, numbers)

    def _chunk(self, cells: list[str], lines: Sequence[int]) -> Chunk:
        if "'" in "".join(cells):
            cells = [unguarded(cell) if cell[:1] == "'" else cell for cell in cells]
        width = len(self.names)
        return Chunk([cells[i::width] for i in range(width)], len(lines), self.at_lines(lines))

    def _plain_cells(self, lines: list[str]) -> list[str] | None:
        """The cells of full rows without quotes, as most are. It takes half the time of `_parsed`."""
        delimiter, width = self._dialect.delimiter, len(self.names)
        joined = delimiter.join(lines)
        is_plain = (
            not ('"' in joined or self._dialect.is_padded or self._header.places[-1] >= width)
            and max(map(len, lines)) <= MAX_CELL_CHARACTERS
            and set(map(str.count, lines, repeat(delimiter))) == {width - 1}
            and all(map(str.strip, lines, repeat(f"{delimiter} \t")))
        )
        return joined.split(delimiter) if is_plain else None

    def _data(self, found: RowsByLine) -> RowsByLine:
        """The rows below the header that are not blank, each with one cell for each name."""
        header, width = self._header, len(self.names)
        # In a file of one column, "" is how writers tell a missing value from a blank line.
        lone_gap = [""] if header.width == 1 else None
        is_flush = header.places[-1] < width
        return {
            line: row if is_flush and len(row) == width else self._fitted(row, line)
            for line, row in found.items()
            if line > header.last_line
            and ((row and row[0].strip()) or "".join(row).strip() or row == lone_gap)
        }

    def _fitted(self, row: list[str], line: int) -> list[str]:
        if len(row) <= self._header.places[-1]:
            raise InvalidInput(
                f"Line {line} of {self.name} has {len(row):,} of {self._header.places[-1] + 1:,} cells. "
                f"Complete or delete it, or if cells are split wrongly, pass the mark, "
                f"as in {option('delimiter', ';')}."
            )
        return self._header.picked(row, f"line {line} of {self.name}")

    def _parsed(self, block: Block, later: Iterator[Block]) -> Iterator[RowsByLine]:
        """The block's rows. While a row runs on into a later block, that is read too."""
        start = line = end = block[0]
        due, held = start + len(block[1]), 0

        def feed() -> Iterator[list[str]]:
            nonlocal end, held
            for number, lines in chain([block], later):
                if held > 2 * MAX_LINE_CHARACTERS:
                    raise csv.Error("limit")
                end, held = number + len(lines), held + sum(map(len, lines))
                yield self._dialect.ended(lines)

        reader, rows = self._dialect.reader(chain.from_iterable(feed())), {}
        try:
            for row in reader:
                rows[line], line = row, start + reader.line_num
                if line >= due:
                    yield rows
                    if line == end:
                        return
                    rows, due, held = {}, end, 0
        except csv.Error as error:
            yield rows  # An earlier row's fault is told first.
            problem = "a quote that is not closed properly"
            if "limit" in str(error):
                problem = f"a cell of more than {MAX_CELL_CHARACTERS:,} characters, or {problem}"
            raise InvalidInput(
                f'Line {line} of {self.name} has {problem}. Correct it; inside quotes, write a quote as "".'
            ) from None


class TabbedTable(DelimitedTable):
    _usual_delimiter = "\t"
