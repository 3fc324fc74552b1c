"""One piece of a call's queries, with the instances that answer them and their vote."""

from collections.abc import Sequence

import numpy as np

from ibldb.engine.query import respelling
from ibldb.engine.query.search.plan import QueryPlan
from ibldb.engine.query.search.scoped_source import ScopedSource
from ibldb.engine.query.search.search import MayBeCorrected
from ibldb.engine.query.search.source import SqlSource
from ibldb.engine.query.stored import check_predicts
from ibldb.errors import shown
from ibldb.model.encoder import Encoder
from ibldb.model.neighborhoods import Neighborhoods
from ibldb.model.novelty import Categories
from ibldb.model.predictor import Predictor
from ibldb.model.rows import Rows
from ibldb.model.targets import Votes
from ibldb.postgres.session import Row, Session


class SearchResult:
    """What the predictor makes of the neighbours from SQL, and what the caller should be told of it.

    `without` names one stored instance for each query to leave out.
    """

    predictor: Predictor
    """Absent until the collection has its first data."""

    def __init__(self, session: Session, plan: QueryPlan, queries: Rows, without: Sequence[Row] = ()) -> None:
        self.session, self.plan, self.queries = session, plan, queries
        self.notices: tuple[str, ...] = ()
        """What an operation has to tell the caller."""
        self.reasons: dict[int, str] = {}
        """After `vote`, why each query that has no answer has none."""
        self.rows: list[Row] = []
        """The candidates, indexed by `neighbors.source`."""
        self.tally: int | None = None
        self.unseen: Categories = {}
        self.partial: dict[int, Encoder] = {}
        if not plan.entry.generation:
            self.neighbors = Neighborhoods.empty(len(queries))
            return
        if not without:
            self.queries = respelling.of_queries(session, plan.view, queries, plan.where)
        source = self._source(plan, without)
        if plan.entry.has_corrections and plan.votes and len(queries) == 1 and not session.in_transaction:
            source.postpone_corrections()
        try:
            self._search(source)
        except MayBeCorrected:
            self._search(self._source(plan, without))

    def _search(self, source: SqlSource) -> None:
        plan = self.plan
        self.predictor = Predictor(source, plan.settings)
        self.neighbors = self.predictor.neighbors()
        self.rows, self.tally, self.partial = source.rows, source.tally, self.predictor.partial
        if plan.settings.method != "lookup":
            self.unseen = self.predictor.unseen

    def _source(self, plan: QueryPlan, without: Sequence[Row]) -> SqlSource:
        """If all queries have one scope, that becomes a part of the filter in `self.plan`."""
        if not plan.scope_column:
            return SqlSource(self.session, plan, self.queries, without)
        source = ScopedSource(self.session, plan, self.queries, without)
        if len(source.plans) == 1:
            (self.plan,) = source.plans.values()
        return source

    @property
    def corrected(self) -> list[int]:
        """The queries that a correction answers."""
        is_corrected = self.predictor.is_corrected
        return [] if is_corrected is None else np.flatnonzero(is_corrected).tolist()

    def vote(self) -> Votes:
        entry = self.plan.entry
        check_predicts(entry, "to predict")
        if entry.generation:
            votes = entry.target.labelled(self.predictor.vote(), self.predictor.source.classes())
        else:
            size = len(self.queries)
            votes = Votes([None] * size, [], np.empty((size, 0)) if entry.target.has_classes else None)
        if None in votes.values:
            self.reasons = {i: self.reason(i) for i, value in enumerate(votes.values) if value is None}
        return votes

    def reason(self, query: int) -> str:
        """Why a query has no answer."""
        settings, where = self.plan.settings, self.plan.given_where
        scope = " that matches the filter" if where else ""
        kind = "labelled instance" if self.plan.entry.profile.unlabelled else "instance"
        if self.plan.scope_column:
            kind = f"labelled instance with the query's {shown(self.plan.scope_column)}"
        if not self.plan.entry.generation:
            return "the collection is empty"
        if not self.predictor.known[query]:
            return "nothing is known about the query: each feature is missing, an unseen category or without weight"
        if query in self.neighbors.query:
            return "all of the neighbours have a weight of zero"
        if settings.method == "lookup":
            return f"no {kind}{scope} has exactly these features"
        if settings.max_distance is not None:
            return f"no {kind}{scope} lies within max_distance={settings.max_distance:g}"
        if where:
            return f"no {kind} matches the filter"
        if self.plan.scope_column:
            return f"there is no {kind}"
        return "the collection is empty" if kind == "instance" else "no instance has a target yet"
