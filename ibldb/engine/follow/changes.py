"""Applies a followed table's changes to the collection, a batch of keys at a time.

The keys leave the queue in the transaction that applies them, and their rows are read after that. So a kill loses
nothing, and a change that commits later has a key of its own still waiting.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from ibldb.common.labels import NO_LABEL, from_literal, order
from ibldb.engine.follow import kinds
from ibldb.engine.follow.table import FollowedTable, TableRow
from ibldb.engine.query.sql_tables import column_named
from ibldb.engine.upkeep.writes import FEW_ROWS, worth_a_rebuild
from ibldb.engine.write import add, embed, followed
from ibldb.engine.write.followed import Follower
from ibldb.engine.write.writer import Writer
from ibldb.errors import DiskFull, InvalidInput, NotFound
from ibldb.model.scopes import scope_of
from ibldb.model.values import plain
from ibldb.postgres import locks
from ibldb.postgres.session import Session
from ibldb.repository import catalog, indexes
from ibldb.repository.catalog import Entry
from ibldb.repository.follow import queue, source, states, trigger
from ibldb.repository.follow.states import State, Stored

# A batch has to be quick, since the next change waits for it. A large one is limited by memory alone.
_BATCH, _LARGE_BATCH = 1000, 20_000
_IDS_AT_ONCE = 5000


class Applied(NamedTuple):
    rows: int = 0
    set_aside: int = 0


def are_waiting(session: Session, entry: Entry) -> bool:
    table = FollowedTable(session, entry, followed.usable_source(session, entry))
    return queue.has_keys(session, entry) or table.fingerprint != queue.fingerprint(session, entry)


def apply_some(handle: Follower, session: Session, until: datetime | None) -> Applied | None:
    """One batch of the changes that were made by then, or None if there are none. The caller holds `queue.lock`."""
    entry = handle.refresh(session)
    taken = queue.take(session, entry, _batch_size(session, entry), until)
    locks.of_writer(session, entry.id, batch=len(taken) > FEW_ROWS)
    entry = handle.refresh(session)
    table = FollowedTable(session, entry, followed.usable_source(session, entry))
    if None in taken or table.fingerprint != queue.fingerprint(session, entry):
        return _compare_whole(handle, session, table)
    if not taken:
        return None
    applied = _Batch(handle, session, table).apply(list(dict.fromkeys(key for key in taken if key)))
    kinds.settle(handle, session, has_seen_all=not (entry.generation or applied.set_aside))
    if not entry.generation:
        # The first load has chosen among the columns, which calls for no second comparison.
        queue.note_fingerprint(session, entry, FollowedTable(session, handle.entry, table.source).fingerprint)
    return applied


def _batch_size(session: Session, entry: Entry) -> int:
    """It is large for the first rows, which fix the features, and where a new index is the quicker way."""
    if not entry.generation:
        return _LARGE_BATCH
    many = round(worth_a_rebuild(entry))
    may_rebuild = indexes.of(entry).is_approximate and many <= _LARGE_BATCH
    return _LARGE_BATCH if may_rebuild and queue.has_many(session, entry, many) else _BATCH


def _compare_whole(handle: Follower, session: Session, table: FollowedTable) -> Applied:
    """Remove the instances whose rows have gone, and queue every row that is there."""
    entry = handle.entry
    assert entry.follow is not None
    trigger.define(session, entry.id, table.source, entry.follow.key)
    queue.clear(session, entry.id)
    removed = 0
    for ids in states.known_ids(session, entry, _IDS_AT_ONCE):
        gone = sorted(set(ids) - table.present(ids))
        removed += _delete(handle, session, gone)
        states.save(
            session, entry, [State(old.id, old.key) for old in states.of_ids(session, entry, gone).values()]
        )
    queue.note_fingerprint(session, entry, table.fingerprint)
    source.queue_all(session, entry, table.source, entry.follow.key)
    return Applied(removed)


def _delete(handle: Follower, session: Session, ids: Sequence[str]) -> int:
    if not (ids and handle.entry.generation):
        return 0
    writer = Writer(handle, session, handle.entry)
    writer.delete(ids)
    return writer.finish("delete")


class _Batch:
    def __init__(self, handle: Follower, session: Session, table: FollowedTable) -> None:
        assert handle.entry.follow is not None
        self._handle = handle
        self._session = session
        self._table = table
        self._follow = handle.entry.follow

    def apply(self, keys: Sequence[tuple[str, ...]]) -> Applied:
        handle, session, entry = self._handle, self._session, self._handle.entry
        if self._follow.write_back:
            # A label that is being written back is waited for, or the row's old label would take its place.
            states.stored(session, entry, self._table.ids(keys))
        rows = {row.id: row for row in self._table.rows(keys)}
        before = states.stored(session, entry, list(rows))
        readable = [row for row in rows.values() if row.exists and row.reason is None]
        _delete(handle, session, self._leaving_their_scope(readable, before))
        # A model that is missing is no fault of a row's, so it has to fail here.
        embed.with_model(entry.schema, entry.settings.text_model)
        self._store(readable)
        entry = handle.refresh(session)
        _delete(handle, session, [id_ for id_ in before if not rows[id_].exists or rows[id_].reason])
        after = states.stored(session, entry, list(rows))
        old_states = states.of_ids(session, entry, list(rows))
        self._save_states(rows, old_states, before, after)
        self._count_voteless(before, after)
        corrections = [
            id_
            for id_ in rows
            if id_ in before and id_ in after and self._corrects(before[id_], after[id_], old_states.get(id_))
        ]
        if corrections:
            states.mark_as_corrections(session, entry, corrections)
            catalog.note_corrections(session, entry)
        return Applied(len(rows), sum(row.exists and row.reason is not None for row in rows.values()))

    def _leaving_their_scope(self, rows: Sequence[TableRow], before: Mapping[str, Stored]) -> list[str]:
        """An instance never moves from one scope to another, so these have to go and come anew."""
        column = column_named(self._table.columns, self._handle.entry.schema.roles.scope)
        if column is None:
            return []
        place = self._table.columns.index(column)
        return [
            row.id
            for row in rows
            if row.id in before and scope_of(plain(row.values[place])) != scope_of(before[row.id].scope)
        ]

    def _store(self, rows: Sequence[TableRow]) -> None:
        """Those that the collection refuses are found by halving, and get their reason."""
        if not rows:
            return
        try:
            add.add(self._handle, self._table.intake(rows), overwrite=True, keep_ids=False)
        except (NotFound, DiskFull):
            raise
        except InvalidInput as error:
            if len(rows) == 1:
                rows[0].reason = str(error)
            else:
                self._store(rows[: len(rows) // 2])
                self._store(rows[len(rows) // 2 :])

    def _save_states(
        self,
        rows: Mapping[str, TableRow],
        old_states: Mapping[str, State],
        before: Mapping[str, Stored],
        after: Mapping[str, Stored],
    ) -> None:
        """A row keeps its decision unless its features have changed. So the output's own triggers may update it."""
        changed = []
        for id_, row in rows.items():
            lacks_label = after[id_].target == NO_LABEL if id_ in after else row.exists and row.lacks_label
            needs_decision = lacks_label and self._follow.output is not None
            reason = row.reason if row.exists else None
            old = old_states.get(id_, State(id_, row.key))
            is_same = (old.needs_decision, old.reason) == (needs_decision, reason)
            if not is_same or (needs_decision and before.get(id_) != after.get(id_)):
                changed.append(
                    State(id_, row.key, needs_decision, reason, old.decision if needs_decision else None)
                )
        if changed:
            states.save(self._session, self._handle.entry, changed)

    def _count_voteless(self, before: Mapping[str, Stored], after: Mapping[str, Stored]) -> None:
        either = {**before, **after}
        amount = sum(either[id_].target == NO_LABEL for id_ in before.keys() ^ after.keys())
        if amount:
            queue.count_voteless_changes(self._session, self._handle.entry, amount)

    def _corrects(self, was: Stored, now: Stored, state: State | None) -> bool:
        """Whether a new label overrules the row's decision or, as `relabel` does in a learning collection, a label."""
        if now.target in (NO_LABEL, was.target):
            return False
        entry = self._handle.entry
        if was.target != NO_LABEL:
            return entry.settings.learn and was.features == now.features
        if state is None or state.decision is None:
            return False
        label, decision = from_literal(now.target), from_literal(state.decision)
        if entry.target.has_classes:
            return order(label) != order(decision)
        return bool(abs(label - decision) > (self._follow.tolerance or 0))
