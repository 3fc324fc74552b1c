"""JSON Lines files, and small files that hold one JSON array of objects."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from ibldb.errors import InvalidInput, shown
from ibldb.io.keyed import KeyedTable
from ibldb.io.storage import Storage
from ibldb.io.table import MAX_LINE_CHARACTERS
from ibldb.io.text import Text


def open_jsonl(storage: Storage) -> KeyedTable:
    text = Text(storage)
    first = next((line.strip() for _, line in text.lines() if line.strip()), "")
    if first.startswith("[") and first[1:].lstrip()[:1] in ("", "{", "]"):
        items = _array(text)
        return KeyedTable(lambda: enumerate(items, 1), storage.file, "item")
    return KeyedTable(lambda: _objects(text), storage.file)


def _objects(text: Text) -> Iterator[tuple[int, Any]]:
    for number, line in text.lines():
        if line.strip():
            yield number, _parsed(line, number, text.name)


def _array(text: Text) -> Any:
    parts = []
    size = 0
    for _, lines in text.blocks():
        parts.append("\n".join(lines))
        size += len(parts[-1])
        if size > MAX_LINE_CHARACTERS:
            raise InvalidInput(
                f"{text.name} is one JSON array of over {MAX_LINE_CHARACTERS:,} characters. "
                "Save it as JSON Lines, with one object a line."
            )
    return _parsed("\n".join(parts), 1, text.name)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = dict(pairs)
    if len(values) < len(pairs):
        raise ValueError(
            f"it has the key {shown(Counter(key for key, _ in pairs).most_common(1)[0][0])} twice"
        )
    return values


_decode = json.JSONDecoder(object_pairs_hook=_object).decode


def _parsed(source: str, line: int, name: str) -> Any:
    try:
        return _decode(source)
    except json.JSONDecodeError as error:
        line = line + error.lineno - 1
        problem = f"{error.msg.removesuffix(' at')} at character {error.colno}"
    except ValueError as error:
        problem = str(error).partition(";")[0]
    except RecursionError:
        problem = "it is nested too deeply"
    raise InvalidInput(f"Line {line} of {name} is not valid JSON: {problem}. Give one whole object a line.")
