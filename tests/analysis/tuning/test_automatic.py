"""The search among plain and linear distances."""

import dataclasses
import json

import numpy as np
import pytest
from scipy.optimize import approx_fprime
from scipy.special import softmax

from ibldb.analysis.tuning import tune
from ibldb.learning import automatic, distances, metric_learning
from ibldb.learning.dataset import Dataset
from ibldb.learning.memory import Model
from ibldb.learning.selection import balancing_weights


@pytest.fixture(autouse=True)
def _linear_distances_alone(monkeypatch):
    monkeypatch.setattr(automatic, "ENSEMBLE_ROWS", 10_000)


def noisy(size, seed=0, width=12):
    return np.random.default_rng(seed).normal(size=(size, width))


def test_an_oblique_boundary_among_noise_is_found_and_served_from_sql(db):
    X, queries = noisy(400), noisy(200, 1)
    y, truth = (np.abs(rows[:, 0] - rows[:, 1]) > 1 for rows in (X, queries))
    collection = db.create("oblique", X, y)
    before = np.mean(collection.predict(queries) == truth)
    result = tune(collection, holdout=0.4)
    collection.configure(**result.best)
    answers = collection.predict(queries)
    assert result.best["projection"]
    assert np.mean(answers == truth) > 0.9 > 0.8 > before
    assert result.score > 0.88 > result.current_score
    assert set(sorted(result.feature_weights, key=result.feature_weights.get)[-2:]) == {0, 1}
    data = Dataset.with_test(collection._snapshot(), (queries, truth))
    in_memory = Model(data.take(np.arange(400)), collection.settings).predict(data.take(np.arange(400, 600)))
    assert in_memory.values.tolist() == answers.tolist()
    assert (
        json.loads(json.dumps(dataclasses.asdict(result), allow_nan=False))["best"]["k"] == result.best["k"]
    )


def test_a_mixed_table_is_regressed_on_the_columns_that_matter(db):
    def table(size, seed):
        X, random = noisy(size, seed, 8), np.random.default_rng(seed + 9)
        columns = {f"x{i}": X[:, i] * 10**i for i in range(8)}
        columns |= {name: random.choice(["red", "green", "blue"], size) for name in ("colour", "shade")}
        return columns, np.sin(X[:, 0]) + 2 * (columns["colour"] == "red")

    collection, (queries, truth) = db.create("mixed", *table(300, 0)), table(100, 1)
    result = tune(collection, holdout=0.3)
    collection.configure(**result.best)
    assert np.std(collection.predict(queries) - truth) < 0.15
    assert {name for name, weight in result.feature_weights.items() if weight > 0.2} == {"x0", "colour"}


def test_learned_distances_do_not_find_signal_in_noise(db):
    collection = db.create("noise", noisy(120, width=60), ["a", "b"] * 60)
    result = tune(collection, holdout=0.5)
    assert max(candidate.score for candidate in result.candidates) < 0.75
    assert result.score < 0.65


def test_a_tight_class_inside_a_scattered_one_is_rebalanced_and_tuning_again_changes_nothing(db):
    def rings(size, seed):
        y = np.arange(size) % 2
        return noisy(size, seed, 16) * (1 + y[:, None]), y

    collection, (queries, truth) = db.create("rings", *rings(400, 0), task="classification"), rings(200, 1)
    collection.configure(scale="standard")
    best = tune(collection, holdout=0.4).best
    collection.configure(**best)
    assert best["class_weights"][1] > 1 > best["class_weights"][0]
    assert np.mean(collection.predict(queries) == truth) > 0.85
    assert tune(collection, holdout=0.4).best == best


def test_own_class_weights_and_excluded_features_are_kept(db):
    X = noisy(80, width=4)
    y = X[:, 0] > 0
    own = {"class_weights": {True: 2.0, False: 0.5}, "feature_weights": {0: 0}, "max_distance": 9}
    collection = db.create("own", X, y, **own)
    result = tune(collection, holdout=0.5)
    collection.configure(**result.best)
    assert collection.settings.class_weights == own["class_weights"]
    assert collection.settings.feature_weights[0] == result.feature_weights[0] == 0
    assert collection.settings.max_distance is None
    assert "max_distance" in str(result)


def test_large_collections_are_sampled_and_say_so(db, monkeypatch):
    monkeypatch.setattr(automatic, "_STORED", 50)
    monkeypatch.setattr(automatic, "_QUERIES", 40)
    monkeypatch.setattr(automatic, "_SLOW_WORK", 1)
    X = noisy(300, width=3)
    result = tune(db.create("large", X, X[:, 0]), cv="loo")
    for phrase in ("so this used folds", "samples of at most 50", "40 of the 300", "left out manhattan"):
        assert phrase in str(result)
    assert result.score < 0.2


def test_wide_data_is_projected_to_few_dimensions(db, monkeypatch):
    monkeypatch.setattr(distances, "_MOST_AXES", 10)
    monkeypatch.setattr(distances, "_MOST_DIMENSIONS", 6)
    X = noisy(200, width=30)
    y = np.digitize(X[:, 0], np.linspace(-2, 2, 20))
    learner = distances.MetricLearner(
        Dataset.of(db.create("wide", X, y, task="classification")._snapshot()), None, 0
    )
    matrix = np.array(list(learner.as_projection(learner.discriminants())["projection"].values()))
    assert matrix.shape == (30, 6)
    assert np.linalg.norm(matrix, axis=1).argmax() == 0


def test_awkward_data_gets_usable_settings(db):
    X = noisy(44, width=3)
    cases = {
        "few_rows": (X[:4], list("abab")),
        "one_class": (X, ["a"] * 44),
        "lone_member": (X, ["a"] * 22 + ["b"] * 21 + ["c"]),
        "one_feature": (X[:, :1], X[:, 1]),
        "constant_features": (X * 0, X[:, 1]),
        "huge_targets": (X, X[:, 0] * 1e140),
    }
    for name, (rows, y) in cases.items():
        collection = db.create(name, rows, y, task="classification" if isinstance(y, list) else "regression")
        collection.configure(**tune(collection, holdout=0.25).best)
        assert len(collection.predict(rows)) == len(rows)


def test_the_soft_neighbour_gradient_matches_finite_differences():
    points, targets = noisy(12, width=2), noisy(12, 1, 3)

    def loss(flat):
        at = flat.reshape(points.shape)
        shares = softmax(-((at[:, None] - at) ** 2).sum(axis=2) - np.diag(np.full(12, np.inf)), axis=1)
        return ((shares @ targets - targets) ** 2).sum()

    value, gradient = metric_learning.soft_neighbor_loss(points, targets.astype(np.float32))
    assert value == pytest.approx(loss(points), rel=1e-4)
    np.testing.assert_allclose(gradient.ravel(), approx_fprime(points.ravel(), loss), atol=1e-3)


def test_the_gradient_map_finds_the_one_direction_that_matters():
    points, direction = noisy(300, width=6), np.array([1, -2, 0, 0, 2, 0]) / 3
    matrix = metric_learning.gradient_map(points, np.sin(points @ direction)[:, None])
    assert abs(np.linalg.svd(matrix)[0][:, 0] @ direction) > 0.99


def test_balancing_weights_give_each_class_its_share_of_the_vote():
    shares = np.random.default_rng(0).dirichlet([5, 2, 1], 90)
    weights = balancing_weights(shares, np.arange(90) % 3)
    assert (shares * weights / (shares @ weights)[:, None]).sum(axis=0) == pytest.approx([30] * 3, abs=0.5)


@pytest.mark.parametrize("is_telling", [False, True])
def test_a_text_beside_numbers_gets_the_say_that_it_earns(db, is_telling):
    random = np.random.default_rng(0)
    x, words = (
        random.normal(size=(2, 700)),
        random.choice(["red", "parcel", "late", "invoice", "pear"], (700, 3)),
    )
    rows = {"x": x[0], "z": x[1], "note": np.array([" ".join(row) for row in words])}
    y = (x[0] * x[1] > 0) | (is_telling & (words == "late").any(axis=1))
    c = db.create("c", {name: own[:400] for name, own in rows.items()}, y[:400], kinds={"note": "text"})
    c.configure(**tune(c).best)
    assert np.mean(c.predict({name: own[400:] for name, own in rows.items()}) == y[400:]) > 0.9
