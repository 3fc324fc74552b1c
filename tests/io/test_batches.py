from datetime import date
from decimal import Decimal
from uuid import UUID

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from ibldb.errors import InvalidInput
from ibldb.files import File
from ibldb.io.checks import metadata_value
from ibldb.io.intake import Records, check_roles
from tests.io.loading import load, write

X = [[0], [1], [2]]
Y = ["a", "b", "c"]


def typed(values):
    return [(type(value), value) for value in values]


def test_targets_keep_their_type():
    assert typed(load(X, [1, "1", np.True_]).all("targets")) == typed([1, "1", True])


@pytest.mark.parametrize(
    "y",
    [
        np.array(Y),
        np.array([Y]).T,
        pa.chunked_array([Y]),
        pd.Series(Y, index=[9, 8, 7], dtype="category"),
        pd.DataFrame({"y": Y}),
    ],
)
def test_targets_go_by_position_in_any_container(y):
    assert typed(load(X, y).all("targets")) == typed(Y)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"y": None}, "no targets"),
        ({"y": ["a"]}, "y has 1 values, but the data has 3 rows"),
        ({"y": ["a", pd.NA, "b"]}, "target in row 1 is missing"),
        ({"y": [1, 2, 3.0]}, "task="),
        ({"y": "abc"}, "target="),
        ({"y": np.ones((3, 2))}, "shape"),
        ({"task": "regression"}, "row 0 is 'a', but regression needs a number"),
        ({"ids": [1, 2, 3, 4]}, "ids has 4 values"),
        ({"ids": [1, 2.5, 3]}, "id in row 1 is 2.5"),
        ({"ids": [1, 2, 10**5000]}, "id in row 2"),
        ({"ids": {1, 2, 3}}, "Pass a list"),
        ({"sample_weight": [1, -1, 1]}, "sample_weight in row 1 is -1"),
        ({"sample_weight": "w"}, "an array has none"),
        ({"metadata": [{}, {"k": "\0"}, None]}, "metadata in row 1 holds a NUL"),
        ({"metadata": [{}, "k", None]}, "Give a dict"),
        ({"metadata": {1: 2}}, "text for keys"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(InvalidInput, match=message):
        load(X, **{"y": Y, **arguments})


@pytest.mark.parametrize("count", [1, 3])
def test_lengths_are_checked_for_a_stream_of_unknown_size(count):
    records = Records(["x"], lambda: iter([[1], [2]]), name="a table")
    with pytest.raises(InvalidInput, match=f"y has {count} values"):
        load({"x": 1}, "a").add(records, ["a"] * count)


def test_one_dict_takes_lone_arguments():
    loaded = load({"v": [1, 2, 3]}, "a", ids=7, metadata={"k": np.int8(1)}, sample_weight=2)
    assert [loaded.all(part) for part in ("ids", "metadata", "weights")] == [[7], [{"k": 1}], [2]]
    assert loaded.kinds == {"v": "vector"}
    assert load({"v": [1, 2, 3]}, Y).kinds == {"v": "number"}


def test_role_columns_mean_the_same_in_a_file_and_a_frame(tmp_path):
    path = write(tmp_path, "n,x,w,when,zip,y\n1,5,0.5,31 Jan 2024,007,1\n9007199254740993,6,2,,010,0\n")
    frame = pd.DataFrame({"n": [1, 2**53 + 1], "x": [5, 6], "w": [0.5, 2], "y": [1.0, 0.0]})
    frame = frame.assign(when=pd.to_datetime(["2024-01-31", None]), zip=["007", "010"])
    roles = {"target": "Y", "id_column": "n", "metadata_columns": ["when", "zip"]}
    first = load(path, task="classification", sample_weight="w", **roles)
    assert first.kinds == {"x": "number"}
    for loaded in (first, first.add(frame, sample_weight="w")):
        assert typed(loaded.all("targets")) == typed([1, 0])
        assert loaded.all("ids") == [1, 2**53 + 1]
        assert loaded.all("weights") == [0.5, 2]
        assert loaded.all("metadata") == [{"when": "2024-01-31", "zip": "007"}, {"zip": "010"}]


def test_a_later_file_reads_targets_and_ids_as_the_first_data_had_them(tmp_path):
    first = load([{"k": "a1", "x": 1, "y": "1"}], target="y", id_column="k")
    later = first.add(write(tmp_path, "k,x,y\n2,1,1\n"))
    assert (later.all("ids"), later.all("targets")) == (["2"], ["1"])


@pytest.mark.parametrize(
    ("texts", "task", "targets"),
    [
        ("TRUE false", "classification", [True, False]),
        ("01 2", "classification", ["01", "2"]),
        ("1.5 2", "regression", [1.5, 2.0]),
        ("None some", "classification", ["None", "some"]),
    ],
)
def test_a_files_targets_are_what_the_whole_column_spells(tmp_path, texts, task, targets):
    loaded = load(write(tmp_path, "x,y\n" + "".join(f"1,{text}\n" for text in texts.split())), target="y")
    assert (loaded.task, typed(loaded.all("targets"))) == (task, typed(targets))


def test_a_stray_word_does_not_turn_amounts_into_classes(tmp_path):
    with pytest.raises(InvalidInput, match="'y' has 'soon' in line 4"):
        load(write(tmp_path, "x,y\n1,1.5\n2,2.5\n3,soon\n"), target="y")


def test_a_missing_target_names_its_line_and_the_remedy(tmp_path):
    with pytest.raises(InvalidInput, match="target 'y' in line 4 .* is missing. Give every row a target"):
        load(write(tmp_path, "x,y\n1,a\n\n2,\n"), target="y")
    path = write(tmp_path, "x,y\n1,Europe\n2,NA\n")
    with pytest.raises(InvalidInput, match='line 3 .*missing=""'):
        load(path, target="y")
    assert load(File(path, missing=""), target="y").all("targets") == ["Europe", "NA"]


def test_metadata_becomes_plain_json():
    value = {"a": (np.float32(0.1), Decimal("2.50"), None), "b": date(2024, 1, 31), "c": UUID(int=0)}
    assert metadata_value(value, "It") == {"a": [0.1, 2.5, None], "b": "2024-01-31", "c": str(UUID(int=0))}
    assert metadata_value(np.nan, "It") is None


@pytest.mark.parametrize("value", [[np.nan], np.inf, b"x", {1}, "\ud800", 1j, object()])
def test_metadata_that_json_cannot_hold_is_refused(value):
    with pytest.raises(InvalidInput, match="^It "):
        metadata_value(value, "It")


@pytest.mark.parametrize(
    "roles",
    [
        {"target": ["a"]},
        {"target": "a", "ignore": "a"},
        {"target": "a", "id_column": "a"},
        {"kinds": ["a"]},
        {"kinds": {"a": "numbr"}},
        {"ignore": [None]},
    ],
)
def test_roles_that_make_no_sense_are_refused(roles):
    absent = dict.fromkeys(("target", "id_column", "metadata_columns", "ignore", "kinds"))
    with pytest.raises(InvalidInput):
        check_roles(**absent | roles)


def containers(values):
    """The values in each kind of column that pandas, Polars and Arrow have for them."""
    arrow = pa.array(values)
    found = [pd.array(values), pd.Index(values), pd.arrays.ArrowExtensionArray(arrow), pl.Series(values)]
    found += [
        pd.arrays.NumpyExtensionArray(np.array(values)),
        arrow,
        pa.chunked_array([arrow[:1], arrow[1:]]),
    ]
    if not isinstance(values[0], dict):
        found += [pd.Categorical(values), pd.CategoricalIndex(values), arrow.dictionary_encode()]
        found += [pd.arrays.SparseArray(values), pd.Series(pd.arrays.SparseArray(values))]
    return found


@pytest.mark.parametrize(
    ("argument", "part", "values"),
    [
        ("y", "targets", Y),
        ("y", "targets", [True, False, True]),
        ("y", "targets", [3, 2**53 + 1, 1]),
        ("ids", "ids", Y),
        ("ids", "ids", [3, 2**53 + 1, 1]),
        ("sample_weight", "weights", [0.5, 2.0, 1.0]),
        ("metadata", "metadata", [{"k": 1}, {"k": 2}, {"k": 3}]),
    ],
)
def test_any_array_gives_what_a_list_gives(argument, part, values):
    for given in containers(values):
        found = load(X, task="classification", **{"y": Y, argument: given}).all(part)
        assert found == values if part == "weights" else typed(found) == typed(values), type(given)


@pytest.mark.parametrize(
    "y", [pd.Categorical([1, None, 2]), pd.array([1, None, 2]), pd.cut([1, 9, 2], [0, 5])]
)
def test_a_gap_in_an_extension_array_is_named(y):
    with pytest.raises(InvalidInput, match="target in row 1 is missing"):
        load(X, y, task="classification")


@pytest.mark.parametrize("y", [pd.Categorical([1, 2, 1]), pa.array([0.5, 1.5, 0.5]).dictionary_encode()])
def test_categorical_targets_are_classes(y):
    assert load(X, y).task == "classification"


def test_bins_are_classes_named_as_pandas_prints_them():
    bins, names = pd.cut([1, 7, 2], [0, 5, 10]), ["(0, 5]", "(5, 10]", "(0, 5]"]
    column = load(pd.DataFrame({"x": [0, 1, 2], "y": bins, "m": bins}), target="y", metadata_columns="m")
    for loaded in (load(X, bins), load(X, pd.Series(bins)), load(X, pd.IntervalIndex(bins)), column):
        assert (loaded.task, loaded.all("targets")) == ("classification", names)
    assert column.all("metadata") == [{"m": name} for name in names]


@pytest.mark.parametrize("ids", [[7, 8, 9], [7.0, 8.0, 9.0], Y])
def test_the_ids_that_were_added_find_their_instances(shared_db, ids):
    c = shared_db.create("c", X, Y, ids=ids, replace=True)
    for given in containers(ids):
        assert [instance.target for instance in c.get(given)] == Y
        assert c.delete(given[:0]) == 0
    assert c.relabel(dict(zip(pa.array(ids), pa.array(["p", "q", "r"]), strict=True))) == 3
    assert c.relabel(pd.Series(pd.cut([1], [0, 5]), index=ids[:1])) == 1
    assert [instance.target for instance in c.get(ids)] == ["(0, 5]", "q", "r"]
    assert c.delete(pa.array(ids[:2])) == 2


def test_a_rows_metadata_has_a_limit():
    text, endless = "x" * 900_000, []
    for _ in range(30):
        endless = [endless, endless, text[:1000]]
    assert load(X, Y, metadata={"a": text, "b": text}).all("metadata")[2] == {"a": text, "b": text}
    for large in (dict.fromkeys("abc", text), {"a": endless}):
        with pytest.raises(InvalidInput, match="metadata in row 1 is longer than the limit of 2,000,000"):
            load(X, Y, metadata=[None, large, None])
    with pytest.raises(InvalidInput, match="limit of 2,000,000"):
        load([{"x": 1, "c": text}], ["a"], metadata_columns="c", metadata={"a": text, "b": text})
