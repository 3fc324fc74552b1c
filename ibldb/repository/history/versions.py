"""What each instance was before each change to it. `instances` writes these in the statements of the changes.

A null target says that the id had no instance (an unlabelled one has `NO_LABEL`), and a null key that only the
target and the marks changed.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
from uuid import UUID

from ibldb.common.labels import NO_LABEL
from ibldb.model.rows import Marks
from ibldb.postgres.session import Session
from ibldb.repository import reading, tables
from ibldb.repository.catalog import Entry
from ibldb.repository.history import log
from ibldb.repository.history.log import Logged

_COLUMNS = f"v.id, target, age, weight, uuid_send(key), metadata, cells::text, numbers, {tables.MARK_COLUMNS}"
_LAST_POSITION = 2**63 - 1


class Version(NamedTuple):
    id: str
    target: str | None
    age: int
    weight: float
    key: bytes | None
    metadata: dict[str, Any] | None
    cells: str | None
    numbers: bytes | None
    corrected: int | None
    counts_from: float | None
    off_sample: bool | None

    @property
    def marks(self) -> Marks:
        return Marks(self.corrected, self.counts_from, self.off_sample)


class Kept(NamedTuple):
    """A whole version and where it is in the log."""

    version: Version
    chain: int | None
    """That of its change. None for an alteration's, an uncommitted write's, or today's instance."""
    place: log.Place


def create(session: Session, entry: Entry) -> None:
    """Unless it is there, empty, from an earlier history."""
    table = tables.versions(session, entry)
    if not session.has_relation(table):
        session.run(
            # Wide rows stay in line and as they are, which makes them several times cheaper to write.
            f"""CREATE TABLE {table} (
                    change uuid NOT NULL, age bigint, weight float8, key uuid, id text COLLATE "C" NOT NULL,
                    target text COLLATE "C", metadata jsonb, cells text, numbers bytea, {tables.MARK_DEFINITIONS})
                WITH (toast_tuple_target = 8160)""",
            f"ALTER TABLE {table} ALTER numbers SET STORAGE EXTERNAL, REPLICA IDENTITY FULL",
            f"CREATE INDEX ON {table} (change)",
            f"CREATE INDEX ON {table} (id)",
        )
        tables.share_like_instances(session, entry, table)


def of_change(session: Session, entry: Entry, change: Logged) -> Iterator[list[Version]]:
    """In chunks, and in the order of the ids, in which writers lock them."""
    statement = (
        f"SELECT {_COLUMNS} FROM {tables.versions(session, entry)} v WHERE change = $1::uuid ORDER BY id"
    )
    for rows in session.stream(statement, change.id, size=reading.rows_per_chunk(entry)):
        yield [Version(*row) for row in rows]


def of_ids(
    session: Session, entry: Entry, ids: Sequence[str], since: Logged, marks: Sequence[UUID]
) -> Iterator[tuple[Any, Version]]:
    """Today's instances, and then their versions back to a change, newest first, each with its change's id.

    The changes in `marks` get a row of nulls in their place, whichever ids they touched.
    """
    chunks = session.stream(
        f"""SELECT NULL, {_COLUMNS}, NULL AS at, NULL AS position
            FROM {tables.instances(session, entry)} v WHERE id = ANY($1::text[])
            UNION ALL
            SELECT change, {_COLUMNS}, at, position
            FROM {tables.versions(session, entry)} v JOIN {session.schema}.history h ON h.id = change
            WHERE v.id = ANY($1::text[]) AND role IS NOT NULL AND (at >= $2::timestamptz OR at IS NULL)
            UNION ALL
            SELECT id, {"NULL, " * len(Version._fields)} at, position FROM {session.schema}.history
            WHERE id = ANY($3::uuid[])
            {log.NEWEST_FIRST}, id""",
        list(ids),
        since.at,
        list(marks),
        size=reading.rows_per_chunk(entry),
    )
    return ((row[0], Version(*row[1:-2])) for rows in chunks for row in rows)


def whole_of_ids(session: Session, entry: Entry, ids: Sequence[str]) -> Iterator[list[Kept]]:
    """In chunks: the versions that have features, oldest first, and then today's instances."""
    statement = f"""
        SELECT {_COLUMNS}, CASE WHEN settings IS NULL THEN coalesce(origin, number) END, at, position
        FROM {tables.versions(session, entry)} v JOIN {session.schema}.history h ON h.id = change
        WHERE v.id = ANY($1::text[]) AND key IS NOT NULL AND {log.kept(session, entry)}
        UNION ALL
        SELECT {_COLUMNS}, NULL, NULL, {_LAST_POSITION} FROM {tables.instances(session, entry)} v
        WHERE id = ANY($1::text[])
        ORDER BY at, position"""
    for rows in session.stream(statement, list(ids), size=reading.rows_per_chunk(entry)):
        yield [
            Kept(Version(*version), chain, (at or log.NEVER, position))
            for *version, chain, at, position in rows
        ]


def taken(session: Session, entry: Entry, ids: Sequence[str]) -> set[str]:
    """Those of these ids that have a version."""
    statement = f"SELECT DISTINCT id FROM {tables.versions(session, entry)} WHERE id = ANY($1::text[])"
    return set(session.column(statement, list(ids)))


def ids_by_change(session: Session, entry: Entry, changes: Sequence[UUID]) -> dict[UUID, list[str]]:
    statement = f"""SELECT change, array_agg(id ORDER BY id) FROM {tables.versions(session, entry)}
                    WHERE change = ANY($1::uuid[]) GROUP BY change"""
    return dict(session.rows(statement, list(changes)))


def targets(session: Session, entry: Entry) -> list[str]:
    """Every label that a version has."""
    statement = f"SELECT DISTINCT target FROM {tables.versions(session, entry)} WHERE target <> '{NO_LABEL}'"
    return session.column(statement)


def touched_since(
    session: Session, entry: Entry, change: Logged, most: int
) -> list[tuple[str, int | None, int]]:
    """Some of a change's ids that later ones touched: each with the last to do so, and how many ids there are.

    A change and its undo cancel out. An `alter` touches every id, but only to change the columns.
    """
    table = tables.versions(session, entry)
    return session.rows(
        f"""SELECT id, max(number), count(*) OVER () FROM (
                SELECT own.id, max(number) AS number FROM {table} own
                JOIN {table} later ON later.id = own.id AND later.change <> own.change
                JOIN {session.schema}.history h ON h.id = later.change
                WHERE own.change = $1::uuid AND role IS NOT NULL AND h.settings IS NULL
                  AND (number > $2::bigint OR at IS NULL)
                GROUP BY own.id, coalesce(origin, number, -position) HAVING mod(count(*), 2) = 1) standing
            GROUP BY id ORDER BY id LIMIT {most}""",
        change.id,
        change.number,
    )


def keep_all(session: Session, entry: Entry, change: UUID) -> None:
    """Before every instance is rewritten."""
    session.rows(
        f"""INSERT INTO {tables.versions(session, entry)} (change, {tables.INSTANCE_COLUMNS})
            SELECT $1::uuid, {tables.INSTANCE_COLUMNS} FROM {tables.instances(session, entry)}""",
        change,
    )


def prune(session: Session, entry: Entry, changes: Sequence[UUID], most: int) -> int:
    table = tables.versions(session, entry)
    statement = f"""WITH gone AS (DELETE FROM {table} WHERE ctid = ANY(ARRAY(
                        SELECT ctid FROM {table} WHERE change = ANY($1::uuid[]) LIMIT {most})) RETURNING 1)
                    SELECT count(*) FROM gone"""
    return int(session.value(statement, list(changes)))
