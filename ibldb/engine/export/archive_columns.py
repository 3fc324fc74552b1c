"""Stored instances as the columns of an ordinary table, and back without loss.

Each column gets the plainest type that suits all its values. What that type cannot give back exactly, such
as the id 1 among ids that are text, is repeated in the column `ibldb_exact`, which is otherwise null.
That also keeps the embeddings of texts, so that a restore needs no model, and the marks of a correction.
"""

import json
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, time
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ibldb.common.labels import Id, Label
from ibldb.io.frames import arrow_column
from ibldb.io.names import unused_name, written_names
from ibldb.model import codec
from ibldb.model.codec import Packed
from ibldb.model.columns.base import Column
from ibldb.model.rows import Marks, Rows
from ibldb.model.schema import Schema

# In `ibldb_exact`, the key of the packed vectors and embeddings, and that of the marks. No column has these names.
_NUMBERS = ""
_MARKS = "\0"
# By the names of the Python types that a column has, in order.
_TYPES = {
    "bool": pa.bool_(),
    "int": pa.int64(),
    "float": pa.float64(),
    "float int": pa.float64(),
    "date": pa.date32(),
    "time": pa.time64("us"),
    "datetime": pa.timestamp("us"),
    "date datetime": pa.timestamp("us"),
    "tuple": pa.list_(pa.float64()),
    "instant": pa.timestamp("us", "UTC"),
}


class InstanceColumns(NamedTuple):
    """Some instances, by column."""

    ids: Sequence[Id]
    targets: Sequence[Label | None]
    weights: Sequence[float]
    metadata: Sequence[str | None]
    ages: Sequence[int]
    packed: Packed
    marks: Sequence[Marks]


class Layout:
    """The columns are the id, the target, the scalar features, the vectors, and four of bookkeeping."""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._scalars: list[Column | None] = [None, None, *schema.scalars]
        self._spans = {"features": slice(0, schema.array_width)} if schema.is_array else schema.vectors

    def survey(self, chunks: Iterable[InstanceColumns]) -> Any:
        """The Arrow schema that suits all these instances."""
        type_names: list[set[str]] = [set() for _ in self._scalars]
        number = np.dtype(np.uint8 if self._schema.is_array else np.float32)
        for chunk in chunks:
            scalars, block = self._unpacked(chunk)
            number = np.result_type(number, block.dtype) if block.size else number
            for found, column, values in zip(type_names, self._scalars, scalars, strict=True):
                found.update(_type_name(value) for value in _restored(column, values) if value is not None)
        types = [_TYPES.get(" ".join(sorted(found)), pa.string()) for found in type_names]
        types += [pa.list_(pa.from_numpy_dtype(number))] * len(self._spans)
        types += [pa.float64(), pa.string(), pa.int64(), pa.string()]
        return pa.schema(zip(self._names(), types, strict=True))

    def to_arrow(self, chunk: InstanceColumns, schema: Any, *, lossless: bool = True) -> Any:
        scalars, block = self._unpacked(chunk)
        exact: list[dict[str, Any]] = [{} for _ in chunk.ids]
        arrays = []
        for i, (column, values) in enumerate(zip(self._scalars, scalars, strict=True)):
            arrays.append(_array(_restored(column, values), schema.types[i]))
            if not lossless:
                continue
            for row, (value, back) in enumerate(zip(values, _read_back(column, arrays[i]), strict=True)):
                if value != back or not (type(value) is type(back) or isinstance(value, str)):
                    exact[row][schema.names[i]] = value
        if self._spans:
            block = block.astype(schema.types[len(arrays)].value_type.to_pandas_dtype())
            arrays += [_lists(block[:, span]) for span in self._spans.values()]
        if lossless and (self._spans or self._schema.embedding_width):
            for row, back in enumerate(codec.pack(Rows((), block)).numbers):
                numbers = chunk.packed.numbers[row]
                if numbers and numbers != back:
                    exact[row][_NUMBERS] = numbers.hex()
        for note, marks in zip(exact, chunk.marks, strict=True):
            if marks != Marks():
                note[_MARKS] = marks
        notes = [json.dumps(note) if note else None for note in exact]
        rest = zip((chunk.weights, chunk.metadata, chunk.ages, notes), schema.types[-4:], strict=True)
        return pa.record_batch([*arrays, *(pa.array(*pair) for pair in rest)], schema=schema)

    def from_arrow(self, batch: Any) -> InstanceColumns:
        count = len(self._scalars)
        names = batch.schema.names
        scalars = {names[i]: _read_back(column, batch.column(i)) for i, column in enumerate(self._scalars)}
        blocks = [
            _block(batch.column(i), span.stop - span.start)
            for i, span in enumerate(self._spans.values(), count)
        ]
        weights, metadata, ages, notes = (column.to_pylist() for column in batch.columns[-4:])
        numbers = {}
        marks = [Marks()] * len(notes)
        for row, note in enumerate(notes):
            for name, value in json.loads(note or "{}").items():
                if name == _NUMBERS:
                    numbers[row] = bytes.fromhex(value)
                elif name == _MARKS:
                    marks[row] = Marks(*value)
                else:
                    scalars[name][row] = value
        ids, targets, *features = scalars.values()
        packed = codec.pack(Rows(features, np.hstack(blocks) if blocks else np.empty((len(ids), 0))))
        return InstanceColumns(
            ids, targets, weights, metadata, ages, self._with_numbers(packed, numbers), marks
        )

    def _with_numbers(self, packed: Packed, exact: dict[int, bytes]) -> Packed:
        keys = list(packed.keys)
        numbers = list(packed.numbers)
        for row, data in exact.items():
            alone = codec.pack(codec.unpack(self._schema, [packed.cells[row]], [data]))
            keys[row], numbers[row] = alone.keys[0], alone.numbers[0]
        return Packed(keys, packed.cells, numbers)

    def _unpacked(self, chunk: InstanceColumns) -> tuple[list[Sequence[Any]], NDArray[Any]]:
        rows = codec.unpack(self._schema, chunk.packed.cells, chunk.packed.numbers)
        return [chunk.ids, chunk.targets, *rows.cells], rows.block

    def _names(self) -> list[str]:
        """Features keep their names, and the other columns make way."""
        features = [*(column.name for column in self._schema.scalars), *self._spans]
        others = list(written_names(self._schema))
        for name in ("weight", "metadata", "ibldb_age", "ibldb_exact"):
            others.append(unused_name(name, [*features, *others]))
        return [*others[:2], *features, *others[2:]]


def _restored(column: Column | None, values: Sequence[Any]) -> Sequence[Any]:
    if column is None:
        return values
    return [value if value is None else column.restore(value) for value in values]


def _type_name(value: Any) -> str:
    if type(value) is int and abs(value) >= 2**63:
        return "str"
    return "instant" if getattr(value, "tzinfo", None) else type(value).__name__


def _array(found: Sequence[Any], type_: Any) -> Any:
    if type_ == pa.string():
        found = [value if value is None else str(value) for value in found]
    elif type_ == pa.float64():
        found = [value if value is None else float(value) for value in found]
    elif pa.types.is_timestamp(type_):
        found = [datetime.combine(value, time()) if type(value) is date else value for value in found]
        found = [value.astimezone(UTC) if value and value.tzinfo else value for value in found]
    return pa.array(found, type_)


def _read_back(column: Column | None, array: Any) -> list[Any]:
    """What a reader makes of a column, before it has looked at `ibldb_exact`."""
    found: list[Any] = arrow_column(array) if pa.types.is_timestamp(array.type) else array.to_pylist()
    if column is None or array.type == pa.string():
        return found
    return [value if value is None else column.canonical(value) for value in found]


def _lists(block: NDArray[Any]) -> Any:
    missing = np.isnan(block[:, 0])
    offsets = np.concatenate([[0], np.cumsum(~missing)]) * block.shape[1]
    flat = pa.array(block[~missing].ravel())
    return pa.ListArray.from_arrays(offsets.astype(np.int32), flat, mask=pa.array(missing))


def _block(lists: Any, width: int) -> NDArray[Any]:
    known: NDArray[Any] = lists.flatten().to_numpy().reshape(-1, width)
    if not lists.null_count:
        return known
    block = np.full((len(lists), width), np.nan, known.dtype)
    block[lists.is_valid().to_numpy(zero_copy_only=False)] = known
    return block
