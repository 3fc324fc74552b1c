"""Changes to a collection as a whole: its settings, its statistics, its index and where its points live."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ibldb import settings
from ibldb.engine import evidence
from ibldb.engine.query.stored import check_class_weights
from ibldb.engine.upkeep import lessons
from ibldb.engine.upkeep.rebuild import index_metadata, rebuild
from ibldb.engine.upkeep.recall import remeasure
from ibldb.engine.write import choices, embed
from ibldb.engine.write.choices import Choice
from ibldb.errors import Error, InvalidInput
from ibldb.model import recency
from ibldb.postgres import locks
from ibldb.postgres.address import Address
from ibldb.postgres.session import Session
from ibldb.postgres.store import Store
from ibldb.repository import catalog, indexes, learning, reading
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle, drop_leftovers_after_commit
from ibldb.repository.history import retention
from ibldb.repository.history.log import Logged, Recorder
from ibldb.repository.placement import shards
from ibldb.repository.view import View

MAX_SHARDS = 64


def configure(handle: Handle, given: Mapping[str, Any]) -> None:
    def work(session: Session, entry: Entry) -> Entry:
        return apply(handle.store, session, entry, choices.in_configure(entry, given))

    settings.check(given)
    handle.entry = handle.change(work)


def apply(
    store: Store, session: Session, stored: Entry, choice: Choice, *, undoes: Logged | None = None
) -> Entry:
    """Change the settings, and record that. The caller holds `locks.of_catalog`."""
    old = stored.settings
    entry = replace(
        stored,
        settings=settings.updated(old, choice.changes, stored.task),
        scale_is_open=stored.scale_is_open and "scale" not in choice.changes,
        learning=choice.learning,
    )
    recency.check(entry.settings.recency, has_time=entry.roles.time is not None)
    entry = embed.moved(entry, old.text_model)
    if entry.settings.class_weights != old.class_weights:
        check_class_weights(session, View(entry), entry.settings)
    if entry.generation:
        entry.encoder  # noqa: B018 - refuses unknown feature names before the slow work
        entry = _with_lesson(session, entry, choice)
        if evidence.is_lacking(entry):
            entry = replace(entry, evidence=evidence.renewed(session, entry))
    new = entry.settings
    changed = [name for name in new if old[name] != new[name]]
    recode = any(name in settings.ENCODING for name in changed)
    index = indexes.of(entry)
    reindex = old.index != new.index and new.index not in (index.is_approximate, index.name)
    retag = "filter_keys" in changed and index.is_approximate
    if entry.generation and (recode or reindex or retag):
        entry = rebuild(store, session, entry, refit=recode, insist=False if reindex else None)
    else:
        entry = catalog.save(session, entry)
        if "filter_keys" in changed and entry.generation:
            locks.exclusive(session, entry.id)
            index_metadata(session, entry)
    if bool(old.history_days) != bool(new.history_days):
        _switch_history(session, entry)
    before, after = choices.recorded(stored, entry)
    if after:
        Recorder(session, entry, undoes).finish("undo" if undoes else "configure", 0, (before, after))
    return entry


def _with_lesson(session: Session, entry: Entry, choice: Choice) -> Entry:
    if choice.then == "adopt":
        return lessons.given(session, entry)
    if not entry.settings.learn:
        learning.withdraw(session, entry)
    elif choice.then == "learn":
        return lessons.learned(session, entry, "it was configured to")
    elif choice.then == "learn the vote":
        return lessons.learned_vote(session, entry, "the vote was configured")
    return entry


def _switch_history(session: Session, entry: Entry) -> None:
    """A writer at work goes by the old setting, so the switch waits for them all."""
    is_on = entry.settings.history_days
    if not is_on:
        # Most of it goes before the writers are held up.
        retention.erase(session, entry)
    locks.exclusive(session, entry.id)
    (retention.begin if is_on else retention.erase)(session, entry)


def refit(handle: Handle) -> None:
    def work(session: Session, entry: Entry) -> Entry:
        return rebuild(handle.store, session, entry, refit=True) if entry.generation else entry

    handle.entry = handle.change(work)


def build_index(handle: Handle) -> None:
    def work(session: Session, entry: Entry) -> Entry:
        if not entry.generation:
            return entry
        if indexes.of(entry).is_approximate:
            return remeasure(session, entry)
        if not indexes.choose(entry, reading.count_with_points(session, View(entry))[1], insist=True)[
            0
        ].is_approximate:
            return entry
        return rebuild(handle.store, session, entry, insist=True)

    handle.entry = handle.change(work)


def distribute(handle: Handle, urls: object) -> None:
    if isinstance(urls, str) or not isinstance(urls, Iterable):
        raise InvalidInput(
            "distribute takes a list of PostgreSQL URLs, or an empty one to bring the points home."
        )
    addresses = [Address.parse(url) for url in urls]
    names = tuple(map(str, addresses))
    if len(set(names)) < len(names) or len(names) > MAX_SHARDS:
        raise InvalidInput(
            f"distribute takes at most {MAX_SHARDS} shards, each once. It was given {', '.join(names[:8])}."
        )

    def register(session: Session, entry: Entry) -> None:
        if not entry.generation:
            raise InvalidInput("The collection has no data yet. Add some, then distribute it.")
        if addresses:
            shards.register(session, entry, addresses)

    def work(session: Session, entry: Entry) -> Entry:
        # Registered again, since another process may have cleared the anchors away in between.
        register(session, entry)
        return rebuild(handle.store, session, replace(entry, shards=names), retry=False)

    handle.change(register)
    try:
        handle.entry = handle.change(work)
    except Error:
        with suppress(Error), handle.store.transaction() as session:
            drop_leftovers_after_commit(handle.store, session, handle.entry.id)
        raise
