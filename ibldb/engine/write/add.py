"""Learning is storing: instances go in by binary COPY, in bounded chunks and one transaction."""

from array import array
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ibldb import settings
from ibldb.common.display import counted
from ibldb.common.labels import Id, from_literal, literal
from ibldb.common.progress import progress
from ibldb.engine.query import respelling
from ibldb.engine.query.stored import check_predicts, classes_of
from ibldb.engine.upkeep import writes
from ibldb.engine.upkeep.generation import background_thread
from ibldb.engine.upkeep.writes import Effect
from ibldb.engine.write import embed, followed, slips, timing
from ibldb.engine.write.rewrite import with_first_values
from ibldb.engine.write.writer import Writer
from ibldb.errors import AlreadyExists, InvalidInput, notify, shown
from ibldb.io.intake import Intake
from ibldb.io.replacing import Old
from ibldb.model import codec
from ibldb.model.rows import Batch, Marks
from ibldb.model.statistics import Statistics, priorities
from ibldb.postgres.session import Session
from ibldb.repository import catalog, instances, placement, storage, times
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.repository.history.log import Recorder
from ibldb.repository.instances import NewRows
from ibldb.repository.view import View

# Generated ids stay clear of the caller's whole numbers up to here, and will never count further.
_HIGHEST_AVOIDED_ID = 2**53


def correct(handle: Handle, intake: Intake, *, has_ids: bool) -> list[Id]:
    """Store the instances as corrections. One whose id is taken corrects that instance, which must be the same row."""
    entry = handle.read(lambda _, view: view.entry, primary=True)
    check_predicts(entry, "to correct")
    intake.may_lack_ids()
    overwrite = has_ids or bool(entry.schema.roles.id_column)
    return add(handle, intake, overwrite=overwrite, keep_ids=True, corrects=True)[1]


def add(
    handle: Handle, intake: Intake, *, overwrite: bool, keep_ids: bool, corrects: bool = False
) -> tuple[int, list[Id]]:
    """Store all of the instances or none. Returns how many there were and, on request, their ids."""
    nested = handle.store.current is not None
    new_load = partial(
        _Load, handle, intake=intake, overwrite=overwrite, keep_ids=keep_ids, corrects=corrects
    )

    def alone(session: Session, entry: Entry) -> _Load | None:
        load = new_load(session)
        if not entry.generation:
            load.begin(entry)
            return load
        columns = intake.newly_filled(entry.schema)
        if not columns:
            return None
        load.extend(with_first_values(session, entry, columns), nested=nested, lacks_points=True)
        return load

    def beside_others(session: Session, entry: Entry) -> _Load | None:
        if not entry.generation or intake.newly_filled(entry.schema):
            return None
        load = new_load(session)
        load.extend(entry, nested=nested, lacks_points=False)
        return load

    # First data, and the first value of an empty column, fix the features, so only one writer may bring them.
    # The handle may be behind or, after a rollback, ahead; it learns which under the lock.
    is_batch = intake.size is None or intake.size > writes.FEW_ROWS
    is_large = intake.size is None or intake.size >= writes.LARGE_ADD
    if handle.entry.settings.text_model:
        # This refreshes the entry, so that the texts are embedded by today's columns and model.
        handle.read(lambda *_: None, primary=True)
    if overwrite:
        intake.replaces()
    with embed.ahead(handle.entry, intake):
        done = None
        while done is None:
            if handle.entry.generation:
                done = handle.write(beside_others, batch=is_batch, build=is_large)
            done = done or handle.change(alone)
    if done.skipped:
        notify(f"Skipped {counted(done.skipped, 'row')} without a target.")
    slips.report(done.slips)
    return done.size, done.ids


class _Load:
    def __init__(
        self,
        handle: Handle,
        session: Session,
        intake: Intake,
        *,
        overwrite: bool,
        keep_ids: bool,
        corrects: bool,
    ) -> None:
        self._handle = handle
        self._session = session
        self._intake = intake
        self._overwrite = overwrite
        self._keep_ids = keep_ids
        self._corrects = corrects
        self.slips: list[slips.Slip] = []
        self.size = self.skipped = 0
        self.ids: list[Id] = []
        self._id_hashes: list[np.ndarray] = []
        self._ages: list[tuple[range, Sequence[int]]] = []
        """For each batch, its ages and its rows' places in the input."""
        self._places: Sequence[int] = ()

    def begin(self, entry: Entry) -> None:
        """The first data, which fixes the features."""
        if followed.is_direct(self._handle, entry):
            raise followed.refusal(entry)
        inferred = embed.inferred(entry, self._intake)
        if inferred is None:
            return
        schema, task = inferred
        default = {"scale": "none" if schema.is_array else "standard"} if entry.scale_is_open else {}
        chosen = settings.updated(entry.settings, default, task)
        entry = replace(entry, schema=schema, task=task, settings=chosen, scale_is_open=False)
        storage.before_first_load(self._session, entry)
        recorder = Recorder(self._session, entry)
        statistics = Statistics(schema)
        with progress("Loading", self._intake.size) as advance, background_thread() as run:
            for batch in self._batches(entry):
                new = self._prepare(entry, batch, may_exist=False)
                instances.insert(self._session, entry, new, freeze=storage.may_freeze(self._session, entry))
                recorder.added(new.ids)
                run(statistics.add, batch.rows, priorities(new.packed.keys))
                advance(len(batch.rows))
        if not self.size:
            raise InvalidInput('No row has a target. To store them all the same, pass unlabelled="keep".')
        instances.index(self._session, entry)
        if schema.roles.time:
            times.stamp(self._session, entry)
        effect = Effect(replace(entry, summary=statistics.summary()))
        effect.changed = self.size
        effect.lacks_points = True
        effect.name = self._row_name
        recorder.finish("correct" if self._corrects else "add", self.size)
        if self._corrects:
            catalog.note_corrections(self._session, entry)
        writes.after_write(self._handle, self._session, effect)

    def extend(self, entry: Entry, *, nested: bool, lacks_points: bool) -> None:
        session = self._session
        placement.of(entry)(session, entry).before_write()
        self._intake.extends(lambda: classes_of(session, View(entry)), _Replaced(session, entry))
        writer = Writer(self._handle, session, entry)
        kind = "add"
        effect = writer.effect
        effect.lacks_points = lacks_points
        effect.name = self._row_name
        with progress("Loading", self._intake.size) as advance:
            for batch in self._batches(entry):
                vectors = entry.encoder.encode(batch.rows)
                replaces = self._overwrite and batch.ids is not None
                new = self._prepare(entry, batch, may_exist=replaces)
                if not replaces:
                    writer.insert(new)
                elif writer.upsert(new):
                    kind = "replace"
                # A load that replaces may change next to nothing, so its size is no guide.
                expected = effect.placed if self._overwrite else max(effect.changed, self._intake.size or 0)
                effect.lacks_points = effect.lacks_points or writes.defers_points(
                    self._handle, session, entry, expected, nested=nested
                )
                if not effect.lacks_points:
                    writer.add_points(new, vectors)
                advance(len(batch.rows))
        if len(self._id_hashes) > 1:
            self._check_ids_across_chunks(entry)
        writer.finish("correct" if self._corrects else kind)

    def _batches(self, entry: Entry) -> Iterator[Batch]:
        """The input from its start, less the unlabelled rows if those are to be skipped."""
        assert entry.task is not None
        start = self.skipped = 0
        for batch in self._intake.batches(entry.schema, entry.task):
            self._places = range(start, start + len(batch.rows))
            start += len(batch.rows)
            if entry.generation:
                # A correction answers a query, so its row is read as that query was.
                respell = respelling.of_queries if self._corrects else respelling.of_instances
                batch = replace(batch, rows=respell(self._session, View(entry), batch.rows))
            if self._intake.skips_unlabelled and entry.target.predicts and None in batch.targets:
                kept = [row for row, target in enumerate(batch.targets) if target is not None]
                self.skipped += len(batch.rows) - len(kept)
                batch = batch.take(kept)
                self._places = array("q", (self._places[row] for row in kept))
            if self._places:
                yield batch

    def _prepare(self, entry: Entry, batch: Batch, *, may_exist: bool) -> NewRows:
        """The batch with its ages and its checked ids."""
        given = batch.ids
        avoided = (value for value in given or () if isinstance(value, int) and value <= _HIGHEST_AVOIDED_ID)
        ages = instances.reserve(self._session, entry, len(batch.rows), beyond=max(avoided, default=-1))
        ids: Sequence[Id] = ages if given is None else given
        if given is None and self._corrects and (entry.schema.roles.id_column or entry.follow):
            # A number could be the id of a row that has yet to be loaded.
            ids = [f"correction-{age}" for age in ages]
        new = NewRows(batch, codec.pack(batch.rows), [literal(value) for value in ids], ages)
        if given is not None:
            self._check_ids(entry, new, may_exist=may_exist)
        if self._corrects:
            new = self._as_corrections(entry, new, may_exist=may_exist)
        if entry.schema.roles.time:
            new = timing.with_times(self._session, entry, new)
        self._ages.append((ages, self._places))
        self.size += len(ages)
        if self._keep_ids:
            self.ids += ids
        return new

    def _as_corrections(self, entry: Entry, new: NewRows, *, may_exist: bool) -> NewRows:
        """The ages are fresh numbers, so they also serve as places in the order of the corrections."""
        if may_exist:
            self._refuse_other_rows(entry, new)
        self.slips += slips.find(self._session, entry, new.batch.targets, new.batch.rows.scopes)
        marks = new.marks or [Marks()] * len(new.ids)
        pairs = zip(marks, new.ages, strict=True)
        return new._replace(marks=[own._replace(corrected=age, off_sample=True) for own, age in pairs])

    def _refuse_other_rows(self, entry: Entry, new: NewRows) -> None:
        """A correction may take the place of a stored instance only if it is the same row."""
        rows = new.batch.rows
        keys = instances.keys_of(self._session, entry, new.ids)
        for row, text in enumerate(new.ids):
            if text in keys and keys[text] != new.packed.keys[row]:
                raise AlreadyExists(
                    f"The id {shown(from_literal(text))} of {rows.locate(row)} belongs to a different row. "
                    "Give the correction another id, or first replace that instance."
                )

    def _check_ids(self, entry: Entry, new: NewRows, *, may_exist: bool) -> None:
        ids = new.ids
        rows = new.batch.rows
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

    def _check_ids_across_chunks(self, entry: Entry) -> None:
        """Hashes take a tenth of the ids' memory. The input is read again only if two of them agree."""
        hashes = np.sort(np.concatenate(self._id_hashes))
        suspects = set(hashes[1:][hashes[1:] == hashes[:-1]].tolist())
        if not suspects:
            return
        seen = set()
        for batch in self._batches(entry):
            for row, text in enumerate(map(literal, batch.ids or ())):
                if text in seen:
                    raise _repeated(batch, row)
                if hash(text) in suspects:
                    seen.add(text)

    def _row_name(self, age: int) -> str | None:
        rows = (places[ages.index(age)] for ages, places in self._ages if age in ages)
        return next(map(self._intake.locate, rows), None)


class _Replaced:
    """The stored instances, as a load that replaces some of them sees them. It is an `io.replacing.Stored`."""

    def __init__(self, session: Session, entry: Entry) -> None:
        self._session = session
        self._entry = entry

    def instances(self, ids: Sequence[Id]) -> list[Old]:
        rows = instances.locked(self._session, self._entry, list(map(literal, ids)))
        return [
            Old(from_literal(id_), from_literal(target), weight, metadata or {}, cells, numbers)
            for id_, target, weight, metadata, cells, numbers in rows
        ]

    def metadata_examples(self, keys: Collection[str]) -> dict[str, Any]:
        return instances.metadata_examples(self._session, self._entry, keys)


def _repeated(batch: Batch, row: int) -> InvalidInput:
    value = shown((batch.ids or [])[row])
    return AlreadyExists(
        f"The id {value} of {batch.rows.locate(row)} is also on an earlier row. Make the ids distinct."
    )
