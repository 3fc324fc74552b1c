"""Prints a result for people, or as JSON for scripts."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from datetime import date, time
from typing import Any

import ibldb
from ibldb.cli.options import Common
from ibldb.cli.spelling import spelled_result
from ibldb.common.display import ArtifactText, Printable, text


def show(common: Common, result: Any, sentence: str | None = None) -> None:
    """Print the result. People get the sentence in its place, if there is one."""
    if common.json:
        print(json.dumps(as_json(result), indent=2, allow_nan=False))
    elif isinstance(result, Printable) and sentence is None:
        print(result)
    else:
        print(text(sentence))


def show_description(common: Common, collection: "ibldb.Collection") -> None:
    description = collection.describe()
    show(common, spelled_result(description, [*description.features, *(description.classes or ())]))


def own_names(collection: "ibldb.Collection") -> list[object]:
    """The user's words that a result's prose may hold: the collection's columns and classes."""
    return [*collection.info().features, *(collection.classes or ())]


def show_json_list(items: Iterable[Any]) -> None:
    """Print one JSON array, an item a line, as the items come. An early error leaves the output empty."""
    opening = "["
    for item in items:
        print(opening, json.dumps(as_json(item), allow_nan=False), sep="\n", end="")
        opening = ","
    print("[]" if opening == "[" else "\n]")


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
