"""Erases instances from the present, from the history, and from all that was derived from them.

Any fitted statistic may give a row away, a mean included. So the collection is always refitted and rebuilt, and
so are the statistics of the past that the rows could have had a part in.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import Any

from ibldb import settings
from ibldb.errors import notify
from ibldb.features.columns.ordered import OrderedColumn
from ibldb.features.novelty import Categories
from ibldb.features.statistics import Summary
from ibldb.ingest.names import names_listed
from ibldb.query.stored import id_literals
from ibldb.repository import artifacts, catalog, instances, reading, upkeep
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.repository.history import erasure, log
from ibldb.repository.history.erasure import ALWAYS
from ibldb.repository.history.log import Recorder
from ibldb.repository.sessions.session import Session
from ibldb.upkeep import maintain
from ibldb.upkeep.rebuild import fit, rebuild
from ibldb.wording import call, option


def forget(handle: Handle, ids: Any) -> int:
    wanted = id_literals(ids)

    def work(session: Session, entry: Entry) -> tuple[Entry, int, list[str]]:
        if not (entry.generation and wanted):
            return entry, 0, []
        found: dict[str, datetime] = {}
        ordered = [column for column in entry.schema.columns if isinstance(column, OrderedColumn)]
        before = erasure.held_categories(session, entry) if ordered else {}
        more, is_first = erasure.first_seen(session, entry, wanted), True
        # A writer that was at work may have brought an id back. After the first rebuild, they are all kept out.
        while more or is_first:
            _delete(session, entry, wanted, len(more.keys() - found.keys()))
            held = erasure.held_categories(session, entry)
            entry = rebuild(handle.store, session, _without_others(entry, held), refit=True, retry=False)
            found, more, is_first = more | found, erasure.first_seen(session, entry, wanted), False
        while upkeep.take(session, entry, "orphans"):
            pass
        maintain.find_orphans(session, entry)
        erasure.clear_old_points(session, entry)
        if entry.settings.history_days:
            # An id that is nowhere may have been deleted before the start, and still count in the statistics.
            _clean_history(session, entry, min(found.get(text, ALWAYS) for text in wanted))
        Recorder(session, entry).finish("forget", len(found))
        listing = [c.name for c in ordered if (before[c.name] - held[c.name]).intersection(c.levels)]
        return entry, len(found), list(_out_of_reach(session, entry, listing))

    handle.entry, count, notices = handle.change(work)
    for notice in notices:
        notify(f"The instances are forgotten, but {notice}")
    return count


def _out_of_reach(session: Session, entry: Entry, listing: list[str]) -> Iterator[str]:
    """What may still tell of them. The columns in `listing` have a value in their order that only they had."""
    past = artifacts.of_history(session, entry.id) if entry.settings.history_days else {}
    if entry.settings.learned_distance or any(past.values()):
        yield (
            "a learned distance may still hold their values and categories. "
            f"Tune again or set {option('learned_distance')} to none; a history keeps the old one until it expires."
        )
    if listing:
        yield (
            f"the order of {names_listed(listing)} still lists a category that only they had. To be rid of it, "
            f"replace the column with {call('alter')}; a history keeps the old order until it expires."
        )


def _delete(session: Session, entry: Entry, ids: list[str], count: int) -> None:
    for _ in instances.delete(session, entry, ids, None, None):
        pass
    if entry.settings.history_days:
        erasure.erase_versions(session, entry, ids)
    upkeep.count_changes(session, entry, count)


def _clean_history(session: Session, entry: Entry, since: datetime) -> None:
    held = erasure.held_categories(session, entry)

    def cleaned(stored: dict[str, Any]) -> dict[str, Any]:
        return settings.to_json(_held_only(settings.from_json(stored), held))

    erasure.rewrite(
        session, entry, "categories", lambda _, moves: [m for m in moves if m[1] in held.get(m[0], ())]
    )
    erasure.rewrite(
        session, entry, "settings", lambda _, sides: {side: cleaned(sides[side]) for side in sides}
    )
    erasure.rewrite(session, entry, "entry", _PastEntries(session, entry, since, held).cleaned)
    artifacts.prune(session, entry.id)


class _PastEntries:
    """Takes the entries in their order. Statistics that came into force `since` a time are fitted again."""

    def __init__(self, session: Session, entry: Entry, since: datetime, held: Categories) -> None:
        self._session, self._entry, self._since, self._held = session, entry, since, held
        self._in_force_from = log.start(session, entry) or ALWAYS
        self._stored: object = None
        self._refitted: Summary | None = None

    def cleaned(self, until: datetime, document: dict[str, Any]) -> dict[str, Any]:
        past = _without_others(catalog.from_document(self._session, self._entry, document), self._held)
        has_seen_them = self._in_force_from >= self._since
        if document["encoder"] != self._stored:
            self._stored = document["encoder"]
            self._refitted = self._fit(past) if has_seen_them and past.summary else None
        self._in_force_from = max(until, self._in_force_from)
        if has_seen_them:
            # The typical distances were measured with the rows too.
            past = replace(past, profile=replace(past.profile, nearest=[], far_tenth=None, shift=[]))
        return catalog.to_document(self._session, replace(past, summary=self._refitted or past.summary))

    def _fit(self, past: Entry) -> Summary:
        with self._session.aside():
            reading.plan_for_the_past(self._session)
            return fit(self._session, replace(past, as_of=self._in_force_from))


def _without_others(entry: Entry, held: Categories) -> Entry:
    return replace(entry, settings=replace(entry.settings, **_held_only(dict(entry.settings), held)))


def _held_only(values: dict[str, Any], held: Categories) -> dict[str, Any]:
    """Settings whose projection no longer names a category that no instance has."""
    if not (projection := values.get("projection")):
        return values
    labels = {f"{name}={value}" for name, found in held.items() for value in found}
    columns = tuple(f"{name}=" for name in held)
    kept = {
        label: row for label, row in projection.items() if label in labels or not label.startswith(columns)
    }
    return values | {
        "projection": (settings.Learned(kept) if settings.is_learned(projection) else kept) or None
    }
