"""One connection, as the rest of the repository uses it."""

import os
import struct
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cached_property
from itertools import count, islice
from typing import Any, NamedTuple

import psycopg
from psycopg.adapt import Dumper
from psycopg.pq import Format, TransactionStatus
from psycopg.rows import tuple_row

from ibldb.common import deadline
from ibldb.errors import Error, InvalidInput, SetupError
from ibldb.postgres.connector import Connection
from ibldb.postgres.failures import Disconnected, translate
from ibldb.postgres.pool import Pool
from ibldb.postgres.watchdog import UNWATCHED, watched

Row = tuple[Any, ...]

# Compiling a search takes far longer than running it.
BEGIN_SNAPSHOT = ("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", "SET LOCAL jit = off")
_COPY_HEADER = b"PGCOPY\n\xff\r\n\0" + struct.pack("!ii", 0, 0)
_COPY_TRAILER = struct.pack("!h", -1)
_COPY_ROWS_PER_CHECK = 500
_INTRODUCTION = """SELECT pg_backend_pid(), extract(epoch FROM pg_postmaster_start_time())::float8, oid
                   FROM pg_database WHERE datname = current_database()"""


class Binary(NamedTuple):
    """A parameter that is already in PostgreSQL's binary form. The statement's cast gives its type."""

    data: bytes


class _BinaryDumper(Dumper):
    format = Format.BINARY

    def dump(self, obj: Binary) -> bytes:
        return obj.data


class Parameters(list[Any]):
    """The bound values of a statement that is put together from parts."""

    def add(self, value: object, sql_type: str) -> str:
        self.append(value)
        return f"${len(self)}::{sql_type}"


class Pgvector(NamedTuple):
    """Where the extension is, since hosted services keep it off the search path."""

    schema: str
    """Quoted."""
    type_oid: int
    version: str


class Session:
    """Statements use `$1` for parameters, and fail with our own errors."""

    def __init__(self, connection: Connection, pool: Pool, schema: str) -> None:
        self.connection = connection
        self.pool = pool
        self.schema = schema
        self.is_writing = False
        self.is_upgraded = False
        self.is_reusable = True
        """False once it holds something that the end of a transaction does not release."""
        self.clear_transaction_state()
        self._process = os.getpid()
        self._names = count()
        self._may_prepare = False
        self._may_cancel = True
        self._cursor = psycopg.RawCursor(connection, row_factory=tuple_row)
        self._cursor.adapters.register_dumper(Binary, _BinaryDumper)
        self._set_up()

    def _set_up(self) -> None:
        self._introduce()
        self._may_prepare = self.pool.address.prepare and not self.is_pooled
        self.connection.prepare_threshold = 0 if self._may_prepare else None

    def _introduce(self) -> None:
        ((backend, started_at, database),) = self.rows(_INTRODUCTION)
        self.identity = (started_at, database)
        """Equal for sessions on the same database of the same server, whatever addresses led to it."""
        self.is_pooled = backend != self.connection.info.backend_pid
        """A pooler such as PgBouncer hands out a process id of its own, and may not keep prepared statements."""

    def clear_transaction_state(self) -> None:
        self.before_commit: dict[object, Callable[[], None]] = {}
        """What to do last within the open transaction. An application's own transaction never runs these."""
        self.after_commit: dict[object, Callable[[], None]] = {}
        """What to do once the open transaction has committed."""
        self.before_read: dict[int, Callable[[], object]] = {}
        """What to do before the transaction next reads a collection, by the collection's id."""
        self.private: set[int] = set()
        """The collections that only the transaction can see."""

    @cached_property
    def pgvector(self) -> Pgvector:
        found = self.rows(
            """SELECT e.extnamespace::regnamespace::text, t.oid, e.extversion FROM pg_extension e
               JOIN pg_type t ON t.typnamespace = e.extnamespace AND t.typname = 'vector'
               WHERE e.extname = 'vector'"""
        )
        if not found:
            raise SetupError("This database lacks pgvector. As a superuser, run: CREATE EXTENSION vector;")
        return Pgvector(*found[0])

    @cached_property
    def write_settings(self) -> tuple[str, ...]:
        """What a write sets for its transaction. A backend that checks on its client stops when that is killed."""
        name = "client_connection_check_interval"
        try:
            is_unset = self.value(
                f"SELECT CASE current_setting('{name}') WHEN '0' THEN set_config('{name}', '1000', true) END"
            )
        except InvalidInput:
            is_unset = False  # The server's platform cannot.
        if is_unset:
            return (BEGIN_SNAPSHOT[1], f"SET LOCAL {name} = 1000")
        return (BEGIN_SNAPSHOT[1],)

    @property
    def in_transaction(self) -> bool:
        return self.connection.pgconn.transaction_status != TransactionStatus.IDLE

    def rows(self, sql: str, *parameters: object, prepare: bool = False, binary: bool = True) -> list[Row]:
        """Run one statement. Only those whose best plan never depends on the values should be prepared."""
        try:
            with self._statement():
                self._cursor.execute(sql, parameters, prepare=prepare and self._may_prepare, binary=binary)
            return self._cursor.fetchall() if self._cursor.rownumber is not None else []
        except psycopg.Error as error:
            raise self._failure(error) from None

    def value(self, sql: str, *parameters: object, prepare: bool = False) -> Any:
        """The first value of the first row, if there is one."""
        found = self.rows(sql, *parameters, prepare=prepare)
        return found[0][0] if found else None

    def column(self, sql: str, *parameters: object) -> list[Any]:
        return [row[0] for row in self.rows(sql, *parameters)]

    def run(self, *statements: str) -> list[Row]:
        """Run statements that have no parameters in one round trip. Returns the last rows among them."""
        try:
            with self._statement():
                self._cursor.execute(";".join(statements), prepare=False)
            found = [cursor.fetchall() for cursor in self._results() if cursor.rownumber is not None]
        except psycopg.Error as error:
            raise self._failure(error) from None
        return found[-1] if found else []

    def stream(self, sql: str, *parameters: object, size: int) -> Iterator[list[Row]]:
        """A large result in chunks, within a transaction. Other statements may run in between."""
        name = self.new_name()
        self.run("SET LOCAL cursor_tuple_fraction = 1")
        self.rows(f"DECLARE {name} NO SCROLL CURSOR FOR {sql}", *parameters)
        while chunk := self.rows(f"FETCH {size} FROM {name}"):
            yield chunk
        self.run(f"CLOSE {name}")

    def returning(self, sql: str, *parameters: object, size: int) -> Iterator[list[Row]]:
        """The rows that a write returns, in chunks. No other statement may run in between."""
        rows: Any = self._cursor.stream(sql, parameters, binary=True, size=size)
        try:
            while True:
                with self._statement():
                    chunk = list(islice(rows, size))
                if not chunk:
                    return
                yield chunk
        except psycopg.Error as error:
            raise self._failure(error) from None
        finally:
            with watched(self.connection):
                rows.close()

    def copy(
        self, into: str, rows: bytes | Iterable[Row], *, types: Sequence[str] = (), freeze: bool = False
    ) -> None:
        """Binary COPY of rows of these `types`, or of rows that are already in its format.

        `freeze` spares later readers the work of marking rows visible. The table must be new in this
        subtransaction.
        """
        statement = f"COPY {into} FROM STDIN (FORMAT binary{', FREEZE' if freeze else ''})"
        try:
            with self._statement(), self._cursor.copy(statement) as copy:
                if isinstance(rows, bytes):
                    for part in (_COPY_HEADER, rows, _COPY_TRAILER):
                        copy.write(part)
                    return
                copy.set_types(types)
                for number, row in enumerate(rows):
                    if number % _COPY_ROWS_PER_CHECK == 0:
                        deadline.check()
                    copy.write_row(row)
        except psycopg.Error as error:
            raise self._failure(error) from None

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """A transaction that only reads, and sees one moment."""
        self.run(*BEGIN_SNAPSHOT)
        try:
            yield
        finally:
            # COMMIT ends a failed transaction too, and unlike ROLLBACK keeps the prepared statements.
            self.undo("COMMIT")

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """Undo this block, and release its locks, if it fails."""
        name = self.new_name()
        self._save(name)
        try:
            yield
        except BaseException:
            self.undo(f"ROLLBACK TO {name}", f"RELEASE {name}")
            raise
        self.end(f"RELEASE {name}")

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Read within a longer transaction, leaving no setting or lock behind in it."""
        name = self.new_name()
        self._save(name)
        try:
            yield
        finally:
            self.undo(f"ROLLBACK TO {name}", f"RELEASE {name}")

    def has_relation(self, name: str) -> bool:
        return bool(self.value("SELECT to_regclass($1) IS NOT NULL", name))

    def new_name(self) -> str:
        return f"ibldb_{next(self._names)}"

    @contextmanager
    def uninterrupted(self) -> Iterator[None]:
        """For brief statements that end a transaction or keep it usable, which a deadline must not cancel."""
        before = self._may_cancel
        self._may_cancel = False
        try:
            yield
        finally:
            self._may_cancel = before

    def end(self, *statements: str) -> None:
        with self.uninterrupted():
            self.run(*statements)

    def undo(self, *statements: str) -> None:
        """Roll back while an exception is on its way. If that fails too, closing the connection does it."""
        if self._process != os.getpid():
            return  # A forked child leaves its parent's transaction alone.
        try:
            self.end(*statements)
        except Error:
            self.connection.close()

    def _statement(self) -> AbstractContextManager[None]:
        """The block in which a statement runs, and which ends with the call's deadline."""
        if deadline.current() is None:
            return UNWATCHED
        if self._may_cancel:
            deadline.check()
        return watched(self.connection, may_cancel=self._may_cancel)

    def _save(self, name: str) -> None:
        """If this statement were cancelled, there would be nothing to roll back to."""
        deadline.check()
        self.end(f"SAVEPOINT {name}")

    def _results(self) -> Iterator[psycopg.RawCursor[Row]]:
        yield self._cursor
        while self._cursor.nextset():
            yield self._cursor

    def _failure(self, error: psycopg.Error) -> Error:
        return translate(error, broken=self.connection.closed)


class Leased:
    """The block in which a connection is out of its pool. Every query passes here, so it is no generator."""

    __slots__ = ("_connection", "_pool", "_schema", "_session")

    def __init__(self, pool: Pool, connection: Connection, schema: str) -> None:
        self._pool = pool
        self._connection = connection
        self._schema = schema
        self._session: Session | None = pool.sessions.get(connection)

    def __enter__(self) -> Session:
        if self._session is None:
            try:
                self._session = Session(self._connection, self._pool, self._schema)
            except BaseException as error:
                self.__exit__(None, error, None)
                raise
            self._pool.remember(self._connection, self._session)
        return self._session

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, Disconnected):
            self._pool.forget()
        session = self._session
        reusable = session is not None and session.is_reusable and not session.in_transaction
        self._pool.release(self._connection, reusable=reusable)
