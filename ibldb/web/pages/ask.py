"""Ask: type or paste a row, see its answer and the evidence, and correct it."""

import csv
import json
from typing import Any

from fastapi import Response

from ibldb.errors import InvalidInput
from ibldb.web.pages import changes, display, evidence
from ibldb.web.pages.overview import BUDGETS
from ibldb.web.pages.review import offer_look_alikes
from ibldb.web.pages.visit import Visit, page

Typed = dict[str, str]
"""The text of each input, by its column."""


@page("GET", "/ask")
async def blank(visit: Visit) -> Response:
    return ask_page(visit)


@page("POST", "/ask")
async def ask(visit: Visit) -> Response:
    typed = _typed(visit)
    try:
        if visit.text("pasted"):
            typed |= _pasted(visit.text("pasted"), list(typed), visit.info.scope)
        return ask_page(visit, typed=typed, evidence=await evidence.gather(visit, _query(visit, typed)))
    except InvalidInput as error:
        return ask_page(visit, 422, typed=typed, problem=str(error))


@page("POST", "/correct")
async def correct(visit: Visit) -> Response:
    typed = _typed(visit)
    query = _query(visit, typed)
    try:
        target = await evidence.chosen(visit, query)
        new_id = await changes.correct(visit, query, target)
    except InvalidInput as error:
        visit.tell(display.sentence(str(error)), is_warning=True)
        return await ask(visit)
    visit.tell(f"Saved. From now on, this row gets “{display.value(target)}”.")
    return offer_look_alikes(visit, new_id, visit.value("suggested"), target)


def ask_page(visit: Visit, status: int = 200, **values: Any) -> Response:
    blanks = {
        "typed": dict.fromkeys(_inputs(visit), ""),
        "evidence": None,
        "problem": None,
        "upload_problem": None,
    }
    return visit.render("ask.html", status, budgets=BUDGETS, **blanks | values)


def _inputs(visit: Visit) -> list[Any]:
    """The columns of a query. A place has two, and a tenant's token brings its own scope."""
    info = visit.info
    names = [part for name in info.features for part in info.locations.get(name, [name])]
    return [*names, info.scope] if info.scope and visit.access.tenant is None else names


def _typed(visit: Visit) -> Typed:
    return {name: visit.text(f"value{place}") for place, name in enumerate(_inputs(visit))}


def _pasted(text: str, names: list[Any], scope: str | None) -> Typed:
    """A JSON object; a line of column names above a line of values; or one value for each column, in order."""
    try:
        if text.startswith("{"):
            given = {name: _as_text(held) for name, held in json.loads(text).items()}
        elif len(names) == 1:
            return {names[0]: text}
        else:
            given = _from_lines(text.strip("[]").splitlines(), names)
    except (ValueError, csv.Error, RecursionError):
        given = {}
    folded = {display.heading(name).strip().casefold(): held for name, held in given.items()}
    found = {name: folded.get(display.heading(name).casefold()) for name in names}
    if not any(found.values()):
        raise InvalidInput(
            f"That does not look like one row. Paste its {len(names)} values in the order of the columns, "
            "or two lines: the columns' names, and the values."
        )
    return {name: held or "" for name, held in found.items() if held or name != scope}


def _from_lines(lines: list[str], names: list[Any]) -> dict[Any, str]:
    delimiter = next((mark for mark in "\t;" if mark in lines[0]), ",")
    rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    header, values = [names, *rows] if len(rows) == 1 else rows
    return dict(zip(header, values, strict=True))


def _as_text(held: Any) -> str:
    if held is None:
        return ""
    return held if isinstance(held, str) else json.dumps(held)


def _query(visit: Visit, typed: Typed) -> Any:
    if not any(text for name, text in typed.items() if name != visit.info.scope):
        raise InvalidInput("Fill in at least one value.")
    if 0 not in visit.info.features:
        return {name: text or None for name, text in typed.items()}
    try:
        return [float(text) for text in typed.values()]
    except ValueError:
        raise InvalidInput(f"This collection needs {len(typed):,} numbers, with none left out.") from None
