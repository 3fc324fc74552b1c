"""How well a collection predicts rows that it has not seen, beside simpler learners."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.analysis import scoring, trials
from ibldb.analysis.dataset import Dataset, Source, sample
from ibldb.analysis.evaluation import baselines
from ibldb.analysis.model import Answers, Model
from ibldb.analysis.splits import Fold, Splitter, prepare
from ibldb.display import Printable, Table, text
from ibldb.labels import Label
from ibldb.progress import progress
from ibldb.settings import Settings

_MOST_PAIRS = 5_000
_MOST_CLASSES = 1_000
_MOST_PRINTED_CLASSES = 15
# Leave-one-out fits the baselines again for each row while there are no more rows than this.
_MOST_REFITS = 200


@dataclass(frozen=True)
class Learner:
    """One learner's score, the share of test rows that it answered, and its time over all folds."""

    name: str
    score: float
    standard_error: float
    answered: float
    learn_seconds: float
    answer_seconds: float


@dataclass(frozen=True)
class Evaluation(Printable):
    """What `evaluate` found. Print it to read it.

    Attributes
    ----------
    measure, score, standard_error
        `"accuracy"` or `"RMSE"`, as the mean of the `fold_scores`, and its uncertainty.
    tested, duplicates
        The number of test rows, and of those with the very features of one of their training rows.
    knn, baselines
        The collection's own predictor; and plain lookup, the majority class or mean, and a linear model.
    balanced_accuracy, f1
        In classification: recall and F1, each averaged over the classes.
    confusion
        `confusion[i][j]` counts the rows of `classes[i]` that were answered with `classes[j]`. It is `None`
        beyond 1,000 classes.
    mae, r2
        In regression: the mean absolute error and the share of variance explained.
    actual, predicted
        In regression: the targets and answers of up to 5,000 test rows.
    notes
        Anything that bears on trusting the score.
    """

    name: str
    task: str
    split: str
    measure: str
    score: float
    standard_error: float
    fold_scores: list[float]
    tested: int
    duplicates: int
    knn: Learner
    baselines: list[Learner]
    notes: list[str]
    balanced_accuracy: float | None = None
    f1: float | None = None
    classes: list[Label] | None = field(default=None, repr=False)
    confusion: list[list[int]] | None = field(default=None, repr=False)
    mae: float | None = None
    r2: float | None = None
    actual: list[float] | None = field(default=None, repr=False)
    predicted: list[float] | None = field(default=None, repr=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write this result, with its plots, as one self-contained HTML page."""
        from ibldb.analysis.report.page import save

        save(self, path)

    def _blocks(self) -> list[str | Table]:
        details = {"balanced accuracy": self.balanced_accuracy, "F1": self.f1, "MAE": self.mae, "R²": self.r2}
        rows = [
            [
                x.name,
                x.score,
                _rough(x.standard_error),
                f"{x.answered:.0%}",
                _time(x.learn_seconds),
                _time(x.answer_seconds),
            ]
            for x in (self.knn, *self.baselines)
        ]
        blocks: list[str | Table] = [
            f"Evaluation of {self.name}: {self.split}, {self.tested:,} test rows",
            f"{self.measure} {text(self.score)} ± {text(_rough(self.standard_error))}"
            + "".join(f", {name} {text(value)}" for name, value in details.items() if value is not None),
            "",
            Table(["learner", self.measure, "±", "answered", "to learn", "to answer"], rows),
        ]
        if self.classes and self.confusion and len(self.classes) <= _MOST_PRINTED_CLASSES:
            counts = [[text(label), *row] for label, row in zip(self.classes, self.confusion, strict=True)]
            blocks += ["", Table(["actual \\ predicted", *self.classes], counts)]
        return blocks + [""] * bool(self.notes) + [f"Note: {note}" for note in self.notes]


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
    folds = trials.thinned(all_folds, trials.affordable_queries(snapshot, [settings]), splitter.seed)
    notes += trials.sample_notes(trials.tested(folds), all_folds) + trials.fold_notes(data, folds)
    notes += trials.weighting_notes(settings) if test is None else []
    with progress("Evaluating"):
        record = _knn(splitter, folds, settings)
        others = _baselines(splitter, folds, len(snapshot.encoder.owners), notes)
    knn = record.learner("kNN")
    if knn.answered < 1:
        scored = "are scored as the training mean" if data.is_regression else "count as wrong"
        notes.append(f"{1 - knn.answered:.1%} of the test rows got no answer. They {scored}.")
    return Evaluation(
        name=snapshot.name,
        task=data.task,
        split=str(splitter),
        measure=scoring.measure(data.task),
        score=knn.score,
        standard_error=knn.standard_error,
        fold_scores=record.tally.fold_scores,
        tested=record.tally.size,
        duplicates=trials.duplicates(data, folds),
        knn=knn,
        baselines=others,
        notes=notes,
        **_details(
            data, np.concatenate([data.targets[f.test] for f in folds]), np.concatenate(record.values)
        ),
    )


class _Record:
    """One learner's answers and times, fold by fold."""

    def __init__(self, splitter: Splitter) -> None:
        self._splitter, self.tally = splitter, scoring.Tally(splitter.data.task)
        self.values: list[NDArray[Any]] = []
        self._losses: list[NDArray[Any]] = []
        self._answered, self._learning, self._answering = 0, 0.0, 0.0

    def add(self, fold: Fold, train: Dataset, answers: Answers, started: float, learned: float) -> None:
        self._learning += learned - started
        self._answering += perf_counter() - learned
        self._answered += int(answers.answered.sum())
        self.values.append(scoring.filled(answers, train))
        self._losses.append(scoring.losses(answers, self._splitter.data.targets[fold.test], train))
        self.tally.add(self._losses[-1])

    def learner(self, name: str, *, pooled: bool = False) -> Learner:
        tally = self.tally
        if pooled:
            tally = scoring.Tally(self._splitter.data.task)
            tally.add(np.concatenate(self._losses))
        error = tally.standard_error(dependent=self._splitter.is_dependent)
        return Learner(name, tally.score, error, self._answered / tally.size, self._learning, self._answering)


def _knn(splitter: Splitter, folds: Sequence[Fold], settings: Settings) -> _Record:
    record = _Record(splitter)
    for fold in folds:
        train, started = splitter.data.take(fold.train), perf_counter()
        model, learned = Model(train, settings), perf_counter()
        answers = trials.search(model, splitter.data, fold, settings.k).answer(settings)
        record.add(fold, train, answers, started, learned)
    return record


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


def _details(data: Dataset, actual: NDArray[Any], predicted: NDArray[Any]) -> dict[str, Any]:
    if data.is_regression:
        mae, r2 = scoring.amount_scores(actual, predicted)
        kept = sample(np.arange(len(actual)), _MOST_PAIRS)
        return {"mae": mae, "r2": r2, "actual": actual[kept].tolist(), "predicted": predicted[kept].tolist()}
    count = len(data.classes)
    balanced, f1 = scoring.class_scores(actual, predicted, count)
    confusion = scoring.confusion(actual, predicted, count) if count <= _MOST_CLASSES else None
    return {"balanced_accuracy": balanced, "f1": f1, "classes": list(data.classes), "confusion": confusion}


def _rough(value: float) -> float:
    return float(f"{value:.2g}")


def _time(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.1f} s"
