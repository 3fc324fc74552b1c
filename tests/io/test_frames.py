"""The types that pandas, Polars and Arrow have for the same values."""

from datetime import date, datetime

import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ibldb.errors import InvalidInput
from tests.io.loading import load

SIZES = ["M", None, "S", "L"]
Y = list("abab")


class Stream:
    """Any library's table."""

    def __init__(self, data):
        self.__arrow_c_stream__ = data.__arrow_c_stream__


def polars_frame(sizes):
    tags = pl.Series([[size] for size in sizes], dtype=pl.List(pl.Categorical))
    boxes = pl.Series([{"size": size} for size in sizes], dtype=pl.Struct({"size": pl.Categorical}))
    size = pl.Series(sizes, dtype=pl.Categorical)
    return pl.DataFrame({"size": size, "word": sizes, "tags": tags, "box": boxes, "y": size.fill_null("M")})


@pytest.mark.parametrize(
    "form",
    [
        lambda frame: frame,
        pa.table,
        Stream,
        lambda frame: pa.table(frame).to_reader(),
        lambda frame: pa.table(frame).combine_chunks().to_batches()[0],
        lambda _: pa.concat_tables([pa.table(polars_frame(part)) for part in (SIZES[:2], SIZES[2:])]),
    ],
)
def test_views_and_their_dictionaries_load_and_are_asked(shared_db, form):
    roles = {"target": "y", "metadata_columns": ["tags", "box"]}
    c = shared_db.create("c", form(polars_frame(SIZES)), replace=True, k=1, **roles)
    assert [(i.features, i.metadata) for i in c] == [
        ({"size": size, "word": size}, {"tags": [size], "box": {"size": size}}) for size in SIZES
    ]
    assert [len(found) for found in c.lookup(form(polars_frame(SIZES)))] == [1, 1, 1, 1]


@pytest.mark.parametrize("text", [pa.string(), pa.large_string(), pa.string_view()], ids=str)
def test_any_type_of_text_is_text(text):
    values = pa.array(SIZES, text)
    coded = pa.DictionaryArray.from_arrays(pa.array([0, None, 1, 2], pa.uint8()), pa.array(list("MSL"), text))
    loaded = load(pa.table({"a": values, "b": coded}), pa.array(Y, text))
    assert (loaded.cells, loaded.all("targets")) == ({"a": SIZES, "b": SIZES}, Y)


def test_a_stream_of_one_column_is_no_table():
    with pytest.raises(InvalidInput, match="Pass named columns"):
        load(Stream(pa.chunked_array([[1, 2]])), ["a", "b"])


@pytest.mark.parametrize(
    "column",
    [lambda values: pd.Series(values, dtype=object), lambda values: pl.Series(values, dtype=pl.Object)],
)
def test_python_objects_keep_what_arrow_would_lose(column):
    moments = [date(2024, 1, 1), datetime(2024, 1, 1, 10)]
    loaded = load({"at": column(moments)}, Y[:2], ids=column([2**70, "a"]))
    assert (loaded.cells, loaded.all("ids")) == ({"at": ["2024-01-01", "2024-01-01T10:00:00"]}, [2**70, "a"])


def ordered(values, levels):
    return pa.array(pd.Categorical(values, levels, ordered=True))


@pytest.mark.parametrize(
    ("options", "levels"),
    [({}, ("S", "M", "L")), ({"row_group_size": 2}, ("S", "M", "L")), ({"use_dictionary": False}, None)],
)
def test_parquet_has_an_order_only_if_it_kept_one(tmp_path, options, levels):
    rows = pa.table({"v": [[1, 2]] * 4, "size": ordered(SIZES, list("SML"))})
    pq.write_table(rows, tmp_path / "a.parquet", **options)
    loaded = load(tmp_path / "a.parquet", Y)
    assert getattr(loaded.schema.columns[1], "levels", None) == levels
    assert loaded.cells == {"size": SIZES}


def test_parts_with_different_orders_have_none(tmp_path):
    parts = [ordered(["L", "M"], ["M", "L"]), ordered(["S", "M"], ["S", "M"])]
    rows = pa.table({"size": pa.chunked_array(parts)})
    pq.write_table(rows, tmp_path / "a.parquet", row_group_size=2)
    for data in (rows, tmp_path / "a.parquet"):
        assert load(data, Y).kinds == {"size": "category"}
