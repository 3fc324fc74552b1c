"""Work inside an application's own transaction, on its connection, which is left as it was found."""

import json
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

import psycopg
import sqlalchemy as sa
from psycopg.pq import TransactionStatus
from sqlalchemy import orm
from sqlalchemy.exc import SQLAlchemyError

from ibldb import deadline
from ibldb.deadline import Call
from ibldb.errors import DatabaseError, Error, InvalidInput
from ibldb.repository.sessions import blocks
from ibldb.repository.sessions.blocks import Block, Transaction
from ibldb.repository.sessions.revision import require_head
from ibldb.repository.sessions.session import Session
from ibldb.repository.sessions.store import Store, run_hooks
from ibldb.server.failures import translate
from ibldb.server.waiting import keep_deadlines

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


class _View(psycopg.Connection[tuple[Any, ...]]):
    """A second psycopg connection over the application's libpq one, with its own adapters, rows and waits."""

    def __init__(self, theirs: psycopg.Connection[Any]) -> None:
        pgconn = theirs.pgconn
        handlers = pgconn.notice_handler, pgconn.notify_handler
        super().__init__(pgconn)
        pgconn.notice_handler, pgconn.notify_handler = handlers
        self.lock = theirs.lock
        keep_deadlines(self)

    def __del__(self, *_: Any) -> None:
        """It is not ours to close, so there is nothing to warn of."""


@dataclass
class _Loans:
    """What one database handle remembers from one `using` to the next."""

    identity: object = None
    sessions: WeakKeyDictionary[psycopg.Connection[Any], Session] = field(default_factory=WeakKeyDictionary)
    transaction_ids: WeakKeyDictionary[Session, str] = field(default_factory=WeakKeyDictionary)
    heard: WeakSet[orm.Session] = field(default_factory=WeakSet)
    hooks: dict[str, dict[object, Callable[[], None]]] = field(default_factory=dict)
    """What is to follow the commits of these transactions."""


def store_using(store: Store, lender: object) -> Store:
    if isinstance(lender, orm.scoped_session):
        lender = lender()
    if not isinstance(lender, orm.Session | sa.Connection | psycopg.Connection):
        raise _unsuitable(lender)
    return store.bound_to(Block(_Borrowed(store, lender)))


class _Borrowed(Transaction):
    """Whichever transaction the lender has at each call. A Session may be on another connection every time."""

    def __init__(self, store: Store, lender: orm.Session | sa.Connection | psycopg.Connection[Any]) -> None:
        super().__init__(store.database, None)
        self._store, self._lender, self._is_in_turn = store, lender, False
        self._loans: _Loans = store.pool.kept.setdefault(_Loans, _Loans())

    @property
    def session(self) -> Session:
        if self._session is None:
            with self.lock:
                self._session = self._attach()
        return self._session

    @contextmanager
    def turn(self, *, writes: bool) -> Iterator[Session]:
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
                session.after_commit, session.before_read, session.private = {}, {}, set()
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
                        self._note_hooks(session)
                    session.rows(_SET, *theirs)

    def _note_hooks(self, session: Session) -> None:
        if (number := session.rows(_STATE)[0][0]) is None:
            return
        self._loans.transaction_ids[session] = number
        if session.after_commit and number not in self._loans.hooks:
            self._loans.hooks[number] = session.after_commit
            # Only a Session tells when it has committed.
            if isinstance(self._lender, orm.Session) and self._lender not in self._loans.heard:
                self._loans.heard.add(self._lender)
                seconds = self._store.timeout or math.inf
                sa.event.listen(self._lender, "after_commit", lambda _: self._catch_up(seconds))

    def _catch_up(self, seconds: float) -> None:
        """Run the hooks of the transactions that have committed. Whatever they miss stays on record as due."""
        own = blocks.own_block(self.database)
        # A caller who holds one of the pool's connections must not wait for another.
        if not (hooks := self._loans.hooks) or (own and own.transaction is not self):
            return
        with suppress(Error), Call("Upkeep", seconds):
            with self._store.session() as session:
                states = session.rows(
                    "SELECT id, pg_xact_status(id::xid8) FROM unnest($1::text[]) id", list(hooks)
                )
            ended = [(state, hooks.pop(number, {})) for number, state in states if state != "in progress"]
            due = {key: hook for state, some in ended if state == "committed" for key, hook in some.items()}
            run_hooks(due.values())

    def _attach(self) -> Session:
        theirs = _in_transaction(_driver(self._lender))
        if (session := self._loans.sessions.get(theirs)) is None:
            if self._loans.identity is None:
                self._loans.identity = self._store.read(lambda own: own.rows(_IDENTITY), primary=True)
            with Session.uninterrupted():
                session = Session(_View(theirs), self._store.pool, self._store.schema)
                # Its prepared statements would have the same names as the application's.
                session.connection.prepare_threshold, session.is_writing = None, True
                if session.rows(_IDENTITY) != self._loans.identity:
                    raise InvalidInput(
                        f"That connection is not to {self._store.pool.address}. Connect ibldb to the same "
                        "database, as ibldb.connect(engine) does."
                    )
            self._loans.sessions[theirs] = session
        return session


def _driver(lender: orm.Session | sa.Connection | psycopg.Connection[Any]) -> psycopg.Connection[Any]:
    if isinstance(lender, psycopg.Connection):
        return lender
    try:
        connection = lender.connection() if isinstance(lender, orm.Session) else lender
        if not isinstance(driver := connection.connection.driver_connection, psycopg.Connection):
            raise _unsuitable(driver)
        if not connection.in_transaction():
            # As its first statement would. Otherwise its commit() would do nothing.
            connection.begin()
    except SQLAlchemyError as error:
        kind = DatabaseError if hasattr(error, "orig") else InvalidInput
        raise kind(f"The session has no connection to work on: {str(error).splitlines()[0]}") from None
    return driver


def _in_transaction(theirs: psycopg.Connection[Any]) -> psycopg.Connection[Any]:
    status = theirs.pgconn.transaction_status
    if status == TransactionStatus.IDLE and theirs.autocommit:
        raise InvalidInput(
            "That connection is in autocommit, and has no transaction to join. Begin one, or use db itself."
        )
    if status not in (TransactionStatus.IDLE, TransactionStatus.INTRANS) or theirs.pgconn.pipeline_status:
        state = (
            "has failed. Roll it back"
            if status == TransactionStatus.INERROR
            else "is closed or busy. Use another"
        )
        raise InvalidInput(f"That connection's transaction {state}.")
    if status == TransactionStatus.IDLE:
        # psycopg begins it, with the isolation level that the application chose.
        keep_deadlines(theirs)
        try:
            psycopg.Cursor(theirs).execute("SELECT", prepare=False)
        except psycopg.Error as error:
            raise translate(error, broken=theirs.closed) from None
        finally:
            del theirs.wait
    return theirs


def _unsuitable(given: object) -> InvalidInput:
    name = f"{type(given).__module__.partition('.')[0]}'s {type(given).__name__}"
    return InvalidInput(
        f"{_TAKES}, not {name}. Async sessions and other drivers cannot share a transaction with it."
    )
