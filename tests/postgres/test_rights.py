"""Writers that do not own the collection's tables."""

import pytest

import ibldb
from ibldb.errors import SetupError
from tests.oracle import blobs
from tests.postgres.roles import role, run

X, Y = blobs(50)
POINTS = "SELECT tableowner FROM pg_tables WHERE tablename ~ '^points_'"


@pytest.fixture
def team(server):
    """A database whose collection belongs to one role, and a writer who has that role's rights but not SET."""
    with server.database() as url, role(url) as (owner, owners), role(url) as (writer, writers):
        run(
            url,
            "CREATE EXTENSION vector",
            f"CREATE SCHEMA ibldb AUTHORIZATION {owner}",
            f"GRANT {owner} TO {writer} WITH SET FALSE",
        )
        with ibldb.connect(owners) as db, ibldb.connect(writers) as writers_db:
            db.create("c", X, Y, task="classification", k=1)
            yield url, (owner, db), (writer, writers_db)


def complaints(db):
    machine = ("server", "versions")
    return [found for found in db.doctor().findings if found.level != "ok" and found.subject not in machine]


def test_a_writer_without_set_refits_and_locks_nobody_out(team):
    url, (owner, db), (_, writers_db) = team
    run(url, "ALTER SCHEMA ibldb OWNER TO CURRENT_USER", f"GRANT ALL ON SCHEMA ibldb TO {owner}")
    writers_db.open("c").refit()
    c = db.open("c")
    c.add([[9] * 8], [9])
    assert c.predict([X[0], [9] * 8]).tolist() == [Y[0], 9]
    assert complaints(db) == complaints(writers_db) == []
    c.refit()
    writers_db.open("c").refit()
    assert run(url, POINTS) == [(owner,), (owner,)]
    db.drop("c")
    assert run(url, POINTS) == []


def test_a_lost_table_that_such_a_writer_has_made_again_returns_to_the_owner(team):
    url, (owner, db), (writer, writers_db) = team
    run(url, "DROP TABLE ibldb.points_1_even")
    writers_db.open("c").refit()
    assert sorted(run(url, POINTS)) == sorted([(owner,), (writer,)])
    c = db.open("c")
    c.refit()
    c.refit()
    assert (run(url, POINTS), c.predict(X[:1]).tolist()) == ([(owner,), (owner,)], [Y[0]])


def test_a_table_that_the_owner_could_not_drop_is_refused_with_a_remedy_that_works(team):
    url, (owner, _), (writer, writers_db) = team
    run(url, "ALTER SCHEMA ibldb OWNER TO CURRENT_USER", f"GRANT ALL ON SCHEMA ibldb TO {owner}")
    run(url, "DROP TABLE ibldb.points_1_even")
    remedy = f"GRANT {owner} TO {writer} WITH SET TRUE;"
    with pytest.raises(SetupError, match=remedy):
        writers_db.open("c").refit()
    run(url, remedy)
    writers_db.open("c").refit()
    assert (run(url, POINTS), complaints(writers_db)) == ([(owner,), (owner,)], [])
