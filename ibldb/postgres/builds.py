"""Long work in one transaction: it may take any time, but its client may not hang.

The timeouts that a server sets for ordinary statements are lifted. In their place the client has to show that it
lives, which a thread does for it while it computes or reads its input. The server ends a build that stays idle.
It has no timeout for a client that stops within a COPY or a result, so whoever needs its locks ends that one.
"""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import Context
from typing import TypeVar

import psycopg
from psycopg.pq import TransactionStatus
from psycopg.types.json import Jsonb

from ibldb.common import deadline
from ibldb.errors import SetupError, logger
from ibldb.postgres.session import Session
from ibldb.postgres.watchdog import watched

T = TypeVar("T")

# A build whose client has not been heard from for this long has hung.
SILENCE_SECONDS = 40.0
# A build's `application_name`. It tells a build from the rest of an application's transaction, which is never ended.
_NAME = "ibldb build"
# Holds the `statement_timeout` that was lifted, which still limits a wait for other transactions.
LIFTED_TIMEOUT = "ibldb.statement_timeout"
# Before PostgreSQL 17 there is no `transaction_timeout`, and its value is null.
_SETTINGS = """SELECT jsonb_strip_nulls(jsonb_object_agg(name, current_setting(name, true)))
               FROM unnest(ARRAY['application_name', 'statement_timeout', 'transaction_timeout',
                                 'idle_in_transaction_session_timeout']) name"""
_SET = "SELECT set_config(key, value, true) FROM jsonb_each_text($1::jsonb)"
# With what each has done so far, which changes for as long as its client sends anything.
_WAITING_FOR_CLIENT = f"""
    SELECT DISTINCT pid, concat(query_start, ' ', bytes_processed)
    FROM pg_locks JOIN pg_stat_activity a USING (pid) LEFT JOIN pg_stat_progress_copy USING (pid)
    WHERE (locktype, classid, objid, objsubid) = ('advisory', $1::int, $2::int, 2) AND granted
      AND a.datname = current_database() AND application_name = '{_NAME}' AND wait_event_type = 'Client'
      AND query_start < clock_timestamp() - make_interval(secs => $3::float8)"""
_SECOND_LOOKS = 10


@contextmanager
def building(session: Session) -> Iterator[None]:
    """Make this part of the open transaction a build. Afterwards the transaction has its own settings again."""
    usual = session.value(_SETTINGS, prepare=True)
    if usual["application_name"] == _NAME:
        yield
        return
    lifted = dict.fromkeys(usual, "0") | {
        "application_name": _NAME,
        "idle_in_transaction_session_timeout": str(round(SILENCE_SECONDS * 1000)),
        LIFTED_TIMEOUT: usual["statement_timeout"],
    }
    _set(session, lifted)
    try:
        with _heartbeat(session):
            yield
    finally:
        # A failed transaction gets them back when it is rolled back.
        if session.connection.pgconn.transaction_status == TransactionStatus.INTRANS:
            _set(session, usual | {LIFTED_TIMEOUT: ""})


def as_build(work: Callable[[Session], T]) -> Callable[[Session], T]:
    def build(session: Session) -> T:
        with building(session):
            return work(session)

    return build


def end_if_hung(session: Session, lock: int, collection: int) -> bool:
    """End the builds that hold this advisory lock and whose clients have hung. Returns whether there were any.

    A role sees and may end its own sessions, and others' with `pg_read_all_stats` and `pg_signal_backend`.
    """

    def waiting() -> set[tuple[int, str]]:
        session.run("SELECT pg_stat_clear_snapshot()")
        return set(session.rows(_WAITING_FOR_CLIENT, lock, collection, SILENCE_SECONDS))

    hung = waiting()
    # A long statement may wait for its client now and then, and a COPY over a slow link does so all the time.
    for _ in range(_SECOND_LOOKS):
        if not hung:
            return False
        deadline.sleep(SILENCE_SECONDS / 10 / _SECOND_LOOKS)
        hung &= waiting()
    for process, _ in hung:
        logger.warning("Ending the build in PostgreSQL's process %d, whose client has hung.", process)
        try:
            with session.savepoint():
                session.rows("SELECT pg_terminate_backend($1::int, 2000)", process)
        except SetupError:
            raise SetupError(
                "A build whose client has hung is in the way, and this role may not end it. "
                f"As its role or a superuser, run: SELECT pg_terminate_backend({process});"
            ) from None
    return bool(hung)


def _set(session: Session, settings: Mapping[str, str]) -> None:
    with session.uninterrupted():
        session.rows(_SET, Jsonb(settings), prepare=True)


@contextmanager
def _heartbeat(session: Session) -> Iterator[None]:
    """Send an empty statement now and then, if the connection is between statements."""
    connection = session.connection
    has_ended = threading.Event()

    def beat() -> None:
        while not has_ended.wait(SILENCE_SECONDS / 4):
            # If the connection is lost, the build's own next statement says so.
            with connection.lock, suppress(psycopg.Error):
                if connection.pgconn.transaction_status == TransactionStatus.INTRANS:
                    connection.pgconn.exec_(b"")

    thread = threading.Thread(target=Context().run, args=[beat], name="ibldb heartbeat", daemon=True)
    thread.start()
    try:
        yield
    finally:
        has_ended.set()
        with watched(connection, may_cancel=False):  # A beat may be waiting for a silent server.
            thread.join()
