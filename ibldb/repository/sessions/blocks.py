"""Open transactions: who has a part in one, and how its users take turns on its connection."""

import asyncio
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from ibldb import deadline
from ibldb.errors import InvalidInput, notify
from ibldb.repository.sessions.session import Session


class Caller(NamedTuple):
    process: int
    thread: int
    task: object


acting_for: ContextVar[Caller | None] = ContextVar("acting_for", default=None)
"""In a thread of `ibldb.aio`, the task whose call it runs."""
visible: ContextVar[tuple["Block", ...]] = ContextVar("blocks", default=())
"""The blocks around the caller, outermost first. Tasks, and some threads, get a copy from whoever starts them."""
in_tasks: set["Block"] = set()
"""The users' open blocks that belong to asyncio tasks."""


def caller() -> Caller:
    if task_of_aio := acting_for.get():
        return task_of_aio
    try:
        task = asyncio.current_task()
    except RuntimeError:
        task = None
    return Caller(os.getpid(), threading.get_ident(), task)


class Transaction:
    """A session with an open transaction, which any thread may use in its turn."""

    def __init__(self, database: object, session: Session | None) -> None:
        self.database, self._session = database, session
        self.process = os.getpid()
        self.lock = threading.RLock()
        self.savepoints: list[Block] = []
        self.turns = 0

    @property
    def session(self) -> Session:
        assert self._session is not None
        return self._session

    @contextmanager
    def locked(self) -> Iterator[None]:
        deadline.wait_for(lambda seconds: self.lock.acquire(timeout=seconds))
        try:
            self.turns += 1
            yield
        finally:
            self.lock.release()

    @contextmanager
    def turn(self, *, writes: bool) -> Iterator[Session]:
        """The session, ready for one read or write. The caller holds the lock."""
        yield self.session


class Block:
    """The extent of a transaction, or of a savepoint in one."""

    def __init__(self, transaction: Transaction) -> None:
        self.transaction, self.owner, self.is_open = transaction, caller(), True

    def enter(self) -> None:
        """From here on, the owner's calls are part of it, through whichever handle on the database."""
        visible.set((*open_blocks(), self))

    def leave(self) -> None:
        self.is_open = False
        in_tasks.discard(self)
        visible.set(open_blocks())

    def check(self) -> None:
        if not self.is_open:
            raise InvalidInput(
                "The block of this transaction has ended, and with it the handles that came from its `tx`. "
                "Open the collection again, from the database."
            )
        if self.transaction.process != os.getpid():
            raise InvalidInput(
                "This transaction is another process's. After a fork, use the database itself."
            )

    @contextmanager
    def turn(self, *, writes: bool) -> Iterator[Session]:
        with self.transaction.locked():
            self.check()  # It may have ended during the wait.
            with self.transaction.turn(writes=writes) as session:
                yield session


def open_blocks() -> tuple[Block, ...]:
    return tuple(block for block in visible.get() if block.is_open)


def own_block(database: object) -> Block | None:
    """The innermost block that the caller has opened on this database."""
    for block in reversed(visible.get()):
        if block.is_open and block.transaction.database is database and block.owner == caller():
            return block
    return None


def notify_if_outside(database: object) -> None:
    """For a write that has no block of its own. A forked child is plainly on its own, and is not told."""
    if any(b.transaction.database is database and b.owner.process == os.getpid() for b in open_blocks()):
        notify(
            "This write is not part of the db.transaction() around it, which belongs to another thread or task, "
            "so it commits by itself. To join, use `with db.transaction() as tx` and write through tx.open(name)."
        )


def holds_up_a_task(own: Block | None) -> bool:
    """Whether this thread runs the event loop of another open transaction, which cannot end while it waits."""
    here, transaction = (os.getpid(), threading.get_ident()), own and own.transaction
    return any(block.owner[:2] == here and block.transaction is not transaction for block in list(in_tasks))
