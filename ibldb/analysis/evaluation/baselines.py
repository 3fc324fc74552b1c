"""The simple learners that kNN has to beat. Each learns from some of the data, and can then answer a fold."""

import math
import warnings
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from ibldb.common import deadline
from ibldb.learning.dataset import Dataset, sample
from ibldb.learning.scoring import Scorer
from ibldb.learning.splits import Fold
from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Floats
from ibldb.model.rows import Rows, chunk_size
from ibldb.model.scopes import by_scope
from ibldb.model.vote import Predictions
from ibldb.settings import Settings

Answerer = Callable[[Fold], Predictions]

# The linear model's work grows with rows, coordinates and classes together.
_LINEAR_WORK = 40_000_000
_LINEAR_VALUES = 10_000_000
_FEWEST_ROWS = 2_000


def learners(data: Dataset, scorer: Scorer) -> dict[str, Callable[[Dataset], Answerer]]:
    """They give shares only for a scorer that uses them."""
    named = {"lookup": lookup, data.problem.constant_name: constant, data.problem.linear_name: linear}
    if data.rows.scopes is not None:
        return {name: partial(_by_scope, learn, data, scorer) for name, learn in named.items()}
    return {name: partial(learn, data, scorer) for name, learn in named.items()}


def _by_scope(
    learn: Callable[[Dataset, Scorer, Dataset], Answerer], data: Dataset, scorer: Scorer, train: Dataset
) -> Answerer:
    """A learner for each scope, made when its rows are asked about. A scope without training rows gets no answer."""
    assert data.rows.scopes is not None and train.rows.scopes is not None
    scopes, stored = data.rows.scopes, by_scope(train.rows.scopes)

    def answer(fold: Fold) -> Predictions:
        asked = by_scope([scopes[row] for row in fold.test.tolist()])
        parts = []
        for scope, places in asked.items():
            deadline.check()
            rows = stored.get(scope, np.empty(0, np.intp))
            parts.append(_in_one_scope(learn, scorer, train.take(rows), data.take(fold.test[places])))
        return Predictions.join(parts).take(np.concatenate(list(asked.values())).argsort())

    return answer


def _in_one_scope(
    learn: Callable[[Dataset, Scorer, Dataset], Answerer], scorer: Scorer, train: Dataset, test: Dataset
) -> Predictions:
    """The learner sees these rows and their classes alone."""
    size = len(train)
    classes, targets = np.unique(np.append(train.targets, test.targets), return_inverse=True)
    if not train.classes:
        targets = classes[targets]
    both = Dataset(
        train.schema,
        train.task,
        [train.classes[position] for position in classes.tolist()] if train.classes else [],
        replace(Rows.join([train.rows, test.rows]), scopes=None),
        np.unique(np.append(train.keys, test.keys), return_inverse=True)[1],
        targets,
        np.append(train.weights, test.weights),
    )
    if size:
        fold = Fold(np.arange(size), np.arange(size, len(both)))
        found = learn(both, scorer, both.take(fold.train))(fold)
    else:
        shares = np.full((len(test), len(classes)), np.nan) if scorer.uses_shares else None
        found = Predictions(np.full(len(test), both.problem.no_answer), shares)
    return found.among(np.tile(classes, (len(test), 1)), len(train.classes)) if train.classes else found


def lookup(data: Dataset, scorer: Scorer, train: Dataset) -> Answerer:
    """The mode or the mean of the instances with exactly the query's features."""
    voters = train.weights > 0
    absent = train.problem.no_answer
    table = train.problem.typical(train.keys[voters], train.targets[voters], train.weights[voters])

    def answer(fold: Fold) -> Predictions:
        values = np.array([table.get(key, absent) for key in data.keys[fold.test].tolist()])
        if not scorer.uses_shares:
            return Predictions(values)
        from scipy.sparse import csr_array

        weights = csr_array((train.weights, (train.keys, train.targets)), (len(data), len(data.classes)))
        tally = weights[data.keys[fold.test]].toarray()
        tally[values == absent] = _prior(data, scorer, train)
        return Predictions(values, tally / tally.sum(axis=1, keepdims=True))

    return answer


def constant(data: Dataset, scorer: Scorer, train: Dataset) -> Answerer:
    """The majority class or the mean."""
    weights = train.weights if train.weights.any() else np.ones(len(train))
    value = train.problem.typical(np.zeros_like(train.keys), train.targets, weights)[0]
    return lambda fold: Predictions(
        np.full(len(fold.test), value),
        np.tile(_prior(data, scorer, train), (len(fold.test), 1)) if scorer.uses_shares else None,
    )


def linear(data: Dataset, scorer: Scorer, train: Dataset) -> Answerer:
    """Least squares or logistic regression on standardised, one-hot features."""
    from sklearn.exceptions import ConvergenceWarning

    encoder = Encoder(train.schema, train.summary, Settings(scale="standard"))
    used = train.take(sample(np.flatnonzero(train.weights > 0), linear_room(train, len(encoder.owners))))
    if len(np.unique(used.targets)) < 2:
        return constant(data, scorer, train)
    model = train.problem.linear_model()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        warnings.filterwarnings("ignore", "The number of unique classes")
        model.fit(encoder.coordinates(used.rows), used.targets, used.weights / used.weights.mean())

    def answer(fold: Fold) -> Predictions:
        chunks = np.array_split(fold.test, math.ceil(len(fold.test) / chunk_size(len(encoder.owners))))
        predict = model.predict_proba if scorer.uses_shares else model.predict
        found = np.concatenate([predict(encoder.coordinates(data.rows.take(at))) for at in chunks])
        if not scorer.uses_shares:
            return Predictions(found)
        shares = np.zeros((len(found), len(data.classes)))
        shares[:, model.classes_] = found
        return Predictions(shares.argmax(axis=1), shares)

    return answer


def linear_room(data: Dataset, width: int) -> int:
    """The most rows that the linear model learns from."""
    return max(_FEWEST_ROWS, min(_LINEAR_VALUES, _LINEAR_WORK // max(data.most_classes, 1)) // width)


def _prior(data: Dataset, scorer: Scorer, train: Dataset) -> Floats:
    """The shares of a learner that knows nothing of a row.

    For AUC they come from all the data. A class that is common among a fold's test rows is rarer among its training
    rows, so each fold's own shares would rank the rows worse than chance.
    """
    return (data if scorer.name == "roc_auc" else train).frequencies
