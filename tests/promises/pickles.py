"""Records fitted estimators as pickles. Run it as a script, with the release on the path."""

import json
import os
import pickle
import sys
from pathlib import Path

import numpy as np
from scipy import sparse

import ibldb
from ibldb.sklearn import KNeighborsClassifier, KNeighborsRegressor

X = np.array([[i, i * i % 7, i % 3 * 0.25] for i in range(12)])
QUERIES = X[::4] + np.array([0.3, 0.1, 0.05])
SECRET = "postgresql://me:hunter2@database.invalid/db"


def create_tuned(db):
    """A scaled collection whose classes follow one feature of three, with the distance that `tune` learns for it."""
    rows = (np.random.default_rng(0).random((90, 3)) * [12, 700, 0.5]).round(2)
    labels = np.array(list("abc"))[(rows[:, 0] // 4).astype(int)]
    tuned = db.create("tuned", rows, labels, scale="standard")
    tuned.configure(**ibldb.tune(tuned).best)
    return tuned


def fitted(db):
    """`db` has the recorded collections, and the one of `create_tuned`."""
    labels, weights = np.array(list("abc"))[np.arange(12) // 4], np.arange(12) % 3
    classifier = KNeighborsClassifier(3, weights="distance").fit(X[:8], labels[:8])
    return {
        "classifier": classifier.partial_fit(X[8:], labels[8:]),
        "regressor": KNeighborsRegressor(3, p=3).fit(X, X[:, :2] * 2, sample_weight=weights),
        "sparse": KNeighborsClassifier(3, p=1).fit(sparse.csr_matrix(X), labels),
        "wrapper": KNeighborsRegressor.from_collection(db.open("array")),
        "scaled": KNeighborsClassifier.from_collection(db.open("cosine")),
        "tuned": KNeighborsClassifier.from_collection(db.open("tuned")),
        "password": KNeighborsRegressor(2, database=SECRET).fit(X, X[:, 0]),
    }


def answers(model, url):
    model.set_params(database=url)
    distances, rows = model.kneighbors(QUERIES)
    found = {"distances": distances, "rows": rows, "predict": model.predict(QUERIES)}
    if hasattr(model, "predict_proba"):
        found["predict_proba"] = model.predict_proba(QUERIES)
    return {name: (a.round(4) if a.dtype.kind == "f" else a).tolist() for name, a in found.items()}


def record_estimators(folder, db, url):
    create_tuned(db).export(folder / "tuned.parquet")
    expected = {}
    for name, model in fitted(db).items():
        (folder / f"{name}.pickle").write_bytes(pickle.dumps(model))
        expected[name] = answers(model, url)
    lines = (f"{json.dumps(name)}: {json.dumps(found)}" for name, found in expected.items())
    (folder / "answers.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main(stored):
    """$IBLDB_URL is a database with the folder's database.sql in it."""
    folder = stored / "estimators"
    folder.mkdir()
    # Without an argument, so that no pickle holds the address of this database.
    with ibldb.connect() as db:
        record_estimators(folder, db, os.environ["IBLDB_URL"])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
