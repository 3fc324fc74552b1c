"""Filters as SQL over the instances' metadata, and the indexes that serve them."""

import json
from hashlib import sha256

from ibldb.filters import Filter, Group, Test
from ibldb.repository import tables
from ibldb.repository.catalog import Entry
from ibldb.repository.sessions.session import Parameters, Session

_SIGNS = {"$gt": ">", "$gte": ">=", "$lt": "<", "$lte": "<="}
_SAMPLE_ROWS = 2000
_MOST_RANGE_INDEXES = 8


def sql(where: Filter | None, parameters: Parameters) -> str:
    """A condition that the metadata indexes can answer."""
    if where is None:
        return "true"
    if isinstance(where, Group):
        joint = " AND " if where.operator == "$and" else " OR "
        return f"({joint.join(sql(member, parameters) for member in where.members)})"
    if where.operator in _SIGNS:
        return _comparison(where, parameters)
    equal = _any_of(where.key, where.operand if where.operator == "$in" else [where.operand], parameters)
    return f"({equal} IS NOT TRUE)" if where.operator == "$ne" else equal


def check(where: Filter | None, parameters: Parameters) -> str:
    """The same condition for rows that were found another way: the planner cannot see into it."""
    return "true" if where is None else f"coalesce({sql(where, parameters)}, false)"


def share(session: Session, entry: Entry, where: Filter) -> float:
    """About what share of the instances match, from a sample of pages. It only ever chooses a plan."""
    parameters = Parameters([min(100, 100 * _SAMPLE_ROWS / max(entry.profile.instances, 1))])
    matches = session.value(
        f"""SELECT avg({check(where, parameters)}::int)::float8
            FROM {tables.instances(session, entry)} TABLESAMPLE SYSTEM ($1::float4) REPEATABLE (0)""",
        *parameters,
    )
    return matches or 0.0


def has_key(session: Session, entry: Entry, key: str) -> bool:
    """Whether any instance has this key in its metadata, or there are no instances."""
    table = tables.instances(session, entry)
    statement = f"SELECT EXISTS (SELECT FROM {table} WHERE metadata ? $1) OR NOT EXISTS (SELECT FROM {table})"
    return bool(session.value(statement, key))


def index_ranges(session: Session, entry: Entry) -> bool:
    """GIN serves equality alone, so keys that hold numbers or dates get a B-tree each. True if any is new.

    DDL takes no parameters. The server quotes the key, and the index is named by a number.
    """
    table = tables.instances(session, entry)
    found = session.rows(
        rf"""SELECT quote_literal(item.key), jsonb_typeof(value)
             FROM (SELECT metadata FROM {table} WHERE metadata IS NOT NULL LIMIT {_SAMPLE_ROWS}) sample,
                  jsonb_each(metadata) item
             WHERE jsonb_typeof(value) = 'number' OR value #>> '{{}}' ~ '^\d{{4}}-\d\d-\d\d'
             GROUP BY 1, 2 ORDER BY count(*) DESC, 1 LIMIT {_MOST_RANGE_INDEXES}"""
    )
    created = False
    for key, kind in found:
        name = f"ranges_{entry.id}_{int(sha256(f'{key}{kind}'.encode()).hexdigest()[:12], 16)}"
        if session.value("SELECT to_regclass($1) IS NULL", f"{session.schema}.{name}"):
            session.run(f"CREATE INDEX {name} ON {table} ({_sort_key(key, kind)}) WHERE {_is(key, kind)}")
            created = True
    return created


def _any_of(key: str, values: list[object], parameters: Parameters) -> str:
    plain = [json.dumps({key: value}) for value in values if not isinstance(value, list | dict | None)]
    options = ["false"]
    if plain:
        options.append(f"metadata @> ANY({parameters.add(plain, 'jsonb[]')})")
    if len(plain) < len(values):
        # Containment would match part of a list, and would miss an absent key, which counts as null.
        others = [json.dumps(value) for value in values if isinstance(value, list | dict | None)]
        stored = f"coalesce(metadata -> {parameters.add(key, 'text')}, 'null')"
        options.append(f"{stored} = ANY({parameters.add(others, 'jsonb[]')})")
    return f"({' OR '.join(options)})"


def _comparison(test: Test, parameters: Parameters) -> str:
    key, sign = parameters.add(test.key, "text"), _SIGNS[test.operator]
    if not isinstance(test.operand, str):
        number = parameters.add(json.dumps(test.operand), "jsonb")
        return f"({_is(key, 'number')} AND {_sort_key(key, 'number')} {sign} {number})"
    text = parameters.add(test.operand, "text")
    return f"""({_is(key, "string")} AND {_sort_key(key, "string")} {sign[0]}= left({text}, 40)
                AND (metadata ->> {key}) COLLATE "C" {sign} {text})"""


def _is(key: str, kind: str) -> str:
    return f"jsonb_typeof(metadata -> {key}) = '{kind}'"


def _sort_key(key: str, kind: str) -> str:
    """Text is cut short, because a B-tree refuses long values."""
    return f"(metadata -> {key})" if kind == "number" else f'(left(metadata ->> {key}, 40) COLLATE "C")'
