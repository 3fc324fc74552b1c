"""Writes rows to a file that appears whole or not at all."""

import csv
import gzip
import io
import json
import os
import secrets
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from typing import IO, Any

from ibldb.errors import InvalidInput, shown
from ibldb.files.outgoing import Chunks, as_json, as_text, simple
from ibldb.ingest.files.formulas import guarded
from ibldb.ingest.files.reading import format_by_suffix
from ibldb.ingest.files.table import checked_names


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

    if destination == "-":
        _write_delimited(_StandardOutput(), names, counted(), ",")
        return count
    with replacing(Path(destination)) as stream:
        _write(stream, format_name, names, counted())
    return count


def _format(destination: str | Path) -> str:
    name, path = format_by_suffix(destination), str(destination).lower()
    if name is None or name in ("arff", "npy") or "\0" in path or path.endswith((".parquet.gz", ".xlsx.gz")):
        raise InvalidInput(
            f"Cannot tell what to write to {shown(str(destination))}. "
            "End its name in .csv, .tsv, .jsonl, .json (each may add .gz), .parquet or .xlsx."
        )
    return "json" if path.removesuffix(".gz").endswith(".json") else name


def _write(stream: IO[bytes], format_name: str, names: Sequence[str], chunks: Chunks) -> None:
    if format_name == "parquet":
        from ibldb.files.write_parquet import write_parquet

        write_parquet(stream, names, chunks)
    elif format_name == "xlsx":
        from ibldb.files.write_xlsx import write_xlsx

        write_xlsx(stream, names, chunks)
    elif format_name in ("json", "jsonl"):
        _write_json(stream, names, chunks, as_array=format_name == "json")
    else:
        _write_delimited(stream, names, chunks, "\t" if format_name == "tsv" else ",")


def _write_delimited(stream: Any, names: Sequence[str], chunks: Chunks, delimiter: str) -> None:
    # The header waits for the first rows, so that an early error leaves standard output empty.
    for rows in chain([[list(names), *next(chunks, [])]], chunks):
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(map(_csv_row, rows))
        stream.write(text.getvalue().encode(errors="backslashreplace"))


def _csv_row(row: list[Any]) -> list[Any]:
    # A bare carriage return would end the row, as the csv module quotes only its own line end.
    texts = (value if value is None or type(value) in (int, float) else as_text(value) for value in row)
    return [guarded(v.replace("\r\n", "\n").replace("\r", "\n")) if isinstance(v, str) else v for v in texts]


def _write_json(stream: IO[bytes], names: Sequence[str], chunks: Chunks, *, as_array: bool) -> None:
    objects = (dict(zip(names, row, strict=True)) for rows in chunks for row in rows)
    stream.write(b"[\n" if as_array else b"")
    for i, values in enumerate(objects):
        line = json.dumps(as_json(values), ensure_ascii=False).encode(errors="backslashreplace")
        stream.write(b"," * (as_array and i > 0) + line + b"\n")
    stream.write(b"]\n" if as_array else b"")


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
    path = Path(os.path.realpath(os.path.expanduser(destination)))  # noqa: PTH111
    draft = path.with_name(f".ibldb-{secrets.token_hex(8)}.tmp")
    try:
        if path.exists() and not path.is_file():
            raise InvalidInput(f"{destination} is a folder or a device. Name a file to write.")
        with ExitStack() as stack:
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
        raise InvalidInput(
            f"Cannot write {destination}: {reason}. Check the folder and its rights."
        ) from None
