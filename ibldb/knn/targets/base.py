"""What the rest of ibldb asks of a task."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from numpy.typing import NDArray

from ibldb.knn.neighborhoods import Floats, Neighborhoods
from ibldb.knn.vote import Predictions
from ibldb.labels import Label
from ibldb.settings import Settings


class Votes(NamedTuple):
    """The outcome of some queries' votes."""

    values: list[Any]
    """Each query's answer, or None."""
    classes: list[Label]
    shares: Floats | None
    """For each query, the share of each of `classes`: NaN without an answer. None if there are no classes."""


class Target(Protocol):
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
