"""The points: one vector for each distinct key, derived from the instances and indexed for search."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.io.filters import Filter
from ibldb.model.rows import chunk_size
from ibldb.postgres import locks
from ibldb.postgres.failures import Duplicate, StaleGeneration
from ibldb.postgres.session import Parameters, Row, Session
from ibldb.repository import catalog, indexes, tables, upkeep, wire
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import conditions, tag_table
from ibldb.repository.indexes.cells import are_strays, cells_of
from ibldb.repository.view import View


def shard_of(keys: Sequence[bytes], shards: int) -> NDArray[np.intp]:
    """Keys are digests, so their last four bytes spread them evenly."""
    return np.asarray(np.frombuffer(b"".join(keys), ">u4")[3::4] % shards, np.intp)


def add(
    session: Session,
    entry: Entry,
    keys: Sequence[bytes],
    vectors: NDArray[Any],
    ids: Sequence[str] | None = None,
) -> None:
    """Store those of these points that are new, and the tags of their instances, or of those with these `ids`.

    Writers that go in the order of the keys cannot deadlock.
    """
    position = {key: i for i, key in enumerate(keys)}
    ((stored, is_seen),) = session.rows(
        f"""SELECT ARRAY(SELECT uuid_send(key) FROM {tables.points(session, entry)} WHERE key = ANY($1::uuid[])),
                   {locks.no_catch_up(entry.id)}""",
        wire.keys(list(position)),
    )
    if not is_seen:
        upkeep.note(session, entry, "added", list(position))
    new = sorted(position.keys() - set(stored))
    rows, parts = np.array([position[key] for key in new], np.intp), tables.part_tables(session, entry)
    homes, cells, strays = shard_of(new, len(parts)), cells_of(entry, vectors), []
    if cells is not None and entry.profile.tags:
        strays = list(compress(keys, are_strays(entry, vectors, cells)))
    vectors, cells = vectors[rows], None if cells is None else cells[rows]
    for shard, part in enumerate(parts):
        own = homes == shard
        if own.any():
            chosen = list(compress(new, own))
            _insert(session, entry, part, chosen, vectors[own], None if cells is None else cells[own])
    if new and indexes.of(entry).needs_check(session, entry, new, vectors, cells):
        upkeep.request_check(session, entry)
    tag_table.add(session, entry, list(position), ids, strays)


def stream(
    session: Session, view: View, where: Filter | None, *, orphans_too: bool = False
) -> Iterator[tuple[NDArray[Any], NDArray[Any]]]:
    """The keys and vectors of the points that have a matching instance, in chunks."""
    geometry, parameters = view.encoder.geometry, Parameters()
    send = "float8send" if geometry.is_line else f"{session.pgvector.schema}.vector_send"
    statement = f"SELECT uuid_send(key), {send}(vector) FROM {view.points(session)}"
    if not orphans_too:
        condition = conditions.sql(where, parameters)
        statement += f" WHERE key IN (SELECT key FROM {view.instances(session)} WHERE {condition})"
    # Narrow vectors come in large chunks, in which a brute-force search can rule out more.
    for rows in session.stream(statement, *parameters, size=3 * chunk_size(3 * geometry.dimensions // 2)):
        keys, sent = [row[0] for row in rows], [row[1] for row in rows]
        yield np.frombuffer(b"".join(keys), "V16"), wire.read_vectors(sent, geometry)
    # Without a snapshot, a rebuild may have emptied the table between the reading of the entry and this.
    if catalog.current(session, view.entry).generation != view.entry.generation:
        raise StaleGeneration("The collection was rebuilt during the search.")


def orphans(session: Session, entry: Entry, among: Sequence[bytes] | None = None) -> list[bytes]:
    """The keys of points that have no instance."""
    source = tables.points(session, entry, "p") if among is None else "unnest($1::uuid[]) p (key)"
    return session.column(
        f"""SELECT uuid_send(key) FROM {source}
            WHERE NOT EXISTS (SELECT FROM {tables.instances(session, entry)} i WHERE i.key = p.key)""",
        *([] if among is None else [wire.keys(among)]),
    )


def remove(session: Session, entry: Entry, keys: Sequence[bytes]) -> None:
    """The caller holds `locks.exclusive`: a writer that has seen a point relies on it."""
    for part in tables.part_tables(session, entry):
        session.rows(f"DELETE FROM {part} WHERE key = ANY($1::uuid[])", wire.keys(keys))


def cell_sizes(session: Session, entry: Entry) -> list[Row]:
    return session.rows(f"SELECT cell, count(*) FROM {tables.points(session, entry)} GROUP BY cell")


def _insert(
    session: Session,
    entry: Entry,
    table: str,
    keys: list[bytes],
    vectors: NDArray[Any],
    cells: NDArray[Any] | None,
) -> None:
    if len(keys) > 20:
        with suppress(Duplicate), session.savepoint():
            return copy(session, entry, table, keys, vectors, cells)
    # Slower, but it allows for another writer who has just stored the same point.
    parameters = Parameters()
    arrays = ", ".join(parameters.add(*column) for column in as_arrays(session, entry, keys, vectors, cells))
    values = f"*, {entry.generation}" if tables.takes_turns(entry) else "*"
    session.rows(
        f"""INSERT INTO {table} ({_columns(entry, cells)}) SELECT {values} FROM unnest({arrays})
            ON CONFLICT DO NOTHING""",
        *parameters,
        prepare=True,
    )
    return None


def copy(
    session: Session,
    entry: Entry,
    table: str,
    keys: Sequence[bytes],
    vectors: NDArray[Any],
    cells: NDArray[Any] | None,
    *,
    freeze: bool = False,
) -> None:
    integers: list[NDArray[Any] | int] = [] if cells is None else [cells]
    if tables.takes_turns(entry):
        integers.append(entry.generation)
    session.copy(
        f"{table} ({_columns(entry, cells)})", wire.point_rows(keys, vectors, integers), freeze=freeze
    )


def _columns(entry: Entry, cells: NDArray[Any] | None) -> str:
    names = ["key", tables.vector_column(entry)]
    if cells is not None:
        names.append("cell")
    if tables.takes_turns(entry):
        names.append("generation")
    return ", ".join(names)


def as_arrays(
    session: Session, entry: Entry, keys: Sequence[bytes], vectors: NDArray[Any], cells: NDArray[Any] | None
) -> list[tuple[object, str]]:
    """The columns of some points as parameters, each with its type."""
    kind = wire.vector_type(session, entry.encoder.geometry)
    columns: list[tuple[object, str]] = [
        (wire.keys(keys), "uuid[]"),
        (wire.vectors(session, vectors), f"{kind}[]"),
    ]
    return columns if cells is None else [*columns, (cells.tolist(), "int[]")]
