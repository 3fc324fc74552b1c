"""What each kind of column does: infer, parse, fit, encode, and take its share of a distance.

A value is parsed to its canonical form, which is stored. A column then reaches the vector in one of two ways.
It gives measures, numbers whose statistics and scaling are the same for all kinds. Or it is an `EncodedColumn`,
which is fitted and encoded in its own way.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from ibldb.common.labels import Task
from ibldb.model.encodings.base import Encoding, Fitted, Fitter
from ibldb.model.values import Floats
from ibldb.settings import Settings


class Observed(Protocol):
    """What the first data showed of a column. `io.profile.ColumnProfile` gathers it, and explains each part."""

    name: str
    counts: Counter[str]
    traits: set[str]
    distinct: dict[str, str]
    widths: Counter[int]
    unit: str
    is_crowded: bool

    @property
    def form_of_names(self) -> str: ...
    def form_of(self, sort: str | None) -> str: ...


class Spelling(Protocol):
    """How one source writes a column's values. `io.value_reader.Spelling` knows, and explains each part."""

    @property
    def markers(self) -> frozenset[str]: ...
    @property
    def missing_numbers(self) -> list[float]: ...
    @property
    def remedy(self) -> str: ...
    def is_gap(self, value: Any) -> bool: ...
    def amount(self, text: str, unit: str) -> int | float | None: ...
    def number_of_name(self, text: str, form: str) -> int | float | None: ...
    def numbers(self, values: Any) -> Floats | None: ...
    def time(self, text: str) -> str | None: ...


class Measures(NamedTuple):
    """A column's part of the statistics. It encodes as `(value - centre) / spread`, or as `fill` if missing."""

    fill: Floats
    centre: Floats
    spread: Floats
    mean: Floats
    deviation: Floats


@dataclass(frozen=True)
class Column(ABC):
    """One feature of a table."""

    name: str
    width: int = 1
    """How many numbers stand for a value."""
    form: str = ""
    """The type that the values came in, such as "int" or "date", in which `restore` hands a value back."""

    parts: tuple[str, ...] = ()
    """The table's columns that hold a value between them, if it is not in one under the feature's own name."""
    unit: str = ""
    """What text may have beside a number, such as "$" or "kg"; or `DURATION`."""

    kind: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    """Other words for the kind in `kinds`."""
    in_block: ClassVar[bool] = False
    """Whether its values are arrays, kept in `Rows.block`. Otherwise they are JSON values in `Rows.values`."""
    is_nominal: ClassVar[bool] = False
    """Whether its values are names, whatever they look like."""
    is_one_hot: ClassVar[bool] = False
    """Whether each of its values is a category that the statistics list, and `forget` has to erase there."""
    is_text: ClassVar[bool] = False
    """Whether its values are compared by their wording."""
    task: ClassVar[Task] = "classification"
    """What a target of this kind asks for."""

    @property
    def inputs(self) -> tuple[str, ...]:
        """The columns that a table holds it in."""
        return self.parts or (self.name,)

    @property
    def embedding_width(self) -> int:
        """How many numbers `complete` stores with each value."""
        return 0

    @property
    def sort(self) -> str | None:
        """How a filter's range compares its values: as a "number", a "time" or "text". With None, it is refused."""
        return None

    @classmethod
    def objection(cls, observed: Observed) -> str | None:
        """Why such values should be no feature, unless the user asks for it."""
        return None

    @classmethod
    def infer(cls, observed: Observed) -> Self:
        """The column of this kind that suits the values."""
        return cls(observed.name, form=observed.form_of(cls.kind))

    @abstractmethod
    def parse(self, value: Any, spelling: Spelling) -> Any:
        """The canonical form of a `plain` value other than None, or None if it means missing. Raises `BadValue`."""

    def parse_all(self, values: Any, spelling: Spelling) -> list[Any] | None:
        """What `parse` would give for each value, if there is a quicker way to it."""
        return None

    def parse_ordinary(self, value: Any) -> Any:
        """The canonical form of a value that means the same in every `Spelling`, or else None."""
        return None

    def complete(self, values: list[Any]) -> list[Any]:
        """Canonical values, with anything that is worked out in batches and stored with them, such as embeddings."""
        return values

    def stack(self, values: list[Any]) -> NDArray[Any]:
        """With `in_block`, the values as its part of the block. A missing one is a row of NaN."""
        block = np.full((len(values), self.width), np.nan, self.form or np.float64)
        for row, value in enumerate(values):
            if value is not None:
                block[row] = value
        return block

    def restore(self, value: Any) -> Any:
        """A canonical value other than None, in the type that the user gave it in."""
        return value

    def canonical(self, value: Any) -> Any:
        """The inverse of `restore`."""
        return value

    def measure(self, values: list[Any]) -> Sequence[list[Any]]:
        """`width` lists of numbers, with None for a missing one."""
        return (values,)

    def axes(self, values: list[Any]) -> Sequence[list[Any]]:
        """The values along each axis that the column adds to the grid whose coverage `diagnose` reports."""
        return (values,) if self.is_nominal else self.measure(values)

    def labels(self) -> list[str]:
        """The names of the measures."""
        return [self.name]

    def rescale(self, measures: Measures, settings: Settings) -> None:
        """Set the column's share of the distance, in place. By default each measure counts as one feature."""
        return

    def stand_in(self, fill: Floats) -> Any:
        """The user's value that has these measures, or words for it. None if a gap is compared as missing."""
        return None


class EncodedColumn(Column):
    """A column without measures."""

    @abstractmethod
    def fitter(self) -> Fitter: ...

    @abstractmethod
    def encoding(self, fitted: Fitted, settings: Settings) -> Encoding: ...
