"""What every kind of search is given, and what it gives back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ibldb.learning.budget import Budget
from ibldb.learning.dataset import Snapshot
from ibldb.learning.relearning import Relearner, is_tuned
from ibldb.learning.scoring import FoldScores, Scorer
from ibldb.learning.splits import Fold, Splitter
from ibldb.model.neighborhoods import Positions
from ibldb.settings import Settings

Refit = Callable[[Positions], dict[str, Any]]
"""A choice of settings, with whatever is learned in it learned from these rows alone."""


class Attempt(NamedTuple):
    """Settings that a search tried, and how they scored."""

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
    tried: list[Attempt]
    notes: list[str]
    checks: list[tuple[Refit, Fold]] | None = None
    """If the search is too dear to repeat: folds, each with the choice in which its test rows had no say."""


class BaseSearch(ABC):
    """It can be run again on part of the rows, which is how `expectation.py` checks its winner."""

    def __init__(self, snapshot: Snapshot, splitter: Splitter, scorer: Scorer, budget: Budget) -> None:
        self.snapshot, self.splitter, self.scorer, self.budget = snapshot, splitter, scorer, budget
        self.data, self.seed = splitter.data, splitter.seed
        self._relearners: list[Relearner] = []
        self.relearn([snapshot.encoder.settings])

    def relearn(self, given: Iterable[Settings]) -> None:
        """Note the distances among these that an earlier `tune` learned. It did not see separate test data."""
        if self.splitter.kind == "test":
            return
        for settings in given:
            is_noted = any(relearner.has_distance_of(settings) for relearner in self._relearners)
            knows_the_future = self.splitter.replays and settings.learned_distance
            if not is_noted and (is_tuned(settings) or knows_the_future):
                self._relearners.append(Relearner(self.data, settings, self.splitter.folds()))

    def fair(self, candidates: list[Settings], fold: Fold, others: Sequence[Fold] = ()) -> list[Settings]:
        """The candidates, with each such distance learned again without the fold's test rows."""
        for relearner in self._relearners:
            candidates = [relearner.fair(settings, fold, others) for settings in candidates]
        return candidates

    @abstractmethod
    def search(self, folds: Sequence[Fold], rows: Positions) -> Outcome:
        """Compare on the folds, and learn whatever is proposed from all these `rows`."""
