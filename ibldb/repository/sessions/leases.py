"""A session on a pooled connection."""

from ibldb.repository.sessions.session import Session
from ibldb.server.failures import Disconnected
from ibldb.server.pool import Lease, Pool


class Leased:
    """The block in which a connection is out of its pool. Every query passes here, so it is no generator."""

    __slots__ = ("_lease", "_pool", "_schema")

    def __init__(self, pool: Pool, lease: Lease, schema: str) -> None:
        self._pool, self._lease, self._schema = pool, lease, schema

    def __enter__(self) -> Session:
        if (lease := self._lease).session is None:
            try:
                lease.session = Session(lease.connection, self._pool, self._schema)
            except BaseException as error:
                self.__exit__(None, error, None)
                raise
        session: Session = lease.session
        return session

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, Disconnected):
            self._pool.forget()
        session = self._lease.session
        reusable = session is not None and session.is_reusable and not session.in_transaction
        self._pool.release(self._lease, reusable=reusable)
