"""The awaited handles: the same verbs, transactions across awaits, and cancellation."""

import asyncio
import inspect

import psycopg
import pytest

import ibldb
from ibldb import aio
from ibldb.errors import InvalidInput, NotFound, Timeout
from tests.oracle import wait_until

WAITING = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"


@pytest.fixture
def c(db):
    return db.create("c", [[0, 0], [3, 4], [9, 9]], list("abc"), k=1)


@pytest.fixture
def run(url, c):
    """Runs `main(db, c)` with awaited handles."""

    def run(main, **options):
        async def connected():
            async with asyncio.timeout(60), aio.connect(url, **options) as db:
                return await main(db, await db.open("c"))

        return asyncio.run(connected())

    return run


def parameters(function):
    return [(p.name, p.kind, p.default) for p in inspect.signature(function).parameters.values()]


@pytest.mark.parametrize(
    ("blocking", "awaited"), [(ibldb.Database, aio.AsyncDatabase), (ibldb.Collection, aio.AsyncCollection)]
)
def test_every_public_member_is_mirrored_with_its_signature(blocking, awaited):
    members = {name: value for name, value in vars(blocking).items() if not name.startswith("_")}
    assert sorted(members.keys() - vars(awaited).keys()) == []
    for name, method in members.items():
        if callable(method):
            mirror = getattr(awaited, name)
            assert parameters(mirror) == parameters(method), name
            assert mirror.__doc__, name
            if name not in ("transaction", "using"):
                assert inspect.iscoroutinefunction(mirror) or inspect.isasyncgenfunction(mirror), name
                assert name == "close" or "timeout" in inspect.signature(method).parameters, name


def test_every_public_function_is_mirrored_with_its_signature():
    for name in ibldb.__all__:
        if inspect.isfunction(function := getattr(ibldb, name)):
            assert parameters(getattr(aio, name)) == parameters(function), name


def test_the_verbs_give_what_the_blocking_ones_give(run, db):
    async def main(adb, c):
        made = await adb.create("line", [[i] for i in range(30)], ["lo"] * 15 + ["hi"] * 15, k=3)
        assert (repr(made), await made.count()) == ("<ibldb.aio.AsyncCollection 'line'>", 30)
        assert (await made.classes(), (await made.settings()).k) == (["hi", "lo"], 3)
        assert (await made.predict([[2], [28]])).tolist() == ["lo", "hi"]
        assert [a.prediction async for chunk in c.iter_predict([[0, 0], [9, 9]]) for a in chunk] == ["a", "c"]
        with pytest.raises(NotFound):
            await adb.open("nothing")
        with pytest.raises(InvalidInput, match="ibldb.aio"):
            await aio.audit(db.open("line"))
        return await aio.evaluate(made, cv=3, seed=4)

    assert run(main).knn.score == ibldb.evaluate(db.open("line"), cv=3, seed=4).knn.score


def test_a_transaction_lasts_across_awaits_and_tasks(run, c):
    async def main(db, before):
        with pytest.raises(KeyError):
            async with db.transaction() as tx:
                bound = await tx.open("c")
                await asyncio.gather(*(bound.add([[i, 20]], ["new"]) for i in range(5)))
                await before.delete([0])
                assert (await bound.count(), await before.count(), len(c)) == (7, 7, 3)
                with pytest.raises(InvalidInput, match="another thread or task"):
                    await asyncio.create_task(before.delete([1]))
                raise KeyError
        with pytest.raises(InvalidInput, match="has ended"):
            await bound.count()
        async with db.transaction() as tx:
            await before.relabel({0: "kept"})
            with pytest.raises(KeyError):
                async with tx.transaction():
                    await before.relabel({1: "lost"})
                    raise KeyError

    run(main)
    assert c.classes == ["b", "c", "kept"]


@pytest.mark.parametrize("cap", [None, 1, 3])
def test_more_tasks_than_threads_wait_for_one_that_holds_a_transaction(run, c, sql, cap):
    async def hold(db, held):
        async with db.transaction() as tx:
            bound = await tx.open("c")
            await bound.relabel({0: "first"})
            held.set()
            await asyncio.to_thread(wait_until, lambda: len(sql(WAITING)) >= (cap or 33) - 1)
            await bound.add([[1, 1]], ["held"])

    async def follow(db, c, held, n):
        await held.wait()
        async with db.transaction():
            await c.relabel({0: f"later {n}"})

    async def main(db, c):
        held = asyncio.Event()
        await asyncio.gather(hold(db, held), *(follow(db, c, held, n) for n in range(34)))

    run(main, max_connections=cap)
    assert (len(c), c.get(0)[0].target[:5]) == (4, "later")


def test_cancelling_a_task_cancels_its_query_and_undoes_its_transaction(run, c, url, sql):
    async def change(db):
        async with db.transaction() as tx:
            bound = await tx.open("c")
            await bound.relabel({0: "lost"})
            await bound.relabel({1: "lost"})

    async def main(db, c):
        for work in (lambda: c.relabel({1: "lost"}), lambda: change(db)):
            task = asyncio.create_task(work())
            await asyncio.to_thread(wait_until, lambda: sql(WAITING))
            task.cancel()
            with pytest.raises(asyncio.CancelledError):
                await task
            await asyncio.to_thread(wait_until, lambda: not sql(WAITING))
        return await c.classes()

    with psycopg.connect(url) as other:
        other.execute("SELECT FROM ibldb.instances_1 WHERE id = '1' FOR UPDATE")
        assert run(main, max_connections=1) == ["a", "b", "c"]


def test_a_task_cancelled_as_it_begins_a_transaction_leaves_none_open(run):
    async def begin(db):
        async with db.transaction():
            await asyncio.Event().wait()

    async def main(db, c):
        for delay in range(20):
            task = asyncio.create_task(begin(db))
            await asyncio.sleep(delay / 10_000)
            task.cancel()
            await asyncio.wait([task])
        return await c.count()

    assert run(main, max_connections=1) == 3


def test_a_timeout_covers_the_wait_for_a_thread(run, url, sql):
    async def main(db, c):
        with psycopg.connect(url) as other:
            other.execute("LOCK ibldb.instances_1")
            first = asyncio.create_task(c.predict([[0, 0]]))
            await asyncio.to_thread(wait_until, lambda: sql(WAITING))
            with pytest.raises(Timeout, match="its turn"):
                await c.add([[1, 1]], ["x"], timeout=0.05)
        return (await first).tolist(), await c.count()

    assert run(main, max_connections=1) == (["a"], 3)


def test_a_full_pool_serves_the_loop_over_a_sql_table(run, sql):
    sql("CREATE TABLE asked (id int PRIMARY KEY, x int, y int); INSERT INTO asked VALUES (1, 3, 4)")

    async def main(db, c):
        async for answers in c.iter_predict(await db.table("asked")):
            await c.add([[5, 5]], [answers[0].prediction])
        return await c.count()

    assert run(main, max_connections=2) == 4
