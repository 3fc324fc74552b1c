"""`suggest` picks unlabelled rows that are uncertain, and unlike each other."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

from ibldb.engine.query import suggest
from ibldb.errors import InvalidInput
from ibldb.model import facility_location
from ibldb.model.geometry import Geometry


def pool(db, rows, y=None, task="classification", **options):
    return db.create("pool", rows, y, task=task, unlabelled="keep", replace=True, **options)


@pytest.mark.parametrize(
    ("seed", "at_random", "rounds"), [(0, 0, [100]), (1, 0, [50, 50]), (2, 20, [40, 40])]
)
def test_a_hundred_suggested_digits_beat_a_hundred_random_ones(shared_db, seed, at_random, rounds):
    rows, test, y, truth = train_test_split(*load_digits(return_X_y=True), test_size=0.5, random_state=seed)
    c, chosen = pool(shared_db, rows), list(range(at_random))
    for size in rounds:
        c.relabel({row: y[row] for row in chosen})
        chosen += [instance.id for instance in c.suggest(size)]

    def accuracy(some):
        return KNeighborsClassifier().fit(rows[some], y[some]).score(test, truth)

    draws = [np.random.default_rng(draw).choice(len(rows), 100, replace=False) for draw in range(5)]
    assert len(set(chosen)) == 100
    assert accuracy(chosen) > max(map(accuracy, draws))


@pytest.mark.parametrize(("task", "low", "high"), [("classification", "a", "b"), ("regression", 0.0, 1e6)])
def test_the_first_picks_lie_where_the_labels_disagree(shared_db, task, low, high):
    x = np.arange(401.0)
    y = [None if at % 20 else low if at < 130 else high for at in x]
    picks = [instance.features[0] for instance in pool(shared_db, x[:, None], y, task, k=1).suggest(2)]
    assert 120 < picks[0] < 140
    assert 100 < picks[1] < 160


def test_duplicates_come_last_and_a_small_far_group_is_not_passed_over(shared_db):
    rows = [[0, 0], [1, 0], *[[0, 0]] * 50, *[[0.5, 0]] * 50, [30, 30], [30, 31]]
    c = pool(shared_db, rows, ["a", "b", *[None] * 102], metadata=[{"odd": i % 2} for i in range(104)])
    assert sorted(instance.features for instance in c.suggest(3)) == [[0.5, 0], [30, 30], [30, 31]]
    assert sorted(instance.id for instance in c.suggest(10**9, where={"odd": 1})) == list(range(3, 104, 2))
    assert c.suggest(0) == c.suggest(1, where={"odd": 2}) == []
    for bad in (-1, 1.5, True, None):
        with pytest.raises(InvalidInput, match="whole number"):
            c.suggest(bad)


def test_a_large_pool_is_sampled_anew_after_each_change(shared_db, monkeypatch):
    monkeypatch.setattr(suggest, "_CANDIDATES", 20)
    monkeypatch.setattr(suggest, "MAX_SUGGESTIONS", 99)
    c = pool(shared_db, np.random.default_rng(0).normal(size=(400, 2)))
    before = c.suggest(99)
    assert (len(before) < 40, c.suggest(99)) == (True, before)
    c.relabel({before[0].id: "a"})
    assert len({instance.id for instance in before} & {instance.id for instance in c.suggest(99)}) < 6
    with pytest.raises(InvalidInput, match="at most 99"):
        c.suggest(100)


@pytest.mark.parametrize("p", [1, 2, 3, np.inf])
def test_the_picks_are_those_of_the_plain_greedy_rule(p):
    rng = np.random.default_rng(0)
    rows, nearest, weights = rng.normal(size=(60, 3)), rng.uniform(1, 3, 60), rng.uniform(size=60)
    picked = facility_location.pick(Geometry(3, p), rows, nearest, weights, 10)
    distances = cdist(rows, rows, "minkowski", p=p)
    for row in picked:
        assert row == (np.minimum(nearest, distances) @ weights).argmin()
        nearest = np.minimum(nearest, distances[row])
