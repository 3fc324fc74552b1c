"""Unlabelled rows in a search, `similar`, radius queries and the outlier score."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.neighbors import RadiusNeighborsRegressor

from ibldb.errors import InvalidInput, Notice
from tests.oracle import blobs, ids, index_scans, recall

GRID = np.random.default_rng(0).integers(6, size=(400, 2))
QUERIES = np.array([[0, 0], [2, 3], [2.5, 2.5], [9, 9]])
WAYS = [{}, {"search": "bulk"}, {"as_of": 1}]


def create(db, name, rows, y=None, **options):
    return db.create(name, rows, y, unlabelled="keep", replace=True, history_days=1, **options)


@pytest.mark.parametrize(
    ("task", "every", "width"), [("classification", 100, 2), ("regression", 3, 2), ("classification", 2, 1)]
)
def test_the_answers_are_those_of_the_labelled_rows_alone(shared_db, task, every, width):
    rows, queries, labelled = GRID[:, :width], QUERIES[:, :width], list(range(0, 400, every))
    y, tags = [None if i % every else i % 7 for i in range(400)], [{"tag": i % 8} for i in range(400)]
    mixed = create(shared_db, "mixed", rows, y, task=task, metadata=tags, k=3)
    some = {"ids": labelled, "metadata": tags[::every]}
    alone = create(shared_db, "alone", rows[labelled], y[::every], task=task, k=3, **some)
    special = (
        {"aggregate": "linear"} if task == "regression" else {"class_weights": "balanced", "smoothing": 1}
    )
    others = [
        {"method": "lookup+knn"},
        {"ties": "first"},
        {"where": {"tag": 0}},
        {"k": None, "max_distance": 12},
    ]
    for options in [*WAYS, *others, special]:
        assert mixed.predict(queries, **options) == pytest.approx(alone.predict(queries, **options))
        assert ids(mixed.neighbors(queries, **options)) == ids(alone.neighbors(queries, **options))
    for c in (mixed, alone):
        c.calibrate(0.5)
    one, other = (c.explain(queries[:1])[0] for c in (mixed, alone))
    assert (one.probabilities, one.label_set, one.interval) == (
        other.probabilities,
        other.label_set,
        other.interval,
    )


def test_a_label_counts_at_once_and_until_it_is_undone(shared_db):
    c = create(shared_db, "live", np.arange(100)[:, None] * [1, 1], ["far"] * 100, k=1)
    # Too few for the statistics to be looked at again.
    first, *_ = c.add(np.arange(15)[:, None] * [0.01, 0] - 50, unlabelled="keep")
    query = [[-50, -50]]
    assert c.predict(query).tolist() == ["far"]
    assert ids(c.neighbors(query, where={"$labelled": False})) == [[first]]
    assert c.predict(query, where={"$labelled": "any"}).tolist() == ["far"]
    with pytest.warns(Notice, match="has exactly these features"):
        assert c.predict(query, method="lookup").tolist() == [None]
    c.relabel({first: "near"})
    assert c.predict(query).tolist() == ["near"]
    c.undo(3)
    assert [c.predict(query, as_of=number)[0] for number in (2, 3, 4)] == ["far", "near", "far"]
    c.delete(where={"$labelled": True})
    with pytest.warns(Notice, match="no instance has a target yet"):
        assert c.predict(query).tolist() == [None]
    with pytest.raises(InvalidInput, match='True, False or "any"'):
        c.neighbors(query, where={"$labelled": 1})


@pytest.mark.parametrize("index", ["hnsw", "cells"])
def test_under_an_index_the_voters_and_all_within_a_radius_are_found(shared_db, index):
    (rows, y), (queries, _) = blobs(5000), blobs(20, seed=1)
    tags = [{"tenant": row // 1000} for row in range(5000)]
    c = create(
        shared_db, "indexed", rows, [None] * 5000, task="classification", index=index, k=10, metadata=tags
    )
    assert c.info().search == index
    for every in (100, 3, 1.5):
        labelled = np.arange(0, 5000, every).astype(int).tolist()
        c.relabel({row: y[row] for row in labelled})
        labelled = [instance.id for instance in c if instance.target is not None]
        found = c.neighbors(queries, ties="first")
        assert set(np.ravel(ids(found))) <= set(labelled)
        assert recall(found, rows[labelled], queries, 10) >= 0.98
        own = [row for row in labelled if row < 1000]
        found = c.neighbors(queries[:8], ties="first", where={"tenant": 0})
        assert set(np.ravel(ids(found))) <= set(own)
        assert recall(found, rows[own], queries[:8], 10) >= 0.97
    assert index == "cells" or index_scans(shared_db, "hnsw", lambda: c.predict(queries)) > 0
    within = [set(np.flatnonzero(near <= 4)) for near in cdist(queries, rows)]
    assert max(map(len, within)) > 500
    found = c.neighbors(queries[:4], k=None, max_distance=4, where={"$labelled": "any"})
    assert list(map(set, ids(found))) == within[:4]


@pytest.mark.parametrize(("metric", "radius"), [("euclidean", 2.0), ("manhattan", 0.0), ("cosine", 0.01)])
def test_a_radius_query_takes_all_within_reach(shared_db, metric, radius):
    rows, queries, y = GRID + 1, GRID[:3] + 1, np.arange(400.0)
    c = create(shared_db, "radius", rows, y, task="regression", metric=metric, max_distance=radius)
    expected = RadiusNeighborsRegressor(radius + 1e-9, metric=metric).fit(rows, y).predict(queries)
    for way in WAYS:
        assert c.predict(queries, k=None, **way) == pytest.approx(expected)
    assert len(next(c.iter_neighbors(queries, k=None))) == 3
    assert len(c.neighbors(queries, k=None, max_distance=1e300, search="bulk")[0]) == 400
    with pytest.raises(InvalidInput, match="within max_distance. Pass that too"):
        c.predict(queries, k=None, max_distance=None)
    with pytest.raises(InvalidInput, match="k=None is for one query"):
        c.configure(k=None)


def test_similar_leaves_out_the_instance_and_not_its_duplicates(shared_db):
    c = create(shared_db, "similar", GRID, task="search")
    distances = cdist(GRID, GRID) + np.diag([np.inf] * 400)
    asked = [399, 0, 7]
    for way in WAYS:
        assert (
            ids(c.similar(asked, k=25, ties="first", **way))
            == distances[asked].argsort(stable=True)[:, :25].tolist()
        )
        twins = c.similar(asked, k=None, max_distance=0, **way)
        assert ids(twins) == [np.flatnonzero(distances[row] == 0).tolist() for row in asked]
    with pytest.raises(InvalidInput, match="no instance with the id 400"):
        c.similar(400)


def test_a_search_collection_explains_and_does_not_predict(shared_db):
    c = create(shared_db, "search", [{"x": x, "y": 0.5 * x} for x in range(20)], task="search", k=1)
    (explained,) = c.explain(query := {"x": 3, "y": 1.5})
    assert (explained.value, explained.reason, ids([explained.neighbors])) == (None, None, [[3]])
    assert "Prediction" not in str(explained)
    with pytest.warns(Notice, match="no instance matches the filter"):
        c.explain(query, where={"tag": 1})
    for refused in (
        c.predict,
        c.predict_proba,
        lambda rows: next(c.iter_predict(rows)),
        lambda _: c.suggest(1),
    ):
        with pytest.raises(InvalidInput, match='task="search", so it has no targets'):
            refused(query)


@pytest.mark.parametrize("every", [1, 100])
def test_the_outlier_score_keeps_growing(shared_db, every):
    rows = np.random.default_rng(0).normal(1500, 400, size=(300, 2))
    c = create(shared_db, "houses", rows, [None if i % every else 0.5 + i for i in range(300)])
    queries = [[1500, 1200], [6000, 1500], [600_000, 1500]]
    found = c.explain(queries)
    assert [(p.unusual, p.outlier_score > 1) for p in found] == [(False, False), (True, True), (True, True)]
    ratios = [p.outlier_score for p in found] / cdist(queries, rows).min(axis=1)
    assert ratios == pytest.approx([ratios[0]] * 3, rel=1e-4)
