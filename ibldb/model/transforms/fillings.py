"""Plausible values for the features that a row lacks, which let a learned distance place that row by itself.

The ranks of the numbers, the commoner categories and the flags of the gaps are taken to be jointly normal. That
needs their means and the inverse of their covariance, and no stored row. So a missing feature is largely made up for
by those that go with it, which sending a row down both branches of each tree would not do.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.model.neighborhoods import Positions
from ibldb.model.transforms.inputs import Arrays, Inputs
from ibldb.model.values import Floats

Mask = NDArray[np.bool_]

_MOST_KEPT = 64


class _Conditional(NamedTuple):
    """How the lacking ones among the joint inputs depend on the others."""

    lacking: Positions
    slopes: Floats
    """From all the centred inputs to the means of the lacking ones."""
    scatter: Floats
    """For each filling, how far it lies from those means."""


class Fillings:
    """Gives a row that lacks features a few fillings of them, the same ones every time."""

    def __init__(self, arrays: Arrays, inputs: Inputs) -> None:
        self._inputs, self._markers, self._draws = inputs, arrays["gap_marker"], arrays["draws"]
        self._joint, self._mean, self._precision = arrays["joint"], arrays["joint_mean"], arrays["precision"]
        self._quantiles = (self._draws.argsort(axis=0).argsort(axis=0) + 0.5) / len(self._draws)
        count = len(arrays["labels"])
        self._first_rank = count + len(arrays["gaps"])
        self._is_number = self._joint >= self._first_rank
        self._is_flag = (self._joint >= count) & ~self._is_number
        self._labels = np.concatenate([np.arange(count), arrays["gaps"], arrays["numbers"]])[self._joint]
        """The label behind each of the joint inputs."""
        self._columns = np.full(count, -1)
        """For each label that is a category, the number of its column."""
        self._columns[arrays["choices"]] = arrays["choice_category"]
        self._is_rare = (self._columns >= 0) & ~np.strings.endswith(arrays["labels"], "?")
        self._is_rare[self._labels] = False
        is_marked = self._markers >= 0
        self._watched, self._most = self._markers[is_marked], np.where(self._is_number[is_marked], np.inf, 0)
        """A row lacks nothing if these values are at most so much. NaN is not."""
        self._kept: dict[bytes, _Conditional] = {}

    def of(self, values: Floats, unknown: Mask | None = None) -> tuple[Floats, Positions]:
        """The rows, with several in the place of each that needs filling; and how many each row has become.

        A gap that the members have learned the meaning of stays a gap, unless its labels are `unknown`.
        """
        counts = np.ones(len(values), np.intp)
        if unknown is None and (values.take(self._watched, axis=1) <= self._most).all():
            return values, counts
        markers = values[:, self._markers]
        is_lacking = np.where(self._is_number, np.isnan(markers), markers > 0) & (self._markers >= 0)
        if unknown is None:
            partial, unknown = np.flatnonzero(is_lacking.any(axis=1)), np.zeros(values.shape[1], np.bool_)
        else:
            partial, values = np.arange(len(values)), np.where(unknown, 0, values)
            is_lacking |= unknown[self._labels]
        counts[partial] = len(self._draws)
        filled = values.repeat(counts, axis=0)
        places = (counts.cumsum() - counts)[partial, None] + np.arange(len(self._draws))
        centred = self._inputs.of(values[partial])[0][:, self._joint] - self._mean
        alike = defaultdict(list)
        for number, lacks in enumerate(is_lacking[partial]):
            alike[lacks.tobytes()].append(number)
        for pattern, own in alike.items():
            self._fill(filled, places[own], centred[own], self._conditional(pattern), unknown)
        return filled, counts

    def _conditional(self, pattern: bytes) -> _Conditional:
        found = self._kept.get(pattern)
        if found is None:
            is_lacking = np.frombuffer(pattern, np.bool_)
            lacking = is_lacking.nonzero()[0]
            covariance = np.linalg.inv(self._precision[np.ix_(lacking, lacking)])
            strengths, directions = np.linalg.eigh(covariance)
            root = (directions * np.sqrt(np.abs(strengths))) @ directions.T
            slopes = -(self._precision[:, lacking] * ~is_lacking[:, None]) @ covariance
            found = _Conditional(lacking, slopes, self._draws[:, lacking] @ root)
            if len(self._kept) >= _MOST_KEPT:
                self._kept.clear()
            self._kept[pattern] = found
        return found

    def _fill(
        self, filled: Floats, places: Positions, centred: Floats, given: _Conditional, unknown: Mask
    ) -> None:
        """In place. `places` has a row of places in `filled` for each row of `centred`, and all lack the same."""
        lacking, labels = given.lacking, self._labels[given.lacking]
        means = self._mean[lacking] + centred @ given.slopes
        for at in self._is_number[lacking].nonzero()[0].tolist():
            number = self._joint[lacking[at]] - self._first_rank
            filled[places, labels[at]] = self._inputs.value_at(
                number, means[:, at, None] + given.scatter[:, at]
            )
        for at in self._is_flag[lacking].nonzero()[0].tolist():
            filled[places[self._quantiles[:, lacking[at]] < means[:, at, None]], labels[at]] = np.nan
        columns = self._columns[labels]
        for column in {*columns.tolist(), *self._columns[unknown].tolist()} - {-1}:
            own = self._columns == column
            filled[places[:, :, None], own.nonzero()[0]] = 0
            filled[places, self._categories(own, lacking[columns == column], means[:, columns == column])] = 1

    def _categories(self, own: Mask, common: Positions, means: Floats) -> Positions:
        """For each row and filling, one of a column's labels. The rare ones share what the `common` ones leave."""
        rare, size = (own & self._is_rare).nonzero()[0], len(self._draws)
        if not len(common):
            return np.tile(_evenly(rare if len(rare) else own.nonzero()[0], size), (len(means), 1))
        shares = np.maximum(means, 1e-6).cumsum(axis=1)
        total = np.maximum(shares[:, -1:], 1) if len(rare) else shares[:, -1:]
        chosen = ((shares / total)[:, None, :] < self._quantiles[:, common[0], None]).sum(axis=2)
        labels = self._labels[common].take(chosen, mode="clip")
        return np.where(chosen == len(common), _evenly(rare, size), labels) if len(rare) else labels


def _evenly(labels: Positions, count: int) -> Positions:
    return labels[((np.arange(count) + 0.5) * len(labels) / count).astype(np.intp)]
