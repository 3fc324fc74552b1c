"""The join from points to their instances, grouped so that heavy duplicates cost little."""

import numpy as np

from ibldb.analysis.dataset import Dataset
from ibldb.knn.neighborhoods import Neighborhoods, Positions


class InstanceGroups:
    """Each point's instances, merged as far as the vote allows.

    The grouping is `"point"` (all that a mean needs), `"target"` (instances that agree), or `"oldest"`
    (the `most` oldest, one by one).
    """

    def __init__(self, train: Dataset, point: Positions, grouping: str, most: int) -> None:
        self._train, self._averages, self._by_age = train, grouping == "point", grouping == "oldest"
        # Instances without weight stay apart, because they take no part in settling a tied vote.
        votes = (train.weights > 0, train.targets) if grouping == "target" else ()
        rising = np.lexsort((*votes, point))
        points = point[rising]
        if grouping == "oldest":
            rising = rising[np.arange(len(rising)) - points.searchsorted(points) < most]
            first = np.ones(len(rising), dtype=np.bool_)
        else:
            first = np.append(True, points[1:] != points[:-1])
            for column in votes:
                first[1:] |= column[rising][1:] != column[rising][:-1]
        group = first.cumsum() - 1
        self._oldest = rising[first]
        self._count = np.bincount(group)
        self._weight = np.bincount(group, train.weights[rising])
        self._sum = np.bincount(group, (train.weights * train.targets)[rising])
        self.per_point = np.bincount(point[self._oldest])

    def join(self, points: Neighborhoods) -> Neighborhoods:
        """An entry for each group at these points."""
        repeats = self.per_point[points.source]
        entry = np.repeat(np.arange(len(repeats)), repeats)
        group = np.arange(len(entry)) + (self.per_point.cumsum()[points.source] - repeats.cumsum())[entry]
        at, age = points.take(entry), self._oldest[group]
        count, weight, target = self._count[group], self._weight[group], self._train.targets[age]
        if self._averages:
            target = np.divide(
                self._sum[group], weight, out=target.astype(np.float64), where=(count > 1) & (weight > 0)
            )
        joined = Neighborhoods(
            at.size, at.query, at.distance, at.tolerance, target, weight, count, age, at.source
        )
        return joined.ordered() if self._by_age else joined
