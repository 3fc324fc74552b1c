"""The output, corrections by SQL, and direct writes to a collection that follows a table."""

import psycopg
import pytest

from ibldb.errors import DatabaseError, InvalidInput, NotFound

NEW = {"kilos": 12.4, "zone": "north"}
ACTIONS = "SELECT id, action FROM routes"


def test_the_output_has_what_decide_says_and_is_renewed_only_for_a_reason(app):
    c = app.followed()
    app("INSERT INTO parcels VALUES (21, 12.4, 'north', NULL)")
    assert [done.action for done in app.db.maintain()] == ["followed", "decided"]
    (decision,) = c.decide(NEW)
    first = app("SELECT * FROM routes")
    assert first[0][:4] == (21, decision.value, pytest.approx(decision.confidence), decision.action)
    app("UPDATE parcels SET zone = zone; INSERT INTO parcels VALUES (22, 3.3, 'north', NULL)")
    assert app.db.maintain()[-1].message == "Brought 1 row of its output up to date."
    c.follow("parcels", output="routes")
    assert app("SELECT * FROM routes WHERE id = 21") == first
    app("UPDATE parcels SET carrier = 'bike' WHERE id = 12")
    app.catches_up()
    assert app.routes() == {21: "bike", 22: "post"}
    c.configure(k=5)
    app("UPDATE parcels SET kilos = 18 WHERE id = 22")
    app.catches_up()
    assert app.routes() == {21: "van", 22: "van"}


def test_a_plain_collection_accepts_once_it_is_calibrated_and_says_so_until_then(app):
    app("""INSERT INTO parcels SELECT i, i / 10.0, 'north', 'van' FROM generate_series(200, 499) i;
           INSERT INTO parcels VALUES (21, 30.05, 'north', NULL), (22, 9000, 'north', NULL)""")
    c = app.create(k=5)
    c.follow("parcels", output="routes", max_error=0.1)
    assert ("calibrate()" in app.findings("warning"), "accept" in dict(app(ACTIONS)).values()) == (
        True,
        False,
    )
    c.calibrate()
    app.catches_up()
    assert (dict(app(ACTIONS)), app.findings("warning")) == ({21: "accept", 22: "unknown"}, "")


def test_a_label_that_overrules_a_decision_is_a_correction_and_one_that_agrees_is_not(app):
    c = app.followed(k=5)
    app("INSERT INTO parcels VALUES (21, 12.4, 'north', NULL), (22, 3.3, 'north', NULL)")
    app.catches_up()
    app(
        "UPDATE parcels SET carrier = 'bike' WHERE id = 21; UPDATE parcels SET carrier = 'post' WHERE id = 22"
    )
    app("UPDATE parcels SET carrier = 'ship' WHERE id <= 6")
    app.catches_up()
    assert c.predict([NEW, {"kilos": 3.3, "zone": "north"}]).tolist() == ["bike", "ship"]
    assert app.routes() == {}
    app("DELETE FROM parcels WHERE id = 21")
    app.catches_up()
    assert c.predict(NEW).tolist() == ["van"]


@pytest.mark.parametrize(
    ("type_", "label", "task", "expected"),
    [
        ("int", "id / 11", "classification", 1),
        ("boolean", "id > 10", None, True),
        ("numeric", "id / 2.0", None, 6.0),
    ],
)
def test_a_prediction_can_be_assigned_to_the_target(app, type_, label, task, expected):
    app(f"ALTER TABLE parcels ALTER carrier TYPE {type_} USING {label}")
    app("INSERT INTO parcels VALUES (21, 12.4, 'north', NULL)")
    c = app.followed(task=task)
    app("UPDATE parcels p SET carrier = prediction FROM routes r WHERE r.id = p.id")
    app.db.maintain()
    assert (c.get(21)[0].target, app.routes()) == (expected, {})


def test_an_output_that_updates_the_table_comes_to_rest(app):
    app("ALTER TABLE parcels ADD hint text")
    app.followed(ignore=["hint"])
    app("""CREATE OR REPLACE FUNCTION hint() RETURNS trigger LANGUAGE plpgsql AS
               $$ BEGIN UPDATE parcels SET hint = NEW.prediction WHERE id = NEW.id; RETURN NULL; END $$;
           CREATE TRIGGER hint AFTER INSERT OR UPDATE ON routes FOR EACH ROW EXECUTE FUNCTION hint();
           INSERT INTO parcels VALUES (21, 21, 'north', NULL)""")
    app.db.maintain()
    app.db.maintain()
    assert (app.db.maintain(), app("SELECT hint FROM parcels WHERE id = 21")) == ([], [("van",)])


def test_a_locked_or_dropped_output_holds_up_nothing_else(app):
    app("INSERT INTO parcels VALUES (21, 21, 'north', NULL)")
    c = app.followed()
    with psycopg.connect(app.url) as worker:
        worker.execute("SELECT FROM routes FOR UPDATE")
        app("UPDATE parcels SET kilos = 1 WHERE id = 21; INSERT INTO parcels VALUES (22, 2, 'north', NULL)")
        app.catches_up()
        assert app.routes() == {21: "van", 22: "post"}
        worker.execute("LOCK routes")
        app("DELETE FROM parcels WHERE id = 22")
        with pytest.warns(match="locked by another transaction"):
            app.db.maintain()
        assert 22 not in c
    app.catches_up()
    assert app.routes() == {21: "post"}
    app("DROP TABLE routes; UPDATE parcels SET carrier = NULL WHERE id = 20")
    with pytest.warns(match="has been dropped"):
        app.db.maintain()
    assert (app.instances(), "'public.routes' has been dropped" in app.findings("error")) == (
        app.rows(),
        True,
    )
    c.follow("parcels", output="routes")
    assert app.routes() == {20: "van", 21: "post"}


def test_direct_writes_are_refused(app):
    c = app.followed(history_days=1)
    row = {"id": 12, "kilos": 12, "zone": "north", "carrier": "bike"}
    calls = [
        lambda: c.relabel({12: "bike"}),
        lambda: c.relabel("bike", where={"zone": "north"}),
        lambda: c.correct(row),
        lambda: c.add(row, replace=True),
        lambda: c.add(row | {"id": 99}),
        lambda: c.delete([12]),
        lambda: c.delete(where={"zone": "north"}),
        lambda: c.undo(1),
        lambda: c.forget([12]),
        lambda: c.alter(add=[{"id": 1, "width": 3.5}, {"id": 2, "width": 4.5}]),
    ]
    for call in calls:
        with pytest.raises(InvalidInput, match="follows the table 'parcels'"):
            call()
    assert app.instances() == app.rows()
    app("DELETE FROM parcels WHERE id = 12")
    assert c.forget([12]) == 1
    app.catches_up()


def test_a_correction_without_an_id_stands_for_no_row(app):
    app("INSERT INTO parcels VALUES (21, 12.4, 'north', NULL)")
    c = app.followed()
    ids = c.correct(NEW, "bike")
    app("VACUUM FULL parcels")
    app.db.maintain()
    assert app("SELECT prediction, action FROM routes") == [("bike", "accept")]
    assert c.delete(ids) == 1
    app.catches_up()
    assert app.routes() == {21: "van"}


def test_labels_are_written_back_with_the_change_or_not_at_all(app):
    app(
        "INSERT INTO parcels VALUES (21, 12.4, 'north', NULL); ALTER TABLE parcels ADD CHECK (carrier <> 'ship')"
    )
    c = app.followed(write_back=True, history_days=1)
    assert ([instance.id for instance in c.suggest(5)], c.info().write_back) == ([21], True)
    c.relabel({21: "bike"})
    assert app.rows()[21] == app.instances()[21] == (12.4, "bike")
    number = c.history(21)[0].number
    app.catches_up()
    assert (app.routes(), app.db.maintain()) == ({}, [])
    c.undo(number)
    app.catches_up()
    assert (app.rows()[21], app.routes()) == ((12.4, None), {21: "van"})
    c.correct(NEW, "post", ids=[21])
    before = app.rows()
    assert before[21] == (12.4, "post")
    with pytest.raises(DatabaseError, match="check constraint"):
        c.relabel({1: "van", 2: "ship"})
    with pytest.raises(InvalidInput, match="follows the table"):
        c.add({"id": 1, "kilos": 99, "zone": "north", "carrier": "van"}, replace=True)
    assert app.instances() == app.rows() == before
    app("DELETE FROM parcels WHERE id = 3")
    with pytest.raises(NotFound, match="row 3 has left"):
        c.relabel({3: "van"})
