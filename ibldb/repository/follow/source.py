"""The user's table that a collection follows: what the catalogs say of it, its rows by key, and its labels.

No oid is stored. The table is found through its trigger, so it may be renamed, dumped and restored.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ibldb.errors import NotFound
from ibldb.postgres import locks
from ibldb.postgres.session import Session
from ibldb.repository.catalog import Entry
from ibldb.repository.follow import keys
from ibldb.repository.follow.keys import Key
from ibldb.repository.user_tables.reader import ColumnType, TableName, quoted, readable

# A write-back gives up well before the server looks for a deadlock, of which the application could be the victim.
_WRITE_BACK_SECONDS = 0.2

# The versions of the triggers show whether they have been off, and the files whether rows came or went without them.
_TABLE = """
    WITH RECURSIVE parts (oid) AS (
        SELECT $1::oid UNION ALL SELECT inhrelid FROM pg_inherits JOIN parts ON inhparent = parts.oid
    ), own_triggers AS (
        SELECT t.xmin::text AS version, tgenabled FROM parts JOIN pg_trigger t ON tgrelid = parts.oid AND tgname = $2
    )
    SELECT nspname::text, relname::text,
           relkind IN ('r', 'p') AND (
               SELECT bool_and(part.relpersistence = 'p' AND part.relkind IN ('r', 'p')
                               AND (part.relispartition OR part.oid = c.oid))
               FROM parts JOIN pg_class part USING (oid)),
           (SELECT bool_and(tgenabled IN ('O', 'A')) FROM own_triggers),
           (SELECT bool_and(tgenabled = 'A') FROM own_triggers),
           has_table_privilege('ibldb.queue', 'DELETE') AND (
               row_security_active(c.oid) OR NOT has_table_privilege(c.oid, 'SELECT')
               OR NOT has_schema_privilege(n.oid, 'USAGE')),
           concat((SELECT array_agg(version ORDER BY version) FROM own_triggers),
                  (SELECT array_agg(relfilenode ORDER BY relfilenode) FROM parts JOIN pg_class USING (oid)))
    FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE c.oid = $1"""
# A domain counts as its base type.
_COLUMNS = """
    WITH RECURSIVE columns (number, name, type) AS (
        SELECT attnum, attname, atttypid FROM pg_attribute WHERE attrelid = $1::oid AND attnum > 0 AND NOT attisdropped
        UNION ALL
        SELECT number, name, typbasetype FROM columns JOIN pg_type t ON t.oid = type WHERE typtype = 'd'
    )
    SELECT name::text, typname::text, nspname::text, typcategory::text,
           CASE nspname WHEN 'pg_catalog' THEN format_type(t.oid, -1) ELSE format('%I.%I', nspname, typname) END, number
    FROM columns JOIN pg_type t ON t.oid = type JOIN pg_namespace n ON n.oid = typnamespace
    WHERE typtype <> 'd' ORDER BY number"""


@dataclass(frozen=True)
class Source:
    oid: int
    name: TableName
    types: dict[str, ColumnType]
    is_followable: bool
    """Whether a trigger sees all changes to its rows: it is no view, is logged, and nothing inherits from it."""
    has_trigger_on: bool
    has_trigger_always_on: bool
    """Whether it also fires under `session_replication_role = replica`."""
    hides_rows: bool
    """Whether this role may apply changes, and yet cannot read every row."""
    fingerprint: str
    """Changes whenever rows may have changed unseen by the trigger: by TRUNCATE, a partition that came or went,
    a column that was replaced or rewritten, or a time when the trigger was off."""


class Found(NamedTuple):
    """What the table has under a key."""

    exists: bool
    lacks_label: bool
    asked: Sequence[Any]
    """The key's own values, if they were asked for."""
    values: Sequence[Any]


def function_name(collection: int) -> str:
    return f"follow_{collection}"


def trigger_name(collection: int) -> str:
    return f"ibldb_follow_{collection}"


def named(session: Session, entry: Entry, name: TableName) -> Source:
    source = _described(session, entry, session.value("SELECT to_regclass($1)::oid", name.sql))
    if source is None:
        raise NotFound(f"There is no table {name}. Check its schema, and the letter case of its name.")
    return source


def followed(session: Session, entry: Entry) -> Source | None:
    """The table that has the collection's trigger."""
    statement = """SELECT tgrelid FROM pg_trigger WHERE tgfoid = to_regproc($1) AND tgname = $2 AND tgparentid = 0
                   ORDER BY oid LIMIT 1"""
    function = f"{session.schema}.{function_name(entry.id)}"
    return _described(
        session, entry, session.value(statement, function, trigger_name(entry.id), prepare=True)
    )


def _described(session: Session, entry: Entry, oid: int | None) -> Source | None:
    found = session.rows(_TABLE, oid, trigger_name(entry.id), prepare=True) if oid else []
    if not (oid and found):
        return None
    schema, name, is_followable, is_on, is_always_on, hides_rows, versions = found[0]
    columns = session.rows(_COLUMNS, oid, prepare=True)
    return Source(
        oid=oid,
        name=TableName(schema, name),
        types={column[0]: ColumnType(*column[1:5]) for column in columns},
        is_followable=is_followable,
        has_trigger_on=bool(is_on),
        has_trigger_always_on=bool(is_always_on),
        hides_rows=hides_rows,
        fingerprint=hashlib.sha256(repr((versions, columns)).encode()).hexdigest(),
    )


def unique_keys(session: Session, source: Source) -> list[list[str]]:
    """The sets of columns that identify every row, with the primary key first."""
    return session.column(
        """SELECT array_agg(attname::text ORDER BY place)
           FROM pg_index, unnest(indkey::int2[]) WITH ORDINALITY k (number, place)
                LEFT JOIN pg_attribute ON (attrelid, attnum) = ($1::oid, number)
           WHERE indrelid = $1 AND indisunique AND indisvalid AND indpred IS NULL AND place <= indnkeyatts
           GROUP BY indexrelid, indisprimary HAVING bool_and(attnotnull IS TRUE)
           ORDER BY indisprimary DESC, indexrelid""",
        source.oid,
    )


def may_update(session: Session, source: Source, column: str) -> bool:
    return bool(session.value("SELECT has_column_privilege($1::oid, $2::text, 'UPDATE')", source.oid, column))


def read(
    session: Session,
    source: Source,
    key: Sequence[str],
    target: str,
    wanted: Sequence[Key],
    columns: Sequence[str],
) -> list[Found]:
    """These columns of the row with each key. Without `columns`, not even the key's own values are read.

    The table is locked for this statement alone, so the application's DDL does not wait for the transaction.
    """
    asked = [(f"given.c{i}", source.types[name]) for i, name in enumerate(key)] if columns else []
    own = [(f"t.{quoted(name)}", source.types[name]) for name in columns]
    values = "".join(f", {readable(column, type_)}" for column, type_ in asked + own)
    statement = f"""SELECT t.ctid IS NOT NULL, t.{quoted(target)} IS NULL{values}
                    FROM {keys.given([source.types[name].sql for name in key])}
                    LEFT JOIN {source.name.sql} t ON {keys.matching("t", key)} ORDER BY place"""
    with session.aside():
        _set_spelling(session)
        # As text, a `real` is the same number as when the whole table is loaded.
        rows = session.rows(statement, keys.parameter(wanted), binary=False)
    split = 2 + len(asked)
    types = [type_ for _, type_ in own]
    return [Found(row[0], row[1], row[2:split], _decoded(row[split:], types)) for row in rows]


def _decoded(values: Sequence[Any], types: Sequence[ColumnType]) -> list[Any]:
    return [type_.decoded(value) for type_, value in zip(types, values, strict=True)]


def queue_all(session: Session, entry: Entry, source: Source, key: Sequence[str]) -> None:
    """Note every key. Without a time, they come after all that the trigger notes."""
    _set_spelling(session)
    session.run(
        f"""INSERT INTO {session.schema}.queue (collection, key)
            SELECT {entry.id}, {keys.as_text("t", key)} FROM {source.name.sql} t
            ORDER BY {", ".join(f"t.{quoted(name)}" for name in key)}"""
    )


def write_labels(
    session: Session, source: Source, key: Sequence[str], target: str, rows: Sequence[Sequence[str | None]]
) -> set[int]:
    """Each row is a key and then its label. Returns the places, from 0, of those that the table has."""
    types = [source.types[name].sql for name in (*key, target)]
    statement = f"""UPDATE {source.name.sql} t SET {quoted(target)} = given.c{len(key)}
                    FROM {keys.given(types)} WHERE {keys.matching("t", key)} RETURNING given.place - 1"""
    with locks.waiting_at_most(session, _WRITE_BACK_SECONDS):
        return set(session.column(statement, keys.parameter(rows)))


def _set_spelling(session: Session) -> None:
    """A row that a policy hides would count as deleted, so a policy is made an error."""
    session.run(*(f"SET LOCAL {setting}" for setting in (*keys.SPELLING, "row_security = off")))
