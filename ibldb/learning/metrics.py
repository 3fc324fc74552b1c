"""The loss of each row under each score. scikit-learn has only the totals, which give no standard error.

Balanced accuracy, F1 and AUC are not means over rows. There a row's loss is 1 less the score, plus the row's
influence on that. The influences add up to nothing, so the mean is exact, and their spread is the score's.
"""

import numpy as np

from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.scopes import NO_CLASS
from ibldb.model.vote import NO_ANSWER, Predictions

# As in scikit-learn, so a share of 0 for the true class costs 36.
_LEAST_SHARE = float(np.finfo(np.float64).eps)


def mistakes(predicted: Positions, actual: Positions) -> Floats:
    return np.asarray(predicted != actual, np.float64)


def squared_error(predicted: Floats, actual: Floats) -> Floats:
    return np.asarray((predicted - actual) ** 2, np.float64)


def absolute_error(predicted: Floats, actual: Floats) -> Floats:
    return np.asarray(np.abs(predicted - actual), np.float64)


def log_loss(shares: Floats, actual: Positions) -> Floats:
    return np.asarray(-np.log(shares[np.arange(len(actual)), actual].clip(_LEAST_SHARE, 1 - _LEAST_SHARE)))


def brier(shares: Floats, actual: Positions) -> Floats:
    """The squared errors of the shares, summed over the classes. Of two classes only one counts, as is usual."""
    errors = shares.copy()
    errors[np.arange(len(actual)), actual] -= 1
    return np.asarray(np.einsum("ij,ij->i", errors, errors) / (2 if shares.shape[1] == 2 else 1))


def recall(predicted: Positions, actual: Positions) -> Floats:
    """Averaged over the classes that have rows."""
    _, label, sizes = np.unique(actual, return_inverse=True, return_counts=True)
    rates = np.bincount(label, predicted != actual) / sizes
    return np.asarray(rates.mean() + ((predicted != actual) - rates[label]) * (sizes.mean() / sizes)[label])


def f1(predicted: Positions, actual: Positions) -> Floats:
    """Averaged over the classes that have rows or were predicted."""
    right, answered = predicted == actual, predicted != NO_ANSWER
    mentions = np.bincount(np.append(actual, predicted[answered]))
    count, mentions = np.count_nonzero(mentions), np.maximum(mentions, 1)
    scores = 2 * np.bincount(actual, right, len(mentions)) / mentions
    influence = (2 * right - scores[actual]) / mentions[actual] - answered * (scores / mentions)[predicted]
    return np.asarray(1 - (scores.sum() + len(actual) * influence) / count)


def auc(shares: Floats, actual: Positions) -> Floats:
    """Each class that has rows against the rest, averaged. The influences are DeLong's."""
    present = np.unique(actual)
    if len(present) < 2:
        return np.full(len(actual), 0.5)
    labels, total = present[1:] if shares.shape[1] == 2 else present, np.zeros(len(actual))
    for label in labels:
        own, share = actual == label, for_ranking(shares[:, label])
        for side, wrong in (
            (own, _above(share[own], share[~own])),
            (~own, _above(-share[~own], -share[own])),
        ):
            total[side] += wrong.mean() + (wrong - wrong.mean()) / side.mean()
    return total / len(labels)


def auc_within_scopes(answers: Predictions, actual: Positions) -> Floats:
    """As `auc`, where each class is ranked among the rows of the scopes that have it."""
    assert answers.columns is not None and answers.shares is not None
    rows, places = (answers.columns != NO_CLASS).nonzero()
    classes, shares = answers.columns[rows, places], np.nan_to_num(answers.shares[rows, places])
    rising = classes.argsort(kind="stable")
    influences, losses = np.zeros(len(actual)), []
    for entries in np.split(rising, np.flatnonzero(np.diff(classes[rising])) + 1):
        is_own = (actual[rows[entries]] == classes[entries]).astype(np.intp)
        if 0 < is_own.sum() < len(is_own):
            own = auc(np.column_stack([shares[entries], shares[entries]]), is_own)
            influences[rows[entries]] += (own - own.mean()) * len(actual) / len(own)
            losses.append(own.mean())
    return np.asarray((sum(losses) + influences) / len(losses)) if losses else np.full(len(actual), 0.5)


def for_ranking(shares: Floats) -> Floats:
    """Shares that differ only in their last digits are tied, as is a tied vote's winner with its rival."""
    return shares.round(12)


def least_error(actual: Positions) -> float:
    """The least standard error of a mean over classes.

    If all the rows of a class fared alike, they show no spread. Yet some three of them might well have fared otherwise.
    """
    sizes = np.unique(actual, return_counts=True)[1]
    return float(np.sqrt(np.minimum(3 / sizes**2, 0.25 / sizes).sum()) / len(sizes))


def _above(values: Floats, others: Floats) -> Floats:
    """For each value, the share of the others that lie above it. A tie counts half."""
    others = np.sort(others)
    return 1 - (others.searchsorted(values, "left") + others.searchsorted(values, "right")) / (
        2 * len(others)
    )
