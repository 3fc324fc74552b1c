"""The record of what upkeep is due: a tally of each collection's changes, and requests that writes have left."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from ibldb.repository import wire
from ibldb.repository.catalog import Entry
from ibldb.repository.sessions.session import Session

# Writers are kept out while orphans are cleared, so those go in steps of about this many.
_MOST_KEYS = 10_000


class Record(NamedTuple):
    changes: int
    """How many instances have ever been added, relabelled, replaced or deleted."""
    shift: list[float]
    """How far those have moved the features' variances, in total. See `Effect.shift`."""
    check: bool
    """Whether a write has asked for the statistics to be checked."""
    orphans: bool
    """Whether points may have lost their last instance."""


def record(session: Session, entry: Entry) -> Record:
    wanted = f"EXISTS (SELECT FROM {session.schema}.upkeep WHERE collection = $1 AND task = '{{}}')".format
    rows = session.rows(
        f"""SELECT coalesce(amount, 0), coalesce(shift, '{{}}'), {wanted("check")}, {wanted("orphans")}
            FROM (SELECT) one LEFT JOIN {session.schema}.changes ON collection = $1::int""",
        entry.id,
        prepare=True,
    )
    shift: list[float] = [sum(parts) for parts in zip_longest(*(row[1] for row in rows), fillvalue=0.0)]
    return Record(sum(row[0] for row in rows), shift, *rows[0][2:])


def count_changes(session: Session, entry: Entry, amount: int, shift: Sequence[float] = ()) -> None:
    """Add to the tally in whichever of its rows is free, so that writers never wait for each other."""
    table = f"{session.schema}.changes"
    summed = """ARRAY(SELECT coalesce(a, 0) + coalesce(b, 0)
                      FROM unnest(shift, $3::float8[]) WITH ORDINALITY u (a, b, n) ORDER BY n)"""
    if amount:
        session.rows(
            f"""WITH free AS (SELECT id FROM {table} WHERE collection = $1::int LIMIT 1 FOR UPDATE SKIP LOCKED),
                     used AS (UPDATE {table} SET amount = amount + $2::bigint, shift = {summed}
                              WHERE id = (TABLE free) RETURNING id)
                INSERT INTO {table} (collection, amount, shift) SELECT $1, $2, $3 WHERE NOT EXISTS (TABLE used)""",
            entry.id,
            amount,
            list(shift),
            prepare=True,
        )


def request_check(session: Session, entry: Entry) -> None:
    """A request that is there already will do. The lock keeps it there until this write can be seen."""
    table = f"{session.schema}.upkeep"
    session.rows(
        f"""INSERT INTO {table} (collection, task) SELECT $1::int, 'check' WHERE NOT EXISTS (
                SELECT FROM {table} WHERE collection = $1 AND task = 'check' FOR KEY SHARE SKIP LOCKED)""",
        entry.id,
    )


def note_orphans(session: Session, entry: Entry, keys: Sequence[bytes]) -> None:
    """The points with these keys may have no instance left."""
    statement = f"INSERT INTO {session.schema}.upkeep (collection, task, keys) VALUES ($1::int, 'orphans', $2::uuid[])"
    for start in range(0, len(keys), _MOST_KEYS):
        session.rows(statement, entry.id, wire.keys(keys[start : start + _MOST_KEYS]))


def take(session: Session, entry: Entry, task: str) -> list[bytes]:
    """Remove requests, for the rest of this transaction to meet. Returns their keys, a bounded number."""
    table = f"{session.schema}.upkeep"
    return session.column(
        f"""WITH free AS (SELECT id, cardinality(keys) AS size FROM {table} WHERE collection = $1::int AND task = $2
                          ORDER BY id LIMIT $3::int FOR UPDATE SKIP LOCKED),
                 chosen AS (SELECT id, sum(size) OVER (ORDER BY id) - size AS before FROM free),
                 taken AS (DELETE FROM {table} WHERE id IN (SELECT id FROM chosen WHERE (before >= $3) IS NOT TRUE)
                           RETURNING keys)
            SELECT DISTINCT uuid_send(unnest(keys)) FROM taken""",
        entry.id,
        task,
        _MOST_KEYS,
    )
