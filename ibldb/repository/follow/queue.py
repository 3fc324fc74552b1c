"""What a collection has yet to take from its table: the row in `follows`, and the keys in `queue`.

The queue holds keys alone, and whoever takes them reads the table's present rows. So the order in which changes
commit does not matter, and a key may be noted any number of times.
"""

from datetime import datetime
from typing import NamedTuple

from ibldb.postgres.session import Session
from ibldb.repository import catalog
from ibldb.repository.catalog import Entry
from ibldb.repository.follow.keys import Key


class Backlog(NamedTuple):
    changes: int
    seconds: float
    """How long ago the oldest of them was made."""


def begin(session: Session, entry: Entry) -> None:
    """Without a fingerprint, the next step compares the whole table."""
    session.rows(
        f"""INSERT INTO {session.schema}.follows (collection) VALUES ($1::int)
            ON CONFLICT (collection) DO UPDATE SET fingerprint = NULL""",
        entry.id,
    )


def end(session: Session, entry: Entry) -> bool:
    """Returns whether it followed a table. This waits for a step that is at work."""
    statement = f"DELETE FROM {session.schema}.follows WHERE collection = $1::int RETURNING true"
    return bool(session.value(statement, entry.id))


def lock(session: Session, entry: Entry, *, waits: bool = True) -> bool:
    """Be the only one to take a step for this collection. Returns whether it follows a table, and the lock is held."""
    statement = f"""SELECT true FROM {session.schema}.follows WHERE collection = $1::int
                    FOR UPDATE {"" if waits else "SKIP LOCKED"}"""
    return bool(session.value(statement, entry.id, prepare=True))


def followers(session: Session) -> dict[str, bool]:
    """The collections that follow a table, each with whether a change or a first decision is waiting."""
    schema = session.schema
    # The orders keep the planner to the indexes, whatever it knows of tables that fill and empty so quickly.
    statement = f"""
        SELECT name, (SELECT true FROM {schema}.queue WHERE collection = c.id ORDER BY at LIMIT 1) IS TRUE
                     OR (SELECT model = 0 FROM {schema}.row_states WHERE collection = c.id ORDER BY model LIMIT 1)
                        IS TRUE
        FROM {schema}.follows JOIN {schema}.collections c ON c.id = collection ORDER BY name"""
    return dict(session.rows(statement, prepare=True))


def has_keys(session: Session, entry: Entry) -> bool:
    statement = f"SELECT true FROM {session.schema}.queue WHERE collection = $1::int ORDER BY at LIMIT 1"
    return bool(session.value(statement, entry.id))


def has_many(session: Session, entry: Entry, amount: int) -> bool:
    """Whether the trigger has noted at least so many keys."""
    statement = f"""SELECT true FROM {session.schema}.queue WHERE collection = $1::int AND at IS NOT NULL
                    ORDER BY at OFFSET {amount - 1} LIMIT 1"""
    return bool(session.value(statement, entry.id))


def backlog(session: Session, entry: Entry) -> Backlog:
    statement = f"""SELECT count(*), greatest(extract(epoch FROM clock_timestamp() - min(at)), 0)::float8
                    FROM {session.schema}.queue WHERE collection = $1::int"""
    return Backlog(*session.rows(statement, entry.id)[0])


def now(session: Session) -> datetime:
    """By the clock that times the keys."""
    moment: datetime = session.value("SELECT clock_timestamp()")
    return moment


def take(session: Session, entry: Entry, most: int, until: datetime | None) -> list[Key | None]:
    """Remove the oldest keys, for this transaction to apply. None is a key that the trigger could not read."""
    table = f"{session.schema}.queue"
    found = session.column(
        f"""WITH taken AS (
                DELETE FROM {table} WHERE ctid = ANY(ARRAY(
                    SELECT ctid FROM {table} WHERE collection = $1::int AND (at <= $2::timestamptz) IS NOT FALSE
                    ORDER BY at LIMIT {most}))
                RETURNING key, at, ctid AS place)
            SELECT key FROM taken ORDER BY at, place""",
        entry.id,
        until,
    )
    return [None if key is None else tuple(key) for key in found]


def clear(session: Session, collection: int) -> None:
    session.rows(f"DELETE FROM {session.schema}.queue WHERE collection = $1::int", collection)


def fingerprint(session: Session, entry: Entry) -> str | None:
    """That of the table when it was last compared as a whole."""
    statement = f"SELECT fingerprint FROM {session.schema}.follows WHERE collection = $1::int"
    found: str | None = session.value(statement, entry.id, prepare=True)
    return found


def note_fingerprint(session: Session, entry: Entry, value: str) -> None:
    statement = f"UPDATE {session.schema}.follows SET fingerprint = $2 WHERE collection = $1::int"
    session.rows(statement, entry.id, value)


def count_voteless_changes(session: Session, entry: Entry, amount: int) -> None:
    """For instances without a label that came or went, which changes no decision."""
    statement = f"""UPDATE {session.schema}.follows SET voteless_changes = voteless_changes + $2::bigint
                    WHERE collection = $1::int"""
    session.rows(statement, entry.id, amount)


def model(session: Session, entry: Entry) -> int:
    """A number above 0 that rises whenever the collection may have come to decide otherwise."""
    statement = f"""SELECT revision + {catalog.tally(session, entry)} - voteless_changes
                    FROM {session.schema}.follows JOIN {session.schema}.collections ON id = collection
                    WHERE collection = {entry.id}"""
    return int(session.value(statement, prepare=True) or 0)
