"""`as_of` gives what an exact search gave at that moment, to the last bit."""

import warnings
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta, timezone

import numpy as np
import pandas as pd
import psycopg
import pyarrow.parquet as pq
import pytest

from ibldb.errors import InvalidInput, NotFound
from tests.oracle import blobs, ids, wait_until

pytestmark = pytest.mark.filterwarnings("ignore::ibldb.errors.Notice")

QUERIES = [{"x": 1.3, "hue": "red"}, {"x": 2, "hue": "blue"}, {"hue": "late"}, {"x": 400, "hue": "later"}]
OPTIONS = [{}, {"where": {"year": {"$gte": 2021}}}, {"method": "lookup+knn", "ties": "first", "k": 2}]


def fruit(numbers, **changes):
    cells = (
        {"id": i, "x": i % 7, "hue": ["red", "blue"][i % 2], "z": None, "year": 2019 + i % 4} for i in numbers
    )
    return [row | {"y": "aab"[row["id"] % 3]} | changes for row in cells]


def answers(c, **given):
    """All that can be seen of the answers, notices included."""
    with warnings.catch_warnings(record=True) as notices:
        warnings.simplefilter("always")
        found = [[vars(p) for p in c.explain(QUERIES, **options, **given)] for options in OPTIONS]
        found += [repr(c.predict_proba(QUERIES, **given).tolist()), c.predict(QUERIES, **given).tolist()]
        found += [c.lookup(QUERIES, as_of=given.get("as_of"))]
    return found, [str(notice.message) for notice in notices]


def lived(db):
    """A collection after every kind of change and of upkeep, and what it answered at times in between."""
    roles = {"target": "y", "id_column": "id", "metadata_columns": ["year"]}
    c, seen = db.create("c", k=3, class_weights="balanced", history_days=1, **roles), {}

    def late_category():
        # An open writer keeps upkeep from refitting, so the category stays a late one.
        with db.transaction(), ThreadPoolExecutor(1) as thread:
            c.delete("nobody")
            thread.submit(c.add, fruit([50], hue="late")).result()

    for step in [
        lambda: None,
        lambda: c.add(fruit(range(40))),
        lambda: c.calibrate(0.8),
        late_category,
        lambda: c.relabel({1: "c", 2: "c"}),
        lambda: c.add(fruit([1, 60], x=300.5, hue="later", year=2030), replace=True),
        lambda: c.delete(where={"year": 2021}),
        lambda: c.add(fruit([70], z=5)),
        lambda: c.configure(metric="manhattan", weights="distance"),
        lambda: c.undo(5),
        lambda: c.add(fruit(range(100, 1200), x=2)),
        lambda: c.delete(range(100, 1190)),
    ]:
        step()
        seen[datetime.now(UTC)] = answers(c, search="exact")
    return c, seen


def test_every_moment_is_replayed_and_an_export_carries_them(db, tmp_path):
    c, seen = lived(db)
    assert len(set(map(repr, seen.values()))) == len(seen)
    for moment, expected in seen.items():
        assert answers(c, as_of=moment) == expected
    path = tmp_path / "c.parquet"
    assert c.export(path) == pq.read_table(path).num_rows == len(c)
    copy = db.restore(path, "copy")
    assert (copy.history(), copy.history([1, 2, 50])) == (c.history(), c.history([1, 2, 50]))
    last = c.history()[0].number
    db.drop("c")
    assert copy.undo(last) == 1090
    assert copy.history()[0].number == last + 1
    for moment, expected in seen.items():
        assert answers(copy, as_of=moment) == expected


def test_a_damaged_history_is_refused(db, tmp_path):
    c = db.create("c", [[0], [1]], ["a", "b"], history_days=1)
    c.delete(0)
    c.export(path := tmp_path / "c.parquet")
    second = tmp_path / "c.parquet.history"
    data = bytearray(second.read_bytes())
    data[len(data) // 2] ^= 1
    second.write_bytes(data)
    with pytest.raises(InvalidInput, match="damaged"):
        db.restore(path, "copy")
    assert db.names() == ["c"]


@pytest.mark.parametrize(
    ("width", "settings"),
    [
        (1, {}),
        (40, {"weights": "distance"}),
        (5, {"metric": "cosine", "scale": "standard", "weights": "gaussian"}),
        (5, {"metric": "minkowski", "p": 3, "aggregate": "linear"}),
        (5, {"metric": "chebyshev", "aggregate": "median", "ties": "first"}),
    ],
)
def test_distances_round_as_they_did(shared_db, width, settings):
    X, queries = blobs(200, width)[0].round(1), blobs(30, width, seed=1)[0].round(1)
    X[:20], X[20:23], queries[0], queries[1] = X[0], X[20], X[0], X[20]
    c = shared_db.create("c", X, np.sin(np.arange(200)), replace=True, history_days=1, **settings)
    expected = c.neighbors(queries, search="exact"), c.predict(queries, search="exact").tolist()
    c.delete(range(0, 200, 2))
    c.configure(metric="manhattan", scale="range", k=1)
    c.build_index()
    assert (c.neighbors(queries, as_of=1), c.predict(queries, as_of=1).tolist()) == expected
    assert [near for chunk in c.iter_neighbors(queries, as_of=1) for near in chunk] == expected[0]


def test_a_moment_has_the_transactions_that_had_committed(db, sql):
    c = db.create("c", [[0], [1], [2], [3]], list("abcd"), k=9, history_days=1)
    with db.transaction(), ThreadPoolExecutor(1) as thread:
        c.delete(0)
        thread.submit(c.delete, 1).result()
        between = datetime.now(timezone(timedelta(hours=-7)))
        c.delete(2)
        assert ids(c.neighbors([[0]], as_of=between)) == [[0, 2, 3]]
        assert ids(c.neighbors([[0]], as_of=None)) == [[3]]
    moments = [
        1,
        2,
        np.int64(2),
        between,
        pd.Timestamp(between),
        3,
        4,
        datetime.now(UTC) + timedelta(seconds=0.05),
    ]
    assert [ids(c.neighbors([[0]], as_of=m))[0] for m in moments] == [
        [0, 1, 2, 3],
        *[[0, 2, 3]] * 4,
        *[[3]] * 3,
    ]
    sql("CREATE TABLE asked AS SELECT 1 AS n, 0.1 AS x")
    c.predict_into(db.table("asked", key="n"), "answered", k=1, as_of=2)
    assert sql("TABLE answered") == [(1, "a")]


def test_a_time_waits_for_a_commit_that_has_been_stamped_before_it(url, db, sql):
    c = db.create("c", [[0], [1]], ["a", "b"], k=1, history_days=1)
    # A deferred check of the application's holds its commit up after the history's trigger has run.
    sql("CREATE TABLE slow (n int UNIQUE DEFERRABLE INITIALLY DEFERRED)")
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
    with ThreadPoolExecutor(2) as threads, psycopg.connect(url) as own, psycopg.connect(url) as rival:
        rival.execute("INSERT INTO slow VALUES (1)")
        db.using(own).open("c").delete(0)
        own.execute("INSERT INTO slow VALUES (1)")
        committing = threads.submit(own.commit)
        wait_until(lambda: sql(waiting), 20)
        asking = threads.submit(c.predict, [[0]], as_of=datetime.now(UTC))
        wait_until(lambda: len(sql(waiting)) == 2, 20)
        rival.rollback()
        committing.result()
        assert asking.result().tolist() == ["b"]


def test_a_moment_that_cannot_be_replayed_is_refused(db):
    c, now = db.create("c", [[0], [1]], ["a", "b"]), datetime.now(UTC)
    with pytest.raises(InvalidInput, match="keeps no history"):
        c.predict([[0]], as_of=now)
    c.configure(history_days=1)
    assert c.predict([[0]], k=1, as_of=1).tolist() == ["a"]
    for moment, error, words in [
        (now, NotFound, "before the history that is kept.*starts at"),
        (datetime.min.replace(tzinfo=timezone(timedelta(hours=5))), NotFound, "before the history"),
        (now + timedelta(hours=1), InvalidInput, "in the future"),
        (2, NotFound, "no change 2"),
        (0, InvalidInput, "from 1 up"),
        (True, InvalidInput, "from 1 up"),
        *(
            (bad, InvalidInput, "with its time zone")
            for bad in (datetime.now(), now.date(), "2025", 1.5, pd.NaT)
        ),
    ]:
        with pytest.raises(error, match=words):
            c.predict([[0]], as_of=moment)
    with pytest.raises(InvalidInput, match="Did you mean 'as_of'"):
        c.predict([[0]], asof=1)


def test_the_application_commits_its_own_transaction_and_an_old_snapshot_is_not_believed(url, db):
    c = db.create("c", [[0], [1]], ["a", "b"], k=1, history_days=1)
    with psycopg.connect(url) as own:
        theirs = db.using(own).open("c")
        theirs.delete(0)
        own.commit()
        assert [change.number for change in c.history()] == [2, 1]
        own.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        assert theirs.predict([[0]], as_of=1).tolist() == ["a"]
        assert own.execute("SHOW enable_nestloop").fetchone() == ("on",)
        c.undo(2)
        with pytest.raises(InvalidInput, match="one snapshot"):
            theirs.predict([[0]], as_of=datetime.now(UTC))
