"""From a chunk of queries to the instances that answer them, under the call's method and options."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb import filters
from ibldb.features import codec, novelty
from ibldb.features.rows import Rows
from ibldb.knn import vote as predictor
from ibldb.knn.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.labels import Label, from_literal, number_classes, order
from ibldb.query.planner import Planner
from ibldb.query.search import Finder
from ibldb.query.stored import check_filter
from ibldb.repository import categories, conditions, reading
from ibldb.repository.catalog import Entry
from ibldb.repository.reading import AGE, CELLS, KEY, NUMBERS, TARGET, WEIGHT, RowDetail
from ibldb.repository.sessions.handle import NeedsSnapshot
from ibldb.repository.sessions.session import Row, Session
from ibldb.server.failures import ConcurrentDelete
from ibldb.settings import Options, Settings


@dataclass(frozen=True)
class Evidence:
    """What a chunk of queries found."""

    queries: Rows
    neighbors: Neighborhoods
    rows: list[Row]
    """Indexed by `neighbors.source`."""
    classes: list[Label]
    """The classes among the neighbours, indexed by `neighbors.target`."""
    known: NDArray[np.bool_]
    """Whether anything is known about each query."""
    unseen: dict[str, set[str]]


class Inquiry:
    """What all the chunks of one call have in common."""

    def __init__(self, session: Session, entry: Entry, options: Options, *, whole: bool) -> None:
        self.entry, self.options, self.settings = entry, options, options.settings
        self._grain = self._choose_grain(whole)
        balanced = self.settings.class_weights == "balanced"
        alone = options.where is None and not (balanced or entry.shards or options.search == "bulk")
        if not session.in_transaction and not (alone and self.settings.aggregate != "linear"):
            raise NeedsSnapshot
        self.where = check_filter(session, entry, filters.parse(options.where, entry.schema))
        has_choice = entry.profile.search != "exact"
        share = conditions.share(session, entry, self.where) if self.where and has_choice else None
        self.planner = Planner(entry, options.search == "auto", share)
        self._sizes: dict[object, int] = {}
        for target, size in reading.class_sizes(session, entry) if balanced else ():
            key = order(from_literal(target))
            self._sizes[key] = self._sizes.get(key, 0) + size

    def gather(self, session: Session, queries: Rows, without: Sequence[Row] | None = None) -> Evidence:
        """The neighbours of each query. `without` names one stored instance per query to leave out."""
        settings, size = self.settings, len(queries)
        wanted = settings if without is None else replace(settings, k=settings.k + 1)
        finder = Finder(
            session, self.entry, size, self.where, self._grain, wanted.k if settings.ties == "first" else None
        )
        if unseen := novelty.unseen(self.entry.encoder, queries):
            unseen = novelty.less(unseen, categories.late(session, self.entry))
        known = novelty.known(self.entry.encoder, queries, unseen)
        waiting, parts = np.flatnonzero(known), []
        if settings.method != "knn" or not len(waiting):
            keys = codec.pack(queries).keys
            parts.append(
                _less(finder.matches(waiting, [keys[i] for i in waiting.tolist()]), finder.rows, without)
            )
            waiting = np.setdiff1d(waiting, parts[0].query)
        if settings.method != "lookup" and len(waiting):
            found = self._search(finder, waiting, self._encode(queries, waiting), wanted)
            parts.append(_less(found, finder.rows, without).nearest(settings))
        neighbors = parts[0] if len(parts) == 1 else Neighborhoods.join(parts)
        classes, targets = read_targets(
            self.entry, [finder.rows[i][TARGET] for i in neighbors.source.tolist()]
        )
        unseen = {} if settings.method == "lookup" else unseen
        return Evidence(queries, replace(neighbors, target=targets), finder.rows, classes, known, unseen)

    def classify(self, evidence: Evidence) -> tuple[list[Label | None], Floats]:
        """Each query's label, and its vote shares over `evidence.classes`."""
        classes = evidence.classes
        sizes = [self._sizes.get(order(label), 1) for label in classes] if self._sizes else ()
        weights = predictor.weigh_classes(self.settings, classes, sizes)
        winners, shares = predictor.classify(evidence.neighbors, self.settings, weights)
        return [
            None if winner == predictor.NO_ANSWER else classes[winner] for winner in winners.tolist()
        ], shares

    def regress(self, session: Session, evidence: Evidence) -> Floats:
        neighbors = evidence.neighbors
        if self.settings.aggregate != "linear" or not len(neighbors.source):
            return predictor.regress(neighbors, self.settings)
        keys = [evidence.rows[i][KEY] for i in neighbors.source.tolist()]
        stored = evidence.rows
        if self._grain is not RowDetail.WHOLE:
            stored = reading.at_keys(session, self.entry, sorted(set(keys)), None, RowDetail.WHOLE, most=1)
        by_key = {row[KEY]: row for row in stored if row[TARGET] is not None}
        if not by_key.keys() >= set(keys):
            raise ConcurrentDelete
        encoder, asked = self.entry.encoder, np.unique(neighbors.query)
        vectors = encoder.encode(unpack(self.entry, [by_key[key] for key in keys])).astype(np.float64)
        vectors -= encoder.encode(evidence.queries.take(asked))[asked.searchsorted(neighbors.query)]
        return predictor.regress(neighbors, self.settings, lambda _, entries: vectors[entries])

    def reason(self, evidence: Evidence, query: int) -> str:
        """Why a query has no answer."""
        scope = " that matches the filter" if self.where else ""
        if not evidence.known[query]:
            return "nothing is known about the query: each feature is missing, an unseen category or without weight"
        if query in evidence.neighbors.query:
            return "all of the neighbours have a weight of zero"
        if self.settings.method == "lookup":
            return f"no instance{scope} has exactly these features"
        if self.settings.max_distance is not None:
            return f"no instance{scope} lies within max_distance={self.settings.max_distance:g}"
        return "no instance matches the filter" if self.where else "the collection is empty"

    def _encode(self, queries: Rows, chosen: Positions) -> NDArray[Any]:
        """A vector for each query. Those that will not be searched for may have none, and get zeros."""
        if len(chosen) == len(queries):
            return self.entry.encoder.encode(queries)
        some = self.entry.encoder.encode(queries.take(chosen))
        vectors = np.zeros((len(queries), some.shape[1]), some.dtype)
        vectors[chosen] = some
        return vectors

    def _choose_grain(self, whole: bool) -> RowDetail:
        if whole or self.settings.ties == "first":
            return RowDetail.WHOLE if whole else RowDetail.EACH
        is_mean = self.entry.task == "regression" and self.settings.aggregate == "mean"
        return RowDetail.MEAN if is_mean else RowDetail.TARGETS

    def _search(
        self, finder: Finder, queries: Positions, vectors: NDArray[Any], settings: Settings
    ) -> Neighborhoods:
        if self.options.search == "bulk":
            return finder.in_bulk(queries, vectors, settings)
        return finder.in_sql(queries, vectors, settings, self.planner)


def read_targets(entry: Entry, stored: Sequence[Any]) -> tuple[list[Label], NDArray[Any]]:
    """Stored targets as numbers; or as the classes among them, and the position of each."""
    if entry.task == "regression":
        return [], np.array([float(target) for target in stored], np.float64)
    distinct = sorted(set(stored))
    classes, positions = number_classes([from_literal(target) for target in distinct])
    position = dict(zip(distinct, positions.tolist(), strict=True))
    return classes, np.array([position[target] for target in stored], np.intp)


def unpack(entry: Entry, rows: Sequence[Row]) -> Rows:
    """The features of whole instances."""
    return codec.unpack(entry.schema, [row[CELLS] for row in rows], [row[NUMBERS] for row in rows])


def _less(found: Neighborhoods, rows: list[Row], without: Sequence[Row] | None) -> Neighborhoods:
    """Take one instance out of each query's candidates, or out of the group that it is counted in."""
    if without is None:
        return found
    count, weight = found.count.copy(), found.weight.copy()
    for at, (query, source) in enumerate(zip(found.query.tolist(), found.source.tolist(), strict=True)):
        row, own = rows[source], without[query]
        # A mean stays as it is: its group has many members, so one makes little difference to it.
        in_group = count[at] > 1 and (row[TARGET] == own[TARGET] or isinstance(row[TARGET], float))
        if row[KEY] == own[KEY] and (in_group or row[AGE] == own[AGE]):
            count[at], weight[at] = count[at] - 1, max(weight[at] - own[WEIGHT], 0)
    return replace(found, count=count, weight=weight).take(count > 0)
