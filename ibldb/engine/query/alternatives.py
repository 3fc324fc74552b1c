"""What else a query's answer could be, for a person to choose from."""

import numpy as np

from ibldb.common.labels import Label, from_literal, order
from ibldb.engine.query.search import eligible
from ibldb.engine.query.search.result import SearchResult
from ibldb.engine.query.search.scoped_source import ScopedSource
from ibldb.model.targets import Votes

Alternatives = list[tuple[Label, float]]

_MOST = 3


def alternatives(result: SearchResult, votes: Votes, tally: int) -> list[Alternatives]:
    """For each query, the targets other than its answer that have the most of its vote, with their shares."""
    if votes.shares is None:
        return _other_numbers(result, votes)
    shares = np.nan_to_num(votes.shares)
    leading = np.argsort(-shares, axis=1, kind="stable")[:, : _MOST + 1]
    leading_shares = np.take_along_axis(shares, leading, axis=1)
    # The first is the answer itself.
    found = [
        [(votes.classes[place], share) for place, share in zip(places, own, strict=True) if share > 0]
        for places, own in zip(leading[:, 1:].tolist(), leading_shares[:, 1:].tolist(), strict=True)
    ]
    if result.plan.settings.smoothing and None not in votes.values and not result.corrected:
        # Every class has a share already.
        return found
    short = [query for query, own in enumerate(found) if len(own) < _MOST]
    for query, common in zip(short, _commonest_classes(result, short, tally), strict=True):
        named = {order(label) for label, _ in found[query]}
        if votes.values[query] is not None:
            named.add(order(votes.values[query]))
        without_votes = [(label, 0.0) for label in common if order(label) not in named]
        found[query] = (found[query] + without_votes)[:_MOST]
    return found


def _commonest_classes(result: SearchResult, queries: list[int], tally: int) -> list[list[Label]]:
    """For each of these queries, those of its own scope and of the call's filter."""
    if not queries:
        return []
    source, scopes = result.predictor.source, result.queries.scopes
    plans, asked = {"": result.plan}, [""] * len(queries)
    if isinstance(source, ScopedSource) and scopes is not None:
        asked = [scopes[query] for query in queries]
        plans = {scope: source.plans[scope] for scope in asked}
    counts = eligible.class_frequencies(result.session, list(plans.values()), tally, every_class=False)
    commonest = {
        scope: [from_literal(target) for target in _heaviest(weights, _MOST + 1)]
        for scope, weights in zip(plans, counts, strict=True)
    }
    return [commonest[scope] for scope in asked]


def _other_numbers(result: SearchResult, votes: Votes) -> list[Alternatives]:
    """The neighbours' own targets. Instances with the same features may vote as one mean."""
    neighbors = result.neighbors
    rising = np.lexsort((neighbors.target, neighbors.query))
    query, target = neighbors.query[rising], neighbors.target[rising]
    starts = np.flatnonzero(np.diff(query, prepend=-1) | (np.diff(target, prepend=np.nan) != 0))
    shares = np.add.reduceat(result.predictor.voter_shares(neighbors)[rising], starts)
    query, target = query[starts], target[starts]
    others = np.flatnonzero(target != np.array(votes.values, np.float64)[query])
    falling = others[np.lexsort((-shares[others], query[others]))]
    leading = falling[np.arange(len(falling)) - query[falling].searchsorted(query[falling]) < _MOST]
    found: list[Alternatives] = [[] for _ in votes.values]
    for own, number, share in zip(
        query[leading].tolist(), target[leading].tolist(), shares[leading].tolist(), strict=True
    ):
        found[own].append((number, share))
    return found


def _heaviest(weights: dict[str, float], count: int) -> list[str]:
    return sorted(weights, key=lambda target: (-weights[target], target))[:count]
