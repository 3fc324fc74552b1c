"""Which rows are the sums of other rows.

As 3 also follows 1 and 2, each match is weighed by how unlikely it is, in bits: n bits of evidence arise by chance in
about one table of 2**n. A row here is the lengths of two of its labels, and then its numbers from right to left.
"""

import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]

# Evidence, in bits.
SURE = 15
DOUBTFUL = 6
_FOR_A_GAP = 3
_FOR_A_LABEL = 4
_AGAINST_A_MISS = 2

# The share by which a rounded total may be off.
_ROUNDING = 0.02
# How many rows at each end of a long table are searched for a sign of totals.
END_ROWS = 2500
_MILLIONTHS = 10**6


@dataclass
class Totals:
    rows: list[int] = field(default_factory=list)
    evidence: float = 0
    passed: list[int] = field(default_factory=list)
    """The rows outside every group, which may be totals of a higher level."""


@np.errstate(all="ignore")
def totals_among(numbers: Numbers) -> Totals:
    """The subtotals, below or above their groups, and then the totals among the rows that are left."""
    ends = (numbers[:END_ROWS], numbers[::-1][:END_ROWS])
    if len(numbers) > END_ROWS and not any(map(may_start_with_total, ends)):
        return Totals()
    found = Totals(passed=list(range(len(numbers))))
    rows = np.arange(len(numbers))
    while len(rows) > 2 and found.passed:
        level = max(_level(numbers, rows), _level(numbers, rows[::-1]), key=lambda totals: totals.evidence)
        if level.evidence <= 0 or not set(level.rows) <= set(found.passed):
            break
        found = Totals(found.rows + level.rows, found.evidence + level.evidence, level.passed)
        rows = np.setdiff1d(rows, level.rows)
    return found


@np.errstate(all="ignore")
def may_start_with_total(numbers: Numbers) -> bool:
    """Whether one of the first rows stands out, or the first group begins or ends with its sum."""
    is_large = (np.abs(numbers[:3]) > 2 * np.fmax.reduce(np.abs(numbers[3:]))).any()
    if is_large or _unlikeness(numbers[1:], numbers[0]):
        return True
    adds_up = np.abs(np.nancumsum(numbers, axis=0)[:-1] / numbers[1:] - 1) < _ROUNDING / 4
    ends = np.flatnonzero(adds_up[:, 2:].any(axis=1))[:10] + 1
    groups = [numbers, numbers[1:], *(numbers[end::-1] for end in ends)]
    return any(_group(rows[1:], rows[0], is_first=False)[0] >= DOUBTFUL / 2 for rows in groups)


def ends_in_the_middle(numbers: Numbers) -> bool:
    """Whether the last row has three numbers or more, and each lies among those above it, as a mean does."""
    if len(numbers) < 3 or numbers.shape[1] < 5:
        return False
    above = numbers[:-1, 2:]
    last = numbers[-1, 2:]
    return bool(((np.fmin.reduce(above) <= last) & (last <= np.fmax.reduce(above))).all())


def _level(numbers: Numbers, rows: NDArray[np.int64]) -> Totals:
    """Cuts the rows, from the last to the first, into groups that each end with their total."""
    numbers = numbers[rows]
    found = Totals()
    end = len(rows) - 1
    misses = 0
    while end >= 0 and misses < 3:
        evidence, size = _group(numbers[:end][::-1], numbers[end], is_first=not found.rows) if end else (0, 0)
        (found.rows if size else found.passed).append(int(rows[end]))
        found.evidence += evidence if size else -_AGAINST_A_MISS
        misses = 0 if size else misses + 1
        end -= size + 1
    is_whole = end < 0 and (len(found.rows) > 1 or rows[0] not in found.passed)
    return found if is_whole else Totals()


def _group(above: Numbers, total: Numbers, *, is_first: bool) -> tuple[float, int]:
    """The evidence that the row sums up some of the nearest rows, and how many they are, or 0."""
    best = (0.0, 0)
    if is_first and len(above) > 1:
        evidence = max(_as_sum(above, total, is_whole=True), _as_mean(above[:, 2:], total[2:]))
        best = (evidence, len(above)) if evidence > 0 else best
    for reach in (200, END_ROWS, len(above)):
        errors = np.abs(np.nancumsum(above[:reach, 2:], axis=0) / total[2:] - 1)
        for size in set(errors.argmin(axis=0)[errors.min(axis=0) <= _ROUNDING] + 1):
            if size > 1:
                best = max(best, (_as_sum(above[:size], total, is_whole=False) - 1, int(size)))
            elif ((above[0] == total) | np.isnan(total))[2:].all():
                best = max(best, (0.0, 1))
        if best[0] >= DOUBTFUL or reach >= len(above):
            break
    # In a series that doubles, or in Fibonacci's, the row above adds up in the same way.
    is_series = best[1] > 1 and _as_sum(above[1 : best[1] + 1], above[0], is_whole=True) > DOUBTFUL / 2
    return (0.0, 0) if is_series and not _unlikeness(above[: best[1]], total) else best


def _as_sum(above: Numbers, total: Numbers, *, is_whole: bool) -> float:
    errors = np.abs(np.nansum(above, axis=0) - total)[2:]
    if not (errors < _ROUNDING * np.abs(total[2:])).any():
        return -math.inf
    for_labels = _unlikeness(above, total)
    above = above[:, 2:]
    total = total[2:]
    counts = (np.abs(above) > 0).sum(axis=0)
    steps = _steps(np.vstack([above[:1000], total]))
    # Both the total and its terms may have been rounded.
    rounding = _steps(np.vstack([total, np.ones_like(total)])) / 2 + np.minimum(steps, 1) * np.sqrt(counts)
    if is_whole and for_labels:
        # A long table may have been edited since its total was worked out.
        rounding = np.where(counts >= 10, np.inf, rounding)
    fits = errors <= np.minimum(rounding + 1e-6 * np.abs(total), _ROUNDING * np.abs(total))
    # A huge value that comes twice, such as 999999999 for "unknown", is nearly a sum too.
    # So the largest term is no evidence.
    lesser_terms = np.nansum(np.abs(above), axis=0) - np.fmax.reduce(np.abs(above))
    bits = np.log2(np.minimum(np.abs(total), 3 * lesser_terms) / np.maximum(steps, 4 * errors))
    if is_whole:
        # A row that is as large as n others of one size together is as rare as one order of n things.
        terms = np.nan_to_num(total**2 / np.nansum(above**2, axis=0))
        bits += [math.lgamma(1 + min(count, 20)) / math.log(2) for count in terms]
    # Columns that are multiples of each other have the same bits, and count once.
    telling = np.unique(bits[fits & (counts > 1) & (bits > 0)].round(6))
    if not len(telling):
        return -math.inf
    # A cell that is no sum may be a mean or a key, but then it is not much larger than those above it.
    misses = ~fits & ~np.isnan(total)
    too_large = misses & (np.abs(total) > 1.5 * np.fmax.reduce(np.abs(above)))
    evidence = telling.sum() - _AGAINST_A_MISS * misses.sum()
    return float(evidence - DOUBTFUL * too_large.sum() if too_large.any() else evidence + for_labels)


def _as_mean(above: Numbers, total: Numbers) -> float:
    """A row of data may have a mean in place of a gap, so two columns or more must all fit, and no row be like it."""
    errors = np.abs(np.nansum(above, axis=0) / np.isfinite(above).sum(axis=0) - total)
    if (errors > 1e-6).any() or (above == total).all(axis=1).any():
        return -math.inf
    spreads = np.fmax.reduce(above) - np.fmin.reduce(above)
    bits = np.log2(spreads / _steps(np.vstack([above[:1000], total])) / 4)
    telling = np.unique(bits[(bits > 0) & np.isfinite(total)].round(6))
    return float(telling.sum()) if len(telling) > 1 else -math.inf


def _unlikeness(above: Numbers, total: Numbers) -> int:
    """The evidence in a gap that no other row has, and in a label unlike theirs, as a word is below dates."""
    has_gap = (total[:2] == 0) & above[:, :2].all(axis=0)
    lacks_first_number = np.isnan(total[-1]) and not np.isnan(above[:, -1]).any()
    breaks_form = (above[:, :2] == above[0, :2]).all(axis=0) & (np.abs(total - above[0])[:2] >= 4)
    is_odd = lacks_first_number or (breaks_form & ~has_gap).any()
    return (_FOR_A_GAP if has_gap.any() else 0) + (_FOR_A_LABEL if is_odd else 0)


def _steps(numbers: Numbers) -> Numbers:
    """The largest number of which all in a column are multiples: 0.01 for prices, 10 for 10, 20 and 30."""
    whole = np.nan_to_num(numbers * _MILLIONTHS).clip(-1e18, 1e18).round().astype(np.int64)
    steps: Numbers = np.maximum(np.gcd.reduce(whole), 1) / _MILLIONTHS
    return steps
