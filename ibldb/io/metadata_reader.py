"""Puts each row's metadata together: what its instance has, under its columns, under what the call passed."""

from collections.abc import Mapping, Sequence
from typing import Any

from ibldb.io.arguments import Arguments
from ibldb.io.checks import checked_metadata
from ibldb.io.names import ColumnFinder, metadata_names, values_at
from ibldb.io.replacing import Old, in_type_of, is_unedited
from ibldb.io.role_reader import RoleReader
from ibldb.io.table import Chunk, Table, clean_name
from ibldb.model.schema import Schema
from ibldb.model.values import listed, plain

Document = dict[str, Any]


class MetadataReader:
    """One reading of a table. `declared` has a reader for each of the `metadata_columns` that the table has."""

    def __init__(
        self,
        table: Table,
        header: ColumnFinder,
        schema: Schema,
        arguments: Arguments,
        declared: Mapping[str, RoleReader],
        *,
        has_targets: bool,
    ) -> None:
        self._table = table
        self._header = header
        self._schema = schema
        self._arguments = arguments
        self._declared = declared
        self._has_targets = has_targets
        self._written: dict[str, int] = {}
        """Where the other keys are, in a table of the stored rows."""
        self._documents: int | None = None
        """Where the whole metadata is, in such a table that has too many keys for a column each."""
        self._examples: dict[str, Any] = {}
        self._asked: set[str] = set()
        if arguments.extras:
            for name, key in arguments.extras.keys.items():
                self._take(key, name)
            self._documents = header.take(arguments.extras.documents)

    def find_columns(self, chunk: Chunk, olds: Sequence[Old | None]) -> None:
        """In a replace, an unused column is metadata if it is named for a key that the collection has."""
        stored = self._arguments.stored
        if stored is None or len(self._header.used) == len(self._table.names):
            return
        for old in filter(None, olds):
            self._asked.update(old.metadata)
            for key, value in old.metadata.items():
                self._examples[key] = self._examples.get(key) if value is None else value
        self._take_known_keys()
        # Asking the whole collection can take a scan, so it is only for the columns that are still unexplained.
        unknown = set(self._header.unused()) - self._schema.known_names
        keys = (unknown | {name.rstrip("_") for name in unknown}) - self._asked
        if keys:
            self._asked |= keys
            self._examples |= stored.metadata_examples(keys)
            self._take_known_keys()
        if self._documents is None:
            self._documents = self._find_documents(chunk)

    def _take_known_keys(self) -> None:
        for key, name in metadata_names(self._schema, self._examples, has_targets=self._has_targets).items():
            self._take(key, name)

    def _take(self, key: str, name: str) -> None:
        place = self._header.take(clean_name(name))
        if place is not None:
            self._written[key] = place

    def _find_documents(self, chunk: Chunk) -> int | None:
        for name in metadata_names(self._schema, ["metadata"], has_targets=self._has_targets).values():
            if name in self._header.unused() and name not in self._schema.known_names:
                cells = listed(chunk.columns[self._table.names.index(name)])
                if all(isinstance(in_type_of({}, cell), dict | None) for cell in cells):
                    return self._header.take(name)
        return None

    def read(
        self, chunk: Chunk, given: list[Any] | None, olds: Sequence[Old | None], *, is_loose: bool
    ) -> list[Document | None] | None:
        """`given` is the argument `metadata`, if that has a dict for each row."""
        shared = self._arguments.shared_metadata
        passed: list[Document | None] | None = None if shared is None else [shared] * chunk.size
        if given is not None:
            passed = checked_metadata(given, chunk.locate)
        before = [old.metadata if old else {} for old in olds] or [{}] * chunk.size
        if not (self._declared or self._written or self._documents is not None):
            return passed or ([document or None for document in before] if olds else None)
        # A call that passes metadata states all of it.
        rows = [{} if passed else dict(document) for document in before]
        if self._documents is not None:
            cells = [in_type_of({}, cell) for cell in listed(chunk.columns[self._documents])]
            for row, document in enumerate(checked_metadata(cells, chunk.locate)):
                if chunk.mentions([self._documents], row):
                    rows[row] = document or {}
        for key, reader in self._declared.items():
            self._edit(rows, before, key, chunk, reader.places, reader.values(chunk), is_loose=is_loose)
        for key, place in self._written.items():
            self._edit(rows, before, key, chunk, [place], None, is_loose=self._arguments.extras is None)
        for document, more in zip(rows, passed or (), strict=False):
            document.update(more or {})
        return checked_metadata(rows, chunk.locate)

    def _edit(
        self,
        rows: list[Document],
        before: list[Document],
        key: str,
        chunk: Chunk,
        places: Sequence[int],
        values: list[Any] | None,
        *,
        is_loose: bool,
    ) -> None:
        """Set the key in each row that mentions it, or take it away if the cell is blank.

        `values` are the cells in their types, if the collection's first data has settled those.
        """
        for row, cell in enumerate(listed(values_at(chunk, places))):
            stored = before[row].get(key)
            if key in before[row] and is_loose and is_unedited(cell, stored):
                if chunk.mentions(places, row):
                    rows[row][key] = stored
                continue
            value = cell if values is None else values[row]
            if is_loose and (values is None or isinstance(stored, list | dict)):
                value = in_type_of(self._examples.get(key) if stored is None else stored, value)
            if plain(value) is not None:
                rows[row][key] = value
            elif stored is not None and chunk.mentions(places, row):
                rows[row].pop(key, None)
