"""Joins a table's features with their targets, ids, metadata and weights."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.labels import Id, Label, Task
from ibldb.errors import AlreadyExists, InvalidInput, shown
from ibldb.io import replacing
from ibldb.io.arguments import Arguments
from ibldb.io.arrays import Matrix
from ibldb.io.checks import checked_ids, checked_scopes, checked_weights, refuse_feature_names
from ibldb.io.dialect import Dialect
from ibldb.io.feature_reader import FeatureReader
from ibldb.io.kinds import EMPTY
from ibldb.io.metadata_reader import MetadataReader
from ibldb.io.names import ColumnFinder, folded, mentions, values_at, weights_name, written_names
from ibldb.io.replacing import Old
from ibldb.io.role_reader import Holds, RoleReader, TargetReader, holds
from ibldb.io.roles import WEIGHTS, needless
from ibldb.io.table import Chunk, Table
from ibldb.model import codec
from ibldb.model.rows import Batch, Rows
from ibldb.model.schema import Schema
from ibldb.model.scopes import scope_of
from ibldb.model.targets import target_for
from ibldb.model.values import listed

Olds = Sequence[Old | None]
"""For each row of a chunk, the instance that it replaces. It is empty in a load that replaces nothing."""


class BatchReader:
    """One reading of a table. An argument takes the place of the column with the same role.

    A table that ibldb wrote has columns for the ids, the targets and the weights even where the collection has no
    such roles. They are called the written columns here.
    """

    def __init__(self, table: Table, arguments: Arguments, schema: Schema, task: Task) -> None:
        self._table = table
        self._arguments = arguments
        self._schema = schema
        self._task = task
        self._predicts = target_for(task).predicts
        self._features: FeatureReader | None = None
        self._roles: dict[str, RoleReader] = {}
        """For the metadata columns that the table has."""
        self._id_reader: RoleReader | None = None
        self._weight_reader: RoleReader | None = None
        self._target_places: Sequence[int] = ()
        self._is_loose = bool(table.file) or table.one_type_a_column
        """Whether a value may have lost its type on the way out of the collection."""
        self._metadata = self._metadata_reader(ColumnFinder(table, ()))
        self._unread: set[int] = set()
        self.unused: set[str] = set()
        """The columns whose values were not stored, other than those that are known to be left out."""

    def __iter__(self) -> Iterator[Batch]:
        start = 0
        for rows, chunk in self.parts():
            stop = start + len(rows)
            self._arguments.check_size(stop, at_least=True)
            given = {name: values.between(start, stop) for name, values in self._arguments.per_row.items()}
            ids, olds = self._ids(given.get("ids"), chunk)
            if self._features:
                self._metadata.find_columns(chunk, olds)
                self._features.refuse_slips(chunk, self._optional_places())
                self._note_unused(chunk, self._features)
                self._refuse_lost_features(chunk, olds, self._features)
                self._keep_unedited_features(rows, chunk, olds, self._features)
            targets = self._targets(given.get("y"), chunk, olds)
            metadata = self._metadata.read(chunk, given.get("metadata"), olds, is_loose=self._is_loose)
            weights = self._weights(given.get("sample_weight"), chunk, olds)
            batch = Batch(self._with_scopes(rows, metadata, olds), targets, ids, metadata, weights)
            if batch.metadata:
                refuse_feature_names(batch, self._schema, [old.metadata if old else {} for old in olds])
            yield batch
            start = stop
        self._arguments.check_size(start)

    def parts(self) -> Iterator[tuple[Rows, Chunk]]:
        """The features of each chunk."""
        if isinstance(self._table, Matrix) and self._schema.is_array:
            if self._arguments.weight_column:
                raise InvalidInput("sample_weight names a column, but an array has none. Pass the weights.")
            for rows in self._table.rows(self._schema.array_width):
                yield rows, Chunk((), len(rows), rows.locate)
            return
        for chunk in self._table.chunks():
            # Matched only now, as a table without rows need not have the columns.
            self._features = self._features or self._match(has_own_ids=chunk.ids is not None)
            yield self._features.rows(chunk), chunk

    def _with_scopes(self, rows: Rows, metadata: list[dict[str, Any] | None] | None, olds: Olds) -> Rows:
        name = self._schema.roles.scope
        if name is None:
            return rows
        values = [(document or {}).get(name) for document in metadata or [None] * len(rows)]
        scopes = checked_scopes(name, values, rows.locate)
        for row, old in enumerate(olds):
            if old and scope_of(old.metadata.get(name)) != scopes[row]:
                raise AlreadyExists(
                    f"The id {shown(old.id)} of {rows.locate(row)} belongs to another {shown(name)}. "
                    "Give the row another id or, to move that instance, delete it first."
                )
        return replace(rows, scopes=scopes)

    def unused_notice(self) -> str:
        remedy = "Rename or drop these columns, or first add them with alter()."
        if written_names(self._schema)[0] in self.unused and "ids" not in self._arguments.per_row:
            remedy += " Each row is a new instance with a new id; to overwrite instances, pass replace=True."
        return (
            f"The values in {shown(sorted(self.unused), 200)} are not stored, as the collection has no "
            f"such features. {remedy}"
        )

    def _match(self, *, has_own_ids: bool) -> FeatureReader:
        roles = self._schema.roles
        weight = self._arguments.weight_column
        features = FeatureReader(self._table, self._schema, (weight,) if weight else ())
        header = features.header
        self._target_places = self._find_target(header)
        self._id_reader = self._find_ids(header, features.dialect)
        for name in roles.metadata_columns:
            places = header.find(name)
            if places:
                self._roles[name] = RoleReader(name, holds(roles, name), features.dialect, places)
        self._weight_reader = self._find_weights(header, features.dialect)
        has_ids = has_own_ids or roles.id_column or "ids" in self._arguments.per_row
        if self._arguments.stored and not has_ids:
            self._id_reader = self._find_written_ids(header)
        elif self._arguments.stored:
            self._skip_superseded(header)
        self._metadata = self._metadata_reader(header)
        ignored = (*roles.ignore, *(name for name, why in self._schema.left_out.items() if why != EMPTY))
        self._unread = set(range(len(self._table.names))) - header.used
        if self._unread:
            others = ColumnFinder(self._table, self._schema.known_names)
            self._unread.difference_update(needless(self._table, self._schema), *map(others.find, ignored))
        return features

    def _find_target(self, header: ColumnFinder) -> list[int]:
        name = self._schema.roles.target
        arguments = self._arguments
        is_wanted = self._predicts and "y" not in arguments.per_row
        if name is None:
            place = header.take(written_names(self._schema)[1]) if is_wanted else None
            return [] if place is None else [place]
        if is_wanted and arguments.needs_targets(self._task) and not isinstance(self._table, Matrix):
            other = ' To label the rows later, pass unlabelled="keep".' if arguments.unlabelled else ""
            return header.require(name, ", the collection's target,", other)
        return header.find(name)

    def _find_ids(self, header: ColumnFinder, dialect: Dialect) -> RoleReader | None:
        name = self._schema.roles.id_column
        if name is None or isinstance(self._table, Matrix):
            return None
        if not header.find(name) and (self._arguments.may_lack_ids or "ids" in self._arguments.per_row):
            return None
        return RoleReader(name, "names", dialect, header.require(name, " for id_column"))

    def _find_weights(self, header: ColumnFinder, dialect: Dialect) -> RoleReader | None:
        arguments = self._arguments
        first = next((name for name, why in self._schema.left_out.items() if why == WEIGHTS), "")
        name = arguments.weight_column or first
        places = header.require(name, " for sample_weight") if arguments.weight_column else header.find(name)
        if places and "sample_weight" not in arguments.per_row:
            return RoleReader(name, "amounts", dialect, places)
        written = arguments.extras.weights if arguments.extras else None
        if not written and arguments.replaces and weights_name(self._schema) not in self._schema.known_names:
            written = weights_name(self._schema)
        return self._written_reader(header.take(written), "amounts")

    def _find_written_ids(self, header: ColumnFinder) -> RoleReader | None:
        name = written_names(self._schema)[0]
        extras = self._arguments.extras
        # The first data may have had a column of this name that did not give the ids, and this may be it again.
        is_taken = extras is None and folded(name) in map(folded, self._schema.known_names)
        place = header.take(f"{name}_" if is_taken else name)
        if place is None and is_taken and name in self._table.names:
            raise InvalidInput(
                f"The first data's column {shown(name)} did not give the ids, so this one may not either. "
                f"If it holds the collection's own ids, rename it to {shown(f'{name}_')}, or pass it as ids=."
            )
        if place is None and self._table.file:
            raise InvalidInput(
                "Rows are replaced by id, but the collection has no id_column, and there is no column "
                f"{shown(name)} in {self._table.name}. "
                "Add it, or leave out replace=True to store the rows as new ones."
            )
        self._is_loose |= place is not None and extras is None
        return self._written_reader(place, "keys")

    def _written_reader(self, place: int | None, holds: Holds) -> RoleReader | None:
        """ibldb writes a missing value as an empty cell, and never as NA."""
        dialect = Dialect(self._table, {"missing": ()})
        return None if place is None else RoleReader("", holds, dialect, [place])

    def _skip_superseded(self, header: ColumnFinder) -> None:
        """Where arguments give the ids or the targets, their written columns are not reported as unused."""
        for name, argument in zip(written_names(self._schema), ("ids", "y"), strict=True):
            if argument in self._arguments.per_row:
                header.take(name)

    def _metadata_reader(self, header: ColumnFinder) -> MetadataReader:
        return MetadataReader(
            self._table, header, self._schema, self._arguments, self._roles, has_targets=self._predicts
        )

    def _optional_places(self) -> dict[str, Sequence[int]]:
        """Where the table has the columns that are read, but that a row may lack."""
        roles = self._schema.roles
        given = self._arguments.per_row
        places: dict[str, Sequence[int]] = {
            name: self._roles[name].places if name in self._roles else () for name in roles.metadata_columns
        }
        if self._predicts and "y" not in given:
            places[roles.target or written_names(self._schema)[1]] = self._target_places
        return places

    def _note_unused(self, chunk: Chunk, features: FeatureReader) -> None:
        self._unread -= features.header.used
        for i in list(self._unread):
            if any(map(features.dialect.is_present, chunk.columns[i])):
                self._unread.remove(i)
                self.unused.add(self._table.names[i])

    def _ids(self, given: list[Any] | None, chunk: Chunk) -> tuple[list[Id] | None, Olds]:
        """The rows' ids, and the instances that they replace."""
        reader = self._id_reader
        is_loose = self._is_loose
        if given is not None:
            cells = values = given
            is_loose = self._arguments.per_row["ids"].is_arrow
        elif chunk.ids is not None:
            cells = values = chunk.ids
            is_loose = False
        elif reader:
            cells = listed(values_at(chunk, reader.places))
            values = reader.values(chunk)
        else:
            return None, ()
        ids = checked_ids(values, chunk.locate)
        stored = self._arguments.stored
        if stored is None:
            return ids, ()
        olds = replacing.matched(stored, ids, cells if is_loose else None, chunk.locate)
        return [old.id if old else id_ for id_, old in zip(ids, olds, strict=True)], olds

    def _refuse_lost_features(self, chunk: Chunk, olds: Olds, features: FeatureReader) -> None:
        """None erases a stored value. A dict that merely lacks the key must not."""
        if chunk.has_key is None:
            return
        for row, old in enumerate(olds):
            absent = [
                name
                for name, places in features.places.items()
                if not mentions(self._table, chunk, name, places, row)
            ]
            if not (old and absent):
                continue
            values = codec.features(self._schema, old.cells, old.numbers)
            nothing = "null" if self._table.file else "None"
            for name in absent:
                if values[name] is not None:
                    raise InvalidInput(
                        f"There is no {shown(name)} in {chunk.locate(row)}, so replacing would erase the value that "
                        f"the id {shown(old.id)} has. Give it, or to erase it, {nothing}."
                    )

    def _keep_unedited_features(self, rows: Rows, chunk: Chunk, olds: Olds, features: FeatureReader) -> None:
        """A text file can read otherwise than it was written: the category "NA" would come back as a gap."""
        replaced = {row: old for row, old in enumerate(olds) if old}
        if not (replaced and self._table.textual and self._schema.scalars):
            return
        cells, numbers = zip(*((old.cells, old.numbers) for old in replaced.values()), strict=True)
        stored = codec.unpack(self._schema, cells, numbers)
        for column, before, after in zip(self._schema.scalars, stored.cells, rows.cells, strict=True):
            if column.parts:
                continue
            written = listed(values_at(chunk, features.places[column.name]))
            for row, cell in zip(replaced, before, strict=True):
                if cell is not None and cell != after[row] and replacing.is_unedited(written[row], str(cell)):
                    after[row] = cell

    def _targets(self, y: list[Any] | None, chunk: Chunk, olds: Olds) -> list[Label | None]:
        arguments = self._arguments
        name = self._schema.roles.target
        are_needed = arguments.needs_targets(self._task)
        if y is not None:
            return self._target_reader.read(y, chunk.locate, arguments.unlabelled)
        if are_needed and not self._target_places:
            raise arguments.no_targets(f"Pass y for {shown(name)}" if name else None)
        self._refuse_lost_labels(chunk, olds)
        if not (self._predicts and self._target_places):
            return [None] * chunk.size
        cells = listed(values_at(chunk, self._target_places))
        read = self._target_reader.read
        if not olds:
            return read(cells, chunk.locate, arguments.unlabelled)
        targets = [old.target if old else None for old in olds]
        edited = [row for row, old in enumerate(olds) if not (old and self._keeps_target(cells[row], old))]
        labels = read([cells[row] for row in edited], lambda i: chunk.locate(edited[i]), arguments.unlabelled)
        for row, label in zip(edited, labels, strict=True):
            targets[row] = label
        return targets

    def _keeps_target(self, cell: Any, old: Old) -> bool:
        return (self._is_loose or old.target is None) and replacing.is_unedited(cell, old.target)

    @cached_property
    def _target_reader(self) -> TargetReader:
        arguments = self._arguments
        if self._features is None or "y" in arguments.per_row:
            y = arguments.per_row["y"].values
            reader = TargetReader.of_argument(y, self._schema, self._task, arguments.classes)
        else:
            dialect, roles = self._features.dialect, self._schema.roles
            reader = TargetReader(dialect, roles, self._task, arguments.classes, self._target_places)
            reader.is_loose |= self._is_loose and arguments.replaces
        reader.corrects = arguments.may_lack_ids
        return reader

    def _refuse_lost_labels(self, chunk: Chunk, olds: Olds) -> None:
        """An empty target erases a stored label. A row that merely lacks the column must not."""
        if self._arguments.unlabelled != "keep":
            return
        for row, old in enumerate(olds):
            if old and old.target is not None and not chunk.mentions(self._target_places, row):
                raise InvalidInput(
                    f"There is no target in {chunk.locate(row)}, so replacing would erase the label of the id "
                    f"{shown(old.id)}. Give it in a column {shown(written_names(self._schema)[1])} or as y.",
                    options=["y"],
                )

    def _weights(self, given: list[Any] | None, chunk: Chunk, olds: Olds) -> NDArray[np.float64] | None:
        if given is not None:
            return checked_weights(given, chunk.locate)
        kept = [old.weight if old else 1.0 for old in olds]
        if not self._weight_reader:
            return np.array(kept) if olds else None
        values = self._weight_reader.values(chunk)
        if self._arguments.weight_column:
            return checked_weights(values, chunk.locate)
        pairs = zip(values, kept or [1.0] * chunk.size, strict=True)
        return checked_weights([other if value is None else value for value, other in pairs], chunk.locate)
