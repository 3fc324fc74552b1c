"""Leaves out the totals of a table, which `sums` finds among its numbers, and the notes below it."""

import copy
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from itertools import chain, islice, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput, notify
from ibldb.io import sums
from ibldb.io.dialect import Dialect
from ibldb.io.header import is_blank
from ibldb.io.spellings import split_unit
from ibldb.io.sums import DOUBTFUL, END_ROWS, SURE, Numbers
from ibldb.io.table import Chunk, Table
from ibldb.io.value_reader import clean_numbers, convert
from ibldb.model.values import BadValue, listed

_COLUMNS = 8
# Further rows are held as the sums of their chunks, which is enough for a grand total.
_HELD_ROWS = 100_000


class _Survey(NamedTuple):
    positions: NDArray[np.int64]
    """Those of the rows that have a number."""
    numbers: Numbers
    size: int
    end: int
    """Where the notes at the end start."""
    last: list[Any]
    """The cells of the row above them."""


def without_totals(table: Table) -> Table:
    """The table's rows of data."""
    last_row = table.file.last_row if table.file else None
    if last_row == "data" or (table.size in (0, 1, 2) and not last_row):
        return table
    rows = _DataRows(table)
    data = copy.copy(table)
    data.chunks = rows.chunks  # type: ignore[method-assign]
    if table.size or last_row:
        rows.others = _other_rows(table)
        data.size = table.size and table.size - len(rows.others)
    return data


@dataclass
class _DataRows:
    """To find the other rows takes a pass over the table, so a long file has it only if an end calls for it."""

    table: Table
    others: list[int] | None = None

    def chunks(self) -> Iterator[Chunk]:
        start = 0
        for chunk, following in pairwise(chain(self.table.chunks(), [None])):
            assert chunk
            if self.others is None and _is_suspect(self.table, chunk, start, is_last=not following):
                self.others = _other_rows(self.table)
                if min(self.others, default=start) < start:
                    raise InvalidInput(f'{self.table.name} has subtotals. Pass last_row="totals".')
            if self.others:
                kept = np.setdiff1d(np.arange(start, start + chunk.size), self.others) - start
                if len(kept):
                    yield chunk.only(kept.tolist())
            else:
                yield chunk
            start += chunk.size
        self.others = self.others or []


def _other_rows(table: Table) -> list[int]:
    """The positions of the totals and the notes."""
    last_row = table.file.last_row if table.file else None
    positions, numbers, size, end, last = _surveyed(table, table.chunks())
    totals = sums.totals_among(numbers)
    rows = set(positions[totals.rows].tolist()) if totals.evidence >= DOUBTFUL else set()
    # The margins of a pivot table of means do not add up, but the last row and the last column have one name.
    if last and isinstance(last[0], str) and last[0] == table.names[-1] and sums.ends_in_the_middle(numbers):
        rows.add(positions[-1])
    elif last_row and end:
        rows.add(end - 1)
    elif rows and totals.evidence < SURE:
        if not table.file:
            return []
        raise InvalidInput(
            f"The numbers in {table.locate(max(rows))} add up from other rows, so it may hold totals. "
            'Pass last_row="totals" to leave out totals, or last_row="data" to keep every row.'
        )
    if len(positions) and positions[-1] in rows:
        end = min(end, positions[-1])
    rows.update(range(end, size))
    if rows and not last_row:
        others = f", with {len(rows) - 1:,} more" if len(rows) > 1 else ""
        remedy = ' To keep every row, pass last_row="data".' if table.file else ""
        notify(f"As a total or a note, {table.locate(min(rows))} is left out{others}.{remedy}")
    return sorted(rows)


def _is_suspect(table: Table, chunk: Chunk, start: int, *, is_last: bool) -> bool:
    """Whether this is the only chunk, or the file starts or ends in it with a note or with what may be a total."""
    is_first = start == 0
    if is_first == is_last:
        return is_first
    rows = list(range(chunk.size))
    outer = chunk.only(rows[:END_ROWS] if is_first else rows[-END_ROWS:])
    survey = _surveyed(table, [outer])
    if len(survey.numbers) < 10 or survey.end < survey.size:
        return is_last
    return sums.may_start_with_total(survey.numbers if is_first else survey.numbers[::-1])


def _surveyed(table: Table, chunks: Iterable[Chunk]) -> _Survey:
    dialect = Dialect(table, {})
    parts: list[Numbers] = []
    size = end = 0
    last: list[Any] = []
    for chunk in chunks:
        if not size:
            measured = list(islice(_columns_of_numbers(table, chunk, dialect), _COLUMNS))
            labels = [i for i, c in enumerate(chunk.columns) if i not in measured and isinstance(c[0], str)]
        lengths = np.zeros((2, chunk.size))
        for place, i in enumerate(labels[:2]):
            lengths[place] = [len(cell) if type(cell) is str else 0 for cell in chunk.columns[i]]
        numbers = [_numbers(chunk.columns[i], table.names[i], dialect) for i in measured]
        part = np.column_stack([np.arange(size, size + chunk.size), *lengths, *numbers])
        parts.append(part[np.isfinite(part[:, 3:]).any(axis=1)])
        if size > _HELD_ROWS and len(parts) > 3:
            parts[-3] = np.nansum(parts[-3], axis=0, keepdims=True)
        for row in reversed(range(chunk.size)):
            last = [cells[row] for cells in chunk.columns]
            if not table.is_note(last):
                end = size + row + 1
                break
        size += chunk.size
    held = np.vstack(parts) if parts else np.empty((0, 3))
    return _Survey(held[:, 0].astype(np.int64), held[:, 1:], size, end, last)


def _columns_of_numbers(table: Table, chunk: Chunk, dialect: Dialect) -> Iterator[int]:
    """From the right, as the amounts usually follow the keys."""
    for i in reversed(range(len(table.names))):
        cells = chunk.columns[i][:30]
        count = np.isfinite(_numbers(cells, table.names[i], dialect)).sum()
        if 2 * count > sum(not is_blank(cell) for cell in listed(cells)):
            yield i


def _numbers(cells: Any, name: str, dialect: Dialect) -> Numbers:
    def number(cell: Any) -> float:
        with suppress(BadValue, OverflowError, ValueError):
            value = (
                dialect.read("decimal", name, split_unit(cell.strip())[0]) if isinstance(cell, str) else cell
            )
            if isinstance(value, int | float | Decimal | np.number):
                return float(value)
        return np.nan

    numbers = clean_numbers(cells, name, dialect)
    return np.array(convert(name, cells, number, str)) if numbers is None else numbers
