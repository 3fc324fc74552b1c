"""From labelled rows to a distance and a vote: what a learning collection runs by itself.

Every candidate answers the same held-out rows, each from all the other rows and by a distance that never learned
from it. Plain kNN is always among them.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from ibldb.common.artifacts import Artifact
from ibldb.common.display import counted
from ibldb.errors import InvalidInput
from ibldb.learning.blend import Effort
from ibldb.learning.dataset import Dataset, sample
from ibldb.learning.ensemble import GAIN_OF_ALL_MEMBERS, LearnedEnsemble
from ibldb.learning.examples import Examples
from ibldb.learning.memory import Model
from ibldb.learning.relearning import Relearner, is_tuned
from ibldb.learning.scoring import FoldScores, paired_error
from ibldb.learning.trial import DOUBLING, Answers, Search, Tested, Trial
from ibldb.learning.unanimous import Unanimous, names_set_apart, offsets, with_offsets
from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Positions
from ibldb.model.vote import Predictions
from ibldb.settings import Settings, is_learned, norm

FEWEST_ROWS = 50
MOST_ROWS = 50_000
"""It learns from a sample of about this many rows, and of fewer where they are very wide."""
_MOST_VALUES = 30_000_000
# A sample has this many rows of every class that has them, and this many of the changed rows.
_OF_EACH_CLASS, _OF_THE_CHANGED = 30, 2_000
# Among at least so many different amounts, one is wild if it lies this many times their usual range beyond it.
_FEWEST_AMOUNTS, _WILD_RANGES = 10, 20
_PLAIN_VOTE: dict[str, Any] = {"k": 5, "weights": "uniform"}
_VOTES: tuple[dict[str, Any], ...] = (
    _PLAIN_VOTE,
    *({"k": k, "weights": "gaussian"} for k in (3, 5, 8, 12, 20, 32, 64)),
    *({"k": k, "weights": "distance"} for k in (1, 5, 12, 32)),
)
# For each neighbour. Without it, a class that no neighbour has would seem impossible.
_SMOOTHINGS = (0.002, 0.008, 0.03)
# Manhattan distances come from no matrix product, so they are tried only up to this much work.
_MANHATTAN_WORK = 5e7
_STANDARD_ERRORS_AHEAD = 1.5
# A `Trial` has at least this many voters, for those that tie with the k-th.
_LEAST_VOTERS = 64
# A `Trial` knows no more of a vote than `k` and `weights`. It stands for the predictor under these settings.
_AS_IN_A_TRIAL = {"aggregate": "mean", "class_weights": None, "method": "knn", "max_distance": None}


@dataclass(frozen=True)
class Lesson:
    """What was learned. The scores are `None` where there were too few rows to learn from."""

    changes: dict[str, Any] = field(repr=False)
    """To the settings. None of the `kept` ones is among them."""
    choice: str
    """In a few words, such as "trees and a linear model, k=64"."""
    measure: str
    """The name of the scores: "accuracy" or "RMSE"."""
    score: float | None = None
    """To expect on new rows."""
    standard_error: float | None = None
    plain_score: float | None = None
    """Of plain kNN with its defaults, on the same rows."""
    is_better: bool = False
    """Than the current settings, on rows that neither learned from."""
    rows: int = 0
    """How many it learned from."""
    current_score: float | None = None
    """Of the current settings on the same rows, if they still fit the rows."""
    judged: Settings | None = field(default=None, repr=False)
    """With a time, the settings that the scores are of. Their distance was learned before the latest rows."""
    tested: tuple[Tested, ...] = field(default=(), repr=False)
    """Of the new settings and the current ones, those that a `Trial` can stand for."""


class _Candidate(NamedTuple):
    changes: dict[str, Any]
    distance: str
    ask: Callable[[Positions], Answers]
    """Answers any rows, given in rising order."""
    answers: Answers
    """To the rows that all candidates answer."""
    credit: Any = 1.0
    """The share of each loss that is likely to remain when all members answer together."""
    search: Callable[[Positions], Trial] | None = None
    """Finds the voters of any rows. For those that all candidates answer, that is mostly done already."""


def learn(
    data: Dataset,
    current: Settings,
    *,
    kept: Collection[str] = (),
    learns_distance: bool = True,
    seed: int = 0,
    changed: Positions | None = None,
) -> Lesson:
    """Choose a distance and a vote for these rows.

    `kept` names the settings that the user fixed. Without `learns_distance`, only the vote is chosen. `changed`
    has the positions of the rows that were corrected since `current` was learned. They are learned from however
    large the data is, and a lesson that answers them clearly better counts as better.
    """
    learns_distance = learns_distance and _allows_another_distance(current, kept)
    reset = plain_changes(data, current, kept, learns_distance)
    changed = np.zeros(0, np.intp) if changed is None else changed
    rows = _rows_to_learn_from(data, changed, seed)
    if len(rows) < FEWEST_ROWS or not np.ptp(data.targets[rows]):
        return Lesson(
            reset, f"plain kNN, k={reset.get('k', current.k)}", data.scorer().measure, rows=len(rows)
        )
    contest = _Contest(data if len(rows) == len(data) else data.take(rows), current, reset, seed)
    lesson = contest.lesson(learns_distance, np.flatnonzero(np.isin(rows, changed)))
    # Wild targets are mistakes to come, and the lesson's searches know nothing of them.
    has_wild_targets = len(_without_wild_targets(data, np.arange(len(data)))) < len(data)
    return replace(lesson, tested=()) if has_wild_targets else lesson


def plain_changes(
    data: Dataset, current: Settings, kept: Collection[str], learns_distance: bool
) -> dict[str, Any]:
    """The plain value of each setting that a lesson may change."""
    if current.max_distance is not None:
        # They give it its unit.
        kept = {*kept, "metric", "scale"}
    reset = _plain_settings(data, current, learns_distance and _allows_another_distance(current, kept))
    return {name: value for name, value in reset.items() if name not in kept}


def _allows_another_distance(current: Settings, kept: Collection[str]) -> bool:
    """Not if the user has fixed a distance, or a `max_distance` in the unit of one that a lesson would replace."""
    is_stretched = any(weight not in (0, 1) for weight in (current.feature_weights or {}).values())
    is_set = {
        "feature_weights": is_stretched,
        "projection": current.projection,
        "learned_distance": current.learned_distance,
    }
    if any(is_set[name] for name in is_set if name in kept):
        return False
    # Under later formats, `max_distance` is a plain distance.
    is_first_format = current.learned_distance and current.learned_distance["version"] == 1
    return current.max_distance is None or not (is_stretched or current.projection or is_first_format)


def _plain_settings(data: Dataset, current: Settings, with_distance: bool) -> dict[str, Any]:
    """Plain kNN, as changes that leave nothing of an earlier lesson."""
    changes: dict[str, Any] = _PLAIN_VOTE | {"aggregate": "mean", "smoothing": 0.0}
    if is_learned(current.class_weights):
        changes["class_weights"] = None
    if with_distance:
        changes |= {"metric": "euclidean", "scale": "none" if data.schema.is_array else "standard"}
        changes |= {
            "feature_weights": data.excluded(current) or None,
            "projection": None,
            "learned_distance": None,
        }
    return changes


def _rows_to_learn_from(data: Dataset, changed: Positions, seed: int) -> Positions:
    rows = _without_copies(data, np.flatnonzero(data.weights > 0))
    if len(rows) < FEWEST_ROWS:
        return rows
    rows = _without_wild_targets(data, rows)
    width = len(Encoder(data.schema, data.summary, Settings()).owners)
    chosen = [data.sample(rows, min(MOST_ROWS, _MOST_VALUES // width), seed)]
    if data.classes and len(chosen[0]) < len(rows) and data.rows.scopes is None:
        shuffled = np.random.default_rng(seed).permutation(rows)
        by_class = shuffled[np.argsort(data.targets[shuffled], kind="stable")]
        place = np.arange(len(rows)) - data.targets[by_class].searchsorted(data.targets[by_class])
        is_rare = np.bincount(data.targets[chosen[0]], minlength=len(data.classes)) < _OF_EACH_CLASS
        chosen.append(
            sample(by_class[(place < _OF_EACH_CLASS) & is_rare[data.targets[by_class]]], len(chosen[0]) // 4)
        )
    chosen.append(sample(np.intersect1d(changed, rows), _OF_THE_CHANGED, seed))
    return np.unique(np.concatenate(chosen))


def _without_wild_targets(data: Dataset, rows: Positions) -> Positions:
    """Without amounts far beyond all the others, such as a typo or a 999999999 that stands for "unknown".

    One such row is nearly all of the squared error, so the lesson would be about it alone. The usual range is that of
    the distinct values, as most amounts may be zero.
    """
    targets = data.targets[rows]
    distinct = np.unique(targets)
    if data.classes or len(distinct) < _FEWEST_AMOUNTS:
        return rows
    outer = max(len(distinct) // 100, 2)
    low, high = distinct[outer], distinct[-1 - outer]
    reach = _WILD_RANGES * (high - low)
    is_usual = (targets >= low - reach) & (targets <= high + reach)
    # Values that many rows have are no slips.
    return rows[is_usual] if np.count_nonzero(~is_usual) <= max(len(rows) // 100, 2) else rows


def _without_copies(data: Dataset, rows: Positions) -> Positions:
    """One of each row that was stored two or three times, where such twins nearly always agree.

    A held-out row with a copy would be looked up, which favours a vote that is too narrow for new rows. Twins that
    often disagree, or that come in crowds, are values which simply recur, and new rows will repeat them too.
    """
    _, first, key, counts = np.unique(
        data.keys[rows], return_index=True, return_inverse=True, return_counts=True
    )
    is_copy = (counts[key] <= 3) & (first[key] != np.arange(len(rows)))
    agrees = data.targets[rows] == data.targets[rows][first[key]]
    return rows[~(is_copy & agrees)] if is_copy.any() and agrees[is_copy].mean() >= 0.95 else rows


class _Contest:
    """The candidates for some rows. `reset` has the plain value of each setting that may change."""

    def __init__(self, data: Dataset, current: Settings, reset: dict[str, Any], seed: int) -> None:
        self._data, self._current, self._reset, self._seed = data, current, reset, seed
        self._plain = replace(current, **reset)
        self._queries = sample(np.arange(len(data)), Effort.queries, seed)
        self._unanimous: Unanimous | None = None

    def lesson(self, learns_distance: bool, changed: Positions) -> Lesson:
        votes = list(self._votes({}, "plain distance" if learns_distance else "the given distance"))
        plain, best = votes[0], min(votes, key=self._cost)
        if learns_distance:
            best = min([best, *self._other_plain_distances()], key=self._cost)
            learned = self._ensemble(changed)
            if learned and (self._cost(learned) < self._cost(best) or self._mends(learned, best, changed)):
                best = learned
        changes, name = self._reset | best.changes, best.distance
        if self._data.classes and "smoothing" in self._reset and best is not plain:
            changes["smoothing"] = self._smoothing(best, changes.get("k", self._current.k))
        settings = replace(self._current, **changes)
        if not _is_as_in_a_trial(settings):
            best, plain = self._served(settings), self._served(self._plain)
        current = self._current_candidate(plain)
        is_better = current is None or (settings != self._current and self._beats(best, current, changed))
        amended = self._amended(current) if current else None
        is_better = is_better or amended is not None
        if amended and not self._beats(best, amended, changed, is_protected=self._only_adds(amended)):
            best, changes, settings, name = amended, amended.changes, self._current, amended.distance
        scores = self._scores(best)
        before = self._scores(current) if current else None
        return Lesson(
            changes,
            choice=f"{name}, k={settings.k}",
            measure=scores.scorer.measure,
            score=scores.score,
            standard_error=scores.standard_error(),
            plain_score=self._scores(plain).score,
            is_better=is_better,
            rows=len(self._data),
            current_score=before.score if before else None,
            tested=(
                *self._tested(best, replace(self._current, **changes)),
                *self._tested(current, self._current),
            ),
        )

    def _tested(self, candidate: _Candidate | None, settings: Settings) -> Iterator[Tested]:
        if candidate and candidate.search and _is_as_in_a_trial(settings):
            yield Tested(settings, self._data, self._queries, candidate.search)

    # The candidates

    def _votes(self, distance: dict[str, Any], name: str) -> Iterator[_Candidate]:
        """The ways to vote under the plain settings with these changes. The default comes first."""
        settings = replace(self._plain, **distance)
        # A projection that `tune` learned from these rows would favour too narrow a vote.
        model = Relearner(self._data, settings).model(self._data)
        tried: list[dict[str, Any]] = [
            *_VOTES,
            *({"k": k, "weights": "softmax"} for k in Effort.ks if settings.learned_distance),
        ]
        votes = [{key: value for key, value in vote.items() if key in self._reset} for vote in tried]
        most = max(vote.get("k", settings.k) for vote in votes)
        trial = _trial_of(model, self._queries, most)

        def search(queries: Positions) -> Trial:
            return trial if queries is self._queries else _trial_of(model, queries, most)

        for vote in votes:
            own = replace(settings, **vote)

            def ask(queries: Positions, own: Settings = own) -> Answers:
                found = search(queries)
                return found.in_order(found.vote(own.k, own.weights, ties=own.ties))

            if own.k <= trial.k or vote is votes[0]:
                yield _Candidate(distance | vote, name, ask, ask(self._queries), search=search)

    def _other_plain_distances(self) -> Iterator[_Candidate]:
        width = len(Encoder(self._data.schema, self._data.summary, self._plain).owners)
        standard = {"scale": "standard"} if "scale" in self._reset else {}
        # A row far outside the rest can overflow under one scaling and not another.
        with suppress(InvalidInput):
            if standard and self._plain.scale != "standard":
                yield from self._votes(standard, "standardised distance")
            if "metric" in self._reset and len(self._queries) * len(self._data) * width <= _MANHATTAN_WORK:
                yield from self._votes(standard | {"metric": "manhattan"}, "manhattan distance")

    def _ensemble(self, changed: Positions) -> _Candidate | None:
        """None where it cannot be learned: with too few different rows, or under a cosine, which has no scale."""
        data, plain = self._data, self._plain
        if plain.metric == "cosine" or "learned_distance" not in self._reset:
            return None
        examples = Examples.if_learnable(data, np.arange(len(data)), data.excluded(plain) or None, self._seed)
        if examples is None:
            return None
        vote = {"weights": "softmax"} if "weights" in self._reset else {}
        ks = Effort.ks if "k" in self._reset else (plain.k,)
        effort = Effort(ks=ks, weights=vote.get("weights", plain.weights), p=norm(plain))
        ensemble = LearnedEnsemble(examples, effort, changed=changed)
        self._unanimous = ensemble.unanimous
        changes: dict[str, Any] = {"learned_distance": ensemble.artifact(examples.rows), **vote}
        if "k" in self._reset:
            changes["k"] = ensemble.k
        answers = ensemble.answers(self._queries)
        return _Candidate(
            changes, ensemble.name, ensemble.answers, answers, GAIN_OF_ALL_MEMBERS, ensemble.trial
        )

    def _served(self, settings: Settings) -> _Candidate:
        """Any settings, as the predictor answers under them."""
        data = self._data
        model = Relearner(data, settings).model(data)

        def ask(queries: Positions) -> Answers:
            found, actual = data.filled(model.search_own(queries, settings.k).vote()), data.targets[queries]
            if found.shares is None:
                return Answers(found.values, (found.values - actual) ** 2, np.ones(len(queries)))
            chances = found.chances(actual)
            return Answers(found.values, 1 - 2 * chances + np.vecdot(found.shares, found.shares), chances)

        is_by_member = model.encoder.held_out(data.rows.take(self._queries)) >= 0
        credit = np.where(is_by_member, GAIN_OF_ALL_MEMBERS, 1)
        search = partial(_trial_of, model, k=max(settings.k, _LEAST_VOTERS))
        return _Candidate({}, "", ask, ask(self._queries), credit, search)

    # Comparing them

    def _losses(self, candidate: _Candidate) -> Any:
        weights = self._data.weights[self._queries]
        return candidate.answers.losses * candidate.credit * (weights / weights.mean())

    def _cost(self, candidate: _Candidate) -> float:
        k = candidate.changes.get("k", self._current.k)
        return float(self._losses(candidate).mean() * (1 + DOUBLING) ** np.log2(k))

    def _smoothing(self, candidate: _Candidate, k: int) -> float:
        """The one with the least log-loss. It hardly moves the Brier score."""
        frequencies = self._data.own_frequencies()[self._queries]

        def log_loss(share: float) -> float:
            return float(-np.log((candidate.answers.chances + share * frequencies) / (1 + share)).mean())

        return float(f"{min(_SMOOTHINGS, key=log_loss) * k:.2g}")

    def _scores(self, candidate: _Candidate) -> FoldScores:
        scores = FoldScores(self._data.scorer())
        scores.add(
            scores.scorer.losses(Predictions(candidate.answers.values), self._data.targets[self._queries])
        )
        return scores

    def _current_candidate(self, plain: _Candidate) -> _Candidate | None:
        """None if the current settings no longer fit the rows, as when a feature is gone."""
        with suppress(InvalidInput):
            return plain if self._current == self._plain else self._served(self._current)
        return None

    def _amended(self, current: _Candidate) -> _Candidate | None:
        """The current learned distance, with other categories set apart. None if it has the right ones.

        Those are the unanimous ones that were relabelled, that it gets wrong, or that it has set apart already.
        """
        data, arrays = self._data, self._current.learned_distance
        if not (arrays and self._unanimous):
            return None
        before, missed = names_set_apart(arrays), self._unanimous.missed(current.ask)
        wanted = [
            category
            for number, category in enumerate(self._unanimous.categories)
            if category.is_relabelled or missed.get(number) or category.name in before
        ]
        names = {category.name for category in wanted}
        places = {label: place for place, label in enumerate(arrays["labels"].tolist())}
        if not names <= places.keys() or (names == before and not any(missed.values())):
            return None
        bare = Artifact(with_offsets(arrays, np.zeros((len(arrays["plain"]), 0))))
        encoder = Encoder(data.schema, data.summary, replace(self._current, learned_distance=bare))
        vectors = encoder.encode(data.rows.take(self._queries))
        far = offsets(wanted, float(np.sqrt(vectors.var(axis=0).sum())))
        apart = np.zeros((len(arrays["plain"]), far.shape[1]))
        apart[[places[category.name] for category in wanted]] = far
        changes: dict[str, Any] = {"learned_distance": Artifact(with_offsets(arrays, apart))}
        name = (
            f"the distance as it was, with {counted(len(wanted), 'value') if wanted else 'nothing'} set apart"
        )
        return self._served(replace(self._current, **changes))._replace(changes=changes, distance=name)

    def _only_adds(self, amended: _Candidate) -> bool:
        """Such an amendment leaves all other answers as they are, so it gives way only to a clear lead.

        One that takes a category back does not earn that, as the trees may have learned the category too.
        """
        assert self._current.learned_distance
        before = names_set_apart(self._current.learned_distance)
        return before <= names_set_apart(amended.changes["learned_distance"])

    def _beats(
        self, best: _Candidate, other: _Candidate, changed: Positions, *, is_protected: bool = False
    ) -> bool:
        """What is protected gives way only to a lead beyond chance. So is what `tune` found, as that took long."""
        new, old = self._losses(best), self._losses(other)
        distance = self._current.learned_distance
        is_of_tune = bool(distance.get("thorough", True)) if distance else is_tuned(self._current)
        margin = _STANDARD_ERRORS_AHEAD * paired_error(new, old) if is_protected or is_of_tune else 0
        return bool(new.mean() + margin < old.mean()) or self._mends(best, other, changed)

    def _mends(self, new: _Candidate, old: _Candidate, changed: Positions) -> bool:
        """Whether the new one answers a unanimous category, or the changed rows, where the old one fails."""
        if self._unanimous:
            before = {number: wrong for number, wrong in self._unanimous.missed(old.ask).items() if wrong}
            after = self._unanimous.missed(new.ask) if before else {}
            if any(after.get(number, 0) < wrong for number, wrong in before.items()):
                return True
        if len(changed) < 3:
            return False
        after_losses, before_losses = new.ask(changed).losses, old.ask(changed).losses
        gain = before_losses.mean() - after_losses.mean()
        # Where both are all but right, a large part of a tiny loss is no gain.
        loss = max(before_losses.mean(), old.answers.losses.mean())
        return bool(gain > max(loss / 3, 3 * paired_error(after_losses, before_losses)))


def _is_as_in_a_trial(settings: Settings) -> bool:
    return all(settings[key] == value for key, value in _AS_IN_A_TRIAL.items())


def _trial_of(model: Model, queries: Positions, k: int) -> Trial:
    data, geometry = model.train, model.encoder.geometry
    searches = []
    for part, at in model.unbiased(data.rows, queries):
        # Each category column has spare dimensions, which are mostly zero in every row.
        is_used = part.vectors.any(axis=0)
        vectors = (part.vectors[:, is_used] if is_used.any() else part.vectors)[part.point]
        searches.append(Search(queries[at], np.arange(len(data)), vectors[queries[at]], vectors))
    trial = Trial(data, searches, k, geometry.p)
    trial.distances = (
        trial.distances**2 / 2 if geometry.cosine else trial.distances / np.float32(geometry.gain)
    )
    return trial
