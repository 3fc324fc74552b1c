"""Rows: search and filter what a collection holds."""

from typing import Any

from fastapi import Response

from ibldb.errors import InvalidInput
from ibldb.results import Instance
from ibldb.web.pages import display
from ibldb.web.pages.visit import Visit, page

_PAGE_SIZE = 25
_MOST_CLASSES = 500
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
        found = await visit.collection.find(
            visit.text("q"), **_conditions(visit), limit=_PAGE_SIZE + 1, offset=offset
        )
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
        given={name: visit.text(name) for name in _FIELDS},
        counts=counts if len(counts) <= _MOST_CLASSES else {},
        filterable=filterable,
        tests=_TESTS,
        columns=display.columns(info) + ([info.scope] if info.scope and not visit.access.tenant else []),
    )


def _conditions(visit: Visit) -> dict[str, Any]:
    """`show` is "waiting", or a target in JSON."""
    where: dict[str, Any] = {}
    target = None
    if visit.text("show") == "waiting":
        where["$labelled"] = False
    else:
        target = visit.value("show")
    column, test, text = visit.text("column"), visit.text("test"), visit.text("value")
    if column and text and test in _TESTS:
        where[column] = {test: text}
    return {"where": where, "target": target}
