"""`where=` on features, judged against the same conditions in plain Python."""

import operator
from datetime import UTC, date, datetime, timedelta, timezone
from functools import partial
from itertools import product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ibldb.errors import InvalidInput, Notice

VALUES = {
    "n": [-3, 0, 1e-7, 0.1, 2, 10, 2**60, 2**60 + 1, 1e22],
    "word": ["a", "B", 'q"\\', "ñ", "10", "9"],
    "zip": [9, 10, 100],
    "at": [
        datetime(2024, 5, 1),
        datetime(2024, 5, 1, 2, tzinfo=timezone(timedelta(hours=2))),
        datetime(2024, 5, 1, 8),
        datetime(2024, 5, 1, 8, tzinfo=UTC),
        datetime(2024, 5, 1, 8, 0, 0, 5, tzinfo=UTC),
        datetime(2023, 12, 31, 23, 59),
    ],
    "ok": [True, False],
}
RNG = np.random.default_rng(0)
ROWS = [
    {name: [*values, None][RNG.integers(len(values) + 1)] for name, values in VALUES.items()} | {"v": [i, 0]}
    for i in range(60)
]
RANGES = {"$gt": operator.gt, "$gte": operator.ge, "$lt": operator.lt, "$lte": operator.le}


@pytest.fixture(scope="module")
def c(shared_db):
    metadata = [{"odd": i % 2} for i in range(60)]
    return shared_db.create(
        "c", ROWS, ["y"] * 60, kinds={"zip": "category"}, metadata=metadata, history_days=1
    )


@st.composite
def conditions(draw):
    name = draw(st.sampled_from(list(VALUES)))
    sign = draw(st.sampled_from(["$eq", "$ne", "$in", *(RANGES if name != "ok" else ())]))
    value = st.sampled_from(VALUES[name] + [None] * (sign not in RANGES))
    return name, sign, draw(st.lists(value, max_size=3) if sign == "$in" else value)


def meets(row, name, sign, operand):
    def plain(value):
        return value.replace(tzinfo=value.tzinfo or UTC) if isinstance(value, datetime) else value

    if sign in RANGES:
        return row[name] is not None and RANGES[sign](plain(row[name]), plain(operand))
    return (plain(row[name]) in map(plain, operand if sign == "$in" else [operand])) != (sign == "$ne")


@given(conditions(), conditions(), st.sampled_from([{}, {"search": "bulk"}, {"as_of": 1}]))
def test_every_operator_on_every_kind(c, first, second, options):
    one, other = ({name: {sign: operand}} for name, sign, operand in (first, second))
    assert c.count(one) == sum(meets(row, *first) for row in ROWS)
    where = {"$or": [one, other | {"odd": 1}]}
    expected = {i for i, row in enumerate(ROWS) if meets(row, *first) or (meets(row, *second) and i % 2)}
    assert {n.id for n in c.neighbors(ROWS[0], k=60, where=where, **options)[0]} == expected


def test_a_value_may_be_spelled_as_in_a_query(c):
    for spelled, plain in [
        ({"n": "2.0"}, {"n": 2}),
        ({"zip": {"$gt": "9"}}, {"zip": {"$in": [10, 100]}}),
        ({"word": " a "}, {"word": "a"}),
        ({"at": {"$lte": date(2024, 5, 1)}}, {"at": {"$lt": "1 May 2024 08:00"}}),
        ({"ok": "yes"}, {"ok": True}),
    ]:
        assert c.to_arrow(spelled)["id"] == c.to_arrow(plain)["id"]
        assert 0 < c.count(spelled) < 60


@pytest.mark.parametrize(
    ("where", "message"),
    [
        ({"n": "many"}, "'n' has 'many' in where, which is not a number"),
        ({"n": {"$gt": None}}, "a range needs"),
        ({"zip": {"$lt": "low"}}, "a range needs"),
        ({"ok": {"$gt": False}}, "a range needs"),
        ({"v": {"$eq": [1, 0]}}, "'v', which is a vector"),
    ],
)
def test_a_value_that_does_not_suit_the_feature_is_refused(c, where, message):
    with pytest.raises(InvalidInput, match=message):
        c.delete(where=where)


def test_a_range_passes_over_text_among_categories_that_are_numbers(shared_db):
    c = shared_db.create("both", {"x": [1, 2, 3], "zip": [1, 2, 3]}, ["y"] * 3, kinds={"zip": "category"})
    c.add({"x": 4, "zip": "unknown"}, "y")
    assert (c.count({"zip": {"$gte": 2}}), c.delete(where={"zip": "unknown"})) == (2, 1)


@pytest.mark.parametrize("index", ["hnsw", "cells"])
def test_it_holds_under_an_index(shared_db, index):
    x, kind = RNG.normal(size=(800, 2)), RNG.choice(["common", "rare"], 800, p=[0.98, 0.02])
    c = shared_db.create(
        "indexed", {"a": x[:, 0], "b": x[:, 1], "kind": kind}, x[:, 0], scale="none", replace=True
    )
    c.configure(index=index, filter_keys=["kind"])
    c.build_index()
    assert c.info().search == index
    for wanted in ("common", "rare"):
        among = np.flatnonzero(kind == wanted)
        found = c.neighbors({"a": 0, "b": 0, "kind": "common"}, where={"kind": wanted})[0]
        assert [n.id for n in found] == among[np.hypot(*x[among].T).argsort()[:5]].tolist()


def test_a_place_is_filtered_by_its_columns(shared_db):
    rows = {"lat": [10, 50.5, None], "lon": [-170, 8, None], "y": list("abc")}
    c = shared_db.create("places", rows, target="y", locations={"place": ("lat", "lon")})
    assert c.to_arrow({"lat": {"$gt": 9.5}, "lon": {"$lt": 0}})["y"].to_pylist() == ["a"]
    assert [c.count(where) for where in ({"lat": 50.5}, {"lon": None}, {"place": None})] == [1, 1, 1]


def test_a_misspelt_feature_never_lets_every_row_through(db):
    rows = [{"type": kind, "size": size} for size, kind in enumerate(["Condo", "House", "House"])]
    c = db.create("homes", rows, ["a", "b", "b"], metadata=[{"sizes": 1}, {}, {}])
    verbs = (c.count, c.to_arrow, partial(c.predict, rows[0]), c.delete)
    for key, verb in product(("typ", "Type"), verbs):
        with pytest.raises(InvalidInput, match=f"no instance has the key '{key}'. Did you mean 'type'"):
            verb(where={key: {"$ne": "Condo"}})
    assert (c.count({"sizes": 1}), c.count({"owner": "x"})) == (1, 0)


BIRDS = {"island": ["Dream", "Biscoe"] * 2, "lat": [1, 2, 3, 4], "lon": [0, 1, 0, 1]}
PLACE = {"locations": {"at": ("lat", "lon")}}


@pytest.mark.parametrize("key", ["island", "at", "lat"])
def test_metadata_under_a_features_name_is_refused(shared_db, key):
    with pytest.raises(InvalidInput, match=f"has the key '{key}', which is the name of a feature"):
        shared_db.create("refused", BIRDS, list("abab"), metadata={key: "north"}, **PLACE)
    c = shared_db.create("birds", BIRDS, list("abab"), replace=True, **PLACE)
    for options in ({}, {"ids": [0, 1, 2, 3], "replace": True}):
        with pytest.raises(InvalidInput, match=f"row 2.* has the key '{key}'"):
            c.add(BIRDS, list("abab"), metadata=[{}, {}, {key: "north"}, {}], **options)
    assert (len(c), c.count({"island": "Dream"})) == (4, 2)


def test_a_new_feature_may_not_take_a_metadata_keys_name(shared_db):
    c = shared_db.create("birds", BIRDS, list("abab"), metadata={"side": "north"}, replace=True)
    with pytest.raises(InvalidInput, match="'side'.* metadata key"):
        c.alter(add={"id": [0, 1], "side": ["left", "right"]}, kinds={"side": "category"})
    assert c.count({"side": "north"}) == 4


def test_where_a_stored_collection_has_both_a_filter_names_either(db, sql, tmp_path):
    db.create("birds", BIRDS, list("abab"))
    sql("""UPDATE ibldb.instances_1 SET metadata = '{"island": "north", "lat": 1.0}' WHERE id = '0'""")
    db.open("birds").export(tmp_path / "birds.parquet")
    for c in (db.open("birds"), db.restore(tmp_path / "birds.parquet", "copy")):
        for verb in (c.count, c.delete, partial(c.predict, BIRDS)):
            with pytest.raises(InvalidInput, match=r"'\$feature.island' or '\$metadata.island'"):
                verb(where={"island": {"$ne": "Dream"}})
        assert (c.count({"$feature.island": "Dream"}), c.count({"$metadata.island": "north"})) == (2, 1)
        # A true copy leaves no doubt.
        assert c.count({"lat": {"$lt": 3}}) == 2
    with pytest.raises(InvalidInput, match="no feature. Did you mean 'island'"):
        c.count({"$feature.islands": 1})


def test_a_key_in_another_case_or_for_the_ids_or_targets_is_pointed_out(db):
    c = db.create("homes", {"Type": ["Condo", "House"], "size": [1, 2]}, ["a", "b"])
    for key, advice in {"type": "mean 'Type'", "id": "pass them to get", "target": "in the metadata"}.items():
        for size in (c.count, lambda where: len(c.to_pandas(where))):
            with pytest.warns(Notice, match=f"no instance has the key '{key}'.*{advice}"):
                assert size({key: "Condo"}) == 0
    for key in ("type", "sizes", "id"):
        with pytest.warns(Notice, match=f"no instance has the key '{key}'"):
            assert c.delete(where={key: 1}) == 0
    c.add({"Type": "Condo", "size": 3}, "a", metadata={"id": 1, "target": "a"})
    assert c.count({"id": 1, "target": "a"}) == 1


def test_a_filter_does_not_say_that_an_unknown_level_is_stored(db):
    c = db.create("c", {"s": pd.Categorical(["S", "L"], ["S", "L"], ordered=True)}, ["a", "b"])
    with pytest.raises(InvalidInput, match=r"none of its ordered categories, \['S', 'L'\]"):
        c.count({"s": "XL"})
