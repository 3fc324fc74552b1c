"""Starting, sharing and stopping the embedded server, and surviving kills."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import psutil
import psycopg
import pytest

from ibldb.errors import Unavailable
from ibldb.postgres.embedded import EmbeddedServer
from ibldb.postgres.embedded.account import Account
from ibldb.postgres.embedded.binaries import find_binaries
from tests.servers import is_running, kill_server, reachable_folder

USER = """
import pathlib, sys
from ibldb.postgres.embedded import EmbeddedServer
server = EmbeddedServer(pathlib.Path(sys.argv[1]))
server.acquire()
print(server.status().pid, flush=True)
sys.stdin.read()
"""


def ask(server, statement):
    with psycopg.connect(server.url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchone()[0] if cursor.description else None


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.002)
    return result


@contextmanager
def other_process(server, script=USER):
    """A user in a process and a session of its own. It exits, without releasing, when its input closes."""
    command = [sys.executable, "-c", script, server.folder]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, start_new_session=True, text=True, **pipes) as process:
        yield process


@pytest.fixture(scope="module")
def folder():
    with reachable_folder() as parent:
        yield parent / "my server"


@pytest.fixture
def server(folder):
    server = EmbeddedServer(folder)
    server.acquire()
    yield server
    server.stop()


def test_it_is_a_durable_postgresql_with_pgvector(server):
    ask(server, "CREATE EXTENSION IF NOT EXISTS vector")
    assert ask(server, "SELECT '[0,3]'::vector <-> '[4,0]'") == 5
    for setting in ("fsync", "synchronous_commit", "full_page_writes"):
        assert ask(server, f"SHOW {setting}") == "on"
    assert ask(server, "SHOW server_encoding") == "UTF8"
    assert ask(server, "SHOW jit") == "off"


def test_psql_takes_the_url_whatever_the_environment_says(server):
    command = [find_binaries() / "psql", "-XAtc", "SELECT 1", server.url]
    assert subprocess.check_output(command, env=os.environ | {"PGPORT": "1", "PGUSER": "x"}) == b"1\n"


def test_the_last_user_stops_it(server):
    second = EmbeddedServer(server.folder)
    second.acquire()
    postmaster = psutil.Process(server.status().pid)
    server.release()
    server.release()
    assert ask(second, "SELECT 1") == 1
    second.release()
    assert not server.status().running
    until(lambda: not is_running(postmaster))


def test_a_process_that_exits_without_releasing_stops_it(server):
    with other_process(server) as user:
        assert int(user.stdout.readline()) == server.status().pid
        server.release()
        assert server.status().running
    assert not server.status().running


def test_threads_come_and_go_without_losing_the_server(server):
    server.release()

    def visit(number):
        user = EmbeddedServer(server.folder)
        user.acquire()
        try:
            return ask(user, f"SELECT {number}")
        finally:
            user.release()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(visit, range(24))) == list(range(24))
    assert not server.status().running


def test_processes_that_arrive_together_create_one_server():
    with reachable_folder() as folder:
        server = EmbeddedServer(folder / "new")
        with other_process(server) as a, other_process(server) as b, other_process(server) as c:
            assert len({int(user.stdout.readline()) for user in (a, b, c)}) == 1
        assert not server.status().running


def test_a_pinned_server_outlives_its_users(server):
    server.start()
    server.release()
    status = server.status()
    assert (status.running, status.pinned, status.url) == (True, True, server.url)
    assert ask(server, "SHOW server_version").startswith(status.version)
    server.stop()
    status = server.status()
    assert (status.running, status.pinned, status.pid) == (False, False, None)


def test_stop_refuses_while_others_use_it(server):
    server.start()
    with pytest.raises(Unavailable, match="in use by other"):
        EmbeddedServer(server.folder).stop()
    assert ask(server, "SELECT 1") == 1
    server.release()
    assert not server.status().running


def test_ctrl_c_in_the_starting_process_spares_other_users(server):
    server.release()
    with other_process(server) as starter:
        pid = int(starter.stdout.readline())
        server.acquire()
        os.killpg(starter.pid, signal.SIGINT)
        starter.wait()
    assert ask(server, "SELECT 1") == 1
    assert server.status().pid == pid


def test_ctrl_c_during_the_start_leaves_no_server(server, monkeypatch):
    server.release()
    sleep = time.sleep

    def interrupted(_):
        monkeypatch.setattr(time, "sleep", sleep)
        raise KeyboardInterrupt

    monkeypatch.setattr(time, "sleep", interrupted)
    with pytest.raises(KeyboardInterrupt):
        server.acquire()
    assert not server.status().running


FORKING = """
import os, pathlib, sys
from ibldb.postgres.embedded import EmbeddedServer
server = EmbeddedServer(pathlib.Path(sys.argv[1]))
server.acquire()
pid = server.status().pid
for last_words in (server.release, server.revive, lambda: None):
    if os.fork() == 0:
        last_words()
        sys.exit()
    os.wait()
visitor = EmbeddedServer(server.folder)
visitor.acquire()
visitor.release()
print(server.status().pid == pid, flush=True)

if os.fork() == 0:
    sys.stdin.read()
    sys.exit()
server.release()
print(server.status().running, flush=True)
"""


def test_a_forked_child_neither_stops_the_server_nor_keeps_it_up(server):
    server.release()
    with other_process(server, FORKING) as parent:
        assert [parent.stdout.readline(), parent.stdout.readline()] == ["True\n", "False\n"]


def test_revive_does_nothing_to_a_healthy_or_a_released_server(server):
    pid = server.status().pid
    server.revive()
    assert server.status().pid == pid
    server.release()
    server.revive()
    assert not server.status().running


def test_a_killed_server_comes_back_with_what_was_committed(server):
    ask(server, "CREATE TABLE kept AS SELECT generate_series(1, 1000)")
    with suppress(psycopg.OperationalError), psycopg.connect(server.url) as unfinished:
        unfinished.execute("DELETE FROM kept")
        kill_server(server.status().pid)
    assert not server.status().running
    server.revive()
    assert ask(server, "SELECT count(*) FROM kept") == 1000


def test_a_busy_backend_that_outlives_its_postmaster_is_cleared(server):
    connection = psycopg.connect(server.url)
    backend, postmaster = psutil.Process(connection.info.backend_pid), psutil.Process(server.status().pid)
    connection.pgconn.send_query(b"DO $$ BEGIN FOR i IN 1..2000000000 LOOP END LOOP; END $$")
    until(lambda: "DO" in " ".join(backend.cmdline()).split())
    postmaster.kill()
    until(lambda: not is_running(postmaster))
    server.revive()
    assert ask(server, "SELECT 1") == 1
    until(lambda: not is_running(backend))
    connection.close()


def test_revive_waits_through_the_recovery_after_a_backend_crash(server):
    victim, witness = psycopg.connect(server.url), psycopg.connect(server.url)
    bystander = psutil.Process(witness.info.backend_pid)
    os.kill(victim.info.backend_pid, signal.SIGKILL)
    until(lambda: not is_running(bystander))
    server.revive()
    assert ask(server, "SELECT 1") == 1
    victim.close()
    witness.close()


def test_a_lost_socket_is_made_again(server):
    (server.folder / "socket" / ".s.PGSQL.5432").unlink()
    server.revive()
    assert ask(server, "SELECT 1") == 1


def test_a_process_that_reuses_the_recorded_id_is_left_alone(server):
    kill_server(server.status().pid)
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, user=Account.serving().uid) as bystander:
        recorded = server.folder / "data" / "postmaster.pid"
        recorded.write_text(f"{bystander.pid}\n" + recorded.read_text().partition("\n")[2])
        assert not server.status().running
        server.stop()
        server.acquire()
        assert ask(server, "SELECT 1") == 1
        assert bystander.poll() is None


def test_a_client_killed_at_any_step_of_the_first_start_blocks_nobody():
    with reachable_folder() as parent:
        server = EmbeddedServer(parent / "new")
        for sign in ("ibldb.lock", "initdb.tmp/PG_VERSION", "data/postmaster.pid"):
            with other_process(server) as user:
                until((server.folder / sign).exists)
                user.kill()
        server.acquire()
        assert ask(server, "SELECT 1") == 1
        server.release()
        assert not server.status().running


def test_a_server_killed_while_it_starts_is_started_again(server):
    server.release()
    with ThreadPoolExecutor(1) as pool:
        starting = pool.submit(server.acquire)
        kill_server(until(lambda: server.status().pid))
        starting.result()
    server.revive()
    assert ask(server, "SELECT 1") == 1


def test_a_server_started_by_hand_is_left_alone(server):
    server.release()
    account, data = Account.serving(), server.folder / "data"
    pg_ctl = [find_binaries() / "pg_ctl", "-D", data, "-l", data / "by-hand.log"]
    account.run([*pg_ctl, "start", "-o", f"-h '' -k '\"{data}\"'"]).check_returncode()
    try:
        with pytest.raises(Unavailable, match="ibldb did not start"):
            server.acquire()
    finally:
        account.run([*pg_ctl, "stop"]).check_returncode()


def test_the_users_own_settings_win_and_a_bad_one_is_named(server):
    server.release()
    configuration = server.folder / "data" / "postgresql.conf"
    original = configuration.read_text()
    try:
        configuration.write_text(original + "shared_buffers = plenty\n")
        with pytest.raises(Unavailable, match='"shared_buffers": "plenty"'):
            server.acquire()
        configuration.write_text(original + "shared_buffers = 24MB\n")
        server.acquire()
        assert ask(server, "SHOW shared_buffers") == "24MB"
    finally:
        configuration.write_text(original)
