"""Learning for a collection that has a time: every choice is judged on the latest rows, each from those before it.

The ordinary learner proposes a distance from the earlier rows. Its proposal stands unless another distance or vote,
with or without recency, answers the latest rows better than chance would explain. So data that does not drift gets
what it would get without a time, unless its labels follow rules. There a correction is news, and should reach its
look-alikes before any drift has been seen.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ibldb.learning import learner, stream
from ibldb.learning.dataset import Dataset, sample
from ibldb.learning.learner import FEWEST_ROWS, Lesson
from ibldb.learning.memory import Model
from ibldb.learning.scoring import FoldScores, paired_error
from ibldb.learning.trial import DOUBLING
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.transforms import formats
from ibldb.model.vote import Predictions
from ibldb.settings import ENCODING, Settings

# This share of the rows is the latest. A revision looks at fewer, to notice sooner that the data has begun to drift.
_LATEST, _LATEST_IN_A_REVISION = 0.25, 0.15
_FEWEST_QUERIES, _MOST_QUERIES = 25, 2_000
_MOST_SHARES = 4_000_000
_RECENCIES = (0.0, 0.1, 0.3, 0.7, 0.9)
_KS = (64, 32, 16, 8, 4)
# Revisions are many, so a vote without recency needs the larger lead to be replaced. Else noise would pass for drift.
_STANDARD_ERRORS_AHEAD, _STANDARD_ERRORS_AHEAD_OF_PLAIN = 1.0, 2.0
# A learned distance also parts rows by what the target ignores, such as a reference number, and so can keep a newer
# look-alike from taking over. Its softened form has this much of that plain part, and is first tried at this k.
_SOFTENING, _SOFTENED_K = 0.2, 32
# At this recency one newer row outvotes its look-alikes. A lead of the smaller one, on enough rows, is a sign of drift.
_TAKEOVER, _SIGN_OF_DRIFT, _ENOUGH_QUERIES = 0.7, 0.3, 500
# Labels follow rules if at most this share of the answers is wrong. A far reach may then cost this share more.
_MISTAKES_UNDER_RULES, _PRICE_OF_REACH = 0.02, 0.01
# The votes that reach far, furthest first. The newest look-alike has to be among the k, and to weigh about as much
# as nearer ones.
_FAR_RECENCY, _FAR_KS, _FAR_WEIGHTS = 0.9, (64, 32, 16), ("softmax", "gaussian")


class _Tried(NamedTuple):
    settings: Settings
    answers: Predictions
    losses: Floats

    @property
    def cost(self) -> float:
        return float(self.losses.mean() * (1 + DOUBLING) ** np.log2(self.settings.k))

    def beats(self, other: "_Tried") -> bool:
        lead = _STANDARD_ERRORS_AHEAD if other.settings.recency else _STANDARD_ERRORS_AHEAD_OF_PLAIN
        return self.cost + lead * paired_error(self.losses, other.losses) < other.cost


def learn(
    data: Dataset, current: Settings, *, kept: Collection[str], learns_distance: bool, changed: Positions
) -> Lesson:
    """As `learner.learn`, for rows with times."""
    timeless = replace(data, times=None)
    without_recency = replace(current, recency=0.0)
    start: dict[str, Any] = {} if "recency" in kept else {"recency": 0.0}

    def from_all_rows() -> Lesson:
        lesson = learner.learn(
            timeless, without_recency, kept=kept, learns_distance=learns_distance, changed=changed
        )
        if lesson.is_better or lesson.score is None:
            return replace(lesson, changes=lesson.changes | start)
        staying = {name: current[name] for name in lesson.changes}
        distance = "the distance as it was" if current.learned_distance else "plain distance"
        return replace(lesson, changes=staying | start, choice=_in_words(distance, without_recency))

    earlier, queries = _split(data, _LATEST)
    if not len(queries):
        lesson = from_all_rows()
        return replace(lesson, is_better=lesson.is_better or replace(current, **start) != current)
    proposed = learner.learn(
        timeless.take(earlier), without_recency, kept=kept, learns_distance=learns_distance
    )
    plain = replace(current, **learner.plain_changes(data, current, kept, learns_distance) | start)
    own = _Votes(data, replace(current, **proposed.changes | start), queries, kept)
    has_one_distance = all(own.first.settings[name] == plain[name] for name in ENCODING)
    others = own if has_one_distance else _Votes(data, plain, queries, kept)
    best = own.best_or_softened()
    if learns_distance and own.lacks_reach(best):
        # Under a narrow vote a plain distance may do as well as any. Only a wide one shows which rows are alike.
        wide = replace(without_recency, k=_FAR_KS[0])
        retried = learner.learn(timeless, wide, kept={*kept, "k"})
        votes = _Votes(data, replace(wide, **retried.changes), queries, kept)
        if far := votes.reaching_far(best):
            return _with_vote(retried, far, votes, plain_score=own.scores(others.tried(plain)).score)
    if not has_one_distance and others.best().beats(best):
        best = others.best()
        lesson = replace(proposed, choice="plain distance", rows=len(data))
    else:
        lesson = from_all_rows()
        final = replace(current, **lesson.changes)
        if _kind(final) != _kind(best.settings):
            if best is not own.first:
                lesson = proposed
        elif best is not own.first:
            is_softened = best.settings.learned_distance != own.first.settings.learned_distance
            if is_softened and final.learned_distance != current.learned_distance:
                final = _softened(final)
            best = best._replace(settings=replace(best.settings, **{name: final[name] for name in ENCODING}))
    if best is not own.first:
        changes = {name: best.settings[name] for name in (*proposed.changes, *start)}
        lesson = replace(lesson, changes=changes, choice=_in_words(lesson.choice, best.settings))
    scores = own.scores(best)
    return replace(
        lesson,
        score=scores.score,
        standard_error=scores.standard_error(),
        plain_score=own.scores(others.tried(plain)).score,
        is_better=replace(current, **lesson.changes) != current,
    )


def _with_vote(lesson: Lesson, tried: _Tried, votes: "_Votes", *, plain_score: float) -> Lesson:
    scores = votes.scores(tried)
    return replace(
        lesson,
        changes=lesson.changes | {name: tried.settings[name] for name in ("k", "weights", "recency")},
        choice=_in_words(lesson.choice, tried.settings),
        score=scores.score,
        standard_error=scores.standard_error(),
        plain_score=plain_score,
        is_better=True,
    )


def revise(data: Dataset, current: Settings, *, kept: Collection[str], choice: str) -> Lesson | None:
    """Another vote, under the same distance or its softened form, if the latest rows call for one.

    `choice` is the last lesson's.
    """
    _, queries = _split(data, _LATEST_IN_A_REVISION)
    if not len(queries):
        return None
    votes = _Votes(data, current, queries, kept)
    best = votes.best() if current.recency >= _TAKEOVER else votes.best_or_softened()
    if best is votes.first:
        return None
    changes = {
        name: best.settings[name] for name in ("k", "weights", "smoothing", "recency", "learned_distance")
    }
    scores = votes.scores(best)
    return Lesson(
        changes, _in_words(choice, best.settings), scores.scorer.measure, scores.score, is_better=True
    )


def _split(data: Dataset, share: float) -> tuple[Positions, Positions]:
    """The earlier rows, and some of the latest to answer. There are none of those if either would be too few."""
    assert data.times is not None
    distinct, sizes = np.unique(data.times, return_counts=True)
    before = sizes.cumsum() - sizes
    wanted = len(data) - max(share * len(data), _FEWEST_QUERIES)
    cut = distinct[max(before.searchsorted(wanted, side="right") - 1, min(1, len(distinct) - 1))]
    earlier = np.flatnonzero(data.times < cut)
    latest = np.flatnonzero((data.times >= cut) & (data.weights > 0))
    if len(earlier) < FEWEST_ROWS or len(latest) < _FEWEST_QUERIES:
        return earlier, latest[:0]
    return earlier, sample(latest, min(_MOST_QUERIES, _MOST_SHARES // max(len(data.classes), 1)))


def _kind(settings: Settings) -> tuple[object, ...]:
    """Distances of one kind are suited by the same vote."""
    return bool(settings.learned_distance), settings.metric, settings.scale


def _softened(settings: Settings) -> Settings:
    assert settings.learned_distance is not None
    return replace(
        settings, learned_distance=formats.with_plain_part_scaled(settings.learned_distance, _SOFTENING)
    )


def _in_words(choice: str, settings: Settings) -> str:
    """A lesson's choice, with the vote of these settings."""
    words = f"{choice.partition(', k=')[0]}, k={settings.k}"
    return f"{words}, recency {settings.recency:g}" if settings.recency else words


class _Votes:
    """The ways to vote under the distance of some settings, which are tried `first`. All share one search."""

    def __init__(self, data: Dataset, settings: Settings, queries: Positions, kept: Collection[str]) -> None:
        self._data, self._queries, self._kept = data, queries, kept
        self._choices: dict[str, tuple[Any, ...]] = {
            "recency": _RECENCIES,
            "weights": ("gaussian", "distance", "softmax"),
            "k": _KS,
        }
        self._choices = {name: values for name, values in self._choices.items() if name not in kept}
        self._scales_smoothing = "smoothing" not in kept
        most = max([settings.k, *self._choices.get("k", ())])
        self._predictor = stream.search(Model(data, settings), queries, most)
        self._tried: dict[tuple[object, ...], _Tried] = {}
        self.first = self.tried(settings)

    def best(self) -> _Tried:
        """The first gives way only to a clear lead, or to a vote that follows a change at next to no cost."""
        leader = self._descended()
        best = leader if leader.beats(self.first) else self.first
        if self._shows_drift(leader) and best.settings.recency < _TAKEOVER:
            has_takeover = self.first.settings.recency >= _TAKEOVER
            eager = self.first if has_takeover else self.tried(replace(leader.settings, recency=_TAKEOVER))
            if self._is_affordable(eager, leader):
                return eager
        return self.reaching_far(best) or best

    def best_or_softened(self) -> _Tried:
        """As `best`, or else a vote with recency under the softened form of a learned distance."""
        best, leader, settings = self.best(), self._descended(), self.first.settings
        distance = settings.learned_distance
        is_fixed = "recency" in self._kept or "learned_distance" in self._kept
        if (
            is_fixed
            or distance is None
            or distance["version"] != formats.VERSION
            or not leader.settings.recency
        ):
            return best
        start = replace(_softened(settings), recency=_TAKEOVER)
        if "k" in self._choices and start.k < _SOFTENED_K:
            start = self._changed(start, "k", _SOFTENED_K)
        votes = _Votes(self._data, start, self._queries, self._kept)
        soft = votes._descended()
        if soft.settings.recency >= _TAKEOVER and soft.cost < best.cost and soft.beats(self.first):
            return soft
        return votes.first if self._shows_drift(leader) and self._is_affordable(votes.first, leader) else best

    def _shows_drift(self, leader: _Tried) -> bool:
        """Changes of rule are rare at first, and the least loss then hedges between the old class and the new."""
        is_judged = (
            bool(self._data.classes) and "recency" in self._choices and len(self._queries) >= _ENOUGH_QUERIES
        )
        return is_judged and leader.settings.recency >= _SIGN_OF_DRIFT

    def _is_affordable(self, tried: _Tried, leader: _Tried) -> bool:
        return self._mistakes(tried) <= self._mistakes(leader) + _PRICE_OF_REACH

    def _descended(self) -> _Tried:
        """Changes one setting at a time, for as long as that helps."""
        best, last = self.first, None
        while best is not last:
            last = best
            for name, values in self._choices.items():
                rivals = [self.tried(self._changed(best.settings, name, value)) for value in values]
                best = min([best, *rivals], key=lambda tried: tried.cost)
        return best

    def lacks_reach(self, best: _Tried) -> bool:
        """Whether labels follow rules, and yet the best vote has no recency, though it was free to choose."""
        return self._follows_rules(best) and "k" in self._choices and not best.settings.recency

    def reaching_far(self, best: _Tried) -> _Tried | None:
        """Where labels follow rules, a vote in which one correction takes over, if that costs next to nothing."""
        if not self._follows_rules(best):
            return None
        settings = replace(self.first.settings, recency=_FAR_RECENCY)
        for k in _FAR_KS if "k" in self._choices else [settings.k]:
            wide = settings if k == settings.k else self._changed(settings, "k", k)
            for weights in _FAR_WEIGHTS if "weights" in self._choices else [settings.weights]:
                tried = self.tried(replace(wide, weights=weights))
                if self._mistakes(tried) <= self._mistakes(best) + _PRICE_OF_REACH:
                    return tried
        return None

    def _follows_rules(self, best: _Tried) -> bool:
        may_reach = bool(self._data.classes) and "recency" in self._choices
        return may_reach and self._mistakes(best) <= _MISTAKES_UNDER_RULES

    def _mistakes(self, tried: _Tried) -> float:
        return float(np.mean(tried.answers.values != self._data.targets[self._queries]))

    def tried(self, settings: Settings) -> _Tried:
        key = settings.k, settings.weights, settings.recency, settings.smoothing, settings.aggregate
        if key not in self._tried:
            answers = self._data.filled(self._predictor.vote(settings))
            self._tried[key] = _Tried(settings, Predictions(answers.values), self._losses(answers))
        return self._tried[key]

    def scores(self, tried: _Tried) -> FoldScores:
        scores = FoldScores(self._data.scorer())
        scores.add(scores.scorer.losses(tried.answers, self._data.targets[self._queries]))
        return scores

    def _changed(self, settings: Settings, name: str, value: Any) -> Settings:
        changes = {name: value}
        if name == "k" and self._scales_smoothing:
            changes["smoothing"] = float(
                f"{self.first.settings.smoothing * value / self.first.settings.k:.2g}"
            )
        return replace(settings, **changes)

    def _losses(self, answers: Predictions) -> Floats:
        """For classes, mistakes count beside the Brier score, which alone would rather hedge than follow a change."""
        actual, weights = self._data.targets[self._queries], self._data.weights[self._queries]
        if answers.shares is None:
            losses = (answers.values - actual) ** 2
        else:
            chances = answers.chances(actual)
            brier = 1 - 2 * chances + np.vecdot(answers.shares, answers.shares)
            losses = brier / 2 + (answers.values != actual)
        return np.asarray(losses * weights / weights.mean())
