"""Regression: the answer is the mean, the median or a local line."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.knn import vote
from ibldb.knn.neighborhoods import Floats, Neighborhoods
from ibldb.knn.targets.base import Target, Votes
from ibldb.labels import Label
from ibldb.settings import Settings


class Numbers(Target):
    has_classes, no_answer = False, math.nan

    def encode(self, targets: Sequence[Label]) -> tuple[list[Label], NDArray[Any]]:
        return [], np.array(targets, np.float64)

    def decode(self, stored: Sequence[Any]) -> tuple[list[Label], NDArray[Any]]:
        return self.encode([float(target) for target in stored])

    def averages(self, settings: Settings) -> bool:
        return settings.aggregate == "mean"

    def labelled(self, predictions: vote.Predictions, classes: list[Label]) -> Votes:
        numbers = predictions.values.tolist()
        return Votes([None if math.isnan(number) else number for number in numbers], [], None)

    def uncertainty(self, neighbors: Neighborhoods, settings: Settings, votes: Votes) -> Floats:
        """The standard deviation of the neighbours' targets."""
        errors = (neighbors.target - self.as_array(votes.values)[neighbors.query]) ** 2
        return np.sqrt(np.nan_to_num(vote.regress(replace(neighbors, target=errors), settings)))

    def as_array(self, values: Sequence[Any]) -> NDArray[Any]:
        return np.array(values, np.float64)
