"""The first value of a column that was empty is stored, or else the add fails."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from ibldb.engine.write import rewrite
from ibldb.errors import InvalidInput, Timeout
from tests.oracle import wait_until

pytestmark = pytest.mark.filterwarnings("ignore:Column 'z'")
FIRST = {"x": 0.5, "z": 7, "y": "a"}


def make(db, size=4):
    return db.create("c", [{"x": i % 50, "z": None, "y": "ab"[i % 2]} for i in range(size)], target="y")


def test_it_is_stored_in_a_collection_of_any_size(db):
    c = make(db, 1200)
    assert c.get(c.add(FIRST))[0].features == {"x": 0.5, "z": 7}


def test_it_waits_for_an_open_writer_but_not_for_long(url, db, sql, monkeypatch):
    c = make(db)
    with psycopg.connect(url) as own, ThreadPoolExecutor(1) as thread:
        db.using(own).open("c").add({"x": 9, "y": "b"})
        with monkeypatch.context() as patch, pytest.raises(Timeout, match="first value of 'z'.*again"):
            patch.setattr(rewrite, "_WAIT_SECONDS", 0.1)
            c.add(FIRST)
        assert len(c) == 4
        adding = thread.submit(c.add, FIRST)
        wait_until(lambda: sql("SELECT 1 FROM pg_locks WHERE NOT granted"), 20)
        own.commit()
        adding.result()
    assert [instance.features for instance in c][4:] == [{"x": 9, "z": None}, {"x": 0.5, "z": 7}]


@pytest.mark.parametrize("value", [[1.5, 2.5, 3.5], {"a": 1}])
def test_one_that_cannot_become_a_feature_unasked_is_refused(db, value):
    c = make(db)
    with pytest.raises(InvalidInput, match="'z'.*alter"):
        c.add(FIRST | {"z": value})
    assert len(c) == 4
