"""What a table's columns are for, as the user and the source say: the target, ids, metadata, or nothing."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import replace
from itertools import chain, combinations
from typing import Any

from ibldb.common.labels import Task, check_text
from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.io.names import folded
from ibldb.io.table import Table, clean_name
from ibldb.model.columns import KINDS
from ibldb.model.columns.category import checked_levels
from ibldb.model.schema import SPECIAL_ROLES, Roles, Schema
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
    places = [name for place, parts in roles.locations.items() for name in (place, *parts)]
    # A metadata column may have one more role, and so may a column in kinds.
    single = {role: [getattr(roles, role)] for role in ("target", "id_column", *SPECIAL_ROLES)}
    _refuse_clashes(**single, locations=places, ignore=roles.ignore)
    _refuse_clashes(metadata_columns=roles.metadata_columns, ignore=roles.ignore)
    _refuse_clashes(kinds=roles.kinds, locations=places)
    return roles.with_special_as_metadata()


def _refuse_clashes(**named: Iterable[str | None]) -> None:
    for (role, names), (other, others) in combinations(named.items(), 2):
        name = min(filter(None, set(names).intersection(others)), default=None)
        if name:
            raise InvalidInput(
                f"Column {shown(name)} is named in {other}, but has another role in {role}. Give it one only.",
                options=[role, other],
            )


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
