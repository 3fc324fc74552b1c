"""Each of the doctor's checks, against something that is really broken."""

import json
import secrets
import subprocess
from contextlib import contextmanager
from dataclasses import asdict

import numpy as np
import pytest
from sqlalchemy import make_url

import ibldb
from ibldb.errors import Notice
from ibldb.postgres.embedded.binaries import find_binaries
from tests.servers import LocalServer

X = np.random.default_rng(0).normal(size=(600, 4))
STATE = """SELECT (SELECT array_agg(c::text) FROM ibldb.collections c), array_agg(relname ORDER BY relname)
           FROM pg_class WHERE relnamespace = 'ibldb'::regnamespace"""


@pytest.fixture
def c(db):
    return db.create("c", X, X[:, 0] > 0, scale="standard")


def problems(checkup, subject=None):
    """By default, all but those of the server that the tests happen to run on."""
    found = [finding for finding in checkup.findings if finding.level != "ok"]
    return [
        f for f in found if (f.subject == subject if subject else f.subject not in ("server", "versions"))
    ]


def mends(db, level, subject, words):
    before = db.doctor()
    assert any(
        (f.level, f.subject) == (level, subject) and words in f.message and "--fix" in f.remedy
        for f in problems(before)
    ), before
    assert before.ok == (level != "error")
    after = db.doctor(fix=True)
    assert after.ok and after.fixed and not problems(after), after


@contextmanager
def role(url, sql, *grants):
    name, password = f"ibldb_test_{secrets.token_hex(6)}", secrets.token_hex(12)
    sql(f"CREATE ROLE {name} LOGIN PASSWORD '{password}'")
    try:
        for grant in ("USAGE ON SCHEMA ibldb", *grants):
            sql(f"GRANT {grant} TO {name}")
        address = (
            make_url(url).set(username=name, password=password).difference_update_query(["user", "password"])
        )
        with ibldb.connect(address.render_as_string(hide_password=False)) as db:
            yield db
    finally:
        sql(f"DROP OWNED BY {name}")
        sql(f"DROP ROLE {name}")


def test_a_healthy_database_is_ok_and_left_alone(db, c, sql):
    c.build_index()
    c.calibrate()
    db.create("unused")
    db.create("emptied", [[1], [2]], ["a", "b"]).delete([0, 1])
    before, checkup = sql(STATE), db.doctor(fix=True)
    assert checkup.ok and not problems(checkup) and not checkup.fixed
    assert sql(STATE) == before
    subjects = {finding["subject"] for finding in json.loads(json.dumps(asdict(checkup)))["findings"]}
    assert subjects >= {"server", "versions", "rights", "consistency", "drift", "recall", "calibration"}
    assert "recall of 'c'" in str(checkup) and "no errors" in checkup._repr_html_()


@pytest.mark.parametrize(
    ("damage", "level", "words"),
    [
        ("DELETE FROM ibldb.points_1_odd WHERE key < '10000000000000000000000000000000'", "error", "without"),
        ("INSERT INTO ibldb.points_1_odd VALUES (gen_random_uuid(), 1, '[1,2,3,4]')", "warning", "Spare"),
        ("DROP TABLE ibldb.points_1_odd", "error", "points_1_odd"),
        ("ALTER TABLE ibldb.points_1_odd DROP CONSTRAINT points_1_odd_pkey", "error", "primary key"),
        ("ALTER TABLE ibldb.instances_1 DROP CONSTRAINT instances_1_pkey", "error", "index on id"),
        ("DROP INDEX ibldb.instances_1_target_idx", "warning", "index on target"),
        ("DROP SEQUENCE ibldb.counter_1", "error", "counter"),
        ("SELECT setval('ibldb.counter_1', 5)", "error", "counter"),
    ],
)
def test_damage_is_found_and_mended_with_the_same_answers(db, c, sql, damage, level, words):
    indexes = "SELECT count(*) FROM pg_indexes WHERE schemaname = 'ibldb'"
    before = c.neighbors(X[:9]), sql(indexes)
    sql(damage)
    mends(db, level, "consistency", words)
    assert (c.neighbors(X[:9]), sql(indexes)) == before
    assert c.add(X[:1], [True])[0] >= 600


def test_without_fix_nothing_is_changed(db, c, sql):
    sql("DROP TABLE ibldb.points_1_odd; CREATE TABLE ibldb.points_1_7 ()")
    before = sql(STATE)
    assert not db.doctor().fixed
    assert sql(STATE) == before


def test_a_dropped_hnsw_index_is_built_again(db, c, sql):
    c.build_index()
    sql("DROP INDEX ibldb.points_1_2_hnsw")
    mends(db, "warning", "consistency", "hnsw")


def test_lost_instances_need_a_backup_and_hide_no_other_collection(db, c, sql):
    db.create("d", X[:9], X[:9, 0])
    sql("DROP TABLE ibldb.instances_1")
    checkup = db.doctor(fix=True)
    assert not checkup.ok and "backup" in problems(checkup)[0].remedy
    assert any(finding.collection == "d" for finding in checkup.findings)


def test_leftovers_are_cleared(db, c, sql):
    sql("CREATE TABLE ibldb.points_1_7 (); CREATE TABLE ibldb.instances_99 (); CREATE TABLE ibldb.mine ()")
    mends(db, "warning", "leftovers", "instances_99, points_1_7")
    assert sql("SELECT to_regclass('ibldb.mine') IS NOT NULL") == [(True,)]


def test_drift_is_refitted(db, c, sql):
    sql("DELETE FROM ibldb.instances_1 WHERE age = ANY(%s)", np.flatnonzero(np.abs(X[:, 2]) > 0.5).tolist())
    mends(db, "warning", "drift", "feature 2")


def test_a_stale_calibration_is_renewed(db, c):
    c.calibrate(0.8)
    c.configure(k=3)
    mends(db, "warning", "calibration", "other settings")
    assert c.describe().calibration == "0.8 coverage"


def test_slipped_recall_widens_the_search(db, sql):
    wide = np.random.default_rng(1).normal(size=(800, 40))
    db.create("c", wide, wide[:, 0]).build_index()
    sql("DROP INDEX ibldb.points_1_2_hnsw")
    sql(
        "CREATE INDEX points_1_2_hnsw ON ibldb.points_1_even "
        "USING hnsw ((vector::vector(40)) vector_l2_ops) WITH (m = 4) WHERE generation = 2"
    )
    mends(db, "warning", "recall", "Recall@10")


@pytest.mark.parametrize(("version", "level"), [("0.8.3", "warning"), ("0.8.4", "ok"), ("0.10.0", "ok")])
def test_an_old_pgvector_is_a_warning(db, sql, version, level):
    sql("UPDATE pg_extension SET extversion = %s WHERE extname = 'vector'", version)
    checkup = db.doctor()
    assert checkup.ok and [f.level for f in checkup.findings if f.subject == "versions"] == [level]


def test_an_index_that_outgrows_its_build_memory_is_a_warning(db, url, sql):
    wide = X[:, [0, 1] * 250]
    db.create("c", wide, X[:, 0]).build_index()
    sql(f"ALTER DATABASE {make_url(url).database} SET maintenance_work_mem = '1MB'")
    with ibldb.connect(url) as again:
        assert any("maintenance_work_mem" in f.remedy for f in problems(again.doctor(), "server"))


def test_a_read_only_role_can_examine_and_export_but_not_mend(url, c, sql, tmp_path):
    c.build_index()
    sql("INSERT INTO ibldb.points_1_even VALUES (gen_random_uuid(), 2, '[1,2,3,4]')")
    with role(url, sql, "SELECT ON ALL TABLES IN SCHEMA ibldb") as reader:
        checkup = reader.doctor()
        assert checkup.ok and [f.subject for f in problems(checkup)] == ["consistency"]
        checkup = reader.doctor(fix=True)
        assert not checkup.fixed and "lacks a right" in problems(checkup)[0].remedy
        assert reader.open("c").export(tmp_path / "c.parquet") == 600


@pytest.mark.parametrize(
    ("grant", "level"),
    [
        ("SELECT ON ibldb.alembic_version", "error"),
        ("SELECT ON ibldb.alembic_version, ibldb.collections", "error"),
        ("SELECT, INSERT ON ALL TABLES IN SCHEMA ibldb", "warning"),
    ],
)
def test_missing_rights_are_named(url, c, sql, grant, level):
    with role(url, sql, grant) as limited:
        assert [(f.level, f.subject) for f in problems(limited.doctor())] == [(level, "rights")]


def test_a_shard_that_is_lost_borrowed_down_or_unused(db, url, server, c, tmp_path):
    with LocalServer(fsync="off") as shard:
        with ibldb.connect(shard.url) as there:
            checkup = there.doctor()
            assert checkup.ok and "fsync is off" in problems(checkup, "server")[0].message
            c.distribute([shard.url])
            before = c.neighbors(X[:5])
            assert not problems(db.doctor())
            there._store.write(lambda session: session.run("DROP SCHEMA ibldb_shard CASCADE"))
        mends(db, "error", "shards", "lost its points")
        assert c.neighbors(X[:5]) == before
        subprocess.run([find_binaries() / "pg_dump", "-Fc", "-f", tmp_path / "dump", url], check=True)
        with server.database() as copy:
            subprocess.run([find_binaries() / "pg_restore", "-d", copy, tmp_path / "dump"], check=True)
            with ibldb.connect(copy) as restored:
                with pytest.raises(ibldb.errors.SetupError, match="is a copy"):
                    restored.open("c").add(X[:1], c.predict(X[:1]))
                restored.open("c").delete([0])
                mends(restored, "error", "shards", "copied from")
                restored.open("c").delete(range(5))
        assert c.neighbors(X[:5]) == before
        shard.stop()
        checkup = db.doctor(fix=True)
        assert not checkup.ok and f"{shard.port}/postgres is down" in problems(checkup)[0].message
        assert shard.password not in repr(checkup)
        with pytest.warns(Notice, match="Old points"):
            c.distribute([])
        mends(db, "warning", "leftovers", str(shard.port))
