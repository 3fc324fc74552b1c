"""Values on their way into a file."""

import json
import math
from collections.abc import Iterator, Mapping
from datetime import date, time
from typing import Any

Chunks = Iterator[list[list[Any]]]


def simple(value: Any) -> Any:
    """A value without NumPy's types, and with None for NaN."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    return None if isinstance(value, float) and math.isnan(value) else value


def as_json(value: Any) -> Any:
    """A value that strict JSON can hold."""
    value = simple(value)
    if isinstance(value, Mapping):
        return {str(key): as_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_json(item) for item in value]
    if value is None or isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    return as_text(value)


def as_text(value: Any) -> str:
    if isinstance(value, Mapping | list | tuple):
        return json.dumps(as_json(value), ensure_ascii=False)
    return value.isoformat() if isinstance(value, date | time) else str(value)
