"""Finds a table's columns by their names, and names the columns of the stored rows."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Any

from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.features.schema import Schema
from ibldb.features.values import listed
from ibldb.ingest.table import Chunk, Table
from ibldb.wording import option

_SPACING = re.compile(r"[\s_]+|(?<=\w)-(?=\w)")


def written_names(schema: Schema) -> tuple[str, str]:
    """What the ids and the targets are called in a table of the stored rows, where features keep their names."""
    features = ["features"] if schema.is_array else [column.name for column in schema.columns]
    ids = unused_name(schema.roles.id_column or "id", features)
    return ids, unused_name(schema.roles.target or "target", [*features, ids])


def unused_name(name: str, taken: list[str]) -> str:
    """SQL engines that read Parquet ignore the letter case of names."""
    while name.casefold() in map(str.casefold, taken):
        name += "_"
    return name


def folded(name: str) -> str:
    """A name without its letter case and spacing."""
    return _SPACING.sub("", unicodedata.normalize("NFKC", name).casefold())


class ColumnFinder:
    """Finds columns in a table: by their exact name, else in another letter case or spacing."""

    def __init__(self, table: Table, known: Collection[str]) -> None:
        self._table, self._known = table, known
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
                f"{option('delimiter', ' ')}, which also names any line that has too few or too many."
            )
        raise InvalidInput(f"There is no column {shown(name)}{role} in {self._table.name}. {remedy}{other}")


def names_listed(names: list[str]) -> str:
    return ", ".join(map(shown, names[:10])) + (f" and {len(names) - 10:,} more" if names[10:] else "")


def values_at(chunk: Chunk, positions: Sequence[int]) -> Any:
    """The values of a column that `ColumnFinder` found."""
    if len(positions) == 1:
        return chunk.columns[positions[0]]
    if not positions:
        return [chunk.absent] * chunk.size
    spellings = zip(*(listed(chunk.columns[i]) for i in positions), strict=True)
    return [next((value for value in values if value is not None), None) for values in spellings]
