"""Work inside an application's own transaction, on its connection, which is left as it was found."""

import json
import math
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import takewhile
from weakref import WeakKeyDictionary, WeakSet

import psycopg
import sqlalchemy as sa
from psycopg.postgres import register_default_adapters
from psycopg.pq import ExecStatus, TransactionStatus
from sqlalchemy import orm
from sqlalchemy.exc import SQLAlchemyError

from ibldb.common import deadline
from ibldb.common.deadline import Call
from ibldb.errors import DatabaseError, Error, InvalidInput
from ibldb.postgres import scope
from ibldb.postgres.connector import Connection
from ibldb.postgres.revision import require_head
from ibldb.postgres.scope import Block
from ibldb.postgres.session import Row, Session
from ibldb.postgres.store import Store
from ibldb.postgres.transaction import Transaction

Lender = orm.Session | sa.Connection | Connection

_TAKES = "using takes a SQLAlchemy Session or Connection on psycopg 3 (postgresql+psycopg://), or a psycopg connection"
_IDENTITY = """SELECT datname::text, oid, (SELECT oid FROM pg_namespace WHERE nspname = 'ibldb')
               FROM pg_database WHERE datname = current_database()"""
_STATE = """SELECT pg_current_xact_id_if_assigned()::text, current_setting('transaction_isolation'),
                   current_setting('jit'), current_setting('client_encoding')"""
_SET = "SELECT set_config('jit', $1, true), set_config('client_encoding', $2, true)"
_SETTINGS = "SELECT coalesce(jsonb_object_agg(name, setting), '{}') FROM pg_settings WHERE source = 'session'"
# What SET LOCAL has set outlasts a savepoint that is released. A null puts the default back.
_RESTORE = """SELECT set_config(name, $1::jsonb ->> name, true) FROM pg_settings
              WHERE source = 'session' AND setting IS DISTINCT FROM $1::jsonb ->> name"""


class _GuestSession(Session):
    """A session on the application's connection. It has a cursor of its own, and prepares no statements."""

    def _set_up(self) -> None:
        # A cursor starts with its connection's adapters, which the application may have changed.
        register_default_adapters(self._cursor)
        self.is_writing = True
        with self.uninterrupted():
            self._introduce()

    def run(self, *statements: str) -> list[Row]:
        """psycopg drops all prepared statements when it sees a rollback, so one to a savepoint goes through libpq."""
        work = list(takewhile(lambda statement: not statement.startswith("ROLLBACK TO"), statements))
        found = super().run(*work) if work else []
        rollback = ";".join(statements[len(work) :])
        if rollback:
            try:
                with self.uninterrupted(), self._statement():
                    result = self.connection.pgconn.exec_(rollback.encode())
                if result.status == ExecStatus.FATAL_ERROR:
                    raise psycopg.OperationalError(result.error_message.decode(errors="replace"))
            except psycopg.Error as error:
                raise self._failure(error) from None
        return found


@dataclass
class _Loans:
    """What one database handle remembers from one `using` to the next."""

    identity: object = None
    sessions: WeakKeyDictionary[Connection, Session] = field(default_factory=WeakKeyDictionary)
    transaction_ids: WeakKeyDictionary[Session, str] = field(default_factory=WeakKeyDictionary)
    """The transaction that each session last wrote in."""
    heard: WeakSet[orm.Session] = field(default_factory=WeakSet)
    """The SQLAlchemy Sessions whose commits are listened for."""
    hooks: dict[str, dict[object, Callable[[], None]]] = field(default_factory=dict)
    """What is to follow each transaction's commit, by its id."""


def store_using(store: Store, lender: object) -> Store:
    if isinstance(lender, orm.scoped_session):
        lender = lender()
    if not isinstance(lender, orm.Session | sa.Connection | psycopg.Connection):
        raise _unsuitable(lender)
    return store.bound_to(Block(_Borrowed(store, lender)))


class _Borrowed(Transaction):
    """Whichever transaction the lender has at each call. A Session may be on another connection every time."""

    def __init__(self, store: Store, lender: Lender) -> None:
        super().__init__(store.database, None)
        self._store = store
        self._lender = lender
        self._is_in_turn = False
        self._loans: _Loans = store.pool.kept.setdefault(_Loans, _Loans())

    @property
    def session(self) -> Session:
        if self._session is None:
            with self.lock:
                self._session = self._attach()
        return self._session

    @contextmanager
    def ready(self, *, writes: bool) -> Iterator[Session]:
        if self._is_in_turn:
            yield self.session
            return
        if writes:
            # Before this transaction takes the locks that would keep a rebuild from its switch.
            self._catch_up(deadline.left() / 2)
        deadline.check()
        self._session = session = self._attach()
        self._is_in_turn = True
        try:
            with self._as_ours(session, writes=writes):
                yield session
        finally:
            self._is_in_turn = False

    @contextmanager
    def _as_ours(self, session: Session, *, writes: bool) -> Iterator[None]:
        """Give the transaction the settings of one of ours, and afterwards its own again."""
        with session.uninterrupted():
            number, isolation, *theirs = session.rows(_STATE)[0]
            if writes and isolation not in ("read committed", "read uncommitted"):
                raise InvalidInput(
                    f"This transaction is {isolation.upper()}, so a write could not see a rebuild that has "
                    "committed since it began. Write in a READ COMMITTED one, which is PostgreSQL's default."
                )
            if number is None or number != self._loans.transaction_ids.get(session):
                session.clear_transaction_state()
            if writes:
                require_head(session)
                # Until its library is loaded, pg_settings does not list what has been set for pgvector.
                session.run(f"SELECT '[0]'::{session.pgvector.schema}.vector")
            session.rows(_SET, "off", "UTF8")
            settings = json.dumps(session.value(_SETTINGS)) if writes else None
        try:
            yield
        finally:
            if not session.connection.closed:
                with session.uninterrupted():
                    if settings:
                        session.rows(_RESTORE, settings)
                        self._note_write(session)
                    session.rows(_SET, *theirs)

    def _note_write(self, session: Session) -> None:
        """Keep what has to follow the commit, which is the application's to make."""
        number = session.value(_STATE)
        if number is None:
            return
        self._loans.transaction_ids[session] = number
        if self._store.replicas:
            self._store.replicas.note_borrowed_write(number)
        if session.after_commit and number not in self._loans.hooks:
            self._loans.hooks[number] = session.after_commit
            # Only a Session tells when it has committed.
            if isinstance(self._lender, orm.Session) and self._lender not in self._loans.heard:
                self._loans.heard.add(self._lender)
                seconds = self._store.timeout or math.inf
                sa.event.listen(self._lender, "after_commit", lambda _: self._catch_up(seconds))

    def _catch_up(self, seconds: float) -> None:
        """Run the hooks of the transactions that have committed. Whatever they miss stays on record as due."""
        hooks = self._loans.hooks
        own = scope.own_block(self.database)
        # A caller who holds one of the pool's connections must not wait for another.
        if not hooks or (own and own.transaction is not self):
            return
        with suppress(Error), Call("Upkeep", seconds):
            with self._store.session() as session:
                states = session.rows(
                    "SELECT id, pg_xact_status(id::xid8) FROM unnest($1::text[]) id", list(hooks)
                )
            due: dict[object, Callable[[], None]] = {}
            for number, state in states:
                if state == "committed":
                    due |= hooks.pop(number, {})
                elif state != "in progress":
                    hooks.pop(number, None)
            scope.run_after_commit(due.values())

    def _attach(self) -> Session:
        """The session on the connection that the lender has now."""
        theirs = _driver(self._lender)
        _check_joinable(theirs)
        if theirs not in self._loans.sessions:
            self._loans.sessions[theirs] = self._new_session(theirs)
        return self._loans.sessions[theirs]

    def _new_session(self, theirs: Connection) -> Session:
        if self._loans.identity is None:
            self._loans.identity = self._store.read(lambda own: own.rows(_IDENTITY), primary=True)
        # The session is kept for as long as the connection lives, so it must not keep that alive.
        session = _GuestSession(weakref.proxy(theirs), self._store.pool, self._store.schema)
        with session.uninterrupted():
            identity = session.rows(_IDENTITY)
        if identity != self._loans.identity:
            raise InvalidInput(
                f"That connection is not to {self._store.pool.address}. Connect ibldb to the same "
                "database, as ibldb.connect(engine) does."
            )
        return session


def _driver(lender: Lender) -> Connection:
    if isinstance(lender, psycopg.Connection):
        return lender
    try:
        connection = lender.connection() if isinstance(lender, orm.Session) else lender
        driver = connection.connection.driver_connection
        if not isinstance(driver, psycopg.Connection):
            raise _unsuitable(driver)
        if not connection.in_transaction():
            # As its first statement would. Otherwise its commit() would do nothing.
            connection.begin()
    except SQLAlchemyError as error:
        kind = DatabaseError if hasattr(error, "orig") else InvalidInput
        raise kind(f"The session has no connection to work on: {str(error).splitlines()[0]}") from None
    return driver


def _check_joinable(theirs: Connection) -> None:
    """It is in a transaction, or psycopg begins one with our first statement, at the application's isolation level."""
    status = theirs.pgconn.transaction_status
    if status == TransactionStatus.IDLE and theirs.autocommit:
        raise InvalidInput(
            "That connection is in autocommit, and has no transaction to join. Begin one, or use db itself."
        )
    if status == TransactionStatus.INERROR:
        raise InvalidInput("That connection's transaction has failed. Roll it back.")
    if status not in (TransactionStatus.IDLE, TransactionStatus.INTRANS) or theirs.pgconn.pipeline_status:
        raise InvalidInput("That connection's transaction is closed or busy. Use another.")


def _unsuitable(given: object) -> InvalidInput:
    name = f"{type(given).__module__.partition('.')[0]}'s {type(given).__name__}"
    return InvalidInput(
        f"{_TAKES}, not {name}. Async sessions and other drivers cannot share a transaction with it."
    )
