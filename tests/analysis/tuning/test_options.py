"""The score that a search is for, and the time that it may take."""

import numpy as np
import pytest
from sklearn import metrics

from ibldb import evaluate, tune
from ibldb.errors import InvalidInput
from ibldb.learning import automatic, budget, distances


def rare(size, seed):
    random = np.random.default_rng(seed)
    X = random.normal(size=(size, 2))
    return X, X[:, 0] + random.normal(size=size) > 1.8


@pytest.fixture(scope="module")
def collection(shared_db):
    return shared_db.create("rare", *rare(300, 0))


@pytest.fixture(autouse=True)
def _plain_distances(monkeypatch):
    monkeypatch.setattr(automatic, "PLAIN", automatic.PLAIN[:1])
    monkeypatch.setattr(automatic, "ENSEMBLE_ROWS", 10_000)
    monkeypatch.setattr(distances, "LEARNED", ())
    monkeypatch.setattr(distances, "OF_CLASSES", ())


@pytest.mark.parametrize("scoring", ["roc_auc", "log_loss", "f1"])
def test_a_grid_scores_as_evaluate_does(collection, scoring):
    result, alone = tune(collection, k=[1, 5], scoring=scoring), evaluate(collection, scoring=scoring)
    assert result.measure == alone.measure
    assert {c.settings["k"]: c.score for c in result.candidates}[5] == pytest.approx(alone.score)
    scores = [c.score for c in result.candidates]
    assert scores == sorted(scores, reverse=scoring != "log_loss")


def test_the_search_serves_the_score_that_was_asked_for(shared_db, collection):
    queries, truth = rare(1500, 1)

    def served(scoring):
        best = tune(collection, scoring=scoring, holdout=0.5).best
        return shared_db.create("served", *rare(300, 0), replace=True, **best)

    plain = served(None)
    shares, answers = plain.predict_proba(queries), plain.predict(queries)
    assert shares.min() > 0
    assert metrics.log_loss(truth, shares) < metrics.log_loss(truth, np.full(1500, truth.mean()))
    balanced = metrics.balanced_accuracy_score(truth, served("balanced_accuracy").predict(queries))
    assert balanced > 0.7 > 0.65 > metrics.balanced_accuracy_score(truth, answers)


def test_the_least_absolute_error_takes_the_median(shared_db):
    random = np.random.default_rng(0)
    X = random.normal(size=(200, 2))
    skewed = shared_db.create("skewed", X, X[:, 0] + 100 * (random.random(200) < 0.1))
    assert tune(skewed, scoring="mae", holdout=0.5).best["aggregate"] == "median"


def test_a_search_out_of_time_gives_the_best_so_far_and_says_so(collection):
    result = tune(collection, seconds=1e-9)
    assert len({candidate.distance for candidate in result.candidates}) == 1
    assert result.score > 0.8
    assert "seconds=1e-09 cut the search short" in str(result)
    assert "cut the search" in str(tune(collection, k=[1, 5], seconds=1e-9))
    assert "cut the search" not in str(tune(collection, seconds=1e9, holdout=0.5))


def test_even_the_shortest_search_tries_what_a_collection_learns_by_itself(shared_db, monkeypatch):
    monkeypatch.setattr(automatic, "ENSEMBLE_ROWS", 300)
    X = np.random.default_rng(0).normal(size=(300, 8))
    result = tune(shared_db.create("band", X, np.abs(X[:, 0]) < 0.7), seconds=1e-9)
    assert result.best["learned_distance"]
    assert result.best["smoothing"] > 0
    assert result.score > 0.95 > 0.85 > result.current_score


def test_a_stage_takes_what_fits_in_its_share_of_the_time_left(monkeypatch):
    clock, steps = [0], []
    monkeypatch.setattr(budget, "monotonic", lambda: clock[0])
    limited = budget.Budget(100)
    limited.advance = steps.append
    for _ in limited.stage(range(10), 0.5):
        clock[0] += 15
    assert (clock, steps, limited.ran_out) == ([45], [5, 5, 5], True)


@pytest.mark.parametrize("seconds", [0, -1, float("nan"), True, "9"])
def test_bad_seconds_are_refused(collection, seconds):
    with pytest.raises(InvalidInput, match="seconds.* must be a number above 0"):
        tune(collection, seconds=seconds)


def test_softmax_weights_fall_by_e_with_each_unit_of_distance_however_far(shared_db):
    line = shared_db.create("line", [[0], [2000], [2001]], [9, 0, 1], task="regression", weights="softmax")
    line.add([[-1]], [5], sample_weight=[0])
    assert line.predict([[1e5], [-1]], k=2) == pytest.approx([1 / (1 + np.exp(-1)), 9])
