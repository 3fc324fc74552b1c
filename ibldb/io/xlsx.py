"""Reads and writes Excel workbooks."""

import math
import re
import warnings
from collections.abc import Iterator, Sequence
from datetime import date, time
from itertools import chain, islice
from operator import itemgetter
from typing import IO, Any
from xml.etree.ElementTree import iterparse
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.text import Text as CellText
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.writer.excel import ExcelWriter
from openpyxl.xml.constants import SHARED_STRINGS

from ibldb.errors import InvalidInput, keyword, shown, suggestion
from ibldb.io.header import NumberedRow, filled, find_header, head_of, refusing_headers
from ibldb.io.sources import Spool
from ibldb.io.storage import Storage, check_expansion, damage_reported
from ibldb.io.table import MAX_BLANK_LINES, Chunk, Table, from_utf16
from ibldb.io.writing import Chunks, Hidden, as_text
from ibldb.model.values import Padded, Share

# The text of all cells is held in memory.
_MAX_TEXT_BYTES = 200 << 20
# Programs that write workbooks seldom calculate them. Such a cell would be read as empty.
_UNCALCULATED = re.compile(
    rb'<c r="([A-Z]+\d+)"(?![^>]*t="str")[^>]*><f[^>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)
# XlsxWriter stores 0 as the result, and asks for a calculation when the workbook is opened.
_ZERO = re.compile(rb'<c r="([A-Z]+\d+)"[^>]*><f[^>]*(?:/>|>[^<]*</f>)<v>0</v>')
_CALCULATE_ON_LOAD = re.compile(rb'fullCalcOnLoad="(?:1|true)"')
_MERGE = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
# The format of a code, such as 00000 or 000\-0000, without its backslashes and quotes.
_PADDED = re.compile(r"0[0 -]*0")
# A per cent sign in quotes or after a backslash is mere text, and does not multiply.
_PERCENT = re.compile(r'[^"\\]*%')

# What a written sheet cannot hold.
_MAX_ROWS = 1_048_576
_MAX_COLUMNS = 16_384
_MAX_CHARACTERS = 32_767
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LIKE_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_MEASURED_ROWS, _WIDEST_COLUMN = 200, 60
_REMEDY = "Write .csv or .parquet instead."


class _WorkbookReader(ExcelReader):
    def read_strings(self) -> None:
        """Leaves escapes for `_value` to undo. openpyxl undoes only _x005F_, which turns plain text into an escape."""
        part = self.package.find(SHARED_STRINGS)  # type: ignore[no-untyped-call]
        if part is not None:
            with self.archive.open(part.PartName[1:]) as source:
                for _, node in iterparse(source):
                    if node.tag.endswith("}si"):
                        self.shared_strings.append(CellText.from_tree(node).content)  # type: ignore[arg-type, union-attr]
                        node.clear()


class WorkbookTable(Table):
    """One sheet of a workbook. It is read once, as that is slow, and its rows then wait on disk."""

    textual = marks_missing = True

    def __init__(self, storage: Storage) -> None:
        file = self.file = storage.file
        self.name = file.name
        self.positional = file.header_line == 0
        with damage_reported(self.name, "an xlsx workbook"), storage.plain_path().open("rb") as stream:
            reader = _WorkbookReader(stream, read_only=True, data_only=True, keep_links=False)
            self._check_size(reader.archive)
            with warnings.catch_warnings(action="ignore", category=UserWarning):  # They concern styles.
                reader.read()
            sheet = self._chosen(reader.wb.worksheets, file.sheet)
            merges = self._scanned(sheet, reader.archive)
            head = _unmerged(self._rows(sheet), merges, widen_below=MAX_BLANK_LINES)
            header = find_header(head_of(row for row in head if row[0] >= (file.header_line or 1)), file)
            self._data = Spool(
                (number, header.picked(row, f"row {number} of {self.name}"))
                for number, row in _unmerged(self._rows(sheet), merges, widen_below=header.last_line)
                if number > header.last_line
            )
        self.names = header.names
        self._header = header

    def chunks(self) -> Iterator[Chunk]:
        return refusing_headers(self.chunks_of(self._data, "row"), self.names)

    def is_note(self, row: Sequence[Any]) -> bool:
        return self._header.is_note(row)

    def _rows(self, sheet: Any) -> Iterator[tuple[int, list[Any]]]:
        # Some programs state a sheet's extent wrongly, which would cut it off.
        sheet.reset_dimensions()
        for number, row in enumerate(sheet.iter_rows(), 1):
            if number > MAX_BLANK_LINES:
                raise InvalidInput(f"{self.name} has more rows than a sheet can hold. Save it as CSV.")
            yield number, list(map(_value, row))

    def _chosen(self, sheets: list[Any], wanted: str | int | None) -> Any:
        titles = [sheet.title for sheet in sheets]
        if wanted is None:
            visible = [sheet for sheet in sheets if sheet.sheet_state == "visible"] or sheets
            tables = [s for s in visible if self._has_table(s, 2)] or [
                s for s in visible if self._has_table(s, 1)
            ]
            if len(tables) > 1:
                names = shown([sheet.title for sheet in tables], 200)
                raise InvalidInput(
                    f"{self.name} has tables in sheets {names}. Pass one, as in {keyword('sheet', tables[0].title)}."
                )
            return (tables or visible)[0]
        key = str(wanted).strip().casefold()
        by_title = [title.strip().casefold() for title in titles]
        by_number = [str(number) for number in range(1, len(sheets) + 1)]
        if key in by_title and not isinstance(wanted, int):
            return sheets[by_title.index(key)]
        if key in by_number:
            return sheets[by_number.index(key)]
        raise InvalidInput(f"{self.name} has no sheet {shown(wanted)}. {suggestion(wanted, titles)}")

    def _has_table(self, sheet: Any, width: int) -> bool:
        return sum(len(filled(row)) >= width for _, row in islice(self._rows(sheet), 200)) > 1

    def _check_size(self, archive: ZipFile) -> None:
        parts = archive.infolist()
        check_expansion(
            sum(part.file_size for part in parts), sum(part.compress_size for part in parts), self.name
        )
        if not any(part.filename.startswith("xl/") for part in parts):
            raise InvalidInput(
                f"{self.name} is a zip archive, not a workbook. Unpack it, or save it as xlsx."
            )
        if any(part.file_size > _MAX_TEXT_BYTES and "sharedStrings" in part.filename for part in parts):
            raise InvalidInput(f"{self.name} has over {_MAX_TEXT_BYTES >> 20} MB of text. Save it as CSV.")

    def _scanned(self, sheet: Any, archive: ZipFile) -> set[str]:
        """The sheet's merged ranges, once its formulas are known to have results. Streaming, openpyxl tells neither."""
        # openpyxl reports this flag as set where the file has none.
        parts = [name for name in archive.namelist() if re.fullmatch(r"xl/workbook\w*\.xml", name)]
        is_stale = any(_CALCULATE_ON_LOAD.search(archive.read(name)) for name in parts)
        merges: set[str] = set()
        text = b""
        with sheet._get_source() as source:
            while block := source.read(1 << 20):
                text = text[-10_000:] + block
                merges.update(map(bytes.decode, _MERGE.findall(text)))
                match = _UNCALCULATED.search(text) or (is_stale and _ZERO.search(text))
                if match:
                    raise InvalidInput(
                        f"Cell {match[1].decode()} of {self.name} has a formula that was never calculated. "
                        "Open the workbook in a spreadsheet program, and save it."
                    )
        return merges


def _value(cell: Any) -> Any:
    """What the cell holds. A whole number that is shown with leading zeros is a code, and so text."""
    value = cell.value
    if type(value) in (int, float) and cell.has_style:
        if _PERCENT.match(cell.number_format):
            return Share(value)
        layout = re.sub(r'[\\"]', "", cell.number_format)
        if re.fullmatch(r"0\.0+", layout):
            return Padded.of(value, len(layout) - 2)
        if str(value).isdigit() and _PADDED.fullmatch(layout):
            digits = str(value).zfill(layout.count("0"))
            spare = len(digits) - layout.count("0")
            return digits[:spare] + layout.replace("0", "{}").format(*digits[spare:])
    return from_utf16(unescape(value)) if type(value) is str and "_x" in value else value


def _unmerged(
    rows: Iterator[tuple[int, list[Any]]], merges: set[str], widen_below: int
) -> Iterator[NumberedRow]:
    """The rows that are not blank, with a merged range's value in each of its cells.

    In the header and in a note that has its row to itself, the value goes only down, and not to the right.
    """
    waiting: list[Any] = sorted(map(range_boundaries, merges), key=itemgetter(1), reverse=True)
    begun: dict[Any, tuple[Any, Any, Any]] = {}
    for number, row in rows:
        own = len(filled(row))
        while waiting and waiting[-1][1] == number:
            left, _, right, bottom = waiting.pop()
            begun[left] = (right, bottom, row[left - 1] if left <= len(row) else None)
        begun = {left: merge for left, merge in begun.items() if number <= merge[1]}
        widens = number > widen_below and (own > 1 or len(begun) > 1)
        for left, (right, _, value) in begun.items():
            stop = right if widens else left
            row.extend([None] * (stop - len(row)))
            row[left - 1 : stop] = [value] * (stop - left + 1)
        if own:
            yield number, row


def write_xlsx(stream: IO[bytes], names: Sequence[str], chunks: Chunks) -> None:
    book = Workbook(write_only=True)
    sheet = book.create_sheet("data")
    try:
        first = next(chunks, [])
        _lay_out(sheet, names[:_MAX_COLUMNS], first[:_MEASURED_ROWS])
        for number, row in enumerate(chain([names], first, chain.from_iterable(chunks)), 1):
            if number > _MAX_ROWS or len(row) > _MAX_COLUMNS:
                raise InvalidInput(
                    f"A sheet holds {_MAX_ROWS:,} rows and {_MAX_COLUMNS:,} columns. {_REMEDY}"
                )
            sheet.append([_cell(sheet, value, number) for value in row])
        if names:
            sheet.auto_filter.ref = f"A1:{get_column_letter(len(names))}{number}"
    finally:
        # Saving is also what removes the library's own temporary file.
        with ZipFile(stream, "w", ZIP_DEFLATED) as archive:  # book.save leaves it open if the disk is full.
            ExcelWriter(book, archive).save()


def _lay_out(sheet: Any, names: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    """A header that stays in view, and columns about as wide as the values of these rows."""
    sheet.freeze_panes = "A2"
    for place, name in enumerate(names):
        longest = max(len(str(value)) for value in (name, *(row[place] for row in rows)))
        column = sheet.column_dimensions[get_column_letter(place + 1)]
        # The filter's button takes some room too.
        column.width = min(longest + 4, _WIDEST_COLUMN)
        column.hidden = isinstance(name, Hidden)


def _cell(sheet: Any, value: Any, row: int) -> Any:
    if isinstance(value, float) and math.isfinite(value):
        # Left to itself, openpyxl writes 16 digits, and some floats need 17.
        cell = WriteOnlyCell(sheet, repr(value))
        cell.data_type = "n"
        return cell
    if value is None or _is_native(value):
        return value
    text = as_text(value)
    escaped = _LIKE_ESCAPE.sub("_x005F_", text)
    if len(escaped) > _MAX_CHARACTERS or _NOT_XML.search(text):
        raise InvalidInput(f"Row {row} has {shown(text)}, which a spreadsheet's cell cannot hold. {_REMEDY}")
    cell = WriteOnlyCell(sheet, escaped)
    cell.data_type = "s"  # Otherwise text that starts with = is a formula.
    return cell


def _is_native(value: Any) -> bool:
    """Whether a spreadsheet has a type for it. It keeps 15 digits, no zones and no years before 1900."""
    if isinstance(value, date | time):
        return not getattr(value, "tzinfo", None) and getattr(value, "year", 1901) > 1900
    return isinstance(value, int) and abs(value) < 10**15
