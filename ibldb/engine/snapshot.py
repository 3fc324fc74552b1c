"""A collection's instances in memory, as they stood at one moment."""

from dataclasses import dataclass

import numpy as np

from ibldb.common.labels import from_literal
from ibldb.common.progress import progress
from ibldb.engine.query import stored
from ibldb.engine.query.stored import unpack
from ibldb.errors import InvalidInput, shown
from ibldb.io.filters import LABELLED, both
from ibldb.learning.dataset import Snapshot
from ibldb.model.rows import Rows
from ibldb.postgres.session import Row, Session
from ibldb.repository import reading, scope_sample
from ibldb.repository.catalog import Entry
from ibldb.repository.reading import CELLS, CORRECTED, ID, KEY, METADATA, OFF_SAMPLE, TARGET, WEIGHT
from ibldb.repository.view import View


@dataclass(frozen=True)
class OneMoment:
    """The collection as an analysis reads it, within one snapshot."""

    session: Session
    view: View

    def __len__(self) -> int:
        return stored.size(self.session, self.view)

    def _snapshot(self, limit: int | None = None) -> Snapshot:
        return take(self.session, self.view, limit)


def take(session: Session, view: View, limit: int | None) -> Snapshot:
    entry = view.entry
    stored.check_predicts(entry, "to analyse")
    unlabelled = stored.unlabelled(session, view)
    total = stored.size(session, view) - unlabelled
    if unlabelled and not total:
        raise InvalidInput(f"No instance of {shown(entry.name)} has a target. Label some with relabel().")
    if not total:
        raise _empty(entry)
    chunks: list[Rows] = []
    rows: list[Row] = []
    among, share = scope_sample.narrowed(session, view, (limit or total) / total)
    with progress("Reading", min(total, limit or total)) as advance:
        for chunk in reading.everything(session, view, share, both(among, LABELLED)):
            chunks.append(unpack(entry, chunk))
            rows += [row[:CELLS] for row in chunk]
            advance(len(chunk))
    if not rows or entry.task is None:
        raise _empty(entry)
    classes, targets = entry.target.decode([row[TARGET] for row in rows])
    corrected = None
    off_sample = None
    if any(row[CORRECTED] is not None for row in rows):
        corrected = np.array([-1 if row[CORRECTED] is None else row[CORRECTED] for row in rows], np.intp)
    if reading.has_biased_corrections(session, view):
        off_sample = np.array([bool(row[OFF_SAMPLE]) for row in rows])
    return Snapshot(
        name=entry.name,
        task=entry.task,
        encoder=entry.encoder,
        rows=Rows.join(chunks),
        keys=[row[KEY] for row in rows],
        ids=[from_literal(row[ID]) for row in rows],
        targets=targets,
        classes=classes,
        weights=np.array([row[WEIGHT] for row in rows]),
        metadata=[row[METADATA] or {} for row in rows],
        total=total,
        unlabelled=unlabelled,
        corrected=corrected,
        off_sample=off_sample,
        times=stored.times_of(entry, rows),
    )


def _empty(entry: Entry) -> InvalidInput:
    return InvalidInput(f"The collection {shown(entry.name)} is empty. Add instances first.")
