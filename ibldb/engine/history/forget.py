"""Erases instances from the present, from the history, and from all that was derived from them.

Any fitted statistic may give a row away, a mean included. So the collection is always refitted and rebuilt, and
so are the statistics of the past that the rows could have had a part in. A learned distance is learned again.
"""

from dataclasses import replace
from datetime import datetime
from typing import Any

from ibldb import settings
from ibldb.common import deadline
from ibldb.common.labels import from_literal, order
from ibldb.engine import evidence
from ibldb.engine.follow.lifecycle import refuse_to_forget_rows
from ibldb.engine.history.traces import Held, PastDistances, Remaining
from ibldb.engine.query.history import other_spelling, refuse_mistyped
from ibldb.engine.query.stored import absent, id_literals
from ibldb.engine.upkeep import lessons, tidy
from ibldb.engine.upkeep.rebuild import fit, rebuild
from ibldb.errors import notify
from ibldb.io.names import names_listed
from ibldb.model.columns.category import OrderedColumn
from ibldb.model.statistics import Summary
from ibldb.postgres.session import Session
from ibldb.repository import artifacts, catalog, instances, planner_statistics, reading, upkeep
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.repository.history import erasure, log, retention, versions
from ibldb.repository.history.log import ALWAYS, Recorder
from ibldb.repository.view import View


def forget(handle: Handle, ids: Any) -> int:
    wanted = id_literals(ids)

    def work(session: Session, old: Entry) -> tuple[Entry, int, list[str]]:
        if not wanted:
            return old, 0, []
        if not old.generation:
            raise absent(old, wanted)
        refuse_to_forget_rows(session, old, wanted)
        more = erasure.first_seen(session, old, wanted)
        _refuse_strangers(session, old, wanted, [text for text in wanted if text not in more])
        entry = old
        found: dict[str, datetime] = {}
        # A writer that was at work may have brought an id back. After the first rebuild, they are all kept out.
        while more or entry is old:
            upkeep.count_changes(session, entry, len(more.keys() - found.keys()))
            found = more | found
            # An id that is nowhere may have been deleted before the start, and still count in the statistics.
            since = min(found.get(text, ALWAYS) for text in wanted)
            entry = _erase(session, entry, wanted, since)
            entry = rebuild(handle.store, session, entry, refit=True, retry=False)
            more = erasure.first_seen(session, entry, wanted)
        _clear_up(session, entry)
        Recorder(session, entry).finish("forget", len(found))
        return entry, len(found), _notices(old, entry)

    handle.entry, count, notices = handle.change(work)
    for notice in notices:
        notify(notice)
    return count


def _refuse_strangers(session: Session, entry: Entry, wanted: list[str], unknown: list[str]) -> None:
    """An id that is nowhere is a mistake, unless it can have been deleted without a record."""
    if not unknown:
        return
    refuse_mistyped(session, entry, wanted, unknown)
    if not _may_have_lost_some(session, entry):
        raise absent(entry, unknown)
    types = instances.id_types(session, entry)
    mistyped = [text for text in unknown if other_spelling(text) and type(from_literal(text)) not in types]
    if types and mistyped:
        raise absent(entry, mistyped)


def _may_have_lost_some(session: Session, entry: Entry) -> bool:
    """Whether anything but an add has happened before the kept history, or a `forget` within it."""
    start = log.start(session, entry) if entry.settings.history_days else None
    if start and log.has_forgotten(session, entry):
        return True
    then = View(entry, start)
    with session.aside():
        reading.plan_for_the_past(session)
        return then.changes(session) > reading.count(session, then)


def _erase(session: Session, entry: Entry, ids: list[str], since: datetime) -> Entry:
    """All the slow work, which is done while other writers go on. Returns the entry to rebuild."""
    has_history = bool(entry.settings.history_days)
    before = _held(session, entry)
    for _ in instances.delete(session, entry, ids, None, None):
        pass
    if has_history:
        retention.suspend_pruning(session, entry)
        erasure.erase_versions(session, entry, ids)
    remaining = Remaining(before, _held(session, entry))
    # This puts today's entry into the history, to be cleaned with the others.
    entry = catalog.save(session, entry)
    present = remaining.entry(entry)
    if present.settings.learned_distance:
        present = lessons.learned_afresh(session, present, "instances were forgotten")
    elif present.evidence:
        present = replace(present, evidence=evidence.renewed(session, present))
    if has_history:
        distances = PastDistances(present)
        erasure.rewrite(
            session, entry, "entry", _PastEntries(session, entry, since, remaining, distances).cleaned
        )
        erasure.rewrite(
            session, entry, "settings", lambda _, sides: _cleaned_sides(sides, remaining, distances)
        )
    planner_statistics.renew_own(session, entry)
    return present


def _held(session: Session, entry: Entry) -> Held:
    targets = []
    if entry.target.has_classes:
        targets = reading.targets(session, View(entry))[0]
        if entry.settings.history_days:
            targets += versions.targets(session, entry)
    return Held(erasure.held_categories(session, entry), {order(from_literal(text)) for text in targets})


def _cleaned_sides(sides: dict[str, Any], remaining: Remaining, distances: PastDistances) -> dict[str, Any]:
    return {
        side: settings.to_json(distances.side(remaining.settings(settings.from_json(values))))
        for side, values in sides.items()
    }


def _clear_up(session: Session, entry: Entry) -> None:
    """What the rebuild has left behind. Writers are waiting by now."""
    while upkeep.take(session, entry, "orphans"):
        pass
    tidy.find_orphans(session, entry)
    erasure.clear_old_points(session, entry)
    if entry.settings.history_days:
        held = erasure.held_categories(session, entry)
        erasure.rewrite(
            session, entry, "categories", lambda _, moves: [m for m in moves if m[1] in held.get(m[0], ())]
        )
        artifacts.prune(session, entry.id)
    planner_statistics.renew_shared(session, entry)


def _notices(old: Entry, new: Entry) -> list[str]:
    notices = []
    ordered = [column for column in new.schema.columns if isinstance(column, OrderedColumn)]
    shortened = [column.name for column in ordered if column not in old.schema.columns]
    if shortened:
        notices.append(
            f"The order of {names_listed(shortened)} has lost a category that only the forgotten instances had. "
            f"To give it a rank again, replace the column with alter()."
        )
    return notices


class _PastEntries:
    """Takes the entries in their order. Statistics that came into force `since` a time are fitted again."""

    def __init__(
        self, session: Session, entry: Entry, since: datetime, remaining: Remaining, distances: PastDistances
    ) -> None:
        self._session = session
        self._entry = entry
        self._since = since
        self._remaining = remaining
        self._distances = distances
        self._in_force_from = log.start(session, entry) or ALWAYS
        self._stored: object = None
        self._refitted: Summary | None = None

    def cleaned(self, until: datetime, document: dict[str, Any]) -> dict[str, Any]:
        deadline.check()
        stored = catalog.from_document(self._session, self._entry, document)
        past = self._remaining.entry(stored)
        # An order that has lost a category has other ranks.
        has_seen_them = self._in_force_from >= self._since or past.schema.columns != stored.schema.columns
        if document["encoder"] != self._stored:
            self._stored = document["encoder"]
            self._refitted = self._fit(past) if has_seen_them and past.summary else None
        self._in_force_from = max(until, self._in_force_from)
        if has_seen_them:
            # The typical distances were measured with the rows too.
            past = replace(
                past, profile=replace(past.profile, nearest=[], far_tenth=None, sparse=[], shift=[])
            )
        past = replace(past, summary=self._refitted or past.summary)
        return catalog.to_document(self._session, self._distances.entry(past, has_seen_them=has_seen_them))

    def _fit(self, past: Entry) -> Summary:
        with self._session.aside():
            reading.plan_for_the_past(self._session)
            return fit(self._session, View(past, self._in_force_from))
