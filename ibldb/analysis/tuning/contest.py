"""Scores a distance, under several ways of voting, on folds whose training rows alone it was learned from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ibldb.analysis import cross_validation
from ibldb.analysis.dataset import Dataset, sample
from ibldb.analysis.model import Model
from ibldb.analysis.scoring import Answered, filled
from ibldb.analysis.splits import Fold
from ibldb.analysis.tuning.distances import Distance, MetricLearner
from ibldb.analysis.tuning.selection import Selection, SelectionLoss
from ibldb.errors import InvalidInput
from ibldb.settings import Settings

Vote = dict[str, Any]

# A fold tests one member, and all members together lose less: by 2% to 10% as a rule.
_ENSEMBLE_GAIN = 0.97


@dataclass(frozen=True, eq=False)
class Contender:
    distance: Distance
    vote: Vote
    selection: Selection

    @property
    def penalty(self) -> float:
        """Near ties go to the simpler distance, the mean and the smaller k, which are cheaper to serve.

        They also go to some smoothing, as without it a class that no neighbour has seems impossible.
        """
        extras: float = self.distance.complexity + ("aggregate" in self.vote) + self.vote["k"] / 128
        extras += 2 * (self.vote.get("smoothing") == 0)
        return (1 + 0.004 * extras) * (_ENSEMBLE_GAIN if self.distance.ensemble else 1)

    @property
    def rank(self) -> tuple[float, int]:
        return self.selection.loss * self.penalty, self.vote["k"]

    def __lt__(self, other: "Contender") -> bool:
        return self.rank < other.rank

    @property
    def changes(self) -> dict[str, Any]:
        learned = {"class_weights": self.selection.class_weights} if self.selection.class_weights else {}
        return {**self.vote, "metric": self.distance.metric, "scale": self.distance.scale, **learned}


class PreparedFold:
    """One fold, with what has been learned from its training rows, and a `sample` of at most so many of them."""

    def __init__(self, data: Dataset, fold: Fold, excluded: Any, seed: int, most: int) -> None:
        self.fold, self.train, self.queries = fold, data.take(fold.train), data.take(fold.test)
        self.clusters = cross_validation.clusters(data, fold)
        self.learner = MetricLearner(self.train, excluded, seed)
        self.is_large = len(self.train) > most
        self.sample = data.take(sample(fold.train, most, seed)) if self.is_large else self.train


@dataclass(frozen=True)
class Contest:
    data: Dataset
    parts: Sequence[PreparedFold]
    settings: Settings
    loss: SelectionLoss

    def enter(self, distance: Distance, votes: Sequence[Vote], *, whole: bool = False) -> list[Contender]:
        """The neighbours are sought in each fold's sample, or in the `whole` of its training rows."""
        most = max(len(part.train) for part in self.parts)
        votes = sorted((vote for vote in votes if vote["k"] <= most), key=lambda vote: -vote["k"])
        answered: list[list[Answered]] = [[] for _ in votes]
        for part in self.parts if votes else ():
            settings = replace(self.settings, **distance.settings(part.learner, part.fold.train))
            try:
                model = Model(part.train if whole else part.sample, settings, part.train.summary)
                found = model.search(part.queries, votes[0]["k"])
            except InvalidInput:
                # A test row far outside the training rows can overflow under one scaling and not another.
                return []
            for vote, folds in zip(votes, answered, strict=True):
                answers = filled(found.answer(replace(settings, **vote)), part.train)
                folds.append(Answered(answers, part.queries.targets, part.clusters))
        return [Contender(distance, v, self.loss.of(folds)) for v, folds in zip(votes, answered, strict=True)]

    def crossed(self, entries: Sequence[Contender]) -> list[tuple[Contender, Fold]]:
        """All test rows, each with the entry that wins on the other half of them."""
        units = self.data.keys if self.data.clusters is None else self.data.clusters
        tested = np.concatenate([part.fold.test for part in self.parts])
        half = np.zeros(len(units), np.intp)
        half[tested] = np.unique(units[tested], return_inverse=True)[1] % 2
        picks = [
            min(entries, key=lambda e: e.selection.losses[half[tested] != own].sum() * e.penalty)
            for own in (0, 1)
        ]
        if picks[0] is picks[1]:
            return [(picks[0], part.fold) for part in self.parts]
        return [
            (pick, replace(part.fold, test=rows))
            for part in self.parts
            for own, pick in enumerate(picks)
            if len(rows := part.fold.test[half[part.fold.test] == own])
        ]
