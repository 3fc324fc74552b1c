import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ibldb.errors import InvalidInput
from ibldb.files import File
from ibldb.io.dialect import Dialect
from ibldb.io.frames import Frame
from ibldb.io.spellings import duration, number_readings, period_start, split_unit, time_readings
from ibldb.io.value_reader import clean_numbers
from tests.io.loading import load, write


def column(folder, cells, delimiter=";", **options):
    text = f"c{delimiter}y\n" + "".join(f'"{cell}"{delimiter}a\n' for cell in cells)
    return File(write(folder, text), **options)


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["1.234", "2,5"], [1234, 2.5]),
        (["1,234", "2.5"], [1234, 2.5]),
        (["1,234", "0,125"], [1.234, 0.125]),
        (["1.234.567,5", "1\xa0234", "1'000"], [1234567.5, 1234, 1000]),
        (["12,34,567.5", "1e3", "+.5"], [1234567.5, 1000, 0.5]),
        (["−2", "(3)", "4-", "１２"], [-2, -3, -4, 12]),
        (
            ["9007199254740993", "9007199254740993.0", "18446744073709551615"],
            [2**53 + 1, 2**53 + 1, 2**64 - 1],
        ),
        (["NA", "NA", "NA", "", "?", "-0.0", " 2 ", "n/a"], [None] * 5 + [0, 2, None]),
    ],
)
@pytest.mark.parametrize("copies", [1, 5])
def test_numbers_are_read_as_people_write_them(tmp_path, cells, numbers, copies):
    assert repr(load(column(tmp_path, cells * copies), target="y").cells["c"]) == repr(numbers * copies)


@pytest.mark.parametrize("text", ["1_000", "0x10", "1,2,3", "10²", "1-2", "e5", "١٢", "1 2"])
def test_other_text_is_no_number(text):
    assert not number_readings(text)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(1 - 2**53, 2**53 - 1), st.integers(0, 15)), min_size=1, max_size=4))
def test_the_fast_parser_agrees_with_float(parts):
    texts = [f"{digits / 10**places:.{places}f}" for digits, places in parts]
    numbers = clean_numbers([*texts, ""], "x", Dialect(Frame(["x"], [texts]), {}))
    assert numbers.tolist()[:-1] == list(map(float, texts))


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        *((text, "2024-01-31") for text in ("2024/1/31", "31.01.2024", "1/31/24", "31-Jan-24", "31JAN2024")),
        *((text, "2024-01-31") for text in ("January 31st, 2024", "2024-01-31 00:00:00", "2024年1月31日")),
        ("1/31/2024 12:05 AM", "2024-01-31T00:05:00"),
        ("2024-01-31T15:00:00+0530", "2024-01-31T09:30:00+00:00"),
        ("Wed, 31 Jan 2024 09:30:00 GMT", "2024-01-31T09:30:00+00:00"),
        ("2:30 pm", "14:30:00"),
    ],
)
def test_dates_are_read_as_people_write_them(text, cell):
    assert list(time_readings(text).values()) == [cell]


@pytest.mark.parametrize(
    ("cell", "option", "choice", "value"),
    [
        ("03/04/2025", "date_order", "dmy", "2025-04-03"),
        ("03/04/2025", "date_order", "mdy", "2025-03-04"),
        ("03/04/05", "date_order", "ymd", "2003-04-05"),
        ("1,234", "decimal", ".", 1234),
        ("1.234", "decimal", ",", 1234),
    ],
)
def test_an_ambiguous_cell_needs_an_option_which_is_then_remembered(tmp_path, cell, option, choice, value):
    with pytest.raises(InvalidInput, match=f"'c' has '{cell}' in line 2 .*{option}="):
        load(column(tmp_path, [cell]), target="y")
    loaded = load(column(tmp_path, [cell], **{option: choice}), target="y")
    assert loaded.cells == loaded.query(column(tmp_path, [cell])) == {"c": [value]}


def test_a_far_row_settles_the_rows_before_it(tmp_path):
    cells = ["03/04/2025"] * 80_000 + ["04/13/2025"]
    assert load(column(tmp_path, cells), target="y").cells["c"][0] == "2025-03-04"


def test_another_column_settles_one_that_cannot_tell(tmp_path):
    assert load(write(tmp_path, "a;b;y\n1.234;2,5;x\n"), target="y").cells == {"a": [1234], "b": [2.5]}


def test_a_files_own_evidence_outranks_the_collections_convention(tmp_path):
    loaded = load(column(tmp_path, ["13/04/2025"]), target="y")
    assert loaded.query(column(tmp_path, ["03/04/2025", "04/13/2025"]))["c"][0] == "2025-03-04"


def test_a_point_is_a_decimal_mark_outside_semicolon_files(tmp_path):
    loaded = load(column(tmp_path, ["2,5"]), target="y")
    assert loaded.query(column(tmp_path, ["1.234"], ",")) == loaded.query({"c": "1.234"}) == {"c": [1.234]}


@pytest.mark.parametrize("cells", [["13/04/2025", "04/13/2025"], ["1.5", "1,5"]])
def test_a_column_cannot_mix_conventions(tmp_path, cells):
    with pytest.raises(InvalidInput, match="line 3 .*one way"):
        load(column(tmp_path, cells), target="y")


@pytest.mark.parametrize("copies", [1, 5])
def test_a_number_can_be_declared_missing(tmp_path, copies):
    file = column(tmp_path, ["-999", "-999.0", "1"] * copies, missing=-999)
    assert load(file, target="y").cells["c"] == [None, None, 1] * copies


PIECES = [
    *"0159:.,-+()/ $€%'TPHhm",
    "2024",
    "31",
    "Jan",
    "GMT",
    "Europe/",
    "days",
    "pm",
    "Q1",
    "²",
    "１",
    "e",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_a_text_is_at_most_one_of_a_number_a_time_and_a_month(text):
    duration(text)
    assert (
        sum(map(bool, [number_readings(split_unit(text)[0]), time_readings(text), period_start(text)])) <= 1
    )


@given(
    st.integers(0, 10**11),
    st.sampled_from(["$", "€", "£", "USD", "CHF", "zł", "R$"]),
    st.sampled_from(
        ["{s}{n}", "{s} {n}", "{n}\xa0{s}", "-{s}{n}", "{s}-{n}", "({s}{n})", "({n}) {s}", "{n}- {s}"]
    ),
    st.sampled_from([",.", ".,", " ,", "'."]),
)
def test_money_is_read_wherever_its_symbol_and_its_sign_stand(cents, symbol, layout, marks):
    numeral = f"{cents / 100:,.2f}".translate(str.maketrans(",.", marks))
    loaded = load({"c": [layout.format(s=symbol, n=numeral)]}, task="search")
    sign = -1 if "-" in layout or "(" in layout else 1
    assert (loaded.cells, loaded.schema.columns[0].unit) == ({"c": [sign * cents / 100]}, symbol)
