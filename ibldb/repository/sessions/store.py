"""Sessions on a database: transactions, snapshots, and which failures are tried again."""

import os
import random
import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from contextvars import ContextVar, copy_context
from copy import copy
from typing import Self, TypeVar

from ibldb import deadline
from ibldb.deadline import Call, Deadline, check_timeout, with_outcome
from ibldb.errors import Conflict, Error, SetupError, Timeout, Unavailable
from ibldb.log import logger
from ibldb.repository.sessions import blocks, locks
from ibldb.repository.sessions.blocks import Block, Transaction
from ibldb.repository.sessions.replicas import Replicas
from ibldb.repository.sessions.revision import require_head
from ibldb.repository.sessions.session import BEGIN_SNAPSHOT, Leased, Session
from ibldb.server.failures import (
    Busy,
    ConcurrentDelete,
    Disconnected,
    Duplicate,
    IdleTimeout,
    LoopBlocked,
    ShardFailure,
    Silent,
)
from ibldb.server.pool import Pool

T = TypeVar("T")

_ATTEMPTS = 12
_BACKEND = "SELECT pg_backend_pid(), current_setting('ibldb.session', true)"
_BEGIN_WRITE = "BEGIN ISOLATION LEVEL READ COMMITTED"
# How long a blocking call waits on an event loop for what another task's transaction may hold.
_LOOP_SECONDS = 1.0
# Hooks hold the handles of the transaction that made them, and run after its end.
_in_hook: ContextVar[bool] = ContextVar("in_hook", default=False)


def run_hooks(hooks: Iterable[Callable[[], None]]) -> None:
    """Run what was to follow a commit, outside any block. What there is no time for stays due."""

    def run() -> None:
        _in_hook.set(True)
        blocks.visible.set(())
        with suppress(Timeout):
            for hook in hooks:
                deadline.check()
                hook()

    copy_context().run(run)


class Store:
    """Runs work, given as a function of a session, so that it can be run again from its start."""

    schema = "ibldb"
    does_upkeep = True
    """Whether writes through it may refit and rebuild by themselves."""
    timeout: float | None = None
    """Seconds for a call that names none."""

    def __init__(self, pool: Pool, replicas: Sequence[Pool] = ()) -> None:
        self.pool = pool
        self._replicas = Replicas(pool, replicas, self.session) if replicas else None
        self.database = object()
        """Shared with the stores that are bound to its transactions."""
        self.bound: Block | None = None

    def bound_to(self, block: Block) -> Self:
        """A store whose work is all part of this block, whoever calls."""
        store = copy(self)
        store.bound = block
        return store

    def block(self) -> Block | None:
        """The block that the caller's work is part of. The threads and tasks that it starts have no part in it."""
        if self.bound and not _in_hook.get():
            self.bound.check()
            return self.bound
        return blocks.own_block(self.database) if blocks.visible.get() else None

    @property
    def current(self) -> Session | None:
        """The session of the caller's open transaction."""
        return block.transaction.session if (block := self.block()) else None

    def session(self, pool: Pool | None = None) -> AbstractContextManager[Session]:
        """A session outside any transaction."""
        pool = pool or self.pool
        if (
            blocks.in_tasks
            and pool.is_full
            and deadline.left() > _LOOP_SECONDS
            and blocks.holds_up_a_task(None)
        ):
            try:
                return Leased(pool, Deadline(_LOOP_SECONDS).run(pool.lease), self.schema)
            except Timeout:
                raise LoopBlocked from None
        return Leased(pool, pool.lease(), self.schema)

    def call(self, verb: str, timeout: object = None, subject: str = "", writes: bool = False) -> Call:
        """The block of a public call, with its own timeout or else this store's."""
        return Call(verb, self.timeout if timeout is None else check_timeout(timeout), subject, writes)

    @contextmanager
    def transaction(self) -> Iterator[Session]:
        """A transaction on the primary; a savepoint when the caller already has one."""
        if block := self.block():
            with block.turn(writes=True) as session, session.savepoint():
                yield session
            return
        with self._begin() as session:
            (block := Block(Transaction(self.database, session))).enter()
            try:
                yield session
            except BaseException:
                if block.owner.process == os.getpid():
                    session.undo("ROLLBACK")
                raise
            finally:
                block.leave()
            if block.owner.process != os.getpid():
                return  # A child that was forked inside the block must not commit for its parent.
            self._commit(session)
            hooks = list(session.after_commit.values())
        run_hooks(hooks)

    def write(self, work: Callable[[Session], T]) -> T:
        """Do all of the work or none. Within the caller's transaction, a deadlock is theirs to retry."""
        if self.timeout and not deadline.is_set():
            with self.call("A write"):
                return self.write(work)
        if (block := self.block()) is None:
            blocks.notify_if_outside(self.database)
        passing = (Duplicate,) if block else (Conflict, Disconnected)
        try:
            for attempt in range(_ATTEMPTS):
                try:
                    return self._write(block, work)
                except LoopBlocked:
                    raise
                except passing as error:
                    logger.info("A write is tried again after %s.", type(error).__name__)
                deadline.sleep(random.uniform(0, min(0.01 * 2**attempt, 1)))
            return self._write(block, work)
        except Timeout as error:
            raise with_outcome(error) from None

    def read(self, work: Callable[[Session], T], *, snapshot: bool = True, primary: bool = False) -> T:
        """Read from one snapshot or, without `snapshot`, statement by statement; on a replica if one is fit."""
        if self.timeout and not deadline.is_set():
            with self.call("A read"):
                return self.read(work, snapshot=snapshot, primary=primary)
        if block := self.block():
            for _ in range(_ATTEMPTS):
                with suppress(ConcurrentDelete), block.turn(writes=False) as session, session.aside():
                    return work(session)
            raise ConcurrentDelete
        if self._replicas and not primary and (replica := self._replicas.choose()):
            try:
                return self._read(replica, work, snapshot)
            except (Conflict, Unavailable):
                # It is down, or recovery cancelled the query.
                self._replicas.pass_over(replica)
            except Silent:
                self._replicas.pass_over(replica)
                raise
        try:
            return self._read(self.pool, work, snapshot)
        except (Conflict, Disconnected, ShardFailure) as error:
            logger.info("A read is tried again after %s.", type(error).__name__)
            return self._read(self.pool, work, snapshot)

    @contextmanager
    def workers(self, leader: Session, size: int) -> Iterator[list[Session]]:
        """The leader, and up to `size - 1` more sessions that share its snapshot."""
        sessions = [leader]
        with ExitStack() as stack:
            if size > 1 and not self.current and not leader.is_pooled:
                snapshot = leader.value("SELECT pg_export_snapshot()")
                # A server that has no connection to spare gets the work on fewer.
                with suppress(Unavailable):
                    while len(sessions) < size and (lease := leader.pool.spare()):
                        worker = stack.enter_context(Leased(leader.pool, lease, self.schema))
                        stack.callback(worker.undo, "ROLLBACK")
                        worker.run(
                            BEGIN_SNAPSHOT[0], f"SET TRANSACTION SNAPSHOT '{snapshot}'", BEGIN_SNAPSHOT[1]
                        )
                        sessions.append(worker)
            yield sessions

    def open_session(self, refusal: str) -> Session:
        """A session outside the pool, which keeps its state. The `refusal` says what a pooler could not do."""
        connection = self.pool.open()
        try:
            session = Session(connection, self.pool, self.schema)
            if session.is_pooled and not self._keeps(session):
                raise SetupError(
                    f"{self.pool.address} is a connection pooler that shares its sessions, so it cannot {refusal}"
                )
        except BaseException:
            connection.close()
            raise
        return session

    def close(self) -> None:
        self.pool.close()
        if self._replicas:
            self._replicas.close()

    @contextmanager
    def _begin(self) -> Iterator[Session]:
        with ExitStack() as stack:
            try:
                with ExitStack() as first:
                    session = first.enter_context(self.session())
                    session.run(_BEGIN_WRITE, *session.write_settings)
                    stack.push(first.pop_all())
            except Disconnected:
                # The pool's connection had died while idle.
                logger.info("A write is tried again on a new connection.")
                session = stack.enter_context(self.session())
                session.run(_BEGIN_WRITE, *session.write_settings)
            try:
                require_head(session)
            except Error:
                session.undo("ROLLBACK")
                raise
            session.after_commit, session.before_read, session.private = {}, {}, set()
            session.is_writing = True
            try:
                yield session
            finally:
                session.is_writing = False

    def _keeps(self, session: Session) -> bool:
        """Whether a proxy gives this connection a backend of its own, and leaves its state alone.

        An idle pooler in transaction mode either rotates its backends, which asking twice shows, or reuses the
        last, which a second connection shows. The mark is a setting, as a table would be left to other clients.
        """
        mark = secrets.token_hex(8)
        (own,) = session.run(f"SET ibldb.session = '{mark}'", _BACKEND)
        with Store.session(self) as other:
            return all(
                session.run(_BACKEND) == session.run(_BACKEND) == [own]
                and other.run(_BACKEND)[0][0] != own[0]
                for _ in range(5)
            )

    def _commit(self, session: Session) -> None:
        if session.connection.closed:
            raise Disconnected(
                "The connection to PostgreSQL was lost, and the transaction undone. Run it again."
            )
        try:
            deadline.check()
        except Timeout:
            session.undo("ROLLBACK")
            raise
        try:
            session.end("COMMIT")
        except Timeout as error:
            error.may_have_committed = session.connection.closed and not isinstance(error, IdleTimeout)
            raise
        except Disconnected:
            self.pool.forget()
            raise Unavailable(
                "The connection was lost during the commit, so the change is either whole or absent. "
                "Check which once the server is back."
            ) from None
        if self._replicas:
            self._replicas.note_write(session)

    def _write(self, block: Block | None, work: Callable[[Session], T]) -> T:
        with self.transaction() as session:
            if not blocks.holds_up_a_task(block):
                return work(session)
            try:
                with locks.waiting_at_most(session, min(_LOOP_SECONDS, locks.allowed_wait(session))):
                    return work(session)
            except Busy:
                raise LoopBlocked from None

    def _read(self, pool: Pool, work: Callable[[Session], T], snapshot: bool) -> T:
        with self.session(pool) as session:
            if not snapshot:
                return work(session)
            with session.snapshot():
                return work(session)
