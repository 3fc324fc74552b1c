"""The stored form of raw features, and the key that finds them.

A row is stored in two SQL columns. `cells` is a JSON array of the values of a table's scalar columns. `numbers` is
the bytes of an array's row or of a table's vector columns: one byte that names a type, then the values in it,
little-endian. The type is the first in `_TYPES` that holds the whole row exactly, so that equal rows have equal
bytes whatever type they came in. The key is the first 128 bits of the SHA-256 of both.

The embeddings of a row's texts come before its `numbers`, and are no part of the key: another processor may round
them otherwise. They are the byte 255 and their size in four bytes, big-endian as SQL reads it; then for each, its
column's place in two bytes, its size in four, and itself.
"""

import json
import struct
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.model.encodings.embeddings import Embedded
from ibldb.model.rows import Rows
from ibldb.model.schema import Schema

_TYPES = tuple(np.dtype(name) for name in ("u1", "<i2", "<f4", "<f8", "<i8", "<u8"))
_EMBEDDINGS = 255
# What comes before all of a row's embeddings, and before each one.
_ALL = struct.Struct(">BI")
_EACH = struct.Struct(">HI")
to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class Packed(NamedTuple):
    """Rows as they are stored."""

    keys: Sequence[bytes]
    cells: Sequence[str | None]
    numbers: Sequence[bytes | None]


def pack(rows: Rows) -> Packed:
    absent = [None] * len(rows)
    cells = [to_json(row) for row in zip(*rows.cells, strict=True)] if rows.cells else absent
    numbers = _pack_block(rows.block) if rows.block.shape[1] else absent
    keys = [
        sha256((text or "").encode() + (data or b"")).digest()[:16]
        for text, data in zip(cells, numbers, strict=True)
    ]
    return Packed(keys, cells, _with_embeddings(rows, numbers))


def unpack(schema: Schema, cells: Sequence[Any], numbers: Sequence[Any]) -> Rows:
    """Stored rows in canonical form again. Rows of unlike types meet in the widest."""
    columns: list[list[Any]] = [[] for _ in schema.scalars]
    if schema.scalars and cells:
        columns = [list(column) for column in zip(*json.loads(f"[{','.join(cells)}]"), strict=True)]
    if schema.embedding_width:
        _attach_embeddings(columns, numbers)
        numbers = list(map(_own, numbers))
    if not (schema.block_width and numbers):
        return Rows(columns, np.empty((len(numbers), schema.block_width)))
    tags = np.array([data[0] for data in numbers])
    present = np.unique(tags).tolist()
    block = np.empty((len(numbers), schema.block_width), np.result_type(*(_TYPES[tag] for tag in present)))
    for tag in present:
        at = np.flatnonzero(tags == tag)
        data = b"".join([numbers[i][1:] for i in at.tolist()])
        block[at] = np.frombuffer(data, _TYPES[tag]).reshape(len(at), -1)
    return Rows(columns, block)


def features(schema: Schema, cells: str | None, numbers: bytes | None) -> Any:
    """One stored row as users see it: a list for an array, a dict for a table."""
    numbers = _own(numbers)
    block = np.frombuffer(numbers, _TYPES[numbers[0]], offset=1) if numbers else np.empty(0)
    if schema.is_array:
        return block.tolist()
    stored = zip(schema.scalars, json.loads(cells or "[]"), strict=True)
    found = {column.name: None if value is None else column.restore(value) for column, value in stored}
    for name, span in schema.vectors.items():
        found[name] = None if np.isnan(block[span.start]) else block[span].astype(np.float64).tolist()
    return {column.name: found[column.name] for column in schema.columns}


def _with_embeddings(rows: Rows, numbers: Sequence[bytes | None]) -> Sequence[bytes | None]:
    places = [place for place, values in enumerate(rows.cells) if _has_embeddings(values)]
    if not places:
        return numbers
    packed: list[bytes | None] = []
    for row, own in enumerate(numbers):
        data = b""
        for place in places:
            text = rows.cells[place][row]
            if text is not None:
                data += _EACH.pack(place, len(text.embedding)) + text.embedding
        if data:
            packed.append(_ALL.pack(_EMBEDDINGS, len(data)) + data + (own or b""))
        else:
            packed.append(own)
    return packed


def _has_embeddings(values: list[Any]) -> bool:
    first = next((value for value in values if value is not None), None)
    return type(first) is Embedded


def _attach_embeddings(columns: list[list[Any]], numbers: Sequence[Any]) -> None:
    for row, data in enumerate(numbers):
        start, end = _ALL.size, _start_of_own(data)
        while start < end:
            place, size = _EACH.unpack_from(data, start)
            start += _EACH.size + size
            columns[place][row] = Embedded.of(columns[place][row], bytes(data[start - size : start]))


def _own(data: bytes | None) -> bytes:
    """A row's own numbers, without the embeddings before them."""
    return data[_start_of_own(data) :] if data else b""


def _start_of_own(data: bytes | None) -> int:
    return _ALL.size + int(_ALL.unpack_from(data)[1]) if data and data[0] == _EMBEDDINGS else 0


def _pack_block(block: NDArray[Any]) -> list[bytes]:
    if block.dtype.kind == "f":
        # Adding zero turns -0.0 into 0.0, and NaN has many spellings too.
        block = np.where(np.isnan(block), block.dtype.type("nan"), block + 0)
    packed = [b""] * len(block)
    left = np.arange(len(block))
    may_be_whole = block.dtype.kind != "f" or bool((block[:, 0] == np.rint(block[:, 0])).any())
    for tag, dtype in enumerate(_TYPES):
        if dtype.kind != "f" and not may_be_whole:
            continue
        narrow, exact = _narrow(block, dtype)
        count = np.count_nonzero(exact)
        if not count:
            continue
        prefix = bytes([tag])
        for position, row in zip(left[exact].tolist(), narrow[exact], strict=True):
            packed[position] = prefix + row.tobytes()
        if count == len(block):
            break
        left, block = left[~exact], block[~exact]
    return packed


def _narrow(block: NDArray[Any], dtype: np.dtype[Any]) -> tuple[NDArray[Any], NDArray[np.bool_]]:
    """The block in this type, and which rows lost nothing."""
    if block.dtype == dtype:
        return block, np.ones(len(block), dtype=np.bool_)
    with np.errstate(all="ignore"):
        narrow = block.astype(dtype)
        same = narrow == block
        if dtype.kind == "f" and block.dtype.kind == "f":
            same |= np.isnan(block)
        elif dtype.kind == "f":
            # That comparison was made in floats, which rounds large integers on both sides.
            same &= (narrow.astype(block.dtype) == block) & (narrow < float(np.iinfo(block.dtype).max + 1))
    return narrow, np.asarray(same.all(axis=1))
