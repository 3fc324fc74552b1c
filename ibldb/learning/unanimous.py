"""Categories whose rows all have one target, as after someone has relabelled them.

A mean loss hardly notices a few such rows among many. So they are looked at by themselves.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.learning.dataset import sample
from ibldb.learning.examples import Arrays, Examples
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
# A number counts as right within this share of the targets' standard deviation.
_CLOSE = 0.05
_MOST_DIMENSIONS = 6


class Category(NamedTuple):
    label: int
    """Its position among the inputs."""
    name: str
    """The label by which a learned distance refers to it."""
    target: float
    """The position of its class, or its number."""
    size: int
    asked: Positions
    """Some of its rows."""
    is_relabelled: bool
    """Whether someone gave its rows that target. Then it is no matter of chance, however few they are."""


class Unanimous:
    """The unanimous categories of some examples: all relabelled ones, and the most surprising of the others.

    `changed` has the positions of the rows that were corrected.
    """

    def __init__(self, examples: Examples, changed: Sequence[int] | Positions = ()) -> None:
        data, labels = examples.data, np.flatnonzero(examples.is_one_hot)
        rows = examples.weighty(examples.rows)
        self._looked_at = max(len(labels), 1)
        self._tolerance = 0 if data.classes else _CLOSE * data.targets[rows].std()
        found = []
        for label in labels.tolist():
            own = rows[examples.inputs[rows, label] > 0]
            if len(own) < _FEWEST_ROWS or np.ptp(data.targets[own]):
                continue
            needed = np.clip(len(own) / 2, _FEWEST_ROWS, _ASKED_OF_ONE)
            is_relabelled = bool(np.isin(own, changed).sum() >= needed)
            name, target = str(examples.arrays["labels"][label]), float(data.targets[own[0]])
            asked = sample(own, _ASKED_OF_ONE, examples.seed)
            found.append(Category(label, name, target, len(own), asked, is_relabelled))
        others = [category for category in found if data.classes and not category.is_relabelled]
        others.sort(key=lambda category: category.size * np.log(data.frequencies[int(category.target)]))
        totals = np.cumsum([len(category.asked) for category in others])
        self.categories = [category for category in found if category.is_relabelled]
        self.categories += others[: np.count_nonzero(totals <= _ASKED_OF_ALL)]

    def missed(self, ask: Callable[[Positions], Answers]) -> dict[int, int]:
        """The categories that were relabelled, or are unanimous beyond all that a vote's own shares can explain.

        Each comes by its position in `categories`, with the number of its asked rows that the vote gets wrong.
        """
        if not self.categories:
            return {}
        rows = np.unique(np.concatenate([category.asked for category in self.categories]))
        answers, missed = ask(rows), {}
        for number, category in enumerate(self.categories):
            own = rows.searchsorted(category.asked)
            mean = np.log(np.maximum(answers.chances[own], _LEAST_CHANCE)).mean()
            is_beyond_chance = mean * category.size < np.log(_FALSE_ALARMS / self._looked_at)
            if category.is_relabelled or (mean < np.log(_ENOUGH) and is_beyond_chance):
                errors = np.abs(answers.values[own] - category.target)
                missed[number] = int(np.count_nonzero(errors > self._tolerance))
        return missed


def with_offsets(arrays: Mapping[str, NDArray[Any]], apart: Floats) -> Arrays:
    """A learned distance with these offsets, a row for each input, in the place of any that it had.

    They are its last plain dimensions, and the array `apart` says how many.
    """
    plain = np.hstack([arrays["plain"][:, : _first_offset(arrays)], apart])
    return {**arrays, "plain": plain, "apart": np.array(apart.shape[1])}


def names_set_apart(arrays: Mapping[str, NDArray[Any]]) -> set[str]:
    """Of the categories that have an offset in a learned distance."""
    places = np.flatnonzero(arrays["plain"][:, _first_offset(arrays) :].any(axis=1))
    return set(arrays["labels"][places].tolist())


def _first_offset(arrays: Mapping[str, NDArray[Any]]) -> int:
    return int(arrays["plain"].shape[1] - arrays.get("apart", 0))


def offsets(categories: Sequence[Category], spread: float) -> Floats:
    """For each category, a place in some further dimensions, where only the rows of its target have a vote.

    `spread` is that of the vectors, in the unit of a softmax vote. The place lies further from the other rows than
    two rows of the category lie from one another.
    """
    targets, places = np.unique([category.target for category in categories], return_inverse=True)
    return np.asarray((3 * spread + 10) * directions(len(targets), _MOST_DIMENSIONS)[places])
