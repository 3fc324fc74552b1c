import json
import math
from dataclasses import asdict

import numpy as np
import pytest

import ibldb
from ibldb.errors import InvalidInput


def coverage(db, X, domains=None):
    c = db.create("c", X, ["a", "b"][: len(X)] + ["a"] * (len(X) - 2), replace=True)
    return ibldb.diagnose(c, domains=domains).coverage


def test_two_instances_cover_a_fifth_of_one_feature(shared_db):
    found = coverage(shared_db, [[3], [8]], {0: (1, 10)})
    assert (found.occupied, found.cells, found.share, found.needed) == (2, 10, 1 / 5, 0)


@pytest.mark.parametrize(
    "domains", [(1, 10), range(1, 11), set(range(1, 11)), {0: [1, 10], "1": list(range(1, 11))}]
)
def test_a_second_feature_makes_it_a_fiftieth_and_18_more_restore_it(shared_db, domains):
    found = coverage(shared_db, [[3, 1], [8, 6]], domains)
    assert (found.share, found.feature_share, found.needed) == (1 / 50, 1 / 5, 18)


def test_adding_those_18_does_restore_it(db):
    c = db.create("c", [[3, 1], [8, 6]], ["a", "b"])
    assert "1/50" in (said := str(ibldb.diagnose(c, domains=(1, 10))))
    assert "has 1/5, and restoring that would take 18 more instances" in said
    c.add([[x, y] for x, known in ((3, 1), (8, 6)) for y in range(1, 11) if y != known], ["a"] * 18)
    assert ibldb.diagnose(c, domains=(1, 10)).coverage.share == 1 / 5


def test_instances_in_one_cell_count_once(shared_db):
    found = coverage(shared_db, [[0.01, 1], [0.02, 1], [0.95, 3], [0.95, 3]], {0: (0, 1)})
    assert (found.occupied, found.cells, found.binned) == (2, 30, 1)


def test_thousands_of_dimensions_do_not_overflow(shared_db):
    found = coverage(shared_db, np.eye(2, 3000), (0, 255))
    assert found.log10_cells == pytest.approx(3000 * math.log10(256))
    assert (found.cells, found.needed, found.share) == (None, None, 0)
    json.dumps(asdict(found), allow_nan=False)


@pytest.fixture(scope="module")
def shirts(shared_db):
    rows = [{"colour": "red", "size": 3, "y": "a"}, {"colour": "blue", "size": 5, "y": "b"}]
    return shared_db.create("shirts", rows, target="y")


def test_categories_can_be_declared_and_other_domains_are_inferred(shirts):
    assert ibldb.diagnose(shirts).coverage.cells == 2 * 3
    assert ibldb.diagnose(shirts, domains={"colour": ["red", "green", "blue"]}).coverage.cells == 3 * 3


@pytest.mark.parametrize(
    ("domains", "message"),
    [
        ({"sise": (1, 9)}, "domains names 'sise'.*Did you mean 'size'"),
        ({"size": (1, 4)}, "'size' holds 5.*Widen"),
        ({"size": range(0, 9, 3)}, "'size' holds 5"),
        ({"colour": {"red"}}, "'colour' holds 'blue'"),
        ({"size": (9, 1)}, "low, high"),
        ({"size": (1, math.inf)}, "low, high"),
        ({"size": ("a", "z")}, "low, high"),
        ({"size": 10}, "low, high"),
        ({"size": []}, "low, high"),
        ("wide", "low, high"),
    ],
)
def test_unusable_domains_are_refused_with_the_remedy(shirts, domains, message):
    with pytest.raises(InvalidInput, match=message):
        ibldb.diagnose(shirts, domains=domains)
