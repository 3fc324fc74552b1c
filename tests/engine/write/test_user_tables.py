"""Users' own tables as instances and as queries."""

from datetime import UTC, date, datetime
from uuid import UUID

import numpy as np
import pytest
import sqlalchemy as sa
from pgvector.sqlalchemy import HALFVEC, VECTOR
from sqlalchemy import orm

import ibldb
from ibldb.errors import AlreadyExists, InvalidInput, NotFound, Notice
from ibldb.io.intake import Intake

PETS = sa.Table(
    "pets",
    sa.MetaData(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("mass", sa.Float),
    sa.Column("kind", sa.Text),
)


@pytest.fixture
def pets(db, sql):
    sql("CREATE TABLE public.pets (number int PRIMARY KEY, mass float8, kind text)")
    sql("INSERT INTO pets VALUES (30, 31.5, 'dog'), (10, 4.5, 'cat'), (20, 3.5, 'cat')")
    return db.table("pets")


def test_the_primary_key_gives_the_ids_and_is_no_feature(db, pets):
    c = db.create("c", pets, target="kind", k=1)
    assert c.get(30)[0].features == {"mass": 31.5}
    assert c.predict(pets).tolist() == ["cat", "cat", "dog"]
    assert [found[0].id for found in c.lookup(pets)] == [10, 20, 30]
    assert c.add([{"number": 7, "mass": 1, "kind": "rat"}]) == [7]


def test_loading_again_brings_changed_rows_up_to_date(db, pets, sql):
    c = db.create("c", pets, target="kind")
    sql("UPDATE pets SET kind = 'fox', mass = 6 WHERE number = 10; INSERT INTO pets VALUES (40, 9, 'dog')")
    with pytest.raises(AlreadyExists, match="replace=True"):
        c.add(pets)
    assert c.add(pets, replace=True) == [10, 20, 30, 40]
    assert (len(c), c.get(10)[0].target, c.get(10)[0].features) == (4, "fox", {"mass": 6})


def test_a_collection_from_elsewhere_takes_a_table(db, pets):
    c = db.create("c", [{"mass": 1.5, "kind": "rat"}], target="kind")
    assert c.add(pets) == [10, 20, 30]
    assert c.add(pets, ids=["a", "b", "c"]) == ["a", "b", "c"]


def test_sqlalchemy_tables_and_selects_are_data(db, pets):
    class Pet:
        pass

    orm.registry().map_imperatively(Pet, PETS)
    other = PETS.alias()
    c = db.create("c", target="kind")
    for source, ids in [
        (PETS, [10, 20, 30]),
        (other, [10, 20, 30]),
        (sa.table("pets"), [10, 20, 30]),
        (sa.select(Pet).where(Pet.kind.like("d%")), [30]),
        (sa.select(PETS).where(PETS.c.number.in_([10, 30])), [10, 30]),
        (sa.select(PETS.c.number.label("n"), PETS.c.mass, PETS.c.kind), [10, 20, 30]),
        (sa.select(PETS).join(other, other.c.number == PETS.c.number + 10), [10, 20]),
        (sa.text("SELECT * FROM pets WHERE kind LIKE 'c%'"), [10, 20]),
    ]:
        assert sorted(c.add(source, replace=True)) == ids


def test_column_types_become_sensible_features(db, sql):
    sql("""CREATE TYPE grade AS ENUM ('1', '2'); CREATE DOMAIN price AS numeric(8, 2);
           CREATE TABLE t (id uuid PRIMARY KEY, cost price, cash money, small real, grade grade, day date,
                           at timestamptz, took interval, ok bool, code char(5), net inet, pair float8[],
                           extra jsonb, grades grade[], raw bytea, y numeric);
           INSERT INTO t VALUES
             ('00000000000000000000000000000001', 1.25, 3.5, 39.1, '1', '2020-01-02', '2020-01-02 03:00+02',
              '1 hour', true, 'ab', '10.0.0.1', '{1,2.5}', '{"a": [1]}', '{1,2}', 'x', 0.5),
             ('00000000000000000000000000000002', 'NaN', null, null, '2', 'infinity', null,
              null, null, null, null, null, null, null, 'y', 2)""")
    with pytest.warns(Notice, match="'raw' is left out"):
        c = db.create("c", db.table("t"), target="y", metadata_columns=["extra", "grades"])
    first, second = c.get([str(UUID(int=1)), str(UUID(int=2))])
    assert first.features == {
        "cost": 1.25,
        "cash": 3.5,
        "small": 39.1,
        "grade": "1",
        "day": date(2020, 1, 2),
        "took": 3600,
        "at": datetime(2020, 1, 2, 1, tzinfo=UTC),
        "ok": True,
        "code": "ab",
        "net": "10.0.0.1/32",
        "pair": [1, 2.5],
    }
    assert first.metadata == {"extra": {"a": [1]}, "grades": ["1", "2"]}
    assert {name for name, value in second.features.items() if value is not None} == {"grade"}
    assert (c.describe().task, c.describe().features["grade"]) == ("regression", "category")


def test_vector_columns_work_with_the_extension_off_the_search_path(url, sql):
    sql("""CREATE SCHEMA "Ext s"; ALTER EXTENSION vector SET SCHEMA "Ext s";
           CREATE TABLE docs (id int PRIMARY KEY, v "Ext s".vector(2), h "Ext s".halfvec(2), y text);
           INSERT INTO docs VALUES (1, '[0.1,2]', '[0.5,1]', 'a'), (2, '[5,6]', null, 'b')""")
    docs = sa.table(
        "docs", sa.column("id"), sa.column("v", VECTOR(2)), sa.column("h", HALFVEC(2)), sa.column("y")
    )
    with ibldb.connect(url) as db:
        c = db.create("c", db.table("docs"), target="y")
        assert c.get(1)[0].features == {"v": [float(np.float32(0.1)), 2], "h": [0.5, 1]}
        assert [found[0].id for found in c.lookup(sa.select(docs))] == [1, 2]
        arrays = db.create("arrays", np.array([[0.1, 2], [5, 6]], np.float32), ["a", "b"], method="lookup")
        assert arrays.predict(sa.select(docs.c.id, docs.c.v)).tolist() == ["a", "b"]


def test_a_composite_key_becomes_a_json_list(db, sql):
    sql("""CREATE TABLE sales (shop text, day date, price float8, sold float8, PRIMARY KEY (shop, day));
           INSERT INTO sales VALUES ('é', '2020-01-02', 1, 1.5), ('é', '2020-01-03', 2, 2.5)""")
    c = db.create("c", db.table("sales"), target="sold", kinds={"day": "time"})
    assert list(c.describe().features) == ["day", "price"]
    assert c.add(db.table("sales"), replace=True) == ['["é", "2020-01-02"]', '["é", "2020-01-03"]']
    assert len(c) == 2


def test_without_a_key_the_remedy_is_named(db, pets, sql):
    sql("CREATE VIEW weighed AS SELECT mass, kind FROM pets")
    with pytest.warns(Notice, match="key="):
        c = db.create("c", db.table("weighed"), target="kind")
    with pytest.raises(InvalidInput, match="key="):
        c.add(db.table("weighed"), replace=True)
    assert sorted(c.add(db.table("weighed", key="mass"))) == ["3.5", "31.5", "4.5"]
    with pytest.raises(InvalidInput, match="Did you mean 'mass'"):
        db.table("weighed", key="mas")


def test_both_passes_of_a_load_see_the_same_rows(db, pets, sql, monkeypatch):
    real = Intake.batches

    def after_a_write(*arguments):
        sql("INSERT INTO pets VALUES (40, 1, 'rat')")
        return real(*arguments)

    monkeypatch.setattr(Intake, "batches", after_a_write)
    assert len(db.create("c", pets, target="kind")) == 3


def test_a_select_that_writes_is_refused(db, pets, sql):
    sql("CREATE SEQUENCE tickets")
    with pytest.raises(InvalidInput, match="read-only"):
        db.create("c", sa.select(PETS, sa.func.nextval("tickets")), target="kind")
    assert db.names() == []


def test_failures_are_ours_and_store_nothing(db, pets):
    with pytest.raises(NotFound, match="letter case"):
        db.table("Pets")
    for bad in ("", "a.b.c", "x" * 64, "a\0", None, 7):
        with pytest.raises(InvalidInput):
            db.table(bad)
    for bad in (
        sa.select(PETS, sa.column("absent")),
        sa.select(PETS, 1 / (PETS.c.number - 20)),
        sa.select(PETS).where(PETS.c.kind == sa.bindparam("unset")),
        sa.text("SELECT mass, mass FROM pets"),
        sa.delete(PETS),
    ):
        with pytest.raises(InvalidInput):
            db.create("c", bad, target="kind")
    assert db.names() == []
    db.close()
    with pytest.raises(InvalidInput, match="closed"):
        db.table("pets")
