"""What an audit asks of each task."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.analysis.auditing.result import Suspect
from ibldb.analysis.knn_graph import KnnGraph
from ibldb.common.labels import Label
from ibldb.learning.dataset import Snapshot
from ibldb.learning.memory import Model
from ibldb.model.neighborhoods import Floats, Positions

MOST_LISTED = 10

Mask = NDArray[np.bool_]


class Auditor(ABC):
    """Judges the stored targets, given each instance's neighbours in `graph`."""

    def __init__(self, snapshot: Snapshot, model: Model, graph: KnnGraph) -> None:
        self.snapshot = snapshot
        self.model = model
        self.graph = graph
        self.targets = snapshot.targets
        self.weights = snapshot.weights
        self.label = model.train.label

    @abstractmethod
    def wrong_labels(self) -> Iterator[Suspect]: ...

    @abstractmethod
    def dissent(self, targets: NDArray[Any]) -> Floats:
        """How far each of some identical rows stands from the others."""

    @abstractmethod
    def edit(self, rows: Mask, voters: Mask, rng: np.random.Generator) -> tuple[Mask, Mask]:
        """Which instances are noise, and which a smaller set must keep. Only the targets of `voters` count."""

    @abstractmethod
    def is_needed(self, rows: Positions, near: Positions) -> Mask:
        """Whether these edited rows are answered badly by their `near` ones."""

    @abstractmethod
    def harms(self, small: NDArray[Any], full: NDArray[Any], actual: NDArray[Any]) -> Iterator[str]:
        """Reasons against a smaller set, given its answers and those of the full set."""

    def peers(self) -> Positions:
        """For each instance, how many other points it can be expected to lie near."""
        return np.full(len(self.targets), len(self.model.sizes))

    def notes(self) -> list[str]:
        return []

    def suspect(
        self, row: int, kind: str, score: float, proposed: Label | None, evidence: str, near: Positions
    ) -> Suspect:
        ids = self.snapshot.ids
        current = self.label(self.targets[row])
        neighbors = [ids[i] for i in near[:MOST_LISTED].tolist()]
        return Suspect(ids[row], kind, round(float(score), 9), current, proposed, evidence, neighbors)

    def mostly_missing(self) -> Mask:
        """The rows that lack most features. Filled-in values chose their neighbours, which are thus no evidence."""
        rows = self.snapshot.rows
        schema = self.snapshot.encoder.schema
        if schema.is_array:
            return np.zeros(len(rows), dtype=np.bool_)
        missing = [[value is None for value in values] for values in rows.cells]
        vectors = [np.isnan(rows.block[:, span.start]) for span in schema.vectors.values()]
        return np.asarray(np.mean([*missing, *vectors], axis=0) > 0.5)


def weighted_means(values: NDArray[np.float64 | np.bool_], weights: Floats) -> Floats:
    """The weighted mean of each row. It is zero where nothing has weight, which `np.average` would refuse."""
    total = weights.sum(axis=1)
    return np.asarray((values * weights).sum(axis=1) / np.where(total > 0, total, 1))
