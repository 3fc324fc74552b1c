"""How a delimited file separates and quotes its cells. csv.Sniffer is misled by titles and decimal commas."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from ibldb.errors import InvalidInput, shown
from ibldb.io.file import File
from ibldb.io.header import HEAD_ROWS
from ibldb.io.spellings import number_readings, time_readings
from ibldb.io.table import MAX_LINE_CHARACTERS, is_number
from ibldb.io.text import Text
from ibldb.io.writing import GUARD

# In order of preference: where a comma fits as well as another, the commas are decimal marks.
_DELIMITERS = "\t;,|"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)
_QUOTED = re.compile(r'"(?:[^"\\]++|\\.)*+"')
_NEEDLESS_QUOTES = re.compile(r"""["][^',\t"]*"(?!")""")
_WORD = re.compile(rf"(?:{_QUOTED.pattern})+|[^ \t]+")
_QUOTED_OR_TAB = re.compile(rf"{_QUOTED.pattern}|\t")
# Alignment and quotes, which a value does not have between its words.
_TABULAR = re.compile(r'  |[\t"]')
_TWO_NUMBERS = re.compile(r"(?:^| )-?\d+\.\d+ +-?\d+(?:\.\d+)?(?: |$)")


@dataclass(frozen=True)
class CsvDialect:
    delimiter: str
    """A space stands for any run of spaces and tabs."""
    is_padded: bool = False
    """Whether the writer put a space after each delimiter, which is then no part of the cell."""
    has_quoting: bool = True
    has_row_names: bool = False
    """Whether each row starts with a name that the header has no cell for, as R's write.table has it."""
    has_guards: bool = False
    """Whether the header is written as ibldb writes it, which puts an apostrophe before what may be a formula."""

    def ended(self, lines: Iterable[str]) -> Iterator[str]:
        """The lines as `reader` takes them."""
        if self.has_guards:
            lines = (GUARD.sub('"', line) if "\"'" in line else line for line in lines)
        if self.delimiter == " " or self.has_row_names:
            lines = (_QUOTED_OR_TAB.sub(self._standard, s) if "\t" in s or '\\"' in s else s for s in lines)
        return (f"{line.rstrip(' ')}\n" for line in lines) if self.is_padded else (f"{s}\n" for s in lines)

    def reader(self, lines: Iterable[str]) -> Any:
        quoting: Any = csv.QUOTE_MINIMAL if self.has_quoting else csv.QUOTE_NONE
        return csv.reader(
            lines, delimiter=self.delimiter, skipinitialspace=self.is_padded, quoting=quoting, strict=True
        )

    def _standard(self, found: re.Match[str]) -> str:
        """A tab between cells as a space, and R's \\" as CSV's ""."""
        if found[0] == "\t":
            return " " if self.delimiter == " " else "\t"
        return found[0][:-1].replace('\\"', '""') + '"'


def sniffed(text: Text, file: File, usual: str) -> tuple[CsvDialect, int | None]:
    """The text's dialect, and the first line to read, if there is one."""
    sample = _sample(text, file.header_line or 1)
    hint = _EXCEL_HINT.fullmatch(sample[0][1]) if sample else None
    sample = sample[1:] if hint else sample
    if not sample:
        return CsvDialect(file.delimiter or usual), None
    lines = [line for _, line in sample]
    skipped = 0
    stated = file.delimiter or (hint[1] if hint else None)
    delimiter = stated or _likeliest(lines)
    at = None if stated else _spaced_start(lines, file)
    if at is not None:
        is_explained = _fits(lines[at:], delimiter) if delimiter else _is_one_column(lines[at:], file)
        if not is_explained:
            delimiter = " "
            skipped = 0 if file.header_line else at
    delimiter = delimiter or usual
    start = sample[skipped][0]
    padded = sum(0 < line.count(delimiter) == line.count(f"{delimiter} ") for line in lines)
    is_padded = delimiter == " " or 2 * padded > len(lines)
    has_row_names = file.header_line != 0 and _has_row_names(lines[skipped:], delimiter)
    has_quoting = delimiter != "\t" or has_row_names or not _quotes_are_text(text, sample, is_padded)
    has_guards = has_quoting and delimiter in ",\t" and not _NEEDLESS_QUOTES.match(lines[0])
    return CsvDialect(delimiter, is_padded, has_quoting, has_row_names, has_guards), start


def _sample(text: Text, start: int) -> list[tuple[int, str]]:
    lines = ((number, line) for number, line in text.lines(start) if line.strip())
    sample = []
    size = 0
    for number, line in islice(lines, HEAD_ROWS):
        sample.append((number, line))
        size += len(line)
        if size > MAX_LINE_CHARACTERS:
            break
    return sample


def _split(lines: list[str], delimiter: str) -> list[list[str]]:
    """The rows as far as they can be read, with no complaint about quotes."""
    if delimiter == " ":
        return [_WORD.findall(line) for line in lines]
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows.extend(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    return rows


def _likeliest(lines: list[str]) -> str | None:
    """The delimiter that splits the most lines into the same number of cells."""
    if "\t" in lines[0] and len({line.count("\t") for line in lines}) == 1:
        return "\t"  # However its quotes are meant.
    best = None
    best_count = 0
    for delimiter in _DELIMITERS:
        widths = list(map(len, _split(lines, delimiter)))
        split = Counter(width for width in widths if width > 1)
        if not split:
            continue
        width, count = split.most_common(1)[0]
        first = widths.index(width)
        is_chance = first > 0 and count <= max(1, widths[first:].count(1))
        if count > best_count and not is_chance:
            best = delimiter
            best_count = count
    return best


def _spaced_start(lines: list[str], file: File) -> int | None:
    """Where a table starts whose cells are set apart by white space, or None if the lines are no such table."""
    rows = _split(lines, " ")
    if any(word[0] == '"' != word[-1] for word in chain(*rows)):
        return None  # A quoted cell holds a line end or ends at a delimiter.
    top = next((i for i, row in enumerate(rows) if not row[0].startswith("#")), 0)
    if _has_row_names(lines[top:], " "):
        return top
    widths = list(map(len, rows))
    width, count = Counter(reversed(widths[top:])).most_common(1)[0]
    at = widths.index(width, top)
    has_numbers = [any(map(is_number, row)) for row in rows[at:]]
    # A few broken rows are better refused by their lines than read as one column.
    if width < 2 or count < (0.75 if width > 2 else 1) * (len(rows) - at):
        return None
    if not any(has_numbers):
        # Two words alone may as well be one column of names.
        return at if at == top and count > 1 and width > 2 else None
    if at > top:
        return None if has_numbers[0] else at
    # NumPy's savetxt writes the header as a comment.
    is_header = at > 0 and rows[at - 1][0] == "#" and widths[at - 1] == width + 1 and has_numbers[0]
    return at - 1 if is_header and file.header_line != 0 else at


def _is_one_column(lines: list[str], file: File) -> bool:
    """Whether lines with equally many words are values such as 5 kg, and not rows. A doubt is an error."""
    if lines[0].startswith("#") or any(_TABULAR.search(line.strip()) for line in lines):
        return False
    below_header = lines if file.header_line == 0 else lines[1:]
    values = [line.strip() for line in below_header]
    if all(number_readings(value) or time_readings(value) for value in values):
        return True
    columns = list(zip(*map(str.split, values), strict=False))
    numeric = sum(any(map(is_number, column)) for column in columns)
    if numeric > 1 or len(lines[0].split()) > 3:
        return False
    if len(columns) == 2 and any(len(set(column)) == 1 for column in columns):
        return True  # A unit.
    raise InvalidInput(
        f"{file.name} could be one column of values such as {shown(values[0])}, or a column for each word. "
        f'Pass delimiter="," for one, or delimiter=" " for several.'
    )


def _fits(lines: list[str], delimiter: str) -> bool:
    """Whether the delimiter explains the lines at least as well as white space does."""
    spaced = _split(lines, " ")
    if len(set(map(len, spaced[1:]))) > 1:
        return True
    if delimiter != "\t":
        words = [word for word in chain(*spaced) if delimiter in word and word[0] != '"']
        return not all(re.fullmatch(r"[+-]?\d+,\d+", word) for word in words)
    if _has_row_names(lines, "\t"):
        return True
    top = next((i for i, line in enumerate(lines) if "\t" in line), 0)
    header, *rows = _split(lines[top:], "\t") or [[]]
    named = [i for i, name in enumerate(header) if name.strip()] or [0]
    unnamed = set(range(named[0], max(map(len, [header, *rows])))).difference(named)
    return not (
        (top and any(map(is_number, header)))
        or any(len(row) <= named[-1] or any(row[i].strip() for i in unnamed if i < len(row)) for row in rows)
        or any(map(_TWO_NUMBERS.search, chain(header, *rows)))
    )


def _has_row_names(lines: list[str], delimiter: str) -> bool:
    header, *rows = _split(lines, delimiter) or [[]]
    if not rows or not all(header) or any(len(row) != len(header) + 1 for row in rows):
        return False
    names = {row[0].strip('"') for row in rows}
    if len(names) < len(rows) or not any(row[-1] for row in rows):
        return False
    is_numbered = all(map(str.isdecimal, names))
    is_quoted = lines[1].lstrip().startswith('"')
    if delimiter not in " \t" or len(header) == 1:
        # The spare cell may be half of a number with a decimal comma, or the header may be a title.
        return is_numbered and is_quoted
    return is_numbered or is_quoted or (delimiter == "\t" and any(map(is_number, rows[0])))


def _quotes_are_text(text: Text, sample: list[tuple[int, str]], is_padded: bool) -> bool:
    """Whether this is TSV as its standard has it: one row a line, in which a quote is a mere character.

    It is if every line has all its cells, and read as CSV's the quotes would be faulty or would join lines.
    """
    start, header = next(((number, line) for number, line in sample if "\t" in line), sample[0])
    tabs = header.count("\t")
    if not tabs or header.rpartition("\t")[2].startswith('"'):
        return False
    if not any('"' in "".join(lines) for _, lines in text.blocks()):
        return False
    dialect = CsvDialect("\t", is_padded)
    is_faulty = False
    for _, line in text.lines(start):
        if line.strip():
            if line.count("\t") != tabs:
                return False
            if '"' in line and not is_faulty:
                try:
                    next(dialect.reader(dialect.ended([line])))
                except csv.Error:
                    is_faulty = True
    return is_faulty
