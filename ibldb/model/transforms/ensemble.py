"""The vectors that a learned distance gives to rows.

An ensemble has one member for each fold of the rows that it was learned from, and that member never saw the fold.
A vector has three parts: the networks' embedding, what the members predict, and the plain features. The
arithmetic is in float64, so that the float32 vector of a row does not depend on the batch that it came in.
"""

import numpy as np

from ibldb.common import deadline
from ibldb.model.transforms.fillings import Fillings, Mask
from ibldb.model.transforms.inputs import Arrays, Bins, Inputs, with_gaps
from ibldb.model.transforms.members import Networks, Trees, softmax
from ibldb.model.values import Floats

# A class counts as impossible below about this share. Without a floor, the rarest would rule the logarithms.
_FLOOR = 0.01
# Rows are taken in runs of at most this many, and of about this many values.
_MOST_ROWS, _SCRATCH = 512, 200_000


class Ensemble:
    """All members, or a single one."""

    def __init__(self, arrays: Arrays, member: int = -1) -> None:
        self._inputs, self._networks = Inputs(arrays), Networks(arrays, member)
        self._fillings = Fillings(arrays, self._inputs)
        chosen = slice(None) if member < 0 else slice(member, member + 1)
        self._intercept, self._softmax = arrays["intercept"][chosen], bool(arrays["softmax"])
        self._linear = np.hstack(list(arrays["linear"][chosen]), dtype=np.float64).T
        if member < 0:
            self._trees = Trees(
                arrays, arrays["tree_score"] + arrays["tree_member"] * self._intercept.shape[1]
            )
        else:
            self._trees = Trees(arrays, arrays["tree_score"], arrays["tree_member"] == member)
        self._axes, self._plain = arrays["prediction_axes"], arrays["plain"].astype(np.float64)
        self.widths = self._networks.width, self._axes.shape[1], self._plain.shape[1]
        """Of a vector's three parts."""
        self.step = int(
            np.clip(_SCRATCH // max(self._networks.widest_layer, len(self._plain)), 16, _MOST_ROWS)
        )
        """How many rows to take at once."""

    def vectors(self, values: Floats, unknown: Mask | None = None) -> Floats:
        """A row that lacks features gets the mean over some fillings of them. No row has the `unknown` labels."""
        deadline.check()
        filled, counts = self._fillings.of(values, unknown)
        parts = self._parts(*self._inputs.of(filled))
        if len(filled) > len(values):
            parts = [np.add.reduceat(part, counts.cumsum() - counts) / counts[:, None] for part in parts]
        return self._joined(*parts)

    def vectors_of_inputs(self, inputs: Floats, bins: Bins) -> Floats:
        return self._joined(*self._parts(inputs, bins))

    def _parts(self, inputs: Floats, bins: Bins) -> list[Floats]:
        scores = self._linear @ inputs.T + self._intercept.reshape(-1, 1)
        self._trees.add_scores(bins, scores)
        scores = scores.reshape(*self._intercept.shape, len(inputs))
        predictions = np.add.reduce(softmax(scores) if self._softmax else scores).T / len(scores)
        return [self._networks.embed(inputs), predictions, inputs @ self._plain]

    def _joined(self, embedding: Floats, predictions: Floats, plain: Floats) -> Floats:
        if self._softmax:
            predictions = np.log(predictions + _FLOOR)
        return np.concatenate([embedding, predictions @ self._axes, plain], axis=1)


class FirstEnsemble:
    """Format 1, which is no longer learned: its trees are symmetric, and it has no ranks and no fillings."""

    def __init__(self, arrays: Arrays, member: int = -1) -> None:
        chosen = slice(None) if member < 0 else slice(member, member + 1)
        self._arrays, self._plain = arrays, arrays["plain"].astype(np.float64)
        self._networks = Networks(arrays, member)
        self._trees = _SymmetricTrees(arrays, chosen) if arrays["leaves"].size else None
        scores = arrays["leaves"].shape[3] if self._trees else 0
        self.widths = self._networks.width, scores, self._plain.shape[1]
        self.step = max(
            16, _SCRATCH // max(self._networks.widest_layer, arrays["leaves"][chosen, :, :1].size)
        )

    def vectors(self, values: Floats, unknown: Mask | None = None) -> Floats:
        assert unknown is None
        inputs = with_gaps(values, self._arrays["gaps"])
        trees = [self._trees.predict(inputs) * self._arrays["tree_weight"]] if self._trees else []
        return np.concatenate([self._networks.embed(inputs), *trees, inputs @ self._plain], axis=1)


class _SymmetricTrees:
    """All nodes of a tree's level ask one question, so the answers are the bits of a leaf's number."""

    def __init__(self, arrays: Arrays, chosen: slice) -> None:
        leaves, self._softmax = arrays["leaves"][chosen], bool(arrays["softmax"])
        members, trees, size, scores = leaves.shape
        splits = arrays["split_input"][chosen] + 1j * arrays["split_value"][chosen]
        distinct, self._splits = np.unique(splits.reshape(members * trees, -1).T, return_inverse=True)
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
