"""Whether a query is unlike all the instances that may answer it: `unusual` in `explain`, "unknown" in `decide`.

`model/remoteness.py` has the measure. The limit comes from the collection's held-out answers or, without those, from
the spacing of its points.
"""

from bisect import bisect_left
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.display import text
from ibldb.engine.query.search.plan import Needs, QueryPlan
from ibldb.engine.query.search.result import SearchResult
from ibldb.learning.relearning import follows_target
from ibldb.model import plain, remoteness
from ibldb.model.evidence import Evidence
from ibldb.model.neighborhoods import Floats, Positions
from ibldb.model.remoteness import Voters
from ibldb.results import Prediction

_NEAREST_OF_ALL: dict[str, Any] = {
    "k": 1,
    "ties": "first",
    "method": "knn",
    "max_distance": None,
    "class_weights": None,
    "where": {"$labelled": "any"},
}
# So many of a query's voters show how far apart the instances lie around it.
_VOTERS_AROUND = 12


class Remoteness:
    """Of the queries of one search."""

    def __init__(self, result: SearchResult, evidence: Evidence | None) -> None:
        self._result, self._evidence = result, evidence
        self._encoder = result.plan.entry.encoder
        self._is_learned = follows_target(self._encoder.settings)
        self._by_search = not self._is_learned or (evidence is not None and evidence.by_learned_distance)
        self.nearest = self._first_distances()
        """From each query's nearest voter, as the evidence measures it. NaN where there is none to judge by."""
        self._distances, self._limits = self.nearest.copy(), self._first_limits()
        self._look_closer(np.flatnonzero(self._distances > self._limits))
        self._shares_no_wording = self._wording_of_each()
        self.is_unusual: NDArray[np.bool_] = (self._distances > self._limits) | self._shares_no_wording

    def score(self, query: int) -> float | None:
        """Above 1 for an unusual query."""
        distance, limit = float(self._distances[query]), float(self._limits[query])
        if np.isnan(distance) or limit == np.inf:
            return 1 + distance if self._shares_no_wording[query] else None
        # Where nearly every point has a twin, any distance is unusual, and the score only ranks them.
        score = distance / limit if limit else (distance > 0) + distance
        return 1 + score if self._shares_no_wording[query] and score <= 1 else score

    def reason(self, query: int) -> str:
        """Of an unusual query. It names nothing of an instance that may not answer it."""
        if self._shares_no_wording[query]:
            return "the query's text shares no wording with its nearest instances"
        if remoteness.is_only_text(self._encoder):
            return "the query's text is unlike all the stored ones"
        distance = text(float(f"{self._distances[query]:.3g}"))
        said = f"the query is far outside the collection: its nearest instance is {distance} away. "
        name = self._leading_feature(query)
        if name is None:
            return f"{said}Check its values and units"
        return f"{said}Check its values and units, above all {name if isinstance(name, str) else f'[{name}]'}"

    @cached_property
    def nearest_of_all(self) -> Floats:
        """By the collection's own distance, each query's from the instances that the filter admits, labelled or not.

        That is what the spacing in the profile was measured by.
        """
        result = self._result
        plan, nearest = result.plan, result.neighbors.closest()
        if plan.settings.method == "lookup":
            return nearest
        # `max_distance` hides the nearest instances.
        has_plain_limit = plan.settings.max_distance is not None and plan.entry.encoder.has_own_unit
        is_hidden = np.isnan(nearest) | (plan.entry.profile.unlabelled > 0) | has_plain_limit
        is_hidden &= result.predictor.known
        if is_hidden.any():
            options = _NEAREST_OF_ALL | {"on_missing": plan.settings.on_missing}
            if plan.given_where:
                options["where"] = {"$and": [plan.given_where, options["where"]]}
            wider = QueryPlan.of(replace(plan.view, own_encoder=None), options, Needs(votes=False))
            queries = result.queries.take(np.flatnonzero(is_hidden))
            nearest[is_hidden] = SearchResult(
                result.session, wider.bound(result.session), queries
            ).neighbors.closest()
        return nearest

    def _first_distances(self) -> Floats:
        if not self._by_search:
            return self._plain_distances(self._nearest_voter)
        return self._result.neighbors.closest() if self._evidence else self.nearest_of_all

    def _first_limits(self) -> Floats:
        """Without evidence, a learned distance has no common limit, and each query goes by its voters alone."""
        common = self._common_limit()
        limits = np.full(len(self.nearest), np.inf if common is None else common)
        if common is None and self._is_learned:
            queries = np.flatnonzero(~np.isnan(self.nearest))
            limits[queries] = [limit or np.inf for limit in self._own_limits(queries)]
        if self._is_learned and self._by_search:
            return limits
        return np.asarray(np.maximum(limits, remoteness.least_limit(self._encoder)))

    def _look_closer(self, far: Positions) -> None:
        """At the few queries beyond the limit. A part of the instances may lie further apart than all of them do."""
        if not len(far):
            return
        plan, least = self._result.plan, np.full(len(far), remoteness.least_limit(self._encoder))
        if plan.where or plan.scope_column:
            least = np.maximum(least, self._own_limits(far))
        if self._is_learned:
            apart = self._plain_distances(self._voters(remoteness.CONFIRMING_VOTERS, far))[far]
            if self._by_search:
                # The first distance and its limit are in another unit.
                self._limits[far] = np.where(apart > least, self._limits[far], self._distances[far])
                return
            self._distances[far] = apart
        self._limits[far] = np.maximum(self._limits[far], least)

    def _plain_distances(self, voters: Voters) -> Floats:
        result = self._result
        return remoteness.distances(self._encoder, result.queries, voters, result.plan.settings.on_missing)

    def _common_limit(self) -> float | None:
        if self._evidence and self._evidence.far is not None:
            return self._evidence.far
        profile = self._result.plan.entry.profile
        if self._is_learned or not profile.nearest:
            return None
        return remoteness.limit(self._encoder, profile.nearest[50], profile.nearest[99], profile.points)

    def _own_limits(self, queries: Positions) -> list[float]:
        if not len(queries):
            return []
        voters = self._voters(_VOTERS_AROUND, queries)
        return [remoteness.own_limit(self._encoder, voters.of(query)) for query in queries.tolist()]

    def _wording_of_each(self) -> NDArray[np.bool_]:
        """Beside other features, a text may have no bearing on who votes."""
        encoder, queries = self._encoder, self._result.queries
        decides = remoteness.is_only_text(encoder) or (
            self._evidence is not None and self._evidence.goes_by_wording
        )
        if not (decides and remoteness.worded(encoder)):
            return np.zeros(len(queries), np.bool_)
        if self._evidence and self._evidence.by_learned_distance:
            # Such a text is far by the learned distance too, so most queries need none of their voters read.
            found = self.nearest > (self._evidence.ranking.typical_distance + (self._evidence.far or 0)) / 2
        else:
            found = remoteness.shares_no_wording(encoder, queries, self._nearest_voter)
        if found.any():
            voters = self._voters(remoteness.CONFIRMING_VOTERS, np.flatnonzero(found))
            found = remoteness.shares_no_wording(encoder, queries, voters)
        return found

    def _leading_feature(self, query: int) -> str | int | None:
        """The one that makes up most of the distance, if any does."""
        result, chosen = self._result, np.array([query])
        rows = self._voters_of_unusual.of(query)
        if not len(rows):
            return None
        ((encoder, _),) = plain.encoders(
            self._encoder.plain, result.queries, chosen, result.plan.settings.on_missing
        )
        own = encoder.coordinates(result.queries.take(chosen))[0]
        shares = encoder.contributions(encoder.coordinates(rows), own)
        return encoder.schema.names[int(shares.argmax())] if shares.max() > 0.5 else None

    @cached_property
    def _nearest_voter(self) -> Voters:
        return Voters.nearest(self._result.neighbors, 1, self._result.predictor.source.features)

    @cached_property
    def _voters_of_unusual(self) -> Voters:
        return self._voters(remoteness.CONFIRMING_VOTERS, np.flatnonzero(self.is_unusual))

    def _voters(self, count: int, queries: Positions) -> Voters:
        neighbors, bounds = self._result.neighbors, self._result.neighbors.bounds()
        entries = np.concatenate([np.arange(bounds[query], bounds[query + 1]) for query in queries.tolist()])
        return Voters.nearest(neighbors.take(entries), count, self._result.predictor.source.features)


def judged(
    result: SearchResult, predictions: list[Prediction], evidence: Evidence | None
) -> list[Prediction]:
    """The predictions, with their percentiles and outlier scores, and a note on each that is unusual."""
    remote, percentiles = Remoteness(result, evidence), result.plan.entry.profile.nearest
    found = []
    for query, distance in enumerate(remote.nearest_of_all.tolist()):
        judged = replace(predictions[query], outlier_score=remote.score(query))
        if percentiles and not np.isnan(distance):
            judged = replace(judged, distance_percentile=float(min(bisect_left(percentiles, distance), 100)))
        if remote.is_unusual[query]:
            judged = replace(judged, unusual=True, notes=(f"{remote.reason(query)}.", *judged.notes))
        found.append(judged)
    return found
