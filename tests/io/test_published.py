"""Files as other programs write them, and as data sets are published."""

import io
import json

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
import xlsxwriter
from sklearn.datasets import dump_svmlight_file

from ibldb.errors import InvalidInput, Notice
from ibldb.files import File, read_records, write_records
from ibldb.io import text
from tests.io.loading import load, write

SPACED = {
    "spaces": "len wid kind\n1.5  2.0 a\n3.5 14.0 b",
    "aligned": "  len  wid kind \n  1.5  2.0    a\n\n  3.5 14.0    b\n",
    "spaces and tabs": "len wid\tkind\n1.5\t2.0 a\n3.5 \t14.0\tb\n",
    "one tab a line": "len wid\tkind\n1.5 2.0\ta\n3.5 14.0\tb\n",
    "stray tabs": "len\twid\tkind\n1.5\t\t2.0\ta\n3.5\t14.0\tb\n",
    "tabs below spaces": "len wid kind\n1.5\t2.0\ta\n3.5\t14.0\tb\n",
    "decimal commas": "len wid kind\n1,5 2,0 a\n3,5 14,0 b\n",
    "comments": "# By us\nlen wid kind\n1.5 2 a\n3.5 14 b\n",
    "title": "Some leaves that we found\nlen wid kind\n1.5 2 a\n3.5 14 b\n",
    "savetxt": "# len wid kind\n1.5e+00 2.0e+00 a\n3.5e+00 1.4e+01 b\n",
    "R": '"len" "wid" "kind"\n"1" 1.5 2 "a"\n"2" 3.5 14 "b"\n',
    "R with names": '"len" "wid" "kind"\n"Mazda \\"RX4\\", red" 1.5 2 "a"\n"1.5" 3.5 14 "b"\n',
    "R without quotes": "len wid kind\n1 1.5 2 a\n2 3.5 14 b\n",
    "R with tabs": "len\twid\tkind\nold oak\t1.5\t2\ta\nelm\t3.5\t14\tb\n",
    "R with commas": '"len","wid","kind"\n"1",1.5,2,"a"\n"2",3.5,14,"b"\n',
}


@pytest.mark.parametrize("name", ["data.txt", "data.csv"])
@pytest.mark.parametrize("variant", SPACED)
def test_white_space_separates_cells_and_row_names_are_no_feature(tmp_path, variant, name):
    loaded = load(write(tmp_path, SPACED[variant], name), target="kind")
    assert (loaded.cells, loaded.all("targets")) == ({"len": [1.5, 3.5], "wid": [2, 14]}, ["a", "b"])


@pytest.mark.parametrize(
    ("content", "first"),
    [
        ("full name\nAnn Lee\nBob Ray\n", {"full name": "Ann Lee"}),
        (
            'Title\n\nid\tat\tthe name\nd\t"two\nlines"\tAnn Lee\n',
            {"id": "d", "at": "two\nlines", "the name": "Ann Lee"},
        ),
        ('a\t"b\nc"\td\n1\t"2\n3"\t4\n', {"a": "1", "b c": "2\n3", "d": "4"}),
        ("mass\n5 kg\n6 kg\n7 kg\n", {"mass": "5 kg"}),
        ("body mass\n5 kg\n6 kg\n", {"body mass": "5 kg"}),
        ("net sum\n1 234\n5 678\n", {"net sum": "1 234"}),
        ("day of visit\n3 March 2024\n4 May 2024\n", {"day of visit": "3 March 2024"}),
        ("city name\nNew York 5\nLos Angeles 7\n", {"city name": "New York 5"}),
        ("Sales report\na, b\n1, 2\n", {"a": "1", "b": "2"}),
        ("Sales report\na\tb\n1\t2\n", {"a": "1", "b": "2"}),
        ("body mass\ty\n1 234\ta\n", {"body mass": "1 234", "y": "a"}),
        ("a\tb\tc\n1\t\t3\n" + "1\t2\t3\n" * 9, {"a": "1", "b": "", "c": "3"}),
        ("x,y\nc,d\nm,c\n", {"x": "c", "y": "d"}),
        ("x\ty\nNew York\tOld Town\n\nrow\tmore\n", {"x": "New York", "y": "Old Town"}),
    ],
)
def test_ordinary_tables_are_not_taken_for_those_forms(tmp_path, content, first):
    assert next(read_records(write(tmp_path, content))) == first


@pytest.mark.parametrize(
    "content", ["body mass\n5 kg\n6 lb\n", "street and number\nHigh Street 5\nLow Road 7\n"]
)
def test_few_words_a_line_could_be_one_column_or_several(tmp_path, content):
    path, (header, row, *_) = write(tmp_path, content), content.splitlines()
    with pytest.raises(InvalidInput, match='could be one column .* delimiter="," .* delimiter=" "'):
        list(read_records(path))
    assert next(read_records(File(path, delimiter=","))) == {header: row}
    assert list(next(read_records(File(path, delimiter=" "))).values()) == row.split()


def test_a_broken_row_among_spaced_ones_is_named(tmp_path):
    with pytest.raises(InvalidInput, match="Line 6 .* 2 of 3 cells"):
        list(read_records(write(tmp_path, "a b c\n" + "1 2 3\n" * 4 + "1 2\n")))


def test_spaced_rows_too_uneven_to_be_recognised_name_the_delimiter(tmp_path):
    path = write(tmp_path, "len wid kind\n1.5 2.0 dark red\n3.5 blue\n4.5 3.0 blue\n")
    with pytest.raises(InvalidInput, match='one column .* delimiter=" "'):
        load(path, target="kind")
    with pytest.raises(InvalidInput, match="in line 2"):
        load(File(path, delimiter=" "), target="kind")


def test_single_quotes_are_no_guard_against_formulas(tmp_path):
    assert load(write(tmp_path, "x,y\n0.5,'-1'\n2.5,'1'"), target="y").all("targets") == ["'-1'", "'1'"]


@pytest.mark.parametrize(
    "header",
    [
        "@attribute n real [0, 9]\n@attribute id real\n@attribute y {a, b}\n@inputs n\n@outputs y",
        "@attribute n integer[0,9]\n@attribute id real\n@attribute y{a,b}\n@INPUT n\n@OUTPUT y",
    ],
)
def test_keel_names_its_inputs_and_its_target(tmp_path, header):
    loaded = load(write(tmp_path, f"@relation r\n{header}\n@data\n1, .5, a\n<null>, .5, b", "r.dat"))
    assert (loaded.cells, loaded.all("targets")) == ({"n": [1, None]}, ["a", "b"])


def test_arff_escapes_stand_for_their_characters(tmp_path):
    content = "@relation r\n@attribute s string\n@data\n'a\\u001Eb \\\\u001E \\uD83D\\uDE00'\n"
    assert list(read_records(write(tmp_path, content))) == [{"s": "a\x1eb \\u001E \U0001f600"}]


@pytest.mark.parametrize(
    "content",
    ["+1 1:0.5 3:2\n-1 2:1.5", "# Made by us\n1 qid:3 1:5e-1\t3:2 # one\r\n\n-1.0 qid:3 2:1.5 \r\n"],
)
def test_libsvm_rows_have_targets_and_zeros(tmp_path, content):
    loaded = load(write(tmp_path, content, "a1a"))
    assert loaded.cells == {"1": [0.5, 0], "2": [0, 1.5], "3": [2, 0]}
    assert (loaded.task, loaded.all("targets")) == ("classification", [1, -1])
    assert loaded.query(write(tmp_path, "1\n1 1:7\n", "a1a.t")) == {"1": [0, 7], "2": [0, 0], "3": [0, 0]}


@pytest.mark.parametrize("zero_based", [True, False])
def test_libsvm_is_read_across_blocks(tmp_path, monkeypatch, zero_based):
    monkeypatch.setattr(text, "_BLOCK", 50)
    chance = np.random.default_rng(0)
    features, targets = chance.integers(0, 3, (30, 5)) / 2, chance.integers(0, 9, 30) / 4
    dump_svmlight_file(features, targets, saved := io.BytesIO(), zero_based=zero_based)
    loaded = load(write(tmp_path, saved.getvalue(), "a.svm"))
    assert list(loaded.cells.values()) == features.T.tolist()
    assert (loaded.task, loaded.all("targets")) == ("regression", targets.tolist())


@pytest.mark.parametrize(
    ("row", "message"),
    [("1 3:1 2:1", "Line 3"), ("1,2 1:1", "Line 3"), ("1 2", "Line 3"), ("1 2000000000:1", "20,000 columns")],
)
def test_a_bad_libsvm_row_is_refused(tmp_path, row, message):
    with pytest.raises(InvalidInput, match=message):
        load(write(tmp_path, f"1 1:1\n\n{row}\n1 1:2\n"))


@pytest.mark.parametrize(
    "content",
    [
        "sky\tgo\ndiscrete\tdiscrete\n\tclass\nclear\tyes\nwet\tno",
        "sky\tgo\nd\td\n\tc\nclear\tyes\nwet\tno\n",
        "sky\tgo\nclear wet\tno yes\n\tclass\nclear\tyes\nwet\tno\n",
        "go\tsky\tn\tname\nd\td\tc\tstring\nclass\t\tmeta\nyes\tclear\t1.5\tx\nno\twet\t2\ty\n",
        "Weather\n\nsky\tgo\nd\td\n\t\n\tclass\nclear\tyes\nwet\tno\n",
        "sky\tgo\n\t\n\tclass\nclear\tyes\nwet\tno\n",
        "sky,go\ndiscrete,discrete\n,class\nclear,yes\nwet,no",
    ],
)
def test_orange_has_three_rows_of_header(tmp_path, content):
    loaded = load(write(tmp_path, content, "a.tab"))
    assert (loaded.cells, loaded.all("targets")) == ({"sky": ["clear", "wet"]}, ["yes", "no"])


@pytest.mark.parametrize("types", ["discreet\tdiscrete", "Discrete\tDiscrete"])
def test_oranges_header_with_an_unknown_type_does_not_become_instances(tmp_path, types):
    content = f"sky\tgo\n{types}\n\tclass\nclear\tyes\nwet\tno\n"
    with pytest.raises(InvalidInput, match=f"Line 2 .* '{types.split()[0]}' is none"):
        load(write(tmp_path, content, "a.tab"), target="go")
    assert len(list(read_records(write(tmp_path, content, "a.tsv")))) == 4


def test_oranges_types_hold_without_flags(tmp_path):
    loaded = load(write(tmp_path, "a\tb\ty\nd\tc\tc\n\t\t\n1\t2\t3\n", "a.tab"), target="y")
    assert (loaded.kinds, loaded.task) == ({"a": "category", "b": "number"}, "regression")


def json_lines(folder, *rows):
    return write(folder, "\n".join(map(json.dumps, rows)), "a.jsonl")


def test_the_fields_of_an_object_are_features(tmp_path):
    rows = [{"f": {"a": 1, "b": {"c": 2}}, "y": "p"}, {"f": {"a": 3}, "y": "q"}, {"f.a": 5, "y": "q"}]
    loaded = load(json_lines(tmp_path, *rows), target="y")
    assert loaded.cells == {"f.a": [1, 3, 5], "f.b.c": [2, None, None]}
    for query in ({"f": {"a": 1, "b": {"c": 2}}}, {"f.a": 1, "f.b.c": 2}):
        assert loaded.query(query) == {"f.a": [1], "f.b.c": [2]}
    with pytest.warns(Notice, match=r"\['f.new'\] are not stored"):
        loaded.add([{"f": {"a": 1, "b": None, "new": 2}, "y": "p"}])
    with pytest.raises(InvalidInput, match="'f.b.c'.*'f.b.cc'"):
        loaded.add([{"f": {"a": 1, "b": {"cc": 2}}, "y": "p"}])


def test_an_object_with_a_role_stays_whole(tmp_path):
    row = {"x": 1, "m": {"by": "Ann"}, "junk": {"a": 1}, "y": "p"}
    path = json_lines(tmp_path, row)
    loaded = load(path, target="y", metadata_columns="m", ignore="junk")
    assert (loaded.cells, loaded.all("metadata")) == ({"x": [1]}, [{"m": {"by": "Ann"}}])
    assert loaded.add([{"x": 1, "m": {"at": 2}, "y": "p"}]).all("metadata") == [{"m": {"at": 2}}]
    assert list(read_records(path)) == [row]


@pytest.mark.parametrize("content", ["red,red,small,ok\nred,blue,big,bad", "red,small,ok\nred,big,ok\n"])
def test_categories_without_a_header_are_not_taken_for_one(tmp_path, content):
    with pytest.raises(InvalidInput, match="header_line=0"):
        list(read_records(write(tmp_path, content)))


@pytest.mark.parametrize(
    "cells", [['"Hi" he said', '"so"'], ['"open', "a, b", 'close"'], ["x"] * 70 + ['"open, and', "x"]]
)
def test_quotes_in_tsv_may_be_mere_text(tmp_path, cells):
    for content in (
        "t\tn\n" + "".join(f"{c}\t1\n" for c in cells),
        "n\tt\n" + "".join(f"1\t{c}\n" for c in cells),
    ):
        assert [row["t"] for row in read_records(write(tmp_path, content, "a.tsv"))] == cells


def test_tsv_with_quoting_keeps_it(tmp_path):
    cells = ['"Hi" he said', "two\nlines"]
    for count in (1, 2):
        pd.DataFrame({"t": cells[:count], "n": 1}).to_csv(tmp_path / "a.tsv", sep="\t", index=False)
        assert [row["t"] for row in read_records(tmp_path / "a.tsv")] == cells[:count]


def test_xlsxwriters_zero_is_no_result(tmp_path):
    for result in (0, 6):
        with xlsxwriter.Workbook(tmp_path / f"{result}.xlsx") as book:
            sheet = book.add_worksheet()
            sheet.write_column(0, 0, ["a", 3, 0])
            sheet.write(0, 1, "b")
            sheet.write_formula(1, 1, "=A2*2", value=result)
    with pytest.raises(InvalidInput, match="Cell B2 .* never calculated"):
        list(read_records(tmp_path / "0.xlsx"))
    assert list(read_records(tmp_path / "6.xlsx")) == [{"a": 3, "b": 6}, {"a": 0, "b": None}]


def test_xlsx_escapes_stand_for_their_characters(tmp_path):
    texts = ["a\r\nb", "_x000D_", "x005F_"]
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        book.add_worksheet().write_column(0, 0, ["t", *texts])
    write_records(tmp_path / "b.xlsx", ["t"], [[[cell] for cell in texts[1:]]])
    assert [row["t"] for row in read_records(tmp_path / "a.xlsx")] == texts
    assert [row["t"] for row in read_records(tmp_path / "b.xlsx")] == texts[1:]


@pytest.mark.parametrize("name", [None, "day"])
def test_a_saved_pandas_index_is_no_feature(tmp_path, name):
    part = pd.DataFrame({"x": [1.5, 2.5], "y": ["a", "b"]})
    frame = pd.concat([part, part]).rename_axis(name)
    frame.to_parquet(tmp_path / "a.parquet")
    for data in (tmp_path / "a.parquet", pa.Table.from_pandas(frame)):
        assert list(load(data, target="y").kinds) == ["x"]
        assert list(load(part, target="y").add(data).kinds) == ["x"]


def test_a_saved_index_can_be_given_a_role(tmp_path):
    pd.DataFrame({"x": [1.5, 2], "y": ["a", "b"], "k": ["p", "q"]}).set_index("k").to_parquet(
        tmp_path / "a.pq"
    )
    assert load(tmp_path / "a.pq", target="y", id_column="k").all("ids") == ["p", "q"]
    assert set(load(tmp_path / "a.pq", target="y", kinds={"k": "category"}).kinds) == {"k", "x"}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("cell", ["£5", "café"])
def test_one_late_accent_settles_the_encoding(tmp_path, monkeypatch, encoding, cell):
    monkeypatch.setattr(text, "_BLOCK", 64)
    for rows in (0, 40, 5000):
        path = write(tmp_path, "BMI,t\n" + "1,a\n" * rows + f"2,{cell}", encoding=encoding)
        assert list(read_records(path))[-1] == {"BMI": "2", "t": cell}


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("cells", [[], ["£5"], ["東京", "é"]])
def test_utf16_needs_no_mark(tmp_path, encoding, cells):
    path = write(tmp_path, "\n".join(["place", *cells]), encoding=encoding)
    assert [row["place"] for row in read_records(path)] == cells


def test_a_stray_nul_does_not_make_a_file_utf16(tmp_path):
    with pytest.raises(InvalidInput, match="NUL"):
        list(
            read_records(
                write(tmp_path, "sky\tn\tkind\ndiscrete\0\tc\tdiscrete\nclear\t1.5\tyes\nwét\t2.5\tno\n")
            )
        )
