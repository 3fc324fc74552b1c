"""The block of `Database.transaction`, which may be entered in one thread, used in others and left in yet another."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar
from weakref import WeakSet

from ibldb.errors import Error, InvalidInput
from ibldb.postgres import scope
from ibldb.postgres.scope import Block
from ibldb.postgres.store import Store
from ibldb.postgres.transaction import set_note

T = TypeVar("T")


@contextmanager
def transaction(store: Store, note: str | None, handle_of: Callable[[Store], T]) -> Iterator[T]:
    """Yield a handle that is bound to the block. The store's timeout holds for its beginning and for its end."""
    with store.call("The beginning of a transaction"):
        outer = store.block()
        extent = _nested(outer, note) if outer else _outermost(store, note)
        block = extent.__enter__()
    block.is_users = True
    if block.owner.task:
        scope.in_tasks.add(block)

    # The handle stays in this set only while the caller keeps it, which shows whether the block has an `as tx`.
    handles_in_use: WeakSet[T] = WeakSet()

    def new_handle() -> T:
        handle = handle_of(store.bound_to(block))
        handles_in_use.add(handle)
        return handle

    turns_before = block.transaction.turns
    failure = None
    try:
        yield new_handle()
    except BaseException as error:
        failure = error
        raise
    finally:
        was_unused = not handles_in_use and block.transaction.turns == turns_before
        has_changed_context = block not in scope.current().blocks
        _end(store, block, extent, failure)
        if was_unused and has_changed_context and not isinstance(failure, GeneratorExit):
            raise Error(
                "This db.transaction() held nothing: it was entered and left in different contexts, as a FastAPI "
                "dependency is, so any writes in between have committed by themselves. Use "
                "`with db.transaction() as tx: yield tx`, and write through tx.open(name)."
            )


def _end(
    store: Store, block: Block, extent: AbstractContextManager[Block], failure: BaseException | None
) -> None:
    """Commit the block, or undo it after a failure."""
    was_open = block.is_open
    block.leave()
    if block.transaction.is_inherited:
        return
    if not was_open:
        raise InvalidInput("This nested block outlived the one around it, which has settled its changes.")
    # A call that another thread has under way ends first.
    with block.transaction.lock, store.call("The end of a transaction", writes=True):
        if failure is None:
            extent.__exit__(None, None, None)
        else:
            extent.__exit__(type(failure), failure, failure.__traceback__)


@contextmanager
def _outermost(store: Store, note: str | None) -> Iterator[Block]:
    with store.new_transaction() as block:
        if note is not None:
            set_note(block.transaction.session, note)
        yield block


@contextmanager
def _nested(outer: Block, note: str | None) -> Iterator[Block]:
    """A savepoint. Its note holds until it ends."""
    transaction = outer.transaction
    note_before = None
    with transaction.locked():
        with outer.turn(writes=True) as session:
            name = session.new_name()
        # It is made between turns, so that a rollback to it brings back an application's own settings.
        session.end(f"SAVEPOINT {name}")
        if note is not None:
            with outer.turn(writes=True), session.uninterrupted():
                note_before = set_note(session, note)
        parent = outer.innermost()
        block = Block(transaction, parent)
        block.enter()
    try:
        yield block
    except BaseException:
        # Once the block around it has ended, the connection may be someone else's.
        if parent.is_open:
            session.undo(f"ROLLBACK TO {name}", f"RELEASE {name}")
        raise
    finally:
        parent.inner = None
    with transaction.ready(writes=True), session.uninterrupted():
        session.run(f"RELEASE {name}")
        if note_before is not None:
            set_note(session, note_before)
