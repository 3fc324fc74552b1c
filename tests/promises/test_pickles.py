"""Estimators that a release pickled open in this one."""

import json
import pickle

import psycopg
import pytest

from tests.promises.pickles import SECRET, X, answers
from tests.promises.record import STORED

FOLDER = STORED / "0001" / "estimators"
EXPECTED = json.loads((FOLDER / "answers.json").read_text())
# scikit-learn warns of any pickle from another version of itself.
pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.InconsistentVersionWarning")


def load(name):
    return pickle.loads((FOLDER / f"{name}.pickle").read_bytes())


@pytest.fixture(scope="module")
def url(server):
    with server.database() as url:
        with psycopg.connect(url) as connection:
            connection.execute((STORED / "0001" / "database.sql").read_text())
        yield url


@pytest.mark.parametrize("name", EXPECTED)
def test_a_released_pickle_answers_as_it_did(url, name):
    assert answers(load(name), url) == EXPECTED[name]


def test_it_goes_on_learning(url):
    model = load("classifier").set_params(database=url).partial_fit(X[:1] + 99, ["new"])
    assert model.predict(X[:1] + 99).tolist() == ["new"]


def test_its_password_is_kept_and_still_hidden():
    model = load("password")
    assert model.database == SECRET
    assert "hunter2" not in f"{model!r} {model.get_params()}"
