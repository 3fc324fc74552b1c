"""What Review and Ask both show for a row: its suggestions and look-alikes. And the choice that a person makes."""

import asyncio
import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ibldb.errors import InvalidInput
from ibldb.results import Decision, Instance, Neighbor, Prediction
from ibldb.web.pages import display
from ibldb.web.pages.visit import Visit
from ibldb.web.permitted import Id

_SUGGESTIONS = 3
_LOOK_ALIKES = 5
_COUNTED = 10


@dataclass(frozen=True)
class Evidence:
    query: Any
    """The features, as the library has read them."""
    decision: Decision | None
    suggestions: Sequence[tuple[Any, float | None]]
    """Targets with their shares of the vote. An estimated number has none."""
    look_alikes: list[Neighbor]
    columns: list[Any]
    classes: list[Any]

    @property
    def proposed(self) -> Any:
        """The suggestion that Enter accepts. A row that is unlike all others has none."""
        return self.suggestions[0][0] if self.decision and self.decision.action != "unknown" else None


async def for_labelled(visit: Visit, row: Instance, query: Any) -> Evidence:
    """In a vote the row would count for itself, so its suggestions are the targets of its nearest look-alikes."""
    nearest = await visit.collection.similar(row, _COUNTED)
    counts = Counter(display.to_json(near.target) for near in nearest).most_common(_SUGGESTIONS)
    is_number = visit.info.task == "regression"
    return Evidence(
        query=row.features,
        decision=None,
        suggestions=[
            (display.from_json(text), None if is_number else size / len(nearest)) for text, size in counts
        ],
        look_alikes=nearest[:_LOOK_ALIKES],
        columns=display.columns(visit.info),
        classes=await classes_for(visit, query),
    )


async def gather(visit: Visit, query: Any, own_id: Id | None = None) -> Evidence:
    """For a row without a target. If it is stored, it is not shown among its own look-alikes."""
    collection = visit.collection
    (explained,) = await collection.answer("explain", [query])
    decision, classes = None, list[Any]()
    if visit.predicts:
        (decision,), classes = await asyncio.gather(
            collection.answer("decide", [query]), classes_for(visit, query)
        )
    weights = explained.weights or [1.0] * len(explained.neighbors)
    ranked = sorted(zip(explained.neighbors, weights, strict=True), key=lambda pair: -pair[1])
    return Evidence(
        query=explained.query,
        decision=decision,
        suggestions=_suggestions(explained, decision) if decision else [],
        look_alikes=[near for near, _ in ranked if near.id != own_id][:_LOOK_ALIKES],
        columns=display.columns(visit.info, explained.contributions),
        classes=classes,
    )


def _suggestions(explained: Prediction, decision: Decision) -> Sequence[tuple[Any, float | None]]:
    if decision.value is None:
        return list(decision.alternatives[:_SUGGESTIONS])
    if explained.probabilities is None:
        is_stored = any(math.isclose(near.target, decision.value) for near in explained.neighbors)  # type: ignore[arg-type]
        estimate = (
            float(display.value(decision.value)) if is_stored else display.rounded(float(decision.value))
        )
        others = [(number, None) for number, _ in decision.alternatives if number != estimate]
        return [(estimate, None), *others][:_SUGGESTIONS]
    return [(decision.value, explained.probabilities[decision.value]), *decision.alternatives][:_SUGGESTIONS]


async def classes_for(visit: Visit, query: Any) -> list[Any]:
    """Those of the row's own tenant, commonest first."""
    scope = visit.info.scope
    counts = await visit.collection.count_classes({scope: query[scope]} if scope and scope in query else None)
    return sorted(counts, key=lambda label: -counts[label])


async def chosen(visit: Visit, query: Any) -> Any:
    """The target in a form: one that was picked from a search, or else typed, or else among the suggestions."""
    typed = visit.text("typed")
    if visit.text("picked") or not typed:
        target = visit.value("picked" if visit.text("picked") else "choice")
        if target is None:
            raise InvalidInput(f"Choose or type the {visit.target} first.")
        return target
    if visit.info.task == "regression":
        return visit.number("typed")
    return _as_class(typed, await classes_for(visit, query))


def _as_class(typed: str, classes: Iterable[Any]) -> Any:
    """The class that is spelled so, in any letter case. A new one is a number where all the others are."""
    spelled = {display.value(label): label for label in classes}
    folded = {text.casefold(): label for text, label in spelled.items()}
    known = spelled.get(typed, folded.get(typed.casefold()))
    if known is not None:
        return known
    are_numbers = spelled and all(type(label) in (int, float) for label in spelled.values())
    if are_numbers and re.fullmatch(r"0|-?[1-9]\d{0,14}", typed):
        return int(typed)
    return float(typed) if are_numbers and re.fullmatch(r"-?\d+\.\d+", typed) else typed


def is_same(one: Any, other: Any) -> bool:
    """Whether two targets are one. The mean of equal numbers may differ from them in its last digit."""
    if type(one) in (int, float) and type(other) in (int, float):
        return one == other or (float in (type(one), type(other)) and math.isclose(one, other, rel_tol=1e-11))
    return type(one) is type(other) and one == other
