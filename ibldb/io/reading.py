"""Tells a file's format, and opens it with that format's reader."""

import os
import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

from ibldb.errors import InvalidInput
from ibldb.io.file import FORMATS, File
from ibldb.io.storage import Storage, damage_reported
from ibldb.io.table import Table, records_of

# These are refused first, so a format that gains a reader has to leave them.
# Libraries of magic numbers go by so few bytes that a CSV file which starts with BMI is a bitmap to them.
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


def format_by_suffix(path: str | os.PathLike[str]) -> str | None:
    suffix = Path(os.fsdecode(path).lower().removesuffix(".gz")).suffix
    return next((name for name, format_ in FORMATS.items() if suffix in format_.suffixes), None)


def open_file(file: File | str | os.PathLike[str]) -> Any:
    """The file as a `Table`, or for .npy as an array that is mapped and not loaded."""
    from ibldb.io.totals import without_totals  # It loads NumPy.

    storage = Storage(file if isinstance(file, File) else File(file))
    name = storage.file.format or _format(storage)
    module, _, reader = FORMATS[name].reader.partition(".")
    opened = getattr(import_module(f"ibldb.io.{module}"), reader)(storage)
    return opened if name in ("arff", "libsvm", "npy") else without_totals(opened)


def _format(storage: Storage) -> str:
    head = storage.head(1 << 16)
    for signature, what in _FOREIGN.items():
        if head.startswith(signature):
            raise InvalidInput(f"{storage.name} is {what}.")
    # What is left of UTF-16 without its zeros is enough to know it by.
    head = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
    signed = (name for name, f in FORMATS.items() if f.signature and re.match(f.signature, head))
    likely = (name for name, f in FORMATS.items() if f.opening and re.match(f.opening, head))
    return next(signed, None) or format_by_suffix(storage.file.path) or next(likely, "csv")


def read_records(file: File | str | os.PathLike[str]) -> Iterator[dict[str, Any]]:
    """A file's rows as dicts, with the values as its format holds them: in CSV, all are text."""
    source = open_file(file)
    if isinstance(source, Table):
        for chunk in source.chunks():
            yield from records_of(source, chunk)
    elif source.ndim == (1 if source.dtype.names else 2):
        names = source.dtype.names or [str(i) for i in range(source.shape[1])]
        yield from (dict(zip(names, row.tolist(), strict=True)) for row in source)
    else:
        raise InvalidInput(f"The file holds an array of the shape {source.shape}. Give rows and columns.")


def open_npy(storage: Storage) -> Any:
    """The array in a .npy file, mapped and not loaded."""
    import numpy as np

    with damage_reported(storage.name, "a .npy file of plain values"):
        return np.lib.format.open_memmap(storage.plain_path(), mode="r")
