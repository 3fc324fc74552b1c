"""Boosted trees and networks as plain arrays, and what they make of some rows."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.model.transforms.inputs import Arrays, Bins
from ibldb.model.values import Floats

MOST_LEAVES = 16
# Work is done in runs of about this many values, which stay in the processor's cache.
_SCRATCH = 200_000


def softmax(scores: NDArray[Any], axis: int = 1) -> NDArray[Any]:
    shares = np.exp(scores - scores.max(axis=axis, keepdims=True))
    return np.asarray(shares / shares.sum(axis=axis, keepdims=True))


class Trees:
    """Some trees, which are all walked at once, as in QuickScorer (Lucchese et al., SIGIR 2015).

    Each split asks whether a bin is in some set. If so the row goes right, which rules out the leaves on the
    left. With a bit for each leaf, from left to right, the row's leaf is the first that no split has ruled out.
    """

    def __init__(
        self, arrays: Arrays, places: NDArray[Any], chosen: NDArray[np.bool_] | slice = slice(None)
    ) -> None:
        """`places` names the score that each tree adds to. Trees of one place are adjacent."""
        asked, splits = np.unique(arrays["split_question"][chosen], return_inverse=True)
        self._splits = np.ascontiguousarray(splits.reshape(-1, MOST_LEAVES - 1).T)
        self._column = arrays["question_column"][asked].astype(np.intp)
        # An answer has all its bits set, or none.
        self._answers = -np.unpackbits(arrays["question_bins"][asked], axis=1).view(np.int8)
        self._ruled_out = np.ascontiguousarray(arrays["split_leaves"][chosen].T, np.uint16)[:, :, None]
        self._leaves = arrays["leaves"][chosen].astype(np.float64)
        self._answer_starts, self._leaf_starts = _starts(self._answers)[:, None], _starts(self._leaves)
        self._firsts = np.flatnonzero(np.diff(places[chosen], prepend=-1))
        self._places = places[chosen][self._firsts]

    def add_scores(self, bins: Bins, scores: Floats) -> None:
        """Add each tree's leaves to its place. `scores` has a row for each place, and a column for each row."""
        if not (len(self._leaves) and len(bins)):
            return
        leaves = self._leaves_of(bins)
        step = max(_SCRATCH // (4 * len(leaves)), 1)
        for start in range(0, len(bins), step):
            rows = slice(start, start + step)
            values = self._leaves.take(np.add(leaves[:, rows].T, self._leaf_starts, order="C"))
            scores[self._places, rows] += np.add.reduceat(values, self._firsts, axis=1).T

    def _leaves_of(self, bins: Bins) -> NDArray[np.uint8]:
        """By tree and row."""
        answers = self._answers.take(bins.T.take(self._column, axis=0) + self._answer_starts).astype(
            np.uint16
        )
        ruled_out = np.empty((len(self._leaves), len(bins)), np.uint16)
        step = max(_SCRATCH // (MOST_LEAVES * len(bins)), 1)
        for start in range(0, len(ruled_out), step):
            trees = slice(start, start + step)
            by_split = answers.take(self._splits[:, trees], axis=0)
            by_split &= self._ruled_out[:, trees]
            np.bitwise_or.reduce(by_split, axis=0, out=ruled_out[trees])
        return np.asarray(_FIRST_ZERO_BIT.take(ruled_out))


def _starts(table: NDArray[Any]) -> NDArray[np.intp]:
    """Where each row starts in the flattened table."""
    return np.arange(0, table.size, table.shape[1])


_ALL_BITS = np.arange(2**MOST_LEAVES, dtype=np.uint32)
_FIRST_ZERO_BIT = np.bitwise_count(_ALL_BITS & ~(_ALL_BITS + 1)).clip(max=MOST_LEAVES - 1)


def ramps(inputs: NDArray[Any], arrays: Arrays) -> NDArray[Any]:
    """The networks see an input as ramps, each of which rises from 0 to 1 between two of its quantiles."""
    heights = inputs.take(arrays["ramp_input"], axis=1)
    heights -= arrays["ramp_start"]
    heights *= arrays["ramp_slope"]
    return np.asarray(heights.clip(0, 1, out=heights))


class Networks:
    """The embedding that all members' networks share, or that of one member at about the same size."""

    def __init__(self, arrays: Arrays, member: int = -1) -> None:
        chosen, axes = slice(None), arrays["axes"].astype(np.float64)
        if member >= 0:
            chosen = slice(member, member + 1)
            axes = np.eye(axes.shape[1])[None] * arrays["scales"][member]
        self._arrays = arrays
        skip = (arrays["skip"][chosen] @ axes).sum(axis=0)
        self._first = np.asfortranarray(np.hstack([*arrays["hidden"][chosen], skip]))
        self._bias = arrays["hidden_bias"][chosen].ravel().astype(np.float64)
        self._second = np.vstack(list(arrays["output"][chosen] @ axes))
        self.width: int = axes.shape[2]
        self.widest_layer: int = max(self._first.shape)

    def embed(self, inputs: Floats) -> Floats:
        if not self.width:
            return inputs[:, :0]
        heights, units = ramps(inputs, self._arrays), len(self._bias)
        # For one row's product, BLAS would wake threads that then spin on the core that the server needs.
        first = np.vecdot(heights, self._first.T)[None] if len(heights) == 1 else heights @ self._first
        hidden = first[:, :units] + self._bias
        return np.asarray(np.maximum(hidden, 0, out=hidden) @ self._second + first[:, units:])
