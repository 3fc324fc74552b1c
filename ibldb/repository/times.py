"""The times from which instances count, in a collection that has a time.

A write leaves `counts_from` null in the rows that count from now, and ends with `stamp`.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from ibldb.postgres.session import Row, Session
from ibldb.repository import tables
from ibldb.repository.catalog import Entry

NEWEST_FIRST = "counts_from DESC NULLS LAST, age DESC"
_CHUNK = 20_000


def index(session: Session, entry: Entry) -> None:
    """One index finds the newest instances at a point, however crowded it is, and the other the newest of all."""
    table = tables.instances(session, entry)
    name = table.rpartition(".")[2]
    session.run(
        f"CREATE INDEX IF NOT EXISTS {name}_newest_at_key ON {table} (key, {NEWEST_FIRST}) INCLUDE (target, weight)",
        f"CREATE INDEX IF NOT EXISTS {name}_newest ON {table} (counts_from)",
    )


def stamp(session: Session, entry: Entry) -> None:
    """Make the instances without a time the newest, by about the smallest step that a float has."""
    table = tables.instances(session, entry)
    now = f"SELECT coalesce(max(counts_from) + greatest(abs(max(counts_from)), 1e-9) * 3e-16, 0) FROM {table}"
    session.rows(f"UPDATE {table} SET counts_from = ({now}) WHERE counts_from IS NULL")


def example(session: Session, entry: Entry) -> Any:
    """The time of one of the oldest instances, as it was given. It shows whether times are dates or numbers."""
    found = session.rows(
        f"""SELECT metadata -> $1::text
            FROM (SELECT metadata FROM {tables.instances(session, entry)} ORDER BY counts_from LIMIT 1000) oldest
            WHERE metadata ->> $1::text IS NOT NULL LIMIT 1""",
        entry.schema.roles.time,
        prepare=True,
    )
    return found[0][0] if found else None


def given(session: Session, entry: Entry, *, only_unstamped: bool) -> Iterator[list[Row]]:
    """In chunks, the instances' ids, each with its time as it was given."""
    condition = "counts_from IS NULL" if only_unstamped else "true"
    statement = f"SELECT id, metadata -> $1::text FROM {tables.instances(session, entry)} WHERE {condition}"
    return session.stream(statement, entry.schema.roles.time, size=_CHUNK)


def store(session: Session, entry: Entry, ids: Sequence[str], times: Sequence[float | None]) -> None:
    session.rows(
        f"""UPDATE {tables.instances(session, entry)} i SET counts_from = new.time
            FROM unnest($1::text[], $2::float8[]) new (id, time) WHERE i.id = new.id AND i.id = ANY($1::text[])""",
        list(ids),
        list(times),
    )
