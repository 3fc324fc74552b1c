"""What `tune` returns."""

from dataclasses import dataclass, field
from typing import Any

from ibldb.analysis.report.page import Reportable
from ibldb.common.artifacts import as_text
from ibldb.common.display import ArtifactText, TextTable, estimate, text

_MOST_PRINTED = 12
_LOSSES = {"accuracy": "the Brier score and half the error rate"} | {
    measure: f"1 less the {measure}" for measure in ("balanced accuracy", "F1", "AUC")
}


@dataclass(frozen=True)
class Candidate:
    """Settings that were tried, and their score. `distance` names a learned distance.

    The automatic search ranks by `loss`, lowest first. A grid has none, and ranks by `score`.
    """

    settings: dict[str, Any]
    distance: str | None
    score: float
    standard_error: float
    loss: float | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "settings", as_text(self.settings))


@dataclass(frozen=True)
class Tuning(Reportable):
    """What `tune` found. Print it to read it.

    Attributes
    ----------
    best
        The winning settings, for `collection.configure(**result.best)`.
    measure, score, standard_error
        The name of the score, such as `"accuracy"` or `"RMSE"`, and the score to expect,
        from `tested` rows. It is cleared of what the winner gained by
        being chosen, which was measured on `held_out` rows by running the search without them. It is `None`
        when there are too few rows to spare.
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
    tested: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "best", as_text(self.best))

    def _blocks(self) -> list[str | TextTable]:
        best = (
            f"{name}={brief(value)}"
            for name, value in self.best.items()
            if value is not None or self.feature_weights is None
        )
        blocks: list[str | TextTable] = [
            f"Tuning of {self.name}: {len(self.candidates):,} candidates, {self.split}",
            f"Best: {', '.join(best)}",
        ]
        if self.score is not None and self.standard_error is not None:
            blocks.append(
                f"Held-out {self.measure} to expect: {estimate(self.score, self.standard_error)} on "
                f"{self.tested or self.held_out:,} rows; the current settings score {text(self.current_score)}"
            )
        blocks += ["", self._choice(), self._table(_MOST_PRINTED)]
        if self.feature_weights:
            heaviest = sorted(self.feature_weights.items(), key=lambda item: -item[1])[:_MOST_PRINTED]
            rows = [[str(name), round(weight, 2)] for name, weight in heaviest]
            blocks += ["", TextTable(["feature", "weight"], rows)]
        if self.notes:
            blocks += ["", *(f"Note: {note}" for note in self.notes)]
        return blocks

    def _choice(self) -> str:
        if self.candidates[0].loss is None:
            return f"The winner was chosen by its {self.measure} in the search, which therefore flatters it."
        loss = _LOSSES.get(self.measure, f"the {self.measure} of all rows")
        return f"The winner was chosen by the least loss: {loss}, plus a little for complexity."

    def _table(self, most: int) -> TextTable:
        """The leading candidates, or the leader for each learned distance."""
        leaders = {c.distance: c for c in reversed(self.candidates)}
        shown = [c for c in self.candidates if c.distance is None or leaders[c.distance] is c][:most]
        names = list(dict.fromkeys(name for candidate in shown for name in candidate.settings))
        columns: dict[str, list[Any]] = {}
        if any(leaders):
            # A learned distance has its own metric and scale, and its name says as much.
            columns["distance"] = [c.distance for c in shown]
            names = [name for name in names if name not in ("metric", "scale")]
        columns |= {name: [brief(c.settings.get(name)) for c in shown] for name in names}
        if shown[0].loss is not None:
            columns["loss"] = [c.loss for c in shown]
        columns[self.measure] = [estimate(c.score, c.standard_error) for c in shown]
        return TextTable(list(columns), [list(row) for row in zip(*columns.values(), strict=True)])


def brief(value: object) -> object:
    """A setting's value, or the size of a long one."""
    if not isinstance(value, dict):
        return repr(value) if isinstance(value, ArtifactText) else value
    first = next(iter(value.values()), None)
    if isinstance(first, list):
        return f"({len(value):,} to {len(first):,} dimensions)"
    return f"({len(value):,} weights)" if len(str(value)) > 36 else value
