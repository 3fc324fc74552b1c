"""No score comes from rows that the feature weights or the projection learned from."""

import json

import numpy as np
import pytest

import ibldb
from ibldb.learning import relearning
from ibldb.learning.dataset import Dataset
from ibldb.learning.distances import LEARNED, OF_CLASSES, MetricLearner
from ibldb.settings import Learned, Settings

RANDOM = np.random.default_rng(0)
X, NOISE = RANDOM.normal(size=(240, 40)), RANDOM.permutation(240) % 2 == 0
# Three standard errors of an accuracy of one half.
CHANCE = pytest.approx(0.5, abs=0.095)


def tuned(db, name, rows, targets, method, seen=None):
    """As after a `tune` in which this method won. On noise, which one wins is luck."""
    c = db.create(name, rows, targets, k=15, replace=True)
    train = Dataset.of(c._snapshot()).take(np.arange(seen or len(rows)))
    c.configure(**method.settings(MetricLearner(train, None, 0)))
    return c


def unguarded(analysis, c):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(relearning, "is_tuned", lambda _: False)
        return analysis(c)


@pytest.fixture(scope="module")
def noise(shared_db):
    c = tuned(shared_db, "noise", X, NOISE, OF_CLASSES[1])
    assert unguarded(ibldb.evaluate, c).score > 0.62
    return c


@pytest.mark.parametrize("split", [{}, {"cv": "loo"}, {"cv": "loo", "groups": np.arange(240) // 6}])
def test_evaluate_finds_nothing_in_noise(noise, split):
    result = ibldb.evaluate(noise, **split)
    assert (result.score, result.roc_auc) == (CHANCE, CHANCE)


def test_settings_that_went_through_json_are_learned_again_too(shared_db, noise):
    saved = json.loads(json.dumps(dict(noise.settings)))
    assert ibldb.evaluate(shared_db.create("saved", X, NOISE, **saved)).score == CHANCE


@pytest.mark.parametrize("split", [{}, {"cv": "loo"}])
def test_a_grid_finds_nothing_in_noise(noise, split):
    result = ibldb.tune(noise, k=[15, 25], **split)
    assert [result.score, result.current_score, result.candidates[0].score] == [CHANCE] * 3


def test_diagnose_and_audit_find_nothing_in_noise(noise):
    diagnosis, audit = ibldb.diagnose(noise), ibldb.audit(noise)
    assert diagnosis.learning_curve[-1].score == CHANCE
    assert diagnosis.locality.gain < diagnosis.locality.chance
    assert audit.reduction.full_score < unguarded(ibldb.audit, noise).reduction.full_score - 0.05


@pytest.mark.parametrize(("method", "seen"), [(LEARNED[0], None), (OF_CLASSES[1], 24)], ids=["all", "few"])
def test_the_score_is_that_of_new_rows(shared_db, method, seen):
    rows = np.random.default_rng(1).normal(size=(2400, 20))
    targets = rows[:, 0] * rows[:, 1] > 0 if seen else rows[:, 0] + rows[:, 1] > 0
    c = tuned(shared_db, "signal", rows[:400], targets[:400], method, seen)
    on_new_rows = (c.predict(rows[400:], search="bulk") == targets[400:]).mean()
    assert ibldb.evaluate(c).score == pytest.approx(on_new_rows, abs=0.06)


def test_the_users_own_distance_is_not_taken_for_a_tuned_one():
    for own in ({"a": 1, "b": 0.25}, {"a": 1, "b": 1 / 3}):
        assert not relearning.is_tuned(Settings(feature_weights=own))
    for own in ([1.0, 0.5], RANDOM.normal(size=2).tolist()):
        assert not relearning.is_tuned(Settings(projection={"a": own}))
    for learned in (Learned({"a": 1, "b": 0.25}), {"a": 1, "b": 0.31416}):
        assert relearning.is_tuned(Settings(feature_weights=learned))
