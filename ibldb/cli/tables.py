"""Sends rows to a file, a pipe or a terminal. A command imports this when it runs, as `--help` needs none of it."""

import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from typing import Any

from ibldb import Collection, Instance, Neighbor
from ibldb.cli.options import Common
from ibldb.cli.output import show, show_json_list
from ibldb.common.display import TextTable, counted, text
from ibldb.files import write_records
from ibldb.io.table import clean_name
from ibldb.io.writing import as_text

Chunks = Iterable[Sequence[Sequence[Any]]]

_MOST_ALIGNED = 1000


def write(common: Common, output: str, names: Sequence[str], chunks: Chunks, *, align: bool = False) -> None:
    """Write to the file, or as CSV to standard output. With `align`, a terminal gets a table if it fits."""
    if output != "-":
        size = write_records(output, names, chunks)
        show(common, {"output": output, "rows": size}, f"Wrote {counted(size, 'row')} to {output}.")
    elif not sys.stdout.isatty():
        write_records("-", names, chunks)
    elif align:
        _write_aligned(names, iter(chunks))
    else:
        _write_harmless(names, chunks)


def write_instances(common: Common, output: str, collection: Collection, found: list[Instance]) -> None:
    if common.json and output == "-":
        show_json_list(found)
    else:
        cells = [[instance.id, *_instance_cells(instance)] for instance in found]
        write(common, output, _instance_names(collection, ["id"]), [cells], align=True)


def write_found(
    common: Common,
    output: str,
    collection: Collection,
    chunks: Chunks,
    own: Sequence[str],
    ids: Iterable[Any] | None = None,
) -> None:
    """One row for each instance found, under its query's id or else its number."""
    if common.json and output == "-":
        show_json_list(found for chunk in chunks for found in chunk)
        return
    numbers = count(1) if ids is None else iter(ids)
    cells = (
        [
            [number, *(getattr(instance, name) for name in own), *_instance_cells(instance)]
            for found, number in zip(chunk, numbers, strict=False)
            for instance in found
        ]
        for chunk in chunks
    )
    write(common, output, _instance_names(collection, ["query", *own]), cells, align=True)


def distinct(wanted: Iterable[str], taken: Iterable[str]) -> list[str]:
    """Names for more columns. One that is taken gets a number, as `prediction_2` does."""
    used = set(taken)
    names = []
    for name in map(clean_name, wanted):
        candidates = chain([name], (f"{name}_{i}" for i in count(2)))
        names.append(next(candidate for candidate in candidates if candidate not in used))
        used.add(names[-1])
    return names


def _instance_names(collection: Collection, leading: Sequence[str]) -> list[str]:
    """The header above `_instance_cells`, after some leading columns."""
    own = [*leading, "target", "metadata"]
    return [*own[:-1], *distinct(map(str, collection.info().features), own), own[-1]]


def _instance_cells(instance: Instance | Neighbor) -> list[Any]:
    features = instance.features.values() if isinstance(instance.features, dict) else instance.features
    return [instance.target, *features, instance.metadata or None]


def _write_aligned(names: Sequence[str], chunks: Iterator[Sequence[Sequence[Any]]]) -> None:
    first: list[Sequence[Any]] = []
    for chunk in chunks:
        first += chunk
        if len(first) > _MOST_ALIGNED:
            break
    if len(first) <= _MOST_ALIGNED:
        # An empty last column would only take up room.
        width = len(names)
        if all(row[-1] is None for row in first):
            width -= 1
        cells = [list(map(_unrounded, names[:width], row)) for row in first]
        table = TextTable(names[:width], cells).text()
        if max(map(len, table.splitlines())) <= shutil.get_terminal_size().columns:
            print(table)
            return
    _write_harmless(names, chain([first], chunks))


def _unrounded(name: str, value: Any) -> Any:
    """A table rounds its numbers, which suits a distance but not the user's own values."""
    is_cut = isinstance(value, float) and name != "distance" and float(text(value).replace(",", "")) != value
    return repr(value) if is_cut else value


def _write_harmless(names: Sequence[str], chunks: Chunks) -> None:
    """CSV with nothing in it that a terminal would obey."""

    def cell(value: Any) -> Any:
        return value if isinstance(value, int | float | None) else text(as_text(value))

    write_records("-", list(map(text, names)), ([list(map(cell, row)) for row in rows] for rows in chunks))
