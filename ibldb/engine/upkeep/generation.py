"""One generation of points in the making: loaded, indexed, measured, and caught up with the writers."""

import math
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from contextvars import copy_context
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.artifacts import Artifact
from ibldb.common.labels import from_literal
from ibldb.common.progress import progress
from ibldb.engine.upkeep import cells, recall, trial
from ibldb.engine.upkeep.recall import Fragmented, ValidationQueries
from ibldb.errors import shown
from ibldb.model import codec
from ibldb.model.codec import Packed
from ibldb.model.kmeans import k_means
from ibldb.model.novelty import Novelty
from ibldb.model.rows import Rows, chunk_size
from ibldb.postgres import locks
from ibldb.postgres.session import Session
from ibldb.repository import catalog, indexes, placement, points, reading, storage, upkeep
from ibldb.repository.catalog import Entry, Profile
from ibldb.repository.filters import tag_table, tags
from ibldb.repository.indexes import Index
from ibldb.repository.indexes.cells import cells_of
from ibldb.repository.placement import LocalPoints
from ibldb.repository.view import View

# Writers are held up while this many rows get their points.
_FEW_ROWS = 10
# A round of catching up has gained if it leaves at most this share of the rows that it began with. Below so many
# rows, that is a matter of chance.
_GAIN, _TELLING_ROWS = 0.9, 1000
_MOST_ROUNDS = 20
_FEWEST_FOR_SCOPE_TAGS = 500


class RecallMissed(Exception):
    """An index has missed its recall, and there is another to try."""


def wanted_tags(session: Session, entry: Entry, size: int) -> Artifact | None:
    """Small collections are filtered quickly without. On shards, tags would bring the vectors back here."""
    index = indexes.of(entry)
    settings = entry.settings
    is_asked = settings.filter_keys or (index.has_cells and settings.index == index.name)
    is_worthwhile = index.is_approximate and (is_asked or entry.profile.points >= trial.FEWEST_POINTS)
    if entry.schema.roles.scope and not entry.encoder.geometry.is_line:
        # They let one statement search for queries of many scopes.
        is_worthwhile = is_worthwhile or entry.profile.points >= _FEWEST_FOR_SCOPE_TAGS
    return tags.choose(session, entry, size) if is_worthwhile and placement.of(entry).is_local else None


def lacks_tags(session: Session, entry: Entry, size: int) -> bool:
    """Whether metadata that has come since the build should be tagged."""
    wanted = wanted_tags(session, entry, size)
    if not wanted:
        return False
    held = entry.profile.tags
    return not held or not set(wanted["keys"]) <= set(held["keys"])


class Generation:
    """`entry` has the profile so far. `changes` is the tally from before anything was read."""

    def __init__(
        self, session: Session, entry: Entry, changes: int, name: Callable[[int], str | None] | None
    ) -> None:
        self._session = session
        self.entry = entry
        self._changes = changes
        self._name = name
        self.novelty = Novelty(entry.encoder)

    def build(self) -> None:
        """With the profile's index or, where that is HNSW and nobody asked for it, with the winner of a trial."""
        entry = self.entry
        centroids = None
        choices = [indexes.of(entry)]
        choice = ""
        tagged = wanted_tags(self._session, entry, entry.profile.instances)
        storage.vacate(self._session, entry, with_tags=bool(tagged))
        is_tried = trial.is_held(entry)
        if is_tried or tagged or choices[0].has_cells:
            with progress("Fitting cells"):
                count, size = cells.sizes(entry.encoder.geometry, entry.profile.points)
                # Centroids that had been fitted to the validation queries would flatter the recall.
                held_out = recall.how_many(entry.encoder.geometry, entry.profile.points, for_index=True)
                keys, sample = self._sample(size + held_out)
                centroids = k_means(sample[min(held_out, len(sample) // 2) :], count)
                if is_tried:
                    choices, choice = trial.ranked(self._session, entry, centroids, keys, sample)
                del keys, sample
        elif trial.is_open(entry):
            choice = f"cells are tried against it from {trial.FEWEST_POINTS:,} points"
        for index in choices:
            arrays = (
                Artifact({"centres": centroids.vectors})
                if centroids and (tagged or index.has_cells)
                else None
            )
            profile = replace(entry.profile, search=index.name, cells=arrays)
            profile = replace(profile, choice=choice, chosen_at=profile.points if choice else 0)
            with suppress(RecallMissed):
                try:
                    self._build(profile, tagged, is_last=index is choices[-1])
                except Fragmented:
                    self._build(replace(profile, thorough=True), tagged, is_last=index is choices[-1])
                return
            choice = f"{index.name} won the trial, but fell short of its recall"

    def _build(self, profile: Profile, tagged: Artifact | None, *, is_last: bool) -> None:
        session = self._session
        index = indexes.named(profile.search)
        entry = self.entry = replace(self.entry, profile=profile)
        with session.savepoint(), closing(placement.of(entry)(session, entry)) as table:
            table.create()
            validation, profile = self._load(table, index)
            with progress("Building the index"):
                table.index(index, profile)
            if validation and index.is_approximate:
                with progress("Measuring recall"):
                    profile = validation.tune(
                        session, profile, may_retry=index.can_fragment and not profile.thorough
                    )
                    if profile.search != index.name:
                        if not is_last:
                            raise RecallMissed
                        table.drop_index()
                    points.add(session, entry, validation.keys, validation.vectors)
            self.entry = replace(entry, profile=replace(profile, tags=tagged))
            if tagged:
                with progress("Indexing the metadata"):
                    tag_table.fill(session, self.entry)
            table.publish()

    def _load(self, table: LocalPoints, index: Index) -> tuple[ValidationQueries | None, Profile]:
        """The first points, a random sample, validate the rest. An approximate index is built without them."""
        entry = self.entry
        profile = entry.profile
        geometry = entry.encoder.geometry
        hold_out = index.is_approximate
        validation = None
        statistics = None
        with progress("Encoding", profile.points) as advance, background_thread() as run:
            for keys, vectors in self._chunks():
                advance(len(keys))
                if validation is None:
                    count = recall.how_many(geometry, profile.points, for_index=hold_out)
                    validation = ValidationQueries(entry, keys[:count], vectors[:count], held_out=hold_out)
                    if profile.cells:
                        statistics = cells.CellStatistics(geometry, entry.centroids, vectors[:count])
                    if hold_out:
                        keys, vectors = keys[count:], vectors[count:]
                if len(keys):
                    lists = cells_of(entry, vectors)
                    run(_measure, validation, statistics, vectors, lists)
                    table.load(keys, vectors, lists)
        if statistics:
            profile = replace(profile, cells=statistics.arrays())
        if validation:
            profile = validation.with_distances(profile)
        return validation, profile

    def _chunks(self) -> Iterator[tuple[list[bytes], NDArray[Any]]]:
        """The points, in an order that is as good as random."""
        schema = self.entry.schema
        width = max(len(self.entry.encoder.owners), schema.block_width + 4 * len(schema.scalars))
        for packed in reading.distinct_features(self._session, View(self.entry), chunk_size(width)):
            yield list(packed.keys), self._encode(packed)

    def _sample(self, size: int) -> tuple[list[bytes], NDArray[Any]]:
        keys: list[bytes] = []
        sample = np.empty((size, self.entry.encoder.geometry.dimensions), np.float32)
        for more, vectors in self._chunks():
            sample[len(keys) : len(keys) + len(more)] = vectors[: size - len(keys)]
            keys += more[: size - len(keys)]
            if len(keys) == size:
                break
        return keys, sample[: len(keys)]

    def catch_up(self, timeout: float) -> None:
        """Give points to what others have committed meanwhile, and end with them all kept out.

        They are held up only for the last few rows, which are found by their keys, whatever the collection's size.
        """
        session = self._session
        collection = self.entry.id
        has_writers = self._has_others_changes()
        if has_writers:
            # From here on, writes note their keys, and batches pause.
            locks.for_catch_up(session, collection, timeout)
            self._add(None)
            self._add_noted_while_gaining()
            locks.stop_batches(session, collection, timeout)
            self._add_noted_while_gaining()
        locks.exclusive(session, collection, timeout)
        self._add_noted()
        if not has_writers and self._has_others_changes():
            # A write that came just before the lock was not asked to note its keys.
            self._add(None)

    def _has_others_changes(self) -> bool:
        return catalog.changes(self._session, self.entry) != self._changes

    def _add_noted_while_gaining(self) -> None:
        before = math.inf
        for _ in range(_MOST_ROUNDS):
            added = self._add_noted()
            if not _FEW_ROWS < added <= max(_GAIN * before, _TELLING_ROWS):
                return
            before = added

    def _add_noted(self) -> int:
        keys = upkeep.take_added(self._session, self.entry)
        if keys:
            self._add(keys)
        return len(keys)

    def _add(self, among: list[bytes] | None) -> None:
        for packed in reading.without_points(self._session, View(self.entry), among):
            points.add(self._session, self.entry, packed.keys, self._encode(packed))
        # An instance may also have come to a point that was there, or have other metadata now.
        tag_table.add(self._session, self.entry, among)

    def _encode(self, packed: Packed) -> NDArray[Any]:
        def locate(row: int) -> str:
            stored_id, age = reading.id_at(self._session, View(self.entry), packed.keys[row])
            name = self._name(age) if self._name else None
            return name or f"the instance {shown(from_literal(stored_id))}"

        unpacked = codec.unpack(self.entry.schema, packed.cells, packed.numbers)
        rows = Rows(unpacked.cells, unpacked.block, locate)
        self.novelty.watch(rows)
        return self.entry.encoder.encode(rows)


def _measure(
    validation: ValidationQueries,
    statistics: cells.CellStatistics | None,
    vectors: NDArray[Any],
    lists: NDArray[Any] | None,
) -> None:
    validation.offer(vectors, lists)
    if statistics and lists is not None:
        statistics.offer(vectors, lists)


@contextmanager
def background_thread() -> Iterator[Callable[..., None]]:
    """For arithmetic on one chunk while the server takes in the next.

    Yields `run(work, *arguments)`. The work is done in order, one piece at a time, by the block's end.
    """
    pending: Future[None] | None = None

    def run(work: Callable[..., None], *arguments: Any) -> None:
        nonlocal pending
        if pending:
            pending.result()
        # The context carries the call's deadline.
        pending = thread.submit(copy_context().run, work, *arguments)

    with ThreadPoolExecutor(1) as thread:
        yield run
        if pending:
            pending.result()
