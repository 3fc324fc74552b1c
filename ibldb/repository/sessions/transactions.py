"""The block of `Database.transaction`, which may be entered in one thread, used in others and left in yet another."""

import os
import weakref
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TypeVar

from ibldb.errors import InvalidInput, notify
from ibldb.repository.sessions import blocks
from ibldb.repository.sessions.blocks import Block
from ibldb.repository.sessions.session import Session
from ibldb.repository.sessions.store import Store

T = TypeVar("T")
_Finish = Callable[[BaseException | None], None]


@contextmanager
def transaction(store: Store, note: str | None, handle: Callable[[Store], T]) -> Iterator[T]:
    """Yield a handle that is bound to the block. The store's timeout holds for its beginning and for its end."""
    with store.call("The beginning of a transaction"):
        block, finish = _nest(outer, note) if (outer := store.block()) else _begin(store, note)
    if block.owner.task:
        blocks.in_tasks.add(block)
    # No reference is kept here, which shows whether the caller has taken the handle.
    turns, handed = block.transaction.turns, [handle(store.bound_to(block))]
    kept, failure = weakref.ref(handed[0]), None
    try:
        yield handed.pop()
    except BaseException as error:
        failure = error
        raise
    finally:
        is_lost = block not in blocks.visible.get() and kept() is None and block.transaction.turns == turns
        _end(store, block, finish, failure)
        if is_lost:
            notify(
                "This db.transaction() held nothing: it was entered and left in different contexts, as a FastAPI "
                "dependency is, so the writes in between committed by themselves. Use "
                "`with db.transaction() as tx: yield tx`, and write through tx.open(name)."
            )


def _begin(store: Store, note: str | None) -> tuple[Block, _Finish]:
    blocks.notify_if_outside(store.database)
    with ExitStack() as begun:
        session = begun.enter_context(store.transaction())
        if note is not None:
            _set_note(session, note)
        ending = begun.pop_all()

    def finish(failure: BaseException | None) -> None:
        if failure is None:
            ending.close()
        else:
            ending.__exit__(type(failure), failure, failure.__traceback__)

    return blocks.visible.get()[-1], finish


def _nest(outer: Block, note: str | None) -> tuple[Block, _Finish]:
    savepoints = outer.transaction.savepoints
    with outer.transaction.locked():
        # Savepoints form a stack. Of two side by side, the undoing of one would take the other's work along.
        if savepoints and savepoints[-1] is not outer and savepoints[-1] not in blocks.visible.get():
            raise InvalidInput(
                "Another thread or task has a nested block open in this transaction. Run such blocks in turn."
            )
        with outer.turn(writes=True) as session:
            name, before = session.new_name(), None
        # Between turns, so that a rollback to it brings back an application's own settings.
        session.end(f"SAVEPOINT {name}")
        if note is not None:
            with outer.turn(writes=True), session.uninterrupted():
                before = _set_note(session, note)
        savepoints.append(block := Block(outer.transaction))
    block.enter()

    def finish(failure: BaseException | None) -> None:
        if failure is not None:
            # The transaction may have failed or gone, and the caller's own error says more.
            session.undo(f"ROLLBACK TO {name}", f"RELEASE {name}")
            return
        with block.transaction.turn(writes=True), session.uninterrupted():
            session.run(f"RELEASE {name}")
            if before is not None:
                _set_note(session, before)

    return block, finish


def _end(store: Store, block: Block, finish: _Finish, failure: BaseException | None) -> None:
    was_open, transaction = block.is_open, block.transaction
    block.leave()
    if transaction.process != os.getpid():
        return  # A child that was forked inside the block has no say in it.
    if not was_open:
        raise InvalidInput("This nested block outlived the one around it, which has settled its changes.")
    # A call that another thread has under way ends first.
    with transaction.lock, store.call("The end of a transaction", writes=True):
        while transaction.savepoints and (inner := transaction.savepoints.pop()) is not block:
            inner.is_open = False
        finish(failure)


def _set_note(session: Session, note: str) -> str:
    """Set what the history reads, until the transaction ends or is rolled back. Returns the note before."""
    before = session.value("SELECT current_setting('ibldb.note', true)")
    session.value("SELECT set_config('ibldb.note', $1, true)", note)
    return before or ""
