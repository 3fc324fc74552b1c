"""Collections and instances: what goes in comes out, and bad input stores nothing."""

import subprocess
import sys

import numpy as np
import pytest

import ibldb
from ibldb.errors import AlreadyExists, InvalidInput, NotFound
from tests.oracle import ids, instances_without_points, tables


def test_names_may_hold_anything(db, url):
    names = ["a'; DROP TABLE x; --", '"企鵝" %s $1', "A", "a"]
    for name in names:
        db.create(name, [[1, 2]], [name])
    assert db.names() == sorted(names)
    assert [db.open(name).predict([[1, 2]])[0] for name in names] == names
    for name in names:
        db.drop(name)
    assert (db.names(), tables(url)) == ([], [])


def test_unknown_and_taken_names_say_what_to_do(db):
    db.create("birds")
    with pytest.raises(NotFound, match="Did you mean 'birds'"):
        db.open("bird")
    with pytest.raises(NotFound):
        db.drop("fish")
    with pytest.raises(AlreadyExists, match="replace=True"):
        db.create("birds")


def test_a_failed_replacement_keeps_the_old_collection(db):
    c = db.create("c", [[1, 2]], ["old"])
    with pytest.raises(InvalidInput):
        db.create("c", [[0, 0]], ["new"], metric="cosine", replace=True)
    assert c.predict([[1, 2]]).tolist() == ["old"]


def test_ids_keep_their_type_and_generated_ones_avoid_them(db):
    c = db.create("c", [[0], [1], [2]], list("abc"), ids=[4, "4", -1])
    generated = c.add([[3], [4], [5]], list("def"))
    assert len({4, "4", -1, *generated}) == len(c) == 6
    assert [i.target for i in c.get(["4", 4, generated[2]])] == ["b", "a", "f"]
    with pytest.raises(NotFound, match="id 99"):
        c.get([4, 99])


def test_a_taken_id_is_an_error_unless_replacing(db):
    c = db.create("c", [[0], [1]], ["a", "b"], ids=["x", "y"], k=1)
    with pytest.raises(AlreadyExists, match="'y' of row 1 is taken"):
        c.add([[5], [6]], ["c", "d"], ids=["z", "y"])
    assert len(c) == 2
    c.add([[5], [6]], ["c", "d"], ids=["z", "y"], metadata={"n": 1}, replace=True)
    assert c.get("y") == [ibldb.Instance("y", [6], "d", {"n": 1})]
    assert c.predict([[1], [6]]).tolist() == ["a", "d"]


@pytest.mark.parametrize("replace", [False, True])
@pytest.mark.parametrize("size", [3, 20_002])
def test_an_id_given_twice_is_refused(db, size, replace):
    c = db.create("c", [[0]], ["a"], ids=["x"])
    with pytest.raises(AlreadyExists, match=f"id 0 of row {size - 1}"):
        c.add(np.zeros((size, 1)), ["a"] * size, ids=[*range(size - 1), 0], replace=replace)
    assert len(c) == 1


@pytest.mark.parametrize(
    ("rows", "targets", "message"),
    [
        ([[1, 2], [3, np.nan]], "ab", "row 1"),
        ([[1, 2], [np.inf, 3]], "ab", "row 1"),
        ([[1, 2, 3]], "a", "3"),
        ([[1, 2], [3]], "ab", "(?i)row 1"),
        ([[1, 2], [3, 4]], ["a", None], "row 1"),
        ([[1, 2], [3, 4]], "a", "y"),
        ([[1, 2], [3, 2e19]], "ab", "row 1, column 1 .* overflow"),
        ([[1, 2], [3, 1e300]], "ab", "row 1"),
        ([[1, 2], [3, 4]], ["a", "b\0"], "NUL"),
    ],
)
def test_bad_rows_are_named_and_nothing_is_stored(shared_db, rows, targets, message):
    c = shared_db.create("c", [[0, 0], [1, 1]], ["a", "b"], replace=True)
    with pytest.raises(InvalidInput, match=message):
        c.add(rows, list(targets))
    assert len(c) == 2


def test_a_bad_row_in_a_late_chunk_undoes_the_first_load(db, url):
    X = np.ones((25_000, 2))
    X[24_000] = 0
    with pytest.raises(InvalidInput, match="row 24000 are all zero"):
        db.create("c", X, ["a"] * len(X), metric="cosine")
    assert (db.names(), tables(url)) == ([], [])


def test_a_change_that_a_stored_row_rules_out_names_it(db):
    c = db.create("c", [[1, 1], [0, 0]], ["a", "b"], ids=["one", "zero"])
    with pytest.raises(InvalidInput, match="instance 'zero'"):
        c.configure(metric="cosine")
    assert c.settings.metric == "euclidean"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"k": 0}, "k must be"),
        ({"k": 2.5}, "k must be"),
        ({"k": True}, "k must be"),
        ({"k": 10**5000}, "k must be"),
        ({"weigths": "distance"}, "Did you mean 'weights'"),
        ({"weights": "inverse"}, "uniform, distance, gaussian"),
        ({"max_distance": float("nan")}, "max_distance"),
        ({"aggregate": "median"}, "for regression"),
        ({"metric": "hamming"}, "metric"),
        ({"p": 3}, "p "),
        ({"feature_weights": {7: 1}}, "feature_weights"),
        ({"feature_weights": [0, 0]}, "feature_weights"),
        ({"projection": {"nothing": [1.0]}}, "projection"),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else "",
)
def test_bad_options_are_refused_everywhere(shared_db, options, message):
    c = shared_db.create("c", [[0, 0], [1, 1]], ["a", "b"], replace=True)
    before = c.settings
    calls = (
        c.configure,
        lambda **o: c.predict([[0, 0]], **o),
        lambda **o: shared_db.create("d", [[0, 1]], ["a"], **o),
    )
    for call in calls:
        with pytest.raises(InvalidInput, match=message):
            call(**options)
    assert (c.settings, shared_db.names()) == (before, ["c"])


def test_settings_are_stored_with_defaults_resolved(db, url):
    db.create("array", [[0, 1]], ["a"], k=3)
    db.create("table").add([{"x": 1}], ["a"])
    with ibldb.connect(url) as other:
        assert (other.open("array").settings.scale, other.open("table").settings["scale"]) == (
            "none",
            "standard",
        )
        assert dict(other.open("array").settings)["k"] == 3


def test_relabel_changes_all_or_none_and_no_point(db, sql):
    c = db.create("c", [[0, 0], [5, 5]], ["a", "b"], k=1)
    points = sql("SELECT xmin::text, ctid::text FROM ibldb.points_1_odd")
    with pytest.raises(NotFound):
        c.relabel({0: "z", 7: "z"})
    assert c.relabel({1: "new"}) == 1
    assert (c.predict([[0, 0], [5, 5]]).tolist(), c.classes) == (["a", "new"], ["a", "new"])
    assert sql("SELECT xmin::text, ctid::text FROM ibldb.points_1_odd") == points


def test_delete_keeps_a_point_while_an_instance_has_it(db, url, sql):
    c = db.create("c", [[0, 0], [0, 0], [5, 5]], list("abc"), k=1)
    assert c.delete([0, 2, 99]) == 2
    assert ids(c.neighbors([[5, 5]])) == [[1]]
    assert (sql(f"SELECT count(*) FROM ibldb.{tables(url)[1]}"), instances_without_points(url)) == ([(1,)], 0)


def test_a_closed_handle_says_so(url):
    with ibldb.connect(url) as db:
        c = db.create("c", [[0]], ["a"])
    with pytest.raises(InvalidInput, match="closed"):
        c.predict([[0]])


def test_a_batch_takes_a_few_statements(db, monkeypatch):
    c = db.create("c", np.random.default_rng(0).normal(size=(200, 3)), ["a", "b"] * 100)
    from ibldb.postgres.session import Session

    statements, original = [], Session.rows
    monkeypatch.setattr(Session, "rows", lambda *a, **k: statements.append(a[1]) or original(*a, **k))
    c.predict(np.ones((1, 3)))
    assert len(statements) == 1
    c.predict(np.ones((1000, 3)))
    assert len(statements) < 12


def test_predicting_loads_no_heavy_library(url):
    code = f"""import sys, ibldb
assert "numpy" not in sys.modules
ibldb.connect({url!r}).create("c", [{{"x": 1, "y": "a"}}], target="y").predict({{"x": 1}})
print(sorted({{"sklearn", "pandas", "polars", "pyarrow", "matplotlib", "alembic"}} & set(sys.modules)))"""
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
        == "[]\n"
    )


def test_replacing_leaves_no_spare_points(db, sql):
    c = db.create("c", [[i, 0] for i in range(100)], ["a"] * 100)
    c.add([[0.5, 1], [1, 0]], ["b", "b"], ids=[0, 1], replace=True)
    assert sql("SELECT count(*) FROM ibldb.points_1_odd") == [(100,)]


def test_numpy_values_serve_as_options_and_ids(db):
    c = db.create("c", [[0, 0], [1, 1]], ["a", "b"], k=np.int8(1), max_distance=np.float32(0.5))
    assert (c.settings.max_distance, c.get(np.array(1))[0].target) == (0.5, "b")


def test_a_one_row_add_keeps_the_prepared_statements_of_its_connection(db):
    def prepared():
        return set(db._store.read(lambda session: session.column("SELECT name FROM pg_prepared_statements")))

    c = db.create("c", np.eye(30), range(30), task="regression")
    c.add([[0.5] * 30], [1])
    c.predict([[0.1] * 30])
    before = prepared()
    c.add([[0.6] * 30], [2])
    assert before
    assert prepared() == before
