from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from ibldb.errors import InvalidInput, Notice
from ibldb.model.columns.category import OrderedColumn
from tests.io.loading import load, write

SIZES = ["small", "medium", "large", "huge"]
FRAME = pd.DataFrame(
    {"size": pd.Categorical(["large", "small", "medium"], SIZES, ordered=True), "y": list("abc")}
)


def test_ordered_categories_are_as_far_apart_as_their_ranks(make, distances, restored):
    c = make(FRAME.astype(str), kinds={"size": SIZES})
    ranks = np.array([2, 0, 1])
    for copy in (c, restored(c)):
        assert distances(copy, {"size": "huge"}) == pytest.approx((3 - ranks) / ranks.std())
    assert c.get(0)[0].features == {"size": "large"}
    with pytest.raises(
        InvalidInput, match="'size' has 'tiny' in row 1, which is none of its ordered categories"
    ):
        c.add([{"size": "huge", "y": "a"}, {"size": "tiny", "y": "a"}])
    assert len(c) == 3


def test_a_source_s_own_order_takes_no_value_without_a_rank(make):
    c = make(FRAME)
    for verb in (c.add, c.predict):
        with pytest.raises(InvalidInput, match="'tiny' in row 0, which is none of its ordered categories"):
            verb({"size": "tiny", "y": "new"})


def test_a_collection_that_was_stored_to_take_such_values_still_does(make, monkeypatch):
    infer = OrderedColumn.of
    monkeypatch.setattr(OrderedColumn, "of", lambda *given: replace(infer(*given), takes_others=True))
    c = make(FRAME)
    with pytest.warns(Notice, match="none of its ordered categories"):
        (added,) = c.add({"size": "tiny", "y": "new"})
    with pytest.warns(Notice, match="counts as their median"):
        assert [instance.id for instance in c.lookup({"size": "tiny"})[0]] == [added]
        assert "new" in c.explain({"size": "tiny"})[0].probabilities
    assert c.to_pandas()["size"].tolist() == ["large", "small", "medium", "tiny"]
    with pytest.warns(Notice), pytest.raises(InvalidInput, match="needs one of"):
        c.count({"size": {"$lt": "tiny"}})


def test_a_range_in_a_filter_follows_the_order(make):
    c = make(FRAME)
    ranges = [{"$gt": "small"}, {"$lte": "medium"}, {"$gt": "huge"}]
    assert [c.to_arrow({"size": r})["id"].to_pylist() for r in ranges] == [[0, 2], [1, 2], []]


def test_a_source_brings_its_own_order(tmp_path):
    FRAME.to_parquet(tmp_path / "sizes.parquet")
    for data in (FRAME, pa.Table.from_pandas(FRAME), tmp_path / "sizes.parquet"):
        assert load(data, target="y").schema.columns[0].levels == tuple(SIZES)
    assert load(FRAME, target="y", kinds={"size": "category"}).kinds == {"size": "category"}
    assert load({"c": pd.cut(pd.Series([1, 9]), 2)}, ["a", "b"], kinds={"c": "ordered"}).kinds == {
        "c": "ordered"
    }


@pytest.mark.parametrize("levels", [["", "M"], ["M ", "M"]])
def test_a_source_whose_order_is_unusable_gives_plain_categories(levels):
    frame = pd.DataFrame({"c": pd.Categorical(levels, levels, ordered=True)})
    assert load(frame, ["a", "b"]).kinds == {"c": "category"}


def test_levels_may_be_numbers_or_look_like_gaps(tmp_path):
    file = write(tmp_path, "stars,pain,y\n10,NA,a\n2.0,high,b\nNA,,c\n")
    loaded = load(file, target="y", kinds={"stars": [2, 10], "pain": ["NA", "high"]})
    assert loaded.cells == {"stars": ["10", "2", None], "pain": ["NA", "high", None]}


@pytest.mark.parametrize(
    ("kind", "problem"),
    [
        ("ordered", "no order of its own"),
        (["a", "a"], "once each"),
        (["a", None], "once each"),
        ({"a"}, "kind of"),
    ],
)
def test_an_unusable_order_is_refused(kind, problem):
    with pytest.raises(InvalidInput, match=problem):
        load({"c": ["a"]}, ["a"], kinds={"c": kind})
