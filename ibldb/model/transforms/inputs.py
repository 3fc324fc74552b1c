"""What the members of a learned distance see of a row.

*Values* are a row's standardised coordinates, with NaN for a missing number. Its *inputs* are those values with
zero for NaN, then a flag for each feature that often has gaps, and then the rank of each number. The trees see
*bins*: one for each category column, and then one for each number.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.model.values import Floats

Arrays = Mapping[str, NDArray[Any]]
Bins = NDArray[np.uint8]

MISSING_BIN = 255
# From about so many deviations beyond the known values, a rank rises only as a logarithm does.
_FAR = 4


def with_gaps(values: NDArray[Any], gaps: NDArray[Any]) -> NDArray[Any]:
    """The values with zero for NaN, followed by whether each of the `gaps` is missing."""
    missing = np.isnan(values)
    return np.concatenate([np.where(missing, 0, values), missing.take(gaps, axis=1)], axis=1)


class Inputs:
    """Turns values into inputs and bins."""

    def __init__(self, arrays: Arrays) -> None:
        self._numbers, self._gaps, self._choices = arrays["numbers"], arrays["gaps"], arrays["choices"]
        self._edges, self._ranks = arrays["edges"], arrays["ranks"]
        # Complex numbers sort by their real part first, so one search finds the bins of all numbers.
        self._sorted_edges = arrays["edge_number"] + 1j * self._edges
        self._order = np.arange(len(self._numbers))
        self._first = arrays["edge_number"].searchsorted(self._order)
        self._last = arrays["edge_number"].searchsorted(self._order, side="right") - 1
        self._lowest, self._highest = self._edges[self._first], self._edges[self._last]
        self._widths, self._rises = np.diff(self._edges), np.diff(self._ranks)
        category = arrays["choice_category"]
        self._starts = np.unique(category, return_index=True)[1]
        self._choice_bins = (np.arange(len(category)) - category.searchsorted(category) + 1).astype(np.uint8)
        self.categories = len(self._starts)
        """How many of the bins are those of category columns."""

    def of(self, values: Floats) -> tuple[Floats, Bins]:
        inputs = with_gaps(values, self._gaps)
        if not (len(self._numbers) or self.categories):
            return inputs, np.empty((len(values), 0), np.uint8)
        numbers = inputs.take(self._numbers, axis=1)
        inputs[:, self._numbers] = within = np.minimum(np.maximum(numbers, self._lowest), self._highest)
        below = np.maximum(self._sorted_edges.searchsorted(self._order + 1j * within) - 1, self._first)
        progress = (within - self._edges[below]) / self._widths[below]
        ranks = self._ranks[below] + progress * self._rises[below]
        # Beyond all that was learned from, a rank goes on rising, so that rows which come there later still differ.
        ranks += _FAR * np.arcsinh((numbers - within) / _FAR)
        number_bins = (below - self._first).astype(np.uint8)
        is_missing = np.isnan(values.take(self._numbers, axis=1))
        ranks[is_missing], number_bins[is_missing] = 0, MISSING_BIN
        bins = np.concatenate([self._category_bins(values), number_bins], axis=1)
        return np.concatenate([inputs, ranks], axis=1), bins

    def value_at(self, number: int, ranks: Floats) -> Floats:
        """The values of one of the numbers that have these ranks."""
        own = slice(self._first[number], self._last[number] + 1)
        return np.asarray(np.interp(ranks, self._ranks[own], self._edges[own]))

    def _category_bins(self, values: Floats) -> Bins:
        """A category that the trees do not know has the bin 0."""
        chosen = (values.take(self._choices, axis=1) > 0) * self._choice_bins
        return np.asarray(np.maximum.reduceat(chosen, self._starts, axis=1), np.uint8)
