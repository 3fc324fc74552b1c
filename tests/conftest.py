"""Every test gets its own database on a real server: the one at IBLDB_TEST_URL, or else an embedded one."""

import os
import secrets
import signal
from contextlib import contextmanager
from functools import partial

import hypothesis
import psycopg
import pytest
from sqlalchemy import make_url

import ibldb
from ibldb.postgres.embedded import EmbeddedServer
from tests.servers import keep_folders_in_memory, reachable_folder
from tests.stretch import stretched  # noqa: F401

hypothesis.settings.register_profile("quick", derandomize=True, deadline=None, max_examples=30, database=None)
hypothesis.settings.load_profile("quick")
# A run that was started in the background ignores SIGINT, and so would the processes that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
keep_folders_in_memory()


class Server:
    def __init__(self, url):
        self.url = url

    def run(self, statement):
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(statement)

    @contextmanager
    def database(self, template="template0"):
        """The URL of a new database, dropped afterwards."""
        name = f"ibldb_test_{secrets.token_hex(6)}"
        self.run(f"CREATE DATABASE {name} TEMPLATE {template} ENCODING 'UTF8'")
        try:
            yield make_url(self.url).set(database=name).render_as_string(hide_password=False)
        finally:
            self.run(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session", autouse=True)
def _no_user_database():
    """A test that forgets to name its database must not reach the developer's own."""
    with reachable_folder() as folder, pytest.MonkeyPatch.context() as patch:
        patch.delenv("IBLDB_URL", raising=False)
        patch.setenv("IBLDB_HOME", str(folder / "default"))
        yield


@pytest.fixture(scope="session")
def server():
    if url := os.environ.get("IBLDB_TEST_URL"):
        yield Server(url)
        return
    with reachable_folder() as folder:
        embedded = EmbeddedServer(folder / "server")
        embedded.acquire()
        try:
            found = Server(embedded.url)
            # Nothing here outlives the run. Tests of durability start servers of their own.
            found.run("ALTER SYSTEM SET fsync = off")
            found.run("ALTER SYSTEM SET max_wal_size = '256MB'")
            found.run("SELECT pg_reload_conf()")
            yield found
        finally:
            embedded.release()


@pytest.fixture(scope="session")
def template(server):
    with server.database() as url:
        ibldb.connect(url).close()
        yield make_url(url).database


@pytest.fixture
def url(server, template):
    """A database that has the schema and no collections."""
    with server.database(template) as url:
        yield url


def plain(db):
    """Most tests are not about learning. Their collections are plain kNN, unless they pass `learn=True`."""
    db.create = partial(db.create, learn=False)
    return db


@pytest.fixture
def db(url):
    with ibldb.connect(url) as db:
        yield plain(db)


@pytest.fixture
def waiting_db(url):
    """One whose small writes wait for upkeep even in a large collection."""
    with ibldb.connect(url, upkeep="wait") as db:
        yield plain(db)


@pytest.fixture(scope="module")
def shared_db(server, template):
    """One database for a whole module, for costly collections and for Hypothesis."""
    with server.database(template) as url, ibldb.connect(url) as db:
        yield plain(db)


@pytest.fixture
def sql(url):
    """Runs a statement beside the product, and returns its rows."""
    with psycopg.connect(url, autocommit=True) as connection:

        def run(statement, *values):
            cursor = connection.execute(statement, values or None)
            return cursor.fetchall() if cursor.description else None

        yield run
