"""The user's table of decisions. It has no foreign key to the followed table, which would make its writers wait."""

from collections.abc import Sequence

from ibldb.postgres.session import Session
from ibldb.repository.catalog import Follow
from ibldb.repository.follow import keys
from ibldb.repository.follow.keys import Key
from ibldb.repository.follow.source import Source
from ibldb.repository.user_tables.reader import TableName, quoted

OWN_COLUMNS = ("prediction", "confidence", "action", "at")


def types_of(follow: Follow) -> dict[str, str]:
    """Its columns, with their types."""
    own = (follow.prediction_type, "double precision", "text", "timestamp with time zone")
    return {name: follow.types[name] for name in follow.key} | dict(zip(OWN_COLUMNS, own, strict=True))


def name_of(follow: Follow) -> TableName:
    assert follow.output is not None
    return TableName(*follow.output)


def columns(session: Session, name: TableName) -> set[str]:
    """None if the table has gone. It takes no right on the table to ask."""
    statement = """SELECT attname::text FROM pg_attribute JOIN pg_class c ON c.oid = attrelid
                   JOIN pg_namespace n ON n.oid = relnamespace
                   WHERE (nspname, relname) = ($1, $2) AND attnum > 0 AND NOT attisdropped"""
    return set(session.column(statement, name.schema, name.name))


def owner(session: Session, name: TableName) -> str | None:
    """The collection whose decisions go to this table."""
    statement = f"""SELECT name FROM {session.schema}.collections
                    WHERE (follow -> 'output' ->> 0, follow -> 'output' ->> 1) = ($1, $2)"""
    found: str | None = session.value(statement, name.schema, name.name)
    return found


def share_like(session: Session, source: Source, name: TableName) -> None:
    """Whoever may read every row of the followed table may read its decisions."""
    readers = session.column(
        """SELECT CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
           FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner)))
           WHERE oid = $1::oid AND privilege_type = 'SELECT'
             AND NOT (relrowsecurity AND (relforcerowsecurity OR grantee <> relowner))""",
        source.oid,
    )
    if readers:
        session.run(f"GRANT SELECT ON {name.sql} TO {', '.join(readers)}")


def locked_by_others(session: Session, follow: Follow, wanted: Sequence[Key]) -> set[int]:
    """Lock the rows that have these keys. Returns the places, from 0, of those that someone else has locked."""
    row = f"SELECT FROM {name_of(follow).sql} o WHERE {keys.matching('o', follow.key)}"
    statement = f"""SELECT place - 1 FROM {keys.given(_key_types(follow))}
                    WHERE NOT EXISTS ({row} FOR UPDATE SKIP LOCKED) AND EXISTS ({row})"""
    return set(session.column(statement, keys.parameter(wanted)))


def remove(session: Session, follow: Follow, gone: Sequence[Key]) -> None:
    statement = f"""DELETE FROM {name_of(follow).sql} o USING {keys.given(_key_types(follow))}
                    WHERE {keys.matching("o", follow.key)}"""
    session.rows(statement, keys.parameter(gone))


def write(session: Session, follow: Follow, rows: Sequence[Sequence[str | None]]) -> None:
    """Each row has a key, a prediction, a confidence, an action, and whether the table's row has changed.

    A decision that comes out the same for an unchanged row is left as it is.
    """
    width = len(follow.key)
    types = [*_key_types(follow), follow.prediction_type, "float8", "text", "boolean"]
    key = ", ".join(f"given.c{i}" for i in range(width))
    decision = ", ".join(f"given.c{i}" for i in range(width, width + 3))
    session.rows(
        f"""MERGE INTO {name_of(follow).sql} o USING {keys.given(types)} ON {keys.matching("o", follow.key)}
            WHEN MATCHED AND (given.c{width + 3}
                              OR (o.prediction, o.confidence, o.action) IS DISTINCT FROM ({decision}))
                THEN UPDATE SET (prediction, confidence, action, at) = ({decision}, statement_timestamp())
            WHEN NOT MATCHED THEN INSERT ({", ".join(map(quoted, types_of(follow)))})
                VALUES ({key}, {decision}, statement_timestamp())""",
        keys.parameter(rows),
    )


def _key_types(follow: Follow) -> list[str]:
    return [follow.types[name] for name in follow.key]
