"""Builds a collection's next generation of points beside the live one, and switches to it.

It all happens in the caller's transaction, so a kill at any moment leaves nothing behind. Readers and writers
carry on until the switch, which holds the writers up only for a last catch-up.
"""

import math
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from typing import Any

from numpy.typing import NDArray

from ibldb.errors import shown
from ibldb.features import codec
from ibldb.features.codec import Packed
from ibldb.features.novelty import Novelty
from ibldb.features.rows import Rows, chunk_size
from ibldb.features.statistics import Statistics, Summary, priorities
from ibldb.labels import from_literal
from ibldb.log import logger
from ibldb.progress import progress
from ibldb.repository import (
    catalog,
    categories,
    conditions,
    indexes,
    instances,
    placement,
    points,
    reading,
    upkeep,
)
from ibldb.repository.catalog import Entry, Profile
from ibldb.repository.indexes import Index
from ibldb.repository.placement import LocalPoints
from ibldb.repository.sessions import locks
from ibldb.repository.sessions.handle import tidy_after_commit
from ibldb.repository.sessions.session import Session
from ibldb.repository.sessions.store import Store
from ibldb.repository.upkeep import Record
from ibldb.upkeep import recall
from ibldb.upkeep.background import background_thread
from ibldb.upkeep.recall import Fragmented, ValidationQueries

# From this many points, a first build that had to be made again more thoroughly would waste minutes.
_THOROUGH_FROM = 250_000
# Fewer instances than this are filtered quickly without indexes on their metadata.
_FILTERED_QUICKLY = 5000
_FEW_ROWS, _GAIN = 10, 0.75


def fit(session: Session, entry: Entry) -> Summary:
    """Fresh statistics of the stored instances."""
    statistics = Statistics(entry.schema)
    with progress("Fitting", entry.profile.instances) as advance:
        for packed in reading.features(session, entry):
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
    """The caller holds `locks.for_catalog`, and passes the entry as it is to be. Returns it as it is stored.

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
        upkeep.take(session, entry, "check")
    record, old = since or upkeep.record(session, entry), entry.profile
    entry = replace(
        entry, generation=entry.generation + 1, summary=fit(session, entry) if refit else entry.summary
    )
    began = time.monotonic()
    instances.analyze(session, entry)
    size, distinct = reading.count_with_points(session, entry)
    insist = indexes.of(entry).is_approximate if insist is None else insist
    index, reason = indexes.choose(entry, distinct, insist=insist)
    failed_at = old.failed_at if index.is_approximate and not retry and distinct < 2 * old.failed_at else 0
    if failed_at:
        index, reason = indexes.SCAN, old.reason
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
    )
    generation = _Generation(session, entry, record.changes, name)
    try:
        profile = generation.build(index, profile)
    except Fragmented:
        profile = generation.build(index, replace(profile, thorough=True))
    # Until the first generation exists, writers queue for the catalog lock instead.
    if entry.generation > 1:
        generation.catch_up(profile, timeout)
    if checked is record:
        upkeep.take(session, entry, "attempt")
    tidy_after_commit(store, session, entry.id)
    categories.reset(session, entry, generation.novelty.categories)
    entry = catalog.save(session, replace(entry, profile=profile))
    index_metadata(session, entry)
    seconds = time.monotonic() - began
    logger.info(
        "Rebuilt %r in %.1f s: %d points, searched by %s.", entry.name, seconds, distinct, profile.search
    )
    return entry


class _Generation:
    """The points in the making."""

    def __init__(
        self, session: Session, entry: Entry, changes: int, name: Callable[[int], str | None] | None
    ) -> None:
        self._session, self._entry, self._changes, self._name = session, entry, changes, name
        self.novelty = Novelty(entry.encoder)

    def build(self, index: Index, profile: Profile) -> Profile:
        session, entry = self._session, self._entry
        with session.savepoint(), closing(placement.of(entry)(session, entry)) as table:
            table.create()
            validation = self._load(table, profile.points, index)
            profile = validation.with_distances(profile) if validation else profile
            with progress("Building the index"):
                table.index(index, profile)
            if validation and index.is_approximate:
                with progress("Measuring recall"):
                    profile = validation.tune(session, profile, may_retry=not profile.thorough)
                    if profile.search != index.name:
                        table.drop_index(index)
                    points.add(session, entry, validation.keys, validation.vectors)
            table.publish()
        return profile

    def _load(self, table: LocalPoints, size: int, index: Index) -> ValidationQueries | None:
        """The first points, a random sample, validate the rest. An approximate index is built without them."""
        entry, validation, hold_out = self._entry, None, index.is_approximate
        width = max(len(entry.encoder.owners), entry.schema.block_width + 4 * len(entry.schema.scalars))
        with progress("Encoding", size) as advance, background_thread() as run:
            for packed in reading.distinct_features(self._session, entry, chunk_size(width)):
                keys, vectors = packed.keys, self._encode(packed)
                if validation is None:
                    count = recall.how_many(entry.encoder.geometry, size, for_index=hold_out)
                    validation = ValidationQueries(entry, keys[:count], vectors[:count], held_out=hold_out)
                    if hold_out:
                        keys, vectors = keys[count:], vectors[count:]
                if len(keys):
                    run(validation.offer, vectors)
                    table.load(keys, vectors)
                advance(len(packed.keys))
        return validation

    def catch_up(self, profile: Profile, timeout: float) -> None:
        """Give points to what others have committed meanwhile, and end with them all kept out.

        They are held up only for the last few rows, which are found by their keys, whatever the collection's size.
        """
        session, entry, unreported = self._session, self._entry, None
        if self._backlog():
            # Each round has to gain on the writers. The first was the build, which took as long as so many inserts.
            before = profile.points * indexes.named(profile.search).rebuild_share
            while _FEW_ROWS < (backlog := self._backlog()) < _GAIN * before:
                before = backlog
                self._add_missing()
            locks.for_catch_up(session, entry.id, timeout)
            unreported, before = upkeep.record(session, entry).unreported, math.inf
            self._add_missing()
            while _FEW_ROWS < (backlog := self._add_noted()) < _GAIN * before:
                before = backlog
        locks.exclusive(session, entry.id, timeout)
        while self._add_noted():
            pass
        if unreported != upkeep.record(session, entry).unreported:
            self._add_missing()

    def _backlog(self) -> int:
        return catalog.changes(self._session, self._entry) - self._changes

    def _add_missing(self) -> None:
        if backlog := self._backlog():
            self._changes += backlog
            self._add(None)

    def _add_noted(self) -> int:
        if keys := upkeep.take(self._session, self._entry, "added"):
            self._add(keys)
        return len(keys)

    def _add(self, among: list[bytes] | None) -> None:
        for packed in reading.without_points(self._session, self._entry, among):
            points.add(self._session, self._entry, packed.keys, self._encode(packed))

    def _encode(self, packed: Packed) -> NDArray[Any]:
        def locate(row: int) -> str:
            stored_id, age = reading.id_at(self._session, self._entry, packed.keys[row])
            return (self._name and self._name(age)) or f"the instance {shown(from_literal(stored_id))}"

        unpacked = codec.unpack(self._entry.schema, packed.cells, packed.numbers)
        rows = Rows(unpacked.cells, unpacked.block, locate)
        self.novelty.watch(rows)
        return self._entry.encoder.encode(rows)


def index_metadata(session: Session, entry: Entry) -> None:
    """The caller keeps other writers out."""
    if entry.profile.instances >= _FILTERED_QUICKLY and conditions.index_ranges(session, entry):
        instances.analyze(session, entry)
