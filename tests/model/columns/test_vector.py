import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ibldb.errors import InvalidInput
from ibldb.model.columns.vector import as_vector
from tests.io.loading import load, write


def loaded(folder, cells, **options):
    return load(write(folder, "v,y\n" + "".join(f'"{cell}",a\n' for cell in cells)), target="y", **options)


@pytest.mark.parametrize(
    "text",
    [
        "[np.float64(0.1), np.float64(-2.0)]",
        "(np.float32(0.1), np.int64(-2))",
        "array([ 0.1, -2. ])",
        "array([ 1.e-01,\n       -2.e+00], dtype=float32)",
        "tensor([ 0.1000, -2.0000], device='cuda:0', grad_fn=<AddBackward0>)",
        "[tensor(0.1000), tensor(-2., dtype=torch.float64)]",
        "tf.Tensor([ 0.1 -2. ], shape=(2,), dtype=float32)",
        "[Decimal('0.1'), Decimal('-2')]",
        "[ 0.1 -2. ]",
        "[.1, -2.,]",
        "(0.1, -2)",
        "(0.1,-2)",
        "{0.1,-2}",
    ],
)
def test_ordinary_spellings_are_vectors(text, tmp_path):
    assert loaded(tmp_path, [text, text]).rows.block.tolist() == [[0.1, -2]] * 2


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(st.floats(-1e100, 1e100), min_size=1, max_size=30))
def test_what_python_and_numpy_print_is_read_back(numbers):
    array = np.array(numbers)
    with np.printoptions(floatmode="unique"):
        for text in (repr(array), str(array), repr(list(array)), repr(tuple(numbers))):
            assert as_vector(text).tolist() == numbers


@pytest.mark.parametrize("others", [[], ["[1, 2, 3]"] * 2])
@pytest.mark.parametrize(
    "text",
    [
        "[0.1 0.2 ... 0.8 0.9]",
        "array([0.1, 0.2, ..., 0.9], shape=(2000,))",
        "[0.1, 0.2, 0.",
        "[0.1, 0.2, 0.3...",
        "[np.float64(0.1), np.float64(0.2), np.float64(0.",
        "[np.float64(0.1), np.float64(0.2), np.flo",
        "tensor([0.1, 0.2",
        "[0.1, , 0.3]",
        "[0.1, x, 0.3]",
        "{0.1,NULL,0.3}",
        "[[0.1, 0.2, 0.3]]",
    ],
)
def test_a_damaged_vector_is_refused(text, others, tmp_path):
    with pytest.raises(InvalidInput, match=f"'v' has .* in line {2 + len(others)} .*damaged vector"):
        loaded(tmp_path, [*others, text])
    assert loaded(tmp_path, [text], kinds={"v": "category"}).cells == {"v": [text]}


@pytest.mark.parametrize(
    "text",
    [
        "(0, 10]",
        "[0.5, 1.5)",
        "[10-20]",
        "(555) 123 4567",
        "[12 Jan 2020]",
        "[1] a",
        "(1 2)",
        "[01, 02]",
        "[1, a]",
    ],
)
def test_other_text_in_brackets_is_a_category(text, tmp_path):
    assert loaded(tmp_path, [text, text]).cells == {"v": [text, text]}


def test_an_accountants_number_is_no_tuple(tmp_path):
    assert loaded(tmp_path, ["(1,234)", "(5)", "2.5"]).cells == {"v": [-1234, -5, 2.5]}


def test_whole_pairs_follow_their_column_or_the_stated_kind(tmp_path):
    assert loaded(tmp_path, ["(1,2)", "(3,4)", "(0.5,6)"]).rows.block.tolist() == [[1, 2], [3, 4], [0.5, 6]]
    assert loaded(tmp_path, ["(1,2)"], kinds={"v": "vector"}).rows.block.tolist() == [[1, 2]]
