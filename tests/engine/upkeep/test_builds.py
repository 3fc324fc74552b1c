"""A build may take any time, whatever timeouts the server has. One whose client hangs loses its locks."""

import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psycopg
import pytest
from sqlalchemy import make_url

import ibldb
from ibldb.engine.upkeep import rebuild
from ibldb.errors import Timeout
from ibldb.postgres import builds
from ibldb.postgres.session import Session
from tests.oracle import blobs, instances_without_points, wait_until

X, LABELS = blobs(2500, width=3)
TIMEOUTS = ["statement_timeout", "idle_in_transaction_session_timeout", "transaction_timeout"]
SILENCE = 0.4


@pytest.fixture
def c(db):
    return db.create("c", X[:100], LABELS[:100], task="classification", scale="standard")


def slow_down(sql, event, table, seconds):
    sql(f"""CREATE OR REPLACE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql
            AS $$ BEGIN PERFORM pg_sleep({seconds}); RETURN NULL; END $$;
            CREATE TRIGGER stall BEFORE {event} ON {table} EXECUTE FUNCTION stall()""")


def capped(url, sql, milliseconds):
    """The URL of this database, after giving it every timeout that its server knows."""
    for (name,) in sql("SELECT name FROM pg_settings WHERE name = ANY(%s)", TIMEOUTS):
        sql(f"ALTER DATABASE {make_url(url).database} SET {name} = {milliseconds}")
    return url


def test_builds_and_upkeep_outlast_the_servers_timeouts(url, sql, tmp_path):
    sql(
        "CREATE TABLE source AS SELECT n AS id, n % 7 AS a, n % 5 AS b, n % 2 AS y FROM generate_series(1, 40) n"
    )
    slow_down(sql, "UPDATE", "ibldb.collections", 0.35)
    with ibldb.connect(capped(url, sql, 300), upkeep=False) as db:
        table = db.create("table", db.table("source", key="id"), target="y", task="classification")
        table.alter(drop=["b"])
        table.configure(metric="manhattan")
        assert table.forget([1]) == 1
        table.export(tmp_path / "table.parquet")
        assert len(db.restore(tmp_path / "table.parquet", name="copy")) == 39
        table.delete(range(2, 20))
        assert db.maintain()[0].action == "rebuilt"
        with pytest.raises(Timeout):
            table.refit(timeout=0.1)
    assert instances_without_points(url) == 0


def test_a_large_add_outlasts_them_and_a_small_one_does_not(url, sql, c):
    slow_down(sql, "INSERT", "ibldb.instances_1", 0.35)
    with ibldb.connect(capped(url, sql, 300)) as db:
        assert len(db.open("c").add(X[100:], LABELS[100:])) == 2400
        with pytest.raises(Timeout, match="set in PostgreSQL"):
            db.open("c").add(X[:1], LABELS[:1])


def test_a_migration_outlasts_them(server):
    with server.database() as url, psycopg.connect(url, autocommit=True) as connection:
        connection.execute("""
            CREATE FUNCTION stall() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_sleep(0.35); END $$;
            CREATE EVENT TRIGGER stall ON ddl_command_start WHEN TAG IN ('CREATE SCHEMA') EXECUTE FUNCTION stall()""")
        with ibldb.connect(f"{url}{'&' if '?' in url else '?'}options=-cstatement_timeout%3D300") as db:
            assert len(db.create("c", X[:5], LABELS[:5], task="classification")) == 5


def test_an_applications_transaction_keeps_its_own_settings(db, url, sql, c):
    slow_down(sql, "UPDATE", "ibldb.collections", 0.35)
    with psycopg.connect(url, application_name="shop") as connection:
        connection.execute(
            "SET LOCAL statement_timeout = 300; SET idle_in_transaction_session_timeout = 9000"
        )
        settings = (
            "SELECT name, setting FROM pg_settings WHERE name = ANY(%s)",
            [[*TIMEOUTS, "application_name"]],
        )
        before = connection.execute(*settings).fetchall()
        db.using(connection).open("c").refit()
        assert connection.execute(*settings).fetchall() == before
    assert c.describe().generation == 2


# The process stops itself at the place that its second argument names.
HANGING = f"""
import os, signal, sys
import ibldb
from ibldb.postgres import builds, locks
from ibldb.engine.upkeep import rebuild
from tests.oracle import blobs

builds.SILENCE_SECONDS = {SILENCE}
url, place, work = sys.argv[1:]
exclusive = locks.exclusive

def stop():
    print("stopped", flush=True)
    os.kill(os.getpid(), signal.SIGSTOP)

def hang(session, collection, *rest):
    exclusive(session, collection, *rest)
    cursor = session.connection.cursor()
    if place == "copy in":
        with cursor.copy("COPY ibldb.categories FROM STDIN"):
            stop()
    elif place == "result":
        for _ in cursor.stream("SELECT repeat('x', 100000) FROM generate_series(1, 100000)"):
            stop()
    stop()

locks.exclusive = hang
db = ibldb.connect(url)
if work == "refit":
    db.open("c").refit()
else:
    db.open("c").add(*blobs(100, width=3, seed=1))
"""


@contextmanager
def hung(url, place, work):
    """A process that stopped at the switch of a rebuild, where it holds every lock."""
    with subprocess.Popen(
        [sys.executable, "-c", HANGING, url, place, work], stdout=subprocess.PIPE
    ) as process:
        try:
            assert process.stdout.readline() == b"stopped\n"
            yield
        finally:
            process.send_signal(signal.SIGKILL)


@pytest.mark.parametrize(
    ("place", "work", "waiter"),
    [
        ("copy in", "upkeep", "maintain"),
        ("result", "refit", "add"),
        ("copy in", "refit", "configure"),
        ("idle", "refit", "add"),
    ],
)
def test_a_client_that_hangs_in_a_rebuild_loses_its_locks(db, url, c, monkeypatch, place, work, waiter):
    if place != "idle":
        # The server itself ends an idle one.
        monkeypatch.setattr(builds, "SILENCE_SECONDS", SILENCE)
    with hung(url, place, work):
        if waiter == "maintain":
            assert wait_until(db.maintain, 10)[0].action == "rebuilt"
        elif waiter == "add":
            assert c.add(X[100:101], LABELS[100:101], timeout=10) == [100]
        else:
            c.configure(k=3, timeout=10)
            assert c.settings.k == 3
    assert instances_without_points(url) == 0


def test_a_slow_build_that_lives_is_left_alone(url, c, monkeypatch):
    """It computes for a while, waits for a long statement, and sends a COPY bit by bit."""
    calls, fit = [], rebuild.fit

    def trickle():
        for _ in range(40):
            time.sleep(SILENCE / 20)
            yield ["x" * 200_000]

    def slow_fit(session: Session, entry):
        calls.append(1)
        time.sleep(2 * SILENCE)
        session.run(f"CREATE TEMP TABLE sink (value text); SELECT pg_sleep({1.5 * SILENCE})")
        session.copy("sink", trickle(), types=["text"])
        return fit(session, entry)

    monkeypatch.setattr(builds, "SILENCE_SECONDS", SILENCE)
    monkeypatch.setattr(rebuild, "fit", slow_fit)
    with ibldb.connect(url, upkeep=False) as other, ThreadPoolExecutor(1) as thread:
        other.open("c").add(X[100:200], LABELS[100:200])
        refit = thread.submit(c.refit)
        wait_until(lambda: calls)
        wait_until(lambda: other.maintain() == [] and refit.done())
        refit.result()
    assert (calls, c.describe().generation) == ([1], 2)


def test_an_applications_transaction_is_not_taken_for_a_hung_build(db, url, c, monkeypatch):
    monkeypatch.setattr(builds, "SILENCE_SECONDS", SILENCE)
    with psycopg.connect(url) as connection:
        db.using(connection).open("c").configure(k=3)
        with pytest.raises(Timeout):
            c.configure(k=4, timeout=1.8)
    assert c.settings.k == 3
