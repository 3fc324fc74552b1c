"""The one place where the driver's exceptions become ours."""

import re

import psycopg

from ibldb.common import deadline
from ibldb.errors import Conflict, DatabaseError, Error, InvalidInput, SetupError, Timeout, Unavailable

# A failed connection has no SQLSTATE, so the words of PostgreSQL and PgBouncer tell why one that is up refused.
_NOT_NOW = {
    "too many connections for": "Close some, or raise the CONNECTION LIMIT of that role or database.",
    "too many clients|connection slots are reserved": "Close idle connections, or raise its max_connections.",
    "no more connections allowed": "Close idle connections, or raise the pooler's limit.",
    "system is (starting up|in recovery|not yet accepting)": "Try again once it has started.",
    "system is shutting down": "Try again once it is back.",
    "system is not accepting": "Connect to the primary, or turn hot_standby on.",
    "not currently accepting": "Name another database, or set ALLOW_CONNECTIONS on this one.",
    "not permitted to log in": "Name another user, or give this one LOGIN.",
}


class Disconnected(Unavailable):
    """An open connection broke, and whatever it had not committed is undone."""


class _WithCause(DatabaseError):
    """Keeps the server's own words, for a caller that can say more."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(message)
        self.cause = cause


class StaleGeneration(_WithCause):
    """A table has gone, as an old generation does after a switch."""


class Duplicate(Conflict):
    """Another transaction stored the same key first."""


class ConcurrentDelete(Conflict):
    """A read within a transaction, which has no snapshot of its own, met another's delete half-way."""

    def __init__(self, message: str = "Instances kept being deleted during the search. Try again.") -> None:
        super().__init__(message)


class Busy(Conflict):
    """A lock was not granted within the short wait that ibldb itself had set."""


class LoopBlocked(Conflict):
    """A blocking call has waited for a transaction that cannot go on until it returns."""

    def __init__(self) -> None:
        super().__init__(
            "This call blocks the event loop, and was waiting while another task of that loop has a transaction "
            "open, which then cannot end. Nothing changed. In async code, use ibldb.aio."
        )


class LockTimeout(Timeout):
    """`lock_timeout` ran out."""


class IdleTimeout(Timeout):
    """The server ended a transaction that stood idle, and so before any commit had reached it."""


class Silent(Timeout):
    """The time ran out, and the server did not even answer a request to connect or to cancel."""


class ShardFailure(_WithCause, Unavailable):
    """The server could not talk to one of its shards."""


def translate(error: psycopg.Error, *, broken: bool = False) -> Error:
    """Our exception for a failed statement. `broken` says that its connection is gone."""
    state = error.sqlstate or ""
    message = " ".join((error.diag.message_primary or str(error)).split()).removesuffix(".")
    late = timeout_of(error, broken=broken)
    if late:
        return late
    if broken:
        return Disconnected(f"The connection to PostgreSQL was lost: {message}. Check that the server is up.")
    if state.startswith(("08", "57P")):
        return ShardFailure(
            f"A shard cannot be reached: {message}.", _first_line(error.diag.message_detail) or message
        )
    if state == "42501":
        return SetupError(f"This role lacks a right: {message}. Grant it, or connect as the schema's owner.")
    if state == "25006":
        return SetupError(f"This connection is read-only: {message}. Write through the primary, as a writer.")
    if state in ("42P01", "3F000"):
        return StaleGeneration(f"A table is missing: {message}. Run `ibldb doctor`.", message)
    if state.startswith(("22", "54")):
        return InvalidInput(f"PostgreSQL cannot take this input: {message}.")
    if isinstance(error, psycopg.DataError):
        return InvalidInput(f"A value cannot pass between Python and PostgreSQL: {message}.")
    kind = {"23505": Duplicate, "40001": Conflict, "40P01": Conflict}.get(state)
    if kind:
        return kind(f"Another transaction got in the way: {message}. Nothing changed; try again.")
    if state.startswith("53") and "shared memory" in message:
        message += ". Give the server more shared memory (shm_size in Docker), or lower maintenance_work_mem"
    return DatabaseError(f"PostgreSQL failed: {message}.")


def timeout_of(error: BaseException, *, broken: bool) -> Timeout | None:
    """Our exception, if the call's deadline or a timeout of PostgreSQL's ended the statement."""
    state = getattr(error, "sqlstate", None)
    message = _first_line(str(error)).rstrip(".")
    limit = deadline.current()
    if limit and (broken or state == "57014") and limit.is_over():
        return limit.error(Silent if broken else Timeout)
    # An administrator's pg_cancel_backend shares its SQLSTATE with statement_timeout.
    if state in ("55P03", "25P03", "25P04") or (state == "57014" and "user request" not in message):
        kind = {"55P03": LockTimeout, "25P03": IdleTimeout}.get(state or "", Timeout)
        return kind(f"A timeout that is set in PostgreSQL ran out: {message}.")
    return None


def cannot_connect(error: Exception, where: str) -> Error:
    """Our exception for a failed attempt to connect."""
    message = _first_line(str(error)) or type(error).__name__
    for words, remedy in _NOT_NOW.items():
        if re.search(words, message):
            return Unavailable(f"{where} is up, but took no connection ({message}). {remedy}")
    if any(words in message for words in ("password", "does not exist", "pg_hba.conf", "permission denied")):
        return SetupError(
            f"{where} refused the login ({message}). Check the URL's user, password and database."
        )
    if "FATAL:" in message:
        return Unavailable(f"{where} is up, but took no connection ({message}). Check the URL's options.")
    return Unavailable(
        f"Cannot reach PostgreSQL at {where} ({message}). Start the server (`docker compose up`) or correct "
        "the URL; with no URL, ibldb runs an embedded server."
    )


def _first_line(text: str | None) -> str:
    return " ".join((text or "").partition("\n")[0].split())
