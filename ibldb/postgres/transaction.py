"""One transaction that writes: how it begins, how threads take turns on it, and how it ends."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

from ibldb.common import deadline
from ibldb.errors import Timeout, Unavailable, logger
from ibldb.postgres.failures import Disconnected, IdleTimeout
from ibldb.postgres.revision import require_head
from ibldb.postgres.session import Session

Lease = Callable[[], AbstractContextManager[Session]]
"""Gives a session for the length of a block."""

_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"


class Transaction:
    """An open transaction, whose one connection any thread may use in its turn."""

    def __init__(self, database: object, session: Session | None) -> None:
        self.database = database
        """The `Store.database` of the handles that can take part in it."""
        self.process = os.getpid()
        self.lock = threading.RLock()
        self.turns = 0
        """How often it has been used."""
        self._session = session

    @property
    def session(self) -> Session:
        assert self._session is not None
        return self._session

    @property
    def is_inherited(self) -> bool:
        """Whether this is a forked child, which has no say in its parent's transaction."""
        return self.process != os.getpid()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Wait, within the deadline, until no other thread is using it."""
        deadline.wait_for(lambda seconds: self.lock.acquire(timeout=seconds))
        try:
            self.turns += 1
            yield
        finally:
            self.lock.release()

    @contextmanager
    def ready(self, *, writes: bool) -> Iterator[Session]:
        """The session, ready for one read or write. The caller holds the lock."""
        yield self.session


@contextmanager
def begin(database: object, lease: Lease) -> Iterator[Transaction]:
    """Begin a transaction. Unless the block calls `commit`, it is rolled back."""
    with ExitStack() as stack:
        try:
            session = stack.enter_context(_begun(lease))
        except Disconnected:
            # The pool's connection had died while idle.
            logger.info("A write is tried again on a new connection.")
            session = stack.enter_context(_begun(lease))
        require_head(session)
        yield Transaction(database, session)


def commit(session: Session) -> None:
    """Commit, or raise an error that says whether the change may have been stored all the same."""
    if session.connection.closed:
        raise Disconnected("The connection to PostgreSQL was lost, and the transaction undone. Run it again.")
    deadline.check()
    try:
        session.end("COMMIT")
    except Timeout as error:
        error.may_have_committed = session.connection.closed and not isinstance(error, IdleTimeout)
        raise
    except Disconnected:
        session.pool.forget()
        raise Unavailable(
            "The connection was lost during the commit, so the change is either whole or absent. "
            "Check which once the server is back."
        ) from None


def set_note(session: Session, note: str) -> str:
    """Set what the history reads, until the transaction ends or is rolled back. Returns the note before."""
    before = session.value("SELECT current_setting('ibldb.note', true)")
    session.value("SELECT set_config('ibldb.note', $1, true)", note)
    return before or ""


@contextmanager
def _begun(lease: Lease) -> Iterator[Session]:
    with lease() as session:
        session.run(_BEGIN, *session.write_settings)
        session.clear_transaction_state()
        session.is_writing = True
        try:
            yield session
        finally:
            session.is_writing = False
            if session.in_transaction:
                session.undo("ROLLBACK")
