"""Writes Excel workbooks."""

import math
import re
from collections.abc import Sequence
from datetime import date, time
from itertools import chain
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.writer.excel import ExcelWriter

from ibldb.errors import InvalidInput, shown
from ibldb.io.writers.writing import Chunks, as_text

_MAX_ROWS = 1_048_576
_MAX_COLUMNS = 16_384
_MAX_CHARACTERS = 32_767
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LIKE_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_REMEDY = "Write .csv or .parquet instead."


def write_xlsx(stream: IO[bytes], names: Sequence[str], chunks: Chunks) -> None:
    book = Workbook(write_only=True)
    sheet = book.create_sheet("data")
    try:
        for number, row in enumerate(chain([names], chain.from_iterable(chunks)), 1):
            if number > _MAX_ROWS or len(row) > _MAX_COLUMNS:
                raise InvalidInput(
                    f"A sheet holds {_MAX_ROWS:,} rows and {_MAX_COLUMNS:,} columns. {_REMEDY}"
                )
            sheet.append([_cell(sheet, value, number) for value in row])
    finally:
        # Saving is also what removes the library's own temporary file.
        with ZipFile(stream, "w", ZIP_DEFLATED) as archive:  # book.save leaves it open if the disk is full.
            ExcelWriter(book, archive).save()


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
