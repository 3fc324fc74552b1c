"""Estimators that a release pickled open in this one."""

import json
import pickle

import psycopg
import pytest
from sklearn.base import clone

import ibldb
from tests.promises.pickles import SECRET, X, answers
from tests.promises.record import STORED

FORMATS = sorted(folder.parent.name for folder in STORED.glob("*/estimators"))
# scikit-learn warns of any pickle from another version of itself.
pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.InconsistentVersionWarning")


def load(recorded, name):
    return pickle.loads((STORED / recorded / "estimators" / f"{name}.pickle").read_bytes())


@pytest.fixture(scope="module")
def url(server, recorded):
    with server.database() as url:
        with psycopg.connect(url) as connection:
            connection.execute((STORED / recorded / "database.sql").read_text())
        with ibldb.connect(url) as db:
            for export in (STORED / recorded / "estimators").glob("*.parquet"):
                db.restore(export)
        yield url


@pytest.mark.parametrize("recorded", FORMATS, scope="module")
def test_released_pickles_answer_as_they_did(url, recorded):
    expected = json.loads((STORED / recorded / "estimators" / "answers.json").read_text())
    assert {name: answers(load(recorded, name), url) for name in expected} == expected


@pytest.mark.parametrize("recorded", FORMATS, scope="module")
def test_a_released_pickle_goes_on_learning(url, recorded):
    model = load(recorded, "classifier").set_params(database=url).partial_fit(X[:1] + 99, ["new"])
    assert model.predict(X[:1] + 99).tolist() == ["new"]


@pytest.mark.parametrize("recorded", ["0005"], scope="module")
def test_a_clone_of_a_released_wrapper_answers_as_its_tuned_collection(url, recorded):
    expected = json.loads((STORED / recorded / "estimators" / "answers.json").read_text())
    model = load(recorded, "tuned").set_params(database=url)
    assert answers(clone(model), url) == expected["tuned"]


def test_the_password_in_the_oldest_pickles_is_kept_and_still_hidden():
    model = load("0001", "password")
    assert model.database == SECRET
    assert "hunter2" not in f"{model!r} {model.get_params()}"
