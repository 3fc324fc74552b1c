"""What to learn a distance from, where each scope has classes of its own.

One tenant's class says nothing of another's, so no model could predict them. What tenants have in common is what
makes two rows share a class. So a row's target is the mean of its classmates' features: whatever predicts that puts
the rows of one class together, in every scope.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.learning.dataset import Dataset, numbered, sample
from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.rows import chunk_size
from ibldb.settings import Settings

# Scopes have their own classes if all together have this many times as many as any one.
_OWN = 3
# Wider features are projected at random. A standardised value is held within so many deviations.
_MOST_COORDINATES, _FURTHEST = 768, 4
_MOST_ROWS_FOR_AXES = 10_000
# An axis is kept if a row's place on it and its classmates' agree this well, as a share of the best axis's agreement.
_LEAST_AGREEMENT = 0.15


def has_own_classes(data: Dataset) -> bool:
    if data.rows.scopes is None or not data.classes:
        return False
    return len(np.unique(data.targets)) >= _OWN * data.most_classes


def columns(data: Dataset, rows: Positions, excluded: Any, most: int, seed: int) -> Floats:
    """For every row, the mean of the other `rows` of its scope and class, along the axes that tell classes apart."""
    assert data.rows.scopes is not None
    scope = numbered(data.rows.scopes)
    group = np.unique(scope * len(data.classes) + data.targets, return_inverse=True)[1]
    is_known = np.isin(np.arange(len(data)), rows)
    features = _features(data, excluded, seed)
    features -= _means(features, scope, is_known)
    mates = _means_of_others(features, group, is_known)
    some = sample(rows, _MOST_ROWS_FOR_AXES, seed)
    return np.asarray(mates @ _axes(features[some], mates[some], most), np.float64)


def within_scopes(data: Dataset, rows: Positions, numbers: Floats) -> Floats:
    """Columns of numbers, less their means over the `rows` of each scope. A scope's level is no feature's doing."""
    assert data.rows.scopes is not None
    return np.asarray(
        numbers - _means(numbers, numbered(data.rows.scopes), np.isin(np.arange(len(data)), rows))
    )


def _features(data: Dataset, excluded: Any, seed: int) -> NDArray[np.float32]:
    encoder = Encoder(data.schema, data.summary, Settings(scale="standard", feature_weights=excluded))
    width = len(encoder.owners)
    projection = None
    if width > _MOST_COORDINATES:
        projection = np.random.default_rng(seed).standard_normal((width, _MOST_COORDINATES), np.float32)
    parts = []
    for at in np.array_split(np.arange(len(data)), 1 + len(data) // chunk_size(width)):
        part = encoder.coordinates(data.rows.take(at)).clip(-_FURTHEST, _FURTHEST).astype(np.float32)
        parts.append(part if projection is None else part @ projection)
    return np.concatenate(parts)


def _sums(
    values: NDArray[Any], group: Positions, is_known: NDArray[np.bool_]
) -> tuple[NDArray[Any], NDArray[Any]]:
    """For each row, the sum of the known rows of its group, and how many those are."""
    from scipy.sparse import csr_array

    members = csr_array((is_known.astype(values.dtype), (group, np.arange(len(group)))))
    return (members @ values)[group], members.sum(axis=1)[group, None]


def _means(values: NDArray[Any], group: Positions, is_known: NDArray[np.bool_]) -> NDArray[Any]:
    sums, counts = _sums(values, group, is_known)
    return np.asarray(sums / np.maximum(counts, 1))


def _means_of_others(values: NDArray[Any], group: Positions, is_known: NDArray[np.bool_]) -> NDArray[Any]:
    """With the row itself among them, noise would seem to predict its class."""
    sums, counts = _sums(values, group, is_known)
    sums -= values * is_known[:, None]
    return np.asarray(sums / np.maximum(counts - is_known[:, None], 1))


def _axes(features: NDArray[Any], mates: NDArray[Any], most: int) -> NDArray[Any]:
    """Those along which rows agree with their classmates, each scaled by how well they do."""
    shared = features.T @ mates
    axes = np.linalg.eigh(shared + shared.T)[1][:, -most:]
    own, others = features @ axes, mates @ axes
    spread = np.maximum(np.linalg.norm(others, axis=0), 1e-20)
    agreement = (own * others).sum(axis=0) / np.maximum(np.linalg.norm(own, axis=0), 1e-20) / spread
    is_kept = agreement >= min(_LEAST_AGREEMENT * agreement.max(), agreement.max())
    return np.asarray((axes * np.abs(agreement) / spread)[:, is_kept])
