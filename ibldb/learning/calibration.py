"""Answers instances in memory, as `evaluate` does, where more than the instance itself has to be left out.

That is its group, the future, or what the distance has learned from it, and no index can search without those.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from ibldb.common.labels import Label
from ibldb.common.progress import progress
from ibldb.errors import InvalidInput
from ibldb.learning import cross_validation, splits
from ibldb.learning.dataset import Dataset, Source, sample
from ibldb.learning.memory import Model
from ibldb.learning.relearning import Relearner, is_tuned
from ibldb.learning.splits import Fold
from ibldb.model import conformal
from ibldb.model.conformal import CalibrationSet
from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.model.targets import target_for
from ibldb.settings import Settings

# So many instances that a learned distance knows nothing of are enough to calibrate on alone.
_ENOUGH_NEW = 200
_FOLDS_LEARNED_AGAIN = 2


def is_learned_distance(encoder: Encoder) -> bool:
    return encoder.has_folds or _may_be_tuned(encoder.settings)


def _may_be_tuned(settings: Settings) -> bool:
    """Any projection counts, even an edited one. The worse of the two distances is taken, so that errs safely."""
    return is_tuned(settings) or bool(settings.projection)


def answered(
    source: Source, groups: Any, time: Any, most: int, *, per_class: bool
) -> tuple[CalibrationSet, list[Label], list[str]]:
    """At `most` so many instances, or that many of each class; the classes; and notices."""
    read, splitter, _ = splits.prepare(
        source, cv=None, holdout=None, test=None, groups=groups, time=time, seed=0
    )
    data, settings, folds = splitter.data, read.encoder.settings, splitter.folds()
    if not folds:
        raise InvalidInput(
            "groups and time together leave no rows to learn from. Pass one of them.",
            options=["groups", "time"],
        )
    tested = np.concatenate([fold.test for fold in folds])
    learns_again = any(fold.learns_from is not None for fold in folds)
    if learns_again and not splitter.replays:
        assert splitter.is_new is not None
        new = tested[splitter.is_new[tested]]
        if len(new) >= min(_ENOUGH_NEW, 0.9 * len(tested)):
            tested, learns_again = new, False
    if learns_again and splitter.time is not None:
        # Each fold takes a distance of its own. The latest are the most like what is to come.
        folds = folds[-_FOLDS_LEARNED_AGAIN:]
        tested = np.concatenate([fold.test for fold in folds])
    notices: list[str] = []
    strata = data.targets[tested] if per_class else np.zeros(len(tested))
    chosen = np.concatenate([sample(tested[strata == stratum], most) for stratum in np.unique(strata)])
    folds = [replace(fold, test=np.intersect1d(fold.test, chosen)) for fold in folds]
    folds = [fold for fold in folds if len(fold.test)]
    everything = data.in_sample(np.arange(len(data)))
    whole = [Fold(everything, chosen)] if data.clusters is None else folds
    trials = [[(fold, settings) for fold in whole]]
    if learns_again:
        relearner = Relearner(data, settings, folds)
        trials = [[(fold, relearner.fair(settings, fold)) for fold in folds]]
    elif _may_be_tuned(settings):
        relearner = Relearner(data, settings, folds)
        trials.append([(fold, relearner.relearned(fold, folds)) for fold in folds])
    with progress("Calibrating", len(chosen) * len(trials)) as advance:

        def run(trial: list[tuple[Fold, Settings]]) -> Iterator[CalibrationSet]:
            for number, (fold, own) in enumerate(trial):
                if data.clusters is None:
                    fold = Fold(everything, fold.test, leaves_out=True)
                model = Model(data.take(fold.train), own, read.encoder.summary)
                yield _answered(model, data, fold, period=0 if splitter.time is None else number)
                advance(len(fold.test))

        # A distance that was learned from fewer rows than there are now may be worse than one learned again.
        held = max((CalibrationSet.join(run(trial)) for trial in trials), key=lambda held: _loss(data, held))
    if len(data) < read.total:
        # Both shrink as neighbours draw nearer, and the errors may not.
        held = held._replace(spread=held.spread * 0, distance=held.distance * 0)
        notices.append(
            f"This used a sample of {len(data):,} of the {read.total:,} instances. "
            "The whole collection has nearer neighbours, so expect it to cover a little more."
        )
    return held, data.classes, notices


def _loss(data: Dataset, held: CalibrationSet) -> float:
    return float(np.abs((1 if data.classes else held.truth) - held.estimate).sum() / max(len(held.truth), 1))


def _answered(model: Model, data: Dataset, fold: Fold, period: int) -> CalibrationSet:
    settings = model.settings
    predictor = cross_validation.search(model, data, fold, settings.k)
    answers, truth = predictor.vote(), data.targets[fold.test]
    estimate = answers.values if answers.shares is None else answers.chances(truth)
    spread, distance = np.zeros((2, len(truth)))
    for neighbors in predictor.blocks(settings):
        own = np.unique(neighbors.query)
        distance[own] = conformal.mean_distance(neighbors, settings)[own]
        if not data.classes:
            within = variance_within(model, neighbors) if target_for(data.task).averages(settings) else 0.0
            spread[own] = conformal.spread(neighbors, settings, estimate, within)[own]
    cluster: Positions = fold.test if data.clusters is None else data.clusters[fold.test]
    return CalibrationSet(truth, estimate, spread, distance, cluster, np.full(len(truth), period))


def variance_within(model: Model, neighbors: Neighborhoods) -> Floats:
    """The variance of the targets among instances that share a point, and so vote as one mean."""
    weights, targets, point = model.train.weights, model.train.targets, model.point
    total = np.bincount(point, weights)
    shares = weights / np.where(total > 0, total, 1)[point]
    mean = np.bincount(point, shares * targets)
    variance = np.bincount(point, shares * (targets - mean[point]) ** 2)
    return conformal.variance_within(neighbors, *np.array([total, mean, variance])[:, neighbors.source])
