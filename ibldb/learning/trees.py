"""Gradient-boosted trees from scikit-learn, turned into the arrays that `Trees` serves.

scikit-learn has no public form of its trees. So its private nodes are read, and the arrays are then checked
against its public predictions.
"""

import warnings
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import Error
from ibldb.learning.dataset import sample
from ibldb.learning.examples import Arrays, Examples
from ibldb.learning.splits import Fold
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.transforms.inputs import MISSING_BIN, Bins
from ibldb.model.transforms.members import MOST_LEAVES, Trees

# Each round grows a tree for each class, so many classes get fewer rounds and rows, and very many get no trees.
MOST_CLASSES, _MOST_WORK = 32, 200_000
# The rate times the most rounds, times the most trees, and times the rounds to wait for an improvement.
_MOST_ROUNDS, _MOST_TREES, _PATIENCE = 60, 150, 1.2
_CHECKED_ROWS = 64
_BINS = np.arange(MISSING_BIN + 1)


class Boosted(NamedTuple):
    """One member's trees."""

    arrays: Arrays
    intercept: Floats
    gains: Floats
    """For each column of the bins, how much its splits lowered the loss."""

    def scores(self, bins: Bins) -> Floats:
        scores = self.intercept[:, None].repeat(len(bins), axis=1)
        trees = Trees(self.arrays, self.arrays["tree_score"])
        for start in range(0, len(bins), 512):
            run = slice(start, start + 512)
            trees.add_scores(bins[run], scores[:, run])
        return scores.T


def boost(examples: Examples, fold: Fold, rate: float, seed: int, start: Floats | None = None) -> Boosted:
    """Trees on a fold's training rows, which stop when its test rows no longer improve. There may be none.

    In regression they can learn what is left after a `start`, which has a prediction for each row.
    """
    from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor

    width = examples.targets.shape[1]
    targets = examples.targets.argmax(axis=1) if examples.are_shares else examples.targets[:, 0]
    if start is not None:
        targets = targets - start
    train, test = (
        sample(fold.train, _MOST_WORK // width, seed),
        sample(fold.test, _MOST_WORK // width // 4, seed),
    )
    if examples.are_shares:
        test = test[np.isin(targets[test], targets[train])]
    is_suited = width <= (MOST_CLASSES if examples.are_shares else 1)
    if not (is_suited and examples.bins.size and len(test) and np.ptp(targets[train])):
        return no_trees(examples)
    booster = (HistGradientBoostingClassifier if examples.are_shares else HistGradientBoostingRegressor)(
        learning_rate=rate,
        max_iter=round(min(_MOST_ROUNDS, _MOST_TREES / width) / rate),
        max_leaf_nodes=MOST_LEAVES,
        min_samples_leaf=10,
        l2_regularization=1.0,
        max_features=0.5,
        categorical_features=np.arange(examples.bins.shape[1]) < examples.categories,
        early_stopping=True,
        n_iter_no_change=round(_PATIENCE / rate),
        random_state=seed,
    )
    # Weights make scikit-learn's binning and histograms slower, so equal ones are left out.
    weights = examples.weights if np.ptp(examples.weights) else None
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The number of unique classes")
        booster.fit(
            _as_numbers(examples.bins[train]),
            targets[train],
            sample_weight=None if weights is None else weights[train],
            X_val=_as_numbers(examples.bins[test]),
            y_val=targets[test],
            sample_weight_val=None if weights is None else weights[test],
        )
    return _checked(booster, examples, train, test[:_CHECKED_ROWS])


def no_trees(examples: Examples) -> Boosted:
    arrays: Arrays = {
        "question_column": np.zeros(0, np.int32),
        "question_bins": np.zeros((0, len(_BINS) // 8), np.uint8),
        "split_question": np.zeros((0, MOST_LEAVES - 1), np.int32),
        "split_leaves": np.zeros((0, MOST_LEAVES - 1), np.uint16),
        "leaves": np.zeros((0, MOST_LEAVES), np.float32),
        "tree_score": np.zeros(0, np.int32),
    }
    return Boosted(arrays, np.zeros(examples.targets.shape[1]), np.zeros(examples.bins.shape[1]))


def joined(members: list[Boosted]) -> Arrays:
    """The trees of all these members, with each question that they ask listed once."""
    arrays = {name: np.concatenate([member.arrays[name] for member in members]) for name in members[0].arrays}
    owners = np.arange(len(members), dtype=np.int32).repeat(
        [len(member.arrays["leaves"]) for member in members]
    )
    firsts = np.cumsum([0, *(len(member.arrays["question_column"]) for member in members)])
    asked = arrays["split_question"] + firsts[owners, None]
    return (
        arrays
        | _questions(arrays["question_column"], arrays["question_bins"], asked)
        | {"tree_member": owners}
    )


def _as_numbers(bins: Bins) -> Floats:
    """A column with no value at all gets zeros, as scikit-learn cannot bin it."""
    is_missing = bins == MISSING_BIN
    return np.where(is_missing & ~is_missing.all(axis=0), np.nan, bins)


def _checked(booster: Any, examples: Examples, train: Positions, rows: Positions) -> Boosted:
    import sklearn

    bins = examples.bins[rows]
    numbers = np.where(bins == MISSING_BIN, np.nan, bins)
    expected = booster.decision_function(numbers) if examples.are_shares else booster.predict(numbers)
    # Of two classes only the second has a score.
    scored = (
        booster.classes_[-booster.n_trees_per_iteration_ :] if examples.are_shares else np.zeros(1, np.intp)
    )
    try:
        boosted = _read(booster, examples, train, scored)
        is_right = np.allclose(boosted.scores(bins)[:, scored], expected.reshape(len(bins), -1), 1e-4, 1e-4)
    except (AttributeError, IndexError, KeyError, ValueError):
        is_right = False
    if not is_right:
        raise Error(
            f"ibldb cannot read the trees of scikit-learn {sklearn.__version__}. "
            "Upgrade ibldb, or install an earlier scikit-learn."
        )
    return boosted


def _read(booster: Any, examples: Examples, train: Positions, scored: Positions) -> Boosted:
    trees = [tree for of_score in zip(*booster._predictors, strict=True) for tree in of_score]
    nodes = np.concatenate([tree.nodes for tree in trees])
    sizes = np.array([len(tree.nodes) for tree in trees])
    tree_of, is_leaf = np.arange(len(trees)).repeat(sizes), nodes["is_leaf"].astype(np.bool_)
    # Nodes come in depth-first order, so a split's left leaves are those between it and its right child.
    root = (sizes.cumsum() - sizes)[tree_of]
    leaves_before = is_leaf.cumsum() - is_leaf
    first_leaf = leaves_before - leaves_before[root]
    left_leaves = 2 ** first_leaf[root + nodes["right"]] - 2**first_leaf
    place = tree_of[~is_leaf], (np.arange(len(nodes)) - root - first_leaf)[~is_leaf]
    splits = nodes[~is_leaf]
    if not len(splits):
        return no_trees(examples)._replace(intercept=_intercept(booster, examples, scored))

    goes_right = splits["num_threshold"][:, None] < _BINS
    goes_right[:, MISSING_BIN] = splits["missing_go_to_left"] == 0
    bitsets = np.concatenate([tree.raw_left_cat_bitsets for tree in trees])
    first_bitset = np.cumsum([0, *(len(tree.raw_left_cat_bitsets) for tree in trees)])[place[0]]
    for column in range(examples.categories):
        # scikit-learn numbers the categories that it was given, and takes any other for a missing one.
        own, known = np.flatnonzero(splits["feature_idx"] == column), np.unique(examples.bins[train, column])
        goes_right[own] = goes_right[own, MISSING_BIN:]
        by_set = own[splits["is_categorical"][own] == 1]
        sets = bitsets[first_bitset[by_set] + splits["bitset_idx"][by_set]].astype("<u4").view(np.uint8)
        goes_right[np.ix_(by_set, known)] = (
            np.unpackbits(sets, axis=1, bitorder="little")[:, : len(known)] == 0
        )

    asked, ruled_out = np.zeros((2, len(trees), MOST_LEAVES - 1), np.int32)
    asked[place], ruled_out[place] = np.arange(len(splits)), left_leaves[~is_leaf]
    leaves = np.zeros((len(trees), MOST_LEAVES), np.float32)
    leaves[tree_of[is_leaf], first_leaf[is_leaf]] = nodes["value"][is_leaf]
    arrays = _questions(splits["feature_idx"], np.packbits(goes_right, axis=1), asked)
    arrays |= {
        "split_leaves": ruled_out.astype(np.uint16),
        "leaves": leaves,
        "tree_score": scored.repeat(booster.n_iter_).astype(np.int32),
    }
    gains = np.bincount(splits["feature_idx"], splits["gain"], examples.bins.shape[1])
    return Boosted(arrays, _intercept(booster, examples, scored), gains.astype(np.float64))


def _intercept(booster: Any, examples: Examples, scored: Positions) -> Floats:
    intercept = np.zeros(examples.targets.shape[1])
    intercept[scored] = booster._baseline_prediction.ravel()
    if examples.are_shares:
        # A class that the member never saw is less likely than any that it did.
        is_unseen = ~np.isin(np.arange(len(intercept)), booster.classes_)
        intercept[is_unseen] = intercept[booster.classes_].min() - 2
    return intercept


def _questions(columns: NDArray[Any], bins: NDArray[np.uint8], asked: NDArray[Any]) -> Arrays:
    """Without repeats. `asked` has each split's place among the given questions."""
    both = np.column_stack([columns.astype("<i4").reshape(-1, 1).view(np.uint8), bins])
    _, firsts, place = np.unique(
        both.view(f"V{both.shape[1]}").ravel(), return_index=True, return_inverse=True
    )
    return {
        "question_column": columns[firsts].astype(np.int32),
        "question_bins": bins[firsts],
        "split_question": place[asked].astype(np.int32),
    }
