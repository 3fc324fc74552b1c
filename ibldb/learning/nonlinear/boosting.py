"""Gradient boosting of symmetric trees, in which all nodes of a level ask one question.

scikit-learn's boosted trees have no public form as arrays, and NumPy could not walk them quickly enough.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.learning.dataset import sample
from ibldb.learning.nonlinear.examples import Arrays, Examples
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.transforms.ensemble import softmax

LEVELS, _TREES_PER_ROUND = 6, 25
_RATE, _PENALTY = 0.12, 10.0
# Each tree chooses its splits among some inputs, cut at some of their bins, on some of the rows.
_INPUTS, _CUTS, _ROW_SHARE, _MOST_ROWS = 24, 24, 0.6, 8_000
_FEWEST_IN_SPLIT = 10


class Bins:
    """Every row's bin in each input that can be split."""

    def __init__(self, examples: Examples) -> None:
        self.inputs: list[int] = []
        self.edges: list[Floats] = []
        numbers = []
        for position, values in enumerate(examples.inputs.T):
            knots = examples.quantiles(position, 254).astype(np.float64)
            # A little off the middle, where round values would lie and rounding would decide their side.
            edges = knots[:-1] + 0.4873 * np.diff(knots)
            own = edges.searchsorted(values).astype(np.uint8)
            if len(own) - np.bincount(own).max() >= _FEWEST_IN_SPLIT:
                self.inputs.append(position)
                self.edges.append(edges)
                numbers.append(own)
        self.numbers = np.array(numbers)
        self.sizes = np.array([len(edges) + 1 for edges in self.edges])


class Booster:
    def __init__(self, examples: Examples, bins: Bins, train: Positions, seed: list[int]) -> None:
        self._examples, self._bins, self._train = examples, bins, train
        self._random = np.random.default_rng(seed)
        mean = np.average(examples.targets[train], axis=0, weights=examples.weights[train])
        self._start = np.log(mean + 1e-4) if examples.are_shares else mean
        self._scores = np.tile(self._start.astype(np.float32), (len(examples.targets), 1))
        self._gains = np.full(len(bins.sizes), 1e-9)
        # A share's curvature is a quarter at most.
        self._penalty = _PENALTY / 4 if examples.are_shares else _PENALTY
        self._splits: list[list[tuple[int, int]]] = []
        self._leaves: list[NDArray[Any]] = []

    def advance(self) -> None:
        """Learn for one round."""
        for _ in range(_TREES_PER_ROUND):
            self._grow()

    def error(self, rows: Positions) -> float:
        return self._examples.error(self._answers(rows), rows)

    def arrays(self) -> Arrays:
        leaves, bins = np.array(self._leaves), self._bins
        leaves[0] += self._start
        return {
            "split_input": np.array([[bins.inputs[i] for i, _ in tree] for tree in self._splits], np.int32),
            "split_value": np.array([[bins.edges[i][cut] for i, cut in tree] for tree in self._splits]),
            "leaves": leaves,
        }

    def _answers(self, rows: Positions) -> NDArray[Any]:
        scores = self._scores.take(rows, axis=0)
        return softmax(scores) if self._examples.are_shares else scores

    def _grow(self) -> None:
        examples, train = self._examples, sample(self._train, 4 * _MOST_ROWS, len(self._leaves))
        answers, weights = self._answers(train), examples.weights[train, None]
        residuals = (examples.targets.take(train, axis=0) - answers) * weights
        curvature = (answers * (1 - answers) if examples.are_shares else np.ones_like(answers)) * weights
        some = np.flatnonzero(self._random.random(len(train)) < min(_ROW_SHARE, _MOST_ROWS / len(train)))
        # Several targets choose their splits as one: along a direction in which some rows are wrong.
        towards = self._random.normal(size=64) @ residuals[self._random.choice(len(train), 64)]
        towards /= np.linalg.norm(towards) or 1
        shares, bend = answers[some], weights[some, 0]
        if examples.are_shares:
            bend = bend * np.maximum(shares @ towards**2 - (shares @ towards) ** 2, 0)
        splits = self._choose(train[some], residuals[some] @ towards, bend)
        leaf = np.zeros(len(self._scores), np.uint8)
        for chosen, cut in splits:
            leaf += leaf + (self._bins.numbers[chosen] > cut)
        own = leaf[train].astype(np.intp)
        sums, bends = (
            np.array([np.bincount(own, c, 2**LEVELS) for c in a.T]).T for a in (residuals, curvature)
        )
        # Of two classes, each takes half the step.
        rate = _RATE / 2 if examples.are_shares and len(self._start) == 2 else _RATE
        values = (rate * sums / (bends + self._penalty)).astype(np.float32)
        self._scores += values.take(leaf, axis=0)
        self._splits.append(splits)
        self._leaves.append(values)

    def _choose(self, rows: Positions, residuals: Floats, curvature: Floats) -> list[tuple[int, int]]:
        """For each level, an input and the last bin on its lower side."""
        bins, count = self._bins, len(self._gains)
        odds = np.sqrt(self._gains) / np.sqrt(self._gains).sum() + 0.5 / count
        inputs = self._random.choice(
            count, min(_INPUTS, -(-count * 4 // 5)), replace=False, p=odds / odds.sum()
        )
        # Runs of bins are merged, from a random start. All inputs' runs lie in one histogram for each leaf.
        run = -(-bins.sizes[inputs] // _CUTS)
        shift = self._random.integers(run)
        sizes = (bins.sizes[inputs] - 1 + shift) // run + 1
        starts, width, owner = (
            sizes.cumsum() - sizes,
            int(sizes.sum()),
            np.repeat(np.arange(len(inputs)), sizes),
        )
        numbers = [bins.numbers[i].take(rows) for i in inputs]
        runs = (np.arange(256) + shift[:, None]) // run[:, None] + starts[:, None]
        cells = np.array([own.take(at) for own, at in zip(runs, numbers, strict=True)])
        weights = [np.tile(values.astype(np.float64), len(inputs)) for values in (residuals, curvature)]
        splits = []
        for level in range(LEVELS):
            sides = []
            for values in weights:
                running = np.bincount(cells.ravel(), values, width << level).reshape(-1, width).cumsum(axis=1)
                total = running[:, sizes[0] - 1, None]
                below = running - owner * total
                sides.append(np.concatenate([below, total - below], dtype=np.float32))
            gains = (sides[0] ** 2 / (np.abs(sides[1]) + self._penalty)).sum(axis=0)
            unsplit, gains[starts + sizes - 1] = gains[-1], -1
            best = int(gains.argmax())
            at = owner[best]
            cut = min((best - starts[at] + 1) * run[at] - shift[at] - 1, bins.sizes[inputs[at]] - 2)
            self._gains[inputs[at]] += max(gains[best] - unsplit, 0)
            splits.append((int(inputs[at]), int(cut)))
            cells += (numbers[at] > cut) * (width << level)
        return splits
