"""Networks that place rows so that a soft vote of their neighbours predicts them.

They follow ModernNCA (Ye et al., ICLR 2025): numbers become piecewise-linear codes, one hidden layer and a linear
skip map those to an embedding, and Adam lowers the leave-one-out loss of the vote within each batch.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from os import cpu_count

import numpy as np

from ibldb.common import blas, deadline
from ibldb.learning.budget import Budget
from ibldb.learning.dataset import sample
from ibldb.learning.examples import Arrays, Examples, Singles, quantiles
from ibldb.learning.splits import Fold
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.transforms.members import ramps

_ROUNDS = 22
_UNITS, _EMBEDDING, _BATCH = 128, 16, 384
_RATE, _DROPOUT = 0.02, 0.1
# Over one round, the weights lose this share, and those of each ramp this much of their length.
_DECAY, _LASSO = 0.1, 0.17
# The ramps bound the time to encode a row. Numbers share the first limit, and all inputs the second.
_NUMERIC_RAMPS, _MOST_RAMPS, _RAMPS_PER_INPUT = 512, 1024, 32
_FEWEST_STEPS, _MOST_STEPS = 25, 150
_VOTERS, _CHECKED = 2048, 2000


def learn_networks(
    examples: Examples, folds: Sequence[Fold], deciding: int, importances: Floats, budget: Budget | None
) -> Arrays:
    """A network for each fold. The test rows of the first so many folds are `deciding` when to stop.

    All stop together, so that none is fitted to the luck of its own test rows. Only `tune` has a `budget`, and
    without one they get half the rounds.
    """
    codes = Ramps(examples, importances[examples.owners])
    networks = [Network(examples, codes, fold.train, [examples.seed, i]) for i, fold in enumerate(folds)]

    def advance(number: int) -> float:
        if not deadline.left():
            return 0
        networks[number].advance()
        return networks[number].error(folds[number].test) if number < deciding else 0

    rounds = budget.stage(range(_ROUNDS), 0.55) if budget else range(_ROUNDS // 2)
    best, least, best_round = Arrays(), np.inf, 0
    with blas.on_one_thread(), ThreadPoolExecutor(min(cpu_count() or 1, 4)) as pool:
        for this_round in rounds:
            # The context carries the call's deadline.
            jobs = [pool.submit(copy_context().run, advance, number) for number in range(len(folds))]
            error = sum(job.result() for job in jobs)
            deadline.check()
            if error < least * 0.999 or not best:
                parts = [network.arrays() for network in networks]
                best = {name: np.array([part[name] for part in parts]) for name in parts[0]}
                least, best_round = error, this_round
            if this_round - best_round >= 2 + best_round // 6:
                break
    return codes.arrays | best


def no_networks(count: int) -> Arrays:
    return {
        "ramp_input": np.zeros(0, np.intp),
        "ramp_start": np.zeros(0),
        "ramp_slope": np.zeros(0),
        "hidden": np.zeros((count, 0, 0)),
        "hidden_bias": np.zeros((count, 0)),
        "output": np.zeros((count, 0, 0)),
        "skip": np.zeros((count, 0, 0)),
    }


class Ramps:
    """The piecewise-linear codes that all networks share, centred and scaled for learning."""

    def __init__(self, examples: Examples, importance: Floats) -> None:
        # Ramps between quantiles make the ranks needless.
        typical = examples.inputs[examples.typical, : examples.first_rank]
        spread = typical.std(axis=0)
        chosen = np.sort(np.argsort(-importance[: len(spread)] * spread, kind="stable")[:_MOST_RAMPS])
        chosen = chosen[spread[chosen] > 0] if spread.any() else chosen
        numeric = sum(len(np.unique(typical[:, i])) > 2 for i in chosen)
        room = min(_NUMERIC_RAMPS, _MOST_RAMPS - len(chosen) + numeric)
        each = int(np.clip(room // max(numeric, 1), 1, _RAMPS_PER_INPUT))
        knots = [quantiles(np.sort(typical[:, i]), each + 1) for i in chosen]
        counts = np.array([len(own) - 1 for own in knots])
        self.arrays: Arrays = {
            "ramp_input": np.repeat(chosen, counts),
            "ramp_start": np.concatenate([own[:-1] for own in knots]),
            "ramp_slope": 1 / np.concatenate([np.diff(own) for own in knots]).clip(1e-20),
        }
        heights = ramps(typical, self.arrays)
        # So that a number's many ramps do not drown a category's one.
        self.mean, self.scale = heights.mean(axis=0), np.repeat(counts, counts).astype(np.float32) ** -0.25
        self.spread = float(np.linalg.norm(heights.std(axis=0) * self.scale)) or 1.0

    def __call__(self, inputs: Singles) -> Singles:
        heights = ramps(inputs, self.arrays)
        heights -= self.mean
        heights *= self.scale
        return heights


class Network:
    def __init__(self, examples: Examples, codes: Ramps, train: Positions, seed: list[int]) -> None:
        self._examples, self._codes, self._train = examples, codes, train
        self._random = random = np.random.default_rng(seed)
        size = len(codes.scale)
        # The first matrix holds the hidden layer and the skip side by side.
        first = random.normal(size=(size, _UNITS + _EMBEDDING)) * np.repeat([0.7, 0.3], [_UNITS, _EMBEDDING])
        second = random.normal(size=(_UNITS, _EMBEDDING)) * 0.5 / np.sqrt(_UNITS)
        self._weights = [w.astype(np.float32) for w in (first / codes.spread, np.zeros(_UNITS), second)]
        self._average = [w.copy() for w in self._weights]
        self._moments = [np.zeros((2, *w.shape), np.float32) for w in self._weights]
        self._steps, self._round = 0, int(np.clip(len(train) // _BATCH, _FEWEST_STEPS, _MOST_STEPS))

    def advance(self) -> None:
        """Learn for one round."""
        for _ in range(self._round):
            batch = self._random.choice(self._train, min(_BATCH, len(self._train)), replace=False)
            self._update(self._gradients(batch))
        # Drops the ramps that have been of no use.
        first = self._weights[0]
        first *= 1 - _LASSO / np.linalg.norm(first, axis=1, keepdims=True).clip(2 * _LASSO)

    def error(self, rows: Positions) -> float:
        examples, rows, voters = self._examples, sample(rows, _CHECKED), sample(self._train, _VOTERS)
        gaps = _distances(self._embed(rows), self._embed(voters))
        return examples.error(_shares(gaps, examples.weights[voters]) @ examples.targets[voters], rows)

    def arrays(self) -> Arrays:
        """The averaged weights as they now are, for ramps that are neither centred nor scaled."""
        first, bias, second = self._average
        first = first * self._codes.scale[:, None]
        hidden, skip = first[:, :_UNITS], first[:, _UNITS:]
        return {
            "hidden": hidden,
            "hidden_bias": bias - self._codes.mean @ hidden,
            "output": second.copy(),
            "skip": skip,
        }

    def _embed(self, rows: Positions) -> Singles:
        first, bias, second = self._average
        both = self._codes(self._examples.inputs[rows]) @ first
        return np.asarray(np.maximum(both[:, :_UNITS] + bias, 0) @ second + both[:, _UNITS:])

    def _gradients(self, batch: Positions) -> list[Singles]:
        (first, bias, second), codes = self._weights, self._codes(self._examples.inputs[batch])
        both = codes @ first
        hidden = both[:, :_UNITS] + bias
        passes = (hidden > 0) & (self._random.random(hidden.shape, np.float32) > _DROPOUT)
        gate = passes * np.float32(1 / (1 - _DROPOUT))
        hidden *= gate
        slopes = vote_gradient(hidden @ second + both[:, _UNITS:], self._examples, batch)
        inner = slopes @ second.T * gate
        return [codes.T @ np.hstack([inner, slopes]), inner.sum(axis=0), hidden.T @ slopes]

    def _update(self, gradients: list[Singles]) -> None:
        self._steps += 1
        rate = _RATE * (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        # Adam moves all weights about equally far, which many ramps would add up to too long a step.
        rates, fresh = (
            (rate * min(1, 2.5 / self._codes.spread), rate, rate),
            max(0.5 / self._round, 5 / (self._steps + 4)),
        )
        parts = zip(self._weights, self._average, self._moments, gradients, rates, strict=True)
        for weights, average, (mean, square), gradient, own in parts:
            # The tiny term keeps the moments of unused weights from turning subnormal, which is very slow.
            gradient += 1e-12
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            weights *= 1 - _DECAY / self._round
            weights -= own * mean / (np.sqrt(square) + 0.01)
            average += fresh * (weights - average)


def vote_gradient(points: Singles, examples: Examples, batch: Positions) -> Singles:
    """By the points, of the log-loss or squared error when each is predicted by those of other clusters."""
    targets, weights, clusters = examples.targets[batch], examples.weights[batch], examples.clusters[batch]
    gaps = _distances(points, points)
    np.putmask(gaps, clusters[:, None] == clusters, 1e9)
    shares = _shares(gaps, weights)
    answers = shares @ targets
    slopes = (-targets / (answers + 1e-3) if examples.are_shares else 2 * (answers - targets)) * weights[
        :, None
    ]
    pull = np.column_stack([slopes, -(slopes * answers).sum(axis=1)])
    pull = pull @ np.column_stack([targets, np.ones_like(weights)]).T
    pull *= shares
    pull /= gaps
    return np.asarray(
        pull @ points + pull.T @ points - (pull.sum(axis=0) + pull.sum(axis=1))[:, None] * points
    )


def _distances(queries: Singles, points: Singles) -> Singles:
    """Rounded off near zero, where a distance has no gradient."""
    gaps = queries @ (-2 * points.T)
    gaps += np.einsum("ij,ij->i", queries, queries)[:, None] + 1e-3
    gaps += np.einsum("ij,ij->i", points, points)
    return np.asarray(np.sqrt(np.maximum(gaps, 1e-4, out=gaps), out=gaps))


def _shares(gaps: Singles, weights: Singles) -> Singles:
    shares = gaps.min(axis=1, keepdims=True) - gaps
    np.exp(np.maximum(shares, -30, out=shares), out=shares)
    shares *= weights + 1e-6
    shares /= shares.sum(axis=1, keepdims=True)
    return np.asarray(shares)
