"""Advisory locks. All end with the transaction, so a kill or a pooler cannot leave one behind.

Each collection has three. Writers share the first, and whoever needs them all out for a moment takes it exclusively.
The second is held by whoever changes the catalog entry, however long the rebuild behind that takes. Writers of
points share the third, until a rebuild takes it for the last of its catching up: batches then wait, and small
writes go on and note their keys for it.
"""

import math
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count, cycle

from ibldb import deadline
from ibldb.repository.sessions.session import Row, Session
from ibldb.server.failures import Busy, LockTimeout

# First halves of the keys, chosen to be unlike an application's own: "ibl" and a digit.
_MIGRATION, _WRITERS, _CATALOG, _COUNTER, _COMMITS = (0x69626C30 + i for i in range(5))
_CATCH_UP, WATCHERS = 0x69626C38, 0x69626C39
SHARD_SETUP = f"SELECT pg_advisory_xact_lock({_MIGRATION}, 1)"


def for_migration(session: Session) -> None:
    session.run(f"SELECT pg_advisory_xact_lock({_MIGRATION}, 0)")


def of_writer(collection: int, *, batch: bool) -> list[str]:
    """The statements that admit a writer. A batch waits first: a rebuild cannot switch while a writer waits for it."""
    return [
        f"SELECT pg_advisory_xact_lock_shared({key}, {collection})"
        for key in [_CATCH_UP] * batch + [_WRITERS]
    ]


def of_catalog(collection: int) -> str:
    return f"SELECT pg_advisory_xact_lock({_CATALOG}, {collection})"


def try_catalog(session: Session, collection: int) -> bool:
    return bool(session.value(f"SELECT pg_try_advisory_xact_lock({_CATALOG}, {collection})"))


def no_catch_up(collection: int) -> str:
    """SQL for whether a rebuild will find this transaction's instances by itself."""
    return f"pg_try_advisory_xact_lock_shared({_CATCH_UP}, {collection})"


def for_catch_up(session: Session, collection: int, timeout: float) -> None:
    """Wait for the writers at work, or raise `Busy`. Only batches queue behind this, and they get a turn at times."""
    _in_turns(session, f"{_CATCH_UP}, {collection}", (2.0 * turn for turn in count(1)), timeout, rest=0)


def try_exclusive(session: Session, collection: int) -> bool:
    return bool(session.value(f"SELECT pg_try_advisory_xact_lock({_WRITERS}, {collection})"))


def exclusive(session: Session, collection: int, timeout: float = math.inf) -> None:
    """Wait until no other writer is at work, or raise `Busy`.

    New writers queue behind a waiting request, so it is withdrawn and made again rather than left to stall
    them behind one long transaction. Some waits are long enough for the server to notice a deadlock.
    """
    _in_turns(session, f"{_WRITERS}, {collection}", cycle([0.2] * 7 + [1.5]), timeout, rest=0.2)


def could_be_exclusive(session: Session, collection: int) -> bool:
    """Whether the other writers finish promptly, so that a rebuild can expect to make its switch."""
    try:
        with waiting_at_most(session, 0.2):
            _briefly(session, f"SELECT pg_advisory_xact_lock({_WRITERS}, {collection})")
    except Busy:
        return False
    return True


def for_rebuild_by_writer(session: Session, collection: int) -> bool:
    """Take the catalog lock, but only if that cannot deadlock with a rebuild and the switch looks possible."""
    with suppress(Busy), session.savepoint():
        if try_catalog(session, collection) and could_be_exclusive(session, collection):
            return True
        raise Busy
    return False


def for_clearing(session: Session, collection: int, silence: float, timeout: float, *, nested: bool) -> bool:
    """Take the catalog lock if it is free, and keep the writers out. Only with a `timeout` does it wait for them.

    Unless the transaction is the caller's, its commit will not wait for the disk: all that a crash can do is to
    bring back orphans along with their notes.
    """
    writers = "true" if timeout else f"pg_try_advisory_xact_lock({_WRITERS}, {collection})"
    ((is_held,),) = session.run(
        _if_silent(silence),
        *["SET LOCAL synchronous_commit = off"] * (not nested),
        f"SELECT CASE WHEN pg_try_advisory_xact_lock({_CATALOG}, {collection}) THEN {writers} END",
    )
    if is_held and timeout:
        exclusive(session, collection, timeout)
    return bool(is_held)


def after_commits(session: Session, collection: int) -> None:
    """Wait until every change that the history's trigger has given a time can be seen."""
    _briefly(session, f"SELECT pg_advisory_xact_lock_shared({_COMMITS}, {collection})")


def release_if_silent(session: Session, seconds: float) -> None:
    """Have the server end this transaction, and so its locks, if the client hangs for this long."""
    session.run(_if_silent(seconds))


def with_counter(session: Session, collection: int, statement: str) -> int:
    """Run a statement on the collection's sequence, one session at a time."""
    return int(_briefly(session, f"SELECT pg_advisory_xact_lock({_COUNTER}, {collection})", statement)[0][0])


@contextmanager
def waiting_at_most(session: Session, seconds: float) -> Iterator[None]:
    """Give up on locks after this long, with `Busy`, and leave the transaction usable."""
    usual = session.value("SELECT current_setting('lock_timeout')")
    with session.savepoint():
        session.run(f"SET LOCAL lock_timeout = {max(1, round(seconds * 1000))}")
        try:
            yield
        except LockTimeout:
            raise Busy(
                "Another transaction holds a lock that is needed. Nothing changed; try again."
            ) from None
        session.value("SELECT set_config('lock_timeout', $1, true)", usual)


def _in_turns(session: Session, key: str, waits: Iterable[float], timeout: float, *, rest: float) -> None:
    """Ask for a lock again and again. PostgreSQL's own timeouts hold for the waits together, as for a single one."""
    began, allowed = time.monotonic(), allowed_wait(session)
    for wait in waits:
        try:
            with waiting_at_most(session, min(wait, timeout, began + allowed - time.monotonic())):
                session.run(f"SELECT pg_advisory_xact_lock({key})")
        except Busy:
            if (waited := time.monotonic() - began) >= allowed:
                raise LockTimeout(
                    f"A timeout that is set in PostgreSQL ran out: other writers were at work for {allowed:g} s."
                ) from None
            if waited >= timeout:
                raise
            deadline.sleep(min(rest, allowed - waited))
        else:
            return


def allowed_wait(session: Session) -> float:
    """The seconds that the server's settings allow for a lock."""
    seconds = session.value(
        """SELECT min(extract(epoch FROM current_setting(name)::interval))::float8
           FROM unnest(ARRAY['lock_timeout', 'statement_timeout']) name WHERE current_setting(name) <> '0'"""
    )
    return float(seconds or math.inf)


def _if_silent(seconds: float) -> str:
    name = "idle_in_transaction_session_timeout"
    return f"SELECT set_config('{name}', '{seconds:g}s', true) WHERE current_setting('{name}') = '0'"


def _briefly(session: Session, *statements: str) -> list[Row]:
    """Rolling back to a savepoint releases the locks taken since, and leaves sequences as they are."""
    return session.run("SAVEPOINT brief", *statements, "ROLLBACK TO brief", "RELEASE brief")
