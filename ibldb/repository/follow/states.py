"""The state of those rows of a followed table that have no label, or are set aside. Other rows have none.

Each has the `queue.model` under which it was last decided, or 0 if the output has yet to show a change of the row.
"""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ibldb.postgres.session import Session
from ibldb.repository import instances, tables
from ibldb.repository.catalog import Entry
from ibldb.repository.follow.keys import Key

_COLUMNS = "id, key, needs_decision, reason, decision, model"


class State(NamedTuple):
    id: str
    """As an instance's id is stored."""
    key: Key
    needs_decision: bool = False
    reason: str | None = None
    """Why it is set aside."""
    decision: str | None = None
    """The prediction that the output has for it, as a target is stored."""
    model: int = 0


class Stored(NamedTuple):
    """Of the instance that stands for a row."""

    target: str
    features: bytes
    """Their digest."""
    scope: Any


class Counts(NamedTuple):
    undecided: int
    outdated: int
    set_aside: int


def of_ids(session: Session, entry: Entry, ids: Sequence[str]) -> dict[str, State]:
    found = _select(session, entry, "id = ANY($2::text[])", list(ids))
    return {state.id: state for state in found}


def behind(session: Session, entry: Entry, model: int, most: int) -> list[State]:
    """Those that were last decided before this model, the longest ago first."""
    return _select(session, entry, f"model < $2::bigint ORDER BY model LIMIT {most}", model)


def set_aside(session: Session, entry: Entry, most: int) -> list[State]:
    return _select(session, entry, f"reason IS NOT NULL ORDER BY id LIMIT {most}")


def counts(session: Session, entry: Entry, model: int) -> Counts:
    statement = f"""SELECT count(*) FILTER (WHERE model = 0), count(*) FILTER (WHERE model > 0 AND model < $2::bigint),
                           count(reason)
                    FROM {session.schema}.row_states WHERE collection = $1::int"""
    return Counts(*session.rows(statement, entry.id, model)[0])


def save(session: Session, entry: Entry, states: Sequence[State]) -> None:
    session.rows(
        f"""INSERT INTO {session.schema}.row_states (collection, {_COLUMNS})
            SELECT $1::int, * FROM json_to_recordset($2::text::json)
                 AS given (id text, key text[], needs_decision bool, reason text, decision text, model bigint)
            ON CONFLICT (collection, id) DO UPDATE SET (key, needs_decision, reason, decision, model)
                = (excluded.key, excluded.needs_decision, excluded.reason, excluded.decision, excluded.model)""",
        entry.id,
        json.dumps([state._asdict() for state in states]),
    )


def remove(session: Session, entry: Entry, ids: Sequence[str]) -> None:
    statement = f"DELETE FROM {session.schema}.row_states WHERE collection = $1::int AND id = ANY($2::text[])"
    session.rows(statement, entry.id, list(ids))


def clear(session: Session, entry: Entry) -> None:
    session.rows(f"DELETE FROM {session.schema}.row_states WHERE collection = $1::int", entry.id)


def stored(session: Session, entry: Entry, ids: Sequence[str]) -> dict[str, Stored]:
    """By id, for those that have an instance, which is then locked."""
    if not entry.generation:
        return {}
    statement = f"""SELECT id, target, uuid_send(key), metadata -> $2::text FROM {tables.instances(session, entry)}
                    WHERE id = ANY($1::text[]) ORDER BY id FOR UPDATE"""
    return {row[0]: Stored(*row[1:]) for row in session.rows(statement, list(ids), entry.schema.roles.scope)}


def mark_as_corrections(session: Session, entry: Entry, ids: Sequence[str]) -> None:
    """For instances that this transaction has changed, so that the history has them as they were."""
    session.rows(
        f"""UPDATE {tables.instances(session, entry)} i SET corrected = new.place
            FROM unnest($1::text[], $2::bigint[]) new (id, place) WHERE i.id = new.id AND i.id = ANY($1::text[])""",
        list(ids),
        list(instances.reserve(session, entry, len(ids))),
    )


def known_ids(session: Session, entry: Entry, size: int) -> Iterator[list[str]]:
    """In chunks, all the ids that stand for rows of the table: those of instances, and those that have a state."""
    statement = f"SELECT id FROM {session.schema}.row_states WHERE collection = {entry.id}"
    if entry.generation:
        statement += f" UNION SELECT id FROM {tables.instances(session, entry)} WHERE NOT {_is_loose(entry)}"
    return ([row[0] for row in rows] for rows in session.stream(statement, size=size))


def sample_of_ids(session: Session, entry: Entry, most: int) -> list[str]:
    """Of instances that stand for rows of the table."""
    statement = f"""SELECT id FROM {tables.instances(session, entry)} WHERE NOT {_is_loose(entry)}
                    ORDER BY hashint8(age) LIMIT {most}"""
    return session.column(statement)


def are_generated(session: Session, entry: Entry, ids: Sequence[str]) -> bool:
    """Whether there are some, and the collection has made them all up."""
    statement = (
        f"SELECT bool_and(id = age::text) FROM {tables.instances(session, entry)} WHERE id = ANY($1::text[])"
    )
    return not entry.schema.roles.id_column and bool(session.value(statement, list(ids)))


def loose_among(session: Session, entry: Entry, ids: Sequence[str]) -> set[str]:
    """Those of these ids that belong to loose corrections."""
    statement = (
        f"SELECT id FROM {tables.instances(session, entry)} WHERE id = ANY($1::text[]) AND {_is_loose(entry)}"
    )
    return set(session.column(statement, list(ids)))


def _is_loose(entry: Entry) -> str:
    """SQL for whether an instance is a correction with a generated id, and so stands for no row of the table."""
    is_generated = """id = '"correction-' || age || '"'"""
    if not entry.schema.roles.id_column:
        is_generated += " OR id = age::text"
    return f"(off_sample IS TRUE AND ({is_generated}))"


def _select(session: Session, entry: Entry, condition: str, *values: object) -> list[State]:
    statement = (
        f"SELECT {_COLUMNS} FROM {session.schema}.row_states WHERE collection = $1::int AND {condition}"
    )
    return [State(id_, tuple(key), *rest) for id_, key, *rest in session.rows(statement, entry.id, *values)]
