"""The simple learners that kNN has to beat. Each learns from a dataset and returns a way to answer."""

import warnings
from collections.abc import Callable

import numpy as np

from ibldb.analysis.dataset import Dataset, sample
from ibldb.analysis.model import Predictions
from ibldb.features.encoder import Encoder
from ibldb.features.rows import chunk_size
from ibldb.knn.vote import NO_ANSWER
from ibldb.settings import Settings

Answerer = Callable[[Dataset], Predictions]

# The linear model's work grows with rows, coordinates and classes together.
_LINEAR_WORK = 40_000_000
_LINEAR_VALUES = 10_000_000
_FEWEST_ROWS = 2_000


def learners(data: Dataset) -> dict[str, Callable[[Dataset], Answerer]]:
    if data.is_regression:
        return {"lookup": lookup, "mean": constant, "linear regression": linear}
    return {"lookup": lookup, "majority class": constant, "logistic regression": linear}


def lookup(train: Dataset) -> Answerer:
    """The mode or the mean of the instances with exactly the query's features."""
    voters = train.weights > 0
    keys, targets, weights = train.keys[voters], train.targets[voters], train.weights[voters]
    if train.is_regression:
        known, key = np.unique(keys, return_inverse=True)
        values = np.bincount(key, weights * targets) / np.bincount(key, weights)
    else:
        pairs, pair = np.unique(keys * len(train.classes) + targets, return_inverse=True)
        keys, targets = np.divmod(
            pairs[np.argsort(-np.bincount(pair, weights), kind="stable")], len(train.classes)
        )
        known, first = np.unique(keys, return_index=True)
        values = targets[first]
    table, absent = (
        dict(zip(known.tolist(), values.tolist(), strict=True)),
        np.nan if train.is_regression else NO_ANSWER,
    )
    return lambda queries: Predictions(np.array([table.get(key, absent) for key in queries.keys.tolist()]))


def constant(train: Dataset) -> Answerer:
    """The majority class or the mean."""
    weights = train.weights if train.weights.any() else None
    value = (
        np.average(train.targets, weights=weights)
        if train.is_regression
        else np.bincount(train.targets, weights).argmax()
    )
    return lambda queries: Predictions(np.full(len(queries), value))


def linear(train: Dataset) -> Answerer:
    """Least squares or logistic regression on standardised, one-hot features."""
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.linear_model import LinearRegression, LogisticRegression

    encoder = Encoder(train.schema, train.summary, Settings(scale="standard"))
    used = train.take(sample(np.flatnonzero(train.weights > 0), linear_room(train, len(encoder.owners))))
    if len(np.unique(used.targets)) < 2:
        return constant(train)
    model = LinearRegression() if train.is_regression else LogisticRegression(max_iter=200)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        warnings.filterwarnings("ignore", "The number of unique classes")
        model.fit(encoder.coordinates(used.rows), used.targets, used.weights / used.weights.mean())

    def answer(queries: Dataset) -> Predictions:
        chunks = np.array_split(np.arange(len(queries)), -(-len(queries) // chunk_size(len(encoder.owners))))
        return Predictions(
            np.concatenate([model.predict(encoder.coordinates(queries.rows.take(at))) for at in chunks])
        )

    return answer


def linear_room(data: Dataset, width: int) -> int:
    """The most rows that the linear model learns from."""
    return max(_FEWEST_ROWS, min(_LINEAR_VALUES, _LINEAR_WORK // max(len(data.classes), 1)) // width)
