"""Search through HNSW and the B-tree. Small tables skip the index, so these count its scans."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

import ibldb
from ibldb.engine.query.search.planner import Planner
from ibldb.repository.indexes import SearchPlan
from tests.oracle import blobs, ids, index_scans, recall, wait_until

X, LABELS = blobs(20_000)
QUERIES = blobs(60, seed=1)[0]
RANK = np.argsort(np.argsort(X[:, 0]))
NUMBER = np.arange(len(X))


@pytest.fixture(scope="module")
def big(shared_db):
    metadata = [
        {"n": int(n), "rank": int(rank), "tenant": int(n % 1000), "odd": bool(n % 2)}
        for n, rank in enumerate(RANK)
    ]
    return shared_db.create("big", X, LABELS, task="classification", metadata=metadata)


class Undo(Exception):
    pass


def test_loading_builds_and_measures_an_index(shared_db, big):
    described = big.describe()
    assert (described.search, described.points) == ("hnsw", 20_000)
    assert described.recall >= 0.99
    assert index_scans(shared_db, "hnsw", lambda: big.predict(QUERIES)) >= len(QUERIES)
    assert recall(big.neighbors(QUERIES, k=10), X, QUERIES, 10) >= 0.98


def test_a_single_round_trip_uses_the_index_too(shared_db, big):
    def scans():
        with shared_db._store.session() as session:
            return session.value(
                "SELECT sum(idx_scan)::int FROM pg_stat_user_indexes WHERE indexrelname ~ 'hnsw'"
            )

    before = scans()
    with ibldb.connect(shared_db.url) as own:
        c = own.open("big")
        for query in np.tile(QUERIES, (10, 1)):
            c.predict(query[None])
    assert wait_until(lambda: scans() >= before + 600)


def test_exact_search_never_uses_the_index(shared_db, big):
    found = []
    assert index_scans(shared_db, "hnsw", lambda: found.extend(big.neighbors(QUERIES, search="exact"))) == 0
    assert (
        ids(found)
        == np.argsort(cdist(QUERIES, X))[:, :5].tolist()
        == ids(big.neighbors(QUERIES, search="bulk"))
    )


@pytest.mark.parametrize("k", [100, 1500])
def test_a_large_k_is_not_capped(shared_db, big, k):
    found = big.neighbors(QUERIES[:4], k=k, ties="first")
    assert [len(near) for near in found] == [k] * 4
    assert recall(found, X, QUERIES[:4], k) >= 0.98


@pytest.mark.parametrize("plan", [SearchPlan(101, 101, 101), SearchPlan(1501, 1501, 3000)])
def test_a_large_k_is_not_capped_in_the_index_itself(shared_db, big, monkeypatch, plan):
    monkeypatch.setattr(Planner, "first", lambda *_: plan)
    k, found, big = plan.limit - 1, [], shared_db.open("big")
    assert index_scans(shared_db, "hnsw", lambda: found.extend(big.neighbors(QUERIES[:2], k=k, ties="first")))
    assert [len(near) for near in found] == [k, k]
    assert recall(found, X, QUERIES[:2], k) >= 0.98


@pytest.mark.parametrize("points_too", [False, True])
def test_deleting_the_nearest_leaves_k_live_neighbours(shared_db, big, points_too):
    nearest = np.argsort(cdist(QUERIES[:1], X))[0]
    with pytest.raises(Undo), shared_db.transaction():
        big.delete(nearest[:100].tolist())
        if points_too:
            shared_db._store.current.run(
                "DELETE FROM ibldb.points_1_odd WHERE key NOT IN (SELECT key FROM ibldb.instances_1)"
            )
        found = []
        assert index_scans(shared_db, "hnsw", lambda: found.extend(big.neighbors(QUERIES[:1], k=10)))
        assert len(found[0]) == 10
        assert len(set(ids(found)[0]) & set(nearest[100:110])) >= 9
        raise Undo


@pytest.mark.parametrize("share", [0.5, 0.2, 0.01, 0.001, 0.0001])
@pytest.mark.parametrize(("key", "values"), [("n", NUMBER), ("rank", RANK)], ids=["scattered", "by position"])
def test_filters_keep_their_recall(big, share, key, values):
    matching = values < share * len(X)
    found = big.neighbors(QUERIES[:30], k=10, where={key: {"$lt": share * len(X)}})
    k = min(10, matching.sum())
    assert all(len(near) >= k and matching[[n.id for n in near]].all() for near in found)
    assert recall(found, X[matching], QUERIES[:30], k) >= 0.98


def test_a_selective_filter_is_exact_through_the_metadata_index(shared_db, big):
    found, mine = [], NUMBER[NUMBER % 1000 == 7]

    def search():
        found[:] = big.neighbors(QUERIES[:1], k=10, where={"tenant": 7})

    assert (index_scans(shared_db, "hnsw", search), bool(index_scans(shared_db, "gin", search))) == (0, True)
    assert ids(found) == mine[np.argsort(cdist(QUERIES[:1], X[mine]))[:, :10]].tolist()


def test_a_broad_filter_goes_through_hnsw(shared_db, big):
    assert index_scans(shared_db, "hnsw", lambda: big.predict(QUERIES, where={"odd": True})) >= len(QUERIES)


def test_identical_rows_do_not_wreck_recall(db):
    rng = np.random.default_rng(0)
    rows, queries = rng.normal(size=(8000, 32)), rng.normal(size=(40, 32))
    rows[::8] = 0
    c = db.create("c", rows, rows[:, 0])
    found = []
    assert index_scans(db, "hnsw", lambda: found.extend(c.neighbors(queries, k=10, ties="first")))
    assert recall(found, rows, queries, 10) >= 0.95


def test_one_hot_rows_get_their_true_neighbours(db):
    rng = np.random.default_rng(0)
    rows, queries = (np.eye(12)[rng.integers(12, size=(size, 4))].reshape(size, 48) for size in (9000, 30))
    c = db.create("c", rows, rng.normal(size=len(rows)))
    assert recall(c.neighbors(queries, k=10), rows, queries, 10) >= 0.98


def test_an_index_that_cannot_reach_its_recall_is_not_used(db, sql):
    noise = np.random.default_rng(0).normal(size=(2400, 1)) / 10
    rows = np.hstack([np.eye(200).repeat(12, axis=0), noise])
    c = db.create("c", rows, noise[:, 0])
    c.build_index()
    described = c.describe()
    assert described.search == "exact"
    assert "recall@10 of only" in described.search_reason
    assert c._handle.entry.profile.thorough
    assert sql("SELECT count(*) FROM pg_indexes WHERE indexdef ~ 'hnsw'") == [(0,)]
    assert recall(c.neighbors(rows[:5], k=10), rows, rows[:5], 10) == 1


@pytest.mark.parametrize(("width", "how"), [(1536, "hnsw"), (3072, "halfvec"), (4001, "cells")])
def test_wide_rows_are_stored_found_and_described(db, width, how):
    rng = np.random.default_rng(0)
    rows = (rng.normal(size=(520, 4)) @ rng.normal(size=(4, width)) * 1e5).astype(np.float32)
    c = db.create("c", rows, np.arange(520.0), task="regression")
    c.build_index()
    assert how in str(c.describe())
    assert ids(c.lookup(rows[7:8])) == [[7]]
    assert recall(c.neighbors(rows[:10] * 1.01), rows, rows[:10] * 1.01, 5) >= 0.98
    assert len(c.neighbors(rows[:1] * 1e7)[0]) >= 5


def test_the_index_follows_the_collections_growth(waiting_db):
    c = waiting_db.create("c", X[:4000], LABELS[:4000], task="classification")
    assert "small" in c.describe().search_reason
    c.add(X[4000:4600], LABELS[4000:4600])
    c.add(X[4600:5200], LABELS[4600:5200])
    indexed = c.describe()
    assert indexed.search == "hnsw"
    c.add(X[5200:5210], LABELS[5200:5210])
    assert c.describe().generation == indexed.generation
    c.add(X[5210:7000], LABELS[5210:7000])
    assert (c.describe().generation, c.describe().search) == (indexed.generation + 1, "hnsw")
    for start in range(7000, 10_800, 950):
        c.add(X[start : start + 950][:800], LABELS[start : start + 950][:800])
    c.add(X[11_000:11_500], LABELS[11_000:11_500])
    assert c.describe().generation == indexed.generation + 1
    assert c._handle.entry.profile.points == len(c)


def test_index_false_defers_the_index(db):
    c = db.create("c", X[:5000], LABELS[:5000], task="classification", index=False, metric="manhattan")
    assert "build_index()" in c.describe().search_reason
    c.build_index()
    assert index_scans(db, "hnsw", lambda: c.predict(QUERIES)) >= len(QUERIES)


def test_one_feature_is_searched_exactly_in_logarithmic_pages(db):
    rng, pages = np.random.default_rng(0), {}
    statement = """SELECT sum(pg_stat_get_xact_blocks_fetched(oid))::bigint FROM pg_class
                   WHERE relnamespace = 'ibldb'::regnamespace"""
    for size in (2000, 100_000):
        x, queries = rng.uniform(size=(size, 1)), rng.uniform(size=(50, 1))
        c = db.create(str(size), x, x[:, 0])
        assert c.describe().search == "btree"
        with db.transaction():
            before = db._store.current.value(statement)
            found = c.neighbors(queries)
            pages[size] = (db._store.current.value(statement) - before) / len(queries)
        assert ids(found) == np.argsort(np.abs(queries - x.T))[:, :5].tolist()
    assert 0 < pages[100_000] < 1.6 * pages[2000] < 80


@pytest.mark.parametrize("task", ["classification", "regression"])
@pytest.mark.parametrize("weights", ["uniform", "distance", "gaussian"])
@pytest.mark.parametrize("width", [1, 3])
def test_one_row_gets_the_answer_that_it_gets_in_a_batch(db, task, weights, width):
    rng = np.random.default_rng(0)
    # Half are on a grid, for ties, and some weigh nothing.
    rows = np.unique(
        np.vstack([rng.normal(size=(400, width)), rng.integers(-9, 9, (400, width)) / 4]), axis=0
    )
    rows, queries = np.vstack([rows, rows[:5]]), np.vstack([rng.normal(size=(60, width)), rows[::12]])
    y, weight = rng.integers(3, size=len(rows)), (np.arange(len(rows)) % 7).astype(float)
    c = db.create("c", rows, y, task=task, weights=weights, sample_weight=weight, k=4)
    c.build_index()
    singly = [c.predict(query[None])[0] for query in queries]
    assert c._handle.view.caches.plans
    assert singly == pytest.approx(c.predict(queries).tolist())
    db.open("c").configure(k=9)
    assert [c.predict([query])[0] for query in queries[:9].tolist()] == pytest.approx(
        c.predict(queries[:9]).tolist()
    )


def test_a_small_separate_group_is_not_lost(db):
    rng = np.random.default_rng(0)
    rows = np.hstack([rng.normal(size=(5045, 3)), (np.arange(5045) >= 5000)[:, None]])
    c = db.create("c", rows[:5025], rows[:5025, 3] > 0, scale="standard")
    assert c.describe().search == "hnsw"
    assert c.predict(rows[5025:]).all()
    assert all(c.predict(row[None])[0] for row in rows[5025:])


def test_a_graph_in_pieces_is_built_again_with_more_care(db, sql, monkeypatch):
    monkeypatch.setattr("ibldb.engine.upkeep.recall._FRAGMENTED", 0)
    monkeypatch.setattr("ibldb.engine.upkeep.recall._TELLING_EF_SEARCH", 12)
    c = db.create("c", X[:1000], LABELS[:1000], task="classification")
    c.build_index()
    assert sql("SELECT reloptions FROM pg_class WHERE relname ~ '_hnsw$'") == [(["ef_construction=200"],)]
    assert recall(c.neighbors(QUERIES, k=10), X[:1000], QUERIES, 10) >= 0.98
