"""Tags, which bring filters inside a search: a row for each point and each value that it has under a tagged key.

A tag has the key's number, the value as a number (its *code*), and the point's key, cell and, if narrow, vector.
Every instance has its tags. A spare one is harmless, because the filter is always checked on the instances too.
`Profile.tags` has the tagged keys and a sample of their codes.
"""

import math
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any, NamedTuple

import numpy as np

from ibldb.artifacts import Artifact
from ibldb.filters import HAS_TARGET, Filter, Group, Test
from ibldb.repository import tables
from ibldb.repository.catalog import Entry
from ibldb.repository.filters import conditions
from ibldb.repository.sessions.session import Parameters, Session

_SAMPLE_ROWS, _MOST_UNASKED, _MOST_VALUES = 2000, 8, 100
# Tags hold their point's vector, which spares a lookup for each, while all its copies come to this many numbers.
_MOST_COPIED = 400
# The cell in the tags of a point that came after the build, and lies beyond what was measured of its own cell.
# Every search reads these.
STRAYS = -1


class TagRange(NamedTuple):
    """The tags among which all of a filter's matches lie."""

    field: int
    codes: tuple[float, ...] | None
    """Any of these, or else from `low` to `high`."""
    low: float
    high: float
    selectivity: float
    """About what share of the instances had such a tag at the last check."""
    by_code: bool
    """Whether tags of one code are stored together. Otherwise those of one cell are."""
    is_whole: bool = False
    """Whether the filter asks for nothing else."""

    def sql(self, parameters: Parameters) -> str:
        """Subqueries hide the values from the planner, so that one plan serves them all."""

        def hidden(value: object, sql_type: str) -> str:
            return f"(SELECT {parameters.add(value, sql_type)})::{sql_type}"

        if self.codes is None:
            low, high = hidden(self.low, "float8"), hidden(self.high, "float8")
            return f"field = {self.field} AND code BETWEEN {low} AND {high}"
        if len(self.codes) == 1:
            return f"field = {self.field} AND code = {hidden(self.codes[0], 'float8')}"
        return f"field = {self.field} AND code = ANY({hidden(list(self.codes), 'float8[]')})"


def most_selective(entry: Entry, where: Filter | None) -> TagRange | None:
    """By the tagged key that leaves the fewest instances, among the conditions that every match has to meet."""
    if where is None or not (tags := entry.profile.tags):
        return None
    needed, found = _needed(where), []
    for field, key in enumerate(tags["keys"].tolist()):
        own = [test for test in needed if type(test) is Test and test.key == key != HAS_TARGET]
        spans = [span for test in own if (span := _span(test, is_time=tags["is_time"][field]))]
        if not spans:
            continue
        low, high = max(span[1] for span in spans), min(span[2] for span in spans)
        codes, sample = next((span[0] for span in spans if span[0]), None), tags["codes"][field]
        ends = (np.array(codes), np.array(codes)) if codes else (low, high)
        count = np.sum(sample.searchsorted(ends[1], "right") - sample.searchsorted(ends[0]))
        selectivity, by_code = max(float(count), 0) / len(sample), bool(tags["by_code"][field])
        found.append(TagRange(field, codes, low, high, selectivity, by_code, len(spans) == len(needed)))
    return min(found, key=lambda tag_range: tag_range.selectivity, default=None)


def choose(session: Session, entry: Entry, size: int) -> Artifact | None:
    """The keys in `filter_keys`, and the commonest others that could part the instances into large groups."""
    found = session.rows(
        f"""SELECT item.key, count(*), count(DISTINCT value), avg((jsonb_typeof(value) = 'number')::int) > 0.5,
                   avg((value #>> '{{}}' ~ '^[0-9]{{4}}-[0-9][0-9]-[0-9][0-9]')::int) > 0.5
            FROM ({_sample(session, entry, size)}) sample, jsonb_each(metadata) item
            WHERE jsonb_typeof(value) IN ('number', 'string', 'boolean') GROUP BY 1 ORDER BY 2 DESC, 1"""
    )
    kinds, useful = {}, []
    for key, count, distinct, is_number, is_time in found:
        repeats = distinct <= 0.8 * count
        kinds[key] = is_time, not is_time and (repeats or not is_number)
        if distinct > 1 and count >= _SAMPLE_ROWS / 50 and (repeats or is_number or is_time):
            useful.append(key)
    asked = entry.settings.filter_keys or ()
    keys = [
        *asked,
        *sorted((k for k in useful if k not in asked), key=lambda k: not kinds[k][1])[:_MOST_UNASKED],
    ]
    if not keys:
        return None
    is_time, by_code = zip(*(kinds.get(key, (False, True)) for key in keys), strict=True)
    copies = len(keys) * entry.encoder.geometry.dimensions <= _MOST_COPIED
    tags = Artifact({"keys": np.array(keys, str), "is_time": is_time, "by_code": by_code, "copies": copies})
    return resampled(session, entry, tags, size)


def resampled(session: Session, entry: Entry, tags: Artifact, size: int) -> Artifact:
    """With each key's sorted codes in a fresh sample of the instances. NaN stands for no tag."""
    parameters = Parameters()
    codes = ", ".join(_codes(tags, parameters))
    rows = session.rows(f"SELECT {codes} FROM ({_sample(session, entry, size)}) sample", *parameters)
    return Artifact({**tags, "codes": np.sort(np.array(rows or [(None,) * len(tags["keys"])], np.float64).T)})


def copies_vectors(entry: Entry) -> bool:
    return bool(tagged(entry)["copies"])


def tagged(entry: Entry) -> Artifact:
    assert entry.profile.tags is not None
    return entry.profile.tags


def codes_query(entry: Entry, field: int, parameters: Parameters) -> str:
    """A lateral subquery over an instance's `metadata`, with a row for each `code` that it has. One may be null."""
    return f"SELECT {_code(tagged(entry), field, parameters)} AS code OFFSET 0"


def _sample(session: Session, entry: Entry, size: int) -> str:
    """Rows and not pages, since those that came together are alike."""
    percent = min(100, 100 * _SAMPLE_ROWS / max(size, 1))
    return f"SELECT metadata FROM {tables.instances(session, entry)} TABLESAMPLE BERNOULLI ({percent}) REPEATABLE (0)"


def _codes(tags: Artifact, parameters: Parameters) -> list[str]:
    return [_code(tags, field, parameters) for field in range(len(tags["keys"]))]


def _code(tags: Artifact, field: int, parameters: Parameters) -> str:
    """A time's is its seconds, a number's is itself, and that of text or a boolean is a digest. See `_code_of`."""
    key = parameters.add(str(tags["keys"][field]), "text")
    if tags["is_time"][field]:
        return f"date_part('epoch', {conditions.sort_key(key, 'instant')})"
    digest = f"('x' || encode(substr(sha256(convert_to(metadata ->> {key}, 'UTF8')), 1, 6), 'hex'))::bit(48)::bigint"
    return f"""CASE WHEN jsonb_typeof(metadata -> {key}) IN ('string', 'boolean') THEN {digest}::float8
                    WHEN jsonb_typeof(metadata -> {key}) = 'number'
                    THEN (metadata -> {key})::float8 END"""


def _code_of(value: str | float) -> float:
    if isinstance(value, str | bool):
        text = value if isinstance(value, str) else str(value).lower()
        return float(int.from_bytes(sha256(text.encode()).digest()[:6]))
    return float(value)


def _needed(where: Filter) -> list[Filter]:
    if isinstance(where, Group) and (where.operator == "$and" or len(where.members) == 1):
        return [test for member in where.members for test in _needed(member)]
    return [where]


def _span(test: Test, *, is_time: bool) -> tuple[tuple[float, ...] | None, float, float] | None:
    """The codes that a match may have, or the least and the greatest. None if a match may have no tag."""
    values: list[Any] = test.values
    if test.operator == "$ne" or test.spellings or not values:
        return None
    if is_time:
        if len(cells := test.times.get("instant", [])) < len(values):
            return None
        # SQL reads a time to the microsecond, and a float rounds it.
        low, high = (datetime.fromisoformat(end(cells)).replace(tzinfo=UTC).timestamp() for end in (min, max))
        low, high = low - 1e-3, high + 1e-3
    elif test.operator == "$in":
        if len(values) > _MOST_VALUES or not all(isinstance(value, str | int | float) for value in values):
            return None
        return tuple({*map(_code_of, values)}), -math.inf, math.inf
    elif isinstance(test.operand, int | float):
        low = high = _code_of(test.operand)
    else:
        return None
    return None, -math.inf if "$lt" in test.operator else low, math.inf if "$gt" in test.operator else high
