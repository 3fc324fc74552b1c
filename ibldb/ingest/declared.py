"""The roles that a source itself gives its columns: a target, an index, an object whose fields are columns."""

from dataclasses import replace

from ibldb.features.schema import Roles, Schema
from ibldb.ingest.files.table import Table
from ibldb.ingest.roles import folded, named_by


def with_declared(roles: Roles, table: Table) -> Roles:
    """The caller's roles, and the table's own for the columns that the caller does not name."""
    if not (table.targets or table.non_features or table.nested):
        return roles
    taken = set(map(folded, named_by(roles)))
    named = taken.union(map(folded, roles.kinds))
    target, others = roles.target, [*table.non_features]
    if len(table.targets) > 1:
        others += table.targets
    elif table.targets and target is None and folded(table.targets[0]) not in taken:
        target = table.targets[0]
    for field, parents in table.nested.items():
        # An object's fields take its place, unless it has a role as a whole.
        others += [*parents, field] if named.intersection(map(folded, parents)) else parents
    ignored = [name for name in dict.fromkeys(others) if folded(name) not in named]
    return replace(roles, target=target, ignore=(*roles.ignore, *ignored))


def needless(table: Table, schema: Schema) -> set[int]:
    """Where the columns are that nobody expects to be stored as features."""
    names = {*table.non_features}
    if table.nested:
        opened = {table.nested[column.name][0] for column in schema.columns if column.name in table.nested}
        names.update(field for field, parents in table.nested.items() if parents[0] not in opened)
        names.update(
            parent for parents in table.nested.values() if parents[0] in opened for parent in parents
        )
    return {i for i, name in enumerate(table.names) if name in names}
