"""What a fitted encoding does, and the unit that all encodings share."""

import math
from abc import ABC, abstractmethod
from typing import Any, NamedTuple

import numpy as np

from ibldb.common.artifacts import Artifact
from ibldb.model.values import Floats
from ibldb.settings import Settings, norm


class Fitted(NamedTuple):
    """What the `Summary` keeps of an encoded column."""

    categories: list[str]
    """The values that have a coordinate of their own."""
    arrays: Artifact | None = None


class Fitter:
    """Takes in a column chunk by chunk, with a result that does not depend on the order. This one fits nothing."""

    def add(self, values: list[Any]) -> None:
        return

    def fitted(self) -> Fitted:
        return Fitted([])


class Encoding(ABC):
    """Gives each value a vector of one length, so that two unrelated values are a `mismatch` apart."""

    labels: list[str | None]
    """The names of its coordinates; None for one that a learned distance cannot refer to."""

    def __init__(self, fitted: Fitted, settings: Settings) -> None:
        self._fitted = fitted
        self._p = norm(settings)
        self.height: float = mismatch(settings) / 2 ** (1 / self._p)
        """The length of every value's vector at a weight of 1. No coordinate is larger."""

    @abstractmethod
    def write(self, values: list[Any], height: float, out: Floats) -> None:
        """Put the values' coordinates in a matrix of zeros."""

    def unseen(self, values: list[Any]) -> set[str]:
        """The values that say nothing of a row, unless an instance added since the fit has them."""
        return set()

    def drift(self, fresh: Fitted) -> str | None:
        """What makes another fit worthwhile, in words that follow the column's name."""
        return None


class TextEncoding(Encoding):
    """A direction in `width` dimensions, and one more for a missing text."""

    def __init__(self, name: str, width: int, fitted: Fitted, settings: Settings) -> None:
        super().__init__(fitted, settings)
        self.labels = [*(f"{name}[{i}]" for i in range(width)), f"{name}?"]

    def _normalise(self, height: float, out: Floats) -> None:
        lengths = np.linalg.norm(out, self._p, axis=1)
        is_missing = lengths == 0
        out[:, -1] = is_missing
        out *= (height / np.where(is_missing, 1, lengths))[:, None]


def mismatch(settings: Settings) -> float:
    """The distance between two categories, or between true and false.

    Two random rows differ by about the square root of 2 in a standardised number. Under the other scales
    the unit is the range or the quartile range.
    """
    return math.sqrt(2) if settings.scale == "standard" else 1.0
