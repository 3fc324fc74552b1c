"""The predictor's neighbours, from PostgreSQL."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.labels import Label, order
from ibldb.engine.query.search import eligible, partial
from ibldb.engine.query.search.plan import QueryPlan
from ibldb.engine.query.search.search import Found, FoundArrays, MayBeCorrected, Search, as_arrays
from ibldb.engine.query.stored import unpack
from ibldb.model import codec, novelty, recency
from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Floats, Neighborhoods, Positions
from ibldb.model.novelty import Categories
from ibldb.model.partial import PartialEncoder
from ibldb.model.rows import Rows
from ibldb.model.scopes import OwnClasses
from ibldb.model.source import EncodedQueries, LeftOut
from ibldb.postgres.failures import ConcurrentDelete
from ibldb.postgres.session import Row, Session
from ibldb.repository import corrections, reading
from ibldb.repository.reading import AGE, COUNT, COUNTS_FROM, KEY, TARGET, WEIGHT, RowDetail
from ibldb.repository.search.query import TALLY
from ibldb.settings import Settings


class SqlSource:
    """A `NeighborSource` for one piece of a call's queries. `own` has the stored instance behind each, if any."""

    def __init__(self, session: Session, plan: QueryPlan, queries: Rows, own: Sequence[Row] = ()) -> None:
        self._session, self._plan, self._own = session, plan, own
        self.queries, self.encoder, self.target = queries, plan.view.encoder, plan.entry.target
        self.leaves_out = bool(own)
        self.rows: list[Row] = []
        """All that has been found, as `Neighborhoods.source` counts it."""
        self.tally: int | None = None
        """The collection's tally of changes, if it came with the rows."""
        self._unchecked_key: bytes | None = None

    def postpone_corrections(self) -> None:
        """For a single query: let the search's own statement show that it has none, which spares a round trip.

        If it may have one, the search raises `MayBeCorrected`.
        """
        self._unchecked_key = self._keys[0]

    def unseen(self) -> Categories:
        return eligible.unseen(self._session, self._plan, self.queries)

    def known(self, unseen: Categories) -> NDArray[np.bool_]:
        return novelty.known(self.encoder, self.queries, unseen)

    def encoders(self, queries: Positions) -> Iterable[tuple[Encoder, Positions]]:
        return [(self.encoder, queries)]

    def corrections(self) -> Neighborhoods | None:
        plan = self._plan
        if self._unchecked_key or not (plan.entry.has_corrections and plan.votes):
            return None
        newest = self._newest_corrections()
        if not newest:
            return None
        found = as_arrays({query: [(*row, 0.0, query, None)] for query, row in newest.items()})
        entries = self._entries(np.arange(len(self.queries)), found, found.raw, found.raw)
        return replace(entries, weight=np.ones(len(found.rows)))

    def correction_targets(self, corrections: Neighborhoods) -> NDArray[Any]:
        return np.asarray(self._targets[1][corrections.source])

    def matches(self, queries: Positions) -> Neighborhoods:
        return self._matches(self._plan, queries)

    def nearest(self, groups: Sequence[EncodedQueries], k: int) -> Neighborhoods:
        if not groups:
            # With nothing to search for, an empty lookup still shows whether the entry is current.
            return self.matches(np.empty(0, np.intp))
        if len(groups) == 1:
            return self._nearest(self._plan, groups[0], k)
        with Search(self._session, self._plan, k).snapshot():
            return Neighborhoods.join([self._nearest(self._plan, group, k) for group in groups])

    def voters(self, found: Neighborhoods, settings: Settings) -> Iterable[Neighborhoods]:
        voters = found.with_targets(self._targets[1][found.source])
        if settings.recency:
            # A replay may have rows that count from no time, which NumPy reads as NaN.
            times = np.array([row[COUNTS_FROM] for row in self.rows], np.float64)[found.source]
            voters.newness = recency.newness(np.nan_to_num(times, nan=-np.inf), found.age)
        return [voters]

    def is_identical(self, found: Neighborhoods) -> NDArray[np.bool_]:
        queries = found.query.tolist()
        keys = self._keys_of(sorted(set(queries)))
        pairs = zip(queries, found.source.tolist(), strict=True)
        return np.array([self.rows[row][KEY] == keys[query] for query, row in pairs], np.bool_)

    def features(self, sources: Positions) -> Rows:
        entry, rows = self._plan.entry, [self.rows[row] for row in sources.tolist()]
        if self._plan.detail is RowDetail.WHOLE or not rows:
            return unpack(entry, rows)
        keys = sorted({row[KEY] for row in rows})
        whole = {
            row[KEY]: row
            for row in reading.at_keys(self._session, self._plan.view, keys, None, RowDetail.WHOLE, 1)
        }
        if len(whole) < len(keys):
            raise ConcurrentDelete
        return unpack(entry, [whole[row[KEY]] for row in rows])

    def left_out(self) -> LeftOut:
        targets = self._targets[1][len(self.rows) :][: len(self._own)]
        return LeftOut(_column(self._own, AGE, np.int64), _column(self._own, WEIGHT, np.float64), targets)

    def classes(self) -> list[Label]:
        """Those of the rows that were found and, under `smoothing`, all that may vote."""
        return self._targets[0]

    def own_classes(self) -> OwnClasses | None:
        return None

    def class_sizes(self) -> Floats:
        return np.array([self._plan.class_sizes.get(order(label), 1) for label in self.classes()], np.float64)

    def class_frequencies(self) -> Floats:
        classes, targets = self._targets
        counted = targets[len(self.rows) + len(self._own) :]
        return np.bincount(counted, list(self._frequencies.values()), len(classes)).astype(np.float64)

    def _newest_corrections(self) -> dict[int, Row]:
        return self._corrections_under(self._plan, range(len(self.queries)))

    def _corrections_under(self, plan: QueryPlan, queries: Sequence[int]) -> dict[int, Row]:
        keys = sorted({self._keys[query] for query in queries})
        at_key = {
            row[KEY]: row
            for row in corrections.newest(self._session, plan.view, keys, plan.where, plan.detail)
        }
        return {query: at_key[self._keys[query]] for query in queries if self._keys[query] in at_key}

    def _check_uncorrected(self) -> None:
        """For the ways of searching whose statements cannot."""
        if self._unchecked_key and self._newest_corrections():
            raise MayBeCorrected
        self._unchecked_key = None

    def _matches(self, plan: QueryPlan, queries: Positions) -> Neighborhoods:
        self._check_uncorrected()
        keys = [self._keys[query] for query in queries.tolist()]
        found = as_arrays(Search(self._session, plan, plan.settings.k).matches(keys))
        return self._entries(queries, found, found.raw, found.raw)

    def _nearest(self, plan: QueryPlan, group: EncodedQueries, k: int) -> Neighborhoods:
        encoder, queries, vectors = group
        if plan.is_plain or isinstance(encoder, PartialEncoder):
            self._check_uncorrected()
            search = partial.search(self._session, plan, k, encoder, len(queries))
        else:
            search = Search(self._session, plan, k, self._unchecked_key)
        return self._measured(group, search.nearest(vectors))

    def _measured(self, group: EncodedQueries, rows: Found | FoundArrays) -> Neighborhoods:
        encoder, queries, vectors = group
        found, geometry = as_arrays(rows), encoder.geometry
        if found.rows and not isinstance(rows, FoundArrays):
            self.tally = found.rows[0][TALLY]

        def tolerance() -> Floats:
            return geometry.tolerances(found.raw, geometry.noise(vectors)[found.query])

        return self._entries(queries, found, geometry.distances(found.raw), tolerance)

    def _entries(
        self,
        queries: Positions,
        found: FoundArrays,
        distance: Floats,
        tolerance: Floats | Callable[[], Floats],
    ) -> Neighborhoods:
        rows = found.rows
        weight = _column(rows, WEIGHT, np.float64)
        count = _column(rows, COUNT, np.int64)
        age = _column(rows, AGE, np.int64)
        source = np.arange(len(self.rows), len(self.rows) + len(rows))
        self.rows += rows
        if found.row is not None:
            weight, count, age, source = (column[found.row] for column in (weight, count, age, source))
        no_targets = np.zeros(len(source))
        return Neighborhoods(
            len(self.queries),
            queries[found.query],
            distance,
            tolerance,
            no_targets,
            weight,
            count,
            age,
            source,
        )

    def _keys_of(self, queries: list[int]) -> dict[int, bytes]:
        """Without working out all the others, which would add a quarter to the time of a bulk search."""
        if self._own or len(queries) == len(self.queries):
            return {query: self._keys[query] for query in queries}
        return dict(zip(queries, codec.pack(self.queries.take(queries)).keys, strict=True))

    @cached_property
    def _keys(self) -> Sequence[bytes]:
        return [row[KEY] for row in self._own] if self._own else codec.pack(self.queries).keys

    @cached_property
    def _targets(self) -> tuple[list[Label], NDArray[Any]]:
        """The classes, and the targets of the rows, of the queries' own instances and of the frequencies in turn."""
        stored = [row[TARGET] for row in (*self.rows, *self._own)]
        if not self._plan.votes:
            return [], np.zeros(len(stored))
        if self._plan.settings.smoothing:
            stored += self._counted_targets()
        return self.target.decode(stored)

    def _counted_targets(self) -> list[str]:
        return list(self._frequencies)

    @cached_property
    def _frequencies(self) -> dict[str, float]:
        plan = self._plan
        if not self.rows:
            return {}
        # Under class weights, even a tiny class that has gone could win.
        every_class = plan.lists_classes or bool(plan.settings.class_weights)
        return eligible.class_frequencies(self._session, [plan], self.tally, every_class=every_class)[0]


def _column(rows: Sequence[Row], place: int, kind: type) -> NDArray[Any]:
    return np.fromiter(map(itemgetter(place), rows), kind, len(rows))
