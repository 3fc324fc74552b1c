"""Learning for a collection that has a time: every choice is judged on the latest rows, each from those before it.

The ordinary learner proposes a distance and a vote. They stand unless another choice answers the latest rows better
than chance would explain, so data that does not drift gets what it would get without a time.

The least loss hedges between an old class and a new one, but whoever corrects a row expects its look-alikes to
follow. So where the rows show drift, or follow rules, the vote lets one newer row take over, if that costs little.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ibldb.learning import learner
from ibldb.learning.backtest import Backtest, Result, has_same_distance
from ibldb.learning.dataset import Dataset, sample
from ibldb.learning.learner import FEWEST_ROWS, Lesson
from ibldb.learning.scoring import paired_error
from ibldb.model import recency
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
# The standard errors that another vote must lead by, and that are a sign of drift. Revisions are many, so a collection
# without recency asks for more: noise would otherwise pass for drift sooner or later.
_LEAD, _SIGN_OF_DRIFT, _WITHOUT_RECENCY = 1.0, 0.5, 2.0
# At these recencies one newer row outvotes its look-alikes, or two do. They have to be among the k.
_TAKEOVER_RECENCIES, _TAKEOVER_K = (0.95, 0.45), 64
# Labels follow rules if at most this share of the answers is wrong, or the second while newer rows take over.
_MISTAKES_UNDER_RULES, _MISTAKES_UNDER_TAKEOVER = 0.025, 0.04
# A takeover may be wrong on this share of the rows more than the best vote. It repeats each exception once, and
# in a small collection a few exceptions more or less are chance.
_PRICE_UNDER_DRIFT, _PRICE_UNDER_RULES = 0.02, 0.03
# A learned distance also parts rows by what the target ignores, such as a reference number, and so can keep a newer
# row from counting as a look-alike. For a takeover, its plain part and its texts are shrunk to these sizes.
_SOFTENED_SIZES = {"plain": 1.25, "text": 3.0}


class _Proposal(NamedTuple):
    lesson: Lesson
    settings: Settings


def learn(
    data: Dataset, current: Settings, *, kept: Collection[str], learns_distance: bool, changed: Positions
) -> Lesson:
    """As `learner.learn`, for rows with times."""
    proposer = _Proposer(data, current, kept, learns_distance)
    earlier, queries = _split(data, _LATEST)
    if not len(queries):
        return proposer.concluded(proposer.from_all_rows(changed))

    # A distance is judged as it would have been learned before the latest rows.
    judge = _Judge(data, queries, current, proposer.free)
    early, plain = proposer.from_rows(earlier), proposer.plain
    best = judge.best(early.settings)
    is_plain_better = not has_same_distance(early.settings, plain) and judge.beats(judge.best(plain), best)
    if is_plain_better:
        early, best = (
            _Proposal(replace(early.lesson, choice="plain distance", rows=len(data)), plain),
            judge.best(plain),
        )

    # Under rules a narrow vote does well with nearly any distance. Only a wide one shows which rows are alike.
    wide = (
        proposer.from_rows(earlier, _TAKEOVER_K) if judge.follows_rules(best) and proposer.may_widen else None
    )
    winner = judge.takeover(best, under=wide.settings) if wide else None
    if wide and winner:
        early, whole = wide, proposer.from_rows(np.arange(len(data)), _TAKEOVER_K)
    else:
        winner = judge.takeover(best) or best
        whole = early if is_plain_better else proposer.from_all_rows(changed)

    scores = judge.backtest.scores(winner)
    return replace(
        proposer.concluded(_carried_over(judge, winner, early, whole)),
        score=scores.score,
        standard_error=scores.standard_error(),
        plain_score=judge.backtest.scores(judge.backtest.of(plain)).score,
        judged=winner.settings,
    )


def _carried_over(judge: "_Judge", winner: Result, early: _Proposal, whole: _Proposal) -> _Proposal:
    """The winner's vote with the distance from all rows, unless it does not suit that one."""
    if winner.settings == early.settings:
        return whole
    chosen = replace(winner.settings, **{name: whole.settings[name] for name in ENCODING})
    if not has_same_distance(winner.settings, early.settings):
        chosen = _softened(chosen)
    if _kind(chosen) != _kind(winner.settings) or judge.is_far_worse(judge.backtest.of(chosen), winner):
        return early._replace(settings=winner.settings)
    return whole._replace(settings=chosen)


def revise(data: Dataset, current: Settings, *, kept: Collection[str]) -> dict[str, Any]:
    """Changes to the vote, and perhaps a softened distance, if the latest rows call for any."""
    _, queries = _split(data, _LATEST_IN_A_REVISION)
    if not len(queries):
        return {}
    free = [name for name in (*_CHOICES, "smoothing", "learned_distance") if name not in kept]
    judge = _Judge(data, queries, current, free)
    best = judge.best(current)
    winner = judge.takeover(best) or best
    return {name: winner.settings[name] for name in free if winner.settings[name] != current[name]}


class _Proposer:
    """Asks the ordinary learner, which sees no times and no biased corrections. It changes only the `free` settings."""

    def __init__(
        self, data: Dataset, current: Settings, kept: Collection[str], learns_distance: bool
    ) -> None:
        self._data, self._fair = (
            replace(data, times=None, off_sample=None),
            data.in_sample(np.arange(len(data))),
        )
        self._current, self._kept, self._learns_distance = current, kept, learns_distance
        reset = learner.plain_changes(data, current, kept, learns_distance)
        if "recency" not in kept:
            reset["recency"] = 0.0
        self.free, self.plain = list(reset), replace(current, **reset)
        self._start = replace(current, recency=0.0)
        self.may_widen = "learned_distance" in reset and "k" in reset

    def from_all_rows(self, changed: Positions) -> _Proposal:
        """The current distance and vote stay, unless the learner does better."""
        lesson = self._learn(
            self._fair, self._start, self._kept, np.flatnonzero(np.isin(self._fair, changed))
        )
        if not lesson.is_better and lesson.score is not None:
            stays = "the distance as it was" if self._current.learned_distance else "plain distance"
            lesson = replace(lesson, changes={}, choice=stays)
        return self._proposal(lesson)

    def from_rows(self, rows: Positions, k: int | None = None) -> _Proposal:
        fixed: dict[str, Any] = {"k": k} if k else {}
        lesson = self._learn(
            np.intersect1d(rows, self._fair), replace(self._start, **fixed), {*self._kept, *fixed}
        )
        return self._proposal(replace(lesson, changes=lesson.changes | fixed))

    def concluded(self, proposal: _Proposal) -> Lesson:
        lesson, chosen = proposal
        changes = {name: chosen[name] for name in self.free}
        return replace(lesson, changes=changes, is_better=chosen != self._current)

    def _learn(
        self, rows: Positions, start: Settings, kept: Collection[str], changed: Positions | None = None
    ) -> Lesson:
        data = self._data if len(rows) == len(self._data) else self._data.take(rows)
        return learner.learn(data, start, kept=kept, learns_distance=self._learns_distance, changed=changed)

    def _proposal(self, lesson: Lesson) -> _Proposal:
        return _Proposal(lesson, replace(self._current, recency=self.plain.recency, **lesson.changes))


class _Judge:
    """Chooses among votes by their backtest. It changes only the `free` settings."""

    def __init__(self, data: Dataset, queries: Positions, current: Settings, free: Collection[str]) -> None:
        self.backtest = Backtest(data, queries, _TAKEOVER_K if "k" in free else current.k)
        self._free = free
        self._lead = _LEAD if current.recency else _WITHOUT_RECENCY
        self._sign_of_drift = _SIGN_OF_DRIFT if current.recency else _WITHOUT_RECENCY
        takes_over = current.recency > recency.TAKEOVER
        self._most_mistakes = _MISTAKES_UNDER_TAKEOVER if takes_over else _MISTAKES_UNDER_RULES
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
        return new.cost + self._lead * paired_error(new.losses, old.losses) < old.cost

    def is_far_worse(self, new: Result, old: Result) -> bool:
        return new.cost > old.cost + _WITHOUT_RECENCY * paired_error(new.losses, old.losses)

    def follows_rules(self, best: Result) -> bool:
        return self._may_take_over and best.mistakes <= self._most_mistakes

    def takeover(self, best: Result, under: Settings | None = None) -> Result | None:
        """A vote in which newer rows take over, if the rows call for one and it is nearly as good as the best."""
        if not self._may_take_over:
            return None
        for settings, price in self._takeovers(best, under or best.settings):
            result = self.backtest.of(settings)
            if result.mistakes <= best.mistakes + price:
                return result
        return None

    def _takeovers(self, best: Result, under: Settings) -> Iterator[tuple[Settings, float]]:
        """Each with what it may cost. Those that reach furthest come first."""
        # A softmax needs the unit of a learned distance.
        weights = "softmax" if under.learned_distance else "distance"
        wide = self._changed(under, {"recency": _TAKEOVER_RECENCIES[0], "weights": weights, "k": _TAKEOVER_K})
        soft = _softened(wide) if "learned_distance" in self._free else wide
        may_reach_further = under.learned_distance or under.recency < recency.TAKEOVER
        if may_reach_further and self.backtest.drift(replace(under, recency=0.0), soft) > self._sign_of_drift:
            for value in _TAKEOVER_RECENCIES:
                if value >= under.recency:
                    yield replace(soft, recency=value), _PRICE_UNDER_DRIFT
        if self.follows_rules(best):
            # Without texts, the plain part alone may tell two vendors of one class apart, and no move has tested that.
            reads_text = under.learned_distance and len(under.learned_distance.get("texts", ()))
            for settings in (soft if reads_text else wide, self._changed(wide, {"weights": "gaussian"})):
                yield settings, _PRICE_UNDER_RULES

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
    if not settings.learned_distance:
        return settings
    return replace(settings, learned_distance=formats.shrunk(settings.learned_distance, **_SOFTENED_SIZES))
