"""Renews PostgreSQL's own statistics, which hold sample values that anyone with the right can read in `pg_stats`."""

from ibldb.postgres.session import Session
from ibldb.repository import tables
from ibldb.repository.catalog import Entry


def renew_own(session: Session, entry: Entry) -> None:
    """Those of the instances and their versions, also of a history that has been turned off."""
    instances, versions = tables.instances(session, entry), tables.versions(session, entry)
    _analyze(session, instances, "age, weight, key, id, target", "0, 0, gen_random_uuid(), '', ''")
    _analyze(session, versions, "change, id", "gen_random_uuid(), ''")


def renew_shared(session: Session, entry: Entry) -> None:
    """Those of the late categories, the keys of orphans and the notes of changes."""
    schema = session.schema
    _analyze(session, f"{schema}.categories", "collection, feature, value", f"{entry.id}, '', ''")
    _analyze(session, f"{schema}.upkeep", "collection, task", f"{entry.id}, ''")
    _analyze(
        session, f"{schema}.history", "id, collection, kind, at", f"gen_random_uuid(), {entry.id}, '', now()"
    )


def _analyze(session: Session, table: str, columns: str, blank: str) -> None:
    """ANALYZE leaves the statistics of an empty table as they are, so that gets a blank row meanwhile."""
    added = session.value(
        f"""INSERT INTO {table} ({columns}) SELECT {blank} WHERE NOT EXISTS (SELECT FROM {table})
            RETURNING ctid::text"""
    )
    session.run(f"ANALYZE {table}")
    if added:
        session.rows(f"DELETE FROM {table} WHERE ctid = $1::text::tid", added)
