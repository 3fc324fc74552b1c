"""What the encoder needs to know of the data, gathered in one pass, in memory that grows with the categories alone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ibldb.common.artifacts import Artifact
from ibldb.model.encodings.base import Fitted
from ibldb.model.rows import Rows, chunk_size
from ibldb.model.schema import Schema
from ibldb.model.values import Floats

# Quantiles come from a sample of distinct rows of about this many values, and from all rows below that.
_SAMPLE_VALUES = 2_000_000
_SAMPLE_ROWS = 100_000
_PER_MEASURE = ("median", "stored_median", "mean", "deviation", "low", "high", "quartile_range")
# Rare gaps may add up to this share of the rows. See `Summary.often_missing`.
_RARE_GAPS = 1 / 15


def numbers(schema: Schema, rows: Rows) -> Floats:
    """A fresh matrix of all measures: those of the scalars, then the block. NaN is missing."""
    if schema.is_array:
        return rows.block.astype(np.float64)
    columns = [part for place, column in schema.measured for part in column.measure(rows.cells[place])]
    scalars = np.array(columns, dtype=np.float64).reshape(len(columns), len(rows)).T
    return np.concatenate([scalars, rows.block], axis=1)


def missing_rows(schema: Schema, rows: Rows) -> dict[str, list[int]]:
    """For each feature that any of these rows lacks, which do."""
    found = {
        column.name: [row for row, value in enumerate(values) if value is None]
        for column, values in zip(schema.scalars, rows.cells, strict=True)
        if None in values
    }
    for name, span in schema.vectors.items():
        missing = np.flatnonzero(np.isnan(rows.block[:, span.start])).tolist()
        if missing:
            found[name] = missing
    return found


@dataclass(frozen=True)
class Summary:
    """Fitted statistics: one value for each column of `numbers`, and what each encoded column needs."""

    median: Floats
    stored_median: Floats
    """The lower median, which is one of the values."""
    mean: Floats
    deviation: Floats
    low: Floats
    high: Floats
    quartile_range: Floats
    categories: dict[str, list[str]]
    arrays: dict[str, Artifact] = field(default_factory=dict)
    gaps: dict[str, float] = field(default_factory=dict)
    """The share of the rows that lack each feature, where there are any."""

    @cached_property
    def often_missing(self) -> frozenset[str]:
        """The features that the stored rows often lack.

        Add up the features' shares of gaps, smallest first. Gaps are rare while the sum stays within one row in 15
        (6.7%), and common from there on. If `beds` is missing in 1% of the rows, `baths` in 4% and `sqft` in 5%, the
        sums are 1%, 5% and 10%, so only `sqft` is often missing. Features with equal shares are treated alike.

        A query with a rare gap cannot use the index. The sum keeps such queries few, however many features there are.
        """
        total = 0.0
        for share in sorted(self.gaps.values()):
            total += share
            if total > _RARE_GAPS:
                return frozenset(name for name, own in self.gaps.items() if own >= share)
        return frozenset()

    def fitted(self, column: str) -> Fitted:
        return Fitted(self.categories[column], self.arrays.get(column))

    @classmethod
    def of(cls, schema: Schema, rows: Rows) -> "Summary":
        """Fit on rows that are all in memory."""
        statistics = Statistics(schema)
        step = chunk_size(schema.block_width + len(schema.scalars))
        shuffle = np.random.default_rng(0)
        for start in range(0, len(rows), step):
            chunk = rows if len(rows) <= step else rows.take(np.arange(start, min(start + step, len(rows))))
            statistics.add(chunk, shuffle.integers(2**64, size=len(chunk), dtype=np.uint64))
        return statistics.summary()

    def to_json(self) -> dict[str, Any]:
        stored: dict[str, Any] = {"version": 1}
        for name in _PER_MEASURE:
            stored[name] = getattr(self, name).tolist()
        stored["categories"] = self.categories
        if self.arrays:
            stored["arrays"] = self.arrays
        if self.gaps:
            stored["gaps"] = self.gaps
        return stored

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        return cls(
            **{name: np.array(stored[name], np.float64) for name in _PER_MEASURE},
            categories=stored["categories"],
            arrays=stored.get("arrays", {}),
            gaps=stored.get("gaps", {}),
        )


def priorities(keys: Sequence[bytes]) -> NDArray[np.uint64]:
    """A sampling order that depends on the rows' contents alone: the first eight bytes of each key."""
    return np.frombuffer(b"".join(keys), dtype=">u8")[::2].astype(np.uint64)


class Statistics:
    """Accumulates a `Summary`."""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        width = schema.array_width + sum(column.width for column in schema.measures)
        self._room = int(np.clip(_SAMPLE_VALUES // max(width, 1), 500, _SAMPLE_ROWS))
        self._count, self._mean, self._squares = np.zeros((3, width))
        self._low = np.full(width, np.inf)
        self._high = np.full(width, -np.inf)
        self._sample = np.empty((0, width))
        self._priority = np.empty(0, dtype=np.uint64)
        self._copies = np.empty(0, dtype=np.intp)
        self._size = 0
        self._gaps: Counter[str] = Counter()
        self._fitters = {column.name: column.fitter() for _, column in schema.coded}

    def add(self, rows: Rows, priority: NDArray[np.uint64]) -> None:
        """Take in more rows. Those of lowest priority form the sample; equal rows may share a priority."""
        for place, column in self._schema.coded:
            self._fitters[column.name].add(rows.cells[place])
        self._size += len(rows)
        self._gaps.update({name: len(lacking) for name, lacking in missing_rows(self._schema, rows).items()})
        matrix = numbers(self._schema, rows)
        self._add_to_sample(matrix, priority)
        self._low = np.fmin(self._low, np.fmin.reduce(matrix))
        self._high = np.fmax(self._high, np.fmax.reduce(matrix))
        self._add_moments(matrix)

    def summary(self) -> Summary:
        seen = self._count > 0
        first, median, third, stored = self._quartiles()
        fitted = {name: fitter.fitted() for name, fitter in self._fitters.items()}
        return Summary(
            median=median,
            stored_median=stored,
            mean=self._mean.copy(),
            deviation=np.sqrt(self._squares / np.maximum(self._count, 1)),
            low=np.where(seen, self._low, 0),
            high=np.where(seen, self._high, 0),
            quartile_range=third - first,
            categories={name: found.categories for name, found in fitted.items()},
            arrays={name: found.arrays for name, found in fitted.items() if found.arrays},
            gaps={name: count / self._size for name, count in self._gaps.items()},
        )

    def _add_moments(self, matrix: Floats) -> None:
        """Chan's update, which stays accurate when the mean is far larger than the spread."""
        missing = np.isnan(matrix)
        count = len(matrix) - missing.sum(axis=0)
        matrix[missing] = 0
        mean = matrix.sum(axis=0) / np.maximum(count, 1)
        matrix -= mean
        matrix[missing] = 0
        share = count / np.maximum(self._count + count, 1)
        shift = mean - self._mean
        self._squares += np.einsum("ij,ij->j", matrix, matrix) + shift**2 * (self._count * share)
        self._mean += shift * share
        self._count += count

    def _add_to_sample(self, matrix: Floats, priority: NDArray[np.uint64]) -> None:
        if len(self._priority) == self._room:
            wanted = priority <= self._priority[-1]
            matrix, priority = matrix[wanted], priority[wanted]
        copies = np.concatenate([self._copies, np.ones(len(priority), dtype=np.intp)])
        joined = np.concatenate([self._priority, priority])
        distinct, first, group = np.unique(joined, return_index=True, return_inverse=True)
        self._priority = distinct[: self._room]
        self._copies = np.bincount(group, copies).astype(np.intp)[: self._room]
        self._sample = np.concatenate([self._sample, matrix])[first[: self._room]]

    def _quartiles(self) -> Floats:
        """The three quartiles, interpolated as NumPy does, and the lower median."""
        result = np.tile(self._mean, (4, 1))
        rising = np.argsort(self._sample.T, axis=1)  # NaN sorts last.
        for column, at in enumerate(rising):
            sample = self._sample[at, column]
            # For each sampled value, how many rows have it or a lower one.
            ends = np.where(np.isnan(sample), 0, self._copies[at]).cumsum()
            if len(ends) and ends[-1]:
                rank = (ends[-1] - 1) * np.array([0.25, 0.5, 0.75])
                below = sample[ends.searchsorted(np.floor(rank), side="right")]
                above = sample[ends.searchsorted(np.ceil(rank), side="right")]
                result[:3, column] = below + (above - below) * (rank % 1)
                result[3, column] = below[1]
        return result
