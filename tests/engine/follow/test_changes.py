"""The collection is what its table is, whatever happens to the table."""

import asyncio
import subprocess
import uuid

import psycopg
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import ibldb
from ibldb import aio
from ibldb.engine.follow import changes, rounds
from ibldb.errors import AlreadyExists, InvalidInput, NotFound, Notice
from ibldb.postgres.embedded.binaries import find_binaries

KEYS = st.integers(1, 30)
LABELS = st.sampled_from(["'post'", "'van'", "'bike'", "NULL"])
STATEMENTS = st.one_of(
    st.builds(
        "INSERT INTO parcels VALUES ({0}, {0}.5, 'north', {1}) ON CONFLICT DO NOTHING".format, KEYS, LABELS
    ),
    st.builds("UPDATE parcels SET carrier = {1} WHERE id % 7 = {0} % 7".format, KEYS, LABELS),
    st.builds("UPDATE parcels SET kilos = kilos + 3 WHERE id > {}".format, KEYS),
    st.builds(
        "UPDATE parcels SET id = {1} WHERE id = {0} AND {1} NOT IN (SELECT id FROM parcels)".format,
        KEYS,
        KEYS,
    ),
    st.builds("DELETE FROM parcels WHERE id % 5 = {} % 5".format, KEYS),
    st.just(
        "TRUNCATE parcels; INSERT INTO parcels SELECT i, i, 'north', 'van' FROM generate_series(8, 25) i"
    ),
)


def test_any_statements_leave_the_instances_and_the_output_as_the_table_says(app, monkeypatch):
    c = app.followed()
    monkeypatch.setattr(changes, "_BATCH", 12)

    @settings(max_examples=12, suppress_health_check=list(HealthCheck))
    @given(st.lists(STATEMENTS, min_size=1, max_size=5))
    def check(statements):
        for statement in statements:
            app(statement)
        app.catches_up()
        rows = app.rows()
        labelled = [row for row in rows.values() if row[1] is not None]
        routes = app.routes()
        assert routes.keys() == {id_ for id_, (_, carrier) in rows.items() if carrier is None}
        for id_, prediction in routes.items():
            distances = [abs(kilos - rows[id_][0]) for kilos, _ in labelled]
            nearest = {
                row[1] for row, d in zip(labelled, distances, strict=True) if d < min(distances) + 1e-4
            }
            assert prediction in (nearest or {None})

    check()
    assert "no lag" in c.describe().following


def test_copy_a_changed_key_and_truncate(app):
    app.followed()
    with psycopg.connect(app.url) as connection, connection.cursor().copy("COPY parcels FROM STDIN") as copy:
        copy.write("30\t2.5\tnorth\t\\N\n31\t31\tsouth\tvan\n")
    app("UPDATE parcels SET id = 100 WHERE id = 1")
    app.catches_up()
    assert app.routes() == {30: "post"}
    app("TRUNCATE parcels")
    app.catches_up()
    assert (app.instances(), app.routes(), app.db.maintain()) == ({}, {}, [])


def test_many_new_rows_get_a_new_index_and_many_new_labels_do_not(app, monkeypatch):
    app("INSERT INTO parcels SELECT i, i, 'zone ' || i % 3, 'van' FROM generate_series(21, 400) i")
    monkeypatch.setattr("ibldb.repository.indexes.base._FEWEST_POINTS", 100)
    c = app.followed(index="hnsw")
    monkeypatch.setattr("ibldb.engine.upkeep.writes.LARGE_ADD", 50)
    monkeypatch.setattr(changes, "_BATCH", 20)
    follower = rounds.follower(app.db._store, "parcels")
    before = c.describe()
    app("UPDATE parcels SET carrier = 'bike' WHERE id > 300")
    rounds.apply_all(follower)
    assert (before.search, c.describe().generation) == ("hnsw", before.generation)
    app("UPDATE parcels SET kilos = kilos + 0.5 WHERE id > 300; DELETE FROM parcels WHERE id = 1")
    rounds.apply_all(follower)
    assert (c.describe().generation, app.instances()) == (before.generation + 1, app.rows())
    assert c.neighbors({"kilos": 400.4, "zone": "zone 1"})[0][0].id == 400


def test_nothing_slips_between_the_load_and_the_trigger(app):
    c = app.create()
    app("DELETE FROM parcels WHERE id = 3; UPDATE parcels SET carrier = 'bike' WHERE id = 4")
    app("INSERT INTO parcels VALUES (21, 21, 'north', 'van')")
    c.follow("parcels")
    assert app.instances() == app.rows()


def test_a_late_commit_and_a_rollback(app):
    app.followed()
    with psycopg.connect(app.url) as late, psycopg.connect(app.url) as undone:
        late.execute("UPDATE parcels SET carrier = 'bike' WHERE id = 1")
        undone.execute("DELETE FROM parcels WHERE id = 2")
        app("UPDATE parcels SET carrier = 'bike' WHERE id = 3")
        app.catches_up()
        undone.rollback()
    app.catches_up()
    assert app.instances()[1] == (1, "bike")


def test_a_step_that_is_cut_off_loses_nothing(app, monkeypatch):
    app.followed()
    before = app.instances()
    app("UPDATE parcels SET carrier = 'bike'")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(changes._Batch, "_count_voteless", lambda *_: 1 / 0)
        app.db.maintain()
    assert app.instances() == before
    app.catches_up()


@pytest.mark.parametrize(
    "statement",
    [
        "SET session_replication_role = replica; DELETE FROM parcels WHERE id < 5",
        "ALTER TABLE parcels DISABLE TRIGGER ALL; DELETE FROM parcels WHERE id < 5;"
        "ALTER TABLE parcels ENABLE TRIGGER ALL",
        "ALTER TABLE parcels ALTER kilos TYPE float8 USING kilos * 2",
        "ALTER TABLE parcels DROP kilos, ADD kilos float8 DEFAULT 7",
    ],
)
def test_changes_that_set_off_no_ordinary_trigger(app, statement):
    app.followed()
    app(statement)
    app.catches_up()


def test_a_partitioned_table_with_a_time_in_its_key(app):
    app("""DROP TABLE parcels;
           CREATE TABLE parcels (id int, sent timestamptz, kilos float8, carrier text, PRIMARY KEY (id, sent))
               PARTITION BY RANGE (sent);
           CREATE TABLE old PARTITION OF parcels FOR VALUES FROM (MINVALUE) TO ('2026-01-01');
           INSERT INTO parcels SELECT i, '2025-03-04 10:00+00', i, 'post' FROM generate_series(1, 5) i""")
    app.followed()

    def stored():
        app.db.maintain()
        return sorted(app.instances().values(), key=str)

    def expected():
        return sorted(app.rows().values(), key=str)

    app("CREATE TABLE new PARTITION OF parcels FOR VALUES FROM ('2026-01-01') TO (MAXVALUE)")
    assert stored() == expected()
    app("SET DateStyle = 'SQL, DMY'; SET TimeZone = 'Asia/Kolkata'")
    app("INSERT INTO new VALUES (6, '2026-03-04 10:00+00', 6, 'van'), (7, '2026-03-05', 7, NULL)")
    app("UPDATE parcels SET sent = '2026-02-03' WHERE id = 1; DELETE FROM old WHERE id = 2")
    assert (stored(), app.routes()) == (expected(), {7: "van"})
    for statement in ("TRUNCATE old", "DROP TABLE new"):
        app(statement)
        assert stored() == expected()
    assert (stored(), app.routes()) == ([], {})


@pytest.mark.parametrize(
    ("type_", "keys"),
    [
        ("uuid", [uuid.UUID(int=i) for i in range(3)]),
        ("text", ['a "b", {c}', "NULL", "é\\ $1 %s"]),
        ("bytea", [b"\0\xff", b"\\", b"a"]),
        ("numeric", ["1.50", "7.0", "8"]),
    ],
)
def test_keys_of_any_type_under_any_name(app, type_, keys):
    key = '"the ""key"" $$ {0}\'s"'
    app(f"DROP TABLE parcels; CREATE TABLE parcels ({key} {type_} PRIMARY KEY, kilos float4, carrier text)")
    insert = "INSERT INTO parcels VALUES (%s, %s, %s)"
    app(insert, keys[0], 0.1, "post")
    app(insert, keys[1], 9.1, "van")
    c = app.followed(write_back=True, history_days=1)
    assert [change.kind for change in c.history()] == ["add"]
    app(insert, keys[2], 8.1, None)
    app.db.maintain()
    assert app(f"SELECT kilos::int, prediction FROM parcels JOIN routes USING ({key})") == [(8, "van")]
    c.relabel({c.suggest(1)[0].id: "bike"})
    app(f"DELETE FROM parcels WHERE {key} = %s", keys[0])
    app.db.maintain()
    assert sorted(app.instances().values()) == [(8.1, "bike"), (9.1, "van")]
    assert app("SELECT carrier FROM parcels ORDER BY kilos") == [("bike",), ("van",)]


def test_rows_read_by_key_are_those_of_a_whole_load(app):
    app("""CREATE TYPE carrier AS ENUM ('post', 'van'); CREATE DOMAIN size AS real;
           ALTER TABLE parcels ALTER carrier TYPE carrier USING carrier::carrier, ADD shape vector(2), ADD size size,
               ADD sides real[], ADD fee money, ADD took interval, ADD sent timestamptz, ADD extra jsonb;
           UPDATE parcels SET shape = ARRAY[id, 0.1], size = id / 10.0, sides = ARRAY[0.1, id], fee = id / 4.0,
               took = id * interval '90 min', sent = now() + id * interval '1 day', extra = '{"a": [1]}'""")
    c = app.followed(write_back=True, history_days=1, metadata_columns=["extra"])
    assert [change.kind for change in c.history()] == ["add"]
    app("UPDATE parcels SET shape = NULL, carrier = NULL WHERE id = 1")
    app.catches_up()
    c.relabel({1: "van"})
    with pytest.raises(InvalidInput, match="enum"):
        c.relabel({2: "bike"})
    assert app.rows() == app.instances()
    assert app.rows()[1] == (1, "van")


def test_a_row_that_cannot_be_read_is_set_aside_until_it_is_corrected(app):
    app("ALTER TABLE parcels ADD due date; UPDATE parcels SET due = date '2026-01-01' + id::int")
    c = app.followed()
    app(
        "UPDATE parcels SET kilos = 'Infinity' WHERE id = 2; UPDATE parcels SET carrier = 'bike' WHERE id = 3"
    )
    app(
        "INSERT INTO parcels VALUES (21, 21, 'north', NULL, '20260-01-01'), (22, 22, 'north', NULL, '2026-01-22')"
    )
    app.db.maintain()
    assert app.instances() == {id_: row for id_, row in app.rows().items() if id_ not in (2, 21)}
    assert app("SELECT id, prediction, action FROM routes ORDER BY id")[0] == (21, None, "review")
    assert app.routes()[22] == "van"
    reasons = dict(app("SELECT key[1], reason FROM ibldb.set_aside"))
    assert ("'kilos'" in reasons["2"], "20260" in reasons["21"]) == (True, True)
    assert reasons["2"] in c.describe().following
    assert "2 rows set aside" in app.findings("warning")
    app("UPDATE parcels SET kilos = 2 WHERE id = 2; DELETE FROM parcels WHERE id = 21")
    app.catches_up()
    assert (app("SELECT * FROM ibldb.set_aside"), app.routes()) == ([], {22: "van"})


@pytest.mark.parametrize(
    ("type_", "key", "odd"),
    [("text", "id::text", "repeat('x', 9000)"), ("date", "date '2026-01-01' + id::int", "'infinity'")],
)
def test_a_row_whose_key_gives_no_id_is_set_aside(app, type_, key, odd):
    app(f"ALTER TABLE parcels ALTER id TYPE {type_} USING {key}")
    c = app.followed()
    app(f"INSERT INTO parcels VALUES ({odd}, 0, 'north', NULL); DELETE FROM parcels WHERE kilos = 20")
    app.db.maintain()
    assert (len(c), app("SELECT action FROM routes"), len(app("TABLE ibldb.set_aside"))) == (
        19,
        [("review",)],
        1,
    )
    app("DELETE FROM parcels WHERE kilos = 0")
    app.db.maintain()
    assert (app.routes(), app("TABLE ibldb.set_aside")) == ({}, [])


def test_a_row_moves_to_another_scope(app):
    app("UPDATE parcels SET zone = 'south' WHERE id > 10")
    c = app.followed(scope="zone")
    app("INSERT INTO parcels VALUES (21, 1, 'north', NULL), (22, 1, NULL, 'van')")
    app.db.maintain()
    assert (app.routes(), 22 in c) == ({21: "post"}, False)
    app("UPDATE parcels SET zone = 'south' WHERE id IN (21, 22)")
    app.catches_up()
    assert app.routes() == {21: "van"}


def test_the_newest_look_alike_decides_by_the_tables_time(app):
    app("ALTER TABLE parcels ADD day date DEFAULT '2026-01-01'")
    app.followed(time="day", k=3, recency=1.0)
    app("""INSERT INTO parcels VALUES (21, 5, 'north', 'bike', '2026-03-01'), (22, 5, 'north', 'ship', '2026-02-01'),
                                      (23, 5, 'north', NULL, NULL)""")
    app.catches_up()
    assert app.routes() == {23: "bike"}
    app("UPDATE parcels SET day = '2026-04-01' WHERE id = 22")
    app.catches_up()
    assert app.routes() == {23: "ship"}


def test_an_empty_collection_follows_an_empty_table_and_learns_when_labels_come(app):
    app("TRUNCATE parcels")
    c = app.db.create("parcels", target="carrier", learn=True)
    c.follow("parcels", output="routes")
    app("INSERT INTO parcels VALUES (0, 3, 'north', NULL)")
    app.catches_up()
    assert (app.routes(), list(c.info().features)) == ({0: None}, ["kilos", "zone"])
    app("""INSERT INTO parcels SELECT i, i, 'north', CASE WHEN i <= 30 THEN 'post' ELSE 'van' END
           FROM generate_series(1, 60) i""")
    assert "learned" in [done.action for done in app.db.maintain()]
    assert (app.routes(), app.instances()) == ({0: "post"}, app.rows())
    app("INSERT INTO parcels SELECT i, i - 60, 'north', NULL FROM generate_series(61, 99) i")
    assert "learned" not in [done.action for done in app.db.maintain()]


def test_a_first_row_does_not_settle_that_wording_is_a_category(app):
    app("TRUNCATE parcels; ALTER TABLE parcels ADD note text, ADD code text")
    c = app.db.create("parcels", target="carrier")
    c.follow("parcels", output="routes")
    app("INSERT INTO parcels VALUES (0, 3, 'north', NULL, 'Glass', 'a0')")
    assert app.db.maintain()[0].message == "Took in 1 row of its table."
    assert c.info().features["note"] == "category"
    app("""INSERT INTO parcels SELECT i, 3, 'north', (ARRAY['van', 'post'])[1 + i % 2],
               (ARRAY['Glass, take care of box ', 'Just a few letters for flat '])[1 + i % 2] || i, md5(i::text)
           FROM generate_series(1, 200) i""")
    with pytest.warns(Notice, match="'code' is left out"):
        app.catches_up()
    assert c.info().features == {"kilos": "number", "zone": "category", "note": "text"}
    assert (app.routes(), app.db.maintain()) == ({0: "van"}, [])


def test_two_collections_follow_one_table_and_leave_no_trigger(app):
    carriers = app.followed(ignore=["zone"])
    zones = app.create("zones", target="zone", ignore=["carrier"])
    zones.follow("parcels")
    app("INSERT INTO parcels VALUES (21, 21, 'south', NULL)")
    app.catches_up()
    assert (zones.get(21)[0].target, app.routes(), app.triggers()) == ("south", {21: "van"}, 2)
    carriers.unfollow()
    app("DELETE FROM parcels WHERE id > 15")
    app.db.maintain()
    assert (len(carriers), len(zones), app.triggers(), carriers.info().follows) == (21, 15, 1, None)
    carriers.delete([1])
    with pytest.warns(Notice, match="no longer follows"):
        app.create("zones", target="zone", replace=True)
    carriers.follow("parcels", output="routes")
    app.catches_up()
    app.db.drop("parcels")
    assert (app.triggers(), app.routes(), app("SELECT * FROM ibldb.queue")) == (0, {}, [])


def test_a_renamed_table_and_a_dump_go_on(app, server):
    app.followed()
    app("INSERT INTO parcels VALUES (21, 21, 'north', NULL); ALTER TABLE parcels RENAME TO packets")
    dump = subprocess.check_output([find_binaries() / "pg_dump", "-Fc", app.url])
    app("ALTER TABLE packets RENAME TO parcels")
    with server.database() as url:
        subprocess.run([find_binaries() / "pg_restore", "-d", url], input=dump, check=True)
        with ibldb.connect(url) as db, psycopg.connect(url, autocommit=True) as restored:
            db.maintain()
            restored.execute("UPDATE packets SET carrier = 'bike' WHERE id = 20")
            db.maintain()
            assert restored.execute("SELECT id, prediction FROM routes").fetchall() == [(21, "bike")]
            assert "'public.packets'" in db.open("parcels").describe().following


def test_an_export_follows_nothing_until_it_is_told_to(app, tmp_path):
    app.followed().export(tmp_path / "parcels.parquet")
    app("DELETE FROM parcels WHERE id = 1")
    copy = app.db.restore(tmp_path / "parcels.parquet", "copy")
    assert (copy.info().follows, len(copy)) == (None, 20)
    with pytest.raises(AlreadyExists, match="the output of 'parcels'"):
        copy.follow("parcels", output="routes")
    copy.follow(app.db.table("parcels"))
    assert app.instances("copy") == app.rows()


def test_the_async_verbs(app):
    app.create()

    async def main():
        async with aio.connect(app.url) as db:
            c = await db.open("parcels")
            await c.follow("parcels")
            app("DELETE FROM parcels WHERE id = 1")
            await db.maintain()
            await c.unfollow()

    asyncio.run(main())
    assert (app.instances(), app.triggers()) == (app.rows(), 0)


def test_what_cannot_be_followed_is_refused_and_changes_nothing(app):
    c = app.create()
    app("""CREATE TEMP TABLE own (); CREATE VIEW seen AS TABLE parcels; CREATE TABLE routes (LIKE parcels)""")
    rows = [{"id": 100 + i, "kilos": i, "zone": "north", "carrier": "van"} for i in range(5)]
    elsewhere = app.db.create("elsewhere", rows, target="carrier", id_column="id")
    generated = app.db.create("generated", rows, target="carrier", ignore=["id"])
    refusals = {
        "no table 'absent'": lambda: c.follow("absent"),
        "would miss changes": lambda: c.follow("seen"),
        "no unique index": lambda: c.follow("routes"),
        "has the columns": lambda: c.follow("parcels", output="routes"),
        "is the followed table": lambda: c.follow("parcels", output="parcels"),
        "max_error must": lambda: c.follow("parcels", max_error=2),
        "is for regression": lambda: c.follow("parcels", tolerance=1),
        "would delete them": lambda: elsewhere.follow("parcels"),
        "were generated": lambda: generated.follow("parcels"),
        "with target=": lambda: app.db.create("array", [[1.0]], ["a"]).follow("parcels"),
        "whole numbers": lambda: app.db.create("numbers", target="id").follow("parcels"),
    }
    for message, call in refusals.items():
        with pytest.raises((InvalidInput, NotFound), match=message):
            call()
    assert (app.triggers(), c.info().follows, len(elsewhere)) == (0, None, 5)
