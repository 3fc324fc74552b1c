"""Answers together with their shares, for callers that write them out row by row."""

from dataclasses import dataclass
from functools import partial

from ibldb.labels import Label, order
from ibldb.query import predict
from ibldb.query.plan import Evidence, Inquiry
from ibldb.query.predict import EMPTY, Answers, Question
from ibldb.repository.sessions.session import Session


@dataclass(frozen=True)
class Vote:
    """An answer, with the shares of the classes that had any. Without an answer, both are None."""

    value: Label | None = None
    shares: list[tuple[Label, float]] | None = None

    def shares_of(self, classes: list[Label]) -> list[float | None]:
        found = {order(label): share for label, share in self.shares or ()}
        return [found.get(order(label), 0.0) if found else None for label in classes]


def question(*, with_shares: bool) -> Question[list[Vote]]:
    """Both come from one search, since the winner of a tied vote cannot be told from the shares."""
    return Question(
        partial(_votes, with_shares=with_shares), lambda _, size: Answers([Vote()] * size, [EMPTY] * size)
    )


def _votes(
    session: Session, inquiry: Inquiry, evidence: Evidence, *, with_shares: bool
) -> Answers[list[Vote]]:
    values, shares, reasons = predict.values(session, inquiry, evidence)

    def vote(i: int) -> Vote:
        if shares is None:
            return Vote(float(values[i]))
        voted = shares[i].nonzero()[0] if with_shares else ()
        return Vote(values[i], [(evidence.classes[j], float(shares[i, j])) for j in voted] or None)

    return Answers([Vote() if i in reasons else vote(i) for i in range(len(values))], list(reasons.values()))
