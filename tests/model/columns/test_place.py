import numpy as np
import pandas as pd
import pytest
from sklearn.metrics.pairwise import haversine_distances

from ibldb.errors import InvalidInput
from tests.io.loading import load, write

PLACE = {"locations": {"place": ("lat", "lon")}}


def test_neighbours_come_in_the_order_of_the_way_over_the_globe(make, restored):
    places = np.random.default_rng(0).uniform([-90, -180], [90, 180], (200, 2))
    c = make(pd.DataFrame({"lat": places[:, 0], "lon": places[:, 1], "y": "a"}), **PLACE)
    queries = np.array([[0, 180], [10, -179.9], [90, 17], [-89.5, 359]])
    expected = haversine_distances(np.radians(queries), np.radians(places)) * 6371.0088
    for copy in (c, restored(c)):
        answers = copy.explain({"lat": queries[:, 0], "lon": queries[:, 1]})
        for found, kilometres in zip(answers, expected, strict=True):
            assert [n.id for n in found.neighbors] == kilometres.argsort()[:5].tolist()
            assert found.kilometres == {"place": pytest.approx(np.sort(kilometres)[:5])}
        assert f"{expected[3].min():.4g} km" in str(answers[3])


def test_without_scaling_a_distance_is_in_kilometres(make, distances):
    rows = [{"lat": 0, "lon": 179.5, "y": "a"}, {"lat": 0, "lon": -180, "y": "b"}, {"y": "c"}]
    c = make(rows, scale="none", **PLACE)
    assert distances(c, {"lat": 0, "lon": 180})[:2] == pytest.approx([55.597, 0], abs=1e-3)
    assert c.get(0)[0].features == {"place": (0.0, 179.5)}
    assert c.lookup(c.get(0)[0].features) == c.lookup([[0, 179.5]]) == [c.get(0)]


def test_a_place_is_read_as_its_file_spells_numbers(tmp_path):
    loaded = load(write(tmp_path, "Lat;Lon;y\n52,520;13,405;a\nNA;;b\n1,5;2;c\n"), target="y", **PLACE)
    assert loaded.cells == {"place": [[52.52, 13.405], None, [1.5, 2]]}


@pytest.mark.parametrize(
    ("row", "options", "problem"),
    [
        ({"lat": 120, "lon": 40}, PLACE, "'lat' has .* row 0, which is not on the globe"),
        ({"lat": 12, "lon": None}, PLACE, "half a place"),
        ({"lat": "north", "lon": 4}, PLACE, "not a number"),
        ({"lat": 1, "long": 2}, PLACE, "no column 'lon' for locations.*'long'"),
        ({"lat": 1, "lon": 2, "place": "Oslo"}, PLACE, "is a column too"),
        ({"lat": 1, "lon": 2}, PLACE | {"ignore": ["lat"]}, "has another role"),
        ({"lat": 1, "lon": 2}, {"locations": {"place": ("lat", "lat")}}, "two columns"),
        ({"lat": 1, "lon": 2}, {"locations": ("lat", "lon")}, "two columns"),
        ({"lat": 1, "lon": 2}, {"kinds": {"lat": "place"}}, "name them in locations"),
    ],
)
def test_what_is_no_place_is_refused(row, options, problem):
    with pytest.raises(InvalidInput, match=problem):
        load([row], ["a"], **options)
