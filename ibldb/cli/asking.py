"""The commands that put queries to a collection."""

import sys
from collections.abc import Iterator, Sequence
from itertools import count
from typing import TYPE_CHECKING, Annotated, Any

import ibldb
from ibldb.cli import parsing
from ibldb.cli.options import Asking, Common, Key, Name, Output, Reading, Where, argument, switch
from ibldb.cli.output import counted, key_names, reworded, show, show_json_list
from ibldb.errors import notify, shown

if TYPE_CHECKING:
    from ibldb.cli.streaming import Stream
    from ibldb.collection import Collection
    from ibldb.ingest.files.table import Table
    from ibldb.labels import Label

Queries = Annotated[
    list[str],
    argument(
        "QUERIES", "A file, or - for standard input; or one query as column=value pairs, or as its values."
    ),
]
Proba = Annotated[bool, switch("--proba", "Add each class's share of the vote.")]


def predict(
    name: Name,
    queries: Queries,
    common: Common,
    asking: Asking,
    reading: Reading,
    proba: Proba = False,
    output: Output = "-",
) -> None:
    """Print the queries as CSV, with a prediction for each."""
    from ibldb.cli import rows

    with common.collection(name) as collection:
        table = _table(collection, queries, reading)
        stream = _stream(collection, table, asking.values(collection), output)
        classes = stream.classes() if proba else []
        if common.json and output == "-":
            show_json_list(_prediction_objects(stream, classes if proba else None))
            return
        chunks = (
            [
                [*record.values(), vote.value, *vote.shares_of(classes)]
                for record, vote in zip(*pair, strict=True)
            ]
            for pair in stream.votes(classes if proba else None)
        )
        rows.write(common, output, _prediction_names(table.own_names, classes), chunks)


def explain(name: Name, queries: Queries, common: Common, asking: Asking, reading: Reading) -> None:
    """Show a prediction with its vote and its neighbours."""
    with common.collection(name) as collection:
        found = collection.explain(_table(collection, queries, reading), **asking.values(collection))
    if common.json:
        show_json_list(map(reworded, found))
    elif found:
        print(*map(reworded, found), sep="\n\n")


def neighbors(
    name: Name, queries: Queries, common: Common, asking: Asking, reading: Reading, output: Output = "-"
) -> None:
    """List the instances nearest to each query."""
    with common.collection(name) as collection:
        stream = _stream(collection, _table(collection, queries, reading), asking.values(collection), output)
        _write_found(common, output, collection, stream.neighbors(), ("id", "distance"))


def lookup(
    name: Name, queries: Queries, common: Common, reading: Reading, where: Where = None, output: Output = "-"
) -> None:
    """List the instances with exactly a query's features."""
    with common.collection(name) as collection:
        options = {"where": parsing.where(where)}
        stream = _stream(collection, _table(collection, queries, reading), options, output)
        _write_found(common, output, collection, stream.matches(), ("id",))


def predict_into(
    name: Name,
    source: Annotated[str, argument("SOURCE", "The SQL table or view of queries, as schema.name.")],
    output: Annotated[str, argument("OUTPUT", "The SQL table to create.")],
    common: Common,
    asking: Asking,
    key: Key = None,
    proba: Proba = False,
    replace: Annotated[bool, switch("--replace", "Replace the output table if it exists.")] = False,
) -> None:
    """Predict the rows of one SQL table into another."""
    with ibldb.connect(common.db) as db:
        collection, queries = db.open(name), db.table(source, key=parsing.listed(key))
        options = asking.values(collection)
        size = collection.predict_into(queries, output, replace=replace, probabilities=proba, **options)
    show(common, {"output": output, "rows": size}, f"Wrote {counted(size, 'row')} to the table {output}.")


def _table(collection: "Collection", queries: list[str], reading: Reading) -> "Table":
    from ibldb.cli import typed

    return typed.queries(queries, reading, collection._handle.entry.schema)


def _stream(collection: "Collection", table: "Table", options: dict[str, Any], output: str) -> "Stream":
    from ibldb.cli.streaming import Stream

    # Rows that reach the screen, directly or through a pipe, would tear a progress bar up.
    is_watched = output == "-" and (sys.stdout.isatty() or not sys.stdout.seekable())
    return Stream(collection, table, options, quiet=is_watched)


def _prediction_names(inputs: Sequence[str], classes: "list[Label]") -> list[str]:
    from ibldb.cli.rows import distinct

    added = distinct(["prediction", *(f"proba_{name}" for name in key_names(classes))], inputs)
    if added[0] != "prediction":
        notify(f"The input has a column 'prediction' already, so the new one is {shown(added[0])}.")
    return [*inputs, *added]


def _prediction_objects(stream: "Stream", classes: "list[Label] | None") -> Iterator[dict[str, Any]]:
    names = key_names(classes or [])
    for records, votes in stream.votes(classes):
        for record, vote in zip(records, votes, strict=True):
            shares = (
                dict(zip(names, vote.shares_of(classes), strict=True)) if classes and vote.shares else None
            )
            yield {"query": record, "prediction": vote.value, "probabilities": shares}


def _write_found(
    common: Common,
    output: str,
    collection: "Collection",
    chunks: Iterator[list[list[Any]]],
    own: Sequence[str],
) -> None:
    """One row for each instance found, under its query's number."""
    from ibldb.cli import rows

    if common.json and output == "-":
        show_json_list(found for chunk in chunks for found in chunk)
        return
    numbers = count(1)
    cells = (
        [
            [number, *(getattr(instance, name) for name in own), *rows.instance_cells(instance)]
            for found, number in zip(chunk, numbers, strict=False)
            for instance in found
        ]
        for chunk in chunks
    )
    names = rows.instance_names(collection._handle.entry.schema, ["query", *own])
    rows.write(common, output, names, cells, align=True)
