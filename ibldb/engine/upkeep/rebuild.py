"""Builds a collection's next generation of points beside the live one, and switches to it.

It all happens in the caller's transaction, so a kill at any moment leaves nothing behind. Readers and writers
carry on until the switch, which holds the writers up only for a last catch-up.
"""

import math
import time
from collections.abc import Callable
from dataclasses import replace

from ibldb.common.progress import progress
from ibldb.engine.upkeep.generation import Generation
from ibldb.engine.upkeep.tidy import tidy_after_commit
from ibldb.errors import logger
from ibldb.model import codec
from ibldb.model.statistics import Statistics, Summary, priorities
from ibldb.postgres.session import Session
from ibldb.postgres.store import Store
from ibldb.repository import catalog, categories, indexes, instances, reading, upkeep
from ibldb.repository.catalog import Entry, Profile
from ibldb.repository.filters import conditions
from ibldb.repository.upkeep import Record
from ibldb.repository.view import View

# From this many points, a first build that had to be made again more thoroughly would waste minutes.
_THOROUGH_FROM = 250_000
# Fewer instances than this are filtered quickly without indexes on their metadata.
_FILTERED_QUICKLY = 5000


def fit(session: Session, view: View) -> Summary:
    """Fresh statistics of the stored instances."""
    entry = view.entry
    statistics = Statistics(entry.schema)
    with progress("Fitting", entry.profile.instances) as advance:
        for packed in reading.features(session, view):
            statistics.add(codec.unpack(entry.schema, packed.cells, packed.numbers), priorities(packed.keys))
            advance(len(packed.keys))
    return statistics.summary()


def rebuild(
    store: Store,
    session: Session,
    entry: Entry,
    *,
    refit: bool = False,
    insist: bool | None = None,
    retry: bool = True,
    timeout: float = math.inf,
    since: Record | None = None,
    name: Callable[[int], str | None] | None = None,
) -> Entry:
    """The caller holds `locks.of_catalog`, and passes the entry as it is to be. Returns it as it is stored.

    Parameters
    ----------
    refit
        Fit fresh statistics first.
    insist
        On an index, even for few points; by default, if there is an approximate one now.
    retry
        Try again an index that has fallen short, though the collection has not doubled since.
    timeout
        Seconds to wait for the other writers before the switch.
    since
        The upkeep record from before the entry's statistics were fitted.
    name
        What to call the instance of a given age in an error, if not by its id.
    """
    if refit:
        upkeep.take_checks(session, entry)
    record = since or upkeep.record(session, entry)
    old = entry.profile
    entry = replace(
        entry, generation=entry.generation + 1, summary=fit(session, View(entry)) if refit else entry.summary
    )
    began = time.monotonic()
    instances.analyze(session, entry)
    size, distinct = reading.count_with_points(session, View(entry))
    insist = indexes.of(entry).is_approximate if insist is None else insist
    index, reason = indexes.choose(entry, distinct, insist=insist)
    failed_at = old.failed_at if index.is_approximate and not retry and distinct < 2 * old.failed_at else 0
    if failed_at:
        index = indexes.SCAN
        reason = old.reason
    thorough = old.thorough or distinct >= _THOROUGH_FROM
    # Under old statistics, what has changed since they were checked still counts towards the next check.
    checked = record if refit or since or entry.generation == 1 else old
    profile = Profile(
        size,
        distinct,
        checked.changes,
        index.name,
        reason,
        failed_at=failed_at,
        thorough=thorough,
        shift=checked.shift,
        unlabelled=reading.unlabelled(session, View(entry)),
    )
    generation = Generation(session, replace(entry, profile=profile), record.changes, name)
    generation.build()
    # Until the first generation exists, writers queue for the catalog lock instead.
    if entry.generation > 1:
        generation.catch_up(timeout)
    if checked is record:
        upkeep.take(session, entry, "attempt")
    categories.reset(session, entry, generation.novelty.categories)
    entry = catalog.save(session, generation.entry)
    index_metadata(session, entry)
    tidy_after_commit(store, session, entry)
    seconds = time.monotonic() - began
    logger.info(
        "Rebuilt %r in %.1f s: %d points, searched by %s.",
        entry.name,
        seconds,
        distinct,
        entry.profile.search,
    )
    return entry


def index_metadata(session: Session, entry: Entry) -> None:
    """The caller keeps other writers out."""
    if entry.profile.instances >= _FILTERED_QUICKLY and entry.profile.is_mostly_unlabelled:
        instances.index_labelled(session, entry)
    if entry.profile.instances >= _FILTERED_QUICKLY and conditions.index_ranges(session, entry):
        instances.analyze(session, entry)
