"""Whatever changes answers gets a number, and gets it as its transaction commits."""

from datetime import UTC, datetime

import numpy as np
import psycopg
import pytest

import ibldb
from ibldb.errors import InvalidInput
from tests.oracle import wait_until
from tests.postgres.roles import role, run
from tests.servers import LocalServer

RNG = np.random.default_rng(0)
X, QUERIES = RNG.normal(size=(40, 2)), RNG.normal(size=(20, 2))
Y, WIDE = np.where(X[:, 1] > 0, "a", "b"), X[:20] * [30, 1]


def make(db):
    return db.create("c", X, Y, scale="standard", history_days=1)


def answers(c, **options):
    return [vars(prediction) for prediction in c.explain(QUERIES, **options)]


def outline(c):
    return [(change.number, change.kind) for change in c.history()]


def test_a_small_collection_is_refitted_within_the_change_that_calls_for_it(db):
    c = make(db)
    generation = c.describe().generation
    with db.transaction(note="wide"):
        c.add(WIDE, Y[:20])
    c.add(WIDE * 30, Y[:20])
    assert c.describe().generation == generation + 2
    assert (outline(c), c.history()[1].note) == ([(3, "add"), (2, "add"), (1, "add")], "wide")
    assert answers(c, as_of=3) == answers(c)


@pytest.mark.parametrize("refit", ["maintain", "by hand", "doctor"])
def test_a_later_refit_has_a_number_whose_undo_takes_the_write_back(url, refit):
    with ibldb.connect(url, upkeep=False) as db:
        c = make(db)
        c.add(WIDE, Y[:20])
        before = answers(c)
        {"maintain": db.maintain, "by hand": c.refit, "doctor": lambda: db.doctor(fix=True)}[refit]()
        assert outline(c) == [(3, "refit"), (2, "add"), (1, "add")]
        assert answers(c, as_of=2) == before != answers(c) == answers(c, as_of=3)
        assert (c.undo(c.history()[0].number), len(c)) == (20, 40)


def test_a_calibration_has_a_number_and_a_refit_that_changes_nothing_has_none(db):
    c = make(db)
    c.refit()
    before, numbers = answers(c), outline(c)
    c.refit()
    assert outline(c) == numbers
    c.calibrate(0.8)
    newest = c.history()[0]
    assert (newest.kind, newest.count) == ("calibrate", 0)
    assert answers(c, as_of=newest.number - 1) == before != answers(c) == answers(c, as_of=newest.number)
    with pytest.raises(InvalidInput, match="is a calibration"):
        c.undo(newest.number)


IMMEDIATE = "SET CONSTRAINTS ALL IMMEDIATE"


@pytest.mark.parametrize(
    "steps",
    [
        ["SET session_replication_role = replica", 0, 1],
        [IMMEDIATE, 0, 1],
        [0, 1, IMMEDIATE],
        [0, IMMEDIATE, 1, IMMEDIATE, IMMEDIATE],
        [0, "SAVEPOINT s", IMMEDIATE, 2, "ROLLBACK TO s", 1],
        [IMMEDIATE, "SAVEPOINT s", 2, "ROLLBACK TO s", 0, 1, "SET CONSTRAINTS ALL DEFERRED"],
    ],
    ids=str,
)
def test_changes_are_numbered_at_the_commit_whatever_the_session_has_set(url, db, steps):
    """A number among the steps is the id to relabel."""
    c = make(db)
    with psycopg.connect(url) as own:
        theirs = db.using(own).open("c")
        for step in steps:
            own.execute(step) if isinstance(step, str) else theirs.relabel({step: "z"})
        assert [change.number for change in theirs.history()] == [None, None, 1]
        c.delete(5, timeout=10)
        before = datetime.now(UTC)
    assert outline(c) == [(4, "relabel"), (3, "relabel"), (2, "delete"), (1, "add")]
    assert c.history()[0].at == c.history()[1].at > before


def test_the_numbering_needs_no_right_of_the_role_that_commits(url, db):
    """Before PostgreSQL 18 the trigger would have the last role's rights, and since then the writer's."""
    c = make(db)
    with role(url) as (writer, _), role(url) as (application, _):
        run(
            url,
            f"GRANT USAGE ON SCHEMA ibldb TO {writer}",
            f"GRANT ALL ON ALL TABLES IN SCHEMA ibldb TO {writer}",
            f"REVOKE UPDATE ON ibldb.clocks FROM {writer}",
        )
        with psycopg.connect(url) as own:
            own.execute(f"SET LOCAL ROLE {writer}")
            db.using(own).open("c").relabel({0: "z"})
            own.execute(f"SET LOCAL ROLE {application}")
        assert (c.history()[0].number, c.history()[0].role) == (2, writer)


def test_a_logical_subscriber_keeps_the_numbers_that_it_receives():
    tables = "ibldb.collections, ibldb.history, ibldb.clocks"
    stamps = "SELECT id, number, at FROM ibldb.history UNION ALL SELECT NULL, number, at FROM ibldb.clocks"
    with LocalServer(wal_level="logical", fsync="off") as server:
        run(server.url, "CREATE DATABASE copy")
        copy = server.url.removesuffix(server.database) + "copy"
        ibldb.connect(copy).close()
        with ibldb.connect(server.url) as db:
            run(server.url, f"CREATE PUBLICATION p FOR TABLE {tables}")
            run(server.url, "SELECT pg_create_logical_replication_slot('s', 'pgoutput')")
            options = "create_slot = false, copy_data = false"
            run(copy, f"CREATE SUBSCRIPTION s CONNECTION '{server.url}' PUBLICATION p WITH ({options})")
            c = make(db)
            c.relabel({0: "z"}), c.add(WIDE, Y[:20])
            sent = set(run(server.url, stamps))
        wait_until(lambda: set(run(copy, stamps)) == sent, 20)
