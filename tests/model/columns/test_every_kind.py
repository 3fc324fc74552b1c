"""What must hold of every kind of column, a new one included."""

from datetime import date

import pytest

import ibldb
from ibldb.errors import InvalidInput
from ibldb.model.columns import KINDS

# Two values of each kind, the lower first; and whether a filter can ask for a range of them.
VALUES = {
    "number": (2, 10.5, True),
    "category": ("oak", "pine", True),
    "boolean": (False, True, False),
    "time": (date(2024, 9, 30), date(2024, 10, 1), True),
    "vector": ([0.0, 1.0], [1.0, 0.0], False),
    "text": ("a quiet street", "by the harbour", True),
    "ordered": ("small", "large", True),
    "place": ((51.5, -0.1), (51.5, 0.1), False),
}


@pytest.fixture(scope="module", params=KINDS)
def case(request, shared_db):
    low, high, has_range = VALUES[kind := request.param]
    cells = [{"lat": value[0], "lon": value[1]} if kind == "place" else {"x": value} for value in (low, high)]
    roles = {"kinds": {"x": [low, high] if kind == "ordered" else kind}}
    roles = {"locations": {"x": ("lat", "lon")}} if kind == "place" else roles
    rows = [cells[i % 2] | {"y": "ab"[i % 2]} for i in range(6)]
    return shared_db.create(kind, rows, target="y", k=1, **roles), cells, low, has_range


def test_it_predicts_before_and_after_an_export(case, shared_db, tmp_path):
    c, cells, *_ = case
    c.export(tmp_path / "c.parquet")
    restored = shared_db.restore(tmp_path / "c.parquet", f"restored {c.name}")
    assert c.predict(cells).tolist() == restored.predict(cells).tolist() == ["a", "b"]
    assert [[found.id for found in matches] for matches in restored.lookup(cells)] == [[0, 2, 4], [1, 3, 5]]


def test_a_range_is_right_or_refused(case):
    c, _, low, has_range = case
    if has_range:
        assert [c.count({"x": {sign: low}}) for sign in ("$lt", "$lte", "$gt", "$gte")] == [0, 3, 3, 6]
    else:
        with pytest.raises(InvalidInput, match="a range needs|cannot filter"):
            c.count({"x": {"$gt": low}})


def test_its_two_values_occupy_two_cells_of_the_input_space(case):
    assert ibldb.diagnose(case[0]).coverage.occupied == 2
