"""Gives every instance other columns, for `alter`, for its undo, and for a column that gets its first value.

Readers go on with the old rows and points until the commit. Writers are kept out, as every row is rewritten.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple
from uuid import UUID

from ibldb.common.progress import progress
from ibldb.engine.query.stored import unpack
from ibldb.engine.upkeep.rebuild import fit
from ibldb.io.names import names_listed
from ibldb.model import codec
from ibldb.model.columns.base import Column
from ibldb.model.reshape import altered, by_column, from_columns
from ibldb.model.schema import Schema
from ibldb.postgres import locks
from ibldb.postgres.failures import Busy, LockTimeout
from ibldb.postgres.session import Row, Session
from ibldb.repository import instances, reading
from ibldb.repository.catalog import Entry
from ibldb.repository.history import log, versions
from ibldb.repository.reading import AGE, ID
from ibldb.repository.view import View

# An add is not expected to wait for other writers, one of whom may well be waiting for it.
_WAIT_SECONDS = 5.0


class Filled(NamedTuple):
    """Some stored instances, and what they have in the new columns."""

    stored: Sequence[Row]
    features: Mapping[Column, Any]
    metadata: Sequence[Mapping[str, Any]] | None = None


def rewrite(
    session: Session,
    entry: Entry,
    schema: Schema,
    change: UUID | None,
    dropped: Sequence[str] = (),
    filled: Iterable[Filled] = (),
) -> tuple[int, int]:
    """Returns how many instances there are, and how many were `filled`. The rest get gaps in the new columns.

    The caller holds `locks.of_catalog` and `locks.exclusive`, and has yet to rebuild the points.
    """
    keys = [name for name in dropped if name in entry.schema.roles.metadata_columns]
    done: set[int] = set()

    def write(stored: Sequence[Row], features: Mapping[Column, Any], metadata: Any = None) -> None:
        old = by_column(entry.schema, unpack(entry, stored))
        values = {column: cells for column, cells in old.items() if column.name not in dropped} | {**features}
        packed = codec.pack(from_columns(schema, values, len(stored)))
        instances.rewrite(session, entry, [row[ID] for row in stored], packed, keys, metadata)
        advance(len(stored))

    if change:
        versions.keep_all(session, entry, change)
    size = reading.count(session, View(entry))
    with progress("Rewriting", size) as advance:
        for part in filled:
            write(*part)
            done.update(row[AGE] for row in part.stored)
        if len(done) == size:
            return size, size
        # A cursor does not see what is written after it was opened. Wider rows are written in smaller parts.
        step = reading.rows_per_chunk(replace(entry, schema=schema))
        for rows in reading.everything(session, View(entry)):
            rest = [row for row in rows if row[AGE] not in done]
            for start in range(0, len(rest), step):
                write(rest[start : start + step], {})
    return size, len(done)


def with_first_values(session: Session, entry: Entry, columns: Sequence[Column]) -> Entry:
    """Make features of columns that were empty so far. The caller holds `locks.of_catalog`, and has yet to rebuild.

    A collection that starts from one row would otherwise lose every column that this row happened to lack.
    """
    try:
        locks.exclusive(session, entry.id, _WAIT_SECONDS)
    except Busy:
        raise LockTimeout(
            f"These rows bring the first value of {names_listed([column.name for column in columns])}, for which "
            f"every instance is rewritten, but another writer's transaction stayed open for {_WAIT_SECONDS:g} s. "
            "Add them again once it has ended."
        ) from None
    schema = altered(entry.schema, Schema(tuple(columns)), ())
    rewrite(session, entry, schema, log.append(session, entry, "rekey"))
    entry = replace(entry, schema=schema)
    return replace(entry, summary=fit(session, View(entry)))
