"""Finding and installing PostgreSQL and pgvector."""

import asyncio
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from ibldb.errors import SetupError, Unavailable
from ibldb.postgres.embedded import EmbeddedServer
from ibldb.postgres.embedded.account import Account
from ibldb.postgres.embedded.binaries import find_binaries
from tests.servers import LocalServer, reachable_folder


@pytest.fixture
def cache(monkeypatch):
    with reachable_folder() as folder:
        monkeypatch.delenv("IBLDB_PG_BIN", raising=False)
        monkeypatch.setenv("IBLDB_CACHE", str(folder / "a cache"))
        yield folder / "a cache"


@pytest.fixture
def go_offline(monkeypatch):
    """Send all requests to a proxy that refuses them."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))

        def cut():
            for name in ("https_proxy", "HTTPS_PROXY"):
                monkeypatch.setenv(name, f"http://me:secret@127.0.0.1:{closed.getsockname()[1]}")
            for name in ("no_proxy", "NO_PROXY"):
                monkeypatch.delenv(name, raising=False)

        yield cut


def test_the_install_happens_once_and_serves_offline_afterwards(cache, go_offline, capsys):
    async def from_a_notebook():
        return find_binaries()

    umask = os.umask(0o077)
    try:
        with ThreadPoolExecutor(2) as pool:
            (binaries,) = set(pool.map(lambda _: asyncio.run(from_a_notebook()), range(2)))
    finally:
        os.umask(umask)
    assert capsys.readouterr().err.count("installing PostgreSQL") == 1
    assert binaries.is_relative_to(cache)

    go_offline()
    server = EmbeddedServer(cache.parent / "server")
    server.acquire()
    try:
        with psycopg.connect(server.url) as connection:
            connection.execute("CREATE EXTENSION vector")
            assert connection.info.server_version // 10000 == 18
    finally:
        server.release()


def test_offline_the_error_gives_the_ways_out_and_no_password(cache, go_offline):
    go_offline()
    with pytest.raises(Unavailable, match="offline.*IBLDB_PG_BIN.*docker compose up") as caught:
        find_binaries()
    assert "secret" not in str(caught.value)
    assert not [path for path in cache.iterdir() if path.is_dir()]


def test_a_cache_that_cannot_be_written_is_named(cache):
    cache.write_text("a file")
    with pytest.raises(SetupError, match="IBLDB_CACHE"):
        find_binaries()


def test_the_users_own_binaries_come_first(monkeypatch, tmp_path):
    own = find_binaries().resolve()
    monkeypatch.setenv("IBLDB_PG_BIN", str(own))
    monkeypatch.setenv("IBLDB_CACHE", str(tmp_path))
    assert find_binaries() == own
    assert not any(tmp_path.iterdir())


def test_a_bin_folder_without_postgres_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("IBLDB_PG_BIN", str(tmp_path))
    with pytest.raises(SetupError, match="has no postgres"):
        find_binaries()


@pytest.mark.parametrize(
    ("output", "message"),
    [("postgres (PostgreSQL) 14.9", "needs 15 or later"), ("libssl.so is missing", "not run: libssl.so")],
)
def test_binaries_that_cannot_serve_are_named(monkeypatch, output, message):
    with reachable_folder() as folder:
        for program in ("postgres", "initdb"):
            (folder / program).write_text(f"#!/bin/sh\necho '{output}'\n")
            (folder / program).chmod(0o700)
            Account.serving().chown(folder / program)
        monkeypatch.setenv("IBLDB_PG_BIN", str(folder))
        with pytest.raises(SetupError, match=message):
            EmbeddedServer(folder / "server").acquire()


def test_importing_the_server_loads_no_installer_or_migrations():
    script = "import sys, ibldb.postgres.embedded.server; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"rattler", "alembic"} & set(loaded)


def test_the_binaries_run_a_primary_and_its_standby():
    with LocalServer() as primary:
        with pytest.raises(psycopg.OperationalError, match="password authentication failed"):
            psycopg.connect(primary.url, password="wrong")
        with psycopg.connect(primary.url) as connection:
            connection.execute("CREATE TABLE kept AS SELECT 7")
        primary.kill()
        primary.start()
        with psycopg.connect(primary.standby().url) as connection:
            assert connection.execute("SELECT *, pg_is_in_recovery() FROM kept").fetchone() == (7, True)
