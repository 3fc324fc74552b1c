"""The record of what upkeep is due: a tally of each collection's changes, and the rows of the table `upkeep`.

A row's task is `check` (a write asks for one), `categories` (it asks for one because of a new category), `orphans`
(keys that may have lost their last instance), `added` (keys that a rebuild has yet to catch up with), `attempt` (a
check that has begun, and not yet succeeded) or `tidy` (a switch of generations, after which the spare tables have
yet to be emptied). `learning.py` and `pace.py` have further ones.
"""

from collections.abc import Sequence
from datetime import datetime
from itertools import zip_longest
from typing import NamedTuple

from ibldb.postgres.session import Row, Session
from ibldb.repository import pace, wire
from ibldb.repository.catalog import Entry

# Writers are kept out while orphans are cleared, so those go in steps of about this many.
_MOST_KEYS = 10_000
# A refit for new categories waits while such refits are more than this many seconds ahead of their share of the time.
_SECONDS_AHEAD = 1
# A learning collection's changes are worth a review from this many.
FEWEST_TO_REVIEW = 4
# The pause after so many failures in a row: 30 seconds, doubling up to an hour.
BACK_OFF = "clock_timestamp() + least(3600, 15 * 2 ^ least(attempts, 10)) * interval '1 second'"


class Record(NamedTuple):
    changes: int
    """How many instances have ever been added, relabelled, replaced or deleted."""
    shift: list[float]
    """How far those have moved the features' variances, in total. See `Effect.shift`."""
    check: bool
    """Whether a write has asked for the statistics to be checked."""
    orphans: bool
    """Whether points may have lost their last instance."""
    backs_off: bool
    """Whether a check has failed, and it is too soon for the next."""
    tidy: bool
    """Whether the spare tables may hold a past generation."""


class Failure(NamedTuple):
    attempts: int
    retry_at: datetime
    error: str | None
    """Of the last attempt that could record one. One that is under way, or was cut off, has not."""


class Candidate(NamedTuple):
    """A collection that may have upkeep due."""

    name: str
    state: tuple[int, int]
    """Its revision and its tally. While they stay the same, so does the verdict on its statistics."""
    has_work: bool
    """Whether something is due whatever that verdict: a request, a retry, orphans or expired history."""


def candidates(session: Session) -> list[Candidate]:
    """Those that have work, or have changed since their last check."""
    schema = session.schema
    rows = session.rows(
        f"""WITH tallies AS (
                SELECT collection AS id, sum(amount)::bigint AS tally FROM {schema}.changes GROUP BY collection
            ), tasks AS (
                SELECT collection AS id, bool_or(task IN ('orphans', 'tidy')) AS has_clearing,
                       bool_or(task IN ('check', 'categories', 'attempt')) AS wants_check,
                       bool_or(task = 'attempt' AND retry_at > now()) AS backs_off,
                       bool_or(task = 'learn') AS wants_lesson, max(tally) AS reviewed
                FROM {schema}.upkeep GROUP BY collection
            ), histories AS (
                SELECT collection AS id, at AS start,
                       (SELECT min(at) FROM {schema}.history
                        WHERE collection = h.collection AND kind <> 'start') AS oldest
                FROM {schema}.history h WHERE kind = 'start'
            )
            SELECT name, revision, coalesce(tally, 0), has_work IS TRUE
            FROM {schema}.collections LEFT JOIN tallies USING (id) LEFT JOIN tasks USING (id)
                 LEFT JOIN histories USING (id),
                 make_interval(secs => (settings ->> 'history_days')::float8 * 86400) kept,
                 LATERAL (SELECT has_clearing OR (wants_check AND backs_off IS NOT TRUE)
                                 OR (settings ->> 'learn')::bool AND (wants_lesson OR evidence IS NULL OR tally
                                     >= greatest(reviewed, (learning ->> 'changes')::bigint) + {FEWEST_TO_REVIEW})
                                 OR oldest < greatest(start, now() - kept) AS has_work) work
            WHERE has_work OR wants_check OR tally <> (profile ->> 'changes')::bigint
            ORDER BY name"""
    )
    return [Candidate(name, (revision, tally), has_work) for name, revision, tally, has_work in rows]


def record(session: Session, entry: Entry) -> Record:
    return _as_record(session.rows(_record_query(session), entry.id, prepare=True))


def count_changes(session: Session, entry: Entry, amount: int, shift: Sequence[float] = ()) -> Record:
    """Add to the tally, and return the record as it then is.

    The amount goes to whichever of the tally's rows is free, so that writers never wait for each other.
    """
    if not amount:
        return record(session, entry)
    table = f"{session.schema}.changes"
    summed = """ARRAY(SELECT coalesce(a, 0) + coalesce(b, 0)
                      FROM unnest(shift, $3::float8[]) WITH ORDINALITY u (a, b, n) ORDER BY n)"""
    rows = session.rows(
        f"""WITH free AS (SELECT id FROM {table} WHERE collection = $1::int LIMIT 1 FOR UPDATE SKIP LOCKED),
                 used AS (UPDATE {table} SET amount = amount + $2::bigint, shift = {summed}
                          WHERE id = (TABLE free) RETURNING id),
                 added AS (INSERT INTO {table} (collection, amount, shift)
                           SELECT $1, $2, $3 WHERE NOT EXISTS (TABLE used))
            {_record_query(session)}""",
        entry.id,
        amount,
        wire.floats(shift),
        prepare=True,
    )
    # A statement does not see its own changes.
    before = _as_record(rows)
    return before._replace(changes=before.changes + amount, shift=_total([before.shift, shift]))


def _record_query(session: Session) -> str:
    """One row for each of the tally's, or one of zeros. Each has the collection's tasks."""
    tasks = f"SELECT FROM {session.schema}.upkeep WHERE collection = $1"
    return f"""SELECT coalesce(amount, 0), coalesce(shift, '{{}}'),
                      EXISTS ({tasks} AND task = 'check') OR (EXISTS ({tasks} AND task = 'categories')
                          AND {pace.REFITS_FOR_CATEGORIES.debt_query(session)} <= {_SECONDS_AHEAD}),
                      EXISTS ({tasks} AND task = 'orphans'),
                      EXISTS ({tasks} AND task = 'attempt' AND retry_at > clock_timestamp()),
                      EXISTS ({tasks} AND task = 'tidy')
               FROM (SELECT) one LEFT JOIN {session.schema}.changes ON collection = $1::int"""


def _as_record(rows: list[Row]) -> Record:
    amounts, shifts, check, orphans, backs_off, tidy = zip(*rows, strict=True)
    return Record(
        sum(amounts),
        _total(shifts),
        check[0],
        orphans[0],
        backs_off[0],
        tidy[0],
    )


def _total(shifts: Sequence[Sequence[float]]) -> list[float]:
    return [sum(parts) for parts in zip_longest(*shifts, fillvalue=0.0)]


def request_check(session: Session, entry: Entry, task: str = "check") -> None:
    """A request that is there already will do. The lock keeps it there until this write can be seen."""
    table = f"{session.schema}.upkeep"
    session.rows(
        f"""INSERT INTO {table} (collection, task) SELECT $1::int, '{task}' WHERE NOT EXISTS (
                SELECT FROM {table} WHERE collection = $1 AND task = '{task}' FOR KEY SHARE SKIP LOCKED)""",
        entry.id,
    )


def take_checks(session: Session, entry: Entry) -> bool:
    """Remove the requests for a check, for this transaction to meet. Returns whether a new category made any."""
    table = f"{session.schema}.upkeep"
    tasks = session.column(
        f"""DELETE FROM {table} WHERE id IN (
                SELECT id FROM {table} WHERE collection = $1::int AND task IN ('check', 'categories')
                FOR UPDATE SKIP LOCKED)
            RETURNING task""",
        entry.id,
    )
    return "categories" in tasks


def awaits_categories(session: Session, entry: Entry) -> bool:
    """Whether a new category has asked for a check, which may be waiting for its share of the time."""
    statement = (
        f"SELECT true FROM {session.schema}.upkeep WHERE collection = $1::int AND task = 'categories' LIMIT 1"
    )
    return bool(session.value(statement, entry.id))


def note(session: Session, entry: Entry, task: str, keys: Sequence[bytes]) -> None:
    statement = (
        f"INSERT INTO {session.schema}.upkeep (collection, task, keys) VALUES ($1::int, $2, $3::uuid[])"
    )
    for start in range(0, len(keys), _MOST_KEYS):
        session.rows(statement, entry.id, task, wire.keys(keys[start : start + _MOST_KEYS]), prepare=True)


def note_switch(session: Session, entry: Entry) -> None:
    """It takes the place of an earlier switch's row, and so waits for anyone who is tidying after that one."""
    table = f"{session.schema}.upkeep"
    session.rows(
        f"""WITH earlier AS (DELETE FROM {table} WHERE collection = $1::int AND task = 'tidy')
            INSERT INTO {table} (collection, task) VALUES ($1, 'tidy')""",
        entry.id,
    )


def take_switch(session: Session, row: int) -> bool:
    """Whether this is still the last switch. If so, no other commits before this transaction ends."""
    table = f"{session.schema}.upkeep"
    statement = f"""DELETE FROM {table} WHERE id = (SELECT id FROM {table} WHERE id = $1 FOR UPDATE SKIP LOCKED)
                    RETURNING true"""
    return bool(session.value(statement, row))


def begin_attempt(session: Session, entry: Entry) -> None:
    """Committed before the work, so that one that keeps being killed backs off too. The first does not."""
    session.rows(
        f"""WITH again AS (UPDATE {session.schema}.upkeep SET attempts = attempts + 1, retry_at = {BACK_OFF}
                           WHERE collection = $1::int AND task = 'attempt' RETURNING id)
            INSERT INTO {session.schema}.upkeep (collection, task, attempts, retry_at)
            SELECT $1, 'attempt', 1, now() WHERE NOT EXISTS (TABLE again)""",
        entry.id,
    )


def fail_attempt(session: Session, entry: Entry, error: str) -> None:
    statement = f"""UPDATE {session.schema}.upkeep SET error = $2, retry_at = {BACK_OFF}
                    WHERE collection = $1::int AND task = 'attempt'"""
    session.rows(statement, entry.id, error)


def failure(session: Session, entry: Entry) -> Failure | None:
    statement = f"""SELECT attempts, retry_at, error FROM {session.schema}.upkeep
                    WHERE collection = $1::int AND task = 'attempt'"""
    return next((Failure(*row) for row in session.rows(statement, entry.id)), None)


def take_added(session: Session, entry: Entry) -> list[bytes]:
    """Remove all the keys that writers have noted for a rebuild, and return them."""
    return session.column(
        f"""WITH taken AS (DELETE FROM {session.schema}.upkeep WHERE collection = $1::int AND task = 'added'
                           RETURNING keys)
            SELECT DISTINCT uuid_send(unnest(keys)) FROM taken""",
        entry.id,
    )


def take(session: Session, entry: Entry, task: str) -> list[bytes]:
    """Remove requests, for the rest of this transaction to meet. Returns their keys, a bounded number."""
    table = f"{session.schema}.upkeep"
    rows = session.rows(
        f"""WITH free AS (SELECT id, cardinality(keys) AS size FROM {table} WHERE collection = $1::int AND task = $2
                          ORDER BY id LIMIT {_MOST_KEYS} FOR UPDATE SKIP LOCKED),
                 chosen AS (SELECT id, sum(size) OVER (ORDER BY id) - size AS before FROM free),
                 taken AS (DELETE FROM {table}
                           WHERE id IN (SELECT id FROM chosen WHERE (before >= {_MOST_KEYS}) IS NOT TRUE)
                           RETURNING keys)
            SELECT DISTINCT uuid_send(unnest(keys)) FROM taken""",
        entry.id,
        task,
        prepare=True,
    )
    return [row[0] for row in rows]
