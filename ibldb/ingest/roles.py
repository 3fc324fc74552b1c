"""Which of a table's columns is which: the roles that users and sources give, and matching by name."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import Any

from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.features.columns import KINDS
from ibldb.features.columns.ordered import checked_levels
from ibldb.features.schema import Roles, Schema
from ibldb.features.values import listed
from ibldb.ingest.files.table import Chunk, Table, clean_name
from ibldb.knn.targets import target_for
from ibldb.labels import Task, check_text
from ibldb.wording import either, option

_KINDS = {kind: kind for kind in KINDS if kind != "place"} | {
    alias: c.kind for c in KINDS.values() for alias in c.aliases
}
_SPACING = re.compile(r"[\s_]+|(?<=\w)-(?=\w)")


def check_roles(
    *, target: Any, id_column: Any, metadata_columns: Any, ignore: Any, kinds: Any, locations: Any = None
) -> Roles:
    """The arguments of `create` that say what columns are for. Each may be None."""
    roles = Roles(
        None if target is None else column_name(target, "target"),
        None if id_column is None else column_name(id_column, "id_column"),
        column_names(metadata_columns, "metadata_columns"),
        column_names(ignore, "ignore"),
        _kinds(kinds),
        _locations(locations),
    )
    for place, parts in roles.locations.items():
        if clash := {place, *parts} & {roles.target, roles.id_column, *roles.ignore, *roles.kinds}:
            raise InvalidInput(
                f"Column {shown(min(clash))} is in {option('locations')}, but also has a role or kind. Give it one."
            )
    for name in roles.ignore:
        if name in (roles.target, roles.id_column, *roles.metadata_columns):
            raise InvalidInput(
                f"Column {shown(name)} is in {option('ignore')}, but also has a role. Give it one only."
            )
    if roles.target is not None and roles.target == roles.id_column:
        raise InvalidInput(
            f"Column {shown(roles.target)} is both {option('target')} and {option('id_column')}. "
            "Give it one role."
        )
    return roles


def column_name(name: Any, role: str) -> str:
    is_name = isinstance(name, str) or (hasattr(type(name), "__index__") and not isinstance(name, bool))
    if not is_name or getattr(name, "ndim", False) or not clean_name(name):
        raise InvalidInput(f"{option(role)} has {shown(name)}. Pass a column's name.")
    return check_text(clean_name(name), f"A name in {option(role)}")


def column_names(names: Any, role: str) -> tuple[str, ...]:
    if names is None:
        return ()
    several = isinstance(names, Iterable) and not isinstance(names, str | bytes)
    return tuple(dict.fromkeys(column_name(name, role) for name in (names if several else [names])))


def _kinds(kinds: Any) -> dict[str, str | list[str]]:
    if kinds is not None and not isinstance(kinds, Mapping):
        raise InvalidInput(f'kinds is {shown(kinds)}. Pass a dict, such as {{"zip": "category"}}.')
    checked: dict[str, str | list[str]] = {}
    for name, kind in (kinds or {}).items():
        if isinstance(kind, Iterable) and not isinstance(kind, str | bytes | Set | Mapping):
            checked[column_name(name, "kinds")] = checked_levels(name, kind)
            continue
        if not isinstance(kind, str) or kind not in _KINDS:
            remedy = suggestion(kind, _KINDS)
            if isinstance(kind, str) and kind == "place":
                remedy = f"A place has two columns, so name them in {option('locations')}."
            raise InvalidInput(f"The kind of {shown(name)} is {shown(kind)}. {remedy}")
        checked[column_name(name, "kinds")] = _KINDS[kind]
    return checked


def _locations(locations: Any) -> dict[str, list[str]]:
    given = {} if locations is None else locations
    if isinstance(given, Mapping) and all(isinstance(parts, list | tuple) for parts in given.values()):
        checked = {
            column_name(name, "locations"): list(column_names(given[name], "locations")) for name in given
        }
        if all(
            len(parts) == len(given[name]) == 2 for name, parts in zip(given, checked.values(), strict=False)
        ):
            return checked
    example = either('{"place": ("lat", "lon")}', "place=lat:lon")
    raise InvalidInput(
        f"{option('locations')} is {shown(locations)}. Name each place's two columns, as in {example}."
    )


def named_by(roles: Roles) -> list[str]:
    """The columns that the roles keep from being features."""
    names = (roles.target, roles.id_column, *roles.metadata_columns, *roles.ignore)
    return [name for name in names if name is not None]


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


def with_declared(roles: Roles, table: Table, task: Task | None) -> Roles:
    """The caller's roles, and the table's own for the columns that the caller does not name."""
    if not (table.targets or table.non_features or table.nested):
        return roles
    taken = set(map(folded, named_by(roles)))
    named = taken.union(map(folded, chain(roles.kinds, *roles.locations.values())))
    target, others = roles.target, [*table.non_features]
    if len(table.targets) > 1:
        others += table.targets
    elif table.targets and target is None and folded(table.targets[0]) not in taken:
        target = table.targets[0]
    for field, parents in table.nested.items():
        # An object's fields take its place, unless it has a role as a whole.
        others += [*parents, field] if named.intersection(map(folded, parents)) else parents
    ignored = [name for name in dict.fromkeys(others) if folded(name) not in named]
    if target and not target_for(task).predicts:
        # There is nothing to predict, so a file's own target is kept to filter by.
        roles, target = replace(roles, metadata_columns=(*roles.metadata_columns, target)), None
    return replace(roles, target=target, ignore=(*roles.ignore, *ignored))


def needless(table: Table, schema: Schema) -> set[int]:
    """Where the columns are that nobody expects to be stored as features."""
    names = {*table.non_features}
    if table.nested:
        read = (name for column in schema.columns for name in (column.name, *column.parts))
        opened = {table.nested[name][0] for name in read if name in table.nested}
        names.update(field for field, parents in table.nested.items() if parents[0] not in opened)
        names.update(
            parent for parents in table.nested.values() if parents[0] in opened for parent in parents
        )
    return {i for i, name in enumerate(table.names) if name in names}
