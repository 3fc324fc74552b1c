"""How writers know of a watcher, and wake it.

A watcher holds an advisory lock for as long as its session lasts, so its death shows at once. One that hangs
stops asking, and the server then ends its session.
"""

import psycopg

from ibldb.errors import SetupError
from ibldb.postgres.failures import translate
from ibldb.postgres.locks import WATCHERS
from ibldb.postgres.session import Session

_CHANNEL = "ibldb_upkeep"
_IS_ALIVE = f"""EXISTS (SELECT FROM pg_locks WHERE (locktype, classid, objid, objsubid) = ('advisory', {WATCHERS}, 0, 2)
                        AND database = (SELECT oid FROM pg_database WHERE datname = current_database()))"""


def is_alive(session: Session) -> bool:
    return bool(session.value(f"SELECT {_IS_ALIVE}"))


def wake(session: Session, collection: str) -> bool:
    """Whether there was one to wake. Call after the commit, since transactions that notify commit in turn."""
    return bool(
        session.rows(f"SELECT pg_notify('{_CHANNEL}', $1) WHERE {_IS_ALIVE}", collection, prepare=True)
    )


def enlist(session: Session, silence_seconds: float) -> None:
    """Make this session a watcher's, until it ends or has been silent for so long."""
    is_able = session.value(
        """SELECT has_schema_privilege($1::text, 'CREATE') AND has_table_privilege($1 || '.upkeep', 'INSERT')
                  AND current_setting('transaction_read_only') = 'off'
                  AND NOT EXISTS (SELECT FROM pg_class WHERE relnamespace = $1::regnamespace AND relkind = 'r'
                                  AND relname ~ '^instances_[0-9]+$' AND NOT pg_has_role(relowner, 'USAGE'))""",
        session.schema,
    )
    if not is_able:
        raise SetupError(
            "A watcher has to write, and to rebuild every collection, since writers leave that to it. "
            "Connect to the primary, as the collections' owner or a member of it."
        )
    session.run(
        f"SET idle_session_timeout = {round(silence_seconds * 1000)}",
        f"LISTEN {_CHANNEL}",
        f"SELECT pg_advisory_lock_shared({WATCHERS}, 0)",
    )


def listen(session: Session, seconds: float) -> set[str]:
    """The names of collections that need upkeep, as soon as there are any, or none after so many seconds."""
    session.run("SELECT")
    try:
        return {notice.payload for notice in session.connection.notifies(timeout=seconds, stop_after=1)}
    except psycopg.Error as error:
        raise translate(error, broken=session.connection.closed) from None
