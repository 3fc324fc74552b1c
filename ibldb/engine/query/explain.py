"""Predictions with their evidence, and with how far each can be trusted."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.display import text
from ibldb.engine.query import conformal
from ibldb.engine.query.conformal import Calibration
from ibldb.engine.query.neighbors import listed
from ibldb.engine.query.operation import Operation
from ibldb.engine.query.predict import vote_of_all_classes
from ibldb.engine.query.search.plan import Needs, QueryPlan
from ibldb.engine.query.search.result import SearchResult
from ibldb.engine.query.stored import unpack
from ibldb.io.filters import Filter
from ibldb.model import codec
from ibldb.model.columns.place import PlaceColumn, kilometres
from ibldb.model.neighborhoods import Floats
from ibldb.model.schema import Schema
from ibldb.model.targets import Votes
from ibldb.repository.catalog import Profile
from ibldb.repository.handle import Handle
from ibldb.repository.reading import RowDetail
from ibldb.results import Neighbor, Prediction, shares_by_class

_NEAREST_OF_ALL: dict[str, Any] = {
    "k": 1,
    "ties": "first",
    "method": "knn",
    "max_distance": None,
    "class_weights": None,
    "where": {"$labelled": "any"},
}
_FILLED_SHOWN = 8


def explain(handle: Handle, queries: Any, options: Mapping[str, Any]) -> list[Prediction]:
    return [prediction for piece in _EXPLAIN(handle, queries, options) for prediction in piece]


def _predictions(result: SearchResult) -> list[Prediction]:
    plan, entry, votes = result.plan, result.plan.entry, _votes(result)
    if not entry.generation:
        return [Prediction(entry.target.no_answer, None, [], reason) for reason in result.reasons.values()]
    calibration = Calibration.of(result)
    fields = (
        calibration.fields(result, votes, conformal.distance(result))
        if calibration and calibration.applies
        else []
    )
    _, cells, numbers = codec.pack(result.queries)
    contributions, nearest, filled = (
        _contributions(result),
        _nearest(result),
        entry.encoder.filled(result.queries),
    )
    predictions = []
    for i, (value, neighbors) in enumerate(zip(votes.values, listed(result), strict=True)):
        has_shares = value is not None and votes.shares is not None
        prediction = Prediction(
            value=entry.target.no_answer if value is None else value,
            probabilities=shares_by_class(votes.classes, votes.shares[i].tolist()) if has_shares else None,  # type: ignore[index]
            neighbors=neighbors,
            reason=result.reasons.get(i),
            query=(query := codec.features(entry.schema, cells[i], numbers[i])),
            kilometres=_kilometres(entry.schema, query, neighbors),
            contributions=contributions[i],
            notes=_lacking(result, i, filled[i]) if neighbors else (),
        )
        if has_shares and (smoothing := plan.settings.smoothing):
            note = f"the vote includes the class frequencies, with the weight of {text(smoothing)} neighbour"
            note += f"{'s' * (smoothing != 1)} (smoothing)."
            prediction = replace(prediction, notes=(*prediction.notes, note))
        prediction = _with_outlier_score(prediction, nearest[i], entry.profile)
        if calibration and (doubt := calibration.doubt(is_partial=i in result.partial)):
            prediction = replace(prediction, notes=(*prediction.notes, doubt), stale=True)
        predictions.append(replace(prediction, **fields[i]) if fields else prediction)
    return predictions


def _kilometres(schema: Schema, query: Any, neighbors: list[Neighbor]) -> dict[str, list[float | None]]:
    places = (column.name for column in schema.columns if isinstance(column, PlaceColumn))
    return {name: [kilometres(query[name], near.features[name]) for near in neighbors] for name in places}


def _votes(result: SearchResult) -> Votes:
    """Without a target there is no vote, and only a query without neighbours lacks an answer."""
    if result.plan.entry.target.predicts:
        return vote_of_all_classes(result)
    alone = np.flatnonzero(np.isnan(result.neighbors.closest())).tolist()
    result.reasons = {query: result.reason(query) for query in alone}
    return Votes([None] * len(result.queries), [], None)


def _lacking(result: SearchResult, query: int, filled: dict[str, Any]) -> tuple[str, ...]:
    """A note on the query's gaps, given what stands in for each."""
    if not filled or result.predictor.is_matched(query):
        return ()
    is_partial, shown = query in result.partial, list(filled.items())[:_FILLED_SHOWN]
    note = ", ".join(name if is_partial else f"{name} ({_stand_in(result, value)})" for name, value in shown)
    if len(filled) > len(shown):
        note += f" and {len(filled) - len(shown):,} more"
    if is_partial:
        note += f", which {'is' if len(filled) == 1 else 'are'} left out of the distance"
    return (f"the query lacks {note}.",)


def _stand_in(result: SearchResult, value: Any) -> str:
    """A median may be the value of a row that the filter leaves out."""
    if value is None:
        return "compared as missing"
    return "filled in with a typical value" if result.plan.where else f"filled in as {text(value, 40)}"


def _contributions(result: SearchResult) -> list[dict[Any, float]]:
    entry, found = result.plan.entry, result.neighbors
    coordinates, contributions = entry.encoder.coordinates(result.queries), []
    for i, (start, stop) in enumerate(pairwise(found.bounds().tolist())):
        encoder = result.partial.get(i, entry.encoder)
        query = encoder.coordinates(result.queries.take([i]))[0] if i in result.partial else coordinates[i]
        # A few hundred neighbours say enough, and a crowded point has many more.
        rows = [result.rows[i] for i in found.source[start : stop : 1 + (stop - start) // 500].tolist()]
        shares = (
            encoder.contributions(encoder.coordinates(unpack(entry, rows)), query).tolist() if rows else []
        )
        contributions.append(dict[Any, float](zip(entry.schema.names, shares, strict=False)))
    return contributions


def _nearest(result: SearchResult) -> Floats:
    """Each query's distance from the instances that the filter admits; NaN where there is none to judge by."""
    plan, profile, nearest = result.plan, result.plan.entry.profile, result.neighbors.closest()
    if not profile.nearest or plan.settings.method == "lookup":
        return nearest
    # `max_distance` hides the nearest instances, and the unlabelled ones count here as they do in the yardstick.
    is_hidden = (np.isnan(nearest) | (profile.unlabelled > 0)) & result.predictor.known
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
    if where is not None:
        options["where"] = {"$and": [result.plan.given_where, options["where"]]}
    plan = QueryPlan.of(result.plan.view, options, Needs(votes=False))
    plan = plan if where is None else plan.bound(result.session)
    return SearchResult(result.session, plan, result.queries.take(np.flatnonzero(chosen))).neighbors.closest()


def _with_outlier_score(prediction: Prediction, distance: float, profile: Profile) -> Prediction:
    if not (percentiles := profile.nearest) or np.isnan(distance):
        return prediction
    prediction = replace(
        prediction,
        distance_percentile=float(min(bisect_left(percentiles, distance), 100)),
        # Where nearly every point has a twin, any distance is unusual, and the score only ranks them.
        outlier_score=float(distance / profile.far if profile.far else (distance > 0) + distance),
    )
    if distance <= profile.far:
        return prediction
    note = f"the query is far outside the collection: its nearest instance is {text(float(f'{distance:.3g}'))} away, "
    note += f"and {text(float(f'{percentiles[50]:.3g}'))} is typical. Check its values and units"
    if shares := prediction.contributions:
        name = max(shares, key=shares.__getitem__)
        note += f", above all {name if isinstance(name, str) else f'[{name}]'}" * (shares[name] > 0.5)
    return replace(prediction, unusual=True, notes=(f"{note}.", *prediction.notes))


_EXPLAIN = Operation(_predictions, Needs(RowDetail.WHOLE, tally=True))
