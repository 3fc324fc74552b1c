"""What `forget` asks of the history, and erases from it."""

import json
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from ibldb.postgres.session import Session
from ibldb.repository import instances, tables
from ibldb.repository.catalog import Entry
from ibldb.repository.history import log
from ibldb.repository.history.log import ALWAYS, NEVER


def first_seen(session: Session, entry: Entry, ids: Sequence[str]) -> dict[str, datetime]:
    """Those of these ids that have an instance or a version, each with when it was added, or else `ALWAYS`."""
    found = dict.fromkeys(instances.taken(session, entry, ids), ALWAYS)
    if entry.settings.history_days:
        first = session.rows(
            f"""SELECT DISTINCT ON (v.id) v.id, target IS NULL, at
                FROM {tables.versions(session, entry)} v JOIN {session.schema}.history h ON h.id = change
                WHERE v.id = ANY($1::text[]) ORDER BY v.id, at, position""",
            list(ids),
        )
        found |= {text: (at or NEVER) if was_added else ALWAYS for text, was_added, at in first}
    return found


def erase_versions(session: Session, entry: Entry, ids: Sequence[str]) -> None:
    """A change that concerned these ids alone loses its note too, which may well name them."""
    table = tables.versions(session, entry)
    session.rows(
        f"""WITH gone AS (DELETE FROM {table} WHERE id = ANY($1::text[]) RETURNING change)
            UPDATE {session.schema}.history h SET note = NULL WHERE id IN (TABLE gone) AND note IS NOT NULL
              AND NOT EXISTS (SELECT FROM {table} v WHERE change = h.id AND v.id <> ALL($1::text[]))""",
        list(ids),
    )


def held_categories(session: Session, entry: Entry) -> dict[str, set[str]]:
    """Each category column's values, ordered ones included, among the instances and their versions.

    Dropped columns count too. A version is looked at wherever a column has ever been, which can only find more that
    is held anyway.
    """
    past = [change.alteration.schema for change in log.alterations(session, entry) if change.alteration]
    scalars = (pair for schema in (entry.schema, *past) for pair in enumerate(schema.scalars))
    places = {(place, column.name) for place, column in scalars if column.is_nominal and not column.is_text}
    held: dict[str, set[str]] = {name: set() for _, name in places}
    if not places:
        return held
    sources = [tables.instances(session, entry)]
    if entry.settings.history_days:
        sources.append(tables.versions(session, entry))
    for table in sources:
        statement = f"""SELECT DISTINCT name, cells::json ->> place FROM {table},
                        unnest($1::int[], $2::text[]) coded (place, name) WHERE cells IS NOT NULL"""
        for name, value in session.rows(statement, *map(list, zip(*places, strict=True))):
            held[name].add(value)
    return held


def rewrite(session: Session, entry: Entry, column: str, edit: Callable[[datetime, Any], Any]) -> None:
    """Pass one of the log's documents through `edit`, oldest first, with its time (`NEVER` if not committed)."""
    table = f"{session.schema}.history"
    for row, at, document in _documents(session, entry, column):
        edited = edit(at or NEVER, document)
        if edited != document:
            session.rows(f"UPDATE {table} SET {column} = $2::json WHERE id = $1", row, json.dumps(edited))


def _documents(session: Session, entry: Entry, column: str) -> Iterator[tuple[UUID, datetime | None, Any]]:
    statement = f"""SELECT id, at, {column} FROM {session.schema}.history
                    WHERE collection = {entry.id} AND {column} IS NOT NULL ORDER BY at, position"""
    return (row for rows in session.stream(statement, size=16) for row in rows)


def clear_old_points(session: Session, entry: Entry) -> None:
    """The spare tables are emptied only once their readers have finished, so their orphans go now."""
    for table in tables.spare(session, entry):
        session.run(
            f"""DELETE FROM {table} p
                WHERE NOT EXISTS (SELECT FROM {tables.instances(session, entry)} i WHERE i.key = p.key)"""
        )
