"""`predict_interval` and `predict_set`: the same answers by every way, and what they say when in doubt."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ibldb.errors import InvalidInput, Notice
from ibldb.model import conformal
from ibldb.model.neighborhoods import Neighborhoods


@pytest.fixture(scope="module")
def data():
    rng = np.random.default_rng(0)
    X = rng.uniform(0, 3, (300, 2))
    return X, np.exp(X[:, 0] + rng.normal(0, 0.4, 300))


@pytest.fixture
def c(shared_db, data):
    sites = [{"site": i % 20} for i in range(300)]
    c = shared_db.create("c", *data, metadata=sites, history_days=1, replace=True)
    c.calibrate(0.9, groups="site")
    return c


def test_every_way_gives_the_same_intervals(shared_db, c, data, tmp_path):
    queries = data[0][:20] + 0.01
    expected = c.predict_interval(queries)
    assert np.ptp(np.diff(expected)) > 5
    c.export(tmp_path / "c.parquet")
    for found in (
        [c.predict_interval([query])[0] for query in queries],
        [prediction.interval for prediction in c.explain(queries)],
        [answer.interval for chunk in c.iter_predict(queries, interval=True) for answer in chunk],
        shared_db.restore(tmp_path / "c.parquet", name="copy").predict_interval(queries),
    ):
        assert np.array(found) == pytest.approx(expected, rel=1e-5)
    c.relabel({0: float(data[1][0])})
    moment = c.history()[0].number
    c.calibrate(0.5)
    assert (np.diff(c.predict_interval(queries)) < np.diff(expected)).all()
    assert c.predict_interval(queries, as_of=moment) == pytest.approx(expected, rel=1e-5)
    assert c.predict_interval(np.empty((0, 2))).shape == (0, 2)


@pytest.mark.parametrize("instances_per_change", [10_000, 1], ids=["small", "large"])
def test_zero_bounds_an_interval_only_while_no_target_is_negative(
    shared_db, monkeypatch, instances_per_change
):
    monkeypatch.setattr("ibldb.engine.query.conformal._INSTANCES_PER_CHANGE", instances_per_change)
    X = np.arange(60.0)[:, None]
    c = shared_db.create("prices", X, np.exp(X[:, 0] / 6), history_days=1, replace=True)
    c.calibrate(0.9)

    def lows(**options):
        return {
            c.predict_interval([[2]], **options)[0, 0],
            c.explain([[2]], **options)[0].interval[0],
            next(c.iter_predict([[2]], interval=True, **options))[0].interval[0],
        }

    assert lows() == {0}
    c.relabel({2: 1.5})
    before = c.history()[0].number
    with pytest.raises(KeyError), shared_db.transaction():
        c.relabel({3: -0.5})
        assert max(lows()) < 0
        raise KeyError
    assert lows() == {0}
    shared_db.open("prices").relabel({3: -0.5})
    assert max(lows()) < 0
    assert lows(as_of=before) == {0}


def test_a_negative_target_far_from_the_query_lifts_the_bound_too(shared_db):
    X = np.arange(60.0)[:, None]
    c = shared_db.create("prices", X, np.exp(X[:, 0] / 6), replace=True)
    c.calibrate(0.9)
    assert c.predict_interval([[2]])[0, 0] == 0
    added = c.add([[30.5]], [-1.0])
    assert c.predict_interval([[2]])[0, 0] < 0
    c.delete(added)
    assert c.predict_interval([[2]])[0, 0] == 0


@pytest.mark.filterwarnings("ignore:The calibration", "ignore:No answer", "ignore:coverage")
@pytest.mark.parametrize("per_class", [None, True, False])
@pytest.mark.parametrize("smoothing", [0, 1])
def test_a_label_set_names_only_classes_within_the_filter(shared_db, per_class, smoothing):
    rng = np.random.default_rng(0)
    tenants = np.array(["a", "b"]).repeat(60)
    # The labels are noise, so that a set has to hold nearly every class.
    labels = [f"{tenant}{number}" for tenant, number in zip(tenants, rng.integers(6, size=120), strict=True)]
    metadata, queries = [{"tenant": tenant} for tenant in tenants.tolist()], rng.normal(size=(20, 2))
    c = shared_db.create(
        "sets", rng.normal(size=(120, 2)), labels, metadata=metadata, smoothing=smoothing, replace=True
    )
    c.calibrate(0.9, per_class=per_class)
    for tenant, expected in (("a", set(labels[:60])), ("nobody", set())):
        where = {"tenant": tenant}
        sets = c.predict_set(queries, where=where)
        assert {label for own in sets for label in own} == expected
        assert [found.label_set or [] for found in c.explain(queries, where=where)] == sets
        (answers,) = c.iter_predict(queries, label_set=True, where=where)
        assert [answer.label_set or [] for answer in answers] == sets


def test_doubts_are_said(c):
    with pytest.warns(Notice, match="without this filter"):
        c.predict_interval([[1, 1]], where={"site": 3})
    with pytest.warns(Notice, match="far outside"):
        c.predict_interval([[1, 100]])
    with pytest.raises(InvalidInput, match="other settings"):
        c.predict_interval([[1, 1]], k=2)
    with pytest.raises(InvalidInput, match="Use predict_interval"):
        c.predict_set([[1, 1]])
    c.delete(range(40))
    with pytest.warns(Notice, match="40 instances have changed") as notices:
        list(c.iter_predict([[1, 1]] * 600, interval=True))
    assert len(notices) == 1


def test_the_doctor_renews_with_the_same_options_or_not_at_all(shared_db, c):
    c.configure(k=7)
    shared_db.doctor(fix=True)
    assert c.describe().calibration == "0.9 coverage on new groups of 'site'"
    c.calibrate(groups=np.arange(300) % 20)
    c.configure(k=9)
    shared_db.doctor(fix=True)
    assert "stale" in c.describe().calibration


@pytest.mark.parametrize(
    ("task", "verb"), [("regression", "predict_interval"), ("classification", "predict_set")]
)
def test_a_query_without_an_answer_has_no_interval_or_set(shared_db, task, verb):
    c = shared_db.create("c", np.arange(20.0)[:, None], [1] * 20, task=task, max_distance=2, replace=True)
    with pytest.raises(InvalidInput, match=r"no calibration. First call calibrate"):
        getattr(c, verb)([[3]])
    shared_db.open("c").calibrate()
    with pytest.warns(Notice, match="No answer for 1 query"):
        found = getattr(c, verb)([[3], [99]])
    np.testing.assert_equal(found, [[1], []] if verb == "predict_set" else [[1, 1], [np.nan, np.nan]])


@given(st.lists(st.tuples(st.integers(-99, 99), st.integers(1, 9)), min_size=3, max_size=9), st.booleans())
def test_the_variance_at_a_point_is_that_of_the_instances_which_vote(instances, leaves_out):
    def moments(targets, weights):
        mean = np.average(targets, weights=weights)
        return np.array([[weights.sum()], [mean], [np.average((targets - mean) ** 2, weights=weights)]])

    weight, mean, variance = moments(*np.array(instances[leaves_out:], float).T)
    zero, count = np.zeros(1, np.intp), np.array([len(instances) - leaves_out])
    entry = Neighborhoods(1, zero, zero, zero, mean, weight, count, zero, zero)
    found = conformal.variance_within(entry, *moments(*np.array(instances, float).T))
    assert found == pytest.approx(variance, abs=1e-8)
