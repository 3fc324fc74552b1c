"""Reverts one recorded change, as a new change."""

from collections import Counter
from dataclasses import replace

import numpy as np

from ibldb import settings
from ibldb.common.labels import from_literal
from ibldb.common.progress import progress
from ibldb.engine.query.history import check_number, logged
from ibldb.engine.query.stored import size
from ibldb.engine.upkeep import writes
from ibldb.engine.write import alter, choices, configure
from ibldb.engine.write.past_rows import Past
from ibldb.engine.write.writer import Writer
from ibldb.errors import InvalidInput, NotFound, shown
from ibldb.model import codec
from ibldb.model.reshape import from_columns, padded
from ibldb.model.rows import Batch
from ibldb.postgres.session import Session
from ibldb.repository import placement
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.repository.history import log, versions
from ibldb.repository.history.log import Logged
from ibldb.repository.history.versions import Version
from ibldb.repository.instances import NewRows

_IDS_SHOWN = 10


def undo(handle: Handle, number: object) -> int:
    asked = check_number(number)
    change = handle.read(lambda session, view: _meant(session, view.entry, asked), primary=True)
    wanted = check_number(change.number)
    if change.kind == "calibrate":
        raise InvalidInput(
            f"Change {wanted} is a calibration, which cannot be undone. For another, call calibrate(). "
            "To undo a write, find its number with history()."
        )
    if change.kind == "forget":
        raise InvalidInput(
            f"Change {wanted} erased instances for good, and cannot be undone. Add them again."
        )
    if change.settings:
        handle.entry = handle.change(lambda session, entry: _undo_settings(handle, session, entry, wanted))
        return handle.read(size, primary=True) if change.alteration else 0
    nested = handle.store.current is not None
    return handle.write(
        lambda session, entry: _undo_instances(handle, session, entry, wanted, nested=nested),
        batch=change.size > writes.FEW_ROWS,
        build=change.size >= writes.LARGE_ADD,
    )


def _meant(session: Session, entry: Entry, number: int) -> Logged:
    """A refit or a lesson only follows from the instances. To undo it is to undo the change that it followed."""
    change = logged(session, entry, number)
    if change.kind not in ("refit", "learn"):
        return change
    cause = log.before_refits(session, entry, change)
    if cause is None:
        raise NotFound(f"Change {number} is upkeep, and the change that it followed is no longer kept.")
    return logged(session, entry, cause)


def _undo_settings(handle: Handle, session: Session, entry: Entry, number: int) -> Entry:
    change = logged(session, entry, number)
    assert change.settings is not None
    before = settings.from_json(change.settings["before"])
    if "history_days" in before and before["history_days"] is None:
        raise InvalidInput(
            f"Change {number} turned history on, so undoing it would erase the history. "
            "If that is meant, set history_days to none with configure()."
        )
    later = log.later_settings(session, entry, change)
    for name in change.settings["after"]:
        other = _standing(later, name)
        if other:
            did = "altered the columns" if name == "columns" else f"set {name}"
            raise InvalidInput(
                f"Change {number} cannot be undone, as {_named(other.number)} {did} again. Undo that first, "
                f"or set what you want with {'alter' if name == 'columns' else 'configure'}()."
            )
    if change.alteration:
        del before["schema"], before["columns"]
        return alter.undo(handle.store, session, entry, change, before)
    return configure.apply(handle.store, session, entry, choices.in_undo(entry, before), undoes=change)


def _standing(later: list[Logged], name: str) -> Logged | None:
    """The first of these changes to a setting, or to the "columns", that no undo cancels."""
    setting = [change for change in later if change.settings and name in change.settings["after"]]
    links = Counter(change.chain for change in setting)
    return next((change for change in setting if links[change.chain] % 2), None)


def _undo_instances(handle: Handle, session: Session, entry: Entry, number: int, *, nested: bool) -> int:
    change = logged(session, entry, number)
    _check_untouched(session, entry, change)
    placement.of(entry)(session, entry).before_write()
    writer = Writer(handle, session, entry, change)
    if change.kind == "delete":
        writer.effect.lacks_points = writes.defers_points(handle, session, entry, change.size, nested=nested)
    past = Past(session, entry) if log.alterations(session, entry, change) else None
    with progress("Undoing", change.size) as advance:
        for chunk in versions.of_change(session, entry, change):
            _revert(writer, entry, _in_todays_columns(entry, change, chunk, past))
            advance(len(chunk))
    # Only now are the rows locked, so that a writer who was first has committed and shows. So does a prune.
    _check_untouched(session, entry, logged(session, entry, number))
    if not writer.effect.changed:
        raise NotFound(f"The instances of change {number} have been forgotten, so there is nothing to undo.")
    return writer.finish("undo")


def _in_todays_columns(
    entry: Entry, change: Logged, chunk: list[Version], past: Past | None
) -> list[Version]:
    """`past` is needed if the columns have been altered since the change."""
    schema = entry.schema
    whole = [version for version in chunk if version.key]
    if schema.is_array or not whole:
        return chunk
    if past:
        undone = past.undone(change, whole)
        values = {column: past.today.cells(column, undone) for column in schema.columns}
        rows = from_columns(schema, values, len(whole))
        whole = [
            old._replace(metadata=past.today.metadata(row)) for old, row in zip(whole, undone, strict=True)
        ]
    else:
        rows = codec.unpack(
            schema, [padded(schema, old.cells) for old in whole], [old.numbers for old in whole]
        )
    return [version for version in chunk if not version.key] + [
        version._replace(key=key, cells=cells, numbers=numbers)
        for version, key, cells, numbers in zip(whole, *codec.pack(rows), strict=True)
    ]


def _revert(writer: Writer, entry: Entry, chunk: list[Version]) -> None:
    added = [version.id for version in chunk if version.target is None]
    if added:
        writer.delete(added)
    targets = {version.id: version.target for version in chunk if version.target and not version.key}
    if targets:
        marks = [version.marks for version in chunk if version.id in targets]
        writer.restore_labels([*targets], [*targets.values()], marks)
    whole = [version for version in chunk if version.key]
    if whole:
        new = _new_rows(entry, whole)
        writer.upsert(new)
        if not writer.effect.lacks_points:
            writer.add_points(new, entry.encoder.encode(new.batch.rows))


def _new_rows(entry: Entry, whole: list[Version]) -> NewRows:
    """With their old ages, so that they win the ties that they won before."""
    ids, targets, ages, weights, keys, metadata, cells, numbers, *_ = zip(*whole, strict=True)
    rows = codec.unpack(entry.schema, cells, numbers)
    rows = replace(rows, locate=lambda row: f"the instance {shown(from_literal(ids[row]))}")
    # Rows of unlike types of number meet in one, which may round them. So the stored bytes are kept.
    packed = codec.Packed(keys, cells, numbers)
    batch = Batch(rows, list(map(from_literal, targets)), None, list(metadata), np.array(weights))
    return NewRows(batch, packed, ids, ages, [version.marks for version in whole])


def _check_untouched(session: Session, entry: Entry, change: Logged) -> None:
    touched = versions.touched_since(session, entry, change, _IDS_SHOWN)
    if touched:
        listed = ", ".join(f"{shown(from_literal(text))} (by {_named(later)})" for text, later, _ in touched)
        _, _, total = touched[0]
        more = f" and {total - len(touched):,} more" if total > len(touched) else ""
        raise InvalidInput(
            f"Change {change.number} cannot be undone, as these ids have changed since: {listed}{more}. "
            "Undo those changes first, or see what they were with history() and correct them yourself."
        )


def _named(number: int | None) -> str:
    return "this transaction" if number is None else f"change {number}"
