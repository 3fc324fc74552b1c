"""Plain distances between rows, for a collection whose own distance was learned.

A learned distance follows the target, and hardly sees a feature that has no bearing on it. Whether two rows are
the same, or one is unlike all others, is a question about every feature.
"""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.partial import PartialEncoder, partial_queries
from ibldb.model.rows import Rows, chunk_size


def encoders(
    plain: Encoder, queries: Rows, among: Positions, on_missing: str
) -> Iterator[tuple[Encoder, Positions]]:
    """These queries, by the encoder that leaves out what they lack."""
    for left_out, chosen in partial_queries(plain, queries, on_missing, among).items():
        yield PartialEncoder(plain, left_out), chosen
        among = np.setdiff1d(among, chosen)
    if len(among):
        yield plain, among


def distances(
    plain: Encoder, queries: Rows, stored: Rows, pairs: tuple[Positions, Positions], on_missing: str
) -> Floats:
    """Between each pair of a query and a stored row."""
    found, step = np.empty(len(pairs[0])), chunk_size(len(plain.owners))
    for encoder, chosen in encoders(plain, queries, np.unique(pairs[0]), on_missing):
        entries = np.isin(pairs[0], chosen).nonzero()[0]
        for run in np.split(entries, range(step, len(entries), step)):
            offsets = _vectors(encoder, queries, pairs[0][run]) - _vectors(encoder, stored, pairs[1][run])
            found[run] = lengths(encoder, offsets)
    return found


def lengths(encoder: Encoder, offsets: NDArray[Any]) -> Floats:
    """The distances that these differences of vectors amount to."""
    geometry, largest = encoder.geometry, np.abs(offsets).max(axis=1, initial=math.ulp(0))
    raw = np.linalg.norm(offsets / largest[:, None], geometry.p, axis=1) * largest
    return geometry.distances(raw)


def _vectors(encoder: Encoder, rows: Rows, positions: Positions) -> Floats:
    distinct, place = np.unique(positions, return_inverse=True)
    return np.asarray(encoder.encode_some(rows, distinct)[place], np.float64)
