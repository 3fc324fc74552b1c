"""`forget` leaves nothing of an instance in any table."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import psycopg
import pytest

import ibldb
from ibldb.engine.history import forget
from ibldb.errors import InvalidInput, NotFound, Notice
from tests.oracle import ids, instances_without_points, live_points, wait_until
from tests.postgres.roles import run

ROWS = [{"id": i, "x": i, "hue": "rg"[i % 2], "who": "n", "y": "ab"[i // 10]} for i in range(20)]
ALICE = {"id": "alice", "x": 987654, "hue": "secret-hue", "who": "secret-who", "y": "secret-class"}
ROLES = {"target": "y", "id_column": "id", "metadata_columns": ["who"], "k": 1}


def everything(sql):
    tables = sql("SELECT tablename FROM pg_tables WHERE schemaname = 'ibldb'")
    return {
        name: "\n".join(row for (row,) in sql(f"SELECT t::text FROM ibldb.{name} t")) for (name,) in tables
    }


def traces(sql, keys):
    """Her id, values and keys, and the mean of the rows with hers."""
    words = ["alice", "secret", "987654", "876543", f"{(987654 + 190) / 21:.3f}"[:-1], *keys]
    return {(name, word) for name, text in everything(sql).items() for word in words if word in text}


def key_of_alice(sql):
    return sql("""SELECT key::text FROM ibldb.instances_1 WHERE id = '"alice"'""")[0][0]


@pytest.mark.parametrize("days", [None, 1])
@pytest.mark.parametrize("deleted", [False, True])
def test_no_table_keeps_a_trace(url, db, sql, days, deleted):
    c = db.create("c", ROWS, history_days=days, **ROLES)
    early = c.explain({"x": 3.2, "hue": "g"})
    with db.transaction(note="for alice"):
        c.add(ALICE)
    keys = [key_of_alice(sql)]
    c.refit()
    c.configure(projection={"x": [1, 0], "hue=secret-hue": [0, 1]})
    # An open writer keeps upkeep from refitting, and from clearing the orphans.
    with db.transaction(), ThreadPoolExecutor(1) as thread:
        c.delete("nobody")
        thread.submit(c.add, ALICE | {"x": 876543, "hue": "secret-late"}, replace=True).result()
        keys.append(key_of_alice(sql))
        thread.submit(c.relabel, {"alice": "secret-other", 3: "b"}).result()
        thread.submit(c.delete, ["alice"] * deleted).result()
    assert {"collections", "categories", "upkeep"} <= {name for name, _ in traces(sql, keys)}
    # A reader keeps the old generation from being dropped.
    with psycopg.connect(url) as reader:
        reader.execute(f"TABLE {live_points(1, c.describe().generation)}")
        assert c.forget("alice") == int(bool(days) or not deleted)
        assert traces(sql, keys) == set()
    assert (len(c), instances_without_points(url), c.predict({"x": 3.2}).tolist()) == (20, 0, ["b"])
    if days:
        assert (c.history("alice"), c.history()[0].kind) == ([], "forget")
        assert c.explain({"x": 3.2, "hue": "g"}, as_of=1) == early
        assert ids(c.neighbors({"x": 987654, "hue": "g"}, as_of=2)) == [[19]]
        with pytest.raises(NotFound, match="forgotten"):
            c.undo(2)
        with pytest.raises(InvalidInput, match="for good"):
            c.undo(c.history()[0].number)
        assert (c.undo(c.history(3)[0].number), c.get(3)[0].target) == (1, "a")


def test_statistics_from_before_the_history_are_cleaned_too(db, sql):
    c = db.create("c", [*ROWS, ALICE], **ROLES | {"scale": "none"})
    c.delete("alice")
    c.configure(history_days=1)
    assert ("collections", "987654") in traces(sql, [])
    assert c.forget("alice") == 0
    assert traces(sql, []) == set()
    assert ids(c.neighbors({"x": 3.2, "hue": "g"}, as_of=1)) == [[3]]


@pytest.mark.parametrize("days", [None, 1])
@pytest.mark.parametrize("declared", [False, True])
def test_an_order_loses_a_category_that_only_they_had(db, sql, days, declared):
    levels, values = ["a", "secret", "b", "unused"], ["a", "a", "b", "secret"]
    grades = values if declared else pd.Categorical(values, levels, ordered=True)
    frame = pd.DataFrame({"grade": grades, "x": range(4), "y": list("abab")})
    c = db.create("c", frame, target="y", kinds={"grade": levels} if declared else None, history_days=days)
    c.alter(drop="x")
    assert c.forget(0) == 1
    with pytest.warns(Notice, match="order of 'grade' has lost") as notices:
        c.forget(3)
    assert "secret" not in str(notices[0].message)
    assert traces(sql, []) == set()
    assert c.to_pandas().grade.cat.categories.tolist() == ["a", "b", "unused"]
    if days:
        c.undo(2)
        assert [instance.features for instance in c] == [{"grade": "a", "x": 1}, {"grade": "b", "x": 2}]


@pytest.mark.filterwarnings("ignore:.*order")
def test_a_column_that_has_lost_its_whole_order_still_takes_rows(db):
    c = db.create("c", [{"size": "S", "x": 0, "y": "a"}], target="y", kinds={"size": ["S"]})
    c.forget(0)
    c.add([{"size": "S", "x": 1, "y": "a"}, {"x": 2, "y": "b"}])
    assert (c.explain({"x": 2}, k=1, on_missing="fill")[0].value, len(c.to_pandas())) == ("b", 2)


@pytest.mark.parametrize("days", [None, 1])
def test_a_class_leaves_the_calibration_and_the_class_weights(db, sql, days):
    theirs = [ALICE | {"id": 100 + i, "x": 50 + i} for i in range(10)]
    c = db.create("c", ROWS + theirs, history_days=days, **ROLES)
    c.configure(class_weights={"secret-class": 3, "a": 2})
    c.calibrate(0.7, per_class=True)
    c.calibrate(0.8, per_class=True)
    assert c.forget(range(100, 110)) == 10
    assert (traces(sql, []), c.settings.class_weights) == (set(), {"a": 2})
    with pytest.warns(Notice, match="10 instances have changed"):
        assert c.predict_set({"x": 1, "hue": "g"}) == [["a"]]


def test_the_weight_of_a_class_that_has_yet_to_come_stays(db):
    c = db.create("c", class_weights={"fraud": 9}, **ROLES)
    c.add(ROWS)
    assert (c.forget(0), c.settings.class_weights) == (1, {"fraud": 9})


@pytest.mark.parametrize("days", [None, 1])
@pytest.mark.parametrize("left", [0, 1])
def test_the_planners_statistics_keep_no_trace(url, db, sql, monkeypatch, days, left):
    # The numbers in their metadata get an index on an expression, which the row that is left is not in.
    monkeypatch.setattr("ibldb.engine.upkeep.rebuild._FILTERED_QUICKLY", 1)
    theirs = [ALICE | {"id": f"alice{i}", "who": 987654} for i in range(5)]
    with ibldb.connect(url, upkeep=False) as idle:
        c = idle.create("c", ROWS[:left] + theirs[:2], history_days=days, **ROLES)
        with idle.transaction(note="for alice"):
            c.add([row | {"hue": "secret-late"} for row in theirs[2:]])
            c.relabel({"alice0": "secret-other", "alice1": "secret-other"})
        sql("ANALYZE")
        assert sql("SELECT 1 FROM pg_indexes WHERE indexname ~ '^ranges_'")
        keys = [key for (key,) in sql("SELECT key::text FROM ibldb.instances_1 WHERE id ~ 'alice'")]
        holding = f"""SELECT DISTINCT tablename FROM pg_stats s
                      WHERE schemaname = 'ibldb' AND s::text ~ 'alice|secret|987654|{"|".join(keys)}'"""
        assert ("instances_1",) in sql(holding)
        assert c.forget([row["id"] for row in theirs]) == 5
    assert (sql(holding), len(db.open("c"))) == ([], left)


@pytest.mark.parametrize("days", [None, 1])
def test_an_id_that_was_never_held_is_an_error_and_nothing_is_forgotten(db, days):
    c = db.create("c", ROWS, history_days=days, **ROLES)
    for stranger in ("2", 99, "nobody"):
        with pytest.raises(NotFound, match=f"no instance with the id {stranger!r}"):
            c.forget([1, stranger])
    c.delete(3)
    for mistyped in ("2", "3"):
        with pytest.raises(NotFound, match=f"no instance with the id {mistyped!r}"):
            c.forget([1, mistyped])
    assert len(c) == 19
    # Without a history, an id that was deleted looks like any other that is not there.
    assert (c.forget(3), c.forget(3)) == (int(bool(days)), 0)


def test_an_upgrade_removes_the_statistics_of_an_index_on_metadata(server):
    holding = "SELECT 1 FROM pg_stats WHERE tablename = 'ranges_1_1'"
    with server.database() as url:
        run(url, (Path(__file__).parents[2] / "promises/stored/0005/database.sql").read_text())
        index = """ranges_1_1 ON ibldb.instances_1 (((metadata ->> 'n')::numeric))
                   WHERE jsonb_typeof(metadata -> 'n') = 'number'"""
        run(url, """UPDATE ibldb.instances_1 SET metadata = '{"n": 987654}'""", f"CREATE INDEX {index}")
        assert run(url, "ANALYZE ibldb.instances_1", holding)
        ibldb.connect(url).close()
        assert run(url, "ANALYZE ibldb.instances_1", holding) == []
        assert run(url, "SELECT 1 FROM pg_indexes WHERE indexname = 'ranges_1_1'")


def test_delete_and_history_refuse_an_id_of_the_wrong_type(db):
    c = db.create("c", [[0], [1], [2]], list("aba"), ids=[1, 2, "3"], history_days=1)
    c.delete(1)
    for verb in (c.delete, c.history):
        for mistyped in ("1", "2", 3):
            with pytest.raises(NotFound, match="own type"):
                verb([99, mistyped])
    assert (len(c), c.delete([1, 99]), c.history(99), c.delete([2, "2"])) == (2, 0, [], 1)


def test_writers_go_on_while_the_past_is_fitted_again(db, monkeypatch):
    c = db.create("c", ROWS, history_days=1, **ROLES)
    c.add(ALICE)
    fit, written = forget.fit, []

    def fit_beside_a_writer(*arguments):
        with ThreadPoolExecutor(1) as thread:
            written.append(thread.submit(db.open("c").relabel, {1: "b"}, timeout=10).result())
        return fit(*arguments)

    monkeypatch.setattr(forget, "fit", fit_beside_a_writer)
    assert c.forget("alice") == 1
    assert set(written) == {1}


def test_a_writer_at_work_cannot_bring_an_id_back(db, sql):
    c = db.create("c", [*ROWS, ALICE], history_days=1, **ROLES)
    c.delete("alice")
    with ThreadPoolExecutor(1) as thread:
        with db.transaction():
            c.undo(2)
            forgetting = thread.submit(db.open("c").forget, "alice")
            wait_until(lambda: sql("SELECT 1 FROM pg_locks WHERE NOT granted"), 20)
        assert forgetting.result() == 1
    assert (len(c), traces(sql, [])) == (20, set())


def test_the_last_instance_can_be_forgotten_within_the_transaction_that_made_it(db, sql):
    with db.transaction():
        c = db.create("c", [ALICE], history_days=1, **ROLES)
        assert c.forget(["alice"]) == 1
    assert traces(sql, []) == set()
    c.add(ROWS)
    assert c.predict({"x": 18, "hue": "r"}).tolist() == ["b"]
