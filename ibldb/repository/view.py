"""What one call sees of a collection. Whatever reads instances takes a view, and whatever writes takes an entry."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

from numpy.typing import NDArray

from ibldb.common.labels import Label
from ibldb.model.encoder import Encoder
from ibldb.model.intervals import Limits
from ibldb.model.novelty import Categories
from ibldb.model.partial import Names, PartialEncoder
from ibldb.model.reshape import relocated
from ibldb.model.spellings import Spellings
from ibldb.postgres.session import Session
from ibldb.repository import catalog, tables, times
from ibldb.repository.catalog import Entry

Points = tuple[NDArray[Any], NDArray[Any]]
"""Some keys, and the vector of each."""


class Frequencies(NamedTuple):
    """The total weight of each stored target, as it was counted at one tally."""

    weights: dict[str, float]
    instances: int
    tally: int
    classes: list[str] | None
    """All the collection's classes at the time, if they were asked for."""


@dataclass
class Caches:
    """What calls have worked out, kept for as long as the entry's revision is current.

    Instances change without a new revision, so what was read from them is kept with the tally of that moment.
    """

    plans: dict[Hashable, Any] = field(default_factory=dict)
    """The engine's `QueryPlan` for each set of options."""
    settings_digest: str | None = None
    """What a calibration has to match."""
    classes: tuple[int, list[Label]] | None = None
    target_limits: tuple[int, Limits] | None = None
    frequencies: dict[str, Frequencies] = field(default_factory=dict)
    """By filter."""
    seen_categories: dict[str, Categories] = field(default_factory=dict)
    """By filter, those that a matching instance is known to have."""
    spellings: dict[str, Spellings] = field(default_factory=dict)
    """By column, those of the fitted categories."""
    filter_checks: dict[tuple[str, str], tuple[int, bool]] = field(default_factory=dict)
    """By the name of the check and the key in the filter."""
    partial_points: dict[tuple[bool, Names, str, int], list[Points]] = field(default_factory=dict)
    """The points encoded again: by whether they are plain, the features left out, the filter and the tally."""


@dataclass(frozen=True)
class View:
    """`View(entry)` sees the present, and all the features."""

    entry: Entry
    moment: datetime | None = None
    """For a view of the past. Its entry is the one that was in force then."""
    own_encoder: Encoder | None = None
    """What this call measures with, if not with the entry's encoder."""
    newest_first: bool = False
    """Whether a search takes the newest instances at a point, as `recency` needs, and not the oldest."""
    caches: Caches = field(default_factory=Caches, repr=False, compare=False)

    @property
    def encoder(self) -> Encoder:
        return self.own_encoder or self.entry.encoder

    @property
    def order(self) -> str:
        """In SQL, that of the instances at a point."""
        return times.NEWEST_FIRST if self.newest_first else "age"

    @property
    def mask(self) -> tuple[int, ...]:
        """The zeros and ones by which a partial query multiplies the stored points."""
        return self.own_encoder.mask if isinstance(self.own_encoder, PartialEncoder) else ()

    def as_of(self, session: Session, moment: datetime) -> "View":
        """The collection as it was then. The past has no points, so its search is exact and it has no shards."""
        now, later = self.entry, View(self.entry, moment).later_changes(session)
        then = now
        document = session.value(
            f"SELECT entry FROM {later} WHERE kind = 'entry' ORDER BY at, position LIMIT 1"
        )
        if document:
            then = catalog.from_document(session, now, document)
            then = replace(then, schema=relocated(then.schema, now.schema, now.settings.text_model))
        return View(replace(then, shards=(), profile=replace(then.profile, search="exact")), moment)

    def caches_for(self, session: Session) -> Caches:
        """A transaction that has written gets empty ones: after a rollback, its tallies stand for other changes."""
        return Caches() if session.is_writing else self.caches

    def changes(self, session: Session) -> int:
        """The tally: how many instances had been added, relabelled, replaced or deleted by the view's moment."""
        return int(session.value(f"SELECT {self.tally(session)}", prepare=self.moment is None))

    # The rest give pieces of SQL.

    def tally(self, session: Session) -> str:
        total = catalog.tally(session, self.entry)
        if self.moment is None:
            return total
        return f"({total} - (SELECT coalesce(sum(count), 0)::bigint FROM {self.later_changes(session)}))"

    def later_changes(self, session: Session) -> str:
        """The rows of the history's log that came after the moment, those not committed included."""
        assert self.moment is not None
        return f"""(SELECT * FROM {session.schema}.history WHERE collection = {self.entry.id}
                    AND (at > '{self.moment.astimezone(UTC).isoformat()}' OR at IS NULL)) later"""

    def instances(self, session: Session) -> str:
        """The table or, for the past, a subquery that gives what the table held then.

        There, an id's first later version has its target and its marks, and the first with a key has the rest.
        """
        table = tables.instances(session, self.entry)
        if self.moment is None:
            return table
        versions = tables.versions(session, self.entry)
        return f"""(
            WITH changed AS MATERIALIZED (
                SELECT v.id, (array_agg(target ORDER BY at, position))[1] AS was,
                       (array_agg(corrected ORDER BY at, position))[1] AS was_corrected,
                       (array_agg(counts_from ORDER BY at, position))[1] AS counted_from,
                       (array_agg(change ORDER BY at, position) FILTER (WHERE key IS NOT NULL))[1] AS whole
                FROM {self.later_changes(session)} JOIN {versions} v ON change = later.id GROUP BY v.id)
            SELECT age, weight, key, id, coalesce(was, target) AS target, metadata, cells::text, numbers,
                   CASE WHEN was IS NULL THEN corrected ELSE was_corrected END AS corrected,
                   CASE WHEN was IS NULL THEN counts_from ELSE counted_from END AS counts_from, off_sample
            FROM {table} LEFT JOIN changed USING (id)
            WHERE changed.id IS NULL OR (was IS NOT NULL AND whole IS NULL)
            UNION ALL
            SELECT age, weight, key, id, was, metadata, cells, numbers, was_corrected, counted_from, off_sample
            FROM {versions} JOIN changed USING (id) WHERE was IS NOT NULL AND change = whole) instances"""

    def parts(self, session: Session) -> list[str]:
        """The points in each table that holds some, under the mask."""
        assert self.moment is None
        return tables.parts(session, self.entry, mask=self.mask)

    def points(self, session: Session, alias: str = "points") -> str:
        """All the points, under the mask."""
        assert self.moment is None
        return tables.points(session, self.entry, alias, mask=self.mask)
