"""Rows without a target: how they come in, get their labels, and travel."""

import numpy as np
import pandas as pd
import pytest

import ibldb
from ibldb.errors import InvalidInput, Notice

CSV = "id,x,kind\na,0,1\nb,1,?\nc,2,2\nd,3,\ne,4,2\n"
ROLES = {"target": "kind", "id_column": "id", "task": "classification"}


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "rows.csv").write_text(CSV)
    return path


def targets(c, ids="abcde"):
    return [instance.target for instance in c.get(list(ids))]


@pytest.mark.parametrize(
    "given",
    [
        {"data": [[0], [1]], "y": ["a", None]},
        {"data": [[0], [1]], "y": np.array([0.5, np.nan])},
        {"data": [[0], [1]]},
        {"data": [{"x": 0, "y": "a"}, {"x": 1}], "target": "y"},
        {"data": [{"x": 0}]},
    ],
)
def test_the_error_for_a_missing_target_names_the_option(shared_db, given):
    with pytest.raises(InvalidInput, match='unlabelled="keep"'):
        shared_db.create("refused", **given)
    assert "refused" not in shared_db.names()


def test_a_file_s_gaps_are_refused_kept_or_skipped(shared_db, file):
    with pytest.raises(InvalidInput, match='line 3 .*unlabelled="keep".*unlabelled="skip"'):
        shared_db.create("file", file, **ROLES)
    with pytest.raises(InvalidInput, match="unlabelled cannot be 'drop'"):
        shared_db.create("file", file, unlabelled="drop", **ROLES)
    with pytest.warns(Notice, match="Skipped 2 rows without a target"):
        c = shared_db.create("file", file, unlabelled="skip", **ROLES)
    assert c.has(list("abcde")) == [True, False, True, False, True]
    assert c.load(file, unlabelled="keep", replace=True) == 5
    assert targets(c) == [1, None, 2, None, 2]
    assert (c.classes, c.describe().unlabelled) == ([1, 2], 2)
    with pytest.raises(InvalidInput, match='no column .kind.*unlabelled="keep"'):
        c.add({"id": "f", "x": 5})
    c.add({"id": "f", "x": 5}, unlabelled="keep")
    assert c.delete(where={"$labelled": False}) == 3


def test_what_comes_with_a_row_stays_with_it_when_others_are_skipped(shared_db):
    rows, y = [[1, 0], [2, 1], [3, 1], [0, 0]], [None, 1.5, np.nan, 2.5]
    given = {"ids": list("abcd"), "metadata": [{"n": n} for n in range(4)], "unlabelled": "skip"}
    with pytest.raises(InvalidInput, match="row 3 are all zero"):
        shared_db.create("skipping", rows, y, metric="cosine", **given)
    with pytest.raises(InvalidInput, match="No row has a target"):
        shared_db.create("skipping", rows, [None] * 4, task="regression", unlabelled="skip")
    c = shared_db.create("skipping")
    with pytest.warns(Notice, match="Skipped 2"):
        assert c.add(rows, y, sample_weight=[9, 1, 9, 3], **given) == ["b", "d"]
    assert [(i.features, i.metadata["n"]) for i in c.get(["b", "d"])] == [([2, 1], 1), ([0, 0], 3)]
    assert c.predict([[1, 1]]) == pytest.approx([(1.5 + 3 * 2.5) / 4])
    with pytest.warns(Notice, match="Skipped 1 row "):
        assert c.add([[5, 5]], [None], unlabelled="skip") == []


def test_classes_that_nan_made_floats_stay_of_one_type(shared_db):
    c = shared_db.create(
        "floats", [[0], [1]], np.array([3, np.nan]), task="classification", unlabelled="keep"
    )
    c.add([[2]], [""], unlabelled="keep")
    c.relabel({1: 4})
    assert c.predict([[0], [2]], k=1).dtype == np.float64


def test_a_start_without_any_label_needs_the_task(shared_db):
    frame = pd.DataFrame({"x": [0.0, 1.0], "y": None})
    for given in ({"data": frame, "target": "y"}, {"data": [[0], [1]]}):
        with pytest.raises(InvalidInput, match='No row has a target yet.*task="classification"'):
            shared_db.create("cold", unlabelled="keep", **given)
    with pytest.warns(Notice, match="no column 'y' .* every row is unlabelled"):
        c = shared_db.create("cold", frame[["x"]], target="y", task="regression", unlabelled="keep")
    with pytest.raises(InvalidInput, match="No instance of 'cold' has a target"):
        ibldb.evaluate(c)
    c.add({"x": 2.0, "y": 7})
    assert targets(c, [0, 1, 2]) == [None, None, 7]


def test_labels_are_given_and_undone_and_all_of_it_is_restored(db, sql, file, tmp_path):
    c = db.create("c", file, unlabelled="keep", history_days=1, **ROLES)
    c.relabel({"b": 1})
    c.delete("d")
    _, added = c.history("b")
    assert (added.before["b"], added.after["b"].target) == (None, None)
    c.export(path := tmp_path / "c.parquet")
    assert pd.read_parquet(path)["kind"].notna().all()
    copy = db.restore(path, "copy")
    copy.undo(2), copy.undo(3)
    copy.export(path)
    assert pd.read_parquet(path)["kind"].isna().tolist() == [False, True, False, True, False]
    assert targets(db.restore(path, "again")) == [1, None, 2, None, 2]
    assert sql("SELECT count(*), count(target) FROM ibldb.instances('again')") == [(5, 3)]
    assert [i.target for i in copy.lookup({"x": 1}, as_of=1)[0] + copy.lookup({"x": 1}, as_of=2)[0]] == [
        None,
        1,
    ]
    checkup = db.doctor()
    assert checkup.ok
    assert "Unlabelled instances, which have no vote: 2." in str(checkup)


def test_the_analyses_use_the_labelled_rows_and_say_so(shared_db):
    rows = np.random.default_rng(0).normal(size=(90, 2))
    y = [None if i % 3 else "ab"[int(row[0] > 0)] for i, row in enumerate(rows)]
    mixed, alone = (
        shared_db.create("mixed", rows, y, unlabelled="keep"),
        shared_db.create("alone", rows[::3], y[::3]),
    )
    assert ibldb.evaluate(mixed).knn.score == ibldb.evaluate(alone).knn.score
    for result in (
        ibldb.evaluate(mixed),
        ibldb.tune(mixed, k=[1, 3]),
        ibldb.diagnose(mixed),
        ibldb.audit(mixed),
    ):
        assert "This used the 30 labelled instances only, and left out 60 unlabelled." in result.notes


def test_a_search_collection_has_no_targets(shared_db, file, tmp_path):
    for given, remedy in (({"target": "kind"}, "metadata_columns"), ({"y": range(5)}, "Leave out y")):
        with pytest.raises(InvalidInput, match=remedy):
            shared_db.create("search", file, task="search", **given)
    arff = tmp_path / "own.arff"
    arff.write_text("@relation r\n@attribute n real\n@attribute y {a,b}\n@outputs y\n@data\n1,a\n4,b")
    c = shared_db.create("search", arff, task="search")
    c.add({"n": 9}, unlabelled="skip")
    c.export(path := tmp_path / "search.parquet")
    copy = shared_db.restore(path, "search again")
    assert [(i.target, i.metadata) for i in copy.get([1, 2])] == [(None, {"y": "b"}), (None, {})]
    assert (copy.info().task, copy.describe().unlabelled, copy.classes) == ("search", 0, [])
    for refused in (lambda: c.relabel({0: "a"}), c.calibrate, lambda: ibldb.tune(c), lambda: ibldb.audit(c)):
        with pytest.raises(InvalidInput, match='has task="search", so it has no targets'):
            refused()
