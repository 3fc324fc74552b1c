"""The score to expect of a search's winner.

The winner's own score flatters it, and a repeat of the search without some rows shows by how much. Only a few
folds can afford such a repeat, and one fold's score is luck where a few rows hold most of the error. So the
winner is scored on the other folds too, less what it was seen to gain from being chosen.
"""

import math
from contextlib import suppress
from typing import Any

import numpy as np

from ibldb.admin.snapshot import Snapshot
from ibldb.analysis import cross_validation
from ibldb.analysis.scoring import FoldScores, paired_error
from ibldb.analysis.splits import Fold, Splitter
from ibldb.analysis.tasks import Problem
from ibldb.analysis.tuning.outcome import Outcome, Search
from ibldb.errors import InvalidInput
from ibldb.knn.neighborhoods import Floats
from ibldb.settings import updated

# The search is repeated without one fold after another until this many rows have checked its choice.
_CHECKED_ROWS, _MOST_CHECKS = 250, 5
_ENOUGH_TO_CHOOSE = 500
# Further folds are scored until there are this many rows in all.
_TESTED_ROWS, _MOST_FOLDS = 4_000, 20


def expect(snapshot: Snapshot, splitter: Splitter, search: Search, winner: Outcome) -> dict[str, Any]:
    """The fields of a `Tuning` that say what to expect."""
    data, settings = splitter.data, snapshot.encoder.settings
    expected, current = FoldScores(data.task), FoldScores(data.task)
    affordable = cross_validation.affordable_queries(
        snapshot, [updated(settings, winner.best, data.task), settings]
    )
    most = min(affordable, _TESTED_ROWS)

    def score(fold: Fold, *outcomes: Outcome) -> list[Floats]:
        """Each outcome's losses. The first one's count towards the score."""
        candidates = [updated(settings, outcome.refit(fold.train), data.task) for outcome in outcomes]
        (fold,) = cross_validation.thinned([fold], most, splitter.seed)
        losses = dict(cross_validation.losses(data, fold, [*candidates, settings]))
        clusters = cross_validation.clusters(data, fold)
        expected.add(losses[0], clusters)
        current.add(losses[len(candidates)], clusters)
        return [losses[i] for i in range(len(candidates))]

    checks, others = _plan(splitter, most)
    if not checks:
        return {"score": None, "standard_error": None, "current_score": None, "held_out": 0}
    checked = [score(fold, search(inner, fold.train), *[winner] * bool(others)) for inner, fold in checks]
    held_out = expected.size
    for fold in others:
        # A row far outside this fold's training rows can overflow, and is in scale once all rows are fitted.
        with suppress(InvalidInput):
            score(fold, winner)
    total, error = expected.score, splitter.standard_error(expected)
    if share := 1 - held_out / expected.size:
        problem = data.problem
        optimism, its_error = _optimism(problem, *map(np.concatenate, zip(*checked, strict=True)))
        total, error = max(total + problem.sign * share * optimism, 0), math.hypot(error, share * its_error)
    rows = {"held_out": held_out, "tested": expected.size}
    return {"score": total, "standard_error": error, "current_score": current.score, **rows}


def _plan(splitter: Splitter, most: int) -> tuple[list[tuple[list[Fold], Fold]], list[Fold]]:
    """The folds that check a repeat of the search, each after that search's own folds; and the other folds."""
    checks, others, tested = [], [], 0
    for number, (visible, fold) in enumerate(splitter.nested()[:_MOST_FOLDS]):
        if tested < _CHECKED_ROWS and number < _MOST_CHECKS and (inner := splitter.folds(visible)):
            # Three large folds choose about as well as more of them do.
            enough = cross_validation.tested(inner[-3:]) >= _ENOUGH_TO_CHOOSE
            checks.append((inner[-3:] if enough else inner, fold))
        elif tested < most:
            others.append(fold)
        tested += len(fold.test)
    return checks, others


def _optimism(problem: Problem, honest: Floats, winner: Floats) -> tuple[float, float]:
    """How much better the winner scores than a choice that never saw these rows, and its standard error."""
    means = float(honest.mean()), float(winner.mean())
    gain = problem.sign * (problem.score(means[0]) - problem.score(means[1]))
    return max(gain, 0), paired_error(honest, winner) * problem.slope(sum(means) / 2)
