"""An estimator gives its password to its clones and its workers, and to nothing that is stored or shown."""

import json
import pickle
from multiprocessing.reduction import ForkingPickler

import pytest
from joblib.externals.loky.backend import reduction
from sklearn.base import clone
from sklearn.model_selection import cross_val_score
from sqlalchemy import create_engine, make_url

import ibldb
from ibldb.sklearn import KNeighborsRegressor, connections
from tests.promises.record import STORED

X, Y = [[0, 0], [1, 100], [2, 0], [3, 100]], [0.5, 1.5, 2.5, 3.5]
SECRET = "postgresql://me:hunter2@db.invalid/sales"


@pytest.fixture
def secret(url):
    """The test's database, with a password that the server may not ask for."""
    address = make_url(url)
    return address.set(username=address.username or "postgres", password=address.password or "hunter2")


def test_no_pickle_or_parameter_holds_the_password(secret):
    text = secret.render_as_string(hide_password=False)
    with ibldb.connect(text) as db:
        wrapper = KNeighborsRegressor.from_collection(db.create("c", X, Y, k=1))
        fitted = KNeighborsRegressor(1, database=text).fit(X, Y)
        engine = create_engine(secret.set(drivername="postgresql+psycopg"))
        for model in (wrapper, fitted, KNeighborsRegressor(1, database=engine).fit(X, Y)):
            for each in (model, clone(model), model.get_params() | {"database": str(model.database)}):
                for protocol in (0, 2, 5):
                    assert secret.password.encode() not in pickle.dumps(each, protocol)
            assert pickle.loads(pickle.dumps(model)).predict(X).tolist() == Y
        assert secret.password not in json.dumps([wrapper.get_params(), fitted.get_params()])


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.InconsistentVersionWarning")
def test_a_released_pickle_loses_its_password_when_it_is_saved_again():
    released = (STORED / "0001" / "estimators" / "password.pickle").read_bytes()
    assert b"hunter2" in released
    assert b"hunter2" not in pickle.dumps(pickle.loads(released))


@pytest.mark.parametrize(
    ("default", "is_taken"),
    [
        ("postgresql://me:other@db.invalid:5432/sales", True),
        ("postgresql://me:other@elsewhere.invalid/sales", False),
        ("postgresql://you:other@db.invalid/sales", False),
        ("/a/folder", False),
    ],
)
def test_another_process_takes_the_password_of_the_same_login_only(monkeypatch, default, is_taken):
    stored = pickle.dumps(KNeighborsRegressor(database=SECRET))
    monkeypatch.setattr(connections, "_given", {})
    monkeypatch.setenv("IBLDB_URL", default)
    bare = "postgresql://?user=me&dbname=sales&host=db.invalid"
    assert pickle.loads(stored).database.to_connect() == (default if is_taken else bare)


@pytest.mark.parametrize("send", [ForkingPickler.dumps, reduction.dumps])
def test_workers_get_the_password(send):
    assert pickle.loads(send(clone(KNeighborsRegressor(database=SECRET)))).database == SECRET


def test_a_clone_never_passes_for_a_collection_that_it_cannot_copy(db):
    c = db.create("c", X, Y, k=1, scale="standard")
    wrapper = KNeighborsRegressor.from_collection(c)
    assert clone(wrapper).predict([[0, 60]]) == c.predict([[0, 60]])
    with pytest.raises(ValueError, match="ibldb.evaluate"):
        cross_val_score(wrapper, X, Y, cv=2)
