"""The list of collections, and each one's overview."""

import asyncio
from contextlib import suppress
from typing import Any, NamedTuple

from fastapi import Response

from ibldb.errors import InvalidInput, NotFound
from ibldb.results import Info
from ibldb.web.pages.visit import UNLABELLED, Visit, page

BUDGETS = (0.01, 0.02, 0.03, 0.05, 0.1)
_USUAL_BUDGET = 0.02
_PAGE_SIZE = 12


class Summary(NamedTuple):
    name: str
    info: Info
    size: int
    waiting: int
    automated: float | None

    @property
    def first_budget(self) -> tuple[float, float] | None:
        """The least budget at which anything goes through, and the share that does."""
        return next(
            ((error, share) for error, share in self.info.automated if share and error in BUDGETS), None
        )


@page("GET", "/", has_collection=False)
async def home(visit: Visit) -> Response:
    names = await visit.service.names(visit.access)
    number = visit.whole_number("page") or 1
    shown = names[(number - 1) * _PAGE_SIZE : number * _PAGE_SIZE]
    summaries = await asyncio.gather(*(_summary(visit, name, _USUAL_BUDGET) for name in shown))
    return visit.render(
        "home.html",
        summaries=[summary for summary in summaries if summary],
        budget=_USUAL_BUDGET,
        number=number,
        has_more=len(names) > number * _PAGE_SIZE,
    )


@page("GET", "/overview")
async def overview(visit: Visit) -> Response:
    budget = budget_of(visit)["max_error"]
    info = visit.info
    summary = Summary(
        visit.collection.name, info, await visit.collection.count(), visit.waiting, _automated(info, budget)
    )
    counts = await visit.collection.count_classes()
    return visit.render(
        "overview.html",
        summary=summary,
        budget=budget,
        budgets=BUDGETS,
        curve=[(error, share) for error, share in info.automated if error <= BUDGETS[-1]],
        counts=sorted(counts.items(), key=lambda pair: -pair[1]),
    )


def budget_of(visit: Visit) -> dict[str, Any]:
    """The arguments of `decide` that a form has chosen."""
    budget = visit.value("budget") or _USUAL_BUDGET
    if budget not in BUDGETS:
        raise InvalidInput("Choose the share of mistakes from those on the page.")
    return {"max_error": budget, "tolerance": visit.number("tolerance")}


async def _summary(visit: Visit, name: str, budget: float) -> Summary | None:
    """None if the collection has just been dropped."""
    with suppress(NotFound):
        collection, info = await visit.service.open(visit.access, name, visit.service.seconds)
        waiting = 0 if info.task in (None, "search") else await collection.count(UNLABELLED)
        return Summary(name, info, await collection.count(), waiting, _automated(info, budget))
    return None


def _automated(info: Info, budget: float) -> float | None:
    return max((share for error, share in info.automated if error <= budget), default=None)
