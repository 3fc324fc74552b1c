"""The score to expect, and the score that chose the winner."""

import numpy as np
from sklearn.metrics import root_mean_squared_error
from sklearn.neighbors import KNeighborsRegressor

from ibldb.analysis.tuning import expectation, tune
from ibldb.common.display import estimate, text


def prices(size, seed):
    """A few dear houses hold most of the squared error."""
    random = np.random.default_rng(seed)
    X = random.normal(size=(size, 2))
    return X, 1e5 + 2e4 * X[:, 0] + random.normal(0, 1e4, size) + 4e5 * (np.arange(size) % 500 == 0)


def test_the_error_bar_covers_other_seeds_and_new_rows_when_a_fold_can_miss_the_rare_large_errors(db):
    (X, y), (queries, truth) = prices(1500, 0), prices(5000, 1)
    collection = db.create("prices", X, y)
    results = [tune(collection, k=[5, 15, 45], seed=seed) for seed in range(5)]
    for result in results:
        assert (result.held_out, result.tested) == (300, 1500)
        new = root_mean_squared_error(truth, KNeighborsRegressor(result.best["k"]).fit(X, y).predict(queries))
        for score in (new, *(other.score for other in results)):
            assert abs(score - result.score) < 2 * result.standard_error < result.score
    assert estimate(results[0].score, results[0].standard_error) in str(results[0])
    assert "e+" not in str(results[0])


def test_the_folds_that_no_repeat_checks_are_cleared_of_the_winners_luck(db, monkeypatch):
    monkeypatch.setattr(expectation, "_CHECKED_ROWS", 1)
    gaps = []
    for seed in range(8):
        random = np.random.default_rng(seed)
        noise = db.create(f"noise{seed}", random.normal(size=(80, 8)), random.permutation(["a", "b"] * 40))
        result = tune(noise, k=range(1, 16, 2), metric=["euclidean", "chebyshev", "cosine"], cv=4)
        assert (result.held_out, result.tested) == (20, 80)
        gaps.append((result.candidates[0].score - 0.5, result.score - 0.5))
    winner, expected = np.mean(gaps, axis=0)
    assert abs(expected) < 0.05 < winner


def test_a_learned_distance_is_scored_on_every_fold_without_having_seen_it(db, monkeypatch):
    monkeypatch.setattr(expectation, "_CHECKED_ROWS", 1)
    monkeypatch.setattr("ibldb.learning.automatic._MOST_FOLDS", 1)
    noise = db.create("noise", np.random.default_rng(0).normal(size=(120, 40)), ["a", "b"] * 60)
    result = tune(noise, cv=3)
    assert result.tested == 120
    assert abs(result.score - 0.5) < 2 * result.standard_error < 0.25
    losses = [candidate.loss for candidate in result.candidates]
    assert losses == sorted(losses)
    assert "chosen by the least loss" in str(result)
    assert text(losses[0]) in str(result)
