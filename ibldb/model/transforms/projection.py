"""A linear map of the weighted coordinates. The setting gives the matrix's rows by their labels."""

import numpy as np

from ibldb.errors import InvalidInput
from ibldb.model.layout import CoordinateLayout
from ibldb.model.transforms.weights import Transform
from ibldb.model.values import Floats
from ibldb.settings import Settings


class Projection(Transform):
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
