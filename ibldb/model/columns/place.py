"""Places on the globe. A value is [latitude, longitude] in degrees, and is measured as a point in space.

The straight line between two such points grows with the way over the surface, and knows no date line or pole.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from ibldb.errors import InvalidInput, keyword, shown
from ibldb.model.columns.base import Column, Measures, Spelling
from ibldb.model.columns.scalars import NumberColumn
from ibldb.model.columns.vector import as_vector, share_spread
from ibldb.model.values import BadValue, Floats, canonical_number, plain, widened
from ibldb.settings import Settings

# The Earth's mean radius in kilometres, which are the unit where there is no scaling.
_RADIUS = 6371.0088
_DEGREES = NumberColumn("degrees", unit="°")
_LATITUDE = re.compile(r"lat|breite|(?:^|[ _.-])y(?:$|[ _.-])", re.IGNORECASE)
_LONGITUDE = re.compile(r"lon|lng|l(?:ä|ae)nge|(?:^|[ _.-])x(?:$|[ _.-])", re.IGNORECASE)


@dataclass(frozen=True)
class PlaceColumn(Column):
    width: int = 3

    kind = "place"

    @classmethod
    def of(cls, name: str, parts: Sequence[str]) -> Self:
        """Half of the globe would take swapped degrees without a fault, so the columns' names are checked."""
        first, second = parts
        if _named_in_order(second, first) and not _named_in_order(first, second):
            raise InvalidInput(
                f"The place {shown(name)} has its longitude first. Give the latitude first, as in "
                f"{keyword('locations', {name: [second, first]})}."
            )
        return cls(name, parts=(first, second))

    def parse(self, value: Any, spelling: Spelling) -> list[float] | None:
        if spelling.is_gap(value):
            return None
        if not isinstance(value, list | tuple):
            vector = as_vector(value)
            if vector is not None:
                value = widened(vector).tolist()
        if not isinstance(value, list | tuple) or len(value) != 2:
            raise BadValue(
                "is not a place. Give its latitude and its longitude in degrees, as [51.5,-0.1] or in the columns "
                f"{' and '.join(map(shown, self.parts))}."
            )
        latitude, longitude = (None if v is None else _DEGREES.parse(v, spelling) for v in map(plain, value))
        if latitude is None and longitude is None:
            return None
        if latitude is None or longitude is None:
            raise BadValue("is half a place. Give both the latitude and the longitude, or neither.")
        if abs(latitude) > 90 or not -180 <= longitude <= 360:
            raise BadValue(
                "is not on the globe. Give the latitude first, from -90 to 90, then the longitude, from -180 to 360."
            )
        return [latitude, longitude]

    def restore(self, value: Any) -> tuple[float, ...]:
        return tuple(map(float, value))

    def canonical(self, value: Any) -> list[float]:
        return list(map(canonical_number, value))

    def measure(self, values: list[Any]) -> Sequence[list[Any]]:
        points = _points([value or [math.nan] * 2 for value in values])
        return list(points.T.tolist())

    def axes(self, values: list[Any]) -> Sequence[list[Any]]:
        return [[None if value is None else value[i] for value in values] for i in (0, 1)]

    def labels(self) -> list[str]:
        return [f"{self.name}[{axis}]" for axis in "xyz"]

    def rescale(self, measures: Measures, settings: Settings) -> None:
        """A place is one feature, and a kilometre counts the same in every direction."""
        if settings.scale != "none":
            share_spread(measures.spread, settings)

    def stand_in(self, fill: Floats) -> str:
        """The fill lies inside the globe, so no latitude and longitude would give the same distances."""
        return "a point amid the stored places"


def _named_in_order(latitude: str, longitude: str) -> bool:
    return bool(_LATITUDE.search(latitude) and _LONGITUDE.search(longitude))


def kilometres(first: Sequence[float] | None, second: Sequence[float] | None) -> float | None:
    """The great-circle distance, if both places are known."""
    if first is None or second is None:
        return None
    a, b = _points([first, second])
    return 2 * _RADIUS * math.atan2(np.linalg.norm(a - b), np.linalg.norm(a + b))


def _points(places: Sequence[Sequence[float]]) -> Floats:
    latitude, longitude = np.radians(np.array(places, np.float64).reshape(-1, 2)).T
    across = np.cos(latitude)
    points = np.column_stack([across * np.cos(longitude), across * np.sin(longitude), np.sin(latitude)])
    # To the millimetre, so that the spellings of one place, such as 180 and -180, give one point.
    return np.asarray((_RADIUS * points).round(6))
