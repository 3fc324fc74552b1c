"""Arrow data as chunks. It works through the objects' own methods, so it does not import pyarrow."""

from datetime import UTC
from typing import Any

from ibldb.ingest.files.table import clean_name

_NUMBERS = ("int", "uint", "float", "double", "halffloat")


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
    return str(type_).rstrip("0123456789") in _NUMBERS
