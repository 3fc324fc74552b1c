"""Tags, which bring filters inside a search: a row for each point and each value that it has under a tagged key.

A tag has the key's number, the value as a number (its *code*), and the point's key, cell and, if narrow, vector.
Each element of a list has one. Every instance has its tags. A spare one is harmless, because the filter is always
checked on the instances too. `Profile.tags` has the tagged keys and a sample of their codes.
"""

import math
from collections.abc import Sequence
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any, NamedTuple

import numpy as np

from ibldb.common.artifacts import Artifact
from ibldb.io.filters import Equality, Filter, Range, needed
from ibldb.io.operands import Moment, instant_of
from ibldb.model.encoder import MAX_INDEXED
from ibldb.model.scopes import spellings
from ibldb.postgres.session import Parameters, Session
from ibldb.repository import tables
from ibldb.repository.catalog import Entry
from ibldb.repository.filters.values import ELEMENT, Value, elements

_SAMPLE_ROWS, _SAMPLED_ELEMENTS, _MOST_UNASKED = 2000, 20, 8
_MOST_VALUES = 100
# SQL reads a time to the microsecond, and a float of seconds rounds it.
_SLACK = 1e-3
# Tags hold their point's vector, which spares a lookup for each, while all its copies come to this many numbers.
_MOST_COPIED = 400
# The cell in the tags of a point that came after the build, and lies beyond what was measured of its own cell.
# Every search reads these.
STRAYS = -1
MOST_SCANNED_IN_A_SCOPE = 5000


class _Span(NamedTuple):
    """Any of these codes, or else those from `low` to `high`."""

    codes: tuple[float, ...] | None
    low: float = -math.inf
    high: float = math.inf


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


def has_scope_tags(entry: Entry) -> bool:
    """If so, they are those of the first field."""
    tags = entry.profile.tags
    return tags is not None and tags["keys"][0] == entry.schema.roles.scope


def scope_codes(scopes: Sequence[str]) -> list[tuple[float, float]]:
    """For each scope, its code as text and as a number. They are the same unless it spells a number."""
    return [(_code_of(values[0]), _code_of(values[-1])) for values in map(spellings, scopes)]


def large_scopes(entry: Entry) -> set[float]:
    """The codes of the scopes that were too large to scan at the last check."""
    tags = tagged(entry)
    codes, counts = np.unique(tags["codes"][0], return_counts=True)
    sizes = counts * entry.profile.instances / int(tags["sampled"])
    return set(codes[sizes > MOST_SCANNED_IN_A_SCOPE].tolist())


def is_among(scope: str, codes: set[float]) -> bool:
    return not codes.isdisjoint(map(_code_of, spellings(scope)))


def most_selective(entry: Entry, where: Filter | None) -> TagRange | None:
    """By the tagged key that leaves the fewest instances, among the conditions that every match has to meet."""
    tags = entry.profile.tags
    if where is None or not tags:
        return None
    keys = tags["keys"].tolist()
    tests = needed(where)
    found = []
    for test in tests:
        if not isinstance(test, Equality | Range) or test.key not in keys:
            continue
        field = keys.index(test.key)
        span = _span(test, is_time=tags["is_time"][field])
        if span:
            selectivity, by_code = _share(tags, field, span), bool(tags["by_code"][field])
            found.append(TagRange(field, *span, selectivity, by_code, len(tests) == 1))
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
    scope = entry.schema.roles.scope
    if scope:
        # No search spans scopes, so other keys would hardly narrow one.
        asked, useful = [scope, *(key for key in asked if key != scope)], []
        kinds[scope] = False, True
    keys = [
        *asked,
        *sorted((k for k in useful if k not in asked), key=lambda k: not kinds[k][1])[:_MOST_UNASKED],
    ]
    if not keys:
        return None
    is_time, by_code = zip(*(kinds.get(key, (False, True)) for key in keys), strict=True)
    copies = len(keys) * entry.encoder.geometry.dimensions <= _MOST_COPIED
    if keys == [scope]:
        # A scope's vectors then lie side by side, and every search reads just those.
        copies = entry.encoder.geometry.dimensions <= MAX_INDEXED
    tags = Artifact({"keys": np.array(keys, str), "is_time": is_time, "by_code": by_code, "copies": copies})
    return resampled(session, entry, tags, size)


def resampled(session: Session, entry: Entry, tags: Artifact, size: int) -> Artifact:
    """With each key's sorted codes in a fresh sample of the instances. NaN stands for no tag."""
    parameters = Parameters()
    arrays = ", ".join(
        f"({_codes(tags, field, parameters)})[1:{_SAMPLED_ELEMENTS}]" for field in range(len(tags["keys"]))
    )
    rows = session.rows(f"SELECT {arrays} FROM ({_sample(session, entry, size)}) sample", *parameters)
    found = [[code for row in rows for code in row[field]] for field in range(len(tags["keys"]))]
    codes = np.full((len(found), max(1, *map(len, found))), np.nan)
    for field, own in enumerate(found):
        codes[field, : len(own)] = np.sort(np.array(own, np.float64))
    return Artifact({**tags, "codes": codes, "sampled": max(1, len(rows))})


def copies_vectors(entry: Entry) -> bool:
    return bool(tagged(entry)["copies"])


def tagged(entry: Entry) -> Artifact:
    assert entry.profile.tags is not None
    return entry.profile.tags


def codes_query(entry: Entry, field: int, parameters: Parameters) -> str:
    """A lateral subquery over an instance's `metadata`, with a row for each `code` that it has. One may be null."""
    return f"SELECT unnest({_codes(tagged(entry), field, parameters)}) AS code"


def _sample(session: Session, entry: Entry, size: int) -> str:
    """Rows and not pages, since those that came together are alike."""
    percent = min(100, 100 * _SAMPLE_ROWS / max(size, 1))
    return f"SELECT metadata FROM {tables.instances(session, entry)} TABLESAMPLE BERNOULLI ({percent}) REPEATABLE (0)"


def _share(tags: Artifact, field: int, span: _Span) -> float:
    """About what share of the instances have such a tag."""
    sample = tags["codes"][field]
    lows, highs = (np.array(span.codes), np.array(span.codes)) if span.codes else (span.low, span.high)
    count = np.sum(sample.searchsorted(highs, "right") - sample.searchsorted(lows))
    return min(max(float(count), 0) / int(tags.get("sampled", len(sample))), 1)


def _codes(tags: Artifact, field: int, parameters: Parameters) -> str:
    """An array of the code of an instance's value or, if that is a list, of its elements."""
    stored, is_time = Value.under(parameters.add(str(tags["keys"][field]), "text")), tags["is_time"][field]
    return f"""CASE WHEN {stored.has_type("array")}
                    THEN ARRAY(SELECT {_code(ELEMENT, is_time=is_time)} FROM {elements(stored)})
                    ELSE ARRAY[{_code(stored, is_time=is_time)}] END"""


def _code(value: Value, *, is_time: bool) -> str:
    """A time's is its seconds, a number's is itself, and that of text or a boolean is a digest. See `_code_of`."""
    if is_time:
        return f"date_part('epoch', {value.sort_key('instant')})"
    digest = (
        f"('x' || encode(substr(sha256(convert_to({value.text}, 'UTF8')), 1, 6), 'hex'))::bit(48)::bigint"
    )
    return f"""CASE WHEN jsonb_typeof({value.json}) IN ('string', 'boolean') THEN {digest}::float8
                    WHEN {value.has_type("number")} THEN {value.json}::float8 END"""


def _code_of(value: str | float) -> float:
    if isinstance(value, str | bool):
        text = value if isinstance(value, str) else str(value).lower()
        return float(int.from_bytes(sha256(text.encode()).digest()[:6]))
    return float(value)


def _span(test: Equality | Range, *, is_time: bool) -> _Span | None:
    """The codes that a match may have. None if a match may have no tag."""
    if is_time and test.date_order:
        return None
    if isinstance(test, Range):
        return _span_of_range(test, is_time=is_time)
    values = test.values
    if test.is_negated or not values:
        return None
    if is_time:
        moments = [instant_of(value) if isinstance(value, str) else value for value in values]
        if not all(map(_is_instant, moments)):
            return None
        seconds = list(map(_seconds, moments))
        return _Span(None, min(seconds) - _SLACK, max(seconds) + _SLACK)
    if len(values) > _MOST_VALUES or not all(isinstance(value, str | int | float) for value in values):
        return None
    return _Span(tuple({*map(_code_of, values)}))


def _span_of_range(test: Range, *, is_time: bool) -> _Span | None:
    low, high = -math.inf, math.inf
    for operator, bound in test.bounds:
        if is_time and _is_instant(bound):
            code, slack = _seconds(bound), _SLACK
        elif not is_time and isinstance(bound, int | float):
            code, slack = _code_of(bound), 0
        else:
            return None
        if operator in ("$gt", "$gte"):
            low = max(low, code - slack)
        else:
            high = min(high, code + slack)
    return _Span(None, low, high)


def _is_instant(value: Any) -> bool:
    return isinstance(value, Moment) and not value.is_clock


def _seconds(instant: Any) -> float:
    return datetime.fromisoformat(instant.iso).replace(tzinfo=UTC).timestamp()
