"""Upkeep off the request: who does it, what is stored when it fails, and the worker's life."""

import json
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import numpy as np
import psycopg
import pytest

import ibldb
from ibldb.engine.upkeep import rebuild
from ibldb.errors import InvalidInput, Notice
from ibldb.postgres import locks
from ibldb.postgres.session import Session
from ibldb.repository import reading
from tests.oracle import blobs, instances_without_points, wait_until
from tests.postgres.roles import role

X, LABELS = blobs(3000, width=3)
WATCHERS = f"""FROM pg_locks WHERE classid = {locks.WATCHERS}
               AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""


@pytest.fixture
def c(db):
    return db.create("c", X[:100], LABELS[:100], task="classification", scale="standard")


def grow(c, start=100, stop=200):
    c.add(X[start:stop], LABELS[start:stop])


def upkeep_findings(db):
    return [finding for finding in db.doctor().findings if finding.subject == "upkeep"]


@contextmanager
def watcher(url, sql, *, among=1):
    command = [sys.executable, "-m", "ibldb.cli", "maintain", "--watch", "--json", "--db", url]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            wait_until(lambda: sql(f"SELECT count(*) {WATCHERS}") == [(among,)])
            yield process
        finally:
            process.kill()


@pytest.fixture
def rebuilds_here(monkeypatch):
    """The generations that this process has built."""
    built, original = [], rebuild.tidy_after_commit
    monkeypatch.setattr(rebuild, "tidy_after_commit", lambda *a: built.append(1) or original(*a))
    return built


def test_a_handle_without_upkeep_leaves_it_on_record_for_maintain(db, url, c):
    with ibldb.connect(url, upkeep=False) as writer:
        grow(writer.open("c"), 100, 3000)
        assert (c.describe().generation, "is due" in c.describe().upkeep) == (1, True)
        assert [(f.level, f.remedy) for f in upkeep_findings(db)] == [("warning", "Run `ibldb maintain`.")]
        assert [(done.collection, done.action) for done in writer.maintain()] == [("c", "rebuilt")]
    assert (c.describe().generation, c.describe().upkeep, db.maintain(), upkeep_findings(db)) == (
        2,
        None,
        [],
        [],
    )


def test_maintain_is_refused_inside_a_transaction(db):
    with db.transaction(), pytest.raises(InvalidInput, match="after the block"):
        db.maintain()


def test_failed_upkeep_is_stored_backs_off_and_shows(db, url, c, sql):
    sql("""CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'no switch'; END $$;
           CREATE TRIGGER refuse BEFORE UPDATE ON ibldb.collections EXECUTE FUNCTION refuse()""")
    with pytest.warns(Notice, match="is stored.*no switch"):
        grow(c)
    grow(c, 200, 300)
    pause = "SELECT attempts, round(extract(epoch FROM retry_at - now()) / 30) FROM ibldb.upkeep WHERE task = 'attempt'"
    assert sql(pause) == [(1, 1)]
    assert "tried 1 time" in c.describe().upkeep
    assert "no switch" in upkeep_findings(db)[0].message
    sql("UPDATE ibldb.upkeep SET retry_at = now()")
    with pytest.warns(Notice, match="no switch"):
        grow(c, 300, 301)
    assert sql(pause) == [(2, 2)]
    with pytest.warns(Notice, match="upkeep of 'c' failed"):
        assert [done.action for done in db.maintain()] == ["failed"]
    sql("DROP TRIGGER refuse ON ibldb.collections")
    assert db.doctor(fix=True).fixed
    assert (len(c), c.describe().upkeep, sql("TABLE ibldb.upkeep")) == (301, None, [])


def test_upkeep_that_keeps_being_cut_off_backs_off_too(c, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(reading, "features", interrupted)
    for start in (100, 200):
        with pytest.raises(KeyboardInterrupt):
            grow(c, start, start + 100)
    grow(c, 300, 400)
    assert "cut off" in c.describe().upkeep


def test_writers_leave_upkeep_to_watchers_and_take_it_back(url, c, sql, rebuilds_here):
    with watcher(url, sql) as first, watcher(url, sql, among=2) as second:
        grow(c, 100, 2000)
        wait_until(lambda: c.describe().generation == 2)
        c.delete([0])
        wait_until(lambda: c.describe().upkeep is None)
        # As after a restart of the server.
        sql("""SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
               WHERE datname = current_database() AND pid <> pg_backend_pid()""")
        wait_until(lambda: sql(f"SELECT count(*) {WATCHERS}") == [(2,)])
        grow(c, 2000, 2500)
        wait_until(lambda: c.describe().generation == 3)
        outputs = []
        for process, stop in ((first, signal.SIGTERM), (second, signal.SIGINT)):
            process.send_signal(stop)
            outputs += process.communicate()[0].splitlines()
            assert process.returncode == 0
    assert "rebuilt" in [json.loads(line)["action"] for line in outputs]
    assert rebuilds_here == []
    with watcher(url, sql):
        pass
    wait_until(lambda: not sql(f"SELECT {WATCHERS}"))
    c.delete(range(1000))
    assert (rebuilds_here, c.describe().generation) == ([1], 4)


def test_a_reader_cannot_pose_as_a_watcher(url):
    read_only = f"{url}{'&' if '?' in url else '?'}options=-cdefault_transaction_read_only%3Don"
    with ibldb.connect(read_only) as db, pytest.raises(ibldb.errors.SetupError, match="has to write"):
        db.maintain(watch=print)


def test_rows_that_arrive_while_a_rebuild_catches_up_get_their_points(url, c, monkeypatch):
    """A single row goes in at every step, and a batch has to wait for the switch."""
    rows, scans, batches = iter(range(100, 200)), [], []
    without_points, exclusive = reading.without_points, locks.exclusive

    def add_one():
        row = next(rows)
        theirs.add(X[row : row + 1], LABELS[row : row + 1])

    def before_the_switch(*arguments):
        add_one()
        batches.append(thread.submit(grow, theirs, 200, 300))
        with psycopg.connect(url, autocommit=True) as connection:
            wait_until(lambda: connection.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount)
        scans.clear()
        exclusive(*arguments)

    def watched(session, entry, among=None):
        scans.append(among is None)
        return without_points(session, entry, among)

    with ibldb.connect(url, upkeep=False) as other, ThreadPoolExecutor(1) as thread:
        theirs, fit = other.open("c"), rebuild.fit
        monkeypatch.setattr(rebuild, "fit", lambda *a: add_one() or fit(*a))
        monkeypatch.setattr(reading, "without_points", watched)
        monkeypatch.setattr(locks, "exclusive", before_the_switch)
        c.refit()
        batches[0].result()
    assert (len(c), instances_without_points(url)) == (202, 0)
    # While the writers are kept out, the whole table is not read.
    assert not any(scans)
    assert np.array_equal(c.predict(X[100:102], k=1), LABELS[100:102])


def test_upkeep_that_outlasts_a_writes_timeout_backs_off(c, sql):
    sql("""CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_sleep(60); END $$;
           CREATE TRIGGER stall BEFORE UPDATE ON ibldb.collections EXECUTE FUNCTION stall()""")
    with pytest.warns(Notice, match="is stored.*timeout"):
        assert len(c.add(X[100:200], LABELS[100:200], timeout=3)) == 100
    grow(c, 200, 300)
    assert "timeout" in c.describe().upkeep


def test_a_role_that_cannot_rebuild_is_no_watcher(url, c, sql):
    with role(url) as (name, theirs):
        sql(
            f"GRANT USAGE, CREATE ON SCHEMA ibldb TO {name}; GRANT ALL ON ALL TABLES IN SCHEMA ibldb TO {name}"
        )
        with ibldb.connect(theirs) as db, pytest.raises(ibldb.errors.SetupError, match="owner"):
            db.maintain(watch=print)


def test_an_idle_watchers_work_does_not_grow_with_the_collections(db, sql, monkeypatch):
    """Some collections have changes that make nothing due, and some a history that has not expired."""
    for number in range(6):
        made = db.create(
            f"c{number}", X[:20], LABELS[:20], task="classification", history_days=1 if number % 2 else None
        )
        if number < 4:
            made.add(X[20:21], LABELS[20:21])
    statements, counts, done, rows = [], [], [], Session.rows
    main = threading.current_thread()

    def counted(session, statement, *values, **options):
        if threading.current_thread() is main:
            statements.append(statement)
        return rows(session, statement, *values, **options)

    def between_rounds(_):
        counts.append(len(statements))
        statements.clear()
        if len(counts) == 3:
            sql("UPDATE ibldb.history SET at = at - interval '2 days' WHERE collection = 2")
            # As when two writers make a check due together, and neither sees the other.
            sql("UPDATE ibldb.changes SET amount = amount + 50 WHERE collection = 3")
        if len(counts) == 5:
            raise KeyboardInterrupt

    monkeypatch.setattr(Session, "rows", counted)
    monkeypatch.setattr("ibldb.engine.upkeep.watcher._POLL_SECONDS", 0)
    monkeypatch.setattr("ibldb.engine.upkeep.watcher.deadline.sleep", between_rounds)
    with suppress(KeyboardInterrupt):
        db.maintain(watch=done.append)
    assert counts[1:3] == [1, 1]
    assert [(result.collection, result.action) for result in done] == [("c1", "pruned"), ("c2", "rebuilt")]


def test_a_watcher_waits_for_its_server(tmp_path):
    command = [
        sys.executable,
        "-m",
        "ibldb.cli",
        "maintain",
        "--watch",
        "--db",
        f"postgresql:///x?host={tmp_path}",
    ]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        complaints = [process.stderr.readline() for _ in range(2)]
        process.terminate()
    assert (["will connect again" in line for line in complaints], process.returncode) == ([True, True], 0)
