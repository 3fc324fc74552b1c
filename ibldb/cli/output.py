"""Prints a result for people, or as JSON for scripts."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from datetime import date, time
from typing import Any, TypeVar

from ibldb.cli.options import Common
from ibldb.cli.wording import in_flags
from ibldb.display import Printable, text

T = TypeVar("T")

# The fields in which a result gives advice. All others may hold the user's own text.
_ADVICE = ("advice", "calibration", "fixed", "message", "notes", "reason", "remedy", "search_reason", "text")


def show(common: Common, result: Any, sentence: str | None = None) -> None:
    """Print the result. People get the sentence in its place, if there is one."""
    result = reworded(result)
    if common.json:
        print(json.dumps(as_json(result), indent=2, allow_nan=False))
    else:
        print(result if isinstance(result, Printable) and sentence is None else text(sentence))


def show_json_list(items: Iterable[Any]) -> None:
    """Print one JSON array, an item a line, as the items come. An early error leaves the output empty."""
    opening = "["
    for item in items:
        print(opening, json.dumps(as_json(item), allow_nan=False), sep="\n", end="")
        opening = ","
    print("[]" if opening == "[" else "\n]")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def reworded(result: T) -> T:
    """The result with its advice in terms of flags."""
    if not is_dataclass(result) or isinstance(result, type):
        return result
    changes = {}
    for field in fields(result):
        value, change = getattr(result, field.name), _advice if field.name in _ADVICE else reworded
        changes[field.name] = (
            type(value)(map(change, value)) if type(value) in (list, tuple) else change(value)
        )
    return replace(result, **changes)


def _advice(value: Any) -> Any:
    return in_flags(value) if isinstance(value, str) else reworded(value)


def as_json(value: Any) -> Any:
    """A result as plain values. Strict JSON has no NaN and no infinity, so they are null."""
    if value is None or type(value) in (str, int, bool):
        return value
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
