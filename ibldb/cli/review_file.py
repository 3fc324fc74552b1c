"""The file that `ibldb decide` writes for a person, and that `ibldb correct` takes back once it is edited.

A row is a correction if its `correction` is filled in, or its `prediction` or its target has been changed. To tell
that, the last columns hold copies of those two. A spreadsheet respells a cell and its copy alike.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from ibldb import Collection, Info
from ibldb.common.labels import Label
from ibldb.errors import InvalidInput, shown
from ibldb.io.decision_layout import ADDED, COPY, named, suffixes
from ibldb.io.dialect import Dialect
from ibldb.io.role_reader import TargetReader
from ibldb.io.table import Chunk, Table
from ibldb.model.schema import Roles


@dataclass(frozen=True)
class Edits:
    rows: Table
    """Those that were edited, with the columns of the queries."""
    targets: list[Label]
    untouched: int


def edits(table: Table, collection: Collection) -> Edits | None:
    """What a person has changed in a file of decisions. None for any other table."""
    info = collection.info()
    suffix = _suffix_in(table.names, info)
    if suffix is None:
        return None
    reader = _EditReader(table, collection, info, suffix)
    found = [reader.edits(chunk) for chunk in table.chunks()]
    targets = [target for _, by_row in found for target in by_row.values()]
    added = {name + suffix for name in (*ADDED, COPY.format("prediction"), COPY.format("target"))}
    kept = [name for name in table.names if name not in added and name != named(table.names, info.target)]
    rows = _SomeRows(table, kept, [list(by_row) for _, by_row in found])
    return Edits(rows, targets, sum(size for size, _ in found) - len(targets))


def without_repeats(found: Edits, collection: Collection) -> Edits:
    """Without the corrections that are in force already, as when a file is handed in again after more edits."""
    if not found.targets:
        return found
    # Only a correction gives a confidence of 1.
    is_new = [
        decision.confidence < 1 or decision.value != target
        for decision, target in zip(collection.decide(found.rows), found.targets, strict=True)
    ]
    flags = iter(is_new)
    chosen = [[row for row in range(chunk.size) if next(flags)] for chunk in found.rows.chunks()]
    targets = [target for target, keeps in zip(found.targets, is_new, strict=True) if keeps]
    return Edits(_SomeRows(found.rows, found.rows.names, chosen), targets, found.untouched)


def _suffix_in(names: Sequence[str], info: Info) -> str | None:
    """That of the latest decisions in a table, if it has any. A person may have deleted some of their columns."""
    foreign = set(names) - {*info.features, *info.metadata_columns, info.target}
    found = None
    for suffix, _ in zip(suffixes(), names, strict=False):
        marks = {COPY.format("prediction") + suffix} & foreign
        if marks or {f"correction{suffix}", f"prediction{suffix}"} <= foreign:
            found = suffix
    return found


class _EditReader:
    def __init__(self, table: Table, collection: Collection, info: Info, suffix: str) -> None:
        self._places = {name: place for place, name in enumerate(table.names)}
        self._is_regression = info.task == "regression"
        # Each column that may be edited, with its copy. One that has no copy began blank.
        copies = {
            f"correction{suffix}": "",
            named(table.names, info.target): COPY.format("target") + suffix,
        }
        if COPY.format("prediction") + suffix in self._places:
            copies[f"prediction{suffix}"] = COPY.format("prediction") + suffix
        self._copies = {
            name: copy for name, copy in copies.items() if name is not None and name in self._places
        }
        dialect, classes = Dialect(table, {}), collection.classes
        self._readers = {
            name: TargetReader(dialect, Roles(), info.task, lambda: classes, [self._places[name]])
            for name in self._copies
        }

    def edits(self, chunk: Chunk) -> tuple[int, dict[int, Label]]:
        """The chunk's size, and the right target of each of its rows that was edited."""
        by_column = {name: self._edits_in(chunk, name) for name in self._copies}
        found: dict[int, Label] = {}
        for row in sorted(set().union(*by_column.values())):
            given = {name: targets[row] for name, targets in by_column.items() if row in targets}
            if len(set(given.values())) > 1:
                both = " and ".join(f"{shown(target)} in {name}" for name, target in given.items())
                raise InvalidInput(f"There are two corrections in {chunk.locate(row)}: {both}. Keep one.")
            found[row] = next(iter(given.values()))
        return chunk.size, found

    def _edits_in(self, chunk: Chunk, name: str) -> dict[int, Label]:
        cells, copies = self._cells(chunk, name), self._cells(chunk, self._copies[name])
        rows = [row for row in range(chunk.size) if cells[row] != copies[row]]
        new, old = (
            self._readers[name].read(
                [column[row] for row in rows], lambda place: chunk.locate(rows[place]), "keep"
            )
            for column in (cells, copies)
        )
        return {row: now for row, now, was in zip(rows, new, old, strict=True) if self._is_edit(now, was)}

    def _is_edit(self, now: Any, was: Any) -> bool:
        if now is None or now == was:
            return False
        return not (self._is_regression and was is not None and _is_rounded(now, was))

    def _cells(self, chunk: Chunk, name: str) -> list[Any]:
        if name not in self._places:
            return [None] * chunk.size
        column = chunk.columns[self._places[name]]
        return column if isinstance(column, list) else list(column.tolist())


def _is_rounded(first: float, second: float) -> bool:
    """Whether one is the other to fewer decimals. A spreadsheet saves a CSV file with the digits that it shows."""
    decimals = min(
        max(-int(Decimal(repr(number)).normalize().as_tuple().exponent), 0) for number in (first, second)
    )
    return bool(abs(first - second) <= 0.5 * 10**-decimals)


class _SomeRows(Table):
    """Some columns of a table and, of each of its chunks, the `chosen` rows. They keep their names in messages."""

    def __init__(self, table: Table, names: Sequence[str], chosen: list[list[int]]) -> None:
        for trait in (
            "name",
            "file",
            "delimiter",
            "declared",
            "orders",
            "nested",
            "textual",
            "marks_missing",
            "keyed",
        ):
            setattr(self, trait, getattr(table, trait))
        self._table, self._chosen = table, chosen
        self.names, self.size = names, sum(map(len, chosen))

    def chunks(self) -> Iterator[Chunk]:
        places = [self._table.names.index(name) for name in self.names]
        for chunk, rows in zip(self._table.chunks(), self._chosen, strict=True):
            if rows:
                some = chunk.only(rows)
                yield Chunk([some.columns[place] for place in places], some.size, some.locate, some.absent)
