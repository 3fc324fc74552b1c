"""A primary, a hot standby and two shards, all real and local."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import numpy as np
import psycopg
import pytest

import ibldb
from ibldb.errors import DatabaseError, Notice, Unavailable
from ibldb.postgres.session import Session
from ibldb.repository import artifacts, points
from ibldb.repository.placement import shards
from tests.oracle import blobs, ids, instances_without_points, recall, wait_until
from tests.postgres.roles import WITHOUT_IDENTITY, role
from tests.servers import LocalServer
from tests.stretch import TREBLE, stretch

X, Y = blobs(6000)
QUERIES = blobs(40, seed=1)[0]


def run(server, *statements):
    try:
        with psycopg.connect(server.url, autocommit=True) as connection:
            cursor = [connection.execute(statement) for statement in statements][-1]
            return cursor.fetchall() if cursor.description else None
    except psycopg.errors.SerializationFailure:
        # This standby cancels whatever is in recovery's way, even the statement that resumes recovery.
        return run(server, *statements)


def on_shard(shard):
    return [
        name for (name,) in run(shard, "SELECT tablename FROM pg_tables WHERE schemaname = 'ibldb_shard'")
    ]


@pytest.fixture(scope="module")
def servers():
    with ExitStack() as stack:
        primary, *spare = (stack.enter_context(LocalServer(log_statement="ddl")) for _ in range(3))
        ibldb.connect(primary.url).close()
        standby = primary.standby(max_standby_streaming_delay=0)
        yield SimpleNamespace(
            primary=primary, standby=standby, shards=spare, urls=[shard.url for shard in spare]
        )


@pytest.fixture
def db(servers):
    with ibldb.connect(servers.primary.url) as db:
        yield db
        for server in (servers.primary, servers.standby, *servers.shards):
            server.start()
        for name in db.names():
            db.drop(name)


def small(db, size=300, **settings):
    metadata = [{"n": n} for n in range(size)]
    return db.create("c", X[:size], Y[:size], task="classification", metadata=metadata, **settings)


def test_each_query_keeps_to_its_scope_on_shards(db, servers):
    rows = [{"tenant": n % 3, "a": X[n, 0], "b": X[n, 1], "y": f"of {n % 3}"} for n in range(600)]
    c = db.create("c", rows, target="y", scope="tenant", k=5)
    c.distribute(servers.urls)
    assert c.predict(rows[:9]).tolist() == [row["y"] for row in rows[:9]]


def test_partial_queries_feature_filters_and_alter_work_on_shards(db, servers):
    c = db.create("c", {"a": X[:90, 0], "b": X[:90, 1]}, Y[:90], task="classification", scale="none")
    c.distribute(servers.urls)
    c.alter({"id": range(90), "c": X[:90, 2]}, "b")
    nearest = np.abs(X[:90, 2]).argsort()
    assert ids(c.neighbors({"c": 0})) == ids(c.neighbors({"c": 0}, search="bulk")) == [nearest[:5].tolist()]
    found = c.neighbors([{"c": 0}] * 2, where={"a": {"$gt": X[:90, 0].mean()}})
    assert ids(found) == [nearest[X[nearest, 0] > X[:90, 0].mean()][:5].tolist()] * 2


def answered_by(db):
    return (
        "standby"
        if db._store.read(lambda session: session.value("SELECT pg_is_in_recovery()"))
        else "primary"
    )


@pytest.fixture
def split(servers, db):
    with ibldb.connect(servers.primary.url, replicas=[servers.standby.url]) as split:
        yield split


def test_reads_go_to_the_standby_and_see_the_handles_own_writes(split):
    c = small(split, k=1)
    for n in range(20):
        c.add([[n + 50] * 8], [n])
        assert c.predict([[n + 50] * 8]).tolist() == [n]
    wait_until(lambda: answered_by(split) == "standby")
    assert c.predict(np.tile(X[:300], (3, 1))).tolist() == Y[:300].tolist() * 3


def test_a_correction_answers_on_the_standby_and_on_shards(servers, db, split):
    c = small(split, k=9)
    wait_until(lambda: answered_by(split) == "standby")
    c.predict(X[:1])
    db.open("c").correct(X[:1], [99])
    wait_until(lambda: c.predict(X[:1]).tolist() == [99] and answered_by(split) == "standby")
    c.distribute(servers.urls)
    c.correct(QUERIES[:1], [77])
    assert c.predict([X[0], QUERIES[0], X[1]]).tolist() == [99, 77, Y[1]]


def test_the_newest_look_alike_takes_over_on_the_standby_and_on_shards(servers, db, split):
    rows = [{"a": n % 5, "b": n % 3, "day": n, "y": "old"} for n in range(300)]
    c = split.create("c", rows, target="y", time="day", k=5, recency=0.7)
    queries = [{"a": 0.1, "b": 0}, {"a": 1.1, "b": 1}]
    db.open("c").add({"a": 0, "b": 0, "y": "new"})
    wait_until(lambda: c.predict(queries).tolist() == ["new", "old"] and answered_by(split) == "standby")
    c.distribute(servers.urls)
    c.add([{"a": 0, "b": 0, "day": 7, "y": "late news"}, {"a": 1, "b": 1, "y": "newer"}])
    assert c.predict(queries).tolist() == ["new", "newer"]


def test_a_standby_that_is_behind_is_passed_over(servers, db, split):
    c = small(split, k=1)
    wait_until(lambda: answered_by(split) == "standby")
    run(servers.standby, "SELECT pg_wal_replay_pause()")
    try:
        db.open("c").relabel({1: 98})
        wait_until(lambda: c.predict(X[1:2]).tolist() == [98])
        c.relabel({0: 99})
        assert (c.predict(X[:1]).tolist(), answered_by(split)) == ([99], "primary")
    finally:
        run(servers.standby, "SELECT pg_wal_replay_resume()")
    wait_until(lambda: answered_by(split) == "standby")


def test_a_handle_reads_what_it_wrote_in_an_applications_transaction(servers, split, monkeypatch):
    c = small(split, k=1)
    wait_until(lambda: answered_by(split) == "standby")
    monkeypatch.setattr("ibldb.postgres.replicas._MAX_LAG_SECONDS", 600)
    run(servers.standby, "SELECT pg_wal_replay_pause()")
    try:
        with psycopg.connect(servers.primary.url) as own:
            split.using(own).open("c").relabel({0: 99})
            assert c.predict(X[:1]).tolist() == [Y[0]]
        assert c.predict(X[:1]).tolist() == [99]
    finally:
        run(servers.standby, "SELECT pg_wal_replay_resume()")
    wait_until(lambda: answered_by(split) == "standby")


def test_a_standby_that_is_down_is_passed_over(servers, split):
    c = small(split, k=1)
    wait_until(lambda: answered_by(split) == "standby")
    servers.standby.kill()
    assert c.predict(X[:3]).tolist() == Y[:3].tolist()


def test_a_query_cancelled_by_recovery_is_retried(servers, split):
    small(split)
    wait_until(lambda: answered_by(split) == "standby")
    table, places = f"ibldb.instances_{split.open('c')._handle.entry.id}", []

    def slow(session):
        places.append(session.value("SELECT pg_is_in_recovery()"))
        size = session.value(f"SELECT count(*) FROM {table}")
        if places[-1]:
            run(servers.primary, f"BEGIN; LOCK {table}; COMMIT", "SELECT pg_switch_wal()")
            session.value("SELECT pg_sleep(30)::text")
        return size

    assert (split._store.read(slow), places) == (300, [True, False])


def test_a_server_that_is_no_standby_of_the_primary_is_never_asked(servers, db):
    small(db)
    with ibldb.connect(servers.primary.url, replicas=servers.urls[:1]) as wrong:
        with pytest.warns(Notice, match="not a standby"):
            assert len(wrong.open("c")) == 300
        assert answered_by(wrong) == "primary"


@pytest.mark.parametrize(
    ("function", "outcome"),
    [
        ("pg_last_wal_replay_lsn", "this replica is not used"),
        ("pg_current_wal_flush_lsn", "no replica is used"),
    ],
)
def test_a_wal_position_that_cannot_be_read_gets_one_notice(servers, db, split, function, outcome):
    small(db)
    with role(servers.primary.url) as (name, url):
        run(
            servers.primary,
            f"GRANT pg_read_all_data TO {name}",
            f"REVOKE ALL ON FUNCTION {function} FROM PUBLIC",
        )
        try:
            split.create("marker")
            wait_until(lambda: answered_by(split) == "standby")
            standby = url.replace(f":{servers.primary.port}/", f":{servers.standby.port}/")
            with ibldb.connect(url, replicas=[standby]) as reader:
                with pytest.warns(Notice, match=f"WAL position.*{outcome}.*{function}"):
                    assert answered_by(reader) == "primary"
                assert answered_by(reader) == "primary"
        finally:
            run(servers.primary, f"GRANT ALL ON FUNCTION {function} TO PUBLIC")


def test_a_replica_that_never_answered_gets_a_notice(servers, split):
    servers.standby.kill()
    with pytest.warns(Notice, match=f"WAL position of 127.0.0.1:{servers.standby.port}"):
        assert answered_by(split) == "primary"


@pytest.mark.usefixtures("stretched")
def test_a_learned_distance_reaches_shards_and_a_standby(servers, db, split):
    far = split.open("c")
    db.open("c").distribute(servers.urls)
    db.open("c").configure(learned_distance=TREBLE.text)
    artifacts._cache.clear()
    wait_until(lambda: answered_by(split) == "standby" and stretch(far) == 3)


def test_a_collection_on_shards_learns_again_and_a_standby_follows(servers, split):
    def rows(x, shop):
        return {"a": x[:, 0], "b": x[:, 1], "shop": shop}

    noisy = X[:200, 0] + X[:200, 2] > np.median(X[:, 0] + X[:, 2])
    c = split.create("c", rows(X[:200], [f"s{n % 10}" for n in range(200)]), noisy, task="classification")
    c.distribute(servers.urls)
    c.relabel(True, where={"shop": "s3"})
    assert "contradicted" in c.describe().learning
    wait_until(lambda: answered_by(split) == "standby")
    assert all(c.predict(rows(QUERIES, ["s3"] * len(QUERIES))))
    assert not all(c.predict(rows(QUERIES, ["s4"] * len(QUERIES))))
    assert all(on_shard(shard) for shard in servers.shards)


def test_shards_work_under_publications_of_all_tables(servers, db):
    everyone = (servers.primary, *servers.shards)
    for server in everyone:
        run(server, "CREATE PUBLICATION p FOR ALL TABLES")
    try:
        c = small(db, k=1)
        c.distribute(servers.urls)
        c.delete(c.add([[9] * 8], [9]))
        c.refit()
        assert c.delete([0, 1, 2, 3]) == 4
        assert [run(server, WITHOUT_IDENTITY) for server in everyone] == [[], [], []]
    finally:
        for server in everyone:
            run(server, "DROP PUBLICATION p")


@pytest.mark.parametrize("metric", ["euclidean", "chebyshev"])
def test_exact_answers_equal_one_nodes(servers, db, split, metric):
    c = small(db, metric=metric)
    calls = [{}, {"where": {"n": {"$lt": 9}}}, {"search": "bulk"}, {"k": 400}]
    expected = [
        (c.neighbors(QUERIES[:5], **options), c.neighbors(QUERIES[:1], **options)) for options in calls
    ]
    c.distribute(servers.urls)
    for handle in (c, split.open("c")):
        wait_until(handle.describe().shards.__len__)
        assert [
            (handle.neighbors(QUERIES[:5], **o), handle.neighbors(QUERIES[:1], **o)) for o in calls
        ] == expected
    sizes = [
        run(shard, f"SELECT count(*) FROM ibldb_shard.{on_shard(shard)[0]}")[0][0] for shard in servers.shards
    ]
    assert sum(sizes) == 300
    assert min(sizes) > 100


def test_one_feature_is_distributed_too(servers, db):
    c = db.create("c", X[:300, :1], X[:300, 1])
    expected = c.neighbors(QUERIES[:, :1])
    c.distribute(servers.urls)
    assert c.neighbors(QUERIES[:, :1]) == expected


def test_each_shards_index_is_used_and_keeps_its_recall(servers, db):
    def scans(shard):
        return run(
            shard, "SELECT coalesce(sum(idx_scan), 0) FROM pg_stat_user_indexes WHERE indexrelname ~ 'hnsw'"
        )[0][0]

    c = small(db, 6000, index=False)
    c.distribute(servers.urls)
    c.build_index()
    db._store.pool.forget()
    wait_until(lambda: min(map(scans, servers.shards)) >= 300)
    before = [scans(shard) for shard in servers.shards]
    assert recall(c.neighbors(QUERIES, k=10), X, QUERIES, 10) >= 0.98
    assert recall(c.neighbors(QUERIES, k=100), X, QUERIES, 100) >= 0.98
    assert recall(c.neighbors(QUERIES, k=10, where={"n": {"$lt": 3000}}), X[:3000], QUERIES, 10) >= 0.98
    db._store.pool.forget()
    wait_until(
        lambda: all(scans(shard) >= count + 80 for shard, count in zip(servers.shards, before, strict=True))
    )


def test_cells_work_on_shards_and_on_a_standby(servers, db, split, monkeypatch):
    c = small(db, 1500, index="cells")
    assert wait_until(lambda: run(servers.standby, "SELECT true FROM ibldb.artifacts"))
    where = {"n": {"$lt": 300}}
    assert recall(split.open("c").neighbors(QUERIES, k=10, where=where), X[:300], QUERIES, 10) >= 0.98
    c.distribute(servers.urls)
    c.add(X[1500:1540], Y[1500:1540])
    c.add(X[1540:1541], Y[1540:1541])
    assert c.describe().search == "cells"
    for queries in (QUERIES, X[1540:1541]):
        assert recall(c.neighbors(queries, k=10), X[:1541], queries, 10) >= 0.98
    assert recall(c.neighbors(QUERIES, k=10, where=where), X[:300], QUERIES, 10) >= 0.98
    # The shards pick the cells and the nearest points themselves.
    rows, remote = Session.rows, []

    def explained(session, sql, *values, **options):
        if "AS distance" in sql:
            remote.extend(
                line for (line,) in rows(session, f"EXPLAIN VERBOSE {sql}", *values) if "Remote" in line
            )
        return rows(session, sql, *values, **options)

    monkeypatch.setattr(Session, "rows", explained)
    c.predict(QUERIES[:1]), c.predict(QUERIES[:5])
    assert len(remote) >= 4
    assert all("cell = ANY" in line and "LIMIT" in line for line in remote)
    remote.clear()
    c.predict(QUERIES[:1], search="exact"), c.predict(QUERIES[:5], search="exact")
    assert len(remote) >= 4
    assert all("l2_distance" in line and "LIMIT" in line for line in remote)


def test_corrections_and_configure_work_on_shards(servers, db):
    c = small(db, k=1)
    c.distribute(servers.urls)
    (new,) = c.add([[9] * 8], [9])
    c.add(X[300:340], Y[300:340])
    c.relabel({0: 7})
    c.delete([1])
    with pytest.raises(KeyError), db.transaction():
        c.add([[-9] * 8], [-9])
        c.configure(scale="range")
        assert c.predict([[-9] * 8]).tolist() == [-9]
        raise KeyError
    with ibldb.connect(servers.primary.url) as other:
        other.open("c").configure(metric="manhattan")
    c.add(X[1000:2500], Y[1000:2500])
    assert [(n.id, n.distance) for n in c.neighbors([[10] * 8])[0]] == [(new, pytest.approx(8))]
    assert (c.predict(X[:1]).tolist(), ids(c.neighbors(X[1:2])) != [[1]]) == ([7], True)
    assert [len(on_shard(shard)) for shard in servers.shards] == [1, 1]


def test_resharding_while_serving_and_coming_home(servers, db):
    c, stop = small(db, k=1), threading.Event()

    def serve():
        added = 0
        while not stop.is_set():
            added += 1
            c.add([[added + 50] * 8], [added])
            assert c.predict([X[0], [added + 50] * 8]).tolist() == [Y[0], added]
        return added

    with ThreadPoolExecutor(1) as thread:
        serving = thread.submit(serve)
        try:
            for urls in (servers.urls[:1], servers.urls, servers.urls[1:], []):
                c.distribute(urls)
                assert len(c.describe().shards) == len(urls)
        finally:
            stop.set()
        assert (300 + serving.result(), instances_without_points(servers.primary.url)) == (len(c), 0)
    c.refit()
    assert [on_shard(shard) for shard in servers.shards] == [[], []]
    assert run(servers.primary, "SELECT srvname FROM pg_foreign_server") == []


def test_a_shard_that_is_down_is_named_and_a_lost_one_is_rebuilt(servers, db):
    c = small(db)
    expected = c.neighbors(QUERIES)
    c.distribute(servers.urls)
    c.predict(QUERIES[:1])
    victim = servers.shards[1]
    victim.kill()
    for call in (
        lambda: c.predict(QUERIES[:1]),
        lambda: c.predict(QUERIES),
        lambda: c.add(X[300:340], Y[300:340]),
    ):
        with pytest.raises(Unavailable, match=f"shard 127.0.0.1:{victim.port}"):
            call()
    victim.start()
    assert c.neighbors(QUERIES) == expected
    run(victim, "DROP SCHEMA ibldb_shard CASCADE")
    with pytest.raises(Unavailable, match=f"shard 127.0.0.1:{victim.port}"):
        c.predict(QUERIES)
    c.distribute(servers.urls)
    assert c.neighbors(QUERIES) == expected


@pytest.mark.parametrize(
    ("owner", "step"), [(points, "add"), (shards.ShardedPoints, "load"), (shards.ShardedPoints, "publish")]
)
def test_a_shard_killed_during_a_write_or_a_reshard_loses_nothing(
    servers, db, monkeypatch, recwarn, owner, step
):
    c = small(db)
    expected = c.neighbors(QUERIES)
    c.distribute(servers.urls if owner is points else servers.urls[:1])
    original = getattr(owner, step)

    def then_kill(*arguments):
        original(*arguments)
        servers.shards[1].kill()

    with monkeypatch.context() as patch:
        patch.setattr(owner, step, then_kill)
        try:
            c.add(X[300:340], Y[300:340]) if owner is points else c.distribute(servers.urls)
        except DatabaseError as error:
            assert str(servers.shards[1].port) in str(error)
        else:
            assert step == "publish"
    servers.shards[1].start()
    assert (len(c), c.neighbors(QUERIES), instances_without_points(servers.primary.url)) == (300, expected, 0)
    c.distribute(servers.urls)
    assert [len(on_shard(shard)) for shard in servers.shards] == [1, 1]


def test_passwords_stay_in_user_mappings_and_drop_clears_only_its_own(servers, db):
    shard = servers.shards[0]
    c, kept = small(db), db.create("kept", X[:9], Y[:9], task="classification")
    kept.distribute([shard.url])
    run(shard, "CREATE TABLE ibldb_shard.points_of_someone_else ()")
    before = sorted(on_shard(shard))
    with pytest.raises(Unavailable) as refused:
        c.distribute([shard.url.replace(shard.password, "hunter2")])
    c.distribute(servers.urls)
    visible = [refused.value, c.describe(), servers.primary.log.read_text()]
    visible += run(servers.primary, "TABLE ibldb.collections") + run(
        servers.primary, "TABLE pg_foreign_server"
    )
    assert not [text for text in map(str, visible) if shard.password in text or "hunter2" in text]
    db.drop("c")
    assert (sorted(on_shard(shard)), on_shard(servers.shards[1])) == (before, [])
    run(shard, "DROP TABLE ibldb_shard.points_of_someone_else")


def test_history_works_on_shards_and_beside_a_standby(servers, db, split):
    c = small(db, history_days=1)
    c.distribute(servers.urls)
    before = c.neighbors(X[:3], search="exact")
    c.delete([0, 1])
    assert split.open("c").neighbors(X[:3], as_of=1) == before
    assert (c.undo(2), c.neighbors(X[:3], search="exact")) == (2, before)
    c.forget(0)
    left = [run(shard, f"TABLE ibldb_shard.{name}") for shard in servers.shards for name in on_shard(shard)]
    assert sum(map(len, left)) == 299
    servers.shards[0].stop()
    assert c.neighbors(X[1:2], k=1, as_of=1)[0][0].id == 1


@pytest.mark.parametrize("every", [2, 30])
def test_unlabelled_rows_and_radius_queries_work_on_shards(db, servers, every):
    y = [label if row % every == 0 else None for row, label in enumerate(Y[:300])]
    c = db.create("c", X[:300], y, task="classification", unlabelled="keep")

    def answers():
        return ids(c.neighbors(QUERIES)), ids(c.similar([1, 2], k=None, max_distance=5)), c.suggest(3)

    at_home = answers()
    c.distribute(servers.urls)
    assert answers() == at_home
