"""How much of the input space the instances cover, counted in cells."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.display import plural
from ibldb.errors import InvalidInput, shown, suggestion
from ibldb.learning.dataset import numbered
from ibldb.model import values
from ibldb.model.neighborhoods import Positions
from ibldb.model.rows import Rows
from ibldb.model.schema import Schema

BINS = 10
# Larger counts are given as logarithms only, because JSON readers would round or refuse them.
_LARGEST = 2**53


@dataclass(frozen=True)
class Coverage:
    """The input space has a cell for each combination of the features' values.

    Attributes
    ----------
    occupied, cells, share
        The cells that hold an instance, all cells, and their ratio.
    feature_share, needed
        The share of its own domain that the best covered feature has, and how many more instances, each in
        a new cell, would cover that share of the whole space.
    log10_cells, log10_share, log10_needed
        The same as logarithms. Beyond 2**53, `cells` and `needed` are `None` and `share` may round to zero.
    binned
        How many dimensions are continuous, and were cut into ten equal steps.
    """

    occupied: int
    cells: int | None
    share: float
    feature_share: float
    needed: int | None
    log10_cells: float
    log10_share: float
    log10_needed: float | None
    binned: int


@dataclass(frozen=True)
class _Axis:
    ranks: Positions
    """For each row, its value's position among those that occur."""
    size: int
    is_binned: bool = False


def measure(schema: Schema, rows: Rows, domains: Any) -> Coverage:
    declared = _declared(schema, domains)
    cells = 1
    binned = 0
    best = Fraction(0)
    occupied = 1
    cell = np.zeros(len(rows), dtype=np.intp)
    for name, kind, column in _columns(schema, rows):
        axis = _axis(name, kind, column, declared.get(name))
        seen = int(axis.ranks.max()) + 1
        cells *= axis.size
        if axis.is_binned:
            binned += 1
        if axis.size > 1:
            best = max(best, Fraction(seen, axis.size))
        if occupied < len(rows) and seen > 1:
            cell = _ranks(cell * seen + axis.ranks)
            occupied = int(cell.max()) + 1
    best = best or Fraction(1)
    needed = max(math.ceil(best * cells) - occupied, 0)
    return Coverage(
        occupied=occupied,
        cells=cells if cells <= _LARGEST else None,
        share=occupied / cells,
        feature_share=float(best),
        needed=needed if needed <= _LARGEST else None,
        log10_cells=math.log10(cells),
        log10_share=math.log10(occupied) - math.log10(cells),
        log10_needed=math.log10(needed) if needed else None,
        binned=binned,
    )


def sentence(coverage: Coverage) -> str:
    cells = _count(coverage.cells, coverage.log10_cells)
    said = (
        f"The instances occupy {coverage.occupied:,} of {cells} cells of the input space, "
        f"a coverage of {_share(coverage.share, coverage.log10_share)}."
    )
    if coverage.log10_needed is None:
        return said
    alone = _share(coverage.feature_share, math.log10(coverage.feature_share or 1e-308))
    return (
        f"{said} The best covered feature alone has {alone}, and restoring that would take "
        f"{_count(coverage.needed, coverage.log10_needed)} more {plural(coverage.needed or 0, 'instance')}."
    )


def _count(count: int | None, log10: float) -> str:
    return f"about 10^{log10:.0f}" if count is None or count >= 1e12 else f"{count:,}"


def _share(share: float, log10: float) -> str:
    if log10 < -6:
        return f"about 1 in 10^{-log10:.0f}"
    if share < 1 and (share < 0.01 or math.isclose(1 / share, round(1 / share))):
        return f"1/{round(1 / share):,}"
    return f"{100 * share:.3g}%"


def _declared(schema: Schema, domains: Any) -> dict[Any, Any]:
    if domains is None:
        return {}
    if not isinstance(domains, Mapping):
        return dict.fromkeys(schema.names, domains)
    # An array's positions arrive as text from the command line.
    known: dict[str, Any] = {str(name): name for name in schema.names}
    for name in domains:
        if str(name) not in known:
            advice = suggestion(name, schema.names)
            raise InvalidInput(
                f"domains names {shown(name)}, which is not a feature. {advice}", options=["domains"]
            )
    return {known[str(name)]: domain for name, domain in domains.items()}


def _columns(schema: Schema, rows: Rows) -> Iterator[tuple[Any, str, Any]]:
    """Each dimension's feature, kind and values."""
    for column, entries in zip(schema.scalars, rows.cells, strict=True):
        kind = "category" if column.is_nominal else column.kind
        yield from ((column.name, kind, axis) for axis in column.axes(entries))
    owners = [name for name, span in schema.vectors.items() for _ in range(span.start, span.stop)]
    for position, name in enumerate(schema.names if schema.is_array else owners):
        yield name, "number", rows.block[:, position]


def _axis(name: Any, kind: str, entries: Any, domain: Any) -> _Axis:
    if domain is not None and (isinstance(domain, str | bytes) or not isinstance(domain, Collection)):
        raise _unusable(name, domain)
    if kind in ("category", "boolean"):
        return _named(name, kind, entries, domain)
    column = np.array(entries, dtype=np.float64)
    present = column[~np.isnan(column)]
    # A missing value has a cell of its own.
    missing = 1 if len(present) < len(column) else 0
    if isinstance(domain, range) and domain:
        _refuse_outside(name, [v for v in np.unique(present).tolist() if v % 1 or int(v) not in domain])
        return _Axis(_ranks(column), (domain[-1] - domain[0]) // domain.step + 1 + missing)
    if domain is not None and not (isinstance(domain, tuple | list) and len(domain) == 2):
        allowed = set(_numbers(name, kind, domain))
        _refuse_outside(name, [v for v in np.unique(present).tolist() if v not in allowed])
        return _Axis(_ranks(column), len(allowed) + missing)
    if domain is None and not len(present):
        return _Axis(_ranks(column), 1)
    low, high = (present.min(), present.max()) if domain is None else _numbers(name, kind, domain)
    if low > high:
        raise _unusable(name, domain)
    _refuse_outside(name, present[(present < low) | (present > high)][:1].tolist())
    if low == high or (kind != "time" and not (low % 1 or high % 1) and (present == present.round()).all()):
        return _Axis(_ranks(column), int(high) - int(low) + 1 + missing)
    steps = np.minimum(np.floor((column - low) / (high - low) * BINS), BINS - 1)
    return _Axis(_ranks(steps), BINS + missing, is_binned=True)


def _named(name: Any, kind: str, entries: list[Any], domain: Any) -> _Axis:
    seen = set(entries) - {None}
    allowed = {False, True} if kind == "boolean" else seen
    if domain is not None and kind == "category":
        # Categories are stored as text, so numbered ones are declared as numbers are.
        is_bounds = isinstance(domain, tuple) and len(domain) == 2 and all(type(v) is int for v in domain)
        listed = range(domain[0], domain[1] + 1) if is_bounds else domain
        if isinstance(listed, range) and listed[1_000_000:]:
            raise _unusable(name, domain)
        allowed = {str(value) for value in listed}
        _refuse_outside(name, sorted(seen - allowed))
    missing = 1 if None in entries else 0
    return _Axis(numbered(entries), len(allowed) + missing)


def _numbers(name: Any, kind: str, domain: Any) -> list[float]:
    try:
        read = [values.seconds(str(v)) if kind == "time" else v for v in domain]
        if read and all(isinstance(v, Real) and abs(float(v)) < 1e300 for v in read):
            return [float(v) for v in read]
    except (IndexError, OverflowError, TypeError, ValueError):
        pass
    raise _unusable(name, domain)


def _ranks(column: NDArray[Any]) -> Positions:
    return np.unique(column, return_inverse=True)[1]


def _unusable(name: Any, domain: Any) -> InvalidInput:
    return InvalidInput(
        f"domains gives {shown(domain)} for the feature {shown(name)}. "
        "Give its bounds as (low, high), a range, or a set of its values.",
        options=["domains"],
    )


def _refuse_outside(name: Any, outside: list[Any]) -> None:
    if outside:
        raise InvalidInput(
            f"The feature {shown(name)} holds {shown(outside[0])}, which domains leaves out. "
            "Widen its domain, or correct the instance.",
            options=["domains"],
        )
