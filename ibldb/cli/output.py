"""Prints a result for people, or as JSON for scripts."""

import json
from collections.abc import Iterable
from typing import Any

import ibldb
from ibldb.cli.options import Common
from ibldb.cli.spelling import spelled_result
from ibldb.common.display import Printable, text
from ibldb.common.strict_json import as_json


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
