"""The changes that people make on the pages, and their undoing.

Every change goes into a journal in memory. Where the collection keeps a history, undo is the library's. Elsewhere
the journal puts the old targets back, which needs no history that would keep deleted rows against the owner's choice.
"""

import time
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

from ibldb.errors import Conflict, Error, InvalidInput, NotFound, Timeout, Unavailable
from ibldb.results import Change, Instance
from ibldb.web.failures import logger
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

    def __init__(self, count: int) -> None:
        what = (
            "this row first, so your choice was not saved"
            if count == 1
            else "one of these rows first, so none was saved"
        )
        super().__init__(f"Somebody else changed {what}. Look again.")


async def relabel(visit: Visit, seen: Mapping[Id, str], target: Any) -> None:
    """Give rows one target, if all still have the fingerprints that the visitor has seen."""
    try:
        async with visit.collection.changing():
            rows = await _locked_as_seen(visit, seen)
            await visit.collection.relabel(dict.fromkeys(seen, target))
    except Error as error:
        if not visit.info.write_back or isinstance(error, Conflict | NotFound | Timeout | Unavailable):
            raise
        # A type or a constraint of the table has refused it, in PostgreSQL's words.
        logger.warning("%s", error)
        raise InvalidInput(
            f"The table {visit.info.follows} does not take “{display.value(target)}”."
        ) from None
    await _record(visit, "relabel", [Edit(row.id, row.target, target) for row in rows])


async def discard(visit: Visit, instance_id: Id, fingerprint: str) -> None:
    async with visit.collection.changing():
        (row,) = await _locked_as_seen(visit, {instance_id: fingerprint})
        if row.target is not None:
            raise InvalidInput("Only a row that waits can be discarded here.")
        await visit.collection.delete([row.id], None)
    await _record(visit, "delete", [Edit(row.id, None, None, is_removed=True)], discarded=row)


async def add_waiting(visit: Visit, path: Path) -> int:
    async with visit.collection.changing():
        ids = await visit.collection.add_file(path)
    await _record(visit, "add", [Edit(key, None, None, is_added=True) for key in ids])
    return len(ids)


async def _locked_as_seen(visit: Visit, seen: Mapping[Id, str]) -> list[Instance]:
    rows = await visit.collection.locked(list(seen))
    if {row.id: display.fingerprint(row) for row in rows} != seen:
        raise Overtaken(len(seen))
    return rows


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
        if entry and entry.discarded:
            await _add_again(visit, entry.discarded)
        elif entry and not entry.is_in_history:
            await _put_back(visit, entry.edits)
        else:
            if entry is None:
                await _check_is_of_rows(visit, number)
            await _undo_in_history(visit, number)
    if entry:
        entry.is_undone, entry.discarded = True, None
        if not entry.is_in_history:
            reverse = [
                Edit(edit.id, edit.new, edit.old, edit.is_removed, edit.is_added) for edit in entry.edits
            ]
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


async def _add_again(visit: Visit, row: Instance) -> None:
    """A tenant cannot choose an id that it no longer has, so its row gets a new one."""
    ids = None if visit.access.tenant else [row.id]
    await visit.collection.store(
        "add", [as_query(visit, row)], [None], ids=ids, metadata=row.metadata, unlabelled="keep"
    )


def as_query(visit: Visit, row: Instance) -> Any:
    scope = visit.info.scope
    return row.features | {scope: row.metadata[scope]} if scope else row.features


async def _record(visit: Visit, kind: str, edits: list[Edit], discarded: Instance | None = None) -> None:
    number = None
    if visit.info.history_days:
        # A change gets its number as it commits, so somebody else's may have followed it already.
        latest = await visit.collection.history([edits[0].id], limit=1)
        number = next((change.number for change in latest if change.note == visit.access.name), None)
    entry = _note(visit, number or next(_journal_numbers), kind, edits, is_in_history=number is not None)
    if number is None:
        entry.discarded = discarded


def _note(visit: Visit, number: int, kind: str, edits: list[Edit], *, is_in_history: bool) -> Entry:
    access = visit.access
    entry = Entry(
        number, is_in_history, datetime.now(UTC), kind, access.name, edits, visit.visitor.id, access.tenant
    )
    visit.room.journal.appendleft(entry)
    return entry
