"""What a collection has measured of its own mistakes, in the form that it stores."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, Self

import numpy as np

from ibldb.common.artifacts import Artifact
from ibldb.model import remoteness
from ibldb.model.encoder import Encoder
from ibldb.model.risk import BUDGETS, Curve, HeldOut, Ranking

# Repeats of stored rows are judged apart from new rows once there are this many, or as many as of those.
_ENOUGH_REPEATS = 1_000
# A vote is thin if fewer than this share of the held-out answers had so few voters.
_THIN_SHARE = 0.05
_FEWEST_DISTANCES = _FEWEST_DOUBTFUL = 10
# Too few answers lie beyond this percentile of the distances to say anything of such queries.
_REACH_PERCENTILE = 99.5


class Curves(NamedTuple):
    """A row that repeats a stored one is easier than a new row, so neither kind vouches for the other."""

    new: Curve
    repeats: Curve
    """The same as `new`, where repeats are few."""


class Automated(NamedTuple):
    """What `decide` does at one budget."""

    max_error: float
    accepted: float
    """The share of all answers."""
    mistakes: float
    """The share of those accepted."""


@dataclass(frozen=True)
class Evidence:
    """It holds no id, feature or class of an instance."""

    answers: Artifact
    """The columns of a `HeldOut`."""
    ranking: Ranking
    far: float | None
    """The distance from its nearest voter beyond which a query may be unusual. None if too few were measured."""
    fewest_voters: int
    """An answer with fewer is not accepted, as nearly all of these had that many."""
    reach: float | None = None
    """Nor is one whose nearest voter is further than this."""
    automated: list[Automated] = field(default_factory=list)
    """At each of the `BUDGETS`. For numbers it depends on the tolerance, and is empty."""
    open_columns: list[str] = field(default_factory=list)
    """The columns in which new categories are so common that the answers include them."""
    goes_by_wording: bool = False
    """Whether a text nearly always shares some wording with its nearest voter."""
    by_learned_distance: bool = False
    """Whether its distances are those of the search, although that distance was learned. Otherwise they are plain."""
    settings: str = ""
    """A digest of those that it was measured under."""
    instances: int = 0
    unlabelled: int = 0
    changes: int = 0
    newest_age: int = -1
    """The collection's labelled and unlabelled instances, its tally and its highest age at the time."""

    @classmethod
    def fit(cls, held: HeldOut, encoder: Encoder, *, has_classes: bool) -> Self:
        usable = held.take(~np.isnan(held.distance))
        distances = usable.distance[usable.distance > 0]
        far = reach = None
        if len(distances) >= _FEWEST_DISTANCES:
            median, high, reach = np.percentile(distances, [50, 99, _REACH_PERCENTILE]).tolist()
            far = remoteness.limit(encoder, median, high, len(distances))
        voters = np.quantile(usable.voters, _THIN_SHARE, method="lower") if len(usable.voters) else 0
        answers = Artifact(held._asdict())
        ranking = Ranking.fit(held, has_classes=has_classes)
        made = cls(answers, ranking, far, min(int(voters), encoder.settings.k), reach)
        return replace(made, automated=made.at_budgets(0)) if has_classes else made

    @classmethod
    def without_answers(cls) -> Self:
        return cls(Artifact(HeldOut.join([])._asdict()), Ranking(None, 1.0, 1.0), None, 0)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        plain = cls(**stored)
        return replace(
            plain, ranking=Ranking(*plain.ranking), automated=[Automated(*row) for row in plain.automated]
        )

    def to_json(self) -> dict[str, Any]:
        return {part.name: getattr(self, part.name) for part in fields(self)}

    @property
    def held_out(self) -> HeldOut:
        return HeldOut(**self.answers)

    @cached_property
    def most_doubt(self) -> float:
        """Too few answers had more doubt than this to say anything of such votes."""
        doubts = self.held_out.doubt
        return float(np.sort(doubts[~np.isnan(doubts)])[-_FEWEST_DOUBTFUL:].min(initial=np.inf))

    @cached_property
    def curves(self) -> Callable[[float], Curves]:
        """Gives those of a tolerance, which for classes is 0."""
        return lru_cache(maxsize=32)(self._curves)

    def _curves(self, tolerance: float) -> Curves:
        held = self.held_out
        scores = self.ranking.scores(held.signals)
        scores[(held.voters < self.fewest_voters) | (held.distance > (self.reach or np.inf))] = np.nan
        is_repeat, is_wrong = held.distance == 0, held.error > tolerance
        new = Curve(scores[~is_repeat], is_wrong[~is_repeat], held.cluster[~is_repeat])
        if is_repeat.sum() < min(_ENOUGH_REPEATS, new.size):
            return Curves(new, new)
        return Curves(new, Curve(scores[is_repeat], is_wrong[is_repeat], held.cluster[is_repeat]))

    def at_budgets(self, tolerance: float) -> list[Automated]:
        curves = set(self.curves(tolerance))
        size = sum(curve.size for curve in curves)
        found = []
        for max_error in BUDGETS:
            accepted, mistakes = np.sum([curve.counts(max_error) for curve in curves], axis=0).tolist()
            found.append(Automated(max_error, accepted / max(size, 1), mistakes / max(accepted, 1)))
        return found
