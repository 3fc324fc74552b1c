"""Joins a table's features with their targets, ids, metadata and weights."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ibldb.errors import InvalidInput, shown
from ibldb.features.rows import Batch, Rows
from ibldb.features.schema import Schema
from ibldb.ingest import extras
from ibldb.ingest.arrays import Matrix
from ibldb.ingest.extras import PerRow, RoleReader
from ibldb.ingest.files.table import Chunk, Table
from ibldb.ingest.inference.kinds import EMPTY
from ibldb.ingest.roles import needless, values_at
from ibldb.ingest.tables import FeatureReader, Mistyped
from ibldb.labels import Id, Label, Task
from ibldb.wording import either, option


@dataclass
class Arguments:
    """What a call gave beside its data."""

    per_row: dict[str, PerRow] = field(default_factory=dict)
    shared_metadata: dict[str, Any] | None = None
    weight_column: str | None = None
    unlabelled: str | None = None
    """See `extras.UNLABELLED`."""

    def needs_targets(self, task: Task | None) -> bool:
        """Whether data that brings no targets at all is an error."""
        if task == "search" and "y" in self.per_row:
            raise InvalidInput(f"{option('task', 'search')} has no targets. Leave out {option('y')}.")
        return task != "search" and self.unlabelled != "keep"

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
        self.unused: set[str] = set()
        """The columns with values that were not stored, though nobody asked or was told of that."""

    def __iter__(self) -> Iterator[Batch]:
        start = 0
        for rows, chunk in self._parts():
            stop = start + len(rows)
            self._arguments.check_size(stop, at_least=True)
            given = {name: values.between(start, stop) for name, values in self._arguments.per_row.items()}
            targets = self._targets(given, chunk)
            ids = self._ids(given, chunk)
            weights = given.get("sample_weight") or (self._weights and self._weights.values(chunk))
            checked = extras.checked_weights(weights, chunk.locate) if weights else None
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

    @property
    def mistyped(self) -> Mistyped | None:
        return self._features.mistyped if self._features else None

    def _match(self) -> FeatureReader:
        roles, weight = self._schema.roles, self._arguments.weight_column
        features = FeatureReader(self._table, self._schema, (weight,) if weight else ())
        header, forms = features.header, self._schema.conventions.get("forms", {})

        def reader(name: str, places: list[int], form: str) -> RoleReader:
            has_codes = name != weight and (name != roles.target or self._task != "regression")
            return RoleReader(name, form, features.dialect, places, has_codes=has_codes)

        for name, argument, role in ((roles.target, "y", "target"), (roles.id_column, "ids", "id_column")):
            if name is None or isinstance(self._table, Matrix):
                continue
            if argument in self._arguments.per_row:
                header.find(name)
            elif role != "target" or self._arguments.needs_targets(self._task) or header.find(name):
                may_lack = role == "target" and self._arguments.unlabelled
                other = f" To label the rows later, pass {option('unlabelled', 'keep')}." if may_lack else ""
                self._roles[name] = reader(
                    name, header.require(name, f" for {option(role)}", other), forms.get(name, "")
                )
        for name in roles.metadata_columns:
            if name not in self._roles and (places := header.find(name)):
                self._roles[name] = reader(name, places, forms.get(name, ""))
        if weight:
            self._weights = reader(weight, header.require(weight, f" for {option('sample_weight')}"), "float")
        for name in (*roles.ignore, *(name for name, why in self._schema.left_out.items() if why != EMPTY)):
            header.find(name)
        self._unread = set(range(len(self._table.names))) - header.used - needless(self._table, self._schema)
        return features

    def _targets(self, given: dict[str, list[Any]], chunk: Chunk) -> list[Label | None]:
        arguments, name = self._arguments, self._schema.roles.target
        are_needed = arguments.needs_targets(self._task)
        if "y" in given:
            return extras.checked_targets(
                given["y"], self._task, chunk.locate, "The target", arguments.unlabelled
            )
        if reader := self._roles.get(name or ""):
            return reader.targets(
                values_at(chunk, reader.places), self._task, chunk.locate, arguments.unlabelled
            )
        if are_needed:
            raise arguments.no_targets(name and f"Pass {option('y')} for {shown(name)}")
        return [None] * chunk.size

    def _ids(self, given: dict[str, list[Any]], chunk: Chunk) -> list[Id] | None:
        column = self._roles.get(self._schema.roles.id_column or "")
        ids = given.get("ids") or (column and column.values(chunk))
        return extras.checked_ids(ids, chunk.locate) if ids else None

    def _metadata(self, given: dict[str, list[Any]], chunk: Chunk) -> list[dict[str, Any] | None] | None:
        names = [name for name in self._schema.roles.metadata_columns if name in self._roles]
        shared = self._arguments.shared_metadata
        passed: list[dict[str, Any] | None] | None = [shared] * chunk.size if shared else None
        if "metadata" in given:
            passed = extras.checked_metadata(given["metadata"], chunk.locate)
        if not names:
            return passed
        # Metadata from columns goes under any that was passed. A missing cell gives no key.
        columns = [self._roles[name].values(chunk) for name in names]
        rows = [
            {name: value for name, value in zip(names, values, strict=True) if value is not None}
            | (more or {})
            for *values, more in zip(*columns, passed or [None] * chunk.size, strict=True)
        ]
        return extras.checked_metadata(rows, chunk.locate)
