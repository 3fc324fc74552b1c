"""Tells a wrong target from a change of rule, in a collection that has a time.

When a vendor moves to another account, its old rows disagree with its new ones, and all of them are right. A wrong
row differs from its look-alikes both before and after it, while those agree with each other.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.analysis.auditing.base import Auditor, Mask
from ibldb.analysis.auditing.result import Suspect
from ibldb.analysis.knn_graph import KnnGraph, PointSearch
from ibldb.model.neighborhoods import Floats, Positions

# A row's look-alikes are at most this many times as far as its k-th neighbour, and among so many times k points.
_REACH, _POINTS_SEARCHED = 2, 4
# So many look-alikes speak for each side.
_WITNESSES = 3


def without_changes_of_rule(auditor: Auditor, search: PointSearch, found: list[Suspect]) -> list[Suspect]:
    """The suspects that time does not explain."""
    times = auditor.snapshot.times
    if not found or times is None or not np.ptp(times):
        return found
    row_of = {id_: row for row, id_ in enumerate(auditor.snapshot.ids)}
    rows = np.array([row_of[suspect.id] for suspect in found])
    distances, points = auditor.graph.distance[rows], np.arange(len(auditor.model.sizes))
    most = min(_POINTS_SEARCHED * distances.shape[1], len(points))
    near = search.nearest(auditor.model.point[rows], points, most)
    reach = _REACH * distances[:, -1]
    before, has_before = _usual_targets(auditor, rows, near, reach, times)
    if auditor.snapshot.corrected is not None:
        # A person has checked a correction, so only later rows that are very like it can put it in doubt.
        reach = np.where(auditor.snapshot.corrected[rows] >= 0, _REACH * distances[:, 0], reach)
    after, has_after = _usual_targets(auditor, rows, near, reach, -times)
    own, loss = auditor.targets[rows], auditor.model.train.scorer().metric
    stands_out = loss(before, after) < np.minimum(loss(before, own), loss(after, own))
    return [found[place] for place in np.flatnonzero(has_before & has_after & stands_out).tolist()]


def _usual_targets(
    auditor: Auditor, rows: Positions, near: KnnGraph, reach: Floats, times: Floats
) -> tuple[NDArray[Any], Mask]:
    """The target of each row's nearest look-alikes up to its own time, and whether it has any.

    Of identical rows, the latest speak first.
    """
    point = auditor.model.point
    time = np.unique(times, return_inverse=True)[1]
    stamps = point * len(time) + time
    order = stamps.argsort(kind="stable")
    ends = stamps[order].searchsorted(near.index * len(time) + time[rows, None], side="right")
    # One more than is needed from each point, since the row itself may be among them.
    places = ends[:, :, None] - 1 - np.arange(_WITNESSES + 1)
    others = order[places.clip(min=0)]
    is_alike = near.distance <= reach[:, None]
    is_witness = (places >= 0) & (point[others] == near.index[:, :, None]) & is_alike[:, :, None]
    is_witness &= others != rows[:, None, None]
    others, is_witness = others.reshape(len(rows), -1), is_witness.reshape(len(rows), -1)
    first = np.argsort(~is_witness, axis=1, kind="stable")[:, :_WITNESSES]
    targets = auditor.targets[np.take_along_axis(others, first, axis=1)]
    # The middle one of three is their median, and also the class that two of them have.
    middle = np.sort(targets, axis=1)[:, _WITNESSES // 2]
    counts = is_witness.sum(axis=1)
    return np.where(counts >= _WITNESSES, middle, targets[:, 0]), counts > 0
