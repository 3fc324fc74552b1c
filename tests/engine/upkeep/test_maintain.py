"""Every kind of write can make upkeep due, and ordinary ones do not."""

from contextlib import nullcontext
from contextvars import Context

import numpy as np
import pytest

import ibldb
from ibldb.engine.upkeep.tidy import clear_orphans
from tests.oracle import blobs, ids

X, LABELS = blobs(5200, width=3)


def distances(c):
    return [neighbor.distance for neighbor in c.neighbors([[0.1, 0.2, 0.3]], search="exact")[0]]


@pytest.fixture
def make(shared_db):
    def make(scale, name="c"):
        return shared_db.create(
            name, X, LABELS, task="classification", scale=scale, index=False, replace=True
        )

    return make


@pytest.mark.parametrize(
    ("scale", "size", "factor", "steps"),
    [
        ("standard", 1500, 1000, 1),
        ("standard", 1500, 1000, 30),
        ("standard", 1, 1e6, 1),
        ("robust", 2000, 1000, 1),
        ("range", 1500, 1000, 1),
        ("range", 1, 0, 1),
    ],
)
@pytest.mark.parametrize("undo", ["delete", "replace"])
def test_taking_back_a_bad_batch_takes_back_its_scaling(make, scale, size, factor, steps, undo):
    c = make(scale)
    good = blobs(size, width=3, seed=1)[0]
    # Without a factor, one row doubles the range but has little of the variance.
    bad = good * [factor, 1, 1] if factor else np.array([[X[:, 0].max() + np.ptp(X[:, 0]), 0, 0]])
    added = np.array(c.add(bad, LABELS[:size]))
    c.refit()
    for part in np.array_split(np.arange(size), steps):
        if undo == "delete":
            c.delete(added[part])
        else:
            c.add(good[part], LABELS[part], ids=added[part], replace=True)
    found = distances(c)
    c.refit()
    assert found == pytest.approx(distances(c), rel=0.2)


@pytest.mark.parametrize("scale", ["standard", "range"])
def test_one_added_row_that_carries_a_spread_is_fitted(make, scale):
    c = make(scale)
    c.add([[1e4, 0, 0]], [0])
    found = distances(c)
    c.refit()
    assert found == pytest.approx(distances(c))


@pytest.mark.parametrize("scale", ["standard", "range", "robust", "none"])
def test_ordinary_writes_make_nothing_due(make, scale):
    c = make(scale)
    revision = c._handle.entry.revision
    rows, labels = blobs(200, width=3, seed=2)
    c.delete(c.add(rows, labels)[::2])
    c.add(rows[:50], labels[:50], ids=range(50), replace=True)
    c.relabel(dict.fromkeys(range(100), 1))
    assert (len(c), c._handle.entry.revision) == (5300, revision)


def test_relabelling_keeps_the_points(db):
    c = db.create("c", X[:100], LABELS[:100], task="classification", scale="standard")
    c.refit()
    c.relabel(dict.fromkeys(range(100), 1))
    assert c.describe().generation == 2


def test_an_emptied_collection_learns_afresh(db):
    c = db.create("c", X[:100] * 1000, LABELS[:100], task="classification", scale="standard")
    c.delete(range(100))
    c.add(X[:50], LABELS[:50])
    fresh = db.create("fresh", X[:50], LABELS[:50], task="classification", scale="standard")
    assert distances(c) == pytest.approx(distances(fresh))


def test_points_orphaned_beside_an_open_writer_go_with_the_next_upkeep(db, url, sql):
    c = db.create("c", X, LABELS, task="classification", index=False)
    with ibldb.connect(url) as other, other.transaction():
        other.open("c").add(X[:1], [4], ids=["same point"])
        Context().run(c.delete, range(500))
        assert sql("SELECT count(*) FROM ibldb.points_1_odd") == [(5200,)]
    c.relabel({600: 1})
    assert sql("SELECT (SELECT count(*) FROM ibldb.points_1_odd), count(*) FROM ibldb.upkeep") == [(4701, 0)]
    assert ids(c.neighbors(X[:1], k=1)) == [["same point"]]


@pytest.mark.parametrize("rows", [X[100:3000], [[0, 0, 1]]], ids=["large", "wakes a column"])
def test_an_add_in_a_transaction_keeps_no_writer_out(db, url, rows):
    c = db.create("c", X[:100] * [1, 1, 0], LABELS[:100], task="classification", scale="standard")
    with ibldb.connect(f"{url}{'&' if '?' in url else '?'}options=-clock_timeout%3D50") as other:
        with db.transaction():
            c.add(rows, [0] * len(rows))
            Context().run(other.open("c").add, [[1, 1, 0]], [1])
        assert (len(c), c.describe().generation) == (101 + len(rows), 2)


def test_deleting_much_of_an_index_rebuilds_it(db):
    c = db.create("c", X[:1000], LABELS[:1000], task="classification")
    c.build_index()
    c.delete(range(100))
    assert c.describe().generation == 2
    c.delete(range(100, 350))
    assert (c.describe().generation, c.describe().search) == (3, "hnsw")


@pytest.mark.parametrize("by", ["maintain", "a writer"])
def test_upkeep_prunes_expired_history(db, sql, by):
    c = db.create("c", X[:999], LABELS[:999], task="classification", history_days=1)
    c.delete([0])
    sql("UPDATE ibldb.history SET at = at - interval '2 days'")
    if by == "maintain":
        assert [done.action for done in db.maintain()] == ["pruned"]
    else:
        c.relabel(dict.fromkeys(range(1, 101), 0))
    assert sql("SELECT count(*) FROM ibldb.history WHERE kind = 'delete'") == [(0,)]


@pytest.mark.parametrize("scale", ["standard", "range"])
def test_rare_flags_come_and_go_without_a_check(shared_db, scale):
    flags = np.zeros((len(X), 20))
    flags[range(20), range(20)] = 1
    rows = np.hstack([X, flags])
    c = shared_db.create("c", rows, LABELS, task="classification", scale=scale, index=False, replace=True)
    revision = c._handle.entry.revision
    c.delete(range(10))
    c.add(rows[10:20].repeat(5, axis=0), [0] * 50)
    assert (len(c), c._handle.entry.revision) == (5240, revision)


def test_clearing_orphans_leaves_the_callers_commit_durable(db):
    c = db.create("c", [[0, 0], [1, 0]], ["a", "b"])
    with db.transaction():
        db._store.current.run("SET LOCAL synchronous_commit = on")
        c.delete([0])
        assert clear_orphans(c._handle) == 1
        assert db._store.current.value("SHOW synchronous_commit") == "on"


@pytest.mark.parametrize("in_transaction", [False, True])
def test_new_categories_of_a_large_collection_are_all_equally_far_apart(db, in_transaction):
    rows = [
        {"x": float(x), "shop": f"old {label}", "y": "a"} for x, label in zip(X[:, 0], LABELS, strict=True)
    ]
    c = db.create("c", rows, target="y", index=False)
    shops = ["old 0", "north", "south", "east", "west"]
    with db.transaction() if in_transaction else nullcontext():
        c.add([{"x": 0.0, "shop": shop, "y": "b"} for shop in shops], metadata=[{"late": True}] * len(shops))
        own, other = c.neighbors(
            [{"x": 0.0, "shop": "north"}, {"x": 0.0, "shop": "old 0"}], k=5, where={"late": True}
        )
    apart = other[-1].distance
    assert [neighbor.distance for neighbor in own] == pytest.approx([0, apart, apart, apart, apart])
