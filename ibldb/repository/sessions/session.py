"""One connection, as the rest of the repository uses it."""

import struct
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property
from itertools import count, islice
from typing import Any, NamedTuple

import psycopg
from psycopg.adapt import Dumper
from psycopg.pq import Format, TransactionStatus

from ibldb import deadline
from ibldb.errors import Error, InvalidInput, SetupError
from ibldb.server.failures import Disconnected, translate
from ibldb.server.pool import Connection, Lease, Pool
from ibldb.server.waiting import is_ending

Row = tuple[Any, ...]

# Compiling a search takes far longer than running it.
BEGIN_SNAPSHOT = ("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", "SET LOCAL jit = off")
_COPY_HEADER = b"PGCOPY\n\xff\r\n\0" + struct.pack("!ii", 0, 0)
_COPY_TRAILER = struct.pack("!h", -1)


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
        connection.adapters.register_dumper(Binary, _BinaryDumper)
        connection.prepare_threshold = None
        self.connection, self.pool, self.schema = connection, pool, schema
        self._cursor = psycopg.RawCursor(connection)
        self._names = count()
        # What to do once the open transaction has committed, or before it next reads a collection, by id.
        self.after_commit: dict[object, Callable[[], None]] = {}
        self.before_read: dict[int, Callable[[], object]] = {}
        # The collections that only it can see.
        self.private: set[int] = set()
        self.is_writing = self.is_upgraded = False
        # False once it holds something that the end of a transaction does not release.
        self.is_reusable = True
        # A pooler such as PgBouncer hands out a process id of its own, and may not keep prepared statements.
        self.is_pooled = self.value("SELECT pg_backend_pid()") != connection.info.backend_pid
        if pool.address.prepare and not self.is_pooled:
            connection.prepare_threshold = 0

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
        return (BEGIN_SNAPSHOT[1], *[f"SET LOCAL {name} = 1000"] * bool(is_unset))

    @property
    def in_transaction(self) -> bool:
        return self.connection.pgconn.transaction_status != TransactionStatus.IDLE

    def rows(self, sql: str, *parameters: object, prepare: bool = False) -> list[Row]:
        """Run one statement. Only those whose best plan never depends on the values should be prepared."""
        if not is_ending.get():
            deadline.check()
        try:
            self._cursor.execute(sql, parameters, prepare=prepare, binary=True)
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
        if not is_ending.get():
            deadline.check()
        try:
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
        deadline.check()
        try:
            with closing(self._cursor.stream(sql, parameters, binary=True, size=size)) as rows:  # type: ignore[type-var]
                while chunk := list(islice(rows, size)):
                    yield chunk
        except psycopg.Error as error:
            raise self._failure(error) from None

    def copy(
        self, into: str, rows: bytes | Iterable[Row], *, types: Sequence[str] = (), freeze: bool = False
    ) -> None:
        """Binary COPY of rows of these `types`, or of rows that are already in its format.

        `freeze` spares later readers the work of marking rows visible. The table must be new in this
        subtransaction.
        """
        deadline.check()
        statement = f"COPY {into} FROM STDIN (FORMAT binary{', FREEZE' if freeze else ''})"
        try:
            with self._cursor.copy(statement) as copy:
                if isinstance(rows, bytes):
                    for part in (_COPY_HEADER, rows, _COPY_TRAILER):
                        copy.write(part)
                    return
                copy.set_types(types)
                for row in rows:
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

    @staticmethod
    @contextmanager
    def uninterrupted() -> Iterator[None]:
        """For brief statements that end a transaction or keep it usable, which a deadline must not cancel."""
        token = is_ending.set(True)
        try:
            yield
        finally:
            is_ending.reset(token)

    def end(self, *statements: str) -> None:
        with self.uninterrupted():
            self.run(*statements)

    def undo(self, *statements: str) -> None:
        """Roll back while an exception is on its way. If that fails too, closing the connection does it."""
        try:
            self.end(*statements)
        except Error:
            self.connection.close()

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

    __slots__ = ("_lease", "_pool", "_schema")

    def __init__(self, pool: Pool, lease: Lease, schema: str) -> None:
        self._pool, self._lease, self._schema = pool, lease, schema

    def __enter__(self) -> Session:
        if (lease := self._lease).session is None:
            try:
                lease.session = Session(lease.connection, self._pool, self._schema)
            except BaseException as error:
                self.__exit__(None, error, None)
                raise
        session: Session = lease.session
        return session

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, Disconnected):
            self._pool.forget()
        session = self._lease.session
        reusable = session is not None and session.is_reusable and not session.in_transaction
        self._pool.release(self._lease, reusable=reusable)
