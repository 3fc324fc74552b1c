"""What a table's columns are for, as the user and the source say: the target, ids, metadata, or nothing."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import replace
from itertools import chain
from typing import Any

from ibldb.common.labels import Task, check_text
from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.io.names import folded
from ibldb.io.table import Table, clean_name
from ibldb.model.columns import KINDS
from ibldb.model.columns.category import checked_levels
from ibldb.model.schema import Roles, Schema
from ibldb.model.targets import target_for

WEIGHTS = "it is the sample_weight"
"""The reason under which a schema has the column that its first data took the weights from."""

_KINDS = {kind: kind for kind in KINDS if kind != "place"} | {
    alias: c.kind for c in KINDS.values() for alias in c.aliases
}


def check_roles(
    *,
    target: Any,
    id_column: Any,
    metadata_columns: Any,
    ignore: Any,
    kinds: Any,
    locations: Any = None,
    scope: Any = None,
    time: Any = None,
) -> Roles:
    """The arguments of `create` that say what columns are for. Each may be None."""
    roles = Roles(
        None if target is None else column_name(target, "target"),
        None if id_column is None else column_name(id_column, "id_column"),
        column_names(metadata_columns, "metadata_columns"),
        column_names(ignore, "ignore"),
        _kinds(kinds),
        _locations(locations),
        scope=None if scope is None else column_name(scope, "scope"),
        time=None if time is None else column_name(time, "time"),
    )
    taken = {roles.target, roles.id_column, *chain(*roles.locations.values())}
    for role, name in roles.special.items():
        if name in taken:
            raise InvalidInput(
                f"Column {shown(name)} is named in {role}, but has another role. Give it one only.",
                options=[role],
            )
        taken.add(name)
    roles = roles.with_special_as_metadata()
    for place, parts in roles.locations.items():
        clash = {place, *parts} & {roles.target, roles.id_column, *roles.ignore, *roles.kinds}
        if clash:
            raise InvalidInput(
                f"Column {shown(min(clash))} is in locations, but also has a role or kind. Give it one.",
                options=["locations"],
            )
    for name in roles.ignore:
        if name in (roles.target, roles.id_column, *roles.metadata_columns):
            raise InvalidInput(
                f"Column {shown(name)} is in ignore, but also has a role. Give it one only.",
                options=["ignore"],
            )
    if roles.target is not None and roles.target == roles.id_column:
        raise InvalidInput(
            f"Column {shown(roles.target)} is both target and id_column. Give it one role.",
            options=["target"],
        )
    return roles


def column_name(name: Any, role: str) -> str:
    is_name = isinstance(name, str) or (hasattr(type(name), "__index__") and not isinstance(name, bool))
    if not is_name or getattr(name, "ndim", False) or not clean_name(name):
        raise InvalidInput(f"{role} has {shown(name)}. Pass a column's name.", options=[role])
    return check_text(clean_name(name), f"A name in {role}")


def column_names(names: Any, role: str) -> tuple[str, ...]:
    if names is None:
        return ()
    if not isinstance(names, Iterable) or isinstance(names, str | bytes):
        names = [names]
    return tuple(dict.fromkeys(column_name(name, role) for name in names))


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
                remedy = "A place has two columns, so name them in locations."
            raise InvalidInput(f"The kind of {shown(name)} is {shown(kind)}. {remedy}")
        checked[column_name(name, "kinds")] = _KINDS[kind]
    return checked


def _locations(locations: Any) -> dict[str, list[str]]:
    given = {} if locations is None else locations
    if isinstance(given, Mapping) and all(isinstance(parts, list | tuple) for parts in given.values()):
        checked = {
            column_name(name, "locations"): list(column_names(given[name], "locations")) for name in given
        }
        if all(len(parts) == 2 for parts in (*given.values(), *checked.values())):
            return checked
    example = '{"place": ("lat", "lon")}'
    raise InvalidInput(
        f"locations is {shown(locations)}. Name each place's two columns, as in {example}.",
        options=["locations"],
    )


def named_by(roles: Roles) -> list[str]:
    """The columns that the roles keep from being features."""
    names = (roles.target, roles.id_column, *roles.metadata_columns, *roles.ignore)
    return [name for name in names if name is not None]


def with_declared(roles: Roles, table: Table, task: Task | None) -> Roles:
    """The caller's roles, and the table's own for the columns that the caller does not name."""
    if not (table.targets or table.non_features or table.nested):
        return roles
    taken = set(map(folded, named_by(roles)))
    named = taken.union(map(folded, chain(roles.kinds, *roles.locations.values())))
    target = roles.target
    others = [*table.non_features]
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
        roles = replace(roles, metadata_columns=(*roles.metadata_columns, target))
        target = None
    return replace(roles, target=target, ignore=(*roles.ignore, *ignored))


def needless(table: Table, schema: Schema) -> set[int]:
    """The places of the columns that need no notice when they are not stored: an index, or an object's spare form."""
    names = {*table.non_features}
    if table.nested:
        read = (name for column in schema.columns for name in (column.name, *column.parts))
        opened = {table.nested[name][0] for name in read if name in table.nested}
        names.update(field for field, parents in table.nested.items() if parents[0] not in opened)
        names.update(
            parent for parents in table.nested.values() if parents[0] in opened for parent in parents
        )
    return {i for i, name in enumerate(table.names) if name in names}
