import io
import random
import warnings
from datetime import datetime

import numpy as np
import openpyxl
import pytest

from ibldb.errors import InvalidInput, Notice
from ibldb.files import File, read_records, write_records
from tests.io.loading import load, write

HEADER = """% A comment
@RELATION 'birds'
@attribute 'body mass' REAL
@attribute ringed {0, 1}
@attribute isle {'Dream, north',NA}
@attribute seen date "dd/MM/yyyy"
@attribute note string
@attribute class {1,2}
@data
"""
ARFF = HEADER + "3.5, 1, 'Dream, north', 03/04/2025, 'it\\'s', 1 % why\n?,0,NA,?,?,2\n{3 04/04/2025, 5 2}\n"


def test_arff_declares_its_kinds_and_its_task(tmp_path):
    path = write(tmp_path, ARFF, "no-suffix")
    loaded = load(path, target="class")
    assert loaded.cells == {
        "body mass": [3.5, None, 0],
        "ringed": ["1", "0", "0"],
        "isle": ["Dream, north", "NA", "Dream, north"],
        "seen": ["2025-04-03", None, "2025-04-04"],
        "note": ["it's", None, None],
    }
    assert (loaded.task, loaded.all("targets")) == ("classification", [1, 2, 2])
    whole = write(tmp_path, "@relation r\n@attribute x real\n@attribute y integer\n@data\n1,2\n", "a.arff")
    assert load(whole, target="y").task == "regression"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.arff", HEADER + "1,0,NA\n", "Line 10 .* 3 values for 6"),
        ("a.arff", HEADER + "1,2,NA,?,?,1\n", "'ringed' does not declare"),
        ("a.arff", HEADER + "1,1,NA,?,?,1,{2}\n", "instance weight"),
        ("a.arff", HEADER + "1,1,NA,2025,?,1\n", "date format"),
        ("a.arff", HEADER + "{6 1}\n", "index '6'"),
        ("a.arff", HEADER + "{0 1\n", "sparse row"),
        ("a.arff", HEADER[:-6], "no @data"),
        ("a.arff", "@relation r\n@attribute bag relational\n", "'bag' relational"),
        ("a.jsonl", '{"a": 1}\n\n{"a": \n', "Line 3 .* not valid JSON"),
        ("a.jsonl", '{"a": 1, "a": 2}\n', "key 'a' twice"),
        ("a.jsonl", '{"a": 1}\n2\n', "2 in line 2"),
        ("a.jsonl", '{"a":' * 5000, "nested too deeply"),
        ("a.parquet", "a,b\n", "not a Parquet file"),
        ("a.xlsx", "a,b\n", "not an xlsx workbook"),
        ("a.npy", "", "not a .npy file"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_malformed_file_is_refused_for_a_stated_reason(tmp_path, name, content, message):
    with pytest.raises(InvalidInput, match=message):
        list(read_records(write(tmp_path, content, name)))


def test_json_lines_may_lack_keys(tmp_path):
    path = write(tmp_path, '{"a": 1}\n{"b": "NA"}\n', "no-suffix")
    assert list(read_records(path)) == [{"a": 1, "b": None}, {"a": None, "b": "NA"}]


def test_pickled_arrays_are_never_loaded(tmp_path):
    np.save(tmp_path / "a.npy", np.array([[{}]]))
    with pytest.raises(InvalidInput, match="plain values"):
        list(read_records(tmp_path / "a.npy"))


def workbook(folder, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(folder / "book.xlsx")
    return folder / "book.xlsx"


def test_a_workbooks_table_is_found_among_notes_and_titles(tmp_path):
    table = [
        ["Birds"],
        [],
        [None, "x", "seen", "y"],
        [None, "1,5", datetime(2024, 1, 31), 1],
        [],
        [None, 2, None, "2"],
    ]
    loaded = load(workbook(tmp_path, notes=[["Read"], ["me"]], data=table), target="y", task="classification")
    assert (loaded.cells, loaded.all("targets")) == ({"x": [1.5, 2], "seen": ["2024-01-31", None]}, [1, 2])


def test_two_tables_in_a_workbook_need_a_choice(tmp_path):
    path = workbook(tmp_path, train=[["a", "b"], [1, 2]], test=[["a", "b"], [3, 4]])
    with pytest.raises(InvalidInput, match='sheet="train"'):
        list(read_records(path))
    for sheet in ("Test", 3):
        assert list(read_records(File(path, sheet=sheet))) == [{"a": 3, "b": 4}]
    with pytest.raises(InvalidInput, match="Did you mean 'test'"):
        list(read_records(File(path, sheet="tests")))


def test_a_formula_without_a_result_is_not_taken_for_an_empty_cell(tmp_path):
    with pytest.raises(InvalidInput, match="Cell B2 .* never calculated"):
        list(read_records(workbook(tmp_path, data=[["a", "b"], [1, "=A2*2"]])))


@pytest.mark.parametrize("suffix", ["csv", "csv.gz", "jsonl", "parquet", "xlsx", "arff", "npy"])
def test_damage_raises_nothing_but_invalid_input(tmp_path, suffix):
    path, arguments = tmp_path / f"a.{suffix}", {"target": "class", "task": "classification"}
    if suffix == "npy":
        np.save(saved := io.BytesIO(), np.eye(2))
        path.write_bytes(saved.getvalue())
        arguments = {"y": ["a", "b"]}
    elif suffix == "arff":
        path.write_text(ARFF)
    else:
        write_records(path, ["x", "c", "class"], [[[1.5, "a, b", 1], [2, "é", 2]]])
    whole, chance = path.read_bytes(), random.Random(0)
    for _ in range(25):
        at = chance.randrange(len(whole))
        for damaged in (whole[:at], whole[:at] + chance.randbytes(1) + whole[at + 1 :]):
            path.write_bytes(damaged)
            try:
                with warnings.catch_warnings(action="ignore", category=Notice):
                    if list(read_records(path)):
                        load(path, **arguments)
            except InvalidInput as error:
                assert "\n" not in str(error)
