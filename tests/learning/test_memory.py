"""The in-memory predictor gives the answers that the database gives."""

import warnings
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ibldb.errors import Notice
from ibldb.learning import memory as model_module
from ibldb.learning.dataset import Dataset
from ibldb.learning.memory import Model
from ibldb.model.rows import Rows
from ibldb.model.schema import Schema
from ibldb.settings import Settings

VOTES = [
    {"k": 1},
    {"k": 7},
    {"k": 7, "ties": "first"},
    {"k": 12, "weights": "distance"},
    {"k": 12, "weights": "gaussian"},
    {"k": 500},
    {"method": "lookup"},
    {"method": "lookup", "ties": "first", "k": 1},
    {"method": "lookup+knn", "weights": "distance"},
    {"max_distance": 0.4},
]
BY_TASK = {
    "classification": [
        {"class_weights": "balanced"},
        {"smoothing": 9, "weights": "distance"},
        {"class_weights": {"a": 3}, "k": 9},
    ],
    "regression": [{"aggregate": "median"}, {"aggregate": "linear", "k": 20, "weights": "gaussian"}],
}


def table(seed, size, colours):
    """Rows with duplicates, ties and gaps."""
    random = np.random.default_rng(seed)
    return [
        {
            "x": int(random.integers(5)),
            "y": None if random.random() < 0.1 else int(random.integers(4)) * 1.5,
            "colour": str(random.choice(colours)),
        }
        for _ in range(size)
    ]


@pytest.mark.parametrize("task", BY_TASK)
def test_answers_equal_those_of_the_sql_path(db, task):
    random = np.random.default_rng(0)
    y = random.normal(size=150) if task == "regression" else random.choice(list("aabc"), 150)
    weights = random.choice([0, 0.5, 1, 2], 150)
    collection = db.create("rows", table(1, 10, ["red", "blue"]), y[:10], task=task)
    collection.add(table(2, 140, ["red", "blue"]), y[10:], sample_weight=weights[10:])
    collection.refit()
    queries = [*table(3, 40, ["red", "blue", "new"]), {"x": None, "y": None, "colour": "new"}]
    data = Dataset.with_test(collection._snapshot(), (queries, y[:41]))
    train, test = data.take(np.arange(150)), data.take(np.arange(150, 191))
    for encoding in (
        {},
        {"metric": "manhattan", "scale": "range"},
        {"metric": "cosine", "scale": "standard"},
    ):
        collection.configure(**encoding)
        found = Model(train, collection.settings).search(test, 500)
        for vote in VOTES + BY_TASK[task]:
            answers = found.vote(replace(collection.settings, **vote))
            with warnings.catch_warnings():
                warnings.simplefilter("ignore", Notice)
                expected = collection.predict(queries, **vote)
            if task == "regression":
                np.testing.assert_allclose(answers.values, expected, atol=1e-4, err_msg=f"{encoding} {vote}")
            else:
                labels = [None if i < 0 else data.classes[i] for i in answers.values]
                assert labels == list(expected), (encoding, vote)


def dataset(X, y, weights, task):
    keys = np.unique(X, axis=0, return_inverse=True)[1].ravel()
    classes, y = ([], y.astype(float)) if task == "regression" else ([0, 1, 2], y)
    return Dataset(Schema(array_width=X.shape[1]), task, classes, Rows([], X), keys, y, weights)


@given(
    seed=st.integers(0, 1000),
    size=st.integers(2, 14),
    task=st.sampled_from(list(BY_TASK)),
    vote=st.sampled_from(VOTES),
)
def test_leaving_one_out_equals_fitting_without_the_row(seed, size, task, vote):
    random = np.random.default_rng(seed)
    X, y = random.integers(3, size=(size, 2)), random.integers(3, size=size)
    data, chosen, rows = (
        dataset(X, y, random.choice([0, 1, 2.0], size), task),
        Settings(**vote),
        np.arange(size),
    )
    together = Model(data, chosen).search_own(rows, chosen.k).vote(chosen).values
    apart = [
        Model(data.take(rows[rows != i]), chosen, data.summary).predict(data.take(rows[[i]])).values[0]
        for i in rows
    ]
    np.testing.assert_allclose(together, apart, atol=1e-9)


def test_one_search_answers_as_separate_searches_do_in_any_order_and_in_blocks(monkeypatch):
    random = np.random.default_rng(0)
    data = dataset(random.integers(4, size=(200, 3)), random.normal(size=200), np.ones(200), "regression")
    train, test = data.take(np.arange(150)), data.take(np.arange(150, 200))
    variants = [Settings(**vote) for vote in [*VOTES, *BY_TASK["regression"], *reversed(VOTES)]]
    expected = [Model(train, variant).predict(test).values for variant in variants]
    for block in (10**6, 500):
        monkeypatch.setattr(model_module, "_BLOCK", block)
        found = Model(train, Settings()).search(test, 500)
        np.testing.assert_allclose([found.vote(variant).values for variant in variants], expected, atol=1e-9)


def test_thousands_of_copies_of_a_point_all_vote():
    random = np.random.default_rng(0)
    X, y = random.integers(2, size=(40_000, 2)), random.normal(size=40_000)
    data = dataset(X, y, np.ones(len(y)), "regression")
    answers = Model(data, Settings()).search_own(np.arange(len(y)), 5).vote(Settings()).values
    sums, sizes = np.bincount(data.keys, y)[data.keys], np.bincount(data.keys)[data.keys]
    np.testing.assert_allclose(answers, (sums - y) / (sizes - 1), atol=1e-12)
