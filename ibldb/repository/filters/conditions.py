"""Filters as SQL over the instances' metadata, and the indexes that serve them."""

import json
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from hashlib import sha256
from typing import Any

from ibldb.errors import InvalidInput, shown
from ibldb.filters import HAS_TARGET, MAX_VALUES, FeatureTest, Filter, Group, Test, Undecided, with_spellings
from ibldb.labels import NO_LABEL
from ibldb.operands import Moment, OperandReader
from ibldb.repository import tables
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import feature_conditions
from ibldb.repository.sessions.session import Parameters, Session

_SIGNS = {"$gt": ">", "$gte": ">=", "$lt": "<", "$lte": "<="}
_SAMPLE_ROWS = 2000
_MOST_RANGE_KEYS = 8
_FEW_VALUES = 100

# The times that SQL reads. Only valid ones match, so that reading them never fails.
_LEAP_YEAR = "[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00"
_MONTH_DAY = "(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31"
_YEAR = "[1-9][0-9][0-9][0-9]"
_MINUTE = "(?:[01][0-9]|2[0-3]):[0-5][0-9]"
_INSTANT = (
    f"^(?:{_YEAR}-(?:{_MONTH_DAY})|(?:{_LEAP_YEAR})-02-29)"
    f"(?:[T ]{_MINUTE}(?::[0-5][0-9](?:[.][0-9]+)?)?(?:Z|[+-]{_MINUTE})?)?$"
)
# Just as loading writes a time of day, which then sorts as text.
_CLOCK = f"^{_MINUTE}:[0-5][0-9](?:[.](?!000000)[0-9]{{6}})?$"


def sql(where: Filter | None, parameters: Parameters) -> str:
    """A condition that the metadata indexes can answer."""
    if where is None:
        return "true"
    if isinstance(where, Group):
        joint = " AND " if where.operator == "$and" else " OR "
        return f"({joint.join(sql(member, parameters) for member in where.members)})"
    assert not isinstance(where, Undecided), "`check_filter` decides."
    if isinstance(where, FeatureTest):
        return feature_conditions.sql(where, parameters)
    if where.key == HAS_TARGET:
        return (
            "true" if len(where.operand) > 1 else f"target {'<>' if where.operand[0] else '='} '{NO_LABEL}'"
        )
    options = [_timely(where, kind, cells, parameters) for kind, cells in where.times.items()]
    if where.operator not in _SIGNS:
        options += _equalities(where, parameters)
    elif not options:
        return _comparison(where, parameters)
    found = f"({' OR '.join(options) or 'false'})"
    return f"({found} IS NOT TRUE)" if where.operator == "$ne" else found


def check(where: Filter | None, parameters: Parameters) -> str:
    """The same condition for rows that were found another way: the planner cannot see into it."""
    return "true" if where is None else f"coalesce({sql(where, parameters)}, false)"


def selectivity(session: Session, entry: Entry, where: Filter) -> float:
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


def holds_versions(session: Session, entry: Entry, key: str) -> bool:
    """Whether half or more of the key's texts with a digit are like 3.11.9, which does not end in a year."""
    return bool(
        session.value(
            f"""SELECT avg((text ~ '^[0-9]+[-.][0-9]+[-.]([0-9]|[0-9]{{3}})$')::int) >= 0.5
                FROM (SELECT DISTINCT {_spelling("$1::text")} FROM {tables.instances(session, entry)}) stored (text)
                WHERE text ~ '[0-9]'""",
            key,
        )
    )


def stored_keys(session: Session, entry: Entry, keys: list[str]) -> list[str]:
    """Those of the keys that some instance has in its metadata."""
    return session.column(
        f"""SELECT DISTINCT name FROM {tables.instances(session, entry)}, jsonb_object_keys(metadata) name
            WHERE name = ANY($1::text[])""",
        keys,
    )


def against_feature(
    session: Session, entry: Entry, key: str, path: tuple[int, ...], *, sample: bool
) -> tuple[bool, bool]:
    """Whether an instance with a value in this feature lacks the metadata key, and whether one has other text there."""
    ((lacks, differs),) = session.rows(
        f"""SELECT bool_or(copy IS NULL), bool_or(btrim(copy) <> cell)
            FROM (SELECT {feature_conditions.cell_at(path)} AS cell, metadata ->> $1::text AS copy
                  FROM {tables.instances(session, entry)} LIMIT {_SAMPLE_ROWS if sample else "ALL"}) pairs
            WHERE cell IS NOT NULL""",
        key,
    )
    return bool(lacks), bool(differs)


def with_stored_times(
    session: Session, entry: Entry, where: Filter | None, *, deleting: bool
) -> Filter | None:
    """The filter, made ready for times that were stored as text in spellings other than ISO 8601's.

    Those are read here by the parser that loads files. With the key's index, finding none costs one probe.
    """

    @cache
    def stored(key: str, kind: str) -> dict[str, list[Moment]]:
        texts = session.column(
            f"""SELECT DISTINCT {_spelling("$1::text")} FROM {tables.instances(session, entry)}
                WHERE {_is_unread("$1::text", kind)} LIMIT {MAX_VALUES + 1}""",
            key,
        )
        if len(texts) > MAX_VALUES:
            raise InvalidInput(
                f"The metadata has over {MAX_VALUES:,} different texts under {shown(key)} that are not written "
                "like the filter's time, as 2025-04-03 14:30:00 or 14:30:00. Load them as dates or times."
            )
        return OperandReader(key, entry.schema, "").stored_times(texts)

    def ready(member: Filter) -> Filter:
        if isinstance(member, Group):
            return Group(member.operator, tuple(map(ready, member.members)))
        texts = {text: times for kind in member.times for text, times in stored(member.key, kind).items()}
        if len(member.times.get("instant", ())) > max(_FEW_VALUES, entry.profile.instances):
            # A search takes several statements, so a list longer than the collection is cut to its stored times.
            found = session.column(
                f"SELECT DISTINCT {sort_key('$1::text', 'instant')} FROM {tables.instances(session, entry)}",
                member.key,
            )
            present = {Moment.of(at.isoformat()) for at in found if at}.union(*texts.values())
            kept = [
                at
                for at in member.operand
                if not isinstance(at, Moment) or Moment(at.cell) in present or at.is_clock
            ]
            member = Test(member.key, "$in", kept)
        return with_spellings(member, texts, deleting=deleting) if texts else member

    return where and ready(where)


def index_ranges(session: Session, entry: Entry) -> bool:
    """GIN serves equality alone, so keys that hold numbers or times get B-trees. True if any is new.

    DDL takes no parameters. The server quotes the key, and the index is named by a number.
    """
    table, asked = tables.instances(session, entry), entry.settings.filter_keys or []
    found = session.rows(
        f"""SELECT quote_literal(item.key), kind
            FROM (SELECT metadata FROM {table} WHERE metadata IS NOT NULL LIMIT {_SAMPLE_ROWS}) sample,
                 jsonb_each(metadata) item,
                 LATERAL (SELECT CASE WHEN jsonb_typeof(value) = 'number' THEN 'number'
                                      WHEN value #>> '{{}}' ~ '^[0-9]{{4}}-[0-9][0-9]-[0-9][0-9]' THEN 'instant'
                                      WHEN value #>> '{{}}' ~ '{_CLOCK}' THEN 'clock' END) sort (kind)
            WHERE kind IS NOT NULL GROUP BY 1, 2
            ORDER BY bool_or(item.key = ANY($1::text[])) DESC, count(*) DESC, 1
            LIMIT {_MOST_RANGE_KEYS + len(asked)}""",
        asked,
    )
    created = False
    # Dates are also compared as text, with a prefix such as 2024-05.
    for key, kind in found + [(key, "string") for key, kind in found if kind == "instant"]:
        name = f"ranges_{entry.id}_{int(sha256(f'{key}{kind}'.encode()).hexdigest()[:12], 16)}"
        if not session.has_relation(f"{session.schema}.{name}"):
            session.run(f"CREATE INDEX {name} ON {table} ({sort_key(key, kind)}) WHERE {_is(key, kind)}")
            created = True
    return created


def _equalities(test: Test, parameters: Parameters) -> Iterator[str]:
    """For the values that are not times."""
    wanted = test.others
    # Containment, which GIN serves, would match part of a list, and would miss an absent key, which is null.
    if len(wanted) <= _FEW_VALUES:
        if plain := [json.dumps({test.key: v}) for v in wanted if not isinstance(v, list | dict | None)]:
            yield f"metadata @> ANY({parameters.add(plain, 'jsonb[]')})"
        wanted = [value for value in wanted if isinstance(value, list | dict | None)]
    if wanted:
        stored = f"coalesce(metadata -> {parameters.add(test.key, 'text')}, 'null')"
        yield _among(stored, wanted, "jsonb", parameters)


def _among(stored: str, wanted: Sequence[Any], sql_type: str, parameters: Parameters) -> str:
    """Many values are put in a hash table once, where `ANY` might go through them all for each row."""
    if len(wanted) <= _FEW_VALUES:
        texts = [json.dumps(value) if sql_type == "jsonb" else value for value in wanted]
        return f"{stored} = ANY({parameters.add(texts, f'{sql_type}[]')})"
    elements = "jsonb_array_elements" if sql_type == "jsonb" else "jsonb_array_elements_text"
    source = f"{elements}({parameters.add(json.dumps(wanted), 'jsonb')})"
    # Inside coalesce, the planner cannot turn it into a nested loop.
    return f"coalesce({stored} IN (SELECT value::{sql_type} FROM {source}), false)"


def _comparison(test: Test, parameters: Parameters) -> str:
    key, sign = parameters.add(test.key, "text"), _SIGNS[test.operator]
    if not isinstance(test.operand, str):
        number = parameters.add(json.dumps(test.operand), "jsonb")
        return f"({_is(key, 'number')} AND {sort_key(key, 'number')} {sign} {number})"
    text = parameters.add(test.operand, "text")
    return f"""({_is(key, "string")} AND {sort_key(key, "string")} {sign[0]}= left({text}, 40)
                AND (metadata ->> {key}) COLLATE "C" {sign} {text})"""


def _timely(test: Test, kind: str, cells: list[str], parameters: Parameters) -> str:
    """The condition for the test's times of one kind."""
    key, sign = parameters.add(test.key, "text"), _SIGNS.get(test.operator, "=")
    stored, sql_type = sort_key(key, kind), "timestamp" if kind == "instant" else "text"
    parts = [_is(key, kind)]
    if kind == "instant":
        # The date that is written lies within a day of UTC's. That spares most rows the parsing, and suits
        # a collection that has only the index of the text so far.
        text = sort_key(key, "string")
        if "<" not in sign:
            parts.append(f"{text} >= {parameters.add(_day(min(cells), -1), 'text')}")
        if ">" not in sign:
            parts.append(f"{text} < {parameters.add(_day(max(cells), 1) + '~', 'text')}")
    if sign == "=":
        parts.append(_among(stored, cells, sql_type, parameters))
    else:
        parts.append(f"{stored} {sign} {parameters.add(cells[0], sql_type)}")
    found = f"({' AND '.join(parts)})"
    if test.spellings:
        found += (
            f" OR ({_among(_spelling(key), test.spellings, 'text', parameters)} AND {_is_unread(key, kind)})"
        )
    return found


def _day(cell: str, shift: int) -> str:
    day = date.fromisoformat(cell[:10]).toordinal() + shift
    return date.fromordinal(min(max(day, 1), date.max.toordinal())).isoformat()


def _is(key: str, kind: str) -> str:
    return f"jsonb_typeof(metadata -> {key}) = '{'number' if kind == 'number' else 'string'}'"


def _is_unread(key: str, kind: str) -> str:
    """Whether the text is left for Python to read. Without an index, a glance settles most rows."""
    text = f'(metadata ->> {key}) COLLATE "C"'
    as_loaded = f"""{text} BETWEEN '1' AND ':' AND right({text}, 1) BETWEEN '0' AND '9'
        AND ({text} LIKE '____-__-__' OR {text} LIKE '____-__-__T__:__:__%'
             AND ltrim(substr({text}, 20), '.0123456789') IN ('', '+00:00'))"""
    return f"{_is(key, kind)} AND NOT ({as_loaded}) AND {sort_key(key, kind)} IS NULL"


def _spelling(key: str) -> str:
    """Far more of a text than any time takes."""
    return f"left(metadata ->> {key}, 200)"


def sort_key(key: str, kind: str) -> str:
    """What an index of this kind holds. For text that is no time of that kind, it is null."""
    text = f"(metadata ->> {key})"
    if kind == "number":
        return f"(metadata -> {key})"
    if kind == "string":
        # A B-tree refuses long values.
        return f'(left({text}, 40) COLLATE "C")'
    if kind == "clock":
        return f"""((CASE WHEN {text} COLLATE "C" ~ '{_CLOCK}' THEN {text} END) COLLATE "C")"""
    # A cast to timestamp depends on the session's settings, so it cannot be indexed.
    year, month, day, hour, minute = (
        f"('0' || substr({text}, {start}, {size}))::int"
        for start, size in ((1, 4), (6, 2), (9, 2), (12, 2), (15, 2))
    )
    second = f"""CASE WHEN substr({text}, 17, 1) <> ':' THEN 0
                 ELSE left(split_part(translate(substr({text}, 18), 'Z-', '++'), '+', 1), 9)::float8 END"""
    zone = f"right(substr({text}, 17), 6)"
    offset = f"""CASE WHEN left({zone}, 1) NOT IN ('+', '-') THEN interval '0' ELSE make_interval(
                     hours => left({zone}, 3)::int, mins => (left({zone}, 1) || right({text}, 2))::int) END"""
    return f"""(CASE WHEN {text} COLLATE "C" ~ '{_INSTANT}'
                THEN make_timestamp({year}, {month}, {day}, {hour}, {minute}, {second}) - {offset} END)"""
