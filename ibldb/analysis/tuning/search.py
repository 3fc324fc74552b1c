"""Finds better settings for a collection, and says how good they are on rows that had no say."""

from typing import Any

import numpy as np

from ibldb.analysis.tuning.expectation import expect
from ibldb.analysis.tuning.grid import GridSearch
from ibldb.analysis.tuning.result import Candidate, Tuning
from ibldb.common.progress import progress
from ibldb.learning import cross_validation
from ibldb.learning.automatic import AutomaticSearch
from ibldb.learning.budget import STEPS, Budget
from ibldb.learning.dataset import Source
from ibldb.learning.distances import influence
from ibldb.learning.relearning import is_tuned
from ibldb.learning.splits import prepare
from ibldb.settings import public, updated


def tune(
    collection: Source,
    *,
    cv: Any = None,
    holdout: float | None = None,
    test: Any = None,
    groups: Any = None,
    time: Any = None,
    seed: int = 0,
    scoring: str | None = None,
    seconds: float | None = None,
    **grid: Any,
) -> Tuning:
    """Search for better settings. Nothing is changed until they are passed to `configure`.

    With values to try, every combination is scored and the other settings stay as they are. With none,
    the distance itself is learned, as a collection does by itself but with more effort, along
    with k and the vote.

    Parameters
    ----------
    collection
        The collection.
    cv, holdout, test, groups, time, seed
        How to split the rows, as in `evaluate`.
    scoring
        The score to search for, as in `evaluate`.
    seconds
        About how long to take. The search then leaves out what does not fit, and returns the best so far.
    **grid
        For any setting but `index`, `history_days`, `filter_keys` and `text_model`, the values to try.

    Returns
    -------
    Tuning
        The best settings, the score to expect of them, and all candidates.

    Examples
    --------
    >>> ibldb.tune(birds, k=range(1, 31), weights=["uniform", "distance"]).best
    {'k': 3, 'weights': 'uniform'}
    >>> birds.configure(**ibldb.tune(birds).best)
    """
    budget = Budget(seconds)
    snapshot, splitter, notes = prepare(
        collection, cv=cv, holdout=holdout, test=test, groups=groups, time=time, seed=seed
    )
    if not grid and splitter.kind == "loo":
        splitter = splitter.without_loo()
        notes.append("A learned distance must be scored on rows that it did not see, so this used folds.")
    data, settings, folds = splitter.data, snapshot.encoder.settings, splitter.folds()
    scorer = data.scorer(scoring)
    given = snapshot, splitter, scorer, budget
    search = GridSearch(*given, grid) if grid else AutomaticSearch(*given)
    with progress("Tuning", STEPS) as budget.advance:
        outcome = search.search(folds, np.arange(len(snapshot.rows)))
        expectation = expect(search, outcome)
    if budget.ran_out:
        notes.append(f"seconds={seconds} cut the search short. With more it may find better settings.")
    notes += outcome.notes + cross_validation.fold_notes(data, folds)
    if test is None:
        notes += cross_validation.weighting_notes(settings, folds, is_tuned=is_tuned(settings))
    if not expectation["held_out"]:
        notes.append("The rows are too few to hold some out, so every score here flatters.")
    best = outcome.best
    if not grid:
        # Together these two tell `configure` to start from the settings, and go on learning.
        best = {"learned_distance": public(settings).learned_distance} | best | {"learn": True}
    return Tuning(
        name=snapshot.name,
        task=data.task,
        split=str(splitter),
        measure=scorer.measure,
        best=best,
        candidates=[
            Candidate(t.changes, t.distance, t.scores.score, splitter.standard_error(t.scores), t.loss)
            for t in outcome.tried
        ],
        feature_weights=None if grid else influence(data, updated(settings, outcome.best, data.task)),
        notes=notes,
        **expectation,
    )
