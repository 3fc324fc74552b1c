"""SIGKILL of the client or the server, in the middle of long work."""

import multiprocessing
import os
import signal

import psycopg
import pytest

import ibldb
from ibldb.errors import Unavailable
from ibldb.postgres.embedded import EmbeddedServer
from tests.oracle import blobs, instances_without_points, tables, wait_until
from tests.servers import LocalServer, kill_server, reachable_folder

X, Y = blobs(3000)
MORE = blobs(20_000, seed=1)
# The work, and the start of the statement that it is killed in.
WORK = {
    "load": (lambda db: db.open("c").add(*MORE), "COPY ibldb.instances"),
    "create": (lambda db: db.create("new", *MORE, task="classification"), "COPY ibldb.points"),
    "rebuild": (lambda db: db.open("c").configure(metric="manhattan"), "COPY ibldb.points"),
    "index": (lambda db: db.open("c").build_index(), "CREATE INDEX points"),
}


@pytest.fixture(scope="module")
def own_server():
    with LocalServer() as server:
        yield server


def _work_until_stopped(url, name):
    """Freeze this process as soon as it has run the statement, so that the kill cannot come too late."""
    from ibldb.postgres.session import Session

    work, start = WORK[name]

    def freezing(method, prefix):
        def run(self, text, *rest, **options):
            result = method(self, text, *rest, **options)
            if (prefix + text).startswith(start):
                os.kill(os.getpid(), signal.SIGSTOP)
            return result

        return run

    Session.copy, Session.run = freezing(Session.copy, "COPY "), freezing(Session.run, "")
    work(ibldb.connect(url))


@pytest.mark.parametrize("victim", ["client", "server"])
@pytest.mark.parametrize("name", WORK)
def test_a_kill_loses_nothing_and_leaves_nothing(own_server, name, victim):
    url = own_server.url
    with ibldb.connect(url) as db:
        c = db.create("c", X, Y, task="classification", replace=True)
        c.add([[99] * 8], [7])
        before = c.describe(), c.predict(X[:20]).tolist(), tables(url)
        client = multiprocessing.get_context("fork").Process(target=_work_until_stopped, args=(url, name))
        client.start()
        assert os.WIFSTOPPED(os.waitpid(client.pid, os.WUNTRACED)[1])
        if victim == "server":
            own_server.kill()
            with pytest.raises(Unavailable, match="Cannot reach"):
                c.predict(X[:1])
            own_server.start()
        client.kill()
        client.join()
        after = c.describe()
        assert (after.instances, after.settings, after.search) == (3001, before[0].settings, "exact")
        assert (c.predict(X[:20]).tolist(), tables(url), db.names()) == (*before[1:], ["c"])
        assert (c.predict([[99] * 8], k=1).tolist(), instances_without_points(url)) == ([7], 0)
        c.refit()
        assert len(tables(url)) == 2


def test_a_generation_left_by_a_kill_after_the_switch_is_cleared_by_the_next(db, url):
    c = db.create("c", X[:50], Y[:50], task="classification")
    with psycopg.connect(url) as reader:
        reader.execute("SELECT count(*) FROM ibldb.points_1_odd")
        c.configure(metric="manhattan")
    assert tables(url) == ["instances_1", "points_1_even", "points_1_odd"]
    c.refit()
    assert tables(url) == ["instances_1", "points_1_odd"]


def test_an_open_handle_brings_a_killed_embedded_server_back():
    with reachable_folder() as folder, ibldb.connect(folder / "data") as db:
        c = db.create("c", X[:50], Y[:50], task="classification")
        for size in (51, 52):
            c.add(X[size : size + 1], [size])
            kill_server(wait_until(lambda: EmbeddedServer(folder / "data").status().pid))
        assert (len(c), c.predict(X[52:53], k=1).tolist()) == (52, [52])
