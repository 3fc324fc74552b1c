"""Categories whose rows all have one class, as after someone has relabelled them.

A mean loss hardly notices a few such rows among many. So they are looked at by themselves.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ibldb.learning.dataset import sample
from ibldb.learning.examples import Examples
from ibldb.learning.metric_learning import directions
from ibldb.learning.trial import Answers
from ibldb.model.neighborhoods import Floats, Positions

_FEWEST_ROWS, _ASKED_OF_ONE, _ASKED_OF_ALL = 3, 60, 600
# How often chance alone may make some category seem missed.
_FALSE_ALARMS = 0.01
# A single row is never less likely than this, however sure the vote was of another class.
_LEAST_CHANCE = 0.02
# A category is served well enough if its class gets this share of the votes.
_ENOUGH = 0.97
_MOST_DIMENSIONS = 6


class Category(NamedTuple):
    label: int
    """Its position among the inputs."""
    name: str
    """The label by which a learned distance refers to it."""
    target: int
    size: int
    asked: Positions
    """Some of its rows."""


class Unanimous:
    """The unanimous categories of some examples. Where there are many, those that are most surprising."""

    def __init__(self, examples: Examples) -> None:
        data, labels = examples.data, np.flatnonzero(examples.is_one_hot)
        rows = examples.weighty(examples.rows)
        self._looked_at = max(len(labels), 1)
        self.categories: list[Category] = []
        if not data.classes:
            return
        found = []
        for label in labels.tolist():
            own = rows[examples.inputs[rows, label] > 0]
            if len(own) >= _FEWEST_ROWS and not np.ptp(data.targets[own]):
                asked = sample(own, _ASKED_OF_ONE, examples.seed)
                found.append(
                    Category(
                        label,
                        str(examples.arrays["labels"][label]),
                        int(data.targets[own[0]]),
                        len(own),
                        asked,
                    )
                )
        found.sort(key=lambda category: category.size * np.log(data.frequencies[category.target]))
        totals = np.cumsum([len(category.asked) for category in found])
        self.categories = found[: np.count_nonzero(totals <= _ASKED_OF_ALL)]

    def missed(self, ask: Callable[[Positions], Answers]) -> dict[int, int]:
        """The categories that are unanimous beyond all that a vote's own shares can explain.

        Each comes by its position in `categories`, with the number of its asked rows that the vote gets wrong.
        """
        if not self.categories:
            return {}
        rows = np.unique(np.concatenate([category.asked for category in self.categories]))
        answers, missed = ask(rows), {}
        for number, category in enumerate(self.categories):
            own = rows.searchsorted(category.asked)
            mean = np.log(np.maximum(answers.chances[own], _LEAST_CHANCE)).mean()
            if mean < np.log(_ENOUGH) and mean * category.size < np.log(_FALSE_ALARMS / self._looked_at):
                missed[number] = int(np.count_nonzero(answers.values[own] != category.target))
        return missed


def offsets(categories: Sequence[Category], spread: float) -> Floats:
    """For each category, a place in some further dimensions, where only the rows of its class have a vote.

    `spread` is that of the vectors, in the unit of a softmax vote. The place lies further from the other rows than
    two rows of the category lie from one another.
    """
    classes, places = np.unique([category.target for category in categories], return_inverse=True)
    return np.asarray((3 * spread + 10) * directions(len(classes), _MOST_DIMENSIONS)[places])
