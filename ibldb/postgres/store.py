"""Where a handle's work runs: in the caller's transaction, a new one or a snapshot. And what is tried again."""

import random
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from copy import copy
from typing import Self, TypeVar

from ibldb.common import deadline
from ibldb.common.background import Background
from ibldb.common.deadline import Call, Deadline, check_timeout, with_outcome
from ibldb.errors import Conflict, SetupError, Timeout, Unavailable, logger
from ibldb.postgres import locks, scope
from ibldb.postgres.failures import (
    Busy,
    ConcurrentDelete,
    Disconnected,
    Duplicate,
    LoopBlocked,
    ShardFailure,
    Silent,
)
from ibldb.postgres.pool import Pool
from ibldb.postgres.replicas import Replicas
from ibldb.postgres.scope import Block
from ibldb.postgres.session import BEGIN_SNAPSHOT, Leased, Session
from ibldb.postgres.transaction import begin, commit

T = TypeVar("T")

_ATTEMPTS = 12
_BACKEND = "SELECT pg_backend_pid(), current_setting('ibldb.session', true)"
# How long a blocking call waits on an event loop for what another task's transaction may hold.
_LOOP_SECONDS = 1.0


class Store:
    """Runs work, given as a function of a session, so that it can be run again from its start."""

    schema = "ibldb"
    is_temporary = False
    """Whether its tables end with their connection, so that no transaction of the user's concerns them."""
    does_upkeep = True
    """Whether writes through it may refit and rebuild by themselves."""
    waits_for_upkeep = False
    """Whether they do all of that within their calls, and none in the background."""
    timeout: float | None = None
    """Seconds for a call that names none."""

    def __init__(self, pool: Pool, replicas: Sequence[Pool] = ()) -> None:
        self.pool = pool
        self.replicas = Replicas(pool, replicas, self.session) if replicas else None
        self.database = object()
        """Shared with the stores that are bound to its transactions."""
        self.bound: Block | None = None
        self.background = Background()
        """Does the upkeep that no write waits for."""

    def bound_to(self, block: Block | None) -> Self:
        """A store whose work is all part of this block, whoever calls; or one that is bound to none."""
        store = copy(self)
        store.bound = block
        return store

    def block(self) -> Block | None:
        """The block that the caller's work is part of. The threads and tasks that it starts have no part in it."""
        if self.bound and not scope.current().in_hook:
            self.bound.check()
            return self.bound
        return scope.own_block(self.database) if scope.current().blocks else None

    @property
    def current(self) -> Session | None:
        """The session of the caller's open transaction."""
        block = self.block()
        return block.transaction.session if block else None

    def session(self, pool: Pool | None = None) -> AbstractContextManager[Session]:
        """A session outside any transaction."""
        pool = pool or self.pool
        may_freeze_loop = scope.in_tasks and pool.is_full and scope.holds_up_a_task(None)
        if may_freeze_loop and deadline.left() > _LOOP_SECONDS:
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
        block = self.block()
        if block:
            with block.turn(writes=True) as session, session.savepoint():
                yield session
        else:
            with self.new_transaction() as block:
                yield block.transaction.session

    @contextmanager
    def new_transaction(self) -> Iterator[Block]:
        """Begin, commit unless the block fails, and then run what was to follow the commit."""
        # This comes before the wait for a connection, of which the block around the caller may have the last.
        scope.refuse_stray_write(self.database)
        with begin(self.database, self.session) as transaction:
            session = transaction.session
            if not self.is_temporary:
                scope.refuse_stray_write(self.database, session)
            block = Block(transaction)
            block.enter()
            try:
                yield block
            finally:
                block.leave()
            if transaction.is_inherited:
                return
            scope.run_before_commit(transaction)
            commit(session)
            if self.replicas:
                self.replicas.note_write(session)
            hooks = list(session.after_commit.values())
        if hooks:
            scope.run_after_commit(hooks)

    def write(self, work: Callable[[Session], T]) -> T:
        """Do all of the work or none. Within the caller's transaction, a deadlock is theirs to retry."""
        if self.timeout and not deadline.is_set():
            with self.call("A write"):
                return self.write(work)
        block = self.block()
        worth_retrying = (Duplicate,) if block else (Conflict, Disconnected)
        try:
            for attempt in range(_ATTEMPTS):
                try:
                    return self._write(block, work)
                except LoopBlocked:
                    raise
                except worth_retrying as error:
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
        block = self.block()
        if block:
            return _read_within(block, work)
        replica = self.replicas.choose() if self.replicas and not primary else None
        if self.replicas and replica:
            try:
                return self._read(replica, work, snapshot)
            except (Conflict, Unavailable):
                # It is down, or recovery cancelled the query.
                self.replicas.pass_over(replica)
            except Silent:
                self.replicas.pass_over(replica)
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
                    while len(sessions) < size:
                        connection = leader.pool.spare()
                        if connection is None:
                            break
                        worker = stack.enter_context(Leased(leader.pool, connection, self.schema))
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
        self.background.finish()
        self.pool.close()
        if self.replicas:
            self.replicas.close()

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

    def _write(self, block: Block | None, work: Callable[[Session], T]) -> T:
        with self.transaction() as session:
            if not scope.holds_up_a_task(block):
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


def _read_within(block: Block, work: Callable[[Session], T]) -> T:
    """A transaction that writes has no snapshot, so a read that another's delete disturbs is tried again."""
    for _ in range(_ATTEMPTS):
        with suppress(ConcurrentDelete), block.turn(writes=False) as session, session.aside():
            return work(session)
    raise ConcurrentDelete
