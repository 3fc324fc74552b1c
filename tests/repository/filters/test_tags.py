"""Filters inside the search. Tags may only ever change its speed."""

from datetime import UTC, datetime, timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist

import ibldb
from ibldb.engine.upkeep.generation import Generation
from ibldb.postgres.session import Session
from tests.oracle import blobs, ids, recall

X, LABELS = blobs(8000, width=4)
QUERIES = blobs(30, width=4, seed=1)[0]
N, RANK = np.arange(len(X)), np.argsort(np.argsort(X[:, 0]))
START = datetime(2025, 1, 1, tzinfo=UTC)
METADATA = [
    {"tenant": f"t{n % 10}", "small": int(n % 200), "rank": int(rank), "odd": bool(n % 2)}
    | {"seen": (START + timedelta(minutes=int(rank))).isoformat()}
    for n, rank in enumerate(RANK)
]
FILTERS = [
    ({"tenant": "t3"}, N % 10 == 3),
    ({"small": 7}, N % 200 == 7),
    ({"small": {"$in": [7, 8.0, "9"]}}, np.isin(N % 200, [7, 8])),
    ({"rank": {"$lt": 800}}, RANK < 800),
    ({"rank": {"$gt": 3000, "$lte": 3500}}, (RANK > 3000) & (RANK <= 3500)),
    ({"rank": {"$gte": 4000}}, RANK >= 4000),
    ({"seen": {"$gte": START + timedelta(minutes=7000)}}, RANK >= 7000),
    (
        {"odd": True, "tenant": {"$ne": "t1"}, "rank": {"$lt": 1500}},
        (N % 2 == 1) & (N % 10 != 1) & (RANK < 1500),
    ),
    ({"$or": [{"small": 1}, {"rank": {"$lt": 100}}]}, (N % 200 == 1) | (RANK < 100)),
]


@pytest.fixture(scope="module", params=["cells", "hnsw"])
def tagged(request, shared_db):
    """Under HNSW, the tags do without their copies of the vectors, as those of wide ones do."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("ibldb.repository.filters.tags._MOST_COPIED", 400 * (request.param == "cells"))
        settings = {"index": request.param, "filter_keys": ["tenant"], "task": "classification"}
        return shared_db.create(request.param, X, LABELS, metadata=METADATA, **settings)


def small(db, metadata, **settings):
    size = len(metadata)
    return db.create(
        "c", X[:size], LABELS[:size], task="classification", metadata=metadata, index="cells", **settings
    )


def rows_read(db, prefix, work):
    statement = """SELECT coalesce(sum(pg_stat_get_xact_tuples_returned(oid)), 0)::bigint FROM pg_class
                   WHERE relnamespace = 'ibldb'::regnamespace AND relname ~ $1"""
    with db.transaction():
        before = db._store.current.value(statement, prefix)
        work()
        return db._store.current.value(statement, prefix) - before


@pytest.mark.parametrize(
    ("where", "matching"), FILTERS, ids=lambda value: str(value)[:30] * isinstance(value, dict)
)
def test_filters_keep_their_recall(tagged, where, matching):
    for found in (
        tagged.neighbors(QUERIES, k=10, where=where),
        [tagged.neighbors(query[None], k=10, where=where)[0] for query in QUERIES],
    ):
        assert all(len(near) >= 10 and matching[[n.id for n in near]].all() for near in found)
        assert recall(found, X[matching], QUERIES, 10) >= 0.98


@pytest.mark.parametrize("where", [{"tenant": "t3"}, {"rank": {"$lt": 800}}])
def test_a_filter_reads_only_some_of_its_matches_and_few_instances(shared_db, tagged, where):
    def search():
        tagged.predict(QUERIES, where=where)

    assert 0 < rows_read(shared_db, "^tags", search) < 500 * len(QUERIES)
    assert rows_read(shared_db, "^instances", search) < 50 * len(QUERIES)
    assert rows_read(shared_db, "^tags", lambda: tagged.predict(QUERIES, where=where, search="exact")) == 0


def test_a_tenant_takes_one_round_trip(tagged, monkeypatch):
    tagged.predict(QUERIES[:1], where={"tenant": "t1"})
    sent = []
    for name in ("rows", "run"):
        original = getattr(Session, name)
        monkeypatch.setattr(Session, name, lambda *a, f=original, **k: sent.append(a[1]) or f(*a, **k))
    tagged.predict(QUERIES[:1], where={"tenant": "t2"})
    assert len(sent) == 1


VALUES = [
    0,
    1,
    1.0,
    -0.0,
    2.5,
    2**53,
    2**53 + 1,
    1e300,
    -(10**299),
    "1",
    "",
    "é",
    "true",
    True,
    False,
    None,
    [1],
]


@pytest.fixture(scope="module")
def odd_values(shared_db):
    metadata = [{"v": VALUES[n % len(VALUES)]} for n in range(600)]
    return small(shared_db, metadata, filter_keys=["v"])


@given(
    st.sampled_from(["$eq", "$in", "$lt", "$lte", "$gt", "$gte"]),
    st.lists(st.sampled_from(VALUES), min_size=1),
)
def test_any_value_finds_what_an_exact_search_finds(odd_values, operator, values):
    numbers = [value for value in values if type(value) in (int, float)] or [1]
    where = {"v": {operator: {"$in": values, "$eq": values[0]}.get(operator, numbers[0])}}
    found, exact = (
        odd_values.neighbors(QUERIES[:2], k=600, where=where, search=how) for how in ("auto", "exact")
    )
    assert ids(found) == ids(exact)


def test_tags_follow_every_write_and_duplicates_keep_their_own(db, sql):
    c = small(db, [{"tenant": n % 3} for n in range(900)], history_days=1, k=1)

    def nearest(tenant):
        return ids(c.neighbors(X[:1], where={"tenant": tenant}))[0]

    def tags():
        return sql("SELECT count(*) FROM ibldb.tags_1_odd")[0][0]

    (twin,) = c.add(X[:1], [9], metadata=[{"tenant": 1}])
    assert (nearest(0), nearest(1), tags()) == ([0], [twin], 901)
    c.relabel({twin: 8})
    assert c.predict(X[:1], where={"tenant": 1}).tolist() == [8]
    c.add(X[:1], [9], ids=[twin], metadata=[{"tenant": "new"}], replace=True)
    assert (nearest("new"), tags()) == ([twin], 901)
    assert nearest(1) == [1 + 3 * cdist(X[:1], X[1:900:3]).argmin()]
    c.undo(c.history()[0].number)
    assert (nearest("new"), nearest(1)) == ([], [twin])
    c.delete([0, twin])
    assert tags() == 899


def test_a_rebuild_catches_up_with_metadata_that_came_to_old_points(db, url, monkeypatch):
    c, build = small(db, [{"tenant": n % 3} for n in range(900)], k=1), Generation.build

    def then_write(generation):
        build(generation)
        with ibldb.connect(url) as other:
            other.open("c").add(X[:1], [9], ids=["late"], metadata=[{"tenant": "late"}])

    monkeypatch.setattr(Generation, "build", then_write)
    c.refit()
    assert ids(c.neighbors(X[5:6], where={"tenant": "late"})) == [["late"]]


def test_filter_keys_go_beyond_the_eight_commonest(db, sql):
    c = small(
        db, [{f"k{i}": n % 5 for i in range(9)} | ({"rare": n} if n % 100 == 0 else {}) for n in range(600)]
    )
    assert rows_read(db, "^tags", lambda: c.predict(X[:1], where={"k8": 1})) == 0
    c.configure(filter_keys=["k8", "absent'); --"])
    assert rows_read(db, "^tags", lambda: c.predict(X[:1], where={"k8": 1})) > 0
    assert sql("TABLE ibldb.tags_1_odd") == []


def test_the_doctor_finds_and_mends_missing_tags(db, sql):
    c = small(db, [{"tenant": n % 3} for n in range(600)], k=1)
    sql("DELETE FROM ibldb.tags_1_odd WHERE code = 0")
    assert any(
        "Missing tags" in finding.message and "200" in finding.message for finding in db.doctor().findings
    )
    db.doctor(fix=True)
    assert ids(c.neighbors(X[:1], where={"tenant": 0})) == [[0]]


def test_a_collection_whose_index_fell_short_is_searched_exactly_under_a_filter(db, monkeypatch):
    monkeypatch.setattr("ibldb.engine.upkeep.recall.TARGET", 1.1)
    monkeypatch.setattr("ibldb.engine.upkeep.cells._REACHED", 0)
    c = small(db, [{"n": n} for n in range(1500)])
    assert c.describe().search == "exact"
    found = c.neighbors(QUERIES, k=10, where={"n": {"$lt": 300}})
    assert ids(found) == cdist(QUERIES, X[:300]).argsort()[:, :10].tolist()


def test_points_that_all_coincide_make_one_cell(db):
    rows = np.column_stack([N[:600], np.ones((600, 2))])
    settings = {"index": "cells", "feature_weights": [0, 1, 1], "task": "classification"}
    c = db.create("c", rows, LABELS[:600], metadata=[{"n": n} for n in range(600)], **settings)
    assert ids(c.neighbors(rows[:1], where={"n": {"$lt": 300}})) == [list(range(300))]
    assert ids(c.neighbors(rows[:2])) == [list(range(600))] * 2


def test_filters_keep_their_recall_on_rows_that_came_later_and_lie_elsewhere(db):
    rng = np.random.default_rng(0)
    groups = np.concatenate([rng.integers(10, size=2000), [10] * 300, [10, 0] * 15])
    rows, queries = np.split(rng.normal(size=(11, 32))[groups] * 4 + rng.normal(size=(2330, 32)), [2300])
    metadata = [{"n": n} for n in range(2300)]
    c = db.create("c", rows[:2000], rows[:2000, 0], metadata=metadata[:2000], index="cells")
    c.add(rows[2000:], rows[2000:, 0], metadata=metadata[2000:])
    assert c._handle.entry.generation == 1
    for start in (1700, 2000):
        found = c.neighbors(queries, k=10, where={"n": {"$gte": start}})
        assert recall(found, rows[start:], queries, 10) >= 0.98


def test_a_search_in_doubt_finds_rows_that_came_later_and_lie_elsewhere(db, monkeypatch):
    monkeypatch.setattr("ibldb.engine.query.search.planner._QUICK_SCAN_VALUES", 0)
    rng = np.random.default_rng(0)
    rows = rng.normal(size=(10, 32))[rng.integers(10, size=2000)] * 4 + rng.normal(size=(2000, 32))
    later, queries = np.split(rng.normal(size=32) * 4 + rng.normal(size=(330, 32)) * 2, [300])
    c = db.create("c", rows, rows[:, 0], index="cells")
    c.add(later, later[:, 0])
    assert c._handle.entry.generation == 1
    assert recall(c.neighbors(queries, k=10), np.vstack([rows, later]), queries, 10) >= 0.98
