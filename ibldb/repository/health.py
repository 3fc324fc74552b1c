"""What the doctor asks of the server and of a collection's tables, and the repairs that only it makes."""

from typing import NamedTuple

from ibldb.postgres.session import Session
from ibldb.repository import instances, tables
from ibldb.repository.catalog import Entry

_INDEXES = """SELECT amname::text, attname::text, pg_relation_size(indexrelid)
              FROM pg_index JOIN pg_class c ON c.oid = indexrelid JOIN pg_am am ON am.oid = relam
              LEFT JOIN pg_attribute ON attrelid = indrelid AND attnum = indkey[0]
              WHERE indrelid = $1::text::regclass AND indisvalid"""


class Rights(NamedTuple):
    """What this role may do with a collection."""

    read: bool
    write: bool
    write_some: bool
    rebuild: bool


def setting(session: Session, name: str) -> str:
    """In the setting's own unit."""
    return str(session.value("SELECT setting FROM pg_settings WHERE name = $1", name))


def pgvector_versions(session: Session) -> tuple[str, str]:
    """The version in this database, and the one that the server has to offer."""
    ((installed, offered),) = session.rows(
        """SELECT extversion, coalesce(default_version, extversion)
           FROM pg_extension LEFT JOIN pg_available_extensions ON name = extname WHERE extname = 'vector'"""
    )
    return installed, offered


def role(session: Session) -> tuple[str, bool]:
    """This role's quoted name, and whether it may create collections."""
    ((name, may_create),) = session.rows(
        """SELECT quote_ident(current_user), has_schema_privilege($1::text, 'CREATE')
                  AND has_table_privilege($1::text || '.collections', 'INSERT') AND NOT pg_is_in_recovery()""",
        session.schema,
    )
    return name, may_create


def exists(session: Session, table: str) -> bool:
    """As of the snapshot, so that one that has just been dropped does not look lost."""
    statement = """SELECT true FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
                   WHERE nspname = $1 AND relname = $2"""
    return bool(session.value(statement, *table.split(".")))


def rights(session: Session, entry: Entry) -> Rights:
    """Judged on those of the collection's tables that exist."""
    ((read, write, write_some, rebuild),) = session.rows(
        """SELECT bool_and(has_table_privilege(t, 'SELECT')),
                  bool_and(has_table_privilege(t, 'INSERT') AND has_table_privilege(t, 'DELETE'))
                      AND coalesce(has_sequence_privilege(to_regclass($2), 'UPDATE'), true),
                  bool_or(has_table_privilege(t, 'INSERT, UPDATE, DELETE')),
                  bool_and(pg_has_role(relowner, 'USAGE') OR name <> ($1::text[])[1])
                      AND has_schema_privilege($3::text, 'CREATE')
           FROM unnest($1::text[]) name, to_regclass(name) t JOIN pg_class c ON c.oid = t""",
        [tables.instances(session, entry), *tables.live(session, entry), *tables.spare(session, entry)],
        tables.counter(session, entry),
        session.schema,
    )
    return Rights(read, write, write_some, rebuild)


def missing_instance_indexes(session: Session, entry: Entry) -> list[str]:
    """The columns that lack their index."""
    wanted = ["id", "key", "corrected", "metadata"]
    if entry.target.has_classes:
        wanted.append("target")
    if entry.schema.roles.time:
        wanted += ["counts_from", "key and counts_from"]
    found = session.column(
        """SELECT CASE WHEN pg_get_expr(indpred, indrelid) ~ 'corrected' THEN 'corrected'
                       WHEN pg_get_indexdef(indexrelid) ~ 'key, counts_from' THEN 'key and counts_from'
                       ELSE attname::text END
           FROM pg_index LEFT JOIN pg_attribute ON attrelid = indrelid AND attnum = indkey[0]
           WHERE indrelid = $1::text::regclass AND indisvalid""",
        tables.instances(session, entry),
    )
    return [column for column in wanted if column not in found]


def point_indexes(session: Session, entry: Entry) -> dict[str, int]:
    """The bytes of the indexes on this server: "key", and the vectors' by its name in `indexes`."""
    found = session.rows(
        f"{_INDEXES} AND coalesce(pg_get_expr(indpred, indrelid) = $2, true)",
        tables.points_table(session, entry),
        f"(generation = {entry.generation})",
    )
    return {
        {"key": "key", "cell": "cells"}.get(column) or str(method): size for method, column, size in found
    }


def wide_publications(session: Session) -> list[str]:
    """Those that take in every new table of ibldb's."""
    return session.column(
        """SELECT quote_ident(pubname) FROM pg_publication p
           WHERE puballtables OR EXISTS (SELECT FROM pg_publication_namespace
                                         WHERE pnpubid = p.oid AND pnnspid = to_regnamespace($1))
           ORDER BY 1""",
        session.schema,
    )


def stamps_history(session: Session) -> bool:
    """Whether the trigger that numbers the changes is there, and fires in every session."""
    statement = """SELECT true FROM pg_trigger
                   WHERE tgrelid = $1::text::regclass AND tgname = 'stamp' AND tgenabled = 'A'"""
    return bool(session.value(statement, f"{session.schema}.history"))


def without_points(session: Session, entry: Entry) -> int:
    statement = f"""SELECT count(*) FROM {tables.instances(session, entry)} i
                    WHERE NOT EXISTS (SELECT FROM {tables.points(session, entry, "p")} WHERE p.key = i.key)"""
    return int(session.value(statement))


def counter(session: Session, entry: Entry) -> int | None:
    """The last number handed out, if there is one and this role may see it."""
    statement = "SELECT last_value FROM pg_sequences WHERE schemaname = $1 AND sequencename = $2"
    last: int | None = session.value(statement, *tables.counter(session, entry).split("."))
    return last


def highest_number(session: Session, entry: Entry) -> int:
    """The highest age, or whole-number id, that the counter has to stay clear of."""
    statement = f"""SELECT greatest(max(age), max(number) FILTER (WHERE number <= {2**53}), 0)
                    FROM {tables.instances(session, entry)},
                         LATERAL (SELECT CASE WHEN id ~ '^[0-9]{{1,16}}$' THEN id::bigint END) n (number)"""
    return int(session.value(statement))


def unused_shards(session: Session) -> list[str]:
    """The foreign servers that no collection's live generation needs, by their shard's name if they have one."""
    return session.column(
        f"""SELECT DISTINCT coalesce(shard, srvname::text)
            FROM pg_foreign_server s, obj_description(s.oid, 'pg_foreign_server') shard
            WHERE srvname ~ '^ibldb(_[0-9]+){{2,3}}$' AND NOT EXISTS (
                SELECT FROM {session.schema}.collections
                WHERE id::text = split_part(srvname, '_', 2)
                  AND coalesce(shards::jsonb ? shard, generation::text = split_part(srvname, '_', 3)))
            ORDER BY 1"""
    )


def restore_counter(session: Session, entry: Entry) -> None:
    """The caller keeps the writers out."""
    table, sequence = tables.instances(session, entry), tables.counter(session, entry)
    if not exists(session, sequence):
        owner = session.value(
            "SELECT relowner::regrole::text FROM pg_class WHERE oid = $1::text::regclass", table
        )
        session.run(
            f"CREATE SEQUENCE {sequence} MINVALUE 0",
            f"ALTER SEQUENCE {sequence} OWNER TO {owner}",
            f"ALTER SEQUENCE {sequence} OWNED BY {table}.age",
        )
    instances.reserve(session, entry, 1, beyond=highest_number(session, entry))


def restore_instance_indexes(session: Session, entry: Entry) -> None:
    """Make the whole set again, so that it is defined in one place, and keep only what was lacking."""
    table = tables.instances(session, entry)
    statement = """SELECT indexrelid::regclass::text, substring(pg_get_indexdef(indexrelid) FROM ' USING .*')
                   FROM pg_index WHERE indrelid = $1::text::regclass AND indisvalid"""
    before = {row[0]: row[1] for row in session.rows(statement, table)}
    instances.index(session, entry)
    if "id" in missing_instance_indexes(session, entry):
        session.run(f"ALTER TABLE {table} ADD PRIMARY KEY (id)")
    for name, definition in session.rows(statement, table):
        if name not in before and definition in before.values():
            session.run(f"DROP INDEX {name}")
