"""What a load is given beside its data: targets, ids, metadata and weights."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from ibldb.common.labels import Label, Task
from ibldb.errors import InvalidInput, keyword, shown
from ibldb.io.arrays import is_sequence
from ibldb.io.frames import library_of, slicer
from ibldb.io.replacing import Stored
from ibldb.model.targets import target_for
from ibldb.model.values import listed

UNLABELLED = ("error", "keep", "skip")
"""What a load may do with a row that has no target. Where the caller has no such choice, it is None."""
EXTRAS = "ibldb"
"""The key under which a frame from `to_pandas` has its `Extras` in `attrs`."""


class Extras(NamedTuple):
    """The columns in which `to_pandas` put metadata and weights."""

    keys: dict[str, str]
    """The metadata key of each column that has one."""
    documents: str | None = None
    weights: str | None = None


class PerRow:
    """An argument that holds one value for each row."""

    def __init__(self, name: str, values: Any, *, one_row: bool) -> None:
        self._name = name
        self.is_arrow = library_of(values) == "pyarrow"
        if one_row and not is_sequence(values):
            values = [values]
        if not is_sequence(values):
            is_unfit = isinstance(values, str | bytes | Mapping | set | np.ndarray)
            if is_unfit or not isinstance(values, Iterable):
                remedy = "Pass a list with a value for each row"
                if name == "y":
                    remedy += ", or name a column in create with target="
                raise InvalidInput(f"{name} is {shown(values)}. {remedy}.", options=[name])
            values = list(values)
        shape = getattr(values, "shape", ())
        if len(shape) > 1:
            if shape[1:] != (1,):
                raise InvalidInput(
                    f"{name} has the shape {tuple(shape)}. Pass one value for each row.", options=[name]
                )
            values = np.asanyarray(values.toarray() if hasattr(values, "toarray") else values).flatten()
            values = np.asarray(values).reshape(-1) if isinstance(values, np.matrix) else values
        self.values = values
        self.size = len(values)
        self._cut = slicer(values)

    def between(self, start: int, stop: int) -> list[Any]:
        return listed(self._cut(start, stop))

    def check_size(self, rows: int, *, at_least: bool = False) -> None:
        if rows > self.size or (rows < self.size and not at_least):
            count = f"more than {self.size:,}" if at_least else f"{rows:,}"
            raise InvalidInput(
                f"{self._name} has {self.size:,} values, but the data has {count} rows. Give one a row.",
                options=[self._name],
            )


@dataclass
class Arguments:
    """What a call gave beside its data."""

    per_row: dict[str, PerRow] = field(default_factory=dict)
    shared_metadata: dict[str, Any] | None = None
    weight_column: str | None = None
    unlabelled: str | None = None
    """See `UNLABELLED`."""
    extras: Extras | None = None
    """Set if the data is a frame from `to_pandas`."""
    classes: Callable[[], list[Label]] = list
    """Reads those of the collection."""
    replaces: bool = False
    """Whether the rows overwrite stored ones."""
    may_lack_ids: bool = False
    """Whether the rows may come without the collection's id column."""
    stored: Stored | None = None
    """Those stored ones, once the load's transaction has begun."""

    def needs_targets(self, task: Task | None) -> bool:
        """Whether data that brings no targets at all is an error."""
        predicts = target_for(task).predicts
        if not predicts and "y" in self.per_row:
            raise InvalidInput(f"{keyword('task', task)} has no targets. Leave out y.", options=["y"])
        return predicts and self.unlabelled != "keep"

    def no_targets(self, remedy: str | None = None, *, is_first: bool = False) -> InvalidInput:
        remedy = remedy or "Pass y, or create the collection with target= naming a column"
        if self.unlabelled:
            remedy += '. To label the rows later, pass unlabelled="keep"'
            if is_first:
                remedy += '; only to find similar rows, task="search"'
        return InvalidInput(f"There are no targets. {remedy}.")

    def check_size(self, rows: int, *, at_least: bool = False) -> None:
        for argument in self.per_row.values():
            argument.check_size(rows, at_least=at_least)
