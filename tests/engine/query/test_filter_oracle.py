"""A filter means the same rows under every verb, with tags and without, and those are the rows that Python picks."""

import operator
from contextlib import suppress
from datetime import date, datetime, time

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.oracle import ids

RANGES = {"$gt": operator.gt, "$gte": operator.ge, "$lt": operator.lt, "$lte": operator.le}
NUMBERS = [1, 2.5, 3, 20]
TEXTS = ["1", "a", "it's", "unknown", "22.04.11", "3.11.9"]
DATES = [date(900, 1, 1), date(2024, 1, 5), datetime(2024, 1, 5, 8), date(2026, 1, 1)]
SINGLES = [None, True, *NUMBERS, *TEXTS, *DATES]
LISTS = [[], [1, 20], [2.5, "a", None], ["unknown", DATES[1]], [DATES[0], DATES[3]], [[1]], [True, "it's"]]
STORED = [*SINGLES, *LISTS, {"a": 1}]
# Most values under "day" are dates, so its tags are times. Those of the other key are numbers and digests.
KEYS = {"b'; --": STORED, "day": STORED + DATES * 6}
RNG = np.random.default_rng(0)
POINTS = RNG.normal(size=(600, 2))
METADATA = [
    {key: values[RNG.integers(len(values))] for key, values in KEYS.items() if RNG.random() < 0.9}
    for _ in POINTS
]
IS_LABELLED = np.arange(len(POINTS)) % 50 > 0


def typed(value):
    if isinstance(value, date):
        return "time", value if isinstance(value, datetime) else datetime.combine(value, time())
    if isinstance(value, list):
        return "list", list(map(typed, value))
    return "number" if type(value) in (int, float) else type(value).__name__, value


def equals(stored, wanted):
    looks_inside = isinstance(stored, list) and not isinstance(wanted, list)
    return typed(wanted) in map(typed, stored if looks_inside else [stored])


def lies_within(value, bounds):
    kind, own = typed(value)
    return all(
        kind == typed(bound)[0] and RANGES[name](own, typed(bound)[1]) for name, bound in bounds.items()
    )


def meets(stored, condition):
    if "$in" in condition:
        return any(equals(stored, value) for value in condition["$in"])
    if "$eq" in condition:
        return equals(stored, condition["$eq"])
    if "$ne" in condition:
        return not equals(stored, condition["$ne"])
    return any(lies_within(value, condition) for value in (stored if isinstance(stored, list) else [stored]))


def holds(where, metadata):
    if "$or" in where:
        return any(holds(part, metadata) for part in where["$or"])
    return all(meets(metadata.get(key), condition) for key, condition in where.items())


def bounds(values):
    return st.dictionaries(st.sampled_from(list(RANGES)), st.sampled_from(values), min_size=1, max_size=2)


values = st.sampled_from(SINGLES + LISTS)
conditions = st.one_of(
    st.fixed_dictionaries({"$eq": values}),
    st.fixed_dictionaries({"$ne": values}),
    st.fixed_dictionaries({"$in": st.lists(values, max_size=3)}),
    *map(bounds, (NUMBERS, TEXTS, DATES)),
)
conjunctions = st.dictionaries(st.sampled_from(list(KEYS)), conditions, min_size=1)
filters = conjunctions | st.fixed_dictionaries({"$or": st.lists(conjunctions, min_size=2, max_size=2)})


@pytest.fixture(scope="module")
def c(shared_db):
    targets = [n if is_labelled else None for n, is_labelled in enumerate(IS_LABELLED)]
    settings = {"index": "cells", "filter_keys": list(KEYS), "history_days": 1, "unlabelled": "keep"}
    c = shared_db.create(
        "c", POINTS[:500], targets[:500], metadata=METADATA[:500], task="regression", **settings
    )
    c.add(POINTS[500:], targets[500:], metadata=METADATA[500:], unlabelled="keep")
    assert c._handle.entry.profile.tags["is_time"].tolist() == [False, True]
    return c


class Undone(Exception):
    pass


@pytest.mark.filterwarnings("ignore::ibldb.errors.Notice")
@given(where=filters)
def test_every_verb_takes_the_rows_that_python_takes(shared_db, c, where):
    expected = [n for n, metadata in enumerate(METADATA) if holds(where, metadata)]
    labelled = [n for n in expected if IS_LABELLED[n]]
    assert c.count(where) == len(expected)
    assert c.to_arrow(where)["id"].to_pylist() == expected
    assert ids(c.lookup(POINTS[1:9], where=where)) == [[n] if n in expected else [] for n in range(1, 9)]
    assert {one.id for one in c.suggest(12, where=where)} == set(expected) - set(labelled)
    for options in ({}, {"search": "exact"}, {"as_of": c.history()[0].number}):
        assert sorted(ids(c.neighbors(POINTS[:1], k=600, where=where, **options))[0]) == labelled
    if labelled:
        assert c.predict(POINTS[:1], k=600, weights="uniform", where=where)[0] == pytest.approx(
            np.mean(labelled)
        )
    with suppress(Undone), shared_db.transaction():
        assert c.delete(where=where) == len(expected)
        assert not c.count(where)
        raise Undone
