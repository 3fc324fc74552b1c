"""The way in: from whatever a caller passes to checked, canonical chunks of rows."""

import os
import re
from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from ibldb.common.labels import Label, Task, infer_task
from ibldb.errors import InvalidInput, notify, shown
from ibldb.io.arguments import EXTRAS, UNLABELLED, Arguments, Extras, PerRow
from ibldb.io.arrays import ArrayMatrix, Matrix, array_rows, is_sequence
from ibldb.io.batches import BatchReader
from ibldb.io.checks import checked_metadata
from ibldb.io.dialect import Dialect
from ibldb.io.feature_reader import FeatureReader
from ibldb.io.file import File
from ibldb.io.frames import Frame, library_of
from ibldb.io.inference import SchemaInference, implied_task, newly_filled, read_profiles
from ibldb.io.names import ColumnFinder, target_name
from ibldb.io.profile import ColumnProfile
from ibldb.io.reading import open_file
from ibldb.io.replacing import Stored
from ibldb.io.roles import check_roles, column_name, with_declared
from ibldb.io.sources import Records, open_table
from ibldb.io.table import Chunk, OneChunk, Table, records_of
from ibldb.io.totals import without_totals
from ibldb.io.value_reader import ValueReader
from ibldb.model.columns.base import Column
from ibldb.model.rows import Batch, Rows, by_position
from ibldb.model.schema import Roles, Schema
from ibldb.model.values import BadValue

__all__ = ["Intake", "Records", "check_roles", "check_unlabelled"]

_NO_VECTORS = np.empty((1, 0))
_ORDINARY_SCOPE = re.compile(r"[!-~][ -~]{0,200}")


def check_unlabelled(choice: object) -> str:
    if not isinstance(choice, str) or choice not in UNLABELLED:
        raise InvalidInput(
            f"unlabelled cannot be {shown(choice)}. Choose from {', '.join(UNLABELLED)}.",
            options=["unlabelled"],
        )
    return choice


class Intake:
    """Instances on their way into a collection."""

    def __init__(
        self,
        data: Any,
        y: Any = None,
        *,
        ids: Any = None,
        metadata: Any = None,
        sample_weight: Any = None,
        unlabelled: str | None = None,
        y_name: str = "y",
    ) -> None:
        """`y_name` is what the caller knows `y` as."""
        y = _loaded(y)
        one_row = isinstance(data, Mapping) and not _holds_columns(data, y)
        self._table = open_table([data] if one_row else data)
        if not (isinstance(data, Table) or self._table.file or isinstance(self._table, Matrix)):
            self._table = without_totals(self._table)
        self._arguments = arguments = Arguments(unlabelled=unlabelled)
        note = getattr(data, "attrs", {}).get(EXTRAS) if library_of(data) == "pandas" else None
        if isinstance(note, dict):
            arguments.extras = Extras(note.get("keys", {}), note.get("documents"), note.get("weights"))
        self.skips_unlabelled = unlabelled == "skip"
        self.is_text = self._table.textual
        self._has_warned = False
        self.inferred: tuple[object, tuple[Schema, Task] | None] | None = None
        """For a caller that infers ahead of its transaction: what it asked, and the answer."""
        self.size = self._table.size
        """The number of rows, if known. It is known after `infer`."""
        if isinstance(metadata, Mapping):
            arguments.shared_metadata = checked_metadata([metadata], lambda _: "all rows")[0] or {}
            metadata = None
        if isinstance(sample_weight, str):
            arguments.weight_column = column_name(sample_weight, "sample_weight")
            sample_weight = None
        per_row = {"y": y, "ids": ids, "metadata": metadata, "sample_weight": sample_weight}
        for name, values in per_row.items():
            if values is not None:
                arguments.per_row[name] = PerRow(y_name if name == "y" else name, values, one_row=one_row)
        if self.size is not None:
            arguments.check_size(self.size)

    def infer(
        self, roles: Roles, task: Task | None, *, has_others: bool = False, learns: bool = False
    ) -> tuple[Schema, Task] | None:
        """The schema and the task that this first data implies, or None if it has no rows.

        With `has_others`, its columns are to join features that a collection has already. If the collection
        `learns`, free text is a feature beside others too.
        """
        if self.size == 0 or (self.size is None and next(self._table.chunks(), None) is None):
            self.size = 0
            self._arguments.check_size(0)
            return None
        given = self._arguments.per_row
        needs_targets = self._arguments.needs_targets(task)
        if isinstance(self._table, Matrix):
            schema = _array_schema(self._table, roles)
            task, conventions = self._read_y(task, roles)
            return replace(schema, conventions=schema.conventions | conventions), task
        roles = with_declared(roles, self._table, task)
        if needs_targets and "y" not in given and roles.target is None:
            raise self._arguments.no_targets(is_first=True)
        supplied = {role for name, role in (("y", "target"), ("ids", "id_column")) if name in given}
        if task and not (needs_targets or "y" in given) and self.lacks(roles.target):
            notify(
                f"There is no column {shown(roles.target)} in {self._table.name}, so every row is unlabelled."
            )
            supplied.add("target")
        inference = SchemaInference(self._table, roles, self._arguments.weight_column, supplied=supplied)
        self.size = inference.size
        self._arguments.check_size(inference.size)
        if "y" in given or not roles.target:
            task, conventions = self._read_y(task, inference.roles)
        else:
            task, conventions = task or inference.task(), {}
        learns = learns and (has_others or task != "search")
        return inference.schema(task, conventions, has_others=has_others, learns=learns), task

    def replaces(self) -> None:
        """Say that the rows overwrite the instances that have their ids."""
        self._arguments.replaces = True

    def may_lack_ids(self) -> None:
        """Say that the rows need not have the collection's id column, as queries need not."""
        self._arguments.may_lack_ids = True

    def extends(self, classes: Callable[[], list[Label]], stored: Stored | None = None) -> None:
        """Say that the rows join `stored` ones, which have these classes."""
        self._arguments.classes = classes
        self._arguments.stored = stored if self._arguments.replaces else None

    def rehearsal(self, schema: Schema, task: Task) -> Iterator[Rows]:
        """The features, read ahead of the transaction. The rest of a replace cannot be checked before that."""
        if self._arguments.replaces:
            return (rows for rows, _ in BatchReader(self._table, self._arguments, schema, task).parts())
        return (batch.rows for batch in self.batches(schema, task))

    def batches(self, schema: Schema, task: Task) -> Iterator[Batch]:
        """The instances from the start, in bounded chunks."""
        reader = BatchReader(self._table, self._arguments, schema, task)
        yield from reader
        if reader.unused and not self._has_warned:
            self._has_warned = True
            notify(reader.unused_notice())

    def newly_filled(self, schema: Schema) -> list[Column]:
        """The columns that were left out for being empty, and have single values here."""
        return newly_filled(self._table, schema)

    def locate(self, row: int) -> str:
        """Names a row of the whole input for a message. It reads the input again up to there."""
        return self._table.locate(row)

    def lacks(self, column: str | None) -> bool:
        return column is not None and not ColumnFinder(self._table, ()).find(column)

    def _read_y(self, task: Task | None, roles: Roles) -> tuple[Task, dict[str, Any]]:
        """The task, and the conventions of the targets that an argument gives."""
        if "y" not in self._arguments.per_row:
            if self._arguments.needs_targets(task):
                raise self._arguments.no_targets("Pass y, with a target for each row", is_first=True)
            return task or infer_task(()), {}
        name = target_name(roles)
        table = Frame([name], [self._arguments.per_row["y"].values])
        profile = ColumnProfile(name, Dialect(table, {}))
        if task != "classification":
            read_profiles({name: profile}, table)
        task = task or implied_task(profile, table, table.declared.get(name))
        return task, {"units": {name: profile.unit}} if profile.unit and task == "regression" else {}


def _loaded(y: Any) -> Any:
    """Targets may come from a .npy file, as the features do."""
    if not isinstance(y, os.PathLike | File):
        return y
    targets = open_file(y)
    if isinstance(targets, Table):
        raise InvalidInput(
            f"y is {targets.name}, which is a table. Pass a .npy file, or use target=.",
            options=["y"],
        )
    return targets


def _holds_columns(data: Mapping[Any, Any], y: Any) -> bool:
    """Whether a dict holds columns and not one row. A row has at least one single value, or a single `y`."""
    if not data or not all(map(is_sequence, data.values())):
        return False
    if y is None or not is_sequence(y):
        return y is None or isinstance(y, Iterator)
    return len(y) != 1 or all(len(values) == 1 for values in data.values())


def _array_schema(matrix: Matrix, roles: Roles) -> Schema:
    if roles != Roles():
        role = next(name for name, value in (roles.special | vars(roles)).items() if value)
        raise InvalidInput(
            f"{role} names columns, but an array has none. Leave it out, or pass a table.", options=[role]
        )
    if not matrix.width:
        raise InvalidInput("The rows have no features. Give each at least one number.")
    narrow = isinstance(matrix, ArrayMatrix) and matrix.is_float32
    return Schema(array_width=matrix.width, conventions={"float32": True} if narrow else {})


def repeatable(data: Any) -> Any:
    """Queries in a form that can be read again, as a retry needs: a generator or a pipe gives its rows once."""
    return data if type(data) is np.ndarray or isinstance(data, Mapping | Rows) else open_table(data)


def known_size(data: Any) -> int | None:
    """How many `repeatable` queries there are, if that takes no reading. A dict counts as one."""
    if isinstance(data, Table):
        return data.size
    if isinstance(data, Mapping):
        return 1
    return len(data) if isinstance(data, Rows) or data.ndim else None


def count(data: Any) -> int:
    """How many `repeatable` queries there are."""
    return known_size(data) or sum(chunk.size for chunk in open_table(data).chunks())


def queries(data: Any, schema: Schema, optional: Container[object] = ()) -> Iterator[Rows]:
    """Rows to search for, in bounded chunks. One dict is a batch of one. `optional` features need no column."""
    rows = _at_once(data, schema)
    if rows is not None:
        yield rows
        return
    table = _query_table(data, schema)
    if isinstance(table, Matrix) and schema.is_array:
        yield from table.rows(schema.array_width)
        return
    reader = None
    for chunk in table.chunks():
        reader = reader or FeatureReader(table, schema, optional=optional)
        yield reader.queries(chunk)


def _at_once(data: Any, schema: Schema) -> Rows | None:
    """The queries, if they are few and plain enough to need no table."""
    if isinstance(data, Rows):
        return data
    if type(data) is np.ndarray and data.ndim == 2 and 0 < len(data) <= 16 and schema.is_array:
        return array_rows(data, schema.array_width, by_position)
    return _single_row(data, schema) if type(data) is dict else None


def query_records(
    data: Any, schema: Schema, optional: Container[object] = ()
) -> Iterator[tuple[list[dict[str, Any]], Rows]]:
    """As `queries`, with each row's own columns beside it, untouched."""
    table = _query_table(data, schema)
    reader = None
    for chunk in table.chunks():
        reader = reader or FeatureReader(table, schema, optional=optional)
        yield records_of(table, chunk), reader.queries(chunk)


def _query_table(data: Any, schema: Schema) -> Table:
    if isinstance(data, Mapping):
        # One row has lists only under its vector columns.
        single = (name for column in schema.scalars for name in column.inputs)
        columns = all(map(is_sequence, data.values())) and any(name in data for name in single)
        return open_table(data if columns else [data])
    return open_table(data)


def _single_row(row: dict[Any, Any], schema: Schema) -> Rows | None:
    """A short cut for serving: one dict, read without setting up a table, in a half to a quarter of the time.

    It gives None for anything unusual, so that the general path reads the row and words any error.
    """
    if schema.is_array or "missing" in schema.conventions:
        return None
    scopes = None
    if schema.roles.scope:
        scope = row.get(schema.roles.scope)
        if not (type(scope) is int or (type(scope) is str and _ORDINARY_SCOPE.fullmatch(scope))):
            return None
        scopes = [str(scope)]
    scalars = []
    vectors = []
    dialect = None
    for column in schema.columns:
        value = row.get(column.name)
        if value is None and (column.parts or "." in column.name or not row.keys() <= schema.known_names):
            return None  # It may be there under another spelling, or inside an object.
        parsed = column.parse_ordinary(value)
        if parsed is None and value is not None:
            if dialect is None:
                chunk = Chunk([[cell] for cell in row.values()], 1, by_position)
                dialect = Dialect(OneChunk(list(row), chunk), schema.conventions)
            try:
                parsed = ValueReader(column, dialect, column.name).read(value)
            except BadValue:
                return None
        if column.in_block:
            vectors.append(column.stack([parsed]))
        else:
            scalars.append(column.complete([parsed]))
    return Rows(scalars, np.hstack(vectors) if vectors else _NO_VECTORS, by_position, scopes)
