"""Learning is storing: instances go in by binary COPY, in bounded chunks and one transaction."""

from bisect import bisect_right
from collections import Counter
from dataclasses import replace

import numpy as np

from ibldb import settings
from ibldb.errors import AlreadyExists, InvalidInput, shown
from ibldb.features import codec
from ibldb.features.novelty import Novelty
from ibldb.features.rows import Batch
from ibldb.features.statistics import Statistics, priorities
from ibldb.ingest.intake import Intake
from ibldb.labels import Id, literal
from ibldb.progress import progress
from ibldb.repository import catalog, instances, points
from ibldb.repository.catalog import Entry
from ibldb.repository.instances import NewRows
from ibldb.repository.placement import shards
from ibldb.repository.sessions import locks
from ibldb.repository.sessions.handle import Handle
from ibldb.repository.sessions.session import Session
from ibldb.upkeep import maintain
from ibldb.upkeep.background import sideline
from ibldb.upkeep.rebuild import Rebuild, fit, index_metadata
from ibldb.write import edit
from ibldb.write.add_columns import adopt_columns

# Generated ids stay clear of the caller's whole numbers up to here, and will never count further.
_HIGHEST_AVOIDED_ID = 2**53


def add(handle: Handle, intake: Intake, *, overwrite: bool, keep_ids: bool) -> tuple[int, list[Id]]:
    """Store all of the instances or none. Returns how many there were and, on request, their ids."""
    nested = handle.store.current is not None

    def work(session: Session, entry: Entry) -> tuple[int, list[Id]]:
        load = _Load(handle, session, intake, overwrite=overwrite, keep_ids=keep_ids)
        load.extend(entry, nested=nested) if entry.generation else load.begin(entry)
        return load.size, load.ids

    def first(session: Session, entry: Entry) -> tuple[int, list[Id]] | None:
        return None if entry.generation else work(session, entry)

    def later(session: Session, entry: Entry) -> tuple[int, list[Id]] | None:
        return work(session, entry) if entry.generation else None

    # First data fixes the features, so only one writer may bring it. The handle may be behind or, after a
    # rollback, ahead; it learns which under the lock.
    while (done := handle.write(later) if handle.entry.generation else handle.change(first)) is None:
        pass
    return done


class _Load:
    def __init__(
        self, handle: Handle, session: Session, intake: Intake, *, overwrite: bool, keep_ids: bool
    ) -> None:
        self._handle, self._session, self._intake = handle, session, intake
        self._overwrite, self._keep_ids = overwrite, keep_ids
        self.size = self._changed = 0
        self.ids: list[Id] = []
        self._id_hashes: list[np.ndarray] = []
        self._displaced: list[bytes] = []
        self._starts: list[tuple[int, int]] = []

    def begin(self, entry: Entry) -> None:
        session = self._session
        with progress("Reading"):
            inferred = self._intake.infer(entry.roles, entry.task)
        if inferred is None:
            return
        schema, task = inferred
        default = {"scale": "none" if schema.is_array else "standard"} if entry.scale_is_open else {}
        chosen = settings.updated(entry.settings, default, task)
        entry = replace(entry, schema=schema, task=task, settings=chosen, scale_is_open=False)
        instances.create(session, entry)
        statistics = Statistics(schema)
        with progress("Loading", self._intake.size) as advance, sideline() as run:
            for batch in self._intake.batches(schema, task):
                run(statistics.add, batch.rows, priorities(self._store(entry, batch, first=True).packed.keys))
                advance(len(batch.rows))
        self._finish(entry)
        instances.index(session, entry)
        entry = replace(entry, summary=statistics.summary())
        entry = Rebuild(self._handle.store, session, entry, name=self._row_name).run()
        index_metadata(session, entry)
        self._handle.entry = entry

    def extend(self, entry: Entry, *, nested: bool) -> None:
        session = self._session
        shards.refuse_if_borrowed(session, entry)
        entry = adopt_columns(self._handle.store, session, entry, self._intake)
        assert entry.task is not None
        novelty, rebuilding = Novelty(entry.encoder), False
        with progress("Loading", self._intake.size) as advance:
            for batch in self._intake.batches(entry.schema, entry.task):
                vectors = entry.encoder.encode(batch.rows)
                novelty.watch(batch.rows)
                new = self._store(entry, batch, first=False)
                rebuilding = rebuilding or self._take_over(entry)
                if not rebuilding:
                    _check_half_precision(entry, batch, vectors)
                    points.add(session, entry, new.packed.keys, vectors)
                advance(len(batch.rows))
        self._finish(entry)
        if rebuilding:
            entry = replace(self._handle.refresh(session), summary=fit(session, entry))
            index_metadata(session, Rebuild(self._handle.store, session, entry).run(retry=False))
        else:
            edit.clear_after_commit(self._handle, session, self._displaced)
            maintain.after_add(self._handle, session, entry, novelty, nested=nested)

    def _take_over(self, entry: Entry) -> bool:
        """Whether to leave the points to a rebuild: a row under HNSW costs what five do in a fresh build."""
        profile, session = entry.profile, self._session
        # A load that replaces may change next to nothing, so its size is no guide.
        expected = self._changed if self._overwrite else max(self._changed, self._intake.size or 0)
        if expected < max(1000, profile.instances / (5 if profile.search == "hnsw" else 2)):
            return False
        return locks.for_rebuild_by_writer(session, entry.id)

    def _store(self, entry: Entry, batch: Batch, *, first: bool) -> NewRows:
        session, given = self._session, batch.ids
        avoided = (value for value in given or () if isinstance(value, int) and value <= _HIGHEST_AVOIDED_ID)
        ages = instances.reserve(session, entry, len(batch.rows), beyond=max(avoided, default=-1))
        ids = ages if given is None else given
        new = NewRows(batch, codec.pack(batch.rows), [literal(value) for value in ids], ages)
        if given is not None:
            self._check_ids(entry, new, may_exist=self._overwrite and not first)
        if given is not None and self._overwrite and not first:
            changed, displaced = instances.upsert(session, entry, new)
            self._changed += changed
            self._displaced += displaced[: edit.MOST_KEYS - len(self._displaced)]
        else:
            instances.insert(session, entry, new, freeze=first)
            self._changed += len(ages)
        self._starts.append((ages.start, self.size))
        self.size += len(ages)
        if self._keep_ids:
            self.ids += ids
        return new

    def _check_ids(self, entry: Entry, new: NewRows, *, may_exist: bool) -> None:
        ids, rows = new.ids, new.batch.rows
        if len(set(ids)) < len(ids):
            repeated = Counter(ids).most_common(1)[0][0]
            raise _repeated(new.batch, ids.index(repeated, ids.index(repeated) + 1))
        if may_exist:
            self._id_hashes.append(np.array([hash(text) for text in ids]))
        elif taken := instances.taken(self._session, entry, ids):
            row = next(i for i, text in enumerate(ids) if text in taken)
            if not entry.generation:
                raise _repeated(new.batch, row)
            raise AlreadyExists(
                f"The id {shown((new.batch.ids or [])[row])} of {rows.locate(row)} is taken. "
                "Pass replace=True to overwrite, or give it another id."
            )

    def _finish(self, entry: Entry) -> None:
        if len(self._id_hashes) > 1:
            self._check_ids_across_chunks(entry)
        catalog.count_changes(self._session, entry, self._changed)

    def _check_ids_across_chunks(self, entry: Entry) -> None:
        """Hashes take a tenth of the ids' memory. The input is read again only if two of them agree."""
        assert entry.task is not None
        hashes = np.sort(np.concatenate(self._id_hashes))
        suspects, seen = set(hashes[1:][hashes[1:] == hashes[:-1]].tolist()), set()
        for batch in self._intake.batches(entry.schema, entry.task) if suspects else ():
            for row, text in enumerate(map(literal, batch.ids or ())):
                if text in seen:
                    raise _repeated(batch, row)
                if hash(text) in suspects:
                    seen.add(text)

    def _row_name(self, age: int) -> str:
        start, before = self._starts[bisect_right(self._starts, age, key=lambda pair: pair[0]) - 1]
        return self._intake.locate(before + age - start)


def _repeated(batch: Batch, row: int) -> InvalidInput:
    value = shown((batch.ids or [])[row])
    return AlreadyExists(
        f"The id {value} of {batch.rows.locate(row)} is also on an earlier row. Make the ids distinct."
    )


def _check_half_precision(entry: Entry, batch: Batch, vectors: np.ndarray) -> None:
    if entry.profile.search == "hnsw" and points.is_halved(entry.encoder.geometry):
        sizes = np.abs(vectors).max(axis=1)
        if sizes.max() > points.MAX_HALF:
            raise InvalidInput(
                f"The values of {batch.rows.locate(int(sizes.argmax()))} are over 30,000 times the size of the "
                "stored ones, which the index cannot hold. Correct them, or configure(index=False) first."
            )
