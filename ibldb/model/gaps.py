"""A gap is never an exact match for a value.

A distance fills a gap in or leaves its feature out, and so can be zero between rows that are not known to be
alike. Wherever it matters whether two rows are the same, such a pair is at least half a mismatch apart, as a
missing boolean is from both true and false.
"""

import numpy as np
from numpy.typing import NDArray

from ibldb.model.encoder import Encoder
from ibldb.model.encodings.base import mismatch
from ibldb.model.neighborhoods import Floats
from ibldb.model.rows import Rows
from ibldb.model.statistics import missing_rows


def of_rows(encoder: Encoder, rows: Rows) -> NDArray[np.bool_]:
    """A matrix of rows by features, which is true where a value is missing."""
    schema = encoder.schema
    gaps = np.zeros((len(rows), len(schema.names)), np.bool_)
    for name, missing in missing_rows(schema, rows).items():
        gaps[missing, schema.positions[name]] = True
    return gaps


def least_distances(encoder: Encoder, is_one_sided: NDArray[np.bool_]) -> Floats:
    """For each pair of rows, given the features that only one of the two has."""
    return np.asarray((is_one_sided * _least_by_feature(encoder)).max(axis=1))


def widest(encoder: Encoder) -> float:
    """The largest of all `least_distances`."""
    return float(_least_by_feature(encoder).max())


def _least_by_feature(encoder: Encoder) -> Floats:
    given = encoder.settings.feature_weights or {}
    weights: Floats = np.array([given.get(name, 1.0) for name in encoder.schema.names])
    return weights * (mismatch(encoder.settings) / 2)
