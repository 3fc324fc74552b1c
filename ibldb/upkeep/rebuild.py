"""Builds a collection's next generation of points beside the live one, and switches to it.

It all happens in the caller's transaction, so a kill at any moment leaves nothing behind. Readers and writers
carry on until the switch, which holds the writers up only for a last catch-up.
"""

import math
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from typing import Any

from numpy.typing import NDArray

from ibldb.errors import shown
from ibldb.features import codec
from ibldb.features.codec import Packed
from ibldb.features.encoder import MAX_INDEXED
from ibldb.features.novelty import Novelty
from ibldb.features.rows import Rows, chunk_size
from ibldb.features.statistics import Statistics, Summary, priorities
from ibldb.labels import from_literal
from ibldb.progress import progress
from ibldb.repository import catalog, categories, conditions, instances, points, reading
from ibldb.repository.catalog import Entry, Profile
from ibldb.repository.placement import shards
from ibldb.repository.sessions import locks
from ibldb.repository.sessions.handle import tidy_after_commit
from ibldb.repository.sessions.session import Session
from ibldb.repository.sessions.store import Store
from ibldb.upkeep import recall
from ibldb.upkeep.background import sideline
from ibldb.upkeep.recall import Fragmented, Probes

# A scan of this many points, or of this many values, takes about as long as a walk through HNSW.
_WORTHWHILE_POINTS, _WORTHWHILE_VALUES = 5000, 1_500_000
_FEWEST_POINTS = 500
# ef_construction: pgvector's default, and one that takes twice as long but joins separate clusters.
_USUAL_EFFORT, _STURDY_EFFORT = 64, 200
# From this many points, a wasted first build would cost minutes.
_STURDY_FROM = 250_000


def fit(session: Session, entry: Entry) -> Summary:
    """Fresh statistics of the stored instances."""
    statistics = Statistics(entry.schema)
    with progress("Fitting", entry.profile.instances) as advance:
        for packed in reading.features(session, entry):
            statistics.add(codec.unpack(entry.schema, packed.cells, packed.numbers), priorities(packed.keys))
            advance(len(packed.keys))
    return statistics.summary()


def why_not_indexed(entry: Entry, size: int, *, insist: bool = False) -> str | None:
    """Why this many points get no HNSW index, or None if they should have one."""
    geometry = entry.encoder.geometry
    if geometry.is_line:
        return "one feature is sorted data, and a B-tree finds its neighbours exactly"
    if geometry.p not in (1, 2):
        return f"no index serves the {entry.settings.metric} metric"
    if geometry.dimensions > 2 * MAX_INDEXED:
        return f"HNSW indexes at most {2 * MAX_INDEXED:,} dimensions"
    large = size >= _WORTHWHILE_POINTS or (size >= 2000 and size * geometry.dimensions >= _WORTHWHILE_VALUES)
    if not (large or (insist and size >= _FEWEST_POINTS)):
        return "the collection is small enough that a scan is as quick as an index"
    return None if insist or entry.settings.index else "index=False defers the index until build_index()"


class Rebuild:
    """The caller holds `locks.for_catalog`, and passes the entry as it is to be, with its statistics."""

    def __init__(
        self, store: Store, session: Session, entry: Entry, *, name: Callable[[int], str] | None = None
    ) -> None:
        """`name` says what to call the instance of a given age in an error, if not by its id."""
        self._store, self._session, self._name = store, session, name
        self._entry = replace(entry, generation=entry.generation + 1)
        self._novelty = Novelty(self._entry.encoder)
        self._changes = catalog.changes(session, entry)

    def run(self, *, insist: bool | None = None, retry: bool = True, patience: float = math.inf) -> Entry:
        """By default an index is insisted on if there is one now. `retry` is for one that has fallen short."""
        session, entry, old = self._session, self._entry, self._entry.profile
        instances.analyze(session, entry)
        size, distinct = reading.count_with_points(session, entry)
        reason = why_not_indexed(entry, distinct, insist=old.search == "hnsw" if insist is None else insist)
        profile = Profile(
            size, distinct, self._changes, "btree" if entry.encoder.geometry.is_line else "exact"
        )
        if reason is None and not retry and distinct < 2 * old.failed_at:
            reason, profile = old.reason, replace(profile, failed_at=old.failed_at)
        profile = replace(profile, reason=reason or "", sturdy=old.sturdy or distinct >= _STURDY_FROM)
        try:
            profile = self._build(profile, hnsw=reason is None)
        except Fragmented:
            profile = self._build(replace(profile, sturdy=True), hnsw=True)
        self._catch_up()
        # Until the first generation exists, writers queue for the catalog lock instead.
        if entry.generation > 1:
            locks.alone(session, entry.id, patience)
            self._catch_up()
        tidy_after_commit(self._store, session, entry.id)
        categories.reset(session, entry, self._novelty.categories)
        return catalog.save(session, replace(entry, profile=profile))

    def _build(self, profile: Profile, *, hnsw: bool) -> Profile:
        session, entry = self._session, self._entry
        builder = (shards.Builder if entry.shards else points.Builder)(session, entry)
        with session.savepoint(), closing(builder):
            builder.create()
            probes = self._load(builder, profile.points, hold_out=hnsw)
            profile = probes.with_distances(profile) if probes else profile
            with progress("Building the index"):
                builder.index(effort=(_STURDY_EFFORT if profile.sturdy else _USUAL_EFFORT) if hnsw else None)
            if probes and hnsw:
                with progress("Measuring recall"):
                    profile = probes.tune(session, profile, may_retry=not profile.sturdy)
                    if profile.search != "hnsw":
                        builder.drop_hnsw()
                    points.add(session, entry, probes.keys, probes.vectors)
            builder.publish()
        return profile

    def _load(self, builder: points.Builder, size: int, *, hold_out: bool) -> Probes | None:
        """The first points, a random sample, are the probes. An index is built without them."""
        entry, probes = self._entry, None
        width = max(len(entry.encoder.owners), entry.schema.block_width + 4 * len(entry.schema.scalars))
        with progress("Encoding", size) as advance, sideline() as run:
            for packed in reading.distinct_features(self._session, entry, chunk_size(width)):
                keys, vectors = packed.keys, self._encode(packed)
                if probes is None:
                    count = recall.how_many(entry.encoder.geometry, size, for_index=hold_out)
                    probes = Probes(entry, keys[:count], vectors[:count], held_out=hold_out)
                    if hold_out:
                        keys, vectors = keys[count:], vectors[count:]
                if len(keys):
                    run(probes.offer, vectors)
                    builder.load(keys, vectors)
                advance(len(packed.keys))
        return probes

    def _catch_up(self) -> None:
        """Give points to what other writers have committed meanwhile."""
        changes = catalog.changes(self._session, self._entry)
        if changes != self._changes:
            self._changes = changes
            for packed in reading.without_points(self._session, self._entry):
                points.add(self._session, self._entry, packed.keys, self._encode(packed))

    def _encode(self, packed: Packed) -> NDArray[Any]:
        def locate(row: int) -> str:
            stored_id, age = reading.id_at(self._session, self._entry, packed.keys[row])
            return self._name(age) if self._name else f"the instance {shown(from_literal(stored_id))}"

        unpacked = codec.unpack(self._entry.schema, packed.cells, packed.numbers)
        rows = Rows(unpacked.cells, unpacked.block, locate)
        self._novelty.watch(rows)
        return self._entry.encoder.encode(rows)


def index_metadata(session: Session, entry: Entry) -> None:
    """Small collections are filtered quickly without. The caller keeps other writers out."""
    if entry.profile.instances >= _WORTHWHILE_POINTS and conditions.index_ranges(session, entry):
        instances.analyze(session, entry)
