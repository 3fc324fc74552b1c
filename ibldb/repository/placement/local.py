"""A generation's points in one table on this server. Other placements build on it."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from ibldb.errors import Error
from ibldb.features.encoder import MAX_INDEXED
from ibldb.repository import tables
from ibldb.repository.catalog import Entry, Profile
from ibldb.repository.indexes import Index, SearchPlan
from ibldb.repository.sessions import wire
from ibldb.repository.sessions.session import Session


class LocalPoints:
    """A build goes in the order of the methods: rows first and indexes after, which is far quicker."""

    is_local = True
    """If not, a search needs a transaction for `before_search`, and can neither be bounded nor read tags."""

    def __init__(self, session: Session, entry: Entry) -> None:
        self._session, self._entry, self._geometry = session, entry, entry.encoder.geometry
        self._table = tables.points(session, entry)

    def create(self) -> None:
        self._session.run(*self._table_statements(self._table))

    def load(self, keys: Sequence[bytes], vectors: NDArray[Any], cells: NDArray[Any] | None = None) -> None:
        self._session.copy(self._table, wire.point_rows(keys, vectors, cells), freeze=True)

    def index(self, index: Index, profile: Profile) -> None:
        self._session.run(*self._index_statements(self._table, index, profile))

    def drop_index(self, index: Index) -> None:
        self._session.run(f"DROP INDEX {self._table}_{index.name}")

    def publish(self) -> None:
        """Make the table usable by everyone who may use the instances."""
        tables.share_like_instances(self._session, self._entry, self._table)

    def close(self) -> None:
        """Let go of whatever the transaction's end does not."""

    def before_search(self, plan: SearchPlan) -> None:
        """Bring the index's settings to where the search runs."""

    def before_write(self) -> None:
        """Refuse if the points must not be changed."""

    def trouble(self) -> Error | None:
        """A better error than the server's, after the points could not be read."""
        return None

    def _columns(self) -> str:
        width = "" if self._geometry.is_line else f"({self._geometry.dimensions})"
        cell = ", cell int NOT NULL" * bool(self._entry.profile.cells)
        return f"key uuid NOT NULL, vector {wire.vector_type(self._session, self._geometry)}{width} NOT NULL{cell}"

    def _table_statements(self, table: str) -> list[str]:
        # Deleted points slow an index until they are vacuumed, which by default waits for a fifth of them.
        statements = [
            f"CREATE TABLE {table} ({self._columns()}) WITH (autovacuum_vacuum_scale_factor = 0.05)"
        ]
        if self._geometry.dimensions <= MAX_INDEXED:
            # By default vectors leave the row from 499 dimensions, and scan 3.5 times slower. MAIN would keep
            # them in, but spend most of a load on compressing them. Wider ones than these do not fit a page.
            statements.append(f"ALTER TABLE {table} ALTER vector SET STORAGE PLAIN")
        return statements

    def _index_statements(self, table: str, index: Index, profile: Profile) -> list[str]:
        own = index.create(self._session, self._geometry, table, profile)
        return [
            f"ALTER TABLE {table} ADD PRIMARY KEY (key)",
            f"ANALYZE {table} (key{', cell' * bool(profile.cells)})",
            *own,
        ]
