"""Active learning: the unlabelled instances whose labels would teach the most."""

from collections.abc import Iterable, Iterator
from numbers import Integral
from typing import Any

import numpy as np

from ibldb.engine.query import stored
from ibldb.engine.query.search import scoped
from ibldb.engine.query.search.plan import Needs, QueryPlan
from ibldb.engine.query.search.result import SearchResult
from ibldb.engine.query.where import check_filter
from ibldb.errors import InvalidInput, shown
from ibldb.io import filters
from ibldb.learning.relearning import follows_target
from ibldb.model import facility_location
from ibldb.postgres.session import Row, Session
from ibldb.repository import reading
from ibldb.repository.view import View
from ibldb.results import Instance

# The choice is made among about this many instances, and holds the distance between each two.
_CANDIDATES, MAX_SUGGESTIONS = 4000, 2000
# The collection's own vote may be too narrow to show a doubt, as with k=1, or give no answer at all.
_VOTE = {
    "k": 5,
    "weights": "distance",
    "aggregate": "mean",
    "method": "knn",
    "class_weights": None,
    "max_distance": None,
    "smoothing": 0,
    "recency": 0,
    "search": "bulk",
    # Distances to the labels are compared with those between candidates, which are whole points.
    "on_missing": "fill",
}
# A class that has no label yet causes no doubt. So every row counts for this share of the mean doubt too.
_EXPLORATION = 0.1


def suggest(session: Session, view: View, count: Any, where: object) -> list[Instance]:
    entry = view.entry
    stored.check_predicts(entry, "to ask for")
    if isinstance(count, bool) or not isinstance(count, Integral) or int(count) < 0:
        raise InvalidInput(
            f"suggest takes how many instances to pick, as a whole number, not {shown(count)}."
        )
    condition = filters.parse(where, entry.schema)
    if not entry.generation:
        return []
    pool = filters.both(check_filter(session, view, condition), filters.UNLABELLED)
    size = reading.count(session, view, pool)
    count = min(int(count), size)
    if not count:
        return []
    if count > MAX_SUGGESTIONS:
        raise InvalidInput(
            f"suggest picks at most {MAX_SUGGESTIONS:,} at once. Label those, and then ask again."
        )
    # The seed moves with each change, so that every instance of a large pool gets its turn.
    chunks = reading.everything(session, view, _CANDIDATES / size, pool, seed=view.changes(session))
    plan = QueryPlan.of(view, _VOTE, Needs()).bound(session)
    # A learned distance would hide a region that has no label yet, and differs only in what has not mattered so far.
    is_plain = follows_target(entry.settings)
    spacing = QueryPlan.of(view, _VOTE | {"k": 1}, Needs(plain=True)).bound(session) if is_plain else plan
    encoder = spacing.view.encoder
    rows: list[Row] = []
    parts = []
    scopes: list[str] = []
    for chunk, result in _voted_on(session, plan, chunks):
        features = result.queries
        scopes += features.scopes or ()
        doubts = entry.target.uncertainty(result.neighbors, plan.settings, result.vote())
        if is_plain:
            result = SearchResult(session, spacing, features)
        # A row of which nothing is known teaches nothing.
        nearest = np.where(result.predictor.known, result.neighbors.closest(), 0)
        parts.append((encoder.encode(features), nearest, doubts))
        rows += chunk
    vectors, nearest, doubts = map(np.concatenate, zip(*parts, strict=True))
    weights = doubts + (_EXPLORATION * doubts.mean() or 1)
    picked = facility_location.pick(encoder.geometry, vectors, nearest, weights, count, scopes or None)
    return [stored.instance(entry, rows[row]) for row in picked]


def _voted_on(
    session: Session, plan: QueryPlan, chunks: Iterable[list[Row]]
) -> Iterator[tuple[list[Row], SearchResult]]:
    """The instances, a chunk or a scope at a time, with their neighbours."""
    for chunk in chunks:
        for positions, result in scoped.results(session, plan, stored.unpack(plan.entry, chunk)):
            yield [chunk[position] for position in positions.tolist()], result
