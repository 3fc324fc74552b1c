"""Adding and dropping columns. The oracle is a collection that had those columns from the start."""

import warnings
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest

import ibldb
from ibldb.engine.write import alter
from ibldb.errors import InvalidInput, Notice
from ibldb.repository import reading
from tests.oracle import wait_until
from tests.stretch import stretch

RNG = np.random.default_rng(0)
ALL = pd.DataFrame(
    {
        "id": range(40),
        "a": RNG.normal(size=40),
        "v": RNG.normal(size=(40, 2)).tolist(),
        "colour": RNG.choice(["red", "green"], 40),
        "b": RNG.integers(9, size=40),
        "w": RNG.normal(size=(40, 3)).tolist(),
        "site": RNG.choice(["north", "south"], 40),
        "y": RNG.choice(["p", "q"], 40),
    }
)
FIRST = ["a", "v", "colour"]


def make(db, features=FIRST, name="c", **options):
    roles = {"target": "y", "id_column": "id", "metadata_columns": "site", "replace": True}
    return db.create(name, ALL[["id", *features, "site", "y"]], **roles, **options)


def answers(c, **options):
    found = c.neighbors(ALL[:6], **options)
    return [
        [(n.id, n.features, n.metadata, pytest.approx(n.distance, abs=1e-5)) for n in near] for near in found
    ]


def test_it_answers_as_if_it_had_been_made_so_and_the_past_stays(db, tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "rows_per_chunk", lambda _: 16)
    c = make(db, history_days=1, feature_weights={"a": 2, "colour": 3})
    before = answers(c)
    c.alter(add=ALL[["w", "id", "b"]][::-1], drop=["v", "colour"])
    after = answers(make(db, ["a", "w", "b"], "oracle", feature_weights={"a": 2}))
    assert [found[0].id for found in c.lookup(ALL)] == list(range(40))
    c.export(tmp_path / "c.parquet")
    for one in (c, db.restore(tmp_path / "c.parquet", "copy")):
        assert (answers(one), answers(one, as_of=1)) == (after, before)
        change = one.history()[0]
        assert (change.kind, change.before["columns"], change.after["columns"]) == (
            "alter",
            ["v", "colour"],
            ["w", "b"],
        )
        assert one.undo(2) == 40
        assert (answers(one), answers(one, as_of=2)) == (before, after)
    assert db.doctor().ok


def test_later_rows_may_keep_a_dropped_column_and_instances_left_out_get_gaps(shared_db, tmp_path):
    c = make(shared_db, projection={"a": [1, 0], "v[0]": [0, 1]})
    (path := tmp_path / "zip.csv").write_text("id;zip;share\n3;1234;0,5\n1;99;1,5\n")
    with pytest.warns(Notice) as notices:
        c.alter(path, ["a", "site"], kinds={"zip": "category"})
    assert [str(n.message)[:18] for n in notices] == ["38 of the 40 insta", "projection was mad"]
    with warnings.catch_warnings(action="error"):
        c.add({"id": 40, "a": 1, "site": "east", "colour": "red", "zip": 99, "y": "p"})
    assert [(i.features["zip"], i.features["share"], i.metadata) for i in c.get([0, 3, 40])] == [
        (None, None, {}),
        (1234, 0.5, {}),
        (99, None, {}),
    ]
    assert c.info().features == {"v": "vector", "colour": "category", "zip": "category", "share": "number"}


def test_a_column_is_replaced_in_its_place_and_a_sql_key_gives_the_ids(db, sql):
    c = make(db, ["a", "b"])
    sql("CREATE TABLE new AS SELECT n, n % 2 = 0 AS a, 's' || n % 3 AS site FROM generate_series(0, 39) n")
    c.alter(db.table("new", key="n"), ["a", "site"])
    assert c.get(4) == [ibldb.Instance(4, {"a": True, "b": ALL.b[4], "site": "s1"}, ALL.y[4], {})]
    assert list(c.info().features) == ["a", "b", "site"]


@pytest.mark.parametrize(
    ("add", "drop", "message"),
    [
        (None, None, "Give add"),
        (None, "color", "no column 'color' to drop.*'colour'"),
        (None, "y", "'y' is the target"),
        (None, FIRST, "every feature"),
        (ALL.b, None, "ids, in a column 'id'"),
        (ALL[["id", "a", "b"]], None, "'a' already.*drop too"),
        ({"id": [1, 99], "b": [1, 2]}, "a", "row 1.*id 99"),
        ({"id": [1, 2, 1], "b": [1, 2, 3]}, "a", "id 1 of row 2 is also"),
        ({"id": ALL.id, "b": [*ALL.a[:-1], "x"]}, "a", "'b' has 'x' in row 39"),
        (ALL[["id", "b"]][:0], None, "no rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_named_and_changes_nothing(shared_db, add, drop, message):
    c = shared_db.open("kept") if "kept" in shared_db.names() else make(shared_db, name="kept")
    before = list(c)
    with pytest.raises(InvalidInput, match=message):
        c.alter(add, drop)
    assert list(c) == before


@pytest.mark.filterwarnings("ignore:.*have no value")
def test_changes_on_either_side_of_it_are_shown_and_undone(db):
    c = make(db, history_days=1)
    first = c.get(range(4))
    c.relabel({0: "r"}), c.delete(1), c.add(ALL[2:3][["id", *FIRST, "y"]].assign(a=9), replace=True)
    c.alter(ALL[["id", "b"]].drop(1), ["a", "site"])
    ((deleted, _), (replaced, _)) = [(h.before, h.after) for h in c.history([1, 2]) if h.number in (3, 4)][
        ::-1
    ]
    assert (deleted, replaced) == ({1: first[1]}, {2: first[2]})
    assert [list(side[0].features) for side in (c.history(0)[0].before, c.history(0)[0].after)] == [
        FIRST,
        ["v", "colour", "b"],
    ]
    c.undo(2), c.undo(3), c.undo(4)
    assert c.get(1) == [ibldb.Instance(1, {"v": ALL.v[1], "colour": ALL.colour[1], "b": None}, ALL.y[1], {})]
    c.delete(3), c.add({"id": 3, "colour": "blue", "y": "p"})
    c.undo(5)
    assert (c.get(0), c.get(3)[0].features["a"]) == (first[:1], None)
    assert c.get([1, 2]) == first[1:3]
    with pytest.raises(InvalidInput, match="altered the columns again"):
        c.undo(5)


def test_a_learned_distance_goes_with_the_columns_and_comes_back(stretched):
    stretched.configure(history_days=1)
    stretched.alter(drop="colour")
    # These few rows give nothing to learn another from.
    assert stretched.settings.learned_distance is None
    stretched.undo(2)
    assert stretch(stretched) == 2


def test_forget_reaches_a_dropped_column(db, sql):
    c = make(db, history_days=1)
    c.add({"id": 99, "a": 0, "colour": "secret", "y": "p"})
    c.alter(drop="colour")
    c.forget(99)
    kept = "SELECT h::text FROM ibldb.history h UNION ALL SELECT v::text FROM ibldb.versions_1 v"
    assert not [row for (row,) in sql(kept) if "secret" in row]
    assert answers(c, as_of=2) == answers(make(db, name="oracle"))


def test_readers_go_on_meanwhile_and_a_writer_follows_it(db, url, sql, monkeypatch):
    c = make(db)
    before, rebuild = answers(c), alter.rebuild
    with ibldb.connect(url, timeout=30) as other, ThreadPoolExecutor(2) as threads:
        theirs, writes = other.open("c"), []

        def half_way(*arguments, **options):
            assert threads.submit(answers, theirs).result() == before
            writes.append(threads.submit(theirs.add, {"id": 40, "a": 1, "b": 77, "y": "p"}))
            wait_until(lambda: sql("SELECT 1 FROM pg_locks WHERE NOT granted"))
            return rebuild(*arguments, **options)

        monkeypatch.setattr(alter, "rebuild", half_way)
        c.alter(ALL[["id", "b"]], "a")
        writes[0].result()
        assert [n.id for n in theirs.neighbors({"b": 77}, k=1)[0]] == [40]


def test_a_read_in_a_transaction_does_not_mix_the_columns(db, url, monkeypatch):
    c, by_ids = make(db, ["a"]), reading.by_ids
    with ibldb.connect(url) as other:

        def overtaken(*arguments):
            monkeypatch.setattr(reading, "by_ids", by_ids)
            with ThreadPoolExecutor(1) as thread:
                thread.submit(other.open("c").alter, ALL[["id", "b"]], "a").result()
            return by_ids(*arguments)

        monkeypatch.setattr(reading, "by_ids", overtaken)
        with db.transaction():
            assert c.get(0)[0].features == {"b": ALL.b[0]}


@pytest.mark.filterwarnings("ignore:.*have no value")
def test_a_deleted_instance_comes_back_with_the_values_of_a_replaced_column_that_is_back_too(db):
    c = make(db, history_days=1)
    c.delete(0)
    c.alter({"id": range(1, 40), "a": ALL.a[1:] + 100}, "a")
    c.delete(1)
    c.undo(3), c.undo(2), c.undo(4)
    assert [instance.features["a"] for instance in c.get([0, 1, 2])] == ALL.a[:3].tolist()


def test_what_to_pandas_wrote_beside_the_features_does_not_become_one(db):
    c = db.create("c", ALL[["a"]], ALL.y, metadata={"site": "n"}, sample_weight=ALL.b)
    frame = c.to_pandas().assign(new=ALL.b)
    for name, what in {
        "target": "targets",
        "sample_weight": "weights",
    }.items():
        with pytest.raises(InvalidInput, match=f"'{name}' has the name .* {what}.* kinds"):
            c.alter(add=frame[["id", "new", name]])
    c.alter(add=frame[["id", "new", "sample_weight"]], kinds={"sample_weight": "number"})
    assert list(c.info().features) == ["a", "new", "sample_weight"]


def test_an_identifier_is_left_out_beside_the_features_that_stay(db):
    c = make(db, ["a"])
    refs = pd.DataFrame({"id": ALL.id, "ref": [f"LN{i:06}" for i in range(40)]})
    with pytest.raises(InvalidInput, match="'ref' is left out, as it looks like an identifier.* kinds"):
        c.alter(add=refs)
    assert c.describe().dimensions == 1
    c.alter(add=refs, drop="a")
    assert c.info().features == {"ref": "text"}


def test_a_kind_alone_is_told_how_to_replace_the_column(db):
    c = make(db)
    with pytest.raises(InvalidInput, match="To change 'colour', give add .* the same in drop"):
        c.alter(kinds={"colour": "text"})
    c.alter(add=c.to_pandas()[["id", "colour"]], drop="colour", kinds={"colour": "text"})
    assert c.info().features["colour"] == "text"
