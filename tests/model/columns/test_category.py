import math
from datetime import date, datetime, time

import numpy as np
import pytest
from scipy.spatial.distance import pdist

from ibldb.errors import Notice
from ibldb.model.encoder import Encoder
from ibldb.model.statistics import Summary
from ibldb.settings import Settings
from tests.io.loading import load


def jobs(numbers):
    return [{"job": f"j{i}", "y": f"of {i}"} for i in numbers]


@pytest.mark.parametrize(("metric", "oracle"), [("euclidean", "euclidean"), ("manhattan", "cityblock")])
def test_very_many_categories_take_few_dimensions_and_stay_apart(metric, oracle):
    loaded = load({"c": [*range(20_000), *[0, 1] * 5]}, ["a"] * 20_010, kinds={"c": "category"})
    encoder = Encoder(loaded.schema, Summary.of(loaded.schema, loaded.rows), Settings(metric=metric))
    assert encoder.geometry.dimensions == 2 + 1 + 256
    gaps = pdist(encoder.encode(loaded.rows.take(range(600))), oracle)
    assert gaps[: 599 + 598] == pytest.approx(1)
    assert gaps.min() > 0.4 and gaps.mean() > 0.93 and gaps.max() < 1.0001


def test_a_live_collection_learns_past_a_thousand_categories(make, distances, restored):
    c = make(jobs(range(990)), kinds={"job": "category"}, k=1, history_days=1)
    before, moment = distances(c, {"job": "j5"}), c.history()[0].number
    c.add(jobs(range(990, 1020)))
    generation = c.describe().generation
    assert c.describe().dimensions == 257
    c.add(jobs([5000]))
    c.refit()
    assert c.describe().generation > generation
    for copy in (c, restored(c)):
        assert copy.predict(jobs([5, 1010, 5000])).tolist() == ["of 5", "of 1010", "of 5000"]
        with pytest.warns(Notice, match="No answer.*unseen categories: \\['j7777'\\]"):
            assert copy.predict(jobs([7777])).tolist() == [None]
    assert distances(c, {"job": "j5"}, as_of=moment) == pytest.approx(before)
    assert np.array(before[6:]) == pytest.approx(math.sqrt(2))


def test_a_large_collection_knows_rare_categories_from_since_its_fit(make):
    c = make(jobs(range(5100)), kinds={"job": "category"}, k=1, index=False)
    c.add(jobs([9000]))
    assert (c.predict(jobs([9000])).tolist(), c.describe().generation) == (["of 9000"], 1)


@pytest.mark.parametrize("first", [date(2024, 1, 1), datetime(2024, 1, 1, 8), time(8), 1, 1.5, True])
def test_a_later_category_of_another_type_reads_back_as_text(make, restored, first):
    c = make([{"c": first, "x": 0, "y": "a"}, {"c": first, "x": 1, "y": "a"}], kinds={"c": "category"})
    strays = ["x", "ab", "ab:", "2024-13-01"]
    c.add([{"c": stray, "x": 2, "y": "b"} for stray in strays])
    for copy in (c, restored(c)):
        assert [instance.features["c"] for instance in copy] == [first, first, *strays]
