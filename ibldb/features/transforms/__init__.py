"""The learned part of a distance. A new one is one file beside these, and its setting in `TRANSFORMS`."""

from ibldb.features.layout import CoordinateLayout
from ibldb.features.transforms.learned import LearnedDistance
from ibldb.features.transforms.projection import Projection
from ibldb.features.transforms.weights import Transform
from ibldb.settings import Settings

TRANSFORMS: dict[str, type[Transform]] = {"learned_distance": LearnedDistance, "projection": Projection}


def transform_for(layout: CoordinateLayout, settings: Settings) -> Transform:
    """The one whose setting is given, or else the feature weights alone."""
    given = (transform for name, transform in TRANSFORMS.items() if getattr(settings, name) is not None)
    return next(given, Transform)(layout, settings)
