"""The bound on the mistakes among accepted answers, on answers whose true risk is known."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest

from ibldb.model.risk import BUDGETS, Curve, fewest_answers


def curve(is_wrong, clusters=None):
    """The first answer has the highest score."""
    size = len(is_wrong)
    return Curve(
        -np.arange(size, dtype=float), np.array(is_wrong), np.full(size, -1) if clusters is None else clusters
    )


def test_where_every_cut_is_just_over_the_budget_nine_runs_in_ten_accept_nothing():
    rng = np.random.default_rng(0)
    accepts = [curve(rng.random(5000) < 0.0201).counts(0.02)[0] > 0 for _ in range(150)]
    assert np.mean(accepts) < 0.1


def test_the_bound_is_clopper_and_pearsons():
    is_wrong = np.arange(2000) % 100 == 50
    upper = binomtest(20, 2000, alternative="less").proportion_ci(0.99).high
    assert curve(is_wrong).counts(upper * 1.001) == (2000, 20)
    assert curve(is_wrong).counts(upper * 0.999)[0] < 2000


@pytest.mark.parametrize("max_error", [0.01, 0.02, 0.2])
def test_it_takes_so_many_answers_without_a_mistake(max_error):
    fewest = fewest_answers(max_error)
    assert curve([False] * fewest).counts(max_error) == (fewest, 0)
    assert curve([False] * (fewest - 1)).counts(max_error) == (0, 0)


def test_mistakes_that_come_in_groups_are_weaker_evidence():
    clusters = np.arange(3000) % 100
    assert curve(clusters == 50).counts(0.02)[0] == 3000
    assert curve(clusters == 50, clusters).counts(0.02)[0] == 0


def test_room_in_the_budget_is_not_spent_on_guesses():
    is_wrong = np.append(np.zeros(4900, bool), np.arange(100) % 2 == 0)
    accepted, mistakes = curve(is_wrong).counts(0.02)
    assert 4800 <= accepted < 4950 and mistakes < 25


def test_confidence_follows_the_true_risk():
    rng = np.random.default_rng(0)
    risks = np.linspace(0, 0.6, 5000)
    found = curve(rng.random(5000) < risks).confidences(-np.arange(5000.0))
    assert np.abs(found - (1 - risks)).mean() < 0.02


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(0, 1500), st.floats(0, 0.5), st.integers(1, 50))
def test_a_larger_budget_accepts_no_less_and_equal_scores_stay_together(size, risk, levels):
    rng = np.random.default_rng(size)
    scores = rng.integers(levels, size=size).astype(float)
    is_wrong = rng.random(size) < risk * (1 - scores / levels)
    found = Curve(scores, is_wrong, np.full(size, -1))
    counts = [found.counts(budget) for budget in BUDGETS]
    assert counts == sorted(counts)
    for budget, (accepted, mistakes) in zip(BUDGETS, counts, strict=True):
        is_accepted = scores >= found.least_score(budget)
        assert (is_accepted.sum(), is_wrong[is_accepted].sum()) == (accepted, mistakes)
        assert mistakes <= budget * accepted
