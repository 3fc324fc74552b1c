"""How well a collection predicts rows that it has not seen, beside simpler learners."""

from collections.abc import Callable, Sequence
from functools import partial
from time import perf_counter
from typing import Any

import numpy as np

from ibldb.analysis import caveats
from ibldb.analysis.evaluation import baselines, probabilities
from ibldb.analysis.evaluation.result import Evaluation, Learner
from ibldb.common.display import estimate
from ibldb.common.labels import Label
from ibldb.common.progress import progress
from ibldb.errors import InvalidInput, keyword, shown
from ibldb.learning import cross_validation, held_out
from ibldb.learning.dataset import Dataset, Source
from ibldb.learning.memory import Model
from ibldb.learning.relearning import Relearner, is_tuned
from ibldb.learning.scoring import Answered, Scorer, score_folds
from ibldb.learning.splits import Fold, Splitter, prepare
from ibldb.model.evidence import Automated
from ibldb.model.risk import checked_tolerance
from ibldb.model.vote import Predictions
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
    scoring: str | None = None,
    positive: Label | None = None,
    tolerance: float | None = None,
) -> Evaluation:
    """Score a collection's settings on rows that it did not learn from. Nothing is changed.

    Parameters
    ----------
    collection
        The collection. Its scaling is fitted again on each fold's training rows, and so are the feature
        weights or the projection that `tune` learned.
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
        With `groups` too, those rows are also of other groups.
    seed
        Fixes the shuffling and any sampling.
    scoring
        The score to compare the learners by. For classes `"accuracy"` (the default), `"balanced_accuracy"`,
        `"f1"`, `"roc_auc"`, `"log_loss"` or `"brier"`; for numbers `"rmse"` (the default) or `"mae"`.
    positive
        The class that the report's curves and thresholds are for, by default a rare one. No score depends on it.
    tolerance
        For numbers: how far off is a mistake, as in `Collection.decide`. The share that it would accept needs this.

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
    data = splitter.data
    settings = snapshot.encoder.settings
    all_folds = splitter.folds()
    most = cross_validation.affordable_queries(snapshot, [settings])
    folds = cross_validation.thinned(all_folds, most, splitter.seed)
    notes += cross_validation.sample_notes(folds, all_folds, "was scored")
    notes += cross_validation.fold_notes(data, folds)
    if test is None:
        notes += cross_validation.weighting_notes(settings, folds, is_tuned=is_tuned(settings))

    rows = np.concatenate([fold.test for fold in folds])
    scorer = data.scorer(scoring)
    actual = data.targets[rows]
    if not scorer.is_defined(actual):
        raise InvalidInput(
            f"{keyword('scoring', scoring)} needs test rows of two classes, and all are {shown(data.label(actual[0]))}."
            " Test on more rows, or use another score."
        )
    chosen = probabilities.positive_class(data, actual, positive)
    tolerance = checked_tolerance(tolerance, has_classes=bool(data.classes))
    decides = bool(data.classes) or tolerance is not None
    judged: list[held_out.Answers] = []

    relearner = Relearner(data, settings, folds)

    def learn(train: Dataset, fold: Fold) -> baselines.Answerer:
        if fold.leaves_out:
            model = relearner.model(train)
        else:
            model = Model(train, relearner.fair(settings, fold, folds) if test is None else settings)

        def answer(fold: Fold) -> Predictions:
            predictor = cross_validation.search(model, data, fold, settings.k)
            votes = predictor.vote(model.settings)
            if decides:
                judged.append(held_out.answered(model, predictor, data, fold.test, votes))
            return votes

        return answer

    with progress("Evaluating"):
        knn, by_fold = _run("kNN", learn, splitter, folds, scorer)
        others = _baselines(splitter, folds, scorer, len(snapshot.encoder.owners), notes)
    scored = Answered.join(by_fold)
    predicted = scored.answers.values
    fold_scores = [scorer.score(f.answers, f.actual) for f in by_fold if scorer.is_defined(f.actual)]
    lacking = len(folds) - len(fold_scores)
    if lacking:
        notes.append(
            f"{lacking} of the {len(folds)} folds test one class only, and have no score of their own."
        )
    if knn.answered < 1:
        notes.append(
            f"{1 - knn.answered:.1%} of the test rows got no answer. They {data.problem.unanswered}."
        )
    notes += _new_row_notes(data, folds, scorer, scored)
    if data.problem.is_stratified:
        # No weight helps a class that was not learned, and that has its own note.
        learned = np.concatenate([np.isin(data.targets[f.test], data.targets[f.train]) for f in folds])
        notes += caveats.missed_notes(data, settings, predicted[learned], actual[learned])
    notes += probabilities.zero_notes(scored, settings)
    return Evaluation(
        name=snapshot.name,
        task=data.task,
        split=str(splitter),
        measure=scorer.measure,
        score=knn.score,
        standard_error=knn.standard_error,
        fold_scores=fold_scores,
        tested=len(rows),
        duplicates=cross_validation.duplicates(data, folds),
        knn=knn,
        baselines=others,
        notes=notes,
        automated=_automated(judged, data, settings, tolerance) if decides else None,
        **data.problem.details(predicted, actual, data.classes),
        **probabilities.fields(snapshot, data, rows, scored, chosen),
    )


def _automated(
    judged: Sequence[held_out.Answers], data: Dataset, settings: Settings, tolerance: float | None
) -> list[Automated]:
    return held_out.evidence(held_out.Answers.join(judged), data, settings).at_budgets(tolerance or 0.0)


def _run(
    name: str,
    learn: Callable[[Dataset, Fold], baselines.Answerer],
    splitter: Splitter,
    folds: Sequence[Fold],
    scorer: Scorer,
    *,
    pooled: bool = False,
) -> tuple[Learner, list[Answered]]:
    """One learner's result, and its answers as they were scored: by fold, unless they are `pooled` as one."""
    data = splitter.data
    by_fold = []
    answered = 0
    learning = 0.0
    answering = 0.0
    for fold in folds:
        train = data.take(fold.train)
        started = perf_counter()
        answer = learn(train, fold)
        learned = perf_counter()
        answers = answer(fold)
        done = perf_counter()
        learning += learned - started
        answering += done - learned
        answered += int(answers.answered.sum())
        clusters = cross_validation.clusters(data, fold)
        by_fold.append(Answered(train.filled(answers), data.targets[fold.test], clusters))
    scores = score_folds(scorer, [Answered.join(by_fold)] if pooled else by_fold)
    error = splitter.standard_error(scores)
    return Learner(name, scores.score, error, answered / scores.size, learning, answering), by_fold


def _new_row_notes(data: Dataset, folds: Sequence[Fold], scorer: Scorer, scored: Answered) -> list[str]:
    """Duplicates shift a score, which no error bar covers, so the other rows get a score of their own."""
    is_new = ~np.concatenate([cross_validation.is_repeat(data, fold) for fold in folds])
    if is_new.all() or is_new.sum() < _FEWEST_NEW_ROWS or not scorer.is_defined(scored.actual[is_new]):
        return []
    keys = np.concatenate([data.keys[fold.test] for fold in folds])[is_new]
    answers = scored.answers.take(np.flatnonzero(is_new))
    scores = score_folds(
        scorer, [Answered(answers, scored.actual[is_new], np.unique(keys, return_inverse=True)[1])]
    )
    score = estimate(scores.score, scores.standard_error())
    return [f"On the {scores.size:,} test rows without a duplicate, the {scorer.measure} is {score}."]


def _baselines(
    splitter: Splitter, folds: Sequence[Fold], scorer: Scorer, width: int, notes: list[str]
) -> list[Learner]:
    data = splitter.data
    pooled = folds[0].leaves_out
    if pooled:
        rows = folds[0].train
        tests = folds[0].test
        count = len(tests) if len(tests) <= _MOST_REFITS else 10
        parts = np.array_split(np.random.default_rng(splitter.seed).permutation(tests), count)
        folds = [Fold(np.setdiff1d(rows, part), part) for part in parts]
        if count < len(tests):
            notes.append(f"The baselines leave out the same rows in {count} batches, not one at a time.")
    room = baselines.linear_room(data, width)
    if room < max(len(fold.train) for fold in folds):
        notes.append(f"To save time, the linear baseline learned from a sample of {room:,} rows.")
    return [
        _run(name, partial(_on_rows, learn), splitter, folds, scorer, pooled=pooled)[0]
        for name, learn in baselines.learners(data, scorer).items()
    ]


def _on_rows(learn: Callable[[Dataset], baselines.Answerer], train: Dataset, _: Fold) -> baselines.Answerer:
    """A baseline uses none of the collection's settings, so the training rows are all that it needs."""
    return learn(train)
