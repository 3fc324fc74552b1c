"""Label sets and intervals for queries, from the calibration that `analysis/calibration/` has stored."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ibldb.common.artifacts import reference
from ibldb.common.labels import Label, order
from ibldb.engine.query.operation import Operation
from ibldb.engine.query.predict import vote_of_all_classes
from ibldb.engine.query.search.plan import Needs
from ibldb.engine.query.search.result import SearchResult
from ibldb.engine.query.stored import check_predicts
from ibldb.errors import InvalidInput, shown
from ibldb.model import conformal, intervals, label_sets
from ibldb.model.intervals import Limits, Widths
from ibldb.model.label_sets import Cutoff
from ibldb.model.neighborhoods import Floats
from ibldb.model.targets import Votes
from ibldb.postgres.session import Session
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.repository.reading import KEY, RowDetail
from ibldb.repository.search import calibration
from ibldb.repository.view import View
from ibldb.settings import PER_CALL, Settings, to_json

# A calibration is stale once this share of the instances that it was made on has changed.
STALE_SHARE = 0.1
# A query is beyond a calibration when its vote comes from this many times as far as any did there.
_BEYOND = 3
# Reading the range of the targets takes a scan, so it holds until one instance in this many has changed.
_INSTANCES_PER_CHANGE = 10_000
# Stored calibrations hold a digest of the settings, so its form is fixed. These have no part in it,
_WITHOUT_EFFECT = ("history_days", "text_model", "filter_keys", "learn")
# and these have none while they are off. A new setting goes into one of the two, or it voids every calibration.
_OFF = {"learned_distance": None, "smoothing": 0, "on_missing": "fill", "recency": 0}
_PARTIAL = (
    "the calibration was made on fuller rows, so its coverage is not assured for a query that lacks features."
)


@dataclass(frozen=True)
class Calibration:
    """As the catalog stores it."""

    coverage: float
    threshold: float
    """That of the `Cutoff`, or the factor of the `widths`; without those, half the one width."""
    instances: int
    changes: int
    """The collection's tally at the time."""
    settings: str
    """A digest of the settings that it was made under."""
    version: int
    """Version 1 let an instance see its own target in the mean of its duplicates.

    From version 4, a query that is filtered or partial also goes by its own neighbours.
    """
    widths: list[list[float]] | None = None
    ties: tuple[float, ...] = ()
    """The rest of the `Cutoff`."""
    classes: list[tuple[Label, Cutoff]] | None = None
    """The classes with a cutoff of their own. With `per_class`, all that had enough instances for one."""
    per_class_if_needed: bool = False
    """Only the classes that the common cutoff would neglect are in `classes`."""
    limits: tuple[float | None, float | None] = (None, None)
    """The `Limits` of the targets at the time."""
    farthest: float = 0.0
    groups: str | bool | None = None
    time: str | bool | None = None
    """The columns that it was split by; True for values that the caller gave."""
    lacks_split: bool = False
    """Whether learning has renewed it without such values."""
    stale: str | None = None
    applies: bool = True

    @classmethod
    def in_force(
        cls,
        session: Session,
        view: View,
        settings: Settings,
        *,
        filtered: bool = False,
        tally: int | None = None,
    ) -> Self | None:
        """The stored calibration, judged against today's collection and a call's settings."""
        entry = view.entry
        if entry.calibration is None:
            return None
        stored = cls(**entry.calibration)
        changed = (view.changes(session) if tally is None else tally) - stored.changes
        if view.caches.settings_digest is None:
            view.caches.settings_digest = digest(entry.settings)
        is_overridden = any(settings[name] != entry.settings[name] for name in PER_CALL)
        if stored.settings != (digest(settings) if is_overridden else view.caches.settings_digest):
            return replace(stored, stale="it was made under other settings", applies=False)
        if changed > STALE_SHARE * stored.instances:
            return replace(
                stored, stale=f"{changed:,} instances have changed since it was made on {stored.instances:,}"
            )
        if stored.lacks_split:
            return replace(stored, stale="it was renewed for a new distance without its groups or times")
        has_duplicates = entry.profile.points < entry.profile.instances
        if (
            stored.version < 2
            and settings.method != "knn"
            and entry.target.averages(settings)
            and has_duplicates
        ):
            return replace(stored, stale="an earlier ibldb made it too narrow for duplicate rows")
        return replace(stored, stale="it was made without this filter") if filtered else stored

    @classmethod
    def of(cls, result: SearchResult) -> Self | None:
        plan = result.plan
        return cls.in_force(
            result.session, plan.view, plan.settings, filtered=bool(plan.given_where), tally=result.tally
        )

    @property
    def options(self) -> dict[str, Any] | None:
        """What `calibrate` takes to renew it; None if it was split by values, which are not kept."""
        if self.groups is True or self.time is True:
            return None
        per_class = None if self.per_class_if_needed else self.classes is not None
        return {"coverage": self.coverage, "groups": self.groups, "time": self.time, "per_class": per_class}

    def doubt(self, *, is_partial: bool) -> str | None:
        """Why its coverage is not assured, for a query that lacks features or for any."""
        if self.stale:
            return f"the calibration is stale, as {self.stale}. Its coverage is not assured; see calibrate()."
        return _PARTIAL if is_partial else None

    def fields(self, result: SearchResult, votes: Votes, distance: Floats) -> list[dict[str, Any]]:
        """For each query, its `interval` or its `label_set`; nothing where there is no answer."""
        found: list[dict[str, Any]]
        if votes.shares is None:
            found = [{"interval": tuple(pair)} for pair in self._intervals(result, votes, distance).tolist()]
        else:
            own = {order(label): cutoff for label, cutoff in self.classes or ()}
            common = Cutoff(self.threshold, *self.ties)
            cutoffs = [own.get(order(label), common) for label in votes.classes]
            least_vote = np.where(self._is_uncalibrated(result), self.coverage, 0.0)
            sets = label_sets.positions(cutoffs, votes.shares, distance, least_vote)
            found = [{"label_set": [votes.classes[i] for i in chosen]} for chosen in sets]
        for query in result.corrected:
            target = votes.values[query]
            found[query] = {"interval": (target, target)} if votes.shares is None else {"label_set": [target]}
        return [{} if value is None else own for value, own in zip(votes.values, found, strict=True)]

    def _is_uncalibrated(self, result: SearchResult) -> NDArray[np.bool_]:
        """Which queries are filtered or partial, and may therefore err more than the calibrated instances did."""
        is_filtered = bool(result.plan.given_where)
        chosen = [is_filtered or query in result.partial for query in range(len(result.queries))]
        return np.array(chosen, np.bool_) & (self.version >= 4)

    def _intervals(self, result: SearchResult, votes: Votes, distance: Floats) -> Floats:
        predictions, is_uncalibrated = np.array(votes.values, np.float64), self._is_uncalibrated(result)
        steps = np.tile([-self.threshold, self.threshold], (len(predictions), 1))
        if self.widths or is_uncalibrated.any():
            spreads = spread(result, predictions)
            if self.widths:
                steps = self.threshold * Widths(*self.widths).at(predictions, spreads, distance)
            if is_uncalibrated.any():
                voters = conformal.effective_voters(result.neighbors, result.plan.settings)
                least = np.where(
                    is_uncalibrated, intervals.student_half_width(spreads, voters, self.coverage), 0
                )
                steps = np.column_stack([np.minimum(steps[:, 0], -least), np.maximum(steps[:, 1], least)])
        bounds: Floats = predictions[:, None] + steps
        limits = Limits(*self.limits)
        if limits.hold(bounds):
            return bounds
        return limits.shared_with(_present_limits(result)).clip(bounds)

    def __str__(self) -> str:
        words = [f"{self.coverage:.4g} coverage"]
        if self.classes is not None and not self.per_class_if_needed:
            words.append("of each class")
        for said, column in (("on new groups", self.groups), ("at later times", self.time)):
            if column is not None:
                words.append(said if column is True else f"{said} of {shown(column)}")
        return " ".join(words) + (f"; stale, as {self.stale}" if self.stale else "")


def digest(settings: Settings) -> str:
    voting = {name: value for name, value in settings.items() if name not in _WITHOUT_EFFECT}
    voting["index"] = None
    for name, off in _OFF.items():
        if voting[name] == off:
            del voting[name]
    return sha256(json.dumps(to_json(voting), default=reference).encode()).hexdigest()[:16]


def distance(result: SearchResult) -> Floats:
    return conformal.mean_distance(result.neighbors, result.plan.settings)


def spread(result: SearchResult, predictions: Floats) -> Floats:
    """Where the search has fetched only the mean of a point's instances, their variance takes one more read."""
    plan, neighbors = result.plan, result.neighbors
    within = np.zeros(len(neighbors.query))
    merged = np.flatnonzero(neighbors.count > 1)
    if plan.detail is RowDetail.MEAN and len(merged):
        keys = [result.rows[row][KEY] for row in neighbors.source[merged].tolist()]
        found = calibration.moments(result.session, plan.view, sorted(set(keys)), plan.where)
        moments = np.array([found.get(key, (0.0, 0.0, 0.0)) for key in keys]).T
        within[merged] = conformal.variance_within(neighbors.take(merged), *moments)
    return conformal.spread(neighbors, plan.settings, predictions, within)


def _present_limits(result: SearchResult) -> Limits:
    """Those of today's targets, since one of the other sign may have come after the calibration."""
    session, view = result.session, result.plan.view
    caches = view.caches_for(session)
    if caches.target_limits:
        then, limits = caches.target_limits
        now = view.changes(session) if result.tally is None else result.tally
        is_recent = abs(now - then) * _INSTANCES_PER_CHANGE <= view.entry.profile.instances
        if is_recent and limits.hold(result.neighbors.target):
            return limits
    least, greatest, tally = calibration.target_range(session, view)
    limits = Limits.of(least, greatest)
    caches.target_limits = tally, limits
    return limits


def predict_interval(handle: Handle, queries: Any, options: Mapping[str, Any]) -> Floats:
    found = [own.get("interval", (np.nan, np.nan)) for own in _fields(handle, queries, options, "interval")]
    return np.array(found, np.float64).reshape(-1, 2)


def predict_set(handle: Handle, queries: Any, options: Mapping[str, Any]) -> list[list[Label]]:
    return [own.get("label_set", []) for own in _fields(handle, queries, options, "label_set")]


def _fields(handle: Handle, queries: Any, options: Mapping[str, Any], field: str) -> list[dict[str, Any]]:
    operation = Operation(lambda result: calibrated(result, field)[1], Needs(tally=True))
    pieces = operation(handle, queries, options)
    if not pieces:
        check(handle.entry, field)
    return [own for piece in pieces for own in piece]


def check(entry: Entry, field: str) -> None:
    """Refuse a collection that cannot give this field of an answer."""
    check_predicts(entry, "to predict")
    if entry.task and entry.target.has_classes != (field == "label_set"):
        said, other = "predict_set", "Intervals are for regression"
        if field == "label_set":
            said, other = "predict_interval", "Label sets are for classification"
        raise InvalidInput(f"{other}, and this is {entry.task}. Use {said}.")
    if entry.calibration is None:
        raise InvalidInput(f"{shown(entry.name)} has no calibration. First call calibrate(coverage=0.9).")


def calibrated(result: SearchResult, field: str) -> tuple[Votes, list[dict[str, Any]]]:
    """The vote and each query's `fields`. The result gets a notice if their coverage is not assured."""
    check(result.plan.entry, field)
    stored = Calibration.of(result)
    if stored is None or not stored.applies:
        raise InvalidInput(
            "The calibration was made under other settings. Leave out any option that overrides one, "
            "such as k, or call calibrate() again.",
            options=["k"],
        )
    votes, far = vote_of_all_classes(result), distance(result)
    if doubt := stored.doubt(is_partial=bool(result.partial)):
        result.notices += (f"T{doubt[1:]}",)
    elif stored.farthest and far.max(initial=0) > _BEYOND * stored.farthest:
        result.notices += (
            "A query lies far outside the instances that were calibrated on, so its coverage is not assured.",
        )
    return votes, stored.fields(result, votes, far)
