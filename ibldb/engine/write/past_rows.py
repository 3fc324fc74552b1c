"""What instances had in columns that have gone and come since, so that undoing in any order loses no value.

A version holds only the columns of its moment. The value of a column that was dropped then is in an earlier
version, so an instance's versions are read from the oldest on, each laid over what is known so far.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple
from uuid import UUID

from ibldb.common import deadline
from ibldb.model import codec
from ibldb.model.columns.base import Column
from ibldb.model.reshape import by_column, padded
from ibldb.model.schema import Schema
from ibldb.postgres.session import Session
from ibldb.repository.catalog import Entry
from ibldb.repository.history import log, versions
from ibldb.repository.history.log import Logged
from ibldb.repository.history.versions import Version

Feature = tuple[str, UUID | None]
"""A name, and the alteration that first brought it. A column that replaces another is another feature."""


class PastRow(NamedTuple):
    """An instance's values, dropped columns included."""

    features: dict[Feature, Any]
    metadata_columns: dict[str, Any]
    other_metadata: dict[str, Any]

    def undone_to(self, earlier: "PastRow") -> "PastRow":
        """Features that were added since keep their values."""
        return earlier._replace(features=self.features | earlier.features)


_UNKNOWN = PastRow({}, {}, {})


class Layout(NamedTuple):
    """The columns between two alterations."""

    schema: Schema
    brought_by: dict[str, UUID | None]

    def feature(self, name: str) -> Feature:
        return name, self.brought_by.get(name)

    def cells(self, column: Column, rows: Sequence[PastRow]) -> Any:
        feature = self.feature(column.name)
        cells = [row.features.get(feature) for row in rows]
        return column.stack(cells) if column.in_block else cells

    def metadata(self, row: PastRow) -> dict[str, Any]:
        names = self.schema.roles.metadata_columns
        columns = {name: value for name, value in row.metadata_columns.items() if name in names}
        # A column with a special role may have been a feature when the instance was last seen.
        special = self.schema.roles.special.values()
        moved = {name: value for (name, _), value in row.features.items() if name in special}
        return (
            {name: value for name, value in moved.items() if value is not None} | columns | row.other_metadata
        )

    def features_of(self, stored: Sequence[Version]) -> Iterator[dict[Feature, Any]]:
        cells = [padded(self.schema, version.cells) for version in stored]
        values = by_column(self.schema, codec.unpack(self.schema, cells, [v.numbers for v in stored]))
        features = [self.feature(column.name) for column in values]
        return (dict(zip(features, row, strict=True)) for row in zip(*values.values(), strict=True))

    def laid_over(self, known: PastRow, features: dict[Feature, Any], metadata: dict[str, Any]) -> PastRow:
        names = self.schema.roles.metadata_columns
        dropped = {name: value for name, value in known.metadata_columns.items() if name not in names}
        return PastRow(
            known.features | features,
            dropped | {name: value for name, value in metadata.items() if name in names},
            {name: value for name, value in metadata.items() if name not in names},
        )


class Past:
    """A table's kept history, read for the values of its instances."""

    def __init__(self, session: Session, entry: Entry) -> None:
        self._session = session
        self._entry = entry
        alterations = log.alterations(session, entry)
        self._places = [change.place for change in alterations]
        self._layouts = list(_layouts(alterations, entry.schema))
        self.today = self._layouts[-1]

    def layout_before(self, place: log.Place) -> Layout:
        return self._layouts[bisect_left(self._places, place)]

    def latest(self, ids: Sequence[str]) -> dict[tuple[str, int], PastRow]:
        """By id and age. An id that was deleted and used again has another age."""
        return self._replay(ids)[0]

    def undone(self, change: Logged, stored: Sequence[Version]) -> list[PastRow]:
        """The instances of these versions of a change, as they are once it is taken back."""
        latest, before = self._replay([version.id for version in stored])
        return [
            latest.get((version.id, version.age), _UNKNOWN).undone_to(
                before.get((version.id, change.chain), _UNKNOWN)
            )
            for version in stored
        ]

    def _replay(
        self, ids: Sequence[str]
    ) -> tuple[dict[tuple[str, int], PastRow], dict[tuple[str, object], PastRow]]:
        """Each instance as it last was; and for each id, what the newest change of each chain found."""
        latest: dict[tuple[str, int], PastRow] = {}
        before: dict[tuple[str, object], PastRow] = {}
        for chunk in versions.whole_of_ids(self._session, self._entry, ids):
            for layout, group in groupby(chunk, lambda kept: self.layout_before(kept.place)):
                found = list(group)
                stored = [kept.version for kept in found]
                for (version, chain, _), features in zip(found, layout.features_of(stored), strict=True):
                    deadline.check()
                    instance = version.id, version.age
                    row = layout.laid_over(latest.get(instance, _UNKNOWN), features, version.metadata or {})
                    latest[instance] = row
                    if chain is None:
                        continue
                    if (version.id, chain) in before:
                        latest[instance] = row.undone_to(before[version.id, chain])
                    before[version.id, chain] = row
        return latest, before


def _layouts(alterations: list[Logged], today: Schema) -> Iterator[Layout]:
    """The layout before each alteration, and then today's."""
    brought_by: dict[str, UUID | None] = {}
    # What each chain of alterations last dropped, which its next undo brings back.
    dropped_by: dict[object, dict[str, UUID | None]] = {}
    last: dict[str, UUID | None] = {}
    for change in alterations:
        alteration = change.alteration
        assert alteration
        yield Layout(alteration.schema, brought_by)
        if change.kind == "undo" and change.origin is None:
            # Histories of format 0005 do not say what was undone, but there it could only be the last alteration.
            dropped_by[change.chain] = last
        returning = dropped_by.get(change.chain, {})
        last = dropped_by[change.chain] = {name: brought_by.get(name) for name in alteration.dropped}
        brought_by = {name: source for name, source in brought_by.items() if name not in alteration.dropped}
        brought_by |= {name: returning.get(name, change.id) for name in alteration.added}
    yield Layout(today, brought_by)
