"""Labelled rows in memory, which the analyses cut into folds."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from ibldb.common.labels import Id, Label, Task
from ibldb.errors import InvalidInput, shown
from ibldb.io.intake import Intake
from ibldb.learning.scoring import Scorer
from ibldb.learning.tasks import PROBLEMS, Problem
from ibldb.model import codec, recency
from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.rows import Rows
from ibldb.model.schema import Schema
from ibldb.model.scopes import NO_CLASS, sample_by_scope
from ibldb.model.spellings import as_among
from ibldb.model.statistics import Summary
from ibldb.model.targets import target_for
from ibldb.model.vote import Predictions
from ibldb.settings import Settings

# An analysis reads at most this many instances, and fewer when they would hold more than this many values.
_MOST_ROWS = 200_000
_MOST_VALUES = 100_000_000
_FIRST_LOOK = 6_000


@dataclass(frozen=True)
class Snapshot:
    """The labelled instances, oldest first: all of them, or a seeded sample when `total` is larger."""

    name: str
    task: Task
    encoder: Encoder
    """The live encoder, with the collection's `schema`, `summary` and `settings`."""
    rows: Rows
    keys: list[bytes]
    """Equal where the raw features are."""
    ids: list[Id]
    targets: NDArray[Any]
    """Numbers in regression; in classification, positions in `classes`."""
    classes: list[Label]
    weights: NDArray[np.float64]
    metadata: list[dict[str, Any]]
    total: int
    unlabelled: int = 0
    corrected: Positions | None = None
    off_sample: NDArray[np.bool_] | None = None
    times: Floats | None = None
    """These three are as in a `Dataset`."""

    @property
    def notes(self) -> list[str]:
        said = f"This used the {self.total:,} labelled instances only, and left out {self.unlabelled:,} unlabelled."
        return [said] if self.unlabelled else []


class Source(Protocol):
    """What the analyses need of a collection."""

    def __len__(self) -> int: ...

    def _snapshot(self, limit: int | None = None) -> Snapshot: ...


def read(collection: Source, *, least: int = 2, whole: bool = False) -> Snapshot:
    """A snapshot that fits in memory, or with `whole` one of every instance."""
    if not hasattr(collection, "_snapshot"):
        raise InvalidInput(
            f"An analysis takes a collection, not {shown(collection)}. Get one from db.create() or db.open()."
        )
    size, counted = len(collection), "instances"
    if size >= least:
        snapshot = collection._snapshot(None if whole or size <= _FIRST_LOOK else 100)
        if len(snapshot.rows) < snapshot.total:
            room = min(_MOST_ROWS, _MOST_VALUES // len(snapshot.encoder.owners))
            snapshot = collection._snapshot(room if snapshot.total > room else None)
        size = len(snapshot.rows)
        if size >= least:
            return snapshot
        counted = "labelled instances" if snapshot.unlabelled else counted
    raise InvalidInput(f"This needs at least {least} {counted}, and the collection has {size}. Add more.")


def sampling_notes(snapshot: Snapshot) -> list[str]:
    if len(snapshot.rows) >= snapshot.total:
        return snapshot.notes
    return [
        *snapshot.notes,
        f"This used a sample of {len(snapshot.rows):,} of the {snapshot.total:,} instances. "
        "The whole collection has nearer neighbours, so expect it to do a little better.",
    ]


@dataclass(frozen=True)
class Dataset:
    """Instances, oldest first."""

    schema: Schema
    task: Task
    classes: list[Label]
    rows: Rows
    keys: Positions
    """Equal where the raw features and the scopes are, across all the parts taken from one dataset."""
    targets: NDArray[Any]
    """Numbers in regression; in classification, positions in `classes`."""
    weights: Floats
    clusters: Positions | None = None
    """Equal for rows that are known to be alike: those of one group, or of one stretch of time."""
    corrected: Positions | None = None
    """Each row's place in the order of the corrections, or -1. None if no row is a correction."""
    off_sample: NDArray[np.bool_] | None = None
    """Which rows are a biased sample of corrections. They are in no fold, and in no class's frequency."""
    times: Floats | None = None
    """The time from which each row counts, if the collection has a time."""

    @classmethod
    def of(cls, snapshot: Snapshot) -> Self:
        schema, keys = snapshot.encoder.schema, numbered_keys(snapshot.keys, snapshot.rows)
        data = cls(
            schema, snapshot.task, snapshot.classes, snapshot.rows, keys, snapshot.targets, snapshot.weights
        )
        return replace(
            data, corrected=snapshot.corrected, off_sample=snapshot.off_sample, times=snapshot.times
        )

    @classmethod
    def with_test(cls, snapshot: Snapshot, test: Any) -> Self:
        """The snapshot's instances, followed by test data: a table with its targets, or a pair (X, y)."""
        own = cls.of(snapshot)
        intake = Intake(*test) if isinstance(test, tuple) and len(test) == 2 else Intake(test)
        intake.extends(lambda: list(own.classes))
        intake.may_lack_ids()
        batches = list(intake.batches(own.schema, own.task))
        labels: list[Any] = [target for batch in batches for target in batch.targets]
        if not labels:
            raise InvalidInput(
                "test has no rows. Pass rows with their targets, or leave it out.", options=["test"]
            )
        asked = Rows.join([batch.rows for batch in batches])
        columns = zip(own.schema.scalars, asked.cells, own.rows.cells, strict=True)
        cells = [as_among(values, stored) if c.is_one_hot else values for c, values, stored in columns]
        asked = replace(asked, cells=cells)
        keys = [*snapshot.keys, *codec.pack(asked).keys]
        classes, targets = target_for(own.task).encode([*map(own.label, own.targets.tolist()), *labels])
        rows = Rows.join([own.rows, asked])
        weights = np.concatenate([own.weights, np.ones(len(labels))])
        return replace(
            cls(own.schema, own.task, classes, rows, numbered_keys(keys, rows), targets, weights),
            corrected=None if own.corrected is None else np.append(own.corrected, [-1] * len(labels)),
            off_sample=None if own.off_sample is None else np.append(own.off_sample, [False] * len(labels)),
            times=None if own.times is None else np.append(own.times, [np.inf] * len(labels)),
        )

    def __len__(self) -> int:
        return len(self.keys)

    @property
    def problem(self) -> Problem:
        return PROBLEMS[self.task]

    @cached_property
    def summary(self) -> Summary:
        """The statistics that an encoder fitted on these rows alone would have."""
        return Summary.of(self.schema, self.rows)

    @cached_property
    def frequencies(self) -> Floats:
        """Each class's share of the sample weights or, if there are only zeros, of the rows."""
        weights = self.weights if self.off_sample is None else np.where(self.off_sample, 0, self.weights)
        totals = np.bincount(self.targets, weights if weights.any() else None, len(self.classes))
        return np.asarray(totals / totals.sum())

    @cached_property
    def newness(self) -> Positions:
        assert self.times is not None
        return recency.newness(self.times, np.arange(len(self)))

    def in_sample(self, positions: Positions) -> Positions:
        """Those of these rows that a score may use."""
        return positions if self.off_sample is None else positions[~self.off_sample[positions]]

    def scorer(self, scoring: object = None) -> Scorer:
        """The one that a user's `scoring=` names, or the task's default."""
        named = {scorer.name: scorer for scorer in self.problem.scorers}
        if scoring is None:
            return self.problem.scorers[0]
        if not isinstance(scoring, str) or scoring not in named:
            raise InvalidInput(
                f"scoring cannot be {shown(scoring)} in {self.task}. Choose from {', '.join(named)}.",
                options=["scoring"],
            )
        return named[scoring]

    def filled(self, answers: Predictions) -> Predictions:
        """Answers as they are scored. A missing one gets these rows' mean, or their class frequencies as shares."""
        values, shares = answers.values, answers.shares
        if np.isnan(values).any():
            values = np.where(np.isnan(values), self.targets.mean(), values)
        if shares is not None and np.isnan(shares[:, :1]).any():
            shares = np.where(np.isnan(shares[:, :1]), self._frequencies_in(answers.columns), shares)
        return Predictions(values, shares, answers.columns)

    def _frequencies_in(self, columns: Positions | None) -> Floats:
        if columns is None:
            return self.frequencies
        own = np.where(columns == NO_CLASS, 0, self.frequencies.take(columns, mode="clip"))
        return np.asarray(own / np.maximum(own.sum(axis=1, keepdims=True), 1e-300))

    def own_frequencies(self) -> Floats:
        """For each row, the frequency of its class: among all rows, or among those of its scope."""
        if self.rows.scopes is None:
            return np.asarray(self.frequencies[self.targets])
        scope = numbered(self.rows.scopes)
        pair = np.unique(scope * len(self.classes) + self.targets, return_inverse=True)[1]
        return np.asarray(np.bincount(pair)[pair] / np.bincount(scope)[scope])

    @cached_property
    def most_classes(self) -> int:
        return most_classes(self.rows, self.classes, self.targets)

    def sample(self, positions: Positions, most: int, seed: int = 0) -> Positions:
        """At most this many of these rows, to be one another's neighbours."""
        if self.rows.scopes is None:
            return sample(positions, most, seed)
        return sample_by_scope(self.rows.scopes, positions, most, seed)

    def constant_answers(self, queries: "Dataset") -> NDArray[Any]:
        """For each query the mean or the commonest class of these rows, or of those in its scope."""
        scope = numbered(
            [*(self.rows.scopes or [""] * len(self)), *(queries.rows.scopes or [""] * len(queries))]
        )
        typical = self.problem.typical(scope[: len(self)], self.targets, self.weights)
        return np.array([typical[number] for number in scope[len(self) :].tolist()])

    def label(self, target: Any) -> Label:
        """A target as the user gave it."""
        return self.classes[int(target)] if self.classes else float(target)

    def excluded(self, settings: Settings) -> dict[Any, float]:
        """The features that the user has given a weight of zero, which learned weights must keep."""
        names = {str(name): name for name in self.schema.names}
        return {names[str(name)]: 0.0 for name, w in (settings.feature_weights or {}).items() if not w}

    def take(self, positions: Positions) -> Self:
        return replace(
            self,
            rows=self.rows.take(positions),
            keys=self.keys[positions],
            targets=self.targets[positions],
            weights=self.weights[positions],
            clusters=None if self.clusters is None else self.clusters[positions],
            corrected=None if self.corrected is None else self.corrected[positions],
            off_sample=None if self.off_sample is None else self.off_sample[positions],
            times=None if self.times is None else self.times[positions],
        )


def sample(positions: Positions, most: int, seed: int = 0) -> Positions:
    """At most this many of the positions, in their order."""
    if len(positions) <= most:
        return positions
    return positions[np.sort(np.random.default_rng(seed).choice(len(positions), most, replace=False))]


def most_classes(rows: Rows, classes: list[Label], targets: NDArray[Any]) -> int:
    """How many classes a query can be answered with: all, or as many as a scope has."""
    if rows.scopes is None or not classes:
        return len(classes)
    pairs = np.unique(numbered(rows.scopes) * len(classes) + targets)
    return int(np.bincount(pairs // len(classes)).max())


def numbered_keys(keys: Iterable[bytes], rows: Rows) -> Positions:
    """As a `Dataset` has them. Equal features in two scopes are no duplicates."""
    return numbered(keys if rows.scopes is None else zip(keys, rows.scopes, strict=True))


def numbered(keys: Iterable[Hashable]) -> Positions:
    """From 0, in the order of first appearance. Equal keys get one number."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.intp)
