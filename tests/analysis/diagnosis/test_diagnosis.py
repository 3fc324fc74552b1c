import json
from dataclasses import asdict

import numpy as np
import pytest
from scipy.spatial.distance import cdist

import ibldb
from ibldb.analysis.diagnosis import examination
from ibldb.errors import InvalidInput

both_tasks = pytest.mark.parametrize("task", ["classification", "regression"])


def plane(size=400, width=2):
    return np.random.default_rng(0).uniform(-1, 1, (size, width))


def targets(amounts, task):
    return amounts.astype(float) if task == "regression" else (amounts > 0).astype(int)


def diagnosed(db, X, amounts, task, **settings):
    c = db.create("c", X, targets(amounts, task), task=task, replace=True, index=False, **settings)
    result = ibldb.diagnose(c)
    json.dumps(asdict(result), allow_nan=False)
    return c, result


def verdicts(result):
    return {check.topic: check.verdict for check in result.checks}


def topics(result):
    return [advice.topic for advice in result.advice]


@both_tasks
def test_data_that_suits_knn_gets_no_advice(shared_db, task):
    X = plane()
    _, result = diagnosed(shared_db, X, X.sum(axis=1), task)
    assert set(verdicts(result).values()) == {"holds"}
    assert (result.advice, result.notes, result.conflicts) == ([], [], [])
    assert "Nothing: the data suits kNN" in str(result)


@both_tasks
@pytest.mark.parametrize("copies", [1, 3])
def test_random_targets_fail_locality_however_often_they_are_copied(shared_db, task, copies):
    amounts = np.random.default_rng(1).normal(size=400)
    _, result = diagnosed(shared_db, np.tile(plane(), (copies, 1)), np.tile(amounts, copies), task)
    assert verdicts(result)["locality"] == "fails"
    assert topics(result) == ["locality"]
    assert ("counted once" in str(result)) == (copies > 1)


def test_repeats_in_a_small_space_count_as_neighbours(shared_db):
    X = np.random.default_rng(0).integers(2, size=(200, 2))
    _, result = diagnosed(shared_db, X, X[:, 0] ^ X[:, 1], "classification")
    assert set(verdicts(result).values()) == {"holds"}


@both_tasks
def test_a_feature_in_large_units_is_named_and_scaling_cures_it(shared_db, task):
    X = plane()
    c, result = diagnosed(shared_db, X * [1, 1000], X.sum(axis=1), task)
    assert verdicts(result)["importance"] == "fails"
    assert result.features[1].distance > 0.99
    [advice] = result.advice
    assert advice.settings == {"scale": "standard"}
    assert "feature 1 " in advice.text
    c.configure(**advice.settings)
    assert ibldb.diagnose(c).advice == []


@both_tasks
def test_irrelevant_features_are_found_and_the_advised_weights_help_on_new_rows(shared_db, task):
    X, new = np.split(plane(700, 16), [400])
    c, result = diagnosed(shared_db, X, X[:, :2].sum(axis=1), task)
    assert verdicts(result)["importance"] == "fails"
    assert sum(feature.signal for feature in result.features[:2]) > 0.95
    assert sum(feature.distance for feature in result.features[:2]) == pytest.approx(2 / 16, abs=0.03)

    def loss():
        return np.mean((c.predict(new, search="bulk") - targets(new[:, :2].sum(axis=1), task)) ** 2)

    before = loss()
    c.configure(**result.advice[0].settings)
    assert loss() < before / 2


@both_tasks
def test_noisy_targets_call_for_an_audit_and_a_larger_k(shared_db, task):
    X, rng = plane(), np.random.default_rng(1)
    amounts = np.where(rng.random(400) < 0.5, rng.normal(size=400), X.sum(axis=1))
    _, result = diagnosed(shared_db, X, amounts, task, k=1)
    assert verdicts(result)["smoothness"] in ("weak", "fails")
    noise, larger = result.advice
    assert "noisy" in noise.text
    assert larger.settings["k"] >= 5


@both_tasks
def test_a_target_that_changes_quickly_calls_for_more_instances(shared_db, task):
    X = plane(500)
    _, result = diagnosed(shared_db, X, np.sin(12 * X).prod(axis=1), task)
    assert verdicts(result)["smoothness"] == "weak"
    assert "data" in topics(result)
    assert "noisy" not in str(result)
    assert all(advice.settings["k"] < 5 for advice in result.advice if advice.settings)


@both_tasks
def test_identical_rows_with_other_targets_are_listed(shared_db, task):
    X = plane()
    amounts = np.sign(X[:, 0]) + X[:, 0]
    c, result = diagnosed(
        shared_db, np.vstack([X, X[:25], X[:1]]), np.r_[amounts, -amounts[:25], amounts[0]], task
    )
    assert result.conflicting == 51
    largest = result.conflicts[0]
    assert sorted(largest.ids) == sorted(instance.id for instance in c.lookup(X[:1])[0])
    assert largest.targets == [instance.target for instance in c.get(largest.ids)]
    assert "Identical rows" in result.advice[0].text


def test_many_equally_relevant_dimensions_are_the_curse(shared_db):
    X = np.random.default_rng(0).normal(size=(300, 80))
    _, result = diagnosed(shared_db, X, X.sum(axis=1), "classification")
    assert verdicts(result)["dimensionality"] == "fails"
    assert topics(result)[0] == "dimensionality"
    assert result.distances.intrinsic_dimension > 20


def test_a_flat_sheet_in_many_dimensions_is_not_cursed(shared_db):
    X = plane(300)
    _, result = diagnosed(shared_db, X @ np.random.default_rng(1).normal(size=(2, 60)), X[:, 0], "regression")
    assert verdicts(result)["dimensionality"] == "holds"
    assert result.distances.intrinsic_dimension == pytest.approx(2, abs=0.3)


@pytest.mark.parametrize(
    ("metric", "name"), [("euclidean", "euclidean"), ("manhattan", "cityblock"), ("cosine", "cosine")]
)
def test_pair_figures_equal_those_from_all_distances(shared_db, metric, name):
    X = plane(80, 40)
    _, result = diagnosed(shared_db, X, X[:, 0], "regression", metric=metric)
    distances, others = cdist(X, X, name), ~np.eye(80, dtype=bool)
    differences = np.abs(X[:, :1] - X[:, 0])
    nearest = distances.argsort(axis=1)[:, 1:6]
    assert result.locality.near == pytest.approx(np.take_along_axis(differences, nearest, 1).mean())
    assert result.locality.random == pytest.approx(differences[others].mean())
    assert result.distances.nearest == pytest.approx(np.median(np.sort(distances)[:, 1]), rel=1e-5)
    assert result.rings[0].distance == pytest.approx(np.sort(distances)[:, 1].mean(), rel=1e-5)


def test_a_mixed_table_is_judged_by_column(db):
    rng = np.random.default_rng(0)
    rows = [
        {
            "colour": (colour := ["red", "green", "blue"][i % 3]),
            "size": None if i % 11 == 0 else rng.normal(),
            "sold": bool(rng.integers(2)),
            "day": f"2024-03-{rng.integers(1, 29):02}",
            "shape": rng.normal(size=3).tolist(),
            "price": 10.5 * len(colour) + rng.normal(),
        }
        for i in range(150)
    ]
    c = db.create("shop", rows, target="price")
    result = ibldb.diagnose(c, domains={"day": ("2024-01-01", "2024-12-31"), "shape": (-9, 9)})
    assert max(result.features, key=lambda feature: feature.signal).name == "colour"
    assert sum(feature.distance for feature in result.features) == pytest.approx(1)
    assert result.coverage.cells == 3 * 11 * 2 * 10 * 10**3


def test_a_large_collection_is_sampled_and_says_so(shared_db, monkeypatch):
    monkeypatch.setattr(examination, "_MOST_ROWS", 100)
    X = plane()
    _, result = diagnosed(shared_db, X, X[:, 0], "classification")
    assert (result.examined, result.total) == (100, 400)
    assert "a sample of 100 of the 400" in str(result)


@pytest.mark.parametrize(
    ("X", "amounts", "remedy"),
    [
        (plane(1), np.ones(1), "at least 20"),
        (plane(30), np.ones(30), "other targets"),
        (np.ones((30, 2)), np.arange(30) % 2, "features that vary"),
    ],
)
def test_data_that_cannot_be_judged_says_what_is_missing(shared_db, X, amounts, remedy):
    _, result = diagnosed(shared_db, X, amounts, "classification")
    assert set(verdicts(result).values()) == {"unknown"}
    assert remedy in result.advice[0].text


@pytest.mark.parametrize("size", [1e-100, 1e140])
def test_extreme_targets_do_not_overflow(shared_db, size):
    X = plane(60)
    _, result = diagnosed(shared_db, X, X[:, 0] * size, "regression")
    assert verdicts(result)["locality"] == "holds"


def test_an_empty_collection_and_a_bad_seed_are_refused(db):
    c = db.create("empty")
    with pytest.raises(InvalidInput, match="Add more"):
        ibldb.diagnose(c)
    with pytest.raises(InvalidInput, match="seed"):
        ibldb.diagnose(c, seed=-1)


def test_rows_without_an_answer_are_scored_by_a_mean_that_they_had_no_part_in(db):
    y = np.random.default_rng(1).normal(size=40)
    strangers = db.create("strangers", {"name": [f"n{i}" for i in range(40)]}, y, kinds={"name": "category"})
    folds = np.random.default_rng(0).permutation(40).reshape(4, 10)
    errors = [y[fold] - np.delete(y, fold).mean() for fold in folds]
    last = examination.diagnose(strangers).learning_curve[-1]
    assert last.score == pytest.approx(np.sqrt(np.mean(np.square(errors))))
    assert last.score > y.std()
