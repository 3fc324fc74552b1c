"""What `tune` returns."""

from dataclasses import dataclass, field
from typing import Any

from ibldb.analysis.report.page import Reportable
from ibldb.display import TextTable, text

_MOST_PRINTED = 12


@dataclass(frozen=True)
class Candidate:
    """Settings that were tried, and their score. `distance` names a learned distance."""

    settings: dict[str, Any]
    distance: str | None
    score: float
    standard_error: float


@dataclass(frozen=True)
class Tuning(Reportable):
    """What `tune` found. Print it to read it.

    Attributes
    ----------
    best
        The winning settings, for `collection.configure(**result.best)`.
    measure, score, standard_error
        `"accuracy"` or `"RMSE"` on `held_out` rows that played no part in the choice: the search was run
        without them. This is the score to expect. It is `None` when there are too few rows to spare.
    current_score
        The score of the collection's present settings on those same rows.
    candidates
        All that was tried, best first. The winner's score here flatters it, because it won by that score.
    feature_weights
        How far each feature moves the learned distance, from 0 to 1. `None` after a grid search.
    notes
        Anything that bears on trusting the scores.
    """

    name: str
    task: str
    split: str
    measure: str
    best: dict[str, Any] = field(repr=False)
    score: float | None
    standard_error: float | None
    current_score: float | None
    held_out: int
    candidates: list[Candidate] = field(repr=False)
    feature_weights: dict[str | int, float] | None = field(repr=False)
    notes: list[str]

    def _blocks(self) -> list[str | TextTable]:
        best = (
            f"{name}={_brief(name, value)}"
            for name, value in self.best.items()
            if value is not None or self.feature_weights is None
        )
        blocks: list[str | TextTable] = [
            f"Tuning of {self.name}: {len(self.candidates):,} candidates, {self.split}",
            f"Best: {', '.join(best)}",
        ]
        if self.score is not None:
            blocks.append(
                f"Held-out {self.measure}: {text(self.score)} ± {self.standard_error:.2g} on "
                f"{self.held_out:,} rows that had no part in the choice; the current settings score "
                f"{text(self.current_score)}"
            )
        blocks += ["", self._table()]
        if self.feature_weights:
            heaviest = sorted(self.feature_weights.items(), key=lambda item: -item[1])[:_MOST_PRINTED]
            blocks += [
                "",
                TextTable(["feature", "weight"], [[str(name), round(w, 2)] for name, w in heaviest]),
            ]
        return blocks + [""] * bool(self.notes) + [f"Note: {note}" for note in self.notes]

    def _table(self) -> TextTable:
        """The leading candidates, or the leader for each learned distance."""
        leaders = {c.distance: c for c in reversed(self.candidates)}
        shown = [c for c in self.candidates if c.distance is None or leaders[c.distance] is c][:_MOST_PRINTED]
        names = list(dict.fromkeys(name for candidate in shown for name in candidate.settings))
        named = ["distance"] * any(leaders)
        names = [name for name in names if not (named and name in ("metric", "scale"))]
        rows = [
            [
                *[c.distance] * len(named),
                *(_brief(name, c.settings.get(name)) for name in names),
                c.score,
                float(f"{c.standard_error:.2g}"),
            ]
            for c in shown
        ]
        return TextTable([*named, *names, self.measure, "±"], rows)


def _brief(name: str, value: Any) -> Any:
    if name == "projection" and value:
        return f"({len(value):,} to {len(next(iter(value.values()))):,} dimensions)"
    return f"({len(value):,} weights)" if isinstance(value, dict) and len(str(value)) > 36 else value
