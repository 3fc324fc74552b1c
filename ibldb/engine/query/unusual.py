"""How far each query of `explain` lies from the instances, against how far they lie from one another.

A distance that was learned cannot tell, as it may ignore the very feature that is absurd. There the plain distance
is taken, to the query's voters and to a sample of the instances.
"""

from bisect import bisect_left
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.common.display import text
from ibldb.engine.query.search.plan import Needs, QueryPlan
from ibldb.engine.query.search.result import SearchResult
from ibldb.engine.query.stored import unpack
from ibldb.io.filters import Filter
from ibldb.learning.relearning import follows_target
from ibldb.model import codec, plain
from ibldb.model.brute_force import BruteForce
from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Floats
from ibldb.model.partial import PartialEncoder
from ibldb.model.rows import Rows
from ibldb.repository import reading
from ibldb.repository.catalog import unusual_distance
from ibldb.repository.view import PlainSample
from ibldb.results import Prediction

_NEAREST_OF_ALL: dict[str, Any] = {
    "k": 1,
    "ties": "first",
    "method": "knn",
    "max_distance": None,
    "class_weights": None,
    "where": {"$labelled": "any"},
}
# The sample has at most so many rows and values, and so many of its rows give the usual distances.
_MOST_ROWS, _MOST_VALUES, _MEASURED_ROWS = 2_000, 2_000_000, 300
# It is read again once one instance in this many has changed.
_INSTANCES_PER_CHANGE = 1_000


class _Remoteness(NamedTuple):
    """Of one query."""

    distance: float
    """From its nearest instance; NaN where there is none to judge by."""
    typical: float
    far: float
    shares: dict[Any, float]
    """Each feature's, of that distance. They are needed only beyond `far`."""


def judged(result: SearchResult, predictions: list[Prediction]) -> list[Prediction]:
    """The predictions, with their percentiles and outlier scores, and a note on each that is unusual."""
    profile = result.plan.entry.profile
    if not profile.nearest:
        return predictions
    nearest = _nearest(result).tolist()
    found = [
        _Remoteness(distance, profile.nearest[50], profile.far, prediction.contributions)
        for distance, prediction in zip(nearest, predictions, strict=True)
    ]
    if follows_target(result.plan.entry.settings):
        found = _by_plain_distance(result)
    return [
        _with_score(_with_percentile(prediction, distance, profile.nearest), remoteness)
        for prediction, distance, remoteness in zip(predictions, nearest, found, strict=True)
    ]


def _with_percentile(prediction: Prediction, distance: float, percentiles: list[float]) -> Prediction:
    if np.isnan(distance):
        return prediction
    return replace(prediction, distance_percentile=float(min(bisect_left(percentiles, distance), 100)))


def _with_score(prediction: Prediction, remoteness: _Remoteness) -> Prediction:
    distance, typical, far, shares = remoteness
    if np.isnan(distance):
        return prediction
    # Where nearly every point has a twin, any distance is unusual, and the score only ranks them.
    prediction = replace(prediction, outlier_score=distance / far if far else (distance > 0) + distance)
    if distance <= far:
        return prediction
    note = f"the query is far outside the collection: its nearest instance is {_rounded(distance)} away, "
    note += f"and {_rounded(typical)} is typical. Check its values and units"
    for name, share in shares.items():
        if share > 0.5:
            note += f", above all {name if isinstance(name, str) else f'[{name}]'}"
    return replace(prediction, unusual=True, notes=(f"{note}.", *prediction.notes))


def _rounded(distance: float) -> str:
    return text(float(f"{distance:.3g}"))


# By the collection's own distance


def _nearest(result: SearchResult) -> Floats:
    """Each query's distance from the instances that the filter admits; NaN where there is none to judge by."""
    plan, profile, nearest = result.plan, result.plan.entry.profile, result.neighbors.closest()
    if plan.settings.method == "lookup":
        return nearest
    # `max_distance` hides the nearest instances, and the unlabelled ones count here as they do in the yardstick.
    has_plain_limit = plan.settings.max_distance is not None and plan.entry.encoder.has_own_unit
    is_hidden = np.isnan(nearest) | (profile.unlabelled > 0) | has_plain_limit
    is_hidden &= result.predictor.known
    nearest[is_hidden] = _closest(result, is_hidden, plan.where)
    if plan.where:
        # The yardstick is the spacing of all the instances. By it, an ordinary query may be far from a part of them.
        is_far = nearest > profile.far
        nearest[np.flatnonzero(is_far)[_closest(result, is_far, None) <= profile.far]] = np.nan
    return nearest


def _closest(result: SearchResult, chosen: NDArray[np.bool_], where: Filter | None) -> Floats:
    """For the chosen queries, the distance to the nearest matching instance, labelled or not."""
    if not chosen.any():
        return np.empty(0)
    options = _NEAREST_OF_ALL | {"on_missing": result.plan.settings.on_missing}
    if where is not None and result.plan.given_where:
        options["where"] = {"$and": [result.plan.given_where, options["where"]]}
    needs = Needs(votes=False, spans_scopes=where is None)
    plan = QueryPlan.of(replace(result.plan.view, own_encoder=None), options, needs)
    plan = plan if where is None else plan.bound(result.session)
    return SearchResult(result.session, plan, result.queries.take(np.flatnonzero(chosen))).neighbors.closest()


# By the plain distance


def _by_plain_distance(result: SearchResult) -> list[_Remoteness]:
    """Under a filter only the voters are known to match it, so the sample can only speak for a query."""
    plan, queries, voters = result.plan, result.queries, result.neighbors
    sample, whole = _sample(result), plan.entry.encoder.plain
    found = [_Remoteness(np.nan, sample.typical, sample.far, {})] * len(queries)
    is_judged = result.predictor.known
    if plan.settings.method == "lookup":
        is_judged = ~np.isnan(voters.closest())
    stored, bounds = unpack(plan.entry, result.rows), voters.bounds()
    to_voters = plain.distances(
        whole, queries, stored, (voters.query, voters.source), plan.settings.on_missing
    )
    for encoder, chosen in plain.encoders(whole, queries, is_judged.nonzero()[0], plan.settings.on_missing):
        to_sample, places = _nearest_in(sample, encoder, encoder.encode_some(queries, chosen))
        for query, distance, place in zip(chosen.tolist(), to_sample.tolist(), places.tolist(), strict=True):
            own = slice(bounds[query], bounds[query + 1])
            to_voter = float(to_voters[own].min(initial=np.inf))
            nearest = min(distance, to_voter)
            if plan.where:
                is_far_from_part_only = nearest <= sample.far < to_voter
                if is_far_from_part_only or to_voter == np.inf:
                    continue
                nearest = to_voter
            shares = {}
            if nearest > sample.far:
                row = sample.rows.take([place])
                if nearest == to_voter:
                    row = stored.take([voters.source[own][to_voters[own].argmin()]])
                shares = _shares(encoder, queries.take([query]), row)
            found[query] = _Remoteness(nearest, sample.typical, sample.far, shares)
    return found


def _shares(encoder: Encoder, query: Rows, nearest: Rows) -> dict[Any, float]:
    shares = encoder.contributions(encoder.coordinates(nearest), encoder.coordinates(query)[0])
    return dict(zip(encoder.schema.names, shares.tolist(), strict=True))


def _nearest_in(sample: PlainSample, encoder: Encoder, vectors: NDArray[Any]) -> tuple[Floats, NDArray[Any]]:
    """For each vector, the distance to the nearest row of the sample, and its place there."""
    points = sample.vectors
    if not len(points):
        return np.full(len(vectors), np.inf), np.zeros(len(vectors), np.intp)
    if isinstance(encoder, PartialEncoder):
        points = (
            points * np.array(encoder.mask, points.dtype) if encoder.mask else encoder.encode(sample.rows)
        )
    return _ranked(encoder, vectors, points, 1)


def _ranked(
    encoder: Encoder, vectors: NDArray[Any], points: NDArray[Any], rank: int
) -> tuple[Floats, NDArray[Any]]:
    search = BruteForce(encoder.geometry, vectors, rank)
    search.offer(points, np.arange(len(points)))
    at = search.query.searchsorted(np.arange(len(vectors))) + rank - 1
    return encoder.geometry.distances(search.raw[at]), search.label[at]


def _sample(result: SearchResult) -> PlainSample:
    session, view, entry = result.session, result.plan.view, result.plan.entry
    caches, encoder = view.caches_for(session), entry.encoder.plain
    tally = view.changes(session) if result.tally is None else result.tally
    kept = caches.plain_sample
    if kept and abs(tally - kept.tally) * _INSTANCES_PER_CHANGE <= entry.profile.instances:
        return kept
    size = int(np.clip(_MOST_VALUES // len(encoder.owners), _MEASURED_ROWS, _MOST_ROWS))
    packed = next(reading.distinct_features(session, view, size), None)
    rows = codec.unpack(entry.schema, packed.cells, packed.numbers) if packed else result.queries.take([])
    vectors, typical, far = encoder.encode(rows), np.nan, np.inf
    if len(rows) > 1:
        # The nearest is the row itself.
        usual = _ranked(encoder, vectors[:_MEASURED_ROWS], vectors, 2)[0]
        typical, high = np.percentile(usual, [50, 99]).tolist()
        far = unusual_distance(typical, high)
    caches.plain_sample = PlainSample(rows, vectors, typical, far, tally)
    return caches.plain_sample
