"""Checks of what comes with a row besides its features: its target, id, metadata and weight."""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date, time
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.labels import MAX_NUMBER, Id, Label, Task, check_id, check_target, check_text, is_bin
from ibldb.errors import InvalidInput, shown
from ibldb.io.kinds import EMPTY
from ibldb.io.table import MAX_CELL_CHARACTERS
from ibldb.model.rows import Batch
from ibldb.model.schema import Schema
from ibldb.model.scopes import scope_of
from ibldb.model.values import BadValue, canonical_category, plain

Locate = Callable[[int], str]

MAX_METADATA_CHARACTERS = 2_000_000
_MAX_DEPTH = 32


def _each(values: list[Any], check: Callable[[Any, str], Any], what: str, locate: Locate) -> list[Any]:
    """Check every value, and spend time on naming rows only once one has failed."""
    with suppress(InvalidInput):
        return [check(value, what) for value in values]
    return [check(value, f"{what} in {locate(row)}") for row, value in enumerate(values)]


def checked_targets(
    values: list[Any], task: Task | None, locate: Locate, what: str, unlabelled: str | None = None
) -> list[Any]:
    """Labels; and None where one is missing, if `unlabelled` allows that."""

    def check(value: Any, where: str) -> Label | None:
        if unlabelled in ("keep", "skip") and plain(value) is None:
            return None
        return check_target(value, task, where, without_target(unlabelled))

    types = set(map(type, values))
    if types <= {int, float} and all(abs(value) <= MAX_NUMBER for value in values):
        return values
    return _each(values, cache(check) if types == {str} else check, what, locate)


def without_target(unlabelled: str | None) -> str:
    if unlabelled is None:
        return "leave the row out"
    return 'pass unlabelled="keep" to store such rows or unlabelled="skip" to drop them'


def checked_ids(values: list[Any], locate: Locate) -> list[Id]:
    def check(value: Any, what: str) -> Id:
        value = plain(value)
        if value is None:
            raise InvalidInput(f"{what} is missing. Give every row an id.")
        return check_id(value, what)

    return _each(values, check, "The id", locate)


def checked_weights(values: list[Any], locate: Locate) -> NDArray[np.float64]:
    def check(value: Any, what: str) -> float:
        number = plain(value)
        if not isinstance(number, int | float) or not 0 <= number <= MAX_NUMBER:
            raise InvalidInput(f"{what} is {shown(value)}. Give a finite number that is not negative.")
        return number

    return np.array(_each(values, check, "The sample_weight", locate), dtype=np.float64)


def checked_scopes(name: str, values: Sequence[Any], locate: Locate) -> list[str]:
    """The scope that each of the column's values stands for."""
    scopes = []
    for row, value in enumerate(values):
        scope = scope_of(value)
        if scope is None:
            instead = "" if value is None else f", only {shown(value)}"
            raise InvalidInput(
                f"There is no {shown(name)} in {locate(row)}{instead}. "
                "It is the collection's scope, which must always be one text or number."
            )
        if not (scope.isascii() and scope.isprintable() and len(scope) < 1000):
            check_text(scope, f"The {shown(name)} of {locate(row)}")
        scopes.append(scope)
    return scopes


def checked_metadata(values: list[Any], locate: Locate) -> list[dict[str, Any] | None]:
    def check(value: Any, what: str) -> Any:
        if isinstance(value, Mapping):
            document = _Document(what)
            return {document.key(key): document.value(item) for key, item in value.items()} or None
        if plain(value) is not None:
            raise InvalidInput(f"{what} is {shown(value)}. Give a dict or None.")
        return None

    return _each(values, check, "The metadata", locate)


def refuse_feature_names(batch: Batch, schema: Schema, stored: Sequence[Mapping[str, Any]]) -> None:
    """A name in a filter is a feature's or a metadata key, and never both.

    `stored` is the metadata of the instances that the rows replace, if any. They may keep a clash that they have.
    """
    # An empty column becomes a feature with its first value.
    names = schema.feature_keys.union(name for name, why in schema.left_out.items() if why == EMPTY)
    for row, document in enumerate(batch.metadata or ()):
        clashes = names.intersection(document or ()).difference(stored[row] if stored else ())
        if clashes:
            key = shown(min(clashes))
            raise InvalidInput(
                f"The metadata in {batch.rows.locate(row)} has the key {key}, which is the name of a feature. "
                "Give the key another name, or leave it out: filters work on features too."
            )


def metadata_value(value: Any, what: str) -> Any:
    """One metadata value as plain JSON."""
    return _Document(what).value(value)


class _Document:
    """Makes plain JSON, and counts its characters on the way, so that too much is refused early."""

    def __init__(self, what: str) -> None:
        self._what = what
        self._size = 0

    def key(self, key: Any) -> str:
        if not isinstance(key, str):
            raise InvalidInput(f"{self._what} has the key {shown(key)}. Use text for keys.")
        self._count(len(key) + 3)
        return check_text(str.__str__(key), self._what)

    def value(self, original: Any, depth: int = 0) -> Any:
        """NaN is None, but is refused inside a list or a dict."""
        value = plain(original)
        what = self._what
        if isinstance(value, date | time) or is_bin(value):
            try:
                value = canonical_category(value)
            except BadValue as problem:
                raise InvalidInput(f"{what} holds a date that {problem}") from None
        if isinstance(value, str):
            self._count(len(check_text(value, what, MAX_CELL_CHARACTERS)) + 3)
            return value
        if depth >= _MAX_DEPTH:
            raise InvalidInput(f"{what} is nested more than {_MAX_DEPTH} levels deep. Flatten it.")
        if isinstance(value, int) and value.bit_length() > 1000:
            raise InvalidInput(f"{what} holds a number of over 300 digits. Give it as text.")
        is_null = value is None and (original is None or not depth)
        if is_null or isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
            self._count(len(str(value)) + 1)
            return value
        self._count(2)
        if isinstance(value, Mapping):
            return {self.key(key): self.value(item, depth + 1) for key, item in value.items()}
        if isinstance(value, list | tuple | np.ndarray):
            return [self.value(item, depth + 1) for item in value]
        raise InvalidInput(
            f"{what} holds {shown(original)}, which JSON cannot store. "
            "Use text, finite numbers, booleans, dates, None, lists and dicts."
        )

    def _count(self, characters: int) -> None:
        self._size += characters
        if self._size > MAX_METADATA_CHARACTERS:
            raise InvalidInput(
                f"{self._what} is longer than the limit of {MAX_METADATA_CHARACTERS:,} characters of JSON. "
                "Keep large values elsewhere, and store their address."
            )
