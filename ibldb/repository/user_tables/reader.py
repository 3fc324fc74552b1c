"""Reading users' own tables and selects, from one snapshot on a read-only connection."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import psycopg
import sqlalchemy as sa
from pgvector import Vector
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.sql.expression import ColumnElement, FromClause, SelectBase, TableClause, TextClause

from ibldb.common import deadline
from ibldb.common.labels import check_text
from ibldb.errors import (
    DatabaseError,
    Error,
    InvalidInput,
    NotFound,
    SetupError,
    Timeout,
    Unavailable,
    shown,
    suggestion,
)
from ibldb.postgres.builds import building
from ibldb.postgres.connector import Connection
from ibldb.postgres.failures import timeout_of
from ibldb.postgres.pool import Pool, engine_on
from ibldb.postgres.session import Session
from ibldb.postgres.watchdog import watched

# PostgreSQL cuts a longer name short, and it might then be another table's.
_MAX_NAME_BYTES = 63
_PART = r'"(?:[^"]|"")+"|[^."][^.]*'
_NAME = re.compile(rf"(?:({_PART})\.)?({_PART})")
_VECTORS = ("vector", "halfvec", "sparsevec")
_NUMBERS = ("int2", "int4", "int8", "float4", "float8", "numeric")
_NATIVE = (*_NUMBERS, "bool", "text", "varchar", "time", "timetz", "interval", "json", "jsonb", "bytea")
_FETCHED_ROWS = 500

_BEGIN = """SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY;
            SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL client_encoding = utf8;
            SET LOCAL extra_float_digits = 1; SET LOCAL cursor_tuple_fraction = 1"""
_LOCK_TIMEOUT = "SELECT set_config('lock_timeout', '3000', true) WHERE current_setting('lock_timeout') = '0'"


class TableName(NamedTuple):
    schema: str | None
    name: str

    @classmethod
    def parse(cls, text: object) -> "TableName":
        """`name` or `schema.name`, in their own letter case. Double quotes protect a dot."""
        match = _NAME.fullmatch(check_text(text, "A table's name")) if isinstance(text, str) else None
        if not match:
            raise InvalidInput(
                f"{shown(text)} is not a table's name. Give name or schema.name, "
                "with double quotes around a part that holds a dot."
            )
        schema, name = (p[1:-1].replace('""', '"') if p and p[0] == '"' else p for p in match.groups())
        if max(len(part.encode()) for part in (schema or "", name)) > _MAX_NAME_BYTES:
            raise InvalidInput(f"{shown(text)} is over PostgreSQL's {_MAX_NAME_BYTES} bytes. Shorten it.")
        return cls(schema, name)

    @property
    def sql(self) -> str:
        return ".".join(quoted(part) for part in self if part)

    def __str__(self) -> str:
        return shown(".".join(part for part in self if part), 140)


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


@dataclass(frozen=True)
class SqlTable:
    """A table, view or select to use as data. Get one from `Database.table`."""

    _pool: Pool = field(repr=False)
    _source: Any = field(repr=False)
    name: str
    key: tuple[str, ...] = ()
    """The columns that stand in for a primary key."""

    @classmethod
    def of(cls, pool: Pool, source: Any, key: tuple[str, ...] = ()) -> "SqlTable":
        if not is_sql(source):
            source = TableName.parse(source)
            return cls(pool, source, f"the table {source}", key)
        if isinstance(source, SqlTable):
            return cls(source._pool, source._source, source.name, key or source.key)
        name = f"the table {shown(str(source.name))}" if isinstance(source, TableClause) else "the select"
        return cls(pool, source, name, key)

    def _table_name(self) -> TableName | None:
        """None for a select."""
        if isinstance(self._source, TableClause):
            return TableName(self._source.schema, self._source.name)
        return self._source if isinstance(self._source, TableName) else None

    @contextmanager
    def open(self, *, waits: bool = True) -> Iterator["Reader"]:
        """Unless `waits`, a lock is not waited for long: the caller's own transaction may hold it."""
        # It is outside the pool, so that callers who hold one and want another never wait for each other.
        with closing(self._pool.open()) as driver:
            with _reading(driver, self.name):
                connection = engine_on(driver).connect()
            try:
                with _reading(driver, self.name):
                    connection.exec_driver_sql(_BEGIN if waits else f"{_BEGIN}; {_LOCK_TIMEOUT}")
                    reader = Reader(connection, driver, self._source, self.name, self.key)
                yield reader
            finally:
                if not deadline.left():
                    connection.invalidate()  # Hanging up ends the transaction too, and waits for nothing.
                with suppress(SQLAlchemyError), watched(driver):
                    connection.close()


def is_sql(data: object) -> bool:
    return isinstance(data, (SqlTable, FromClause, SelectBase, TextClause))


class ColumnType(NamedTuple):
    name: str
    schema: str
    category: str
    """As in `pg_type.typcategory`."""
    sql: str

    def decoded(self, value: Any) -> Any:
        """A value that was selected as `readable`."""
        return Vector.from_binary(value).to_numpy() if value and self.name in _VECTORS else value


def readable(column: str, type_: ColumnType) -> str:
    """SQL for a column's value, in a type that the driver gives as a plain value."""
    if type_.name in _VECTORS:
        # The binary form is exact and quick, and the extension need not be on the search path.
        home = quoted(type_.schema)
        return f"{home}.vector_send({column}::{home}.vector)"
    if type_.name in ("date", "timestamp", "timestamptz"):
        return f"CASE WHEN isfinite({column}) THEN {column} END"
    if type_.name == "money":
        return f"{column}::numeric"
    if type_.name in _NATIVE or type_.name.removeprefix("_") in _NUMBERS:
        return column
    return f"to_jsonb({column})" if type_.category in "AC" else f"{column}::text"


def kinds_of(types: Mapping[str, ColumnType]) -> dict[str, str]:
    """The kinds of feature that the columns' types settle, and "string" where digits are text."""
    by_category = {"E": "category", "S": "string"}
    kinds = {name: by_category[t.category] for name, t in types.items() if t.category in by_category}
    return kinds | {name: "vector" for name, type_ in types.items() if type_.name in _VECTORS}


class Reader:
    """Every pass over the rows sees the same ones. Values follow their types in the database."""

    def __init__(
        self, connection: sa.Connection, driver: Connection, source: Any, name: str, key: tuple[str, ...]
    ) -> None:
        self.name = name
        self._connection = connection
        self._driver = driver
        self._from = _selectable(source)
        self.types = self._describe()
        self.key = key or self._primary_key(source)
        for column in self.key:
            if column not in self.types:
                raise InvalidInput(
                    f"There is no column {shown(column)} for key in {name}. {suggestion(column, self.types)}"
                )

    @property
    def kinds(self) -> dict[str, str]:
        return kinds_of(self.types)

    def rows(self, columns: Sequence[str], as_text: Sequence[str] = ()) -> Iterator[list[Any]]:
        """These columns' values, and then the others as PostgreSQL spells them."""
        wanted = [*map(self._readable, columns), *(sa.cast(_column(name), sa.Text) for name in as_text)]
        statement = sa.select(*(value.label(f"c{i}") for i, value in enumerate(wanted))).select_from(
            self._from
        )
        if isinstance(self._from, TableClause):
            # The order decides the instances' ages. A select has its own.
            statement = statement.order_by(*map(_column, self.key))
        vectors = [i for i, name in enumerate(columns) if self.types[name].name in _VECTORS]
        for row in self._fetched(statement):
            deadline.check()
            for i in vectors:
                row[i] = self.types[columns[i]].decoded(row[i])
            yield row

    def let_go(self) -> None:
        """End the snapshot, and with it the locks on the tables."""
        with _reading(self._driver, self.name):
            self._connection.rollback()

    def building(self, pool: Pool) -> AbstractContextManager[None]:
        """The block in which the rows feed a build, and so may take as long as that does."""
        session = Session(self._driver, pool, "ibldb")
        self._driver.prepare_threshold = None
        return building(session)

    def tables(self) -> set[tuple[str, str, str]]:
        """The database, schema and name of all that has been read so far. Locks see through views."""
        statement = """SELECT current_database(), nspname, relname FROM pg_locks
                       JOIN pg_class c ON c.oid = relation JOIN pg_namespace n ON n.oid = relnamespace
                       WHERE pid = pg_backend_pid()"""
        with _reading(self._driver, self.name):
            return {(row[0], row[1], row[2]) for row in self._connection.exec_driver_sql(statement)}

    def _fetched(self, statement: sa.Select[Any]) -> Iterator[list[Any]]:
        """Each fetch is under the deadline of whichever call asks for the next row."""
        with _reading(self._driver, self.name):
            result = self._connection.execute(statement.execution_options(yield_per=_FETCHED_ROWS))
        try:
            while True:
                with _reading(self._driver, self.name):
                    rows = result.fetchmany(_FETCHED_ROWS)
                if not rows:
                    return
                yield from map(list, rows)
        finally:
            with suppress(SQLAlchemyError, psycopg.Error), watched(self._driver):
                result.close()

    def _describe(self) -> dict[str, ColumnType]:
        nothing = sa.select(sa.text("*")).select_from(self._from).limit(sa.literal_column("0"))
        with self._connection.execute(nothing) as result:
            columns = [(column[0], column[1]) for column in result.cursor.description or ()]
        if isinstance(self._from, TableClause) and len(self._from.columns):
            declared = {column.name for column in self._from.columns}
            columns = [(name, oid) for name, oid in columns if name in declared]
        if not columns or len(dict(columns)) < len(columns):
            raise InvalidInput(f"The columns of {self.name} need distinct names. Select and label them.")
        statement = """SELECT t.oid, typname, nspname, typcategory::text, format_type(t.oid, -1) FROM pg_type t
                       JOIN pg_namespace n ON n.oid = typnamespace WHERE t.oid = ANY(CAST(:oids AS oid[]))"""
        found = self._connection.execute(sa.text(statement), {"oids": [oid for _, oid in columns]})
        types = {row[0]: ColumnType(*row[1:]) for row in found}
        return {name: types[oid] for name, oid in columns}

    def _primary_key(self, source: Any) -> tuple[str, ...]:
        if not isinstance(self._from, TableClause):
            return _selected_key(self._from)
        statement = """SELECT attname::text FROM pg_constraint, unnest(conkey) WITH ORDINALITY k (number, place)
                       JOIN pg_attribute ON attnum = number
                       WHERE contype = 'p' AND attrelid = conrelid AND conrelid = to_regclass(:name) ORDER BY place"""
        name = TableName(self._from.schema, self._from.name).sql
        key = [column.name for column in getattr(source, "primary_key", ())]
        key = key or list(self._connection.scalars(sa.text(statement), {"name": name}))
        return tuple(map(str, key)) if set(key) <= set(self.types) else ()

    def _readable(self, name: str) -> ColumnElement[Any]:
        return sa.literal_column(readable(quoted(name), self.types[name]))


def _column(name: str) -> ColumnElement[Any]:
    return sa.column(sa.quoted_name(name, True))


def _selectable(source: Any) -> FromClause:
    if isinstance(source, TableName):
        schema = source.schema and sa.quoted_name(source.schema, True)
        return sa.table(sa.quoted_name(source.name, True), schema=schema)
    if isinstance(source, TableClause):
        return source
    if isinstance(source, TextClause):
        return source.columns().subquery("source")
    return (source if isinstance(source, SelectBase) else sa.select(source)).subquery("source")


def _selected_key(source: FromClause) -> tuple[str, ...]:
    """The selected columns that are primary keys of their tables. A part of a key identifies nothing."""
    selected: dict[Any, str] = {}
    for column in source.columns:
        if column.primary_key and len(column.base_columns) == 1:
            selected.setdefault(next(iter(column.base_columns)), str(column.name))
    return tuple(
        name
        for origin, name in selected.items()
        if all(part in selected for part in getattr(getattr(origin, "table", None), "primary_key", ()))
    )


@contextmanager
def _reading(driver: Connection, name: str) -> Iterator[None]:
    """The block in which statements run: within the call's deadline, and failing with our own errors."""
    try:
        with watched(driver):
            yield
    except (SQLAlchemyError, psycopg.Error) as error:
        # SQLAlchemy's own text would quote the statement's parameters.
        raise _failure(getattr(error, "orig", None) or error, name) from None


def _failure(error: BaseException, name: str) -> Error:
    """None of these is tried again, as the snapshot has gone with the failure."""
    state = getattr(error, "sqlstate", None) or ""
    message = f"Cannot read {name}: {str(error).partition(chr(10))[0].rstrip('.')}."
    if state in ("42P01", "3F000"):
        return NotFound(f"{message} Check its schema, and the letter case of its name.")
    if state == "42501":
        return SetupError(f"{message} Grant this role SELECT on it.")
    if state == "55P03":
        return Timeout(f"{message} If an open db.transaction() has written it, read it after that.")
    is_lost = isinstance(error, psycopg.OperationalError) and (not state or state.startswith(("08", "57P")))
    if late := timeout_of(error, broken=is_lost):
        return late
    if is_lost:
        return Unavailable(f"{message} Check that the server is up.")
    if not state or state.startswith(("0A", "21", "22", "25006", "42")):
        return InvalidInput(
            f"{message} Use a select that only reads, and that casts or leaves out such values."
        )
    return DatabaseError(message)
