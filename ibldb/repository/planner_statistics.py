"""Renews PostgreSQL's own statistics, which hold sample values that anyone with the right can read in `pg_stats`."""

from ibldb.postgres.session import Session
from ibldb.repository import tables
from ibldb.repository.catalog import Entry


def renew_own(session: Session, entry: Entry) -> None:
    """Those of the instances and their versions, also of a history that has been turned off."""
    instances, versions = tables.instances(session, entry), tables.versions(session, entry)
    _renew(session, instances, "age, weight, key, id, target", "0, 0, gen_random_uuid(), '', ''")
    _renew(session, versions, "change, id", "gen_random_uuid(), ''")


def renew_shared(session: Session, entry: Entry) -> None:
    """Those of the late categories, the keys of orphans and the notes of changes."""
    schema = session.schema
    _renew(session, f"{schema}.categories", "collection, feature, value", f"{entry.id}, '', ''")
    _renew(session, f"{schema}.upkeep", "collection, task", f"{entry.id}, ''")
    _renew(
        session, f"{schema}.history", "id, collection, kind, at", f"gen_random_uuid(), {entry.id}, '', now()"
    )


def reset(session: Session, table: str) -> None:
    """Those of an emptied table of points or tags. It is left with one row of zeros, which the caller removes."""
    ((columns, zeros),) = session.rows(
        """SELECT string_agg(quote_ident(attname), ', '),
                  string_agg(CASE typname WHEN 'uuid' THEN 'gen_random_uuid()'
                                          WHEN 'vector' THEN format('array_fill(0, ARRAY[%s])', atttypmod)
                                          ELSE '0' END, ', ')
           FROM pg_attribute JOIN pg_type ON pg_type.oid = atttypid
           WHERE attrelid = $1::text::regclass AND attnum > 0 AND (attnotnull OR attname = 'key')""",
        table,
    )
    _add_if_empty(session, table, columns, zeros)
    session.run(f"ANALYZE (SKIP_LOCKED) {table}")


def _renew(session: Session, table: str, columns: str, blank: str) -> None:
    added = _add_if_empty(session, table, columns, blank)
    session.run(f"ANALYZE {table}")
    if added:
        session.rows(f"DELETE FROM {table} WHERE ctid = $1::text::tid", added)


def _add_if_empty(session: Session, table: str, columns: str, blank: str) -> str | None:
    """ANALYZE leaves the statistics of an empty table as they are, so that gets a blank row. Returns its ctid."""
    ctid: str | None = session.value(
        f"""INSERT INTO {table} ({columns}) SELECT {blank} WHERE NOT EXISTS (SELECT FROM {table})
            RETURNING ctid::text"""
    )
    return ctid
