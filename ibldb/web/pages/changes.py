"""The changes that people make on the pages, and their undoing.

Every change goes into a journal in memory. Where the collection keeps a history, undo is the library's. Elsewhere
the journal puts the old targets back, which needs no history that would keep deleted rows against the owner's choice.
"""

import time
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from itertools import count
from typing import Any

from ibldb.errors import Conflict, InvalidInput, NotFound
from ibldb.results import Change, Instance
from ibldb.web.pages import display
from ibldb.web.pages.office import Edit, Entry
from ibldb.web.pages.visit import Visit
from ibldb.web.permitted import Id

_CHANGED_SINCE = (
    "That cannot be undone, because a row has been changed again since. Undo the later change first."
)
# No number of a history, nor of an earlier run of the server, can be mistaken for one of these.
_journal_numbers = count(time.time_ns() // 1000)


class Overtaken(Conflict):
    """Somebody else has changed a row since it was shown."""


async def relabel(visit: Visit, seen: Mapping[Id, str], target: Any) -> None:
    """Give rows one target, if all still have the fingerprints that the visitor has seen."""
    async with visit.collection.changing():
        rows = await visit.collection.locked(list(seen))
        if {row.id: display.fingerprint(row) for row in rows} != seen:
            raise Overtaken
        await visit.collection.relabel(dict.fromkeys(seen, target))
    await _record(visit, "relabel", [Edit(row.id, row.target, target) for row in rows])


async def correct(visit: Visit, row: Any, target: Any) -> Id:
    async with visit.collection.changing():
        (new_id,) = await visit.collection.store("correct", [row], [target])
    await _record(visit, "correct", [Edit(new_id, None, target, is_added=True)])
    return new_id


async def undo(visit: Visit, number: int) -> Entry | None:
    """Returns the change's entry in the journal, if it has one."""
    entry = next((entry for entry in journal(visit) if entry.number == number), None)
    if entry and not entry.is_in_history and (entry.is_undone or entry.kind == "undo"):
        raise Conflict("That has been undone already.")
    async with visit.collection.changing():
        if entry and not entry.is_in_history:
            await _put_back(visit, entry.edits)
        else:
            if entry is None:
                await _check_is_of_rows(visit, number)
            await _undo_in_history(visit, number)
    if entry:
        entry.is_undone = True
        if not entry.is_in_history:
            reverse = [Edit(edit.id, edit.new, edit.old, is_removed=edit.is_added) for edit in entry.edits]
            _note(visit, next(_journal_numbers), "undo", reverse, is_in_history=False)
    return entry


def journal(visit: Visit) -> list[Entry]:
    """Newest first. A tenant sees the changes that its own tokens made."""
    tenant = visit.access.tenant
    return [entry for entry in visit.room.journal if tenant is None or entry.tenant == tenant]


def is_of_rows(change: Change) -> bool:
    """Whether it changed rows, and not the columns or the settings. Those have their names in `before`."""
    has_settings = any(not isinstance(old, Instance | None) for old in (change.before or {}).values())
    return change.count > 0 and change.kind not in ("alter", "forget") and not has_settings


async def _check_is_of_rows(visit: Visit, number: int) -> None:
    listed = await visit.collection.history(before=number + 1, limit=1)
    if [change.number for change in listed] != [number]:
        raise NotFound("That change is no longer in the history.")
    if not is_of_rows(listed[0]):
        raise InvalidInput("Only changes to rows can be undone here.")


async def _undo_in_history(visit: Visit, number: int) -> None:
    try:
        await visit.collection.undo(number)
    except InvalidInput as error:
        raise Conflict(_CHANGED_SINCE) if "changed since" in str(error) else error from None


async def _put_back(visit: Visit, edits: Sequence[Edit]) -> None:
    collection = visit.collection
    rows = {row.id: row for row in await collection.locked([edit.id for edit in edits])}
    if any(edit.id not in rows or rows[edit.id].target != edit.new for edit in edits):
        raise Conflict(_CHANGED_SINCE)
    ids = [edit.id for edit in edits]
    if edits[0].is_added:
        await collection.delete(ids, None)
        return
    # Unlike `relabel`, this does not leave the rows as corrections, which would pin the old targets.
    data = [as_query(visit, rows[key]) for key in ids]
    await collection.store(
        "add", data, [edit.old for edit in edits], ids=ids, replace=True, unlabelled="keep"
    )


def as_query(visit: Visit, row: Instance) -> Any:
    scope = visit.info.scope
    return row.features | {scope: row.metadata[scope]} if scope else row.features


async def _record(visit: Visit, kind: str, edits: list[Edit]) -> None:
    number = None
    if visit.info.history_days:
        # A change gets its number as it commits, so somebody else's may have followed it already.
        latest = await visit.collection.history([edits[0].id], limit=1)
        number = next((change.number for change in latest if change.note == visit.access.name), None)
    _note(visit, number or next(_journal_numbers), kind, edits, is_in_history=number is not None)


def _note(visit: Visit, number: int, kind: str, edits: list[Edit], *, is_in_history: bool) -> None:
    access = visit.access
    entry = Entry(
        number, is_in_history, datetime.now(UTC), kind, access.name, edits, visit.visitor.id, access.tenant
    )
    visit.room.journal.appendleft(entry)
