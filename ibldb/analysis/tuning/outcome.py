"""What every kind of search is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ibldb.analysis.scoring import FoldScores
from ibldb.analysis.splits import Fold
from ibldb.knn.neighborhoods import Positions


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
    refit: Callable[[Positions], dict[str, Any]]
    """The same choice, with whatever is learned in it learned from these rows alone."""
    tried: list[Trial]
    notes: list[str] = field(default_factory=list)
    checks: list[tuple["Outcome", Fold]] | None = None
    """If the search is too dear to repeat: folds, each with the choice in which its test rows had no say."""


# Compares on the folds, and learns whatever it proposes from the rows.
Search = Callable[[Sequence[Fold], Positions], Outcome]
