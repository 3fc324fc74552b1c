"""A released database on its way to today's revision, and logical replication of either."""

import psycopg
import pytest

import ibldb
from ibldb.errors import SetupError
from ibldb.repository import migrate
from tests.postgres.roles import WITHOUT_IDENTITY, role, run
from tests.promises.record import QUERIES, ROW, STORED
from tests.promises.test_stored import assert_as_recorded

REVISION = "TABLE ibldb.alembic_version"
PUBLISH = "CREATE PUBLICATION p FOR ALL TABLES"


@pytest.fixture
def released(server):
    with server.database() as url:
        run(url, (STORED / "0001" / "database.sql").read_text())
        yield url


@pytest.fixture
def readers(released):
    with role(released) as (name, url):
        run(released, f"GRANT pg_read_all_data TO {name}")
        yield url


def use_every_verb(db, url, folder):
    rows = [{"x": i, "colour": "ab"[i % 2], "y": "pq"[i // 15]} for i in range(30)]
    c = db.create("c", rows, target="y", k=1)
    new = c.add([{"x": 50, "colour": "late", "y": "r"}])
    c.add([{"x": 60, "colour": "later", "y": "r"}], ids=new, replace=True)
    c.relabel({new[0]: "s"})
    c.delete([0])
    c.refit()
    c.configure(metric="manhattan")
    c.calibrate(0.8)
    assert c.predict({"x": 60, "colour": "later"}).tolist() == ["s"]
    # The key of this view repeats, so its output can have no primary key.
    run(url, "CREATE VIEW asked AS SELECT 1 AS n, 3 AS x, 'a' AS colour FROM generate_series(1, 2)")
    for _ in range(2):
        assert c.predict_into(db.table("asked", key="n"), "answered", replace=True) == 2
    run(url, "ALTER TABLE answered REPLICA IDENTITY DEFAULT")
    assert c.predict_into(db.table("asked", key="n"), "answered", replace=True) == 2
    c.export(folder / "c.parquet")
    assert len(db.restore(folder / "c.parquet", replace=True)) == 30
    assert db.doctor(fix=True).ok
    assert run(url, WITHOUT_IDENTITY) == []
    db.drop("c")


def test_every_verb_works_under_a_publication_of_all_tables(server, tmp_path):
    with server.database() as url:
        run(url, PUBLISH)
        with ibldb.connect(url) as db:
            use_every_verb(db, url, tmp_path)


def test_so_it_does_in_a_released_database_that_was_published(released, tmp_path):
    run(released, PUBLISH)
    assert run(released, WITHOUT_IDENTITY) == [("categories",)]
    with ibldb.connect(released) as db:
        use_every_verb(db, released, tmp_path)
        db.open("table").refit()
        db.drop("table")


def test_a_reader_is_refused_until_the_owner_upgrades(released, readers):
    with pytest.raises(SetupError, match="As its owner, run `ibldb migrate`"):
        ibldb.connect(readers)
    with pytest.raises(SetupError, match="schema's owner"):
        migrate.upgrade_at(readers)
    migrate.upgrade_at(released)
    with ibldb.connect(readers) as db:
        assert db.open("table").predict(ROW).tolist() == ["apple"]


def test_an_old_revision_is_refused_until_it_is_upgraded(released):
    with pytest.raises(SetupError, match="revision 0001.*ibldb migrate"):
        ibldb.connect(released, migrate=False)
    migrate.upgrade_at(released)
    with ibldb.connect(released, migrate=False) as db:
        for name in QUERIES:
            assert_as_recorded(db.open(name), "0001")


def test_a_writer_of_an_earlier_release_cannot_spoil_an_upgraded_entry(released):
    (profile,) = run(released, "SELECT profile::text FROM ibldb.collections WHERE name = 'table'")[0]
    migrate.upgrade_at(released)
    with (
        psycopg.connect(released) as old,
        pytest.raises(psycopg.errors.CheckViolation, match="upgraded_ibldb"),
    ):
        old.execute("UPDATE ibldb.collections SET profile = %s::json WHERE name = 'table'", [profile])


def test_a_past_entry_without_on_missing_still_fills_gaps(server):
    dump = (STORED / "0005" / "database.sql").read_text()
    with server.database() as url:
        run(url, dump.replace(', "on_missing": "skip"', ""))
        with ibldb.connect(url) as db:
            c, query = db.open("past"), ROW | {"size": None}
            for moment in (None, 1):
                found = c.neighbors(query, as_of=moment)
                assert found == c.neighbors(query, as_of=moment, on_missing="fill")
                assert found != c.neighbors(query, as_of=moment, on_missing="skip_all")


def test_an_upgrade_keeps_the_rights_of_a_writer_who_owns_nothing(released):
    with role(released) as (name, url):
        run(released, f"GRANT USAGE ON SCHEMA ibldb TO {name}")
        run(released, f"GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA ibldb TO {name}")
        migrate.upgrade_at(released)
        with ibldb.connect(url) as db:
            assert db.open("line").delete([0]) == 1


def test_an_upgrade_gives_way_to_an_open_transaction(released):
    with psycopg.connect(released) as other:
        other.execute("TABLE ibldb.categories")
        with pytest.raises(SetupError, match="in use"):
            ibldb.connect(released)
    ibldb.connect(released).close()
    assert run(released, REVISION) == [(migrate.HEAD,)]
