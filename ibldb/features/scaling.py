"""Where each numeric feature is centred and how it is stretched, so that features count equally."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ibldb.features.columns.base import Measures
from ibldb.features.schema import Schema
from ibldb.features.statistics import Summary
from ibldb.features.values import Floats
from ibldb.settings import Settings


@dataclass(frozen=True)
class Scaling:
    """A coordinate is `(value - centre) * factor`, and a missing value is `fill`."""

    fill: Floats
    centre: Floats
    factor: Floats
    moves_origin: bool

    @classmethod
    def of(cls, schema: Schema, summary: Summary, settings: Settings) -> Self:
        scaled, cosine = settings.scale != "none", settings.metric == "cosine"
        spread = spreads(summary, settings.scale)
        fill = summary.median.copy()
        # Centring on a stored value keeps whole numbers, and so their ties, exact. Cosine distances depend
        # on the centre, so there it is the one that the scale calls for.
        origins = {"standard": summary.mean, "range": summary.low, "robust": summary.median}
        centre = (origins.get(settings.scale, 0 * fill) if cosine else summary.stored_median).copy()
        for column, at in schema.measures.items():
            parts = (fill, centre, spread, summary.mean, summary.deviation)
            column.rescale(Measures(*(part[at] for part in parts)), settings)
        # A constant feature tells no two instances apart, so it is left out of the distance.
        factor = np.divide(1, spread, out=np.zeros_like(spread), where=spread > 1e-150)
        return cls(fill, centre, factor, moves_origin=scaled and (schema.is_array or bool(schema.measured)))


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
