"""The way that every change to instances takes: each statement keeps the history and the effect in step."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from ibldb.engine.upkeep import writes
from ibldb.engine.upkeep.writes import Effect
from ibldb.engine.write import followed, timing
from ibldb.errors import InvalidInput
from ibldb.io.filters import Filter
from ibldb.model.rows import Marks
from ibldb.postgres.session import Session
from ibldb.repository import catalog, indexes, instances, points, times
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.repository.history.log import Logged, Recorder
from ibldb.repository.instances import NewRows


class Writer:
    """One change to a collection that has data, within its transaction."""

    def __init__(self, handle: Handle, session: Session, entry: Entry, undoes: Logged | None = None) -> None:
        self._handle = handle
        self._session = session
        self._entry = entry
        self._recorder = Recorder(session, entry, undoes)
        self.effect = Effect(entry)
        self._is_undo = undoes is not None
        self._has_corrected = False
        self._guard = followed.Guard(session, entry) if followed.is_direct(handle, entry) else None

    def insert(self, new: NewRows) -> None:
        if self._guard:
            self._guard.insert(new)
        instances.insert(self._session, self._entry, new, freeze=False)
        self._recorder.added(new.ids)
        self.effect.changed += len(new.ids)
        self.effect.novelty.watch(new.batch.rows)
        self.effect.added(new.batch.rows)
        self.effect.correct(self._corrections_in(new))

    def upsert(self, new: NewRows) -> bool:
        """Returns whether any instance was replaced."""
        if self._guard:
            self._guard.upsert(new)
        # An undo may change nothing but a column that is dropped at present, and has to be on record all the same.
        changed, moved, displaced = instances.upsert(
            self._session, self._entry, new, self._recorder.id, is_undo=self._is_undo
        )
        effect = self.effect
        rows = new.batch.rows
        effect.changed += len(changed)
        effect.novelty.watch(rows)
        effect.added(rows.take([row for row, text in enumerate(new.ids) if text in moved]))
        effect.removed(displaced)
        effect.replaced(key for key, text in zip(new.packed.keys, new.ids, strict=True) if changed.get(text))
        corrections = set(self._corrections_in(new))
        effect.correct(
            text for text, was_there in changed.items() if was_there or self._is_undo or text in corrections
        )
        return any(changed.values())

    def add_points(self, new: NewRows, vectors: NDArray[Any]) -> None:
        """For rows that were just inserted or upserted."""
        row = indexes.of(self._entry).first_overflow(self._entry.encoder.geometry, vectors)
        if row is not None:
            raise InvalidInput(
                f"The values of {new.batch.rows.locate(row)} are over 30,000 times the size of the stored ones, "
                f"which the index cannot hold. Correct them, or configure(index=False) first."
            )
        points.add(self._session, self._entry, new.packed.keys, vectors, new.ids)

    def relabel(self, ids: Sequence[str], targets: Sequence[str]) -> set[str]:
        """Returns the ids that were found."""
        if self._guard:
            self._guard.relabel(ids, targets)
        found = instances.relabel(self._session, self._entry, ids, targets, self._recorder.id)
        self.effect.changed += len(found)
        self.effect.correct(text for text in ids if text in found)
        self._has_corrected |= self._entry.settings.learn
        return found

    def restore_labels(self, ids: Sequence[str], targets: Sequence[str], marks: Sequence[Marks]) -> None:
        if self._guard:
            self._guard.relabel(ids, targets)
        found = instances.restore_labels(self._session, self._entry, ids, targets, marks, self._recorder.id)
        self.effect.changed += len(found)
        self.effect.correct(text for text in ids if text in found)

    def delete(self, ids: Sequence[str] | None, where: Filter | None = None) -> None:
        if self._guard:
            self._guard.delete(ids, where)
        for gone in instances.delete(self._session, self._entry, ids, where, self._recorder.id):
            self.effect.changed += len(gone.keys)
            self.effect.removed(gone)

    def finish(self, kind: str) -> int:
        """Record the change under this kind, and hand its effect to upkeep. Returns how many instances changed."""
        if self._entry.schema.roles.time:
            if self._is_undo:
                timing.after_undo(self._session, self._entry)
            times.stamp(self._session, self._entry)
        self._recorder.finish(kind, self.effect.changed)
        writes.after_write(self._handle, self._session, self.effect)
        if self._has_corrected:
            # This comes last, as it outdates the entry that the write has worked with.
            catalog.note_corrections(self._session, self._entry)
        if self._guard:
            self._guard.finish()
        return self.effect.changed

    def _corrections_in(self, new: NewRows) -> list[str]:
        """The ids of those rows that are corrections."""
        if not new.marks:
            return []
        ids = [text for text, marks in zip(new.ids, new.marks, strict=True) if marks.corrected is not None]
        self._has_corrected |= bool(ids)
        return ids
