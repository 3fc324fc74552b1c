"""Answers instances as if they were new, for the evidence that `decide` goes by.

No answer comes from a distance that learned from its row. With a time, none comes from one that learned from a later
row, and only earlier rows vote.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ibldb.learning import calibration, cross_validation, stream
from ibldb.learning.dataset import Dataset, sample
from ibldb.learning.memory import MemorySource, Model
from ibldb.learning.relearning import Relearner, follows_target
from ibldb.learning.splits import Fold
from ibldb.learning.trial import Tested, Trial
from ibldb.model import conformal, remoteness, risk
from ibldb.model.encoder import Encoder
from ibldb.model.evidence import Evidence
from ibldb.model.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.model.partial import partial_queries
from ibldb.model.predictor import Predictor
from ibldb.model.remoteness import Voters
from ibldb.model.risk import HeldOut
from ibldb.model.rows import Rows
from ibldb.model.source import EncodedQueries
from ibldb.model.statistics import Summary
from ibldb.model.targets import target_for
from ibldb.model.vote import Predictions
from ibldb.settings import Settings

# More answers tighten the bound. There are fewer where they would compare more than this many coordinates.
_MOST_ANSWERS, _FEWEST_ANSWERS, _WORK = 7_500, 2_000, 9e10
# A lesson's searches are used where at least this share of the rows have no copy.
_MOSTLY_DISTINCT = 0.8
# With a time, this share of the rows is the latest. Their answers may err together within each of so many stretches.
_LATEST, _STRETCHES = 0.25, 25
# Among fewer texts, a chance neighbour may be no further than a real one.
_MANY_TEXTS = 1_000
# What happens to at least this share of the rows is ordinary.
_ORDINARY = 0.02


class Answers(NamedTuple):
    held: HeldOut
    without_shared_wording: int = 0

    @classmethod
    def join(cls, parts: Iterable["Answers"]) -> "Answers":
        listed = list(parts)
        return cls(
            HeldOut.join(part.held for part in listed), sum(part.without_shared_wording for part in listed)
        )


def evidence(answers: Answers, data: Dataset, settings: Settings) -> Evidence:
    encoder = Encoder(data.schema, data.summary, settings)
    made = Evidence.fit(answers.held, encoder, has_classes=bool(data.classes))
    goes_by_wording = answers.without_shared_wording < _ORDINARY * len(answers.held.error)
    return replace(
        made,
        open_columns=_open_columns(data),
        goes_by_wording=goes_by_wording,
        by_learned_distance=_by_learned_distance(data, encoder),
    )


def _by_learned_distance(data: Dataset, encoder: Encoder) -> bool:
    """A distance learned from texts alone keeps all of each text, and tells strange ones better than the plain one.

    With times or groups, the rows are answered by another distance, whose unit is not that of the one that serves.
    """
    is_served = data.times is None and data.clusters is None
    is_of_texts = bool(encoder.settings.learned_distance) and remoteness.is_only_text(encoder)
    return is_served and is_of_texts and len(data) >= _MANY_TEXTS


def _open_columns(data: Dataset) -> list[str]:
    """The share of rows that are alone in their category estimates the share of queries with a new one."""
    scopes, found = data.rows.scopes or [""] * len(data), []
    for place, column in data.schema.coded:
        if column.is_one_hot:
            sizes = Counter(zip(scopes, data.rows.cells[place], strict=True))
            if list(sizes.values()).count(1) >= _ORDINARY * len(data):
                found.append(column.name)
    return found


def _count(data: Dataset) -> int:
    width = len(Encoder(data.schema, data.summary, Settings()).owners)
    return int(np.clip(_WORK / (len(data) * (width + 200)), _FEWEST_ANSWERS, _MOST_ANSWERS))


# Without a time


def is_mostly_distinct(data: Dataset) -> bool:
    """Whether the searches of a lesson will do, in which a row's copies are dropped or vote on it."""
    return bool(np.mean(np.bincount(data.keys)[data.keys] == 1) >= _MOSTLY_DISTINCT)


def of_lesson(tested: Tested) -> Answers:
    """From the searches of a lesson, which has the rows encoded already."""
    data = tested.data
    others = np.setdiff1d(np.arange(len(data)), tested.queries)
    others = sample(others, max(_count(data) - len(tested.queries), 0))
    trials = (tested.search(queries) for queries in (tested.queries, others) if len(queries))
    return Answers.join(_of_trial(trial, data, tested.settings) for trial in trials)


def _of_trial(trial: Trial, data: Dataset, settings: Settings) -> Answers:
    values = trial.vote(settings.k, settings.weights, ties=settings.ties).values
    neighbors = trial.neighborhoods().nearest(settings)
    asked = _Asked(data, trial.queries, Encoder(data.schema, data.summary, settings), values)
    return asked.answers([neighbors], data.rows.take, lambda _: 0.0)


def left_out(data: Dataset, settings: Settings, summary: Summary | None) -> Answers:
    """Rows without all their copies, which stand for new rows; and rows among their copies, for repeats."""
    model = Relearner(data, settings).model(data, summary)
    testable = _testable(data)
    distinct = testable[np.sort(np.unique(data.keys[testable], return_index=True)[1])]
    new = sample(distinct, _count(data))
    repeats = sample(testable[model.sizes[model.point[testable]] > 1], _count(data))
    parts = [answered(model, Predictor(_OtherPoints(model, new), settings), data, new)] if len(new) else []
    if len(repeats):
        parts.append(answered(model, model.search_own(repeats, settings.k), data, repeats))
    return Answers.join(parts)


class _OtherPoints(MemorySource):
    """Answers training rows from all points but their own."""

    def __init__(self, model: Model, positions: Positions) -> None:
        super().__init__(
            model, model.train.rows.take(positions), np.full(len(positions), -1), model.settings.k
        )
        self._left_out = model.point[positions]

    def _nearest(self, group: EncodedQueries, k: int) -> Neighborhoods:
        found = super()._nearest(group, k + 1)
        return found.take(found.source != self._left_out[found.query])


def in_folds(data: Dataset, settings: Settings, summary: Summary | None, folds: Sequence[Fold]) -> Answers:
    """From the last folds, until there are enough answers. Each may take a distance of its own."""
    relearner, parts, wanted = Relearner(data, settings, folds), [], _count(data)
    for fold in reversed(folds):
        model = Model(data.take(fold.train), relearner.fair(settings, fold, folds), summary)
        some = replace(fold, test=sample(fold.test, wanted))
        parts.append(answered(model, cross_validation.search(model, data, some, settings.k), data, some.test))
        wanted -= len(some.test)
        if not wanted:
            break
    return Answers.join(parts)


# With a time


def has_order(data: Dataset) -> bool:
    return data.times is not None and bool(np.ptp(data.times) > 0)


def forward(data: Dataset, settings: Settings, summary: Summary | None, judged: Settings | None) -> Answers:
    """The latest rows. `judged` has a distance like that of the settings, but perhaps learned from earlier rows."""
    assert data.times is not None
    times, testable = data.times, _testable(data)
    if not len(testable):
        return Answers.join([])
    cut = max(np.quantile(times[testable], 1 - _LATEST, method="lower"), times[times > times.min()].min())
    latest = testable[times[testable] >= cut]
    for own in filter(None, (settings, judged)):
        is_learned_from = Encoder(data.schema, data.summary, own).held_out(data.rows) >= 0
        # A repeat of an earlier row looks learned from, so only a row's first time counts.
        first = np.lexsort((times, data.keys))[np.unique(np.sort(data.keys), return_index=True)[1]]
        later = latest[times[latest] > times[first][is_learned_from[first]].max(initial=-np.inf)]
        if 2 * len(later) >= len(latest) and (own.learned_distance or not follows_target(own)):
            return arriving(data, own, summary, later)
    earlier = np.flatnonzero(times < cut)
    fold = Fold(earlier, latest, arriving=latest, learns_from=earlier)
    return arriving(data, Relearner(data, settings, [fold]).fair(settings, fold), summary, latest)


def arriving(data: Dataset, settings: Settings, summary: Summary | None, rows: Positions) -> Answers:
    """These rows in the order of their times, each from all earlier ones."""
    assert data.times is not None
    rows = sample(np.intersect1d(rows, _testable(data)), _count(data))
    rows = rows[data.times[rows].argsort(kind="stable")]
    if not len(rows):
        return Answers.join([])
    model = Model(data, settings, summary)
    answers = answered(model, stream.search(model, rows, settings.k), data, rows)
    return answers._replace(held=_in_stretches(answers.held))


def continued(earlier: HeldOut, later: HeldOut, instances: int) -> HeldOut:
    """The latest of these answers, for a collection of this size."""
    most = min(max(int(_LATEST * instances), len(later.error), _FEWEST_ANSWERS), _MOST_ANSWERS)
    return _in_stretches(HeldOut.join([earlier, later]).take(slice(-most, None)))


def _in_stretches(held: HeldOut) -> HeldOut:
    size = len(held.error)
    return held._replace(cluster=np.arange(size) * _STRETCHES // max(size, 1))


# From neighbours to signals


def answered(
    model: Model, predictor: Predictor, data: Dataset, rows: Positions, votes: Predictions | None = None
) -> Answers:
    """Of a predictor whose queries are these rows of the data. `votes` are its own, if they are at hand."""
    settings = predictor.settings

    def within(neighbors: Neighborhoods) -> Floats | float:
        is_merged = target_for(data.task).averages(settings) and bool((neighbors.count > 1).any())
        return calibration.variance_within(model, neighbors) if is_merged else 0.0

    asked = _Asked(data, rows, model.encoder, (votes or predictor.vote()).values)
    return asked.answers(predictor.blocks(settings), predictor.source.features, within)


def _testable(data: Dataset) -> Positions:
    return data.in_sample(np.flatnonzero(data.weights > 0))


class _Asked:
    """Some rows of the data, and the `values` that they were answered with."""

    def __init__(self, data: Dataset, rows: Positions, encoder: Encoder, values: Floats | Positions) -> None:
        self._data, self._rows, self._encoder, self._values = data, rows, encoder, values
        self._queries = data.rows.take(rows)

    def answers(
        self,
        blocks: Iterable[Neighborhoods],
        features: Callable[[Positions], Rows],
        within: Callable[[Neighborhoods], Floats | float],
    ) -> Answers:
        """`features` gives the rows behind the neighbours, and `within` the variance of those that vote as one."""
        data, size = self._data, len(self._rows)
        signals, without_shared_wording = np.full((4, size), np.nan), 0
        has_text_beside_others = remoteness.worded(self._encoder) and not remoteness.is_only_text(
            self._encoder
        )
        for neighbors in blocks:
            voters = Voters.nearest(neighbors, 1, features)
            own = np.unique(voters.query)
            signals[:, own] = np.array(self._signals(neighbors, voters, within))[:, own]
            if has_text_beside_others:
                shares_none = remoteness.shares_no_wording(self._encoder, self._queries, voters)
                without_shared_wording += int(shares_none.sum())
        truth = data.targets[self._rows]
        error = (self._values != truth).astype(np.float64) if data.classes else np.abs(self._values - truth)
        signals[-1, np.isnan(error)] = np.nan
        for partial in partial_queries(self._encoder, self._queries, "skip", np.arange(size)).values():
            signals[-1, partial] = np.nan
        cluster = np.full(size, -1) if data.clusters is None else data.clusters[self._rows]
        doubt, count, effective, distance = signals
        return Answers(HeldOut(doubt, count, effective, distance, error, cluster), without_shared_wording)

    def _signals(
        self, neighbors: Neighborhoods, voters: Voters, within: Callable[[Neighborhoods], Floats | float]
    ) -> risk.Signals:
        settings = self._encoder.settings
        distance = neighbors.closest()
        if follows_target(settings) and not _by_learned_distance(self._data, self._encoder):
            distance = remoteness.distances(self._encoder, self._queries, voters, settings.on_missing)
        if self._data.classes:
            return risk.class_signals(neighbors, settings, self._values.astype(np.intp), distance)
        spread = conformal.spread(neighbors, settings, self._values.astype(np.float64), within(neighbors))
        return risk.number_signals(neighbors, settings, spread, distance)
