"""The server as a process: its start, its token, an outage of its database, its watcher and its stop."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

import ibldb
from ibldb.cli import main
from tests.oracle import wait_until
from tests.servers import LocalServer
from tests.web.running import SECRET, serving


def test_a_server_outlives_its_database_and_finishes_its_requests_on_sigterm():
    with LocalServer() as postgres:
        with ibldb.connect(postgres.url) as db:
            db.create("c", [[0]], ["a"])
        postgres.stop()
        with serving(postgres.url, secret="") as served:
            made = served.link.partition("?token=")[2]
            assert served.address.startswith("http://127.0.0.1:") and len(made) >= 32

            def statuses():
                return served.http.get("/health").status_code, served.post("c", "count", {}, made).status_code

            assert statuses() == (503, 503)
            postgres.start()
            assert statuses() == (200, 200)
            postgres.stop()
            assert statuses() == (503, 503)
            postgres.start()
            wait_until(lambda: statuses() == (200, 200))
            served.http.get(served.link)

            with psycopg.connect(postgres.url) as other, ThreadPoolExecutor(1) as thread:
                other.execute("LOCK ibldb.instances_1")
                answer = thread.submit(served.call, "c", "relabel", made, targets={"0": "b"})
                wait_until(lambda: other.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount)
                served.process.terminate()
                other.commit()
                assert answer.result() == {"relabelled": 1}
            assert served.process.wait(30) == 0
            assert not any(text in served.log for text in (made, postgres.password, "Traceback"))


def test_the_watcher_does_the_upkeep(served, db, name):
    db.create(name, [[0], [1]], ["a", "b"], history_days=1e-6)
    with ibldb.connect(db.url, upkeep=False) as idle:
        idle.open(name).delete([0])
    wait_until(lambda: f"cleared {name!r}" in served.log or f"pruned {name!r}" in served.log)


def test_the_command_makes_tokens_that_the_server_takes(served, db, name, monkeypatch, capsys):
    db.create(
        name, [{"tenant": -7, "x": 1, "y": "a"}, {"tenant": 1, "x": 1, "y": "b"}], target="y", scope="tenant"
    )
    monkeypatch.setenv("IBLDB_TOKEN", SECRET)
    assert main(["token", "--tenant", "-7", "--read-only"]) == 0
    made = capsys.readouterr().out.strip()
    assert served.call(name, "predict", made, rows=[{"x": 1}]) == {"predictions": ["a"]}
    assert served.post(name, "delete", {"ids": [0]}, made).status_code == 403


@pytest.mark.parametrize("words", [["token", "--tenant", ""], ["serve", "--port", "70000"]])
def test_a_mistake_in_the_command_is_one_line(words, monkeypatch, capsys):
    monkeypatch.setenv("IBLDB_TOKEN", SECRET)
    assert main(words) == 1
    assert capsys.readouterr().err.count("\n") == 1
