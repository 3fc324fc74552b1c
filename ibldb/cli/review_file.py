"""The file that `ibldb decide` writes for a person, and that `ibldb correct` takes back once it is edited.

A row is a correction if its `correction` is filled in, or its `prediction` or its target has been changed. To tell
that, the last columns hold copies of those two. A spreadsheet respells a cell and its copy alike.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import chain, count
from typing import Any

from ibldb import Collection, Decision, Info, Neighbor
from ibldb.common.display import text
from ibldb.common.labels import Label
from ibldb.errors import InvalidInput, shown
from ibldb.io.names import folded
from ibldb.io.role_reader import TargetReader
from ibldb.io.table import Chunk, Table
from ibldb.model.schema import Schema

LOOK_ALIKES = 3
_ADDED = ("prediction", "correction", "action", "confidence", "alternatives", "reason", "look_alikes")
_COPY = "{}_was"
_MOST_CHARACTERS = 70
_VISIBLE_SHARE = 0.005


# Writing


class Layout:
    """The columns: those of the queries, those that are added, and the copies."""

    def __init__(self, own_names: Sequence[str], target: str | None) -> None:
        self._target = _named(own_names, target)
        taken = set(map(folded, own_names))
        wanted = (*_ADDED, _COPY.format("prediction"))
        suffix = next(
            suffix for suffix in _suffixes() if taken.isdisjoint(folded(name + suffix) for name in wanted)
        )
        self.names = [*own_names, *(name + suffix for name in wanted)]
        if self._target:
            self.names.append(_COPY.format("target") + suffix)

    def cells(self, query: dict[str, Any], decision: Decision, look_alikes: Sequence[Neighbor]) -> list[Any]:
        return [
            *query.values(),
            decision.value,
            None,
            decision.action,
            round(decision.confidence, 3),
            ", ".join(_with_share(label, share) for label, share in decision.alternatives) or None,
            decision.reason,
            " | ".join(map(_in_brief, look_alikes)) or None,
            decision.value,
            *([query[self._target]] if self._target else []),
        ]


def _with_share(label: Label, share: float) -> str:
    return f"{text(label)} ({share:.0%})" if share > _VISIBLE_SHARE else text(label)


def _in_brief(neighbor: Neighbor) -> str:
    """Such as `refund: I want my money back (id 12)`."""
    features = neighbor.features.values() if isinstance(neighbor.features, dict) else neighbor.features
    values = ", ".join(map(text, list(features)[:_MOST_CHARACTERS]))
    return f"{text(neighbor.target)}: {text(values, _MOST_CHARACTERS)} (id {text(neighbor.id)})"


def _suffixes() -> Iterator[str]:
    """If the queries have one of the added names, all of those get a number."""
    return chain([""], (f"_{number}" for number in count(2)))


def _named(names: Sequence[str], wanted: str | None) -> str | None:
    return next((name for name in names if wanted and folded(name) == folded(wanted)), None)


# Reading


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
    added = {name + suffix for name in (*_ADDED, _COPY.format("prediction"), _COPY.format("target"))}
    kept = [name for name in table.names if name not in added and name != _named(table.names, info.target)]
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
    for suffix, _ in zip(_suffixes(), names, strict=False):
        marks = {_COPY.format("prediction") + suffix} & foreign
        if marks or {f"correction{suffix}", f"prediction{suffix}"} <= foreign:
            found = suffix
    return found


class _EditReader:
    def __init__(self, table: Table, collection: Collection, info: Info, suffix: str) -> None:
        self._places = {name: place for place, name in enumerate(table.names)}
        self._targets = TargetReader(table, Schema(), info.task, collection.classes)
        self._is_regression = info.task == "regression"
        # Each column that may be edited, with its copy. One that has no copy began blank.
        self._editable: list[tuple[str | None, str | None]] = [
            (f"correction{suffix}", None),
            (_named(table.names, info.target), _COPY.format("target") + suffix),
        ]
        if _COPY.format("prediction") + suffix in self._places:
            self._editable.append((f"prediction{suffix}", _COPY.format("prediction") + suffix))

    def edits(self, chunk: Chunk) -> tuple[int, dict[int, Label]]:
        """The chunk's size, and the right target of each of its rows that was edited."""
        columns = [
            (name, self._cells(chunk, name), self._cells(chunk, copy)) for name, copy in self._editable
        ]
        found: dict[int, Label] = {}
        for row in range(chunk.size):
            given = {name: self._edit(chunk, row, cells[row], copies[row]) for name, cells, copies in columns}
            targets = [target for target in given.values() if target is not None]
            if len(set(targets)) > 1:
                both = " and ".join(
                    f"{shown(target)} in {name}" for name, target in given.items() if target is not None
                )
                raise InvalidInput(f"There are two corrections in {chunk.locate(row)}: {both}. Keep one.")
            if targets:
                found[row] = targets[0]
        return chunk.size, found

    def _edit(self, chunk: Chunk, row: int, cell: Any, copy: Any) -> Label | None:
        if cell == copy:
            return None
        new, old = self._targets.read([cell, copy], lambda _: chunk.locate(row), "keep")
        if new == old or (self._is_regression and None not in (new, old) and _is_rounded(new, old)):
            return None
        return new  # type: ignore[no-any-return]

    def _cells(self, chunk: Chunk, name: str | None) -> list[Any]:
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
