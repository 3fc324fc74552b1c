"""Answers instances by the collection's own search, each with itself left out. It suits any size."""

import numpy as np

from ibldb.filters import LABELLED
from ibldb.knn.conformal import CalibrationSet
from ibldb.labels import Label, from_literal, order
from ibldb.progress import progress
from ibldb.query import conformal
from ibldb.query.predict import shares_of
from ibldb.query.search.plan import Needs, QueryPlan
from ibldb.query.search.result import SearchResult
from ibldb.query.stored import unpack
from ibldb.repository import reading
from ibldb.repository.catalog import Entry
from ibldb.repository.reading import AGE, TARGET
from ibldb.repository.search import calibration
from ibldb.repository.sessions.session import Row, Session

_AT_ONCE = 250


def answered(
    session: Session, entry: Entry, classes: list[Label], size: int, most: int, *, per_class: bool
) -> CalibrationSet:
    """About `most` of the `size` labelled instances, or that many of each class."""
    plan, parts = QueryPlan.of(entry, {}, Needs(tally=True)).bound(session), []
    if per_class:
        chunks = calibration.of_each_class(session, entry, most)
    else:
        chunks = reading.everything(session, entry, most / size, LABELLED)
    with progress("Calibrating", None if per_class else min(size, most)) as advance:
        for rows in chunks:
            for start in range(0, len(rows), _AT_ONCE):
                parts.append(_answered(session, plan, classes, piece := rows[start : start + _AT_ONCE]))
                advance(len(piece))
    return CalibrationSet.join(parts)


def _answered(session: Session, plan: QueryPlan, classes: list[Label], rows: list[Row]) -> CalibrationSet:
    result = SearchResult(session, plan, unpack(plan.entry, rows), without=rows)
    votes, labels = result.vote(), [from_literal(row[TARGET]) for row in rows]
    if classes:
        position = {order(label): i for i, label in enumerate(classes)}
        truth = np.array([position[order(label)] for label in labels])
        estimate, spread = shares_of(votes, classes)[np.arange(len(rows)), truth], np.zeros(len(rows))
    else:
        truth, estimate = np.array(labels, np.float64), np.array(votes.values, np.float64)
        spread = conformal.spread(result, estimate)
    ages = np.array([row[AGE] for row in rows])
    return CalibrationSet(truth, estimate, spread, conformal.distance(result), ages, ages * 0)
