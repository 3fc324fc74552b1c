"""Keeps a kind of upkeep to a share of the time, however many processes take turns at it.

Each second of work is a debt, which runs down as time passes. A row of the table `upkeep` has the moment at which
it will be gone.
"""

from typing import NamedTuple

from ibldb.postgres.session import Session
from ibldb.repository.catalog import Entry


class Pace(NamedTuple):
    work: str
    share: float

    def debt(self, session: Session, entry: Entry) -> float:
        """The seconds of this work that have been done ahead of its share."""
        return float(session.value(f"SELECT {self.debt_query(session)}", entry.id, prepare=True))

    def debt_query(self, session: Session) -> str:
        """The same in SQL, for the collection `$1`."""
        return f"""(SELECT {self.share} * greatest(extract(epoch FROM max(retry_at) - clock_timestamp()), 0)
                    FROM {session.schema}.upkeep WHERE collection = $1::int AND {self._is_own})"""

    def charge(self, session: Session, entry: Entry, seconds: float) -> None:
        """For work that has just ended. The caller holds `locks.of_catalog`."""
        table = f"{session.schema}.upkeep"
        session.rows(
            f"""WITH earlier AS (DELETE FROM {table} WHERE collection = $1::int AND {self._is_own} RETURNING retry_at)
                INSERT INTO {table} (collection, task, reason, retry_at)
                SELECT $1, 'pace', '{self.work}',
                       greatest(max(retry_at), clock_timestamp()) + make_interval(secs => $2::float8)
                FROM earlier""",
            entry.id,
            seconds / self.share,
        )

    @property
    def _is_own(self) -> str:
        return f"task = 'pace' AND reason = '{self.work}'"


LEARNING = Pace("learning", 0.1)
REVIEWS_OF_ADDS = Pace("reviews of adds", 0.05)
REVIEWS_OF_CORRECTIONS = Pace("reviews of corrections", 0.05)
REFITS_FOR_CATEGORIES = Pace("refits for categories", 0.1)
