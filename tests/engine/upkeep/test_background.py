"""With no watcher, a small write to a large collection leaves its upkeep to a thread, and nothing is lost by that."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import ibldb
from ibldb.common import deadline
from ibldb.engine.upkeep import check, generation
from ibldb.errors import InvalidInput, Notice
from tests.oracle import blobs, instances_without_points, wait_until

X, LABELS = blobs(5400, width=2)
STORED = 4990
ADVISORY_LOCKS = """SELECT objid FROM pg_locks JOIN pg_database d ON d.oid = database
                    WHERE locktype = 'advisory' AND datname = current_database()"""


@pytest.fixture
def c(db):
    """It has outgrown its scan, so the next write finds a rebuild due."""
    made = db.create("c", X[:STORED], LABELS[:STORED], task="classification", scale="standard")
    with ibldb.connect(db.url, upkeep=False) as writer:
        writer.open("c").add(X[STORED:5300], LABELS[STORED:5300])
    return made


@pytest.fixture(autouse=True)
def _cells_are_quick_to_build(monkeypatch):
    monkeypatch.setattr("ibldb.engine.upkeep.trial.FEWEST_POINTS", 5000)


class Gate:
    """Holds a check at its start until it is opened."""

    def __init__(self, monkeypatch):
        self.is_reached, self.is_open = threading.Event(), threading.Event()
        fit = check.fit

        def held(*arguments):
            self.is_reached.set()
            deadline.wait_for(self.is_open.wait)
            return fit(*arguments)

        monkeypatch.setattr(check, "fit", held)


@pytest.fixture
def gate(monkeypatch):
    gate = Gate(monkeypatch)
    yield gate
    gate.is_open.set()


def add_one(c, row=5300):
    c.add(X[row : row + 1], LABELS[row : row + 1])


def is_indexed(c):
    described = c.describe()
    return described.search != "exact" and described.upkeep is None


def test_calls_go_on_during_a_rebuild_and_closing_waits_for_it(url, c, gate):
    with ibldb.connect(url) as db:
        own = db.open("c")
        add_one(own)
        assert gate.is_reached.wait(60)
        own.add(X[5301:5400], LABELS[5301:5400])
        assert np.array_equal(own.predict(X[5300:5400], k=1), LABELS[5300:5400])
        assert own.describe().search == "exact"
        gate.is_open.set()
    assert (is_indexed(c), len(c), instances_without_points(url)) == (True, 5400, 0)


def test_upkeep_follows_a_transaction_whose_handles_have_ended(db, c, gate):
    with db.transaction() as tx:
        add_one(tx.open("c"))
    gate.is_open.set()
    wait_until(lambda: is_indexed(c))


def test_a_script_that_never_closes_finishes_its_upkeep(url, c):
    script = f"""
import ibldb
from ibldb.engine.upkeep import check, trial
from ibldb.common import background

def fit(*arguments, original=check.fit):
    background._is_exiting.wait()
    import joblib
    return original(*arguments)

check.fit, trial.FEWEST_POINTS = fit, 5000
ibldb.connect({url!r}).open("c").add([[0.5, 0.5]], [1])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=200)
    assert (done.returncode, done.stderr, is_indexed(c)) == (0, "", True)


def test_upkeep_that_keeps_being_cut_off_goes_back_into_the_call(url, c, gate, sql):
    for row in (5300, 5301):
        gate.is_reached.clear()
        with pytest.raises(KeyboardInterrupt), ibldb.connect(url) as db:
            add_one(db.open("c"), row)
            assert gate.is_reached.wait(60)
            raise KeyboardInterrupt
        wait_until(lambda: not sql(ADVISORY_LOCKS))
    assert (len(c), c.describe().generation) == (5302, 1)
    gate.is_open.set()
    sql("UPDATE ibldb.upkeep SET retry_at = now()")
    add_one(c, 5302)
    assert is_indexed(c)


def test_the_next_writer_hears_of_a_failure_in_the_background(c, sql):
    sql("""CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'no points'; END $$;
           CREATE TRIGGER refuse BEFORE INSERT ON ibldb.points_1_even EXECUTE FUNCTION refuse()""")
    add_one(c)
    c._handle.store.background.wait()
    sql("UPDATE ibldb.upkeep SET retry_at = now()")
    with pytest.warns(Notice, match="is stored.*no points"):
        add_one(c, 5301)


@pytest.mark.parametrize("options", [{"upkeep": "wait"}, {"max_connections": 1}])
def test_some_handles_always_wait(url, c, options):
    with ibldb.connect(url, **options) as db:
        add_one(db.open("c"))
        assert is_indexed(c)


def test_an_unknown_way_of_upkeep_is_refused(url):
    with pytest.raises(InvalidInput, match='True, False or "wait"'):
        ibldb.connect(url, upkeep="later")


def test_a_batch_only_pauses_for_a_long_catch_up(db, url, monkeypatch):
    c = db.create("c", X[:100], LABELS[:100], task="classification")
    monkeypatch.setattr("ibldb.postgres.locks._PAUSE_SECONDS", 0.05)
    build, add, batches = generation.Generation.build, generation.Generation._add, [200, 300, 400]

    def add_a_batch(start):
        thread.submit(theirs.add, X[start : start + 100], LABELS[start : start + 100]).result(60)

    def overtaken(self, among):
        add(self, among)
        if batches:
            add_a_batch(batches.pop())

    with ibldb.connect(url, upkeep=False) as other, ThreadPoolExecutor(1) as thread:
        theirs = other.open("c")
        monkeypatch.setattr(generation.Generation, "build", lambda self: build(self) or add_a_batch(100))
        monkeypatch.setattr(generation.Generation, "_add", overtaken)
        c.refit()
    assert (len(c), c.describe().generation, instances_without_points(url)) == (500, 2, 0)
