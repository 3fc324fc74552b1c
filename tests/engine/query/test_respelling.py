"""A value finds the one stored value that it fits, in queries, filters and writes."""

from datetime import date

import pandas as pd
import pytest

import ibldb
from ibldb.errors import InvalidInput, Notice
from tests.io.loading import write

TOWNS = """n,zip,town,size,area,y
001,01742,Leeds,1.50,00501,01
002,02139,Málaga,2.00,01742,02
003,10001,McAllen,2.50,10001,10
"""


@pytest.fixture
def towns(shared_db, tmp_path):
    roles = {"target": "y", "id_column": "n", "metadata_columns": ["area"], "kinds": {"size": "category"}}
    return shared_db.create("towns", write(tmp_path, TOWNS), k=1, replace=True, **roles)


def found(c, query, **options):
    return [instance.id for instance in c.lookup(query, **options)[0]]


def test_a_query_finds_the_one_category_that_it_fits(towns, tmp_path):
    rows = [{"zip": 1742, "town": "LEEDS", "size": 1.5}, {"zip": 2139.0, "town": "malaga", "size": 2}]
    text = "zip,town,size\n1742,LEEDS,1.50\n2139,malaga,2.00\n"
    for queries in (rows, pd.DataFrame(rows), write(tmp_path, text, "queries.csv")):
        assert [[instance.id for instance in each] for each in towns.lookup(queries)] == [["001"], ["002"]]
        assert [each[0].distance for each in towns.neighbors(queries)] == [0, 0]
    assert list(towns.predict({"town": "MCALLEN"})) == ["10"]
    assert ibldb.evaluate(towns, test=pd.DataFrame(rows).assign(y=[1, 2])).score == 1
    assert found(towns, rows[0] | {"size": "1.5"}) == []


def test_a_category_that_fits_two_is_neither(towns):
    row = {"zip": "01742", "town": "LEEDS", "size": "1.50"}
    towns.add(row | {"n": "004", "y": "02"})
    assert (found(towns, row), found(towns, row | {"town": "Leeds"})) == (["004"], ["001"])
    with pytest.warns(Notice, match="Unseen.*'leeds'"):
        towns.predict(row | {"town": "leeds"})


def test_a_filter_finds_it_too_but_changes_only_what_it_spells(towns):
    for where in ({"town": "LEEDS"}, {"zip": 1742}, {"size": {"$in": [1.5]}}, {"area": 501}):
        assert towns.count(where) == 1
        assert [n.id for n in towns.neighbors({"size": "1.50"}, where=where, k=3)[0]] == ["001"]
    assert towns.count({"town": {"$ne": "LEEDS"}}) == 2
    with pytest.raises(InvalidInput, match="'LEEDS' under 'town', but some have it in another spelling"):
        towns.delete(where={"town": "LEEDS"})
    assert towns.delete(where={"zip": 1742}) == 1


def test_a_frame_that_has_lost_the_zeros_stores_the_same_rows(towns, tmp_path):
    before = towns.to_arrow()
    towns.add(pd.read_csv(write(tmp_path, TOWNS)), replace=True)
    assert towns.to_arrow() == before
    towns.relabel({"001": 2, "002": " 10"})
    assert [instance.target for instance in towns] == ["02", "10", "10"]


def test_a_correction_answers_the_query_that_it_was_made_for(towns):
    row = {"zip": 1742, "town": "LEEDS", "size": 1.5}
    towns.correct(row, "10 ")
    assert list(towns.predict([row, row | {"town": "Ｌｅｅｄｓ."}])) == ["10", "10"]
    towns.correct(row, "2")
    towns.relabel({"003": "1"})
    assert (list(towns.predict(row)), towns.get("003")[0].target) == (["02"], "01")


def test_a_rare_one_among_very_many_categories_is_found(shared_db):
    rows = {"zip": [f"{i:05}" for i in range(1100)], "town": [f"Town{i}" for i in range(1100)]}
    c = shared_db.create("many", rows, task="search", kinds=dict.fromkeys(rows, "category"))
    c.add({"zip": "09999", "town": "York"})
    assert found(c, {"zip": 42, "town": "TOWN42"}) == [42]
    assert found(c, {"zip": 9999, "town": "york"}) == [1100]


def test_a_scope_goes_by_its_own_spellings(shared_db):
    rows = {"tenant": [*"aabbc"], "town": ["Leeds", "York", "LEEDS", "York", "Hull"], "y": [*"vwxyz"]}
    c = shared_db.create("tenants", rows, target="y", scope="tenant", kinds={"town": "category"}, k=1)
    assert list(c.predict({"tenant": ["a", "b", "b"], "town": ["LEEDS", "Leeds", "LEEDS"]})) == [*"vxx"]
    with pytest.warns(Notice, match=r"\['YORK'\]"):
        c.predict({"tenant": "c", "town": "YORK"})


def test_a_filter_on_the_scope_means_exactly_that_scope(shared_db, tmp_path):
    c = shared_db.create("keys", write(tmp_path, "tenant,x,y\n7,1,a\n8,2,b\n"), target="y", scope="tenant")
    assert [c.count({"tenant": name}) for name in (7, "7", "007", "7e0", "+7")] == [1, 1, 0, 0, 0]


def test_amounts_are_read_in_every_write_and_filter(shared_db):
    rows = {"area": ["50 m²", "80 m²"], "rent": ["$1,200", "$1,900"]}
    c = shared_db.create("rents", rows, target="rent", k=1)
    c.relabel({0: "$1,250.50"})
    c.relabel("($5)", where={"area": {"$gt": "60 m²"}})
    c.correct({"area": "20 m²"}, "$700")
    assert list(c.predict({"area": [50, "80 m²", 20]})) == [1250.5, -5, 700]
    with pytest.raises(InvalidInput, match="id 0 is '€5', which is in '€'"):
        c.relabel({0: "€5"})


def test_the_time_of_a_collection_is_read_from_text_in_a_frame(shared_db):
    rows = pd.DataFrame({"at": ["Jan 2023", "2023/02/03 9:15:02 AM GMT+2"], "x": [1, 2], "y": ["a", "b"]})
    c = shared_db.create("months", rows, target="y", time="at")
    assert [c.count({"at": at}) for at in ("2023-01", date(2023, 1, 1), {"$gte": "Feb 2023"})] == [1, 1, 1]


def test_digits_in_a_sql_text_column_are_text(db, sql):
    sql("CREATE TABLE t (id int PRIMARY KEY, code text, rent varchar, took interval, y text)")
    sql("INSERT INTO t VALUES (1, '2,5', '$1,200', '2 h', '5.10'), (2, '3', '$950', '1 day', '5.2')")
    c = db.create("t", db.table("t"), target="y")
    assert [(instance.features, instance.target) for instance in c] == [
        ({"code": "2,5", "rent": 1200, "took": 7200}, "5.10"),
        ({"code": "3", "rent": 950, "took": 86400}, "5.2"),
    ]


@pytest.mark.parametrize("learn", [False, True])
def test_text_is_near_itself_without_accents(shared_db, learn):
    words = ["sí", "no", "sin", "Łódź", "lotz", "café", "cafes"]
    rows = {
        "note": [f"{word} {i}" for word in words for i in range(9)],
        "y": sorted(words * 9, key=words.index),
    }
    c = shared_db.create("notes", rows, target="y", kinds={"note": "text"}, learn=learn, replace=True)
    assert list(c.predict({"note": ["si", "LODZ", "cafe"]})) == ["sí", "Łódź", "café"]
