"""The followed table as a collection reads it: rows by key, with their ids."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ibldb.common.labels import from_literal, literal
from ibldb.engine.query.sql_tables import column_named
from ibldb.engine.write import followed
from ibldb.engine.write.sql_intake import id_of_key
from ibldb.errors import InvalidInput, shown
from ibldb.io.intake import Intake
from ibldb.io.kinds import EMPTY
from ibldb.io.roles import WEIGHTS
from ibldb.io.table import Chunk, OneChunk, checked_names, clean_name, transposed
from ibldb.postgres.session import Session
from ibldb.repository.catalog import Entry
from ibldb.repository.follow import source
from ibldb.repository.follow.keys import Key
from ibldb.repository.follow.source import Found, Source
from ibldb.repository.user_tables.reader import kinds_of


@dataclass
class TableRow:
    id: str
    """As an instance's id is stored."""
    key: Key
    exists: bool
    lacks_label: bool = False
    values: Sequence[Any] = ()
    reason: str | None = None
    """Why it cannot be read."""


def columns_in_use(entry: Entry, available: Sequence[str]) -> list[str]:
    """Those whose values the collection stores. The first data has to show them all."""
    schema = entry.schema
    if not entry.generation:
        return list(available)
    awaited = [name for name, why in schema.left_out.items() if why in (EMPTY, WEIGHTS)]
    names = (*schema.inputs, schema.roles.target, *schema.roles.metadata_columns, *awaited)
    used = {column_named(available, name) for name in names}
    return [name for name in available if name in used]


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()


class FollowedTable:
    def __init__(self, session: Session, entry: Entry, table: Source) -> None:
        assert entry.follow is not None
        self._session = session
        self._follow = entry.follow
        self.source = table
        self.columns = columns_in_use(entry, list(table.types))

    @property
    def fingerprint(self) -> str:
        """While this stays the same, the trigger's keys tell all that the collection has to know."""
        return _digest((self.source.fingerprint, self.columns))

    def rows(self, keys: Sequence[Key]) -> list[TableRow]:
        """What the table has now under each key."""
        return self._read(keys, self.columns)

    def ids(self, keys: Sequence[Key]) -> list[str]:
        return [row.id for row in self._read(keys, ())]

    def present(self, ids: Sequence[str]) -> set[str]:
        """Those of these ids that a row has."""
        keys = [followed.key_of(id_, self._follow, self.source) for id_ in ids]
        return {row.id for row in self._read([key for key in keys if key], ()) if row.exists}.intersection(
            ids
        )

    def intake(self, rows: Sequence[TableRow]) -> Intake:
        name = f"the table {self.source.name}"
        ids = [from_literal(row.id) for row in rows]
        columns = transposed([row.values for row in rows])
        chunk = Chunk(columns, len(rows), lambda place: f"the row {shown(ids[place])}")
        table = OneChunk(checked_names(self.columns, name), chunk, name)
        kinds = kinds_of({column: self.source.types[column] for column in self.columns})
        table.declared = {clean_name(column): kind for column, kind in kinds.items()}
        return Intake(table, ids=ids, unlabelled="keep")

    def _read(self, keys: Sequence[Key], columns: Sequence[str]) -> list[TableRow]:
        """A value that Python cannot hold fails the whole statement, so it is found by halving the keys."""
        try:
            found = self._found(keys, [*self._follow.key, *columns])
            return [self._row(key, row) for key, row in zip(keys, found, strict=True)]
        except InvalidInput as error:
            if len(keys) > 1:
                half = len(keys) // 2
                return self._read(keys[:half], columns) + self._read(keys[half:], columns)
            row = self._read(keys, ())[0] if columns else self._without_id(keys[0])
            row.reason = str(error)
            return [row]

    def _found(self, keys: Sequence[Key], columns: Sequence[str]) -> list[Found]:
        return source.read(self._session, self.source, self._follow.key, self._follow.target, keys, columns)

    def _row(self, key: Key, found: Found) -> TableRow:
        id_ = id_of_key(found.asked)
        width = len(key)
        # Keys may be equal and yet give two ids, as in two letter cases. The row's own counts.
        exists = found.exists and id_of_key(found.values[:width]) == id_
        return TableRow(literal(id_), key, exists, found.lacks_label, found.values[width:])

    def _without_id(self, key: Key) -> TableRow:
        """A key that gives no id, such as an infinite date or a very long text. Its digest stands in for one."""
        row = TableRow(literal(_digest(key)), key, exists=False)
        # If it is not even of the key's type, no row has it.
        with suppress(InvalidInput):
            (found,) = self._found([key], ())
            row.exists, row.lacks_label = found.exists, found.lacks_label
        return row
