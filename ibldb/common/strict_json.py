"""Results as JSON, which the command and the server spell alike."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from datetime import date, time
from typing import Any

from ibldb.common.display import ArtifactText


def as_json(value: Any) -> Any:
    """A result as plain values. Strict JSON has no NaN and no infinity, so they are null. Arrays are only named."""
    if value is None or type(value) in (str, int, bool):
        return value
    if isinstance(value, ArtifactText):
        return repr(value)
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, Mapping):
        return dict(zip(key_names(list(value)), map(as_json, value.values()), strict=True))
    if is_dataclass(value):
        return {f.name: as_json(getattr(value, f.name)) for f in fields(value) if not f.name.startswith("_")}
    if isinstance(value, list | tuple):
        return [as_json(item) for item in value]
    if hasattr(value, "tolist"):
        return as_json(value.tolist())
    return value.isoformat() if isinstance(value, date | time) else str(value)


def key_names(keys: Sequence[Any]) -> list[str]:
    """Classes as text. Where that would merge two, as with 1 and "1", text keeps its quotes."""
    names = [key if isinstance(key, str) else json.dumps(key) for key in keys]
    return names if len(set(names)) == len(names) else [json.dumps(key, ensure_ascii=False) for key in keys]
