"""Suspects: the rows whose labels an audit doubts, to keep or to change."""

from datetime import UTC, datetime, timedelta
from typing import Any

from fastapi import Response

from ibldb.errors import InvalidInput
from ibldb.web.pages import display, evidence, history
from ibldb.web.pages.office import Job
from ibldb.web.pages.visit import Visit, page, redirect
from ibldb.web.permitted import Id

_PAGE_SIZE = 20
_MOST_SUSPECTS = 1000
_FRESH = timedelta(hours=1)


@page("GET", "/suspects")
async def suspects(visit: Visit) -> Response:
    if not visit.predicts:
        return visit.render("suspects.html", found=[], total=0, checked=None, is_whole=True)
    audit = visit.room.audit
    if audit is None or (audit.task.done() and datetime.now(UTC) - audit.started > _FRESH):
        audit = _start(visit)
    if not await audit.is_done_soon():
        return visit.render_waiting(
            "suspects",
            "Comparing each row with its look-alikes",
            "This can take a minute. You can come back later.",
        )
    if audit.task.exception() and not visit.is_poll:
        visit.room.audit = None
    doubted, is_whole = audit.task.result()
    standing = await _standing(visit, doubted)
    return visit.render(
        "suspects.html",
        found=standing[:_PAGE_SIZE],
        total=len(standing),
        checked=audit.started,
        is_whole=is_whole,
        columns=display.columns(visit.info),
    )


@page("POST", "/suspects")
async def check_again(visit: Visit) -> Response:
    if visit.room.audit and visit.room.audit.task.done():
        visit.room.audit = None
    return redirect(visit.link("suspects"))


def _start(visit: Visit) -> Job[tuple[list[Any], bool]]:
    async def audit() -> tuple[list[Any], bool]:
        async with visit.office.audit_turn:
            try:
                return await visit.collection.wrong_labels()
            except InvalidInput:
                # There are too few labelled rows to compare.
                return [], True

    visit.room.audit = Job(visit.service.in_background(audit()))
    return visit.room.audit


async def _standing(visit: Visit, doubted: list[Any]) -> list[tuple[Any, Any]]:
    """Each suspect with its row, if the visitor may see that, and nobody has changed or kept its label since."""
    by_id = {suspect.id: suspect for suspect in doubted}
    rows = {row.id: row for row in await visit.collection.find(ids=list(by_id), limit=_MOST_SUSPECTS)}
    kept = await _kept(visit, list(rows))
    return [
        (suspect, rows[key])
        for key, suspect in by_id.items()
        if key in rows and key not in kept and evidence.is_same(rows[key].target, suspect.current)
    ]


async def _kept(visit: Visit, ids: list[Id]) -> set[Id]:
    """The rows whose latest change gave them the label that they had."""
    is_kept: dict[Id, bool] = {}
    for change in await history.of_rows(visit, ids):
        for edit in change.edits:
            is_kept.setdefault(edit.id, change.kind == "relabel" and evidence.is_same(edit.old, edit.new))
    return {key for key in ids if is_kept.get(key)}
