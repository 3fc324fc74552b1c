"""How a delimited file separates its cells. csv.Sniffer is misled by titles and by decimal commas."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from ibldb.ingest.files.header import HEAD_ROWS
from ibldb.ingest.files.table import MAX_LINE_CHARACTERS
from ibldb.ingest.files.text import Text

# In order of preference: where a comma fits as well as another, the commas are decimal marks.
_DELIMITERS = "\t;,|"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)


@dataclass(frozen=True)
class CsvDialect:
    delimiter: str
    is_padded: bool = False
    """Whether the writer put a space after each delimiter, which is then no part of the cell."""

    def ended(self, lines: list[str]) -> list[str]:
        """The lines as `reader` takes them."""
        return [f"{line.rstrip(' ')}\n" for line in lines] if self.is_padded else [f"{s}\n" for s in lines]

    def reader(self, lines: Iterable[str]) -> Any:
        return csv.reader(lines, delimiter=self.delimiter, skipinitialspace=self.is_padded, strict=True)


def sniffed(text: Text, start: int, given: str | None, usual: str) -> tuple[CsvDialect, int | None]:
    """The dialect of the text from line `start` on, and the first line to read, if there is one."""
    sample = _sample(text, start)
    hint = _EXCEL_HINT.fullmatch(sample[0][1]) if sample else None
    sample = sample[1:] if hint else sample
    lines = [line for _, line in sample]
    delimiter = given or (hint[1] if hint else _likeliest(lines) or usual)
    padded = sum(0 < line.count(delimiter) == line.count(f"{delimiter} ") for line in lines)
    dialect = CsvDialect(delimiter, delimiter == " " or 2 * padded > len(lines))
    return dialect, sample[0][0] if sample else None


def _sample(text: Text, start: int) -> list[tuple[int, str]]:
    lines = ((number, line) for number, line in text.lines() if number >= start and line.strip())
    sample, size = [], 0
    for number, line in islice(lines, HEAD_ROWS):
        sample.append((number, line))
        if (size := size + len(line)) > MAX_LINE_CHARACTERS:
            break
    return sample


def _split(lines: list[str], delimiter: str) -> list[list[str]]:
    """The rows as far as they can be read, with no complaint about quotes."""
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows.extend(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    return rows


def _likeliest(lines: list[str]) -> str | None:
    """The delimiter that splits the most lines into the same number of cells."""
    best, best_count = None, 0
    for delimiter in _DELIMITERS:
        widths = list(map(len, _split(lines, delimiter)))
        for width, count in Counter(width for width in widths if width > 1).most_common(1):
            first = widths.index(width)
            is_chance = first > 0 and count <= max(1, widths[first:].count(1))
            if count > best_count and not is_chance:
                best, best_count = delimiter, count
    return best
