"""What the instances that match a call's filter have between them: their classes and their categories.

Nothing of a row outside the filter may show in an answer, so these are asked of the matching instances alone.
"""

from collections.abc import Sequence

from ibldb.common.labels import Label, literal
from ibldb.engine.query.search.plan import QueryPlan
from ibldb.engine.query.stored import classes_of
from ibldb.io import filters
from ibldb.model import novelty
from ibldb.model.novelty import Categories
from ibldb.model.rows import Rows
from ibldb.postgres.session import Session
from ibldb.repository import categories, reading
from ibldb.repository.view import Frequencies

# A count holds until one instance in this many has changed, so its cost for each change stays constant.
_INSTANCES_PER_CHANGE = 1_000
_MOST_FILTERS = 256
_MOST_SEEN_FILTERS = 10_000
_COUNTED_AT_ONCE = 50


def classes(session: Session, plan: QueryPlan, tally: int | None) -> list[Label]:
    """`tally` is the collection's, if it came with the search."""
    if plan.where is None or not plan.entry.generation:
        return classes_of(session, plan.view, tally)
    return plan.entry.target.decode(list(class_frequencies(session, [plan], tally, every_class=True)[0]))[0]


def class_frequencies(
    session: Session, plans: Sequence[QueryPlan], tally: int | None, *, every_class: bool
) -> list[dict[str, float]]:
    """For each of a call's plans, the total weight of each stored target. A count is kept while it holds.

    With `every_class`, a class that has come or gone calls for a new count, however small it is.
    """
    view, is_scoped = plans[0].view, plans[0].scope_column is not None
    counts = view.caches.frequencies
    tally = view.changes(session) if tally is None else tally
    # All scopes together have too many classes to list, so there any change calls for the new count.
    stored = list(map(literal, classes_of(session, view, tally))) if every_class and not is_scoped else None
    found: dict[str, dict[str, float]] = {}
    wheres = {repr(plan.where): plan.where for plan in plans}
    for key in wheres:
        known = counts.get(key)
        if known and stored in (None, known.classes):
            # Within a transaction, an equal tally may stand for other changes.
            changed = abs(tally - known.tally) + session.is_writing
            if not changed or (
                changed * _INSTANCES_PER_CHANGE < known.instances and not (every_class and is_scoped)
            ):
                found[key] = known.weights
    stale = [key for key in wheres if key not in found]
    if len(counts) + len(stale) > (_MOST_SEEN_FILTERS if is_scoped else _MOST_FILTERS):
        counts.clear()
    # A filter of the caller's may have very many parameters.
    step = 1 if plans[0].given_where else _COUNTED_AT_ONCE
    for start in range(0, len(stale), step):
        keys = stale[start : start + step]
        counted, tally, is_committed = reading.class_frequencies(session, view, [wheres[key] for key in keys])
        for key, (weights, instances) in zip(keys, counted, strict=True):
            found[key] = weights
            if is_committed:
                counts[key] = Frequencies(weights, instances, tally, stored)
    return [found[key] for key in wheres]


def unseen(session: Session, plan: QueryPlan, queries: Rows) -> Categories:
    """The queries' categories that no instance has. One that has been seen counts as known until the next fit."""
    entry = plan.entry
    if not entry.schema.coded:
        return {}
    strange = novelty.unseen(entry.encoder, queries)
    if strange:
        strange = novelty.less(strange, categories.late(session, plan.view, strange))
    if plan.where is None or plan.settings.method == "lookup":
        return strange
    for name, values in _outside_filter(session, plan, queries, strange).items():
        strange[name] = values | strange.get(name, set())
    return strange


def _outside_filter(session: Session, plan: QueryPlan, queries: Rows, strange: Categories) -> Categories:
    """Those that the collection has, and the matching instances lack."""
    entry, where = plan.entry, plan.where
    assert where is not None
    asked = {
        column.name: set(queries.cells[place]) - {None}
        for place, column in entry.schema.coded
        if column.is_one_hot
    }
    # A filter by features may be meant to give rows that are unlike the query.
    for test in filters.tests(where):
        if isinstance(test, filters.FeatureTest) and not _admits_all(test, asked):
            return {}
    by_filter = plan.view.caches_for(session).seen_categories
    if len(by_filter) >= _MOST_SEEN_FILTERS:
        by_filter.clear()
    seen = by_filter.setdefault(repr(where), {})
    doubtful = novelty.less(novelty.less(asked, strange), seen)
    if not doubtful:
        return {}
    found = categories.matching(session, plan.view, where, doubtful)
    if not found and not reading.count(session, plan.view, where):
        return {}
    for name, values in found.items():
        seen.setdefault(name, set()).update(values)
    return novelty.less(doubtful, found)


def _admits_all(test: filters.FeatureTest, asked: Categories) -> bool:
    return test.operator == "$in" and test.key in asked and asked[test.key] <= set(test.values)
