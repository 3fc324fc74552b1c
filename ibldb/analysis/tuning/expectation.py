"""The score to expect of a search's winner.

The winner's own score flatters it, and a repeat of the search without some rows shows by how much. Only a few
folds can afford such a repeat, and one fold's score is luck where a few rows hold most of the error. So the
winner is scored on the other folds too, less what it was seen to gain from being chosen. A search that is too
dear to repeat brings its own `checks`.
"""

import math
from contextlib import suppress
from typing import Any

from ibldb.errors import InvalidInput
from ibldb.learning import cross_validation
from ibldb.learning.scoring import Answered, Scorer, paired_error, score_folds
from ibldb.learning.search import BaseSearch, Outcome, Refit
from ibldb.learning.splits import Fold, Splitter
from ibldb.model.neighborhoods import Floats
from ibldb.settings import updated

# The search is repeated without one fold after another until this many rows have checked its choice.
_CHECKED_ROWS, _MOST_CHECKS = 250, 5
_ENOUGH_TO_CHOOSE = 500
# Further folds are scored until there are this many rows in all.
_TESTED_ROWS, _MOST_FOLDS = 4_000, 20


def expect(search: BaseSearch, winner: Outcome) -> dict[str, Any]:
    """The fields of a `Tuning` that say what to expect."""
    data, splitter, scorer, budget = search.data, search.splitter, search.scorer, search.budget
    settings = search.snapshot.encoder.settings
    compared = [updated(settings, winner.best, data.task), settings]
    most = min(cross_validation.affordable_queries(search.snapshot, compared), _TESTED_ROWS)

    def answer(fold: Fold, *choices: Refit) -> list[Answered]:
        """Each choice's answers, and last those of the current settings. The first count towards the score."""
        candidates = [updated(settings, refit(fold.train), data.task) for refit in choices]
        (fold,) = cross_validation.thinned([fold], most, splitter.seed)
        found = dict(cross_validation.answers(data, fold, search.fair([*candidates, settings], fold)))
        return [found[i] for i in range(len(found))]

    folds: list[list[Answered]] = []
    others: list[Fold] = []
    if winner.checks is not None:
        for choice, fold in budget.stage(winner.checks, 0.9):
            with suppress(InvalidInput):
                folds.append(answer(fold, choice))
    else:
        checks, others = _plan(splitter, most)
        # The winner answers beside each repeat, so that its lead can be taken off its score on the other folds.
        beside = [winner.refit] if others else []
        folds = [
            answer(fold, search.search(inner, fold.train).refit, *beside)
            for inner, fold in budget.stage(checks, 0.8)
        ]
    if not folds:
        return {"score": None, "standard_error": None, "current_score": None, "held_out": 0}
    checked = [Answered.join(side) for side in zip(*folds, strict=True)]
    for fold in others:
        # A row far outside this fold's training rows can overflow, and is in scale once all rows are fitted.
        with suppress(InvalidInput):
            if budget.allows():
                folds.append(answer(fold, winner.refit))
    expected, current = (score_folds(scorer, [found[side] for found in folds]) for side in (0, -1))
    total, error, held_out = expected.score, splitter.standard_error(expected), len(checked[0].actual)
    share = 1 - held_out / expected.size
    if share:
        optimism, its_error = _optimism(scorer, *(scorer.losses(s.answers, s.actual) for s in checked[:2]))
        total, error = max(total + scorer.sign * share * optimism, 0), math.hypot(error, share * its_error)
    rows = {"held_out": held_out, "tested": expected.size}
    return {"score": total, "standard_error": error, "current_score": current.score, **rows}


def _plan(splitter: Splitter, most: int) -> tuple[list[tuple[list[Fold], Fold]], list[Fold]]:
    """The folds that check a repeat of the search, each after that search's own folds; and the other folds."""
    checks, others, tested = [], [], 0
    for number, (visible, fold) in enumerate(splitter.nested()[:_MOST_FOLDS]):
        inner = splitter.folds(visible) if tested < _CHECKED_ROWS and number < _MOST_CHECKS else []
        if inner:
            # Three large folds choose about as well as more of them do.
            enough = cross_validation.tested(inner[-3:]) >= _ENOUGH_TO_CHOOSE
            checks.append((inner[-3:] if enough else inner, fold))
        elif tested < most:
            others.append(fold)
        tested += len(fold.test)
    return checks, others


def _optimism(scorer: Scorer, honest: Floats, winner: Floats) -> tuple[float, float]:
    """How much better the winner scores than a choice that never saw these rows, and its standard error."""
    means = float(honest.mean()), float(winner.mean())
    gain = scorer.sign * (scorer.of_loss(means[0]) - scorer.of_loss(means[1]))
    return max(gain, 0), paired_error(honest, winner) * scorer.slope(sum(means) / 2)
