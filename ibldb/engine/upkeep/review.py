"""Looks through the recent changes for instances that contradict the distance, however few they are among many."""

from typing import NamedTuple

import numpy as np

from ibldb.common.labels import from_literal, order
from ibldb.engine.query import conformal
from ibldb.engine.query.search.plan import Needs, QueryPlan
from ibldb.engine.query.search.result import SearchResult
from ibldb.engine.query.stored import unpack
from ibldb.engine.upkeep import lessons
from ibldb.learning.contradiction import FEWEST_IN_A_RULE, rule_rows
from ibldb.learning.unanimous import names_set_apart
from ibldb.model import recency
from ibldb.postgres.session import Row, Session
from ibldb.repository import learning
from ibldb.repository.catalog import Entry
from ibldb.repository.learning import Reviewed
from ibldb.repository.reading import AGE, TARGET
from ibldb.repository.view import View

MOST_SUSPECTS = 5000
# So many of the added instances are asked about, and so many of a rule's.
_MOST_ADDED, _MOST_OF_A_RULE = 500, 60
# The suspects are compared with about this many other instances, and fewer if those would hold more values than this.
_OTHERS, _MOST_VALUES = 4000, 2_000_000
# A number is missed if it is further from its prediction than this many times its neighbours' spread.
_SPREADS = 2.0
_AT_ONCE = 250


class Findings(NamedTuple):
    suspects: int
    """How many instances have been corrected, or added with an unexpected target, since the last lesson."""
    rule: list[int]
    """The ages of those that together contradict the distance."""


def review(session: Session, entry: Entry, since: Reviewed, tally: int | None) -> Findings:
    """Without the present `tally`, the added instances wait for a later review. The caller holds `locks.of_catalog`."""
    added: list[Row] = []
    reached = since
    if tally is not None:
        added, newest_age = learning.added_since(session, entry, since.age, _MOST_ADDED)
        reached = Reviewed(tally, newest_age)
    # Where a newer row takes over, an unexpected one is news that the vote follows without a lesson.
    doubtful = [] if entry.settings.recency > recency.TAKEOVER else added
    unexpected = [row[AGE] for row in _missed(session, entry, doubtful)]
    suspects = list(dict.fromkeys([*learning.take_suspects(session, entry), *unexpected]))[-MOST_SUSPECTS:]
    rule: list[Row] = []
    if len(suspects) >= FEWEST_IN_A_RULE:
        rule = _rule(session, entry, suspects, [row[AGE] for row in added], since.age)
    ages = [row[AGE] for row in rule]
    if rule and _is_followed(session, entry, rule):
        suspects, ages = sorted(set(suspects).difference(ages)), []
    learning.note_suspects(session, entry, suspects)
    learning.note_review(session, entry, reached)
    return Findings(len(suspects), ages)


def _rule(session: Session, entry: Entry, suspects: list[int], added: list[int], up_to_age: int) -> list[Row]:
    """Two kinds of instance are left out, as they may well belong to a rule and must not speak against it.

    Those are added ones that were not asked about, and the suspects that an earlier lesson took before the rule showed.
    """
    others = min(_OTHERS, _MOST_VALUES // lessons.values_per_row(entry))
    share = min(others / max(entry.learning.labelled, 1), 1)
    named = [*suspects, *added]
    left_out = learning.settled(session, entry).difference(named)
    chunks = learning.sample(session, entry, share, by_target={}, including=named, up_to_age=up_to_age)
    rows = [row for chunk in chunks for row in chunk if row[AGE] not in left_out]
    sample = lessons.as_sample(entry, [rows] if rows else [])
    if sample is None:
        return []
    stands_for = np.where(np.isin(sample.ages, named), 1, 1 / share)
    return [rows[at] for at in rule_rows(sample.data, np.isin(sample.ages, suspects), stands_for).tolist()]


def _is_followed(session: Session, entry: Entry, rule: list[Row]) -> bool:
    """Whether the collection answers a rule's instances rightly as it is. No number is ever plainly right.

    Nor can it be told while a category is set apart. Its few instances may answer one another rightly after an undo,
    and yet serve new rows far worse than the whole collection would.
    """
    distance = entry.settings.learned_distance
    if distance and names_set_apart(distance):
        return False
    step = len(rule) // _MOST_OF_A_RULE + 1
    return entry.target.has_classes and not _missed(session, entry, rule[::step])


def _missed(session: Session, entry: Entry, rows: list[Row]) -> list[Row]:
    """Those of these instances that the others answer wrongly."""
    if not rows:
        return []
    plan = QueryPlan.of(View(entry), {}, Needs()).bound(session)
    missed = []
    for start in range(0, len(rows), _AT_ONCE):
        piece = rows[start : start + _AT_ONCE]
        result = SearchResult(session, plan, unpack(entry, piece), without=piece)
        answers, targets = result.vote().values, [from_literal(row[TARGET]) for row in piece]
        if entry.target.has_classes:
            pairs = zip(answers, targets, strict=True)
            is_missed = [answer is None or order(answer) != order(target) for answer, target in pairs]
        else:
            predictions = np.array(answers, np.float64)
            errors = np.abs(predictions - np.array(targets, np.float64))
            is_missed = (errors > _SPREADS * conformal.spread(result, predictions)).tolist()
        missed += [row for row, is_wrong in zip(piece, is_missed, strict=True) if is_wrong]
    return missed
