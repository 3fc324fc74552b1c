"""Transactions, and handles that share a collection with other handles, threads and processes."""

import asyncio
import multiprocessing
import os
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context

import numpy as np
import pytest

import ibldb
from ibldb.errors import AlreadyExists, InvalidInput, NotFound
from ibldb.repository import reading
from tests.oracle import ids, instances_without_points, tables, wait_until


@pytest.fixture
def other(url):
    with ibldb.connect(url) as other:
        yield other


def elsewhere(write, *arguments):
    """Write as an unrelated thread does, which sees no block."""
    return Context().run(write, *arguments)


@pytest.fixture
def c(db):
    return db.create("c", [[0, 0], [3, 4], [9, 9]], list("abc"), k=1)


def test_a_transaction_is_seen_inside_and_undone_by_an_exception(db, other, c):
    with pytest.raises(KeyError), db.transaction():
        c.relabel({0: "z"})
        c.add([[20, 20]], ["new"])
        c.configure(metric="manhattan")
        assert c.predict([[0, 0], [19, 19]]).tolist() == ["z", "new"]
        assert other.open("c").predict([[0, 0], [19, 19]]).tolist() == ["a", "c"]
        raise KeyError
    assert c.neighbors([[3, 4]], k=2)[0][1].distance == 5
    assert (c.classes, c.settings.metric) == (["a", "b", "c"], "euclidean")


def test_a_refused_step_leaves_the_transaction_usable(db, c):
    with db.transaction():
        c.delete([0])
        with pytest.raises(AlreadyExists):
            c.add([[1, 1], [2, 2]], ["x", "y"], ids=["new", 1])
        with pytest.raises(KeyError), db.transaction():
            c.delete([1])
            raise KeyError
    assert c.classes == ["b", "c"]


def test_a_first_load_can_be_undone_and_made_again(db):
    c = db.create("empty")
    with pytest.raises(KeyError), db.transaction():
        c.add([[1, 2]], ["a"])
        raise KeyError
    c.add([[1, 2, 3]], ["b"])
    assert c.predict([[1, 2, 3]]).tolist() == ["b"]


def test_another_thread_is_outside_the_transaction(db, c):
    with db.transaction(), ThreadPoolExecutor(1) as thread:
        c.delete([0])
        assert (len(c), thread.submit(len, c).result()) == (2, 3)


def test_a_task_is_outside_the_transaction_that_started_it(db, c):
    async def write():
        return c.add([[5, 5]], ["task"])

    async def main():
        with db.transaction():
            task = asyncio.create_task(write())
        with pytest.raises(KeyError), db.transaction():
            c.delete([0])
            await task
            assert await asyncio.to_thread(len, c) == 4
            raise KeyError

    asyncio.run(main())
    assert c.classes == ["a", "b", "c", "task"]


@pytest.mark.parametrize("options", [{"search": "bulk"}, {"aggregate": "linear"}])
def test_a_read_in_a_transaction_survives_a_delete_half_way(db, other, monkeypatch, options):
    c, original = db.create("c", [[0, 0], [1, 0], [2, 0]], [0.5, 1.5, 2.5], k=1), reading.at_keys

    def overtaken(*arguments, **keywords):
        elsewhere(other.open("c").delete, [0])
        return original(*arguments, **keywords)

    monkeypatch.setattr(reading, "at_keys", overtaken)
    with db.transaction():
        assert c.predict([[0, 0]], **options).tolist() == [1.5]


def test_a_new_category_is_known_though_the_catalog_was_busy(db, other):
    c = db.create("c", [{"colour": "red", "y": "a"}, {"colour": "blue", "y": "b"}], target="y")
    with db.transaction():
        c.configure(k=1)
        elsewhere(other.open("c").add, {"colour": "green", "y": "g"})
    assert c.predict({"colour": "green"}).tolist() == ["g"]


def test_a_handle_notices_what_another_has_changed(other, c):
    theirs = other.open("c")
    assert c.predict([[3, 3]]).tolist() == ["b"]
    theirs.configure(k=2)
    assert len(c.neighbors([[3, 3]])[0]) == 2
    theirs.configure(metric="manhattan", feature_weights=[2, 1])
    assert [n.distance for n in c.neighbors([[0, 0]])[0]] == [0, 10]
    theirs.add([[3, 3]], ["new"])
    assert c.predict_proba([[3, 3]], k=1).tolist() == [[0, 0, 0, 1]]
    other.drop("c")
    for call in (lambda: c.predict([[0, 0]]), lambda: c.add([[0, 0]], ["a"]), lambda: len(c)):
        with pytest.raises(NotFound, match="dropped"):
            call()


def test_a_query_that_old_settings_refuse_suits_the_new(db, other):
    c = db.create("c", [[1, 1]], ["a"], metric="cosine")
    with pytest.raises(InvalidInput, match="row 0"):
        c.predict([[0, 0]])
    other.open("c").configure(metric="euclidean")
    assert c.predict([[0, 0]]).tolist() == ["a"]


def test_an_open_transaction_holds_up_no_other_writer(db, other, c):
    with db.transaction():
        c.add([[1, 1]], ["mine"])
        theirs = other.open("c")
        elsewhere(theirs.add, [[2, 2]], ["theirs"])
        elsewhere(theirs.delete, [0])
    assert c.classes == ["b", "c", "mine", "theirs"]


def test_a_write_that_commits_late_reaches_the_next_generation(db, other, c, url, sql):
    with ThreadPoolExecutor(1) as thread:
        with db.transaction():
            c.add([[50, 50]], ["late"])
            rebuild = thread.submit(other.open("c").configure, metric="manhattan")
            wait_until(lambda: sql("SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"))
            elsewhere(other.open("c").add, [[70, 70]], ["meanwhile"])
        rebuild.result()
    assert [(n.target, n.distance) for n in c.neighbors([[51, 51]], k=2)[0]] == [
        ("late", 2),
        ("meanwhile", 38),
    ]
    assert len(tables(url)) == 2


def test_a_delete_spares_the_point_that_an_open_add_relies_on(db, other, c, url):
    with db.transaction():
        c.add([[9, 9]], ["again"])
        elsewhere(other.open("c").delete, [2])
    assert (c.predict([[9, 9]]).tolist(), instances_without_points(url)) == (["again"], 0)


def test_threads_share_a_handle(db, url):
    c, start = db.create("c", k=1), threading.Barrier(6)

    def work(n):
        start.wait()
        for i in range(10):
            (new,) = c.add([[n, i]], [f"{n} {i}"])
            assert ids(c.neighbors([[n, i]])) == [[new]]

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(work, range(6)))
    assert (len(c), instances_without_points(url)) == (60, 0)


def test_a_forked_child_uses_the_handle_and_leaves_the_parents_alone(db, c):
    def child():
        c.add([[7, 7]], ["child"])
        assert c.predict([[0, 0]]).tolist() == ["a"]
        db.close()

    with db.transaction():
        c.relabel({0: "parent"})
        process = multiprocessing.get_context("fork").Process(target=child)
        process.start()
        process.join()
    assert (process.exitcode, c.predict([[0, 0], [7, 7]]).tolist()) == (0, ["parent", "child"])


def _busy(url, role, seed, stop):
    """Work on a few dozen points, so that writers and deleters meet. Returns how many instances it added."""
    warnings.simplefilter("error")
    rng, net = np.random.default_rng(seed), 0
    with ibldb.connect(url) as db:
        c = db.open("c")
        for turn in range(10**6):
            if stop.is_set() and turn > 5:
                return net
            rows = rng.integers(1, 7, size=(rng.choice([1, 30]), 2))
            if role == "write":
                net += len(c.add(rows, ["x"] * len(rows), metadata={"group": int(rng.integers(3))}))
            elif role == "replace":
                c.add(
                    rows[:1].repeat(9, axis=0),
                    ["y"] * 9,
                    ids=[f"r{i}" for i in rng.permutation(9)],
                    replace=True,
                )
            elif role == "delete":
                net -= c.delete(where={"group": int(rng.integers(3))})
            else:
                for query, near in zip(rows, c.neighbors(rows, k=3, ties="first"), strict=True):
                    gaps = np.array([n.features for n in near]) - query
                    found = [n.distance for n in near]
                    assert len(near) == 3
                    assert any(np.allclose(found, np.linalg.norm(gaps * w, axis=1)) for w in ([1, 1], [5, 2]))
    raise AssertionError(os.getpid())


def test_writers_deleters_readers_and_configure_at_once(db, url):
    c = db.create("c", [[0, 0], [9, 0], [0, 9], [9, 9]], list("abcd"))
    context = multiprocessing.get_context("fork")
    roles = ["write", "write", "replace", "replace", "delete", "delete", "read", "read"]
    with context.Manager() as manager, context.Pool(len(roles)) as pool:
        stop = manager.Event()
        running = [pool.apply_async(_busy, (url, role, seed, stop)) for seed, role in enumerate(roles)]
        try:
            wait_until(lambda: len(c) > 13)
            for turn in range(10):
                c.configure(feature_weights=[5, 2] if turn % 2 else None)
                assert instances_without_points(url) == 0
        finally:
            stop.set()
        net = sum(result.get(120) for result in running)
    assert (len(c), instances_without_points(url)) == (4 + 9 + net, 0)
    c.refit()
    assert len(tables(url)) == 2
