"""History: who changed what, and undo."""

from dataclasses import dataclass
from datetime import datetime

from fastapi import Response

from ibldb.errors import Conflict, InvalidInput
from ibldb.results import Change
from ibldb.web.pages import changes, display
from ibldb.web.pages.office import Edit, Entry
from ibldb.web.pages.visit import Visit, page, redirect
from ibldb.web.permitted import Id

_PAGE_SIZE = 30
_EDITS_SHOWN = 3
_DAYS = 30


@dataclass(frozen=True)
class Line:
    """A change, whether the collection's history has it or only the journal."""

    number: int | None
    at: datetime | None
    kind: str
    count: int
    who: str | None
    edits: list[Edit]
    may_undo: bool


@page("GET", "/history")
async def history(visit: Visit) -> Response:
    before = visit.whole_number("before")
    if visit.info.history_days:
        listed = await visit.collection.history(limit=_PAGE_SIZE + 1, before=before)
        lines = list(map(_of_change, await visit.collection.with_rows(listed, _EDITS_SHOWN)))
    else:
        entries = [entry for entry in changes.journal(visit) if before is None or entry.number < before]
        lines = list(map(_of_entry, entries[: _PAGE_SIZE + 1]))
    ids = [edit.id for line in lines for edit in line.edits[:_EDITS_SHOWN]]
    return visit.render(
        "history.html",
        lines=lines[:_PAGE_SIZE],
        has_older=len(lines) > _PAGE_SIZE,
        rows={row.id: row for row in await visit.collection.find(ids=ids, limit=None)},
        columns=display.columns(visit.info)[:3],
        shown=_EDITS_SHOWN,
        days=_DAYS,
    )


async def of_rows(visit: Visit, ids: list[Id]) -> list[Line]:
    """The changes that may have touched these rows, newest first."""
    lines = [_of_entry(entry) for entry in changes.journal(visit) if not entry.is_in_history]
    if visit.info.history_days and ids:
        lines = [*map(_of_change, await visit.collection.history(ids, limit=None)), *lines]
    return lines


def _of_change(change: Change) -> Line:
    """A large load gets no button, as one slip would then empty the collection."""
    may_undo = changes.is_of_rows(change) and (change.kind != "add" or bool(change.ids))
    edits = []
    if changes.is_of_rows(change):
        for key, old in (change.before or {}).items():
            new = (change.after or {})[key]
            edits.append(Edit(key, old and old.target, new and new.target, old is None, new is None))
    return Line(change.number, change.at, change.kind, change.count, change.note, edits, may_undo)


def _of_entry(entry: Entry) -> Line:
    may_undo = entry.kind != "undo" and not entry.is_undone
    return Line(entry.number, entry.at, entry.kind, len(entry.edits), entry.note, entry.edits, may_undo)


@page("POST", "/undo")
async def undo(visit: Visit) -> Response:
    number = visit.whole_number("number") or 0
    try:
        entry = await changes.undo(visit, number)
    except (Conflict, InvalidInput) as error:
        visit.tell(display.sentence(str(error)), is_warning=True)
        return redirect(visit.back("history"))
    visit.tell("Undone.")
    if entry and entry.kind in ("relabel", "delete") and entry.edits[0].old is None:
        # The row waits again, and is the next that this visitor reviews.
        visit.hold(entry.edits[0].id)
    return redirect(visit.back("history"))


@page("POST", "/history")
async def keep_history(visit: Visit) -> Response:
    if not visit.info.history_days:
        await visit.collection.keep_history(_DAYS)
    visit.tell("Every change is kept from now on.")
    return redirect(visit.link("history"))
