"""Makes a connection's waits end at the running call's deadline.

PostgreSQL's `statement_timeout` would cost a round trip, and cannot help when the server itself is silent.
Every wait of psycopg's goes through `Connection.wait`, which resumes its generator at intervals.
"""

import math
import time
import weakref
from collections.abc import Generator
from contextvars import ContextVar
from typing import Any

import psycopg

from ibldb import deadline
from ibldb.deadline import POLL_SECONDS, Deadline

# A request to cancel is ignored if it arrives before the statement has begun, so it is repeated.
_CANCEL_EVERY_SECONDS = 0.1
# A rollback that starts late, after slow work in Python, still gets this long.
_LEAST_SECONDS = 0.05

is_ending: ContextVar[bool] = ContextVar("is_ending", default=False)
"""Set around such statements as a rollback, which are sent even after the deadline, and never cancelled."""


def keep_deadlines(connection: psycopg.Connection[Any]) -> None:
    # Without a cycle, a connection that nobody holds is closed at once.
    plain, own = type(connection).wait, weakref.ref(connection)

    def wait(steps: Any, *arguments: Any, **options: Any) -> Any:
        this: Any = own()
        if (limit := deadline.current()) is None:
            return plain(this, steps, *arguments, **options)
        return plain(this, _until(limit, this, steps), POLL_SECONDS)

    vars(connection)["wait"] = wait


def _until(
    limit: Deadline, connection: psycopg.Connection[Any], steps: Generator[Any, Any, Any]
) -> Generator[Any, Any, Any]:
    """Once the time is up, cancel the statement. If the server does not answer that either, hang up."""
    give_up_at, cancel_at = None, 0.0
    try:
        wanted = next(steps)
        while True:
            wanted = steps.send((yield wanted))
            if not limit.is_over():
                continue
            now = time.monotonic()
            give_up_at = give_up_at or max(limit.give_up_at or now, now + _LEAST_SECONDS)
            if now >= give_up_at:
                break
            if now >= cancel_at and not is_ending.get():
                cancel_at = now + _CANCEL_EVERY_SECONDS
                try:
                    connection.cancel_safe(timeout=give_up_at - now)
                except psycopg.errors.CancellationTimeout:
                    # The request may yet arrive, and would then hit a later statement.
                    break
                except psycopg.OperationalError:
                    cancel_at = math.inf
    except StopIteration as done:
        return done.value
    connection.pgconn.finish()
    raise psycopg.OperationalError("the server did not answer in time")
