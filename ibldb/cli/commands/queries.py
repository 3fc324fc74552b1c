"""The commands that put queries to a collection."""

import math
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Annotated, Any

import ibldb
from ibldb.cli import parsing
from ibldb.cli.options import (
    AsOf,
    Common,
    FileFlags,
    Key,
    Name,
    Output,
    Where,
    argument,
    option,
    switch,
)
from ibldb.cli.output import own_names, show, show_json_list
from ibldb.cli.settings import SearchFlags
from ibldb.cli.spelling import spelled_result
from ibldb.common.display import counted
from ibldb.common.progress import progress
from ibldb.common.strict_json import key_names
from ibldb.errors import notify, shown

Chunks = Iterator[list[Any]]
Queries = Annotated[
    list[str],
    argument(
        "QUERIES", "A file, or - for standard input; or one query as column=value pairs, or as its values."
    ),
]
Tolerance = Annotated[
    float | None, option("NUMBER", "For numbers: an answer further off than this is a mistake.")
]
Proba = Annotated[bool, switch("--proba", "Add each class's share of the vote.")]


def predict(
    name: Name,
    queries: Queries,
    common: Common,
    search: SearchFlags,
    reading: FileFlags,
    proba: Proba = False,
    interval: Annotated[bool, switch("--interval", "Add a low and a high, after calibrate.")] = False,
    label_set: Annotated[bool, switch("--label-set", "Add the likely classes, after calibrate.")] = False,
    output: Output = "-",
) -> None:
    """Print the queries as CSV, with a prediction for each."""
    from ibldb.cli import inputs, tables

    with common.collection(name) as collection:
        table = inputs.queries(queries, reading, collection)
        answers = collection.iter_predict(
            table, probabilities=proba, interval=interval, label_set=label_set, **search.values(collection)
        )
        chunks = _with_progress(answers, table.size, output)
        if common.json and output == "-":
            keys = ["query", "prediction", "probabilities"]
            if interval:
                keys.append("interval")
            if label_set:
                keys.append("label_set")
            show_json_list(
                {key: getattr(answer, key) for key in keys} for chunk in chunks for answer in chunk
            )
            return
        classes = collection.classes if proba else []
        if proba and (search.as_of or search.where):
            classes, chunks = _classes_answered(chunks)
        added = ["prediction"]
        if interval:
            added += ["low", "high"]
        if label_set:
            added.append("label_set")
        added += [f"proba_{label}" for label in key_names(classes)]
        added = tables.distinct(added, table.own_names)
        if added[0] != "prediction":
            notify(f"The input has a column 'prediction' already, so the new one is {shown(added[0])}.")

        def cells(answer: "ibldb.Answer") -> list[Any]:
            row = [*answer.query.values(), answer.prediction]
            if interval:
                row += answer.interval or (None, None)
            if label_set:
                row.append(answer.label_set)
            return [*row, *_shares(answer, classes)]

        rows = (list(map(cells, chunk)) for chunk in chunks)
        tables.write(common, output, [*table.own_names, *added], rows)


def decide(
    name: Name,
    queries: Queries,
    common: Common,
    search: SearchFlags,
    reading: FileFlags,
    max_error: Annotated[
        float, option("SHARE", "The share of accepted answers that may be wrong; 0.02 by default.")
    ] = 0.02,
    tolerance: Tolerance = None,
    output: Output = "-",
) -> None:
    """Say which answers to accept and which to review, in a file that `correct` takes back."""
    from ibldb.cli import inputs, tables
    from ibldb.files import DecisionLayout, write_records
    from ibldb.io.table import records_of

    with common.collection(name) as collection:
        table, options = inputs.queries(queries, reading, collection), search.values(collection)
        decisions = collection.decide(table, max_error=max_error, tolerance=tolerance, **options)
        decisions = spelled_result(decisions, own_names(collection))
        records = (record for chunk in table.chunks() for record in records_of(table, chunk))
        decided = zip(records, decisions, strict=True)
        if common.json and output == "-":
            show_json_list({"query": record, **vars(decision)} for record, decision in decided)
            return
        layout = DecisionLayout(table.own_names, collection.info().target)
        options.update(k=layout.LOOK_ALIKES, ties="first")
        nearest = collection.iter_neighbors(table, **options)
        rows = ([layout.cells(*next(decided), look_alikes) for look_alikes in chunk] for chunk in nearest)
        if output == "-":
            tables.write(common, output, layout.names, rows)
            return
        size = write_records(output, layout.names, rows)
    actions = Counter({"accept": 0, "review": 0, "unknown": 0})
    actions.update(decision.action for decision in decisions)
    said = "{accept:,} accepted, {review:,} to review and {unknown:,} unknown".format_map(actions)
    show(
        common,
        {"output": output, "rows": size, **actions},
        f"Wrote {counted(size, 'row')} to {output}: {said}.",
    )


def explain(name: Name, queries: Queries, common: Common, search: SearchFlags, reading: FileFlags) -> None:
    """Show a prediction with its vote and its neighbours."""
    from ibldb.cli import inputs

    with common.collection(name) as collection:
        found = collection.explain(inputs.queries(queries, reading, collection), **search.values(collection))
        found = spelled_result(found, own_names(collection))
    if common.json:
        show_json_list(found)
    elif found:
        print(*found, sep="\n\n")


def neighbors(
    name: Name,
    queries: Queries,
    common: Common,
    search: SearchFlags,
    reading: FileFlags,
    output: Output = "-",
) -> None:
    """List the instances nearest to each query."""
    from ibldb.cli import inputs, tables

    with common.collection(name) as collection:
        table = inputs.queries(queries, reading, collection)
        neighbors = collection.iter_neighbors(table, **search.values(collection))
        found = _with_progress(neighbors, table.size, output)
        tables.write_found(common, output, collection, found, ("id", "distance"))


def similar(
    name: Name,
    ids: Annotated[list[str], argument("ID...", "The ids.")],
    common: Common,
    search: SearchFlags,
    output: Output = "-",
) -> None:
    """List the instances nearest to stored ones."""
    from ibldb.cli import inputs, tables

    with common.collection(name) as collection:
        asked = inputs.ids(collection, ids)
        found = collection.similar(asked, **search.values(collection))
        tables.write_found(common, output, collection, [found], ("id", "distance"), asked)


def lookup(
    name: Name,
    queries: Queries,
    common: Common,
    reading: FileFlags,
    where: Where = None,
    as_of: AsOf = None,
    output: Output = "-",
) -> None:
    """List the instances with exactly a query's features."""
    from ibldb.cli import inputs, tables

    with common.collection(name) as collection:
        table = inputs.queries(queries, reading, collection)
        matches = collection.iter_lookup(table, where=parsing.where(where), as_of=parsing.moment(as_of))
        found = _with_progress(_counting_unmatched(matches), table.size, output)
        tables.write_found(common, output, collection, found, ("id",))


def predict_into(
    name: Name,
    source: Annotated[str, argument("SOURCE", "The SQL table or view of queries, as schema.name.")],
    output: Annotated[str, argument("OUTPUT", "The SQL table to create.")],
    common: Common,
    search: SearchFlags,
    key: Key = None,
    proba: Proba = False,
    replace: Annotated[bool, switch("--replace", "Replace the output table if it exists.")] = False,
) -> None:
    """Predict the rows of one SQL table into another."""
    with common.connect() as db:
        collection = db.open(name)
        queries = db.table(source, key=parsing.listed(key))
        options = search.values(collection)
        size = collection.predict_into(queries, output, replace=replace, probabilities=proba, **options)
    show(common, {"output": output, "rows": size}, f"Wrote {counted(size, 'row')} to the table {output}.")


def _with_progress(chunks: Chunks, total: int | None, output: str) -> Chunks:
    # Rows that reach the screen, directly or through a pipe, would tear a progress bar up.
    if output == "-" and (sys.stdout.isatty() or not sys.stdout.seekable()):
        yield from chunks
        return
    with progress("Searching", total) as advance:
        for chunk in chunks:
            yield chunk
            advance(len(chunk))


def _classes_answered(chunks: Chunks) -> tuple[list[Any], Chunks]:
    """The classes of a past moment or of a filter, which any answer lists, and the chunks again from their start."""
    seen = []
    for chunk in chunks:
        seen.append(chunk)
        for answer in chunk:
            if answer.probabilities:
                return list(answer.probabilities), chain(seen, chunks)
    return [], iter(seen)


def _shares(answer: "ibldb.Answer", classes: list[Any]) -> Sequence[float | None]:
    if answer.probabilities is None:
        return [None] * len(classes)
    shares = [answer.probabilities.get(label, 0.0) for label in classes]
    if not math.isclose(sum(shares), sum(answer.probabilities.values())):
        notify("A class was added during this run, and its shares are not shown. Run it again for them.")
    return shares


def _counting_unmatched(chunks: Chunks) -> Chunks:
    unmatched = 0
    for chunk in chunks:
        unmatched += chunk.count([])
        yield chunk
    if unmatched:
        notify(f"No instance matches {counted(unmatched, 'query', 'queries')} exactly.")
