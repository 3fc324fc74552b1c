"""`where=` filters over metadata and features, checked and put into one plain form."""

from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import dataclass, replace
from functools import cached_property
from operator import ge, gt, le, lt
from typing import Any

from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.features.codec import to_json
from ibldb.features.columns.base import Column
from ibldb.features.columns.number import NumberColumn
from ibldb.features.columns.ordered import OrderedColumn
from ibldb.features.schema import Schema
from ibldb.features.values import plain
from ibldb.ingest.arrays import is_sequence
from ibldb.ingest.frames import Frame, values_of
from ibldb.ingest.parsing.cells import CellReader, convert
from ibldb.ingest.parsing.dialect import Dialect
from ibldb.labels import check_text
from ibldb.operands import Moment, OperandReader, Untyped, may_be_short_date
from ibldb.wording import option

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {"$gt": gt, "$gte": ge, "$lt": lt, "$lte": le}
_OPERATORS = ("$eq", "$ne", "$in", *COMPARISONS)
MAX_DEPTH, MAX_TESTS, MAX_VALUES = 20, 1000, 100_000


@dataclass(frozen=True)
class Test:
    key: str
    operator: str
    """`$in`, `$ne` or a comparison."""
    operand: Any
    """Plain JSON or a `Moment`; for `$in`, a list of them."""
    spellings: tuple[str, ...] = ()
    """Stored texts that are the operand's time, or meet its comparison, in spellings that SQL cannot read."""

    @property
    def values(self) -> list[Any]:
        return list(self.operand) if self.operator == "$in" else [self.operand]

    @property
    def matches_absence(self) -> bool:
        return (self.operator == "$ne") != (None in self.values)

    @cached_property
    def times(self) -> dict[str, list[str]]:
        """The cells of the values that are times, under "instant" and "clock"."""
        cells: dict[str, list[str]] = {}
        for value in self.values:
            if isinstance(value, Moment):
                cells.setdefault("clock" if value.is_clock else "instant", []).append(value.cell)
        return cells

    @cached_property
    def others(self) -> list[Any]:
        return [value for value in self.values if not isinstance(value, Moment)]


class Undecided(Test):
    """On a feature's name, as the caller wrote it. Metadata of that name comes first, which `decided` asks about."""


@dataclass(frozen=True)
class FeatureTest(Test):
    """Its values are cells as text, or None for a missing one."""

    path: tuple[int, ...] = ()
    """Where the value is in a row's cells."""
    sort: str = "text"
    """How cells compare: as "text", "number" or "time"."""
    has_strays: bool = False
    """Whether some may be other text, as a later one among categories that are numbers or times can be."""


@dataclass(frozen=True)
class Group:
    operator: str
    """`$and` or `$or`."""
    members: tuple["Test | Group", ...]


Filter = Test | Group
HAS_TARGET = "$labelled"
LABELLED, UNLABELLED = Test(HAS_TARGET, "$in", [True]), Test(HAS_TARGET, "$in", [False])
LABELLED_OR_NOT = Test(HAS_TARGET, "$in", [True, False])


def parse(where: object, schema: Schema) -> Filter | None:
    """None, or an empty mapping, is no filter."""
    if where is None or (isinstance(where, Mapping) and not where):
        return None
    return _Parser(schema).mapping(where, depth=0)


def decided(where: Filter, schema: Schema, is_metadata: Callable[[str], bool]) -> Filter:
    """The filter without `Undecided` tests."""
    if isinstance(where, Group):
        return Group(where.operator, tuple(decided(member, schema, is_metadata) for member in where.members))
    if not isinstance(where, Undecided):
        return where
    return (_on_metadata if is_metadata(where.key) else _on_feature)(where, schema)


def tests(where: Filter | None) -> Iterator[Test]:
    if isinstance(where, Test):
        yield where
    for member in where.members if isinstance(where, Group) else ():
        yield from tests(member)


def with_spellings(test: Test, stored: Mapping[str, list[Moment]], *, deleting: bool) -> Test:
    """The test, with those of the stored texts that meet it. Each text comes with the times it could mean."""
    wanted = {cell for cells in test.times.values() for cell in cells}
    certain = {value.cell for value in test.values if isinstance(value, Moment) and not value.may_be_code}
    compare = COMPARISONS.get(test.operator)

    def meets(text: str, moment: Moment) -> bool:
        if not compare:
            return moment.cell in certain or (moment.cell in wanted and not may_be_short_date(text))
        return moment.is_clock == test.operand.is_clock and compare(moment.cell, test.operand.cell)

    spellings = []
    for text, moments in stored.items():
        verdicts = {meets(text, moment) for moment in moments}
        if len(verdicts) > 1:
            raise InvalidInput(
                f"The metadata has {shown(text)} under {shown(test.key)}, which could start with the day or "
                "the month. Load these as dates, or filter by their exact text."
            )
        # A delete by time never takes a row that has no time.
        if not moments and compare and test.operand.is_text_too and not deleting:
            verdicts = {compare(text, test.operand.cell)}
        if True in verdicts:
            spellings.append(text)
    return replace(test, spellings=tuple(spellings))


class _Parser:
    def __init__(self, schema: Schema) -> None:
        self._schema, self._name, self._tests = schema, option("where"), 0

    def mapping(self, where: object, depth: int) -> Filter:
        if not isinstance(where, Mapping) or not where:
            raise InvalidInput(
                f'{self._name} needs conditions such as {{"tenant": "acme"}}, not {shown(where)}.'
            )
        if depth > MAX_DEPTH:
            raise InvalidInput(f"{self._name} nests deeper than the limit of {MAX_DEPTH}. Flatten it.")
        return _all([member for key, value in where.items() for member in self._item(key, value, depth)])

    def _item(self, key: object, value: Any, depth: int) -> list[Filter]:
        name = self._name
        if not isinstance(key, str):
            raise InvalidInput(f"{name} has the key {shown(key)}, but names are text. Quote it.")
        if key in ("$and", "$or"):
            if not isinstance(value, list | tuple) or not value:
                raise InvalidInput(
                    f"{key} in {name} needs a list of one or more filters, not {shown(value)}."
                )
            return [Group(key, tuple(self.mapping(member, depth + 1) for member in value))]
        if key == HAS_TARGET:
            return [_has_target(value)]
        if key.startswith("$"):
            raise InvalidInput(
                f"{name} cannot start with {shown(key)}. Start with a name, $and, $or or {HAS_TARGET}."
            )
        check_text(key, f"A key in {name}")
        if not isinstance(value, Mapping):
            if _is_several(value):
                raise InvalidInput(
                    f"{name} gives {shown(key)} a list. Use $in for any of them, or $eq for all."
                )
            return [self._test(key, "$eq", value)]
        if not value:
            raise InvalidInput(
                f'{name} has no condition for {shown(key)}. Give it one, such as {{"$gte": 1}}.'
            )
        return [self._test(key, operator, operand) for operator, operand in value.items()]

    def _test(self, key: str, operator: Any, operand: Any) -> Filter:
        self._tests += 1
        if self._tests > MAX_TESTS:
            raise InvalidInput(f"{self._name} has more than the limit of {MAX_TESTS:,} conditions. Use $in.")
        if operator not in _OPERATORS:
            raise InvalidInput(
                f"{self._name} has the unknown operator {shown(operator)}. {suggestion(operator, _OPERATORS)}"
            )
        if operator == "$in":
            if not _is_several(operand) or hasattr(operand, "columns") or len(operand) > MAX_VALUES:
                raise InvalidInput(f"$in for {shown(key)} needs a list of at most {MAX_VALUES:,} values.")
            operand = values_of(operand)
        given, schema = Undecided(key, operator, operand), self._schema
        is_feature = (
            key in schema.positions or key in schema.parts
        ) and key not in schema.roles.metadata_columns
        return given if is_feature else _on_metadata(given, schema)


def _on_metadata(given: Undecided, schema: Schema) -> Filter:
    key, operator, operand = given.key, given.operator, given.operand
    reader = OperandReader(key, schema, f"The value for {shown(key)} in {option('where')}")
    if operator in COMPARISONS:
        return Test(key, operator, reader.bound(operand, is_last=operator in ("$lte", "$gt")))
    if operator == "$ne":
        return _all([Test(key, "$ne", value) for value in reader.equals(operand)])
    return Test(key, "$in", reader.equals(operand) if operator == "$eq" else reader.any_of(operand))


def located(schema: Schema, key: str) -> tuple[Column, tuple[int, ...]]:
    """A scalar feature or a part of one, and where its value is in a row's cells."""
    if whole := schema.parts.get(key):
        return NumberColumn(key), (schema.scalars.index(whole), whole.parts.index(key))
    column = schema.columns[schema.positions[key]]
    return column, (schema.scalars.index(column),)


def _on_feature(given: Undecided, schema: Schema) -> Filter:
    """A value means what it would in a query."""
    key, operator, name = given.key, given.operator, option("where")
    if key in schema.vectors:
        raise InvalidInput(f"{name} cannot filter by {shown(key)}, which is a vector. Use another column.")
    column, path = located(schema, key)
    values = [value.text if isinstance(value, Untyped) else value for value in given.values]
    reader = CellReader(column, Dialect(Frame([key], [values]), schema.conventions), key)
    cells = convert(key, values, reader.cell, lambda _: name)
    sort = column.sort or "text"
    if operator in COMPARISONS and isinstance(column, OrderedColumn) and cells[0]:
        if cells[0] not in column.levels:
            raise InvalidInput(
                f"A range of {shown(key)} in {name} needs one of {shown(list(column.levels), 200)}, "
                f"not {shown(values[0])}."
            )
        rank, passes = column.levels.index(cells[0]), COMPARISONS[operator]
        return FeatureTest(key, "$in", [v for i, v in enumerate(column.levels) if passes(i, rank)], path=path)
    if operator in COMPARISONS:
        (bound,) = cells
        # Text among categories that are numbers or dates is restored as it is.
        if not column.sort or bound is None or isinstance(column.restore(bound), str) != (sort == "text"):
            raise InvalidInput(
                f"The value for {shown(key)} in {name} is {shown(values[0])}, but a range needs a number, a date "
                "or text, like the column's own values. Correct it, or use $in."
            )
    texts = [cell if isinstance(cell, str | None) else to_json(cell) for cell in cells]
    if sort == "time":
        texts = [text and Moment.of(text).cell for text in texts]
    if operator in ("$eq", "$in"):
        return FeatureTest(key, "$in", texts, path=path, sort=sort)
    return FeatureTest(key, operator, texts[0], path=path, sort=sort, has_strays=column.is_one_hot)


def _has_target(value: Any) -> Test:
    # The command line spells it with $eq.
    value = value["$eq"] if isinstance(value, Mapping) and list(value) == ["$eq"] else value
    value = value.value if isinstance(value, Untyped) else plain(value)
    if not (isinstance(value, bool) or (isinstance(value, str) and value == "any")):
        raise InvalidInput(
            f'{HAS_TARGET} in {option("where")} takes True, False or "any", not {shown(value)}.'
        )
    return LABELLED_OR_NOT if value == "any" else LABELLED if value else UNLABELLED


def both(one: Filter | None, other: Filter) -> Filter:
    return _all([one, other] if one else [other])


def _all(members: list[Filter]) -> Filter:
    return members[0] if len(members) == 1 else Group("$and", tuple(members))


def _is_several(value: Any) -> bool:
    return is_sequence(value) or isinstance(value, Set)
