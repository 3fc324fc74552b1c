"""From a piece of a call's queries to the instances that answer them, and to their vote."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import nullcontext
from functools import cached_property
from itertools import chain
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.features import codec, novelty
from ibldb.features.encoder import Encoder
from ibldb.features.partial import PartialEncoder, partial_queries
from ibldb.features.rows import Rows
from ibldb.knn.neighborhoods import Floats, Neighborhoods
from ibldb.knn.targets.base import Offsets, Votes
from ibldb.labels import Label, from_literal, order
from ibldb.query.search import partial
from ibldb.query.search.found import Found, FoundArrays, joined, rows_of
from ibldb.query.search.frequencies import class_frequencies
from ibldb.query.search.plan import QueryPlan
from ibldb.query.search.search import Search
from ibldb.query.stored import unpack
from ibldb.repository import categories, reading
from ibldb.repository.reading import AGE, COUNT, KEY, TARGET, WEIGHT, RowDetail
from ibldb.repository.search.prepared import TALLY
from ibldb.repository.sessions.session import Row, Session
from ibldb.server.failures import ConcurrentDelete
from ibldb.wording import either, option


class SearchResult:
    """The neighbours of some queries. `without` names one stored instance for each query to leave out."""

    def __init__(self, session: Session, plan: QueryPlan, queries: Rows, without: Sequence[Row] = ()) -> None:
        self.session, self.plan, self.queries = session, plan, queries
        self.known = [True] * len(queries)
        """Whether anything is known about each query."""
        self.unseen: dict[str, set[str]] = {}
        self.notices = queries.notices
        """An operation may add its own."""
        self.reasons: dict[int, str] = {}
        """After `vote`, why each query that has no answer has none."""
        self.partial: dict[int, PartialEncoder] = {}
        """For each query that leaves features out, the encoder that does so."""
        self._left_out = without
        self._vectors: NDArray[Any] | None = None
        self._matched: Found = {}
        self._found = self._search(leaving_out=bool(without)) if plan.entry.generation else []
        self.rows = list(chain.from_iterable(map(rows_of, self._found)))
        """The candidates, indexed by `neighbors.source`."""

    @cached_property
    def neighbors(self) -> Neighborhoods:
        candidates = self._candidates()
        return self._nearest(self._without(candidates, self._left_out) if self._left_out else candidates)

    @property
    def tally(self) -> int | None:
        """The collection's tally of changes, if it came with the rows."""
        is_bulk = any(isinstance(part, FoundArrays) for part in self._found)
        return self.rows[0][TALLY] if self.rows and not is_bulk else None

    def is_match(self, query: int) -> bool:
        """Whether a lookup has answered this query."""
        return query in self._matched

    def vote(self) -> Votes:
        plan = self.plan
        if votes := self._clear_vote():
            return votes
        classes = self._targets[0]
        sizes = [plan.class_sizes.get(order(label), 1) for label in classes] if plan.class_sizes else ()
        offsets = (
            self._offsets() if plan.settings.aggregate == "linear" and len(self.neighbors.query) else None
        )
        frequencies: NDArray[Any] | None = None
        if counted := self._frequencies:
            frequencies = np.bincount(
                self._targets[1][len(self.rows) :], list(counted.values()), len(classes)
            )
        votes = plan.entry.target.vote(self.neighbors, plan.settings, classes, sizes, offsets, frequencies)
        self.reasons = {
            query: self.reason(query) for query, value in enumerate(votes.values) if value is None
        }
        return votes

    def _clear_vote(self) -> Votes | None:
        """One query's vote, where adding up weights decides it. The arrays of a full vote take as long as the rest."""
        settings, rows = self.plan.settings, self.rows
        is_adjusted = settings.class_weights or settings.smoothing or settings.max_distance is not None
        if len(self.queries) > 1 or self._left_out or is_adjusted or not self.plan.entry.target.has_classes:
            return None
        tally: dict[str, float] = defaultdict(float)
        for row in rows:
            tally[row[TARGET]] += row[WEIGHT]
        if len(tally) == 1 and all(map(itemgetter(WEIGHT), rows)):
            label = from_literal(*tally)
            return Votes([label], [label], np.array([[1.0]]))
        if settings.weights != "uniform" or sum(map(itemgetter(COUNT), rows)) > settings.k:
            return None
        by_class = {order(from_literal(target)): weight for target, weight in tally.items()}
        *_, second, most = sorted([0.0, 0.0, *tally.values()])
        if len(by_class) < len(tally) or second >= most * (1 - 1e-9):
            return None
        classes, total = sorted(by_class), sum(tally.values())
        shares = np.array([[by_class[key] / total for key in classes]])
        return Votes([max(classes, key=by_class.__getitem__)[1]], [key[1] for key in classes], shares)

    @cached_property
    def _targets(self) -> tuple[list[Label], NDArray[Any]]:
        """The classes; and the targets of the rows, followed by those of the frequencies."""
        return self.plan.entry.target.decode([*map(itemgetter(TARGET), self.rows), *self._frequencies])

    @cached_property
    def _frequencies(self) -> dict[str, float]:
        plan = self.plan
        if not (plan.settings.smoothing and self.rows):
            return {}
        # Under class weights, even a tiny class that has gone could win.
        every_class = plan.lists_classes or bool(plan.settings.class_weights)
        return class_frequencies(self.session, plan.entry, plan.where, self.tally, every_class=every_class)

    def _search(self, *, leaving_out: bool) -> list[Found | FoundArrays]:
        entry, queries, method = self.plan.entry, self.queries, self.plan.settings.method
        search = Search(self.session, self.plan, k := self.plan.settings.k + leaving_out)
        if not entry.schema.is_array:
            if unseen := novelty.unseen(entry.encoder, queries):
                unseen = novelty.less(unseen, categories.late(self.session, entry, unseen))
            self.known = novelty.known(entry.encoder, queries, unseen).tolist()
            self.unseen = {} if method == "lookup" else unseen
        waiting = [query for query, is_known in enumerate(self.known) if is_known]
        # With nothing to search for, the empty lookup still shows whether the entry is current.
        if method != "knn" or not waiting:
            keys = codec.pack(queries).keys
            matches = search.matches({query: keys[query] for query in waiting})
            self._matched = {
                q: rows for q, rows in matches.items() if sum(row[COUNT] for row in rows) > leaving_out
            }
            waiting = [query for query in waiting if query not in self._matched]
        if method == "lookup" or not waiting:
            return [self._matched]
        found: list[Found | FoundArrays] = [self._matched] if self._matched else []
        self._vectors = self._encode(entry.encoder, waiting)
        if not (groups := partial_queries(entry.encoder, queries, self.plan.settings.on_missing, waiting)):
            return [*found, search.nearest(waiting, self._vectors)]
        with search.snapshot() if len(waiting) > 1 else nullcontext():
            for left_out, chosen in groups.items():
                self.partial |= dict.fromkeys(chosen, encoder := PartialEncoder(entry.encoder, left_out))
                own = partial.search(self.session, self.plan, k, encoder, len(chosen))
                vectors = self._encode(encoder, chosen)
                # Ties are judged by the size of the vector that was searched for.
                self._vectors[chosen] = vectors[chosen, : self._vectors.shape[1]]
                found.append(own.nearest(chosen, vectors))
            whole = [query for query in waiting if query not in self.partial]
            return [*found, search.nearest(whole, self._vectors)] if whole else found

    def _encode(self, encoder: Encoder, chosen: list[int]) -> NDArray[Any]:
        """A vector for each query. Those that will not be searched for may have none, and get zeros."""
        if len(chosen) == len(self.queries):
            return encoder.encode(self.queries)
        some = encoder.encode(self.queries.take(chosen))
        vectors = np.zeros((len(self.queries), some.shape[1]), some.dtype)
        vectors[chosen] = some
        return vectors

    def _candidates(self) -> Neighborhoods:
        rows, query, source, raw = joined(self._found)
        # The matches of a lookup are at zero, exactly.
        distance, tolerance = raw, raw
        if self._vectors is not None:
            geometry = self.plan.entry.encoder.geometry
            distance, tolerance = geometry.measure(raw, geometry.noise(self._vectors)[query])
        weight = np.array([row[WEIGHT] for row in rows], np.float64)
        count = np.array([row[COUNT] for row in rows], np.int64)
        age = np.array([row[AGE] for row in rows], np.int64)
        targets = self._targets[1][: len(rows)] if self.plan.votes else np.zeros(len(rows))
        targets, weight, count, age = targets[source], weight[source], count[source], age[source]
        return Neighborhoods(
            len(self.queries), query, distance, tolerance, targets, weight, count, age, source
        )

    def _without(self, candidates: Neighborhoods, without: Sequence[Row]) -> Neighborhoods:
        averaged = self.plan.detail is RowDetail.MEAN

        def holds(row: Row, own: Row) -> bool:
            if row[KEY] != own[KEY] or row[COUNT] == 1:
                return bool(row[AGE] == own[AGE])
            return averaged or (row[TARGET], row[WEIGHT] > 0) == (own[TARGET], own[WEIGHT] > 0)

        owners = [without[query] for query in candidates.query.tolist()]
        entries = [i for i, row in enumerate(candidates.source.tolist()) if holds(self.rows[row], owners[i])]
        weights = np.array([owners[i][WEIGHT] for i in entries])
        targets = self.plan.entry.target.decode([owners[i][TARGET] for i in entries])[1] if averaged else None
        return candidates.without(np.array(entries, np.intp), weights, targets)

    def _nearest(self, candidates: Neighborhoods) -> Neighborhoods:
        """All the matches of a lookup vote, however many they are."""
        if not self._matched:
            return candidates.nearest(self.plan.settings)
        matched = np.isin(candidates.query, list(self._matched))
        return Neighborhoods.join(
            [candidates.take(matched), candidates.take(~matched).nearest(self.plan.settings)]
        )

    def _offsets(self) -> Offsets:
        entry, neighbors, stored = self.plan.entry, self.neighbors, self.rows
        keys = [stored[i][KEY] for i in neighbors.source.tolist()]
        if self.plan.detail is not RowDetail.WHOLE:
            stored = reading.at_keys(self.session, entry, sorted(set(keys)), None, RowDetail.WHOLE, most=1)
        by_key = {row[KEY]: row for row in stored}
        if not by_key.keys() >= set(keys):
            raise ConcurrentDelete
        asked = np.unique(neighbors.query)
        vectors = entry.encoder.encode(unpack(entry, [by_key[key] for key in keys])).astype(np.float64)
        vectors -= entry.encoder.encode(self.queries.take(asked))[asked.searchsorted(neighbors.query)]

        def offsets(query: int, entries: slice) -> Floats:
            if (encoder := self.partial.get(query)) is None:
                return vectors[entries]
            near = encoder.encode(unpack(entry, [by_key[key] for key in keys[entries]])).astype(np.float64)
            return np.asarray(near - encoder.encode(self.queries.take([query])))

        return offsets

    def reason(self, query: int) -> str:
        """Why a query has no answer."""
        settings, where = self.plan.settings, self.plan.where
        scope = " that matches the filter" if where else ""
        kind = "labelled instance" if self.plan.entry.profile.unlabelled else "instance"
        if not self.plan.entry.generation:
            return "the collection is empty"
        if not self.known[query]:
            return "nothing is known about the query: each feature is missing, an unseen category or without weight"
        if query in self.neighbors.query:
            return "all of the neighbours have a weight of zero"
        if settings.method == "lookup":
            return f"no {kind}{scope} has exactly these features"
        if settings.max_distance is not None:
            return f"no {kind}{scope} lies within {option('max_distance')}{either('=', ' ')}{settings.max_distance:g}"
        if where:
            return f"no {kind} matches the filter"
        return "the collection is empty" if kind == "instance" else "no instance has a target yet"
