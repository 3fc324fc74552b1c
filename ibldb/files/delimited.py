"""Writes CSV and TSV."""

import csv
import io
from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import Any

from ibldb.files.outgoing import Chunks, as_text
from ibldb.ingest.files.formulas import guarded


def write_csv(stream: Any, names: Sequence[str], chunks: Chunks, delimiter: str = ",") -> None:
    # The header waits for the first rows, so that an early error leaves standard output empty.
    for rows in chain([[list(names), *next(chunks, [])]], chunks):
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(map(_csv_row, rows))
        stream.write(text.getvalue().encode(errors="backslashreplace"))


def _csv_row(row: list[Any]) -> list[Any]:
    # A bare carriage return would end the row, as the csv module quotes only its own line end.
    texts = (value if value is None or type(value) in (int, float) else as_text(value) for value in row)
    return [guarded(v.replace("\r\n", "\n").replace("\r", "\n")) if isinstance(v, str) else v for v in texts]


write_tsv = partial(write_csv, delimiter="\t")
