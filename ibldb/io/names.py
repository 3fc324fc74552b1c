"""Finds a table's columns by their names, and names the columns of the stored rows."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any

from ibldb.common.labels import MAX_BYTES
from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.io.table import Chunk, Table
from ibldb.model.schema import Roles, Schema
from ibldb.model.values import listed

_SPACING = re.compile(r"[\s_]+|(?<=\w)-(?=\w)")


ARRAY_COLUMN = "features"
"""The column that holds an array's rows in a table of the stored rows."""


def written_names(schema: Schema) -> tuple[str, str]:
    """What the ids and the targets are called in a table of the stored rows, where features keep their names."""
    features = [ARRAY_COLUMN] if schema.is_array else [column.name for column in schema.columns]
    ids = unused_name(schema.roles.id_column or "id", features)
    return ids, unused_name(schema.roles.target or "target", [*features, ids])


def target_name(roles: Roles) -> str:
    """What the conventions call the targets, which may have come without a column."""
    return roles.target or _with_underscores("target", roles.metadata_columns)


def weights_name(schema: Schema) -> str:
    """What the weights are called in a table of the stored rows."""
    return _with_underscores("sample_weight", _names_of_rows(schema))


def metadata_names(schema: Schema, keys: Iterable[str], *, has_targets: bool) -> dict[str, str]:
    """The column of each metadata key in a table of the stored rows. The ids and the targets need no second one."""
    roles = schema.roles
    twice = {roles.id_column, roles.target}.intersection(roles.metadata_columns)
    names = {key: key for key in keys if key not in twice}
    reserved = _names_of_rows(schema) | {weights_name(schema)}
    if has_targets:
        reserved.add(written_names(schema)[1])
    for key in sorted(reserved.intersection(names)):
        names[key] = _with_underscores(key, reserved.union(names.values()))
    return names


def _names_of_rows(schema: Schema) -> set[str]:
    return {written_names(schema)[0], *([ARRAY_COLUMN] if schema.is_array else schema.inputs)}


def _with_underscores(name: str, taken: Collection[str]) -> str:
    while name in taken:
        name += "_"
    return name


def unused_name(name: str, taken: list[str]) -> str:
    """SQL engines that read Parquet ignore the letter case of names."""
    while name.casefold() in map(str.casefold, taken):
        name += "_"
    return name


@lru_cache(maxsize=4096)
def _folded(name: str) -> str:
    return _SPACING.sub("", unicodedata.normalize("NFKC", name).casefold())


def folded(name: str) -> str:
    """A name without its letter case and spacing."""
    # No column has so long a name, and normalising can make a text 18 times as long.
    if len(name) > MAX_BYTES:
        return name
    return _folded(name)


class ColumnFinder:
    """Finds columns in a table: by their exact name, else in another letter case or spacing."""

    def __init__(self, table: Table, known: Collection[str]) -> None:
        self._table = table
        self._known = known
        self._positions = {name: i for i, name in enumerate(table.names)}
        self.used: set[int] = set()

    @cached_property
    def _alike(self) -> dict[str, list[int]]:
        # A column that is known under its own name never stands in for another.
        alike: dict[str, list[int]] = {}
        for name in sorted(self._positions.keys() - self._known):
            alike.setdefault(folded(name), []).append(self._positions[name])
        return alike

    def find(self, name: str) -> list[int]:
        """Where the column is. Only rows that name their own values can have it under several spellings."""
        found = [self._positions[name]] if name in self._positions else []
        if (self._table.keyed or not found) and self._alike:
            found += self._alike.get(folded(name), [])
        if len(found) > 1 and not self._table.keyed:
            names = " and ".join(shown(self._table.names[i]) for i in found[:2])
            raise InvalidInput(f"Both {names} in {self._table.name} could be {shown(name)}. Rename one.")
        self.used.update(found)
        return found

    def take(self, name: str | None) -> int | None:
        """Where the column of exactly this name is, unless it has another use already."""
        place = self._positions.get(name or "")
        if place is None or place in self.used:
            return None
        self.used.add(place)
        return place

    def unused(self) -> list[str]:
        return [name for name, place in self._positions.items() if place not in self.used]

    def require(self, name: str, role: str = "", other: str = "") -> list[int]:
        """Where the column is, or an error that says what it was wanted for, and ends in any `other` remedy."""
        if found := self.find(name):
            return found
        spare = [other for other in self._table.names if other not in self._known]
        remedy = suggestion(name, spare or self._table.names)
        if not role and not remedy.startswith("Did"):
            remedy = "Add it, with empty cells where its values are unknown."
            remedy += f" Or rename the one that holds it, if any: {names_listed(spare)}." if spare else ""
        lone, *others = self._table.names or [""]
        if self._table.file and self._table.textual and not others and name in lone.split():
            remedy = (
                f"It was read as the one column {shown(lone)}. If spaces separate its cells, pass "
                f'delimiter=" ", which also names any line that has too few or too many.'
            )
        raise InvalidInput(f"There is no column {shown(name)}{role} in {self._table.name}. {remedy}{other}")


def names_listed(names: list[str]) -> str:
    return ", ".join(map(shown, names[:10])) + (f" and {len(names) - 10:,} more" if names[10:] else "")


def mentions(table: Table, chunk: Chunk, name: str, places: Sequence[int], row: int) -> bool:
    """Whether the row has this column, be it blank. An object that is None has all of its fields."""
    if places or "." not in name:
        return chunk.mentions(places, row)
    objects = (i for i, other in enumerate(table.names) if name.startswith(f"{other}."))
    return any(chunk.mentions([i], row) and chunk.columns[i][row] is None for i in objects)


def values_at(chunk: Chunk, positions: Sequence[int]) -> Any:
    """The values of a column that `ColumnFinder` found."""
    if len(positions) == 1:
        return chunk.columns[positions[0]]
    if not positions:
        return [chunk.absent] * chunk.size
    spellings = zip(*(listed(chunk.columns[i]) for i in positions), strict=True)
    return [next((value for value in values if value is not None), None) for values in spellings]
