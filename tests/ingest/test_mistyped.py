import json

import pandas as pd
import pytest

from ibldb.errors import InvalidInput, Notice
from ibldb.features.rows import Rows
from ibldb.ingest import table
from ibldb.ingest.intake import Records, queries
from tests.ingest.loading import load, write

RIGHT, WRONG = {"sqft": 900, "beds": 2}, {"sqfeet": 3000, "beds": 3}


@pytest.fixture
def houses():
    return load([RIGHT | {"price": 1.5}], target="price")


def notices(houses, data):
    return Rows.join(list(queries(data, houses.schema))).take([0]).notices


@pytest.mark.parametrize(
    "form",
    [
        lambda _: WRONG,
        lambda _: [WRONG, WRONG],
        lambda _: [RIGHT] * 40 + [WRONG] * 40,
        lambda _: [WRONG] * 32 + [RIGHT] * 32,
        lambda _: pd.DataFrame([RIGHT, WRONG]),
        lambda folder: write(folder, json.dumps(WRONG), "q.jsonl"),
        lambda folder: write(folder, "sqft,beds,sqfeet\n900,2,\n,3,3000\n"),
    ],
)
def test_one_notice_names_the_absent_feature_and_the_unknown_key(houses, form, tmp_path, monkeypatch):
    monkeypatch.setattr(table, "_CHUNK_ROWS", 16)
    (notice,) = notices(houses, form(tmp_path))
    assert "lacks 'sqft' and has 'sqfeet'" in notice


@pytest.mark.parametrize(
    "query",
    [
        {"beds": 3},
        RIGHT | {"note": "x"},
        {"beds": 3, "Price": 2},
        {"SQFT": 1, "note": "x", "beds": 1},
        {"sqft": None, "beds": 3, "note": "x"},
        pd.DataFrame({"sqft": [None, 1], "beds": [1, 2], "note": ["x", "y"]}),
    ],
)
def test_a_missing_value_or_an_extra_key_alone_is_no_slip(houses, query):
    assert notices(houses, query) == ()


@pytest.mark.parametrize(
    "query",
    [pd.DataFrame({"area": [1], "beds": [1]}), Records(["area", "beds"], lambda: iter([(1, 1)]), name="t")],
)
def test_a_table_without_the_column_is_refused_with_both_names(houses, query):
    with pytest.raises(InvalidInput, match="no column 'sqft'.*'area'"):
        notices(houses, query)


def test_add_names_both_in_one_notice(houses):
    with pytest.warns(Notice, match="'sqfeet'.* not stored.* lack 'sqft'") as heard:
        houses.add([WRONG | {"price": 2}])
    assert len(heard) == 1
