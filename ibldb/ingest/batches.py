"""Joins a table's features with their targets, ids, metadata and weights."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from ibldb.errors import InvalidInput, shown
from ibldb.features.rows import Batch, Rows
from ibldb.features.schema import Schema
from ibldb.features.values import listed, plain
from ibldb.ingest.arrays import Matrix, is_sequence
from ibldb.ingest.checks import checked_ids, checked_metadata, checked_targets, checked_weights
from ibldb.ingest.feature_reader import FeatureReader
from ibldb.ingest.frames import is_categorical, slicer
from ibldb.ingest.inference.kinds import EMPTY
from ibldb.ingest.names import ColumnFinder, names_listed, values_at, written_names
from ibldb.ingest.role_reader import RoleReader, TargetReader
from ibldb.ingest.roles import needless
from ibldb.ingest.table import Chunk, Table, clean_name
from ibldb.knn.targets import target_for
from ibldb.labels import Id, Label, Task
from ibldb.wording import call, either, option

UNLABELLED = ("error", "keep", "skip")
"""What a load may do with a row that has no target. Where the caller has no such choice, it is None."""
EXTRAS = "ibldb"
"""The key under which a frame from `to_pandas` has its `Extras` in `attrs`."""


class Extras(NamedTuple):
    """The columns in which `to_pandas` put metadata and weights. In any other table, such columns are unknown."""

    keys: dict[str, str]
    """The metadata key of each column that has one."""
    documents: str | None = None
    weights: str | None = None


class PerRow:
    """An argument that holds one value for each row."""

    def __init__(self, name: str, values: Any, *, one_row: bool) -> None:
        self._name, self.is_categorical = name, is_categorical(values)
        if one_row and not is_sequence(values):
            values = [values]
        if not is_sequence(values):
            is_unfit = isinstance(values, str | bytes | Mapping | set | np.ndarray)
            if is_unfit or not isinstance(values, Iterable):
                hint = f", or name a column in create with {either('target=', '--target')}" * (name == "y")
                raise InvalidInput(
                    f"{option(name)} is {shown(values)}. Pass a list with a value for each row{hint}."
                )
            values = list(values)
        if len(shape := getattr(values, "shape", ())) > 1:
            if shape[1:] != (1,):
                raise InvalidInput(
                    f"{option(name)} has the shape {tuple(shape)}. Pass one value for each row."
                )
            values = np.asanyarray(values.toarray() if hasattr(values, "toarray") else values).flatten()
            values = np.asarray(values).reshape(-1) if isinstance(values, np.matrix) else values
        self.size, self._cut = len(values), slicer(values)

    def between(self, start: int, stop: int) -> list[Any]:
        return listed(self._cut(start, stop))

    def check_size(self, rows: int, *, at_least: bool = False) -> None:
        if rows > self.size or (rows < self.size and not at_least):
            count = f"more than {self.size:,}" if at_least else f"{rows:,}"
            raise InvalidInput(
                f"{option(self._name)} has {self.size:,} values, but the data has {count} rows. Give one a row."
            )


@dataclass
class Arguments:
    """What a call gave beside its data."""

    per_row: dict[str, PerRow] = field(default_factory=dict)
    shared_metadata: dict[str, Any] | None = None
    weight_column: str | None = None
    unlabelled: str | None = None
    """See `UNLABELLED`."""
    extras: Extras = field(default_factory=lambda: Extras({}))
    classes: list[Label] = field(default_factory=list)
    """The collection's, by which text is read as targets where no target column has settled their type."""
    replaces: bool = False
    """Whether the rows overwrite stored ones."""

    def needs_targets(self, task: Task | None) -> bool:
        """Whether data that brings no targets at all is an error."""
        predicts = target_for(task).predicts
        if not predicts and "y" in self.per_row:
            raise InvalidInput(f"{option('task', task)} has no targets. Leave out {option('y')}.")
        return predicts and self.unlabelled != "keep"

    def no_targets(self, remedy: str | None = None, *, is_first: bool = False) -> InvalidInput:
        remedy = remedy or either(
            "Pass y, or create the collection with target= naming a column", "Name their column with --target"
        )
        if self.unlabelled:
            remedy += f". To label the rows later, pass {option('unlabelled', 'keep')}"
            remedy += f"; only to find similar rows, {option('task', 'search')}" * is_first
        return InvalidInput(f"There are no targets. {remedy}.")

    def check_size(self, rows: int, *, at_least: bool = False) -> None:
        for argument in self.per_row.values():
            argument.check_size(rows, at_least=at_least)


class BatchReader:
    """One reading of a table. An argument takes the place of the column with the same role."""

    def __init__(self, table: Table, arguments: Arguments, schema: Schema, task: Task) -> None:
        self._table, self._arguments, self._schema, self._task = table, arguments, schema, task
        self._roles: dict[str, RoleReader] = {}
        self._weights: RoleReader | None = None
        self._features: FeatureReader | None = None
        self._unread: set[int] = set()
        self._extras: dict[str | None, int] = {}
        self._target_places: list[int] = []
        """Where the targets are, in a collection that has no name for them."""
        self.unused: set[str] = set()
        """The columns with values that were not stored, though nobody asked or was told of that."""

    def __iter__(self) -> Iterator[Batch]:
        start = 0
        for rows, chunk in self._parts():
            stop = start + len(rows)
            self._arguments.check_size(stop, at_least=True)
            given = {name: values.between(start, stop) for name, values in self._arguments.per_row.items()}
            targets = self._targets(given.get("y"), chunk)
            ids = self._ids(given, chunk)
            weights = given.get("sample_weight") or (self._weights and self._weights.values(chunk))
            weights = weights or self._extra(chunk, self._arguments.extras.weights)
            checked = checked_weights(weights, chunk.locate) if weights else None
            yield Batch(rows, targets, ids, self._metadata(given, chunk), checked)
            start = stop
        self._arguments.check_size(start)

    def _parts(self) -> Iterator[tuple[Rows, Chunk]]:
        if isinstance(self._table, Matrix) and self._schema.is_array:
            if self._arguments.weight_column:
                raise InvalidInput(
                    f"{option('sample_weight')} names a column, but an array has none. Pass the weights."
                )
            for rows in self._table.rows(self._schema.array_width):
                yield rows, Chunk((), len(rows), rows.locate)
            return
        for chunk in self._table.chunks():
            # Matched only now, as a table without rows need not have the columns.
            self._features = self._features or self._match()
            for i in list(self._unread):
                if any(map(self._features.dialect.is_present, chunk.columns[i])):
                    self._unread.remove(i)
                    self.unused.add(self._table.names[i])
            yield self._features.rows(chunk), chunk

    def unused_notice(self) -> str:
        mistyped = self._features and self._features.mistyped
        lacking = f"The rows lack {names_listed(mistyped.features)}. {mistyped.guess}" if mistyped else ""
        remedy = f"Rename or drop these columns, or first add them with {call('alter')}."
        # What `to_pandas` gave, edited and passed back, would otherwise be stored twice without a word of it.
        if "id" in self.unused and not (self._schema.roles.id_column or "ids" in self._arguments.per_row):
            remedy += " Each row is a new instance with a new id" + either(
                "; to overwrite instances, pass their ids as ids=, with replace=True.", "."
            )
        elif self._arguments.replaces:
            remedy += (
                " A replaced instance keeps no metadata or weight that the call does not give it. "
                f"Name a column of weights in {option('sample_weight')}{either(', and pass metadata=', '')}."
            )
        return (
            f"The values in {shown(sorted(self.unused), 200)} are not stored, as the collection has no "
            f"such features. {lacking}{remedy}"
        )

    @property
    def has_targets(self) -> bool:
        """Whether the input has a place for targets, even an empty one. It is known from the first batch on."""
        return (
            "y" in self._arguments.per_row
            or self._schema.roles.target in self._roles
            or bool(self._target_places)
        )

    def _match(self) -> FeatureReader:
        roles, weight = self._schema.roles, self._arguments.weight_column
        features = FeatureReader(self._table, self._schema, (weight,) if weight else ())
        header, forms = features.header, self._schema.conventions.get("forms", {})

        def reader(name: str, places: list[int], form: str) -> RoleReader:
            has_codes = name != weight and (name != roles.target or target_for(self._task).has_classes)
            return RoleReader(name, form, features.dialect, places, has_codes=has_codes)

        for name, places in self._find_roles(header).items():
            self._roles[name] = reader(name, places, forms.get(name, ""))
        if weight:
            self._weights = reader(weight, header.require(weight, f" for {option('sample_weight')}"), "float")
        for name in (*roles.ignore, *(name for name, why in self._schema.left_out.items() if why != EMPTY)):
            header.find(name)
        self._match_written(header)
        self._unread = set(range(len(self._table.names))) - header.used - needless(self._table, self._schema)
        return features

    def _find_roles(self, header: ColumnFinder) -> dict[str, list[int]]:
        """Where the target, id and metadata columns are that will be read."""
        roles, arguments = self._schema.roles, self._arguments
        found = {}
        for name, argument, role in ((roles.target, "y", "target"), (roles.id_column, "ids", "id_column")):
            if name is None or isinstance(self._table, Matrix):
                continue
            if argument in arguments.per_row:
                header.find(name)
            elif role != "target" or arguments.needs_targets(self._task) or header.find(name):
                may_lack = role == "target" and arguments.unlabelled
                other = f" To label the rows later, pass {option('unlabelled', 'keep')}." if may_lack else ""
                found[name] = header.require(name, f" for {option(role)}", other)
        return found | {name: places for name in roles.metadata_columns if (places := header.find(name))}

    def _match_written(self, header: ColumnFinder) -> None:
        """Take back the columns that `to_arrow` and `to_pandas` have named, unless they have another use."""
        free = {name: i for i, name in enumerate(self._table.names) if i not in header.used}
        if target_for(self._task).predicts and not self.has_targets and not self._schema.roles.target:
            name = written_names(self._schema)[1]
            self._target_places = [free[name]] if name in free else []
        written = self._arguments.extras
        names = filter(None, (*written.keys, written.documents, written.weights))
        self._extras = {name: free[clean_name(name)] for name in names if clean_name(name) in free}
        header.used.update(self._target_places, self._extras.values())

    def _extra(self, chunk: Chunk, name: str | None) -> list[Any]:
        return listed(chunk.columns[self._extras[name]]) if name in self._extras else []

    def _targets(self, y: list[Any] | None, chunk: Chunk) -> list[Label | None]:
        arguments, name = self._arguments, self._schema.roles.target
        are_needed = arguments.needs_targets(self._task)
        if y is None and (reader := self._roles.get(name or "")):
            values = values_at(chunk, reader.places)
            return reader.targets(values, self._task, chunk.locate, arguments.unlabelled)
        if self._target_places:
            y = listed(values_at(chunk, self._target_places))
            if self._table.textual:
                by_class = TargetReader(self._table, self._schema, self._task, arguments.classes)
                return by_class.read(y, chunk.locate, arguments.unlabelled)
        if y is not None:
            return checked_targets(y, self._task, chunk.locate, "The target", arguments.unlabelled)
        if are_needed:
            raise arguments.no_targets(name and f"Pass {option('y')} for {shown(name)}")
        return [None] * chunk.size

    def _ids(self, given: dict[str, list[Any]], chunk: Chunk) -> list[Id] | None:
        column = self._roles.get(self._schema.roles.id_column or "")
        ids = given.get("ids") or (column and column.values(chunk))
        return checked_ids(ids, chunk.locate) if ids else None

    def _metadata(self, given: dict[str, list[Any]], chunk: Chunk) -> list[dict[str, Any] | None] | None:
        names = [name for name in self._schema.roles.metadata_columns if name in self._roles]
        shared = self._arguments.shared_metadata
        passed: list[dict[str, Any] | None] | None = [shared] * chunk.size if shared else None
        if "metadata" in given:
            passed = checked_metadata(given["metadata"], chunk.locate)
        written = self._arguments.extras
        columns = {name: self._roles[name].values(chunk) for name in names}
        for name, key in written.keys.items():
            if values := self._extra(chunk, name):
                columns[key] = [None if plain(value) is None else value for value in values]
        documents = checked_metadata(self._extra(chunk, written.documents), chunk.locate)
        if not (columns or documents):
            return passed
        # Metadata from columns goes under any that was passed. A missing cell gives no key.
        nothing = [None] * chunk.size
        rows = [
            (document or {})
            | {name: value for name, value in zip(columns, values, strict=True) if value is not None}
            | (more or {})
            for *values, document, more in zip(
                *columns.values(), documents or nothing, passed or nothing, strict=True
            )
        ]
        return checked_metadata(rows, chunk.locate)
