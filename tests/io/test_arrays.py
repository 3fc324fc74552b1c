import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from ibldb.errors import InvalidInput
from ibldb.files import File
from ibldb.io.intake import Intake, queries
from ibldb.model.rows import chunk_size
from ibldb.model.schema import Roles, Schema
from tests.io.loading import load, write

AB = ["a", "b"]


def block(data, width=2):
    return np.concatenate([rows.block for rows in queries(data, Schema(array_width=width))])


@pytest.mark.parametrize("dtype", ["uint8", "int64", "float16", "float32", "float64"])
def test_an_array_keeps_its_type_and_is_not_copied(dtype):
    array = np.ones((2, 3), dtype)
    taken = load(array, AB).batches[0].rows.block
    assert taken.dtype == dtype
    assert np.shares_memory(taken, array)


@pytest.mark.parametrize("big", [2**53 + 1, -(2**63) + 1, 2**64 - 1])
def test_whole_numbers_stay_exact(big):
    assert block([[big, 1.0]]).tolist() == [[big, 1]]


@pytest.mark.parametrize(
    "data",
    [
        [[1, 0], [0, 1]],
        ((True, False), (False, True)),
        [np.array([1, 0]), np.array([0, 1])],
        np.eye(2, dtype=">f8"),
        np.eye(2).astype(object),
        np.ma.array(np.eye(2)),
        sparse.coo_matrix(np.eye(2)),
        sparse.csc_array(np.eye(2)),
        pd.DataFrame({"p": [1, 0], "q": [0.0, 1.0]}),
        pd.DataFrame({1: [0, 1], 0: [1, 0]}),
    ],
)
def test_every_form_of_a_matrix_gives_the_same_numbers(data):
    assert block(data).tolist() == [[1, 0], [0, 1]]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (np.array([[1, 2], [3, np.nan]]), "nan in row 1, column 1"),
        (np.array([[1, 2], [np.inf, 4]], "float32"), "inf in row 1, column 0"),
        ([[1, 2], [3, 1e200]], "row 1, column 1.*rescale"),
        ([[1, 2], [3, 10**5000]], "row 1, column 1"),
        ([[1, 2], [3, None]], "None in row 1, column 1"),
        ([[1, 2], [3, "4"]], "'4' in row 1, column 1"),
        ([[1, 2], [3, [4]]], "row 1, column 1"),
        ([[1, 2], [3]], "Row 1 has 1 values"),
        ([[2**53 + 1, 0.5]], "would round"),
        (np.array([[1j, 2]]), "real numbers"),
        (np.ma.array([[1, 2]], mask=[[0, 1]]), "masked value in row 0, column 1"),
        (np.ones((1, 3)), "3 features, but the collection has 2"),
        (np.ones((1, 16_001)), "16,001 features"),
        (np.ones((1, 2, 2)), "reshape"),
        (np.ones(2), "Wrap one row in a list"),
        ([1, 2], "Wrap one row in a list"),
        (["late parcel", "refund"], "texts under their column's name"),
        (np.array(["late parcel", "refund"]), "texts under their column's name"),
        (pd.Series(["late parcel", "refund"]), "texts under their column's name"),
        (
            "The parcel is late. Where is it?",
            "no file The parcel.*text to ask about goes under its column's name",
        ),
        ("absent.csv", r"no file absent.csv. Check the path.$"),
        ({"a": 1, "b": 2}, "no names"),
        (pd.DataFrame({"p": [1, 2], "q": [1, None]}), "'q' has nan in row 1"),
        (pd.DataFrame({"p": [1], "q": ["x"]}), "'q' has 'x' in row 0"),
        (None, "Pass a 2-D array"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_rows_are_refused_with_their_place(data, message):
    with pytest.raises(InvalidInput, match=message):
        block(data)


def test_a_late_row_is_named_by_its_position_in_the_whole():
    array = np.zeros((chunk_size(2) + 5, 2))
    array[-1, 0] = np.nan
    with pytest.raises(InvalidInput, match=f"row {len(array) - 1},"):
        block(array)


@pytest.mark.parametrize("data", [[], np.empty((0, 2)), iter([]), pd.DataFrame({"a": []})])
def test_no_rows_fix_no_schema_and_give_no_chunk(data):
    assert Intake(data).infer(Roles(), None) is None
    assert list(queries(data, Schema(array_width=2))) == []


def test_a_generator_that_reuses_its_row_can_be_read_twice():
    def rows():
        row = [0]
        for row[0] in range(1200):
            yield row

    intake = Intake(rows(), ("a" for _ in range(1200)))
    schema, task = intake.infer(Roles(), None)
    for _ in range(2):
        assert next(intake.batches(schema, task)).rows.block.ravel().tolist() == list(range(1200))


def test_npy_files_are_mapped(tmp_path):
    np.save(tmp_path / "x.npy", np.eye(2, dtype="float32"))
    np.save(tmp_path / "y.npy", np.array(AB))
    loaded = load(tmp_path / "x.npy", tmp_path / "y.npy")
    assert not loaded.batches[0].rows.block.flags.owndata
    assert (loaded.schema.array_width, loaded.all("targets")) == (2, AB)


def test_printed_float32_values_find_their_array_again(tmp_path):
    array = np.array([[0.1, 0.7]], "float32")
    file = File(write(tmp_path, "0.1,0.7\n"), header_line=0)
    assert np.array_equal(next(queries(file, load(array, ["a"]).schema)).block, array)


def test_roles_need_named_columns():
    with pytest.raises(InvalidInput, match="ignore names columns"):
        load(np.eye(2), AB, ignore=["x"])
