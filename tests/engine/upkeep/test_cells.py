"""The cell index: its recall, the choice between it and HNSW, and its upkeep."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

import ibldb
from ibldb.errors import InvalidInput
from ibldb.model import transforms
from ibldb.model.rows import Rows
from ibldb.repository.indexes.cells import are_outside
from tests.oracle import blobs, ids, live_points, recall
from tests.stretch import DOUBLE, Stretch

X, LABELS = blobs(6000, width=4)
QUERIES = blobs(60, width=4, seed=1)[0]


@pytest.fixture(scope="module")
def cells(shared_db):
    return shared_db.create("cells", X, LABELS, task="classification", index="cells")


def points_read(db, work):
    statement = """SELECT sum(pg_stat_get_xact_tuples_returned(oid))::bigint FROM pg_class
                   WHERE relnamespace = 'ibldb'::regnamespace AND relname ~ '^points'"""
    with db.transaction():
        before = db._store.current.value(statement)
        work()
        return db._store.current.value(statement) - before


def sizes(sql, c):
    entry = c._handle.entry
    return [
        n for (n,) in sql(f"SELECT count(*) FROM {live_points(entry.id, entry.generation)} GROUP BY cell")
    ]


def test_a_search_reads_a_few_cells_and_keeps_its_recall(shared_db, cells):
    described = cells.describe()
    assert (described.search, described.points) == ("cells", 6000)
    assert described.recall >= 0.99
    assert f"with {described.breadth} of 155 cells probed" in described.search_reason
    assert 0 < points_read(shared_db, lambda: cells.predict(QUERIES)) < 0.15 * len(X) * len(QUERIES)
    batch = cells.neighbors(QUERIES, k=10)
    assert recall(batch, X, QUERIES, 10) >= 0.98
    assert ids(batch[:9]) == [ids(cells.neighbors(query[None], k=10))[0] for query in QUERIES[:9]]


@pytest.mark.parametrize("k", [1, 100, 1500])
def test_any_k_keeps_its_recall(cells, k):
    found = cells.neighbors(QUERIES[:10], k=k, ties="first")
    assert [len(near) for near in found] == [k] * 10
    assert recall(found, X, QUERIES[:10], k) >= 0.99


@pytest.mark.parametrize("is_slow_to_scan", [False, True])
def test_far_queries_get_their_neighbours(shared_db, cells, monkeypatch, is_slow_to_scan):
    monkeypatch.setattr("ibldb.engine.query.search.planner.Planner.is_slow_to_scan", is_slow_to_scan)
    far = np.random.default_rng(0).normal(size=(30, 4)) * 30
    assert recall(shared_db.open("cells").neighbors(far, k=10), X, far, 10) >= 0.98


@pytest.mark.parametrize(("metric", "more"), [("chebyshev", {}), ("minkowski", {"p": 3}), ("cosine", {})])
def test_cells_serve_every_metric(db, metric, more):
    c = db.create("c", X[:1500], LABELS[:1500], task="classification", index="cells", metric=metric, **more)
    assert c.describe().search == "cells"
    true = np.argsort(cdist(QUERIES[:30], X[:1500], metric, **more))[:, :10]
    found = ids(c.neighbors(QUERIES[:30], k=10))
    assert np.mean([np.isin(wanted, got) for wanted, got in zip(true, found, strict=True)]) >= 0.98


@pytest.mark.parametrize(("shape", "chosen"), [("clusters", "cells"), ("cloud", "hnsw")])
def test_a_trial_chooses_the_index_and_says_why(db, monkeypatch, shape, chosen):
    monkeypatch.setattr("ibldb.engine.upkeep.trial.FEWEST_POINTS", 0)
    rows = X[:1500] if shape == "clusters" else np.random.default_rng(0).normal(size=(1500, 30))
    c = db.create("c", rows, rows[:, 0])
    c.build_index()
    assert c.describe().search == chosen
    assert "in a trial, cells" in c.describe().search_reason


def test_a_narrow_learned_distance_has_a_trial_at_any_size(db, monkeypatch):
    monkeypatch.setitem(transforms.TRANSFORMS, "learned_distance", Stretch)
    c = db.create("c", X, LABELS, task="classification", k=10, scale="none", learned_distance=DOUBLE.text)
    assert c.describe().search == "cells"
    assert recall(c.neighbors(QUERIES), 2 * X, 2 * QUERIES, 10) >= 0.98


def test_a_close_trial_builds_a_small_graph_and_leaves_nothing_of_it(db, sql, monkeypatch):
    monkeypatch.setattr("ibldb.engine.upkeep.trial.FEWEST_POINTS", 0)
    monkeypatch.setattr("ibldb.engine.upkeep.trial._QUERIES_PER_WRITE", 1000)
    c = db.create("c", X[:1500], X[:1500, 0])
    c.build_index()
    assert "HNSW costs as much as" in c.describe().search_reason
    assert sql("SELECT count(*) FROM ibldb.points_1_even") == [(1500,)]


def test_the_runner_up_is_built_when_the_winner_misses_its_recall(db, monkeypatch):
    monkeypatch.setattr("ibldb.engine.upkeep.trial.FEWEST_POINTS", 0)
    monkeypatch.setattr("ibldb.engine.upkeep.trial._points_probed", lambda *_: 1)
    rows = np.random.default_rng(0).normal(size=(1200, 30))
    c = db.create("c", rows, rows[:, 0])
    c.build_index()
    assert c.describe().search == "hnsw"
    assert "cells won the trial, but fell short" in c.describe().search_reason


def test_a_graph_that_has_grown_meets_the_trial(db, monkeypatch):
    monkeypatch.setattr("ibldb.engine.upkeep.trial.FEWEST_POINTS", 700)
    monkeypatch.setattr("ibldb.engine.upkeep.trial._OUTGROWN", 1.5)
    c = db.create("c", X[:600], X[:600, 0])
    c.build_index()
    assert c.describe().search == "hnsw"
    c.add(X[600:950], X[600:950, 0])
    assert c.describe().search == "cells"


def test_naming_an_index_switches_to_it(db, sql):
    c = db.create("c", X[:800], LABELS[:800], task="classification")
    for index, search, artifacts in [
        ("cells", "cells", 1),
        (True, "cells", 1),
        ("hnsw", "hnsw", 0),
        (False, "exact", 0),
    ]:
        c.configure(index=index)
        assert c.describe().search == search
        assert sql("SELECT count(*) FROM ibldb.artifacts") == [(artifacts,)]
    with pytest.raises(InvalidInput, match='"hnsw" or "cells"'):
        c.configure(index="ivfflat")


def test_new_rows_are_found_at_once_by_another_handle(db, url):
    c = db.create("c", X[:1000], LABELS[:1000], task="classification", index="cells")
    with ibldb.connect(url) as other:
        reader = other.open("c")
        for rows in (X[1000:1001], X[1001:1100]):
            added = c.add(rows, [9] * len(rows))
            assert ids(reader.neighbors(rows, k=1)) == [[new] for new in added]
    assert c.describe().generation == 1


def test_a_swollen_cell_is_mended(db, sql, monkeypatch):
    monkeypatch.setattr("ibldb.repository.indexes.cells._MISPLACED_POINTS", 300)
    c = db.create("c", X[:4000], LABELS[:4000], task="classification", index="cells")
    crowd = X[0] + np.random.default_rng(0).normal(size=(900, 4)) / 100
    c.add(crowd, [9] * len(crowd))
    assert c.describe().generation == 2
    assert max(sizes(sql, c)) < 150
    assert recall(c.neighbors(crowd[:20] + 0.001, k=10), crowd, crowd[:20] + 0.001, 10) >= 0.98


@pytest.fixture
def drifted(waiting_db):
    """Cells that were fitted before the last of 41 clusters came, and queries in that one."""
    random = np.random.default_rng(1)
    centres = random.normal(size=(41, 16)) * 2
    rows = centres[np.append(random.integers(40, size=6000), [40] * 700)] + random.normal(size=(6700, 16))
    metadata = [{"third": n % 3} for n in range(6700)]
    c = waiting_db.create(
        "c", rows[:6000], [0] * 6000, task="classification", index="cells", metadata=metadata[:6000]
    )

    def add(start, stop):
        c.add(rows[start:stop], [1] * (stop - start), metadata=metadata[start:stop])
        return rows[:stop]

    return c, add, centres[40] + random.normal(size=(100, 16))


def test_recall_holds_in_a_region_that_has_filled_up_since_the_build(drifted):
    c, add, queries = drifted
    stored = add(6000, 6400)
    assert c.describe().generation == 1
    true = cdist(queries, stored)
    for where in (None, {"third": {"$ne": 0}}, {"third": {"$gte": 1}}):
        true[:, ::3] += 1e9 * bool(where)
        found = ids(c.neighbors(queries, k=10, where=where))
        hits = [len(set(near) & set(best)) for near, best in zip(found, true.argsort()[:, :10], strict=True)]
        assert np.mean(hits) >= 9.9
        assert found[:5] == [ids(c.neighbors(query[None], k=10, where=where))[0] for query in queries[:5]]


def test_cells_that_many_points_lie_outside_are_mended(drifted, monkeypatch):
    monkeypatch.setattr("ibldb.repository.indexes.cells._MISPLACED_POINTS", 300)
    for module in ("repository.indexes", "engine.upkeep"):
        monkeypatch.setattr(f"ibldb.{module}.cells.size_limits", lambda cells: cells["sizes"] + 10**6)
    c, add, queries = drifted
    assert are_outside(c._handle.entry, c._handle.entry.encoder.encode(Rows((), queries))).mean() > 0.9
    add(6000, 6700)
    assert c.describe().generation == 2
    assert are_outside(c._handle.entry, c._handle.entry.encoder.encode(Rows((), queries))).mean() < 0.1


def test_emptied_cells_are_mended(db, sql):
    c = db.create("c", X[:3000], LABELS[:3000], task="classification", index="cells")
    c.delete(np.flatnonzero(X[:3000, 0] > np.quantile(X[:3000, 0], 0.3)).tolist())
    assert c.describe().generation == 2
    assert len(sizes(sql, c)) == len(c._handle.entry.profile.cells["centres"])


def test_the_doctor_builds_a_dropped_index_again(db, sql):
    c = db.create("c", X[:800], LABELS[:800], task="classification", index="cells")
    assert not [
        finding for finding in db.doctor().findings if finding.collection == "c" and finding.level != "ok"
    ]
    sql("DROP INDEX ibldb.points_1_1_cells")
    assert any("cells index is missing" in finding.message for finding in db.doctor().findings)
    db.doctor(fix=True)
    assert c.describe().generation == 2
