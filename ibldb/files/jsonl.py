"""Writes JSON Lines, or one JSON array."""

import json
from collections.abc import Sequence
from functools import partial
from typing import IO

from ibldb.files.outgoing import Chunks, as_json


def write_jsonl(stream: IO[bytes], names: Sequence[str], chunks: Chunks, *, as_array: bool = False) -> None:
    objects = (dict(zip(names, row, strict=True)) for rows in chunks for row in rows)
    stream.write(b"[\n" if as_array else b"")
    for i, values in enumerate(objects):
        line = json.dumps(as_json(values), ensure_ascii=False).encode(errors="backslashreplace")
        stream.write(b"," * (as_array and i > 0) + line + b"\n")
    stream.write(b"]\n" if as_array else b"")


write_json = partial(write_jsonl, as_array=True)
