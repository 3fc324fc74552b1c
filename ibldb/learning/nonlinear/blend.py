"""Blends trained members and the plain features into one distance, by how well held-out rows are then voted on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.common.artifacts import Artifact
from ibldb.learning import cross_validation, metric_learning
from ibldb.learning.budget import Budget
from ibldb.learning.dataset import Dataset, sample
from ibldb.learning.distances import MetricLearner
from ibldb.learning.nonlinear.examples import Arrays, Examples
from ibldb.learning.nonlinear.training import train
from ibldb.learning.splits import Fold, Splitter
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.transforms.ensemble import VERSION, Ensemble
from ibldb.model.transforms.learned import digests

FEWEST_ROWS = 1_200
# The most dimensions that the networks share, and that the plain features get.
_SHARED, _PLAIN = 24, 8
# A shared dimension is dropped if it has less than this share of the variance.
_NEGLIGIBLE = 1e-4
# The spread of the trees' part and of the plain part, against the networks'. The plain part always has a say,
# as it keeps neighbours alike in ways that the target does not show.
_TREE_WEIGHTS, _PLAIN_WEIGHTS = (0.0, 0.7, 0.3, 1.5, 3.0), (0.25, 0.6, 1.2)
_SHARPNESS = 1.4 ** np.arange(-4, 6)
# Weights are compared at the first k. Each doubling of k then has to lower the error by this share. Images and
# embeddings ask more of it: they come in large batches, and further neighbours change few of their answers.
_KS, _DOUBLING, _WIDE_DOUBLING = (128, 256, 64, 32, 16, 8), 0.003, 0.03
_QUERIES, _VOTERS = 5_000, 50_000
_BY_MEMBER = ("hidden", "hidden_bias", "output", "skip", "split_input", "split_value", "leaves", "scales")
_TREES = ("split_input", "split_value", "leaves")


class _Blend(NamedTuple):
    error: float
    trees: float
    plain: float
    sharpness: float
    k: int = _KS[0]


def is_worthwhile(data: Dataset, rows: Positions, tests: Sequence[Fold], seed: int) -> bool:
    """Whether there are enough different rows, and each member would have enough of them."""

    def count(some: Positions) -> int:
        return len(np.unique(data.keys[some[data.weights[some] > 0]]))

    if count(rows) < FEWEST_ROWS or not (own := _own_folds(data, rows, seed)):
        return False
    return min(count(fold.train) for fold in (*own, *tests)) >= FEWEST_ROWS / 8


def _own_folds(data: Dataset, rows: Positions, seed: int) -> list[Fold]:
    """Groups, and stretches of time, stay whole."""
    return Splitter(data, groups=data.clusters, seed=seed).folds(rows)


class BlendedEnsemble:
    def __init__(
        self,
        data: Dataset,
        rows: Positions,
        tests: Sequence[Fold],
        learner: MetricLearner,
        seed: int,
        budget: Budget,
    ) -> None:
        """It learns from the stored `rows`, and has a member to try on each of the `tests`.

        The `learner` says which features matter, and which must stay out.
        """
        self._data, self._rows, self._seed = data, rows, seed
        self._examples = examples = Examples(data, rows, learner.excluded, seed, learner.idle)
        own = _own_folds(data, rows, seed)
        self._serving = len(own)
        # With the usual folds, the members that will serve can be tested too. Other splits need more members.
        self._members = {fold.train.tobytes(): number for number, fold in enumerate(own)}
        # Separate test data tries them all together.
        self._members[rows.tobytes()] = -1
        further = [fold for fold in tests if not self.has_member(fold)]
        self._members |= {fold.train.tobytes(): len(own) + number for number, fold in enumerate(further)}
        self._tests = further or own
        # Copies of a row may lie in several folds. The member of one of those is kept from them all.
        self._fold_of = np.full(len(data), -1)
        for number, fold in enumerate(own):
            self._fold_of[fold.test] = number
        mixed = np.random.default_rng(seed).permutation(rows)
        keys = digests(data.schema, examples.arrays["features"].tolist(), data.rows)[mixed]
        self._keys, first, key = np.unique(keys, return_index=True, return_inverse=True)
        self._folds = self._fold_of[mixed[first]].astype(np.int8)
        self._fold_of[mixed] = self._folds[key]
        apart = [replace(f, train=f.train[self._fold_of[f.train] != n]) for n, f in enumerate(own)]
        weights = learner.forest[examples.owners]
        self._arrays = train(examples, [*apart, *further], len(own), weights, seed, budget)
        self._arrays |= self._unit_parts(weights)
        self._blend = self._choose(budget)

    @property
    def name(self) -> str:
        return "networks and trees" if self._blend.trees else "networks"

    @property
    def k(self) -> int:
        """For softmax weights, which the distance is scaled for."""
        return self._blend.k

    def has_member(self, fold: Fold) -> bool:
        return fold.train.tobytes() in self._members

    def artifact(self, rows: Positions) -> Artifact:
        """The distance that was learned from these rows: all stored ones, or a fold's training rows."""
        member = self._members[rows.tobytes()]
        return self._whole if member < 0 else Artifact(self._blended(member))

    @cached_property
    def _whole(self) -> Artifact:
        arrays = self._blended()
        return Artifact(
            arrays | {"keys": self._keys, "folds": self._folds, "sensitivity": self._sensitivity(arrays)}
        )

    def _unit_parts(self, weights: Floats) -> Arrays:
        """The arrays under which each part of a vector has the spread that the networks learned."""
        typical, (count, _, width) = self._examples.typical[:2_000], self._arrays["output"].shape
        parts: Arrays = {
            "version": np.array(VERSION),
            "instances": np.array(len(self._rows)),
            "sensitivity": np.ones(len(self._arrays["labels"])),
            "softmax": np.array(self._examples.are_shares),
            "tree_weight": np.array(1.0),
            "keys": np.zeros(0, np.uint64),
            "folds": np.zeros(0, np.int8),
            "scales": np.ones(count),
            "axes": np.zeros((count, width, 0)),
            "plain": np.zeros((typical.shape[1], 0)),
        }
        # With those stand-ins, a member's vector is its embedding and then its trees' prediction.
        each = [Ensemble(self._arrays | parts, member).vectors(typical) for member in range(count)]
        each = [vectors - vectors.mean(axis=0) for vectors in each]
        spreads = np.array([_spread(vectors[:, :width]) for vectors in each])
        joined = np.hstack([vectors[:, :width] for vectors in each[: self._serving]]) / np.sqrt(self._serving)
        axes = metric_learning.compact(joined, np.eye(joined.shape[1]), _SHARED)
        axes = axes[:, (joined @ axes).var(axis=0) >= _NEGLIGIBLE * joined.var(axis=0).sum()]
        spread, centred = _spread(joined @ axes), (typical - typical.mean(axis=0)) * weights
        plain = weights[:, None] * metric_learning.principal_axes(centred, _PLAIN, self._seed)
        return parts | {
            "scales": spread / spreads,
            "axes": axes.reshape(self._serving, width, -1) / np.sqrt(self._serving),
            "tree_weight": np.array(spread / _spread(np.mean(each, axis=0)[:, width:])),
            "plain": plain * (spread / _spread(typical @ plain)),
        }

    def _blended(self, member: int = -1, blend: _Blend | None = None) -> Arrays:
        _, trees, plain, sharpness, _ = blend or self._blend
        chosen = slice(self._serving) if member < 0 else slice(member, member + 1)
        arrays = self._arrays | {name: self._arrays[name][chosen] for name in _BY_MEMBER}
        if member >= 0:
            arrays["axes"] = np.eye(arrays["output"].shape[2])[None] * arrays["scales"]
        factors = {"axes": 1, "scales": 1, "tree_weight": trees, "plain": plain}
        arrays |= {name: arrays[name] * factor * sharpness for name, factor in factors.items()}
        return arrays if trees else arrays | {name: arrays[name][:, :0] for name in _TREES}

    def _choose(self, budget: Budget) -> _Blend:
        from sklearn.neighbors import NearestNeighbors

        examples, trials = self._examples, list[Any]()
        for fold in cross_validation.thinned(self._tests, _QUERIES, self._seed):
            member = Ensemble(self._blended(self._members[fold.train.tobytes()], _Blend(0, 1, 1, 1)))
            voters = sample(fold.train[examples.weights[fold.train] > 0], _VOTERS, self._seed)
            vectors = [
                member.vectors(examples.inputs[rows]).astype(np.float32) for rows in (voters, fold.test)
            ]
            trials.append((voters, fold.test, *vectors))

        doubling = _WIDE_DOUBLING if examples.is_wide_array else _DOUBLING

        def tried(trees: float, plain: float, k: int = _KS[0]) -> _Blend:
            factors = np.repeat(np.array([1, trees, plain], np.float32), member.widths)
            errors = np.zeros(len(_SHARPNESS))
            for voters, rows, stored, queries in trials:
                search = NearestNeighbors(n_neighbors=min(k, len(voters)), algorithm="brute")
                gaps, nearest = search.fit(stored * factors).kneighbors(queries * factors)
                targets, weights = examples.targets[voters[nearest]], examples.weights[voters[nearest]]
                for i, sharpness in enumerate(_SHARPNESS):
                    votes = weights * np.exp(sharpness * (gaps[:, :1] - gaps))
                    answers = (votes[:, None] @ targets)[:, 0] / votes.sum(axis=1, keepdims=True)
                    errors[i] += examples.error(answers, rows)
            error = errors.min() * (1 + doubling) ** np.log2(k)
            return _Blend(error, trees, plain, _SHARPNESS[errors.argmin()], k)

        options = _TREE_WEIGHTS if member.widths[1] else _TREE_WEIGHTS[:1]
        best = min(tried(trees, _PLAIN_WEIGHTS[0]) for trees in budget.stage(options, 0.2))
        for plain in budget.stage(_PLAIN_WEIGHTS[1:] * budget.allows(), 0.1):
            best = min(best, tried(best.trees, plain))
        ks = [k for k in _KS[1:] if k <= min(len(voters) for voters, *_ in trials)]
        for k in budget.stage(ks * budget.allows(), 0.15):
            best = min(best, tried(best.trees, best.plain, k))
        return best

    def _sensitivity(self, arrays: Arrays) -> Floats:
        """For each label, how far a vector moves for a unit of change in its feature, among typical changes."""
        ensemble, owners = Ensemble(arrays), self._examples.owners
        features = np.unique(owners)
        inputs = self._examples.typical[: int(np.clip(8_000 // len(features), 16, 400))]
        found = np.zeros(len(owners))
        before = ensemble.vectors(inputs)
        for feature in features:
            own = owners == feature
            # Each row takes the value of the next, and one takes the mean, so that a rare value changes too.
            changed = inputs.copy()
            changed[:, own] = np.roll(inputs[:, own], 1, axis=0)
            changed[0, own] = self._examples.typical[:, own].mean(axis=0)
            found[own] = np.linalg.norm(ensemble.vectors(changed) - before) / (
                np.linalg.norm(changed - inputs) or 1
            )
        return found[: len(arrays["labels"])]


def _spread(vectors: NDArray[Any]) -> float:
    return float(np.sqrt(vectors.var(axis=0).sum())) or 1.0
