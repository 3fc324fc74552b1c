"""The analyses and learning answer each row from its own scope, however many classes there are in all."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import log_loss

import ibldb


def tenants(count, each, seed=0):
    """Each tenant has three classes of its own along x, in an order of its own. `noise` tells nothing."""
    rng = np.random.default_rng(seed)
    tenant = np.repeat(np.arange(count), each)
    x, noise = rng.random((2, len(tenant)))
    third = ((3 * x).astype(int) + tenant) % 3
    labels = [f"{t}-{c}" for t, c in zip(tenant, third, strict=True)]
    return pd.DataFrame({"tenant": tenant, "x": x, "noise": noise, "y": labels})


def shares_by_numpy(train, test, classes, k, smoothing):
    shares = np.zeros((len(test), len(classes)))
    for row, query in enumerate(test.itertuples()):
        own = train[train.tenant == query.tenant]
        nearest = np.hypot(own.x - query.x, own.noise - query.noise).nsmallest(k).index
        votes = (smoothing * own.y.value_counts(normalize=True)).add(
            own.y[nearest].value_counts(), fill_value=0
        )
        shares[row] = votes.reindex(classes, fill_value=0) / votes.sum()
    return shares


@pytest.mark.parametrize("count", [4, 20], ids=["few classes", "many"])
def test_evaluate_scores_what_numpy_answers_for_each_tenant(db, count):
    train, test = tenants(count, 30), tenants(count, 3, seed=1)
    c = db.create("c", train, target="y", scope="tenant", k=5, scale="none", smoothing=1)
    result = ibldb.evaluate(c, test=test, scoring="log_loss")
    expected = shares_by_numpy(train, test, result.classes, k=5, smoothing=1)
    np.testing.assert_allclose(result.probabilities, expected, atol=1e-9)
    np.testing.assert_allclose(c.predict_proba(test), expected, atol=1e-9)
    assert result.score == pytest.approx(log_loss(test.y, expected, labels=result.classes))
    truth = np.array(result.classes) == test.y.to_numpy()[:, None]
    assert result.brier == pytest.approx(((expected - truth) ** 2).sum(axis=1).mean())
    frequencies = shares_by_numpy(train, test, result.classes, k=0, smoothing=1)
    assert result.baselines[1].score == pytest.approx(log_loss(test.y, frequencies, labels=result.classes))
    assert 0.8 < result.roc_auc <= 1


def test_numbers_are_scored_and_calibrated_within_a_tenant(db):
    rows = tenants(10, 30).assign(y=lambda frame: 1000 * frame.tenant + frame.x)
    c = db.create("c", rows, target="y", scope="tenant", k=3)
    result = ibldb.evaluate(c)
    assert result.score < 0.2 < result.baselines[1].score < 0.4
    c.calibrate(0.9)
    low, high = c.predict_interval(rows).T
    assert (high - low).max() < 1


@pytest.fixture(scope="module")
def learned(shared_db):
    rows = tenants(100, 24)
    rows.loc[5, "y"] = "0-" + str((int(rows.y[5][-1]) + 1) % 3)
    return shared_db.create("learned", rows, target="y", scope="tenant", learn=True), rows


def test_learning_finds_the_feature_that_matters_within_tenants(learned):
    c, _ = learned
    new = tenants(100, 5, seed=1)
    # Plain kNN, which gives the noise an equal say, is right in about 78%.
    assert (c.predict(new) == new.y).mean() > 0.93
    c.calibrate(0.9)
    sets = c.predict_set(new)
    assert np.mean([truth in own for truth, own in zip(new.y, sets, strict=True)]) > 0.85
    assert all(label.startswith(f"{t}-") for t, own in zip(new.tenant, sets, strict=True) for label in own)


def test_tune_audit_and_diagnose_judge_within_tenants(db):
    rows = tenants(17, 52)
    wrong = int((rows.x[:52] - 0.15).abs().idxmin())
    rows.loc[wrong, "y"] = "0-2"
    c = db.create("c", rows, target="y", scope="tenant", k=5)
    assert ibldb.tune(c, k=[1, 5]).score > 0.75
    audit = ibldb.audit(c, k=5)
    assert {suspect.id: suspect.proposed for suspect in audit.wrong_labels}[wrong] == "0-0"
    for suspect in (*audit.wrong_labels, *audit.outliers):
        assert set(rows.tenant[suspect.neighbors]) == {rows.tenant[suspect.id]}
    assert sorted(audit.reduction.keep + audit.reduction.drop) == list(rows.index)
    diagnosis = ibldb.diagnose(c)
    assert diagnosis.locality.near < 0.3 < 0.6 < diagnosis.locality.random < 0.72
    assert max(diagnosis.features, key=lambda feature: feature.signal).name == "x"


def test_equal_rows_of_two_tenants_are_no_conflict(db):
    rows = [{"tenant": tenant, "x": x, "y": tenant} for tenant in "ab" for x in range(15)]
    c = db.create("c", rows, target="y", scope="tenant", k=3)
    assert not ibldb.audit(c).conflicts
    assert ibldb.diagnose(c).conflicting == 0
    result = ibldb.evaluate(c, cv="loo")
    assert (result.score, result.duplicates) == (1, 0)


def test_a_sample_takes_whole_tenants(learned, monkeypatch):
    c, rows = learned
    monkeypatch.setattr("ibldb.learning.dataset._FIRST_LOOK", 100)
    monkeypatch.setattr("ibldb.learning.dataset._MOST_ROWS", 30 * 24)
    tested = rows.tenant[ibldb.evaluate(c).ids]
    assert tested.value_counts().tolist() == [24] * 30
