"""Values as people save them mean what their clean equivalents do, from every source."""

import csv
import json
from datetime import UTC, date, datetime, time, timedelta

import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ibldb.errors import InvalidInput, Notice
from tests.io.loading import load, write


def rows_of(columns):
    return list(zip(*columns.values(), strict=True))


def dicts(columns, _=None):
    return [dict(zip(columns, row, strict=True)) for row in rows_of(columns)]


def in_csv(columns, path, delimiter=","):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, delimiter=delimiter).writerows([columns, *rows_of(columns)])
    return path


def in_xlsx(columns, path):
    book = openpyxl.Workbook()
    for row in [list(columns), *rows_of(columns)]:
        book.active.append(row)
    book.save(path)
    return path


def in_jsonl(columns, path):
    path.write_text("\n".join(map(json.dumps, dicts(columns))))
    return path


def in_parquet(columns, path):
    pq.write_table(pa.table(columns), path)
    return path


def in_arff(columns, path):
    head = ["@relation r", *(f"@attribute {name} string" for name in columns), "@data"]
    lines = [",".join(f'"{cell}"' for cell in row) for row in rows_of(columns)]
    path.write_text("\n".join(head + lines), encoding="utf-8")
    return path


FILES = [in_csv, in_xlsx, in_jsonl, in_parquet, in_arff]
FRAMES = [dicts, pd.DataFrame, pl.DataFrame, pa.table]


@pytest.fixture
def sources(tmp_path):
    """The columns in every source, each with its name."""

    def each(**columns):
        yield from ((make.__name__, make(columns, tmp_path / make.__name__)) for make in FILES)
        yield from ((make.__module__, make(columns)) for make in FRAMES)

    return each


def utc(*parts):
    return datetime(*parts, tzinfo=UTC)


AMOUNTS = {
    "dollars": (
        ["$1,000.50", "-$5", "$-6", "($7.25)", "$(8)", "$.50", "9", " $ -  "],
        [1000.5, -5, -6, -7.25, -8, 0.5, 9, 0],
    ),
    "euros": (
        ["1.234,50\xa0€", "€ 2.000", "−3,5 €", "(4,00 €)", "5,00- €", "6,- €"],
        [1234.5, 2000, -3.5, -4, -5, 6],
    ),
    "francs": (["CHF 1'200.50", "900 CHF", "CHF 5.–"], [1200.5, 900, 5]),
    "rupees": (["Rs. 1,23,456", "Rs.500", "Rs 20"], [123456, 500, 20]),
    "reais": (["R$ 1.200,00", "-R$ 3,10"], [1200, -3.1]),
    "crowns": (["1\u202f200 kr", "950 kr.", "kr 30"], [1200, 950, 30]),
    "rent": (["$1,200/mo", "$950/mo"], [1200, 950]),
    "shares": (["12 %", "7.5%", "-3\u202f%", "(2%)"], [12, 7.5, -3, -2]),
    "weights": (["5 kg", "6.5kg", "7 KG", "0"], [5, 6.5, 7, 0]),
    "areas": (["54,5 m²", "120 m²"], [54.5, 120]),
    "degrees": (["-3 °C", "21.5°C"], [-3, 21.5]),
    "years": (["1 year", "2 years", "11 years"], [1, 2, 11]),
    "stopwatch": (["18:40", "31:30", "1:02:03", "125:30.5"], [1120, 1890, 3723, 7530.5]),
    "pandas": (["0 days 02:00:00", "3 days 00:00:01.500000", "-1 days +23:00:00"], [7200, 259201.5, -3600]),
    "python": (["2:00:00", "1 day, 0:00:30", "-1 day, 23:00:00"], [7200, 86430, -3600]),
    "iso": (["PT1H30M", "P1DT2S", "PT0.5S"], [5400, 86402, 0.5]),
    "worded": (["1h 30m", "45 min", "2 hours"], [5400, 2700, 7200]),
}
OTHERS = {
    "thousands": (["640", "1,250", "12,400"], [640, 1250, 12400]),
    "months": (
        ["2023-01", "2023/02", "03/2023", "Apr 2023", "May-23", "June 2023", "2023M07"],
        [date(2023, month, 1) for month in range(1, 8)],
    ),
    "quarters": (["2023Q1", "Q2 2023", "2023-Q4"], [date(2023, 1, 1), date(2023, 4, 1), date(2023, 10, 1)]),
    "forms": (
        ["2022/04/03 9:15:02 AM GMT+2", "2022/04/03 9:15:02 PM GMT-3:30"],
        [utc(2022, 4, 3, 7, 15, 2), utc(2022, 4, 4, 0, 45, 2)],
    ),
    "zones": (
        ["3 May 2024 10:00 EDT", "2024-05-03 10:00 Europe/Berlin", "2024-05-03 10:00 UTC+05:30"],
        [utc(2024, 5, 3, 14), utc(2024, 5, 3, 8), utc(2024, 5, 3, 4, 30)],
    ),
    "programs": (
        [
            "Tue Mar  5 10:00:00 CET 2024",
            "Tue Mar 05 2024 11:00:00 GMT+0100 (CET)",
            "05/Mar/2024:04:00:00 -0700",
        ],
        [utc(2024, 3, 5, hour) for hour in (9, 10, 11)],
    ),
    "clocks": (["18:40", "9:05"], [time(18, 40), time(9, 5)]),
}


@pytest.mark.parametrize("case", AMOUNTS | OTHERS)
def test_a_feature_is_its_clean_equivalent(sources, case):
    written, clean = (AMOUNTS | OTHERS)[case]
    expected = load({"c": clean}, task="search")
    for source, data in sources(c=written, y=["a"] * len(written)):
        loaded = load(data, target="y")
        assert loaded.kinds == expected.kinds, source
        assert loaded.cells == loaded.query(data) == loaded.add(data).cells == expected.cells, source
    assert loaded.query({"c": clean}) == expected.cells


@pytest.mark.parametrize("case", AMOUNTS)
def test_amounts_are_targets_to_regress(sources, case):
    written, clean = AMOUNTS[case]
    x = ["a"] * len(written)
    loads = [load(data, target="y") for _, data in sources(x=x, y=written)]
    for loaded in [*loads, load({"x": x}, written), load([[0]] * len(x), pd.Series(written))]:
        assert (loaded.task, loaded.all("targets")) == ("regression", clean)
    assert loads[0].add({"x": x}, written).all("targets") == clean


NAMES = [
    ["4102", "41E3", "41000"],
    ["2,5", "3", "1,10"],
    ["5.10", "5.2", "6"],
    ["+4930123456", "12", "13"],
    ["1,250", "640", "(5)"],
    ["1", "1.0", "1.5"],
    ["31/01/2024", "1 Feb 2024", "2024-03"],
    ["$5", "$6", "$7.50"],
]


@pytest.mark.parametrize("names", NAMES, ids=str)
def test_a_name_stays_as_it_is_written(sources, names):
    roles = {"target": "y", "id_column": "n", "metadata_columns": ["m"], "task": "classification"}
    for source, data in sources(n=names, c=names, m=names, y=names):
        first = load(data, kinds={"c": "category", "m": "category"}, **roles)
        for loaded in (first, first.add(data)):
            assert loaded.cells["c"] == loaded.all("ids") == loaded.all("targets") == names, source
            assert loaded.all("metadata") == [{"m": name} for name in names], source


def test_a_later_name_is_not_made_one_of_the_first_numbers(tmp_path):
    numbers = {"n": ["41000", "7"], "c": ["5.1", "5.2"], "m": ["41000", "7"], "y": ["5.1", "5.2"]}
    roles = {"target": "y", "id_column": "n", "metadata_columns": ["m"], "task": "classification"}
    first = load(in_csv(numbers, tmp_path / "first"), kinds={"c": "category"}, **roles)
    assert (first.all("ids"), first.all("targets")) == ([41000, 7], [5.1, 5.2])
    names = {"n": ["41E3", "8"], "c": ["5.10", "5.1"], "m": ["41E3", "1,250"], "y": ["5.10", "5.1"]}
    later = first.add(in_csv(names, tmp_path / "later"))
    assert (later.all("ids"), later.all("targets")) == (["41E3", 8], ["5.10", 5.1])
    assert (later.cells["c"], later.all("metadata")) == (names["c"], [{"m": "41E3"}, {"m": 1250}])


@pytest.mark.parametrize(
    "cells",
    [
        ["9", "10", "11", "other"],
        ["<5", "6", "10+"],
        [*map(str, range(20)), "20+"] * 3,
        ["8.5", "9", "9.5"] * 9 + ["other"],
        ["1 bedroom", "2 bedrooms", "studio"],
        ["5.1", "5.9", "5.10", "6"],
        ["4102", "41E3", "41000"],
        ["12A", "14A", "12"],
        ["2D", "3D", "2D"],
        ["4th", "5th", "6th"],
        ["SKU 12", "SKU 13"],
        ["2011-12", "2012-13", "2013-14"],
        ["9:00-17:00", "10:00-18:00"],
    ],
    ids=lambda cells: " ".join(cells[-3:]),
)
def test_answers_and_codes_are_categories_and_classes(sources, cells):
    for source, data in sources(c=cells, y=cells):
        loaded = load(data, target="y")
        assert (loaded.kinds, loaded.task) == ({"c": "category"}, "classification"), source
        assert loaded.cells["c"] == loaded.all("targets") == cells, source


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ([*map(str, range(300)), "other"], "'other' in .* unlike the numbers"),
        ([f"{i % 20}.5" for i in range(150)] + ["3.5x"], "'3.5x' in .* unlike the numbers"),
        (["$900", "$950", "€800", "€850", "$700"], "'€800' in .* unlike the amounts in '\\$'"),
        (
            ["1.2k", *map(str, range(900, 920))],
            "'1.2k' in .* unlike the numbers",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_value_that_is_unlike_the_measurements_is_refused(sources, cells, message):
    for _, data in sources(c=cells, y=["a"] * len(cells)):
        with pytest.raises(InvalidInput, match=f"{message}.*kinds="):
            load(data, target="y")
        assert load(data, target="y", kinds={"c": "category"}).cells["c"] == cells


def test_another_unit_is_refused_later():
    weights, bare = load({"c": ["5 kg", "6 kg"]}, task="search"), load({"c": [5, 6]}, task="search")
    with pytest.raises(InvalidInput, match="'11 lb' .* is in 'lb', but the column is in 'kg'"):
        weights.query({"c": "11 lb"})
    with pytest.raises(InvalidInput, match="is in '%', but the column has no unit"):
        bare.query({"c": "12%"})
    with pytest.raises(InvalidInput, match="is not a number"):
        load({"c": ["90 min"]}, task="search").query({"c": timedelta(hours=1)})
    assert bare.query({"c": ["$1,200", "$3"]}) == {"c": [1200, 3]}
    with pytest.raises(InvalidInput, match="is in '€'"):
        bare.query({"c": ["$1,200", "€3"]})


def test_prices_that_could_be_sections_need_a_task(tmp_path):
    path = in_csv({"x": "abc", "y": ["2.5", "2.50", "3.75"]}, tmp_path / "data")
    with pytest.raises(InvalidInput, match='classes or amounts. Pass task="classification"'):
        load(path, target="y")
    assert load(path, target="y", task="regression").all("targets") == [2.5, 2.5, 3.75]


@pytest.mark.parametrize(
    ("delimiter", "cells"), [(";", ["640", "1.250", "12.400"]), ("\t", ["640", "1,250", "12,400"])]
)
def test_a_number_without_decimals_shows_that_the_others_have_thousands(tmp_path, delimiter, cells):
    path = in_csv({"c": cells, "y": "abc"}, tmp_path / "data", delimiter)
    assert load(path, target="y").cells == {"c": [640, 1250, 12400]}


def test_typed_durations_and_months_are_their_text(tmp_path):
    spans = [timedelta(hours=2), timedelta(days=1, seconds=30)]
    sheet = in_xlsx({"c": [time(2), spans[1]], "y": "ab"}, tmp_path / "sheet")
    for data in (sheet, *(make({"c": spans, "y": ["a", "b"]}) for make in FRAMES)):
        loaded = load(data, target="y")
        assert loaded.cells == loaded.query({"c": ["02:00:00", "P1DT30S"]}) == {"c": [7200, 86430]}
    months = load(pd.DataFrame({"c": pd.period_range("2023-01", periods=2, freq="M")}), task="search")
    assert (months.kinds, months.cells) == ({"c": "time"}, {"c": ["2023-01-01", "2023-02-01"]})


def test_outer_spaces_make_no_other_class(sources):
    labels = ["pear", "pear ", "\xa0pear", "cafe\u0301"]
    loads = [load(data, target="y") for _, data in sources(x=["a"] * 4, y=labels)]
    for loaded in [*loads, load([[0]] * 4, labels)]:
        assert loaded.all("targets") == ["pear", "pear", "pear", "café"]


@pytest.mark.parametrize(
    "parts", [("Longitude", "Latitude"), ("lng", "lat"), ("pickup_lon", "pickup_lat"), ("X", "Y")]
)
def test_a_place_with_its_longitude_first_is_refused(parts):
    row = dict(zip(parts, (13.4, 52.5), strict=True))
    with pytest.raises(InvalidInput, match="longitude first.*locations="):
        load(row, task="search", locations={"at": parts})
    assert load(row, task="search", locations={"at": parts[::-1]}).cells == {"at": [[52.5, 13.4]]}


@pytest.mark.parametrize("units", ["kg,,-", "-,,-", "---,---,---"])
def test_a_row_of_units_is_not_called_a_missing_target(tmp_path, units):
    path = write(tmp_path, f"mass,town,y\n{units}\n1.5,Leeds,2.5\n2.5,York,3.5\n4,York,1\n")
    with pytest.warns(Notice, match="header .* line 2"):
        assert load(path, target="y").all("targets") == [2.5, 3.5, 1]


def test_a_name_in_a_sheet_is_what_its_cell_shows(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["c", "price", "y"])
    for row, (number, layout) in enumerate([(5.1, "0.0"), (5.1, "0.00"), (5.2, "0.00")], 2):
        for column in (1, 2, 3):
            book.active.cell(row, column, number).number_format = "0.00" if column == 2 else layout
    book.save(tmp_path / "sheet.xlsx")
    loaded = load(tmp_path / "sheet.xlsx", target="y")
    assert loaded.cells == {"c": ["5.1", "5.10", "5.20"], "price": [5.1, 5.1, 5.2]}
    assert loaded.all("targets") == loaded.cells["c"]
