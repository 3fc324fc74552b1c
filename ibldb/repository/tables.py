"""The names of a collection's tables, who may use them, and the clearing of those that nothing needs.

Names hold integers only. Users' names and values reach PostgreSQL as bound parameters.
"""

from contextlib import suppress

from ibldb.errors import SetupError, shown
from ibldb.repository import catalog
from ibldb.repository.catalog import Entry
from ibldb.repository.sessions import locks
from ibldb.repository.sessions.session import Session
from ibldb.server.failures import Busy

INSTANCE_COLUMNS = "age, weight, key, id, target, metadata, cells, numbers"


def instances(session: Session, entry: Entry) -> str:
    """The table or, for an entry from the history, a subquery that gives what the table held then.

    There, an id's first later version has its target, and the first with a key has the rest.
    """
    table = f"{session.schema}.instances_{entry.id}"
    if entry.as_of is None:
        return table
    return f"""(
        WITH changed AS MATERIALIZED (
            SELECT v.id, (array_agg(target ORDER BY at, position))[1] AS was,
                   (array_agg(change ORDER BY at, position) FILTER (WHERE key IS NOT NULL))[1] AS whole
            FROM {catalog.later(session, entry)} JOIN {versions(session, entry)} v ON change = later.id GROUP BY v.id)
        SELECT age, weight, key, id, coalesce(was, target) AS target, metadata, cells::text, numbers
        FROM {table} LEFT JOIN changed USING (id) WHERE changed.id IS NULL OR (was IS NOT NULL AND whole IS NULL)
        UNION ALL
        SELECT age, weight, key, id, was, metadata, cells, numbers
        FROM {versions(session, entry)} JOIN changed USING (id) WHERE was IS NOT NULL AND change = whole) instances"""


def versions(session: Session, entry: Entry) -> str:
    """There from when a collection first has both data and a history."""
    return f"{session.schema}.versions_{entry.id}"


def counter(session: Session, entry: Entry) -> str:
    return f"{session.schema}.counter_{entry.id}"


def points(session: Session, entry: Entry) -> str:
    """A table, or a view over the shards."""
    return _points(session, entry, "")


def tags(session: Session, entry: Entry) -> str:
    """There if the profile has tags."""
    return f"{session.schema}.tags_{entry.id}_{entry.generation}"


def parts(session: Session, entry: Entry) -> list[str]:
    """The tables that hold the points: one here, or a foreign table for each shard."""
    return [_points(session, entry, f"_{shard}") for shard in range(len(entry.shards))] or [
        points(session, entry)
    ]


def _points(session: Session, entry: Entry, suffix: str) -> str:
    table = f"{session.schema}.points_{entry.id}_{entry.generation}{suffix}"
    if not entry.mask:
        return table
    mask = f"'{list(entry.mask)}'::{session.pgvector.schema}.vector"
    return f"(SELECT key, vector OPERATOR({session.pgvector.schema}.*) {mask} AS vector FROM {table}) masked"


def share_like_instances(session: Session, entry: Entry, *new_tables: str) -> None:
    """Give new tables the owner and the grants of the instances, so that a rebuild locks nobody out.

    A role that may not give a table away keeps it, and grants the owner every right on it.
    """
    if remedy := why_not_shared(session, entry):
        raise SetupError(f"This role may not rebuild the points of {shown(entry.name)}. {remedy}")
    statements = session.column(
        f"""SELECT format('GRANT %s ON %s TO %s', privilege_type, new,
                          CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END)
            FROM pg_class, aclexplode(relacl), unnest($2::text[]) new
            WHERE oid = $1::regclass AND grantee <> relowner
            UNION ALL
            SELECT format(CASE WHEN {_may_become_owner(session)} THEN 'ALTER TABLE %s OWNER TO %s'
                          ELSE 'GRANT ALL ON %s TO %s' END, new, relowner::regrole)
            FROM pg_class, unnest($2::text[]) new
            WHERE oid = $1::regclass AND pg_get_userbyid(relowner) <> current_user""",
        instances(session, entry),
        list(new_tables),
    )
    if statements:
        session.run(*statements)


def why_not_shared(session: Session, entry: Entry) -> str | None:
    """The reason and the remedy, if the instances' owner could not drop a table that this role made."""
    found = session.rows(
        f"""SELECT relowner::regrole::text, quote_ident(current_user)
            FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
            WHERE c.oid = $1::regclass AND NOT {_may_become_owner(session)}
              AND NOT pg_has_role(relowner, nspowner, 'USAGE')""",
        instances(session, entry),
    )
    if not found:
        return None
    owner, role = found[0]
    return (
        f"It may not SET ROLE to their owner, {owner}, who could then never drop the new table. "
        f"Run: GRANT {owner} TO {role}{' WITH SET TRUE' * _has_set_option(session)};"
    )


def _has_set_option(session: Session) -> bool:
    return session.connection.info.server_version >= 160000


def _may_become_owner(session: Session) -> str:
    return f"pg_has_role(relowner, '{'SET' if _has_set_option(session) else 'MEMBER'}')"


def size(session: Session, entry: Entry) -> int:
    """Bytes on this server, indexes included."""
    statement = "SELECT sum(pg_total_relation_size(name::regclass)) FROM unnest($1::text[]) name"
    kinds = [
        instances,
        points,
        *[tags] * bool(entry.profile.tags),
        *[versions] * bool(entry.settings.history_days),
    ]
    return int(session.value(statement, [kind(session, entry) for kind in kinds]))


def leftovers(session: Session) -> list[str]:
    """The tables of dropped collections and of past generations. One being built is not yet visible."""
    return session.column(
        f"""SELECT relname::text FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace
            WHERE relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = $1::regclass)
              AND relkind = 'r' AND relname ~ '^(instances|points|tags|versions)(_[0-9]+)+$'
              AND (pg_has_role(relowner, 'USAGE') OR pg_has_role(nspowner, 'USAGE'))
              AND relname::text NOT IN (SELECT unnest(ARRAY['instances_' || id, 'versions_' || id,
                                                            concat('points_', id, '_', generation),
                                                            concat('tags_', id, '_', generation)])
                                        FROM {session.schema}.collections)""",
        f"{session.schema}.collections",
    )


def clear_leftovers(session: Session) -> None:
    """A table that someone is still reading waits for the next time."""
    for name in leftovers(session):
        with suppress(Busy), locks.waiting_at_most(session, 0.5):
            session.run(f"DROP TABLE IF EXISTS {session.schema}.{name} CASCADE")
