"""The table that `predict_into` writes: the only one outside its own schema that ibldb ever changes."""

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import NamedTuple

from ibldb.errors import (
    AlreadyExists,
    Conflict,
    DatabaseError,
    InvalidInput,
    NotFound,
    SetupError,
    Timeout,
    shown,
)
from ibldb.repository.sessions.session import Session
from ibldb.repository.user_tables.reader import TableName, quoted
from ibldb.server.failures import Disconnected, Duplicate
from ibldb.wording import option

Texts = Sequence[Sequence[str | None]]
"""Some rows by column, as PostgreSQL spells their values."""

# As an output that an earlier release made without a primary key does. If it is published, it refuses deletes.
_LACKS_IDENTITY = """SELECT relreplident = 'd' AND pg_has_role(relowner, 'USAGE')
                            AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = c.oid AND indisprimary)
                     FROM pg_class c WHERE oid = $1::text::regclass"""


class Output(NamedTuple):
    name: TableName
    exists: bool


def check(session: Session, name: TableName, read: Set[tuple[str, str, str]], *, overwrite: bool) -> Output:
    """Where the table is to be, if it may be written. `read` are the tables behind the source."""
    found = session.rows(
        """SELECT nspname::text, relkind = 'r' AND NOT relispartition, current_database()::text
           FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE c.oid = to_regclass($1)""",
        name.sql,
    )
    schema = found[0][0] if found else name.schema or _default_schema(session)
    name = TableName(schema, name.name)
    if schema in (session.schema, "information_schema") or schema.startswith("pg_"):
        raise InvalidInput(f"The schema {shown(schema)} is reserved. Name the output as public.{name.name}.")
    if not found:
        _check_creatable(session, schema)
    elif (found[0][2], schema, name.name) in read:
        raise InvalidInput(f"The output {name} is the source, or a part of it. Choose another name.")
    elif not found[0][1]:
        raise InvalidInput(f"The output {name} exists and is not an ordinary table. Choose another name.")
    elif not overwrite:
        raise AlreadyExists(
            f"The table {name} exists. Choose another name, or pass {option('replace', True)}."
        )
    return Output(name, bool(found))


def write(
    session: Session, output: Output, types: Mapping[str, str], key: Sequence[str], chunks: Iterable[Texts]
) -> None:
    """A table that already has these columns is refilled, so that it keeps its grants, indexes and views."""
    table = output.name.sql
    is_kept = output.exists and _columns(session, table) == list(types.items())
    if is_kept:
        # Unlike TRUNCATE, this leaves the old rows to those who are reading them.
        session.run(f"LOCK {table} IN EXCLUSIVE MODE")
        _check_unreferenced(session, output.name)
        if session.value(_LACKS_IDENTITY, table):
            session.run(f"ALTER TABLE {table} REPLICA IDENTITY FULL")
        session.run(f"DELETE FROM ONLY {table}")
    else:
        columns = ", ".join(f"{quoted(name)} {type_}" for name, type_ in types.items())
        session.run(*[f"DROP TABLE {table}"] * output.exists, f"CREATE TABLE {table} ({columns})")
    try:
        for chunk in chunks:
            _insert(session, table, list(types.values()), chunk)
    except Duplicate:
        raise InvalidInput(
            f"The source repeats a key, which {output.name} forbids. Make it unique."
        ) from None
    if not is_kept:
        _index(session, table, ", ".join(map(quoted, key)))


def _default_schema(session: Session) -> str:
    """A role that is itself called ibldb has our schema first on its search path."""
    path = session.column("SELECT unnest(current_schemas(false))::text")
    return next((schema for schema in path if schema != session.schema), "public")


def _check_creatable(session: Session, schema: str) -> None:
    statement = "SELECT has_schema_privilege(oid, 'CREATE') FROM pg_namespace WHERE nspname = $1"
    if (allowed := session.value(statement, schema)) is None:
        raise NotFound(f"There is no schema {shown(schema)} for the output. Create it, or name another.")
    if not allowed:
        raise SetupError(
            f"This role may not create tables in {shown(schema)}. Grant it, or name another schema."
        )


def _check_unreferenced(session: Session, name: TableName) -> None:
    """A delete could cascade through a foreign key into the user's other tables."""
    statement = "SELECT conrelid::regclass::text FROM pg_constraint WHERE confrelid = $1::text::regclass"
    if other := session.value(statement, name.sql):
        raise InvalidInput(f"A foreign key of {shown(other)} refers to {name}. Choose another output.")


def _columns(session: Session, table: str) -> list[tuple[str, ...]]:
    return session.rows(
        """SELECT attname::text, format_type(atttypid, atttypmod) FROM pg_attribute
           WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum""",
        table,
    )


def _insert(session: Session, table: str, types: list[str], chunk: Texts) -> None:
    numbers = range(1, len(types) + 1)
    session.rows(
        f"""INSERT INTO {table} SELECT {", ".join(f"c{i}::{types[i - 1]}" for i in numbers)}
            FROM unnest({", ".join(f"${i}::text[]" for i in numbers)})
                 AS given ({", ".join(f"c{i}" for i in numbers)})""",
        *map(list, chunk),
    )


def _index(session: Session, table: str, key: str) -> None:
    try:
        with session.savepoint():
            session.run(f"ALTER TABLE {table} ADD PRIMARY KEY ({key})")
    except DatabaseError as error:
        if isinstance(error, Disconnected | Conflict | Timeout) and not isinstance(error, Duplicate):
            raise
        # The key of a view or a join may repeat, or be null.
        session.run(f"CREATE INDEX ON {table} ({key})", f"ALTER TABLE {table} REPLICA IDENTITY FULL")
