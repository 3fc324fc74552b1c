"""The search with no grid: it learns distances on each fold's training rows and scores them on the rest."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ibldb.admin.snapshot import Snapshot
from ibldb.analysis import cross_validation
from ibldb.analysis.dataset import Dataset, sample
from ibldb.analysis.model import Model
from ibldb.analysis.splits import Fold
from ibldb.analysis.tuning.distances import FEWEST_ROWS, LEARNED, OF_CLASSES, PLAIN, Distance, MetricLearner
from ibldb.analysis.tuning.outcome import Outcome, Trial
from ibldb.analysis.tuning.selection import Selection, SelectionLoss
from ibldb.errors import InvalidInput
from ibldb.knn.neighborhoods import Positions
from ibldb.knn.vote import weigh_classes
from ibldb.settings import Settings, is_learned
from ibldb.wording import either, option

_VOTES: tuple[dict[str, Any], ...] = (
    *({"k": k, "weights": "gaussian"} for k in (128, 64, 32, 20, 12, 8, 5, 3)),
    *({"k": k, "weights": "distance"} for k in (32, 12, 5, 1)),
)
_LINES: tuple[dict[str, Any], ...] = tuple(
    {"k": k, "weights": "gaussian", "aggregate": "linear"} for k in (128, 40)
)
_MOST_LINE_DIMENSIONS = 64
_MOST_SHARES = 5_000_000
# Distances are compared on this many test rows, from no more folds than it takes, among this many others.
_QUERIES, _MOST_FOLDS, _STORED = 2_500, 10, 10_000
# Metrics that no matrix product computes are left out beyond this much work.
_SLOW_WORK = 6e10


@dataclass(frozen=True)
class _Contender:
    distance: Distance
    vote: dict[str, Any]
    selection: Selection

    @property
    def rank(self) -> tuple[float, int]:
        """Near ties go to the simpler distance, the mean and the smaller k, which are cheaper to serve."""
        extras = self.distance.complexity + ("aggregate" in self.vote) + self.vote["k"] / 128
        return self.selection.loss * (1 + 0.004 * extras), self.vote["k"]

    def __lt__(self, other: "_Contender") -> bool:
        return self.rank < other.rank

    @property
    def changes(self) -> dict[str, Any]:
        learned = {"class_weights": self.selection.class_weights} if self.selection.class_weights else {}
        return {**self.vote, "metric": self.distance.metric, "scale": self.distance.scale, **learned}


class _PreparedFold:
    """One fold, with what has been learned from its training rows."""

    def __init__(self, data: Dataset, fold: Fold, excluded: Any, seed: int) -> None:
        self.train, self.queries = data.take(fold.train), data.take(fold.test)
        self.rows, self.clusters = fold.train, cross_validation.clusters(data, fold)
        self.learner = MetricLearner(self.train, excluded, seed)
        self.is_large = len(self.train) > _STORED
        self.sample = data.take(sample(fold.train, _STORED, seed)) if self.is_large else self.train


class AutomaticSearch:
    """Chooses the distance, k and the vote. It keeps the user's own class weights and excluded features."""

    def __init__(self, snapshot: Snapshot, data: Dataset, seed: int) -> None:
        settings = snapshot.encoder.settings
        self._data, self._width, self._seed = data, len(snapshot.encoder.owners), seed
        self._excluded = data.excluded(settings) or None
        self._fixed: dict[str, Any] = {} if settings.max_distance is None else {"max_distance": None}
        self._fixed |= {"method": "lookup+knn"} if settings.method == "lookup" else {}
        self._costs = None
        if not data.classes:
            self._fixed["aggregate"] = "mean"
        elif settings.class_weights is None or is_learned(settings.class_weights):
            self._fixed["class_weights"] = None
            # Weights cannot be stored for a class that only the test data has.
            self._costs = np.ones(len(data.classes)) if len(data.classes) > len(snapshot.classes) else None
        else:
            sizes = np.bincount(data.targets, minlength=len(data.classes)).tolist()
            self._costs = weigh_classes(settings, data.classes, sizes)
        self._settings = replace(settings, **self._fixed)
        self._notes = list(_replacements(settings))

    def search(self, folds: Sequence[Fold], rows: Positions) -> Outcome:
        """Compare on the folds, then learn the winning distance again from all these `rows`."""
        parts = [_PreparedFold(self._data, fold, self._excluded, self._seed) for fold in self._chosen(folds)]
        distances, notes = self._distances(parts)
        notes += cross_validation.sample_notes(
            sum(len(part.queries) for part in parts), folds, "chose the winner"
        )
        entries = sorted([e for distance in distances for e in self._try(distance, parts, _VOTES)])
        if not entries:
            raise InvalidInput("Some rows lie so far from the rest that distances overflow. Correct them.")
        beaten: list[_Contender] = []
        if any(part.is_large for part in parts):
            notes.append(
                f"Distances were learned and compared on samples of at most {_STORED:,} training rows. "
                "The two best were then scored among all of them, to choose k."
            )
            finalists = list(dict.fromkeys(entry.distance for entry in entries))[:2]
            beaten = [entry for entry in entries if entry.distance not in finalists]
            entries = sorted([e for d in finalists for e in self._try(d, parts, _VOTES, whole=True)])
        if not self._data.classes and self._width <= _MOST_LINE_DIMENSIONS:
            entries = sorted(entries + self._try(entries[0].distance, parts, _LINES, whole=True))
        entries += beaten
        winner = entries[0]
        known = {part.rows.tobytes(): self._proposal(winner, part.learner) for part in parts}
        del parts

        def refit(rows: Positions, *, final: bool = False) -> dict[str, Any]:
            learner = MetricLearner(self._data.take(rows), self._excluded, self._seed, final=final)
            return self._proposal(winner, learner)

        known[rows.tobytes()] = best = refit(rows, final=True)
        tried = list(map(self._trial, entries))
        return Outcome(best, lambda rows: known.get(rows.tobytes()) or refit(rows), tried, notes)

    def _proposal(self, entry: _Contender, learner: MetricLearner) -> dict[str, Any]:
        changes = entry.changes | entry.distance.settings(learner)
        return changes | {name: value for name, value in self._fixed.items() if name not in changes}

    def _trial(self, entry: _Contender) -> Trial:
        loss = entry.rank[0] if self._data.classes else math.sqrt(entry.rank[0])
        return Trial(entry.changes, entry.selection.scores, entry.distance.name, loss)

    def _chosen(self, folds: Sequence[Fold]) -> list[Fold]:
        chosen: list[Fold] = []
        # From the end, because the last forward fold has learned the most.
        for fold in reversed(folds):
            if cross_validation.tested(chosen) < 0.6 * _QUERIES and len(chosen) < _MOST_FOLDS:
                chosen.append(fold)
        most = min(_QUERIES, _MOST_SHARES // max(len(self._data.classes), 1))
        return cross_validation.thinned(chosen, most, self._seed)

    def _distances(self, parts: Sequence[_PreparedFold]) -> tuple[list[Distance], list[str]]:
        metric, scale, notes = self._settings.metric, self._settings.scale, list(self._notes)
        distances = list(PLAIN)
        if not any((plain.metric, plain.scale) == (metric, scale) for plain in PLAIN):
            distances.insert(0, Distance(f"present scale, {metric}", metric, scale))
        if any(part.learner.is_possible for part in parts):
            distances += LEARNED + OF_CLASSES if self._data.classes else LEARNED
        else:
            notes.append(
                f"No distance was learned. That takes {FEWEST_ROWS} training rows, "
                "with two features and a target that vary."
            )
        work = sum(len(part.queries) * len(part.sample) for part in parts) * self._width
        costs = {d: cross_validation.metric_cost(replace(self._settings, metric=d.metric)) for d in distances}
        if slow := [d for d, cost in costs.items() if cost > 1 and cost * work > _SLOW_WORK]:
            metrics = " and ".join(sorted({distance.metric for distance in slow}))
            grid = either("metric=[...]", "--metric")
            notes.append(f"To save time, the search left out {metrics}. A grid can try it: {grid}.")
            distances = [distance for distance in distances if distance not in slow]
        return distances, notes

    def _try(
        self,
        distance: Distance,
        parts: Sequence[_PreparedFold],
        votes: Sequence[dict[str, Any]],
        *,
        whole: bool = False,
    ) -> list[_Contender]:
        most = max(len(part.train) for part in parts)
        votes = sorted((vote for vote in votes if vote["k"] <= most), key=lambda vote: -vote["k"])
        collectors = [SelectionLoss(self._data, self._costs) for _ in votes]
        for part in parts if votes else ():
            settings = replace(self._settings, **distance.settings(part.learner))
            try:
                model = Model(part.train if whole else part.sample, settings, part.train.summary)
                found = model.search(part.queries, votes[0]["k"])
            except InvalidInput:
                # A test row far outside the training rows can overflow under one scaling and not another.
                return []
            for vote, collector in zip(votes, collectors, strict=True):
                collector.add(
                    found.answer(replace(settings, **vote)), part.queries.targets, part.train, part.clusters
                )
        return [
            _Contender(distance, vote, collector.selection())
            for vote, collector in zip(votes, collectors, strict=True)
        ]


def _replacements(settings: Settings) -> Iterator[str]:
    """A note for each of the user's own settings that the search cannot keep."""
    if settings.max_distance is not None:
        yield f"The best settings clear {option('max_distance')}, as distances change their unit. Set it anew."
    if settings.method == "lookup":
        yield f"Lookup alone uses no distance, so the search used {option('method', 'lookup+knn')}."
    if settings.aggregate == "median":
        yield f"The best settings replace {option('aggregate', 'median')}, as the search is for the least RMSE."
    for name in ("feature_weights", "projection"):
        # Weights of zero are kept.
        if any((settings[name] or {}).values()) and not is_learned(settings[name]):
            yield (
                f"The best settings replace the stored {option(name)}, which may be your own. "
                f"To keep the distance, search a grid instead, such as {either('k=range(1, 31)', '--k 1-30')}."
            )
