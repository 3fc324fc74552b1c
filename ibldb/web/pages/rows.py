"""Rows: search and filter what a collection holds, and change all that a search finds."""

import hashlib
from collections import Counter
from typing import Any

from fastapi import Response

from ibldb.common.display import counted
from ibldb.errors import InvalidInput
from ibldb.results import Instance
from ibldb.web.pages import changes, display, evidence
from ibldb.web.pages.visit import Visit, page, redirect

_PAGE_SIZE = 25
_MOST_CLASSES = 500
_MOST_CHANGED = 5000
_TARGETS_SHOWN = 6
_TESTS = {"$eq": "is", "$ne": "is not", "$gte": "is at least", "$lte": "is at most"}
_FIELDS = ("q", "show", "column", "test", "value")


@page("GET", "/rows")
async def rows(visit: Visit) -> Response:
    number = visit.whole_number("page") or 1
    info = visit.info
    roles = [name for name in (info.time, info.scope) if name]
    features = [
        name
        for name, kind in info.features.items()
        if isinstance(name, str) and kind not in ("vector", "place")
    ]
    filterable = list(dict.fromkeys([*features, *info.metadata_columns, *roles]))
    found: list[Instance] = []
    problem = None
    try:
        offset = (number - 1) * _PAGE_SIZE
        found = await visit.collection.find(**_conditions(visit), limit=_PAGE_SIZE + 1, offset=offset)
    except InvalidInput as error:
        problem = str(error).replace(" in where", "")
    counts = await visit.collection.count_classes()
    return visit.render(
        "rows.html",
        422 if problem else 200,
        rows=found[:_PAGE_SIZE],
        number=number,
        has_more=len(found) > _PAGE_SIZE,
        problem=problem,
        given=_search(visit),
        counts=counts if len(counts) <= _MOST_CLASSES else {},
        filterable=filterable,
        tests=_TESTS,
        columns=display.columns(info) + ([info.scope] if info.scope and not visit.access.tenant else []),
    )


@page("GET", "/change")
async def offer_change(visit: Visit) -> Response:
    """For a change of rule: one target for all the rows that a search finds."""
    found = await _all_found(visit)
    return visit.render(
        "change.html",
        rows=found,
        seen=_fingerprint(found),
        counts=Counter(row.target for row in found).most_common(_TARGETS_SHOWN),
        classes=await evidence.classes_for(visit, changes.as_query(visit, found[0])),
        columns=display.columns(visit.info),
        back=visit.link("rows", **_search(visit)),
    )


@page("POST", "/change")
async def change(visit: Visit) -> Response:
    found = await _all_found(visit)
    try:
        if _fingerprint(found) != visit.text("seen"):
            raise changes.Overtaken(len(found))
        target = await evidence.chosen(visit, changes.as_query(visit, found[0]))
        await changes.relabel(visit, {row.id: display.fingerprint(row) for row in found}, target)
    except (changes.Overtaken, InvalidInput) as error:
        visit.tell(display.sentence(str(error)), is_warning=True)
        return redirect(visit.here)
    visit.tell(f"Changed {counted(len(found), 'row')} to “{display.value(target)}”.")
    return redirect(visit.link("rows", **_search(visit)))


async def _all_found(visit: Visit) -> list[Instance]:
    found = await visit.collection.find(**_conditions(visit), limit=_MOST_CHANGED + 1)
    if not 0 < len(found) <= _MOST_CHANGED:
        raise InvalidInput(f"From 1 to {_MOST_CHANGED:,} rows can be changed in one step. Change the search.")
    scope = visit.info.scope
    if scope and len({str(row.metadata[scope]) for row in found}) > 1:
        raise InvalidInput(
            f"These rows belong to more than one {display.heading(scope)}. Filter by one first."
        )
    return found


def _fingerprint(found: list[Instance]) -> str:
    return hashlib.sha256(repr([(row.id, row.target) for row in found]).encode()).hexdigest()


def _search(visit: Visit) -> dict[str, str]:
    """It is in the address, also when a form is sent."""
    return {name: visit.request.query_params.get(name, "").strip() for name in _FIELDS}


def _conditions(visit: Visit) -> dict[str, Any]:
    """The arguments of `find`. `show` is "waiting", or a target in JSON."""
    words, show, column, test, text = _search(visit).values()
    where: dict[str, Any] = {"$labelled": False} if show == "waiting" else {}
    if column and text and test in _TESTS:
        where[column] = {test: text}
    target = display.from_json(show) if show not in ("", "waiting") else None
    return {"text": words, "where": where, "target": target}
