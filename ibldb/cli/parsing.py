"""What the text of a flag stands for: lists, ranges, pairs and filters."""

import csv
import json
import math
import re
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from ibldb.errors import InvalidInput, shown

_OPERATORS = {"=": "$eq", "==": "$eq", "!=": "$ne", "<": "$lt", "<=": "$lte", ">": "$gt", ">=": "$gte"}
_CONDITION = re.compile(r"([^=<>]+?)\s*(==|!=|<=|>=|=|<|>)(.*)", re.DOTALL)
_NUMBER = re.compile(r"[+-]?(?:(?:0|[1-9]\d{0,300})(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?", re.ASCII)
_WORDS = {"true": True, "false": False, "null": None}
_LONGEST_RANGE = 20_000


def listed(given: Iterable[str] | None) -> list[str]:
    """A repeated flag's values, each split at commas. Double quotes keep a comma, as in CSV."""
    lines = (" ".join(value.splitlines()) for value in given or ())
    return [
        cell.strip() for line in lines for cell in next(csv.reader([line], skipinitialspace=True)) or [""]
    ]


def pairs(given: Iterable[str] | None, where: str) -> dict[str, Any]:
    """`name=value` pairs in a list, or a JSON object."""
    found: list[tuple[str, Any]] = []
    for value in given or ():
        is_json = value.lstrip().startswith("{")
        found += (from_json(value, where) if is_json else assignments(listed([value]), where)).items()
    return _each_once(found, where)


def assignments(words: Iterable[str], where: str, form: str = "name=value") -> dict[str, str]:
    """Each word split at its first equals sign."""
    found = []
    for word in words:
        name, sign, value = (part.strip() for part in word.partition("="))
        if not (name and sign):
            raise InvalidInput(f"{where} has {shown(word)}. Write it as {form}.")
        found.append((name, value))
    return _each_once(found, where)


def _each_once(items: Iterable[tuple[str, Any]], where: str) -> dict[str, Any]:
    found = {}
    for name, value in items:
        if name in found:
            raise InvalidInput(f"{where} has {shown(name)} twice. Give it once.")
        found[name] = value
    return found


def from_json(text: str, where: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=lambda items: _each_once(items, where))
    except InvalidInput:
        raise
    except (ValueError, RecursionError) as error:
        raise InvalidInput(
            f"{where} is not valid JSON ({error}). Put single quotes around it, and double quotes inside."
        ) from None


def scalar(text: Any) -> Any:
    """The number, boolean or null that text spells, or else the text. Double quotes keep it text."""
    if not isinstance(text, str):
        return text
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] == '"':
        return text[1:-1]
    if _NUMBER.fullmatch(text) and math.isfinite(float(text)):
        return int(text) if text.lstrip("+-").isdigit() else float(text)
    return _WORDS.get(text.lower(), text)


def verbatim(text: str) -> Any:
    """As `scalar`, but what a number would not give back stays text, such as the version 2.10 or the code 41E3."""
    value = scalar(text)
    return text if type(value) is float and str(value) != text else value


def metadata(given: Iterable[str] | None) -> dict[str, Any] | None:
    """The values of --metadata as one document."""
    document: dict[str, Any] = {}
    for text in given or ():
        found = pairs([text], "--metadata")
        is_typed = text.lstrip().startswith("{")
        document |= found if is_typed else {key: verbatim(value) for key, value in found.items()}
    return document or None


def moment(text: str | None) -> Any:
    """A change's number or a time. Other text is left for the library to refuse."""
    if text is None or type(scalar(text)) is int:
        return scalar(text)
    try:
        return datetime.fromisoformat(text.strip())
    except ValueError:
        return text


def grid(given: Iterable[str], where: str) -> list[Any]:
    """Values to try, among which `1-30` is every whole number from 1 to 30."""
    values: list[Any] = []
    for word in listed(given):
        if ends := re.fullmatch(r"(\d{1,9})(?:-|\.\.)(\d{1,9})", word):
            span = range(int(ends[1]), int(ends[2]) + 1)
            if not 0 < len(span) <= _LONGEST_RANGE:
                raise InvalidInput(
                    f"{where} has {shown(word)}. Give a rising range of at most {_LONGEST_RANGE:,}."
                )
            values += span
        else:
            values.append(scalar(word))
    return values


def where(given: Iterable[str] | None) -> dict[str, Any] | None:
    """A filter from JSON objects and conditions such as `year>=2020`, all of which must hold."""
    members = [from_json(t, "--where") if t.lstrip().startswith("{") else _condition(t) for t in given or ()]
    return {"$and": members} if len(members) > 1 else next(iter(members), None)


def _condition(text: str) -> dict[str, Any]:
    from ibldb.io.operands import Untyped

    found = _CONDITION.fullmatch(text.strip())
    if not found:
        raise InvalidInput(f"--where has {shown(text)}. Write it as key=value, or as a JSON object.")
    key, operator, value = found[1], _OPERATORS[found[2]], scalar(found[3])
    # The shell gives no types, and the metadata may hold 2020 as a number or as text.
    return {key: {operator: value if isinstance(value, str | None) else Untyped(found[3].strip(), value)}}
