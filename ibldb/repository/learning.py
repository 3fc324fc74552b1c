"""What learning reads of the instances, and the rows of the table `upkeep` by which it knows when it is due.

Their tasks are `suspects` (instances that were corrected, or that came with an unexpected target), `reviewed` (how
far those have been looked through), `settled` (the suspects of the last lesson that had no rule) and `learn`
(a request). Instances are named by their ages, which tell nothing.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ibldb.common.labels import NO_LABEL
from ibldb.io.filters import Filter
from ibldb.postgres.session import Parameters, Row, Session
from ibldb.repository import reading, tables
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import conditions
from ibldb.repository.reading import RowDetail
from ibldb.repository.upkeep import BACK_OFF

_IS_LABELLED = f"target <> '{NO_LABEL}'"
# A repeatable number from 0 to 1 for each instance.
_LOT = "(hashint8extended(age, 0) & 1073741823) / 1073741824::float8"
_WHOLE = f"uuid_send(key), {reading.columns(RowDetail.WHOLE)}"


class Counts(NamedTuple):
    instances: int
    labelled: int
    newest_age: int


class Reviewed(NamedTuple):
    """The tally and the newest age at the last review."""

    tally: int
    age: int


class Request(NamedTuple):
    reason: str
    ages: list[int]
    """Of the instances that contradict the distance, if those are the reason."""
    attempts: int
    backs_off: bool
    """Whether it has failed, and it is too soon for the next attempt."""
    error: str | None


def counts(session: Session, entry: Entry) -> Counts:
    statement = f"""SELECT count(*), count(*) FILTER (WHERE {_IS_LABELLED}), coalesce(max(age), -1)
                    FROM {tables.instances(session, entry)}"""
    return Counts(*session.rows(statement)[0])


def sample(
    session: Session,
    entry: Entry,
    share: float,
    *,
    by_target: Mapping[str, float],
    including: Sequence[int],
    up_to_age: int,
    among: Filter | None = None,
) -> Iterator[list[Row]]:
    """Whole labelled instances in chunks, oldest first: about this `share`, or a target's own, and these ages.

    The share is of those `among` a filter's matches.
    """
    parameters = Parameters([share, json.dumps(by_target), list(including), up_to_age])
    statement = f"""SELECT {_WHOLE} FROM {tables.instances(session, entry)}
                    WHERE {_IS_LABELLED} AND (
                        (age <= $4::bigint AND {_LOT} < coalesce(($2::jsonb ->> target)::float8, $1::float8)
                         AND {conditions.check(among, parameters)})
                        OR age IN (SELECT unnest($3::bigint[])))
                    ORDER BY age"""
    return session.stream(statement, *parameters, size=reading.rows_per_chunk(entry))


def newest(session: Session, entry: Entry, most: int) -> Iterator[list[Row]]:
    """At `most` so many whole labelled instances with the latest times, in chunks, in the order of their ages."""
    latest = f"""SELECT * FROM {tables.instances(session, entry)} WHERE {_IS_LABELLED}
                 ORDER BY counts_from DESC LIMIT {most}"""
    return session.stream(
        f"SELECT {_WHOLE} FROM ({latest}) latest ORDER BY age", size=reading.rows_per_chunk(entry)
    )


def added_since(session: Session, entry: Entry, age: int, most: int) -> tuple[list[Row], int]:
    """At `most` so many of the labelled instances that are newer than this age, and the newest age of them all."""
    rows = session.rows(
        f"""SELECT {_WHOLE}, max(age) OVER () FROM {tables.instances(session, entry)}
            WHERE age > $1::bigint AND {_IS_LABELLED} ORDER BY {_LOT} LIMIT {most}""",
        age,
    )
    return [row[:-1] for row in rows], rows[0][-1] if rows else age


def in_categories(
    session: Session, entry: Entry, categories: Mapping[int, str], most: int
) -> list[tuple[int, str]]:
    """The age and the target of at `most` so many labelled instances that have a category at each of these places."""
    statement = f"""SELECT age, target FROM {tables.instances(session, entry)}
                    WHERE {_IS_LABELLED} AND ARRAY(SELECT cells ->> unnest($1::int[])) = $2::text[] LIMIT {most}"""
    return session.rows(statement, list(categories), list(categories.values()))


def are_suspects(session: Session, entry: Entry, ages: Sequence[int]) -> bool:
    statement = f"""SELECT $2::bigint[] <@ ARRAY(SELECT unnest(ages) FROM {session.schema}.upkeep
                                                 WHERE collection = $1::int AND task = 'suspects')"""
    return bool(session.value(statement, entry.id, list(ages)))


def note_suspects(session: Session, entry: Entry, ages: Sequence[int]) -> None:
    if ages:
        statement = f"""INSERT INTO {session.schema}.upkeep (collection, task, ages)
                        VALUES ($1::int, 'suspects', $2::bigint[])"""
        session.rows(statement, entry.id, list(ages), prepare=True)


def note_corrected(session: Session, entry: Entry, ids: Sequence[str]) -> None:
    """Note the instances with these ids as suspects."""
    session.rows(
        f"""INSERT INTO {session.schema}.upkeep (collection, task, ages)
            SELECT $1::int, 'suspects', ARRAY(
                SELECT age FROM {tables.instances(session, entry)} WHERE id = ANY($2::text[]) ORDER BY age)""",
        entry.id,
        list(ids),
    )


def take_suspects(session: Session, entry: Entry) -> list[int]:
    """Remove them from the record, and return each once, in the order in which they were last noted."""
    noted = session.column(
        f"""WITH taken AS (DELETE FROM {session.schema}.upkeep WHERE collection = $1::int AND task = 'suspects'
                           RETURNING id, ages)
            SELECT ages FROM taken ORDER BY id""",
        entry.id,
    )
    latest_first = dict.fromkeys(age for ages in reversed(noted) for age in reversed(ages))
    return list(reversed(latest_first))


def reviewed(session: Session, entry: Entry) -> Reviewed:
    """Learning counts as a review."""
    statement = f"""SELECT greatest(max(tally), $2::bigint), greatest(max(ages[1]), $3::bigint)
                    FROM {session.schema}.upkeep WHERE collection = $1::int AND task = 'reviewed'"""
    values = entry.id, entry.learning.changes, entry.learning.newest_age
    return Reviewed(*session.rows(statement, *values, prepare=True)[0])


def count_suspects(session: Session, entry: Entry) -> tuple[int, int]:
    """How many the last review left, and how many corrections have been noted since."""
    own = f"{session.schema}.upkeep WHERE collection = $1::int"
    statement = f"""SELECT coalesce(sum(cardinality(ages)) FILTER (WHERE id < review), 0),
                           coalesce(sum(cardinality(ages)) FILTER (WHERE id > review), 0)
                    FROM (SELECT coalesce(max(id), 0) FROM {own} AND task = 'reviewed') latest (review),
                         {own} AND task = 'suspects'"""
    ((earlier, fresh),) = session.rows(statement, entry.id, prepare=True)
    return earlier, fresh


def settle_suspects(session: Session, entry: Entry) -> None:
    """Keep a copy of the suspects that a lesson is about to take, in the place of the last such copy."""
    table = f"{session.schema}.upkeep"
    session.rows(
        f"""WITH earlier AS (DELETE FROM {table} WHERE collection = $1::int AND task = 'settled')
            INSERT INTO {table} (collection, task, ages)
            SELECT collection, 'settled', ages FROM {table} WHERE collection = $1 AND task = 'suspects'""",
        entry.id,
    )


def settled(session: Session, entry: Entry) -> set[int]:
    statement = (
        f"SELECT unnest(ages) FROM {session.schema}.upkeep WHERE collection = $1::int AND task = 'settled'"
    )
    return set(session.column(statement, entry.id))


def note_review(session: Session, entry: Entry, reached: Reviewed) -> None:
    table = f"{session.schema}.upkeep"
    session.rows(
        f"""WITH earlier AS (DELETE FROM {table} WHERE collection = $1::int AND task = 'reviewed')
            INSERT INTO {table} (collection, task, tally, ages)
            VALUES ($1, 'reviewed', $2::bigint, ARRAY[$3::bigint])""",
        entry.id,
        *reached,
    )


def pending(session: Session, entry: Entry) -> Request | None:
    statement = f"""SELECT reason, ages, attempts, retry_at > clock_timestamp(), error
                    FROM {session.schema}.upkeep WHERE collection = $1::int AND task = 'learn'"""
    rows = session.rows(statement, entry.id, prepare=True)
    return Request(*rows[0]) if rows else None


def request(session: Session, entry: Entry, reason: str, ages: Sequence[int]) -> None:
    """Ask for learning, or give the present request another reason. The caller holds `locks.of_catalog`."""
    table = f"{session.schema}.upkeep"
    session.rows(
        f"""WITH earlier AS (UPDATE {table} SET reason = $2::text, ages = $3::bigint[]
                             WHERE collection = $1::int AND task = 'learn' RETURNING id)
            INSERT INTO {table} (collection, task, reason, ages, attempts, retry_at)
            SELECT $1, 'learn', $2, $3, 0, now() WHERE NOT EXISTS (TABLE earlier)""",
        *(entry.id, reason, list(ages)),
    )


def begin_attempt(session: Session, entry: Entry) -> None:
    """Committed before the work, so that one that keeps being killed backs off too. The first does not."""
    session.rows(
        f"""UPDATE {session.schema}.upkeep
            SET attempts = attempts + 1, retry_at = CASE WHEN attempts > 0 THEN {BACK_OFF} ELSE retry_at END
            WHERE collection = $1::int AND task = 'learn'""",
        entry.id,
    )


def fail_attempt(session: Session, entry: Entry, error: str) -> None:
    statement = f"""UPDATE {session.schema}.upkeep SET error = $2, retry_at = {BACK_OFF}
                    WHERE collection = $1::int AND task = 'learn'"""
    session.rows(statement, entry.id, error)


def withdraw(session: Session, entry: Entry) -> None:
    """Remove the request, which has been met or is no longer wanted."""
    statement = f"DELETE FROM {session.schema}.upkeep WHERE collection = $1::int AND task = 'learn'"
    session.rows(statement, entry.id)
