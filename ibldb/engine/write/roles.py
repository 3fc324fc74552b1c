"""Gives a role to a column that a stored collection has already, as a feature or in its metadata."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ibldb.common.labels import from_literal
from ibldb.engine.write import alter
from ibldb.engine.write.rewrite import Filled
from ibldb.errors import InvalidInput, NotFound, shown, suggestion
from ibldb.io.checks import checked_scopes, metadata_value
from ibldb.io.roles import column_name
from ibldb.io.times import checked_times
from ibldb.model import codec
from ibldb.model.reshape import altered
from ibldb.model.schema import Roles, Schema
from ibldb.postgres.session import Row, Session
from ibldb.repository import reading
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import conditions
from ibldb.repository.handle import Handle
from ibldb.repository.reading import CELLS, ID, METADATA, NUMBERS
from ibldb.repository.view import View

# For each role, what refuses the values that cannot serve it. It takes the column's name, them, and their rows' names.
_CHECKS: dict[str, Callable[[str, Sequence[Any], Callable[[int], str]], object]] = {
    "scope": checked_scopes,
    "time": checked_times,
}


def take_on(handle: Handle, given: Mapping[str, Any]) -> None:
    """`given` has the name of a column for each role. It is one change, which an undo takes back."""
    columns = {role: column_name(name, role) for role, name in given.items()}

    def work(session: Session, entry: Entry) -> Entry:
        if all(getattr(entry.schema.roles, role) == name for role, name in columns.items()):
            return entry
        for role, name in columns.items():
            _check(session, entry, role, name)
        moved = [name for name in columns.values() if name in entry.schema.positions]
        if not entry.schema.positions.keys() - moved:
            raise InvalidInput("That would leave no feature. First add another with alter().")
        schema = altered(entry.schema, Schema(), moved)
        schema = replace(
            schema,
            roles=_with_roles(schema.roles, columns),
            left_out={name: why for name, why in schema.left_out.items() if name not in columns.values()},
            conventions=entry.schema.conventions,
        )
        new = replace(entry, schema=schema, roles=_with_roles(entry.roles, columns))
        filled = _filled(session, entry, columns, moved)
        return alter.apply(handle.store, session, entry, new, moved, moved, filled, None, {})

    handle.entry = handle.change(work)


def _with_roles(roles: Roles, columns: Mapping[str, Any]) -> Roles:
    names = columns.values()
    kinds = {name: kind for name, kind in roles.kinds.items() if name not in names}
    ignore = tuple(name for name in roles.ignore if name not in names)
    return replace(roles, kinds=kinds, ignore=ignore, **columns).with_special_as_metadata()


def _check(session: Session, entry: Entry, role: str, name: str) -> None:
    schema = entry.schema
    roles = schema.roles
    if not entry.generation:
        raise InvalidInput(
            f"The collection has no data yet. Create it again, and name {role} there.", options=[role]
        )
    if schema.is_array:
        raise InvalidInput(f"{role} names a column, but an array has none. Load a table.", options=[role])
    taken = {"target": roles.target, "id column": roles.id_column} | roles.special
    for other, column in taken.items():
        if column == name and other != role:
            raise InvalidInput(
                f"Column {shown(name)} is the {other}. Name another in {role}.", options=[role]
            )
    if name in schema.positions or name in roles.metadata_columns:
        return
    if conditions.stored_keys(session, entry, [name]):
        return
    if name in schema.known_names:
        raise InvalidInput(
            f"The values of {shown(name)} were not stored. First add them with alter(), naming it in kinds.",
            options=["kinds"],
        )
    known = [*schema.positions, *roles.metadata_columns]
    raise NotFound(f"There is no column {shown(name)} for {role}. {suggestion(name, known)}")


def _filled(session: Session, entry: Entry, columns: Mapping[str, str], moved: list[str]) -> Iterator[Filled]:
    """Every instance, checked, with the features that become its metadata."""
    for chunk in reading.everything(session, View(entry)):
        gained = [_as_metadata(entry, row, moved) for row in chunk]
        documents = [(row[METADATA] or {}) | more for row, more in zip(chunk, gained, strict=True)]
        for role, name in columns.items():
            _CHECKS[role](name, [document.get(name) for document in documents], _by_id(chunk))
        yield Filled(chunk, {}, gained)


def _as_metadata(entry: Entry, row: Row, names: list[str]) -> dict[str, Any]:
    features = codec.features(entry.schema, row[CELLS], row[NUMBERS]) if names else {}
    return {name: metadata_value(features[name], shown(name)) for name in names if features[name] is not None}


def _by_id(chunk: Sequence[Row]) -> Callable[[int], str]:
    return lambda row: f"the instance {shown(from_literal(chunk[row][ID]))}"
