"""Review: the rows that wait for a person, one at a time, and the look-alikes that a correction leaves behind."""

import json
import time
from typing import Any

from fastapi import Response

from ibldb.common.display import counted
from ibldb.errors import InvalidInput
from ibldb.results import Instance, Neighbor
from ibldb.web.pages import changes, display, evidence
from ibldb.web.pages.office import Job, Queue
from ibldb.web.pages.visit import UNLABELLED, Visit, page, redirect
from ibldb.web.permitted import Id

# Small rounds of `suggest` do better than large ones, as each learns from the labels of the last.
_ROUND, _REFILL_AT, _MOST_SUGGESTED = 30, 10, 2000
_CANDIDATES_EACH = 3
_ORDER = ("review", "unknown", "accept")
_FRESH_SECONDS = 300
_MOST_OFFERED = 30
# Look-alikes are offered, and ticked, up to these multiples of the distance to the third nearest.
_OFFERED_WITHIN, _TICKED_WITHIN = 2.5, 1.3


@page("GET", "/review")
async def review(visit: Visit) -> Response:
    """The next row that waits or, given an id, any row."""
    if visit.text("id"):
        return await _show(visit, await visit.row(visit.value("id")))
    if not visit.waiting:
        return visit.render("review_done.html", skipped=0)
    queue = visit.room.queues.setdefault(visit.access.tenant, Queue())
    free = await _free_rows(visit, queue)
    if not free and queue.refill and await queue.refill.is_done_soon():
        free = await _free_rows(visit, queue)
    if free:
        return await _show(visit, free[0])
    if queue.refill:
        return visit.render_waiting("review", "Finding the most useful rows", "This takes a few seconds.")
    return visit.render("review_done.html", skipped=len(_skipped(visit)))


async def _free_rows(visit: Visit, queue: Queue) -> list[Instance]:
    """The queue's rows that this visitor may take, best first. It starts a refill when they run low."""
    if queue.refill and queue.refill.task.done():
        finished = queue.refill.task
        if not (finished.exception() and visit.is_poll):
            queue.refill = None
        queue.ids, queue.made_at = finished.result(), time.monotonic()
    own, _ = visit.room.held.get(visit.visitor.id, (None, 0))
    ids = queue.ids if own is None else [own, *(key for key in queue.ids if key != own)]
    rows = {row.id: row for row in await visit.collection.find(ids=ids, where=UNLABELLED, limit=None)}
    taken = _skipped(visit) | _held_by_others(visit)
    free = [rows[key] for key in ids if key in rows and key not in taken]
    has_more = len(rows) < min(visit.waiting, _MOST_SUGGESTED)
    is_due = len(free) < _REFILL_AT or time.monotonic() > queue.made_at + _FRESH_SECONDS
    if has_more and is_due and not queue.refill:
        queue.refill = Job(visit.service.in_background(_suggested(visit, _ROUND + len(taken))))
    return free


async def _suggested(visit: Visit, count: int) -> list[Id]:
    """Of the rows whose labels would teach most, those in doubt come first, and those that could go through last."""
    rows = await visit.collection.suggest(min(_CANDIDATES_EACH * count, _MOST_SUGGESTED))
    decisions = (
        await visit.collection.answer("decide", [changes.as_query(visit, row) for row in rows])
        if rows
        else []
    )
    ranked = sorted(zip(rows, decisions, strict=True), key=lambda pair: _ORDER.index(pair[1].action))
    return [row.id for row, _ in ranked[:count]]


def _skipped(visit: Visit) -> set[Id]:
    return visit.desk.skipped.setdefault(visit.collection.name, set())


def _held_by_others(visit: Visit) -> set[Id]:
    room, now = visit.room, time.monotonic()
    room.held = {visitor: (key, until) for visitor, (key, until) in room.held.items() if until > now}
    return {key for visitor, (key, _) in room.held.items() if visitor != visit.visitor.id}


async def _show(visit: Visit, row: Instance) -> Response:
    if row.target is None and visit.may_relabel:
        visit.hold(row.id)
    query = changes.as_query(visit, row)
    if row.target is None:
        found = await evidence.gather(visit, query, row.id)
    else:
        found = await evidence.for_labelled(visit, row, query)
    return visit.render("review.html", row=row, evidence=found)


@page("POST", "/skip")
async def skip(visit: Visit) -> Response:
    """Pass over one row. Without one, bring back all that were skipped."""
    if visit.text("id"):
        _skipped(visit).add((await visit.row(visit.value("id"))).id)
    else:
        _skipped(visit).clear()
    visit.room.held.pop(visit.visitor.id, None)
    return redirect(visit.link("review"))


@page("POST", "/label")
async def label(visit: Visit) -> Response:
    row = await visit.row(visit.value("id"))
    try:
        target = await evidence.chosen(visit, changes.as_query(visit, row))
        await changes.relabel(visit, {row.id: visit.text("seen")}, target)
    except (changes.Overtaken, InvalidInput) as error:
        visit.tell(display.sentence(str(error)), is_warning=True)
        return redirect(visit.row_link(row.id, visit.back()))
    verb = "Kept" if evidence.is_same(row.target, target) else "Saved"
    visit.tell(f"{verb} as “{display.value(target)}”.")
    return offer_look_alikes(
        visit, row.id, visit.value("suggested") if row.target is None else row.target, target
    )


@page("POST", "/discard")
async def discard(visit: Visit) -> Response:
    row = await visit.row(visit.value("id"))
    try:
        await changes.discard(visit, row.id, visit.text("seen"))
    except changes.Overtaken as error:
        visit.tell(str(error), is_warning=True)
        return redirect(visit.row_link(row.id, visit.back()))
    visit.tell("Discarded.")
    return redirect(visit.back())


def offer_look_alikes(visit: Visit, instance_id: Id, overruled: Any, target: Any) -> Response:
    if overruled is None or not visit.may_relabel or evidence.is_same(overruled, target):
        return redirect(visit.back())
    return redirect(
        visit.link("alike", id=json.dumps(instance_id), was=json.dumps(overruled), back=visit.back())
    )


@page("GET", "/alike")
async def alike(visit: Visit) -> Response:
    """The look-alikes of a corrected row that still have the overruled target, or are identical and disagree."""
    row, overruled = await visit.row(visit.value("id")), visit.value("was")
    nearest = [] if row.target is None else await visit.collection.similar(row, _MOST_OFFERED)
    usual = max((near.distance for near in nearest[:3]), default=0)

    def disagrees(near: Neighbor) -> bool:
        is_overruled = evidence.is_same(near.target, overruled) or near.features == row.features
        is_alike = near.distance <= _OFFERED_WITHIN * usual and display.are_alike(row, near, visit.info)
        return is_alike and is_overruled and not evidence.is_same(near.target, row.target)

    offered = list(filter(disagrees, nearest))
    if not offered:
        return redirect(visit.back())
    return visit.render(
        "alike.html",
        row=row,
        offered=offered,
        ticked_within=_TICKED_WITHIN * usual,
        columns=display.columns(visit.info),
    )


@page("POST", "/alike")
async def change_alike(visit: Visit) -> Response:
    # Each ticked box holds a row's fingerprint, a space and its id.
    ticked = (str(box).partition(" ") for box in visit.fields.getlist("row"))
    seen = {display.from_json(key): fingerprint for fingerprint, _, key in ticked}
    target = visit.value("target")
    if seen:
        try:
            await changes.relabel(visit, seen, target)
        except changes.Overtaken as error:
            visit.tell(str(error), is_warning=True)
            return redirect(visit.here)
        visit.tell(f"Changed {counted(len(seen), 'look-alike')} to “{display.value(target)}”.")
    return redirect(visit.back())
