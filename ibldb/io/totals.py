"""Leaves out the rows that sum up other rows, and the notes below a table.

A total is known by its sums. As 3 also follows 1 and 2, each match is weighed by how unlikely it is by chance, in
bits: n bits of evidence arise by chance in about one table of 2**n.
"""

import copy
import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import chain, islice, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.errors import InvalidInput, notify
from ibldb.io.dialect import Dialect
from ibldb.io.header import is_blank
from ibldb.io.table import Chunk, Table
from ibldb.io.value_reader import clean_numbers
from ibldb.model.values import BadValue, listed

Numbers = NDArray[np.float64]

# Evidence, in bits.
_SURE = 15
_DOUBTFUL = 6
_FOR_BEING_UNLIKE = 4
_AGAINST_A_MISS = 2

# The share by which a rounded total may be off.
_ROUNDING = 0.02
_COLUMNS = 8
# Further rows are held as the sums of their chunks, which is enough for a grand total.
_HELD_ROWS = 100_000
# How many rows at each end of a long file are searched for a sign of totals.
_END_ROWS = 2500
_MILLIONTHS = 10**6


@dataclass
class _Totals:
    rows: list[int] = field(default_factory=list)
    evidence: float = 0
    passed: list[int] = field(default_factory=list)
    """The rows outside every group, which may be totals of a higher level."""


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
            if self.others is None and _is_suspect(
                self.table, chunk, is_first=not start, is_last=not following
            ):
                self.others = _other_rows(self.table)
                if min(self.others, default=start) < start:
                    raise InvalidInput(
                        f'{self.table.name} has subtotals. Pass last_row="totals" to leave them out.'
                    )
            is_data = ~np.isin(np.arange(start, start + chunk.size), self.others or [])
            if is_data.any():
                yield chunk if is_data.all() else chunk.only(np.flatnonzero(is_data).tolist())
            start += chunk.size


def _other_rows(table: Table) -> list[int]:
    """The positions of the totals and the notes."""
    last_row = table.file.last_row if table.file else None
    positions, numbers, size, end = _surveyed(table, table.chunks())
    totals = _all_levels(numbers)
    rows = set(positions[totals.rows].tolist()) if totals.evidence >= _DOUBTFUL else set()
    if last_row and end:
        rows.add(end - 1)
    elif rows and totals.evidence < _SURE:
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


@np.errstate(all="ignore")
def _is_suspect(table: Table, chunk: Chunk, *, is_first: bool, is_last: bool) -> bool:
    """Whether the file starts or ends in this chunk with a note, a row that stands out, or a subtotal."""
    if is_first == is_last:
        return is_first
    rows = list(range(chunk.size))
    _, numbers, size, end = _surveyed(
        table, [chunk.only(rows[:_END_ROWS] if is_first else rows[-_END_ROWS:])]
    )
    if len(numbers) < 10 or end < size:
        return is_last
    inwards = numbers if is_first else numbers[::-1]
    is_large = (np.abs(inwards[:3]) > 2 * np.fmax.reduce(np.abs(inwards[3:]))).any()
    if is_large or _is_unlike(inwards[1:], inwards[0]):
        return True
    adds_up = np.isclose(np.nancumsum(numbers, axis=0)[:-1], numbers[1:], rtol=_ROUNDING / 4, atol=0)
    closing = np.flatnonzero((adds_up & (numbers[1:] != 0))[:, 2:].any(axis=1))[:10] + 1
    groups = [(inwards[i + 1 :], inwards[i]) for i in (0, 1)] + [
        (numbers[i - 1 :: -1], numbers[i]) for i in closing
    ]
    return any(_group(above, total, is_first=False)[0] >= _DOUBTFUL / 2 for above, total in groups)


def _surveyed(table: Table, chunks: Iterable[Chunk]) -> tuple[NDArray[np.int64], Numbers, int, int]:
    """The positions and numbers of the rows that have any, how many rows there are, and where the last notes start.

    A row's first two numbers are the lengths of its labels.
    """
    dialect = Dialect(table, {})
    parts: list[Numbers] = []
    size = end = 0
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
            if not table.is_note([cells[row] for cells in chunk.columns]):
                end = size + row + 1
                break
        size += chunk.size
    held = np.vstack(parts) if parts else np.empty((0, 3))
    return held[:, 0].astype(np.int64), held[:, 1:], size, end


def _columns_of_numbers(table: Table, chunk: Chunk, dialect: Dialect) -> Iterator[int]:
    """From the right, as the amounts usually follow the keys."""
    for i in reversed(range(len(table.names))):
        cells = listed(chunk.columns[i][:30])
        count = np.isfinite(_numbers(cells, table.names[i], dialect)).sum()
        if 2 * count > sum(not is_blank(cell) for cell in cells):
            yield i


def _numbers(cells: Any, name: str, dialect: Dialect) -> Numbers:
    def number(cell: Any) -> float:
        with suppress(BadValue, OverflowError, ValueError):
            value = dialect.read("decimal", name, cell.strip()) if isinstance(cell, str) else cell
            if isinstance(value, int | float | Decimal | np.number):
                return float(value)
        return np.nan

    numbers = clean_numbers(cells, name, dialect)
    return np.array(list(map(number, cells))) if numbers is None else numbers


@np.errstate(all="ignore")
def _all_levels(numbers: Numbers) -> _Totals:
    """The subtotals, below or above their groups, and then the totals among the rows that are left."""
    found = _Totals(passed=list(range(len(numbers))))
    rows = np.arange(len(numbers))
    while len(rows) > 2 and found.passed:
        level = max(_level(numbers, rows), _level(numbers, rows[::-1]), key=lambda totals: totals.evidence)
        if level.evidence <= 0 or not set(level.rows) <= set(found.passed):
            break
        found = _Totals(found.rows + level.rows, found.evidence + level.evidence, level.passed)
        rows = np.setdiff1d(rows, level.rows)
    return found


def _level(numbers: Numbers, rows: NDArray[np.int64]) -> _Totals:
    """Cuts the rows, from the last to the first, into groups that each end with their total."""
    numbers = numbers[rows]
    found = _Totals()
    end = len(rows) - 1
    misses = 0
    while end >= 0 and misses < 3:
        evidence, size = _group(numbers[:end][::-1], numbers[end], is_first=not found.rows) if end else (0, 0)
        (found.rows if size else found.passed).append(int(rows[end]))
        found.evidence += evidence if size else -_AGAINST_A_MISS
        misses = 0 if size else misses + 1
        end -= size + 1
    is_whole = end < 0 and (len(found.rows) > 1 or rows[0] not in found.passed)
    return found if is_whole else _Totals()


def _group(above: Numbers, total: Numbers, *, is_first: bool) -> tuple[float, int]:
    """The evidence that the row sums up some of the nearest rows, and how many they are, or 0."""
    best = (0.0, 0)
    if is_first and len(above) > 1:
        evidence = max(_as_sum(above, total, is_whole=True), _as_mean(above[:, 2:], total[2:]))
        best = (evidence, len(above)) if evidence > 0 else best
    for reach in (50, 2500, len(above)):
        errors = np.abs(np.nancumsum(above[:reach, 2:], axis=0) / total[2:] - 1)
        for size in set(errors.argmin(axis=0)[errors.min(axis=0) <= _ROUNDING] + 1):
            if size > 1:
                best = max(best, (_as_sum(above[:size], total, is_whole=False) - 1, int(size)))
            elif ((above[0] == total) | np.isnan(total))[2:].all():
                best = max(best, (0.0, 1))
        if best[0] >= _DOUBTFUL or reach >= len(above):
            break
    # In a series that doubles, or in Fibonacci's, the row above adds up in the same way.
    is_series = best[1] > 1 and _as_sum(above[1 : best[1] + 1], above[0], is_whole=True) > _DOUBTFUL / 2
    return (0.0, 0) if is_series else best


def _as_sum(above: Numbers, total: Numbers, *, is_whole: bool) -> float:
    errors = np.abs(np.nansum(above, axis=0) - total)[2:]
    if not (errors < _ROUNDING * np.abs(total[2:])).any():
        return -math.inf
    bonus = _FOR_BEING_UNLIKE if _is_unlike(above, total) else 0
    above, total = above[:, 2:], total[2:]
    counts = (np.abs(above) > 0).sum(axis=0)
    steps = _steps(np.vstack([above[:1000], total]))
    # Both the total and its terms may have been rounded.
    rounding = _steps(np.vstack([total, np.ones_like(total)])) / 2 + np.minimum(steps, 1) * np.sqrt(counts)
    fits = errors <= np.minimum(rounding + 1e-6 * np.abs(total), _ROUNDING * np.abs(total))
    bits = np.log2(np.abs(total) / np.maximum(steps, 4 * errors))
    if is_whole:
        # A row that is as large as n others of one size together is as rare as one order of n things.
        terms = np.nan_to_num(total**2 / np.nansum(above**2, axis=0))
        bits += [math.lgamma(1 + min(count, 20)) / math.log(2) for count in terms]
    # Columns that are multiples of each other have the same bits, and count once.
    telling = np.unique(bits[fits & (counts > 1) & (bits > 0)].round(6))
    if not len(telling):
        return -math.inf
    # A cell that is no sum may be a mean or a key. If it is larger than those, it speaks against a total thrice.
    misses = np.where(np.abs(total) > 1.5 * np.fmax.reduce(np.abs(above)), 3, 1)[
        ~fits & ~np.isnan(total)
    ].sum()
    return float(telling.sum() - _AGAINST_A_MISS * misses + bonus)


def _as_mean(above: Numbers, total: Numbers) -> float:
    """A row of data may have a mean in place of a gap, so two columns or more must all fit, and no row be like it."""
    errors = np.abs(np.nansum(above, axis=0) / np.isfinite(above).sum(axis=0) - total)
    if (errors > 1e-6).any() or (above == total).all(axis=1).any():
        return -math.inf
    spreads = np.fmax.reduce(above) - np.fmin.reduce(above)
    bits = np.log2(spreads / _steps(np.vstack([above[:1000], total])) / 4)
    telling = np.unique(bits[(bits > 0) & np.isfinite(total)].round(6))
    return float(telling.sum()) if len(telling) > 1 else -math.inf


def _is_unlike(above: Numbers, total: Numbers) -> bool:
    """Whether the row alone has a gap, or a label of quite another length than all the others, as below dates."""
    has_gap = (total[:2] == 0) & above[:, :2].all(axis=0)
    lacks_first_number = np.isnan(total[-1]) and not np.isnan(above[:, -1]).any()
    breaks_form = (above[:, :2] == above[0, :2]).all(axis=0) & (np.abs(total - above[0])[:2] >= 3)
    return bool(has_gap.any() or lacks_first_number or breaks_form.any())


def _steps(numbers: Numbers) -> Numbers:
    """The largest number of which all in a column are multiples: 0.01 for prices, 10 for 10, 20 and 30."""
    whole = np.nan_to_num(numbers * _MILLIONTHS).clip(-1e18, 1e18).round().astype(np.int64)
    steps: Numbers = np.maximum(np.gcd.reduce(whole), 1) / _MILLIONTHS
    return steps
