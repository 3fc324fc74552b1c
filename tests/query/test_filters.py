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
from ibldb.features.schema import Schema
from ibldb.files import File
from ibldb.filters import parse
from ibldb.repository import tables
from ibldb.repository.filters import conditions as as_sql
from ibldb.repository.sessions.session import Parameters
from tests.ingest.loading import write
from tests.oracle import ids

VALUES = [None, True, 1, 2.5, 3, "1", "a", "it's", "2024-01-05"]
METADATA = [{}] + [{"a": a, "b'; --": b} for a in [*VALUES, [1]] for b in VALUES[:4]]
SIGNS = {"$gt": operator.gt, "$gte": operator.ge, "$lt": operator.lt, "$lte": operator.le}


def same(a, b):
    return a == b and isinstance(a, bool) == isinstance(b, bool)


def holds(where, metadata):
    def test(stored, name, value):
        if name in SIGNS:
            comparable = type(stored) in ((str,) if isinstance(value, str) else (int, float))
            return comparable and SIGNS[name](stored, value)
        return any(same(stored, v) for v in (value if name == "$in" else [value])) != (name == "$ne")

    return all(
        {"$and": all, "$or": any}[key](holds(part, metadata) for part in value)
        if key.startswith("$")
        else all(
            test(metadata.get(key), *pair)
            for pair in (value if isinstance(value, dict) else {"$eq": value}).items()
        )
        for key, value in where.items()
    )


values = st.sampled_from(VALUES)
conditions = st.one_of(
    values,
    st.fixed_dictionaries({"$ne": values}),
    st.fixed_dictionaries({"$in": st.lists(values, max_size=3)}),
    st.dictionaries(st.sampled_from(list(SIGNS)), st.sampled_from(VALUES[2:]), min_size=1, max_size=2),
)
filters = st.recursive(
    st.dictionaries(st.sampled_from(["a", "b'; --"]), conditions, min_size=1),
    lambda inner: st.dictionaries(
        st.sampled_from(["$and", "$or"]), st.lists(inner, min_size=1, max_size=2), min_size=1
    ),
    max_leaves=3,
)


@pytest.fixture(scope="module")
def c(shared_db):
    rows = [[i % 3, 0] for i in range(len(METADATA))]
    return shared_db.create("c", rows, ["a"] * len(rows), metadata=METADATA, k=100)


@given(where=filters)
def test_filters_mean_what_python_means(c, where):
    expected = [i for i, metadata in enumerate(METADATA) if holds(where, metadata)]
    assert sorted(ids(c.neighbors([[0, 0]], where=where))[0]) == expected
    assert sorted(ids(c.neighbors([[0, 0]] * 2, where=where, search="bulk"))[1]) == expected
    assert ids(c.lookup([[0, 0]], where=where)) == [[i for i in expected if i % 3 == 0]]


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
    lambda t: t.strftime("%b %d, %Y %I:%M:%S.%f %p"),
    lambda t: t.strftime(" %Y/%m/%d %H:%M:%S,%f UTC"),
    lambda t: t.isoformat().removesuffix("T00:00:00") if t.time() == time() else t,
    lambda t: t.date() if t.time() == time() else t,
    lambda t: t if t.microsecond else t.strftime("%Y-%m-%d %H:%M"),
    lambda t: t if t.microsecond else (t - timedelta(minutes=30)).strftime("%Y-%m-%dT%H:%M-00:30"),
]
TIMES = [datetime(2024, 2, 29) + timedelta(seconds=s) for s in (-0.5, 0, 0.000001, 30_000, 86_400, 3e7)]
MALFORMED = ["2024-02-30", "2023-02-29 10:00", "2024-02-29 24:00:00", "2024-02-29T10:00+99:00", "0000-01-01"]
MALFORMED += ["2024-02-29T", "٢٠٢٤-٠٢-٢٩", "2024-02-29\nx", "", "12:00:00", 2024, None, ["2024-02-29"]]


@pytest.fixture(scope="module")
def timed(shared_db):
    return from_dicts(shared_db, [spell(t) for spell in SPELLINGS for t in TIMES] + MALFORMED, "timed")


@given(st.sampled_from(TIMES), st.sampled_from(SPELLINGS), st.sampled_from([*SIGNS, "$eq", "$ne", "$in"]))
def test_times_compare_as_times_however_either_side_is_spelled(shared_db, timed, moment, spell, name):
    compare = SIGNS.get(name, operator.ne if name == "$ne" else operator.eq)
    stored = TIMES * len(SPELLINGS)
    expected = [i for i, t in enumerate(stored) if compare(t, moment)]
    expected += range(len(stored), len(timed)) if name == "$ne" else []
    where = {"m": {name: [spell(moment)] if name == "$in" else spell(moment)}}
    if name in SIGNS and isinstance(spell(moment), str) and len(spell(moment)) == 10:
        # A bare date in text also has a place among other text, though not in a delete.
        assert [i for i in ids(timed.lookup({"x": 0}, where=where))[0] if i < len(stored)] == expected
    else:
        assert matching(shared_db, timed, where) == expected


def test_a_day_past_the_months_end_bounds_text_that_was_stored_as_it_is(db):
    c = from_dicts(db, ["2023-02-28T23:30:00", "2023-03-01", "Feb 3, 2023"])
    assert matching(db, c, {"m": {"$lte": "2023-02-31"}}) == [0, 2]
    assert matching(db, c, {"m": {"$gte": "2023-03-01", "$lte": "9999-99-99"}}) == [1]


def test_a_delete_by_date_leaves_what_has_no_date(db):
    c = from_dicts(db, ["2024-06-01", "unknown", "2024-13-01", "2024-01-01"])
    assert c.delete(where={"m": {"$gte": "2024-05-01"}}) == 1
    assert c.delete(where={"m": {"$gte": datetime.min, "$lte": datetime.max}}) == 1


MONTH_ENDS = ["2024-02-01 00:00", "2024-02-29 23:59", "2024-03-01 00:00"]
DMY = ["01/05/2024", "13/05/2024", "05/01/2024", "NA"]


@pytest.mark.parametrize(
    ("cells", "cases"),
    [
        (DMY, [("01/05/2024", [0]), ({"$gt": "01/05/2024"}, [1]), ({"$lt": "2024-05"}, [2]), ("NA", [3])]),
        (
            MONTH_ENDS,
            [
                ({"$lte": "2024-02-31"}, [0, 1]),
                ({"$gt": "2024-02-30"}, [2]),
                ({"$lte": "9999-99-99"}, [0, 1, 2]),
            ],
        ),
        (["05/13/2024", "01/05/2024"], [({"$lte": "02/05/2024"}, [1]), (date(2024, 1, 5), [1])]),
        (["2024-05-01 23:00-02:00", "2024-05-02T00:30Z"], [({"$gt": "2024-05-02 02:45+02:00"}, [0])]),
        (["9:05", "10:00", "1:30 PM"], [({"$gt": "9:30"}, [1, 2]), ("13:30", [2]), (time(9, 5), [0])]),
        (["1,5", "1.234", "-"], [("1,5", [0]), ("1.234", [1]), ({"$gt": "1,75"}, [1]), ("-", [2])]),
        (["9", "10", ""], [({"$gte": "10"}, [1]), ({"$ne": "9"}, [1, 2]), ({"$in": ["9", ""]}, [0, 2])]),
        (["TRUE", "false"], [("TRUE", [0]), ({"$ne": "False"}, [0]), (True, [0]), (1, [])]),
        (["007", "7", "10001"], [("007", [0]), ("7", [1]), (7, [1]), ({"$ne": 10001}, [0, 1])]),
        ([" acme ", "café"], [(" acme ", [0]), ("cafe\u0301", [1]), ({"$lte": " acme"}, [0])]),
        (["May 2, 2024", "soon", "2024-05-01"], [({"$gt": date(2024, 5, 1)}, [0]), ("soon", [1])]),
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


def test_times_that_stayed_text_in_a_frame_follow_their_columns_order(shared_db):
    frame = pd.DataFrame({"x": 0, "m": DMY[:3], "y": "a"})
    c = shared_db.create("frame", frame, target="y", metadata_columns="m")
    assert c.get(0)[0].metadata == {"m": "01/05/2024"}
    for bound in ("02/04/2024", date(2024, 4, 2)):
        assert matching(shared_db, c, {"m": {"$gte": bound}}) == [0, 1]
    assert matching(shared_db, from_dicts(shared_db, DMY), {"m": {"$gte": date(2024, 4, 2)}}) == [0, 1]


@pytest.mark.parametrize(
    ("cells", "condition", "message"),
    [
        (["2024-05-01"], "01/05/2024", "the day or the month"),
        (["2024-05-01"], {"$lt": "01/05/2024"}, "the day or the month"),
        (DMY, {"$lt": "05/13/2024"}, "date order"),
        (["2024-05-01"], {"$lt": "2024-06-31"}, "not a valid time"),
        (["2024-05-01"], {"$lt": "yesterday"}, "needs a date or a time"),
        (["2024-05-01"], {"$gt": 2020}, "needs a date or a time"),
        (["1", "2"], {"$ne": "1,234"}, "thousands or a fraction"),
        (["1", "2"], {"$lt": "many"}, "needs a number"),
        (["007", "10"], {"$gt": 5}, "needs text"),
    ],
)
def test_a_doubtful_value_deletes_nothing(shared_db, tmp_path, cells, condition, message):
    c = from_csv(shared_db, tmp_path, cells)
    with pytest.raises(InvalidInput, match=message):
        c.delete(where={"m": condition})
    assert len(c) == len(cells)


def test_a_stored_date_in_doubt_is_refused_only_where_it_matters(shared_db):
    c = from_dicts(shared_db, ["01/05/2024", "10.11.12"])
    assert matching(shared_db, c, {"m": "10.11.12"}) == [1]
    assert matching(shared_db, c, {"m": {"$gt": date(2023, 1, 1)}}) == [0]
    with pytest.raises(InvalidInput, match="'01/05/2024' under 'm', which could start with the day"):
        c.delete(where={"m": {"$gt": date(2024, 3, 1)}})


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


@pytest.mark.parametrize(
    "stored",
    [
        ["24-05-01", "24-06-01", "23-12-31"],
        ["01.06.24", "14.04.24", "31.02.24"],
        [date(2024, 5, 1), date(2010, 1, 1)],
        [date(2024, 5, 1), date(2010, 1, 1), "0000-00-00", "00.00.0000"],
        [date(2024, 5, 1), date(2010, 1, 1), "0.0.0"],
        ["1.6.24", "14.4.24", "13.05.24", "30.12.23"],
    ],
)
def test_a_bound_that_could_be_a_date_or_a_version_deletes_nothing(shared_db, stored):
    c = from_dicts(shared_db, stored)
    with pytest.raises(InvalidInput, match="'24-05-13', which could be a date, a version or a code"):
        c.delete(where={"m": {"$lt": "24-05-13"}})
    assert len(c) == len(stored)


def test_a_short_date_equals_that_date_in_full(shared_db):
    c = from_dicts(shared_db, [date(2024, 5, 12), date(2024, 5, 13), "13 May 2024", "13.05.24", "unknown"])
    padding = [date(2000, 1, 1) + timedelta(i) for i in range(200)]
    assert matching(shared_db, c, {"m": "13.05.24"}) == [1, 2, 3]
    assert matching(shared_db, c, {"m": {"$in": ["13.05.24", *padding]}}) == [1, 2, 3]
    assert matching(shared_db, c, {"m": {"$ne": "13.05.24"}}) == [0, 4]


def test_a_short_date_is_a_date_in_a_column_of_dates(shared_db, tmp_path):
    c = from_csv(shared_db, tmp_path, ["01.06.24", "14.04.24", "13.05.24"])
    assert matching(shared_db, c, {"m": "13.05.24"}) == [2]
    assert matching(shared_db, c, {"m": {"$gte": "13.05.24"}}) == [0, 2]


@pytest.mark.parametrize("make", [set, np.array, pd.array, pd.Index, pd.Categorical, pl.Series, pa.array])
def test_in_takes_any_array(c, make):
    found = c.neighbors([[0, 0]], where={"a": {"$in": make([1, 3, 7])}})[0]
    assert sorted(n.metadata["a"] for n in found) == [1] * 4 + [3] * 4


def test_a_long_in_means_what_a_short_one_does(shared_db):
    stored = [None, True, 1, 2.0, "1", [1], "2024-05-01 10:00", "May 2, 2024", "08:00:00", "other", [1, 2]]
    c = from_dicts(shared_db, stored)
    wanted = [None, 1.0, 2, [1], datetime(2024, 5, 1, 10), "2024-05-02", "8:00"]
    padding = [v for i in range(200) for v in (i + 5, date(2000, 1, 1) + timedelta(i), time(1, 1, 1, i))]
    for values in (wanted, wanted + padding):
        assert matching(shared_db, c, {"m": {"$in": values}}) == [0, 2, 3, 5, 6, 7, 8]


@pytest.mark.parametrize(
    "odd", ["2024-01-01", "2023-02-29", "2024-01-01 24:00", "2024-01-01T10:00:60Z", "other"]
)
def test_times_in_a_list_are_read_as_each_is_alone(odd):
    texts = ["2024-02-29", "1969-12-31 23:59", "2024-05-01T00:00:00Z", "9999-12-31 23:59:59", odd]
    alone = [value for text in texts for value in parse({"at": text}, Schema()).operand]
    assert parse({"at": {"$in": texts}}, Schema()).operand == alone


def test_ranges_of_times_use_an_index(db, sql):
    times = [datetime(2024, 1, 1) + timedelta(minutes=61 * i) for i in range(5010)]
    metadata = [{"at": str(t), "clock": t.time()} for t in times] + [{"at": m, "clock": m} for m in MALFORMED]
    rows = [[i % 3] for i in range(len(metadata))]
    c = db.create("c", rows, ["a"] * len(rows), metadata=metadata)

    def plan(where):
        def explain(session, entry):
            parameters = Parameters()
            condition = as_sql.sql(parse(where, entry.schema), parameters)
            statement = f"EXPLAIN SELECT FROM {tables.instances(session, entry)} WHERE {condition}"
            return "\n".join(session.column(statement, *parameters))

        return c._handle.read(explain)

    late = {"at": {"$gte": times[-10]}}
    for where in (late, {"at": times[7]}, {"clock": {"$gt": "11:55 PM"}}):
        assert "ranges_" in plan(where)
    # The first release indexed only the text.
    for (name,) in sql("SELECT indexname FROM pg_indexes WHERE indexdef LIKE '%make_timestamp%'"):
        sql(f"DROP INDEX ibldb.{name}")
    assert "ranges_" in plan(late)
    assert c.delete(where=late) == 10
    c.refit()
    assert sql("SELECT 1 FROM pg_indexes WHERE indexdef LIKE '%make_timestamp%'")
