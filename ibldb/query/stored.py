"""What a collection holds: its instances by id, its size and its classes."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from ibldb import filters
from ibldb.errors import InvalidInput, NotFound, shown, suggestion
from ibldb.features import codec
from ibldb.labels import Id, Label, check_id, from_literal, literal, number_classes, order
from ibldb.repository import conditions, reading
from ibldb.repository.catalog import Entry
from ibldb.repository.reading import CELLS, ID, METADATA, NUMBERS, TARGET
from ibldb.repository.sessions.session import Row, Session
from ibldb.results import Instance
from ibldb.settings import Settings


def instance(entry: Entry, row: Row) -> Instance:
    features = codec.features(entry.schema, row[CELLS], row[NUMBERS])
    return Instance(from_literal(row[ID]), features, from_literal(row[TARGET]), row[METADATA] or {})


def id_literals(ids: Any) -> list[str]:
    """One id, or several, in their stored form."""
    if isinstance(ids, Mapping) or getattr(ids, "ndim", 1) > 1:
        raise InvalidInput(
            f"ids must be an id or a list of them, not a {type(ids).__name__}. A filter goes in where=."
        )
    ids = ids.tolist() if isinstance(ids, np.ndarray) else ids
    many = isinstance(ids, Iterable) and not isinstance(ids, str | bytes)
    return [literal(check_id(value)) for value in (ids if many else [ids])]


def absent(entry: Entry, ids: Iterable[str]) -> NotFound:
    missing: list[Id] = [from_literal(text) for text in ids]
    more = f" (nor {len(missing) - 1:,} more of these)" if len(missing) > 1 else ""
    return NotFound(
        f"{shown(entry.name)} has no instance with the id {shown(missing[0])}{more}. "
        'Check the id and its type: 1 and "1" differ.'
    )


def get(session: Session, entry: Entry, ids: list[str]) -> list[Instance]:
    found = {row[ID]: row for row in reading.by_ids(session, entry, ids)} if entry.generation else {}
    if missing := [text for text in ids if text not in found]:
        raise absent(entry, missing)
    return [instance(entry, found[text]) for text in ids]


def size(session: Session, entry: Entry) -> int:
    return reading.count(session, entry) if entry.generation else 0


def classes_of(session: Session, entry: Entry) -> list[Label]:
    if entry.task != "classification" or not entry.generation:
        return []
    return number_classes([from_literal(target) for target in reading.targets(session, entry)])[0]


def check_class_weights(session: Session, entry: Entry, settings: Settings) -> None:
    """A weight for a class that does not exist is a typing mistake, and would be ignored in silence."""
    if isinstance(settings.class_weights, dict) and (classes := classes_of(session, entry)):
        known = set(map(order, classes))
        for label in settings.class_weights:
            if order(label) not in known:
                raise InvalidInput(
                    f"class_weights names {shown(label)}, which is no class. {suggestion(label, classes)}"
                )


def check_filter(
    session: Session, entry: Entry, where: filters.Filter | None, *, deleting: bool = False
) -> filters.Filter | None:
    """A key that no instance has matches nothing or, negated, everything. Refuse those that are mistakes."""
    schema = entry.schema
    for test in filters.tests(where):
        is_column = test.key in schema.known_names and test.key not in schema.roles.metadata_columns
        values = test.operand if test.operator == "$in" else [test.operand]
        takes_all = deleting and (test.operator == "$ne") != (None in values)
        if (is_column or takes_all) and not conditions.has_key(session, entry, test.key):
            advice = (
                "To filter by a column, load it with metadata_columns=."
                if is_column
                else "Check its spelling."
            )
            raise InvalidInput(
                f"where filters by metadata, and no instance has the key {shown(test.key)}. {advice}"
            )
    return conditions.with_stored_times(session, entry, where, deleting=deleting)
