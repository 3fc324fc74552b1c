"""Tables that are already in memory by column. Their libraries are used, but never imported."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import UTC
from typing import Any

import numpy as np

from ibldb.errors import InvalidInput, shown
from ibldb.features.values import listed
from ibldb.ingest.table import Chunk, Table, checked_names, clean_name, row_weight, rows_per_chunk

_ARROW_NUMBERS = ("int", "uint", "float", "double", "halffloat")


def library_of(data: Any) -> str:
    """Which of pandas, Polars and pyarrow the object comes from, or "" if none."""
    packages = (cls.__module__.partition(".")[0] for cls in type(data).__mro__)
    return next((package for package in packages if package in ("pandas", "polars", "pyarrow")), "")


def slicer(column: Any) -> Callable[[int, int], Any]:
    """A function that gives a run of the column's values, as `Chunk.columns` holds them."""
    library = library_of(column)
    if library == "pandas":
        rows = getattr(column, "iloc", column)
        return lambda start, stop: _from_pandas(rows[start:stop])
    if library == "polars":
        return lambda start, stop: _from_polars(column[start:stop])
    if library == "pyarrow":
        return lambda start, stop: arrow_column(column[start:stop])
    if hasattr(column, "__array__"):
        array = np.asanyarray(column)
        return lambda start, stop: _from_numpy(array[start:stop])
    items = column if isinstance(column, list | tuple | range) else list(column)
    return lambda start, stop: list(items[start:stop])


def values_of(column: Any) -> list[Any]:
    """All the values of a list, an array or a series."""
    return listed(slicer(column)(0, len(column)))


def is_categorical(column: Any) -> bool:
    """Whether the column's own type says that it holds categories."""
    if library_of(column) == "pyarrow":
        return str(getattr(column, "type", "")).startswith("dictionary")
    return type(getattr(column, "dtype", None)).__name__ in ("CategoricalDtype", "Categorical", "Enum")


def orders(names: Sequence[str], columns: Sequence[Any]) -> dict[str, list[Any]]:
    """`Table.orders` of these columns."""
    found = {}
    for name, column in zip(names, columns, strict=True):
        if getattr(getattr(column, "dtype", None), "ordered", False):
            found[name] = list(column.dtype.categories)
        elif library_of(column) == "pyarrow" and getattr(column.type, "ordered", False):
            whole = column.combine_chunks() if hasattr(column, "combine_chunks") else column
            found[name] = values_of(whole.dictionary)
    return found


def _from_numpy(array: Any) -> Any:
    if array.dtype.kind in "iuf" and not np.ma.is_masked(array):
        return np.asarray(array)
    if array.dtype.kind in "Mm":
        array = array.astype(f"{array.dtype.kind}8[us]")
    return list(array) if array.dtype.kind == "f" else array.tolist()


def _from_pandas(series: Any) -> Any:
    """A Series, an Index or an extension array."""
    if isinstance(series.dtype, np.dtype):
        return _from_numpy(series.to_numpy())
    if series.dtype.kind == "f" and hasattr(series.dtype, "numpy_dtype"):
        return series.to_numpy(dtype=series.dtype.numpy_dtype, na_value=np.nan)
    # Through objects, or whole numbers beside a missing one would be rounded to floats.
    return np.where(series.isna(), np.array(None), np.asarray(series.astype(object))).tolist()


def _from_polars(series: Any) -> Any:
    dtype = series.dtype
    if dtype.is_float() or (dtype.is_integer() and not series.null_count() and "128" not in str(dtype)):
        return series.to_numpy()
    if str(dtype).startswith(("List(Float", "Array(Float")):
        return [None if vector is None else vector.to_numpy() for vector in series]
    return series.to_list()


def arrow_column(array: Any) -> Any:
    """An Arrow array as a NumPy array of numbers if that loses nothing, else as a list."""
    if hasattr(array, "combine_chunks"):
        array = array.combine_chunks()
    if hasattr(array, "dictionary_decode"):
        array = array.dictionary_decode()
    name = str(array.type)
    if _is_number(array.type) and not (array.null_count and "int" in name):
        return array.to_numpy(zero_copy_only=False)
    if name.startswith(("list", "large_list", "fixed_size_list")) and _is_number(array.type.value_type):
        return list(array.to_numpy(zero_copy_only=False))
    if name.startswith(("timestamp", "duration")) and not getattr(array.type, "tz", None):
        # Python has no nanoseconds, and pyarrow would import pandas for them.
        return array.to_numpy(zero_copy_only=False).astype("M8[us]" if name[0] == "t" else "m8[us]").tolist()
    if name.startswith("timestamp"):
        moments = array.to_numpy(zero_copy_only=False).astype("M8[us]").tolist()
        return [moment and moment.replace(tzinfo=UTC) for moment in moments]
    return array.to_pylist()


def pandas_index(schema: Any) -> list[str]:
    """The columns that hold the index of the DataFrame that was saved. A range is described, not stored."""
    levels = (schema.pandas_metadata or {}).get("index_columns", ())
    return [clean_name(name) for name in schema.names if name in levels]


def _is_number(type_: Any) -> bool:
    return str(type_).rstrip("0123456789") in _ARROW_NUMBERS


class Frame(Table):
    """Named columns of one length."""

    def __init__(self, names: Sequence[Any], columns: Sequence[Any]) -> None:
        self.names = checked_names(names, self.name)
        self.size = len(columns[0]) if columns else 0
        for name, column in zip(self.names, columns, strict=True):
            if len(column) != self.size:
                raise InvalidInput(
                    f"Column {shown(name)} has {len(column):,} values, but {shown(self.names[0])} has "
                    f"{self.size:,}. Give all columns the same length."
                )
        self._slicers = [slicer(column) for column in columns]
        named = zip(self.names, columns, strict=True)
        self.declared = {name: "category" for name, column in named if is_categorical(column)}
        self.orders = orders(self.names, columns)

    def chunks(self) -> Iterator[Chunk]:
        size, step = self.size or 0, self._step()
        for start in range(0, size, step):
            columns = [cut(start, start + step) for cut in self._slicers]
            yield Chunk(columns, min(step, size - start), self.from_row(start))

    def _step(self) -> int:
        if (self.size or 0) <= 16:
            return 16
        head = zip(*(cut(0, 16) for cut in self._slicers), strict=True)
        return rows_per_chunk(max(map(row_weight, head)))


def as_frame(data: Any) -> Frame | None:
    """The data as a table if it is a DataFrame, an Arrow table, a structured array or a dict of columns."""
    if isinstance(data, Mapping):
        return Frame(list(data), list(data.values()))
    if isinstance(data, np.ndarray):
        names = data.dtype.names
        return Frame(names, [data.reshape(-1)[name] for name in names]) if names else None
    library = library_of(data)
    if library == "pandas" and hasattr(data, "columns"):
        return Frame(list(data.columns), [column for _, column in data.items()])
    if library == "polars" and hasattr(data, "collect_schema"):
        data = data.collect() if hasattr(data, "collect") else data
        return Frame(data.columns, data.get_columns())
    if library == "pyarrow" and hasattr(data, "schema"):
        data = data.read_all() if hasattr(data, "read_all") else data
        frame = Frame(data.schema.names, data.columns)
        frame.non_features = pandas_index(data.schema)
        return frame
    return None
