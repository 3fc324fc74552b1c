"""What a collection predicts: classes, numbers or nothing. Each task has one `Target`."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, NoReturn, Protocol

import numpy as np
from numpy.typing import NDArray

from ibldb.common import labels
from ibldb.common.labels import Label, Task
from ibldb.errors import InvalidInput
from ibldb.model import vote
from ibldb.model.neighborhoods import Floats, Neighborhoods
from ibldb.model.vote import Predictions
from ibldb.settings import Settings


class Votes(NamedTuple):
    """The outcome of some queries' votes."""

    values: list[Any]
    """Each query's answer, or None."""
    classes: list[Label]
    shares: Floats | None
    """For each query, the share of each of `classes`: NaN without an answer. None if there are no classes."""


class Target(Protocol):
    """What the rest of ibldb asks of a task."""

    predicts: bool = True
    has_classes: bool
    no_answer: Any
    """What users get in the place of an answer."""

    def encode(self, targets: Sequence[Label]) -> tuple[list[Label], NDArray[Any]]:
        """The sorted classes, if there are any, and the targets as `Neighborhoods.target` holds them."""

    def decode(self, stored: Sequence[Any]) -> tuple[list[Label], NDArray[Any]]:
        """The same, for targets in their stored form."""

    def averages(self, settings: Settings) -> bool:
        """Whether the vote needs only the mean of the instances at a point."""

    def labelled(self, predictions: Predictions, classes: list[Label]) -> Votes:
        """The predictor's answers, as the targets that users gave."""

    def uncertainty(self, neighbors: Neighborhoods, settings: Settings, votes: Votes) -> Floats:
        """How far each query's neighbours are from agreeing; 0 where they do."""

    def as_array(self, values: Sequence[Any]) -> NDArray[Any]:
        """Answers as `predict` returns them."""


class Classes(Target):
    """Classification: the answer is the class with the most votes."""

    has_classes = True
    no_answer = None

    def encode(self, targets: Sequence[Label]) -> tuple[list[Label], NDArray[Any]]:
        return labels.number_classes(targets)

    def decode(self, stored: Sequence[Any]) -> tuple[list[Label], NDArray[Any]]:
        classes, position = _numbered(frozenset(stored))
        return list(classes), np.fromiter(map(position.__getitem__, stored), np.intp, len(stored))

    def averages(self, settings: Settings) -> bool:
        return False

    def labelled(self, predictions: vote.Predictions, classes: list[Label]) -> Votes:
        values = [
            None if winner == vote.NO_ANSWER else classes[winner] for winner in predictions.values.tolist()
        ]
        return Votes(values, classes, predictions.of_all_classes(len(classes)))

    def uncertainty(self, neighbors: Neighborhoods, settings: Settings, votes: Votes) -> Floats:
        """One minus the margin between the two leading classes."""
        assert votes.shares is not None
        shares = np.sort(np.pad(np.nan_to_num(votes.shares), ((0, 0), (2, 0))))
        return np.asarray(1 - shares[:, -1] + shares[:, -2])

    def as_array(self, values: Sequence[Any]) -> NDArray[Any]:
        return labels.as_array(values)


@lru_cache(maxsize=256)
def _numbered(stored: frozenset[str]) -> tuple[list[Label], dict[str, int]]:
    """The sorted classes, and each stored target's position. Most queries meet the same few classes."""
    distinct = sorted(stored)
    classes, positions = labels.number_classes([labels.from_literal(target) for target in distinct])
    return classes, dict(zip(distinct, positions.tolist(), strict=True))


class Numbers(Target):
    """Regression: the answer is the mean, the median or a local line."""

    has_classes = False
    no_answer = math.nan

    def encode(self, targets: Sequence[Label]) -> tuple[list[Label], NDArray[Any]]:
        return [], np.array(targets, np.float64)

    def decode(self, stored: Sequence[Any]) -> tuple[list[Label], NDArray[Any]]:
        return [], np.fromiter(map(float, stored), np.float64, len(stored))

    def averages(self, settings: Settings) -> bool:
        return settings.aggregate == "mean" and not settings.recency

    def labelled(self, predictions: vote.Predictions, classes: list[Label]) -> Votes:
        numbers = predictions.values.tolist()
        return Votes([None if math.isnan(number) else number for number in numbers], [], None)

    def uncertainty(self, neighbors: Neighborhoods, settings: Settings, votes: Votes) -> Floats:
        """The standard deviation of the neighbours' targets."""
        errors = (neighbors.target - self.as_array(votes.values)[neighbors.query]) ** 2
        return np.sqrt(np.nan_to_num(vote.regress(replace(neighbors, target=errors), settings)))

    def as_array(self, values: Sequence[Any]) -> NDArray[Any]:
        return np.array(values, np.float64)


def refusal(purpose: str) -> InvalidInput:
    return InvalidInput(
        f'The collection has task="search", so it has no targets {purpose}. '
        f"Use neighbors() or similar(), or create one with a target."
    )


class NoTarget(Target):
    """Search: there is no target, so the neighbours are the whole answer."""

    predicts = False
    has_classes = False
    no_answer = None

    def decode(self, stored: Sequence[Any]) -> tuple[list[Label], NDArray[Any]]:
        return [], np.zeros(len(stored))

    def averages(self, settings: Settings) -> bool:
        return False

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise refusal("to predict")

    encode = labelled = as_array = uncertainty = _refuse


# Until its first data settles the task, a collection answers as one that has no classes yet.
_TARGETS: dict[Task | None, Target] = {
    None: Classes(),
    "classification": Classes(),
    "regression": Numbers(),
    "search": NoTarget(),
}


def target_for(task: Task | None) -> Target:
    return _TARGETS[task]
