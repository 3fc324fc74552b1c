"""A timeout ends a call whatever it waits for. The waits here never end by themselves, so no clock is read."""

import contextvars
import logging
import math
import os
import signal
import subprocess
import sys
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np
import psutil
import psycopg
import pytest

import ibldb
from ibldb.cli import main
from ibldb.engine.upkeep import check
from ibldb.errors import InvalidInput, Timeout
from ibldb.postgres.embedded import EmbeddedServer
from tests.oracle import wait_until
from tests.servers import LocalServer, reachable_folder

WAITING = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
OURS = (
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'capped'"
)


@pytest.fixture
def c(db):
    return db.create("c", [[0, 0], [3, 4], [9, 9]], list("abc"), k=1)


@contextmanager
def holding(url, statement):
    with psycopg.connect(url) as connection:
        connection.execute(statement)
        yield
        connection.rollback()


@contextmanager
def stopped(pid):
    postmaster = psutil.Process(pid)
    postmaster.suspend()
    family = [postmaster, *postmaster.children()]
    try:
        for process in family:
            process.suspend()
        yield
    finally:
        for process in reversed(family):
            process.resume()


def with_option(url, option):
    return f"{url}{'&' if '?' in url else '?'}{option}"


@pytest.mark.parametrize(
    "call",
    [
        lambda c, **t: c.predict([[0, 0]], **t),
        lambda c, **t: c.predict(np.zeros((600, 2)), **t),
        lambda c, **t: c.explain([[0, 0]], search="bulk", **t),
        lambda c, **t: list(c.iter_predict([[0, 0]], **t)),
        lambda c, **t: c.add([[1, 1]], ["x"], **t),
        lambda c, **t: c.delete([0], **t),
        lambda c, **t: c.configure(metric="manhattan", **t),
    ],
)
def test_a_timeout_cancels_the_statement_and_leaves_the_handle_usable(c, url, sql, call):
    with holding(url, "LOCK ibldb.instances_1"):
        with pytest.raises(Timeout, match=r"timeout of 0\.1 s") as caught:
            call(c, timeout=0.1)
        wait_until(lambda: not sql(WAITING))
    assert not caught.value.may_have_committed
    assert (c.classes, c.settings.metric) == (["a", "b", "c"], "euclidean")


def test_the_handles_timeout_holds_until_a_call_gives_its_own(c, url, sql):
    with ibldb.connect(url, timeout=1) as db, ThreadPoolExecutor(1) as thread:
        timed = db.open("c")
        with holding(url, "LOCK ibldb.instances_1"):
            patient = thread.submit(timed.relabel, {0: "z"}, timeout=math.inf)
            wait_until(lambda: sql(WAITING))
            with pytest.raises(Timeout):
                len(timed)
        assert patient.result() == 1


def test_a_timeout_within_a_transaction_undoes_only_its_step(db, c, url):
    with holding(url, "SELECT FROM ibldb.instances_1 WHERE id = '1' FOR UPDATE"), db.transaction():
        c.relabel({0: "kept"})
        with pytest.raises(Timeout, match="not committed"):
            c.relabel({2: "lost", 1: "lost"}, timeout=0.2)
        c.add([[5, 5]], ["later"])
    assert c.classes == ["b", "c", "kept", "later"]


def test_a_forked_child_keeps_its_deadlines_and_leaves_its_parents_connections_alone(c, url, sql):
    backends = (
        "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'capped'"
    )
    with ibldb.connect(with_option(url, "application_name=capped"), timeout=60, max_connections=1) as db:
        timed, before = db.open("c"), sql(backends)
        with holding(url, "LOCK ibldb.instances_1"):
            child = os.fork()
            if child == 0:
                try:
                    timed.count(timeout=0.1)
                except Timeout:
                    db.close()
                    os._exit(0)
                finally:
                    os._exit(1)
            assert os.waitpid(child, 0)[1] == 0
        assert len(timed) == 3
        wait_until(lambda: sql(backends) == before)


def test_a_timeout_during_the_commit_says_that_it_may_have_committed(c, url, sql):
    sql("""CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql AS
           'BEGIN PERFORM pg_advisory_xact_lock(7); RETURN NULL; END';
           CREATE CONSTRAINT TRIGGER slow AFTER UPDATE ON ibldb.instances_1 INITIALLY DEFERRED
           FOR EACH ROW EXECUTE FUNCTION slow()""")
    with holding(url, "SELECT pg_advisory_xact_lock(7)"), pytest.raises(Timeout, match="may have") as caught:
        c.relabel({0: "z"}, timeout=1)
    assert caught.value.may_have_committed
    assert len(c) == 3


@pytest.mark.filterwarnings("ignore:The change is stored")
def test_upkeep_that_runs_out_of_time_is_no_error_of_the_write(db, c, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(check, "fit", lambda session, _: session.run("SELECT pg_sleep(600)"))
        assert c.add([[20, 20]], ["new"], timeout=1) == [3]
    assert c.predict([[20, 20]]).tolist() == ["new"]
    assert db.maintain()[0].action in ("rebuilt", "checked")


@pytest.mark.parametrize("setting", ["lock_timeout", "statement_timeout"])
def test_postgresqls_own_timeouts_are_honoured_once(db, c, url, setting, caplog):
    caplog.set_level(logging.INFO, "ibldb")
    with ibldb.connect(with_option(url, f"options=-c{setting}%3D300")) as other, db.transaction():
        c.relabel({0: "mine"})
        theirs = other.open("c")
        for call in (lambda: theirs.relabel({0: "x"}), lambda: theirs.configure(metric="manhattan")):
            with pytest.raises(Timeout, match="set in PostgreSQL.*not committed"):
                contextvars.Context().run(call)
    assert "tried again" not in caplog.text
    assert "relabel on 'c' timed out" in caplog.text


def test_a_transaction_that_the_server_ended_as_idle_has_not_committed(c, url, sql):
    option = "application_name=capped&options=-cidle_in_transaction_session_timeout%3D500"
    with ibldb.connect(with_option(url, option)) as db:
        with pytest.raises(Timeout, match="not committed"), db.transaction() as tx:
            tx.open("c").delete([0])
            wait_until(lambda: sql(OURS) == [(0,)])
        assert len(db.open("c")) == 3


def test_a_sql_table_is_read_within_the_timeout(db, c, url, sql):
    sql("CREATE TABLE asked (id int PRIMARY KEY, x int, y int); INSERT INTO asked VALUES (1, 3, 4)")
    table = db.table("asked")
    with holding(url, "LOCK asked"), pytest.raises(Timeout):
        c.predict(table, timeout=0.2)
    with holding(url, "LOCK asked"), pytest.raises(Timeout, match="not committed"):
        c.predict_into(table, "answers", timeout=0.2)
    assert c.predict(table, timeout=60).tolist() == ["b"]


def test_a_stopped_server_or_replica_ends_no_call_late():
    with LocalServer() as server, ibldb.connect(server.url, max_connections=2) as db:
        c = db.create("c", [[0], [5]], ["a", "b"], k=1)
        with stopped(server.pid):
            # On the pool's connection, on new ones, and in the queue for one.
            for _ in range(4):
                with pytest.raises(Timeout):
                    c.predict([[0]], timeout=0.05)
            with pytest.raises(Timeout, match="not committed"):
                c.add([[9]], ["z"], timeout=0.05)
            with pytest.raises(Timeout):
                ibldb.connect(server.url, timeout=0.05)
        assert c.predict([[9]]).tolist() == ["b"]
        standby = server.standby()
        with ibldb.connect(server.url, replicas=[standby.url]) as split:
            c = split.open("c")
            with stopped(standby.pid):
                with pytest.raises(Timeout):
                    c.predict([[0]], timeout=0.3)
                assert c.predict([[0]], timeout=4).tolist() == ["a"]


def test_waiting_for_a_silent_embedded_server_stalls_no_other_thread():
    with reachable_folder() as folder, ibldb.connect(folder / "db"):
        with stopped(EmbeddedServer(folder / "db").status().pid), pytest.raises(Timeout):
            try:
                ibldb.connect(folder / "db", timeout=0.3)
            finally:
                # This thread runs while that one is still in its first wait for an answer.
                stacks = [sys._current_frames()[t.ident] for t in threading.enumerate() if t.name == "ibldb"]
                frames = [frame for stack in stacks for frame, _ in traceback.walk_stack(stack)]
                assert any(frame.f_globals["__name__"].startswith("psycopg") for frame in frames)
        with ibldb.connect(folder / "db", timeout=60) as again:
            assert again.names() == []


@pytest.mark.parametrize("cap", [1, 2, 3])
def test_a_capped_pool_serves_calls_that_need_several_connections(c, url, sql, cap):
    sql("CREATE TABLE asked (id int PRIMARY KEY, x int, y int); INSERT INTO asked VALUES (1, 0, 0)")
    with ibldb.connect(with_option(url, "application_name=capped"), max_connections=cap, timeout=60) as db:
        capped, table = db.open("c"), db.table("asked")

        def work(n):
            capped.add([[50 + n, 50]], ["far"])
            with db.transaction():
                inside = capped.predict(table)
            return {*capped.predict(np.zeros((300, 2))), *capped.predict(table), *inside}

        with ThreadPoolExecutor(4) as threads:
            assert list(threads.map(work, range(4))) == [{"a"}] * 4
        wait_until(lambda: sql(OURS)[0][0] <= cap)


def test_a_call_waits_for_a_connection_of_a_full_pool(c, url, sql):
    with ibldb.connect(with_option(url, "application_name=capped"), max_connections=2) as db:
        capped = db.open("c")
        with ThreadPoolExecutor(5) as threads, holding(url, "LOCK ibldb.instances_1"):
            answers = [threads.submit(capped.predict, [[0, 0]]) for _ in range(5)]
            wait_until(lambda: len(sql(WAITING)) == 2)
            with pytest.raises(Timeout, match="max_connections=2"):
                db.names(timeout=0.1)
            assert sql(OURS) == [(2,)]
        assert [answer.result().tolist() for answer in answers] == [["a"]] * 5


def test_an_interrupted_wait_for_a_connection_loses_none(c, url, sql):
    with ibldb.connect(url, max_connections=1) as db, ThreadPoolExecutor(1) as thread:
        capped = db.open("c")
        with holding(url, "LOCK ibldb.instances_1"):
            first = thread.submit(capped.count)
            wait_until(lambda: sql(WAITING))
            with pytest.raises(KeyboardInterrupt):
                threading.Timer(0.1, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
                db.names()
        assert (first.result(), capped.count(timeout=20)) == (3, 3)


def test_the_backend_of_a_killed_client_stops(c, url, sql):
    script = f"import ibldb; ibldb.connect({url!r}).open('c').refit()"
    with holding(url, "LOCK ibldb.instances_1"), subprocess.Popen([sys.executable, "-c", script]) as client:
        try:
            wait_until(lambda: sql(WAITING))
        finally:
            client.kill()
        wait_until(lambda: not sql(WAITING))


def test_the_command_takes_a_timeout_before_or_after_its_name(c, url, capsys):
    with holding(url, "LOCK ibldb.instances_1"):
        assert main(["--timeout", "0.3", "get", "c", "0", "--db", url]) == 1
        assert main(["get", "c", "0", "--db", url, "--timeout", "0.3"]) == 1
    assert capsys.readouterr().err.count("timeout of 0.3 s") == 2


@pytest.mark.parametrize("bad", [0, -1, math.nan, True, "1"])
def test_a_bad_timeout_or_cap_is_refused(c, url, bad):
    with pytest.raises(InvalidInput, match="timeout"):
        c.predict([[0, 0]], timeout=bad)
    for name in ("timeout", "max_connections"):
        with pytest.raises(InvalidInput, match=name):
            ibldb.connect(url, **{name: bad})
