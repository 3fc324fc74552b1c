"""Members that predict the target: each is boosted trees plus a linear model, mixed as held-out rows prefer.

The scores of each text's reader join the mix as they are, and so become part of the linear model.
"""

import warnings
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.common import deadline
from ibldb.learning import trees
from ibldb.learning.dataset import sample
from ibldb.learning.examples import Arrays, Examples
from ibldb.learning.splits import Fold
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.transforms.members import softmax

# A linear model learns from fewer rows where rows times inputs times scores would be more than this.
_MOST_WORK = 1e9
_MOST_INPUTS = 3_000
_MIXING_ROWS = 1_000
# A kind of model with less than this share of the mix is left out.
_NEGLIGIBLE = 0.03
# Trees start from the linear model if that leaves less than this share of the variance, and if they then have
# less than this share of the error that they have by themselves.
_LEFT_BY_A_LINE, _GAIN_FROM_A_LINE = 0.25, 0.93


class Predicting(NamedTuple):
    arrays: Arrays
    importances: Floats
    """Each feature's share in the predictions."""


class _Linear(NamedTuple):
    slopes: Floats
    intercept: Floats

    def scores(self, inputs: NDArray[Any]) -> Floats:
        return np.asarray(inputs @ self.slopes + self.intercept)


def learn_members(examples: Examples, folds: Sequence[Fold], deciding: int, rate: float) -> Predicting:
    """A member for each fold. The test rows of the first so many folds are `deciding` the mix."""
    linear = []
    for fold in folds:
        deadline.check()
        linear.append(_fit_linear(examples, fold.train))
    stopping = [*folds[:deciding], *(_inner(fold, examples.seed) for fold in folds[deciding:])]
    boosted, is_on_line = _boost_all(examples, stopping, linear, rate)
    of_trees, of_linear, *of_texts = _mix(examples, folds[:deciding], boosted, linear, is_on_line)
    of_baseline = 1 - of_trees - of_linear
    if is_on_line:
        of_linear += of_trees
    if not of_trees:
        boosted = [trees.no_trees(examples)] * len(folds)
    arrays = trees.joined(boosted)
    arrays["leaves"] = arrays["leaves"] * np.float32(of_trees)
    arrays["linear"] = np.array([of_linear * model.slopes for model in linear], np.float32)
    for text, weight in zip(examples.texts, of_texts, strict=True):
        arrays["linear"][:, text.readings] = weight * np.eye(len(text.readings))
    intercepts = of_trees * np.array([model.intercept for model in boosted])
    intercepts += of_linear * np.array([model.intercept for model in linear])
    arrays["intercept"] = intercepts + of_baseline * _baseline(examples)
    if len(np.unique(examples.data.targets)) > trees.MOST_CLASSES and examples.data.classes:
        return Predicting(arrays, _shares(_separations(examples)))
    features = len(examples.data.schema.names)
    gains = np.bincount(examples.bin_owners, sum(model.gains for model in boosted), features)
    effects = _linear_effects(examples, arrays["linear"].mean(axis=0))
    importances = of_trees * _shares(gains) + (of_linear + sum(of_texts)) * _shares(effects)
    return Predicting(arrays, _shares(importances))


def no_members(examples: Examples, count: int) -> Arrays:
    """Members that predict nothing."""
    return trees.joined([trees.no_trees(examples)] * count) | {
        "linear": np.zeros((count, len(examples.owners), 1), np.float32),
        "intercept": np.zeros((count, 1)),
    }


def _boost_all(
    examples: Examples, folds: Sequence[Fold], linear: Sequence[_Linear], rate: float
) -> tuple[list[trees.Boosted], bool]:
    """Trees for each fold, and whether they start from its linear model. The first fold tries both ways."""
    from threadpoolctl import threadpool_limits

    def boost(number: int, is_on_line: bool) -> trees.Boosted:
        deadline.check()
        start = linear[number].scores(examples.inputs)[:, 0] if is_on_line else None
        return trees.boost(examples, folds[number], rate, (examples.seed + number) % 2**32, start)

    # Trees as small as these gain little from threads, and lose much where the cores are busy.
    with threadpool_limits(1, "openmp"):
        first, is_on_line, test = boost(0, False), False, folds[0].test
        if not examples.data.classes and len(test):
            line = linear[0].scores(examples.inputs[test])
            if examples.error(line, test) < _LEFT_BY_A_LINE:
                other = boost(0, True)
                alone = examples.error(first.scores(examples.bins[test]), test)
                is_on_line = (
                    examples.error(line + other.scores(examples.bins[test]), test) < _GAIN_FROM_A_LINE * alone
                )
                first = other if is_on_line else first
        return [first, *(boost(number, is_on_line) for number in range(1, len(folds)))], is_on_line


def _inner(fold: Fold, seed: int) -> Fold:
    """A fold within the training rows, for a member whose test rows must have no say in when it stops."""
    test = sample(fold.train, len(fold.train) // 8, seed)
    return Fold(np.setdiff1d(fold.train, test), test)


def _baseline(examples: Examples) -> Floats:
    """The scores of a model that knows no feature."""
    mean = np.average(examples.targets[examples.rows], axis=0, weights=examples.weights[examples.rows])
    return np.asarray(np.log(mean + 1e-6) if examples.are_shares else mean, np.float64)


def _fit_linear(examples: Examples, rows: Positions) -> _Linear:
    """A logistic regression for shares, and otherwise a ridge regression."""
    from sklearn.linear_model import LogisticRegression, Ridge

    width = examples.targets.shape[1]
    rows = sample(rows, int(_MOST_WORK / (min(len(examples.owners), _MOST_INPUTS) * width)), examples.seed)
    inputs, targets, weights = examples.inputs[rows], examples.targets[rows], examples.weights[rows]
    slopes, intercept = np.zeros((inputs.shape[1], width)), _baseline(examples)
    inputs[:, examples.is_reading] = 0
    if not np.ptp(targets, axis=0).any() or not inputs.any():
        return _Linear(slopes, intercept)
    centre = inputs.mean(axis=0)
    inputs -= centre
    used = np.sort(np.argsort(-np.einsum("ij,ij->j", inputs, inputs), kind="stable")[:_MOST_INPUTS])
    inputs = inputs if len(used) == len(centre) else inputs[:, used]
    with warnings.catch_warnings():
        # It is stopped before it converges, and a table may well have many classes for its rows.
        warnings.simplefilter("ignore")
        if examples.are_shares:
            model = LogisticRegression(C=0.5, max_iter=40, tol=1e-3).fit(
                inputs, targets.argmax(axis=1), weights
            )
            scored = model.classes_[-len(model.coef_) :]
            intercept[:] = min(model.intercept_.min(), 0) - 2
            intercept[model.classes_] = 0
        else:
            model, scored = Ridge(2.0).fit(inputs, targets, weights), np.arange(width)
    slopes[np.ix_(used, scored)] = model.coef_.reshape(len(scored), -1).T
    intercept[scored] = model.intercept_
    return _Linear(slopes, intercept - centre @ slopes)


def _mix(
    examples: Examples,
    folds: Sequence[Fold],
    boosted: Sequence[trees.Boosted],
    linear: Sequence[_Linear],
    is_on_line: bool,
) -> list[float]:
    """The weights of the trees, the linear models and each text under which held-out rows have the least loss."""
    from scipy.optimize import minimize

    tests = [sample(fold.test, _MIXING_ROWS, examples.seed) for fold in folds]
    by_trees = [model.scores(examples.bins[test]) for model, test in zip(boosted, tests, strict=False)]
    by_line = [model.scores(examples.inputs[test]) for model, test in zip(linear, tests, strict=False)]
    if is_on_line:
        by_trees = [own + line for own, line in zip(by_trees, by_line, strict=True)]
    rows, baseline = np.concatenate(tests), _baseline(examples)
    departures = np.array([np.concatenate(by_trees), np.concatenate(by_line)]) - baseline
    departures = np.array(
        [*departures, *(examples.inputs[np.ix_(rows, text.readings)] for text in examples.texts)]
    )
    targets, weights = examples.targets[rows], examples.weights[rows, None] / len(rows)

    def loss(mix: Floats) -> tuple[float, Floats]:
        scores = baseline + np.tensordot(mix, departures, 1)
        answers = softmax(scores) if examples.are_shares else scores
        losses = -targets * np.log(answers + 1e-300) if examples.are_shares else (answers - targets) ** 2 / 2
        return float((weights * losses).sum()), np.tensordot(departures, weights * (answers - targets), 2)

    has_trees = any(len(model.arrays["leaves"]) for model in boosted)
    bounds = [(0, 2 if has_trees else 0), (0, 4), *((0, 4) for _ in examples.texts)]
    mix = minimize(loss, [min(most, 0.5) for _, most in bounds], jac=True, bounds=bounds, tol=1e-6).x
    mix[mix < _NEGLIGIBLE * mix.sum()] = 0
    return list(mix.tolist())


def _linear_effects(examples: Examples, slopes: Floats) -> Floats:
    """For each feature, the variance of the scores that is due to it."""
    inputs = examples.inputs[examples.typical[:500]]
    effects = np.zeros(len(examples.data.schema.names))
    for owner in np.unique(examples.owners):
        own = examples.owners == owner
        effects[owner] = (inputs[:, own] @ slopes[own]).var(axis=0).sum()
    return effects


def _separations(examples: Examples) -> Floats:
    """For each feature, its variance between the classes, less what chance gives, over its variance within them."""
    rows = examples.typical[np.argsort(examples.data.targets[examples.typical], kind="stable")]
    _, starts, sizes = np.unique(examples.data.targets[rows], return_index=True, return_counts=True)
    inputs = examples.inputs[rows].astype(np.float64)
    # A number counts by its rank.
    inputs[:, examples.arrays["numbers"]] = 0
    means = np.add.reduceat(inputs, starts) / sizes[:, None]
    squares = ((inputs - means.repeat(sizes, axis=0)) ** 2).sum(axis=0) / max(len(rows) - len(sizes), 1)
    features = len(examples.data.schema.names)
    within, total = (np.bincount(examples.owners, part, features) for part in (squares, inputs.var(axis=0)))
    return np.asarray(np.maximum(total - within, 0.01 * total) / (within + 0.02 * total + 1e-12))


def _shares(amounts: NDArray[Any]) -> Floats:
    return np.asarray(amounts / (amounts.sum() or 1))
