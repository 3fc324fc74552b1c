"""What the `ibldb` command does with files, Python does too."""

import pytest

import ibldb
from ibldb.errors import InvalidInput, Notice

ROWS = [{"code": "7", "size": 1, "zip": 10, "shop": "n", "note": "x", "kind": "a"}]
ROLES = {"target": "kind", "id_column": "code", "metadata_columns": ("shop",), "ignore": ("note",)}


def test_info_follows_the_first_data_of_another_handle(db):
    c = db.create("c", kinds={"zip": "category"}, **ROLES)
    assert c.info() == ibldb.Info(None, "exact", {}, {}, kinds={"zip": "category"}, **ROLES)
    db.open("c").add(ROWS)
    assert (c.info().task, c.info().features) == ("classification", {"size": "number", "zip": "category"})


def test_load_counts_the_rows_that_it_adds_or_replaces(db):
    c = db.create("c")
    assert c.has("x") == [False]
    assert c.load([[0], [1]], ["a", "b"], ids=["x", 1]) == 2
    assert c.load([[2], [3]], ["a", "b"], ids=["x", 2], replace=True) == 2
    assert c.has(["x", 1, "1", 2, 3]) == [True, True, False, True, False]
    with pytest.raises(InvalidInput, match="Did you mean 'replace'"):
        c.load([[4]], ["a"], replac=True)


def test_relabel_reads_a_file_by_the_types_of_the_collection(db, tmp_path):
    c = db.create("c", [[0], [1]], ["1", "2"], ids=[7, "8"])
    (path := tmp_path / "fixes.csv").write_text("id,target\n7,2\n8,3\n")
    with pytest.warns(Notice, match=r"new: \['3'\]"):
        assert c.relabel(path) == 2
    assert [instance.target for instance in c.get([7, "8"])] == ["2", "3"]
