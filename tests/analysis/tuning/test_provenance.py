"""`tune` replaces unasked only what an earlier `tune` learned."""

import json
import pickle

import numpy as np
import pytest

from ibldb import settings
from ibldb.analysis.tuning import tune
from ibldb.cli import main
from ibldb.learning import automatic
from ibldb.settings import Learned, Settings, is_learned

X = np.random.default_rng(0).normal(size=(16, 2))
Y = np.where(X[:, 0] > 0, "a", "b")
LONG_FRACTIONS = {"a": 7 / 3, "b": 3 / 7}


@pytest.fixture(autouse=True)
def _linear_distances_alone(monkeypatch):
    monkeypatch.setattr(automatic, "ENSEMBLE_ROWS", 10_000)


def tuned(collection):
    result = tune(collection, holdout=0.5)
    collection.configure(**result.best)
    return result


@pytest.mark.parametrize("own", [LONG_FRACTIONS, {"a": 3, "b": 1 / 3}, "balanced"])
def test_own_class_weights_outlast_tuning_twice_whatever_their_digits(db, own):
    collection = db.create("own", X, Y, class_weights=own)
    for _ in range(2):
        tuned(collection)
        assert collection.settings.class_weights == own


def test_the_record_outlasts_a_pickle_the_catalog_and_an_export(db, tmp_path):
    y = np.arange(200) % 2
    rings = np.random.default_rng(0).normal(size=(200, 16)) * (1 + y[:, None])
    collection = db.create("rings", rings, y, task="classification")
    best = pickle.loads(pickle.dumps(tune(collection, holdout=0.5))).best
    collection.configure(**best)
    collection.configure(k=3)
    collection.export(tmp_path / "rings.parquet")
    restored = db.restore(tmp_path / "rings.parquet", name="restored")
    assert restored.settings.class_weights == best["class_weights"]
    assert is_learned(restored.settings.class_weights)
    assert not is_learned(settings.check({"class_weights": dict(best["class_weights"])})["class_weights"])


def test_learned_class_weights_are_replaced_until_the_user_edits_or_retypes_them(db):
    collection = db.create("learned", X, Y, class_weights=Learned(LONG_FRACTIONS))
    assert tune(collection, holdout=0.5).best["class_weights"] != LONG_FRACTIONS
    edited = collection.settings.class_weights
    edited["a"] = 5
    for own in (LONG_FRACTIONS, edited):
        collection.configure(class_weights=own)
        tuned(collection)
        assert collection.settings.class_weights == own


def test_replacing_the_users_own_distance_is_announced_and_replacing_a_learned_one_is_not(db):
    points = np.random.default_rng(0).normal(size=(60, 4))
    collection = db.create("own", points, points[:, 0], feature_weights={1: 4}, aggregate="median")
    first = str(tuned(collection))
    assert "replace the stored feature_weights" in first
    assert 'replace aggregate="median"' in first
    assert collection.settings.feature_weights or collection.settings.projection
    assert "replace" not in str(tuned(collection))


def test_settings_without_a_record_are_stored_as_they_were_released_and_are_the_users():
    stored = json.loads(json.dumps(settings.to_json(Settings(class_weights=LONG_FRACTIONS))))
    assert list(stored) == list(Settings())
    assert not is_learned(settings.from_json(stored)["class_weights"])


def test_a_saved_result_is_calibrated_as_the_result_itself_is(db, url, tmp_path, capsys):
    random = np.random.default_rng(0)
    rows = random.normal(size=(150, 30))
    c = db.create("c", rows, rows[:, :10].sum(axis=1) + random.normal(size=150) > 0)
    assert main(["tune", "c", "--json", "--db", url]) == 0
    (saved := tmp_path / "saved.json").write_text(capsys.readouterr().out)
    assert main(["configure", "c", "--from", str(saved), "--db", url]) == 0
    c.calibrate(0.9)
    assert is_learned(c.settings.projection)
    best = json.loads(saved.read_text())["best"] | {"learn": False}
    plain = db.create("plain", rows, [row.target for row in c], **best)
    plain.calibrate(0.9)
    assert not is_learned(plain.settings.projection)
    queries = random.normal(size=(200, 30))
    assert plain.predict_set(queries) == c.predict_set(queries)
