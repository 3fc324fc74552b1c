"""What an average over all rows hides: rare classes, and rows that come in groups."""

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import shown
from ibldb.learning.dataset import Dataset, sample
from ibldb.learning.memory import Model
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.vote import NO_ANSWER
from ibldb.settings import Settings

# A class is rare beside one that is more than this many times as large.
RARITY = 2
_MOST_TESTED = 1_000
_MOST_TESTED_OF_A_CLASS = 200
_LEAST_RECALL = 0.1
# On a line, the second neighbour is 2.4 times as far as the first. Only a gap makes a larger step.
_GAP = 4
_MOST_NAMED = 5
# A class with fewer tested rows than this counts for less, since its recall is mostly luck.
_FEWEST_TESTED = 10


def is_rare(targets: Positions) -> NDArray[np.bool_]:
    """For each class, whether it is rare beside the largest."""
    sizes = np.bincount(targets)
    return np.asarray((sizes > 0) & (RARITY * sizes < sizes.max()))


class Strata:
    """Numbers the instances that are sampled and averaged together: each class, when some are rare."""

    def __init__(self, data: Dataset) -> None:
        self.is_imbalanced = data.problem.is_stratified and bool(is_rare(data.targets).any())
        self.numbers = data.targets if self.is_imbalanced else np.zeros(len(data), dtype=np.intp)
        self.measure = "balanced accuracy" if self.is_imbalanced else data.scorer().measure

    def weights(self, rows: Positions, fewest: float = _FEWEST_TESTED) -> Floats:
        """Weights that give each stratum the same total. One with fewer than `fewest` of these rows gets less."""
        weights = 1 / np.maximum(np.bincount(self.numbers[rows]), fewest)[self.numbers[rows]]
        return np.asarray(weights / weights.mean())

    def notes(self, model: Model) -> list[str]:
        said = "Some classes are rare, so the figures count each class equally, and not each instance."
        return [said, *unpredicted_notes(model)] if self.is_imbalanced else []


def listed(names: list[str], most: int = _MOST_NAMED) -> str:
    """The first few names, and how many more there are."""
    said = ", ".join(names[:most])
    if len(names) > most:
        said += f" and {len(names) - most:,} more"
    return said


def note_lines(notes: list[str]) -> list[str]:
    """The notes as a printed result shows them, below a blank line."""
    if not notes:
        return []
    return ["", *(f"Note: {note}" for note in notes)]


def unpredicted_notes(model: Model) -> list[str]:
    """Names the rare classes that lose the vote even for their own rows, each left out in turn."""
    data = model.train
    rare = np.flatnonzero(is_rare(model.train.targets))[:_MOST_TESTED]
    if not len(rare):
        return []
    most = min(_MOST_TESTED_OF_A_CLASS, _MOST_TESTED // len(rare))
    rows = np.concatenate([sample(np.flatnonzero(data.targets == label), most) for label in rare])
    answers = model.search_own(rows, model.settings.k).vote(model.settings)
    actual = data.targets[rows]
    return missed_notes(data, model.settings, answers.values, actual)


def missed_notes(data: Dataset, settings: Settings, predicted: Positions, actual: Positions) -> list[str]:
    """Names the rare classes whose rows these answers hardly ever get right."""
    counts = is_rare(data.targets)[actual] & (predicted != NO_ANSWER)
    tested, right = np.bincount(actual, counts), np.bincount(actual, predicted == actual)
    missed = np.flatnonzero(right < _LEAST_RECALL * tested)
    if not len(missed):
        return []
    names = [f"{shown(data.classes[i])} ({right[i]:.0f} of {tested[i]:.0f} rows found)" for i in missed]
    subject = "These classes are" if len(missed) > 1 else "This class is"
    how_often = "almost never" if np.isin(predicted, missed).any() else "never"
    remedy = "Go by the shares of the vote"
    if not settings.class_weights:
        remedy += ', or give rare classes more say with configure(class_weights="balanced")'
    return [f"{subject} {how_often} predicted: {listed(names)}. {remedy}."]


def grouping_notes(distances: Floats) -> list[str]:
    """Given a row of distances to each instance's nearest, says whether a few are far nearer than the rest."""
    usual = np.median(distances, axis=0)
    gaps = np.flatnonzero((usual[:-1] > 0) & (usual[1:] > _GAP * usual[:-1]))
    if not len(gaps):
        return []
    return [
        f"The rows lie in tight groups of about {gaps[-1] + 2}, whose members vouch for each other. If new rows "
        "will come from new groups, these figures flatter, and a small k most of all: take the score from "
        "ibldb.evaluate(c, groups=...)."
    ]
