"""The search over given values of the settings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from itertools import islice, product
from math import prod
from typing import Any

from ibldb.analysis import cross_validation
from ibldb.analysis.dataset import Dataset
from ibldb.analysis.scoring import Answered, FoldScores, Scorer, score_folds
from ibldb.analysis.splits import Fold
from ibldb.analysis.tuning.budget import Budget
from ibldb.analysis.tuning.outcome import Outcome, Trial
from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.settings import Settings, check, updated
from ibldb.wording import option

_MOST_CANDIDATES = 20_000
# These bear on no score: the analyses search exactly, and among the embeddings that are stored.
_NOT_SEARCHED = ("index", "history_days", "filter_keys", "text_model")
_SEARCHABLE = tuple(setting.name for setting in fields(Settings) if setting.name not in _NOT_SEARCHED)


class GridSearch:
    """Every combination of the given values. The other settings stay as they are."""

    def __init__(self, given: Mapping[str, Any], settings: Settings, scorer: Scorer, budget: Budget) -> None:
        self._scorer, self._budget, task = scorer, budget, scorer.task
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
        scores = [FoldScores(data.task, self._scorer) for _ in self.candidates]
        kept: list[list[Answered]] = [[] for _ in self.candidates]
        for fold in self._budget.stage(folds, 0.45):
            for i, found in cross_validation.answers(data, fold, self.candidates):
                if self._scorer.is_by_row:
                    scores[i].add(self._scorer.losses(found.answers, found.actual), found.clusters)
                else:
                    kept[i].append(found)
        if not self._scorer.is_by_row:
            scores = [score_folds(self._scorer, found) for found in kept]
        # Of equal scores the first given wins, whatever rounding did to them.
        ranking = sorted(range(len(scores)), key=lambda i: float(f"{scores[i].badness:.12g}"))
        best = dict(self.changes[ranking[0]])
        return Outcome(best, lambda _: best, [Trial(self.changes[i], scores[i]) for i in ranking])


def _values(name: str, given: Any) -> list[Any]:
    if name not in _SEARCHABLE:
        options = (*_SEARCHABLE, "cv", "holdout", "test", "groups", "time", "seed", "scoring", "seconds")
        raise InvalidInput(f"tune has no option {shown(name)}. {suggestion(name, options)}")
    is_one = isinstance(given, str | Mapping) or not isinstance(given, Iterable)
    listed = [given] if is_one else islice(given, _MOST_CANDIDATES + 1)
    checked = (check({name: value})[name] for value in listed)
    if not (distinct := list({repr(value): value for value in checked}.values())):
        raise InvalidInput(f"{option(name)} has no values to try. Give at least one, or leave it out.")
    return distinct
