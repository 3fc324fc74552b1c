"""A value under a wrong name is refused, in loads and in queries."""

import json

import pandas as pd
import polars as pl
import pytest

from ibldb.errors import InvalidInput, Notice
from ibldb.io import table
from tests.io.loading import write

RIGHT, WRONG = {"sqft": 900, "beds": 2, "price": 1.5}, {"sqfeet": 3000, "beds": 3, "price": 2.5}


@pytest.fixture(scope="module")
def houses(shared_db):
    return shared_db.create("houses", [RIGHT | {"tenant": "a"}], target="price", metadata_columns="tenant")


@pytest.mark.parametrize("verb", ["add", "predict", "neighbors"])
@pytest.mark.parametrize(
    "form",
    [
        lambda _: WRONG,
        lambda _: [RIGHT] * 40 + [WRONG] + [RIGHT] * 3,
        lambda _: [WRONG] * 32 + [RIGHT] * 32,
        lambda _: pd.DataFrame([WRONG]),
        lambda _: pd.DataFrame([RIGHT, WRONG]),
        lambda _: pl.DataFrame([RIGHT, WRONG]),
        lambda folder: write(folder, f"{json.dumps(RIGHT)}\n{json.dumps(WRONG)}", "q.jsonl"),
        lambda folder: write(folder, "sqft,beds,sqfeet,price\n900,2,,1\n,3,3000,2\n"),
    ],
)
def test_the_error_names_the_absent_feature_and_the_unknown_key(houses, verb, form, tmp_path, monkeypatch):
    monkeypatch.setattr(table, "_CHUNK_ROWS", 16)
    with pytest.raises(InvalidInput, match="'sqft'.*'sqfeet'"):
        getattr(houses, verb)(form(tmp_path))
    assert len(houses) == 1


def test_a_sql_table_is_held_to_the_same_rule(db, sql):
    c = db.create("c", [RIGHT], target="price")
    sql("CREATE TABLE t (id int PRIMARY KEY, sqft int, sqfeet int, beds int, price float8)")
    sql("INSERT INTO t VALUES (5, 900, NULL, 2, 1), (6, NULL, 3000, 3, 2)")
    for verb in (c.add, c.predict):
        with pytest.raises(InvalidInput, match="'sqft' in row 1 .*'sqfeet'"):
            verb(db.table("t"))


def test_a_dict_without_a_feature_may_have_no_unknown_key_at_all(houses):
    with pytest.raises(InvalidInput, match="'sqft' in row 1.*'area'.*give 'sqft' as None"):
        houses.add([RIGHT, {"area": 70, "beds": 1, "price": 1.0}])


@pytest.mark.parametrize(
    ("row", "names"),
    [
        (RIGHT | {"tennant": "a"}, "'tenant'.*'tennant'"),
        (pd.DataFrame([RIGHT | {"tennant": "a"}]), "'tenant'.*'tennant'"),
        ({"sqft": 1, "beds": 1, "prize": 2.5}, "'price'.*'prize'"),
    ],
)
def test_so_is_a_wrong_name_for_metadata_or_the_target(houses, row, names):
    with pytest.raises(InvalidInput, match=names):
        houses.add(row, unlabelled="keep")


@pytest.mark.parametrize(
    "query",
    [
        {"beds": 3},
        RIGHT | {"note": "x"},
        {"beds": 3, "Price": 2, "id": 7, "tenant": "b"},
        {"SQFT": 1, "note": "x", "beds": 1},
        {"sqft": None, "beds": 3, "note": "x"},
        [RIGHT | {"note": "x"}, {"beds": 3, "note": "y"}],
        pd.DataFrame({"sqft": [None, 1], "beds": [1, 2], "note": ["x", None]}),
        pd.DataFrame({"sqft": [None, 1], "beds": [1, 2], "sqft_2": [5, 6]}),
        pd.DataFrame({"sqft": [None], "beds": [1], "sqft_2": [5]}),
    ],
)
def test_a_missing_value_or_an_extra_key_alone_is_no_slip(houses, query):
    assert set(houses.predict(query)) == {1.5}


def test_an_extra_column_is_never_dropped_in_silence(db):
    c = db.create("c", [RIGHT], target="price")
    with pytest.warns(Notice, match="'note'.* not stored"):
        c.add([RIGHT] * 30 + [RIGHT | {"note": "x"}])
