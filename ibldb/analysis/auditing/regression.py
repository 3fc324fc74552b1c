"""Auditing amounts: by their distance from the neighbours', allowing for a long tail."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.analysis.auditing.base import Auditor, Mask, weighted_means
from ibldb.analysis.auditing.result import Suspect
from ibldb.common.display import text
from ibldb.model.neighborhoods import Floats, Positions

# An amount is in doubt this many usual deviations from its neighbours' median.
_LEAST_DEVIATIONS = 4.0
# Each tail has this share of the rows. Fewer than `_FEWEST_ROWS` make no distribution of their own.
_TAIL = 0.1
_FEWEST_ROWS = 10
# Targets are skewed when one tail is this many times as long as the other.
_LEAST_SKEW = 1.5
# A row is noise when its neighbours miss it by this many mean errors.
_NOISY_ERRORS = 6
# A row is dispensable when the kept rows err no more on it than all do, give or take this share of the mean.
_TOLERANCE = 0.4
# A smaller set may raise RMSE by this share, and by that share in either tail or between them.
_RMSE_MARGIN = 0.1
_PART_MARGIN = 0.15


class RegressionAuditor(Auditor):
    def wrong_labels(self) -> Iterator[Suspect]:
        scores = self._deviations(self._unskewed())
        for row in np.flatnonzero((scores >= _LEAST_DEVIATIONS) & ~self.mostly_missing()).tolist():
            near = self.graph.index[row]
            low, median, high = np.quantile(self.targets[near], [0, 0.5, 1]).tolist()
            evidence = (
                f"its {len(near)} nearest range from {text(low)} to {text(high)}, median {text(median)}"
            )
            yield self.suspect(row, "wrong label", scores[row], median, evidence, near)

    def dissent(self, targets: NDArray[Any]) -> Floats:
        return np.asarray(np.abs(targets - np.median(targets)) / self._spread)

    def edit(self, rows: Mask, voters: Mask, rng: np.random.Generator) -> tuple[Mask, Mask]:
        votes = (voters * self.weights)[self.graph.index]
        votes *= (votes > 0).cumsum(axis=1) <= self.model.settings.k
        known = rows & votes.any(axis=1)
        errors = np.abs(self.targets - weighted_means(self.targets[self.graph.index], votes))
        usual = errors[known].mean() if known.any() else 0
        self._allowed = np.where(known, np.hypot(errors, _TOLERANCE * usual), 0)
        # In a tail, a large error is what makes a row worth keeping.
        surprising = known & (errors > _NOISY_ERRORS * usual)
        in_tail = np.logical_or(*self._tails(self.targets))
        return surprising & ~in_tail, surprising & in_tail

    def is_needed(self, rows: Positions, near: Positions) -> Mask:
        errors = np.abs(weighted_means(self.targets[near], self.weights[near]) - self.targets[rows])
        return np.asarray(errors > self._allowed[rows] + 1e-12 * np.abs(self.targets[rows]))

    def harms(self, small: NDArray[Any], full: NDArray[Any], actual: NDArray[Any]) -> Iterator[str]:
        low, high = self._tails(actual)
        for part, rows, margin in (
            ("", np.ones_like(low), _RMSE_MARGIN),
            (" for the lowest targets", low, _PART_MARGIN),
            (" for ordinary targets", ~low & ~high, _PART_MARGIN),
            (" for the highest targets", high, _PART_MARGIN),
        ):
            after, before = (np.linalg.norm((answers - actual)[rows]) for answers in (small, full))
            if after > (1 + margin) * before + 1e-12 * np.linalg.norm(actual[rows]):
                yield f"RMSE rises by more than {margin:.0%}{part}"
                return

    @cached_property
    def _spread(self) -> float:
        return float(self.targets.std()) or 1.0

    @cached_property
    def _varying(self) -> Mask:
        """Where most targets are one value, such as no claim at all, only the others show how amounts vary."""
        others = self.targets != np.median(self.targets)
        if _FEWEST_ROWS <= others.sum() < len(others) / 2:
            return np.asarray(others)
        return np.ones(len(others), np.bool_)

    def _tails(self, amounts: Floats) -> tuple[Mask, Mask]:
        low, high = np.quantile(self.targets, [_TAIL, 1 - _TAIL])
        return amounts < low, amounts > high

    def _unskewed(self) -> Floats:
        """The targets, or their shifted logarithm where they have a long tail that the neighbours do not explain.

        The shift comes from quantiles, because SciPy's Box-Cox fit would bend to the very errors that are sought.
        """
        errors = self.targets - np.median(self.targets[self.graph.index], axis=1)
        low, middle, high = np.quantile(self.targets[self._varying], [_TAIL, 0.5, 1 - _TAIL])
        under, over = np.abs(np.quantile(errors[self._varying], [_TAIL, 1 - _TAIL]))
        short, long = sorted([middle - low, high - middle])
        start, inward, outward = (low, under, over) if high - middle == long else (high, over, under)
        if not (0 < _LEAST_SKEW * short < long and _LEAST_SKEW * inward < outward):
            return self.targets
        # This unit makes both tails equally long.
        steps = (self.targets - start) / short * (long / short - 1)
        return np.asarray(np.sign(steps) * np.log1p(np.abs(steps)))

    def _deviations(self, amounts: Floats) -> Floats:
        """Per instance, how many usual deviations it lies from its neighbours' median."""
        near = amounts[self.graph.index]
        medians = np.median(near, axis=1)
        errors = np.abs(amounts - medians)
        # Where targets vary quickly or noisily, a larger error is no surprise. The upper quartile is used
        # because, beside a step in the targets, the median deviation is zero.
        local = np.quantile(np.abs(near - medians[:, None]), 0.75, axis=1)
        overall = max(1.48 * float(np.median(errors[self._varying])), float(errors[self._varying].mean()))
        return np.asarray(errors / np.maximum(np.hypot(overall, local), 1e-9 * np.abs(amounts).max() or 1.0))
