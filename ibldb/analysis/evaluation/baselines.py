"""The simple learners that kNN has to beat. Each learns from a dataset and returns a way to answer."""

import warnings
from collections.abc import Callable

import numpy as np

from ibldb.analysis.dataset import Dataset, sample
from ibldb.analysis.model import Predictions
from ibldb.features.encoder import Encoder
from ibldb.features.rows import chunk_size
from ibldb.settings import Settings

Answerer = Callable[[Dataset], Predictions]

# The linear model's work grows with rows, coordinates and classes together.
_LINEAR_WORK = 40_000_000
_LINEAR_VALUES = 10_000_000
_FEWEST_ROWS = 2_000


def learners(data: Dataset) -> dict[str, Callable[[Dataset], Answerer]]:
    return {"lookup": lookup, data.problem.constant_name: constant, data.problem.linear_name: linear}


def lookup(train: Dataset) -> Answerer:
    """The mode or the mean of the instances with exactly the query's features."""
    voters, absent = train.weights > 0, train.problem.no_answer
    table = train.problem.typical(train.keys[voters], train.targets[voters], train.weights[voters])
    return lambda queries: Predictions(np.array([table.get(key, absent) for key in queries.keys.tolist()]))


def constant(train: Dataset) -> Answerer:
    """The majority class or the mean."""
    weights = train.weights if train.weights.any() else np.ones(len(train))
    value = train.problem.typical(np.zeros_like(train.keys), train.targets, weights)[0]
    return lambda queries: Predictions(np.full(len(queries), value))


def linear(train: Dataset) -> Answerer:
    """Least squares or logistic regression on standardised, one-hot features."""
    from sklearn.exceptions import ConvergenceWarning

    encoder = Encoder(train.schema, train.summary, Settings(scale="standard"))
    used = train.take(sample(np.flatnonzero(train.weights > 0), linear_room(train, len(encoder.owners))))
    if len(np.unique(used.targets)) < 2:
        return constant(train)
    model = train.problem.linear_model()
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
