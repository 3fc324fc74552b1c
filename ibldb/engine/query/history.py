"""The recorded changes, as users see them."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC
from numbers import Integral
from typing import Any

from ibldb import settings
from ibldb.common import deadline
from ibldb.common.artifacts import as_text
from ibldb.common.labels import Id, check_text, from_literal
from ibldb.errors import InvalidInput, NotFound, shown
from ibldb.io import filters
from ibldb.model import codec
from ibldb.model.reshape import padded
from ibldb.model.scopes import scope_of
from ibldb.model.values import plain
from ibldb.postgres.session import Session
from ibldb.repository import instances
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.repository.history import log, versions
from ibldb.repository.history.log import Logged
from ibldb.repository.view import View
from ibldb.results import Change, Instance

_MOST_IDS = 100
_WHOLE_NUMBER = re.compile(r"-?[0-9]+")
_Sides = tuple[dict[Any, Any], dict[Any, Any]]
"""Before and after."""


def changes(handle: Handle, ids: list[str] | None, limit: Any, before: Any, scope: Any) -> list[Change]:
    if limit is not None and not (_is_whole(limit) and 0 < int(limit) < 2**63):
        raise InvalidInput(f"limit must be a whole number from 1 up, not {shown(limit)}.", options=["limit"])
    most = None if limit is None else int(limit)
    below = None if before is None else check_number(before)

    def work(session: Session, view: View) -> list[Change]:
        entry = view.entry
        check_is_on(entry)
        if not entry.generation:
            has_none = ids is not None or scope is not None
            found = [] if has_none else log.changes(session, entry, most, before=below)
            return [_public(change, None, ()) for change in found]
        within = None if scope is None else _in_scope(entry, scope)
        found = log.changes(session, entry, most, ids, before=below, within=within)
        # This error would tell one scope of another's ids.
        if ids and within is None:
            refuse_mistyped(session, entry, ids, ids)
        touched = versions.ids_by_change(session, entry, [one.id for one in found if one.size <= _MOST_IDS])
        sides = _sides(session, entry, ids, found[-1]) if ids and found else {}
        return [_public(change, sides.get(change.id), touched.get(change.id, ())) for change in found]

    # A replica that lags would pass another change off as the caller's latest, which may then be undone.
    return handle.read(work, primary=True)


def _in_scope(entry: Entry, scope: Any) -> filters.Filter:
    column, name = entry.schema.roles.scope, scope_of(plain(scope))
    if column is None:
        raise InvalidInput(f"{shown(entry.name)} has no scope. Leave out scope.", options=["scope"])
    if name is None:
        raise InvalidInput(f"scope takes text or a number, not {shown(scope)}.", options=["scope"])
    return filters.in_scopes(column, [check_text(name, "The scope")])


def check_is_on(entry: Entry) -> None:
    if not entry.settings.history_days:
        raise InvalidInput(
            f"The collection {shown(entry.name)} keeps no history. "
            f"To keep one from now on, call configure(history_days=30)."
        )


def refuse_mistyped(session: Session, entry: Entry, asked: list[str], doubtful: list[str]) -> None:
    """Refuse `"2"` where the collection and its history know only 2, and the reverse, unless both are `asked`."""
    spelled: dict[str, str] = {}
    for text in doubtful:
        deadline.check()
        other = other_spelling(text)
        if other:
            spelled[other] = text
    for text in asked:
        spelled.pop(text, None)
    suspects = {spelled[other]: other for other in _known(session, entry, list(spelled))}
    known = _known(session, entry, list(suspects))
    for text in doubtful:
        if text in suspects and text not in known:
            raise NotFound(
                f"{shown(entry.name)} has no instance with the id {shown(from_literal(text))}, but it knows "
                f"the id {shown(from_literal(suspects[text]))}. Give each id in its own type."
            )


def other_spelling(text: str) -> str | None:
    """The stored form of `"2"` for that of 2, and the reverse. None for text that is no whole number."""
    if not text.startswith('"'):
        return f'"{text}"'
    return text[1:-1] if _WHOLE_NUMBER.fullmatch(text[1:-1]) else None


def _known(session: Session, entry: Entry, ids: list[str]) -> set[str]:
    if not ids:
        return set()
    past = versions.taken(session, entry, ids) if entry.settings.history_days else set()
    return past | instances.taken(session, entry, ids)


def check_number(number: Any) -> int:
    if number is None:
        raise InvalidInput("A change gets its number when its transaction commits. Ask for it after that.")
    if not (_is_whole(number) and 0 < int(number) < 2**63):
        raise InvalidInput(f"A change's number is a whole number from 1 up, not {shown(number)}.")
    return int(number)


def logged(session: Session, entry: Entry, number: int) -> Logged:
    """The change of this number, if it is kept."""
    check_is_on(entry)
    if change := log.find(session, entry, number):
        return change
    if number > (last := log.last_number(session, entry)):
        latest = f"The latest is {last}" if last else "There has been none"
        raise NotFound(f"{shown(entry.name)} has no change {number}. {latest}; see history().")
    raise NotFound(f"Change {number} is no longer kept. {what_is_kept(session, entry)}")


def what_is_kept(session: Session, entry: Entry) -> str:
    start = log.start(session, entry)
    since = f"at {start.astimezone(UTC).isoformat(' ')}" if start else "when this transaction commits"
    days = f"history_days is {entry.settings.history_days:g}"
    return f"The history of {shown(entry.name)} starts {since}, and {days}."


def _is_whole(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)


def _sides(session: Session, entry: Entry, ids: list[str], since: Logged) -> dict[Any, _Sides]:
    """Walks back from today's instances: what one change left is what the next one found."""
    alterations = {change.id: change.alteration for change in log.alterations(session, entry, since)}
    found = versions.of_ids(session, entry, ids, since, list(alterations))
    schema = entry.schema
    latest: dict[Id, Instance | None] = {}
    sides: dict[Any, _Sides] = {}
    for change, version in found:
        deadline.check()
        if alteration := alterations.get(change):
            schema = alteration.schema
        if version.id is None:
            continue
        after = latest.get(key := from_literal(version.id))
        if version.key and version.target:
            features = codec.features(schema, padded(schema, version.cells), version.numbers)
            latest[key] = Instance(key, features, from_literal(version.target), version.metadata or {})
        else:
            latest[key] = (
                replace(after, target=from_literal(version.target)) if after and version.target else None
            )
        for side, state in zip(sides.setdefault(change, ({}, {})), (latest[key], after), strict=True):
            side[key] = state
    return sides


def _public(change: Logged, sides: _Sides | None, ids: Iterable[str]) -> Change:
    deadline.check()
    if change.settings and not sides:
        before, after = (as_text(settings.from_json(change.settings[side])) for side in ("before", "after"))
        sides = {name: value for name, value in before.items() if name not in ("schema", "learning")}, after
    at = change.at and change.at.astimezone(UTC)
    facts = change.number, at, change.kind, change.size, change.role, change.note
    old, new = sides or (None, None)
    return Change(*facts, old, new, tuple(map(from_literal, ids)))
