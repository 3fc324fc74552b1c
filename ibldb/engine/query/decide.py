"""Which answers to accept, so that the mistakes among them stay within a budget, and which to leave to a person."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property, partial
from numbers import Real
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.common.display import counted, text
from ibldb.engine.query import conformal
from ibldb.engine.query.alternatives import alternatives
from ibldb.engine.query.operation import Operation
from ibldb.engine.query.search.plan import Needs
from ibldb.engine.query.search.result import SearchResult
from ibldb.engine.query.search.scoped_source import ScopedSource
from ibldb.engine.query.trust import Standing, standing
from ibldb.engine.query.unusual import Remoteness
from ibldb.errors import InvalidInput, shown
from ibldb.model import risk
from ibldb.model.conformal import effective_voters
from ibldb.model.evidence import Curves
from ibldb.model.neighborhoods import Floats
from ibldb.model.partial import partial_queries
from ibldb.model.risk import Curve, Signals
from ibldb.model.targets import Votes
from ibldb.repository.handle import Handle
from ibldb.results import Decision
from ibldb.settings import PER_CALL

# Nothing was measured on a query that is unlike the held-out rows, so its confidence is at most this.
_MOST_IF_UNLIKE = 0.5


class Budget(NamedTuple):
    max_error: float
    tolerance: float | None

    @classmethod
    def checked(cls, max_error: object, tolerance: object) -> "Budget":
        if isinstance(max_error, bool) or not isinstance(max_error, Real) or not 0 < float(max_error) < 1:
            raise InvalidInput(
                f"max_error must lie between 0 and 1, such as 0.02 for 2%, not {shown(max_error)}."
            )
        return cls(float(max_error), risk.checked_tolerance(tolerance, has_classes=False))


def decide(handle: Handle, queries: Any, options: Mapping[str, Any], budget: Budget) -> list[Decision]:
    entry = handle.entry
    # The tally comes with the search, which spares a statement. To ask for it would part a batch by its scopes, and
    # under `smoothing`, which brings it anyway, have every change to the classes counted.
    needs = Needs(tally=not (entry.schema.roles.scope or entry.settings.smoothing))
    operation = Operation(partial(decisions, budget=budget), needs)
    return [decision for piece in operation(handle, queries, options) for decision in piece]


def decisions(result: SearchResult, budget: Budget) -> list[Decision]:
    """One for each query of a search."""
    entry, votes = result.plan.entry, result.vote()
    if not entry.generation:
        return [Decision(None, 0.0, "unknown", [], reason) for reason in result.reasons.values()]
    risk.checked_tolerance(budget.tolerance, has_classes=entry.target.has_classes)
    tally = result.plan.view.changes(result.session) if result.tally is None else result.tally
    judge = _Judge(result, votes, budget, standing(result.session, result.plan.view, tally))
    found = []
    for query, others in enumerate(alternatives(result, votes, tally)):
        action, confidence, reason = judge.verdict(query)
        found.append(Decision(votes.values[query], confidence, action, others, reason))
    return found


class _Verdict(NamedTuple):
    action: Literal["accept", "review", "unknown"]
    confidence: float
    reason: str


class _Judge:
    """Holds the answers of one search against the collection's evidence."""

    def __init__(self, result: SearchResult, votes: Votes, budget: Budget, standing: Standing) -> None:
        self._result, self._votes, self._budget = result, votes, budget
        self._evidence = standing.evidence
        self._corrected = set(result.corrected)
        self._remoteness = Remoteness(result, standing.evidence)
        self._signals = self._measured_signals()
        self._unmeasured = standing.reason or self._difference_of_call()
        """Why the evidence vouches for no answer of this call; empty if it does."""
        self._differences = self._differences_of_queries()
        self._acceptance = (
            f"sure enough to keep the mistakes among accepted answers within {_percent(budget.max_error)}"
        )

    def verdict(self, query: int) -> _Verdict:
        if self._votes.values[query] is None:
            return _Verdict("unknown", 0.0, self._result.reasons[query])
        if query in self._corrected:
            return _Verdict("accept", 1.0, "a correction has exactly these features")
        if self._remoteness.is_unusual[query]:
            return _Verdict("unknown", 0.0, self._remoteness.reason(query))
        confidence = self._confidences[query]
        if query in self._differences:
            reason = "; ".join(filter(None, [self._differences[query], self._unmeasured]))
            return _Verdict("review", min(confidence, _MOST_IF_UNLIKE), reason)
        if self._unmeasured:
            return _Verdict("review", confidence, self._unmeasured)
        if self._is_split[query]:
            confidence = min(confidence, float(self._by_vote[query]))
        curve = self._curves[self._is_repeat[query]]
        least = curve.least_score(self._budget.max_error)
        if self._scores[query] >= least and not self._is_split[query]:
            return _Verdict("accept", confidence, self._acceptance)
        return _Verdict("review", confidence, self._shortfall(query, curve, is_any_accepted=least < math.inf))

    def _shortfall(self, query: int, curve: Curve, *, is_any_accepted: bool) -> str:
        max_error = self._budget.max_error
        if is_any_accepted:
            cause = (
                "its neighbours disagree" if self._disagrees(query) else "its neighbours are not close enough"
            )
            return f"not sure enough to accept, as {cause}"
        fewest = risk.fewest_answers(max_error)
        if curve.size < fewest:
            return (
                f"there is too little evidence: max_error={max_error:g} takes at least {fewest:,} "
                "held-out answers to rows like this. Add instances, or raise max_error"
            )
        return (
            f"even the surest answers are not shown to be within max_error={max_error:g}. "
            "Add instances, or raise max_error"
        )

    def _disagrees(self, query: int) -> bool:
        assert self._evidence is not None
        usual = self._evidence.ranking.typical_spread or self._budget.max_error
        return bool(self._is_split[query] or self._signals.doubt[query] > usual)

    # What the evidence does not cover

    def _difference_of_call(self) -> str:
        plan = self._result.plan
        if any(plan.settings[name] != plan.entry.settings[name] for name in PER_CALL):
            return "the mistakes were measured under the stored settings, which this call overrides"
        if plan.given_where:
            return "the mistakes were measured without this filter. For tenants, give the collection a scope"
        if not plan.entry.target.has_classes and self._budget.tolerance is None:
            return "a number is accepted only with a tolerance, which says how far off is a mistake"
        return ""

    def _differences_of_queries(self) -> dict[int, str]:
        """How some queries are unlike the held-out rows. Their votes can be unanimous and yet wrong."""
        result, evidence = self._result, self._evidence
        found: dict[int, str] = {}
        if evidence:
            for query in np.flatnonzero(self._signals.distance > (evidence.reach or np.inf)).tolist():
                found[query] = "its neighbours are further away than those of nearly all instances"
            for query in np.flatnonzero(self._signals.voters < evidence.fewest_voters).tolist():
                found[query] = f"the vote has only {counted(int(self._signals.voters[query]), 'instance')}"
            for query, name in _unseen_categories(result):
                if name not in evidence.open_columns:
                    found[query] = f"no instance has the query's {name}"
        everyone = np.arange(len(result.queries))
        for names, queries in partial_queries(
            result.plan.entry.encoder, result.queries, "skip", everyone
        ).items():
            found |= dict.fromkeys(queries.tolist(), f"the query lacks {text(', '.join(names), 200)}")
        return found

    @cached_property
    def _is_split(self) -> NDArray[np.bool_]:
        """Where nearly all held-out votes were unanimous, a split one would share their confidence."""
        assert self._evidence is not None
        harmless = self._budget.max_error if self._budget.tolerance is None else self._budget.tolerance / 2
        return self._signals.doubt > max(self._evidence.most_doubt, harmless)

    # From votes to confidences

    def _measured_signals(self) -> Signals:
        result, votes, distance = self._result, self._votes, self._remoteness.nearest
        neighbors, settings = result.neighbors, result.plan.settings
        if votes.shares is None:
            spread = conformal.spread(result, np.array(votes.values, np.float64))
            return risk.number_signals(neighbors, settings, spread, distance)
        # An empty collection has no class, and so its shares have no column.
        winners = votes.shares.argmax(axis=1) if votes.classes else np.zeros(len(distance), np.intp)
        return risk.class_signals(neighbors, settings, winners, distance)

    @cached_property
    def _scores(self) -> Floats:
        assert self._evidence is not None
        return self._evidence.ranking.scores(self._signals)

    @cached_property
    def _is_repeat(self) -> list[bool]:
        return list((self._signals.distance == 0).tolist())

    @cached_property
    def _curves(self) -> Curves:
        assert self._evidence is not None
        return self._evidence.curves(self._budget.tolerance or 0.0)

    @cached_property
    def _confidences(self) -> list[float]:
        if self._unmeasured:
            return list(self._by_vote.tolist())
        found = np.empty(len(self._scores))
        for is_repeat in set(self._is_repeat):
            curve, chosen = self._curves[is_repeat], np.equal(self._is_repeat, is_repeat)
            found[chosen] = (
                curve.confidences(self._scores[chosen]) if curve.is_calibrated else self._by_vote[chosen]
            )
        return list(found.tolist())

    @cached_property
    def _by_vote(self) -> Floats:
        """Without evidence: the share of the voters that agree with the answer, after one more on each side."""
        neighbors, settings = self._result.neighbors, self._result.plan.settings
        share = 1 - self._signals.doubt
        if self._votes.shares is None:
            off = np.abs(neighbors.target - np.array(self._votes.values, np.float64)[neighbors.query])
            is_within = off <= (self._budget.tolerance or 0)
            share = neighbors.total(self._result.predictor.voter_shares(neighbors) * is_within)
        voters = effective_voters(neighbors, settings)
        return np.asarray((share.clip(0, 1) * voters + 1) / (voters + 2))


def _unseen_categories(result: SearchResult) -> Iterator[tuple[int, str]]:
    """Each query that has one, with its column. A category of another scope is unseen too."""
    if not result.unseen:
        return
    source, queries = result.predictor.source, result.queries
    for query in range(len(queries)):
        unseen = result.unseen
        if isinstance(source, ScopedSource) and queries.scopes is not None:
            unseen = source.unseen_by_scope.get(queries.scopes[query], {})
        for name, values in unseen.items():
            if queries.cells[source.encoder.codes[name][0]][query] in values:
                yield query, name


def _percent(share: float) -> str:
    return f"{100 * share:.3g}%"
