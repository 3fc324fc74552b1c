"""Writes Parquet."""

import pickle
import tempfile
from collections.abc import Sequence
from datetime import datetime
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from ibldb.io.table import transposed
from ibldb.io.writing import Chunks, as_text

_UNFIT = (pa.ArrowException, OverflowError, TypeError, ValueError)


def write_parquet(stream: IO[bytes], names: Sequence[str], chunks: Chunks) -> None:
    """A column has one type, which only its last chunk settles, so the chunks wait on disk."""
    types = [pa.null()] * len(names)
    count = 0
    inexact: set[int] = set()
    with tempfile.TemporaryFile() as spool:
        for rows in filter(None, chunks):
            columns = transposed(rows)
            types = [_common(type_, column) for type_, column in zip(types, columns, strict=True)]
            inexact.update(
                i for i, c in enumerate(columns) if any(type(v) is int and abs(v) > 2**53 for v in c)
            )
            pickle.dump(columns, spool)
            count += 1
        types = [pa.string() if i in inexact and t == pa.float64() else t for i, t in enumerate(types)]
        schema = pa.schema(zip(names, types, strict=True))
        spool.seek(0)
        with pq.ParquetWriter(stream, schema) as writer:
            for _ in range(count):
                arrays = [_array(column, t) for column, t in zip(pickle.load(spool), types, strict=True)]
                writer.write_table(pa.Table.from_arrays(arrays, schema=schema))


def typed_array(values: list[Any]) -> Any:
    """The values in the one Arrow type that holds them all."""
    return _array(values, _common(pa.null(), values))


def _common(known: Any, values: list[Any]) -> Any:
    """The type that holds both. Where there is none, that is text."""
    # Left to itself, pyarrow would make True a number among numbers, and a datetime a date among dates.
    sorts = {(type(v), isinstance(v, datetime) and v.tzinfo is None) for v in values if v is not None}
    if (len(sorts) > 1 and {sort for sort, _ in sorts} != {int, float}) or not all(map(_is_uniform, values)):
        return pa.string()
    try:
        schemas = [pa.schema([("column", type_)]) for type_ in (known, pa.array(values).type)]
        return pa.unify_schemas(schemas, promote_options="permissive").types[0]
    except _UNFIT:
        return pa.string()


def _is_uniform(value: Any) -> bool:
    """Whether Arrow gives the value back as it is. A dict would gain the keys of all the others."""
    if isinstance(value, list):
        return not any(isinstance(item, dict | list | bool | None) for item in value)
    return not isinstance(value, dict)


def _array(values: list[Any], type_: Any) -> Any:
    if type_ == pa.string():
        values = [None if v is None else as_text(v).encode(errors="backslashreplace") for v in values]
    return pa.array(values, type_)
