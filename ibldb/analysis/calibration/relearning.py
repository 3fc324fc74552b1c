"""Learns feature weights or a projection again, as `tune` did, without the rows that are to be answered.

`tune` learned them from the stored instances, which therefore have better neighbours than new queries do.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ibldb.analysis.dataset import Dataset, sample
from ibldb.analysis.splits import Fold
from ibldb.analysis.tuning.distances import Distance, MetricLearner, learnable
from ibldb.features.encoder import Encoder
from ibldb.knn.neighborhoods import Floats
from ibldb.settings import Settings, is_learned

_COMPARED_ROWS = 300


def learned_names(settings: Settings) -> list[str]:
    """A projection counts even if it has lost its record, as in JSON, since hardly anything but `tune` makes one."""
    if settings.learned_distance:
        return []
    names = ["feature_weights"] if is_learned(settings.feature_weights) else []
    return [*names, "projection"] if settings.projection else names


def without(data: Dataset, folds: Sequence[Fold], settings: Settings) -> Iterator[tuple[Fold, Settings]]:
    """Each fold, with the settings that its training rows alone give."""
    method = None
    for fold in folds:
        learner = MetricLearner(data.take(fold.train), data.excluded(settings) or None, 0)
        method = method or _method(data, learner, settings)
        yield fold, _relearned(settings, method, learner)


def _relearned(settings: Settings, method: Distance, learner: MetricLearner) -> Settings:
    learned = method.settings(learner)
    return replace(settings, feature_weights=learned["feature_weights"], projection=learned["projection"])


def _method(data: Dataset, learner: MetricLearner, settings: Settings) -> Distance:
    """Settings do not say which of `tune`'s methods made them, so take the one whose distances are most alike."""
    from scipy.spatial.distance import pdist

    rows = data.rows.take(sample(np.arange(len(data)), _COMPARED_ROWS))

    def distances(own: Settings) -> Floats:
        found = pdist(Encoder(data.schema, data.summary, own).encode(rows))
        return np.asarray(found / (np.linalg.norm(found) or 1))

    served = distances(settings)
    tried = {method: _relearned(settings, method, learner) for method in learnable(data)}
    return max(
        tried,
        key=lambda m: (bool(tried[m].projection) == bool(settings.projection), distances(tried[m]) @ served),
    )
