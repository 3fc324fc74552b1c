"""What a direct write may do to a collection that follows a table. The table is the truth."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from ibldb.common import deadline
from ibldb.common.labels import NO_LABEL, Label, from_literal, literal
from ibldb.engine.query.sql_tables import column_named
from ibldb.errors import DatabaseError, InvalidInput, NotFound, SetupError, notify, shown
from ibldb.io.filters import Filter
from ibldb.postgres import locks
from ibldb.postgres.failures import Busy
from ibldb.postgres.session import Session
from ibldb.postgres.store import Store
from ibldb.repository import instances
from ibldb.repository.catalog import Entry, Follow
from ibldb.repository.follow import queue, source, states, trigger
from ibldb.repository.follow.keys import Key
from ibldb.repository.follow.source import Source
from ibldb.repository.handle import Handle
from ibldb.repository.instances import NewRows

# The application's statements queue behind a wait for a lock on its table. So the wait is brief, and is repeated
# after a rest: for about half a minute in all.
TURNS = (0.02,) * 10 + (0.05,) * 10 + (0.25,) * 20
_RESTS_PER_WAIT = 4
# A trigger that does nothing any more is worth about three seconds.
_TURNS_TO_DROP = TURNS[:18]


class Follower(Handle):
    """The handle through which the table's own changes come."""

    is_upkeep = True


def is_direct(handle: Handle, entry: Entry) -> bool:
    """Whether a write through this handle could set the collection apart from its table."""
    return entry.follow is not None and not isinstance(handle, Follower)


def refusal(entry: Entry, remedy: str = "Insert, update or delete its rows there") -> InvalidInput:
    assert entry.follow is not None
    return InvalidInput(
        f"{shown(entry.name)} follows the table {shown(entry.follow.table)}, which is the truth. "
        f"{remedy}, or first call unfollow()."
    )


class Guard:
    """Watches over one direct write.

    It may change the rows' labels, if they are written back. Corrections that have no id of their own stand for no
    row, and are free to come and go.
    """

    def __init__(self, session: Session, entry: Entry) -> None:
        assert entry.follow is not None
        self._session = session
        self._entry = entry
        self._follow = entry.follow
        self._labels: dict[str, str] = {}

    def insert(self, new: NewRows) -> None:
        are_corrections = new.marks and all(marks.corrected is not None for marks in new.marks)
        if new.batch.ids is not None or not are_corrections:
            raise refusal(self._entry)

    def upsert(self, new: NewRows) -> None:
        """Only the labels may differ from those of the stored instances."""
        keys = instances.keys_of(self._session, self._entry, new.ids)
        olds = instances.locked(self._session, self._entry, new.ids)
        stored = {id_: (keys[id_], weight, metadata) for id_, _, weight, metadata, *_ in olds}
        weights, targets, documents = new.columns()
        for id_, key, weight, document in zip(new.ids, new.packed.keys, weights, documents, strict=True):
            if stored.get(id_) != (key, weight, document and json.loads(document)):
                raise refusal(self._entry)
        self.relabel(new.ids, targets)

    def relabel(self, ids: Sequence[str], targets: Sequence[str]) -> None:
        loose = states.loose_among(self._session, self._entry, ids)
        self._labels |= {id_: target for id_, target in zip(ids, targets, strict=True) if id_ not in loose}
        if self._labels and not self._follow.write_back:
            raise refusal(self._entry, "Change the label there, or follow it with write_back=True")

    def delete(self, ids: Sequence[str] | None, where: Filter | None) -> None:
        found = instances.locked_ids(self._session, self._entry, where) if ids is None else ids
        stored = list(instances.taken(self._session, self._entry, found))
        if len(states.loose_among(self._session, self._entry, stored)) < len(stored):
            raise refusal(self._entry)

    def finish(self) -> None:
        """This comes last, as the application's rows stay locked until the commit."""
        ids = sorted(instances.taken(self._session, self._entry, list(self._labels)))
        if not ids:
            return
        table = usable_source(self._session, self._entry)
        rows = [(*key_of(id_, self._follow, table), self._spelled(id_)) for id_ in ids]
        written = source.write_labels(self._session, table, self._follow.key, self._follow.target, rows)
        for place, id_ in enumerate(ids):
            if place not in written:
                raise NotFound(
                    f"The row {shown(from_literal(id_))} has left the table {table.name}. Leave it out."
                )

    def _spelled(self, id_: str) -> str | None:
        target = self._labels[id_]
        return None if target == NO_LABEL else spelled(from_literal(target))


def spelled(label: Label) -> str:
    """As PostgreSQL reads it. An integer column would refuse "1.0"."""
    if isinstance(label, float) and label.is_integer() and abs(label) < 2**53:
        return str(int(label))
    return label if isinstance(label, str) else literal(label)


def key_of(id_: str, follow: Follow, table: Source) -> Key:
    """The key of the row that would have this id. It is empty if the id is of another shape."""
    value = from_literal(id_)
    parts = [value]
    if len(follow.key) > 1:
        parts = []
        with suppress(ValueError, TypeError):
            parts = json.loads(value)
    if not isinstance(parts, list) or len(parts) != len(follow.key):
        return ()
    prefixes = ("\\x" if table.types[name].name == "bytea" else "" for name in follow.key)
    return tuple(f"{prefix}{part}" for prefix, part in zip(prefixes, parts, strict=True))


def usable_source(session: Session, entry: Entry) -> Source:
    table = source.followed(session, entry)
    why = obstacle(entry, table)
    if why or table is None:
        raise SetupError(f"{shown(entry.name)} cannot follow its table. {why}")
    return table


def obstacle(entry: Entry, table: Source | None) -> str | None:
    """Why the table's changes cannot be applied, with the remedy."""
    follow = entry.follow
    assert follow is not None
    if table is None:
        return (
            f"The table {shown(follow.table)} has been dropped, or has lost its trigger. "
            "Call follow() again, or unfollow()."
        )
    if not table.is_followable:
        return (
            f"A trigger would miss changes of {table.name}. Follow an ordinary or a partitioned table that is "
            "logged, and that no other table inherits from."
        )
    if table.hides_rows:
        return (
            f"This role cannot read every row of {table.name}. Grant it SELECT and, under row-level security, "
            "BYPASSRLS."
        )
    for name in (*follow.key, follow.target):
        if name not in table.types:
            return f"The table {table.name} has no column {shown(name)}. Put it back, or call follow() again."
    for name in (*entry.schema.inputs, *entry.schema.roles.special.values()):
        if column_named(table.types, name) is None:
            return (
                f"The table {table.name} has no column {shown(name)}. Give it one, or take that feature out of "
                "the collection with alter()."
            )
    return None


def refuse_missing_columns(session: Session, old: Entry, new: Entry) -> None:
    """A new feature has to be a column of the table, which gives its values from then on."""
    table = source.followed(session, old) if old.follow else None
    for name in new.schema.inputs:
        if table and name not in old.schema.inputs and column_named(table.types, name) is None:
            raise refusal(old, f"Add the column {shown(name)} there")


def in_turns(store: Store, work: Callable[[Session, float], object], turns: Sequence[float]) -> bool:
    """Do work that locks the application's table, given the seconds that it may wait. Returns whether it is done."""
    for seconds in turns:
        with suppress(Busy), store.transaction() as session:
            work(session, seconds)
            return True
        deadline.sleep(seconds * _RESTS_PER_WAIT)
    return False


def stop(store: Store, session: Session, entry: Entry) -> None:
    """End any following. The trigger does nothing from the commit on, and is then dropped."""

    def after_commit() -> None:
        with suppress(DatabaseError):
            if drop_trigger(store, entry.id, _TURNS_TO_DROP):
                return
        notify(
            "The table is in use, so its trigger is still there. It does nothing, and maintain() drops it."
        )

    if not store.is_temporary and queue.end(session, entry):
        trigger.silence(session, entry.id)
        session.after_commit["trigger", entry.id] = after_commit


def drop_trigger(store: Store, collection: int, turns: Sequence[float] = TURNS[:1]) -> bool:
    """That of a collection which follows no table. Returns whether it is done."""
    return in_turns(store, partial(_drop_trigger, collection), turns)


def _drop_trigger(collection: int, session: Session, seconds: float) -> None:
    # Whoever has the catalog lock may be about to follow a table again.
    if not locks.try_catalog(session, collection):
        raise Busy
    if collection in trigger.leftovers(session):
        queue.clear(session, collection)
        with locks.waiting_at_most(session, seconds):
            trigger.drop(session, collection)
        queue.clear(session, collection)
