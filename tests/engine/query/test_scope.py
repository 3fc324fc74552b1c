"""With a scope, each query is answered as `where={"tenant": ...}` would answer it, and from nothing else."""

import asyncio
import csv
import warnings

import numpy as np
import pandas as pd
import psycopg
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ibldb
import ibldb.aio
from ibldb.cli import main
from ibldb.errors import AlreadyExists, InvalidInput, Notice
from ibldb.postgres.session import Session

TENANTS = [7, "acme", "007", "12:30", 2.5, "2024-01-01", "lone"]
PLAIN = {"k": 3, "history_days": 1}


def table(size, seed=0):
    """Tenants share many rows' features, and have classes and colours of their own beside common ones."""
    rng = np.random.default_rng(seed)
    rows = []
    for number in [*rng.integers(len(TENANTS) - 1, size=size).tolist(), len(TENANTS) - 1]:
        rows.append(
            {
                "tenant": TENANTS[number],
                "x": float(rng.integers(size // 8)),
                "z": float(rng.integers(4)),
                "colour": ["red", f"colour{number}"][rng.integers(2)],
                "y": "common" if rng.random() < 0.3 else f"secret{number}-{rng.integers(10)}",
            }
        )
    return rows


@pytest.fixture(scope="module", params=[80, 900], ids=["untagged", "tagged"])
def pair(request, shared_db):
    """A collection with a scope, and its twin in which the tenant is only metadata."""
    rows = table(request.param)
    scoped = shared_db.create(f"scoped{request.param}", rows, target="y", scope="tenant", **PLAIN)
    twin = shared_db.create(f"twin{request.param}", rows, target="y", metadata_columns=["tenant"], **PLAIN)
    for c in (scoped, twin):
        c.add([rows[0]] * 20)
        c.correct([{"tenant": "acme", "x": 1.0, "z": 1.0, "colour": "red"}], ["put right"])
    return scoped, twin


QUERIES = st.lists(
    st.fixed_dictionaries(
        {
            "tenant": st.sampled_from([*TENANTS, "stranger"]),
            "x": st.sampled_from([None, 1.0, 1.0, 2.5, 6.0]),
            "z": st.sampled_from([None, 1.0, 1.0, 3.0]),
            "colour": st.sampled_from(["red", "red", "colour0", "colour1"]),
        }
    ),
    min_size=1,
    max_size=6,
)
OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "k": st.sampled_from([1, 8]),
        "weights": st.just("distance"),
        "ties": st.just("first"),
        "smoothing": st.just(20),
        "class_weights": st.just("balanced"),
        "method": st.just("lookup+knn"),
        "search": st.sampled_from(["exact", "bulk"]),
        "where": st.just({"z": {"$gte": 1}}),
    },
)


def one_by_one(twin, verb, queries, options):
    for query in queries:
        where = {"tenant": query["tenant"]} | options.get("where", {})
        yield getattr(twin, verb)(query, **options | {"where": where})[0]


@pytest.mark.filterwarnings("ignore::ibldb.errors.Notice")
@settings(max_examples=15, derandomize=True, deadline=None)
@given(queries=QUERIES, options=OPTIONS)
def test_a_mixed_batch_is_answered_as_each_query_is_under_its_filter(pair, queries, options):
    scoped, twin = pair
    expected = list(one_by_one(twin, "explain", queries, options))
    assert scoped.predict(queries, **options).tolist() == [each.value for each in expected]
    for found, wanted in zip(scoped.explain(queries, **options), expected, strict=True):
        assert (found.value, found.neighbors, found.notes) == (wanted.value, wanted.neighbors, wanted.notes)
        assert found.probabilities == pytest.approx(wanted.probabilities)


@pytest.mark.filterwarnings("ignore::ibldb.errors.Notice")
def test_every_other_verb_keeps_to_the_scope(pair):
    scoped, twin = pair
    queries = [*table(80, seed=1)[:8], table(len(twin) - 22)[0], {"tenant": "stranger", "x": 1, "z": 1}]
    for verb in ("neighbors", "lookup"):
        expected = list(one_by_one(twin, verb, queries, {}))
        assert getattr(scoped, verb)(queries) == expected
        assert [found for chunk in getattr(scoped, f"iter_{verb}")(queries) for found in chunk] == expected
    shares = np.array(list(one_by_one(twin, "predict_proba", queries, {"smoothing": 1})))
    np.testing.assert_allclose(scoped.predict_proba(queries, smoothing=1), shares)
    (answers,) = scoped.iter_predict(queries, probabilities=True)
    explained = list(one_by_one(twin, "explain", queries, {}))
    assert [answer.probabilities for answer in answers] == [each.probabilities for each in explained]
    now = scoped.history()[0].number
    assert scoped.predict(queries, as_of=now).tolist() == [each.value for each in explained]
    for instance, similar in zip(scoped.get(range(8)), scoped.similar(range(8)), strict=True):
        assert similar == twin.similar(instance.id, where=instance.metadata)[0]


def test_an_unknown_tenant_gets_no_answer_and_a_missing_one_an_error(pair):
    scoped, _ = pair
    query = {"x": 1.0, "z": 1.0, "colour": "red"}
    with pytest.warns(Notice, match="1 query: there is no labelled instance with the query's 'tenant'.$"):
        answers = scoped.predict([query | {"tenant": "stranger"}, query | {"tenant": "acme"}])
    assert answers.tolist() == [None, "put right"]
    for verb in (scoped.predict, scoped.explain, scoped.neighbors, scoped.lookup):
        with pytest.raises(InvalidInput, match="no 'tenant' in row 1"):
            verb([query | {"tenant": 7}, query])
        with pytest.raises(InvalidInput, match="no 'tenant' in row 0"):
            verb(query)
        with pytest.raises(InvalidInput, match="no 'tenant' in row 0"):
            verb(pd.DataFrame([query]))


def test_no_notice_or_error_tells_of_another_tenant(pair):
    scoped, _ = pair
    query = {"tenant": "acme", "x": 2.0, "z": 1.0, "colour": "colour0"}
    with pytest.warns(Notice, match="Unseen categories .*colour0"):
        scoped.predict([query, query | {"tenant": 7}])
    with pytest.raises(InvalidInput, match="which is no class") as error:
        scoped.predict(query, class_weights={"secret0": 2})
    assert "secret0-" not in str(error.value)


def test_a_tenant_is_the_same_from_a_file_and_from_python(db, tmp_path):
    path = tmp_path / "rows.csv"
    path.write_text("tenant,x,y\n7,1,seven\n007,1,bond\n7e2,1,code\n700,1,many\nacme,2,acme\n")
    c = db.create("c", path, target="y", scope="tenant", k=5)
    c.add([{"tenant": 7, "x": 3, "y": "seven"}, {"tenant": np.float64(8), "x": 3, "y": "eight"}])
    asked = [7, "7", 7.0, np.int64(7), "007", "7e2", 700, "8"]
    expected = ["seven"] * 4 + ["bond", "code", "many", "eight"]
    assert c.predict([{"tenant": tenant, "x": 2} for tenant in asked]).tolist() == expected
    assert [len(found) for found in c.neighbors([{"tenant": "7", "x": 2}, {"tenant": 7, "x": 2}])] == [2, 2]
    assert c.predict(path).tolist() == ["seven", "bond", "code", "many", "acme"]


def test_a_sql_table_the_command_and_aio_keep_to_the_scope(db, tmp_path, monkeypatch):
    rows = [{"tenant": i % 3, "x": float(i), "y": f"of {i % 3}"} for i in range(30)]
    pd.DataFrame(rows).to_csv(tmp_path / "rows.csv", index=False)
    monkeypatch.chdir(tmp_path)
    assert not main(["load", "c", "rows.csv", "--target", "y", "--scope", "tenant", "--db", db.url])
    assert not main(["predict", "c", "rows.csv", "--output", "out.csv", "--db", db.url])
    with (tmp_path / "out.csv").open() as answers:
        assert [row["prediction"] for row in csv.DictReader(answers)] == [row["y"] for row in rows]
    with psycopg.connect(db.url, autocommit=True) as connection:
        connection.execute("CREATE TABLE asked (id int PRIMARY KEY, tenant int, x float8)")
        connection.execute("INSERT INTO asked SELECT n, n % 4, 5 FROM generate_series(0, 7) n")
        with pytest.warns(Notice, match="No answer for 2 queries"):
            db.open("c").predict_into("asked", "answered", probabilities=True)
        found = connection.execute("SELECT prediction, probabilities FROM answered ORDER BY id").fetchall()
    assert found == [*((f"of {n}", {f"of {n}": 1.0}) for n in range(3)), (None, None)] * 2

    async def ask():
        async with await ibldb.aio.connect(db.url) as other:
            c = await other.create("d", rows, target="y", scope="tenant")
            return await c.predict(rows)

    assert asyncio.run(ask()).tolist() == [row["y"] for row in rows]


def test_a_replace_never_overwrites_the_row_of_another_tenant(db):
    c = db.create("c", [{"tenant": 7, "x": 1, "y": "a"}], ids=[1], target="y", scope="tenant")
    with pytest.raises(AlreadyExists, match="id 1 of row 0 belongs to another 'tenant'"):
        c.add({"tenant": 8, "x": 2, "y": "b"}, ids=1, replace=True)
    c.add({"tenant": "7", "x": 2, "y": "c"}, ids=1, replace=True)
    assert c.predict({"tenant": 7, "x": 2}).tolist() == ["c"]


@pytest.mark.parametrize("index", [False, "cells"])
def test_a_batch_of_many_tenants_takes_few_statements_and_a_large_one_its_index(db, monkeypatch, index):
    rng = np.random.default_rng(0)
    tenant = np.append(np.arange(600) % 60, [-1] * 5500)
    rows = pd.DataFrame(
        {"tenant": tenant, "x": rng.random(6100), "z": rng.random(6100), "y": rng.random(6100)}
    )
    c = db.create("c", rows, target="y", scope="tenant", k=1, scale="none", index=index)
    queries = rows[:60].assign(x=0.5, z=0.5)
    nearest = np.hypot(rows.x - 0.5, rows.z - 0.5).groupby(rows.tenant).idxmin()
    statements = []
    send = Session.rows
    monkeypatch.setattr(Session, "rows", lambda *a, **named: statements.append(a[1]) or send(*a, **named))
    assert c.predict(queries).tolist() == rows.y[nearest[queries.tenant]].tolist()
    assert len(statements) < 5
    labelled = db.create("d", rows[:600].assign(y=rows.y > 0.5), target="y", scope="tenant", smoothing=1)
    statements.clear()
    labelled.predict(queries)
    assert len(statements) < 7
    asked = [{"tenant": tenant, "x": 0.5, "z": 0.5} for tenant in (-1, 3)]
    assert c.predict(asked).tolist() == rows.y[nearest[[-1, 3]]].tolist()


def test_the_past_from_before_the_scope_is_refused(db):
    c = db.create("c", table(80), target="y", **PLAIN)
    before = c.history()[0].number
    c.alter(scope="tenant")
    with warnings.catch_warnings(action="error"):
        assert c.predict({"tenant": "lone", "x": 1, "z": 1})[0] == table(80)[-1]["y"]
    with pytest.raises(InvalidInput, match="before 'tenant' became the scope"):
        c.predict({"tenant": "lone", "x": 1, "z": 1}, as_of=before)


def test_a_tenant_without_labels_is_suggested_though_others_have_the_same_rows(db):
    known = [{"tenant": "old", "x": float(x), "y": "a"} for x in range(20)]
    waiting = [{"tenant": tenant, "x": x + 0.01} for tenant in ("old", "new", "newer") for x in range(20)]
    c = db.create("c", known + waiting, target="y", scope="tenant", unlabelled="keep", k=3)
    assert {instance.metadata["tenant"] for instance in c.suggest(2)} == {"new", "newer"}


def test_recency_keeps_to_the_scope(db):
    rows = [row | {"day": number // 10} for number, row in enumerate(table(900))]
    given = {"target": "y", "time": "day", "k": 8, "recency": 0.7}
    scoped = db.create("scoped", rows, scope="tenant", **given)
    twin = db.create("twin", rows, metadata_columns=["tenant"], **given)
    queries = table(900, seed=1)[:12]
    np.testing.assert_allclose(
        scoped.predict_proba(queries), list(one_by_one(twin, "predict_proba", queries, {}))
    )
    assert scoped.predict(queries).tolist() == list(one_by_one(twin, "predict", queries, {}))
