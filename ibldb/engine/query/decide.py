"""Which answers to accept, so that the mistakes among them stay within a budget, and which to leave to a person."""

import math
from collections.abc import Mapping
from functools import partial
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from ibldb.engine.query.alternatives import alternatives
from ibldb.engine.query.operation import Operation
from ibldb.engine.query.search.result import SearchResult
from ibldb.errors import InvalidInput, shown
from ibldb.model import conformal
from ibldb.repository.handle import Handle
from ibldb.results import Decision


class Budget(NamedTuple):
    max_error: float
    tolerance: float | None

    @classmethod
    def checked(cls, max_error: object, tolerance: object) -> "Budget":
        if isinstance(max_error, bool) or not isinstance(max_error, Real) or not 0 < float(max_error) < 1:
            raise InvalidInput(
                f"max_error must lie between 0 and 1, such as 0.02 for 2%, not {shown(max_error)}."
            )
        if tolerance is None:
            return cls(float(max_error), None)
        if (
            isinstance(tolerance, bool)
            or not isinstance(tolerance, Real)
            or not 0 <= float(tolerance) < math.inf
        ):
            raise InvalidInput(
                f"tolerance must be a number of 0 or more, in the unit of the target, not {shown(tolerance)}.",
                options=["tolerance"],
            )
        return cls(float(max_error), float(tolerance))


def decide(handle: Handle, queries: Any, options: Mapping[str, Any], budget: Budget) -> list[Decision]:
    operation = Operation(partial(decisions, budget=budget))
    return [decision for piece in operation(handle, queries, options) for decision in piece]


def decisions(result: SearchResult, budget: Budget) -> list[Decision]:
    """One for each query of a search."""
    entry, votes = result.plan.entry, result.vote()
    if not entry.generation:
        return [Decision(None, 0.0, "unknown", [], reason) for reason in result.reasons.values()]
    tally = result.plan.view.changes(result.session) if result.tally is None else result.tally
    voters = conformal.effective_voters(result.neighbors, result.plan.settings)
    shares = np.zeros(len(voters)) if votes.shares is None else votes.shares.max(axis=1, initial=0)
    confidences = ((shares * voters + 1) / (voters + 2)).tolist()
    corrected = set(result.corrected)
    found = []
    for query, (value, others) in enumerate(
        zip(votes.values, alternatives(result, votes, tally), strict=True)
    ):
        if value is None:
            found.append(Decision(None, 0.0, "unknown", others, result.reasons[query]))
        elif query in corrected:
            found.append(Decision(value, 1.0, "accept", others, "a correction has exactly these features"))
        else:
            reason = "the collection's mistakes have not been measured"
            found.append(Decision(value, confidences[query], "review", others, reason))
    return found
