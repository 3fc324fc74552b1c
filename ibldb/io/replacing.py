"""What a load that replaces instances takes from the stored ones.

A file or an Arrow table cannot hold every type: there the id 7 is text beside the id "a", and so is a dict. A cell
that still spells its stored value therefore keeps that value, and an edited one is read in the stored value's type.
"""

import json
import re
from collections.abc import Collection, Sequence
from itertools import repeat
from typing import Any, NamedTuple, Protocol

import numpy as np

from ibldb.common.labels import Id, Label
from ibldb.errors import InvalidInput, shown
from ibldb.io.checks import Locate
from ibldb.model.values import TRUTH, clean_text, plain, unguarded

WHOLE_NUMBER = re.compile(r"0|-?[1-9]\d{0,37}", re.ASCII)


class Old(NamedTuple):
    """The stored instance that a row replaces. Its features are still packed."""

    id: Id
    target: Label | None
    weight: float
    metadata: dict[str, Any]
    cells: str | None
    numbers: bytes | None


class Stored(Protocol):
    """The collection, within the transaction of the load."""

    def instances(self, ids: Sequence[Id]) -> list[Old]:
        """Those that exist, which stay as they are until the load ends."""

    def metadata_examples(self, keys: Collection[str]) -> dict[str, Any]:
        """One value for each of these keys that any instance has."""


def matched(stored: Stored, ids: list[Id], cells: list[Any] | None, locate: Locate) -> list[Old | None]:
    """The instance that each row replaces. `cells` are the ids as written, if their types cannot be trusted."""
    choices = [_readings(id_, cell) for id_, cell in zip(ids, cells or repeat(None), strict=False)]
    found = {old.id: old for old in stored.instances([id_ for readings in choices for id_ in readings])}
    olds: list[Old | None] = []
    for row, readings in enumerate(choices):
        fitting = [id_ for id_ in readings if id_ in found]
        if len(set(map(type, fitting))) > 1:
            raise InvalidInput(
                f"The id in {locate(row)} could be {shown(fitting[0])} or {shown(fitting[-1])}, and the collection "
                f"has both. Pass the ids as a list, in ids.",
                options=["ids"],
            )
        olds.append(found[fitting[0]] if fitting else None)
    return olds


def _readings(id_: Id, cell: Any) -> list[Id]:
    if not isinstance(cell, str):
        return [id_]
    text = cell.strip()
    number = int(text) if WHOLE_NUMBER.fullmatch(text) else id_
    return list(dict.fromkeys([cell, id_, text, unguarded(text), number]))


def is_unedited(cell: Any, value: Any) -> bool:
    """Whether a cell holds this stored value, or spells it."""
    if isinstance(value, str) and isinstance(plain(cell), str | None):
        text = _as_saved(plain(cell) or "")
        return _as_saved(value) in (text, unguarded(text))
    return _equal(in_type_of(0, cell), value)


def in_type_of(example: Any, cell: Any) -> Any:
    """An edited cell of a source that is loose about types. A blank one is None."""
    if not isinstance(cell, str):
        return plain(cell)
    if not cell.strip():
        return None
    return cell if example is None or isinstance(example, str) else from_text(cell)


def from_text(text: str) -> Any:
    """The number, boolean, list or dict that the text spells, or else the text."""
    if text.strip().lower() in TRUTH:
        return TRUTH[text.strip().lower()]
    try:
        value = json.loads(text, parse_constant=str)
    except (ValueError, RecursionError):
        return text
    return text if isinstance(value, str) or value is None or value in (np.inf, -np.inf) else value


def _as_saved(text: str) -> str:
    return clean_text(text).replace("\r\n", "\n").replace("\r", "\n")


def _equal(first: Any, second: Any) -> bool:
    """As `==`, but True is not 1."""
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(_equal, first, second))
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() == second.keys() and all(_equal(first[key], second[key]) for key in first)
    if isinstance(first, np.ndarray):
        return _equal(first.tolist(), second)
    return isinstance(first, bool) == isinstance(second, bool) and bool(first == second)
