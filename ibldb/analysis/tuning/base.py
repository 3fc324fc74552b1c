"""What every kind of search is given, and what it gives back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ibldb.admin.snapshot import Snapshot
from ibldb.analysis.scoring import FoldScores, Scorer
from ibldb.analysis.splits import Fold, Splitter
from ibldb.analysis.tuning.budget import Budget
from ibldb.knn.neighborhoods import Positions

Refit = Callable[[Positions], dict[str, Any]]
"""A choice of settings, with whatever is learned in it learned from these rows alone."""


class Trial(NamedTuple):
    changes: dict[str, Any]
    scores: FoldScores
    distance: str | None = None
    """The name of a learned distance."""
    loss: float | None = None
    """What it was ranked by, if not by its score."""


@dataclass(frozen=True)
class Outcome:
    """What a search tried, best first, and the changes to the settings that it proposes."""

    best: dict[str, Any]
    refit: Refit
    tried: list[Trial]
    notes: list[str]
    checks: list[tuple[Refit, Fold]] | None = None
    """If the search is too dear to repeat: folds, each with the choice in which its test rows had no say."""


class BaseSearch(ABC):
    """It can be run again on part of the rows, which is how `expectation.py` checks its winner."""

    def __init__(self, snapshot: Snapshot, splitter: Splitter, scorer: Scorer, budget: Budget) -> None:
        self.snapshot, self.splitter, self.scorer, self.budget = snapshot, splitter, scorer, budget
        self.data, self.seed = splitter.data, splitter.seed

    @abstractmethod
    def search(self, folds: Sequence[Fold], rows: Positions) -> Outcome:
        """Compare on the folds, and learn whatever is proposed from all these `rows`."""
