"""Which hot standby, if any, is fit to answer a read.

Fit means that it has replayed this handle's own writes, and all that the primary had committed a second ago.
"""

import math
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import count

from ibldb.errors import Conflict, DatabaseError, Timeout, Unavailable, logger, notify
from ibldb.postgres.failures import Silent
from ibldb.postgres.pool import Pool
from ibldb.postgres.session import Session

_MAX_LAG_SECONDS = 1.0
_BACKOFF_SECONDS = 5.0
_PRIMARY_POSITION = (
    "SELECT (pg_current_wal_flush_lsn() - '0/0')::bigint, system_identifier FROM pg_control_system()"
)
_STANDBY_POSITION = """SELECT (pg_last_wal_replay_lsn() - '0/0')::bigint, system_identifier
                       FROM pg_control_system() WHERE pg_is_in_recovery()"""

_ENDED = "SELECT id FROM unnest($1::text[]) id WHERE pg_xact_status(id::xid8) IS DISTINCT FROM 'in progress'"


@dataclass
class _Replica:
    pool: Pool
    replayed: int = -1
    retry_at: float = 0.0
    has_answered: bool = False


class Replicas:
    def __init__(
        self, primary: Pool, pools: Sequence[Pool], session: Callable[[Pool], AbstractContextManager[Session]]
    ) -> None:
        self._primary = primary
        self._session = session
        self._replicas = [_Replica(pool) for pool in pools]
        self._turns = count()
        self._cluster: int | None = None
        # The position in the primary's log that a replica must have reached.
        self._needed = 0
        self._lock = threading.Lock()
        self._asked_at = -math.inf
        self._unsure = False
        self._reported: set[Pool] = set()
        # The ids of applications' transactions that hold a write of this handle, and may commit at any moment.
        self._borrowed: set[str] = set()

    def choose(self) -> Pool | None:
        """The next fit replica in turn."""
        allowed_lag = 0 if self._borrowed else _MAX_LAG_SECONDS
        if self._unsure or time.monotonic() - self._asked_at >= allowed_lag:
            self._ask_primary()
        first = next(self._turns) % len(self._replicas)
        in_turn = [] if self._unsure else self._replicas[first:] + self._replicas[:first]
        return next((replica.pool for replica in in_turn if self._is_fit(replica)), None)

    def note_write(self, session: Session) -> None:
        """Call after a commit. The insert position covers it even where commits do not wait for the disk."""
        try:
            self._require(
                session.value(
                    """SELECT (CASE current_setting('synchronous_commit') WHEN 'off' THEN pg_current_wal_insert_lsn()
                               ELSE pg_current_wal_flush_lsn() END - '0/0')::bigint"""
                )
            )
        except DatabaseError:
            self._unsure = True

    def note_borrowed_write(self, transaction_id: str) -> None:
        """Nobody tells of an application's commit, so each read asks the primary until this transaction has ended."""
        self._borrowed.add(transaction_id)

    def pass_over(self, pool: Pool) -> None:
        logger.info("The replica %s is passed over for %g s.", pool.address, _BACKOFF_SECONDS)
        for replica in self._replicas:
            if replica.pool is pool:
                replica.replayed = -1
                replica.retry_at = time.monotonic() + _BACKOFF_SECONDS

    def close(self) -> None:
        for replica in self._replicas:
            replica.pool.close()

    def _ask_primary(self) -> None:
        self._asked_at = time.monotonic()
        try:
            with self._session(self._primary) as session:
                ended = session.column(_ENDED, list(self._borrowed)) if self._borrowed else []
                position, self._cluster = session.rows(_PRIMARY_POSITION)[0]
        except Unavailable:
            # Nothing new is committed while the primary is down, so the replicas carry on.
            self._asked_at = time.monotonic() + _BACKOFF_SECONDS
        except Timeout as error:
            self._asked_at = time.monotonic() + _BACKOFF_SECONDS if isinstance(error, Silent) else -math.inf
            raise
        except DatabaseError as error:
            self._unsure = True
            self._report(self._primary, "no replica is used", error)
        else:
            self._require(position)
            self._borrowed.difference_update(ended)
            self._unsure = False

    def _require(self, position: int) -> None:
        with self._lock:
            self._needed = max(self._needed, position)

    def _is_fit(self, replica: _Replica) -> bool:
        if replica.replayed < self._needed and time.monotonic() >= replica.retry_at:
            try:
                with self._session(replica.pool) as session:
                    found = session.rows(_STANDBY_POSITION)
            except DatabaseError as error:
                self.pass_over(replica.pool)
                if isinstance(error, Timeout):
                    raise
                # An outage of one that has worked is routine, and ends by itself.
                if not (replica.has_answered and isinstance(error, Unavailable | Conflict)):
                    self._report(replica.pool, "this replica is not used", error)
                return False
            if found and self._cluster in (None, found[0][1]):
                replica.replayed = found[0][0]
                replica.has_answered = True
            else:
                replica.retry_at = math.inf
                notify(f"{replica.pool.address} is not a standby of this primary. Take it out of replicas=.")
        return replica.replayed >= self._needed

    def _report(self, pool: Pool, outcome: str, error: DatabaseError) -> None:
        """Once for each server."""
        if pool not in self._reported:
            self._reported.add(pool)
            notify(f"The WAL position of {pool.address} cannot be read, so {outcome} until it can. {error}")
