"""The search over given values."""

import numpy as np
import pytest
from sklearn.datasets import make_classification, make_friedman1
from sklearn.model_selection import GridSearchCV, StratifiedKFold
from sklearn.neighbors import KNeighborsClassifier

from ibldb.analysis.evaluation import evaluate
from ibldb.analysis.tuning import tune
from ibldb.analysis.tuning.grid import GridSearch
from ibldb.errors import InvalidInput
from ibldb.learning import cross_validation
from ibldb.learning.budget import Budget
from ibldb.learning.memory import Model
from ibldb.learning.splits import prepare
from ibldb.learning.tasks import SCORERS

X, Y = make_classification(120, 5, flip_y=0.2, random_state=0)


@pytest.fixture
def collection(db):
    return db.create("classes", X, Y, task="classification")


def test_scores_equal_those_of_grid_search_cv(collection):
    shared = {"metric": ["euclidean", "manhattan", "chebyshev"], "weights": ["uniform", "distance"]}
    result = tune(collection, k=[1, 5, 9], **shared, cv=3)
    cv = StratifiedKFold(3, shuffle=True, random_state=0)
    peer = GridSearchCV(KNeighborsClassifier(), {"n_neighbors": [1, 5, 9], **shared}, cv=cv).fit(X, Y)
    expected = zip(peer.cv_results_["params"], peer.cv_results_["mean_test_score"], strict=True)
    assert {tuple(c.settings.values()): c.score for c in result.candidates} == pytest.approx(
        {(p["n_neighbors"], p["metric"], p["weights"]): score for p, score in expected}
    )
    assert result.candidates[0].score == pytest.approx(peer.best_score_)


def test_the_best_changes_only_what_was_searched_and_scores_as_listed(db):
    collection = db.create("amounts", *make_friedman1(100, 5, random_state=0), weights="gaussian")
    before = collection.settings
    result = tune(collection, k=[3, 25], aggregate=["mean", "median", "linear"], scale="range")
    assert collection.settings == before
    assert result.best == {"k": 25, "aggregate": "linear", "scale": "range"}
    collection.configure(**result.best)
    assert evaluate(collection).score == pytest.approx(result.candidates[0].score)


def test_there_is_one_search_for_each_fold_and_encoding(collection, monkeypatch):
    searched, search = [], Model.search
    monkeypatch.setattr(Model, "search", lambda self, rows, k: searched.append(k) or search(self, rows, k))
    monkeypatch.setattr("ibldb.analysis.tuning.expectation._MOST_CHECKS", 0)
    tune(collection, k=range(1, 12), weights=["uniform", "distance"], metric=["euclidean", "cosine"], cv=4)
    assert searched == [11] * 8


@pytest.mark.parametrize(
    "split",
    [
        {},
        {"cv": "loo"},
        {"holdout": 0.3},
        {"groups": np.arange(120) % 8},
        {"time": np.arange(120)},
        {"test": (X[:20] + 0.1, Y[:20])},
    ],
    ids=lambda split: next(iter(split), "folds"),
)
def test_held_out_rows_are_hidden_from_the_search_that_they_check(collection, monkeypatch, split):
    searches, search = [], GridSearch.search
    monkeypatch.setattr(
        GridSearch, "search", lambda self, folds, rows: searches.append(folds) or search(self, folds, rows)
    )
    scored, answers = [], cross_validation.answers
    monkeypatch.setattr(
        cross_validation,
        "answers",
        lambda data, fold, *rest: scored.append((len(searches), fold)) or answers(data, fold, *rest),
    )
    result = tune(collection, k=[1, 3, 5], **split)
    # Each repeat of the search scores its own folds, and then the one that checks it.
    checks = [
        [fold for number, fold in scored if number == i + 1][len(inner)]
        for i, inner in enumerate(searches)
        if i
    ]
    assert result.held_out == sum(len(check.test) for check in checks) > 0
    for inner, check in zip(searches[1:], checks, strict=True):
        assert not {row for fold in inner for row in (*fold.train, *fold.test)} & set(check.test)


def test_on_noise_the_winner_flatters_and_the_held_out_score_does_not(db):
    gaps = []
    for seed in range(4):
        random = np.random.default_rng(seed)
        noise = db.create(f"noise{seed}", random.normal(size=(80, 8)), random.permutation(["a", "b"] * 40))
        result = tune(noise, k=range(1, 16, 2), metric=["euclidean", "chebyshev", "cosine"], cv=4)
        gaps.append((result.candidates[0].score - 0.5, result.score - 0.5))
    winner, held_out = np.mean(gaps, axis=0)
    assert abs(held_out) < 0.06 < winner


def test_p_is_searched_for_minkowski_alone(collection):
    snapshot, splitter, _ = prepare(
        collection, cv=None, holdout=None, test=None, groups=None, time=None, seed=0
    )
    given = {"metric": ["euclidean", "minkowski"], "p": [1.5, 3]}
    grid = GridSearch(snapshot, splitter, SCORERS["accuracy"], Budget(), given)
    assert grid.changes == [
        {"metric": "euclidean"},
        {"metric": "minkowski", "p": 1.5},
        {"metric": "minkowski", "p": 3},
    ]


def test_two_rows_give_a_winner_but_no_held_out_score(db):
    result = tune(db.create("pair", [[0, 0], [1, 1]], ["a", "b"]), k=[1, 2])
    assert (result.best, result.score) == ({"k": 1}, None)
    assert "too few to hold some out" in str(result)


def test_bad_grids_are_named(collection):
    for grid, message in [
        ({"metrics": ["cosine"]}, "Did you mean 'metric'"),
        ({"index": [True]}, "no option 'index'"),
        ({"text_model": ["one", "other"]}, "no option 'text_model'"),
        ({"filter_keys": [["town"]]}, "no option 'filter_keys'"),
        ({"k": []}, "k has no values"),
        ({"k": range(5)}, "k must be a whole number"),
        ({"k": range(1, 10**6)}, "Give fewer values"),
        ({"weights": ["uniform", "inverse"]}, "weights cannot be 'inverse'"),
        ({"aggregate": ["median"]}, "for regression"),
        ({"p": [3]}, "minkowski"),
        ({"feature_weights": [{"height": 2}]}, "not a feature"),
    ]:
        with pytest.raises(InvalidInput, match=message):
            tune(collection, **grid)


def test_each_rule_for_missing_values_is_scored_by_its_own_search(db):
    random = np.random.default_rng(0)
    amounts = random.normal(size=150)
    rows = [{"a": a, "b": None if i % 3 else a, "c": None if i % 4 else a} for i, a in enumerate(amounts)]
    collection = db.create("gaps", rows, amounts, scale="standard")
    result = tune(collection, on_missing=["fill", "skip", "skip_all"])
    assert len({candidate.score for candidate in result.candidates}) > 1
    for candidate in result.candidates:
        collection.configure(**candidate.settings)
        assert evaluate(collection).score == pytest.approx(candidate.score)


def test_a_grid_may_repeat_the_stored_settings(db):
    c = db.create("c", [[i] for i in range(20)], list("ab" * 10), history_days=1)
    grid = {name: [value] for name, value in c.settings.items() if name != "index"} | {"k": [1, 3]}
    assert sorted(candidate.settings["k"] for candidate in tune(c, **grid).candidates) == [1, 3]
    with pytest.raises(InvalidInput, match="no option 'history_days'"):
        tune(c, **grid | {"history_days": [1, 2]})
