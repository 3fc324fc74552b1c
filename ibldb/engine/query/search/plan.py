"""The query plan: all that follows from a collection's entry and a call's options, worked out once."""

from collections import Counter
from collections.abc import Hashable, Mapping
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple, Self

from ibldb import settings
from ibldb.common.labels import from_literal, order
from ibldb.engine.query.search.planner import STREAMED, Planner
from ibldb.engine.query.stored import check_class_weights
from ibldb.engine.query.where import check_filter
from ibldb.io import filters
from ibldb.model import recency
from ibldb.model.partial import PartialEncoder
from ibldb.postgres.session import Session
from ibldb.repository import indexes, placement, reading
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import conditions, tags
from ibldb.repository.reading import RowDetail
from ibldb.repository.search.query import PreparedQuery
from ibldb.repository.search.scoped import ScopedQuery
from ibldb.repository.view import View

_MOST_PLANS, _MOST_FILTER_PARTS = 256, 40
_WELL_SAMPLED = 0.005
# Up to this many queries, the nearest are always found in SQL.
_MOST_ORDINARY = 100
_PLAIN = {bool, int, float, str, type(None)}


class Needs(NamedTuple):
    """What an operation has to fetch, beyond a vote."""

    detail: RowDetail | None = None
    """By default, as little as the vote allows."""
    tally: bool = False
    """The tally of changes, which shows whether the list of classes and a calibration are current."""
    method: str | None = None
    votes: bool = True
    plain: bool = False
    """Whether to search by the plain distance, where the collection's own was learned."""


class QueryPlan:
    def __init__(self, view: View, given: Mapping[str, Any], needs: Needs) -> None:
        entry = view.entry
        self.view, self.entry = view, entry
        options = settings.options(entry.settings, given, entry.task)
        # A replay makes one pass over the instances for as many queries as it can, as a bulk search does.
        self.search = "bulk" if view.moment else options.search
        self.settings = chosen = replace(options.settings, method=needs.method or options.settings.method)
        has_time = entry.roles.time is not None
        if "recency" in given:
            recency.check(chosen.recency, has_time=has_time)
        if chosen.recency and needs.votes and has_time:
            self.view = view = replace(view, newest_first=True)
        elif chosen.recency:
            self.settings = chosen = replace(chosen, recency=0.0)
        has_plain_limit = (
            chosen.max_distance is not None and entry.generation > 0 and entry.encoder.has_own_unit
        )
        self.is_plain = needs.plain or (has_plain_limit and (settings.is_radius(chosen) or not needs.votes))
        """Whether the instances are encoded again, for a search by the plain distance."""
        if self.is_plain and entry.generation:
            self.view = replace(view, own_encoder=entry.encoder.plain)
            self.search = "bulk"
        self.given_where = options.where
        self.where = filters.parse(options.where, entry.schema)
        self.eligible = _eligible(entry, self.where, votes=needs.votes)
        """The filter, and that a neighbour has a label."""
        self.votes = needs.votes
        self.scope_column = entry.schema.roles.scope
        """If there is one, a query is searched for under the plan that is `narrowed` to its scope."""
        self.scoped_query: ScopedQuery | None = None
        self.large_scopes: set[float] = set()
        self.is_filtered = self.where is not None or entry.profile.is_mostly_unlabelled
        """Whether the search goes by the `eligible` instances, and does not just pass over the others."""
        self.optional = settings.optional(chosen)
        self.detail = RowDetail.WHOLE if has_plain_limit else needs.detail or self._least_detail()
        self.needs_only_k = self.detail is RowDetail.EACH or chosen.ties == "first" or view.newest_first
        """Whether k of the instances at a point are enough: the oldest or, under `recency`, the newest."""
        self.class_sizes: Counter[object] = Counter()
        self.lists_classes = needs.tally
        self._with_tally = needs.tally or chosen.smoothing > 0
        self._checks_classes = "class_weights" in given
        self.needs_snapshot = True
        """Whether every answer takes several statements. Otherwise one is enough, unless it leaves a doubt."""
        if entry.generation:
            # No approximate index can show that it has found everything within a radius.
            approximate = self.search == "auto" and not settings.is_radius(chosen)
            self.planner = Planner(entry, indexes.of(entry), approximate)
            self.query = PreparedQuery(
                view, None, self.detail, with_tally=self._with_tally, eligible=self.eligible
            )
            self.first = self.planner.first(chosen.k)
            tag_range = tags.most_selective(entry, self.where)
            if tag_range and self._is_covered_by(tag_range):
                self._filter(self.eligible, tag_range.selectivity)
            if self.scope_column and self.search == "auto" and tags.has_scope_tags(entry):
                self.large_scopes = tags.large_scopes(entry)
                self.scoped_query = ScopedQuery(
                    view,
                    self.eligible,
                    self.detail,
                    with_tally=self._with_tally,
                    is_filtered=self.is_filtered,
                )
            self.needs_snapshot = (
                chosen.method not in ("knn", "lookup")
                or (self.is_filtered and self.planner.selectivity is None)
                or chosen.aggregate == "linear"
                or chosen.class_weights == "balanced"
                or self._checks_classes
                or self.search == "bulk"
                or not placement.of(entry).is_local
                # Only a transaction can ask for every core.
                or (self.first.fetch is None and self.planner.is_slow_to_scan and not self.scoped_query)
            )

    @classmethod
    def of(cls, view: View, given: Mapping[str, Any], needs: Needs) -> "QueryPlan":
        """Plans for plain options are kept for as long as the entry is current."""
        parts = cache_key(given)
        if parts is None:
            return cls(view, given, needs)
        plans: dict[Hashable, QueryPlan] = view.caches.plans
        key = needs, *parts
        plan = plans.get(key)
        if plan is None:
            if len(plans) >= _MOST_PLANS:
                plans.clear()
            plan = plans[key] = cls(view, given, needs)
        return plan

    def bound(self, session: Session) -> Self:
        """A copy for one call, checked against the instances, with what it has to know of them."""
        view, entry, plan = self.view, self.entry, copy(self)
        if not entry.generation:
            return plan
        if self.is_filtered and self.planner.selectivity is None:
            plan.where = check_filter(session, view, self.where)
            plan.eligible = where = _eligible(entry, plan.where, votes=self.votes)
            is_indexed = self.planner.index is not indexes.SCAN
            plan._filter(
                where, conditions.selectivity(session, view, where) if is_indexed and where else None
            )
        if not self.scope_column:
            plan._read_classes(session)
        return plan

    def prefers_bulk(self, queries: int) -> bool:
        """Whether so many queries take the bulk way unasked, though the plan has another.

        Whole instances take longer to build than to find, and a filter's own way may read far less than all.
        """
        if queries <= _MOST_ORDINARY or self.search != "auto" or self.settings.method == "lookup":
            return False
        if self.detail is RowDetail.WHOLE or self.is_filtered or self.scope_column:
            return False
        if settings.is_radius(self.settings) or not placement.of(self.entry).is_local:
            return False
        return self.planner.is_quicker_in_bulk(self.first, queries)

    def narrowed(self, session: Session, scope: str) -> Self:
        """A copy with this scope as a part of its filter. To search under it takes `for_search`."""
        assert self.scope_column is not None
        plan, within = copy(self), filters.in_scopes(self.scope_column, [scope])
        plan.where, plan.eligible = filters.both(self.where, within), filters.both(self.eligible, within)
        plan._read_classes(session)
        return plan

    def for_search(self, session: Session) -> Self:
        plan, where = copy(self), self.eligible
        assert where is not None
        tag_range = tags.most_selective(self.entry, where)
        selectivity = None
        if tag_range:
            selectivity = min(tag_range.selectivity, self.planner.selectivity or 1)
        elif self.planner.index is not indexes.SCAN:
            selectivity = conditions.selectivity(session, self.view, where)
        plan.is_filtered = True
        plan._filter(where, selectivity)
        return plan

    def _read_classes(self, session: Session) -> None:
        view = self.view
        if self._checks_classes:
            check_class_weights(session, view, self.settings, self.where)
        if self.settings.class_weights == "balanced":
            self.class_sizes = Counter()
            for target, size in reading.class_sizes(session, view, self.where, in_sample=True):
                self.class_sizes[order(from_literal(target))] += size

    def partial(self, encoder: PartialEncoder, queries: int) -> Self:
        """A copy for so many queries that leave some features out. No index knows such a distance."""
        plan = copy(self)
        plan.view = replace(self.view, own_encoder=encoder)
        plan.planner = Planner(self.entry, indexes.SCAN, approximate=False)
        where = self.eligible if self.is_filtered else None
        plan.query = PreparedQuery(plan.view, where, self.detail, with_tally=True, eligible=self.eligible)
        plan.first = plan.planner.first(self.settings.k)
        if self.search == "auto" and queries >= STREAMED:
            plan.search = "bulk"
        return plan

    def _filter(self, where: filters.Filter | None, selectivity: float | None) -> None:
        """Search under this filter, which about this share of the instances match."""
        self.query = PreparedQuery(self.view, where, self.detail, with_tally=self._with_tally)
        tag_range = tags.most_selective(self.entry, where) if self.planner.approximate else None
        self.planner = replace(self.planner, selectivity=selectivity, tag_range=tag_range)
        self.first = self.planner.first(self.settings.k)

    def _is_covered_by(self, tag_range: tags.TagRange) -> bool:
        """Whether the tags tell all that there is to know of the filter, so that it needs no round trip of its own.

        A range that their sample hardly has may well be a recent one, which has grown since.
        """
        return (
            tag_range.is_whole
            and (tag_range.by_code or tag_range.selectivity >= _WELL_SAMPLED)
            and self.planner.approximate
            and not self.entry.profile.is_mostly_unlabelled
        )

    def _least_detail(self) -> RowDetail:
        if self.settings.recency:
            return RowDetail.DATED
        if self.settings.ties == "first":
            return RowDetail.EACH
        return RowDetail.MEAN if self.entry.target.averages(self.settings) else RowDetail.TARGETS


def _eligible(entry: Entry, where: filters.Filter | None, *, votes: bool) -> filters.Filter | None:
    """What a neighbour has to meet. Where there is no vote, a filter may ask for unlabelled ones.

    Passing over the unlabelled instances at a point costs nothing. A point that has only those looks like an orphan,
    and the search goes on until it has k voters. So the profile's count of them only chooses how to get there.
    """
    if where == filters.LABELLED_OR_NOT:
        return filters.LABELLED if votes and entry.target.predicts else None
    is_asked = not votes and any(test.key == filters.HAS_TARGET for test in filters.tests(where))
    return where if is_asked or not entry.target.predicts else filters.both(where, filters.LABELLED)


def cache_key(given: Mapping[str, Any]) -> list[object] | None:
    """A call's options taken apart, each part behind its type, unless they are long or hold other than JSON does."""
    parts: list[object] = []
    waiting: list[Any] = [*given, *given.values()]
    while waiting:
        value = waiting.pop()
        kind = type(value)
        parts.append(kind)
        if kind in _PLAIN:
            parts.append(value)
        elif kind in (dict, list) and len(parts) + len(value) <= _MOST_FILTER_PARTS:
            parts.append(len(value))
            waiting += [*value, *value.values()] if kind is dict else value
        else:
            return None
    return parts
