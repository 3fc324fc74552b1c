"""Predictions with their evidence, and with how far each can be trusted."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np

from ibldb.common.display import text
from ibldb.engine.query import conformal, unusual
from ibldb.engine.query.conformal import Calibration
from ibldb.engine.query.neighbors import listed
from ibldb.engine.query.operation import Operation
from ibldb.engine.query.predict import vote_of_all_classes
from ibldb.engine.query.search.plan import Needs
from ibldb.engine.query.search.result import SearchResult
from ibldb.engine.query.stored import unpack
from ibldb.engine.query.trust import standing
from ibldb.errors import shown
from ibldb.model import codec, contributions
from ibldb.model.columns.place import PlaceColumn, kilometres
from ibldb.model.encoder import Encoder
from ibldb.model.partial import PartialEncoder
from ibldb.model.schema import Schema
from ibldb.model.statistics import missing_rows
from ibldb.model.targets import Votes
from ibldb.repository.handle import Handle
from ibldb.repository.reading import RowDetail
from ibldb.results import Neighbor, Prediction, heaviest, shares_by_class

_FILLED_SHOWN = 8
# The class frequencies get a note from this share of the vote. A smoothing that was learned gives them less.
_NOTABLE_SHARE = 0.05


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
    packed, filled = codec.pack(result.queries), entry.encoder.filled(result.queries)
    weights = _weights(result, votes)
    corrected = set(result.corrected)
    predictions = []
    for i, (value, neighbors) in enumerate(zip(votes.values, listed(result), strict=True)):
        query = codec.features(entry.schema, packed.cells[i], packed.numbers[i])
        notes = _lacking(result, i, filled[i]) if neighbors else ()
        probabilities = None
        if value is not None and votes.shares is not None:
            probabilities = shares_by_class(votes.classes, votes.shares[i].tolist())
            notes += _smoothing(plan.settings.smoothing, weights[i])
        doubt = calibration.doubt(is_partial=i in result.partial) if calibration else None
        if i in corrected:
            notes = (
                f"the answer is the correction {shown(neighbors[0].id)}, which has exactly these features.",
            )
            doubt = None
        prediction = Prediction(
            value=entry.target.no_answer if value is None else value,
            probabilities=probabilities,
            neighbors=neighbors,
            weights=weights[i],
            reason=result.reasons.get(i),
            query=query,
            kilometres=_kilometres(entry.schema, query, neighbors),
            contributions=_contributions(result, i, weights[i]),
            notes=(*notes, doubt) if doubt else notes,
            stale=bool(doubt),
        )
        predictions.append(replace(prediction, **fields[i]) if fields else prediction)
    return unusual.judged(result, predictions, standing(result.session, plan.view, result.tally).evidence)


def _weights(result: SearchResult, votes: Votes) -> list[list[float]]:
    """For each query, its neighbours' shares of the vote; none where there is no answer."""
    if not result.plan.entry.target.predicts:
        return [[] for _ in votes.values]
    shares, bounds = (
        result.predictor.voter_shares(result.neighbors).tolist(),
        result.neighbors.bounds().tolist(),
    )
    return [
        [] if value is None else shares[start:stop]
        for value, (start, stop) in zip(votes.values, pairwise(bounds), strict=True)
    ]


def _smoothing(smoothing: float, weights: list[float]) -> tuple[str, ...]:
    if 1 - sum(weights) < _NOTABLE_SHARE:
        return ()
    neighbours = "neighbour" if smoothing == 1 else "neighbours"
    return (
        f"the vote includes the class frequencies, with the weight of {text(smoothing)} {neighbours} (smoothing).",
    )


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
    encoder, names = result.partial.get(query, result.plan.view.encoder), list(filled)[:_FILLED_SHOWN]
    more = f" and {len(filled) - len(names):,} more" if len(filled) > len(names) else ""
    if isinstance(encoder, PartialEncoder):
        treatment = "left out of the distance"
    elif all(map(encoder.estimates, filled)):
        treatment = "estimated from the other features"
    else:
        each = ", ".join(f"{name} ({_stand_in(result, encoder, name, filled[name])})" for name in names)
        return (f"the query lacks {each}{more}.",)
    return (
        f"the query lacks {', '.join(names)}{more}, which {'is' if len(filled) == 1 else 'are'} {treatment}.",
    )


def _stand_in(result: SearchResult, encoder: Encoder, name: str, value: Any) -> str:
    """A median may be the value of a row that the filter leaves out."""
    if encoder.estimates(name):
        return "estimated from the other features"
    if value is None or encoder.fills_gaps:
        return "compared as missing"
    return "filled in with a typical value" if result.plan.where else f"filled in as {text(value, 40)}"


def _contributions(result: SearchResult, query: int, weights: list[float]) -> dict[Any, float]:
    entry, found = result.plan.entry, result.neighbors
    sources = found.source[slice(*found.query.searchsorted([query, query + 1]))].tolist()
    if not sources:
        return {}
    encoder = result.partial.get(query, result.plan.view.encoder)
    if contributions.applies(encoder):
        leading = [result.rows[sources[place]] for place in heaviest(weights or [1.0] * len(sources))]
        shares = contributions.shares(
            encoder, result.queries.take([query] * len(leading)), unpack(entry, leading)
        )
        # A feature that is estimated has no value to differ in.
        for name in missing_rows(entry.schema, result.queries.take([query])):
            if encoder.estimates(name):
                shares[entry.schema.positions[name]] = 0
        shares /= shares.sum() or 1
    else:
        # A few hundred neighbours say enough, and a crowded point has many more.
        some = [result.rows[source] for source in sources[:: 1 + len(sources) // 500]]
        own = encoder.coordinates(result.queries.take([query]))[0]
        shares = encoder.contributions(encoder.coordinates(unpack(entry, some)), own)
    return dict(zip(entry.schema.names, shares.tolist(), strict=True))


_EXPLAIN = Operation(_predictions, Needs(RowDetail.WHOLE, tally=True))
