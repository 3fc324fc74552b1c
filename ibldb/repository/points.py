"""The points: one vector for each distinct key, derived from the instances and indexed for search."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.features.encoder import MAX_INDEXED
from ibldb.features.rows import chunk_size
from ibldb.filters import Filter
from ibldb.knn.neighborhoods import Geometry
from ibldb.repository import conditions, tables, wire
from ibldb.repository.catalog import Entry
from ibldb.repository.sessions.session import Parameters, Session
from ibldb.server.failures import Duplicate

MAX_HALF = 65_504


def is_halved(geometry: Geometry) -> bool:
    """Whether HNSW must index these vectors in half precision."""
    return geometry.dimensions > MAX_INDEXED


def indexed_form(session: Session, geometry: Geometry, vector: str) -> str:
    """A vector as the index compares it."""
    return (
        f"({vector}::{session.pgvector.schema}.halfvec({geometry.dimensions}))"
        if is_halved(geometry)
        else vector
    )


class Builder:
    """Makes a generation's table on this server: rows first and indexes after, which is far quicker."""

    def __init__(self, session: Session, entry: Entry) -> None:
        self._session, self._entry, self._geometry = session, entry, entry.encoder.geometry
        self._table = tables.points(session, entry)

    def create(self) -> None:
        self._session.run(*self.table_statements(self._table))

    def load(self, keys: Sequence[bytes], vectors: NDArray[Any]) -> None:
        self._session.copy(self._table, wire.point_rows(keys, vectors), freeze=True)

    def index(self, *, effort: int | None) -> None:
        """`effort` is HNSW's `ef_construction`, or None for no HNSW index."""
        self._session.run(*self.index_statements(self._table, effort=effort))

    def drop_hnsw(self) -> None:
        self._session.run(f"DROP INDEX {self._table}_hnsw")

    def publish(self) -> None:
        """Make the table usable by everyone who may use the instances."""
        tables.share_like_instances(self._session, self._entry, self._table)

    def close(self) -> None:
        """Let go of whatever the transaction's end does not."""

    def columns(self) -> str:
        width = "" if self._geometry.is_line else f"({self._geometry.dimensions})"
        return f"key uuid NOT NULL, vector {wire.vector_type(self._session, self._geometry)}{width} NOT NULL"

    def table_statements(self, table: str) -> list[str]:
        statements = [f"CREATE TABLE {table} ({self.columns()})"]
        if not is_halved(self._geometry):
            # By default vectors leave the row from 499 dimensions, and scan 3.5 times slower. MAIN would keep
            # them in, but spend most of a load on compressing them. Wider ones than these do not fit a page.
            statements.append(f"ALTER TABLE {table} ALTER vector SET STORAGE PLAIN")
        return statements

    def index_statements(self, table: str, *, effort: int | None) -> list[str]:
        statements = [f"ALTER TABLE {table} ADD PRIMARY KEY (key)", f"ANALYZE {table} (key)"]
        if self._geometry.is_line:
            statements.append(f"CREATE INDEX ON {table} (vector) INCLUDE (key)")
        if effort:
            kind = "halfvec" if is_halved(self._geometry) else "vector"
            operators = f"{self._session.pgvector.schema}.{kind}_l{self._geometry.p:.0f}_ops"
            column = indexed_form(self._session, self._geometry, "vector")
            name = f"{table.rpartition('.')[2]}_hnsw"
            method = f"hnsw ({column} {operators}) WITH (ef_construction = {effort})"
            statements.append(f"CREATE INDEX {name} ON {table} USING {method}")
        return statements


def shard_of(keys: Sequence[bytes], shards: int) -> NDArray[np.intp]:
    """Keys are digests, so their last four bytes spread them evenly."""
    return np.asarray(np.frombuffer(b"".join(keys), ">u4")[3::4] % shards, np.intp)


def add(session: Session, entry: Entry, keys: Sequence[bytes], vectors: NDArray[Any]) -> None:
    """Store those of these points that are new. Writers that go in the order of the keys cannot deadlock."""
    position = {key: i for i, key in enumerate(keys)}
    statement = f"SELECT uuid_send(key) FROM {tables.points(session, entry)} WHERE key = ANY($1::uuid[])"
    new = sorted(position.keys() - set(session.column(statement, wire.keys(list(position)))))
    parts = tables.parts(session, entry)
    homes = shard_of(new, len(parts))
    for shard, part in enumerate(parts):
        if chosen := [new[i] for i in np.flatnonzero(homes == shard)]:
            _insert(session, entry, part, chosen, vectors[[position[key] for key in chosen]])


def stream(
    session: Session, entry: Entry, where: Filter | None, *, spare_too: bool = False
) -> Iterator[tuple[NDArray[Any], NDArray[Any]]]:
    """The keys and vectors of the points that have a matching instance, in chunks."""
    geometry, parameters = entry.encoder.geometry, Parameters()
    send = "float8send" if geometry.is_line else f"{session.pgvector.schema}.vector_send"
    statement = f"SELECT uuid_send(key), {send}(vector) FROM {tables.points(session, entry)}"
    if not spare_too:
        condition = conditions.sql(where, parameters)
        statement += f" WHERE key IN (SELECT key FROM {tables.instances(session, entry)} WHERE {condition})"
    for rows in session.stream(statement, *parameters, size=chunk_size(geometry.dimensions // 2)):
        keys, sent = zip(*rows, strict=True)
        yield np.frombuffer(b"".join(keys), "V16"), wire.read_vectors(sent, geometry)


def spare(session: Session, entry: Entry, among: Sequence[bytes] | None = None) -> list[bytes]:
    """The keys of points that have no instance."""
    source = f"{tables.points(session, entry)} p" if among is None else "unnest($1::uuid[]) p (key)"
    return session.column(
        f"""SELECT uuid_send(key) FROM {source}
            WHERE NOT EXISTS (SELECT FROM {tables.instances(session, entry)} i WHERE i.key = p.key)""",
        *([] if among is None else [wire.keys(among)]),
    )


def remove(session: Session, entry: Entry, keys: Sequence[bytes]) -> None:
    """The caller holds `locks.alone`: a writer that has seen a point relies on it."""
    for part in tables.parts(session, entry):
        session.rows(f"DELETE FROM {part} WHERE key = ANY($1::uuid[])", wire.keys(keys))


def _insert(session: Session, entry: Entry, table: str, keys: list[bytes], vectors: NDArray[Any]) -> None:
    if len(keys) > 20:
        with suppress(Duplicate), session.savepoint():
            return session.copy(table, wire.point_rows(keys, vectors))
    # Slower, but it allows for another writer who has just stored the same point.
    kind = wire.vector_type(session, entry.encoder.geometry)
    statement = f"INSERT INTO {table} SELECT * FROM unnest($1::uuid[], $2::{kind}[]) ON CONFLICT DO NOTHING"
    session.rows(statement, wire.keys(keys), wire.vectors(session, vectors))
    return None
