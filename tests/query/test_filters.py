import operator
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ibldb.errors import InvalidInput, Notice
from tests.oracle import ids

VALUES = [None, True, 1, 2.5, 3, "1", "a", "it's", "2024-01-05"]
METADATA = [{}] + [{"a": a, "b'; --": b} for a in [*VALUES, [1]] for b in VALUES[:4]]
SIGNS = {"$gt": operator.gt, "$gte": operator.ge, "$lt": operator.lt, "$lte": operator.le}


def same(a, b):
    return a == b and isinstance(a, bool) == isinstance(b, bool)


def holds(where, metadata):
    def test(stored, name, value):
        if name in SIGNS:
            comparable = type(stored) in ((str,) if isinstance(value, str) else (int, float))
            return comparable and SIGNS[name](stored, value)
        return any(same(stored, v) for v in (value if name == "$in" else [value])) != (name == "$ne")

    return all(
        {"$and": all, "$or": any}[key](holds(part, metadata) for part in value)
        if key.startswith("$")
        else all(
            test(metadata.get(key), *pair)
            for pair in (value if isinstance(value, dict) else {"$eq": value}).items()
        )
        for key, value in where.items()
    )


values = st.sampled_from(VALUES)
conditions = st.one_of(
    values,
    st.fixed_dictionaries({"$ne": values}),
    st.fixed_dictionaries({"$in": st.lists(values, max_size=3)}),
    st.dictionaries(st.sampled_from(list(SIGNS)), st.sampled_from(VALUES[2:]), min_size=1, max_size=2),
)
filters = st.recursive(
    st.dictionaries(st.sampled_from(["a", "b'; --"]), conditions, min_size=1),
    lambda inner: st.dictionaries(
        st.sampled_from(["$and", "$or"]), st.lists(inner, min_size=1, max_size=2), min_size=1
    ),
    max_leaves=3,
)


@pytest.fixture(scope="module")
def c(shared_db):
    rows = [[i % 3, 0] for i in range(len(METADATA))]
    return shared_db.create("c", rows, ["a"] * len(rows), metadata=METADATA, k=100)


@given(where=filters)
def test_filters_mean_what_python_means(c, where):
    expected = [i for i, metadata in enumerate(METADATA) if holds(where, metadata)]
    assert sorted(ids(c.neighbors([[0, 0]], where=where))[0]) == expected
    assert sorted(ids(c.neighbors([[0, 0]] * 2, where=where, search="bulk"))[1]) == expected
    assert ids(c.lookup([[0, 0]], where=where)) == [[i for i in expected if i % 3 == 0]]


def test_both_keys_of_a_filter_must_hold(c):
    assert [n.metadata for n in c.neighbors([[0, 0]], where={"a": 3, "b'; --": 1})[0]] == [
        {"a": 3, "b'; --": 1}
    ]


def test_dates_compare(c):
    found = c.neighbors([[0, 0]], where={"a": {"$gt": date(2024, 1, 1), "$lt": date(2024, 2, 1)}})
    assert {n.metadata["a"] for n in found[0]} == {"2024-01-05"}


def test_a_filter_that_matches_nothing_gives_no_answer(c):
    with pytest.warns(Notice, match="no instance matches the filter"):
        assert c.predict([[0, 0]], where={"a": "nobody"}).tolist() == [None]


@pytest.mark.parametrize(
    "where",
    [
        None,
        {},
        {"$and": []},
        {"$or": [{}]},
        {"a": {}},
        {"a": {"$like": 1}},
        {"$not": {"a": 1}},
        {"a": {"$in": 1}},
        "a=1",
        [],
    ],
)
def test_an_empty_or_unknown_filter_deletes_nothing(c, where):
    with pytest.raises(InvalidInput):
        c.delete(where=where)
    assert len(c) == len(METADATA)


def test_delete_by_filter_and_ids(db):
    c = db.create("c", [[0], [1], [2], [3]], list("abcd"), metadata=[{"t": t} for t in "xxyy"])
    assert (c.delete([0, 2], where={"t": "x"}), c.delete(where={"t": "y"}), c.classes) == (1, 2, ["b"])


def test_a_filter_on_what_is_not_metadata_is_refused(db):
    c = db.create(
        "c", [{"x": 1, "y": "a", "site": "n"}, {"x": 2, "y": "b"}], target="y", metadata_columns=["site"]
    )
    for where in ({"y": {"$ne": "a"}}, {"sitte": {"$ne": "n"}}, {"sitte": None}):
        with pytest.raises(InvalidInput, match="no instance has the key"):
            c.delete(where=where)
    with pytest.raises(InvalidInput, match="metadata_columns"):
        c.predict({"x": 1}, where={"x": 1})
    with pytest.raises(InvalidInput, match="where="):
        c.delete({"site": "n"})
    assert (len(c), c.delete(where={"site": {"$ne": "n"}})) == (2, 1)
