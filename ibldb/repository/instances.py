"""Writing the instances, which are the truth of a collection. Ids and targets are stored as JSON text."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import repeat
from typing import Any, NamedTuple
from uuid import UUID

from ibldb.common.labels import NO_LABEL, literal
from ibldb.io.filters import Equality, Filter
from ibldb.model.codec import Packed
from ibldb.model.rows import Batch, Marks
from ibldb.postgres import locks
from ibldb.postgres.session import Binary, Parameters, Row, Session
from ibldb.repository import reading, tables, times, wire
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import conditions

_COLUMNS = tables.INSTANCE_COLUMNS
# A uuid's binary form is its bytes, json's is its text, and jsonb's is a version byte and its text.
_WIRE_TYPES = ("int8", "float8", "bytea", "text", "text", "bytea", "text", "bytea")
_MARK_TYPES = ("int8", "float8", "bool")


class NewRows(NamedTuple):
    """A batch as it is written."""

    batch: Batch
    packed: Packed
    ids: Sequence[str]
    ages: Sequence[int]
    marks: Sequence[Marks] | None = None

    def columns(self) -> tuple[Iterator[float], list[str], list[str | None]]:
        """The weights, the targets and the metadata."""
        weights, metadata = self.batch.weights, self.batch.metadata or repeat(None, len(self.ids))
        return (
            repeat(1.0, len(self.ids)) if weights is None else iter(weights.tolist()),
            [literal(target) for target in self.batch.targets],
            [json.dumps(document) if document else None for document in metadata],
        )


def create(session: Session, entry: Entry) -> None:
    """The table, ready for a first load; `index` follows that."""
    table = tables.instances(session, entry)
    session.run(
        f"""CREATE TABLE {table} (
                age bigint NOT NULL, weight float8 NOT NULL, key uuid NOT NULL,
                id text COLLATE "C" PRIMARY KEY, target text COLLATE "C" NOT NULL,
                metadata jsonb, cells json, numbers bytea, {tables.MARK_DEFINITIONS})""",
        # Numbers barely compress, and trying slows the load.
        f"ALTER TABLE {table} ALTER numbers SET STORAGE EXTERNAL",
        f"CREATE SEQUENCE {tables.counter(session, entry)} MINVALUE 0 OWNED BY {table}.age",
    )


def index(session: Session, entry: Entry) -> None:
    table = tables.instances(session, entry)
    session.run(
        # The literal lookup. It also holds all that a vote needs, so that `predict` never reads the table.
        f"CREATE INDEX ON {table} (key, age) INCLUDE (target, weight)",
        f"CREATE INDEX ON {table} (key, corrected) WHERE corrected IS NOT NULL",
        f"CREATE INDEX ON {table} USING gin (metadata jsonb_path_ops) WHERE metadata IS NOT NULL",
        *([f"CREATE INDEX ON {table} (target)"] if entry.target.has_classes else []),
    )
    if entry.schema.roles.time:
        times.index(session, entry)


def index_labelled(session: Session, entry: Entry) -> None:
    """Finds the few labelled instances without reading the many others."""
    name, table = f"labelled_{entry.id}", tables.instances(session, entry)
    if not session.has_relation(f"{session.schema}.{name}"):
        session.run(f"CREATE INDEX {name} ON {table} (age) INCLUDE (key) WHERE target <> '{NO_LABEL}'")


def analyze(session: Session, entry: Entry) -> None:
    session.run(f"ANALYZE (SKIP_LOCKED) {tables.instances(session, entry)}")


def reserve(session: Session, entry: Entry, amount: int, *, beyond: int = -1) -> range:
    """Fresh numbers, for ages and generated ids. Later ones will also be `beyond` the caller's own ids."""
    counter = tables.counter(session, entry)
    last = locks.set_counter(
        session, entry.id, counter, f"greatest(nextval('{counter}') + {amount - 1}, {beyond})"
    )
    return range(last - amount + 1, last + 1)


def insert(session: Session, entry: Entry, new: NewRows, *, freeze: bool) -> None:
    if len(new.ids) == 1:
        _insert_one(session, entry, new)
        return
    weights, targets, metadata = new.columns()
    documents = [text and b"\1" + text.encode() for text in metadata]
    keys, cells, numbers = new.packed
    values: list[Iterable[Any]] = [new.ages, weights, keys, new.ids, targets, documents, cells, numbers]
    columns = tables.ROW_COLUMNS
    types: tuple[str, ...] = _WIRE_TYPES
    if new.marks:
        values += zip(*new.marks, strict=True)
        columns = _COLUMNS
        types += _MARK_TYPES
    into = f"{tables.instances(session, entry)} ({columns})"
    session.copy(into, zip(*values, strict=True), types=types, freeze=freeze)


def _insert_one(session: Session, entry: Entry, new: NewRows) -> None:
    """COPY takes two round trips, and cannot be prepared."""
    (weight,), (target,), (metadata,) = new.columns()
    (key,), (cells,), (numbers,) = new.packed
    session.rows(
        f"""INSERT INTO {tables.instances(session, entry)} ({_COLUMNS})
            VALUES ($1::bigint, $2::float8, $3::uuid, $4::text, $5::text, $6::jsonb, $7::json, $8::bytea,
                    $9::bigint, $10::float8, $11::bool)""",
        *(new.ages[0], weight, Binary(key), new.ids[0], target, metadata, cells, numbers),
        *(new.marks[0] if new.marks else Marks()),
        prepare=True,
    )


def upsert(
    session: Session, entry: Entry, new: NewRows, change: UUID | None, *, is_undo: bool
) -> tuple[dict[str, bool], set[str], Packed]:
    """Insert or replace, keeping ages. Here and below, the versions that go are kept under `change`, if given.

    Returns the ids that changed, each with whether it had an instance; those of them that have new features; and
    the features that made way for those. In an undo, every instance counts as changed and gets just the given marks.
    Otherwise an instance that keeps its features and its target stays a correction, if it was one.
    """
    table, (weights, targets, metadata) = tables.instances(session, entry), new.columns()
    kept = _keeping(session, entry, change, _COLUMNS, "changed LEFT JOIN old USING (id)", "$12")
    is_restated = f"NOT {is_undo} AND (i.key, i.target) = (excluded.key, excluded.target)"
    off_sample = "excluded.off_sample" if is_undo else "i.off_sample"
    counts_from = "excluded.counts_from"
    more: list[Any] = [change] if change else []
    if entry.schema.roles.time and not is_undo:
        # Unless it is given another time, a row that is relabelled counts from now, and any other as it did.
        more.append(entry.schema.roles.time)
        time = f"metadata -> ${11 + len(more)}::text"
        counts_from = f"""CASE WHEN i.{time} IS DISTINCT FROM excluded.{time} THEN excluded.counts_from
                               WHEN i.target = excluded.target AND excluded.corrected IS NULL THEN i.counts_from END"""
    # Locking comes first, since that gives the latest versions. A row that another writer inserts meanwhile has
    # none among them, so it is only locked, and is replaced by the next round.
    statement = f"""
        WITH old AS MATERIALIZED (SELECT * FROM {table} WHERE id = ANY($4::text[]) ORDER BY id FOR UPDATE),
             changed (id, new_key) AS (
                INSERT INTO {table} AS i ({_COLUMNS})
                SELECT * FROM unnest($1::bigint[], $2::float8[], $3::uuid[], $4::text[], $5::text[],
                                     $6::jsonb[], $7::json[], $8::bytea[], $9::bigint[], $10::float8[], $11::bool[])
                WHERE (SELECT count(*) FROM old) >= 0 ORDER BY 4
                ON CONFLICT (id) DO UPDATE
                SET weight = excluded.weight, key = excluded.key, target = excluded.target,
                    metadata = excluded.metadata, cells = excluded.cells, numbers = excluded.numbers,
                    corrected = coalesce(excluded.corrected, CASE WHEN {is_restated} THEN i.corrected END),
                    counts_from = {counts_from}, off_sample = {off_sample}
                WHERE ({is_undo} OR excluded.corrected IS NOT NULL OR (i.weight, i.key, i.target, i.metadata)
                       IS DISTINCT FROM (excluded.weight, excluded.key, excluded.target, excluded.metadata))
                  AND i.id IN (SELECT id FROM old)
                RETURNING id, key){kept}
        SELECT id, uuid_send(new_key), {reading.PACKED} FROM changed FULL JOIN old USING (id)"""
    marks = zip(*new.marks or [Marks()] * len(new.ids), strict=True)
    columns = (new.ages, list(weights), new.packed.keys, new.ids, targets, metadata, *new.packed[1:], *marks)
    found: dict[str, Row] = {}
    while waiting := [row for row, text in enumerate(new.ids) if text not in found]:
        values: list[Any] = [[column[row] for row in waiting] for column in columns]
        values[2] = wire.keys(values[2])
        found |= {row[0]: row[1:] for row in session.rows(statement, *values, *more)}
    changed = {text: bool(old) for text, (key, old, *_) in found.items() if key}
    moved = {text for text in changed if found[text][0] != found[text][1]}
    return (
        changed,
        moved,
        reading.packed([found[text][1:] for text in changed if text in moved and changed[text]]),
    )


def rewrite(
    session: Session,
    entry: Entry,
    ids: Sequence[str],
    new: Packed,
    dropped: Sequence[str],
    added: Sequence[Mapping[str, Any]] | None,
) -> None:
    """Give these instances other features. Their metadata loses the `dropped` keys, and gains the `added` ones."""
    session.rows(
        f"""UPDATE {tables.instances(session, entry)} i SET key = new.key, cells = new.cells, numbers = new.numbers,
                metadata = nullif((coalesce(metadata, '{{}}') - $6::text[]) || coalesce(added, '{{}}'), '{{}}')
            FROM unnest($1::text[], $2::uuid[], $3::json[], $4::bytea[], $5::jsonb[])
                 new (id, key, cells, numbers, added)
            WHERE i.id = new.id AND i.id = ANY($1::text[])""",
        *(list(ids), wire.keys(new.keys), list(new.cells), list(new.numbers)),
        *([json.dumps(document) for document in added or ()], list(dropped)),
    )


def taken(session: Session, entry: Entry, ids: Sequence[str]) -> set[str]:
    statement = f"SELECT id FROM {tables.instances(session, entry)} WHERE id = ANY($1::text[])"
    return set(session.column(statement, list(ids)))


def absent_targets(session: Session, entry: Entry, targets: Sequence[str]) -> list[str]:
    """Those of these targets that no instance has."""
    statement = f"""SELECT given FROM unnest($1::text[]) given LEFT JOIN LATERAL (
                        SELECT target FROM {tables.instances(session, entry)} WHERE target = given LIMIT 1) i ON true
                    WHERE target IS NULL"""
    return session.column(statement, list(targets))


def targets_by_metadata(session: Session, entry: Entry, key: str, values: list[Any]) -> list[Row]:
    """Each of these values of a metadata key, with each target that its instances have."""
    parameters = Parameters([key])
    condition = conditions.sql(Equality(key, values), parameters)
    statement = f"""SELECT DISTINCT metadata -> $1::text, target FROM {tables.instances(session, entry)}
                    WHERE {condition} AND target <> '{NO_LABEL}' ORDER BY target"""
    return session.rows(statement, *parameters)


def metadata_values(session: Session, entry: Entry, ids: Sequence[str], key: str) -> dict[str, Any]:
    """By id, what these instances have under a metadata key."""
    statement = (
        f"SELECT id, metadata -> $2::text FROM {tables.instances(session, entry)} WHERE id = ANY($1::text[])"
    )
    return dict(session.rows(statement, list(ids), key))


def locked_ids(session: Session, entry: Entry, where: Filter | None) -> list[str]:
    """Those of the instances that match."""
    parameters = Parameters()
    condition = conditions.sql(where, parameters)
    return session.column(_lock_in_order(tables.instances(session, entry), condition), *parameters)


def id_types(session: Session, entry: Entry) -> set[type]:
    """Text is stored in quotes, which sort before any number."""
    ((lowest, highest),) = session.rows(f"SELECT min(id), max(id) FROM {tables.instances(session, entry)}")
    return {str if text.startswith('"') else int for text in (lowest, highest) if text}


def relabel(
    session: Session, entry: Entry, ids: Sequence[str], targets: Sequence[str], change: UUID | None
) -> set[str]:
    """Returns the ids that were found. The points and their index are not touched.

    In a learning collection they become the newest corrections. In any other, only those that were corrections do.
    """
    parameters = Parameters([list(ids), list(targets)])
    corrected = "i.corrected"
    if entry.settings.learn or entry.has_corrections:
        newest = parameters.add(reserve(session, entry, 1)[0], "bigint")
        corrected = f"CASE WHEN {entry.settings.learn} OR i.corrected IS NOT NULL THEN {newest} END"
    statement = f"""{_locked_labels(session, entry, change, parameters)}
        UPDATE {tables.instances(session, entry)} i SET target = new.target, corrected = {corrected}, counts_from = NULL
        FROM locked JOIN unnest($1::text[], $2::text[]) new (id, target) USING (id)
        WHERE i.id = locked.id AND i.id = ANY($1::text[]) RETURNING i.id"""
    return set(session.column(statement, *parameters))


def restore_labels(
    session: Session,
    entry: Entry,
    ids: Sequence[str],
    targets: Sequence[str],
    marks: Sequence[Marks],
    change: UUID | None,
) -> set[str]:
    """Take a relabelling back. Returns the ids that were found."""
    table = tables.instances(session, entry)
    parameters = Parameters([list(ids), list(targets)])
    corrected = parameters.add([mark.corrected for mark in marks], "bigint[]")
    counts_from = parameters.add([mark.counts_from for mark in marks], "float8[]")
    statement = f"""{_locked_labels(session, entry, change, parameters)}
        UPDATE {table} i SET target = new.target, corrected = new.corrected, counts_from = new.counts_from
        FROM locked JOIN unnest($1::text[], $2::text[], {corrected}, {counts_from})
                         new (id, target, corrected, counts_from) USING (id)
        WHERE i.id = locked.id AND i.id = ANY($1::text[]) RETURNING i.id"""
    return set(session.column(statement, *parameters))


def _locked_labels(session: Session, entry: Entry, change: UUID | None, parameters: Parameters) -> str:
    """A WITH that locks the instances whose ids are in $1, and keeps what a relabelling changes."""
    columns = "id, target, corrected, counts_from"
    locking = _lock_in_order(tables.instances(session, entry), "id = ANY($1::text[])", columns)
    kept = (
        _keeping(session, entry, change, columns, "locked", parameters.add(change, "uuid")) if change else ""
    )
    return f"WITH locked AS ({locking}){kept}"


def delete(
    session: Session, entry: Entry, ids: Sequence[str] | None, where: Filter | None, change: UUID | None
) -> Iterator[Packed]:
    """Yields the features of those that went, in chunks."""
    table, parameters = tables.instances(session, entry), Parameters()
    condition = conditions.sql(where, parameters)
    if ids is not None:
        condition += f" AND id = ANY({parameters.add(list(ids), 'text[]')})"
    statement = f"DELETE FROM {table} WHERE id IN ({_lock_in_order(table, condition)}) RETURNING"
    if change:
        kept = _keeping(session, entry, change, _COLUMNS, "gone", parameters.add(change, "uuid"))
        statement = f"WITH gone AS ({statement} *){kept} SELECT {reading.PACKED} FROM gone"
    else:
        statement += f" {reading.PACKED}"
    return map(reading.packed, session.returning(statement, *parameters, size=reading.rows_per_chunk(entry)))


def _keeping(
    session: Session, entry: Entry, change: UUID | None, columns: str, source: str, place: str
) -> str:
    """One more part of a WITH, which copies rows to the history. `place` is the parameter that has `change`."""
    into = f"{tables.versions(session, entry)} (change, {columns})"
    return f", kept AS (INSERT INTO {into} SELECT {place}::uuid, {columns} FROM {source})" if change else ""


def _lock_in_order(table: str, condition: str, columns: str = "id") -> str:
    """Writers that lock rows in one order cannot deadlock."""
    return f"SELECT {columns} FROM {table} WHERE {condition} ORDER BY id FOR UPDATE"


# What a load that replaces instances reads before it writes.


def locked(session: Session, entry: Entry, ids: Sequence[str]) -> list[Row]:
    """The id, target, weight, metadata, cells and numbers of each, locked in the order that all writers use."""
    return session.rows(
        f"""SELECT id, target, weight, metadata, cells::text, numbers FROM {tables.instances(session, entry)}
            WHERE id = ANY($1::text[]) ORDER BY id FOR UPDATE""",
        list(ids),
    )


def keys_of(session: Session, entry: Entry, ids: Sequence[str]) -> dict[str, bytes]:
    """By id, for those that have an instance."""
    locking = _lock_in_order(tables.instances(session, entry), "id = ANY($1::text[])", "id, uuid_send(key)")
    return dict(session.rows(locking, list(ids)))


def metadata_examples(session: Session, entry: Entry, keys: Collection[str]) -> dict[str, Any]:
    """One value for each of these keys that any instance has. Only the last round can scan the whole table."""
    statement = (
        f"SELECT metadata FROM {tables.instances(session, entry)} WHERE metadata ?| $1::text[] LIMIT 1"
    )
    examples: dict[str, Any] = {}
    wanted = {key for key in keys if key.isprintable()}
    while wanted:
        documents = session.column(statement, sorted(wanted))
        if not documents:
            break
        examples |= {key: value for key, value in documents[0].items() if key in wanted}
        wanted -= examples.keys()
    return examples
