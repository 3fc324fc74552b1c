"""What a collection holds: its instances by id, its size and its classes."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from operator import itemgetter
from tempfile import SpooledTemporaryFile
from typing import Any

import numpy as np

from ibldb.common import deadline
from ibldb.common.labels import Id, Label, check_id, from_literal, literal, order
from ibldb.engine.query.where import checked_filter
from ibldb.errors import InvalidInput, NotFound, full_disk_reported, shown, suggestion
from ibldb.io.filters import Filter
from ibldb.model import codec
from ibldb.model.neighborhoods import Floats
from ibldb.model.rows import Rows
from ibldb.model.scopes import scope_of
from ibldb.model.targets import refusal
from ibldb.postgres.session import Row, Session
from ibldb.repository import instances, reading
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.repository.reading import AGE, CELLS, COUNTS_FROM, ID, METADATA, NUMBERS, TARGET
from ibldb.repository.view import View
from ibldb.results import Instance
from ibldb.settings import Settings

_ITERATED_AT_ONCE = 2000


def instance(entry: Entry, row: Row) -> Instance:
    features = codec.features(entry.schema, row[CELLS], row[NUMBERS])
    return Instance(from_literal(row[ID]), features, from_literal(row[TARGET]), row[METADATA] or {})


def unpack(entry: Entry, rows: Sequence[Row]) -> Rows:
    """The features of whole instances, and their scopes."""
    features = codec.unpack(entry.schema, [row[CELLS] for row in rows], [row[NUMBERS] for row in rows])
    name = entry.schema.roles.scope
    if name is None:
        return features
    return replace(features, scopes=[scope_of((row[METADATA] or {}).get(name)) or "" for row in rows])


def times_of(entry: Entry, rows: Sequence[Row]) -> Floats | None:
    """From when whole instances count, if the collection has a time."""
    return np.array([row[COUNTS_FROM] for row in rows], np.float64) if entry.schema.roles.time else None


def id_literals(ids: Any) -> list[str]:
    """One id, or several, in their stored form."""
    if isinstance(ids, Mapping) or getattr(ids, "ndim", 1) > 1:
        raise InvalidInput(
            f"ids must be an id or a list of them, not a {type(ids).__name__}. A filter goes in where=."
        )
    ids = ids.tolist() if isinstance(ids, np.ndarray) else ids
    many = isinstance(ids, Iterable) and not isinstance(ids, str | bytes)
    literals = []
    for value in ids if many else [ids]:
        deadline.check()
        literals.append(literal(check_id(value)))
    return literals


def absent(entry: Entry, ids: Iterable[str]) -> NotFound:
    missing: list[Id] = [from_literal(text) for text in ids]
    more = f" (nor {len(missing) - 1:,} more of these)" if len(missing) > 1 else ""
    return NotFound(
        f"{shown(entry.name)} has no instance with the id {shown(missing[0])}{more}. "
        'Check the id and its type: 1 and "1" differ.'
    )


def get(session: Session, view: View, ids: list[str]) -> list[Instance]:
    return [instance(view.entry, row) for row in rows_of(session, view, ids)]


def rows_of(session: Session, view: View, ids: list[str]) -> list[Row]:
    found = {row[ID]: row for row in reading.by_ids(session, view, ids)} if view.entry.generation else {}
    if missing := [text for text in ids if text not in found]:
        raise absent(view.entry, missing)
    return [found[text] for text in ids]


def has(handle: Handle, ids: Any) -> list[bool]:
    asked = id_literals(ids)
    taken = handle.read(
        lambda session, view: (
            instances.taken(session, view.entry, asked) if view.entry.generation else set[str]()
        )
    )
    return [text in taken for text in asked]


def size(session: Session, view: View, where: object = None) -> int:
    condition = checked_filter(session, view, where)
    return reading.count(session, view, condition) if view.entry.generation else 0


def chunks(handle: Handle) -> Iterator[list[Instance]]:
    """The instances that there are now, oldest first, each as it is when its turn comes.

    Their ids wait on disk. A cursor would hold a connection and a snapshot for as long as the caller's loop lasts.
    """

    def note_ids(session: Session, view: View) -> None:
        spool.truncate(spool.seek(0))
        if not view.entry.generation:
            return
        size = min(_ITERATED_AT_ONCE, reading.rows_per_chunk(view.entry) // 4)
        with full_disk_reported():
            for ids in reading.all_ids(session, view, size):
                print(json.dumps(ids), file=spool, flush=True)

    def still_there(session: Session, view: View) -> list[Instance]:
        rows = reading.by_ids(session, view, json.loads(line))
        return [instance(view.entry, row) for row in sorted(rows, key=itemgetter(AGE))]

    with SpooledTemporaryFile(1 << 20, "w+") as spool:
        handle.read(note_ids)
        spool.seek(0)
        for line in spool:  # noqa: B007
            yield handle.read(still_there)


def unlabelled(session: Session, view: View) -> int:
    return reading.unlabelled(session, view) if view.entry.generation else 0


def check_predicts(entry: Entry, purpose: str) -> None:
    if not entry.target.predicts:
        raise refusal(purpose)


def classes_of(session: Session, view: View, tally: int | None = None) -> list[Label]:
    """Given the collection's `tally` of changes, they are read only if that has moved since the last time."""
    entry = view.entry
    if not (entry.generation and entry.target.has_classes):
        return []
    caches = view.caches_for(session)
    known = caches.classes
    if known is None or known[0] != tally:
        targets, tally = reading.targets(session, view)
        known = caches.classes = tally, entry.target.decode(targets)[0]
    return list(known[1])


def check_class_weights(
    session: Session, view: View, settings: Settings, where: Filter | None = None
) -> None:
    """A weight for a class that does not exist is a typing mistake, and would be ignored in silence."""
    if not isinstance(settings.class_weights, dict):
        return
    classes = classes_of(session, view)
    known = set(map(order, classes))
    for label in settings.class_weights:
        if known and order(label) not in known:
            if where is not None:
                classes = view.entry.target.decode(
                    [target for target, _ in reading.class_sizes(session, view, where)]
                )[0]
            raise InvalidInput(
                f"class_weights names {shown(label)}, which is no class. {suggestion(label, classes)}"
            )
