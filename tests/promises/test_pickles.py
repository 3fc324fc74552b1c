"""Estimators and results that a release pickled open in this one."""

import dataclasses
import json
import pickle
import subprocess
import sys

import psycopg
import pytest

from tests.promises.pickles import SECRET, X, answers
from tests.promises.record import STORED

FOLDER = STORED / "0001" / "estimators"
RESULTS = STORED / "0001" / "results"
VALUES = STORED / "0001" / "values"
EXPECTED = json.loads((FOLDER / "answers.json").read_text())
# scikit-learn warns of any pickle from another version of itself.
pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.InconsistentVersionWarning")


def load(name, folder=FOLDER):
    return pickle.loads((folder / f"{name}.pickle").read_bytes())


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


@pytest.mark.parametrize("name", [path.stem for path in sorted(RESULTS.glob("*.pickle"))])
def test_a_released_result_prints_saves_and_pickles_again(name, tmp_path):
    result = load(name, RESULTS)
    for form in (str(result), repr(result), result._repr_html_(), json.dumps(dataclasses.asdict(result))):
        assert result.name in form
    result.save(path := tmp_path / ("suspects.csv" if name == "audit" else "report.html"))
    assert path.read_text()
    assert pickle.loads(pickle.dumps(result)) == result


def test_the_parts_of_released_results_are_todays_classes():
    audit, diagnosis = load("audit", RESULTS), load("diagnosis", RESULTS)
    parts = audit.wrong_labels[0], audit.reduction, diagnosis.conflicts[0], diagnosis.advice[0]
    assert [type(part).__name__ for part in parts] == ["Suspect", "Reduction", "ConflictSet", "Advice"]


@pytest.mark.parametrize(
    "path", [RESULTS / "audit.pickle", VALUES / "checkup.pickle", VALUES / "file.pickle"]
)
def test_a_pickle_of_a_moved_class_opens_before_ibldb_is_imported(path):
    program = "import pickle, sys; print(pickle.load(open(sys.argv[1], 'rb')))"
    printed = subprocess.run(
        [sys.executable, "-c", program, path], check=True, capture_output=True, text=True
    )
    assert printed.stdout == f"{load(path.stem, path.parent)}\n"


@pytest.mark.parametrize(
    ("name", "field", "value"),
    [
        ("prediction", "kilometres", {}),
        ("instance", "features", {"size": 1, "colour": "red"}),
        ("description", "name", "table_of_two"),
        ("settings", "on_missing", "fill"),
        ("checkup", "ok", True),
        ("file", "decimal", ","),
    ],
)
def test_a_released_value_has_all_of_todays_fields(name, field, value):
    loaded = load(name, VALUES)
    assert dataclasses.asdict(loaded)[field] == value
    assert str(loaded) == str(pickle.loads(pickle.dumps(loaded)))


def test_the_settings_of_a_released_tuning_apply(db):
    collection = db.create("numbers", X[:, :2], X[:, 2])
    collection.configure(**(best := load("tuning", RESULTS).best))
    assert collection.settings.k == best["k"]
