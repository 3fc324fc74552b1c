"""The commands that work on stored instances."""

from typing import Annotated

from ibldb.cli import parsing
from ibldb.cli.options import Common, FileFlags, Name, Output, Where, argument, option
from ibldb.cli.output import show, show_json_list
from ibldb.common.display import counted
from ibldb.errors import InvalidInput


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


def find(
    name: Name,
    common: Common,
    words: Annotated[
        list[str] | None, argument("WORD...", "Each must be part of the id or of a value.")
    ] = None,
    target: Annotated[str | None, option("TARGET", "Only instances that have this target.")] = None,
    where: Where = None,
    limit: Annotated[int, option("N", "At most this many instances; by default 100.")] = 100,
    offset: Annotated[int, option("N", "Pass over this many first.")] = 0,
    output: Output = "-",
) -> None:
    """List the instances that hold some words, newest first."""
    from ibldb.cli import inputs, tables

    with common.collection(name) as collection:
        label = None if target is None else inputs.targets(collection, [target])[0]
        found = collection.find(
            " ".join(words or ()), target=label, where=parsing.where(where), limit=limit, offset=offset
        )
        tables.write_instances(common, output, collection, found)


def count_classes(name: Name, common: Common, where: Where = None) -> None:
    """Count the instances of each class."""
    from ibldb.cli import tables

    with common.collection(name) as collection:
        counts = collection.count_classes(parsing.where(where))
    tables.write(common, "-", ["target", "instances"], [list(map(list, counts.items()))], align=True)


def count(name: Name, common: Common, where: Where = None) -> None:
    """Count the instances, or those that match a filter."""
    with common.collection(name) as collection:
        size = collection.count(parsing.where(where))
    show(common, {"name": name, "instances": size}, str(size))


def correct(
    name: Name,
    queries: Annotated[
        list[str], argument("QUERY", "One row, as column=value pairs or as its values; or a file.")
    ],
    common: Common,
    reading: FileFlags,
    to: Annotated[
        str | None, option("TARGET", "The right target, unless the rows have the target column.")
    ] = None,
    ids: Annotated[list[str] | None, option("LIST", "An id for each row.")] = None,
    metadata: Annotated[list[str] | None, option("PAIRS", "key=value pairs to store with every row.")] = None,
) -> None:
    """Store rows as corrections. An identical query then gets their target.

    Of a file that `decide` wrote, it takes only the rows that have been edited.
    """
    from ibldb.cli import inputs, review_file

    with common.collection(name) as collection:
        table = inputs.queries(queries, reading, collection)
        edits = review_file.edits(table, collection)
        if edits and (to is not None or ids):
            raise InvalidInput(
                "A file of decisions takes neither --to nor --ids. Fill in its column correction."
            )
        targets, remark = None, ""
        if edits:
            new = review_file.without_repeats(edits, collection)
            table, targets = new.rows, new.targets
            remark = f" {counted(edits.untouched, 'row was', 'rows were')} not edited."
            if len(new.targets) < len(edits.targets):
                remark += f" {counted(len(edits.targets) - len(new.targets), 'edit was', 'edits were')} stored already."
        elif to is not None:
            targets = inputs.targets(collection, [to]) * sum(chunk.size for chunk in table.chunks())
        named = inputs.ids(collection, parsing.listed(ids)) if ids else None
        stored = []
        if targets != []:
            stored = collection.correct(table, targets, ids=named, metadata=parsing.metadata(metadata))
    result = {"name": name, "corrected": len(stored), "ids": stored}
    show(common, result, f"Stored {counted(len(stored), 'correction')} in {name}.{remark}")


def relabel(
    name: Name,
    targets: Annotated[
        list[str],
        argument(
            "TARGETS", "id=target pairs, or a file with the columns id and target. With --where, one target."
        ),
    ],
    common: Common,
    reading: FileFlags,
    where: Where = None,
) -> None:
    """Give instances new targets, all or none."""
    from ibldb.cli import inputs

    with common.collection(name) as collection:
        if where is None:
            size = collection.relabel(inputs.corrections(targets, reading))
        elif len(targets) == 1:
            size = collection.relabel(inputs.targets(collection, targets)[0], where=parsing.where(where))
        else:
            raise InvalidInput(f"With --where, give one target for all that match, not {len(targets)}.")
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
