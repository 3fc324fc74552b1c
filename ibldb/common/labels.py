"""Targets and ids: values that keep their type, so that `1`, `"1"` and `True` stay apart."""

import json
import math
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any, Literal
from uuid import UUID

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput, shown

Label = bool | int | float | str
Id = int | str
Task = Literal["classification", "regression", "search"]

# The stored target of an instance that has none. SQL's null is taken: in the history it means no instance.
NO_LABEL = "null"

# Labels, ids and names are B-tree keys, which PostgreSQL limits to about 2,700 bytes.
MAX_BYTES = 2000
# Squares of anything larger overflow float64.
MAX_NUMBER = 1e150

_to_json = json.JSONEncoder(ensure_ascii=False).encode


def literal(value: Label | None) -> str:
    """The stored form of a target or an id: its JSON text."""
    return str(value) if type(value) is int else _to_json(value)


def from_literal(text: str) -> Any:
    """The inverse of `literal`."""
    return int(text) if text.isdigit() else json.loads(text)


def order(label: Label) -> tuple[int, Label]:
    """Sorts booleans, then numbers, then text. Labels with equal keys (1 and 1.0) are one class."""
    if isinstance(label, bool):
        return 0, label
    return (2 if isinstance(label, str) else 1), label


def number_classes(labels: Sequence[Label]) -> tuple[list[Label], NDArray[np.intp]]:
    """The sorted distinct classes, and each label's position among them."""
    keys = [order(label) for label in labels]
    position = {key: i for i, key in enumerate(sorted(set(keys)))}
    return [key[1] for key in position], np.array([position[key] for key in keys], dtype=np.intp)


def as_array(labels: Sequence[Label | None]) -> NDArray[Any]:
    """Labels as an array of their own type, or of objects where NumPy would alter one."""
    types = set(map(type, labels))
    if len(types) == 1 and types <= {bool, int, float}:
        array = np.array(labels)
        if types == {float} or array.dtype.kind != "f":
            return array
    return np.array(labels, dtype=object)


def check_text(text: str, what: str, max_bytes: int = MAX_BYTES) -> str:
    """Refuse text that PostgreSQL cannot store or index."""
    # JSON spends at most six bytes on a character.
    may_be_long = 6 * len(text) > max_bytes
    if len(text) > max_bytes or (
        may_be_long and len(_to_json(text).encode(errors="replace")) > max_bytes + 2
    ):
        raise InvalidInput(f"{what} is longer than the limit of {max_bytes:,} bytes. Shorten it.")
    if "\0" in text or (not text.isascii() and text.encode(errors="replace").decode() != text):
        raise InvalidInput(f"{what} holds a NUL or a broken Unicode character: {shown(text)}. Remove it.")
    return text


def is_bin(value: object) -> bool:
    """Whether this is what pandas makes of binned numbers or times. It stands for its text."""
    return type(value).__name__ in ("Interval", "Period")


def _unwrapped(value: Any) -> Any:
    """An item of a NumPy, pandas or Arrow array as the built-in value that it stands for."""
    if hasattr(value, "as_py"):
        value = value.as_py()
    if isinstance(value, np.floating):
        # A float32 goes by the digits that it prints.
        return float(str(value))
    if isinstance(value, np.bool_ | np.number | np.str_):
        return value.item()
    if isinstance(value, Decimal):
        return int(value) if value.is_finite() and value == value.to_integral_value() else float(value)
    return str(value) if isinstance(value, UUID) or is_bin(value) else value


def check_id(value: object, what: str = "An id") -> Id:
    """An id as a plain `int` or `str`."""
    value = value if type(value) in (int, str) else _unwrapped(value)
    # A spreadsheet or a DataFrame may hold 7 as 7.0.
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return int(value)
    if isinstance(value, int) and not isinstance(value, bool) and abs(value) < 2**128:
        return int(value)
    if isinstance(value, str):
        return check_text(str.__str__(value), what)
    raise InvalidInput(f"{what} is {shown(value)}. Ids are strings or integers.")


def check_target(value: object, task: Task | None, what: str, otherwise: str = "leave the row out") -> Label:
    """A target as a plain Python value that suits the task. `otherwise` is the remedy for a missing one."""
    value = _unwrapped(value)
    if value is None or (isinstance(value, float) and math.isnan(value)):
        raise InvalidInput(f"{what} is missing. Give every row a target, or {otherwise}.")
    if not isinstance(value, bool | int | float | str):
        raise InvalidInput(f"{what} is {shown(value)}. A target is one text, number or boolean.")
    if task == "regression" and isinstance(value, bool | str):
        raise InvalidInput(f"{what} is {shown(value)}, but regression needs a number. Correct it.")
    if isinstance(value, str):
        return check_text(str.__str__(value), what)
    if not abs(value) <= MAX_NUMBER:
        raise InvalidInput(f"{what} is infinite or beyond {MAX_NUMBER:g}. Correct or rescale it.")
    if isinstance(value, bool):
        return value
    return int(value) if isinstance(value, int) else float(value)


def infer_task(targets: Iterable[Label | None]) -> Task:
    """Text or booleans mean classification, fractions mean regression, and whole numbers could be either."""
    fractional = False
    doubt = "No row has a target yet, so the targets"
    for target in targets:
        if target is None:
            continue
        doubt = "The targets are whole numbers, which"
        if isinstance(target, bool | str):
            return "classification"
        fractional = fractional or not float(target).is_integer()
    if fractional:
        return "regression"
    raise InvalidInput(
        f'{doubt} could be classes or amounts. Pass task="classification" '
        f'or task="regression" when you create the collection.'
    )
