"""The predictor's neighbours in a collection with a scope, where each query has a filter of its own.

One statement searches for queries of any scopes. What it leaves in doubt, and what it cannot do, takes the ordinary
search under the filter of one scope.
"""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.labels import order
from ibldb.engine.query.search import eligible
from ibldb.engine.query.search.plan import QueryPlan
from ibldb.engine.query.search.search import Found, MayBeCorrected, Search, by_query
from ibldb.engine.query.search.source import SqlSource
from ibldb.io import filters
from ibldb.model import novelty
from ibldb.model.neighborhoods import Neighborhoods, Positions
from ibldb.model.novelty import Categories
from ibldb.model.partial import PartialEncoder
from ibldb.model.rows import Rows
from ibldb.model.scopes import OwnClasses, by_scope
from ibldb.model.source import EncodedQueries
from ibldb.postgres.session import Row, Session
from ibldb.repository import corrections
from ibldb.repository.filters import tags
from ibldb.repository.indexes.base import SearchPlan
from ibldb.repository.reading import AGE, KEY


class ScopedSource(SqlSource):
    def __init__(self, session: Session, plan: QueryPlan, queries: Rows, own: Sequence[Row] = ()) -> None:
        super().__init__(session, plan, queries, own)
        assert queries.scopes is not None
        self._scopes = queries.scopes
        self._positions = by_scope(queries.scopes)
        self.plans = {scope: plan.narrowed(session, scope) for scope in self._positions}
        """Each with its scope as a part of its filter."""
        self._found: list[Neighborhoods] = []

    def unseen(self) -> Categories:
        unseen: Categories = {}
        for own in self.unseen_by_scope.values():
            for name, values in own.items():
                unseen.setdefault(name, set()).update(values)
        return unseen

    def known(self, unseen: Categories) -> NDArray[np.bool_]:
        known = novelty.known(self.encoder, self.queries, {})
        for scope, own in self.unseen_by_scope.items():
            positions = self._positions[scope]
            known[positions] = novelty.known(self.encoder, self.queries.take(positions), own)
        return known

    def matches(self, queries: Positions) -> Neighborhoods:
        if not len(queries):
            return super().matches(queries)
        with self._one_moment():
            return self._joined([self._matches(plan, own) for plan, own in self._by_plan(queries)])

    def nearest(self, groups: Sequence[EncodedQueries], k: int) -> Neighborhoods:
        if not groups:
            return super().nearest(groups, k)
        with self._one_moment():
            return self._joined([part for group in groups for part in self._in_scopes(group, k)])

    def corrections(self) -> Neighborhoods | None:
        found = super().corrections()
        return None if found is None else self._joined([found])

    def own_classes(self) -> OwnClasses | None:
        return self._own_classes if len(self.plans) > 1 else None

    @cached_property
    def _own_classes(self) -> OwnClasses:
        """A scope has the classes of the rows that were found for it and, under `smoothing`, all that may vote."""
        classes, targets = self._targets
        number = {scope: number for number, scope in enumerate(self._positions)}
        asked = np.array([number[scope] for scope in self._scopes], np.intp)
        counted = self._frequencies_by_scope if self._plan.settings.smoothing else []
        counted_scopes = np.repeat(np.arange(len(counted)), list(map(len, counted)))
        scope = np.concatenate([*(asked[found.query] for found in self._found), counted_scopes])
        target = np.concatenate(
            [*(targets[found.source] for found in self._found), targets[len(self.rows) + len(self._own) :]]
        )
        weights = np.zeros(len(scope))
        weights[len(scope) - len(counted_scopes) :] = [weight for own in counted for weight in own.values()]
        table = OwnClasses.of(asked, scope.astype(np.intp), target, np.zeros(len(scope)), weights)
        if self._plan.settings.class_weights == "balanced":
            for query, column in zip(*(table.columns < len(classes)).nonzero(), strict=True):
                sizes = self.plans[self._scopes[query]].class_sizes
                table.sizes[query, column] = sizes.get(order(classes[table.columns[query, column]]), 1)
        return table

    def class_sizes(self) -> NDArray[Any]:
        """This and the frequencies are asked only where all queries have one scope."""
        (plan,) = self.plans.values()
        return np.array([plan.class_sizes.get(order(label), 1) for label in self.classes()], np.float64)

    def class_frequencies(self) -> NDArray[Any]:
        classes, targets = self._targets
        weights = [weight for own in self._frequencies_by_scope for weight in own.values()]
        return np.bincount(targets[len(self.rows) + len(self._own) :], weights, len(classes)).astype(
            np.float64
        )

    def _counted_targets(self) -> list[str]:
        return [target for own in self._frequencies_by_scope for target in own]

    @cached_property
    def _frequencies_by_scope(self) -> list[dict[str, float]]:
        if not self.rows:
            return []
        every_class = self._plan.lists_classes or bool(self._plan.settings.class_weights)
        return eligible.class_frequencies(
            self._session, list(self.plans.values()), self.tally, every_class=every_class
        )

    @cached_property
    def unseen_by_scope(self) -> dict[str, Categories]:
        """For the scopes whose queries have any."""
        if not any(column.is_one_hot for _, column in self.encoder.schema.coded):
            return {}
        found = {
            scope: eligible.unseen(self._session, self.plans[scope], self.queries.take(positions))
            for scope, positions in self._positions.items()
        }
        return {scope: unseen for scope, unseen in found.items() if unseen}

    def _newest_corrections(self) -> dict[int, Row]:
        """Few queries have one, so a first statement tells which may."""
        plan, keys = self._plan, self._keys
        queries = np.arange(len(keys))
        if len(self.plans) > 1:
            where = filters.both(
                plan.where, filters.in_scopes(str(plan.entry.schema.roles.scope), self.plans)
            )
            rows = corrections.newest(self._session, plan.view, sorted(set(keys)), where, plan.detail)
            corrected = {row[KEY] for row in rows}
            queries = np.flatnonzero([key in corrected for key in keys])
        return {
            query: row
            for plan, own in self._by_plan(queries)
            for query, row in self._corrections_under(plan, own.tolist()).items()
        }

    def _in_scopes(self, group: EncodedQueries, k: int) -> Iterator[Neighborhoods]:
        encoder, queries, vectors = group
        scopes = [self._scopes[query] for query in queries.tolist()]
        found: Found = {}
        if self._plan.scoped_query and not isinstance(encoder, PartialEncoder):
            found = _ManyScopes(self._session, self._plan, k, self._unchecked_key).settled(vectors, scopes)
        if found:
            yield self._measured(group, found)
        rest = np.array([place for place in range(len(queries)) if place not in found], np.intp)
        for scope, places in by_scope(scopes, rest).items():
            plan = self.plans[scope].for_search(self._session)
            own = EncodedQueries(encoder, queries[places], vectors[places])
            yield self._nearest(plan, own, k)

    def _by_plan(self, queries: Positions) -> Iterator[tuple[QueryPlan, Positions]]:
        return ((self.plans[scope], own) for scope, own in by_scope(self._scopes, queries).items())

    def _joined(self, parts: list[Neighborhoods]) -> Neighborhoods:
        self._found += parts
        return Neighborhoods.join(parts)

    def _one_moment(self) -> Any:
        return nullcontext() if len(self.queries) == 1 else Search(self._session, self._plan, 1).snapshot()


class _ManyScopes(Search):
    def settled(self, vectors: NDArray[Any], scopes: Sequence[str]) -> Found:
        """The candidates of those queries that one scan of their scope's tags settles."""
        query = self._plan.scoped_query
        assert query is not None
        large = self._plan.large_scopes
        asked = [place for place, scope in enumerate(scopes) if not (large and tags.is_among(scope, large))]
        if not asked:
            return {}
        plan = SearchPlan(self._plan.planner.first(self._k).limit, tagged=True)
        rows = query.nearest_in_scopes(
            self._session, vectors[asked], [scopes[place] for place in asked], plan, self._unless_corrected
        )
        if self._unless_corrected and not rows:
            raise MayBeCorrected
        if not rows:
            self._check_entry()
        found: Found = {}
        for place, own in zip(asked, by_query(rows, len(asked)), strict=True):
            has_repeats = len({row[AGE] for row in own}) < len(own)
            outcome = None if has_repeats else self._judge(plan, own, vectors[place])
            if isinstance(outcome, list):
                found[place] = outcome
        for place, *_ in self._crowded(found):
            found.pop(place, None)
        return found
