"""`where=` filters over metadata and features, checked and put into one plain form.

What a filter means follows from the filter and the schema. It never depends on the rows, or on the verb.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, replace
from itertools import chain
from operator import ge, gt, le, lt
from typing import Any

from ibldb.common.labels import check_text
from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.io.arrays import is_sequence
from ibldb.io.dialect import Dialect
from ibldb.io.frames import Frame, values_of
from ibldb.io.operands import Moment, OperandReader, Untyped
from ibldb.io.value_reader import ValueReader, convert
from ibldb.model.codec import to_json
from ibldb.model.columns.base import Column
from ibldb.model.columns.category import OrderedColumn
from ibldb.model.columns.scalars import NumberColumn
from ibldb.model.schema import Schema
from ibldb.model.scopes import scope_of, spellings
from ibldb.model.values import plain

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {"$gt": gt, "$gte": ge, "$lt": lt, "$lte": le}
_OPERATORS = ("$eq", "$ne", "$in", *COMPARISONS)
MAX_DEPTH = 20
MAX_TESTS = 1000
MAX_VALUES = 100_000
HAS_TARGET = "$labelled"
FEATURE = "$feature."
METADATA = "$metadata."
_YEAR_OR_MONTH = re.compile(r"(?:19|20)\d\d|\d{4}-(?:0[1-9]|1[0-2])", re.ASCII)


@dataclass(frozen=True)
class Test:
    key: str


@dataclass(frozen=True)
class Equality(Test):
    """The metadata has one of the values, or a list with one of them in it. An absent key counts as None."""

    values: list[Any]
    """Each is plain JSON or a `Moment`."""
    is_negated: bool = False
    date_order: str | None = None
    """See `OperandReader.date_order`."""

    @property
    def matches_absence(self) -> bool:
        return self.is_negated != (None in self.values)


@dataclass(frozen=True)
class Range(Test):
    """The metadata has a value within all the bounds and of their type, or a list with such a value in it."""

    bounds: tuple[tuple[str, Any], ...]
    """Each is one of the `COMPARISONS`, with a number, text or a `Moment`."""
    date_order: str | None = None

    @property
    def is_of_dates(self) -> bool:
        """Whether a bound is a date, or the start of one such as "2024-05", which is compared as text."""
        return any(
            not bound.is_clock if isinstance(bound, Moment) else _is_year_or_month(bound)
            for _, bound in self.bounds
        )


@dataclass(frozen=True)
class FeatureTest(Test):
    operator: str
    """`$in`, `$ne` or a comparison."""
    values: list[str | None]
    """The values as text, or None for a missing one. There is exactly one, except for `$in`."""
    path: tuple[int, ...]
    """Where the value is in a row's cells."""
    sort: str = "text"
    """How values compare: as "text", "number" or "time"."""
    has_strays: bool = False
    """Whether a stored value may not be of that sort. Categories that are numbers or times can gain any text."""
    is_qualified: bool = False
    """Whether the caller wrote `FEATURE` before the name."""


@dataclass(frozen=True)
class TargetTest(Test):
    has_target: bool | None
    """None takes both."""


@dataclass(frozen=True)
class QueryScope(Test):
    """The instance is in the scope of whichever query it is found for."""


@dataclass(frozen=True)
class Group:
    operator: str
    """`$and` or `$or`."""
    members: tuple["Test | Group", ...]


Filter = Test | Group
LABELLED, UNLABELLED = TargetTest(HAS_TARGET, True), TargetTest(HAS_TARGET, False)
LABELLED_OR_NOT = TargetTest(HAS_TARGET, None)


def parse(where: object, schema: Schema) -> Filter | None:
    """None, or an empty mapping, is no filter."""
    if where is None or (isinstance(where, Mapping) and not where):
        return None
    return _Parser(schema).mapping(where, depth=0)


def tests(where: Filter | None) -> Iterator[Test]:
    if isinstance(where, Test):
        yield where
    elif isinstance(where, Group):
        for member in where.members:
            yield from tests(member)


def needed(where: Filter) -> tuple[Filter, ...]:
    """The parts of a filter that every match has to meet."""
    return where.members if isinstance(where, Group) and where.operator == "$and" else (where,)


def both(one: Filter | None, other: Filter) -> Filter:
    return _all([one, other] if one else [other])


def in_scopes(column: str, scopes: Iterable[str]) -> Filter:
    return Equality(column, [value for scope in scopes for value in spellings(scope)])


class _Parser:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._tests = 0

    def mapping(self, where: object, depth: int) -> Filter:
        if not isinstance(where, Mapping) or not where:
            raise InvalidInput(f'where needs conditions such as {{"tenant": "acme"}}, not {shown(where)}.')
        if depth > MAX_DEPTH:
            raise InvalidInput(f"where nests deeper than the limit of {MAX_DEPTH}. Flatten it.")
        return _all([member for key, value in where.items() for member in self._item(key, value, depth)])

    def _item(self, key: object, value: Any, depth: int) -> list[Filter]:
        if not isinstance(key, str):
            raise InvalidInput(f"where has the key {shown(key)}, but names are text. Quote it.")
        if key in ("$and", "$or"):
            if not isinstance(value, list | tuple) or not value:
                raise InvalidInput(f"{key} in where needs a list of one or more filters, not {shown(value)}.")
            members = [self.mapping(member, depth + 1) for member in value]
            return members if key == "$and" or len(members) == 1 else [Group(key, tuple(members))]
        if key == HAS_TARGET:
            return [_has_target(value)]
        if key.startswith("$") and not key.startswith((FEATURE, METADATA)):
            raise InvalidInput(
                f"where cannot start with {shown(key)}. Start with a name, $and, $or or {HAS_TARGET}."
            )
        check_text(key, "A key in where")
        if not isinstance(value, Mapping):
            if _is_several(value):
                raise InvalidInput(
                    f"where gives {shown(key)} a list. Use $in for any of them, or $eq for all."
                )
            return [self._test(key, "$eq", value)]
        if not value:
            raise InvalidInput(
                f'where has no condition for {shown(key)}. Give it one, such as {{"$gte": 1}}.'
            )
        return [self._test(key, operator, operand) for operator, operand in value.items()]

    def _test(self, key: str, operator: Any, operand: Any) -> Filter:
        self._tests += 1
        if self._tests > MAX_TESTS:
            raise InvalidInput(f"where has more than the limit of {MAX_TESTS:,} conditions. Use $in.")
        if operator not in _OPERATORS:
            raise InvalidInput(
                f"where has the unknown operator {shown(operator)}. {suggestion(operator, _OPERATORS)}"
            )
        operands = [operand]
        if operator == "$in":
            if not _is_several(operand) or hasattr(operand, "columns") or len(operand) > MAX_VALUES:
                raise InvalidInput(f"$in for {shown(key)} needs a list of at most {MAX_VALUES:,} values.")
            operands = list(values_of(operand))
        schema = self._schema
        if key.startswith(METADATA):
            return _on_metadata(key.removeprefix(METADATA), operator, operands, schema)
        if key.startswith(FEATURE):
            test = _on_feature(key.removeprefix(FEATURE), operator, operands, schema)
            return replace(test, is_qualified=True)
        if key in schema.feature_keys:
            return _on_feature(key, operator, operands, schema)
        return _on_metadata(key, operator, operands, schema)


def _on_metadata(key: str, operator: str, operands: list[Any], schema: Schema) -> Test:
    reader = OperandReader(key, schema)
    if operator in COMPARISONS:
        (bound,) = convert(key, operands, reader.bound, lambda _: "where")
        return Range(key, ((operator, bound),), reader.date_order)
    read = _equals_scope if key == schema.roles.scope else reader.equals
    values = list(chain.from_iterable(convert(key, operands, read, lambda _: "where")))
    return Equality(key, values, operator == "$ne", reader.date_order)


def _equals_scope(operand: Any) -> list[Any]:
    """A scope has no other readings than its text, since access may rest on this filter."""
    scope = scope_of(operand.text if isinstance(operand, Untyped) else plain(operand))
    return spellings(check_text(scope, "A scope in where")) if scope else []


def _on_feature(key: str, operator: str, operands: list[Any], schema: Schema) -> FeatureTest:
    """A value means what it would in a query."""
    column, path = _located(schema, key)
    values = [value.text if isinstance(value, Untyped) else value for value in operands]
    reader = ValueReader(column, Dialect(Frame([key], [values]), schema.conventions), key)
    cells = convert(key, values, reader.read, lambda _: "where")
    sort = column.sort or "text"
    if operator in COMPARISONS and isinstance(column, OrderedColumn) and cells[0]:
        if cells[0] not in column.levels:
            raise InvalidInput(
                f"A range of {shown(key)} in where needs one of {shown(list(column.levels), 200)}, "
                f"not {shown(values[0])}."
            )
        rank = column.levels.index(cells[0])
        passes = COMPARISONS[operator]
        return FeatureTest(key, "$in", [v for i, v in enumerate(column.levels) if passes(i, rank)], path)
    if operator in COMPARISONS:
        (bound,) = cells
        # Text among categories that are numbers or dates is restored as it is.
        if not column.sort or bound is None or isinstance(column.restore(bound), str) != (sort == "text"):
            raise InvalidInput(
                f"The value for {shown(key)} in where is {shown(values[0])}, but a range needs a number, a date "
                "or text, like the column's own values. Correct it, or use $in."
            )
    texts = [cell if isinstance(cell, str | None) else to_json(cell) for cell in cells]
    if sort == "time":
        texts = [None if text is None else Moment.of(text).iso for text in texts]
    return FeatureTest(key, "$in" if operator == "$eq" else operator, texts, path, sort, column.is_one_hot)


def _located(schema: Schema, key: str) -> tuple[Column, tuple[int, ...]]:
    """A scalar feature or a part of one, and where its value is in a row's cells."""
    if key in schema.parts:
        whole = schema.parts[key]
        return NumberColumn(key), (schema.scalars.index(whole), whole.parts.index(key))
    if key not in schema.positions:
        raise InvalidInput(
            f"where names {shown(key)}, which is no feature. {suggestion(key, sorted(schema.feature_keys))}",
            options=["where"],
        )
    if key in schema.vectors:
        raise InvalidInput(
            f"where cannot filter by {shown(key)}, which is a vector. Use another column.", options=["where"]
        )
    column = schema.columns[schema.positions[key]]
    return column, (schema.scalars.index(column),)


def _has_target(value: Any) -> Test:
    # The command line spells it with $eq.
    value = value["$eq"] if isinstance(value, Mapping) and list(value) == ["$eq"] else value
    value = value.value if isinstance(value, Untyped) else plain(value)
    if not (isinstance(value, bool) or (isinstance(value, str) and value == "any")):
        raise InvalidInput(
            f'{HAS_TARGET} in where takes True, False or "any", not {shown(value)}.', options=["where"]
        )
    if value == "any":
        return LABELLED_OR_NOT
    return LABELLED if value else UNLABELLED


def _all(members: list[Filter]) -> Filter:
    """One flat `$and`. The bounds on one key become one range, so that `[1, 20]` does not lie between 5 and 10."""
    ranges: dict[str, Range] = {}
    others: list[Filter] = []
    for member in members:
        for part in needed(member):
            if not isinstance(part, Range):
                others.append(part)
            elif part.key in ranges:
                ranges[part.key] = replace(part, bounds=ranges[part.key].bounds + part.bounds)
            else:
                ranges[part.key] = part
    parts = (*others, *ranges.values())
    return parts[0] if len(parts) == 1 else Group("$and", parts)


def _is_several(value: Any) -> bool:
    return is_sequence(value) or isinstance(value, Set)


def _is_year_or_month(bound: Any) -> bool:
    return isinstance(bound, str) and bool(_YEAR_OR_MONTH.fullmatch(bound))
