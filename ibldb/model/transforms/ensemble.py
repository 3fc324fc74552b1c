"""Networks and boosted trees as plain arrays, and the vectors that they give their inputs.

An ensemble has one member for each fold of the rows that it was learned from, and that member never saw the fold.
The arithmetic is in float64, so that the float32 vector of a row does not depend on the batch that it came in.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput
from ibldb.model.values import Floats

VERSION = 1
# Each array's kinds of number, and a word for each axis. Axes of one name have one length.
_SHAPES = {
    "version": "i",
    "instances": "i",
    # An input is `(value - centre) * factor` for each label, and then whether each of `gaps` is missing.
    "labels": "U labels",
    "centre": "f labels",
    "factor": "f labels",
    "gaps": "i gaps",
    "sensitivity": "f labels",
    # The networks see an input as ramps, each of which rises from 0 to 1 between two of its quantiles.
    "ramp_input": "i ramps",
    "ramp_start": "f ramps",
    "ramp_slope": "f ramps",
    "hidden": "f members ramps units",
    "hidden_bias": "f members units",
    "output": "f members units embedding",
    "skip": "f members ramps embedding",
    # From the members' embeddings to one shared one; and the factor that makes one member's about as large.
    "axes": "f members embedding shared",
    "scales": "f members",
    # All nodes of a tree's level ask one question, so the answers are the bits of a leaf's number.
    "split_input": "i members trees levels",
    "split_value": "f members trees levels",
    "leaves": "f members trees leaves scores",
    "softmax": "b",
    "tree_weight": "f",
    "plain": "f inputs plain",
    # A table's features that it learned from; each learned instance's digest of those, sorted; and the member that
    # did not learn from it.
    "features": "U features",
    "keys": "u keys",
    "folds": "i keys",
}
# Rows are taken in runs of about this many values, which stay in the processor's cache.
_SCRATCH = 200_000


def check(arrays: Mapping[str, NDArray[Any]]) -> None:
    if fault := _fault(arrays):
        raise InvalidInput(f"learned_distance {fault}. Take it from tune() again.")


def _fault(arrays: Mapping[str, NDArray[Any]]) -> str | None:
    sizes: dict[str, int] = {}
    for name, shape in _SHAPES.items():
        (kind, *axes), array = shape.split(), arrays.get(name)
        if array is None or array.dtype.kind != kind or array.ndim != len(axes):
            return f"lacks a proper array {name!r}"
        if name == "version" and array != VERSION:
            return f"has format {array}, and this release of ibldb reads format {VERSION}"
        if any(sizes.setdefault(axis, size) != size for axis, size in zip(axes, array.shape, strict=True)):
            return f"has an array {name!r} whose shape does not fit the others"
        if kind == "f" and not np.isfinite(array).all():
            return f"has an array {name!r} with values that are not finite"
    if sizes["inputs"] != sizes["labels"] + sizes["gaps"] or sizes["leaves"] != 2 ** min(sizes["levels"], 8):
        return "has arrays whose shapes do not fit together"
    limits = {"gaps": "labels", "ramp_input": "inputs", "split_input": "inputs", "folds": "members"}
    for name, axis in limits.items():
        if not ((arrays[name] >= 0) & (arrays[name] < sizes[axis])).all():
            return f"has an array {name!r} that points outside the others"
    return None if sizes["members"] and sizes["levels"] <= 8 else "has no members, or trees that are too deep"


def with_gaps(values: NDArray[Any], gaps: NDArray[Any]) -> NDArray[Any]:
    """The inputs, from scaled values in which NaN is missing. Those are overwritten."""
    missing = np.isnan(values)
    np.copyto(values, 0, where=missing)
    return np.concatenate([values, missing[:, gaps]], axis=1) if len(gaps) else values


def ramps(inputs: NDArray[Any], arrays: Mapping[str, NDArray[Any]]) -> NDArray[Any]:
    heights = inputs.take(arrays["ramp_input"], axis=1)
    heights -= arrays["ramp_start"]
    heights *= arrays["ramp_slope"]
    return np.asarray(heights.clip(0, 1, out=heights))


def softmax(scores: NDArray[Any]) -> NDArray[Any]:
    shares = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(shares / shares.sum(axis=1, keepdims=True))


class Ensemble:
    """All members, or a single one."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]], member: int = -1) -> None:
        chosen, axes = slice(None), arrays["axes"].astype(np.float64)
        if member >= 0:
            chosen = slice(member, member + 1)
            axes = np.eye(axes.shape[1])[None] * arrays["scales"][member]
        self._arrays, self._plain = arrays, arrays["plain"].astype(np.float64)
        skip = (arrays["skip"][chosen] @ axes).sum(axis=0)
        self._first = np.hstack([*arrays["hidden"][chosen], skip])
        self._bias = arrays["hidden_bias"][chosen].ravel().astype(np.float64)
        self._second = np.vstack(list(arrays["output"][chosen] @ axes))
        self._forest = _Forest(arrays, chosen) if arrays["leaves"].size else None
        self.widths = (axes.shape[2], arrays["leaves"].shape[3] * bool(self._forest), self._plain.shape[1])
        """Of a vector's parts: the networks', the trees' and the plain features'."""
        self._step = max(16, _SCRATCH // max(*self._first.shape, arrays["leaves"][chosen, :, :1].size))

    def vectors(self, rows: NDArray[Any], as_inputs: Callable[[Any], Any] = np.float64) -> Floats:
        starts = range(0, max(len(rows), 1), self._step)
        return np.concatenate([self._vectors(as_inputs(rows[i : i + self._step])) for i in starts])

    def _vectors(self, inputs: Floats) -> Floats:
        first, units = ramps(inputs, self._arrays) @ self._first, len(self._bias)
        hidden = first[:, :units] + self._bias
        embedding = np.maximum(hidden, 0, out=hidden) @ self._second + first[:, units:]
        trees = [self._forest.predict(inputs) * self._arrays["tree_weight"]] if self._forest else []
        return np.concatenate([embedding, *trees, inputs @ self._plain], axis=1)


class _Forest:
    """The mean of some members' boosted trees, all walked at once."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]], chosen: slice) -> None:
        leaves, self._softmax = arrays["leaves"][chosen], bool(arrays["softmax"])
        members, trees, size, scores = leaves.shape
        splits = (arrays["split_input"][chosen] + 1j * arrays["split_value"][chosen]).reshape(
            members * trees, -1
        )
        distinct, self._splits = np.unique(splits.T, return_inverse=True)
        self._input, self._value = distinct.real.astype(np.intp), distinct.imag[:, None].copy()
        self._leaves = np.ascontiguousarray(leaves.reshape(-1, scores).T, np.float64) / members
        self._starts = np.arange(members * trees)[:, None] * size

    def predict(self, inputs: Floats) -> Floats:
        answers = (inputs.T[self._input] > self._value).view(np.uint8)
        leaf = np.zeros((len(self._starts), len(inputs)), np.uint8)
        for level in self._splits:
            leaf += leaf
            leaf += answers.take(level, axis=0)
        places = leaf + self._starts
        scores = np.array([values.take(places).sum(axis=0) for values in self._leaves]).T
        return softmax(scores) if self._softmax else scores
