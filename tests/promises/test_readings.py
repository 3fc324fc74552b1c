"""Rows that release 0.1.0 read in another way are still found by the file that they came from.

`readings/saved.parquet` is that release's export of `readings/saved.csv`, with one more row of the class "pear ".
"""

from pathlib import Path

import pytest

FOLDER = Path(__file__).parent / "readings"


@pytest.fixture
def c(shared_db):
    return shared_db.restore(FOLDER / "saved.parquet", replace=True)


def test_the_file_finds_its_rows(c):
    assert [[row.id for row in found] for found in c.lookup(FOLDER / "saved.csv")] == [[4102], [41000], [7]]
    assert list(c.predict(FOLDER / "saved.csv")) == [5.1, 5.2, 6]
    assert [c.count(where) for where in ({"price": "41E3"}, {"size": "1,10"}, {"rent": "$950"})] == [1, 1, 1]


def test_the_file_replaces_its_rows_with_themselves(c):
    before = list(c)
    c.add(FOLDER / "saved.csv", replace=True)
    assert list(c) == before


def test_a_class_with_an_outer_space_stays_one_class(c):
    c.relabel({7: "pear "})
    assert c.classes == [5.1, 5.2, "pear "]


def test_accents_count_as_they_did(c):
    c.refit()
    found = c.neighbors({"note": "si señor"}, k=2)[0]
    assert [(row.id, pytest.approx(row.distance)) for row in found] == [(4102, 0.7897474), (41000, 1.1399022)]
