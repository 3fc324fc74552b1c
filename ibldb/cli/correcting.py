"""The commands that work on stored instances."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

from ibldb.cli import parsing
from ibldb.cli.options import Common, Name, Output, Reading, Where, argument
from ibldb.cli.output import counted, show, show_json_list
from ibldb.errors import notify, shown

if TYPE_CHECKING:
    from ibldb.labels import Label


def get(
    name: Name, ids: Annotated[list[str], argument("ID...", "The ids.")], common: Common, output: Output = "-"
) -> None:
    """List the instances with these ids."""
    from ibldb.cli import rows, typed

    with common.collection(name) as collection:
        found = collection.get(typed.ids(collection, ids))
    if common.json and output == "-":
        show_json_list(found)
        return
    names = rows.instance_names(collection._handle.entry.schema, ["id"])
    rows.write(common, output, names, [[[i.id, *rows.instance_cells(i)] for i in found]], align=True)


def relabel(
    name: Name,
    targets: Annotated[
        list[str], argument("TARGETS", "id=target pairs, or a file with the columns id and target.")
    ],
    common: Common,
    reading: Reading,
) -> None:
    """Give instances new targets, all or none."""
    from ibldb.cli import typed
    from ibldb.ingest.sources import open_table

    with common.collection(name) as collection:
        if typed.names_a_file(targets):
            table = open_table(reading.file(targets[0]))
        else:
            given = parsing.assignments(targets, "The command", "id=target, or name one file")
            table = typed.Words({"id": list(given), "target": list(given.values())}, reading.file("-"))
        changes, classes = typed.new_targets(collection, table), collection.classes
        size = collection.relabel(changes)
    _point_out_new(changes.values(), classes)
    show(common, {"name": name, "relabelled": size}, f"Relabelled {counted(size, 'instance')} in {name}.")


def delete(
    name: Name,
    common: Common,
    ids: Annotated[list[str] | None, argument("ID...", "The ids.")] = None,
    where: Where = None,
) -> None:
    """Remove the instances with these ids, or that match a filter."""
    from ibldb.cli import typed

    with common.collection(name) as collection:
        size = collection.delete(typed.ids(collection, ids) if ids else None, where=parsing.where(where))
    show(common, {"name": name, "deleted": size}, f"Deleted {counted(size, 'instance')} from {name}.")


def _point_out_new(targets: "Iterable[Label]", classes: "list[Label]") -> None:
    """A slip of the finger makes a class as readily as a decision does."""
    from ibldb.labels import order

    if classes and (new := set(map(order, targets)) - set(map(order, classes))):
        notify(f"These classes are new: {shown([label for _, label in sorted(new)], 200)}.")
