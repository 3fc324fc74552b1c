"""`where=` filters over metadata, checked and put into one plain form."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.features.schema import Schema
from ibldb.ingest.extras import metadata_value
from ibldb.labels import check_text

_COMPARISONS = ("$gt", "$gte", "$lt", "$lte")
_OPERATORS = ("$eq", "$ne", "$in", *_COMPARISONS)
MAX_DEPTH, MAX_TESTS, MAX_VALUES = 20, 1000, 100_000


@dataclass(frozen=True)
class Test:
    key: str
    operator: str
    operand: Any


@dataclass(frozen=True)
class Group:
    operator: str
    """`$and` or `$or`."""
    members: tuple["Test | Group", ...]


Filter = Test | Group


def parse(where: object, schema: Schema) -> Filter | None:
    """None, or an empty mapping, is no filter."""
    if where is None or (isinstance(where, Mapping) and not where):
        return None
    return _Parser().mapping(where, depth=0)


def tests(where: Filter | None) -> Iterator[Test]:
    if isinstance(where, Test):
        yield where
    for member in where.members if isinstance(where, Group) else ():
        yield from tests(member)


class _Parser:
    def __init__(self) -> None:
        self._tests = 0

    def mapping(self, where: object, depth: int) -> Filter:
        if not isinstance(where, Mapping) or not where:
            raise InvalidInput(f'where needs conditions such as {{"tenant": "acme"}}, not {shown(where)}.')
        if depth > MAX_DEPTH:
            raise InvalidInput(f"where nests deeper than the limit of {MAX_DEPTH}. Flatten it.")
        members = tuple(member for key, value in where.items() for member in self._item(key, value, depth))
        return members[0] if len(members) == 1 else Group("$and", members)

    def _item(self, key: object, value: Any, depth: int) -> list[Filter]:
        if not isinstance(key, str):
            raise InvalidInput(f"where has the key {shown(key)}, but metadata keys are text. Quote it.")
        if key in ("$and", "$or"):
            if not isinstance(value, list | tuple) or not value:
                raise InvalidInput(f"{key} in where needs a list of one or more filters, not {shown(value)}.")
            return [Group(key, tuple(self.mapping(member, depth + 1) for member in value))]
        if key.startswith("$"):
            raise InvalidInput(
                f"where cannot start with {shown(key)}. Start with a metadata key, $and or $or."
            )
        check_text(key, "A key in where")
        if not isinstance(value, Mapping):
            if isinstance(value, list | tuple | set | np.ndarray):
                raise InvalidInput(
                    f"where gives {shown(key)} a list. Use $in for any of them, or $eq for all."
                )
            return [self._test(key, "$eq", value)]
        if not value:
            raise InvalidInput(
                f'where has no condition for {shown(key)}. Give it one, such as {{"$gte": 1}}.'
            )
        return [self._test(key, operator, operand) for operator, operand in value.items()]

    def _test(self, key: str, operator: object, operand: Any) -> Test:
        self._tests += 1
        if self._tests > MAX_TESTS:
            raise InvalidInput(f"where has more than the limit of {MAX_TESTS:,} conditions. Use $in.")
        if operator not in _OPERATORS:
            raise InvalidInput(
                f"where has the unknown operator {shown(operator)}. {suggestion(operator, _OPERATORS)}"
            )
        what = f"The value for {shown(key)} in where"
        if operator == "$in":
            operand = operand.tolist() if isinstance(operand, np.ndarray) else operand
            if not isinstance(operand, list | tuple | set | range) or len(operand) > MAX_VALUES:
                raise InvalidInput(f"$in for {shown(key)} needs a list of at most {MAX_VALUES:,} values.")
            return Test(key, "$in", [metadata_value(value, what) for value in operand])
        value = metadata_value(operand, what)
        if operator in _COMPARISONS and type(value) not in (int, float, str):
            raise InvalidInput(
                f"{operator} for {shown(key)} needs a number, a date or text, not {shown(operand)}."
            )
        return Test(key, str(operator), value)
