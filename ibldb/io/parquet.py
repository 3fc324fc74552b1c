"""Parquet files."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pyarrow.parquet as pq

from ibldb.io.frames import arrow_column, is_categorical, pandas_index, shared_order
from ibldb.io.storage import Storage, damage_reported
from ibldb.io.table import Chunk, Table, checked_names, row_weight, rows_per_chunk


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
