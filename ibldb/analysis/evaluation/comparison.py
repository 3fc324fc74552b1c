"""How well a collection predicts rows that it has not seen, beside simpler learners."""

from collections.abc import Sequence
from time import perf_counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.analysis import cross_validation, scoring
from ibldb.analysis.dataset import Dataset, Source
from ibldb.analysis.evaluation import baselines
from ibldb.analysis.evaluation.result import Evaluation, Learner
from ibldb.analysis.model import Model, Predictions
from ibldb.analysis.splits import Fold, Splitter, prepare
from ibldb.display import estimate
from ibldb.knn.neighborhoods import Floats
from ibldb.progress import progress
from ibldb.settings import Settings

# Leave-one-out fits the baselines again for each row while there are no more rows than this.
_MOST_REFITS = 200
_FEWEST_NEW_ROWS = 10


def evaluate(
    collection: Source,
    *,
    cv: Any = None,
    holdout: float | None = None,
    test: Any = None,
    groups: Any = None,
    time: Any = None,
    seed: int = 0,
) -> Evaluation:
    """Score a collection's settings on rows that it did not learn from. Nothing is changed.

    Parameters
    ----------
    collection
        The collection. Its scaling is fitted again on each fold's training rows.
    cv
        A number of folds, 5 by default and stratified for classes; `"loo"` for leave-one-out; or a
        scikit-learn splitter or pairs of positions, which count the instances oldest first.
    holdout
        Instead of `cv`, the share of the rows to test in a single split.
    test
        Instead of `cv`, separate test data: a table or file with the target column, or a tuple `(X, y)`.
    groups
        A feature or metadata column, or a value for each instance. No group is both learned and tested.
    time
        The same, for forward splits: each fold is tested on rows later than all that it learned from.
    seed
        Fixes the shuffling and any sampling.

    Returns
    -------
    Evaluation
        The scores, beside those of simpler learners on the same folds.

    Examples
    --------
    >>> result = ibldb.evaluate(birds, cv=5)
    >>> result.score > result.baselines[1].score
    True
    """
    snapshot, splitter, notes = prepare(
        collection, cv=cv, holdout=holdout, test=test, groups=groups, time=time, seed=seed
    )
    data, settings, all_folds = splitter.data, snapshot.encoder.settings, splitter.folds()
    folds = cross_validation.thinned(
        all_folds, cross_validation.affordable_queries(snapshot, [settings]), splitter.seed
    )
    notes += cross_validation.sample_notes(
        cross_validation.tested(folds), all_folds
    ) + cross_validation.fold_notes(data, folds)
    notes += cross_validation.weighting_notes(settings) if test is None else []
    with progress("Evaluating"):
        record = _knn(splitter, folds, settings)
        others = _baselines(splitter, folds, len(snapshot.encoder.owners), notes)
    knn = record.learner("kNN")
    if knn.answered < 1:
        notes.append(
            f"{1 - knn.answered:.1%} of the test rows got no answer. They {data.problem.unanswered}."
        )
    notes += _new_row_notes(data, folds, record.losses)
    actual = np.concatenate([data.targets[fold.test] for fold in folds])
    return Evaluation(
        name=snapshot.name,
        task=data.task,
        split=str(splitter),
        measure=scoring.measure(data.task),
        score=knn.score,
        standard_error=knn.standard_error,
        fold_scores=record.scores.fold_scores,
        tested=record.scores.size,
        duplicates=cross_validation.duplicates(data, folds),
        knn=knn,
        baselines=others,
        notes=notes,
        **data.problem.details(np.concatenate(record.values), actual, data.classes),
    )


class _Record:
    """One learner's answers and times, fold by fold."""

    def __init__(self, splitter: Splitter) -> None:
        self._splitter, self.scores = splitter, scoring.FoldScores(splitter.data.task)
        self.values: list[NDArray[Any]] = []
        self.losses: list[Floats] = []
        self._answered, self._learning, self._answering = 0, 0.0, 0.0

    def add(self, fold: Fold, train: Dataset, answers: Predictions, started: float, learned: float) -> None:
        self._learning += learned - started
        self._answering += perf_counter() - learned
        self._answered += int(answers.answered.sum())
        self.values.append(train.problem.filled(answers.values, train.targets))
        self.losses.append(scoring.losses(answers, self._splitter.data.targets[fold.test], train))
        self.scores.add(self.losses[-1], cross_validation.clusters(self._splitter.data, fold))

    def learner(self, name: str, *, pooled: bool = False) -> Learner:
        scores = self.scores
        if pooled:
            scores = scoring.FoldScores(self._splitter.data.task)
            scores.add(np.concatenate(self.losses))
        error = self._splitter.standard_error(scores)
        return Learner(
            name, scores.score, error, self._answered / scores.size, self._learning, self._answering
        )


def _knn(splitter: Splitter, folds: Sequence[Fold], settings: Settings) -> _Record:
    record = _Record(splitter)
    for fold in folds:
        train, started = splitter.data.take(fold.train), perf_counter()
        model, learned = Model(train, settings), perf_counter()
        answers = cross_validation.search(model, splitter.data, fold, settings.k).answer(settings)
        record.add(fold, train, answers, started, learned)
    return record


def _new_row_notes(data: Dataset, folds: Sequence[Fold], losses: Sequence[Floats]) -> list[str]:
    """Duplicates shift a score, which no error bar covers, so the other rows get a score of their own."""
    is_new = ~np.concatenate([cross_validation.is_repeat(data, fold) for fold in folds])
    if is_new.all() or is_new.sum() < _FEWEST_NEW_ROWS:
        return []
    keys = np.concatenate([data.keys[fold.test] for fold in folds])[is_new]
    scores = scoring.FoldScores(data.task)
    scores.add(np.concatenate(losses)[is_new], np.unique(keys, return_inverse=True)[1])
    score = estimate(scores.score, scores.standard_error())
    return [
        f"On the {scores.size:,} test rows without a duplicate, the {data.problem.scorer.name} is {score}."
    ]


def _baselines(splitter: Splitter, folds: Sequence[Fold], width: int, notes: list[str]) -> list[Learner]:
    data, pooled = splitter.data, folds[0].leaves_out
    if pooled:
        rows, tests = folds[0].train, folds[0].test
        count = len(tests) if len(tests) <= _MOST_REFITS else 10
        parts = np.array_split(np.random.default_rng(splitter.seed).permutation(tests), count)
        folds = [Fold(np.setdiff1d(rows, part), part) for part in parts]
        if count < len(tests):
            notes.append(f"The baselines leave out the same rows in {count} batches, not one at a time.")
    if (room := baselines.linear_room(data, width)) < max(len(fold.train) for fold in folds):
        notes.append(f"To save time, the linear baseline learned from a sample of {room:,} rows.")
    learners = baselines.learners(data)
    records = {name: _Record(splitter) for name in learners}
    for fold in folds:
        train, queries = data.take(fold.train), data.take(fold.test)
        for name, learn in learners.items():
            started = perf_counter()
            answer, learned = learn(train), perf_counter()
            records[name].add(fold, train, answer(queries), started, learned)
    return [record.learner(name, pooled=pooled) for name, record in records.items()]
