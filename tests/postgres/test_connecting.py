"""Reaching a server, installing the schema, and the ways in which servers are deployed."""

import gc
import os
import pickle
import socket
import subprocess
import sys
import traceback
import warnings
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
import pytest
from alembic.script import ScriptDirectory
from sqlalchemy import make_url

import ibldb
from ibldb.errors import InvalidInput, SetupError, Unavailable
from ibldb.repository import migrate
from tests.oracle import blobs, index_scans, tables
from tests.postgres.roles import role, run
from tests.servers import LocalServer, pgbouncer

ROOT = Path(__file__).parents[2]
X, Y = blobs(1000)


@pytest.fixture
def bare(server):
    with server.database() as url:
        yield url


@contextmanager
def reserved_port():
    """A port of our own on which nothing listens."""
    with closing(socket.socket()) as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def alembic(url, *arguments):
    environment = os.environ | {"IBLDB_URL": url}
    done = subprocess.run(
        [sys.executable, "-m", "alembic", *arguments], cwd=ROOT, env=environment, capture_output=True
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_known_head_is_the_newest_revision():
    assert ScriptDirectory(str(migrate.script_folder())).get_current_head() == migrate.HEAD


def test_alembic_upgrades_and_downgrades_beside_an_application(bare):
    run(
        bare,
        "CREATE TABLE alembic_version (version_num text)",
        "INSERT INTO alembic_version VALUES ('theirs')",
    )
    alembic(bare, "upgrade", "head")
    with ibldb.connect(bare, migrate=False) as db:
        db.create("c", X, Y, task="classification")
    alembic(bare, "check")
    alembic(bare, "downgrade", "base")
    assert (tables(bare), run(bare, "TABLE alembic_version")) == ([], [("theirs",)])
    with pytest.raises(SetupError, match="ibldb migrate"):
        ibldb.connect(bare, migrate=False)
    with ibldb.connect(bare) as db:
        assert db.names() == []


def test_first_connections_at_once_all_succeed(bare):
    code = f"import ibldb, os; ibldb.connect({bare!r}).create(str(os.getpid()))"
    processes = [subprocess.Popen([sys.executable, "-c", code]) for _ in range(3)]
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(lambda _: ibldb.connect(bare).close(), range(3)))
    assert [process.wait() for process in processes] == [0, 0, 0]


@pytest.mark.parametrize("scheme", ["postgres", "postgresql+psycopg"])
def test_every_spelling_of_the_url_works(url, scheme, monkeypatch):
    monkeypatch.setenv("IBLDB_URL", scheme + url[url.index(":") :])
    with ibldb.connect() as db:
        assert db.names() == []


def test_preparing_can_be_turned_off(url):
    with ibldb.connect(make_url(url).update_query_dict({"prepare": "off"}).render_as_string(False)) as db:
        db.create("c", X, Y, task="classification").predict(X[:1])
        assert db._store.read(lambda session: session.rows("TABLE pg_prepared_statements")) == []


def test_a_newer_schema_is_refused(url):
    run(url, "UPDATE ibldb.alembic_version SET version_num = '0999'")
    with pytest.raises(SetupError, match="Upgrade ibldb"):
        ibldb.connect(url)


def test_missing_rights_come_with_the_remedy(bare):
    with role(bare) as (name, url):
        with pytest.raises(SetupError, match="CREATE EXTENSION vector"):
            ibldb.connect(url)
        run(bare, "CREATE EXTENSION vector")
        with pytest.raises(SetupError, match=f"CREATE SCHEMA ibldb AUTHORIZATION {name}"):
            ibldb.connect(url)
        run(bare, f"CREATE SCHEMA ibldb AUTHORIZATION {name}")
        with ibldb.connect(url) as db:
            assert db.create("c", [[0]], ["a"]).predict([[0]]).tolist() == ["a"]


def test_pgvector_may_be_off_the_search_path(bare):
    run(bare, 'CREATE SCHEMA "Far away"', 'CREATE EXTENSION vector SCHEMA "Far away"')
    with ibldb.connect(bare) as db:
        c = db.create("c", X, Y, task="classification", k=1)
        c.build_index()
        assert index_scans(db, "hnsw", lambda: c.predict(X[:5])) >= 5
        c.add([[9] * 8], [9])
        c.configure(metric="chebyshev")
        assert c.predict([[9] * 8]).tolist() == c.predict([[9] * 8], search="bulk").tolist() == [9]


def test_a_read_only_role_predicts_through_rebuilds(db, url):
    c = db.create("c", X, Y, task="classification")
    with role(url) as (name, theirs):
        run(
            url,
            f"GRANT USAGE ON SCHEMA ibldb TO {name}",
            f"GRANT SELECT ON ALL TABLES IN SCHEMA ibldb TO {name}",
        )
        with ibldb.connect(theirs) as reader:
            seen = reader.open("c")
            c.configure(metric="manhattan")
            assert seen.predict(X[:600]).tolist() == c.predict(X[:600]).tolist()
            assert seen.explain(X[:1]) == c.explain(X[:1])
            with pytest.raises(SetupError, match="lacks a right"):
                seen.add(X[:1], Y[:1])


@pytest.mark.parametrize(
    "form",
    [
        "postgresql://me:hunter2@127.0.0.1:{port}/db",
        "postgresql://me@127.0.0.1:{port}/db?password=hunter2",
        "postgresql://me:x@hunter2@127.0.0.1:{port}/db",
        "postgresql://me:hunter2/x@127.0.0.1:{port}/db",
        "postgresql://me:hunter2%zz@127.0.0.1:{port}/db",
        "postgres:/me:hunter2@127.0.0.1:{port}/db",
        "mysql://me:hunter2@127.0.0.1:{port}/db",
        "host=127.0.0.1 port={port} password=hunter2",
    ],
)
def test_no_failure_shows_the_password(form):
    with reserved_port() as port, pytest.raises((InvalidInput, Unavailable), match="URL") as caught:
        ibldb.connect(form.format(port=port))
    assert "hunter2" not in "".join(traceback.format_exception(caught.value))
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_failure_to_connect_is_raised_and_not_logged(url, sql, caplog):
    with reserved_port() as port, pytest.raises(Unavailable, match="refused"):
        ibldb.connect(f"postgresql://me@127.0.0.1:{port}/db")
    with ibldb.connect(url) as db:
        sql("""SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
               WHERE datname = current_database() AND application_name = 'ibldb'""")
        assert db.names() == []
    assert caplog.records == []


@pytest.mark.pgbouncer
def test_pgbouncer_in_transaction_mode_works():
    with LocalServer() as server, pgbouncer(server) as url, ibldb.connect(url) as db:
        c = db.create("c", X, Y, task="classification", k=1)
        c.build_index()
        c.configure(metric="manhattan")
        with ThreadPoolExecutor(4) as threads:
            assert list(threads.map(lambda row: c.predict([row])[0], X[:80])) == Y[:80].tolist()
        assert (c.predict(X) == Y).mean() > 0.99
        assert server.password not in repr(db)
        with psycopg.connect(url, autocommit=True, prepare_threshold=None) as bystander:
            leaked = "SELECT current_setting('hnsw.iterative_scan', true)"
            assert {bystander.execute(leaked).fetchone()[0] for _ in range(4)} <= {"off", None}


def test_a_dropped_handle_closes_its_connections_in_whatever_order_they_are_collected(url):
    gc.collect()
    cycle = [ibldb.connect(url)]
    cycle.append(cycle)
    (connection,) = cycle[0]._store.pool.sessions
    gc.collect()  # What a frame holds now comes before the pool.
    pgconn = connection.pgconn
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", ResourceWarning)
        del cycle, connection
        gc.collect()
    assert not caught
    assert pgconn.status == psycopg.pq.ConnStatus.BAD
