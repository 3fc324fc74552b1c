"""Which transaction a call is part of.

A block is the extent of a transaction, or of a savepoint in one. It belongs to the thread or task that entered it,
whose calls join it through any handle on the database. The caller's open blocks are kept in a context variable.
Tasks and some threads get a copy of that from whoever starts them, so they can see a block that is not theirs.
"""

import asyncio
import os
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import Context, ContextVar, copy_context
from typing import NamedTuple

from ibldb.common import deadline
from ibldb.errors import InvalidInput, Timeout
from ibldb.postgres.session import Session
from ibldb.postgres.transaction import Transaction


class Caller(NamedTuple):
    process: int
    thread: int
    task: object


class Scope(NamedTuple):
    """What running code knows of the transactions around it."""

    blocks: tuple["Block", ...] = ()
    """Outermost first. Some may have ended since."""
    acting_for: Caller | None = None
    """In a thread of `ibldb.aio`, the task whose call it runs."""
    in_hook: bool = False
    """True in a hook around a commit. The transaction's handles, whose block has ended, then act like any other."""


_scope: ContextVar[Scope] = ContextVar("scope", default=Scope())  # noqa: B039 (a Scope cannot be changed)
current = _scope.get

in_tasks: set["Block"] = set()
"""The users' open blocks that belong to asyncio tasks."""


class Block:
    """The extent of a transaction, or of a savepoint in one."""

    def __init__(self, transaction: Transaction, outer: "Block | None" = None) -> None:
        self.transaction = transaction
        self.outer = outer
        self.inner: Block | None = None
        """The block that is open directly within it."""
        self.owner = _caller()
        self.is_open = True
        self.is_users = False
        """True for a `db.transaction()`, and false for the transaction that a single write makes for itself."""

    def enter(self) -> None:
        """From here on, the owner's calls are part of it."""
        if self.outer:
            self.outer.inner = self
        _set_blocks((*open_blocks(), self))

    def leave(self) -> None:
        """No further call is part of it, or of a block within it."""
        self.is_open = False
        in_tasks.discard(self)
        if self.inner:
            self.inner.leave()
        _set_blocks(open_blocks())

    def check(self) -> None:
        if not self.is_open:
            raise InvalidInput(
                "The block of this transaction has ended, and with it the handles that came from its `tx`. "
                "Open the collection again, from the database."
            )
        if self.transaction.is_inherited:
            raise InvalidInput(
                "This transaction is another process's. After a fork, use the database itself."
            )

    @contextmanager
    def turn(self, *, writes: bool) -> Iterator[Session]:
        """The transaction's session, for one read or write."""
        with self.transaction.locked():
            self.check()  # It may have ended during the wait.
            if writes:
                self._refuse_write_beside_inner_block()
            with self.transaction.ready(writes=writes) as session:
                yield session

    def innermost(self) -> "Block":
        return self.inner.innermost() if self.inner else self

    def _refuse_write_beside_inner_block(self) -> None:
        """Savepoints form a stack, so undoing the inner block would take the write along."""
        if self.inner and self.innermost() not in current().blocks:
            raise InvalidInput(
                "Another thread or task has a nested block open in this transaction, and undoing that would undo "
                "this change too. Nothing changed. Write through the nested block's own `tx`, or run them in turn."
            )


def open_blocks() -> tuple[Block, ...]:
    """The blocks around the caller, whoever owns them."""
    return tuple(block for block in current().blocks if block.is_open)


def own_block(database: object) -> Block | None:
    """The innermost block that the caller has opened on this database."""
    for block in reversed(current().blocks):
        if block.is_open and block.transaction.database is database and block.owner == _caller():
            return block
    return None


def refuse_stray_write(database: object, session: Session | None = None) -> None:
    """Refuse a write that would commit by itself, though a `db.transaction()` on its database is open around it.

    Only the write's `session` can show that a second `connect` has led to the same database.
    """
    for block in current().blocks:
        transaction = block.transaction
        if not (block.is_open and block.is_users) or transaction.is_inherited:
            continue
        if transaction.database is database:
            reason = "belongs to another thread or task"
        elif session and session.identity == transaction.session.identity:
            reason = "is on another connect() to the same database"
        else:
            continue
        raise InvalidInput(
            f"This write would commit by itself: the db.transaction() around it {reason}. Nothing changed. "
            "Use `with db.transaction() as tx` and write through tx.open(name), or write after the block."
        )


def holds_up_a_task(own: Block | None) -> bool:
    """Whether this thread runs the event loop of another open transaction, which cannot end while it waits."""
    own_transaction = own.transaction if own else None
    return any(
        block.owner.process == os.getpid()
        and block.owner.thread == threading.get_ident()
        and block.transaction is not own_transaction
        for block in in_tasks.copy()
    )


def run_before_commit(transaction: Transaction) -> None:
    """Run what the transaction has left until its end, as a part of it."""
    hooks = list(transaction.session.before_commit.values())
    if hooks:
        with _in_hook(Block(transaction)):
            for hook in hooks:
                hook()


def run_after_commit(hooks: Iterable[Callable[[], None]]) -> None:
    """Run what was to follow a commit, outside any block. What there is no time for stays due."""
    with _in_hook(), suppress(Timeout):
        for hook in hooks:
            deadline.check()
            hook()


def context_for_thread() -> Context:
    """A copy of the caller's context, in which another thread acts as the caller."""
    context = copy_context()
    context.run(_scope.set, current()._replace(acting_for=_caller()))
    return context


def adopt_blocks(context: Context) -> None:
    """Take over the blocks that a thread has entered on the caller's behalf."""
    _set_blocks(context.run(open_blocks))


@contextmanager
def _in_hook(*blocks: Block) -> Iterator[None]:
    token = _scope.set(Scope(blocks, current().acting_for, in_hook=True))
    try:
        yield
    finally:
        _scope.reset(token)


def _caller() -> Caller:
    acting_for = current().acting_for
    if acting_for:
        return acting_for
    try:
        task = asyncio.current_task()
    except RuntimeError:
        task = None
    return Caller(os.getpid(), threading.get_ident(), task)


def _set_blocks(blocks: tuple[Block, ...]) -> None:
    scope = current()
    _scope.set(Scope(blocks, scope.acting_for, scope.in_hook))
