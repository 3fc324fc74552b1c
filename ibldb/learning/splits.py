"""Which rows are learned from and which are tested."""

import json
import math
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, time
from functools import cached_property, reduce
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.display import counted
from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.learning.dataset import Dataset, Snapshot, Source, numbered, read, sample, sampling_notes
from ibldb.learning.scoring import FoldScores
from ibldb.model import values
from ibldb.model.neighborhoods import Positions

_FOLDS = 5
# Neighbours in time err together, so standard errors count this many stretches of time, not rows.
_STRETCHES = 50
# Each fold learns from nearly all rows, so this bounds the number of folds times the number of rows.
_MOST_WORK = 20_000_000
_LEAST_SHARED = 0.7


@dataclass(frozen=True)
class Fold:
    train: Positions
    test: Positions
    leaves_out: bool = False
    """The test rows are among the training rows, and each is left out of its own neighbourhood."""
    arriving: Positions | None = None
    """Rows that come after the training rows, as the test rows do. Each is a neighbour for those of later times."""
    learns_from: Positions | None = None
    """The rows to learn a distance from, if the stored one knows the test rows' groups or their future."""


@dataclass(frozen=True)
class Splitter:
    """One way to split a dataset, or any part of it."""

    data: Dataset
    kind: str = "folds"
    """Or "loo", "holdout", "test" or "given"."""
    count: int = _FOLDS
    share: float = 0.2
    groups: Positions | None = None
    time: Positions | None = None
    seed: int = 0
    given: tuple[Fold, ...] = ()
    replays: bool = False
    """Whether the `time` is the collection's own, so that each test row is answered from all earlier rows."""
    is_new: NDArray[np.bool_] | None = None
    """Under a `learned_distance`, the rows that it can answer without knowing their group or their future."""

    def __str__(self) -> str:
        how = "" if self.groups is None else "grouped "
        if self.time is not None:
            how += "forward "
        stratified = "stratified " if self.data.problem.is_stratified else ""
        return {
            "folds": f"{self.count} {how or stratified}folds",
            "loo": "leave-one-out" if self.groups is None else "leave-one-group-out",
            "holdout": f"a {how}holdout of {self.share * 100:.3g}%",
            "test": "separate test data",
            "given": f"{len(self.given)} given folds",
        }[self.kind]

    def standard_error(self, scores: FoldScores) -> float:
        """The standard error of a score on these folds."""
        error = scores.standard_error(dependent=self.data.clusters is not None or self.kind == "given")
        # Given folds may test a row many times, and that brings no new rows.
        return error * math.sqrt(max(scores.size / self._testable, 1))

    @cached_property
    def _testable(self) -> int:
        return len(np.unique(np.concatenate([f.test for f in self.given]))) if self.given else len(self.data)

    def folds(self, within: Positions | None = None) -> list[Fold]:
        """The folds of all rows, or of these. There are none when the rows cannot be split."""
        rows = np.arange(len(self.data)) if within is None else within
        if self.kind != "test":
            rows = self.data.in_sample(rows)
        if self.given:
            parts = [Fold(np.intersect1d(f.train, rows), np.intersect1d(f.test, rows)) for f in self.given]
        elif len(rows) < 2:
            return []
        elif self.kind == "loo" and self.groups is None:
            return [Fold(rows, rows, leaves_out=True)]
        elif self.time is not None:
            parts = self._forward(rows, self.time[rows])
            if self.replays:
                parts = [replace(fold, arriving=fold.test) for fold in parts]
        else:
            parts = [Fold(rows[~test], rows[test]) for test in self._masks(rows)]
        return self._with_own_distances([fold for fold in parts if len(fold.train) and len(fold.test)])

    def nested(self) -> list[tuple[Positions, Fold]]:
        """Folds that can check a search, each with the rows which that search may see."""
        if self.kind == "test":
            train, test = self.given[0].train, self.given[0].test
            half = sample(test, len(test) // 2, self.seed)
            halves = [half, np.setdiff1d(test, half)]
            return [(np.union1d(train, a), Fold(train, b)) for a, b in (halves, halves[::-1]) if len(b)]
        # The latest forward fold comes first, as it has learned the most.
        return [(fold.train, fold) for fold in reversed(self.without_loo().folds())]

    def without_loo(self) -> "Splitter":
        """This splitter, or ordinary folds in place of leave-one-out."""
        return replace(self, kind="folds", count=min(_FOLDS, self.count)) if self.kind == "loo" else self

    def _with_own_distances(self, folds: list[Fold]) -> list[Fold]:
        """Many folds, as of one group each, share a few distances where that leaves enough to learn from."""
        if self.is_new is None or not folds:
            return folds
        folds = list(folds)
        for run in np.array_split(np.arange(len(folds)), min(len(folds), _FOLDS)):
            shared = reduce(np.intersect1d, [folds[number].train for number in run])
            for number in run:
                fold = folds[number]
                if self.replays or not self.is_new[fold.test].all():
                    is_enough = len(shared) >= _LEAST_SHARED * len(fold.train)
                    folds[number] = replace(fold, learns_from=shared if is_enough else fold.train)
        return folds

    def _masks(self, rows: Positions) -> Iterable[Any]:
        if self.kind == "holdout":
            return [self._held_out(rows)]
        fold = self._fold_numbers(rows) if self.groups is None else self._group_numbers(self.groups[rows])
        return (fold == number for number in range(fold.max() + 1))

    def _fold_numbers(self, rows: Positions) -> Positions:
        from sklearn.model_selection import KFold, StratifiedKFold

        count, targets = min(self.count, len(rows)), self.data.targets[rows]
        stratified = self.data.problem.is_stratified and np.bincount(targets).max() >= count
        splitter = (StratifiedKFold if stratified else KFold)(count, shuffle=True, random_state=self.seed)
        fold = np.empty(len(rows), dtype=np.intp)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", UserWarning)  # Of rare classes, which the result's notes name.
            for number, (_, test) in enumerate(splitter.split(rows, targets)):
                fold[test] = number
        return fold

    def _group_numbers(self, groups: Positions) -> Positions:
        """Deal out whole groups, largest first, each to the emptiest fold.

        scikit-learn's GroupKFold either evens out the folds or takes a seed, and never both.
        """
        _, group, sizes = np.unique(groups, return_inverse=True, return_counts=True)
        if self.kind == "loo":
            return group
        shuffled = np.random.default_rng(self.seed).permutation(len(sizes))
        fold, filled = np.empty(len(sizes), dtype=np.intp), np.zeros(self.count)
        for chosen in shuffled[np.argsort(-sizes[shuffled], kind="stable")]:
            fold[chosen] = filled.argmin()
            filled[fold[chosen]] += sizes[chosen]
        return fold[group]

    def _held_out(self, rows: Positions) -> Any:
        """Unlike scikit-learn's stratified split, this accepts a class of one row."""
        random = np.random.default_rng(self.seed)
        if self.groups is not None:
            rank = random.permutation(self.groups.max() + 1)[self.groups[rows]]
            return rank >= self._cuts(rank, [1 - self.share])[0]
        order = random.permutation(len(rows))
        if self.data.problem.is_stratified:
            order = order[np.argsort(self.data.targets[rows][order], kind="stable")]
        # Even steps through the rows, sorted by class, take the same share of each class.
        size = min(max(round(self.share * len(rows)), 1), len(rows) - 1)
        held = np.zeros(len(rows), dtype=np.bool_)
        held[order[((np.arange(size) + 0.5) * len(rows) / size).astype(np.intp)]] = True
        return held

    def _forward(self, rows: Positions, time: Positions) -> list[Fold]:
        """Unlike scikit-learn's TimeSeriesSplit, this never parts rows of the same time."""
        shares = (
            [1 - self.share] if self.kind == "holdout" else np.arange(1, self.count + 1) / (self.count + 1)
        )
        cuts = self._cuts(time, shares)
        spans = zip(cuts, [*cuts[1:], math.inf], strict=True)
        folds = [Fold(rows[time < start], rows[(time >= start) & (time < stop)]) for start, stop in spans]
        return [self._parted(fold, number) for number, fold in enumerate(folds)]

    def _parted(self, fold: Fold, number: int) -> Fold:
        """This forward fold, with each group on one side only.

        Groups that are new are tested. Those that go on across the cut take turns, since testing them all would
        leave nothing to learn from where every group lasts, as customers do.
        """
        if self.groups is None:
            return fold
        before, after = self.groups[fold.train], self.groups[fold.test]
        across, new = np.intersect1d(before, after), np.setdiff1d(after, before)
        shuffled = np.random.default_rng(self.seed).permutation(self.groups.max() + 1)
        turns = min(
            max(round(1 / self.share), 2) if self.kind == "holdout" else max(self.count, 2), len(across)
        )
        tested = new
        if turns > 1 or (turns and not len(new)):
            tested = np.append(new, shuffled[np.isin(shuffled, across)][number % turns :: turns])
        return Fold(fold.train[~np.isin(before, tested)], fold.test[np.isin(after, tested)])

    @staticmethod
    def _cuts(ranks: Positions, shares: Iterable[float]) -> list[int]:
        """The ranks before which about these shares of the rows lie. Equal ranks stay together."""
        distinct, sizes = np.unique(ranks, return_counts=True)
        if len(distinct) < 2:
            return [int(distinct[0])]
        before = sizes.cumsum()[:-1] / len(ranks)
        return sorted({int(distinct[1 + np.abs(before - share).argmin()]) for share in shares})


def prepare(
    collection: Source, *, cv: Any, holdout: Any, test: Any, groups: Any, time: Any, seed: Any
) -> tuple[Snapshot, Splitter, list[str]]:
    """Read a collection and check the options that split it. The notes are for the result."""
    _check_together(cv=cv, holdout=holdout, test=test, groups=groups, time=time)
    if isinstance(seed, bool) or not isinstance(seed, Integral) or not 0 <= int(seed) < 2**32:
        raise InvalidInput(
            f"seed must be a whole number from 0 to 2**32 - 1, not {shown(seed)}.", options=["seed"]
        )
    by_position = any(not isinstance(value, str | Integral | None) for value in (cv, groups, time))
    snapshot = read(collection, least=2 if test is None else 1, whole=by_position)
    if test is not None:
        data, size = Dataset.with_test(snapshot, test), len(snapshot.rows)
        fold = Fold(np.arange(size), np.arange(size, len(data)))
        return snapshot, Splitter(data, "test", seed=int(seed), given=(fold,)), sampling_notes(snapshot)
    groups = None if groups is None else group_numbers(snapshot, groups)
    own_time = _own_time(snapshot, time, cv)
    time = time_ranks(snapshot, time) if time is not None and own_time is None else own_time
    clusters = groups
    if groups is None and time is not None:
        clusters = np.sort(time).searchsorted(time) * _STRETCHES // len(time)
    data = replace(Dataset.of(snapshot), clusters=clusters)
    splitter = Splitter(
        data, groups=groups, time=time, seed=int(seed), replays=own_time is not None and groups is None
    )
    if snapshot.encoder.settings.learned_distance and clusters is not None:
        splitter = replace(splitter, is_new=_new_to_distance(snapshot, groups, time))
    splitter = _with_cv(splitter, cv) if holdout is None else _with_holdout(splitter, holdout)
    if splitter.count > max(20, _MOST_WORK / len(splitter.data)):
        raise InvalidInput(
            f"cv asks for {splitter.count:,} folds, too many for so many rows. Use 10, say.", options=["cv"]
        )
    notes = sampling_notes(snapshot)
    if data.off_sample is not None:
        notes.append(
            f"This left out {counted(int(data.off_sample.sum()), 'correction')}, as rows that were chosen for a "
            "wrong answer would skew a score."
        )
    return snapshot, splitter, notes


def _new_to_distance(
    snapshot: Snapshot, groups: Positions | None, time: Positions | None
) -> NDArray[np.bool_]:
    """A row is answered by the member that did not learn from it, which may still know its group or its future."""
    member = snapshot.encoder.held_out(snapshot.rows)
    is_new = np.ones(len(member), np.bool_)
    if groups is not None:
        first = member[np.unique(groups, return_index=True)[1]]
        is_new &= ~np.isin(groups, groups[member != first[groups]])
    if time is not None:
        is_new &= time > time[member >= 0].max(initial=-1)
    return is_new


def _own_time(snapshot: Snapshot, time: Any, cv: Any) -> Positions | None:
    """The ranks of the collection's own times, unless the caller has asked for another split or they are all equal."""
    is_named = isinstance(time, str) and time == snapshot.encoder.schema.roles.time
    is_implied = time is None and isinstance(cv, Integral | None)
    if snapshot.times is None or not (is_named or is_implied):
        return None
    ranks = np.unique(snapshot.times, return_inverse=True)[1]
    return ranks if ranks.any() else None


def _check_together(**options: Any) -> None:
    given = {name for name, value in options.items() if value is not None}
    for rivals in (("cv", "holdout", "test"), ("groups", "test"), ("time", "test")):
        clash = [name for name in rivals if name in given]
        if len(clash) > 1:
            raise InvalidInput(
                f"{clash[0]} and {clash[1]} split the rows in different ways. Pass one of them.",
                options=[clash[0], clash[1]],
            )


def _with_holdout(splitter: Splitter, share: Any) -> Splitter:
    if not isinstance(share, Real) or not 0 < float(share) < 1:
        raise InvalidInput(
            f"holdout is the share of rows to test, between 0 and 1, not {shown(share)}.", options=["holdout"]
        )
    return replace(splitter, kind="holdout", share=float(share))


def _with_cv(splitter: Splitter, cv: Any) -> Splitter:
    most, units = len(splitter.data), "instances"
    if splitter.time is not None:
        most, units = int(splitter.time.max()), "times after the first"
    elif splitter.groups is not None:
        most, units = int(splitter.groups.max()) + 1, "groups"
    if cv is None:
        return replace(splitter, count=min(_FOLDS, most))
    if isinstance(cv, str) and cv == "loo":
        if splitter.time is not None:
            raise InvalidInput(
                'cv="loo" would learn from the future. With time, pass a number of folds.', options=["time"]
            )
        return replace(splitter, kind="loo", count=_FOLDS if splitter.groups is None else most)
    if isinstance(cv, Integral) and int(cv) >= 2:
        if int(cv) > most:
            raise InvalidInput(f"cv={cv} needs as many {units}, and there are {most}. Use fewer folds.")
        return replace(splitter, count=int(cv))
    if isinstance(cv, str | bytes) or not (hasattr(cv, "split") or isinstance(cv, Iterable)):
        others = ', "loo" or a scikit-learn splitter'
        raise InvalidInput(f"cv must be 2 or more folds{others}, not {shown(cv)}.", options=["cv"])
    return replace(splitter, kind="given", given=_given(splitter, cv))


def _given(splitter: Splitter, cv: Any) -> tuple[Fold, ...]:
    if splitter.time is not None:
        raise InvalidInput(
            "time makes its own forward folds. Pass a number as cv, or leave time out.",
            options=["time", "cv"],
        )
    rows = np.arange(len(splitter.data))
    groups = () if splitter.groups is None else (splitter.groups,)
    try:
        pairs = cv.split(rows, splitter.data.targets, *groups) if hasattr(cv, "split") else cv
        folds = tuple(Fold(rows[np.asarray(train)], rows[np.asarray(test)]) for train, test in pairs)
    except (IndexError, TypeError, ValueError) as error:
        raise InvalidInput(f"cv must give pairs of training and test positions. It failed: {error}") from None
    if not folds or any(
        not (f.train.ndim and f.test.ndim and f.train.size and f.test.size) or np.isin(f.test, f.train).any()
        for f in folds
    ):
        raise InvalidInput("cv must give folds that each have training rows, and other rows to test.")
    return folds


# The values that `groups=` and `time=` name: a feature, a metadata key, or one value for each instance.


def group_numbers(snapshot: Snapshot, given: Any) -> Positions:
    keys = (
        json.dumps(cell, sort_keys=True, default=str) if isinstance(cell, list | dict) else cell
        for cell in _cells(snapshot, "groups", given)
    )
    return _varied("groups", numbered(keys))


def time_ranks(snapshot: Snapshot, given: Any) -> Positions:
    """0 for the earliest instances, 1 for the next, and so on."""
    moments = [_moment(cell) for cell in _cells(snapshot, "time", given)]
    rank = {moment: i for i, moment in enumerate(sorted(set(moments)))}
    return _varied("time", np.array([rank[moment] for moment in moments], dtype=np.intp))


def _cells(snapshot: Snapshot, name: str, given: Any) -> list[Any]:
    if isinstance(given, str | Integral):
        cells = _column(snapshot, name, given)
    elif isinstance(given, Iterable) and not isinstance(given, Mapping):
        cells = [values.plain(cell) for cell in given]
    else:
        raise InvalidInput(
            f"{name} must name a column or give a value for each instance, not {shown(given)}.",
            options=[name],
        )
    if len(cells) != len(snapshot.rows) or any(isinstance(cell, np.ndarray) for cell in cells):
        units = "labelled instances" if snapshot.unlabelled else "instances"
        raise InvalidInput(
            f"{name} has {len(cells):,} entries for {len(snapshot.rows):,} {units}. "
            "Give one value for each, oldest first.",
            options=[name],
        )
    if None in cells:
        instance = shown(snapshot.ids[cells.index(None)])
        raise InvalidInput(
            f"{name} has no value for the instance with id {instance}. Give every one a value.",
            options=[name],
        )
    return cells


def _column(snapshot: Snapshot, name: str, column: Any) -> list[Any]:
    schema = snapshot.encoder.schema
    if any(column in metadata for metadata in snapshot.metadata):
        return [metadata.get(column) for metadata in snapshot.metadata]
    if column == schema.roles.id_column:
        return list(snapshot.ids)
    if schema.is_array and str(column).isdecimal() and int(column) < schema.array_width:
        return list(snapshot.rows.block[:, int(column)].tolist())
    features = dict(zip((scalar.name for scalar in schema.scalars), snapshot.rows.cells, strict=True))
    if column in features:
        return features[column]
    if column in schema.left_out or column in schema.roles.ignore:
        advice = "Create the collection with it in metadata_columns."
    else:
        advice = suggestion(column, [*features, *sorted({key for row in snapshot.metadata for key in row})])
    raise InvalidInput(
        f"{name} names {shown(column)}, which is neither a feature nor metadata. {advice}", options=[name]
    )


def _moment(cell: Any) -> float:
    if isinstance(cell, int | float):
        return cell
    text = cell.isoformat() if isinstance(cell, date | time) else str(cell)
    # A year with its month is the first day of that month.
    for spelling in (text, f"{text}-01"):
        try:
            return values.seconds(spelling)
        except (IndexError, ValueError):
            continue
    raise InvalidInput(
        f"time holds {shown(cell)}, which has no order. Use numbers or ISO 8601 dates.", options=["time"]
    )


def _varied(name: str, numbers: Positions) -> Positions:
    if not numbers.any():
        raise InvalidInput(
            f"{name} is the same for every instance, so it splits nothing. Use another column.",
            options=[name],
        )
    return numbers
