"""Writes rows to a file that appears whole or not at all. Parquet and xlsx have modules of their own."""

import csv
import gzip
import io
import json
import math
import os
import re
import secrets
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from datetime import date, time
from functools import partial
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import IO, Any

from ibldb.errors import InvalidInput, full_disk_reported, shown
from ibldb.io.file import checked_path, path_name
from ibldb.io.reading import format_by_suffix
from ibldb.io.table import checked_names, is_number

Chunks = Iterator[list[list[Any]]]

# A spreadsheet that opens a CSV file runs such text as a formula, unless it is a number. So it is written in quotes,
# with an apostrophe in front. So is text that would look like that, as it has an apostrophe and needs quotes.
_FORMULA = r"(?:\s*[=+\-@]|\t)"
_RISKY = re.compile(rf"""{_FORMULA}|(?=.*[,\t"\n])'+(?:{_FORMULA}|\s*\n)|\s*\n""", re.DOTALL)
GUARD = re.compile(rf"""(?<![^,\t])"'(?='*(?:{_FORMULA}|\s*$))""")


class Hidden(str):
    """The name of a column that is not for people, and that a workbook does not show."""


def write_records(
    destination: str | Path, names: Sequence[str], chunks: Iterable[Sequence[Sequence[Any]]]
) -> int:
    """Write rows in the format that the suffix names, and count them. "-" is CSV on standard output."""
    format_name = "csv" if destination == "-" else _format(destination)
    if format_name not in ("csv", "tsv"):
        checked_names(names, "the output")
    count = 0

    def counted() -> Chunks:
        nonlocal count
        for chunk in chunks:
            count += len(chunk)
            yield [[simple(value) for value in row] for row in chunk]

    with nullcontext(_StandardOutput()) if destination == "-" else replacing(Path(destination)) as stream:
        _WRITERS[format_name](stream, names, counted())
    return count


def _format(destination: str | Path) -> str:
    name = format_by_suffix(destination)
    path = str(destination).lower()
    if name not in _WRITERS or "\0" in path or path.endswith((".parquet.gz", ".xlsx.gz")):
        raise InvalidInput(
            f"Cannot tell what to write to {shown(str(destination))}. "
            "End its name in .csv, .tsv, .jsonl, .json (each may add .gz), .parquet or .xlsx."
        )
    return "json" if path.removesuffix(".gz").endswith(".json") else name


class _StandardOutput:
    """Takes UTF-8, whatever the locale."""

    def write(self, data: bytes) -> None:
        sys.stdout.flush()
        if buffer := getattr(sys.stdout, "buffer", None):
            buffer.write(data)
            buffer.flush()
        else:
            sys.stdout.write(data.decode())


@contextmanager
def replacing(destination: Path) -> Iterator[Any]:
    """A stream whose bytes take the destination's place if the block ends well."""
    name = path_name(checked_path(destination))
    path = Path(os.path.realpath(os.path.expanduser(destination)))  # noqa: PTH111
    draft = path.with_name(f".ibldb-{secrets.token_hex(8)}.tmp")
    try:
        if path.exists() and not path.is_file():
            raise InvalidInput(f"{name} is a folder or a device. Name a file to write.")
        with full_disk_reported(name), ExitStack() as stack:
            stack.callback(draft.unlink, missing_ok=True)
            with draft.open("xb") as stream:
                if path.exists():
                    draft.chmod(path.stat().st_mode)
                if destination.suffix.lower() == ".gz":
                    with gzip.GzipFile(destination.name, "wb", 6, stream) as packed:
                        yield packed
                else:
                    yield stream
            draft.replace(path)
    except OSError as error:
        reason = error.strerror or shown(str(error))
        raise InvalidInput(f"Cannot write {name}: {reason}. Check the folder and its rights.") from None


def simple(value: Any) -> Any:
    """A value without NumPy's types, and with None for NaN."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    return None if isinstance(value, float) and math.isnan(value) else value


def as_json(value: Any) -> Any:
    """A value that strict JSON can hold."""
    value = simple(value)
    if isinstance(value, Mapping):
        return {str(key): as_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_json(item) for item in value]
    if value is None or isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    return as_text(value)


def as_text(value: Any) -> str:
    if isinstance(value, Mapping | list | tuple):
        return json.dumps(as_json(value), ensure_ascii=False)
    return value.isoformat() if isinstance(value, date | time) else str(value)


def _write_csv(stream: Any, names: Sequence[str], chunks: Chunks, delimiter: str) -> None:
    # The header waits for the first rows, so that an early error leaves standard output empty.
    for rows in chain([[list(names), *next(chunks, [])]], chunks):
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter).writerows(map(_csv_cell, row) for row in rows)
        stream.write(text.getvalue().replace("\r", "").encode(errors="backslashreplace"))


def _csv_cell(value: Any) -> Any:
    if value is None or type(value) in (int, float):
        return value
    text = as_text(value).replace("\r\n", "\n").replace("\r", "\n")
    # The carriage return makes the csv module quote the cell, and is then taken out with those of its line ends.
    return f"'\r{text}" if _RISKY.match(text) and not is_number(text) and text != "-" else text


def _write_jsonl(stream: IO[bytes], names: Sequence[str], chunks: Chunks, *, as_array: bool) -> None:
    objects = (dict(zip(names, row, strict=True)) for rows in chunks for row in rows)
    if as_array:
        stream.write(b"[\n")
    for i, values in enumerate(objects):
        if as_array and i > 0:
            stream.write(b",")
        stream.write(
            json.dumps(as_json(values), ensure_ascii=False).encode(errors="backslashreplace") + b"\n"
        )
    if as_array:
        stream.write(b"]\n")


_WRITERS: dict[str, Callable[..., None]] = {
    "csv": partial(_write_csv, delimiter=","),
    "tsv": partial(_write_csv, delimiter="\t"),
    "jsonl": partial(_write_jsonl, as_array=False),
    "json": partial(_write_jsonl, as_array=True),
    # Their libraries are loaded when a file needs them.
    "parquet": lambda *output: import_module("ibldb.io.parquet").write_parquet(*output),
    "xlsx": lambda *output: import_module("ibldb.io.xlsx").write_xlsx(*output),
}
