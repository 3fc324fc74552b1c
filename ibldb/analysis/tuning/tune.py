"""Finds better settings for a collection, and says how good they are on rows that had no say."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ibldb.admin.snapshot import Snapshot
from ibldb.analysis import scoring, trials
from ibldb.analysis.dataset import Source
from ibldb.analysis.scoring import Tally
from ibldb.analysis.splits import Fold, Splitter, prepare
from ibldb.analysis.tuning.automatic import Automatic
from ibldb.analysis.tuning.distances import influence
from ibldb.analysis.tuning.grid import Grid, Outcome
from ibldb.display import Printable, Table, text
from ibldb.knn.neighborhoods import Positions
from ibldb.progress import progress
from ibldb.settings import updated

# The search is repeated without one fold after another until this many rows have checked its choice.
_CHECKED_ROWS = 250
_MOST_CHECKS, _MOST_CHECKED_ROWS = 5, 4_000
_ENOUGH_TO_CHOOSE = 500
_MOST_PRINTED = 12

# Judges on the folds, and learns whatever it proposes from the rows.
Search = Callable[[Sequence[Fold], Positions], Outcome]


@dataclass(frozen=True)
class Candidate:
    """Settings that were tried, and their score. `distance` names a learned distance."""

    settings: dict[str, Any]
    distance: str | None
    score: float
    standard_error: float


@dataclass(frozen=True)
class Tuning(Printable):
    """What `tune` found. Print it to read it.

    Attributes
    ----------
    best
        The winning settings, for `collection.configure(**result.best)`.
    measure, score, standard_error
        `"accuracy"` or `"RMSE"` on `held_out` rows that played no part in the choice: the search was run
        without them. This is the score to expect. It is `None` when there are too few rows to spare.
    current_score
        The score of the collection's present settings on those same rows.
    candidates
        All that was tried, best first. The winner's score here flatters it, because it won by that score.
    feature_weights
        How far each feature moves the learned distance, from 0 to 1. `None` after a grid search.
    notes
        Anything that bears on trusting the scores.
    """

    name: str
    task: str
    split: str
    measure: str
    best: dict[str, Any] = field(repr=False)
    score: float | None
    standard_error: float | None
    current_score: float | None
    held_out: int
    candidates: list[Candidate] = field(repr=False)
    feature_weights: dict[str | int, float] | None = field(repr=False)
    notes: list[str]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write this result, with its plots, as one self-contained HTML page."""
        from ibldb.analysis.report.page import save

        save(self, path)

    def _blocks(self) -> list[str | Table]:
        best = (
            f"{name}={_brief(name, value)}"
            for name, value in self.best.items()
            if value is not None or self.feature_weights is None
        )
        blocks: list[str | Table] = [
            f"Tuning of {self.name}: {len(self.candidates):,} candidates, {self.split}",
            f"Best: {', '.join(best)}",
        ]
        if self.score is not None:
            blocks.append(
                f"Held-out {self.measure}: {text(self.score)} ± {self.standard_error:.2g} on "
                f"{self.held_out:,} rows that had no part in the choice; the current settings score "
                f"{text(self.current_score)}"
            )
        blocks += ["", self._table()]
        if self.feature_weights:
            heaviest = sorted(self.feature_weights.items(), key=lambda item: -item[1])[:_MOST_PRINTED]
            blocks += ["", Table(["feature", "weight"], [[str(name), round(w, 2)] for name, w in heaviest])]
        return blocks + [""] * bool(self.notes) + [f"Note: {note}" for note in self.notes]

    def _table(self) -> Table:
        """The leading candidates, or the leader for each learned distance."""
        leaders = {c.distance: c for c in reversed(self.candidates)}
        shown = [c for c in self.candidates if c.distance is None or leaders[c.distance] is c][:_MOST_PRINTED]
        names = list(dict.fromkeys(name for candidate in shown for name in candidate.settings))
        named = ["distance"] * any(leaders)
        names = [name for name in names if not (named and name in ("metric", "scale"))]
        rows = [
            [
                *[c.distance] * len(named),
                *(_brief(name, c.settings.get(name)) for name in names),
                c.score,
                float(f"{c.standard_error:.2g}"),
            ]
            for c in shown
        ]
        return Table([*named, *names, self.measure, "±"], rows)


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
        The best settings, their score on rows that had no part in the choice, and all candidates.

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
        notes.append("A learned distance must be judged on rows that it did not see, so this used folds.")
    data, settings, folds = splitter.data, snapshot.encoder.settings, splitter.folds()
    search: Search = (
        _grid_search(snapshot, splitter, grid) if grid else Automatic(snapshot, data, splitter.seed).search
    )
    with progress("Tuning"):
        outcome = search(folds, np.arange(len(snapshot.rows)))
        chosen, current = _check(snapshot, splitter, search)
    notes += outcome.notes + trials.fold_notes(data, folds)
    notes += trials.weighting_notes(settings) if test is None else []
    notes += [] if chosen.size else ["The rows are too few to hold some out, so every score here flatters."]
    dependent = splitter.is_dependent
    return Tuning(
        name=snapshot.name,
        task=data.task,
        split=str(splitter),
        measure=scoring.measure(data.task),
        best=outcome.best,
        score=chosen.score if chosen.size else None,
        standard_error=chosen.standard_error(dependent=dependent) if chosen.size else None,
        current_score=current.score if chosen.size else None,
        held_out=chosen.size,
        candidates=[
            Candidate(changes, distance, tally.score, tally.standard_error(dependent=dependent))
            for changes, distance, tally in outcome.tried
        ],
        feature_weights=None if grid else influence(data, updated(settings, outcome.best, data.task)),
        notes=notes,
    )


def _grid_search(snapshot: Snapshot, splitter: Splitter, given: dict[str, Any]) -> Search:
    grid = Grid(given, snapshot.encoder.settings, snapshot.task)
    most = trials.affordable_queries(snapshot, grid.candidates)

    def search(folds: Sequence[Fold], _: Positions) -> Outcome:
        used = trials.thinned(folds, most, splitter.seed)
        return replace(
            grid.search(splitter.data, used), notes=trials.sample_notes(trials.tested(used), folds)
        )

    return search


def _check(snapshot: Snapshot, splitter: Splitter, search: Search) -> tuple[Tally, Tally]:
    """The scores of the search's choice and of the current settings, on rows that it never saw."""
    data, settings = splitter.data, snapshot.encoder.settings
    chosen, current = Tally(data.task), Tally(data.task)
    for visible, outer in splitter.nested()[:_MOST_CHECKS]:
        if chosen.size < _CHECKED_ROWS and (inner := splitter.folds(visible)):
            # Three large folds choose about as well as more of them do.
            inner = inner[-3:] if trials.tested(inner[-3:]) >= _ENOUGH_TO_CHOOSE else inner
            both = [updated(settings, search(inner, outer.train).best, data.task), settings]
            most = min(trials.affordable_queries(snapshot, both), _MOST_CHECKED_ROWS)
            folds = trials.thinned([outer], most, splitter.seed)
            trials.run(data, folds, both, [chosen, current])
    return chosen, current


def _brief(name: str, value: Any) -> Any:
    if name == "projection" and value:
        return f"({len(value):,} to {len(next(iter(value.values()))):,} dimensions)"
    return f"({len(value):,} weights)" if isinstance(value, dict) and len(str(value)) > 36 else value
