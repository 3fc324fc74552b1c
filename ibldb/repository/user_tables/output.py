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
from ibldb.postgres.failures import Disconnected, Duplicate
from ibldb.postgres.session import Session
from ibldb.repository.user_tables.reader import TableName, quoted

Texts = Sequence[Sequence[str | None]]
"""Some rows by column, as PostgreSQL spells their values."""

# The one column that an output may have or lack.
_OPTIONAL = "probabilities"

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
        raise AlreadyExists(f"The table {name} exists. Choose another name, or pass replace=True.")
    return Output(name, bool(found))


def write(
    session: Session, output: Output, types: Mapping[str, str], key: Sequence[str], chunks: Iterable[Texts]
) -> None:
    """An earlier output is refilled and never dropped, so that it keeps its grants, policies, indexes and views."""
    table = output.name.sql
    if output.exists:
        # Unlike TRUNCATE, this leaves the old rows to those who are reading them.
        session.run(f"LOCK {table} IN EXCLUSIVE MODE")
        _check_columns(session, output, types)
        _check_unreferenced(session, output.name)
        if session.value(_LACKS_IDENTITY, table):
            session.run(f"ALTER TABLE {table} REPLICA IDENTITY FULL")
        session.run(f"DELETE FROM ONLY {table}")
        _retype(session, table, types)
    else:
        columns = ", ".join(f"{quoted(name)} {type_}" for name, type_ in types.items())
        session.run(f"CREATE TABLE {table} ({columns})")
    try:
        for chunk in chunks:
            _insert(session, table, types, chunk)
    except Duplicate:
        raise InvalidInput(
            f"The source repeats a key, which {output.name} forbids. Make it unique."
        ) from None
    if not output.exists:
        _index(session, table, ", ".join(map(quoted, key)))


def _default_schema(session: Session) -> str:
    """A role that is itself called ibldb has our schema first on its search path."""
    path = session.column("SELECT unnest(current_schemas(false))::text")
    return next((schema for schema in path if schema != session.schema), "public")


def _check_creatable(session: Session, schema: str) -> None:
    statement = "SELECT has_schema_privilege(oid, 'CREATE') FROM pg_namespace WHERE nspname = $1"
    allowed = session.value(statement, schema)
    if allowed is None:
        raise NotFound(f"There is no schema {shown(schema)} for the output. Create it, or name another.")
    if not allowed:
        raise SetupError(
            f"This role may not create tables in {shown(schema)}. Grant it, or name another schema."
        )


def _check_columns(session: Session, output: Output, names: Iterable[str]) -> None:
    """A table with other columns than an output's holds someone's data, which predictions cannot replace."""
    found, wanted = list(_columns(session, output.name.sql)), list(names)
    if {*found, _OPTIONAL} != {*wanted, _OPTIONAL}:
        raise InvalidInput(
            f"The table {output.name} has the columns {shown(found, 200)}, and an output has {shown(wanted, 200)}. "
            "Choose another name, or drop the table yourself if its data may go."
        )


def _check_unreferenced(session: Session, name: TableName) -> None:
    """A delete could cascade through a foreign key into the user's other tables."""
    statement = "SELECT conrelid::regclass::text FROM pg_constraint WHERE confrelid = $1::text::regclass"
    if other := session.value(statement, name.sql):
        raise InvalidInput(f"A foreign key of {shown(other)} refers to {name}. Choose another output.")


def _columns(session: Session, table: str) -> dict[str, str]:
    """Their types, by name."""
    statement = """SELECT attname::text, format_type(atttypid, atttypmod) FROM pg_attribute
                   WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum"""
    return dict(session.rows(statement, table))


def _retype(session: Session, table: str, types: Mapping[str, str]) -> None:
    """Give an emptied table these columns."""
    found = _columns(session, table)
    changes = [f"DROP COLUMN {quoted(name)}" for name in found if name not in types]
    for name, type_ in types.items():
        if name not in found:
            changes.append(f"ADD COLUMN {quoted(name)} {type_}")
        elif found[name] != type_:
            changes.append(f"ALTER COLUMN {quoted(name)} TYPE {type_} USING NULL")
    if changes:
        session.run(f"ALTER TABLE {table} {', '.join(changes)}")


def _insert(session: Session, table: str, types: Mapping[str, str], chunk: Texts) -> None:
    numbers = range(1, len(types) + 1)
    values = ", ".join(f"c{i}::{type_}" for i, type_ in zip(numbers, types.values(), strict=True))
    session.rows(
        f"""INSERT INTO {table} ({", ".join(map(quoted, types))}) SELECT {values}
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
