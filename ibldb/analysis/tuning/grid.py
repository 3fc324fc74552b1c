"""The search over given values of the settings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from itertools import islice, product
from math import prod
from typing import Any

from ibldb.analysis import cross_validation
from ibldb.analysis.dataset import Dataset
from ibldb.analysis.scoring import FoldScores
from ibldb.analysis.splits import Fold
from ibldb.analysis.tuning.outcome import Outcome, Trial
from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.labels import Task
from ibldb.settings import Settings, check, updated
from ibldb.wording import option

_MOST_CANDIDATES = 20_000
_SEARCHABLE = tuple(
    setting.name for setting in fields(Settings) if setting.name not in ("index", "history_days")
)


class GridSearch:
    """Every combination of the given values. The other settings stay as they are."""

    def __init__(self, given: Mapping[str, Any], settings: Settings, task: Task) -> None:
        axes = {name: _values(name, values) for name, values in given.items()}
        if prod(map(len, axes.values())) > _MOST_CANDIDATES:
            raise InvalidInput(f"The grid has over {_MOST_CANDIDATES:,} candidates. Give fewer values.")
        self.changes: list[dict[str, Any]] = []
        for values in product(*axes.values()):
            changes = dict(zip(axes, values, strict=True))
            # Only minkowski has a p, so the other metrics are tried once.
            has_no_p = "minkowski" in axes.get("metric", ()) and changes["metric"] != "minkowski"
            if not (has_no_p and "p" in changes) or changes.pop("p") == axes["p"][0]:
                self.changes.append(changes)
        self.candidates = [updated(settings, changes, task) for changes in self.changes]

    def search(self, data: Dataset, folds: Sequence[Fold]) -> Outcome:
        scores = [FoldScores(data.task) for _ in self.candidates]
        for fold in folds:
            clusters = cross_validation.clusters(data, fold)
            for i, loss in cross_validation.losses(data, fold, self.candidates):
                scores[i].add(loss, clusters)
        # Of equal scores the first given wins, whatever rounding did to them.
        ranking = sorted(range(len(scores)), key=lambda i: float(f"{scores[i].badness:.12g}"))
        best = dict(self.changes[ranking[0]])
        return Outcome(best, lambda _: best, [Trial(self.changes[i], scores[i]) for i in ranking])


def _values(name: str, given: Any) -> list[Any]:
    if name not in _SEARCHABLE:
        options = (*_SEARCHABLE, "cv", "holdout", "test", "groups", "time", "seed")
        raise InvalidInput(f"tune has no option {shown(name)}. {suggestion(name, options)}")
    is_one = isinstance(given, str | Mapping) or not isinstance(given, Iterable)
    listed = [given] if is_one else islice(given, _MOST_CANDIDATES + 1)
    checked = (check({name: value})[name] for value in listed)
    if not (distinct := list({repr(value): value for value in checked}.values())):
        raise InvalidInput(f"{option(name)} has no values to try. Give at least one, or leave it out.")
    return distinct
