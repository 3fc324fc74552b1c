"""The application's transactions neither fail nor wait, and what they break is reported."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import psycopg
import pytest

import ibldb
from ibldb.common import deadline
from ibldb.engine.follow import changes
from ibldb.engine.upkeep import check
from ibldb.engine.write import followed
from ibldb.errors import Conflict, Notice, SetupError
from tests.engine.follow.conftest import PARCELS
from tests.oracle import wait_until
from tests.postgres.roles import role, run


def test_any_role_writes_beside_an_owner_who_is_no_superuser(server):
    with server.database() as url, role(url) as (owner, as_owner), role(url) as (user, as_user):
        run(url, "CREATE EXTENSION vector", f"CREATE SCHEMA ibldb AUTHORIZATION {owner}")
        run(url, f"GRANT CREATE ON SCHEMA public TO {owner}, {user}")
        run(as_user, PARCELS, f"GRANT SELECT, TRIGGER ON parcels TO {owner}")
        with ibldb.connect(as_owner) as db:
            c = db.create("parcels", db.table("parcels"), target="carrier", k=1)
            with pytest.raises(SetupError, match="right to update"):
                c.follow("parcels", write_back=True)
            c.follow("parcels", output="routes")
            run(as_user, "SET search_path = ''", "INSERT INTO public.parcels VALUES (21, 21, 'north', NULL)")
            db.maintain()
            assert run(as_user, "SELECT id, prediction FROM routes") == [(21, "van")]
            assert "session_replication_role" in c.describe().following
            run(as_user, "ALTER TABLE parcels ENABLE ROW LEVEL SECURITY", "UPDATE parcels SET kilos = 1")
            with pytest.warns(Notice, match="BYPASSRLS"):
                db.maintain()
            assert len(c) == 21
            c.unfollow()
            assert run(url, "SELECT 1 FROM pg_trigger WHERE tgrelid = 'parcels'::regclass") == []
            run(as_user, "ALTER TABLE parcels DISABLE ROW LEVEL SECURITY")
            c.follow("parcels")
        for damage in ("DROP TABLE ibldb.queue", "DROP SCHEMA ibldb CASCADE"):
            run(as_owner, damage)
            assert run(as_user, "DELETE FROM parcels WHERE id = (SELECT max(id) FROM parcels) RETURNING true")


def test_nothing_waits_for_a_step_or_fails_to_serialize(app, monkeypatch):
    app.followed()
    app("UPDATE parcels SET kilos = kilos + 1")

    def meanwhile(*_):
        monkeypatch.undo()
        with psycopg.connect(app.url) as first, psycopg.connect(app.url) as second:
            for id_, connection in enumerate((first, second), 21):
                connection.isolation_level = psycopg.IsolationLevel.SERIALIZABLE
                connection.execute("SET lock_timeout = 100")
                connection.execute("INSERT INTO parcels VALUES (%s, 1, 'north', 'van')", [id_])
        app("UPDATE parcels SET carrier = 'bike'; ALTER TABLE parcels ADD note text")

    monkeypatch.setattr(changes._Batch, "_count_voteless", meanwhile)
    app.db.maintain()
    app.catches_up()
    assert set(app.instances().values()) == {(kilos, "bike") for kilos in range(1, 22)}


@pytest.mark.parametrize(
    ("change", "level", "said", "undoing"),
    [
        ("RENAME id TO code", "error", "no column 'id'", "RENAME code TO id"),
        ("RENAME kilos TO grams", "error", "no column 'kilos'", "RENAME grams TO kilos"),
        ("DROP zone", "error", "no column 'zone'", "ADD zone text"),
        ("ALTER id TYPE int", "warning", "'id' has changed from bigint to integer", "ALTER id TYPE bigint"),
        ("DISABLE TRIGGER USER", "error", "disabled", "ENABLE TRIGGER USER"),
    ],
)
def test_a_changed_column_fails_no_write_and_is_reported(app, change, level, said, undoing):
    c = app.followed()
    # The session has now planned the trigger for the columns as they were.
    app("UPDATE parcels SET carrier = 'bike' WHERE id = 1")
    app(f"ALTER TABLE parcels {change}")
    app(
        "UPDATE parcels SET carrier = 'ship' WHERE carrier = 'van'; DELETE FROM parcels WHERE carrier = 'bike'"
    )
    assert said in c.describe().following
    assert said in app.findings(level)
    app(f"ALTER TABLE parcels {undoing}")
    app.catches_up()


def test_a_dropped_column_or_table_leaves_the_instances_and_has_a_remedy(app):
    c = app.followed()
    app("ALTER TABLE parcels DROP zone; DELETE FROM parcels WHERE id = 1")
    with pytest.warns(Notice, match="no column 'zone'"):
        app.db.maintain()
    assert (len(c), "The lag is" in c.describe().following) == (20, True)
    c.alter(drop="zone")
    assert "Caught up with the table of 'parcels'." in app.db.doctor(fix=True).fixed
    assert app.instances() == app.rows()
    app("DROP TABLE parcels")
    assert ("has been dropped" in app.findings("error"), len(c)) == (True, 19)


def test_following_waits_for_an_open_writer_without_holding_up_the_next(app, monkeypatch):
    c = app.create()
    with ThreadPoolExecutor(1) as thread, psycopg.connect(app.url) as late:
        late.execute("DELETE FROM parcels WHERE id = 1")
        with monkeypatch.context() as patch, pytest.raises(Conflict, match="Nothing changed"):
            patch.setattr(followed, "TURNS", [0.01])
            c.follow("parcels", output="routes")
        assert (c.info().follows, app("SELECT to_regclass('routes')")) == (None, [(None,)])
        following = thread.submit(c.follow, "parcels")
        wait_until(lambda: app("SELECT 1 FROM pg_locks WHERE relation = 'parcels'::regclass AND NOT granted"))
        app("DELETE FROM parcels WHERE id = 2")
        late.commit()
        following.result()
    assert app.instances() == app.rows()


def test_a_first_load_that_is_cut_short_goes_on_later(app, monkeypatch):
    c = app.create()
    app("DELETE FROM parcels WHERE id = 1")
    with monkeypatch.context() as patch, pytest.warns(Notice, match="is followed, but not all"):
        patch.setattr(
            changes, "apply_some", lambda *_, until: deadline.current().cancel() or deadline.check()
        )
        c.follow("parcels", timeout=60)
    assert "a comparison with the whole table" in c.describe().following
    app.catches_up()


def test_a_trigger_that_cannot_be_dropped_does_nothing_and_goes_later(app, monkeypatch):
    app.followed()
    monkeypatch.setattr(followed, "_TURNS_TO_DROP", [0.01])
    with psycopg.connect(app.url) as reader:
        reader.execute("SELECT FROM parcels")
        with pytest.warns(Notice, match="still there"):
            app.db.drop("parcels")
        app("DELETE FROM parcels")
        assert (app.triggers(), app("SELECT * FROM ibldb.queue")) == (1, [])
        assert "ibldb_follow_" in str(app.db.doctor())
    app.db.maintain()
    assert app.triggers() == 0


@contextmanager
def watching(url):
    """A watcher in a thread. It ends at its first report after the block, so the block's caller has to cause one."""
    reports, ending = [], threading.Event()

    def report(done):
        reports.append(done)
        if ending.is_set():
            raise KeyboardInterrupt

    def watch():
        with ibldb.connect(url) as db, suppress(KeyboardInterrupt):
            db.maintain(watch=report)

    thread = threading.Thread(target=watch, daemon=True)
    thread.start()
    try:
        yield reports
    finally:
        ending.set()
        wait_until(
            lambda: run(url, "UPDATE parcels SET kilos = kilos WHERE id = 21") or not thread.is_alive()
        )


def test_two_watchers_decide_and_renew_while_their_upkeep_is_held_up(app, monkeypatch):
    c = app.create()
    goes_on = threading.Event()
    attempt = check.attempt

    def slow_check(*arguments, **options):
        if threading.current_thread() is not threading.main_thread():
            goes_on.wait(30)
        return attempt(*arguments, **options)

    monkeypatch.setattr("ibldb.engine.follow.watching._REPORT_SECONDS", 0)
    monkeypatch.setattr(check, "attempt", slow_check)
    with watching(app.url) as first, watching(app.url) as second:
        try:
            c.follow("parcels", output="routes")
            app("INSERT INTO parcels SELECT i, i, 'north', NULL FROM generate_series(21, 40) i")
            wait_until(lambda: app.routes() == dict.fromkeys(range(21, 41), "van"))
            for version in range(30):
                app("UPDATE parcels SET carrier = %s WHERE id > 15 AND id <= 20", f"van {version}")
            wait_until(lambda: app.routes() == dict.fromkeys(range(21, 41), "van 29"))
            assert app.instances() == app.rows()
        finally:
            goes_on.set()
        wait_until(lambda: {"followed", "decided"} <= {done.action for done in first + second})
    assert "failed" not in {done.action for done in first + second}
