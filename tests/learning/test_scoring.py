"""Standard errors, against their textbook forms and against the spread that they are meant to cover."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest, sem, skew
from sklearn import metrics

from ibldb.learning.scoring import Answered, FoldScores, score_folds
from ibldb.learning.tasks import PROBLEMS, SCORERS
from ibldb.model.vote import Predictions


def scores_of(task, *folds):
    scores = FoldScores(PROBLEMS[task].scorers[0])
    for fold in folds:
        scores.add(*fold)
    return scores


@given(seed=st.integers(0, 1000), unit=st.sampled_from([1e-9, 1, 1e280]))
def test_the_error_of_an_rmse_is_the_delta_methods_widened_for_skew_and_for_averaging_folds(seed, unit):
    loss = np.random.default_rng(seed).lognormal(size=90)
    folds = np.split(loss, [20, 55])
    rmse = np.sqrt(loss.mean())
    error = sem(loss) / (2 * rmse) * (1 + 0.75 * skew(loss) / np.sqrt(90))
    expected = np.hypot(error, rmse - np.mean([np.sqrt(fold.mean()) for fold in folds]))
    scores = scores_of("regression", *((fold * unit,) for fold in folds))
    assert scores.standard_error() == pytest.approx(expected * np.sqrt(unit), abs=0, rel=1e-6)


def test_copies_of_rows_do_not_shrink_the_error():
    wrong = (np.random.default_rng(0).random(200) < 0.3).astype(float)
    copied = scores_of("classification", (np.tile(wrong, 9), np.tile(np.arange(200), 9)))
    assert copied.standard_error() == pytest.approx(sem(wrong), rel=0.01)


@pytest.mark.parametrize("mistakes", [0, 1, 3, 6])
def test_a_few_mistakes_leave_about_the_room_of_the_exact_binomial_interval(mistakes):
    scores = scores_of("classification", ((np.arange(400) < mistakes).astype(float),))
    exact = binomtest(mistakes, 400).proportion_ci().high
    assert 1 - scores.score + 2 * scores.standard_error() == pytest.approx(exact, rel=0.12)


def test_two_standard_errors_cover_the_rmse_of_long_tailed_errors():
    samples = np.random.default_rng(0).lognormal(0, 0.6, (300, 500)) ** 2
    made = [scores_of("regression", (loss,)) for loss in samples]
    assert np.mean([abs(s.score - np.exp(0.6**2)) < 2 * s.standard_error() for s in made]) > 0.93


def votes(random, size, classes):
    """Tied and zero shares, and a rare class."""
    actual = np.minimum(random.geometric(0.7, size) - 1, classes - 1)
    tally = random.poisson(0.6 + 2 * np.eye(classes)[actual]) + np.eye(classes)[0]
    return Predictions(tally.argmax(axis=1), tally / tally.sum(axis=1, keepdims=True)), actual


@pytest.mark.filterwarnings("ignore::UserWarning")
@given(seed=st.integers(0, 1000), classes=st.integers(2, 5))
def test_scores_are_scikit_learns_on_all_rows_though_a_fold_lacks_a_class(seed, classes):
    answers, actual = votes(np.random.default_rng(seed), 40, classes)
    actual[:2], answers.values[2], shares = [0, 1], -1, answers.shares
    present, squares = np.unique(actual), (shares - np.eye(classes)[actual]) ** 2
    expected = {
        "balanced_accuracy": metrics.balanced_accuracy_score(actual, answers.values),
        "f1": metrics.f1_score(
            actual, answers.values, labels=list({*actual, *answers.values} - {-1}), average="macro"
        ),
        "roc_auc": np.mean([metrics.roc_auc_score(actual == c, shares[:, c]) for c in present]),
        "log_loss": metrics.log_loss(actual, shares, labels=range(classes)),
        "brier": metrics.brier_score_loss(actual, shares[:, 1])
        if classes == 2
        else squares.sum(axis=1).mean(),
    }
    parts = np.split(np.argsort(actual), [7, 20])
    folds = [Answered(Predictions(answers.values[at], shares[at]), actual[at]) for at in parts]
    assert {name: score_folds(SCORERS[name], folds).score for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize("name", ["balanced_accuracy", "f1", "roc_auc", "brier"])
def test_standard_errors_match_the_spread_of_scores_with_a_rare_class(name):
    random = np.random.default_rng(0)
    made = [score_folds(SCORERS[name], [Answered(*votes(random, 400, 3))]) for _ in range(200)]
    spread = np.std([scores.score for scores in made])
    assert np.mean([scores.standard_error() for scores in made]) == pytest.approx(spread, rel=0.2)
