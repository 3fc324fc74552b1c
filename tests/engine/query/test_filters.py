import operator
from datetime import UTC, date, datetime, time, timedelta, timezone

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ibldb.cli.parsing import where as from_flags
from ibldb.errors import InvalidInput, Notice
from ibldb.files import File
from ibldb.io.filters import parse
from ibldb.postgres.session import Parameters
from ibldb.repository.filters import conditions as as_sql
from tests.io.loading import write
from tests.oracle import ids

VALUES = [None, True, 1, 2.5, 3, "1", "a", "it's", "2024-01-05"]
METADATA = [{}] + [{"a": a, "b'; --": b} for a in VALUES for b in VALUES[:4]]
SIGNS = {"$gt": operator.gt, "$gte": operator.ge, "$lt": operator.lt, "$lte": operator.le}


@pytest.fixture(scope="module")
def c(shared_db):
    rows = [[i % 3, 0] for i in range(len(METADATA))]
    return shared_db.create("c", rows, ["a"] * len(rows), metadata=METADATA, k=100)


def test_both_keys_of_a_filter_must_hold(c):
    assert [n.metadata for n in c.neighbors([[0, 0]], where={"a": 3, "b'; --": 1})[0]] == [
        {"a": 3, "b'; --": 1}
    ]


def test_dates_compare(c):
    found = c.neighbors([[0, 0]], where={"a": {"$gt": date(2024, 1, 1), "$lt": date(2024, 2, 1)}})
    assert {n.metadata["a"] for n in found[0]} == {"2024-01-05"}


def test_a_filter_that_matches_nothing_gives_no_answer(c):
    with pytest.warns(Notice, match="no instance matches the filter"):
        assert c.predict([[0, 0]], where={"a": "nobody"}).tolist() == [None]


@pytest.mark.parametrize(
    "where",
    [
        None,
        {},
        {"$and": []},
        {"$or": [{}]},
        {"a": {}},
        {"a": {"$like": 1}},
        {"$not": {"a": 1}},
        {"a": {"$in": 1}},
        "a=1",
        [],
    ],
)
def test_an_empty_or_unknown_filter_deletes_nothing(c, where):
    with pytest.raises(InvalidInput):
        c.delete(where=where)
    assert len(c) == len(METADATA)


def test_delete_by_filter_and_ids(db):
    c = db.create("c", [[0], [1], [2], [3]], list("abcd"), metadata=[{"t": t} for t in "xxyy"])
    assert (c.delete([0, 2], where={"t": "x"}), c.delete(where={"t": "y"}), c.classes) == (1, 2, ["b"])


def test_a_filter_on_what_is_not_metadata_is_refused(db):
    c = db.create(
        "c", [{"x": 1, "y": "a", "site": "n"}, {"x": 2, "y": "b"}], target="y", metadata_columns=["site"]
    )
    for where in ({"y": {"$ne": "a"}}, {"sitte": {"$ne": "n"}}, {"sitte": None}):
        with pytest.raises(InvalidInput, match="no instance has the key"):
            c.delete(where=where)
    with pytest.raises(InvalidInput, match="metadata_columns"):
        c.predict({"x": 1}, where={"y": "a"})
    with pytest.raises(InvalidInput, match="where="):
        c.delete({"site": "n"})
    assert (len(c), c.delete(where={"site": {"$ne": "n"}})) == (2, 1)


class Undone(Exception):
    pass


def matching(db, c, where):
    """The ids that a filter selects, which must be the same in a lookup, a search and a delete."""
    query = [{"x": 0}]
    found = ids(c.lookup(query, where=where))[0]
    if found:
        assert sorted(ids(c.neighbors(query, where=where, k=len(c)))[0]) == found
    with pytest.raises(Undone), db.transaction():
        assert c.delete(where=where) == len(found)
        assert not set(found) & set(ids(c.lookup(query))[0])
        raise Undone
    return found


def from_csv(db, folder, cells, **options):
    """A collection with these cells in the metadata column `m`."""
    path = write(folder, "x,m,y\n" + "".join(f'0,"{cell}",a\n' for cell in cells))
    return db.create("file", File(path, **options), target="y", metadata_columns="m", replace=True)


def from_dicts(db, stored, name="dicts"):
    rows, metadata = [{"x": 0}] * len(stored), [{"m": value} for value in stored]
    return db.create(name, rows, ["a"] * len(rows), metadata=metadata, replace=True)


def each_source(db, folder, texts):
    """Collections with these texts under `m`: from `metadata=`, a file and a frame."""
    yield from_dicts(db, texts)
    yield from_csv(db, folder, texts)
    frame = pd.DataFrame({"x": 0, "m": texts, "y": "a"})
    yield db.create("frame", frame, target="y", metadata_columns="m", replace=True)


def test_a_time_in_the_datas_own_spelling_deletes_its_rows(db, tmp_path):
    path = write(tmp_path, "x,at,y\n0,2024-05-01 08:00:00,a\n1,2024-05-01 15:00:00,b\n")
    c = db.create("c", path, target="y", metadata_columns=["at"])
    assert ids(c.lookup({"x": 0}, where={"at": "2024-05-01 08:00:00"})) == [[0]]
    assert (c.delete(where={"at": {"$gte": "2024-05-01 12:00:00"}}), c.classes) == (1, ["a"])


SPELLINGS = [
    lambda t: t,
    lambda t: t.replace(tzinfo=UTC).astimezone(timezone(timedelta(hours=9))),
    lambda t: np.datetime64(t, "ns"),
    pd.Timestamp,
    str,
    datetime.isoformat,
    lambda t: f"{t.isoformat(timespec='microseconds')}999Z",
    lambda t: t.replace(tzinfo=UTC).astimezone(timezone(timedelta(hours=-3, minutes=-30))).isoformat(),
    lambda t: str(t.replace(tzinfo=UTC).astimezone(timezone(timedelta(hours=23, minutes=59)))),
    lambda t: t.isoformat().removesuffix("T00:00:00") if t.time() == time() else t,
    lambda t: t.date() if t.time() == time() else t,
    lambda t: t if t.microsecond else t.strftime("%Y-%m-%d %H:%M"),
    lambda t: t if t.microsecond else (t - timedelta(minutes=30)).strftime("%Y-%m-%dT%H:%M-00:30"),
]
TIMES = [datetime(2024, 2, 29) + timedelta(seconds=s) for s in (-0.5, 0, 0.000001, 30_000, 86_400, 3e7)]
MALFORMED = ["2024-02-30", "2023-02-29 10:00", "2024-02-29 24:00:00", "2024-02-29T10:00+99:00", "0000-01-01"]
MALFORMED += ["2024-02-29T", "٢٠٢٤-٠٢-٢٩", "2024-02-29\nx", "", "12:00:00", 2024, None, [["2024-02-29"]]]


@pytest.fixture(scope="module")
def timed(shared_db):
    return from_dicts(shared_db, [spell(t) for spell in SPELLINGS for t in TIMES] + MALFORMED, "timed")


@given(st.sampled_from(TIMES), st.sampled_from(SPELLINGS), st.sampled_from([*SIGNS, "$eq", "$ne", "$in"]))
def test_times_compare_as_times_in_any_form_of_iso_8601(shared_db, timed, moment, spell, name):
    compare = SIGNS.get(name, operator.ne if name == "$ne" else operator.eq)
    stored = TIMES * len(SPELLINGS)
    expected = [i for i, t in enumerate(stored) if compare(t, moment)]
    expected += range(len(stored), len(timed)) if name == "$ne" else []
    operand = spell(moment)
    if name not in SIGNS and isinstance(operand, str):
        operand = moment
    assert matching(shared_db, timed, {"m": {name: [operand] if name == "$in" else operand}}) == expected


@pytest.mark.parametrize("spell", SPELLINGS)
def test_a_date_object_is_found_by_any_iso_text_of_its_time(shared_db, spell):
    c = from_dicts(
        shared_db, [TIMES[1], TIMES[1].replace(tzinfo=UTC), TIMES[3], TIMES[3].replace(tzinfo=UTC)]
    )
    assert matching(shared_db, c, {"m": spell(TIMES[1])}) == [0, 1]
    assert matching(shared_db, c, {"m": {"$ne": spell(TIMES[3])}}) == [0, 1]


@pytest.mark.parametrize("bound", ["2025-01-01", date(2025, 1, 1), "1 Jan 2025", "2025-01", "2025"])
def test_what_is_no_date_lies_in_no_range_of_dates(shared_db, tmp_path, bound):
    cells = ["2020-01-01", "2026-01-01", "unknown", "!", "0001-01-01"]
    for c in each_source(shared_db, tmp_path, cells):
        assert matching(shared_db, c, {"m": {"$gte": bound}}) == [1]
        assert matching(shared_db, c, {"m": {"$lt": bound}}) == [0, 4]


def test_months_and_times_of_day_that_are_text_keep_their_order(shared_db):
    c = from_dicts(shared_db, ["2024-04", "2024-05", "unknown", "9:30", "12:30", time(12, 30), time(8)])
    assert matching(shared_db, c, {"m": {"$gte": "2024-05"}}) == [1]
    assert matching(shared_db, c, {"m": {"$gt": "9:00", "$lte": "12:30"}}) == [3, 4, 5]


@pytest.mark.parametrize(
    "texts",
    [
        ["12:30", "12:30:00", "12:30 PM"],
        ["2024-05-01", "1 May 2024", "2024/05/01", "2024-5-1"],
        ["2024-05-01 08:00", "2024-05-01T08:00Z", "2024-05-01 10:00+02:00"],
        ["13/05/2024", "13.05.2024", "13-05-2024", "13.05.24"],
        ["20.04.10", "04.20.10", "20.4.10"],
        ["1", "1.0", "01", "true", "TRUE"],
    ],
)
def test_text_equals_only_the_same_text(shared_db, tmp_path, texts):
    for c in each_source(shared_db, tmp_path, [*texts, "acme"]):
        assert [matching(shared_db, c, {"m": text}) for text in texts] == [[i] for i in range(len(texts))]


@pytest.mark.parametrize("cells", [["2.1", "2.10", "2.9"], ["3.9", "3.10", "4"], ["1.10", "1.100", "1.2"]])
def test_versions_in_a_file_stay_as_they_were_written(shared_db, tmp_path, cells):
    c = from_csv(shared_db, tmp_path, cells)
    assert c.to_arrow()["m"].to_pylist() == cells
    assert matching(shared_db, c, {"m": cells[1]}) == [1]
    assert matching(shared_db, c, from_flags([f"m={cells[1]}"])) == [1]


@pytest.mark.parametrize("cells", [["2.10", "2.90", "2"], ["2.0", "2.25", "2.1"], ["2.50", "3.1", "1"]])
def test_amounts_in_a_file_stay_numbers(shared_db, tmp_path, cells):
    assert from_csv(shared_db, tmp_path, cells).to_arrow()["m"].to_pylist() == list(map(float, cells))


def test_a_single_value_looks_into_a_list(shared_db):
    c = from_dicts(shared_db, [["keep", "old"], ["keep"], ["old"], [1, 20], [7], [date(2024, 5, 1)]])
    assert matching(shared_db, c, {"m": {"$ne": "keep"}}) == [2, 3, 4, 5]
    assert matching(shared_db, c, {"m": {"$eq": ["keep"]}}) == [1]
    assert matching(shared_db, c, from_flags(["m>=5", "m<=10"])) == [4]
    assert matching(shared_db, c, {"m": {"$gt": "2024-04-30"}}) == [5]


DMY = ["01/05/2024", "13/05/2024", "05/01/2024", "NA"]


@pytest.mark.parametrize(
    ("cells", "cases"),
    [
        (DMY, [("01/05/2024", [0]), ({"$gt": "01/05/2024"}, [1]), ({"$lt": "2024-05"}, [2]), ("NA", [3])]),
        (["05/13/2024", "01/05/2024"], [({"$lte": "02/05/2024"}, [1]), (date(2024, 1, 5), [1])]),
        (["2024-05-01 23:00-02:00", "2024-05-02T00:30Z"], [({"$gt": "2024-05-02 02:45+02:00"}, [0])]),
        (["9:05", "10:00", "1:30 PM"], [({"$gt": "9:30"}, [1, 2]), ("13:30", [2]), (time(9, 5), [0])]),
        (["1,5", "1.234", "-"], [("1,5", [0]), ("1.234", [1]), ({"$gt": "1,75"}, [1]), ("-", [2])]),
        (["9", "10", ""], [({"$gte": "10"}, [1]), ({"$ne": "9"}, [1, 2]), ({"$in": ["9", ""]}, [0, 2])]),
        (["TRUE", "false"], [("TRUE", [0]), ({"$ne": "False"}, [0]), (True, [0]), (1, [])]),
        (["007", "7", "10001"], [("007", [0]), ("7", [1]), (7, [1]), ({"$ne": 10001}, [0, 1])]),
        ([" acme ", "café"], [(" acme ", [0]), ("cafe\u0301", [1]), ({"$lte": " acme"}, [0])]),
    ],
)
def test_a_value_means_what_it_meant_in_the_file(shared_db, tmp_path, cells, cases):
    c = from_csv(shared_db, tmp_path, cells)
    for condition, expected in cases:
        assert matching(shared_db, c, {"m": condition}) == expected, condition


def test_a_declared_marker_is_missing_in_a_filter_too(shared_db, tmp_path):
    c = from_csv(shared_db, tmp_path, ["-999", "5"], missing="-999")
    assert matching(shared_db, c, {"m": -999}) == matching(shared_db, c, {"m": "-999"}) == [0]


def test_flags_are_read_in_the_files_spelling(shared_db, tmp_path):
    c = from_csv(shared_db, tmp_path, ["1,234", "1.234", "2,5"])
    for flag, expected in [("m=1.234", [1]), ("m!=1.234", [0, 2]), ("m>=1.234", [1]), ("m<2,5", [0])]:
        assert matching(shared_db, c, from_flags([flag])) == expected, flag


def test_dates_that_stayed_text_in_a_column_follow_its_order(shared_db, tmp_path):
    cells = ["01/05/2024", "13/05/2024 9:05 pm", "5/1/24", "unknown", "2024-06-01"]
    _, *columns = each_source(shared_db, tmp_path, cells)
    for c in columns:
        assert c.to_arrow()["m"].to_pylist() == cells
        for bound in ("02/04/2024", date(2024, 4, 2)):
            assert matching(shared_db, c, {"m": {"$gte": bound}}) == [0, 1, 4]
        assert matching(shared_db, c, {"m": datetime(2024, 5, 13, 21, 5)}) == [1]
        assert matching(shared_db, c, {"m": {"$lt": "2024-02"}}) == [2]


@pytest.mark.parametrize(
    ("cells", "condition", "message"),
    [
        (["2024-05-01"], "01/05/2024", "the day or the month"),
        (["2024-05-01"], {"$lt": "01/05/2024"}, "the day or the month"),
        (DMY, {"$lt": "05/13/2024"}, "does not fit.*date_order"),
        (["2024-05-01"], {"$lt": "2024-06-31"}, "not a valid time"),
        (["2024-05-01"], {"$lte": "2024-02-31"}, "not a valid time"),
        (["2024-05-01"], {"$lte": "9999-99-99"}, "not a valid time"),
        (["2024-05-01"], {"$lt": "yesterday"}, "needs a date or a time"),
        (["2024-05-01"], {"$gt": 2020}, "needs a date or a time"),
        (["1", "2"], {"$lt": "many"}, "needs a number"),
        (["007", "10"], {"$gt": 5}, "needs text"),
    ],
)
def test_a_doubtful_value_deletes_nothing(shared_db, tmp_path, cells, condition, message):
    c = from_csv(shared_db, tmp_path, cells)
    with pytest.raises(InvalidInput, match=message):
        c.delete(where={"m": condition})
    assert len(c) == len(cells)


def test_a_range_of_dates_is_refused_where_all_the_dates_are_text(shared_db):
    c = from_dicts(shared_db, ["01/05/2024", "May 2, 2024"])
    for verb in (c.count, lambda where: c.delete(where=where)):
        with pytest.raises(InvalidInput, match="Store them as dates"):
            verb({"m": {"$gt": date(2024, 3, 1)}})


@pytest.mark.parametrize("mark", ".-")
def test_a_code_that_looks_like_a_date_finds_only_itself(shared_db, tmp_path, mark):
    codes = [code.replace(".", mark) for code in ("20.04.10", "04.20.10", "20.4.10", "99.00.01")]
    for c in (from_dicts(shared_db, codes), from_csv(shared_db, tmp_path, codes)):
        assert matching(shared_db, c, {"m": codes[0]}) == [0]
        assert matching(shared_db, c, {"m": {"$in": codes[1:2]}}) == [1]
        assert matching(shared_db, c, {"m": {"$ne": codes[0]}}) == [1, 2, 3]


@pytest.mark.parametrize("bound", ["20.04.10", "10.11.12"])
@pytest.mark.parametrize("name", ["gt", "gte", "lt", "lte"])
def test_versions_that_look_like_dates_compare_as_text(shared_db, tmp_path, bound, name):
    versions = ["18.04.6", "20.04.10", "22.04.01", "10.15.7", "3.11.9", "10.11.12"]
    compare = getattr(operator, name.replace("te", "e"))
    expected = [i for i, version in enumerate(versions) if compare(version, bound)]
    for c in (from_dicts(shared_db, versions), from_csv(shared_db, tmp_path, versions)):
        assert matching(shared_db, c, {"m": {f"${name}": bound}}) == expected


def test_other_rows_do_not_change_what_a_range_means(shared_db):
    c, where = from_dicts(shared_db, ["3.11.9", "10.15.7"]), {"m": {"$gte": "20.04.10"}}
    assert matching(shared_db, c, where) == [0]
    later = ["22.04.11", "18.04.11", "16.04.12", date(2024, 5, 1)]
    c.add([{"x": 0}] * 4, ["a"] * 4, metadata=[{"m": value} for value in later])
    assert matching(shared_db, c, where) == [0, 2]


def test_a_short_date_is_a_date_in_a_column_of_dates(shared_db, tmp_path):
    c = from_csv(shared_db, tmp_path, ["01.06.24", "14.04.24", "13.05.24"])
    assert matching(shared_db, c, {"m": "13.05.24"}) == [2]
    assert matching(shared_db, c, {"m": {"$gte": "13.05.24"}}) == [0, 2]


@pytest.mark.parametrize("make", [set, np.array, pd.array, pd.Index, pd.Categorical, pl.Series, pa.array])
def test_in_takes_any_array(c, make):
    found = c.neighbors([[0, 0]], where={"a": {"$in": make([1, 3, 7])}})[0]
    assert sorted(n.metadata["a"] for n in found) == [1] * 4 + [3] * 4


def test_a_long_in_means_what_a_short_one_does(shared_db):
    stored = [None, True, 1, 2.0, "1", [[1]], "2024-05-01 10:00", "2024-05-02", "08:00:00", "other", [3, 2]]
    c = from_dicts(shared_db, stored)
    wanted = [None, 1.0, 2, [[1]], datetime(2024, 5, 1, 10), "2024-05-02", time(8)]
    padding = [v for i in range(400) for v in (i + 5, date(2000, 1, 1) + timedelta(i), time(1, 1, 1, i))]
    for values in (wanted, wanted + padding):
        assert matching(shared_db, c, {"m": {"$in": values}}) == [0, 2, 3, 5, 6, 7, 8, 10]


def test_ranges_of_times_use_an_index(db, sql):
    times = [datetime(2024, 1, 1) + timedelta(minutes=61 * i) for i in range(5010)]
    metadata = [{"at": str(t), "clock": t.time(), "n": n} for n, t in enumerate(times)]
    metadata += [{"at": m, "clock": m} for m in MALFORMED]
    rows = [[i % 3] for i in range(len(metadata))]
    c = db.create("c", rows, ["a"] * len(rows), metadata=metadata)

    def plan(where):
        def explain(session, view):
            parameters = Parameters()
            condition = as_sql.sql(parse(where, view.entry.schema), parameters)
            statement = f"EXPLAIN SELECT FROM {view.instances(session)} WHERE {condition}"
            return "\n".join(session.column(statement, *parameters))

        return c._handle.read(explain)

    late = {"at": {"$gte": times[-10]}}
    for where in (late, {"at": times[7]}, {"clock": {"$gt": "11:55 PM"}}, {"n": {"$lt": 9}}):
        assert "ranges_" in plan(where)
    # The first release indexed only the text.
    for (name,) in sql("SELECT indexname FROM pg_indexes WHERE indexdef LIKE '%make_timestamp%'"):
        sql(f"DROP INDEX ibldb.{name}")
    assert "ranges_" in plan(late)
    assert c.delete(where=late) == 10
    c.refit()
    assert sql("SELECT 1 FROM pg_indexes WHERE indexdef LIKE '%make_timestamp%'")
