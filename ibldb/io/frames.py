"""Tables that are already in memory by column.

Typed columns go through Arrow's own conversion, and NumPy's are read in place. Columns of Python objects are taken as
they are: Arrow refuses mixed types, and cuts a datetime that follows a date to its day.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import UTC
from functools import lru_cache
from typing import Any

import numpy as np

from ibldb.errors import InvalidInput, shown
from ibldb.io.table import Chunk, Table, checked_names, clean_name, row_weight, rows_per_chunk
from ibldb.model.values import listed

_ARROW_NUMBERS = ("int", "uint", "float", "double", "halffloat")
_ARROW_LISTS = ("list<", "large_list<", "fixed_size_list<")


def library_of(data: Any) -> str:
    """Which of pandas, Polars and pyarrow the object comes from, or "" if none."""
    return _library_of_type(type(data))  # type: ignore[arg-type]


@lru_cache(maxsize=64)
def _library_of_type(type_: type) -> str:
    packages = (cls.__module__.partition(".")[0] for cls in type_.__mro__)
    return next((package for package in packages if package in ("pandas", "polars", "pyarrow")), "")


def slicer(column: Any) -> Callable[[int, int], Any]:
    """A function that gives a run of the column's values, as `Chunk.columns` holds them."""
    library = library_of(column)
    convert: Callable[[Any], Any]
    if library == "pandas" and isinstance(column.dtype, np.dtype):
        convert = _from_numpy
        column = column.to_numpy()
    elif library == "pandas":
        convert = _from_pandas
        column = getattr(column, "array", column)
    elif library == "polars":
        convert = _from_polars
    elif library == "pyarrow":
        convert = arrow_column
    elif hasattr(column, "__array__"):
        convert = _from_numpy
        column = np.asanyarray(column)
    else:
        convert = list
        column = column if isinstance(column, list | tuple | range) else list(column)
    size = len(column)
    return lambda start, stop: convert(column if start == 0 and stop >= size else column[start:stop])


def values_of(column: Any) -> list[Any]:
    """All the values of a list, an array or a series."""
    return listed(slicer(column)(0, len(column)))


def is_categorical(column: Any) -> bool:
    """Whether the column's own type says that it holds categories."""
    if library_of(column) == "pyarrow":
        return str(getattr(column, "type", "")).startswith("dictionary")
    dtype = getattr(column, "dtype", None)
    is_dictionary = hasattr(getattr(dtype, "pyarrow_dtype", None), "index_type")
    return is_dictionary or type(dtype).__name__ in ("CategoricalDtype", "Categorical", "Enum")


def _order(column: Any) -> list[Any] | None:
    """The categories of an ordered categorical, lowest first."""
    if library_of(column) != "pyarrow":
        return list(column.dtype.categories) if getattr(column.dtype, "ordered", False) else None
    return shared_order(getattr(column, "chunks", [column])) if column.type.ordered else None


def shared_order(arrays: Iterable[Any]) -> list[Any] | None:
    """The dictionary of these Arrow arrays, if all have the same. To merge different ones would make an order up."""
    dictionaries = (array.dictionary for array in arrays if len(array))
    first = next(dictionaries, None)
    if first is None or not all(first.equals(other) for other in dictionaries):
        return None
    return values_of(first)


def _from_numpy(array: Any) -> Any:
    if array.dtype.kind in "iuf" and not np.ma.is_masked(array):
        return np.asarray(array)
    if array.dtype.kind in "Mm":
        array = array.astype(f"{array.dtype.kind}8[us]")
    return list(array) if array.dtype.kind == "f" else array.tolist()


def _from_pandas(array: Any) -> Any:
    """An extension array. Arrow would turn the bins of `pd.cut` into dicts and periods into counts."""
    dtype = array.dtype
    is_number = dtype.kind in "iuf" and hasattr(array, "__arrow_array__")
    if is_number or hasattr(dtype, "pyarrow_dtype") or getattr(dtype, "storage", None) == "pyarrow":
        return arrow_column(array.__arrow_array__())
    return np.where(array.isna(), np.array(None), np.asarray(array.astype(object))).tolist()


def _from_polars(series: Any) -> Any:
    dtype = str(series.dtype)
    # Arrow would give the addresses of objects, and has no integers this wide.
    if "Object" in dtype or "Int128" in dtype:
        return series.to_list()
    return arrow_column(series.to_arrow())


def arrow_column(array: Any) -> Any:
    """An Arrow array as a NumPy array of numbers if that loses nothing, else as a list."""
    name = str(array.type)
    if name.startswith("dictionary"):
        # Arrow can neither decode nor join dictionaries of views, which Polars makes.
        if "_view" in name:
            return array.to_pylist()
        return arrow_column(array.cast(array.type.value_type))
    if _is_number(name) and not (array.null_count and "int" in name):
        return array.to_numpy(zero_copy_only=False)
    if name.startswith(_ARROW_LISTS) and _is_number(array.type.value_type):
        whole = array.combine_chunks() if hasattr(array, "combine_chunks") else array
        if not whole.flatten().null_count:
            return list(whole.to_numpy(zero_copy_only=False))
    if name.startswith(("timestamp", "duration")):
        # Python has no nanoseconds, and pyarrow would import pandas for them.
        values = _from_numpy(array.to_numpy(zero_copy_only=False))
        if getattr(array.type, "tz", None):
            return [None if moment is None else moment.replace(tzinfo=UTC) for moment in values]
        return values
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
        categorical = {name: column for name, column in named if is_categorical(column)}
        self.declared = dict.fromkeys(categorical, "category")
        orders = {name: _order(column) for name, column in categorical.items()}
        self.orders = {name: order for name, order in orders.items() if order}

    def chunks(self) -> Iterator[Chunk]:
        size = self.size or 0
        step = self._step()
        for start in range(0, size, step):
            columns = [cut(start, start + step) for cut in self._slicers]
            yield Chunk(columns, min(step, size - start), self.from_row(start))

    def _step(self) -> int:
        if (self.size or 0) <= 16:
            return 16
        head = zip(*(cut(0, 16) for cut in self._slicers), strict=True)
        return rows_per_chunk(max(map(row_weight, head)))


def as_frame(data: Any) -> Frame | None:
    """The data as a table if it is a DataFrame, an Arrow stream, a structured array or a dict of columns."""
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
    if library == "pyarrow" and hasattr(data, "column_names"):
        return _from_arrow(data)
    # A single column has a stream too.
    if hasattr(data, "__arrow_c_stream__") and not (library and hasattr(data, "__array__")):
        return _from_stream(data)
    return None


def _from_stream(data: Any) -> Frame:
    import pyarrow as pa

    try:
        return _from_arrow(pa.RecordBatchReader.from_stream(data).read_all())
    except (pa.ArrowException, OSError) as error:
        raise InvalidInput(
            f"The Arrow data cannot be read as a table ({shown(str(error), 120)}). Pass named columns."
        ) from error


def _from_arrow(table: Any) -> Frame:
    frame = Frame(table.column_names, table.columns)
    frame.non_features = pandas_index(table.schema)
    frame.one_type_a_column = True
    return frame
