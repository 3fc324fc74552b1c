"""The class frequencies that `smoothing` adds to the vote. They are counted once, and kept while they hold."""

from typing import NamedTuple

from ibldb.filters import Filter
from ibldb.labels import literal
from ibldb.query.stored import classes_of
from ibldb.repository import catalog, reading
from ibldb.repository.catalog import Entry
from ibldb.repository.sessions.session import Session

# A count holds until one instance in this many has changed, so its cost for each change stays constant.
_INSTANCES_PER_CHANGE = 1_000
_MOST_FILTERS = 256


class _Count(NamedTuple):
    weights: dict[str, float]
    instances: int
    tally: int
    classes: list[str] | None
    """All the collection's classes at the time, if they were asked for."""


def class_frequencies(
    session: Session, entry: Entry, where: Filter | None, tally: int | None, *, every_class: bool
) -> dict[str, float]:
    """For each stored target, the total weight of its instances that match the filter.

    `tally` is the collection's, if it came with the search. With `every_class`, a class that has come or gone
    calls for a new count, however small it is.
    """
    counts: dict[str, _Count] = entry.cache.setdefault(class_frequencies, {})
    tally = catalog.changes(session, entry) if tally is None else tally
    classes = list(map(literal, classes_of(session, entry, tally))) if every_class else None
    if (known := counts.get(key := repr(where))) and classes in (None, known.classes):
        # Within a transaction, an equal tally may stand for other changes.
        changed = abs(tally - known.tally) + session.is_writing
        if changed * _INSTANCES_PER_CHANGE < known.instances:
            return known.weights
    weights, instances, tally, is_committed = reading.class_frequencies(session, entry, where)
    if is_committed:
        if len(counts) >= _MOST_FILTERS:
            counts.clear()
        counts[key] = _Count(weights, instances, tally, classes)
    return weights
