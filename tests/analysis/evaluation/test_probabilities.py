"""Scores and out-of-fold probabilities, against scikit-learn's, and what the report makes of them."""

import pickle

import numpy as np
import pytest
from sklearn import metrics
from sklearn.datasets import make_classification
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict, cross_val_score
from sklearn.neighbors import KNeighborsClassifier

from ibldb import evaluate
from ibldb.analysis.report.page import page_of
from ibldb.errors import InvalidInput
from tests.analysis.evaluation.test_evaluation import scaled

X, CODES = make_classification(120, 5, n_informative=3, n_classes=3, weights=[0.15, 0.5], random_state=0)
TARGETS = {"two": np.where(CODES == 0, "bad", "good"), "three": CODES}
FOLDS = StratifiedKFold(5, shuffle=True, random_state=0)


@pytest.fixture(scope="module")
def made(shared_db):
    return {name: shared_db.create(name, X, y, task="classification") for name, y in TARGETS.items()}


@pytest.mark.parametrize("name", TARGETS)
def test_probabilities_and_their_scores_are_scikit_learns(made, name):
    y, result = TARGETS[name], evaluate(made[name], scoring="log_loss")
    learners = KNeighborsClassifier(), DummyClassifier(), DummyClassifier(), scaled(LogisticRegression())
    shares = [cross_val_predict(learner, X, y, cv=FOLDS, method="predict_proba") for learner in learners]
    np.testing.assert_allclose(result.probabilities, shares[0])
    assert (result.targets, result.positive) == (y.tolist(), min(y))
    assert [instance.target for instance in made[name].get(result.ids)] == result.targets
    scores = [learner.score for learner in (result.knn, *result.baselines)]
    assert scores == pytest.approx([metrics.log_loss(y, s) for s in shares], rel=1e-3)
    assert result.score == pytest.approx(result.log_loss)
    assert result.fold_scores == pytest.approx(
        -cross_val_score(learners[0], X, y, cv=FOLDS, scoring="neg_log_loss")
    )
    ranked = shares[0][:, 1] if name == "two" else shares[0]
    assert result.roc_auc == pytest.approx(metrics.roc_auc_score(y, ranked, multi_class="ovr"))
    squares = (shares[0] - (y[:, None] == np.unique(y))) ** 2
    assert result.brier == pytest.approx(squares.mean() if name == "two" else squares.sum(axis=1).mean())
    assert "smoothing=1" in result.notes[-1]


def test_folds_of_one_class_still_give_an_auc_and_guessing_gets_a_half(made):
    y = TARGETS["two"]
    result = evaluate(
        made["two"], scoring="roc_auc", groups=[f"{label}{i % 3}" for i, label in enumerate(y)], cv="loo"
    )
    assert result.score == pytest.approx(metrics.roc_auc_score(y, np.array(result.probabilities)[:, 1]))
    assert [learner.score for learner in result.baselines[:2]] == [0.5, 0.5]
    assert result.fold_scores == []
    assert "6 of the 6 folds test one class only" in str(result)
    good = X[y == "good"][:5], ["good"] * 5
    plain = evaluate(made["two"], test=good)
    assert (plain.roc_auc, plain.positive, plain.ids) == (None, None, [0, 1, 2, 3, 4])
    with pytest.raises(InvalidInput, match="needs test rows of two classes"):
        evaluate(made["two"], test=good, scoring="roc_auc")


def test_rows_without_an_answer_get_the_weighted_class_frequencies(shared_db):
    c = shared_db.create("few", [[0], [0], [1]], list("abb"), sample_weight=[1, 3, 4], method="lookup")
    result = evaluate(c, test=([[0], [9]], ["b", "a"]), scoring="brier")
    np.testing.assert_allclose(result.probabilities, [[1 / 4, 3 / 4], [1 / 8, 7 / 8]])
    assert [result.score, result.baselines[0].score] == pytest.approx([(1 / 16 + 49 / 64) / 2] * 2)


def test_regression_is_scored_by_its_absolute_error_on_request(shared_db, made):
    c = shared_db.create("amounts", X, np.exp(2 * X[:, 0]))
    result = evaluate(c, scoring="mae")
    assert result.score == pytest.approx(metrics.mean_absolute_error(result.actual, result.predicted))
    for collection, options, message in [
        (c, {"scoring": "f1"}, "in regression. Choose from rmse, mae"),
        (c, {"positive": 1}, "is for classification"),
        (made["two"], {"scoring": ["f1"]}, "Choose from accuracy"),
        (made["two"], {"positive": "Bad"}, "no class"),
    ]:
        with pytest.raises(InvalidInput, match=message):
            evaluate(collection, **options)


def test_the_thresholds_are_for_the_positive_class(made):
    result = evaluate(made["three"], positive=2)
    (table,) = page_of(result).sections[-1].parts
    assert [row[0] for row in table.rows] == [0.2, 0.4, 0.6, 0.8, 0.9]
    for threshold, flagged, _, precision, recall, _, f1 in table.rows:
        chosen = np.array(result.probabilities)[:, 2] >= threshold
        expected = metrics.precision_recall_fscore_support(CODES == 2, chosen, average="binary")[:3]
        assert (flagged, precision, recall, f1) == pytest.approx((chosen.sum(), *expected), abs=1e-3)


def test_a_result_that_was_pickled_without_probabilities_still_prints(made):
    result = evaluate(made["two"])
    for name in ("roc_auc", "log_loss", "brier", "positive", "ids", "targets", "probabilities"):
        del vars(result)[name]
    old = pickle.loads(pickle.dumps(result))
    assert "AUC" not in f"{old} {old!r}"
    assert page_of(old).sections[-1].title == "Confusion matrix"


@pytest.mark.parametrize("scoring", ["roc_auc", "balanced_accuracy"])
def test_a_rare_class_that_never_gets_a_vote_leaves_the_score_uncertain(db, scoring):
    noise = np.random.default_rng(6).normal(size=(1500, 3))
    result = evaluate(db.create("noise", noise, np.arange(1500) % 47 == 0), scoring=scoring)
    assert 0.025 < result.standard_error < 0.04
    assert abs(result.score - 0.5) < 2.5 * result.standard_error
