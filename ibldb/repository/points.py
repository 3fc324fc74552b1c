"""The points: one vector for each distinct key, derived from the instances and indexed for search."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import compress
from typing import Any, NamedTuple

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

# Up to this many points are not worth a COPY.
_FEW = 20


class _Points(NamedTuple):
    keys: list[bytes]
    vectors: NDArray[Any]
    cells: NDArray[Any] | None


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
    position = {key: row for row, key in enumerate(keys)}
    cells = cells_of(entry, vectors)

    def at(chosen: list[bytes]) -> _Points:
        rows = [position[key] for key in chosen]
        return _Points(chosen, vectors[rows], None if cells is None else cells[rows])

    if len(position) <= _FEW and not entry.shards:
        new, is_seen = _insert(session, entry, tables.points_table(session, entry), at(sorted(position)))
    else:
        new, is_seen = _absent(session, entry, sorted(position))
        parts = tables.part_tables(session, entry)
        homes = shard_of(new, len(parts))
        for shard in np.unique(homes):
            _store(session, entry, parts[shard], at(list(compress(new, homes == shard))))
    if not is_seen:
        upkeep.note(session, entry, "added", list(position))
    if new and indexes.of(entry).needs_check(session, entry, *at(new)):
        upkeep.request_check(session, entry)
    if entry.profile.tags:
        strays = [] if cells is None else list(compress(keys, are_strays(entry, vectors, cells)))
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


def _absent(session: Session, entry: Entry, keys: list[bytes]) -> tuple[list[bytes], bool]:
    """Those of the keys that have no point, and whether a rebuild will find their instances by itself."""
    ((stored, is_seen),) = session.rows(
        f"""SELECT ARRAY(SELECT uuid_send(key) FROM {tables.points(session, entry)} WHERE key = ANY($1::uuid[])),
                   {locks.no_catch_up(entry.id)}""",
        wire.keys(keys),
    )
    return sorted(set(keys) - set(stored)), is_seen


def _store(session: Session, entry: Entry, table: str, new: _Points) -> None:
    """COPY is quicker than `_insert`, but fails if another writer has just stored one of the points."""
    if len(new.keys) > _FEW:
        with suppress(Duplicate), session.savepoint():
            copy(session, entry, table, *new)
            return
    _insert(session, entry, table, new)


def _insert(session: Session, entry: Entry, table: str, points: _Points) -> tuple[list[bytes], bool]:
    """Store those that are absent. Returns what `_absent` would have."""
    parameters = Parameters()
    arrays = ", ".join(parameters.add(*column) for column in as_arrays(session, entry, *points))
    values = f"*, {entry.generation}" if tables.takes_turns(entry) else "*"
    ((new, is_seen),) = session.rows(
        f"""WITH new AS (INSERT INTO {table} ({_columns(entry, points.cells)}) SELECT {values} FROM unnest({arrays})
                         ON CONFLICT DO NOTHING RETURNING key)
            SELECT ARRAY(SELECT uuid_send(key) FROM new), {locks.no_catch_up(entry.id)}""",
        *parameters,
        prepare=True,
    )
    return new, is_seen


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
