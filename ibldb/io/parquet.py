"""Reads and writes Parquet files."""

import pickle
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from ibldb.io.frames import arrow_column, is_categorical, pandas_index, shared_order
from ibldb.io.storage import Storage, damage_reported
from ibldb.io.table import Chunk, Table, checked_names, row_weight, rows_per_chunk, transposed
from ibldb.io.writing import Chunks, as_text

_UNFIT = (pa.ArrowException, OverflowError, TypeError, ValueError)


class ParquetTable(Table):
    def __init__(self, storage: Storage) -> None:
        self.file = storage.file
        self.name = storage.name
        self._storage = storage
        with open_parquet(self._storage) as source:
            self.names = checked_names(source.schema_arrow.names, self.name)
            fields = zip(self.names, source.schema_arrow, strict=True)
            self.declared = {name: "category" for name, field in fields if is_categorical(field)}
            self.non_features = pandas_index(source.schema_arrow)
            self.size = source.metadata.num_rows
            first = next(source.iter_batches(16, use_threads=False), None)
            columns = [arrow_column(column) for column in first.columns] if first else []
            fields = zip(self.names, source.schema_arrow, strict=True)
            orders = {name: _order(source, field) for name, field in fields}
            self.orders = {name: order for name, order in orders.items() if order}
            self._step = rows_per_chunk(max(map(row_weight, zip(*columns, strict=True)), default=1))

    def chunks(self) -> Iterator[Chunk]:
        start = 0
        with open_parquet(self._storage) as source:
            for batch in source.iter_batches(self._step, use_threads=False):
                if batch.num_rows:
                    columns = [arrow_column(column) for column in batch.columns]
                    yield Chunk(columns, batch.num_rows, self.from_row(start))
                    start += batch.num_rows


def _order(source: Any, field: Any) -> list[Any] | None:
    """Parquet keeps an order only in its dictionary pages. Without them, Arrow lists the values as it meets them."""
    if not getattr(field.type, "ordered", False):
        return None
    place = [column.path for column in source.schema].index(field.name)
    groups = [i for i in range(source.num_row_groups) if source.metadata.row_group(i).num_rows]
    if not all(source.metadata.row_group(i).column(place).has_dictionary_page for i in groups):
        return None
    heads = (next(source.iter_batches(1, [i], [field.name], use_threads=False)) for i in groups)
    return shared_order(head.column(field.name) for head in heads)


@contextmanager
def open_parquet(storage: Storage, what: str = "a Parquet file", **options: bool) -> Iterator[Any]:
    # Python opens it, as pyarrow takes only paths that are UTF-8.
    with damage_reported(storage.name, what), storage.plain_path().open("rb") as stream:
        # With a buffer, pages are read as needed and not a whole row group at once.
        yield pq.ParquetFile(stream, buffer_size=1 << 16, pre_buffer=False, **options)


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
