"""Writes and upkeep beside an application's dumps, subscribers, snapshots and cursors."""

import subprocess
from contextlib import contextmanager
from contextvars import Context

import numpy as np
import psycopg
import pytest

import ibldb
from ibldb.engine.upkeep.generation import Generation
from ibldb.errors import Conflict, Notice
from ibldb.postgres.embedded.binaries import find_binaries
from ibldb.postgres.session import Session
from tests.oracle import blobs, ids, instances_without_points, recall, wait_until
from tests.postgres.roles import WITHOUT_IDENTITY, run
from tests.promises.record import QUERIES as RECORDED_QUERIES
from tests.promises.record import STORED, answers
from tests.servers import LocalServer

X, Y = blobs(700)
QUERIES = blobs(10, seed=1)[0]
SHOPS = [{"shop": row % 3} for row in range(len(X))]
TABLES = "SELECT oid, relname FROM pg_class WHERE relkind IN ('r', 'S', 'v') ORDER BY oid"
IS_COPIED = "SELECT bool_and(srsubstate = 'r') FROM pg_subscription_rel"
QUIETLY = {"check": True, "stdout": subprocess.DEVNULL}
WAITING = "SELECT true FROM pg_locks WHERE NOT granted AND relation = 'orders'::regclass"


def nearest(rows, queries=QUERIES, k=5):
    return np.linalg.norm(queries[:, None] - rows, axis=2).argsort(axis=1)[:, :k].tolist()


def create(db, size=100, **settings):
    return db.create(
        "c", X[:size], Y[:size], task="classification", metadata=SHOPS[:size], learn=False, **settings
    )


def bytes_of(url, table):
    return run(url, f"SELECT pg_relation_size('ibldb.{table}')")[0][0]


@contextmanager
def snapshot(url):
    with psycopg.connect(url) as connection:
        connection.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        connection.execute("SELECT")
        yield connection


@contextmanager
def dump(url, folder, jobs, *, locked):
    """A pg_dump that stands still during the block: with its snapshot and, if `locked`, its locks on ibldb's tables.

    It locks tables in the order of their making, and `orders` holds it up.
    """
    assert locked == run(url, "SELECT 'orders'::regclass > 'ibldb.instances_1'::regclass")[0][0]
    command = [find_binaries() / "pg_dump", "-Fd", f"-j{jobs}", "--no-sync", "-f", folder, url]
    with psycopg.connect(url) as holder:
        holder.execute("LOCK orders")
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
            try:
                wait_until(lambda: run(url, WAITING))
                yield
            finally:
                holder.rollback()
            assert (process.stderr.read(), process.wait()) == ("", 0)


@contextmanager
def restored(server, folder):
    with server.database() as url:
        subprocess.run([find_binaries() / "pg_restore", "--exit-on-error", "-d", url, folder], check=True)
        with ibldb.connect(url) as db:
            yield db
        assert instances_without_points(url) == 0


def reshape_in_every_way(c):
    """From an empty collection, through one feature and every way of storing vectors. Yields after each step."""
    c.add([{"id": row, "x": float(row), "y": "ab"[row % 2]} for row in range(20)])
    yield {"x": 3.2}
    c.configure(history_days=1)
    c.alter({"id": range(20), "kind": ["p", "q"] * 10})
    c.add({"id": 20, "x": 3.0, "kind": "new", "y": "c"})
    yield {"x": 3.2, "kind": "new"}
    wide = np.random.default_rng(0).normal(size=(21, 2100))
    c.alter([{"id": row, "v": wide[row].tolist()} for row in range(21)])
    yield {"x": 3.2, "kind": "p", "v": wide[4].tolist()}
    c.alter(drop=["v"])
    c.forget([3])
    c.configure(metric="manhattan")
    yield {"x": 3.2, "kind": "p"}


def test_only_create_and_drop_change_which_tables_there_are(db, url):
    none = run(url, TABLES)
    c = db.create("c", target="y", id_column="id")
    made = run(url, TABLES)
    for _ in reshape_in_every_way(c):
        assert run(url, TABLES) == made
    assert c.describe().generation > 5
    assert run(url, WITHOUT_IDENTITY) == []
    db.drop("c")
    assert run(url, TABLES) == none


@pytest.mark.parametrize(("jobs", "locked"), [(1, False), (2, False), (2, True)])
def test_a_dump_holds_its_moment_whatever_is_rebuilt_meanwhile(db, url, server, tmp_path, jobs, locked):
    if not locked:
        run(url, "CREATE TABLE orders ()")
    c = create(db, 600, index="cells" if locked else "hnsw")
    run(url, "CREATE TABLE IF NOT EXISTS orders ()")
    search = c.describe().search
    with dump(url, tmp_path / "dump", jobs, locked=locked):
        c.add(X[600:], Y[600:])
        c.refit()
        c.refit()
        assert recall(c.neighbors(QUERIES), X, QUERIES, 5) >= 0.95
    with restored(server, tmp_path / "dump") as copy:
        old = copy.open("c")
        assert ids(old.neighbors(QUERIES, search="exact")) == nearest(X[:600])
        assert (old.describe().search, search != "exact") == (search, True)
        assert [f.message for f in copy.doctor().findings if f.collection and f.level != "ok"] == []
    assert bytes_of(url, "points_1_even") > 0
    wait_until(lambda: db.maintain() is not None and bytes_of(url, "points_1_even") == 0)
    assert ids(c.neighbors(QUERIES, search="exact")) == nearest(X)


def test_a_dump_that_begins_after_a_switch_survives_the_emptying(db, url, server, tmp_path):
    run(url, "CREATE TABLE orders ()")
    c = create(db, 600, index="cells")
    with snapshot(url):
        c.refit()
    with dump(url, tmp_path / "dump", 2, locked=False):
        wait_until(lambda: db.maintain() is not None and bytes_of(url, "points_1_odd") == 0)
    with restored(server, tmp_path / "dump") as copy:
        copy.open("c").refit()
        assert ids(copy.open("c").neighbors(QUERIES, search="exact")) == nearest(X[:600])


def test_nothing_asks_for_a_lock_that_a_dump_holds(db, url, monkeypatch):
    """A parallel dump fails if a request so much as waits. Not even an index that falls short is dropped."""
    c = create(db, 600)
    db.create("gone", X[:9], X[:9, 0])
    monkeypatch.setattr("ibldb.engine.upkeep.recall.ValidationQueries._suffices", lambda *_, **__: False)
    with psycopg.connect(url) as reader:
        names = reader.execute("SELECT 'ibldb.' || tablename FROM pg_tables WHERE schemaname = 'ibldb'")
        reader.execute(f"LOCK {', '.join(name for (name,) in names)} IN ACCESS SHARE MODE")
        sent, original = [], Session.run
        monkeypatch.setattr(Session, "run", lambda on, *sql: (original(on, *sql), sent.extend(sql))[0])
        c.build_index(timeout=20)
        c.refit(timeout=20)
        db.drop("gone")
        assert [sql for sql in sent if sql.startswith(("DROP", "TRUNCATE", "ALTER"))] == []
    assert (c.describe().generation, ids(c.neighbors(QUERIES))) == (3, nearest(X[:600]))
    assert run(url, "TABLE ibldb.instances_2") == []
    db.doctor(fix=True)
    assert run(url, "SELECT to_regclass('ibldb.instances_2')") == [(None,)]


def test_a_rebuild_holds_up_neither_a_dump_nor_a_handle_that_is_two_generations_behind(db, url, monkeypatch):
    c, build, seen = create(db), Generation.build, []
    with ibldb.connect(url) as other:
        behind = other.open("c")
        c.refit()

        def then_read(generation):
            build(generation)
            subprocess.run([find_binaries() / "pg_dump", "--lock-wait-timeout=5s", url], **QUIETLY)
            seen.append(ids(behind.neighbors(QUERIES[:1], timeout=5)))

        monkeypatch.setattr(Generation, "build", then_read)
        c.refit()
    assert seen == [nearest(X[:100], QUERIES[:1])]


@pytest.mark.parametrize("search", ["auto", "bulk"])
def test_an_old_snapshot_gets_its_own_answer_after_refits(db, url, search):
    c = create(db)
    with snapshot(url) as connection:
        c.delete(list(range(50)))
        for _ in range(3):
            c.refit()
            old = db.using(connection).open("c")
            assert ids(old.neighbors(QUERIES, search=search)) == nearest(X[:100])
    assert ids(c.neighbors(QUERIES)) == (np.array(nearest(X[50:100])) + 50).tolist()


def test_an_old_snapshot_of_a_replaced_collection_is_a_conflict(db, url):
    create(db)
    with snapshot(url) as connection:
        create(db, replace=True)
        with pytest.raises(Conflict, match="Run the transaction again"):
            db.using(connection).open("c").predict(QUERIES)


def test_a_bulk_search_without_a_snapshot_follows_a_rebuild(db, url, monkeypatch):
    c, stream, refits = create(db), Session.stream, []

    def after_a_refit(session, sql, *values, **options):
        if "vector_send" in sql and not refits:
            refits.append(1)
            Context().run(c.refit)
        return stream(session, sql, *values, **options)

    monkeypatch.setattr(Session, "stream", after_a_refit)
    with psycopg.connect(url) as connection:
        assert ids(db.using(connection).open("c").neighbors(QUERIES, search="bulk")) == nearest(X[:100])
    assert c.describe().generation == 2


@pytest.mark.parametrize("step", ["first add", "create", "restore", "refit"])
def test_loads_and_rebuilds_work_while_the_application_has_a_cursor_open(db, url, tmp_path, step):
    c = db.create("c", task="classification")
    if step in ("restore", "refit"):
        c.add(X[:100], Y[:100])
        c.export(tmp_path / "c.parquet")
    with psycopg.connect(url) as connection, connection.cursor("orders") as cursor:
        cursor.execute("SELECT generate_series(1, 3)").fetchone()
        inside = db.using(connection)
        if step == "first add":
            inside.open("c").add(X[:100], Y[:100])
        elif step == "create":
            create(inside, replace=True)
        elif step == "restore":
            inside.restore(tmp_path / "c.parquet", replace=True)
        else:
            inside.open("c").refit()
        assert cursor.fetchall() == [(2,), (3,)]
    assert ids(db.open("c").neighbors(QUERIES)) == nearest(X[:100])


def test_forgotten_rows_leave_both_sets_and_their_statistics(db, url):
    def traces():
        everything = "SELECT s::text FROM pg_stats s WHERE tablename ~ '^(points|tags)_'"
        for table in ("points_1_odd", "points_1_even", "tags_1_odd", "tags_1_even"):
            everything += f" UNION ALL SELECT t::text FROM ibldb.{table} t"
        return [text for (text,) in run(url, everything) if any(key in text for key in keys)]

    c = create(db, 600, index="cells")
    keys = [key for (key,) in run(url, "SELECT key::text FROM ibldb.instances_1")]
    c.refit()
    run(url, "ANALYZE")
    assert traces()
    c.forget(list(range(600)))
    wait_until(lambda: db.maintain() is not None and not traces(), 5)


@pytest.mark.parametrize(
    ("index", "width", "where", "expected"),
    [
        ("hnsw", 8, None, "Index Scan using points_1_2_hnsw"),
        ("cells", 8, None, "Index Only Scan using points_1_2_cells"),
        ("cells", 8, {"shop": 1}, "Index Scan using tags_1_even"),
        (True, 1, None, "Index Only Scan using points_1_even_btree"),
    ],
)
def test_a_prepared_plan_uses_the_index_of_a_later_generation(db, monkeypatch, index, width, where, expected):
    rows = blobs(1500)[0][:, :width]
    c = db.create("c", rows, rows[:, 0], metadata=[{"shop": n % 30} for n in range(1500)], index=index)
    c.refit()
    original, plans = Session.rows, []

    def explained(session, sql, *values, **options):
        if "LEFT JOIN LATERAL" in sql:
            plans.extend(line for (line,) in session.run(f"EXPLAIN (GENERIC_PLAN) {sql}"))
            plans.extend(line for (line,) in original(session, f"EXPLAIN ANALYZE {sql}", *values))
        return original(session, sql, *values, **options)

    monkeypatch.setattr(Session, "rows", explained)
    c.predict(QUERIES[:1, :width], where=where)
    assert sum(expected in line for line in plans) >= 2, "\n".join(plans)
    assert {line.strip() for line in plans if "Heap Fetches" in line} <= {"Heap Fetches: 0"}


@pytest.mark.parametrize("recorded", ["0001", "0005"])
def test_an_upgraded_database_keeps_its_points_and_makes_no_more_tables(server, recorded):
    points = (
        "SELECT relname, relfilenode FROM pg_class WHERE relname ~ '^(points|tags)_[0-9]+_[0-9]' ORDER BY 1"
    )
    with server.database() as url:
        with psycopg.connect(url) as connection:
            connection.execute((STORED / recorded / "database.sql").read_text())
        stored = run(url, points)
        with ibldb.connect(url) as db:
            assert run(url, points) == stored
            made, c = run(url, TABLES), db.open("table")
            before = answers(c)["answers"]
            db.open("empty").add({"x": 1, "y": "a"})
            for name in db.names():
                if name in RECORDED_QUERIES or name == "cells":
                    db.open(name).refit()
            c.configure(history_days=1)
            assert (run(url, TABLES), answers(c)["answers"]) == (made, before)
            assert bytes_of(url, "points_1_1") == 0
            assert db.doctor(fix=True).ok
            assert run(url, "SELECT to_regclass('ibldb.points_1_1')") == [(None,)]


@pytest.fixture(scope="module")
def publisher():
    with LocalServer(wal_level="logical", fsync="off", wal_retrieve_retry_interval="50ms") as server:
        yield server


def test_a_subscriber_follows_every_change_of_width_and_index(publisher):
    """Its schema is a copy from one day, with the indexes of that day."""
    run(publisher.url, "CREATE DATABASE shop", "CREATE DATABASE copy")
    source, copy = (publisher.url.removesuffix("postgres") + name for name in ("shop", "copy"))

    def catch_up():
        ((order,),) = run(source, "INSERT INTO orders DEFAULT VALUES RETURNING id")
        wait_until(lambda: run(copy, f"SELECT true FROM orders WHERE id = {order}"), 20)

    with ibldb.connect(source) as db:
        c = db.create("c", target="y", id_column="id")
        indexed = []
        for index in ("hnsw", "cells"):
            table = {"a": X[:, 0], "b": X[:, 1], "shop": np.arange(len(X)) % 3, "y": X[:, 2]}
            indexed.append(db.create(index, table, target="y", metadata_columns=["shop"], index=index))
        spread = db.create("spread", X[:50], X[:50, 0])
        spread.distribute([publisher.url])
        run(source, "CREATE TABLE orders (id serial PRIMARY KEY)")
        schema = subprocess.check_output([find_binaries() / "pg_dump", "-s", "-Fc", source])
        subprocess.run([find_binaries() / "pg_restore", "-d", copy], input=schema, check=True)
        run(
            source,
            "CREATE PUBLICATION p FOR ALL TABLES",
            "SELECT pg_create_logical_replication_slot('s', 'pgoutput')",
        )
        run(copy, f"CREATE SUBSCRIPTION s CONNECTION '{source}' PUBLICATION p WITH (create_slot = false)")
        wait_until(lambda: run(copy, IS_COPIED)[0][0])
        with ibldb.connect(copy) as subscriber:
            for query in reshape_in_every_way(c):
                catch_up()
                assert subscriber.open("c").neighbors(query) == c.neighbors(query)
            spread.refit()
            spread.add(X[50:51], X[50:51, 0])
            catch_up()
            assert len(subscriber.open("spread")) == 51
            noise = np.random.default_rng(0).normal(size=(20, 700))
            query = {"a": 0, "b": 0, "v": noise[0].tolist()}
            for wider in indexed:
                with snapshot(source):
                    wider.configure(index=False)
                    with pytest.warns(Notice, match="have no value in 'v'"):
                        wider.alter([{"id": row, "v": values.tolist()} for row, values in enumerate(noise)])
                catch_up()
                assert subscriber.open(wider.name).neighbors(query) == wider.neighbors(query)
            # A new collection stops the subscription, until the manual's recipe is followed.
            late = db.create("late", X[:50], X[:50, 0])
            schema = subprocess.check_output([find_binaries() / "pg_dump", "-s", "--schema=ibldb", source])
            subprocess.run([find_binaries() / "psql", copy], input=schema, capture_output=True, check=True)
            run(copy, "ALTER SUBSCRIPTION s REFRESH PUBLICATION")
            wait_until(lambda: run(copy, IS_COPIED)[0][0])
            catch_up()
            assert subscriber.open("late").neighbors(QUERIES) == late.neighbors(QUERIES)
        (finding,) = [found for found in db.doctor().findings if found.subject == "replication"]
        assert (finding.level, "publication p" in finding.message) == ("warning", True)


def test_a_dump_of_the_primary_survives_a_rebuild_on_shards(db, url, publisher, server, tmp_path):
    run(url, "CREATE TABLE orders ()")
    c = create(db)
    c.distribute([publisher.url])
    with dump(url, tmp_path / "dump", 2, locked=False):
        c.add(X[100:101], Y[100:101])
        c.refit()
    with restored(server, tmp_path / "dump") as copy:
        assert copy.doctor(fix=True).ok
        assert ids(copy.open("c").neighbors(QUERIES)) == nearest(X[:100])


@pytest.mark.parametrize("feedback", ["on", "off"])
def test_an_old_snapshot_on_a_standby_never_reads_an_emptied_table(publisher, feedback):
    def replayed():
        ((place,),) = run(publisher.url, "SELECT pg_current_wal_flush_lsn()")
        wait_until(lambda: run(standby.url, f"SELECT pg_last_wal_replay_lsn() >= '{place}'")[0][0])

    with ibldb.connect(publisher.url) as db:
        c = create(db, replace=True)
        table = f"ibldb.points_{c._handle.entry.id}_odd"
        standby = publisher.standby(hot_standby_feedback=feedback, max_standby_streaming_delay=0)
        try:
            with ibldb.connect(standby.url) as reader:
                if feedback == "on":
                    wait_until(
                        lambda: run(publisher.url, "SELECT count(backend_xmin) FROM pg_stat_replication")[0][
                            0
                        ]
                    )
                    with snapshot(standby.url) as connection:
                        c.refit()
                        replayed()
                        assert ids(reader.using(connection).open("c").neighbors(QUERIES)) == nearest(X[:100])
                        # As if nothing had told the primary of this snapshot.
                        run(publisher.url, f"TRUNCATE {table}")
                        replayed()
                        with pytest.raises(Conflict, match="Run the transaction again"):
                            reader.using(connection).open("c").neighbors(QUERIES)
                else:
                    # A dump between its snapshot and its locks is ended, and does not hold an empty table.
                    with pytest.raises(psycopg.OperationalError), snapshot(standby.url) as connection:
                        c.refit()
                        replayed()
                        connection.execute(f"TABLE {table}")
        finally:
            standby.close()
