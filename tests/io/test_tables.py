import subprocess
import sys
from collections import namedtuple
from datetime import UTC, date, datetime, time

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ibldb.errors import InvalidInput, Notice
from ibldb.files import write_records
from ibldb.io.intake import Records, queries, query_records
from ibldb.model.values import seconds
from tests.io.loading import load, write

COLUMNS = {
    "mass": [3750, None, 2**53 + 1],
    "bill": [39.1, -0.0, None],
    "island": ["Dream", None, "Île"],
    "tagged": [True, None, False],
    "seen": [date(2024, 1, 31), None, date(1999, 2, 3)],
    "at": [datetime(2024, 1, 31, 9, 30, tzinfo=UTC), None, None],
    "clock": [time(9, 30), None, time(0)],
    "shape": [[0.1, 2.0], None, [3.0, 4.0]],
    "y": ["a", "b", "a"],
}
CELLS = {
    "mass": [3750, None, 2**53 + 1],
    "bill": [39.1, 0, None],
    "island": ["Dream", None, "Île"],
    "tagged": [True, None, False],
    "seen": ["2024-01-31", None, "1999-02-03"],
    "at": ["2024-01-31T09:30:00+00:00", None, None],
    "clock": ["09:30:00", None, "00:00:00"],
}
ROWS = list(zip(*COLUMNS.values(), strict=True))
DICTS = [dict(zip(COLUMNS, row, strict=True)) for row in ROWS]
SOURCES = {
    "columns": lambda: COLUMNS,
    "dicts": lambda: DICTS,
    "generator": lambda: iter(DICTS),
    "named tuples": lambda: list(map(namedtuple("Row", COLUMNS)._make, ROWS)),
    "records": lambda: Records(list(COLUMNS), lambda: iter(ROWS), name="birds"),
    "arrow": lambda: pa.table(COLUMNS),
    "polars": lambda: pl.DataFrame(COLUMNS),
    "polars float32": lambda: pl.DataFrame(COLUMNS).cast({"bill": pl.Float32, "island": pl.Categorical}),
    "pandas": lambda: pd.DataFrame(COLUMNS | {"mass": pd.array(COLUMNS["mass"], "Int64")}),
    "pandas on arrow": lambda: pa.table(COLUMNS).to_pandas(types_mapper=pd.ArrowDtype),
}


@pytest.mark.parametrize("source", [*SOURCES, ".csv", ".tsv.gz", ".jsonl", ".json", ".parquet", ".xlsx"])
def test_every_source_gives_the_same_cells(source, tmp_path):
    def data():
        if source in SOURCES:
            return SOURCES[source]()
        write_records(tmp_path / f"birds{source}", list(COLUMNS), [ROWS])
        return tmp_path / f"birds{source}"

    loaded = load(data(), target="y")
    assert repr(loaded.cells) == repr(load(DICTS, target="y").query(data())) == repr(CELLS)
    np.testing.assert_array_equal(loaded.rows.block, [[0.1, 2], [np.nan, np.nan], [3, 4]])
    assert loaded.all("targets") == COLUMNS["y"]


def test_one_dict_is_read_as_it_is_among_others():
    loaded = load(DICTS, target="y")
    odd = [{"mass": 1.0, "island": " Dream"}, {"MASS": "12", "bill": np.nan}, {"seen": "3 Feb 1999"}, {}]
    for row in DICTS + odd:
        assert repr(loaded.query(row)) == repr(loaded.query([row]))
    assert loaded.query(odd)["mass"] == [1, 12, None, None]


def test_cells_go_back_as_the_users_own_values():
    columns = COLUMNS | {"grade": [1, 2, None], "size": [0.5, 1.0, None]}
    loaded = load(columns, target="y", kinds={"grade": "category", "size": "category"})
    for column in loaded.schema.scalars:
        restored = [cell if cell is None else column.restore(cell) for cell in loaded.cells[column.name]]
        assert restored == columns[column.name]
        assert list(map(type, restored)) == list(map(type, columns[column.name]))


def test_times_count_in_seconds():
    cells = ["1970-01-02", "1970-01-01T00:01:00.500000", "1970-01-01T01:00:00+00:00", "01:00:30"]
    assert list(map(seconds, cells)) == [86400, 60.5, 3600, 3630]


def test_a_numbered_category_is_one_however_it_is_typed(tmp_path):
    loaded = load({"c": [1, 2]}, ["a", "b"], kinds={"c": "category"})
    assert (
        loaded.query(write(tmp_path, "c\n1\n1.0\n"))
        == loaded.query([[1.0], [np.int8(1)]])
        == {"c": ["1", "1"]}
    )


def test_versions_stay_apart_as_categories(tmp_path):
    loaded = load(write(tmp_path, "v,y\n1.1,a\n1.10,b\n"), target="y", kinds={"v": "category"})
    assert loaded.cells == {"v": ["1.1", "1.10"]}


def test_float32_values_are_found_again_after_widening():
    frame = pd.DataFrame({"x": np.array([39.1], "float32"), "v": [np.array([0.1], "float32")]})
    loaded = load(frame, ["a"])
    assert loaded.query({"x": float(np.float32(39.1))}) == loaded.cells == {"x": [39.1]}
    assert np.array_equal(next(queries({"v": [0.1]}, loaded.schema)).block, loaded.rows.block)


def test_columns_match_by_name_and_lists_by_position():
    loaded = load({"bill_mm": 1, "sex": "f"}, "a")
    frame = pd.DataFrame({"SEX ": ["m"], "more": [0], "Bill Mm": [2]})
    for query in (frame, frame.iloc[0], [frame.iloc[0]], [[2, "m"]], {"sex": ["m"], "bill_mm": [2]}):
        assert loaded.query(query) == {"bill_mm": [2], "sex": ["m"]}


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (pd.DataFrame({"mas": [1], "v": [None]}), "no column 'mass'.*Did you mean 'mas'"),
        (pd.DataFrame({"Mass": [1], "MASS": [1], "v": [None]}), "could be 'mass'"),
        (pd.DataFrame([[1, 1]], columns=["mass", "mass"]), "2 columns named 'mass'"),
        ([[1]], "1 columns.*2 features"),
        ({"mass": "heavy"}, "'mass' has 'heavy' in row 0, which is not a number"),
        ({"mass": np.inf}, "infinite"),
        ({"mass": 10**5000}, "enormous int"),
        ({"v": [1, 2, 3]}, "has 3 numbers and not 2"),
        ({"v": [1, np.nan]}, "holds NaN"),
        ([{"mass": 1}, [1, 2]], "in row 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_query_names_its_column(query, message):
    with pytest.raises(InvalidInput, match=message):
        load({"mass": 1, "v": [1, 2]}, "a").query(query)


def test_a_column_known_by_its_own_name_never_stands_in_for_another():
    assert load({"a": 1, "A": 2}, "y").query({"A": 3}) == {"a": [None], "A": [3]}


def test_new_columns_in_a_later_load_are_not_dropped_silently():
    with pytest.warns(Notice, match="'colour'.* not stored"):
        load({"x": 1}, "a").add({"x": 2, "colour": "red"}, "b")


def test_query_records_keep_the_inputs_own_text(tmp_path):
    path = write(tmp_path, "note;X\n007;1,50\n")
    ((records, rows),) = query_records(path, load({"x": 1}, "a").schema)
    assert (records, rows.cells) == ([{"note": "007", "X": "1,50"}], [[1.5]])


def test_wide_vectors_come_in_bounded_chunks(tmp_path):
    pq.write_table(pa.table({"v": list(np.zeros((600, 1000), "float32"))}), tmp_path / "v.parquet")
    assert max(len(batch.rows) for batch in load(tmp_path / "v.parquet", ["a"] * 600).batches) < 300


def test_libraries_load_only_for_their_own_data(tmp_path):
    script = f"""
import sys, ibldb.files
assert not {{"numpy", "pyarrow", "openpyxl"}} & set(sys.modules)
from ibldb.io.intake import Intake
from ibldb.model.schema import Roles
Intake({str(write(tmp_path, "x,y" + chr(10) + "1,a"))!r}).infer(Roles(target="y"), None)
assert not {{"pandas", "polars", "pyarrow", "scipy", "openpyxl"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_rows_that_come_back_with_their_generated_ids_are_said_to_be_new(db):
    c = db.create("c", [{"x": 1.5, "y": "a"}, {"x": 2.5, "y": "b"}], target="y")
    frame = c.to_pandas().assign(x=[7.5, 8.5])
    ids = frame.pop("id")
    c.add(frame, ids=ids, replace=True)
    assert [row.features["x"] for row in c] == [7.5, 8.5]
    with pytest.warns(Notice, match="Each row is a new instance.*replace=True"):
        c.add(c.to_pandas())
