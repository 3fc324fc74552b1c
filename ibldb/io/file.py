"""A path, with the options that settle what a file leaves ambiguous, and the formats that it may have."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from ibldb.errors import InvalidInput, shown, suggestion


class Format(NamedTuple):
    reader: str
    """The module in `ibldb.io`, and the name in it that takes a `Storage`."""
    suffixes: tuple[str, ...]
    signature: bytes = b""
    """A pattern for first bytes that outweigh the suffix. It sees them without NULs or a byte order mark."""
    opening: bytes = b""
    """A pattern for first bytes that count where the suffix says nothing."""


# Comments and rows of zeros, then a target and pairs of an index and a value.
_LIBSVM_START = (
    rb"(?:\s|#[^\r\n]*+|[-+.\d]++[ \t]*+[\r\n])*+"
    rb"[-+.\deE]++(?:[ \t]++qid:\d++)?(?:[ \t]++(?:0|[1-9]\d*+):(?!0\d)[-+.\deE]++)++[ \t]*+(?:[#\r\n]|\Z)"
)

FORMATS = {
    "csv": Format("delimited.DelimitedTable", (".csv",)),
    "tsv": Format("delimited.open_tsv", (".tsv", ".tab")),
    "jsonl": Format("jsonl.open_jsonl", (".jsonl", ".json", ".ndjson"), opening=rb'\s*(?:\[\s*)?\{\s*["}]'),
    "parquet": Format("parquet.ParquetTable", (".parquet", ".pq"), rb"PAR1\x15"),
    "xlsx": Format("xlsx.WorkbookTable", (".xlsx",), rb"PK\x03\x04"),
    "arff": Format("arff.ArffTable", (".arff",), rb"(?i)(?:\s|%[^\n]*+)*+@relation\s"),
    "libsvm": Format("libsvm.LibsvmTable", (".libsvm", ".svm", ".svmlight"), _LIBSVM_START),
    "npy": Format("reading.open_npy", (".npy",), rb"\x93NUMPY"),
}


@dataclass(frozen=True)
class File:
    """A file to read, for when its path alone leaves something open. Accepted wherever a path is.

    Parameters
    ----------
    path
        Where the file is. ``"-"`` is standard input.
    format
        ``"csv"``, ``"tsv"``, ``"jsonl"``, ``"parquet"``, ``"xlsx"``, ``"arff"``, ``"libsvm"`` or ``"npy"``.
    encoding
        The name of a text encoding, such as ``"cp1251"``.
    delimiter
        The character between cells.
    decimal
        The decimal mark, ``"."`` or ``","``. The other one then separates thousands.
    date_order
        How to read 03/04/25: ``"dmy"``, ``"mdy"`` or ``"ymd"``.
    missing
        The spellings of a missing value, in place of the usual ones. An empty cell is always missing.
    sheet
        A worksheet's name, or its number counting from 1.
    header_line
        The line that holds the column names, counting from 1, or 0 if none does.
    data_line
        The line on which the data starts, below a header of several rows.
    last_row
        ``"totals"`` leaves out the last row, and ``"data"`` keeps every row, even one that adds up from others.

    Examples
    --------
    >>> File("sales.csv", decimal=",", date_order="dmy").date_order
    'dmy'
    """

    path: str | os.PathLike[str]
    _: KW_ONLY
    format: str | None = None
    encoding: str | None = None
    delimiter: str | None = None
    decimal: str | None = None
    date_order: str | None = None
    missing: str | Sequence[str] | None = None
    sheet: str | int | None = None
    header_line: int | None = None
    data_line: int | None = None
    last_row: str | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.path, str | os.PathLike):
            raise InvalidInput(f"A file's path is {shown(self.path)}. Pass text or a Path.")
        _check_choice("format", self.format, list(FORMATS))
        _check_choice("decimal", self.decimal, (".", ","))
        _check_choice("date_order", self.date_order, ("dmy", "mdy", "ymd"))
        _check_choice("last_row", self.last_row, ("data", "totals"))
        _check_encoding(self.encoding)
        for name, line in (("header_line", self.header_line), ("data_line", self.data_line)):
            if line is not None and (type(line) is not int or line < 0):
                raise InvalidInput(f"{name} is {shown(line)}. Pass a line number.")
        if self.sheet is not None and type(self.sheet) not in (str, int):
            raise InvalidInput(
                f"sheet is {shown(self.sheet)}. Pass a sheet's name or number.", options=["sheet"]
            )
        object.__setattr__(self, "delimiter", _checked_delimiter(self.delimiter))
        object.__setattr__(self, "missing", _checked_markers(self.missing))

    @property
    def name(self) -> str:
        """What messages call the file."""
        return "standard input" if self.path == "-" else path_name(self.path)


def path_name(path: str | os.PathLike[str]) -> str:
    """A path as a message can print it."""
    text = os.fsdecode(path)
    return text if text.isprintable() else repr(text)


def checked_path(path: object) -> str:
    """The path as text, if a file could have it: none has a NUL, or a surrogate that stands for no byte."""
    path = os.fsdecode(path) if isinstance(path, os.PathLike) else path
    with suppress(UnicodeError):
        if isinstance(path, str) and path and b"\0" not in os.fsencode(path):
            return path
    raise InvalidInput(f"{shown(path)} is not a path. Name a file.")


def _check_choice(name: str, value: object, choices: Sequence[str]) -> None:
    if value is not None and not (isinstance(value, str) and value in choices):
        raise InvalidInput(f"{name} is {shown(value)}. {suggestion(value, choices)}", options=[name])


def _check_encoding(encoding: str | None) -> None:
    try:
        if encoding is not None:
            "a".encode(encoding)
    except (LookupError, TypeError, ValueError):
        raise InvalidInput(
            f'encoding is {shown(encoding)}. Pass a name such as encoding="utf-8".', options=["encoding"]
        ) from None


def _checked_delimiter(delimiter: object) -> str | None:
    if delimiter is None:
        return None
    if not isinstance(delimiter, str) or (len(delimiter) != 1 and delimiter not in ("tab", "\\t")):
        raise InvalidInput(
            f'delimiter is {shown(delimiter)}. Pass one character, or delimiter="tab".', options=["delimiter"]
        )
    if delimiter in '"\r\n':
        raise InvalidInput(
            f"delimiter is {shown(delimiter)}, which CSV uses itself. Pass another character.",
            options=["delimiter"],
        )
    return delimiter if len(delimiter) == 1 else "\t"


def _checked_markers(missing: object) -> tuple[str, ...] | None:
    if missing is None:
        return None
    markers = list(missing) if isinstance(missing, Iterable) and not isinstance(missing, str) else [missing]
    if not all(isinstance(marker, str | int | float) for marker in markers):
        raise InvalidInput(
            f'missing is {shown(missing)}. Pass spellings, as in missing="unknown".', options=["missing"]
        )
    return tuple(str(marker).strip() for marker in markers)
