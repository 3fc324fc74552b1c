"""`where=` on features, judged against the same conditions in plain Python."""

import operator
from datetime import UTC, date, datetime, timedelta, timezone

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


def test_metadata_of_the_same_name_keeps_its_meaning(shared_db):
    c = shared_db.create("both", {"x": [1, 2, 3], "zip": [1, 2, 3]}, ["y"] * 3, kinds={"zip": "category"})
    assert c.count({"x": 1}) == 1
    c.add({"x": 4, "zip": "unknown"}, "y", metadata={"x": "four"})
    with pytest.warns(Notice, match="'x' in where means the metadata key.* only the feature"):
        assert [c.count({"x": value}) for value in (1, "four", None)] == [0, 1, 3]
    assert c.count({"zip": {"$gte": 2}}) == 2
    assert (c.delete(where={"zip": "unknown"}), c.delete(where={"x": {"$ne": 1}})) == (1, 2)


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


def test_a_misspelt_feature_gets_a_notice_and_a_metadata_key_none(db):
    rows = [{"type": kind, "size": size} for size, kind in enumerate(["Condo", "House", "House"])]
    c = db.create("homes", rows, ["a", "b", "b"], metadata=[{"sizes": 1}, {}, {}])
    for key in ("typ", "Type"):
        with pytest.warns(Notice, match=f"no instance has the key '{key}'. Did you mean 'type'"):
            assert c.predict(rows[0], where={key: {"$ne": "Condo"}}, k=1).tolist() == ["a"]
    with pytest.raises(InvalidInput, match="Did you mean 'type'"):
        c.delete(where={"typ": {"$ne": "Condo"}})
    assert (c.count({"sizes": 1}), c.count({"owner": "x"})) == (1, 0)


def test_one_row_of_metadata_does_not_take_over_a_feature_in_silence(db):
    c = db.create("homes", {"type": ["Condo", "House"] * 5, "x": range(10)}, ["a"] * 10)
    c.add({"type": "Condo", "x": 1}, "a", metadata={"type": "import"})
    for where in ({"type": {"$ne": "Condo"}}, {"type": None}, {"$or": [{"x": 0}, {"type": {"$in": [None]}}]}):
        with pytest.raises(InvalidInput, match="'type' in where means the metadata key.* give their ids"):
            c.delete(where=where)
    with pytest.warns(Notice, match="means the metadata key"):
        assert [n.id for n in c.neighbors({"type": "House", "x": 1}, where={"type": "import"})[0]] == [10]
    with pytest.warns(Notice, match="means the metadata key"):
        assert c.delete(where={"type": "import"}) == 1
    assert (len(c), c.count({"type": "Condo"})) == (10, 5)


def test_a_column_that_is_stored_twice_gets_a_notice_only_where_the_two_differ(db):
    rows = [{"type": "Condo", "x": 1.0}, {"type": "House", "x": 2.5}, {"type": None, "x": None}]
    c = db.create("homes", rows, ["a"] * 3, metadata=[*rows[:2], None])
    assert (c.count({"x": 1}), c.delete(where={"type": {"$ne": "Condo"}})) == (1, 2)
    c.add(rows[0], "a", metadata={"type": "import"})
    with pytest.warns(Notice, match="different values in the two"):
        assert c.count({"type": "Condo"}) == 1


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
    with pytest.warns(Notice, match=r"\['S', 'L'\]. Such a value has no rank"):
        assert c.count({"s": "XL"}) == 0
