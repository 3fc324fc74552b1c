"""Reverts one recorded change, as a new change."""

from dataclasses import replace

import numpy as np

from ibldb import settings
from ibldb.errors import InvalidInput, NotFound, shown
from ibldb.features import codec
from ibldb.features.reshape import by_column, from_columns, padded
from ibldb.features.rows import Batch
from ibldb.labels import from_literal
from ibldb.progress import progress
from ibldb.query.history import check_number, logged
from ibldb.query.stored import size
from ibldb.repository import placement
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.repository.history import log, versions
from ibldb.repository.history.log import Logged
from ibldb.repository.history.versions import Version
from ibldb.repository.instances import NewRows
from ibldb.repository.sessions.session import Session
from ibldb.upkeep import maintain
from ibldb.wording import call, option
from ibldb.write import alter, configure
from ibldb.write.writer import FEW_ROWS, Writer

_IDS_SHOWN = 10


def undo(handle: Handle, number: object) -> int:
    wanted = check_number(number)
    change = handle.read(lambda session, entry: logged(session, entry, wanted), primary=True)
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
        batch=change.size > FEW_ROWS,
        build=change.size >= maintain.LARGE_ADD,
    )


def _undo_settings(handle: Handle, session: Session, entry: Entry, number: int) -> Entry:
    change = logged(session, entry, number)
    assert change.settings is not None
    before = settings.from_json(change.settings["before"])
    if "history_days" in before and before["history_days"] is None:
        raise InvalidInput(
            f"Change {number} turned history on, so undoing it would erase the history. "
            f"If that is meant, set {option('history_days')} to none with {call('configure')}."
        )
    for later in log.later_settings(session, entry, change):
        if change.alteration and later.alteration:
            raise InvalidInput(
                f"Change {number} cannot be undone, as {_named(later.number)} altered the columns again. "
                f"Change them with {call('alter')}."
            )
        if later.settings and (both := sorted(before.keys() & later.settings["after"].keys())):
            raise InvalidInput(
                f"Change {number} cannot be undone, as {_named(later.number)} set {', '.join(map(option, both))} "
                f"again. Set what you want with {call('configure')}."
            )
    if change.alteration:
        del before["schema"], before["columns"]
        return alter.undo(handle.store, session, entry, change, before)
    return configure.apply(handle.store, session, entry, before, kind="undo")


def _undo_instances(handle: Handle, session: Session, entry: Entry, number: int, *, nested: bool) -> int:
    change = logged(session, entry, number)
    _check_untouched(session, entry, change)
    placement.of(entry)(session, entry).before_write()
    writer = Writer(handle, session, entry)
    if change.kind == "delete":
        writer.effect.lacks_points = maintain.defers_points(
            handle.store, session, entry, change.size, nested=nested
        )
    since = log.alterations(session, entry, change)
    with progress("Undoing", change.size) as advance:
        for chunk in versions.of_change(session, entry, change):
            _revert(writer, entry, _in_todays_columns(entry, chunk, since))
            advance(len(chunk))
    # Only now are the rows locked, so that a writer who was first has committed and shows. So does a prune.
    _check_untouched(session, entry, logged(session, entry, number))
    if not writer.effect.changed:
        raise NotFound(f"The instances of change {number} have been forgotten, so there is nothing to undo.")
    return writer.finish("undo")


def _in_todays_columns(entry: Entry, chunk: list[Version], since: list[Logged]) -> list[Version]:
    """A column that has been added `since` is a gap, even if it took the name of one that they had."""
    alterations = [(change.kind, found) for change in since if (found := change.alteration)]
    schema = alterations[0][1].schema if alterations else entry.schema
    if not (schema.columns and (whole := [version for version in chunk if version.key])):
        return chunk
    rows = codec.unpack(schema, [padded(schema, v.cells) for v in whole], [v.numbers for v in whole])
    new, before = set[str](), set[str]()
    for place, (kind, alteration) in enumerate(alterations):
        # Only the latest alteration can be undone. If that came before the change, its undo brings other columns.
        new, before = before if place and kind == "undo" else new.union(alteration.added), new
    values = {column: cells for column, cells in by_column(schema, rows).items() if column.name not in new}
    packed = codec.pack(from_columns(entry.schema, values, len(whole)))
    gone = set(schema.roles.metadata_columns) - set(entry.schema.roles.metadata_columns)
    return [version for version in chunk if not version.key] + [
        version._replace(
            key=key,
            cells=cells,
            numbers=numbers,
            metadata={name: value for name, value in (version.metadata or {}).items() if name not in gone},
        )
        for version, key, cells, numbers in zip(whole, *packed, strict=True)
    ]


def _revert(writer: Writer, entry: Entry, chunk: list[Version]) -> None:
    if added := [version.id for version in chunk if version.target is None]:
        writer.delete(added)
    if targets := {version.id: version.target for version in chunk if version.target and not version.key}:
        writer.relabel([*targets], [*targets.values()])
    if whole := [version for version in chunk if version.key]:
        writer.upsert(new := _new_rows(entry, whole))
        if not writer.effect.lacks_points:
            writer.add_points(new, entry.encoder.encode(new.batch.rows))


def _new_rows(entry: Entry, whole: list[Version]) -> NewRows:
    """With their old ages, so that they win the ties that they won before."""
    ids, targets, ages, weights, keys, metadata, cells, numbers = zip(*whole, strict=True)
    rows = codec.unpack(entry.schema, cells, numbers)
    rows = replace(rows, locate=lambda row: f"the instance {shown(from_literal(ids[row]))}")
    # Rows of unlike types of number meet in one, which may round them. So the stored bytes are kept.
    packed = codec.Packed(keys, cells, numbers)
    batch = Batch(rows, list(map(from_literal, targets)), None, list(metadata), np.array(weights))
    return NewRows(batch, packed, ids, ages)


def _check_untouched(session: Session, entry: Entry, change: Logged) -> None:
    if touched := versions.touched_since(session, entry, change, _IDS_SHOWN):
        listed = ", ".join(f"{shown(from_literal(text))} (by {_named(later)})" for text, later, _ in touched)
        more = f" and {rest:,} more" if (rest := touched[0][2] - len(touched)) else ""
        raise InvalidInput(
            f"Change {change.number} cannot be undone, as these ids have changed since: {listed}{more}. "
            f"See what they were with {call('history')}, and correct them yourself."
        )


def _named(number: int | None) -> str:
    return "this transaction" if number is None else f"change {number}"
