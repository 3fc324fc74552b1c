"""The stored instances as the table that they came from. The columns have the types that an export gives them."""

import json
from collections.abc import Iterator
from typing import Any

import pyarrow as pa

from ibldb.admin import backup
from ibldb.admin.archive_columns import InstanceColumns, Layout
from ibldb.errors import SetupError
from ibldb.features.columns.ordered import OrderedColumn
from ibldb.files.parquet import typed_array
from ibldb.query.stored import checked_filter
from ibldb.repository.catalog import Entry
from ibldb.repository.sessions.handle import Handle
from ibldb.repository.sessions.session import Session
from ibldb.wording import call

# Metadata with more keys than this stays one column of JSON, as each row may have keys of its own.
_MOST_KEYS = 1000


def to_arrow(handle: Handle, where: object) -> Any:
    def work(session: Session, entry: Entry) -> tuple[Entry, list[InstanceColumns]]:
        return entry, list(backup.stored(session, entry, checked_filter(session, entry, where)))

    entry, chunks = handle.read(work)
    layout = Layout(entry.schema)
    schema = layout.survey(chunks)
    exported = pa.Table.from_batches(
        [layout.to_arrow(chunk, schema, lossless=False) for chunk in chunks], schema
    )
    columns = dict(zip(schema.names, exported.columns, strict=True))
    id_, target, *features, weight, metadata, _, _ = schema.names
    features.sort(key=lambda name: entry.schema.positions.get(name, 0))
    table = {name: columns[name] for name in (id_, *features, *[target] * entry.target.predicts)}
    for column in entry.schema.scalars:
        if isinstance(column, OrderedColumn):
            table[column.name] = _ordered(column, table[column.name])
        elif column.form.startswith(("int", "float")) and table[column.name].null_count == len(exported):
            table[column.name] = pa.nulls(len(exported), pa.float64())
    table = dict(_with_parts(entry, table))
    others = list(_metadata(entry, columns[metadata]))
    if any(value != 1 for chunk in chunks for value in chunk.weights):
        others.append(("sample_weight", columns[weight]))
    for name, values in others:
        while name in table:
            name += "_"
        table[name] = values
    return pa.table(table)


def to_pandas(handle: Handle, where: object) -> Any:
    try:
        return to_arrow(handle, where).to_pandas(date_as_object=False)
    except ModuleNotFoundError:
        raise SetupError(f"to_pandas needs pandas. Install it, or use {call('to_arrow')}.") from None


def _ordered(column: OrderedColumn, values: Any) -> Any:
    levels = typed_array([column.restore(level) for level in column.levels])
    ranks: dict[str | None, int] = {level: rank for rank, level in enumerate(column.levels)}
    cells = [value if value is None else column.cell(value) for value in values.to_pylist()]
    if not ranks.keys() >= set(cells) - {None}:
        return values
    found = list(map(ranks.get, cells))
    return pa.DictionaryArray.from_arrays(pa.array(found, pa.int32()), levels, ordered=True)


def _with_parts(entry: Entry, table: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """A place is its two columns again."""
    parts = {column.name: column.parts for column in entry.schema.scalars}
    for name, values in table.items():
        for i, part in enumerate(parts.get(name, ())):
            yield part, pa.array([place and place[i] for place in values.to_pylist()], pa.float64())
        if not parts.get(name):
            yield name, values


def _metadata(entry: Entry, texts: Any) -> Iterator[tuple[str, Any]]:
    """A column for each key, starting with those that were loaded as columns."""
    documents: list[dict[str, Any]] = [json.loads(text) if text else {} for text in texts.to_pylist()]
    roles = entry.schema.roles
    keys = dict.fromkeys([*roles.metadata_columns, *sorted(set().union(*documents))])
    if len(keys) > _MOST_KEYS:
        yield "metadata", texts
        return
    for key in keys:
        if key not in {roles.id_column, roles.target}.intersection(roles.metadata_columns):
            yield key, typed_array([document.get(key) for document in documents])
