"""`forget` leaves nothing of an instance in any table."""

from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import psycopg
import pytest

from ibldb.errors import InvalidInput, NotFound, Notice
from tests.oracle import ids, instances_without_points, wait_until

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
        reader.execute(f"TABLE ibldb.points_1_{c.describe().generation}")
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
        assert (c.undo(5), c.get(3)[0].target) == (1, "a")


def test_statistics_from_before_the_history_are_cleaned_too(db, sql):
    c = db.create("c", [*ROWS, ALICE], **ROLES | {"scale": "none"})
    c.delete("alice")
    c.configure(history_days=1)
    assert ("collections", "987654") in traces(sql, [])
    assert c.forget("alice") == 0
    assert traces(sql, []) == set()
    assert ids(c.neighbors({"x": 3.2, "hue": "g"}, as_of=1)) == [[3]]


@pytest.mark.parametrize("days", [None, 1])
def test_it_warns_of_a_category_that_stays_in_an_order_and_alter_erases_that(db, sql, days):
    grades = pd.Categorical(["a", "a", "b", "secret"], ["a", "b", "c", "secret"], ordered=True)
    c = db.create("c", pd.DataFrame({"grade": grades, "y": list("abab")}), target="y", history_days=days)
    assert c.forget(0) == 1
    with pytest.warns(Notice, match="order of 'grade' still lists") as notices:
        c.forget(3)
    assert "secret" not in str(notices[0].message)
    c.alter(add={"id": [1, 2], "grade": ["a", "b"]}, drop="grade", kinds={"grade": ["a", "b", "c"]})
    c.configure(history_days=None)
    assert traces(sql, []) == set()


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
        assert c.forget(["alice", "bob"]) == 1
    assert traces(sql, []) == set()
    c.add(ROWS)
    assert c.predict({"x": 18, "hue": "r"}).tolist() == ["b"]
