"""Tells a file's format, and opens it with that format's reader."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ibldb.errors import InvalidInput
from ibldb.ingest.files.arff import ArffTable
from ibldb.ingest.files.delimited import DelimitedTable
from ibldb.ingest.files.file import File
from ibldb.ingest.files.jsonl import open_jsonl
from ibldb.ingest.files.storage import Storage, damage_reported
from ibldb.ingest.files.table import Table, records_of

_SIGNATURES = {b"PAR1\x15": "parquet", b"PK\x03\x04": "xlsx", b"\x93NUMPY": "npy"}
_FOREIGN = {
    b"\xd0\xcf\x11\xe0": "an old or locked Excel file. Save it as xlsx or CSV, without a password",
    b"BZh91AY": "compressed with bzip2. Unpack it, or use gzip",
    b"\xfd7zXZ": "compressed with xz. Unpack it, or use gzip",
    b"\x28\xb5\x2f\xfd": "compressed with Zstandard. Unpack it, or use gzip",
    b"ARROW1\0": "an Arrow file. Save it as Parquet",
    b"SQLite format 3": "an SQLite database. Export a table as CSV",
    b"%PDF-": "a PDF document. Save its table as CSV",
    b"<!DOCTYPE ": "a web page. Download the data itself",
    b"version https://git-lfs": "a Git LFS pointer. Fetch the data with git lfs pull",
}
_SUFFIXES = {
    **{f".{name}": name for name in ("csv", "tsv", "jsonl", "parquet", "xlsx", "arff", "npy")},
    ".tab": "tsv",
    ".json": "jsonl",
    ".ndjson": "jsonl",
    ".pq": "parquet",
}
_OPENINGS = {
    "jsonl": re.compile(rb'\s*(?:\[\s*)?\{\s*["}]'),
    "arff": re.compile(rb"(?:\s|%[^\n]*+)*+@relation", re.IGNORECASE),
}


def format_by_suffix(path: str | os.PathLike[str]) -> str | None:
    return _SUFFIXES.get(Path(os.fsdecode(path).lower().removesuffix(".gz")).suffix)


def open_file(file: File) -> Any:
    """The file as a `Table`, or for .npy as an array that is mapped and not loaded."""
    storage = Storage(file)
    match file.format or _format(storage):
        case "parquet":
            from ibldb.ingest.files.parquet import ParquetTable

            return ParquetTable(storage)
        case "xlsx":
            from ibldb.ingest.files.xlsx import WorkbookTable

            return WorkbookTable(storage)
        case "npy":
            import numpy as np

            with damage_reported(file.name, "a .npy file of plain values"):
                return np.lib.format.open_memmap(storage.plain_path(), mode="r")
        case "jsonl":
            return open_jsonl(storage)
        case "arff":
            return ArffTable(storage)
        case name:
            return DelimitedTable(storage, "\t" if name == "tsv" else ",")


def _format(storage: Storage) -> str:
    head = storage.head(1 << 16)
    for signature, name in _SIGNATURES.items():
        if head.startswith(signature):
            return name
    for signature, what in _FOREIGN.items():
        if head.startswith(signature):
            raise InvalidInput(f"{storage.name} is {what}.")
    # What is left of UTF-16 without its zeros is enough to know an opening by.
    text = head.lstrip(b"\xef\xbb\xbf\xff\xfe").replace(b"\0", b"")
    by_content = (name for name, opening in _OPENINGS.items() if opening.match(text))
    return format_by_suffix(storage.file.path) or next(by_content, "csv")


def read_records(file: File | str | os.PathLike[str]) -> Iterator[dict[str, Any]]:
    """A file's rows as dicts, with the values as its format holds them: in CSV, all are text."""
    source = open_file(file if isinstance(file, File) else File(file))
    if isinstance(source, Table):
        for chunk in source.chunks():
            yield from records_of(source, chunk)
    elif source.ndim == (1 if source.dtype.names else 2):
        names = source.dtype.names or [str(i) for i in range(source.shape[1])]
        yield from (dict(zip(names, row.tolist(), strict=True)) for row in source)
    else:
        raise InvalidInput(f"The file holds an array of the shape {source.shape}. Give rows and columns.")
