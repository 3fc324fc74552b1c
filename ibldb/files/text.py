"""Values on their way into a file, and the formats that hold them as text: CSV, TSV and JSON."""

import csv
import io
import json
import math
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, time
from itertools import chain
from typing import IO, Any

from ibldb.ingest.files.formulas import guarded

Chunks = Iterator[list[list[Any]]]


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


def write_csv(stream: Any, names: Sequence[str], chunks: Chunks, delimiter: str) -> None:
    # The header waits for the first rows, so that an early error leaves standard output empty.
    for rows in chain([[list(names), *next(chunks, [])]], chunks):
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(map(_csv_row, rows))
        stream.write(text.getvalue().encode(errors="backslashreplace"))


def _csv_row(row: list[Any]) -> list[Any]:
    # A bare carriage return would end the row, as the csv module quotes only its own line end.
    texts = (value if value is None or type(value) in (int, float) else as_text(value) for value in row)
    return [guarded(v.replace("\r\n", "\n").replace("\r", "\n")) if isinstance(v, str) else v for v in texts]


def write_jsonl(stream: IO[bytes], names: Sequence[str], chunks: Chunks, *, as_array: bool) -> None:
    objects = (dict(zip(names, row, strict=True)) for rows in chunks for row in rows)
    stream.write(b"[\n" if as_array else b"")
    for i, values in enumerate(objects):
        line = json.dumps(as_json(values), ensure_ascii=False).encode(errors="backslashreplace")
        stream.write(b"," * (as_array and i > 0) + line + b"\n")
    stream.write(b"]\n" if as_array else b"")
