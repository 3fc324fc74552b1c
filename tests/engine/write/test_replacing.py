"""The stored rows go out, are edited and come back whole. A replace keeps what it does not mention."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from ibldb.errors import InvalidInput
from ibldb.files import read_records, write_records
from ibldb.io import table

BIG = 2**60 + 1
IDS = ["a", 7, "007", "NA"]
TARGETS = [1, "b", None, "NA"]
WEIGHTS = [0.1 + 0.2, 2, 0, 1]
METADATA = [
    {"big": BIG, "code": "2.10", "mixed": {"a": [1]}, "id": "m", "flag": True, "list": [{"a": 1}, {"b": 2}]},
    {"code": " NA", "mixed": 3, "tags": [1, 2], "target": "", "number": 1, "sample_weight": "heavy"},
    {"mixed": "3", "tags": [], "null": None, "number": 0.1 + 0.2, "two  words": "=1\r\n2", "id_": 5},
    None,
]
FORMS = ["csv", "tsv", "jsonl", "json", "parquet", "xlsx", "arrow", "dicts", "pandas", "merged"]


def edited(c, form, folder, edits):
    """The rows in this form. `edits` has new cells by their row and column."""
    if form in ("pandas", "merged"):
        frame = c.to_pandas()
        for (row, name), value in edits.items():
            frame.at[row, name] = value
        return frame if form == "pandas" else pd.DataFrame(dict(frame.items()))
    stored = c.to_arrow()
    rows = stored.to_pylist()
    for (row, name), value in edits.items():
        rows[row][name] = value
    if form in ("arrow", "dicts"):
        return rows if form == "dicts" else pa.Table.from_pylist(rows, stored.schema)
    write_records(folder / f"rows.{form}", stored.column_names, [[list(row.values()) for row in rows]])
    return folder / f"rows.{form}"


def everything(c):
    """As text, in which 1, 1.0 and True differ."""
    rows = [(i.id, i.features, i.target, dict(sorted(i.metadata.items()))) for i in c]
    return repr(rows), c.to_arrow()["sample_weight"].to_pylist()


def mixed(db, name, x, targets=TARGETS, metadata=METADATA, weights=WEIGHTS):
    rows = {"x": x, "v": [[1, 2.5], None, [0, 0], [3, 4]], "lat": [1, 2, None, 4], "lon": [5, 6, None, 8]}
    roles = {"locations": {"at": ("lat", "lon")}, "task": "classification", "unlabelled": "keep"}
    return db.create(
        name, rows, targets, ids=IDS, metadata=metadata, sample_weight=weights, replace=True, **roles
    )


@pytest.fixture(scope="module")
def wanted(shared_db):
    metadata = [METADATA[0] | {"code": "2.50"}, METADATA[1] | {"number": 2.5}, METADATA[2], {"flag": False}]
    del metadata[0]["big"]
    weights = [*WEIGHTS[:3], 4]
    return everything(
        mixed(shared_db, "wanted", [9.5, 2.5, 0.1 + 0.2, None], [1, 1, None, "NA"], metadata, weights)
    )


@pytest.mark.parametrize("form", FORMS)
def test_edited_rows_come_back_whole(shared_db, wanted, tmp_path, form):
    c = mixed(shared_db, "mixed", [1.5, 2.5, 0.1 + 0.2, None])
    edits = {(0, "x"): 9.5, (0, "code"): "2.50", (0, "big"): None, (1, "number"): 2.5, (3, "flag"): False}
    edits |= {(3, "sample_weight"): 4, (1, "target"): 1 if form in ("pandas", "merged") else "1"}
    assert c.add(edited(c, form, tmp_path, edits), replace=True) == IDS
    assert everything(c) == wanted


@pytest.mark.parametrize("form", ["csv", "jsonl", "parquet", "xlsx", "pandas"])
def test_so_do_the_rows_of_an_array(shared_db, tmp_path, form):
    X = np.array([[0.1, 2], [3, 4]], np.float32)
    c = shared_db.create("array", X, [0.5, 1.5], metadata={"k": "1"}, sample_weight=[1, 2], replace=True)
    c.add(edited(c, form, tmp_path, {(1, "features"): [5, 6]}), replace=True)
    assert everything(c) == (
        repr([(0, X[0].tolist(), 0.5, {"k": "1"}), (1, [5, 6], 1.5, {"k": "1"})]),
        [1, 2],
    )


def test_named_roles_keep_their_types_in_a_file(db, tmp_path):
    rows = [{"key": "a", "x": 1, "y": "p", "m": [1]}, {"key": 7, "x": 2, "y": 1, "m": "7"}]
    c = db.create("c", rows, target="y", id_column="key", metadata_columns="m", task="classification")
    c.add(edited(c, "csv", tmp_path, {(0, "m"): "[1, 2]", (1, "x"): 3}), replace=True)
    assert [(i.id, i.features["x"], i.target, i.metadata["m"]) for i in c] == [
        ("a", 1, "p", [1, 2]),
        (7, 3, 1, "7"),
    ]


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_unedited_features_read_as_they_were_written(shared_db, tmp_path, form):
    c = shared_db.create("places", {"country": ["DE"], "n": [1]}, ["a"], replace=True)
    c.add({"country": ["NA", "two\r\nlines", "NA"], "n": [2, 3, 4]}, ["a"] * 3)
    c.add(edited(c, form, tmp_path, {(3, "country"): None}), replace=True)
    assert [i.features["country"] for i in c] == ["DE", "NA", "two\r\nlines", None]


def test_a_replace_keeps_the_metadata_and_the_weight_that_it_does_not_mention(db, sql):
    rows = [{"x": 1, "y": "a", "site": "n"}]
    c = db.create("c", rows, target="y", metadata_columns="site", metadata={"k": 1}, sample_weight=[3])
    sql("CREATE TABLE t AS SELECT 0 AS n, 4 AS x, 'a' AS y, 2 AS k")
    c.add({"x": 2, "y": "a"}, ids=0, replace=True)
    assert everything(c) == (repr([(0, {"x": 2}, "a", {"k": 1, "site": "n"})]), [3])
    c.add(db.table("t", key="n"), replace=True)
    assert everything(c) == (repr([(0, {"x": 4}, "a", {"k": 2, "site": "n"})]), [3])
    c.add({"x": 2, "y": "a", "site": None}, ids=0, replace=True)
    assert c.get(0)[0].metadata == {"k": 2}
    c.add({"x": 2, "y": "a"}, ids=0, replace=True, metadata={}, sample_weight=2)
    assert everything(c) == (repr([(0, {"x": 2}, "a", {})]), [2])


def test_only_none_erases_a_feature_or_a_label(db):
    c = db.create("c", [{"x": 1, "z": 2}, {"x": 3}], ["a", "b"])
    with pytest.raises(InvalidInput, match="no 'z' in row 1.* id 0"):
        c.add([{"x": 5}, {"x": 6}], ["a", "b"], ids=[1, 0], replace=True)
    with pytest.raises(InvalidInput, match="erase the label of the id 1"):
        c.add([{"id": 0, "x": 1, "z": 2, "target": "a"}, {"id": 1, "x": 3}], replace=True, unlabelled="keep")
    c.add({"id": 0, "x": 5, "z": None, "target": None}, replace=True, unlabelled="keep")
    assert [(i.features, i.target) for i in c] == [({"x": 5, "z": None}, None), ({"x": 3, "z": None}, "b")]


def test_ids_that_could_mean_another_row_are_refused(db, tmp_path):
    c = db.create("c", {"x": [1, 2]}, ["a", "b"], ids=[7, "7"])
    with pytest.raises(InvalidInput, match="could be '7' or 7"):
        c.add(edited(c, "csv", tmp_path, {}), replace=True)

    source = pd.DataFrame({"id": [1, 0], "x": [1, 2], "y": ["a", "b"]})
    c = db.create("d", source, target="y", ignore="id")
    with pytest.raises(InvalidInput, match="did not give the ids.*'id_'"):
        c.add(source, replace=True)
    c.add(c.to_pandas().assign(x=[3, 4]), replace=True)
    rows = list(read_records(edited(c, "jsonl", tmp_path, {(0, "x"): 5})))
    c.add(pd.DataFrame(rows).rename(columns={"id": "id_"}), replace=True)
    assert [i.features["x"] for i in c] == [5, 4]


def test_later_loads_read_the_first_one_s_column_of_weights(db):
    c = db.create("c", [{"x": 1, "w": 2}], ["a"], sample_weight="w")
    c.add([{"x": 2, "w": 5}, {"x": 3}], ["a", "a"])
    assert c.to_arrow()["sample_weight"].to_pylist() == [2, 5, 1]


def test_a_sql_table_keeps_its_ids_when_it_is_read_ahead(db, sql, monkeypatch):
    monkeypatch.setattr(table, "_CHUNK_ROWS", 2)
    sql("CREATE TABLE t (n int PRIMARY KEY, day text, y text)")
    sql("INSERT INTO t VALUES (1, '01/02/2024', 'a'), (2, '02/02/2024', 'a'), (3, '13/02/2024', 'a')")
    c = db.create("c", db.table("t"), target="y")
    assert [(i.id, i.features["day"].day) for i in c] == [(1, 1), (2, 2), (3, 13)]
