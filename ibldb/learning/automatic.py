"""The search with no grid: it learns distances on each fold's training rows and scores them on the rest."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ibldb.errors import InvalidInput
from ibldb.learning import cross_validation
from ibldb.learning.blend import Effort
from ibldb.learning.budget import Budget
from ibldb.learning.dataset import Dataset, Snapshot
from ibldb.learning.distances import FEWEST_ROWS, PLAIN, Distance, MetricLearner, learnable
from ibldb.learning.ensemble import LearnedEnsemble
from ibldb.learning.examples import Examples
from ibldb.learning.memory import Model
from ibldb.learning.scoring import Answered, Scorer
from ibldb.learning.search import Attempt, BaseSearch, Outcome, Refit
from ibldb.learning.selection import Ranked, SelectionLoss, Vote, cross_fitted
from ibldb.learning.splits import Fold, Splitter
from ibldb.model.neighborhoods import Positions
from ibldb.model.vote import weigh_classes
from ibldb.settings import Settings, is_learned

_VOTES: tuple[Vote, ...] = (
    *({"k": k, "weights": "gaussian"} for k in (128, 64, 32, 20, 12, 8, 5, 3)),
    *({"k": k, "weights": "distance"} for k in (32, 12, 5, 1)),
)
_LINES: tuple[Vote, ...] = tuple({"k": k, "weights": "gaussian", "aggregate": "linear"} for k in (128, 40))
_ENSEMBLE_LINES = (_LINES[0], _LINES[0] | {"k": 256})
# Smoothing for each neighbour. The winner tries them all, and log-loss always needs the first.
_SMOOTHINGS = (0.002, 0.008, 0.03, 0.1)
_RECENCIES = (0.0, 0.3, 0.7)
_MOST_LINE_DIMENSIONS = 64
_MOST_SHARES = 2_000_000
# Distances are compared on this many test rows, from no more folds than it takes, among this many others.
_QUERIES, _MOST_FOLDS, _STORED = 2_500, 10, 10_000
# Metrics that no matrix product computes are left out beyond this much work.
_SLOW_WORK = 6e10
# With an ensemble, further folds count towards the score to expect until there are this many rows.
_MOST_ENSEMBLE_FOLDS, _SCORED = 5, 4_000
# An ensemble is tried from so many different rows, and has networks from so many. Each member needs an eighth.
ENSEMBLE_ROWS, NETWORK_ROWS = 100, 1_200
# With fewer seconds than these, the trees are those of the quick learner.
_SLOW_TREES_SECONDS = 60
_THOROUGH = Effort(rate=0.06, queries=5_000, ks=(128, 256, 64, 32, 16, 8, 4), most_k=256)
# A linear winner is learned again from more rows if this many seconds are left.
_FINAL_SECONDS = 10


class _PreparedFold:
    """One fold, with what has been learned from its training rows, and a `sample` of them."""

    def __init__(self, data: Dataset, fold: Fold, excluded: Any, seed: int) -> None:
        self.fold, self.train, self.queries = fold, data.take(fold.train), data.take(fold.test)
        self.clusters = cross_validation.clusters(data, fold)
        self.learner = MetricLearner(self.train, excluded, seed)
        self.is_large = len(self.train) > _STORED
        self.sampled = data.sample(fold.train, _STORED, seed)
        self.sample = data.take(self.sampled) if self.is_large else self.train


class AutomaticSearch(BaseSearch):
    """Chooses the distance, k and the vote. It keeps the user's own class weights and excluded features."""

    def __init__(self, snapshot: Snapshot, splitter: Splitter, scorer: Scorer, budget: Budget) -> None:
        super().__init__(snapshot, splitter, scorer, budget)
        data, settings = self.data, snapshot.encoder.settings
        self._width = len(snapshot.encoder.owners)
        self._excluded = data.excluded(settings) or None
        # These changes go with whichever candidate wins.
        self._fixed: dict[str, Any] = {}
        if settings.max_distance is not None:
            self._fixed["max_distance"] = None
        if settings.method == "lookup":
            self._fixed["method"] = "lookup+knn"
        if data.times is not None:
            self._fixed["recency"] = 0.0
        costs = None
        if not data.classes:
            self._fixed["aggregate"] = "mean"
        elif settings.class_weights is None or is_learned(settings.class_weights):
            self._fixed["class_weights"] = None
            # Weights cannot be stored for a class that only the test data has.
            costs = np.ones(len(data.classes)) if len(data.classes) > len(snapshot.classes) else None
        else:
            sizes = np.bincount(data.targets, minlength=len(data.classes)).astype(np.float64)
            costs = weigh_classes(settings, data.classes, lambda: sizes)
        self._loss = SelectionLoss(data, scorer, costs)
        self._settings = replace(settings, **self._fixed)

    def search(self, folds: Sequence[Fold], rows: Positions) -> Outcome:
        """Compare on the folds, then learn the winning distance again from all these `rows`."""
        data, seed, budget = self.data, self.seed, self.budget
        chosen = self._chosen(folds, _MOST_ENSEMBLE_FOLDS)
        has_ensemble = self._has_enough(rows, chosen, ENSEMBLE_ROWS)
        if not has_ensemble:
            chosen = self._chosen(folds, _MOST_FOLDS)
        parts = [_PreparedFold(data, fold, self._excluded, seed) for fold in chosen]
        notes = list(_replacements(self.snapshot.encoder.settings, self.scorer))
        distances = self._distances(parts, notes)
        notes += cross_validation.sample_notes(chosen, folds, "chose the winner")
        entries: list[Ranked] = []
        # It comes first, so that a short search is no worse than what a collection learns by itself.
        ensemble = self._ensemble(rows, chosen, parts[0].learner) if has_ensemble else None
        if ensemble:
            distance = Distance(ensemble.name, ensemble=ensemble.artifact, k=ensemble.k)
            entries += self._score(parts, distance, self._votes(distance))
            folds = list(filter(ensemble.has_member, folds))
        for distance in budget.stage(distances, 0.5 if has_ensemble else 0.6):
            entries += self._score(parts, distance, self._votes(distance))
        if not entries:
            raise InvalidInput("Some rows lie so far from the rest that distances overflow. Correct them.")
        entries, beaten = self._refine(parts, sorted(entries), notes)
        final = MetricLearner(data.take(rows), self._excluded, seed, final=budget.left > _FINAL_SECONDS)
        learners = {part.fold.train.tobytes(): part.learner for part in parts} | {rows.tobytes(): final}
        winner = self._refit(entries[0], learners)
        checks = None
        if has_ensemble or budget.is_limited:
            checks = [(self._refit(e, learners), fold) for e, fold in cross_fitted(data, chosen, entries)]
            for fold in reversed(folds):
                is_enough = cross_validation.tested(checked for _, checked in checks) >= _SCORED
                if not is_enough and fold.train.tobytes() not in learners:
                    checks.append((winner, fold))
        return Outcome(winner(rows), winner, list(map(self._attempt, entries + beaten)), notes, checks)

    def _has_enough(self, rows: Positions, tests: Sequence[Fold], fewest: int) -> bool:
        """Whether there are so many different rows, and each member of an ensemble would have enough of them."""
        data = self.data

        def count(some: Positions) -> int:
            return len(np.unique(data.keys[some[data.weights[some] > 0]]))

        if count(rows) < fewest:
            return False
        own = Splitter(data, groups=data.clusters, seed=self.seed).folds(rows)
        return bool(own) and min(count(fold.train) for fold in (*own, *tests)) >= fewest / 8

    def _ensemble(
        self, rows: Positions, tests: Sequence[Fold], learner: MetricLearner
    ) -> LearnedEnsemble | None:
        """The `learner` says which features matter."""
        idle = learner.idle if learner.is_possible else []
        examples = Examples.if_learnable(self.data, rows, self._excluded, self.seed, idle)
        if examples is None:
            return None
        effort = _THOROUGH if self.budget.left > _SLOW_TREES_SECONDS else Effort()
        has_networks = learner.is_possible and self._has_enough(rows, tests, NETWORK_ROWS)
        importances = learner.forest if has_networks else None
        return LearnedEnsemble(
            examples, replace(effort, budget=self.budget, network_importances=importances), tests
        )

    def _score(
        self,
        parts: Sequence[_PreparedFold],
        distance: Distance,
        votes: Sequence[Vote],
        *,
        whole: bool = False,
    ) -> list[Ranked]:
        """The neighbours are sought in each fold's sample, or in the `whole` of its training rows."""
        most = max(len(part.train) for part in parts)
        votes = sorted((vote for vote in votes if vote["k"] <= most), key=lambda vote: -vote["k"])
        answered: list[list[Answered]] = [[] for _ in votes]
        if not votes:
            return []
        for part in parts:
            settings = replace(self._settings, **distance.settings(part.learner, part.fold.train))
            try:
                model = Model(part.train if whole else part.sample, settings, part.train.summary)
                fold = part.fold if whole else replace(part.fold, train=part.sampled)
                found = cross_validation.search(model, self.data, fold, votes[0]["k"])
            except InvalidInput:
                # A test row far outside the training rows can overflow under one scaling and not another.
                return []
            for vote, folds in zip(votes, answered, strict=True):
                answers = part.train.filled(found.vote(replace(settings, **vote)))
                folds.append(Answered(answers, part.queries.targets, part.clusters))
        return [Ranked(distance, v, self._loss.of(own)) for v, own in zip(votes, answered, strict=True)]

    def _refit(self, entry: Ranked, learners: dict[bytes, MetricLearner]) -> Refit:
        """`learners` are those that exist already, by the positions of their rows."""

        def refit(rows: Positions) -> dict[str, Any]:
            own = learners.get(rows.tobytes()) or MetricLearner(
                self.data.take(rows), self._excluded, self.seed
            )
            changes = entry.changes | entry.distance.settings(own, rows)
            return changes | {name: value for name, value in self._fixed.items() if name not in changes}

        return refit

    def _refine(
        self, parts: Sequence[_PreparedFold], entries: list[Ranked], notes: list[str]
    ) -> tuple[list[Ranked], list[Ranked]]:
        """Further ways to vote for the leading distances. Those that were only compared on samples come second."""
        beaten: list[Ranked] = []
        if any(part.is_large for part in parts):
            notes.append(
                f"Distances were compared, and linear ones learned, on samples of at most {_STORED:,} training rows. "
                "The best were then scored among all of them, to choose k."
            )
            leaders = list(dict.fromkeys(entry.distance for entry in entries))[:2]
            whole = {
                d: self._score(parts, d, self._votes(d), whole=True) for d in self.budget.stage(leaders, 0.4)
            }
            beaten = [entry for entry in entries if entry.distance not in whole]
            entries = sorted(entry for found in whole.values() for entry in found)
        # A local line can change whether the ensemble or the best linear distance leads.
        rivals = {bool(entry.distance.ensemble): entry for entry in reversed(entries)}
        for leader in self.budget.stage(entries[:1] if self.data.classes else sorted(rivals.values()), 0.3):
            if self.budget.allows():
                entries = sorted(
                    entries + self._score(parts, leader.distance, self._variants(leader), whole=True)
                )
        return entries, beaten

    def _votes(self, distance: Distance) -> list[Vote]:
        votes = [{"k": distance.k, "weights": "softmax"}] if distance.ensemble else _VOTES
        share = _SMOOTHINGS[0] if self.scorer.name == "log_loss" else 0.0
        if distance.ensemble:
            # Its vote can be very narrow, and a short search may not get to try other smoothings.
            share = _SMOOTHINGS[1]
        if self.splitter.replays:
            votes = [vote | {"recency": recency} for vote in votes for recency in _RECENCIES]
        return [_smoothed(vote, share) if self.data.classes else vote for vote in votes]

    def _variants(self, leader: Ranked) -> list[Vote]:
        """Other smoothings for classes. For numbers, a local line, and the median where it suits the score."""
        if self.data.classes:
            smoothed = (_smoothed(leader.vote, share) for share in _SMOOTHINGS)
            return [vote for vote in smoothed if vote != leader.vote]
        variants: list[Vote] = []
        if leader.distance.ensemble:
            variants += _ENSEMBLE_LINES
        elif self._width <= _MOST_LINE_DIMENSIONS:
            variants += _LINES
        if self.scorer.name == "mae":
            variants += [vote | {"aggregate": "median"} for vote in self._votes(leader.distance)]
        return variants

    def _attempt(self, entry: Ranked) -> Attempt:
        loss = math.sqrt(entry.rank[0]) if self.scorer.name == "rmse" else entry.rank[0]
        return Attempt(entry.changes, entry.selection.scores, entry.distance.name, loss)

    def _chosen(self, folds: Sequence[Fold], most_folds: int) -> list[Fold]:
        chosen: list[Fold] = []
        # From the end, because the last forward fold has learned the most.
        for fold in reversed(folds):
            if cross_validation.tested(chosen) < 0.6 * _QUERIES and len(chosen) < most_folds:
                chosen.append(fold)
        most = min(_QUERIES, _MOST_SHARES // max(self.data.most_classes, 1))
        return cross_validation.thinned(chosen, most, self.seed)

    def _distances(self, parts: Sequence[_PreparedFold], notes: list[str]) -> list[Distance]:
        metric, scale, distances = self._settings.metric, self._settings.scale, list(PLAIN)
        if not any((plain.metric, plain.scale) == (metric, scale) for plain in PLAIN):
            distances.insert(0, Distance(f"present scale, {metric}", metric, scale))
        if any(part.learner.is_possible for part in parts):
            distances += learnable(self.data)
        else:
            notes.append(
                f"No distance was learned. That takes {FEWEST_ROWS} training rows, "
                "with two features and a target that vary."
            )
        work = sum(len(part.queries) * len(part.sample) for part in parts) * self._width
        costs = {d: cross_validation.metric_cost(replace(self._settings, metric=d.metric)) for d in distances}
        slow = [distance for distance, cost in costs.items() if cost > 1 and cost * work > _SLOW_WORK]
        if slow:
            metrics = " and ".join(sorted({distance.metric for distance in slow}))
            notes.append(f"To save time, the search left out {metrics}. A grid can try it: metric=[...].")
            distances = [distance for distance in distances if distance not in slow]
        return distances


def _smoothed(vote: Vote, share: float) -> Vote:
    return vote | {"smoothing": float(f"{share * vote['k']:.2g}")}


def _replacements(settings: Settings, scorer: Scorer) -> Iterator[str]:
    """A note for each of the user's own settings that the search cannot keep."""
    if settings.max_distance is not None:
        yield "The best settings clear max_distance, as distances change their unit. Set it anew."
    if settings.method == "lookup":
        yield 'Lookup alone uses no distance, so the search used method="lookup+knn".'
    if settings.aggregate == "median" and scorer.name != "mae":
        yield 'The best settings replace aggregate="median", as the search is for the least RMSE.'
    for name in ("feature_weights", "projection"):
        # Weights of zero are kept.
        if any((settings[name] or {}).values()) and not is_learned(settings[name]):
            yield (
                f"The best settings replace the stored {name}, which may be your own. "
                "To keep the distance, search a grid instead, such as k=range(1, 31)."
            )
