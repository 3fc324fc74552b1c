"""Which features make the distance, and which tell something about the target."""

from dataclasses import dataclass

import numpy as np

from ibldb.analysis.caveats import Strata
from ibldb.learning.dataset import Dataset, sample
from ibldb.model import contributions
from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.scopes import by_scope
from ibldb.settings import Settings

_MOST_SCOPES = 8
_MOST_ROWS = 4_000
_MOST_VALUES = 2_000_000
_FEWEST_TREES = 12
_MOST_TREES = 40
_MOST_SPLITS_TRIED = 64


@dataclass(frozen=True)
class Feature:
    """A feature's share of the distance between random instances, and of what predicts the target."""

    name: str | int
    distance: float
    signal: float


def distance_shares(encoder: Encoder, data: Dataset, seed: int) -> Floats:
    chosen = np.random.default_rng(seed).permutation(len(data))[:200]
    if contributions.applies(encoder):
        return contributions.shares(encoder, data.rows.take(chosen), data.rows.take(np.roll(chosen, 1)))
    points = encoder.coordinates(data.rows.take(chosen))
    shares = [
        encoder.contributions(points.take(np.arange(i + 1, i + 21), axis=0, mode="wrap"), point)
        for i, point in enumerate(points)
    ]
    return as_shares(np.sum(shares, axis=0))


def signal(data: Dataset, strata: Strata, rows: Positions, seed: int) -> Floats:
    """Per feature, how much more a forest leans on it than on a shuffled copy of it.

    A forest gives some importance to pure noise. The copies show how much, and how much that varies.
    """
    encoder = Encoder(data.schema, data.take(rows).summary, Settings(scale="standard"))
    if data.rows.scopes is None:
        return _signal(data, strata, encoder, rows, seed)
    # Across scopes, a forest would learn to tell them apart.
    largest = sorted(by_scope(data.rows.scopes, rows).values(), key=len)[-_MOST_SCOPES:]
    signals = [_signal(data, strata, encoder, own, seed) for own in largest]
    return np.asarray(np.average(signals, axis=0, weights=list(map(len, largest))))


def _signal(data: Dataset, strata: Strata, encoder: Encoder, rows: Positions, seed: int) -> Floats:
    names = len(data.schema.names)
    rows = sample(rows, min(_MOST_ROWS, _MOST_VALUES // len(encoder.owners)), seed)
    kind, targets = data.problem.forest(data.targets[rows])
    points = encoder.coordinates(data.rows.take(rows)).astype(np.float32)
    live = np.flatnonzero(np.ptp(points, axis=0) > 0)
    if not len(live) or targets is None:
        return np.zeros(names)
    points = points[:, live]
    owners = encoder.owners[live]
    forest = kind(
        # Few features share the splits among them, so their importances settle sooner.
        min(_FEWEST_TREES + len(live), _MOST_TREES),
        max_features=min(len(live) + 1, _MOST_SPLITS_TRIED),
        min_samples_leaf=3,
        max_leaf_nodes=256,
        random_state=seed,
    )
    with_copies = np.hstack([points, np.random.default_rng(seed).permutation(points)])
    forest.fit(with_copies, targets, strata.weights(rows))
    real, copies = (np.bincount(owners, half, names) for half in np.split(forest.feature_importances_, 2))
    return np.asarray(np.where(real > 1.5 * copies + 2 * copies[np.unique(owners)].std(), real - copies, 0))


def as_shares(amounts: Floats) -> Floats:
    return amounts / (amounts.sum() or 1)
