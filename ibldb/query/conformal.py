"""Conformal calibration: label sets and intervals that hold the truth at a chosen rate.

Stored instances are predicted with themselves left out, and each is scored by how wrong that was: the share
of the vote that missed its label, or the size of its error. A new answer admits whatever would score no
worse than the chosen quantile of those.
"""

import json
import math
from dataclasses import asdict, dataclass, replace
from hashlib import sha256
from numbers import Real
from typing import Self

from ibldb.artifacts import reference
from ibldb.errors import InvalidInput, shown
from ibldb.filters import LABELLED
from ibldb.knn.targets import Target
from ibldb.labels import from_literal
from ibldb.progress import progress
from ibldb.query.plan import Needs, QueryPlan
from ibldb.query.result import SearchResult
from ibldb.query.stored import check_predicts, unpack
from ibldb.repository import catalog, reading
from ibldb.repository.catalog import Entry
from ibldb.repository.reading import TARGET
from ibldb.repository.sessions.handle import Handle
from ibldb.repository.sessions.session import Row, Session
from ibldb.results import Prediction
from ibldb.settings import Settings, as_stored, to_json
from ibldb.wording import call, option

_MOST_INSTANCES = 4000
# A calibration is stale once this share of the instances that it was made on has changed.
_STALE_SHARE = 0.1


@dataclass(frozen=True)
class Calibration:
    coverage: float
    threshold: float
    instances: int
    changes: int
    """The collection's tally at the time."""
    settings: str
    """A digest of the settings that it was made under."""
    version: int = 1
    """Version 1 let an instance see its own target in the mean of its duplicates."""
    stale: str | None = None
    applies: bool = True

    @classmethod
    def in_force(
        cls,
        session: Session,
        entry: Entry,
        settings: Settings,
        *,
        filtered: bool = False,
        tally: int | None = None,
    ) -> Self | None:
        """The stored calibration, judged against today's collection and a call's settings."""
        if entry.calibration is None:
            return None
        stored = cls(**entry.calibration)
        changed = (catalog.changes(session, entry) if tally is None else tally) - stored.changes
        if stored.settings != _digest(settings):
            return replace(stored, stale="it was made under other settings", applies=False)
        if changed > _STALE_SHARE * stored.instances:
            return replace(
                stored, stale=f"{changed:,} instances have changed since it was made on {stored.instances:,}"
            )
        has_duplicates = entry.profile.points < entry.profile.instances
        if (
            stored.version < 2
            and settings.method != "knn"
            and entry.target.averages(settings)
            and has_duplicates
        ):
            return replace(stored, stale="an earlier ibldb made it too narrow for duplicate rows")
        return replace(stored, stale="it was made without this filter") if filtered else stored

    def applied(self, target: Target, prediction: Prediction) -> Prediction:
        if self.stale:
            note = f"the calibration is stale, as {self.stale}. Its coverage is not assured; see {call('calibrate')}."
            prediction = replace(prediction, notes=(*prediction.notes, note), stale=True)
        if prediction.reason or not self.applies:
            return prediction
        return replace(
            prediction, **target.conformal(prediction.value, prediction.probabilities, self.threshold)
        )

    def __str__(self) -> str:
        return f"{self.coverage:.4g} coverage" + (f"; stale, as {self.stale}" if self.stale else "")


def calibrate(handle: Handle, coverage: object) -> None:
    if isinstance(coverage, bool) or not isinstance(coverage, Real) or not 0 < float(coverage) < 1:
        raise InvalidInput(
            f"{option('coverage')} must lie between 0 and 1, such as 0.9, not {shown(coverage)}."
        )
    made = handle.read(lambda session, entry: _measure(session, entry, float(coverage)), primary=True)
    stored = {name: value for name, value in asdict(made).items() if name not in ("stale", "applies")}
    handle.change(lambda session, entry: catalog.save(session, replace(entry, calibration=stored)))


def _measure(session: Session, entry: Entry, coverage: float) -> Calibration:
    check_predicts(entry, "to calibrate")
    size = reading.count(session, entry, LABELLED) if entry.generation else 0
    scores: list[float] = []
    if size:
        plan = QueryPlan.of(entry, {}, Needs()).bound(session)
        with progress("Calibrating", min(size, _MOST_INSTANCES)) as advance:
            for rows in reading.everything(session, entry, _MOST_INSTANCES / size, LABELLED):
                for start in range(0, len(rows), 250):
                    scores += _scores(session, plan, piece := rows[start : start + 250])
                    advance(len(piece))
    # The rank allows for the new instance, which would be one more score among these.
    if (rank := math.ceil((len(scores) + 1) * coverage - 1e-9)) > len(scores):
        least = math.ceil(coverage / (1 - coverage) - 1e-9)
        raise InvalidInput(
            f"{option('coverage', coverage)} needs at least {least:,} instances that the "
            f"others can predict, and there are {len(scores):,}. Add instances, or lower the coverage."
        )
    threshold = sorted(scores)[max(rank, 1) - 1]
    return Calibration(
        coverage, threshold, size, catalog.changes(session, entry), _digest(entry.settings), version=2
    )


def _scores(session: Session, plan: QueryPlan, rows: list[Row]) -> list[float]:
    """Instances that get no answer have no score, just as queries that get none have no set."""
    votes = SearchResult(session, plan, unpack(plan.entry, rows), without=rows).vote()
    return plan.entry.target.nonconformity(votes, [from_literal(row[TARGET]) for row in rows])


def _digest(settings: Settings) -> str:
    voting = as_stored(replace(settings, history_days=None)) | {"index": None}
    return sha256(json.dumps(to_json(voting), default=reference).encode()).hexdigest()[:16]
