import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.spatial.distance import cdist
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.preprocessing import MinMaxScaler, RobustScaler, StandardScaler

from tests.oracle import blobs, ids

METRICS = [{"metric": m} for m in ("euclidean", "manhattan", "cosine", "chebyshev")] + [
    {"metric": "minkowski", "p": 3}
]


@pytest.mark.parametrize("metric", METRICS, ids=lambda m: m["metric"])
@pytest.mark.parametrize("task", ["classification", "regression"])
def test_exact_answers_equal_scikit_learns(shared_db, metric, task):
    (X, labels), (queries, _) = blobs(300), blobs(25, seed=1)
    y = labels % 2 if task == "classification" else X[:, 0] + labels
    c = shared_db.create("c", X, y, task=task, k=7, replace=True, **metric)
    kind = KNeighborsClassifier if task == "classification" else KNeighborsRegressor
    for weights, search in [("uniform", "exact"), ("distance", "exact"), ("distance", "bulk")]:
        oracle = kind(7, weights=weights, algorithm="brute", **metric).fit(X, y)
        distances, positions = oracle.kneighbors(queries)
        found = c.neighbors(queries, search=search)
        assert ids(found) == positions.tolist()
        np.testing.assert_allclose([[n.distance for n in near] for near in found], distances, rtol=1e-5)
        options = {"weights": weights, "search": search}
        np.testing.assert_allclose(c.predict(queries, **options), oracle.predict(queries), atol=1e-5)
        np.testing.assert_allclose(c.predict(queries[:1], **options), oracle.predict(queries[:1]), atol=1e-5)
        if task == "classification":
            np.testing.assert_allclose(
                c.predict_proba(queries, **options), oracle.predict_proba(queries), atol=1e-5
            )


@pytest.mark.parametrize("metric", ["euclidean", "cosine"])
@pytest.mark.parametrize(
    ("scale", "scaler"), [("standard", StandardScaler), ("range", MinMaxScaler), ("robust", RobustScaler)]
)
def test_scales_equal_scikit_learns(shared_db, scale, scaler, metric):
    stretch = np.logspace(-3, 6, 8)
    (X, y), queries = blobs(200), blobs(10, seed=1)[0] * stretch
    c = shared_db.create("c", X * stretch, y, task="classification", replace=True)
    c.configure(scale=scale, metric=metric)
    fitted = scaler().fit(X * stretch)
    oracle = KNeighborsClassifier(metric=metric).fit(fitted.transform(X * stretch), y)
    distances = [[n.distance for n in near] for near in c.neighbors(queries)]
    np.testing.assert_allclose(distances, oracle.kneighbors(fitted.transform(queries))[0], rtol=1e-4)


def test_a_batch_shared_among_connections_keeps_its_order(shared_db):
    (X, y), (queries, _) = blobs(300), blobs(1100, seed=1)
    c = shared_db.create("c", X, y + X[:, 0], replace=True)
    expected = KNeighborsRegressor().fit(X, y + X[:, 0]).predict(queries)
    np.testing.assert_allclose(c.predict(row for row in queries.tolist()), expected, atol=1e-9)


@given(
    data=st.integers(1, 3).flatmap(
        lambda w: arrays(np.int64, st.tuples(st.integers(2, 60), st.just(w)), elements=st.integers(-3, 3))
    ),
    k=st.integers(1, 25),
    metric=st.sampled_from(["euclidean", "manhattan", "chebyshev"]),
    unit=st.sampled_from([1, 0.1]),
    search=st.sampled_from(["exact", "bulk"]),
)
def test_ties_on_a_grid_follow_whole_number_arithmetic(shared_db, data, k, metric, unit, search):
    query, X = data[0], data[1:]
    c = shared_db.create("c", X * unit, np.arange(len(X)) + 0.5, metric=metric, k=k, replace=True)
    sizes = np.abs(X - query)
    exact = {
        "euclidean": (sizes**2).sum(axis=1),
        "manhattan": sizes.sum(axis=1),
        "chebyshev": sizes.max(axis=1),
    }[metric]
    within = np.flatnonzero(exact <= np.sort(exact)[:k][-1])
    assert sorted(ids(c.neighbors([query * unit], search=search))[0]) == within.tolist()
    assert c.predict([query * unit], search=search) == pytest.approx([within.mean() + 0.5])
    oldest = np.argsort(exact, kind="stable")[:k]
    assert c.predict([query * unit], ties="first", search=search) == pytest.approx([oldest.mean() + 0.5])


@pytest.mark.parametrize("task", ["classification", "regression"])
def test_a_large_bulk_search_is_exact_among_duplicates_and_lookups(shared_db, task):
    (X, labels), (queries, _) = blobs(3000), blobs(500, seed=1)
    X, queries = np.vstack([X, X[:1000]]), np.vstack([queries[:200], X[990:1010], queries[200:]])
    y = np.append(labels, (labels[:1000] + 1) % 3)
    c = shared_db.create("c", X, y, task=task, k=9, replace=True, method="lookup+knn")
    distances = cdist(queries, X)
    edge = np.where(distances.min(axis=1) == 0, 0, np.sort(distances)[:, 8])
    voters = distances <= edge[:, None]
    if task == "classification":
        found, targets = c.predict_proba(queries, search="bulk"), np.eye(y.max() + 1)[y]
    else:
        found, targets = c.predict(queries, search="bulk")[:, None], y[:, None]
    np.testing.assert_allclose(found, voters @ targets / voters.sum(axis=1, keepdims=True), atol=1e-9)
    oldest = np.argsort(distances, kind="stable")[:, :9]
    assert ids(c.neighbors(queries, search="bulk", ties="first")) == oldest.tolist()
