"""The commands that work on stored instances."""

from typing import Annotated

from ibldb.cli import parsing
from ibldb.cli.options import Common, FileFlags, Name, Output, Where, argument
from ibldb.cli.output import show, show_json_list
from ibldb.common.display import counted


def get(
    name: Name, ids: Annotated[list[str], argument("ID...", "The ids.")], common: Common, output: Output = "-"
) -> None:
    """List the instances with these ids."""
    from ibldb.cli import inputs, tables

    with common.collection(name) as collection:
        tables.write_instances(common, output, collection, collection.get(inputs.ids(collection, ids)))


def suggest(
    name: Name,
    n: Annotated[int, argument("N", "How many.")],
    common: Common,
    where: Where = None,
    output: Output = "-",
) -> None:
    """List the unlabelled instances that are most worth a label."""
    from ibldb.cli import tables

    with common.collection(name) as collection:
        tables.write_instances(common, output, collection, collection.suggest(n, where=parsing.where(where)))


def rows(name: Name, common: Common, where: Where = None, output: Output = "-") -> None:
    """List all the instances, or those that match a filter, as the table that they came from."""
    from ibldb.cli import tables

    with common.collection(name) as collection:
        table = collection.to_arrow(parsing.where(where))
    chunks = (batch.to_pylist() for batch in table.to_batches())
    if common.json and output == "-":
        show_json_list(row for chunk in chunks for row in chunk)
    else:
        cells = ([list(row.values()) for row in chunk] for chunk in chunks)
        tables.write(common, output, table.column_names, cells, align=True)


def count(name: Name, common: Common, where: Where = None) -> None:
    """Count the instances, or those that match a filter."""
    with common.collection(name) as collection:
        size = collection.count(parsing.where(where))
    show(common, {"name": name, "instances": size}, str(size))


def relabel(
    name: Name,
    targets: Annotated[
        list[str], argument("TARGETS", "id=target pairs, or a file with the columns id and target.")
    ],
    common: Common,
    reading: FileFlags,
) -> None:
    """Give instances new targets, all or none."""
    from ibldb.cli import inputs

    with common.collection(name) as collection:
        size = collection.relabel(inputs.corrections(targets, reading))
    show(common, {"name": name, "relabelled": size}, f"Relabelled {counted(size, 'instance')} in {name}.")


def delete(
    name: Name,
    common: Common,
    ids: Annotated[list[str] | None, argument("ID...", "The ids.")] = None,
    where: Where = None,
) -> None:
    """Remove the instances with these ids, or that match a filter."""
    from ibldb.cli import inputs

    with common.collection(name) as collection:
        named = inputs.ids(collection, ids) if ids else None
        size = collection.delete(named, where=parsing.where(where))
    show(common, {"name": name, "deleted": size}, f"Deleted {counted(size, 'instance')} from {name}.")
