"""Predicting one table into another."""

import pytest
import sqlalchemy as sa

from ibldb.errors import AlreadyExists, DatabaseError, InvalidInput, NotFound, Notice
from ibldb.io import table


@pytest.fixture
def c(db, sql):
    sql(
        "CREATE TABLE public.asked (id bigint PRIMARY KEY, x float8); INSERT INTO asked VALUES (1, 0), (2, 9)"
    )
    return db.create("c", [{"x": 0, "y": "low"}, {"x": 10, "y": "high"}], target="y", k=1)


def test_the_output_has_the_key_and_the_prediction(db, c, sql):
    assert c.predict_into(db.table("asked"), "out", probabilities=True, k=2) == 2
    half = pytest.approx({"high": 0.5, "low": 0.5})
    assert sql("SELECT * FROM public.out ORDER BY id") == [(1, "low", half), (2, "high", half)]


@pytest.mark.parametrize(
    ("targets", "task", "type_"),
    [
        ([True, False], None, "boolean"),
        ([1, 2], "classification", "bigint"),
        ([1, 2**70], "classification", "numeric"),
        ([0.1, 2], "regression", "double precision"),
        ([1, "1"], None, "jsonb"),
    ],
)
def test_the_prediction_is_typed_to_suit_the_targets(db, c, sql, targets, task, type_):
    db.create("arrays", [[0], [10]], targets, task=task, k=1).predict_into("asked", "out")
    found = sql("SELECT prediction, pg_typeof(prediction)::text FROM out ORDER BY id")
    assert found == [(target, type_) for target in targets]


def test_many_chunks_keep_their_keys_and_warn_once(c, sql, monkeypatch):
    monkeypatch.setattr(table, "_CHUNK_ROWS", 64)
    sql("INSERT INTO asked SELECT i, nullif(i % 3, 0) * 4 FROM generate_series(3, 700) i")
    with pytest.warns(Notice, match="No answer for 233 queries") as warnings:
        assert c.predict_into("asked", "out") == 700
    assert len(warnings) == 1
    pairs = sql("SELECT DISTINCT x, prediction FROM asked JOIN out USING (id) WHERE id > 2 ORDER BY x")
    assert pairs == [(4, "low"), (8, "high"), (None, None)]


def test_an_output_is_replaced_only_on_request_and_keeps_its_views(c, sql):
    c.predict_into("asked", "out")
    sql("CREATE VIEW report AS TABLE out; DELETE FROM asked WHERE id = 1")
    with pytest.raises(AlreadyExists, match="replace=True"):
        c.predict_into("asked", "out")
    c.predict_into("asked", "out", replace=True)
    assert sql("TABLE report") == [(2, "high")]
    c.predict_into("asked", "out", replace=True, probabilities=True)
    assert sql("SELECT * FROM report NATURAL JOIN out") == [(2, "high", {"high": 1})]
    sql("CREATE VIEW shares AS SELECT probabilities FROM out; DELETE FROM asked")
    with pytest.raises(DatabaseError, match="depend"):
        c.predict_into("asked", "out", replace=True)
    assert c.predict_into("asked", "out", replace=True, probabilities=True) == 0
    assert sql("TABLE shares") == []


@pytest.mark.parametrize(
    ("columns", "row"),
    [
        ("id bigint, total int", (7, 100)),
        ("id bigint, prediction text, reviewed boolean", (7, "low", True)),
        ("id bigint", (7,)),
    ],
)
def test_a_table_that_holds_other_data_is_never_replaced(c, sql, columns, row):
    sql(f"CREATE TABLE orders ({columns})")
    sql(f"INSERT INTO orders VALUES ({', '.join(['%s'] * len(row))})", *row)
    with pytest.raises(InvalidInput, match=r"has the columns \['id'.*drop the table yourself"):
        c.predict_into("asked", "orders", replace=True)
    assert sql("TABLE orders") == [row]


def test_an_output_keeps_its_grants_and_row_security_when_its_columns_change(db, c, sql):
    c.predict_into("asked", "out", probabilities=True)
    sql("GRANT SELECT ON out TO PUBLIC; ALTER TABLE out ENABLE ROW LEVEL SECURITY")
    db.create("numbers", [{"x": 0, "y": 0.5}], target="y").predict_into("asked", "out", replace=True)
    assert sql("TABLE out ORDER BY id") == [(1, 0.5), (2, 0.5)]
    rights = "SELECT relrowsecurity, has_table_privilege('public', oid, 'SELECT') FROM pg_class"
    assert sql(f"{rights} WHERE oid = 'out'::regclass") == [(True, True)]


def test_a_failure_leaves_the_old_output(db, c, sql):
    c.predict_into("asked", "out")
    sql("INSERT INTO asked VALUES (3, 'infinity')")
    with pytest.raises(InvalidInput, match="row 2 of the table 'asked'"):
        c.predict_into("asked", "out", replace=True)
    with pytest.raises(InvalidInput, match="repeats a key"):
        twice = db.table(sa.text("SELECT 1::bigint AS id, x FROM asked WHERE id < 3"), key="id")
        c.predict_into(twice, "out", replace=True)
    assert sql("SELECT * FROM out ORDER BY id") == [(1, "low"), (2, "high")]
    assert c.predict_into(twice, "unkeyed") == 2


def test_the_source_and_our_own_tables_are_never_replaced(db, c, sql):
    sql("CREATE VIEW seen AS TABLE asked")
    for source, output in [
        ("asked", "public.asked"),
        (db.table("seen", key="id"), "asked"),
        (db.table(sa.text("SELECT * FROM asked WHERE false"), key="id"), "asked"),
        ("asked", "seen"),
        ("asked", "ibldb.collections"),
        ("asked", "ibldb.new"),
        ("asked", "pg_class"),
    ]:
        with pytest.raises(InvalidInput, match="source|reserved|ordinary"):
            c.predict_into(source, output, replace=True)
    assert (len(sql("TABLE asked")), db.names()) == (2, ["c"])


def test_replacing_never_cascades_into_other_tables(c, sql):
    c.predict_into("asked", "out")
    sql("CREATE TABLE notes (id bigint REFERENCES out ON DELETE CASCADE); INSERT INTO notes VALUES (1)")
    with pytest.raises(InvalidInput, match="foreign key"):
        c.predict_into("asked", "out", replace=True)
    assert sql("TABLE notes") == [(1,)]


def test_odd_names_and_keys_are_kept(db, c, sql):
    sql("""CREATE SCHEMA "My.Schema"; CREATE TYPE "My.Schema"."e%" AS ENUM ('a');
           CREATE TABLE "My.Schema"."a ""b"" %s :c" ("K; $1" "My.Schema"."e%", "50% :d" timestamptz, "X" int,
                                                    PRIMARY KEY ("K; $1", "50% :d"));
           INSERT INTO "My.Schema"."a ""b"" %s :c" VALUES ('a', now(), 1)""")
    c.predict_into(db.table('"My.Schema".a "b" %s :c'), '"My.Schema".x"; --%')
    joined = 'SELECT prediction FROM "My.Schema"."x""; --%" NATURAL JOIN "My.Schema"."a ""b"" %s :c"'
    assert sql(joined) == [("low",)]


def test_bad_requests_name_their_remedy(db, c, sql):
    sql("CREATE VIEW keyless AS TABLE asked")
    with pytest.raises(InvalidInput, match="key="):
        c.predict_into("keyless", "out")
    with pytest.raises(NotFound, match="no schema"):
        c.predict_into("asked", "absent.out")
    with pytest.raises(InvalidInput, match="kk"):
        c.predict_into("asked", "out", kk=3)
    with pytest.raises(InvalidInput, match="regression"):
        db.create("r", [[1]], [0.5]).predict_into("asked", "out", probabilities=True)
    assert sql("SELECT to_regclass('out')") == [(None,)]


def test_a_transaction_undoes_the_output(db, c, sql):
    with pytest.raises(KeyError), db.transaction():
        c.predict_into("asked", "out")
        raise KeyError
    assert sql("SELECT to_regclass('out')") == [(None,)]
