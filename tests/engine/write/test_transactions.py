"""The explicit `tx`, and work inside an application's own transaction."""

import asyncio
import contextvars
import gc
import os
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
import sqlalchemy as sa
from psycopg.rows import dict_row
from psycopg.types.json import set_json_loads
from psycopg.types.string import ByteaBinaryLoader
from sqlalchemy.orm import Session

import ibldb
from ibldb.errors import AlreadyExists, Conflict, InvalidInput, Timeout
from ibldb.sklearn import KNeighborsClassifier
from tests.oracle import wait_until

NOTE = "SELECT current_setting('ibldb.note', true)"


@pytest.fixture
def c(db):
    return db.create("c", [[0, 0], [3, 4], [9, 9]], list("abc"), k=1)


@pytest.fixture
def engine(url):
    engine = sa.create_engine(url.replace("postgresql://", "postgresql+psycopg://"))
    yield engine
    engine.dispose()


def test_tx_serves_many_threads_and_ends_with_its_block(db, c):
    with pytest.raises(KeyError), db.transaction() as tx, ThreadPoolExecutor(4) as threads:
        bound = tx.open("c")

        def work(n):
            bound.add([[n, 20]], [f"new {n}"])
            return bound.predict([[n, 20]])[0], len(c)

        assert list(threads.map(work, range(12))) == [(f"new {n}", 3) for n in range(12)]
        assert len(c) == 15
        tx.close()
        raise KeyError
    assert len(c) == 3
    for call in (
        tx.names,
        lambda: bound.predict([[0, 0]]),
        lambda: bound.delete([0]),
        tx.transaction().__enter__,
    ):
        with pytest.raises(InvalidInput, match="has ended"):
            call()


def test_upkeep_follows_the_commit_of_a_tx(db, c):
    before = c.describe().generation
    with db.transaction() as tx:
        tx.open("c").add([[50, 50], [60, 70]], ["x", "y"])
    assert c.describe().generation == before + 1


@pytest.mark.parametrize(
    "write",
    [
        lambda db: db.open("c").delete([0]),
        lambda db: db.open("c").add([[1, 1]], ["x"]),
        lambda db: db.open("c").configure(k=2),
        lambda db: db.create("new", [[1]], ["x"]),
        lambda db: db.drop("c"),
        lambda db: db.transaction().__enter__(),
    ],
)
def test_a_write_that_would_commit_by_itself_within_a_block_is_refused(c, url, write):
    other_address = f"{url}{'&' if '?' in url else '?'}application_name=second"
    with ibldb.connect(url, max_connections=1) as db, ibldb.connect(other_address) as second:
        with db.transaction(), pytest.raises(InvalidInput, match="another connect"):
            write(second)
        with second.transaction(), ThreadPoolExecutor(1) as thread:
            in_a_copy = thread.submit(contextvars.copy_context().run, write, second)
            with pytest.raises(InvalidInput, match="another thread or task"):
                in_a_copy.result()
        assert (db.names(), len(c), c.settings.k) == (["c"], 3, 1)


def test_a_block_holds_back_no_unrelated_write(db, c, url, server, template):
    with (
        ThreadPoolExecutor(1) as older_thread,
        server.database(template) as elsewhere,
        ibldb.connect(elsewhere) as other_database,
    ):
        older_thread.submit(len, c).result()
        with pytest.raises(KeyError), db.transaction():
            c.delete([1])
            assert older_thread.submit(c.delete, [0]).result() == 1
            other_database.create("d", [[0]], ["a"])
            assert KNeighborsClassifier(1, database=url).fit([[0], [9]], ["a", "b"]).predict(
                [[0]]
            ).tolist() == ["a"]
            started_inside = contextvars.copy_context()
            raise KeyError
        assert started_inside.run(c.delete, [2]) == 1
        assert (c.classes, other_database.names()) == (["b"], ["d"])


def test_a_nested_block_cannot_undo_the_write_of_a_thread_outside_it(db, c):
    with db.transaction() as tx, ThreadPoolExecutor(1) as thread:
        outer = tx.open("c")
        thread.submit(outer.delete, [0]).result()
        with pytest.raises(KeyError), tx.transaction() as inner:
            with pytest.raises(InvalidInput, match="nested block"):
                thread.submit(outer.delete, [1]).result()
            assert thread.submit(inner.open("c").delete, [2]).result() == 1
            assert thread.submit(len, outer).result() == 1
            raise KeyError
        thread.submit(outer.relabel, {1: "kept"}).result()
    assert c.classes == ["c", "kept"]


def test_a_nested_note_holds_for_its_block(db):
    with db.transaction(note="outer") as tx:
        with tx.transaction(note="inner"):
            assert tx._store.current.value(NOTE) == "inner"
        with pytest.raises(KeyError), tx.transaction(note="undone"):
            raise KeyError
        assert tx._store.current.value(NOTE) == "outer"
    with db.transaction() as tx:
        assert not tx._store.current.value(NOTE)


def test_nested_blocks_side_by_side_are_refused(db):
    with db.transaction() as tx, tx.transaction(), ThreadPoolExecutor(1) as thread:
        assert "in turn" in str(thread.submit(tx.transaction().__enter__).exception())


def test_a_forked_child_has_no_part_in_tx(db, c):
    with db.transaction() as tx:
        tx.open("c").delete([0])
        if (child := os.fork()) == 0:
            try:
                tx.names()
            except InvalidInput:
                os._exit(len(c))
            finally:
                os._exit(99)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 3
    assert len(c) == 2


@pytest.mark.parametrize("cap", [None, 1])
def test_blocking_transactions_in_two_tasks_end_in_an_error_and_not_a_frozen_loop(c, url, cap):
    async def change(db, label):
        with db.transaction() as tx:
            tx.open("c").relabel({0: label})
            await asyncio.sleep(0)

    async def main():
        with ibldb.connect(url, max_connections=cap) as db:
            return await asyncio.gather(change(db, "first"), change(db, "second"), return_exceptions=True)

    first, second = asyncio.run(main())
    assert (first, isinstance(second, Conflict), "ibldb.aio" in str(second)) == (None, True, True)
    assert c.get(0)[0].target == "first"


@pytest.mark.parametrize("kind", ["Session", "Connection", "psycopg"])
def test_an_applications_row_and_its_label_commit_or_roll_back_together(db, c, url, sql, engine, kind):
    sql("CREATE TABLE tickets (id int)")
    opened = {
        "Session": lambda: Session(engine),
        "Connection": engine.connect,
        "psycopg": lambda: psycopg.connect(url),
    }
    text = str if kind == "psycopg" else sa.text
    with opened[kind]() as own:
        theirs = db.using(own).open("c")
        own.rollback()
        for end, stored in ((own.rollback, 0), (own.commit, 1)):
            theirs.add([[20, 20]], ["new"], ids=["t"])
            own.execute(text("INSERT INTO tickets VALUES (1)"))
            with pytest.raises(AlreadyExists):
                theirs.add([[21, 21]], ["again"], ids=["t"])
            assert (theirs.predict([[20, 20]])[0], c.predict([[20, 20]])[0]) == ("new", "c")
            end()
            assert (len(sql("TABLE tickets")), len(c)) == (stored, 3 + stored)
        # The upkeep that this made due follows a Session's commit, and otherwise comes before the next write.
        assert c.describe().generation == (2 if kind == "Session" else 1)
        theirs.relabel({"t": "newer"})
        assert c.describe().generation == 2


def test_the_connection_is_left_as_it_was(db, url):
    # A library's settings are listed only once it has been loaded.
    settings = "SELECT name, setting FROM pg_settings WHERE name !~ '^(hnsw|ivfflat|plpgsql)[.]'"
    with psycopg.connect(url, row_factory=dict_row, prepare_threshold=0, client_encoding="latin1") as own:
        heard = []
        own.add_notice_handler(lambda notice: heard.append(notice.message_primary))
        own.execute(
            "SET LOCAL enable_sort = off; SET LOCAL lock_timeout = 9000; SET LOCAL hnsw.ef_search = 7",
            prepare=False,
        )
        before, attributes = own.execute(settings).fetchall(), set(vars(own))
        theirs = db.using(own)
        with theirs.transaction(note="註"):
            made = theirs.create("日本", [[i, i % 7] for i in range(600)], ["語"] * 600)
            made.build_index()
        with pytest.raises(KeyError), theirs.transaction():
            made.delete([0])
            raise KeyError
        assert (made.predict([[1, 1]])[0], len(made)) == ("語", 600)
        assert (own.execute(settings).fetchall(), set(vars(own))) == (before, attributes)
        assert own.execute(f"{NOTE} AS note, current_setting('hnsw.ef_search') AS ef").fetchone() == {
            "note": "",
            "ef": "7",
        }
        own.execute("DO 'BEGIN RAISE NOTICE ''mine''; END'")
        assert (heard[-1], own.prepare_threshold, db.names()) == ("mine", 0, [])
    assert db.open("日本").classes == ["語"]


def test_the_applications_adapters_and_prepared_statements_stay_its_own(db, c, url):
    with psycopg.connect(url) as own:
        set_json_loads(lambda _: "theirs", own)
        own.adapters.register_loader("int8", ByteaBinaryLoader)
        own.execute("SELECT 1", prepare=True)
        own.execute("PREPARE mine AS SELECT 2")
        theirs = db.using(own).open("c")
        theirs.add([[20, 20]], ["new"], metadata=[{"a": 1}])
        assert (theirs.get(3)[0].metadata, len(theirs)) == ({"a": 1}, 4)
        assert own.execute("SELECT '1'::jsonb, count(*) FROM pg_prepared_statements").fetchone() == (
            "theirs",
            2,
        )


def test_a_timeout_leaves_the_applications_transaction_usable(db, c, url):
    with psycopg.connect(url) as own, psycopg.connect(url) as other:
        other.execute("SELECT FROM ibldb.instances_1 WHERE id = '1' FOR UPDATE")
        theirs = db.using(own).open("c")
        theirs.relabel({0: "kept"})
        with pytest.raises(Timeout, match="not committed"):
            theirs.relabel({1: "lost"}, timeout=0.2)
    assert c.classes == ["b", "c", "kept"]


def test_what_cannot_be_joined_is_refused(db, c, url, server, engine):
    with pytest.raises(InvalidInput, match="not sqlalchemy's Engine"):
        db.using(engine)
    with (
        sa.create_engine("sqlite://").connect() as foreign,
        pytest.raises(InvalidInput, match="not sqlite3's"),
    ):
        db.using(foreign).names()
    with psycopg.connect(server.url) as elsewhere, pytest.raises(InvalidInput, match="same database"):
        db.using(elsewhere).names()
    with psycopg.connect(url, autocommit=True) as own:
        with pytest.raises(InvalidInput, match="autocommit"):
            db.using(own).names()
        own.execute("BEGIN ISOLATION LEVEL REPEATABLE READ")
        theirs = db.using(own).open("c")
        c.relabel({0: "later"})
        assert theirs.predict([[0, 0]]).tolist() == ["a"]
        with pytest.raises(InvalidInput, match="REPEATABLE READ"):
            theirs.delete([1])
        with pytest.raises(psycopg.DataError):
            own.execute("SELECT 1 / 0")
        with pytest.raises(InvalidInput, match="Roll it back"):
            theirs.predict([[0, 0]])
        own.rollback()


@pytest.mark.parametrize("deleted", [[], [0]])
def test_a_dropped_handle_that_has_borrowed_a_connection_closes_its_own(c, url, sql, deleted):
    backends = (
        "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'ibldb'"
    )
    before = set(sql(backends))
    with psycopg.connect(url) as connection:
        dropped = ibldb.connect(url)
        dropped.using(connection).open("c").delete(deleted)
        connection.commit()
        assert set(sql(backends)) - before
        del dropped
        gc.collect()
        wait_until(lambda: set(sql(backends)) <= before)
