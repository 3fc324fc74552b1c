import csv
import gzip
import io
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ibldb.errors import InvalidInput
from ibldb.files import File, read_records
from ibldb.io import text
from ibldb.io.intake import Intake
from ibldb.model.schema import Roles
from tests.io.loading import load, write

CLEAN = "isle,mass,y\nÎle,1.5,a\nDream,2,b\n"
SAVED = {
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "gzip": gzip.compress(CLEAN.encode(), mtime=0),
    "decomposed accents": CLEAN.replace("Î", "I\u0302"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "excel hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "spaces": 'isle , mass, y\n"Île", "1.5", "a" \n Dream , 2, b\n',
    "title": "Birds,,\n,,\n" + CLEAN,
    "comments": "# Made on Monday, at noon\n# by us\n" + CLEAN,
    "group names": "Place,Body,\n" + CLEAN,
    "blank rows": "\n" + CLEAN.replace("a\n", "a\n\n  \n") + ",,\n,,\n",
    "empty edges": "".join(f",{line},\n" for line in CLEAN.splitlines()),
}


@pytest.mark.parametrize("variant", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, variant):
    loaded = load(write(tmp_path, SAVED[variant]), target="y")
    assert (loaded.cells, loaded.all("targets")) == ({"isle": ["Île", "Dream"], "mass": [1.5, 2]}, ["a", "b"])


BROKEN = {
    "Line 3 .* 1 of 2 cells, so the file may be cut off": "a,b\n1,2\n3",
    "Cell 3 in line 3": "a,b\n1,2\n3,4,5\n6,7\n",
    "Cell 3 in line 102": "a,b,\n" + "1,2,\n" * 100 + "3,4,5\n",
    "Line 2 .* quote": 'a,b\n1,"2\n3,4\n',
    "Line 2 .* NUL": "a,b\n1,2\0\n",
    "2 columns named 'a'": "a,a\n1,2\n",
    "Line 1 .* header_line=0": "5.1,3.5,setosa\n4.9,3.0,setosa\n",
    "Line 2 .* header_line=0": "x\n1,5\n2,5\n",
    "header comes again in line 3": "a,b\nx,y\na,b\nx,z\n",
    "line 4 .* totals": "a,b\nx,1\ny,2\nTotal,3\n",
    "cut short or is not utf-16": CLEAN.encode("utf-16")[:-1],
    "cut short or damaged": gzip.compress(CLEAN.encode(), mtime=0)[:-9],
    "old or locked Excel": b"\xd0\xcf\x11\xe0",
    "20,000 columns": ",".join(f"c{i}" for i in range(20_001)),
    "1,000,000 characters": "a,b\n" + "1,2\n" * 100 + "1," + "x" * 1_000_001,
}


@pytest.mark.parametrize("message", BROKEN)
def test_a_broken_file_is_refused_with_its_place(tmp_path, message):
    with pytest.raises(InvalidInput, match=message):
        list(read_records(write(tmp_path, BROKEN[message])))


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"x", "longer than 16,000,000"), (b"\n", "blank lines"), (b"1,2\n", "300 times")],
)
def test_endless_input_is_refused(tmp_path, content, message):
    packed = gzip.compress(content * ((1 << 20) // len(content)))
    size = 40 if message == "300 times" else 18
    with pytest.raises(InvalidInput, match=message):
        list(read_records(write(tmp_path, gzip.compress(b"a,b\n") + packed * size)))


def test_a_path_that_is_no_file_is_refused(tmp_path):
    write(tmp_path, CLEAN)
    for path, message in (
        (tmp_path / "date.csv", "Did you mean 'data.csv'"),
        (tmp_path, "folder"),
        ("\0", "path"),
    ):
        with pytest.raises(InvalidInput, match=message):
            list(read_records(path))


@pytest.mark.parametrize(
    "option",
    [
        {"format": "xls"},
        {"encoding": "hex"},
        {"delimiter": ";;"},
        {"decimal": 1},
        {"header_line": -1},
        {"sheet": []},
    ],
)
def test_a_bad_option_is_named(option):
    with pytest.raises(InvalidInput, match=f"^{next(iter(option))} is"):
        File("a.csv", **option)


def test_options_settle_the_layout(tmp_path):
    path = write(tmp_path, "a b c\n0.5  0.7\nМосква 2\n", encoding="cp1251")
    file = File(path, encoding="cp1251", delimiter=" ", header_line=2)
    assert list(read_records(file)) == [{"0.5": "Москва", "0.7": "2"}]


def test_columns_without_a_header_are_named_by_position(tmp_path):
    loaded = load(File(write(tmp_path, "5.1,3.5,a\n4.9,3,b\n"), header_line=0), target=2)
    assert loaded.cells == {"0": [5.1, 4.9], "1": [3.5, 3]}


@pytest.mark.parametrize("header", ["0,1,2", "land,2023,2024", ",a,b"])
def test_a_header_may_have_numbers_or_an_unnamed_index(tmp_path, header):
    (row,) = read_records(write(tmp_path, f"{header}\n7,8,9\n"))
    assert list(row)[1:] == header.split(",")[1:]


def test_a_lone_column_keeps_its_missing_values(tmp_path):
    assert [row["x"] for row in read_records(write(tmp_path, 'x\n1\n""\n\n2\n'))] == ["1", "", "2"]


def test_standard_input_can_be_read_again(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(SAVED["gzip"])))
    intake = Intake("-")
    schema, task = intake.infer(Roles(target="y"), None)
    assert intake.size == 2
    assert [next(intake.batches(schema, task)).targets for _ in range(2)] == [["a", "b"]] * 2


def test_lines_are_counted_through_cells_that_hold_line_ends(tmp_path):
    with pytest.raises(InvalidInput, match="in line 6 "):
        load(write(tmp_path, 'x,"the\ny"\n1,"a\n\nb"\n2,\n'), target="the y")


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(
    rows=st.lists(st.tuples(st.text('a,"\n;', max_size=6), st.just("z")), max_size=12),
    block=st.integers(1, 40),
)
def test_rows_are_the_same_wherever_blocks_end(tmp_path_factory, rows, block):
    saved = io.StringIO()
    csv.writer(saved).writerows([("p", "q"), *rows])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(text, "_BLOCK", block)
        path = write(tmp_path_factory.getbasetemp(), saved.getvalue())
        assert [tuple(row.values()) for row in read_records(path)] == rows
