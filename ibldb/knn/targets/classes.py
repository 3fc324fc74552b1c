"""Classification: the answer is the mode."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb import labels
from ibldb.knn import vote
from ibldb.knn.neighborhoods import Floats, Neighborhoods
from ibldb.knn.targets.base import Target, Votes
from ibldb.labels import Label
from ibldb.settings import Settings


class Classes(Target):
    has_classes, no_answer = True, None

    def encode(self, targets: Sequence[Label]) -> tuple[list[Label], NDArray[Any]]:
        return labels.number_classes(targets)

    def decode(self, stored: Sequence[Any]) -> tuple[list[Label], NDArray[Any]]:
        classes, position = _numbered(frozenset(stored))
        return list(classes), np.array([position[target] for target in stored], np.intp)

    def averages(self, settings: Settings) -> bool:
        return False

    def labelled(self, predictions: vote.Predictions, classes: list[Label]) -> Votes:
        values = [
            None if winner == vote.NO_ANSWER else classes[winner] for winner in predictions.values.tolist()
        ]
        return Votes(values, classes, predictions.shares)

    def uncertainty(self, neighbors: Neighborhoods, settings: Settings, votes: Votes) -> Floats:
        """One minus the margin between the two leading classes."""
        assert votes.shares is not None
        shares = np.sort(np.pad(np.nan_to_num(votes.shares), ((0, 0), (2, 0))))
        return np.asarray(1 - shares[:, -1] + shares[:, -2])

    def as_array(self, values: Sequence[Any]) -> NDArray[Any]:
        return labels.as_array(values)


@lru_cache(maxsize=256)
def _numbered(stored: frozenset[str]) -> tuple[list[Label], dict[str, int]]:
    """The sorted classes, and each stored target's position. The neighbours of most queries have a familiar few."""
    distinct = sorted(stored)
    classes, positions = labels.number_classes([labels.from_literal(target) for target in distinct])
    return classes, dict(zip(distinct, positions.tolist(), strict=True))
