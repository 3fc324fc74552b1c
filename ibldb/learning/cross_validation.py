"""Scores settings on folds, with one search for each fold and encoding."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import shown
from ibldb.learning import stream
from ibldb.learning.dataset import Dataset, Snapshot, most_classes, sample
from ibldb.learning.memory import Model
from ibldb.learning.scoring import Answered
from ibldb.learning.splits import Fold
from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Positions
from ibldb.model.predictor import Predictor
from ibldb.settings import ENCODING, Settings, norm

# Test rows are sampled so that one pass over the folds compares about this many coordinates.
_WORK = 4e11
_FEWEST_QUERIES, _MOST_QUERIES = 1_000, 20_000
_MOST_NEIGHBORS = 10_000_000


def search(model: Model, data: Dataset, fold: Fold, k: int) -> Predictor:
    """The neighbours of a fold's test rows, in a model of its training rows."""
    if fold.leaves_out:
        return model.search_own(fold.train.searchsorted(fold.test), k)
    if fold.arriving is not None:
        return stream.continued(model, data, fold.train, fold.arriving, fold.test, k)
    return model.search(data.take(fold.test), k)


def answers(data: Dataset, fold: Fold, candidates: Sequence[Settings]) -> Iterator[tuple[int, Answered]]:
    """Each candidate's position and its answers to the fold's test rows, in the order that is quickest."""
    train, actual, alike = data.take(fold.train), data.targets[fold.test], clusters(data, fold)
    for members in by_encoding(candidates):
        model = Model(train, candidates[members[0]])
        found = search(model, data, fold, max(candidates[i].k for i in members))
        for i in sorted(members, key=lambda i: -candidates[i].k):
            yield i, Answered(train.filled(found.vote(candidates[i])), actual, alike)


def clusters(data: Dataset, fold: Fold) -> Positions | None:
    """A number for each test row, the same for those that are apt to be right or wrong together.

    Without groups or times, those are the copies of a row that the training rows lack. Copies of a training
    row are a value that simply recurs, as in a table of a few categories.
    """
    if data.clusters is not None:
        labels = data.clusters[fold.test]
    else:
        labels = np.where(is_repeat(data, fold), -1 - np.arange(len(fold.test)), data.keys[fold.test])
    distinct, numbers = np.unique(labels, return_inverse=True)
    return numbers if len(distinct) < len(labels) else None


def is_repeat(data: Dataset, fold: Fold) -> NDArray[np.bool_]:
    """Which test rows have the very features of a row that they are answered from."""
    # A sample keeps the numbers that its keys had in the whole.
    copies = np.bincount(data.keys[fold.train], minlength=data.keys.max() + 1)
    return np.asarray(copies[data.keys[fold.test]] > fold.leaves_out)


def by_encoding(candidates: Sequence[Settings]) -> list[list[int]]:
    """The positions of the candidates that can share a search. `on_missing` says how a query is encoded."""
    encodings: list[list[object]] = []
    members: list[list[int]] = []
    for position, settings in enumerate(candidates):
        encoding = [settings[name] for name in (*ENCODING, "on_missing")]
        if encoding not in encodings:
            encodings.append(encoding)
            members.append([])
        members[encodings.index(encoding)].append(position)
    return members


def affordable_queries(snapshot: Snapshot, candidates: Sequence[Settings]) -> int:
    """How many test rows these candidates can be scored on in reasonable time and memory."""
    size, cost = len(snapshot.rows), 0
    for members in by_encoding(candidates):
        settings = candidates[members[0]]
        width = len(
            next(iter(settings.projection.values())) if settings.projection else snapshot.encoder.owners
        )
        if settings.learned_distance:
            width = Encoder(snapshot.encoder.schema, snapshot.encoder.summary, settings).geometry.dimensions
        cost += size * (50 + width * metric_cost(settings))
    held = min(max(settings.k for settings in candidates), size) + most_classes(
        snapshot.rows, snapshot.classes, snapshot.targets
    )
    return min(int(np.clip(_WORK / cost, _FEWEST_QUERIES, _MOST_QUERIES)), max(_MOST_NEIGHBORS // held, 50))


def metric_cost(settings: Settings) -> int:
    """Relative to Euclidean distances, which alone come from a matrix product."""
    return {2: 1, 1: 15, np.inf: 15}.get(norm(settings), 150)


def thinned(folds: Sequence[Fold], most: int, seed: int) -> list[Fold]:
    """The folds with about `most` test rows in all."""
    share = most / tested(folds)
    return [
        replace(fold, test=sample(fold.test, max(round(share * len(fold.test)), 1), seed)) for fold in folds
    ]


def tested(folds: Iterable[Fold]) -> int:
    return sum(len(fold.test) for fold in folds)


def duplicates(data: Dataset, folds: Iterable[Fold]) -> int:
    return sum(int(is_repeat(data, fold).sum()) for fold in folds)


def sample_notes(used: Sequence[Fold], folds: Sequence[Fold], use: str) -> list[str]:
    scored = tested(used)
    if scored >= tested(folds):
        return []
    return [f"To save time, a sample of {scored:,} of the {tested(folds):,} test rows {use}."]


def fold_notes(data: Dataset, used: Sequence[Fold]) -> list[str]:
    """What a reader should know of these folds."""
    notes = []
    if repeated := duplicates(data, used):
        notes.append(
            f"{repeated:,} of the {tested(used):,} test rows have a duplicate among their training rows. "
            "If new queries will not repeat stored rows, the score flatters: remove the copies, or pass groups=."
        )
    if data.clusters is not None and len({c for fold in used for c in data.clusters[fold.test].tolist()}) < 3:
        notes.append(
            "The test rows are of fewer than three groups or times, too few to show how those differ. "
            "The score is less certain than its standard error says."
        )
    if used[0].leaves_out:
        notes.append(
            "Leave-one-out fits the scaling once, so each test row's features have a small part in it."
        )
    unseen = _unseen_classes(data, used).tolist() if data.classes else []
    if unseen:
        named = ", ".join(shown(data.classes[i]) for i in unseen[:5])
        if len(unseen) > 5:
            named += ", ..."
        notes.append(
            f"Some test rows had no training row of their class ({named}), so they could only be wrong."
        )
    return notes


def weighting_notes(settings: Settings, folds: Sequence[Fold], *, is_tuned: bool) -> list[str]:
    """`is_tuned` says whether `tune` learned the feature weights or the projection."""
    if settings.learned_distance and any(fold.learns_from is not None for fold in folds):
        return ["Each fold learned the distance again, from its own training rows."]
    if settings.learned_distance:
        return []  # Each row was answered by a member that never saw it, which errs on the safe side.
    names = [name for name in ("feature_weights", "projection") if settings[name]]
    if not names or is_tuned:
        return []
    return [
        f"Each fold used your own {' and '.join(names)}. If you chose them by these instances' targets, "
        "pass new rows as test=."
    ]


def _unseen_classes(data: Dataset, folds: Iterable[Fold]) -> Positions:
    unseen = np.zeros(len(data.classes), dtype=np.bool_)
    for fold in folds:
        sizes, actual = np.bincount(data.targets[fold.train], minlength=len(unseen)), data.targets[fold.test]
        unseen[actual[sizes[actual] <= fold.leaves_out]] = True
    return np.flatnonzero(unseen)
