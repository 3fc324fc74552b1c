"""The linear transforms: a weight for each feature, on which all others build, and a projection."""

from collections.abc import Collection, Iterator
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.model.layout import CoordinateLayout
from ibldb.model.rows import Rows
from ibldb.model.values import Floats
from ibldb.settings import Settings


class Transform:
    """The encoder folds `weights` into its scaling, and hands the weighted coordinates to `apply`."""

    keeps_coordinates = True
    """Whether each dimension still belongs to one feature, and only zeros are mapped to zeros."""
    keeps_gaps = False
    """Whether `apply` takes a missing number as NaN, and not as the value that stands in for it."""
    fills_gaps = False
    """Whether `apply` allows for a feature that a row lacks, so that a query need not leave it out."""
    estimated: Collection[int] = ()
    """With `fills_gaps`, the features that it estimates from the others, by position."""
    has_own_unit = False
    """Whether its unit changes each time that it is learned, so that `max_distance` has to be a plain distance."""
    has_folds = False
    """Whether `held_out` can be anything but -1."""

    def __init__(self, layout: CoordinateLayout, settings: Settings) -> None:
        self.dimensions = len(layout.owners)
        self.weights = np.ones(len(layout.schema.names))
        for name, weight in (settings.feature_weights or {}).items():
            # An array's positions arrive as text from the command line.
            key = int(name) if layout.schema.is_array and str(name).isdecimal() else name
            if whole := layout.schema.parts.get(str(key)):
                raise InvalidInput(
                    f"feature_weights names {shown(name)}, which is part of the place "
                    f"{shown(whole.name)}. Give that the weight."
                )
            if key not in layout.schema.positions:
                raise InvalidInput(
                    f"feature_weights names {shown(name)}, which is not a feature. "
                    + suggestion(name, layout.schema.names)
                )
            self.weights[layout.schema.positions[key]] = weight
        if not self.weights.any():
            raise InvalidInput("feature_weights are all zero. Give at least one feature some weight.")

    def apply(self, coordinates: Floats) -> Floats:
        """The vectors between which distances are taken."""
        return coordinates

    def vectors(self, rows: Rows, coordinates: Floats) -> Floats:
        """As `apply`, for a transform that also reads the rows themselves."""
        return self.apply(coordinates)

    def extent(self, largest: float) -> float:
        """About the size of a vector's values, given that of the coordinates."""
        return largest

    def differences(self, neighbors: Floats, query: Floats) -> Floats:
        """How far each coordinate takes each neighbour's vector from the query's."""
        return np.abs(neighbors - query)

    def not_knowing(self, features: Collection[int]) -> Self:
        """With `fills_gaps`: for queries that lack these features, and whose gaps in them mean nothing."""
        raise NotImplementedError

    def held_out(self, rows: Rows) -> NDArray[np.intp]:
        """For each row, the fold under which it counts as new; -1 if it is new to the whole."""
        return np.full(len(rows), -1, np.intp)

    def vectors_for_folds(self, rows: Rows, coordinates: Floats, folds: list[int]) -> Iterator[Floats]:
        """The `vectors` under each `for_fold`."""
        return (self.for_fold(fold).vectors(rows, coordinates) for fold in folds)

    def for_fold(self, fold: int) -> Self:
        """The part that did not learn from this fold. Its distances are about as large, but its vectors differ."""
        return self


class Projection(Transform):
    """A linear map of the weighted coordinates. The setting gives the matrix's rows by their labels."""

    keeps_coordinates = False

    def __init__(self, layout: CoordinateLayout, settings: Settings) -> None:
        super().__init__(layout, settings)
        rows = settings.projection or {}
        if not rows.keys() & set(layout.labels):
            raise InvalidInput(
                "projection names none of this collection's features. Take it from tune().",
                options=["projection"],
            )
        self.dimensions = len(next(iter(rows.values())))
        absent = [0.0] * self.dimensions
        self._matrix: Floats = np.array(
            [absent if at is None else rows.get(at, absent) for at in layout.labels]
        )

    def apply(self, coordinates: Floats) -> Floats:
        return coordinates @ self._matrix

    def extent(self, largest: float) -> float:
        return largest * float(np.abs(self._matrix).max())

    def differences(self, neighbors: Floats, query: Floats) -> Floats:
        return np.asarray(super().differences(neighbors, query) * np.linalg.norm(self._matrix, axis=1))
