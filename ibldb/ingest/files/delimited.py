"""CSV and TSV files."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, repeat

from ibldb.errors import InvalidInput
from ibldb.ingest.files.formulas import unguarded
from ibldb.ingest.files.layout import HEAD_ROWS, Numbered, find_layout, head_of, only_data
from ibldb.ingest.files.storage import Storage
from ibldb.ingest.files.table import MAX_CELL_CHARACTERS, MAX_LINE_CHARACTERS, Chunk, Table, transposed
from ibldb.ingest.files.text import Text

# In order of preference: where a comma fits as well as another, the commas are decimal marks.
_DELIMITERS = "\t;,|"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)


class DelimitedTable(Table):
    textual = marks_missing = True

    def __init__(self, storage: Storage, usual_delimiter: str) -> None:
        file = self.file = storage.file
        self.name, self._text = file.name, Text(storage)
        # The module's limit, which is global, is too low for a long embedding.
        csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_CHARACTERS))
        sample = self._sample(file.header_line or 1)
        hint = _EXCEL_HINT.fullmatch(sample[0][1]) if sample else None
        sample = sample[1:] if hint else sample
        lines = [line for _, line in sample]
        self._delimiter = file.delimiter or (hint[1] if hint else _detected(lines) or usual_delimiter)
        self.delimiter = self._delimiter
        self._is_padded = self._delimiter == " " or _are_padded(lines, self._delimiter)
        start = sample[0][0] if sample else 0
        records = (
            self._records((line for n, line in self._text.lines() if n >= start), start) if sample else ()
        )
        head = head_of((first, row) for first, _, row in records)
        self._layout = find_layout(head, file)
        self.names = [unguarded(name) for name in self._layout.names]
        self._start = self._first_data_line(head, start)
        self.positional = file.header_line == 0

    def chunks(self) -> Iterator[Chunk]:
        return only_data(self._chunks(), self.names) if self.names else iter(())

    def _sample(self, start: int) -> list[tuple[int, str]]:
        lines = ((number, line) for number, line in self._text.lines() if number >= start and line.strip())
        sample, size = [], 0
        for number, line in islice(lines, HEAD_ROWS):
            sample.append((number, line))
            if (size := size + len(line)) > MAX_LINE_CHARACTERS:
                break
        return sample

    def _first_data_line(self, head: list[Numbered], start: int) -> int:
        header = next((row for line, row in head if line == self._layout.header_line), None)
        return start if header is None else self._layout.header_line + 1 + "".join(header).count("\n")

    def _chunks(self) -> Iterator[Chunk]:
        blocks = self._text.blocks()
        for number, lines in blocks:
            if number < self._start:
                number, lines = self._start, lines[self._start - number :]
            while lines:
                numbers: Sequence[int] = range(number, number + len(lines))
                has_guards = any(map(str.__contains__, lines, repeat("'")))
                if (columns := self._regular(lines)) is not None:
                    lines = []
                else:
                    numbers, columns, number, lines = self._irregular(number, lines, blocks)
                    has_guards = True
                if has_guards:
                    columns = [list(map(unguarded, c)) if "'" in "".join(c) else c for c in columns]
                if numbers:
                    yield Chunk(columns, len(numbers), self.at_lines(numbers))

    def _regular(self, lines: list[str]) -> list[list[str]] | None:
        """The columns of lines that are each one full row, as nearly all are. None for any others."""
        width, delimiter = self._layout.width, self._delimiter
        joined = delimiter.join(lines)
        if '"' in joined or self._is_padded or max(map(len, lines)) > MAX_CELL_CHARACTERS:
            try:
                rows = list(self._reader(lines))
            except csv.Error:
                return None
            if len(rows) != len(lines) or set(map(len, rows)) != {width}:
                return None
            cells = list(chain.from_iterable(rows))
        elif set(map(str.count, lines, repeat(delimiter))) == {width - 1}:
            cells = joined.split(delimiter)
        else:
            return None
        unnamed = set(range(width)).difference(self._layout.places)
        has_blank_row = not all(map(str.strip, lines, repeat(f'{delimiter}" \t')))
        if has_blank_row or any("".join(cells[i::width]).strip() for i in unnamed):
            return None
        return [cells[i::width] for i in self._layout.places]

    def _irregular(
        self, start: int, lines: list[str], blocks: Iterator[tuple[int, list[str]]]
    ) -> tuple[list[int], list[list[str]], int, list[str]]:
        """These rows' line numbers and columns, and the rest of any block that the last one ran into."""
        end, taken = start + len(lines), list(lines)

        def feed() -> Iterator[str]:
            yield from lines
            for _, more in blocks:
                taken.extend(more)
                yield from more

        numbers, rows, after = [], [], start
        for first, after, row in self._records(feed(), start):
            # In a file of one column, "" is how writers tell a missing value from a blank line.
            if any(map(str.strip, row)) or (row == [""] and self._layout.width == 1):
                numbers.append(first)
                rows.append(self._fitted(row, first))
            if after >= end:
                break
        return numbers, transposed(rows), after, taken[after - start :]

    def _fitted(self, row: list[str], line: int) -> list[str]:
        if len(row) <= self._layout.places[-1]:
            raise InvalidInput(
                f"Line {line} of {self.name} has {len(row):,} of {self._layout.places[-1] + 1:,} cells. "
                'Complete or delete it, or if cells are split wrongly, pass the mark, as in delimiter=";".'
            )
        return self._layout.picked(row, f"line {line} of {self.name}")

    def _reader(self, lines: Iterable[str]) -> Iterator[list[str]]:
        return csv.reader(lines, delimiter=self._delimiter, skipinitialspace=self._is_padded, strict=True)

    def _records(self, lines: Iterable[str], start: int) -> Iterator[tuple[int, int, list[str]]]:
        """Each row with its first line and the line after its last."""
        first = after = start

        def counted() -> Iterator[str]:
            nonlocal after
            size = 0
            for line in lines:
                size = len(line) + (size if after > first else 0)
                if size > 2 * MAX_LINE_CHARACTERS:
                    raise csv.Error("limit")
                after += 1
                yield (line.rstrip(" ") if self._is_padded else line) + "\n"

        try:
            for row in self._reader(counted()):
                yield first, after, row
                first = after
        except csv.Error as error:
            problem = "a quote that is not closed properly"
            if "limit" in str(error):
                problem = f"a cell of more than {MAX_CELL_CHARACTERS:,} characters, or {problem}"
            raise InvalidInput(
                f'Line {first} of {self.name} has {problem}. Correct it; inside quotes, write a quote as "".'
            ) from None


def _are_padded(lines: list[str], delimiter: str) -> bool:
    """Whether the writer put a space after each delimiter, which is then no part of the cell."""
    return 2 * sum(0 < line.count(delimiter) == line.count(f"{delimiter} ") for line in lines) > len(lines)


def _detected(lines: list[str]) -> str | None:
    """The delimiter that splits the most lines into the same number of cells."""
    best, best_count = None, 0
    for delimiter in _DELIMITERS:
        widths = []
        with suppress(csv.Error):
            for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
                widths.append(len(row))
        for width, count in Counter(width for width in widths if width > 1).most_common(1):
            first = widths.index(width)
            is_chance = first > 0 and count <= max(1, widths[first:].count(1))
            if count > best_count and not is_chance:
                best, best_count = delimiter, count
    return best
