"""Users' own SQL tables as tables of rows, for queries and for instances."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from ibldb.errors import InvalidInput, shown
from ibldb.io.intake import Records
from ibldb.io.names import folded
from ibldb.io.table import clean_name
from ibldb.model.schema import Schema
from ibldb.postgres.store import Store
from ibldb.repository.handle import Handle
from ibldb.repository.user_tables.reader import Reader, SqlTable, is_sql


def key_remedy() -> str:
    return "Name its unique columns with db.table(..., key=)"


def table(store: Store, source: Any, key: Any) -> SqlTable:
    """A checked reference to a table or a select."""
    names = [] if key is None else key if isinstance(key, list | tuple) else [key]
    if not all(isinstance(name, str) for name in names):
        raise InvalidInput(f"key is {shown(key)}. Pass a column's name, or a list of names.")
    found = SqlTable.of(store.pool, source, tuple(dict.fromkeys(names)))
    with reading(store, found):
        return found


def reading(store: Store, source: Any) -> AbstractContextManager[Reader]:
    return SqlTable.of(store.pool, source).open(waits=not store.current)


def queries(handle: Handle, data: Any) -> AbstractContextManager[Any]:
    """Any queries, in a form that can be read for as long as the block lasts."""
    return _sql_queries(handle, data) if is_sql(data) else nullcontext(data)


@contextmanager
def _sql_queries(handle: Handle, data: Any) -> Iterator[Records]:
    schema = handle.read(lambda _, view: view.entry.schema)
    with reading(handle.store, data) as reader:
        yield records(reader, schema)


def records(
    reader: Reader, schema: Schema, keys: deque[list[Any]] | None = None, *, as_text: bool = False
) -> Records:
    """The rows as a table for this schema. Each row's key is put on `keys` as it is read."""
    columns = _array_columns(reader) if schema.is_array else list(reader.types)
    is_spread = schema.is_array and [reader.kinds.get(name) for name in columns] == ["vector"]
    key, width = () if keys is None else reader.key, len(columns)

    def rows() -> Iterator[Sequence[Any]]:
        for row in reader.rows(columns, key) if as_text else reader.rows([*columns, *key]):
            if keys is not None:
                keys.append(row[width:])
            if is_spread:
                yield [None] * schema.array_width if row[0] is None else row[0].tolist()
            else:
                yield row[:width]

    found = Records([str(i) for i in schema.names] if is_spread else columns, rows, name=reader.name)
    found.declared = {clean_name(name): kind for name, kind in reader.kinds.items()}
    return found


def column_named(columns: Collection[str], name: str | None) -> str | None:
    """The column that intake would take for this name."""
    if name is None or name in columns:
        return name
    return next((column for column in columns if folded(column) == folded(name)), None)


def _array_columns(reader: Reader) -> list[str]:
    """An array's features have no names: they are the one vector column, or else all but the key."""
    vectors = [name for name, kind in reader.kinds.items() if kind == "vector"]
    return vectors if len(vectors) == 1 else [name for name in reader.types if name not in reader.key]
