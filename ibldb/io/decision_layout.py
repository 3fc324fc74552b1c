"""The columns of a file of decisions, which the command and the page both write. `ibldb correct` takes it back."""

from collections.abc import Iterator, Sequence
from itertools import chain, count
from typing import Any

from ibldb.common.display import text
from ibldb.common.labels import Label
from ibldb.io.names import folded
from ibldb.io.writing import Hidden
from ibldb.results import Decision, Neighbor

ADDED = ("prediction", "correction", "action", "confidence", "alternatives", "reason", "look_alikes")
COPY = "{}_was"
_MOST_CHARACTERS = 70
_VISIBLE_SHARE = 0.005


class DecisionLayout:
    """The columns: those of the queries, those that are added, and the copies."""

    LOOK_ALIKES = 3

    def __init__(self, own_names: Sequence[str], target: str | None) -> None:
        self._target = named(own_names, target)
        taken = set(map(folded, own_names))
        wanted = (*ADDED, COPY.format("prediction"))
        suffix = next(
            suffix for suffix in suffixes() if taken.isdisjoint(folded(name + suffix) for name in wanted)
        )
        self.names = [
            *own_names,
            *(name + suffix for name in ADDED),
            Hidden(COPY.format("prediction") + suffix),
        ]
        if self._target:
            self.names.append(Hidden(COPY.format("target") + suffix))

    def cells(self, query: dict[str, Any], decision: Decision, look_alikes: Sequence[Neighbor]) -> list[Any]:
        return [
            *query.values(),
            decision.value,
            None,
            decision.action,
            round(decision.confidence, 3),
            ", ".join(_with_share(label, share) for label, share in decision.alternatives) or None,
            decision.reason,
            " | ".join(map(_in_brief, look_alikes)) or None,
            decision.value,
            *([query[self._target]] if self._target else []),
        ]


def _with_share(label: Label, share: float) -> str:
    return f"{text(label)} ({share:.0%})" if share > _VISIBLE_SHARE else text(label)


def _in_brief(neighbor: Neighbor) -> str:
    """Such as `refund: I want my money back (id 12)`."""
    features = neighbor.features.values() if isinstance(neighbor.features, dict) else neighbor.features
    values = ", ".join(map(text, list(features)[:_MOST_CHARACTERS]))
    return f"{text(neighbor.target)}: {text(values, _MOST_CHARACTERS)} (id {text(neighbor.id)})"


def suffixes() -> Iterator[str]:
    """If the queries have one of the added names, all of those get a number."""
    return chain([""], (f"_{number}" for number in count(2)))


def named(names: Sequence[str], wanted: str | None) -> str | None:
    return next((name for name in names if wanted and folded(name) == folded(wanted)), None)
