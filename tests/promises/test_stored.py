"""What users stored with a release opens, whole, in this one."""

import json

import psycopg
import pytest

import ibldb
from ibldb.postgres.revision import HEAD
from ibldb.repository import artifacts
from tests.promises.record import LEARNING_QUERIES, NEWER_QUERIES, QUERIES, STORED, answers, past_answers

FORMATS = sorted(folder.name for folder in STORED.iterdir())


def assert_as_recorded(c, recorded):
    expected, found = json.loads((STORED / recorded / "answers.json").read_text())[c.name], answers(c)
    # Later releases may add settings. Compared as text, True and 1 differ.
    found["settings"] = {name: found["settings"][name] for name in expected["settings"]}
    assert json.dumps(found, indent=1) == json.dumps(expected, indent=1)


def test_todays_format_is_recorded():
    assert HEAD in FORMATS


@pytest.mark.parametrize("recorded", FORMATS)
def test_a_stored_database_answers_as_it_did_and_goes_on_learning(server, recorded):
    with server.database() as url:
        with psycopg.connect(url) as connection:
            connection.execute((STORED / recorded / "database.sql").read_text())
        with ibldb.connect(url) as db:
            for name in QUERIES:
                assert_as_recorded(db.open(name), recorded)
            db.open("table").refit()
            assert_as_recorded(db.open("table"), recorded)
            assert db.open("line").add([[5]], [50]) == [9]
            assert db.open("empty").add({"x": 1, "y": "a"}) == [0]


@pytest.mark.parametrize("recorded", FORMATS)
def test_a_stored_export_answers_as_it_did(db, recorded):
    assert_as_recorded(db.restore(STORED / recorded / "table.parquet"), recorded)


@pytest.mark.parametrize("recorded", [name for name in FORMATS if name >= "0005"])
def test_a_stored_history_replays_as_it_did_and_can_be_undone(server, recorded):
    expected = json.loads((STORED / recorded / "answers.json").read_text())["past"]
    with server.database() as url:
        with psycopg.connect(url) as connection:
            connection.execute((STORED / recorded / "database.sql").read_text())
        with ibldb.connect(url) as db:
            for c in (db.open("past"), db.restore(STORED / recorded / "past.parquet", "copy")):
                assert json.dumps(past_answers(c), indent=1) == json.dumps(expected, indent=1)
                newest = c.history()[0].number
                assert c.undo(newest) == 2
                assert next(change.number for change in c.history() if change.kind == "undo") > newest


@pytest.mark.parametrize("recorded", [name for name in FORMATS if name >= "0005"])
def test_stored_arrays_and_newer_columns_answer_as_they_did(server, recorded):
    before = json.loads((STORED / recorded / "answers.json").read_text())["learned before"]
    with server.database() as url:
        with psycopg.connect(url) as connection:
            connection.execute((STORED / recorded / "database.sql").read_text())
        with ibldb.connect(url) as db:
            for _ in ("as it was dumped", "as it was exported"):
                artifacts._cache.clear()
                assert answers(db.open("learned"), as_of=1)["answers"] == before
                for name in NEWER_QUERIES | (LEARNING_QUERIES if recorded >= "0013" else {}):
                    assert_as_recorded(db.open(name), recorded)
                    db.restore(STORED / recorded / f"{name}.parquet", replace=True)
