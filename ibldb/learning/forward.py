"""Learning for a collection that has a time: every choice is judged on the latest rows, each from those before it.

The ordinary learner proposes a distance and a vote. They stand unless another choice answers the latest rows better
than chance would explain, so data that does not drift gets what it would get without a time.

The least loss hedges between an old class and a new one, but whoever corrects a row expects its look-alikes to
follow. So where the rows show drift, or follow rules, the vote lets one newer row take over, if that costs little.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ibldb.learning import learner
from ibldb.learning.backtest import Backtest, Result, has_same_distance
from ibldb.learning.dataset import Dataset, sample
from ibldb.learning.learner import FEWEST_ROWS, Lesson
from ibldb.learning.scoring import paired_error
from ibldb.model.neighborhoods import Positions
from ibldb.model.transforms import formats
from ibldb.settings import ENCODING, Settings

# This share of the rows is the latest. A revision looks at fewer, to notice sooner that the data has begun to drift.
_LATEST, _LATEST_IN_A_REVISION = 0.25, 0.15
_FEWEST_QUERIES, _MOST_QUERIES = 25, 2_000
_MOST_SHARES = 4_000_000
_CHOICES: dict[str, tuple[Any, ...]] = {
    "recency": (0.0, 0.1, 0.3, 0.7, 0.9),
    "weights": ("gaussian", "distance", "softmax"),
    "k": (64, 32, 16, 8, 4),
}
# The standard errors that count as evidence. Revisions are many, so a collection without recency asks for more.
_EVIDENCE, _EVIDENCE_FOR_FIRST_RECENCY = 1.0, 2.0
# At these recencies one newer row outvotes its look-alikes, or two do. They have to be among the k.
_TAKEOVER_RECENCIES, _TAKEOVER_K = (0.95, 0.45), 64
# Labels follow rules if at most the first share of the answers is wrong. A takeover may cost the second share more.
_MISTAKES_UNDER_RULES, _PRICE_OF_TAKEOVER = 0.02, 0.015
# A learned distance also parts rows by what the target ignores, such as a reference number, and so can keep a newer
# row from counting as a look-alike. Under drift, its plain part and its texts are shrunk to these sizes.
_SOFTENED_SIZES = {"plain": 1.25, "text": 3.0}


def learn(
    data: Dataset, current: Settings, *, kept: Collection[str], learns_distance: bool, changed: Positions
) -> Lesson:
    """As `learner.learn`, for rows with times."""
    reset = learner.plain_changes(data, current, kept, learns_distance)
    if "recency" not in kept:
        reset["recency"] = 0.0
    timeless, start = replace(data, times=None, off_sample=None), replace(current, recency=0.0)
    teach = partial(learner.learn, kept=kept, learns_distance=learns_distance)

    def settings_of(lesson: Lesson, start: Settings = start) -> Settings:
        return replace(current, **{name: start[name] for name in reset} | lesson.changes)

    def concluded(lesson: Lesson, chosen: Settings) -> Lesson:
        changes, choice = {name: chosen[name] for name in reset}, _in_words(lesson.choice, chosen)
        return replace(lesson, changes=changes, choice=choice, is_better=chosen != current)

    whole = teach(timeless, start, changed=changed)
    if not whole.is_better and whole.score is not None:
        stays = "the distance as it was" if current.learned_distance else "plain distance"
        whole = replace(whole, changes={}, choice=stays)
    earlier, queries = _split(data, _LATEST)
    if not len(queries):
        return concluded(whole, settings_of(whole))

    # A distance is judged as it would have been learned before the latest rows.
    judge = _Judge(data, queries, current, free=reset)
    proposal = teach(timeless.take(earlier), start)
    proposed, plain = settings_of(proposal), replace(current, **reset)
    best = judge.best(proposed)
    if not has_same_distance(proposed, plain) and judge.beats(judge.best(plain), best):
        proposal, best = replace(whole, choice="plain distance"), judge.best(plain)
    takeover, wide = judge.takeover(best), None
    may_learn = "learned_distance" in reset and "k" in reset
    if may_learn and judge.follows_rules(best) and not (takeover or best.settings.learned_distance):
        # Under a narrow vote a plain distance may do as well as any. Only a wide one shows which rows are alike.
        widened = replace(start, k=_TAKEOVER_K)
        wide = teach(timeless, widened, kept={*kept, "k"})
        takeover = judge.takeover(best, under=settings_of(wide, widened))
        proposal = wide if takeover else proposal
    winner = takeover or best

    if winner.settings == proposed:
        lesson = concluded(whole, settings_of(whole))
    elif _kind(settings_of(whole)) == _kind(best.settings) == _kind(winner.settings):
        chosen = replace(winner.settings, **{name: settings_of(whole)[name] for name in ENCODING})
        is_softened = not has_same_distance(winner.settings, best.settings)
        lesson = concluded(whole, _softened(chosen) if is_softened else chosen)
    else:
        lesson = concluded(proposal, winner.settings)
    scores, plain_scores = judge.backtest.scores(winner), judge.backtest.scores(judge.backtest.of(plain))
    return replace(
        lesson,
        score=scores.score,
        standard_error=scores.standard_error(),
        plain_score=plain_scores.score,
        judged=None if proposal is wide else winner.settings,
    )


def revise(data: Dataset, current: Settings, *, kept: Collection[str], choice: str) -> Lesson | None:
    """Another vote, under the same distance or its softened form, if the latest rows call for one.

    `choice` is the last lesson's.
    """
    _, queries = _split(data, _LATEST_IN_A_REVISION)
    if not len(queries):
        return None
    free = [name for name in (*_CHOICES, "smoothing", "learned_distance") if name not in kept]
    judge = _Judge(data, queries, current, free)
    best = judge.best(current)
    winner = judge.takeover(best) or best
    if winner.settings == current:
        return None
    changes, scores = {name: winner.settings[name] for name in free}, judge.backtest.scores(winner)
    return Lesson(
        changes, _in_words(choice, winner.settings), scores.scorer.measure, scores.score, is_better=True
    )


class _Judge:
    """Chooses among votes by their backtest. It changes only the `free` settings."""

    def __init__(self, data: Dataset, queries: Positions, current: Settings, free: Collection[str]) -> None:
        self.backtest = Backtest(data, queries, _TAKEOVER_K if "k" in free else current.k)
        self._free = free
        self._evidence = _EVIDENCE if current.recency else _EVIDENCE_FOR_FIRST_RECENCY
        self._may_take_over = bool(data.classes) and "recency" in free

    def best(self, start: Settings) -> Result:
        """Changes one setting at a time, for as long as that helps. The start gives way only to a clear lead."""
        first = leader = self.backtest.of(start)
        last = None
        while leader is not last:
            last = leader
            for name, values in _CHOICES.items():
                rivals = [self.backtest.of(self._changed(leader.settings, {name: value})) for value in values]
                leader = min([leader, *rivals], key=lambda result: result.cost)
        return leader if self.beats(leader, first) else first

    def beats(self, new: Result, old: Result) -> bool:
        return new.cost + self._evidence * paired_error(new.losses, old.losses) < old.cost

    def follows_rules(self, best: Result) -> bool:
        return self._may_take_over and best.mistakes <= _MISTAKES_UNDER_RULES

    def takeover(self, best: Result, under: Settings | None = None) -> Result | None:
        """A vote in which newer rows take over, if the rows call for one and it is nearly as good as the best."""
        for settings in self._takeovers(best, under or best.settings):
            result = self.backtest.of(settings)
            if result.mistakes <= best.mistakes + _PRICE_OF_TAKEOVER:
                return result
        return None

    def _takeovers(self, best: Result, under: Settings) -> Iterator[Settings]:
        """Those that reach furthest come first."""
        if not self._may_take_over:
            return
        wide = self._changed(
            under, {"recency": _TAKEOVER_RECENCIES[0], "weights": "softmax", "k": _TAKEOVER_K}
        )
        if wide.learned_distance:
            soft = _softened(wide) if "learned_distance" in self._free else wide
            if self.backtest.drift(self.backtest.of(replace(under, recency=0.0)), soft) > self._evidence:
                yield from (
                    replace(soft, recency=r) for r in _TAKEOVER_RECENCIES if r >= best.settings.recency
                )
        if self.follows_rules(best):
            yield wide
            yield self._changed(wide, {"weights": "gaussian"})

    def _changed(self, settings: Settings, changes: dict[str, Any]) -> Settings:
        new = replace(settings, **{name: value for name, value in changes.items() if name in self._free})
        if new.k == settings.k or "smoothing" not in self._free:
            return new
        return replace(new, smoothing=float(f"{settings.smoothing * new.k / settings.k:.3g}"))


def _split(data: Dataset, share: float) -> tuple[Positions, Positions]:
    """The earlier rows, and some of the latest to answer. There are none of those if either would be too few.

    Corrections that are a biased sample do not count towards the share.
    """
    assert data.times is not None
    fair = data.in_sample(np.flatnonzero(data.weights > 0))
    distinct, sizes = np.unique(data.times[fair], return_counts=True)
    if len(distinct) < 2:
        return fair, fair[:0]
    before = sizes.cumsum() - sizes
    wanted = len(fair) - max(share * len(fair), _FEWEST_QUERIES)
    cut = distinct[max(before.searchsorted(wanted, side="right") - 1, 1)]
    earlier = np.flatnonzero(data.times < cut)
    latest = np.flatnonzero((data.times >= cut) & (data.weights > 0))
    queries = sample(latest, min(_MOST_QUERIES, _MOST_SHARES // max(len(data.classes), 1)))
    is_enough = len(earlier) >= FEWEST_ROWS and len(data.in_sample(queries)) >= _FEWEST_QUERIES
    return earlier, queries if is_enough else queries[:0]


def _kind(settings: Settings) -> tuple[object, ...]:
    """Distances of one kind are suited by the same vote."""
    return bool(settings.learned_distance), settings.metric, settings.scale


def _softened(settings: Settings) -> Settings:
    assert settings.learned_distance is not None
    return replace(settings, learned_distance=formats.shrunk(settings.learned_distance, **_SOFTENED_SIZES))


def _in_words(choice: str, settings: Settings) -> str:
    """A lesson's choice, with the vote of these settings."""
    words = f"{choice.partition(', k=')[0]}, k={settings.k}"
    return f"{words}, recency {settings.recency:g}" if settings.recency else words
