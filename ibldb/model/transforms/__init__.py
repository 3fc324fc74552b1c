"""The learned part of a distance. A new one is one file beside these, and its setting in `TRANSFORMS`."""

from dataclasses import replace

from ibldb.model.layout import CoordinateLayout
from ibldb.model.transforms.learned import LearnedDistance
from ibldb.model.transforms.weights import Projection, Transform
from ibldb.settings import Settings, weightless

TRANSFORMS: dict[str, type[Transform]] = {"learned_distance": LearnedDistance, "projection": Projection}


def transform_for(layout: CoordinateLayout, settings: Settings) -> Transform:
    """The one whose setting is given, or else the feature weights alone."""
    given = (transform for name, transform in TRANSFORMS.items() if getattr(settings, name) is not None)
    return next(given, Transform)(layout, settings)


def untransformed(settings: Settings) -> Settings:
    """The settings of the plain distance. A weight of zero stays, since only a user gives one."""
    left_out = dict.fromkeys(weightless(settings), 0.0)
    return replace(settings, feature_weights=left_out or None, projection=None, learned_distance=None)
