"""Advisory locks. All end with the transaction, so a kill or a pooler cannot leave one behind.

Each collection has four. Writers share the first, and whoever needs them all out for a moment takes it exclusively.
The second is held by whoever changes the catalog entry, however long the rebuild behind that takes. Writers of
points share the third, until a rebuild takes it to catch up with them: they then note their keys for it, and
batches pause so that it can gain on them. Batches share the fourth, with which it stops them for its last few rows.
"""

import math
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count, cycle, repeat

from ibldb.common import deadline
from ibldb.postgres import builds
from ibldb.postgres.failures import Busy, LockTimeout
from ibldb.postgres.session import Row, Session

# First halves of the keys, chosen to be unlike an application's own: "ibl" and a digit.
_MIGRATION, _WRITERS, _CATALOG, _COUNTER, _COMMITS = (0x69626C30 + i for i in range(5))
_CATCH_UP = 0x69626C38
WATCHERS = 0x69626C39
_BATCHES = 0x69626C3A
# Long enough for the server to notice a deadlock.
_TURN_SECONDS = 1.5
# How long each batch gives way to a rebuild that is catching up.
_PAUSE_SECONDS = 0.75
SHARD_SETUP = f"SELECT pg_advisory_xact_lock({_MIGRATION}, 1)"


def for_migration(session: Session) -> None:
    session.run(f"SELECT pg_advisory_xact_lock({_MIGRATION}, 0)")


def of_writer(session: Session, collection: int, *, batch: bool) -> int | None:
    """Admit a writer. If it did not have to wait, the same round trip fetches the collection's revision.

    A batch gives way to a catch-up first, since a rebuild cannot switch while a writer waits for it.
    """
    is_admitted = f"pg_try_advisory_xact_lock_shared({_WRITERS}, {collection})"
    if batch:
        is_free = f"{no_catch_up(collection)} AND pg_try_advisory_xact_lock_shared({_BATCHES}, {collection})"
        is_admitted = f"CASE WHEN {is_free} THEN {is_admitted} ELSE false END"
    # Only a statement that starts after the lock was granted is sure to see the newest revision.
    rows = session.run(
        f"SELECT set_config('ibldb.is_admitted', ({is_admitted})::text, true)",
        f"""SELECT revision FROM {session.schema}.collections
            WHERE id = {collection} AND current_setting('ibldb.is_admitted')::bool""",
    )
    if rows:
        return int(rows[0][0])
    if batch:
        _in_turns(session, _CATCH_UP, collection, [_PAUSE_SECONDS], shared=True)
        _in_turns(session, _BATCHES, collection, repeat(_TURN_SECONDS), shared=True)
    _in_turns(session, _WRITERS, collection, repeat(_TURN_SECONDS), shared=True)
    return None


def of_catalog(session: Session, collection: int) -> None:
    if not _try(session, _CATALOG, collection):
        _in_turns(session, _CATALOG, collection, repeat(_TURN_SECONDS))


def try_catalog(session: Session, collection: int) -> bool:
    """Take the catalog lock if it is free, or if its holder has hung."""
    if _try(session, _CATALOG, collection):
        return True
    return builds.end_if_hung(session, _CATALOG, collection) and _try(session, _CATALOG, collection)


def no_catch_up(collection: int) -> str:
    """SQL for whether a rebuild will find this transaction's instances by itself."""
    return f"pg_try_advisory_xact_lock_shared({_CATCH_UP}, {collection})"


def for_catch_up(session: Session, collection: int, timeout: float) -> None:
    """Wait for the writers at work, or raise `Busy`. Later ones note their keys."""
    _in_turns(session, _CATCH_UP, collection, (2.0 * turn for turn in count(1)), timeout)


def stop_batches(session: Session, collection: int, timeout: float) -> None:
    """Wait for the batches at work, or raise `Busy`. Only batches queue behind this, and they get a turn at times."""
    _in_turns(session, _BATCHES, collection, (2.0 * turn for turn in count(1)), timeout)


def try_exclusive(session: Session, collection: int) -> bool:
    return _try(session, _WRITERS, collection)


def exclusive(session: Session, collection: int, timeout: float = math.inf) -> None:
    """Wait until no other writer is at work, or raise `Busy`.

    New writers queue behind a waiting request, so it is withdrawn and made again rather than left to stall
    them behind one long transaction. Some waits are long enough for the server to notice a deadlock.
    """
    _in_turns(session, _WRITERS, collection, cycle([0.2] * 7 + [_TURN_SECONDS]), timeout, rest=0.2)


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


def for_clearing(session: Session, collection: int, timeout: float, *, nested: bool) -> bool:
    """Take the catalog lock if it is free, and keep the writers out. Only with a `timeout` does it wait for them.

    Unless the transaction is the caller's, its commit will not wait for the disk: all that a crash can do is to
    bring back orphans along with their notes.
    """
    if not try_catalog(session, collection):
        return False
    if not nested:
        session.run("SET LOCAL synchronous_commit = off")
    if not timeout:
        return try_exclusive(session, collection)
    exclusive(session, collection, timeout)
    return True


def after_commits(session: Session, collection: int) -> None:
    """Wait until every change that the history's trigger has given a time can be seen."""
    _briefly(session, f"SELECT pg_advisory_xact_lock_shared({_COMMITS}, {collection})")


def set_counter(session: Session, collection: int, counter: str, value: str) -> int:
    """Set the collection's sequence to the value of this SQL, one session at a time. Returns that value.

    An exception releases the lock, and leaves the sequence as it is. So would a ROLLBACK TO, but on seeing that,
    psycopg drops all the connection's prepared statements.
    """
    ((number,),) = session.run(
        f"""DO $$ DECLARE number bigint; BEGIN
                PERFORM pg_advisory_xact_lock({_COUNTER}, {collection});
                number := setval('{counter}', {value});
                RAISE 'release the lock';
            EXCEPTION WHEN raise_exception THEN PERFORM set_config('ibldb.number', number::text, true); END $$""",
        "SHOW ibldb.number",
    )
    return int(number)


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


def _try(session: Session, lock: int, collection: int) -> bool:
    return bool(
        session.value("SELECT pg_try_advisory_xact_lock($1::int, $2::int)", lock, collection, prepare=True)
    )


def _in_turns(
    session: Session,
    lock: int,
    collection: int,
    waits: Iterable[float],
    timeout: float = math.inf,
    *,
    rest: float = 0,
    shared: bool = False,
) -> None:
    """Ask for a lock once for each of the `waits`, and in between see whether its holder has hung.

    PostgreSQL's own timeouts hold for the waits together, as for a single one. So does one that a build has
    lifted, if there is no `timeout` in its place.
    """
    began = time.monotonic()
    allowed = allowed_wait(session, lifted=timeout == math.inf)
    function = "pg_advisory_xact_lock_shared" if shared else "pg_advisory_xact_lock"
    for wait in waits:
        try:
            with waiting_at_most(session, min(wait, timeout, began + allowed - time.monotonic())):
                session.run(f"SELECT {function}({lock}, {collection})")
        except Busy:
            if builds.end_if_hung(session, lock, collection):
                continue
            waited = time.monotonic() - began
            if waited >= allowed:
                raise LockTimeout(
                    f"A timeout that is set in PostgreSQL ran out: other writers were at work for {allowed:g} s."
                ) from None
            if waited >= timeout:
                raise
            deadline.sleep(min(rest, allowed - waited))
        else:
            return


def allowed_wait(session: Session, *, lifted: bool = False) -> float:
    """The seconds that the server's settings allow for a lock, perhaps counting one that a build has `lifted`."""
    names = ["lock_timeout", "statement_timeout"]
    if lifted:
        names.append(builds.LIFTED_TIMEOUT)
    seconds = session.value(
        """SELECT min(extract(epoch FROM setting::interval))::float8
           FROM unnest($1::text[]) name, current_setting(name, true) setting WHERE setting NOT IN ('0', '')""",
        names,
    )
    return float(seconds or math.inf)


def _briefly(session: Session, *statements: str) -> list[Row]:
    """Rolling back to a savepoint releases the locks taken since, and leaves sequences as they are."""
    return session.run("SAVEPOINT brief", *statements, "ROLLBACK TO brief", "RELEASE brief")
