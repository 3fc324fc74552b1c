"""Keys and vectors in PostgreSQL's binary form, made and read a whole array at a time.

pgvector's `Vector` takes one vector at a time, at several times the cost.
"""

import struct
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.model.geometry import Geometry
from ibldb.postgres.session import Binary, Session

_UUID_OID, _FLOAT8_OID = 2950, 701


def vector_type(session: Session, geometry: Geometry) -> str:
    return "float8" if geometry.is_line else f"{session.pgvector.schema}.vector"


def keys(values: Sequence[bytes]) -> Binary:
    """A `uuid[]` parameter."""
    length = struct.pack("!i", 16)
    return _array(_UUID_OID, len(values), length + length.join(values) if len(values) else b"")


def floats(values: Sequence[float]) -> Binary:
    """A `float8[]` parameter."""
    return _array(_FLOAT8_OID, len(values), b"".join(struct.pack("!id", 8, value) for value in values))


def vector(value: NDArray[Any]) -> Binary:
    """A parameter of `vector_type`."""
    if len(value) == 1:
        return Binary(struct.pack("!d", value[0]))
    return Binary(struct.pack("!hh", len(value), 0) + value.astype(">f4").tobytes())


def vectors(session: Session, values: NDArray[Any]) -> Binary:
    """An array parameter of `vector_type`."""
    oid = _FLOAT8_OID if values.shape[1] == 1 else session.pgvector.type_oid
    return _array(oid, len(values), _fields(values).tobytes())


def point_rows(
    point_keys: Sequence[bytes], values: NDArray[Any], integers: Sequence[NDArray[Any] | int]
) -> bytes:
    """Rows for binary COPY: a key, a vector, and a column for each of the `integers`."""
    fields = _fields(values)
    layout = [("count", ">i2"), ("length", ">i4"), ("key", "V16"), ("vector", fields.dtype)]
    rows = np.empty(len(values), [*layout, ("integers", ">i4", (len(integers), 2))])
    rows["count"], rows["length"], rows["vector"] = 2 + len(integers), 16, fields
    for place, column in enumerate(integers):
        rows["integers"][:, place, 0] = 4
        rows["integers"][:, place, 1] = column
    rows["key"] = np.frombuffer(b"".join(point_keys), "V16")
    return rows.tobytes()


def read_vectors(sent: Sequence[bytes], geometry: Geometry) -> NDArray[Any]:
    """A matrix from the output of `vector_send`, or of `float8send` on a line."""
    if geometry.is_line:
        return np.frombuffer(b"".join(sent), ">f8").astype(np.float64)[:, None]
    return np.frombuffer(b"".join(sent), ">f4").reshape(len(sent), -1)[:, 1:].astype(np.float32)


def _array(oid: int, length: int, elements: bytes) -> Binary:
    return Binary(struct.pack("!iiIii", 1, 0, oid, length, 1) + elements)


def _fields(values: NDArray[Any]) -> NDArray[Any]:
    """Each vector behind its length in bytes."""
    width = values.shape[1]
    fields = np.zeros(len(values), _field_type(width))
    fields["length"], fields["values"] = fields.itemsize - 4, values
    if width > 1:
        fields["width"] = width
    return fields


@cache
def _field_type(width: int) -> np.dtype[Any]:
    if width == 1:
        return np.dtype([("length", ">i4"), ("values", ">f8", (1,))])
    return np.dtype([("length", ">i4"), ("width", ">i2"), ("unused", ">i2"), ("values", ">f4", (width,))])
