"""Filters as SQL over the instances' metadata, and the indexes that serve them."""

import json
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from hashlib import sha256
from typing import Any

from ibldb.common.labels import NO_LABEL
from ibldb.io.filters import Equality, FeatureTest, Filter, Group, QueryScope, Range, TargetTest
from ibldb.io.operands import Moment
from ibldb.postgres.session import Parameters, Session
from ibldb.repository import tables
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import feature_conditions
from ibldb.repository.filters.feature_conditions import SIGNS
from ibldb.repository.filters.values import CLOCK, ELEMENT, SHORT_CLOCK, Sort, Value, elements, respelled
from ibldb.repository.view import View

_SAMPLE_ROWS, _GLANCED_ROWS = 2000, 100
_MOST_RANGE_KEYS = 8
# Room for 100 texts in an `$in`, each of which may stand for three stored values.
_FEW_VALUES = 300

Condition = Callable[[Value], str]


def sql(where: Filter | None, parameters: Parameters) -> str:
    """A condition that the metadata indexes can answer."""
    match where:
        case Group():
            joint = " AND " if where.operator == "$and" else " OR "
            return f"({joint.join(sql(member, parameters) for member in where.members)})"
        case Equality():
            found = f"({' OR '.join(_equalities(where, parameters)) or 'false'})"
            return f"({found} IS NOT TRUE)" if where.is_negated else found
        case Range():
            return _range(where, parameters)
        case QueryScope():
            # The statement gives each point the `scope` of its query, as a list of the values that stand for it.
            return f"scope @> (metadata -> {parameters.add(where.key, 'text')})"
        case FeatureTest():
            return feature_conditions.sql(where, parameters)
        case TargetTest(has_target=bool(has_target)):
            return f"target {'<>' if has_target else '='} '{NO_LABEL}'"
    return "true"


def check(where: Filter | None, parameters: Parameters) -> str:
    """The same condition for rows that were found another way: the planner cannot see into it."""
    return "true" if where is None else f"coalesce({sql(where, parameters)}, false)"


def selectivity(session: Session, view: View, where: Filter) -> float:
    """About what share of the instances match, from a sample of pages. It only ever chooses a plan."""
    parameters = Parameters([min(100, 100 * _SAMPLE_ROWS / max(view.entry.profile.instances, 1))])
    matches = session.value(
        f"""SELECT avg({check(where, parameters)}::int)::float8
            FROM {view.instances(session)} TABLESAMPLE SYSTEM ($1::float4) REPEATABLE (0)""",
        *parameters,
    )
    return matches or 0.0


def has_key(session: Session, view: View, key: str) -> bool:
    """Whether any instance has this key in its metadata, or there are no instances."""
    table = view.instances(session)
    statement = f"SELECT EXISTS (SELECT FROM {table} WHERE metadata ? $1) OR NOT EXISTS (SELECT FROM {table})"
    return bool(session.value(statement, key))


def stored_keys(session: Session, entry: Entry, keys: list[str]) -> list[str]:
    """Those of the keys that some instance has in its metadata."""
    return session.column(
        f"""SELECT DISTINCT name FROM {tables.instances(session, entry)}, jsonb_object_keys(metadata) name
            WHERE name = ANY($1::text[])""",
        keys,
    )


def contradicts_feature(session: Session, view: View, test: FeatureTest) -> bool:
    """Whether an instance has metadata under the feature's name that is not a copy of the feature."""
    stored = Value.under("$1::text")
    return bool(
        session.value(
            f"""SELECT EXISTS (
                    SELECT FROM {view.instances(session)} WHERE metadata ? $1::text
                    AND btrim({stored.text}) IS DISTINCT FROM {feature_conditions.cell_at(test.path)}
                    AND {stored.json} IS DISTINCT FROM cells::jsonb #> $2::text[])""",
            test.key,
            [str(step) for step in test.path],
        )
    )


def some_texts(session: Session, view: View, key: str) -> list[str]:
    """The starts of the texts under this key, in the first few instances."""
    stored = Value.under("$1::text")
    return session.column(
        f"""SELECT DISTINCT left({stored.text}, 100)
            FROM (SELECT metadata FROM {view.instances(session)} LIMIT {_GLANCED_ROWS}) few
            WHERE {stored.has_type("string")}""",
        key,
    )


def any_match(session: Session, view: View, where: Filter) -> bool:
    parameters = Parameters()
    matches = f"SELECT FROM {view.instances(session)} WHERE {sql(where, parameters)}"
    return bool(session.value(f"SELECT EXISTS ({matches})", *parameters))


def index_ranges(session: Session, entry: Entry) -> bool:
    """GIN serves equality alone, so keys that hold numbers or times get B-trees. True if any is new.

    Each such key also gets an index of the instances that have a list under it, which a range has to look into.
    DDL takes no parameters. The server quotes the key, and the index is named by a number.
    """
    table, asked = tables.instances(session, entry), entry.settings.filter_keys or []
    found = session.rows(
        f"""SELECT quote_literal(item.key), sort
            FROM (SELECT metadata FROM {table} WHERE metadata IS NOT NULL LIMIT {_SAMPLE_ROWS}) sample,
                 jsonb_each(metadata) item,
                 LATERAL (SELECT CASE WHEN jsonb_typeof(value) = 'number' THEN 'number'
                                      WHEN value #>> '{{}}' ~ '^[0-9]{{4}}-[0-9][0-9]-[0-9][0-9]' THEN 'instant'
                                      WHEN value #>> '{{}}' ~ '{CLOCK}|{SHORT_CLOCK}' THEN 'clock' END) sorts (sort)
            WHERE sort IS NOT NULL GROUP BY 1, 2
            ORDER BY bool_or(item.key = ANY($1::text[])) DESC, count(*) DESC, 1
            LIMIT {_MOST_RANGE_KEYS + len(asked)}""",
        asked,
    )
    definitions = {}
    for key, sort in found:
        stored = Value.under(key)
        definitions[f"{key}{sort}"] = f"({stored.sort_key(sort)}) WHERE {stored.may_be(sort)}"
        definitions[f"{key}array"] = f"(age) WHERE {stored.has_type('array')}"
        if sort == "instant":
            # Dates are also compared as text, with a prefix such as 2024-05.
            definitions[f"{key}string"] = f"({stored.sort_key('string')}) WHERE {stored.may_be('string')}"
    created = False
    for purpose, definition in definitions.items():
        name = f"ranges_{entry.id}_{int(sha256(purpose.encode()).hexdigest()[:12], 16)}"
        if not session.has_relation(f"{session.schema}.{name}"):
            session.run(f"CREATE INDEX {name} ON {table} {definition}")
            if not purpose.endswith("array"):
                # The planner ignores a partial index's statistics, and they would keep forgotten values.
                session.run(f"ALTER INDEX {session.schema}.{name} ALTER COLUMN 1 SET STATISTICS 0")
            created = True
    return created


def _itself_or_an_element(
    key: str, conditions: list[Condition], parameters: Parameters, date_order: str | None = None
) -> str:
    """Whether the value under the key meets the conditions or, if it is a list, one of its elements does.

    Each condition has a clause of its own, so that one which an index has answered is not worked out again.
    """
    stored = Value.under(parameters.add(key, "text"))
    # The planner takes coalesce to be true half the time. It then thinks the subquery cheap, and does not turn on JIT.
    of_element = f"coalesce({_all_of(conditions)(ELEMENT)}, false)"
    if date_order:
        return f"EXISTS (SELECT FROM {respelled(stored, date_order)} WHERE {of_element} OFFSET 0)"
    is_list = stored.has_type("array")
    clauses = [f"({condition(stored)} OR {is_list})" for condition in conditions]
    in_list = f"EXISTS (SELECT FROM {elements(stored)} WHERE {of_element})"
    return f"({' AND '.join(clauses)} AND CASE WHEN {is_list} THEN {in_list} ELSE true END)"


def _equalities(test: Equality, parameters: Parameters) -> Iterator[str]:
    """The ways in which an instance can have one of the values."""
    moments = [value for value in test.values if isinstance(value, Moment)]
    singles = [value for value in test.values if not isinstance(value, Moment | list | dict)]
    wholes = [value for value in test.values if isinstance(value, list | dict | None)]
    clocks = [moment.iso for moment in moments if moment.is_clock]
    instants = [moment.iso for moment in moments if not moment.is_clock]
    if clocks:
        yield _itself_or_an_element(test.key, _is_one_of_times("clock", clocks, parameters), parameters)
    if instants:
        conditions = _is_one_of_times("instant", instants, parameters)
        yield _itself_or_an_element(test.key, conditions, parameters, test.date_order)
    if len(singles) > _FEW_VALUES:
        among = _among(singles, "jsonb", parameters)
        yield _itself_or_an_element(test.key, [lambda value: among(value.json)], parameters)
    elif singles:
        # Containment, which GIN serves.
        documents = [json.dumps({test.key: held}) for value in singles for held in (value, [value])]
        yield f"metadata @> ANY({parameters.add(documents, 'jsonb[]')})"
    if wholes:
        stored = f"coalesce(metadata -> {parameters.add(test.key, 'text')}, 'null')"
        yield _among(wholes, "jsonb", parameters)(stored)


def _is_one_of_times(sort: Sort, cells: list[str], parameters: Parameters) -> list[Condition]:
    among = _among(cells, "timestamp" if sort == "instant" else "text", parameters)
    conditions: list[Condition] = [lambda value: f"{value.may_be(sort)} AND {among(value.sort_key(sort))}"]
    if sort == "instant":
        conditions.append(_all_of([_near(">", min(cells), parameters), _near("<", max(cells), parameters)]))
    return conditions


def _among(wanted: Sequence[Any], sql_type: str, parameters: Parameters) -> Callable[[str], str]:
    """Many values are put in a hash table once, where `ANY` might go through them all for each row."""
    if len(wanted) <= _FEW_VALUES:
        texts = [json.dumps(value) if sql_type == "jsonb" else value for value in wanted]
        array = parameters.add(texts, f"{sql_type}[]")
        return lambda stored: f"{stored} = ANY({array})"
    unpack = "jsonb_array_elements" if sql_type == "jsonb" else "jsonb_array_elements_text"
    source = f"{unpack}({parameters.add(json.dumps(wanted), 'jsonb')})"
    # Inside coalesce, the planner cannot turn it into a nested loop.
    return lambda stored: f"coalesce({stored} IN (SELECT value::{sql_type} FROM {source}), false)"


def _range(test: Range, parameters: Parameters) -> str:
    bounds = [(SIGNS[operator], bound) for operator, bound in test.bounds]
    conditions = [_all_of([_within(sign, bound, parameters) for sign, bound in bounds])]
    instants = [(sign, bound) for sign, bound in bounds if isinstance(bound, Moment) and not bound.is_clock]
    if instants:
        conditions.append(_all_of([_near(sign, bound.iso, parameters) for sign, bound in instants]))
    if any(isinstance(bound, str) for _, bound in bounds):
        # "2024-05" reaches dates and months, but not "unknown". Other text reaches no date.
        conditions.append(_starts_with_a_year if test.is_of_dates else _is_no_instant)
    date_order = test.date_order if test.is_of_dates else None
    return _itself_or_an_element(test.key, conditions, parameters, date_order)


def _all_of(conditions: list[Condition]) -> Condition:
    return lambda value: f"({' AND '.join(condition(value) for condition in conditions)})"


def _starts_with_a_year(value: Value) -> str:
    return f"""{value.text} COLLATE "C" ~ '^[0-9]{{4}}'"""


def _is_no_instant(value: Value) -> str:
    return f"NOT ({value.is_instant})"


def _within(sign: str, bound: Any, parameters: Parameters) -> Condition:
    """Whether a value has the bound's type, and lies on this side of it."""
    if isinstance(bound, str):
        text = parameters.add(bound, "text")
        return lambda value: (
            f"{value.may_be('string')} AND {value.sort_key('string')} {sign[0]}= left({text}, 40) "
            f'AND {value.text} COLLATE "C" {sign} {text}'
        )
    if not isinstance(bound, Moment):
        return _compared("number", sign, parameters.add(json.dumps(bound), "jsonb"))
    if bound.is_clock:
        return _compared("clock", sign, parameters.add(bound.iso, "text"))
    return _compared("instant", sign, parameters.add(bound.iso, "timestamp"))


def _compared(sort: Sort, sign: str, bound: str) -> Condition:
    return lambda value: f"{value.may_be(sort)} AND {value.sort_key(sort)} {sign} {bound}"


def _near(sign: str, cell: str, parameters: Parameters) -> Condition:
    """The date that is written lies within a day of UTC's. Comparing it as text spares most rows the parsing."""
    is_lower = sign.startswith(">")
    ordinal = date.fromisoformat(cell[:10]).toordinal() + (-1 if is_lower else 1)
    day = date.fromordinal(min(max(ordinal, 1), date.max.toordinal())).isoformat()
    if is_lower:
        return _compared("string", ">=", parameters.add(day, "text"))
    return _compared("string", "<", parameters.add(f"{day}~", "text"))
