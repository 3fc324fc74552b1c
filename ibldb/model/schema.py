"""What a collection's rows look like. The first data fixes it."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from ibldb.errors import SetupError, shown
from ibldb.model.columns import KINDS
from ibldb.model.columns.base import Column, EncodedColumn

# pgvector's limit for one vector.
MAX_DIMENSIONS = 16_000
SPECIAL_ROLES = ("scope", "time")
"""The fields of `Roles` that name a metadata column with a job of its own."""


@dataclass(frozen=True)
class Roles:
    """What the user said of a table's columns, kept until the first data arrives and for later loads."""

    target: str | None = None
    id_column: str | None = None
    metadata_columns: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    kinds: dict[str, str | list[str]] = field(default_factory=dict)
    """A list is an order of categories."""
    locations: dict[str, list[str]] = field(default_factory=dict)
    """Each place's columns of latitudes and of longitudes."""
    scope: str | None = None
    """A query is answered from the instances that have its value in this column."""
    time: str | None = None
    """This column says when a row happened."""

    @property
    def special(self) -> dict[str, str]:
        """The column of each of the `SPECIAL_ROLES` that has one."""
        return {role: getattr(self, role) for role in SPECIAL_ROLES if getattr(self, role)}

    def with_special_as_metadata(self) -> Self:
        columns = dict.fromkeys([*self.metadata_columns, *self.special.values()])
        return replace(self, metadata_columns=tuple(columns))

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        return cls(**_with_tuples(stored))


@dataclass(frozen=True)
class Schema:
    """The features: a table's named columns, or `array_width` unnamed numbers."""

    columns: tuple[Column, ...] = ()
    array_width: int = 0
    roles: Roles = field(default_factory=Roles)
    left_out: dict[str, str] = field(default_factory=dict)
    """Columns that inference did not make features, with the reason."""
    conventions: dict[str, Any] = field(default_factory=dict)
    """What the first data settled about its spelling, to read later files the same way."""

    @property
    def is_array(self) -> bool:
        return self.array_width > 0

    @cached_property
    def names(self) -> list[str] | list[int]:
        """What users call the features: column names, or positions in an array."""
        return list(range(self.array_width)) if self.is_array else [column.name for column in self.columns]

    @cached_property
    def inputs(self) -> list[str]:
        """The columns that a table holds the features in. A place has two."""
        return [name for column in self.columns for name in column.inputs]

    @cached_property
    def positions(self) -> dict[Any, int]:
        return {name: i for i, name in enumerate(self.names)}

    @cached_property
    def parts(self) -> dict[str, Column]:
        """The table's columns that are only part of a feature, such as a latitude, each with its feature."""
        return {name: column for column in self.columns for name in column.parts}

    @cached_property
    def feature_keys(self) -> frozenset[str]:
        """The names that mean a feature in a filter, and that metadata may therefore not have."""
        names = frozenset(name for column in self.columns for name in (column.name, *column.parts))
        return names.difference(self.roles.metadata_columns)

    @cached_property
    def known_names(self) -> frozenset[str]:
        """Every column that the first data had or the roles name, feature or not."""
        roles = self.roles
        others = (roles.target, roles.id_column, *roles.metadata_columns, *roles.ignore, *self.left_out)
        features = (name for column in self.columns for name in (column.name, *column.parts))
        return frozenset(name for name in (*features, *others) if name)

    @cached_property
    def scalars(self) -> tuple[Column, ...]:
        """The columns that `Rows.cells` holds, in its order."""
        return tuple(column for column in self.columns if not column.in_block)

    @cached_property
    def vectors(self) -> dict[str, slice]:
        """Where each vector column lies in `Rows.block`."""
        return {column.name: span for column, span in _spans(c for c in self.columns if c.in_block).items()}

    @cached_property
    def coded(self) -> list[tuple[int, EncodedColumn]]:
        """The encoded columns, each with its place in `Rows.cells`."""
        return [(i, column) for i, column in enumerate(self.scalars) if isinstance(column, EncodedColumn)]

    @cached_property
    def measured(self) -> list[tuple[int, Column]]:
        """The scalar columns that give measures, each with its place in `Rows.cells`."""
        return [(i, column) for i, column in enumerate(self.scalars) if not isinstance(column, EncodedColumn)]

    @cached_property
    def measures(self) -> dict[Column, slice]:
        """Where each column that is not encoded lies in `statistics.numbers`."""
        return _spans([*(column for _, column in self.measured), *(c for c in self.columns if c.in_block)])

    @cached_property
    def block_width(self) -> int:
        return self.array_width + sum(span.stop - span.start for span in self.vectors.values())

    @cached_property
    def embedding_width(self) -> int:
        """How many numbers the embeddings of a row's texts have."""
        return sum(column.embedding_width for column in self.columns)

    def to_json(self) -> dict[str, Any]:
        columns = tuple(map(_column_to_json, self.columns))
        return asdict(self) | {"columns": columns, "roles": self.roles.to_json()}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        columns = tuple(map(_column_from_json, stored["columns"]))
        return cls(**{**stored, "columns": columns, "roles": Roles.from_json(stored["roles"])})


def _column_to_json(column: Column) -> dict[str, Any]:
    own = {name: value for name, value in asdict(column).items() if value}
    return {"name": column.name, "kind": column.kind, "width": column.width, "form": column.form} | own


def _column_from_json(stored: dict[str, Any]) -> Column:
    values = _with_tuples(stored)
    kind = values.pop("kind")
    if kind not in KINDS:
        raise SetupError(
            f"The column {shown(values['name'])} is of the kind {shown(kind)}, which this ibldb lacks. "
            "Upgrade ibldb to the version that stored it."
        )
    return KINDS[kind](**values)


def _with_tuples(stored: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in stored.items()}


def _spans(columns: Iterable[Column]) -> dict[Column, slice]:
    """Where each column lies when they are put side by side."""
    spans = {}
    start = 0
    for column in columns:
        spans[column] = slice(start, start + column.width)
        start += column.width
    return spans
