"""Two findings that are the same for every task: duplicates whose targets conflict, and outliers."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.analysis.auditing.base import MOST_LISTED, Auditor
from ibldb.analysis.auditing.result import Suspect
from ibldb.analysis.knn_graph import KnnGraph
from ibldb.common.display import text
from ibldb.learning.memory import Model
from ibldb.learning.tasks import three_digits
from ibldb.model.neighborhoods import Positions

# An outlier lies this many quartile ranges beyond the third quartile of the logarithms of distance.
_FENCE = 2.5
# It is also this many times as far from its neighbours as they are from theirs.
_LEAST_ISOLATION = 1.5
# Evenly spaced data has no quartile range, and its edges are no outliers.
_LEAST_SPREAD = 1.3
# A mistake may be repeated a few times. More copies than this share of the rows, within these bounds, are a
# cluster of their own.
_COMMON_SHARE = 0.1
_FEW_COPIES = 3
_MANY_COPIES = 20


def conflicting_groups(keys: Positions, targets: NDArray[Any]) -> list[Positions]:
    """The instances of each set of identical rows whose targets differ."""
    order = keys.argsort(kind="stable")
    starts = np.flatnonzero(np.diff(keys[order], prepend=-1))
    mixed = np.maximum.reduceat(targets[order], starts) > np.minimum.reduceat(targets[order], starts)
    stops = np.append(starts[1:], len(keys))
    return [order[start:stop] for start, stop in zip(starts[mixed], stops[mixed], strict=True)]


def conflicts(auditor: Auditor, wrong: list[Suspect]) -> Iterator[Suspect]:
    """Identical rows cannot say which of them is right, so a proposal comes only from the `wrong` labels."""
    proposals = {suspect.id: suspect.proposed for suspect in wrong}
    for group in conflicting_groups(auditor.model.point, auditor.targets):
        values, which, counts = np.unique(auditor.targets[group], return_inverse=True, return_counts=True)
        commonest = np.argsort(-counts, kind="stable")[:3]
        listed = ", ".join(f"{counts[i]:,} × {text(auditor.label(values[i]), 40)}" for i in commonest)
        evidence = f"{len(group):,} identical rows: {listed}"
        if len(values) > 3:
            evidence += ", ..."
        scores = auditor.dissent(auditor.targets[group])
        some = group[: MOST_LISTED + 1]
        # Those in an outright majority are not in doubt.
        for member in np.flatnonzero(2 * counts[which] <= len(group)).tolist():
            row = group[member]
            proposed = proposals.get(auditor.snapshot.ids[row])
            yield auditor.suspect(row, "conflict", scores[member], proposed, evidence, some[some != row])


def outliers(auditor: Auditor, model: Model, points: KnnGraph) -> Iterator[Suspect]:
    """Judged among distinct points, so that an outlier's few copies do not vouch for it.

    `points` has their neighbours under this `model`.
    """
    k = points.index.shape[1]
    if k < 3:
        return
    distance = points.distance.mean(axis=1)
    if not distance.any():
        return
    low, usual, high = np.quantile(distance[distance > 0], [0.25, 0.5, 0.75])
    fence = max(high / low, _LEAST_SPREAD) ** _FENCE * high
    far = (distance > fence) & (distance >= _LEAST_ISOLATION * np.median(distance[points.index], axis=1))
    far &= model.sizes <= np.clip(_COMMON_SHARE * len(model.point), _FEW_COPIES, _MANY_COPIES)
    peers = auditor.peers()
    for row in np.flatnonzero(far[model.point]).tolist():
        point = model.point[row]
        # A small class that lies apart, but together, is where it belongs.
        if points.distance[point, : peers[row]].mean() > fence:
            near = model.oldest[points.index[point]]
            times = distance[point] / usual
            evidence = f"{three_digits(times)} times the usual distance from its nearest"
            evidence += _culprit(model, row, near)
            yield auditor.suspect(row, "outlier", times, None, evidence, near)


def _culprit(model: Model, row: int, near: Positions) -> str:
    encoder = model.encoder
    coordinates = encoder.coordinates(model.train.rows.take([row, *near.tolist()]))
    shares = encoder.contributions(coordinates[1:], coordinates[0])
    if len(shares) < 2 or shares.max() < 0.5:
        return ""
    return f", {shares.max():.0%} of it in feature {text(encoder.schema.names[shares.argmax()], 40)}"
