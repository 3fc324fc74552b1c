"""Settles the features of a collection that began to follow its table before that had many rows.

A column's type says most, but only its values tell categories from wording and from identifiers. A first ticket that
says "Help" must not make every later one a category of its own.
"""

from contextlib import suppress
from dataclasses import replace

from ibldb.engine.query import stored
from ibldb.engine.write import alter
from ibldb.engine.write.followed import Follower
from ibldb.errors import InvalidInput
from ibldb.io.intake import Intake
from ibldb.io.names import written_names
from ibldb.model.schema import Roles
from ibldb.postgres import locks
from ibldb.postgres.session import Session
from ibldb.repository import catalog, reading
from ibldb.repository.view import View
from ibldb.results import Instance

_ENOUGH_ROWS = 200


def settle(handle: Follower, session: Session, *, has_seen_all: bool) -> None:
    """Look at the categories again, once, when there are enough rows, unless the first load `has_seen_all`."""
    entry = handle.refresh(session)
    assert entry.follow is not None
    if (
        not (entry.follow.has_open_kinds and entry.generation)
        or reading.count(session, View(entry)) < _ENOUGH_ROWS
    ):
        return
    if not locks.try_catalog(session, entry.id):
        return
    if not has_seen_all:
        chunks = reading.everything(session, View(entry))
        instances = [stored.instance(entry, row) for rows in chunks for row in rows]
        # If no feature would be left, they stay as they are.
        with suppress(InvalidInput):
            _change_kinds(handle, instances)
    catalog.note_follow(session, entry, replace(entry.follow, has_open_kinds=False))


def _change_kinds(handle: Follower, instances: list[Instance]) -> None:
    schema = handle.entry.schema
    values = {
        column.name: [instance.features[column.name] for instance in instances]
        for column in schema.columns
        if column.kind == "category" and column.name not in schema.roles.kinds
    }
    inferred = Intake(values).infer(Roles(), "search", has_others=True, learns=True) if values else None
    if inferred is None:
        return
    texts = {column.name: values[column.name] for column in inferred[0].columns if column.kind == "text"}
    dropped = [*texts, *inferred[0].left_out]
    if dropped:
        ids = {written_names(schema)[0]: [instance.id for instance in instances]}
        alter.alter(handle, ids | texts if texts else None, dropped, dict.fromkeys(texts, "text"), None)
