"""Which coordinate belongs to which feature, and how each is centred and stretched so that all count equally."""

from functools import cached_property

import numpy as np

from ibldb.model.columns.base import Measures
from ibldb.model.encodings.base import Encoding
from ibldb.model.schema import Schema
from ibldb.model.statistics import Summary
from ibldb.model.values import Floats
from ibldb.settings import Settings


class CoordinateLayout:
    """All measures come first, and then each encoded column.

    A measure's coordinate is `(value - centre) * factor`, and a missing value is `fill`.
    """

    def __init__(self, schema: Schema, summary: Summary, settings: Settings) -> None:
        self.schema = schema
        self.encodings: list[tuple[int, Encoding, slice]] = []
        """For each encoded column: its place in `Rows.cells`, its encoding, and where its coordinates lie."""
        owners = list(range(schema.array_width))
        for column in schema.measures:
            owners += [schema.positions[column.name]] * column.width
        for place, encoded in schema.coded:
            encoding = encoded.encoding(summary.fitted(encoded.name), settings)
            self.encodings.append((place, encoding, slice(len(owners), len(owners) + len(encoding.labels))))
            owners += [schema.positions[encoded.name]] * len(encoding.labels)
        self.owners = np.array(owners, dtype=np.intp)
        """For each coordinate, the position of its feature in `schema.names`."""
        self.moves_origin = settings.scale != "none" and (schema.is_array or bool(schema.measured))
        """Whether centring can move a row that is not zero to the origin."""
        self.fill = summary.median.copy()
        self.centre = _centre(summary, settings).copy()
        spread = spreads(summary, settings.scale)
        for column, at in schema.measures.items():
            parts = (self.fill, self.centre, spread, summary.mean, summary.deviation)
            column.rescale(Measures(*(part[at] for part in parts)), settings)
        # A constant feature tells no two instances apart, so it is left out of the distance.
        self.factor = np.divide(1, spread, out=np.zeros_like(spread), where=spread > 1e-150)

    @cached_property
    def labels(self) -> list[str | None]:
        """The names by which a learned distance refers to coordinates; None for the spare ones."""
        return [
            *map(str, range(self.schema.array_width)),
            *(label for column in self.schema.measures for label in column.labels()),
            *(label for _, encoding, _ in self.encodings for label in encoding.labels),
        ]


def _centre(summary: Summary, settings: Settings) -> Floats:
    """Centring on a stored value keeps whole numbers, and so their ties, exact.

    Only cosine distances depend on the centre, so there it is the one that the scale calls for.
    """
    if settings.metric != "cosine":
        return summary.stored_median
    by_scale = {"standard": summary.mean, "range": summary.low, "robust": summary.median}
    return by_scale.get(settings.scale, np.zeros_like(summary.median))


def spreads(summary: Summary, scale: str) -> Floats:
    """The unit of each numeric feature under this scale."""
    if scale == "none":
        return np.ones_like(summary.mean)
    if scale == "range":
        return summary.high - summary.low
    deviation = np.where(summary.high > summary.low, summary.deviation, 0)
    if scale == "robust":
        # A feature that is mostly one value has no quartile range, but may still matter.
        return np.where(summary.quartile_range > 0, summary.quartile_range, deviation)
    return deviation
