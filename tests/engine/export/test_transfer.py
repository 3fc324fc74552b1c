"""Export and restore, and PostgreSQL's own dump."""

import json
import subprocess
from datetime import UTC, date, datetime, time

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import ibldb
from ibldb.engine.export import archive, backup
from ibldb.errors import AlreadyExists, InvalidInput, Notice
from ibldb.postgres.embedded.binaries import find_binaries
from ibldb.repository import reading

ROWS = [
    {
        "size": [1.5, 2, None, 2**60 + 1, 1e100, -0.1][i % 6],
        "count": i,
        "colour": ["red", "grün", None][i % 3],
        "tame": [True, False, None, True][i % 4],
        "born": date(2020, 1, 1 + i),
        "seen": datetime(2021, 3, 1 + i, 5, 6, 7, 89, tzinfo=UTC),
        "fed": [datetime(1, 1, 1), datetime(2021, 3, 4, 5), None][i % 3],
        "wakes": time(i, 30),
        "weight": i / 7,
        "look": None if i == 3 else [i / 3, 1.0],
        "kind": "ab"[i % 2],
    }
    for i in range(12)
]


def stored(sql, name):
    ((number,),) = sql("SELECT id FROM ibldb.collections WHERE name = %s", name)
    return sql(f"SELECT i::text FROM ibldb.instances_{number} i ORDER BY age")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "backup.parquet"


@pytest.fixture
def small(db):
    return db.create("small", np.random.default_rng(0).normal(size=(60, 3)), ["a", "b", "c"] * 20)


def test_a_table_comes_back_exactly(db, sql, path):
    ids = [1, "1", 2**100, "", *range(20, 28)]
    metadata = [{"n": i, "deep": {"é": [1.0, None]}} if i % 2 else None for i in range(12)]
    targets = [1, "1", True, 1.5] * 3
    old = db.create(
        "old", ROWS, targets, ignore="kind", ids=ids, metadata=metadata, sample_weight=range(1, 13)
    )
    old.configure(k=3, feature_weights={"count": 2}, class_weights={1: 2, "1": 3})
    assert old.export(path) == 12
    new = db.restore(path, "new")
    assert stored(sql, "new") == stored(sql, "old")
    assert new.settings == old.settings
    assert repr(new.explain(ROWS)) == repr(old.explain(ROWS))


def test_other_tools_read_an_ordinary_table(db, path):
    db.create("pets", ROWS, target="kind", on_missing="fill").export(path)
    table = pq.read_table(path)
    row = table.slice(1, 1).to_pylist()[0]
    assert {name: row[name] for name in ROWS[1]} == ROWS[1]
    assert (row["id"], row["weight_"], table.schema.field("count").type) == (1, 1.0, pa.int64())
    header = json.loads(table.schema.metadata[b"ibldb"])
    assert (header["format"], header["name"], header["settings"]["k"]) == (archive.FORMAT, "pets", 5)


@pytest.mark.parametrize(
    "parts",
    [
        [np.array([[1, 2], [3, 255]], np.uint8)],
        [np.array([[0.1, 2], [3, 4]], np.float32)],
        [np.array([[2**60 + 1, 1], [1, -1]]), np.array([[0.1, 0.2], [5, 6]])],
        [np.array([[0.1], [0.3]])],
    ],
    ids=["bytes", "float32", "no common type", "line"],
)
def test_arrays_keep_their_exact_values(db, sql, path, parts):
    old = db.create("old", task="regression")
    for part in parts:
        old.add(part, [1, 2.5])
    old.export(path)
    new = db.restore(path, "new")
    assert stored(sql, "new") == stored(sql, "old")
    assert all(all(new.lookup(part)) for part in parts)


def test_statistics_and_calibration_are_kept_and_not_fitted_again(db, path, monkeypatch):
    monkeypatch.setattr(reading, "rows_per_chunk", lambda _: 37)
    X = np.random.default_rng(1).normal(size=(200, 3))
    old = db.create("old", X, X[:, 0], scale="standard")
    old.delete(np.flatnonzero(X[:, 1] > 0).tolist())
    old.calibrate(0.8)
    old.export(path)
    new = db.restore(path, "new")
    assert new.explain(X[:20] + 0.1) == old.explain(X[:20] + 0.1)
    assert new.describe().calibration == old.describe().calibration == "0.8 coverage"


def test_the_oldest_still_wins_a_tie_and_new_ids_are_new(db, path):
    old = db.create("old", [[0, 0]] * 3, ["z", "y", "x"], ids=["c", 40, "a"], k=1, ties="first")
    old.add([[0, 0]], ["w"], ids=["c"], replace=True)
    old.delete(gone := old.add([[1, 1]], ["v"]))
    old.export(path)
    new = db.restore(path, "new")
    assert new.predict([[0, 0]]).tolist() == ["w"]
    assert new.add([[0, 0]], ["u"])[0] > gone[0] > 40
    assert new.predict([[0, 0]]).tolist() == ["w"]


def test_an_index_is_built_again(db, path):
    X = np.random.default_rng(2).normal(size=(600, 4))
    old = db.create("old", X, X[:, 0])
    old.build_index()
    old.export(path)
    new = db.restore(path, "new")
    assert new.describe().search == "hnsw"
    assert new.neighbors(X[:9], search="exact") == old.neighbors(X[:9], search="exact")


def test_empty_collections_come_back_and_take_data(db, small, path):
    db.create("unused", k=2).export(path)
    unused = db.restore(path, replace=True)
    unused.add([{"x": 1}, {"x": 2}], ["a", "b"])
    assert (unused.settings.k, unused.settings.scale) == (2, "standard")
    small.delete(range(60))
    assert small.export(path) == 0
    emptied = db.restore(path, replace=True)
    with pytest.warns(Notice, match="No answer"):
        emptied.predict([[1, 2, 3]])
    assert emptied.add([[1, 2, 3]], ["a"]) == [60]


def test_an_export_is_of_one_moment(db, url, small, path, monkeypatch):
    real = backup.stored

    def with_a_writer(session, entry):
        with ibldb.connect(url) as other:
            other.open("small").add([[9, 9, 9]], [True])
        return real(session, entry)

    monkeypatch.setattr(backup, "stored", with_a_writer)
    small.export(path)
    assert (len(db.restore(path, "copy")), len(small)) == (60, 62)


def test_an_export_in_a_transaction_sees_its_changes(db, small, path):
    with db.transaction():
        small.delete([0])
        small.export(path)
        assert len(db.restore(path, "copy")) == 59


def test_a_name_is_taken_over_only_on_request(db, small, path):
    small.export(path)
    small.delete([0])
    with pytest.raises(AlreadyExists, match="replace=True"):
        db.restore(path)
    assert len(db.restore(path, replace=True)) == 60


def test_a_failed_export_leaves_the_last_one(small, path, monkeypatch):
    path.write_bytes(b"the last one")
    monkeypatch.setattr(archive, "_summed", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        small.export(path)
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"the last one"]


def test_bad_paths_are_refused(db, small, tmp_path):
    for bad in (tmp_path, tmp_path / "no" / "x.parquet", tmp_path / "x.csv", "-", "", None):
        with pytest.raises(InvalidInput):
            small.export(bad)
    with pytest.raises(InvalidInput, match="no file"):
        db.restore(tmp_path / "absent.parquet")


def test_bad_files_change_nothing(db, sql, small, path, monkeypatch):
    small.export(path)
    whole, table, before = path.read_bytes(), pq.read_table(path), stored(sql, "small")
    sums = {k: v for k, v in pq.read_metadata(path).metadata.items() if k.startswith(b"ibldb")}

    def refused(words):
        with pytest.raises(InvalidInput, match=words):
            db.restore(path, replace=True)

    for damaged in (b"", b"a,b\n1,2\n", whole[:-50], whole[:900] + bytes(20) + whole[920:]):
        path.write_bytes(damaged)
        refused("damaged")
    for edited in (table.slice(1), table.slice(0, 0), pa.concat_tables([table, table])):
        pq.write_table(edited.replace_schema_metadata(sums), path)
        refused("changed after the export")
    pq.write_table(table.replace_schema_metadata(), path)
    refused("not an ibldb export")
    with monkeypatch.context() as patch:
        patch.setattr(archive, "FORMAT", archive.FORMAT + 1)
        small.export(path)
    refused("Upgrade ibldb")
    assert stored(sql, "small") == before


@pytest.mark.parametrize("options", [[], ["--schema=ibldb"]], ids=["database", "schema"])
def test_pg_dump_restores_a_working_database(db, url, server, tmp_path, options):
    X = np.random.default_rng(3).normal(size=(600, 4))
    old = db.create("old", X, X[:, 0], metadata=[{"n": i} for i in range(600)])
    old.build_index()
    db.create("pets", ROWS, target="kind")
    binaries, dump = find_binaries(), tmp_path / "dump"
    subprocess.run([binaries / "pg_dump", "-Fc", *options, "-f", dump, url], check=True)
    with server.database() as copy:
        if options:
            type(server)(copy).run("CREATE EXTENSION vector")
        subprocess.run([binaries / "pg_restore", "--exit-on-error", "-d", copy, dump], check=True)
        with ibldb.connect(copy, migrate=False) as restored:
            new = restored.open("old")
            assert new.explain(X[:9], search="exact") == old.explain(X[:9], search="exact")
            assert restored.open("pets").lookup(ROWS) == db.open("pets").lookup(ROWS)
            assert new.add([[9, 9, 9, 9]], [7.5]) == [600]
            assert new.predict([[9, 9, 9, 9]], k=1) == [7.5]
            new.configure(metric="manhattan")
            restored.create("another", [[1, 2]], ["a"])
            assert restored.doctor().ok
