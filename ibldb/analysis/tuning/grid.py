"""The search over given values of the settings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from itertools import islice, product
from math import prod
from typing import Any

from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.learning import cross_validation
from ibldb.learning.budget import Budget
from ibldb.learning.dataset import Snapshot
from ibldb.learning.relearning import in_parts
from ibldb.learning.scoring import Answered, FoldScores, Scorer, score_folds
from ibldb.learning.search import Attempt, BaseSearch, Outcome
from ibldb.learning.splits import Fold, Splitter
from ibldb.model.neighborhoods import Positions
from ibldb.settings import Settings, check, updated

_MOST_CANDIDATES = 20_000
# Some scores need all of a candidate's answers at once. A grid keeps this many values of them.
_MOST_KEPT = 50_000_000
# These bear on no score: the analyses search exactly, and among the embeddings that are stored.
_NOT_SEARCHED = ("learn", "index", "history_days", "filter_keys", "text_model")
_SEARCHABLE = tuple(setting.name for setting in fields(Settings) if setting.name not in _NOT_SEARCHED)


class GridSearch(BaseSearch):
    """Every combination of the given values. The other settings stay as they are."""

    def __init__(
        self, snapshot: Snapshot, splitter: Splitter, scorer: Scorer, budget: Budget, given: Mapping[str, Any]
    ) -> None:
        super().__init__(snapshot, splitter, scorer, budget)
        stored = snapshot.encoder.settings
        # A grid may be made from all of the stored settings but `index`, which were once all searched.
        kept = {name for name in _NOT_SEARCHED if name != "index" and _is_only(given.get(name), stored[name])}
        axes = {name: _values(name, values) for name, values in given.items() if name not in kept}
        if prod(map(len, axes.values())) > _MOST_CANDIDATES:
            raise InvalidInput(f"The grid has over {_MOST_CANDIDATES:,} candidates. Give fewer values.")
        self.changes: list[dict[str, Any]] = []
        for values in product(*axes.values()):
            changes = dict(zip(axes, values, strict=True))
            # Only minkowski has a p, so the other metrics are tried once.
            has_no_p = "minkowski" in axes.get("metric", ()) and changes["metric"] != "minkowski"
            if not (has_no_p and "p" in changes) or changes.pop("p") == axes["p"][0]:
                self.changes.append(changes)
        self._candidates = [updated(stored, c, self.data.task) for c in self.changes]
        self.relearn(self._candidates)
        self._most_queries = cross_validation.affordable_queries(snapshot, self._candidates)
        if not scorer.is_by_row:
            room = _MOST_KEPT // (len(self._candidates) * (len(self.data.classes) + 1))
            self._most_queries = min(self._most_queries, max(room, 100))

    def search(self, folds: Sequence[Fold], rows: Positions) -> Outcome:
        scorer, used = self.scorer, cross_validation.thinned(folds, self._most_queries, self.seed)
        if self._relearners:
            used = in_parts(self.data, used)
        scores = [FoldScores(scorer) for _ in self._candidates]
        kept: list[list[Answered]] = [[] for _ in self._candidates]
        for fold in self.budget.stage(used, 0.45):
            candidates = self.fair(self._candidates, fold, used)
            for i, found in cross_validation.answers(self.data, fold, candidates):
                if scorer.is_by_row:
                    scores[i].add(scorer.losses(found.answers, found.actual), found.clusters)
                else:
                    kept[i].append(found)
        if not scorer.is_by_row:
            scores = [score_folds(scorer, found) for found in kept]
        # Of equal scores the first given wins, whatever rounding did to them.
        ranking = sorted(range(len(scores)), key=lambda i: float(f"{scores[i].badness:.12g}"))
        best = dict(self.changes[ranking[0]])
        notes = cross_validation.sample_notes(used, folds, "chose the winner")
        return Outcome(best, lambda _: best, [Attempt(self.changes[i], scores[i]) for i in ranking], notes)


def _is_only(given: Any, value: Any) -> bool:
    return isinstance(given, list | tuple) and list(given) == [value]


def _values(name: str, given: Any) -> list[Any]:
    if name not in _SEARCHABLE:
        options = (*_SEARCHABLE, "cv", "holdout", "test", "groups", "time", "seed", "scoring", "seconds")
        raise InvalidInput(f"tune has no option {shown(name)}. {suggestion(name, options)}")
    is_one = isinstance(given, str | Mapping) or not isinstance(given, Iterable)
    listed = [given] if is_one else islice(given, _MOST_CANDIDATES + 1)
    checked = (check({name: value})[name] for value in listed)
    distinct = list({repr(value): value for value in checked}.values())
    if not distinct:
        raise InvalidInput(
            f"{name} has no values to try. Give at least one, or leave it out.", options=[name]
        )
    return distinct
