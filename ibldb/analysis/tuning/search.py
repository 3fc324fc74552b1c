"""Finds better settings for a collection, and says how good they are on rows that had no say."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ibldb.admin.snapshot import Snapshot
from ibldb.analysis import cross_validation
from ibldb.analysis.dataset import Source
from ibldb.analysis.splits import Fold, Splitter, prepare
from ibldb.analysis.tuning.automatic import AutomaticSearch
from ibldb.analysis.tuning.distances import influence
from ibldb.analysis.tuning.expectation import expect
from ibldb.analysis.tuning.grid import GridSearch
from ibldb.analysis.tuning.outcome import Outcome, Search
from ibldb.analysis.tuning.result import Candidate, Tuning
from ibldb.knn.neighborhoods import Positions
from ibldb.progress import progress
from ibldb.settings import updated


def tune(
    collection: Source,
    *,
    cv: Any = None,
    holdout: float | None = None,
    test: Any = None,
    groups: Any = None,
    time: Any = None,
    seed: int = 0,
    **grid: Any,
) -> Tuning:
    """Search for better settings. Nothing is changed until they are passed to `configure`.

    With values to try, every combination is scored and the other settings stay as they are. With none,
    the distance itself is learned, as feature weights and a projection, along with k and the vote.

    Parameters
    ----------
    collection
        The collection.
    cv, holdout, test, groups, time, seed
        How to split the rows, as in `evaluate`.
    **grid
        For any setting but `index`, the values to try.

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
    snapshot, splitter, notes = prepare(
        collection, cv=cv, holdout=holdout, test=test, groups=groups, time=time, seed=seed
    )
    if not grid and splitter.kind == "loo":
        splitter = splitter.without_loo()
        notes.append("A learned distance must be scored on rows that it did not see, so this used folds.")
    data, settings, folds = splitter.data, snapshot.encoder.settings, splitter.folds()
    search: Search = (
        _grid_search(snapshot, splitter, grid)
        if grid
        else AutomaticSearch(snapshot, data, splitter.seed).search
    )
    with progress("Tuning"):
        outcome = search(folds, np.arange(len(snapshot.rows)))
        expectation = expect(snapshot, splitter, search, outcome)
    notes += outcome.notes + cross_validation.fold_notes(data, folds)
    notes += cross_validation.weighting_notes(settings) if test is None else []
    if not expectation["held_out"]:
        notes.append("The rows are too few to hold some out, so every score here flatters.")
    return Tuning(
        name=snapshot.name,
        task=data.task,
        split=str(splitter),
        measure=data.problem.measure,
        best=outcome.best,
        candidates=[
            Candidate(t.changes, t.distance, t.scores.score, splitter.standard_error(t.scores), t.loss)
            for t in outcome.tried
        ],
        feature_weights=None if grid else influence(data, updated(settings, outcome.best, data.task)),
        notes=notes,
        **expectation,
    )


def _grid_search(snapshot: Snapshot, splitter: Splitter, given: dict[str, Any]) -> Search:
    grid = GridSearch(given, snapshot.encoder.settings, snapshot.task)
    most = cross_validation.affordable_queries(snapshot, grid.candidates)

    def search(folds: Sequence[Fold], _: Positions) -> Outcome:
        used = cross_validation.thinned(folds, most, splitter.seed)
        return replace(
            grid.search(splitter.data, used),
            notes=cross_validation.sample_notes(cross_validation.tested(used), folds, "chose the winner"),
        )

    return search
