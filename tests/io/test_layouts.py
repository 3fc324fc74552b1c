"""Totals, notes, headers of several rows, short rows, merged cells, apostrophes and encodings."""

import csv
import warnings
from itertools import accumulate

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ibldb.errors import InvalidInput, Notice
from ibldb.files import File, read_records, write_records
from ibldb.io import text, totals
from tests.io.loading import load, write


def saved(folder, content, suffix):
    """CSV text as a file of either format. A workbook holds its numbers as numbers."""
    if suffix == "csv":
        return write(folder, content)
    book = openpyxl.Workbook()
    for row in csv.reader(content.splitlines()):
        book.active.append([float(cell) if cell.replace(".", "").isdigit() else cell or None for cell in row])
    book.save(folder / "data.xlsx")
    return folder / "data.xlsx"


def rows_of(file):
    with warnings.catch_warnings(action="ignore", category=Notice):
        return list(read_records(file))


HEADER = "region,shop,units,sales\n"
NORTH = "north,Ayr,12,130.25\nnorth,Hull,31,412.5\nnorth,York,7,88.1\n"
SOUTH = "south,Bath,25,301.75\nsouth,Rye,18,222.4\n"
SHOPS = HEADER + NORTH + SOUTH
TOTAL = "Total,,93,1155\n"
NORTH_TOTAL = "north,all,50,630.85\n"
SOUTH_TOTAL = "south,all,43,524.15\n"
LAYOUTS = {
    "total": SHOPS + TOTAL,
    "another language": SHOPS + "Gesamtergebnis,Alle,93,1155\n",
    "no word": SHOPS + ",,93,1155\n",
    "one sum": SHOPS + "All,,,1155\n",
    "a sum beside a mean": SHOPS + "All,,18.6,1155\n",
    "rounded": SHOPS + "All,,94,1155.01\n",
    "above notes": SHOPS + TOTAL + "\n,,,\nSource: our tills, in 2024, with, and without, tax\nDraft,,,",
    "at the top": HEADER + TOTAL + NORTH + SOUTH,
    "above a mean": SHOPS + TOTAL + "Mean,,18.6,231\n",
    "subtotals": HEADER + NORTH + NORTH_TOTAL + SOUTH + SOUTH_TOTAL,
    "subtotals and total": HEADER + NORTH + NORTH_TOTAL + SOUTH + SOUTH_TOTAL + TOTAL,
    "subtotals above": HEADER + NORTH_TOTAL + NORTH + SOUTH_TOTAL + SOUTH + TOTAL,
    "all above": HEADER + TOTAL + NORTH_TOTAL + NORTH + SOUTH_TOTAL + SOUTH,
    "a note": SHOPS + "\n* Without tax",
    "a note with a heading": SHOPS + "Source:,our tills,,\n",
    "a fence": f"```csv\n{SHOPS}```\n",
    "units": HEADER + ",,pieces,EUR\n" + NORTH + SOUTH,
    "one unit": HEADER + ",,,EUR\n" + NORTH + SOUTH,
    "units in brackets": HEADER + "[-],[-],[1],(1000 EUR)\n" + NORTH + SOUTH,
    "units and total": "Sales\n" + HEADER + ",,pieces,€\n" + NORTH + SOUTH + TOTAL,
    "questions": HEADER
    + "Where are you?,Which shop?,How many?,For how much?\n"
    + ",".join(f'"{{""ImportId"":""QID{i}""}}"' for i in range(4))
    + f"\n{NORTH}{SOUTH}",
}


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_only_the_rows_of_data_are_read(tmp_path, layout, suffix):
    clean = rows_of(saved(tmp_path, SHOPS, suffix))
    assert rows_of(saved(tmp_path, LAYOUTS[layout], suffix)) == clean


def test_loads_adds_and_queries_say_that_they_leave_a_total_out(tmp_path):
    clean = load(write(tmp_path, SHOPS), target="region")
    path = write(tmp_path, SHOPS + TOTAL)
    for read in (
        lambda: load(path, target="region").cells,
        lambda: clean.add(path).cells,
        lambda: clean.query(path),
    ):
        with pytest.warns(Notice, match='line 7 .* left out.* last_row="data"'):
            assert read() == clean.cells


@pytest.mark.parametrize(
    "content",
    [
        "a;b\nx;1.200,50\ny;980\nz;2.310,25\nSumme;4.490,75\n",
        'a,b\nx,"$1,200.50"\ny,$980\nz,"$2,310.25"\nAll,"$4,490.75"\n',
        "a,b\n1021,377\n2350,412\n1877,95\n5248,884\n",
    ],
)
def test_sums_are_known_however_numbers_are_written(tmp_path, content):
    assert len(rows_of(write(tmp_path, content))) == 3


@pytest.mark.parametrize("place", [0, 3000])
def test_a_total_is_found_beyond_one_chunk(tmp_path, monkeypatch, place):
    monkeypatch.setattr(text, "_BLOCK", 2000)
    monkeypatch.setattr(totals, "_HELD_ROWS", 500)
    amounts = np.random.default_rng(0).integers(-9000, 9000, 3000)
    lines = [f"k{i},{amount / 100}" for i, amount in enumerate(amounts)]
    lines.insert(place, f",{amounts.sum() / 100}")
    rows = rows_of(write(tmp_path, "\n".join(["key,amount", *lines])))
    assert [row["key"] for row in rows] == [f"k{i}" for i in range(3000)]


@pytest.mark.parametrize("place", [0, 6])
def test_subtotals_are_found_beyond_one_chunk(tmp_path, monkeypatch, place):
    monkeypatch.setattr(text, "_BLOCK", 500)
    lines = ["key,amount"]
    for amounts in np.random.default_rng(0).integers(100, 9000, (40, 6)):
        group = [f"one,{amount}" for amount in amounts]
        lines += [*group[:place], f"all,{amounts.sum()}", *group[place:]]
    assert [row["key"] for row in rows_of(write(tmp_path, "\n".join(lines)))] == ["one"] * 240


@pytest.mark.parametrize("how", ["sum", "mean"])
def test_the_margins_of_a_pivot_table_are_no_instance(tmp_path, how):
    sales = np.random.default_rng(0).integers(100, 99999, 12) / 100
    frame = pd.DataFrame({"shop": list("abcd") * 3, "year": sorted("xyz" * 4), "sales": sales})
    pivot = frame.pivot_table("sales", "shop", "year", aggfunc=how, margins=True).reset_index()
    pivot.to_parquet(tmp_path / "a.parquet")
    for data in (pivot, pivot.to_dict("records"), tmp_path / "a.parquet"):
        with pytest.warns(Notice, match="row 4.* is left out"):
            assert load(data, target="shop").all("targets") == list("abcd")


@pytest.mark.parametrize("labels", [("a", "b", ""), ("cat", "dog", "rabbit")])
def test_three_follows_one_and_two_whatever_its_label(tmp_path, labels):
    write_records(tmp_path / "a.csv", ["x", "y"], [list(enumerate(labels, 1))])
    assert len(list(read_records(tmp_path / "a.csv"))) == 3


def test_a_margin_of_weighted_means_is_known_by_its_column(tmp_path):
    path = write(tmp_path, "shop,x,y,All\na,4.5,9,6\nb,7,2.5,3\nc,1,5,2.2\nAll,3.1,4.4,3.9\n")
    assert [row["shop"] for row in rows_of(path)] == ["a", "b", "c"]


def test_comments_and_fences_are_no_rows(tmp_path):
    assert len(rows_of(write(tmp_path, HEADER + NORTH + "# From here on, the south\n" + SOUTH))) == 5
    assert rows_of(write(tmp_path, '```json\n{"a": 1}\n```\n', "a.jsonl")) == [{"a": 1}]


def test_a_row_that_may_be_a_total_needs_an_option(tmp_path):
    path = write(tmp_path, "item,n\napple,10\npear,20\nplum,30\nfig,40\nall,100\n")
    with pytest.raises(InvalidInput, match='line 6 .*last_row="totals".*last_row="data"'):
        rows_of(path)
    assert [len(rows_of(File(path, last_row=choice))) for choice in ("totals", "data")] == [4, 5]


@pytest.mark.parametrize(
    "columns",
    [
        [[1, 2, 3]],
        [[3, 2, 1], [30, 20, 10], [300, 200, 100]],
        [[1, 2, 3, 4, 5], [0] * 5],
        [[0] * 9, [0] * 9],
        [[1, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024]],
        [[2**i for i in range(30)]],
        [[1, 1, 2, 3, 5, 8, 13, 21, 34, 55]],
        [[317, 317, 952, 952, 1433, 1433]],
        [[120.5, 33.25, 71, 18.75], list(accumulate([120.5, 33.25, 71, 18.75]))],
        [[120.5, 33.25, -153.75]],
        [[1, 3, 2], [100, 300, 200]],
    ],
)
def test_rows_that_add_up_by_their_nature_are_data(tmp_path, columns):
    frame = pd.DataFrame({"name": "x"} | {f"c{i}": column for i, column in enumerate(columns)})
    frame.to_csv(tmp_path / "a.csv", index=False)
    assert len(list(read_records(tmp_path / "a.csv"))) == len(frame)


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(
    rows=st.lists(
        st.tuples(
            st.sampled_from(["ann", "Total", "kg", "Mary Lee", ""]),
            *[st.integers(0, 9) | st.sampled_from(["", "NA"])] * 2,
            st.sampled_from("ab"),
        ),
        min_size=1,
        max_size=9,
    )
)
def test_a_real_row_is_never_dropped(tmp_path_factory, rows):
    path = tmp_path_factory.getbasetemp() / "real.csv"
    write_records(path, ["name", "x", "z", "y"], [rows])
    try:
        assert len(rows_of(path)) == len(rows)
    except InvalidInput as error:
        assert "last_row" in str(error)


def test_a_surveys_second_row_names_its_tick_boxes(tmp_path):
    header = "Respondent ID,Start Date,Happy?,Which pets?,\n,,Response,Cat,Dog\n"
    answers = "101,2024-01-05,Yes,Cat,\n102,2024-01-06,No,,Dog\n103,2024-01-06,Yes,Cat,Dog\n"
    rows = rows_of(write(tmp_path, header + answers))
    assert [(row["Respondent ID"], row["Which pets? Dog"]) for row in rows] == [
        ("101", ""),
        ("102", "Dog"),
        ("103", "Dog"),
    ]


def test_a_survey_without_numbers_has_a_header_too(tmp_path):
    header = 'Q1,Q2\nDo you like it?,Would you buy it?\n"{""ImportId"":""QID1""}","{""ImportId"":""QID2""}"\n'
    assert len(rows_of(write(tmp_path, header + "Yes,No\nNo,Yes\n" * 4))) == 8


def test_a_row_that_may_be_a_header_needs_an_option(tmp_path):
    path = write(tmp_path, "name,mass\nwho,kg\nAnn,61\nBob,83\n")
    with pytest.raises(InvalidInput, match="Line 2 .* header. Pass data_line=3 .* data_line=2"):
        rows_of(path)
    assert [len(rows_of(File(path, data_line=line))) for line in (3, 2)] == [2, 3]


@pytest.mark.parametrize("first", ["Ann,unknown,unknown,a", "Ann,NA,-,rare", ",,,a", "Ann (Jr),5,other,b"])
def test_an_odd_first_row_is_still_data(tmp_path, first):
    rest = "".join(f"n{i},{i},{i * i},{'ab'[i % 2]}\n" for i in range(12))
    assert len(rows_of(write(tmp_path, f"name,x,z,y\n{first}\n{rest}"))) == 13


def test_short_rows_lack_their_last_cells(tmp_path):
    loaded = load(write(tmp_path, "y,a,b\np,1\nq,2,5\np\nq,4,6"), target="y")
    assert loaded.cells == {"a": [1, 2, None, 4], "b": [None, 5, None, 6]}


def test_each_cell_of_a_merged_range_has_its_value(tmp_path):
    index = pd.MultiIndex.from_product([["north", "south"], ["x", "y"]], names=["region", "shop"])
    columns = pd.MultiIndex.from_product([["mass", "size"], ["min", "max"]])
    frame = pd.DataFrame(np.arange(16).reshape(4, 4) ** 2, index, columns)
    frame.to_excel(tmp_path / "a.xlsx")
    frame.columns = map(" ".join, columns)
    assert rows_of(tmp_path / "a.xlsx") == frame.reset_index().to_dict("records")


def test_a_merged_title_or_note_is_no_row(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Shifts"], ["day", "early", "late"], [1, "Ann"], [2, "Bob", "Cy"], ["Made by us"]):
        book.active.append(row)
    for cells in ("A1:C1", "B3:C3", "A5:C5"):
        book.active.merge_cells(cells)
    book.save(tmp_path / "a.xlsx")
    assert [list(row.values()) for row in rows_of(tmp_path / "a.xlsx")] == [
        [1, "Ann", "Ann"],
        [2, "Bob", "Cy"],
    ]


def test_a_number_that_is_shown_with_zeros_is_a_code(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["zip"])
    for row, layout in enumerate(["00000", r"000\-000", "00", "0", "0.00"], 2):
        book.active.cell(row, 1, 1742).number_format = layout
    book.save(tmp_path / "a.xlsx")
    assert [row["zip"] for row in rows_of(tmp_path / "a.xlsx")] == ["01742", "001-742", "1742", 1742, 1742]


def test_a_share_in_a_sheet_means_what_it_shows(tmp_path):
    loaded = load(write(tmp_path, "rate,y\n12%,a\n7%,b\n"), target="y")
    book = openpyxl.Workbook()
    book.active.append(["rate"])
    book.active.cell(2, 1, 0.12).number_format = "0%"
    book.active.cell(3, 1, 7).number_format = '0"%"'
    book.save(tmp_path / "a.xlsx")
    assert loaded.query(tmp_path / "a.xlsx") == loaded.cells


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_another_programs_apostrophes_stay(tmp_path, quoting):
    names = ["'@ann", "@ann", "'=1", "''-x"]
    pd.DataFrame({"name": names, "n": 1}).to_csv(tmp_path / "a.csv", index=False, quoting=quoting)
    assert [row["name"] for row in read_records(tmp_path / "a.csv")] == names


@pytest.mark.parametrize(
    ("encoding", "cells"),
    [
        ("cp1250", ["Opłata za prowadzenie rachunku", "Przelew środków", "Żywność, Łódź"]),
        ("cp1250", ["Příchozí úhrada", "Poplatek za vedení účtu", "Výběr v Plzni"]),
        ("cp1251", ["Оплата товара", "Перевод со счёта", "Москва"]),
        ("cp1251", ["Москва"]),
        *(("cp1252", [word] * 20) for word in ("crème", "Genève", "Øyvind", "Viñas", "café", "5 €")),
        ("cp1252", ["Gebühr für März", "Überweisung", "Straße"]),
        ("cp1252", ["Prélèvement", "Crédit à Orléans", "Dépôt de 5 €"]),
        ("cp1254", ["Alışveriş ödemesi", "İstanbul şubesi", "Doğalgaz faturası"]),
        ("cp1257", ["Mokėjimas į sąskaitą", "Šiaulių skyrius", "Grynųjų pinigų išėmimas"]),
        ("shift_jis", ["カードの支払い", "東京支店から振込", "りんご"]),
        ("utf-16", ["Łódź", "東京"]),
    ],
)
def test_a_file_is_read_with_its_own_letters(tmp_path, encoding, cells):
    path = write(tmp_path, "text;n\n" + "".join(f"{cell};1\n" for cell in cells), encoding=encoding)
    assert [row["text"] for row in rows_of(path)] == cells


def test_a_total_that_is_a_little_out_of_date_is_left_out(tmp_path):
    amounts = np.random.default_rng(0).uniform(5, 500, 40).round(2)
    rows = "".join(f"2026-01-05,cafe,{amount}\n" for amount in amounts)
    path = write(tmp_path, f"day,shop,amount\n{rows}Total,,{amounts.sum() * 0.99:.2f}\n")
    assert [row["day"] for row in rows_of(path)] == ["2026-01-05"] * 40


@pytest.mark.parametrize("huge", [99999, 999999999, -9.99e30])
@pytest.mark.parametrize("places", [(3, 11), (0, 5), (4, 10)])
def test_a_huge_value_that_comes_twice_is_no_total(tmp_path, huge, places):
    values = [huge if row in places else row % 5 + 0.5 for row in range(12)]
    assert len(rows_of(write(tmp_path, "x,y\n" + "".join(f"{value},a\n" for value in values)))) == 12


def test_a_file_that_mixes_two_encodings_is_refused(tmp_path):
    (tmp_path / "a.csv").write_bytes("city;n\nZürich;1\n".encode() + "Genève;2\n".encode("cp1252"))
    with pytest.raises(InvalidInput, match="not utf-8 text.*encoding="):
        rows_of(tmp_path / "a.csv")


def test_an_arff_attribute_may_run_over_lines(tmp_path):
    content = "@relation r\n@attribute y\n  {a, % the first\n\n  b}\n@attribute\nx real\n@data\nb,1\n"
    assert rows_of(write(tmp_path, content, "a.arff")) == [{"y": "b", "x": "1"}]
