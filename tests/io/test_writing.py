import numpy as np
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ibldb.errors import InvalidInput
from ibldb.files import read_records, write_records

TEXTS = ["=1+1", "+cmd", "-2+3", "@SUM(A1)", "\t=1", " =1", "'=1", "'tis", "-5", "#N/A"]


@pytest.mark.parametrize("suffix", ["csv", "tsv", "csv.gz", "jsonl", "json", "parquet", "xlsx"])
def test_text_comes_back_as_it_was_written(tmp_path, suffix):
    path = tmp_path / f"out.{suffix}"
    assert write_records(path, ["=t", "n"], [[], [[text, "x"] for text in TEXTS]]) == len(TEXTS)
    assert [row["=t"] for row in read_records(path)] == TEXTS


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(texts=st.lists(st.text("'=-+@\t\n ,;\"a1", max_size=5), max_size=4))
def test_any_text_survives_csv(tmp_path_factory, texts):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    write_records(path, ["t", "n"], [[[text, "x"] for text in texts]])
    assert [row["t"] for row in read_records(path)] == texts


def test_standard_output_is_csv_without_formulas(capsys):
    write_records("-", ["a", "b"], [[["=1", -5], ["-1.5", np.nan], [[1, 2], np.str_("@x")]]])
    assert capsys.readouterr().out == """a,b\n"'=1",-5\n-1.5,\n"[1, 2]","'@x"\n"""


def test_a_workbook_holds_text_as_text_and_numbers_as_numbers(tmp_path):
    write_records(tmp_path / "a.xlsx", ["a", "b", "c"], [[["=1+1", -5, 2**53 + 1]]])
    cells = openpyxl.load_workbook(tmp_path / "a.xlsx").active[2]
    assert [(cell.data_type, cell.value) for cell in cells] == [
        ("s", "=1+1"),
        ("n", -5),
        ("s", str(2**53 + 1)),
    ]


def test_a_parquet_column_takes_the_type_that_fits_all_chunks(tmp_path):
    write_records(tmp_path / "a.parquet", "abcd", [[[None, 1, 1, True]], [["x", 1.5, "y", 2]]])
    rows = [list(row.values()) for row in read_records(tmp_path / "a.parquet")]
    assert rows == [[None, 1.0, "1", "True"], ["x", 1.5, "y", "2"]]


@pytest.mark.parametrize("suffix", ["csv", "jsonl.gz", "parquet", "xlsx"])
def test_an_interrupted_write_leaves_the_old_file_and_nothing_else(tmp_path, suffix):
    def chunks():
        yield [[1]]
        raise KeyboardInterrupt

    path = tmp_path / f"out.{suffix}"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_records(path, ["a"], chunks())
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("out.doc", 1, "End its name in"),
        ("no/out.csv", 1, "Cannot write"),
        ("out.xlsx", "\x1b", "cannot hold"),
    ],
)
def test_what_cannot_be_written_is_refused(tmp_path, name, value, message):
    with pytest.raises(InvalidInput, match=message):
        write_records(tmp_path / name, ["a"], [[[value]]])
    assert not list(tmp_path.iterdir())
