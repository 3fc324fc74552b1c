"""Exporting a collection to a file, and restoring it with the same answers."""

import json
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ibldb.common.artifacts import Artifact
from ibldb.common.labels import from_literal, literal
from ibldb.common.progress import progress
from ibldb.engine import evidence
from ibldb.engine.export import archive, archive_past
from ibldb.engine.export.archive import Archive, Header
from ibldb.engine.export.archive_columns import InstanceColumns
from ibldb.engine.export.present import of_present_rows
from ibldb.engine.upkeep import lessons
from ibldb.engine.upkeep.rebuild import rebuild
from ibldb.engine.write import lifecycle
from ibldb.errors import notify, shown
from ibldb.io.filters import Filter
from ibldb.model.codec import Packed
from ibldb.model.rows import Batch, Marks, Rows
from ibldb.postgres import locks
from ibldb.postgres.builds import as_build, building
from ibldb.postgres.failures import Duplicate
from ibldb.postgres.session import Session
from ibldb.postgres.store import Store
from ibldb.repository import artifacts, catalog, health, instances, reading, storage, upkeep
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.repository.history import transfer
from ibldb.repository.instances import NewRows
from ibldb.repository.reading import AGE, CELLS, ID, KEY, MARKS, METADATA, NUMBERS, TARGET, WEIGHT
from ibldb.repository.view import View


def export(handle: Handle, path: object) -> int:
    destination = archive.destination(path)

    def work(session: Session, view: View) -> int:
        entry = view.entry
        if handle.store.current:
            # The caller's transaction has no single snapshot, and both passes must see the same rows.
            locks.exclusive(session, entry.id)
        counter = 0
        if entry.generation:
            counter = max(health.counter(session, entry) or 0, health.highest_number(session, entry))
        header = Header(entry, view.changes(session), counter)
        return archive.write(
            destination,
            header,
            of_present_rows(session, entry),
            lambda: stored(session, view),
            transfer.lines(session, entry) if entry.settings.history_days else (),
            _past_artifacts(session, entry),
        )

    def lengthy(session: Session, view: View) -> int:
        with building(session):
            return work(session, view)

    return handle.read(lengthy, primary=True)


def restore(store: Store, path: object, name: object, *, overwrite: bool) -> Handle:
    file = Archive(path)
    saved = file.header.entry
    if name is not None:
        saved = replace(saved, name=lifecycle.draft(name, None, saved.roles, {}).name)

    def work(session: Session) -> Handle:
        handle = lifecycle.create(store, saved, None, overwrite=overwrite)
        upkeep.count_changes(session, handle.entry, file.header.changes)
        if saved.has_corrections:
            catalog.note_corrections(session, replace(handle.entry, has_corrections=False))
            handle.refresh(session)
        if saved.summary:
            _load(session, handle.entry, file)
            handle.entry = _build(store, session, handle.entry)
            if file.lacks_past and saved.evidence is None:
                handle.entry = _with_evidence(session, handle.entry)
        if saved.settings.history_days and not file.lacks_past:
            transfer.load(session, handle.entry, file.history())
            artifacts.keep(session, handle.entry.id, file.artifacts)
        return handle

    handle = store.write(as_build(work))
    if file.lacks_past and saved.settings.history_days:
        notify(
            f"The history starts afresh, as there is no {shown(str(archive_past.beside(file.path)), 200)}. "
            "To have the old one, put that file beside the export and restore again."
        )
    return handle


def _past_artifacts(session: Session, entry: Entry) -> dict[str, Artifact]:
    """One that the history has lost must not prevent a backup."""
    digests = artifacts.of_history(session, entry.id) if entry.settings.history_days else {}
    found = (artifacts.find(session, entry.id, digest) for digest in digests)
    return {artifact.digest: artifact for artifact in found if not isinstance(artifact, artifacts.Lost)}


def stored(session: Session, view: View, where: Filter | None = None) -> Iterator[InstanceColumns]:
    if not view.entry.generation:
        return
    with progress("Exporting", view.entry.profile.instances) as advance:
        for rows in reading.everything(session, view, where=where):
            columns = list(zip(*rows, strict=True))
            yield InstanceColumns(
                ids=list(map(from_literal, columns[ID])),
                targets=list(map(from_literal, columns[TARGET])),
                weights=columns[WEIGHT],
                metadata=[
                    json.dumps(found, ensure_ascii=False) if found else None for found in columns[METADATA]
                ],
                ages=columns[AGE],
                packed=Packed(columns[KEY], columns[CELLS], columns[NUMBERS]),
                marks=[Marks(*row[MARKS]) for row in rows],
            )
            advance(len(rows))


def _load(session: Session, entry: Entry, file: Archive) -> None:
    storage.before_first_load(session, entry)
    with progress("Loading", file.size) as advance:
        for chunk in file.chunks():
            try:
                instances.insert(session, entry, _new_rows(chunk), freeze=storage.may_freeze(session, entry))
            except (Duplicate, TypeError, ValueError):
                raise file.altered() from None
            advance(len(chunk.ids))
    instances.index(session, entry)
    instances.reserve(session, entry, 1, beyond=file.header.counter)


def _new_rows(chunk: InstanceColumns) -> NewRows:
    metadata = [json.loads(text) if text else None for text in chunk.metadata]
    # The features are packed already.
    rows = Rows((), np.empty((len(chunk.ids), 0)))
    batch = Batch(rows, list(chunk.targets), None, metadata, np.array(chunk.weights, np.float64))
    return NewRows(batch, chunk.packed, list(map(literal, chunk.ids)), chunk.ages, chunk.marks)


def _build(store: Store, session: Session, entry: Entry) -> Entry:
    """Points under the saved statistics. The saved yardstick for unusual queries stays too, if there is one."""
    if entry.learning.lacks_distance:
        entry = lessons.learned_afresh(
            session, entry, "the export's second file, which has its distance, was absent"
        )
        return rebuild(store, session, entry, refit=True, retry=False)
    built = rebuild(store, session, entry, retry=False)
    nearest = entry.profile.nearest or built.profile.nearest
    profile = replace(built.profile, nearest=nearest, changes=entry.profile.changes)
    return catalog.save(session, replace(built, profile=profile))


def _with_evidence(session: Session, entry: Entry) -> Entry:
    """For an export whose evidence was in its second file. A new distance may have brought some already."""
    if entry.evidence and not entry.calibration:
        return entry
    return catalog.save(session, replace(entry, evidence=evidence.renewed(session, entry)))
