"""A generation's points in one table on this server. Other placements build on it."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from ibldb.errors import Error
from ibldb.postgres.session import Session
from ibldb.repository import points, storage, tables
from ibldb.repository.catalog import Entry, Profile
from ibldb.repository.indexes import Index, SearchPlan


class LocalPoints:
    """A build goes in the order of the methods, within a savepoint. Rows before the index is far quicker."""

    is_local = True
    """If not, a search needs a transaction for `before_search`, and can neither be bounded nor read tags."""

    def __init__(self, session: Session, entry: Entry) -> None:
        self._session, self._entry, self._geometry = session, entry, entry.encoder.geometry

    def create(self) -> None:
        storage.allow_freezing(self._session, self._entry, tables.points_table(self._session, self._entry))

    def load(self, keys: Sequence[bytes], vectors: NDArray[Any], cells: NDArray[Any] | None = None) -> None:
        session, entry = self._session, self._entry
        table = tables.points_table(session, entry)
        points.copy(session, entry, table, keys, vectors, cells, freeze=storage.may_freeze(session, entry))

    def index(self, index: Index, profile: Profile) -> None:
        """An index that assumes a width covers its own generation alone.

        It may outlive that generation: in a set that could not be emptied, and in a subscriber's copy of the schema.
        """
        session, entry = self._session, self._entry
        table, column = tables.points_table(session, entry), tables.vector_column(entry)
        session.run(f"ANALYZE {table} (key, generation, cell, line)", "SAVEPOINT before_index")
        definition = index.definition(session, self._geometry, column, profile)
        if definition is None:
            return
        if index.assumes_width:
            name = f"points_{entry.id}_{entry.generation}_{index.name}"
            session.run(f"CREATE INDEX {name} ON {table} {definition} WHERE generation = {entry.generation}")
        else:
            name = f"{table.partition('.')[2]}_{index.name}"
            session.run(f"CREATE INDEX IF NOT EXISTS {name} ON {table} {definition}")

    def drop_index(self) -> None:
        """DROP INDEX would have to wait for a dump, and then keep every reader out until the commit."""
        self._session.run("ROLLBACK TO before_index")

    def publish(self) -> None:
        """Make the points usable by everyone who may use the instances."""

    def close(self) -> None:
        """Let go of whatever the transaction's end does not."""

    def before_search(self, plan: SearchPlan) -> None:
        """Bring the index's settings to where the search runs."""

    def before_write(self) -> None:
        """Refuse if the points must not be changed."""

    def trouble(self) -> Error | None:
        """A better error than the server's, after the points could not be read."""
        return None
