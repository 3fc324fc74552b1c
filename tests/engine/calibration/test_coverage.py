"""Coverage on rows that were not stored, where an average would hide a failure."""

from functools import partial

import numpy as np
import pandas as pd
import pytest
from scipy.stats import norm

import ibldb
from ibldb.errors import InvalidInput, Notice
from ibldb.learning import automatic, calibration, distances, networks
from ibldb.learning.blend import Effort
from ibldb.learning.dataset import Dataset, read
from ibldb.learning.distances import OF_CLASSES, MetricLearner
from ibldb.learning.ensemble import LearnedEnsemble
from ibldb.learning.examples import Examples

QUICK = partial(Effort, rate=0.9)
QUICK.ks = Effort.ks


@pytest.fixture
def create(shared_db):
    return lambda *data, **options: shared_db.create("c", *data, replace=True, **options)


def inside(c, X, y):
    low, high = c.predict_interval(X, search="bulk").T
    return (low <= y) & (y <= high)


def holds(sets, y):
    return np.array([label in own for label, own in zip(y, sets, strict=True)])


def test_widths_follow_a_skewed_target(create):
    rng = np.random.default_rng(0)
    X = rng.uniform(0, 3, (2500, 2))
    y = np.exp(X[:, 0] + rng.normal(0, 0.4, len(X)))
    c = create(X[:1000], y[:1000], k=10)
    c.calibrate(0.9)
    X, y = X[1000:], y[1000:]
    covered, is_dear = inside(c, X, y), X[:, 0] > 2.4
    assert [covered.mean(), covered[is_dear].mean(), covered[X[:, 0] < 0.6].mean()] == pytest.approx(
        [0.9] * 3, abs=0.045
    )
    # The true 90% range at x is exp(x ± 1.645 × 0.4).
    (low, high), predicted = c.predict_interval(X, search="bulk").T, c.predict(X, search="bulk")
    assert np.mean(high - low) < 1.25 * np.mean(np.exp(X[:, 0]) * 2 * np.sinh(1.645 * 0.4))
    assert np.mean(high - predicted) > 1.2 * np.mean(predicted - low)


@pytest.mark.parametrize("options", [{}, {"groups": np.arange(400) % 40}], ids=["search", "folds"])
@pytest.mark.parametrize("method", ["knn", "lookup+knn"])
def test_widths_follow_the_variance_among_duplicates(create, method, options):
    rng, noise = np.random.default_rng(0), np.array([0, 1, 1, 10])
    point = np.arange(400) // 100
    c = create(point[:, None], 7 + rng.normal(size=400) * noise[point], method=method, task="regression")
    c.calibrate(0.9, **options)
    bounds = c.predict_interval([[0], [1], [2], [3]])
    # The point without noise is always covered, so the others need 87%, or 1.5 deviations either way.
    assert np.diff(bounds)[:, 0] == pytest.approx(3 * noise, rel=0.25, abs=1)
    assert bounds == pytest.approx(np.array([p.interval for p in c.explain([[0], [1], [2], [3]])]))


@pytest.mark.parametrize("points", [1, 2, 5])
def test_an_error_is_not_read_from_the_gap_that_it_leaves_among_duplicates(create, points):
    c = create(np.arange(300)[:, None] % points, np.random.default_rng(0).normal(size=300))
    c.calibrate(0.9)
    low, high = c.predict_interval(np.arange(points)[:, None]).T
    assert np.mean(norm.cdf(high) - norm.cdf(low)) == pytest.approx(0.9, abs=0.035)


def test_groups_make_it_hold_on_new_ones(create):
    rng, group = np.random.default_rng(0), np.arange(400).repeat(6)
    X = rng.normal(size=(400, 3))[group] + rng.normal(0, 0.02, (2400, 3))
    y = X[:, 0] + rng.normal(size=400)[group] + rng.normal(0, 0.1, 2400)
    c = create(X[:720], y[:720], metadata=[{"site": site} for site in group[:720].tolist()])
    c.calibrate(0.9)
    with pytest.warns(Notice, match="far outside"):
        assert inside(c, X[720:], y[720:]).mean() < 0.5
    c.calibrate(0.9, groups="site")
    assert inside(c, X[720:], y[720:]).mean() == pytest.approx(0.9, abs=0.05)
    with pytest.warns(Notice, match="3 groups are too few"):
        c.calibrate(0.9, groups=group[:720] % 3)


@pytest.mark.parametrize("groups", [None, np.arange(600) % 50])
def test_time_makes_it_hold_later(create, groups):
    rng, day = np.random.default_rng(0), np.arange(720)
    rows = pd.DataFrame({"day": day, "x": rng.normal(size=720), "y": day / 50 + rng.normal(0, 0.3, 720)})
    c, later = create(rows[:600], target="y"), rows[600:]
    c.calibrate(0.9)
    assert inside(c, later, later.y).mean() < 0.6
    c.calibrate(0.9, time="day", groups=groups)
    assert inside(c, later, later.y).mean() > 0.85


@pytest.mark.parametrize("settings", [{"k": 1}, {"k": 5, "smoothing": 1}])
def test_each_class_is_covered_although_few_neighbours_give_few_shares(create, settings):
    rng = np.random.default_rng(0)
    y = np.where(rng.random(5000) < 0.15, "bad", "good")
    X = rng.normal(size=(5000, 3)) + 0.3 * (y == "bad")[:, None]
    c = create(X[:1200], y[:1200], **settings)
    c.calibrate(0.9, per_class=True)
    # These move the smoothed shares a little, which must not take all that tie across a cutoff.
    c.add(X[1200:1210], ["good"] * 10)
    covered, y = holds(c.predict_set(X[1210:], search="bulk"), y[1210:]), y[1210:]
    assert [covered[y == label].mean() for label in c.classes] == pytest.approx([0.9, 0.9], abs=0.05)


def test_no_class_is_neglected_unless_the_average_alone_is_asked_for(shared_db, create):
    rng = np.random.default_rng(0)
    y = np.where(rng.random(3000) < 0.07, "bad", "good")
    X = rng.normal(size=(3000, 3)) + 0.6 * (y == "bad")[:, None]
    c = create(X[:1000], y[:1000], k=15)

    def coverages():
        covered = holds(c.predict_set(X[1000:], search="bulk"), y[1000:])
        return [covered[y[1000:] == label].mean() for label in ("bad", "good")]

    c.calibrate(0.9)
    assert min(coverages()) > 0.75
    assert c.describe().calibration == "0.9 coverage"
    c.configure(k=16)
    shared_db.doctor(fix=True)
    assert min(coverages()) > 0.75
    c.calibrate(0.9, per_class=False)
    assert coverages()[0] < 0.3


@pytest.mark.parametrize(
    ("target", "limits"),
    [
        (lambda z: 1e5 * np.exp(z), (0, np.inf)),
        (lambda z: -np.exp(z), (-np.inf, 0)),
        (lambda z: np.floor(np.exp(z)), (0, np.inf)),
        (lambda z: norm.cdf(2 * z), (0, 1)),
    ],
    ids=["prices", "losses", "counts", "shares"],
)
@pytest.mark.parametrize("size", [90, 600], ids=["one width", "own widths"])
def test_an_interval_keeps_to_the_sign_of_the_targets_and_still_covers(create, target, limits, size):
    rng = np.random.default_rng(2)
    X = rng.normal(size=(size + 800, 2))
    y = target(X[:, 0] + rng.normal(0, 0.6, len(X)))
    c = create(X[:size], y[:size], task="regression")
    c.calibrate(0.9)
    X, y = X[size:], y[size:]
    low, high = c.predict_interval(X, search="bulk").T
    assert limits[0] <= low.min() <= high.max() <= limits[1]
    assert np.mean((low <= y) & (y <= high)) > 0.85


@pytest.mark.filterwarnings("ignore:The calibration")
@pytest.mark.parametrize("settings", [{}, {"weights": "distance"}, {"k": 20, "weights": "gaussian"}])
def test_a_partial_or_filtered_query_gets_an_interval_as_wide_as_its_own_errors(create, settings):
    rng = np.random.default_rng(0)
    rows = pd.DataFrame(rng.uniform(-1, 1, (1200, 2)), columns=["a", "b"])
    rows["y"] = 10 * rows.a + rng.normal(0, 0.3, 1200)
    rows["site"] = np.arange(1200) % 40
    c, new = create(rows[:800], target="y", metadata_columns=["site"], **settings), rows[800:]
    c.calibrate(0.9)
    assert inside(c, new.assign(a=None), new.y).mean() > 0.82
    low, high = c.predict_interval(new, where={"site": 7}).T
    assert np.mean((low <= new.y) & (new.y <= high)) > 0.82


@pytest.mark.filterwarnings("ignore:The calibration")
def test_a_partial_query_gets_a_set_as_large_as_its_own_doubt(create):
    rows = pd.DataFrame(np.random.default_rng(0).uniform(0, 3, (900, 2)), columns=["a", "b"])
    rows["y"] = rows.a.astype(int).astype(str)
    c, new = create(rows[:600], target="y", k=10), rows[600:]
    c.calibrate(0.9)
    assert holds(c.predict_set(new.assign(a=None)), new.y).mean() > 0.85
    assert np.mean(list(map(len, c.predict_set(new)))) < 1.05


def test_a_class_too_rare_to_certify_is_in_every_set(create):
    c = create(np.arange(63.0)[:, None], ["a"] * 30 + ["b"] * 30 + ["rare"] * 3)
    with pytest.warns(Notice, match=r"takes 9 instances of a class .* \['rare'\]"):
        c.calibrate(0.9, per_class=True)
    c.add([[70.0]], ["new"])
    assert c.predict_set([[3.2], [45.2]]) == [["a", "new", "rare"], ["b", "new", "rare"]]


def test_a_rare_class_is_not_lost_in_the_sample(create, monkeypatch):
    monkeypatch.setattr("ibldb.engine.calibration._MOST_INSTANCES", 40)
    monkeypatch.setattr("ibldb.engine.calibration._LEAST_PER_CLASS", 20)
    c = create(np.arange(512.0)[:, None], ["a"] * 500 + ["rare"] * 12)
    for options in ({}, {"groups": np.arange(512) % 20}):
        c.calibrate(0.9, per_class=True, **options)
        assert c.predict_set([[3.2], [509.2]]) == [["a"], ["rare"]]


@pytest.mark.parametrize("options", [{}, {"groups": np.arange(100) % 10}])
def test_unlabelled_instances_take_no_part(create, options):
    X, y = np.arange(200.0)[:, None], np.sin(np.arange(200) ** 2)
    c = create(X[::2], y[::2])
    c.calibrate(**options)
    before = c.predict_interval(X[:9])
    c.add(X[1::2], [None] * 100, unlabelled="keep")
    c.calibrate(**options)
    assert c.predict_interval(X[:9]) == pytest.approx(before)


@pytest.fixture(scope="module")
def learned(shared_db):
    """Rows whose noise is easy to learn by heart, and networks and trees that were learned from the first 300."""
    rng = np.random.default_rng(1)
    X = rng.uniform(0, 3, (1600, 30))
    y = np.sin(4 * X[:, 0]) + rng.normal(0, 0.5, len(X))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(automatic, "NETWORK_ROWS", 200)
        patch.setattr(networks, "_ROUNDS", 3)
        patch.setattr(automatic, "PLAIN", automatic.PLAIN[:1])
        patch.setattr(distances, "LEARNED", ())
        return X, y, ibldb.tune(shared_db.create("tuned", X[:300], y[:300])).best


def test_a_learned_distance_is_not_judged_on_the_rows_that_it_learned_from(create, learned, monkeypatch):
    X, y, best = learned
    c = create(X[:300], y[:300], **best)
    c.calibrate(0.9)
    assert inside(c, X[300:], y[300:]).mean() == pytest.approx(0.9, abs=0.04)
    monkeypatch.setattr(calibration, "is_learned_distance", lambda _: False)
    c.calibrate(0.9)
    assert inside(c, X[300:], y[300:]).mean() < 0.83


@pytest.mark.filterwarnings("ignore:A query lies far outside")
@pytest.mark.parametrize("split", ["groups", "time"])
def test_a_distance_that_knows_the_groups_or_the_future_is_learned_again(create, split, monkeypatch):
    monkeypatch.setattr("ibldb.learning.relearning.Effort", QUICK)
    rng = np.random.default_rng(0)
    site = np.arange(80).repeat(5)
    # Each site has its own place and class, which say nothing of another site's.
    X, y = rng.normal(size=(80, 3))[site] + rng.normal(0, 0.01, (400, 3)), rng.integers(2, size=80)[site]
    c = create(pd.DataFrame(X, columns=list("abc")).assign(y=y), target="y", task="classification")
    c.configure(**learned_ensemble(c))
    assert ibldb.evaluate(c).score > 0.9
    assert ibldb.evaluate(c, cv=2, **{split: site}).score < 0.68
    c.calibrate(0.9, **{split: site})
    new = pd.DataFrame(rng.normal(size=(300, 3)), columns=list("abc"))
    assert holds(c.predict_set(new), rng.integers(2, size=300)).mean() > 0.8
    if split == "time":
        c.configure(smoothing=0)
        c.calibrate(0.9, time=site)
        assert holds(c.predict_set(new), rng.integers(2, size=300)).mean() > 0.8


def learned_ensemble(c):
    """The settings of a learned distance, whether or not it does better than a plain one."""
    data = Dataset.of(read(c))
    examples = Examples.if_learnable(data, np.arange(len(data)), None, 0)
    ensemble = LearnedEnsemble(examples, QUICK(ks=(32,)))
    return {
        "learned_distance": ensemble.artifact(examples.rows),
        "k": 32,
        "weights": "softmax",
        "smoothing": 0.064,
    }


def test_a_sample_is_named_and_errs_on_the_wide_side(create, monkeypatch):
    monkeypatch.setattr("ibldb.learning.dataset._FIRST_LOOK", 100)
    monkeypatch.setattr("ibldb.learning.dataset._MOST_ROWS", 200)
    rng = np.random.default_rng(0)
    X = rng.uniform(0, 3, (2000, 2))
    y = np.sin(3 * X[:, 0]) + rng.normal(0, 0.1, len(X))
    c = create(X[:1500], y[:1500], metadata=[{"site": i % 50} for i in range(1500)])
    with pytest.warns(Notice, match="sample of .* of the 1,500"):
        c.calibrate(0.9, groups="site")
    assert inside(c, X[1500:], y[1500:]).mean() > 0.9


def test_a_projection_is_not_judged_on_the_rows_that_it_learned_from(create):
    rng = np.random.default_rng(0)
    y = rng.integers(3, size=1150)
    X = rng.normal(size=(1150, 60)) + 0.18 * rng.normal(size=(3, 60))[y]
    c = create(X[:150], y[:150], task="classification")
    best = OF_CLASSES[-1].settings(MetricLearner(Dataset.of(read(c)), None, 0))
    c.configure(**best, k=20, weights="gaussian")
    c.calibrate(0.9)
    assert holds(c.predict_set(X[150:], search="bulk"), y[150:]).mean() > 0.86
    # Nor is one that has lost its record.
    c.configure(projection=dict(best["projection"]))
    c.calibrate(0.9)
    assert holds(c.predict_set(X[150:], search="bulk"), y[150:]).mean() > 0.86


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"per_class": True}, "per_class is for classification"),
        ({"per_class": "yes"}, "True or False"),
        ({"groups": "site"}, "neither a feature nor metadata"),
        ({"time": [1, 2]}, "2 entries for 20 instances"),
    ],
)
def test_bad_options_are_refused(create, options, message):
    with pytest.raises(InvalidInput, match=message):
        create(np.arange(20.0)[:, None], np.arange(20) / 3).calibrate(**options)
