"""Turning history on and off, and pruning what is older than `history_days`."""

from ibldb.postgres.session import Session
from ibldb.repository import artifacts, tables
from ibldb.repository.catalog import Entry
from ibldb.repository.history import log, versions

_MOST_CHANGES, _MOST_VERSIONS = 2000, 20_000
_CUTOFF = "statement_timestamp() - make_interval(secs => $1::float8 * 86400)"


def begin(session: Session, entry: Entry) -> None:
    """The caller keeps the writers out, so that every change after the start is recorded.

    The clock outlives a history, so that no number is ever used twice.
    """
    session.rows(f"INSERT INTO {session.schema}.clocks VALUES ($1::int, 0) ON CONFLICT DO NOTHING", entry.id)
    log.append(session, entry, "start")
    if entry.generation:
        versions.create(session, entry)


def erase(session: Session, entry: Entry) -> None:
    """Not by DROP or TRUNCATE, which would wait for the readers."""
    session.rows(f"DELETE FROM {session.schema}.history WHERE collection = $1::int", entry.id)
    artifacts.prune(session, entry.id, history=False)
    table = tables.versions(session, entry)
    if session.has_relation(table):
        session.run(f"DELETE FROM {table}")


def suspend_pruning(session: Session, entry: Entry) -> None:
    """Until this transaction ends. A writer that prunes would otherwise wait for the rows that it changes."""
    session.run(f"{log.start_of(session, entry)} FOR UPDATE")


def is_prunable(session: Session, entry: Entry) -> bool:
    """Whether `prune` has anything to remove. It takes one probe of an index, and none with history off."""
    days = entry.settings.history_days
    if not days:
        return False
    statement = f"""SELECT true FROM {session.schema}.history WHERE collection = {entry.id} AND kind <> 'start'
                    AND at < greatest({_CUTOFF}, ({log.start_of(session, entry)})) ORDER BY at LIMIT 1"""
    return bool(session.value(statement, days, prepare=True))


def prune(session: Session, entry: Entry) -> int:
    """Remove a bounded number of expired rows, and return how many; 0 if another transaction is doing so.

    The start moves first, so a change that is half gone is already out of sight. It needs no lock of the caller's.
    """
    if not is_prunable(session, entry):
        return 0
    table = f"{session.schema}.history"
    # The stored setting counts, since the caller's entry may be from before it was raised.
    start = session.value(
        f"""UPDATE {table} SET at = greatest(at, {_CUTOFF}) WHERE id = (
                SELECT id FROM {table} WHERE collection = {entry.id} AND kind = 'start' FOR UPDATE SKIP LOCKED)
            AND $1 = (SELECT (settings ->> 'history_days')::float8 FROM {session.schema}.collections
                      WHERE id = {entry.id})
            RETURNING at""",
        entry.settings.history_days,
    )
    expired = session.column(
        f"""SELECT id FROM {table} WHERE collection = {entry.id} AND at < $1::timestamptz
            ORDER BY at LIMIT {_MOST_CHANGES}""",
        start,
    )
    removed = versions.prune(session, entry, expired, _MOST_VERSIONS) if expired and entry.generation else 0
    if removed == _MOST_VERSIONS:
        return removed
    statement = (
        f"DELETE FROM {table} WHERE id = ANY($1::uuid[]) RETURNING coalesce(entry, settings) IS NOT NULL"
    )
    if any(session.column(statement, expired)):
        artifacts.prune(session, entry.id)
    return removed + len(expired)
