"""`find`, `count_classes`, and the pages and scopes of the history."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ibldb
from ibldb.errors import InvalidInput, Timeout

VENDORS = ["Café Zoë", 'The "Q" shop', "50% off", "a_b.c", "back\\slash", "ΟΔΟΣ [x]", "plain"]
ROWS = [
    {
        "id": f"r{i}",
        "vendor": VENDORS[i % 7],
        "site": ["north", "south"][i % 2],
        "account": ["Meals", "Fuel", None][i % 3],
    }
    for i in range(40)
]


@pytest.fixture(scope="module")
def books(shared_db):
    roles = {"target": "account", "id_column": "id", "metadata_columns": ["site"]}
    return shared_db.create("books", ROWS, **roles, kinds={"vendor": "category"}, unlabelled="keep")


@given(
    st.lists(
        st.sampled_from(
            ["CAFÉ", "zoË", '"q"', "%", "_", "b.c", "k\\s", "οδο", "[x]", "NORTH", "site", "meal", "r1"]
        ),
        max_size=2,
    ),
    st.sampled_from([None, "Fuel"]),
    st.integers(1, 50),
    st.integers(0, 3),
)
def test_find_pages_through_the_rows_that_hold_the_words(books, words, target, limit, offset):
    def matches(row):
        values = " ".join(filter(None, row.values())).lower()
        return all(word.lower() in values for word in words) and target in (None, row["account"])

    found = books.find(" ".join(words), target=target, limit=limit, offset=offset)
    assert [one.id for one in found] == [row["id"] for row in ROWS[::-1] if matches(row)][
        offset : offset + limit
    ]


def test_find_passes_over_ids_that_are_unknown_or_filtered_out(books):
    assert books.find(ids=["r0", "r1", "r2", "none", 2], where={"site": "north"}) == books.get(["r2", "r0"])
    assert books.find(ids=[]) == []


@pytest.mark.parametrize(
    "options", [{"limit": 0}, {"offset": -1}, {"text": 3}, {"text": "a\0"}, {"lock": True}]
)
def test_find_refuses_what_it_cannot_do(books, options):
    with pytest.raises(InvalidInput):
        books.find(**options)


def test_classes_are_counted_under_a_filter(books):
    north = Counter(row["account"] for row in ROWS if row["site"] == "north" and row["account"])
    assert books.count_classes({"site": "north"}) == north


def test_locked_rows_keep_other_writers_waiting(db):
    c = db.create("c", [[0], [1]], ["a", "b"])
    with ibldb.connect(db.url) as other, ThreadPoolExecutor(1) as thread, db.transaction():
        assert c.find(ids=[0], lock=True) == c.get(0)
        relabel = other.open("c").relabel
        with pytest.raises(Timeout):
            thread.submit(Context().run, relabel, {0: "c"}, timeout=0.2).result()
    assert c.get(0)[0].target == "a"


def test_a_scopes_history_has_only_the_changes_that_kept_within_it(db):
    rows = [{"tenant": tenant, "x": x, "y": "old"} for x, tenant in enumerate([7, 7, "007", "007"])]
    c = db.create("c", rows, target="y", scope="tenant", history_days=1)
    c.relabel({0: "new"})  # 2
    c.relabel({2: "new"})  # 3
    c.relabel({0: "both", 2: "both"})  # 4
    c.delete([1])  # 5
    c.delete([3])  # 6
    c.add([{"tenant": 7, "x": 9, "y": "moved"}], ids=[3])  # 7, of an id that another scope has had
    c.configure(k=1)

    def numbers(*ids, **options):
        return [change.number for change in c.history(*ids, **options)]

    assert numbers(scope=7) == numbers(scope="7") == [5, 2]
    assert numbers(scope="007") == [3]
    assert numbers([2, "2", 3], scope=7) == []
    assert numbers(before=5, limit=2) == [4, 3]
    assert [change.ids for change in c.history(before=6, limit=2)] == [(1,), (0, 2)]
