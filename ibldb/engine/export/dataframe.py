"""The stored instances as the table that they came from. The columns have the types that an export gives them."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

import pyarrow as pa

from ibldb.engine.export import backup
from ibldb.engine.export.archive_columns import InstanceColumns, Layout
from ibldb.engine.query.where import checked_filter
from ibldb.errors import SetupError
from ibldb.io.arguments import EXTRAS, Extras
from ibldb.io.names import metadata_names, weights_name
from ibldb.io.parquet import typed_array
from ibldb.model.columns.category import OrderedColumn
from ibldb.postgres.session import Session
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.repository.view import View

# Metadata with more keys than this stays one column of JSON, as each row may have keys of its own.
_MOST_KEYS = 1000


class _Stored(NamedTuple):
    table: Any
    originals: dict[str, list[Any]]
    """The values of the columns that are no features, before each column was given one type."""
    extras: Extras


def to_arrow(handle: Handle, where: object) -> Any:
    return _read(handle, where).table


def to_pandas(handle: Handle, where: object) -> Any:
    try:
        import pandas as pd
    except ModuleNotFoundError:
        raise SetupError("to_pandas needs pandas. Install it, or use to_arrow().") from None
    table, originals, extras = _read(handle, where)
    frame = table.to_pandas(date_as_object=False)
    for name, values in zip(table.column_names, table.columns, strict=True):
        if name in originals and _needs_objects(originals[name], values.type):
            frame[name] = pd.Series(originals[name], dtype=object)
        elif values.type == pa.int64() and values.null_count:
            frame[name] = pd.array(values.to_pylist(), dtype="Int64")
    frame.attrs[EXTRAS] = extras._asdict()
    return frame


def _needs_objects(values: list[Any], type_: Any) -> bool:
    """Whether the Arrow type has changed any of the values."""
    types = set(map(type, values)) - {type(None)}
    if types == {int, float} and type_ == pa.float64():
        return any(value is not None and float(value) != value for value in values)
    return list in types or (type_ == pa.string() and not types <= {str})


def _read(handle: Handle, where: object) -> _Stored:
    def work(session: Session, view: View) -> tuple[Entry, list[InstanceColumns]]:
        return view.entry, list(backup.stored(session, view, checked_filter(session, view, where)))

    entry, chunks = handle.read(work)
    layout = Layout(entry.schema)
    schema = layout.survey(chunks)
    exported = pa.Table.from_batches(
        [layout.to_arrow(chunk, schema, lossless=False) for chunk in chunks], schema
    )
    columns = dict(zip(schema.names, exported.columns, strict=True))
    id_, target, *features, weight, metadata, _, _ = schema.names
    features.sort(key=lambda name: entry.schema.positions.get(name, 0))
    table = {name: columns[name] for name in (id_, *features)}
    if entry.target.predicts:
        table[target] = columns[target]
    for column in entry.schema.scalars:
        if isinstance(column, OrderedColumn):
            table[column.name] = _ordered(column, table[column.name])
        elif column.form.startswith(("int", "float")) and table[column.name].null_count == len(exported):
            table[column.name] = pa.nulls(len(exported), pa.float64())
    table = dict(_with_parts(entry, table))
    originals: dict[str, list[Any]] = {id_: [value for chunk in chunks for value in chunk.ids]}
    if entry.target.predicts:
        originals[target] = [value for chunk in chunks for value in chunk.targets]

    documents: list[dict[str, Any]] = [
        json.loads(text) if text else {} for text in columns[metadata].to_pylist()
    ]
    keys = dict.fromkeys([*entry.schema.roles.metadata_columns, *sorted(set().union(*documents))])
    extras = Extras({})
    if len(keys) > _MOST_KEYS:
        (name,) = metadata_names(entry.schema, ["metadata"], has_targets=entry.target.predicts).values()
        table[name] = columns[metadata]
        originals[name] = documents
        extras = extras._replace(documents=name)
    else:
        for key, name in metadata_names(entry.schema, keys, has_targets=entry.target.predicts).items():
            originals[name] = [document.get(key) for document in documents]
            table[name] = typed_array(originals[name])
            extras.keys[name] = key
    if any(value != 1 for chunk in chunks for value in chunk.weights):
        extras = extras._replace(weights=weights_name(entry.schema))
        table[weights_name(entry.schema)] = columns[weight]
    return _Stored(pa.table(table), originals, extras)


def _ordered(column: OrderedColumn, values: Any) -> Any:
    levels = typed_array([column.restore(level) for level in column.levels])
    ranks: dict[str | None, int] = {level: rank for rank, level in enumerate(column.levels)}
    cells = [value if value is None else column.canonical(value) for value in values.to_pylist()]
    if not ranks.keys() >= set(cells) - {None}:
        return values
    found = list(map(ranks.get, cells))
    return pa.DictionaryArray.from_arrays(pa.array(found, pa.int32()), levels, ordered=True)


def _with_parts(entry: Entry, table: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """A place is its two columns again."""
    parts = {column.name: column.parts for column in entry.schema.scalars}
    for name, values in table.items():
        for i, part in enumerate(parts.get(name, ())):
            yield part, pa.array([place[i] if place else None for place in values.to_pylist()], pa.float64())
        if not parts.get(name):
            yield name, values
