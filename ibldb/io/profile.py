"""What one column holds, summed up in bounded memory and whatever the order of its rows."""

import math
import re
import zlib
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import date, time, timedelta
from itertools import filterfalse
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.labels import MAX_BYTES, is_bin
from ibldb.errors import InvalidInput
from ibldb.io.dialect import Dialect
from ibldb.io.spellings import CODE, PRINTED, duration, is_currency, number_readings, period_start, split_unit
from ibldb.io.value_reader import clean_numbers, refusal
from ibldb.model.columns.vector import as_vector, is_damaged_vector
from ibldb.model.encodings.one_hot import MAX_ONE_HOT
from ibldb.model.values import (
    DURATION,
    MARKERS,
    TRUTH,
    BadValue,
    Padded,
    canonical_category,
    canonical_time,
    clean_text,
    is_time_of_day,
    listed,
    plain,
)

_ZERO_LINE, _CODE_LINE = re.compile(r"\n *0\d"), re.compile(rf"\n *(?:{CODE.pattern})", re.MULTILINE)
# Spares most names and UUIDs the parsers, and keeps the hours 9:00-17:00 from being a time with a zone.
_SURE_WORD = re.compile(
    r"(?!jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun|[-+]?inf)"
    r"(?:[a-z_]{5}|[^pq\W\d][-_]?\d|(?u:\D)*+(?<!-)$|\w{8}-\w{4}-|\d\d?:\d\d ?[ap]?m?-)",
    re.IGNORECASE | re.ASCII,
)
_OPENING = re.compile(r"[\[({]|[\w.]{5,20}\(\[")
_VERSION = re.compile(r"(\d+)\.(\d+)", re.ASCII)
_SECTION = re.compile(r"\d+(?:\.[1-3]?\d)?")
_SAMPLE = 20_000
# In a table of many columns, each lists only a few of its numbers.
_MANY_COLUMNS, _FEW_NUMBERS = 250, 100
_MOST_SORTS = 50
# 950 is not in the unit of 1.2k.
_MAGNITUDES = ("k", "M", "bn", "million")


def _has_codes(numerals: list[str]) -> bool:
    lines = "\n" + "\n".join(numerals)
    return bool((_CODE_LINE if any(mark in lines for mark in "eE+") else _ZERO_LINE).search(lines))


def _has_floats(values: Any) -> bool:
    if type(values) is list:
        return any(type(value) is float and not math.isnan(value) for value in values)
    return bool(values.dtype.kind == "f")


class ColumnProfile:
    """Counts a column's values by sort: number, code, boolean, time, vector, damaged, word, gap or other.

    An amount ("in kg"), a duration, a month and 41E3 ("like a code") have sorts of their own, until `settle`.
    """

    def __init__(
        self, name: str, dialect: Dialect, *, is_name: bool = True, is_like_id: bool = False
    ) -> None:
        self.name = name
        self._dialect = dialect
        self._markers = dialect.markers(name)
        self.counts: Counter[str] = Counter()
        self.examples: dict[str, tuple[Any, str]] = {}
        """The first value of each sort, and where it is."""
        self.traits: set[str] = set()
        """What any value has shown: that it is "spelled" as text, "unlike its print", "long" for a category or a
        missing "NA"; a "float", a "float32" or a "fraction"; a "date", a "datetime" or a "time" of day."""
        self.distinct: dict[str, str] = {}
        """The sort of each different value, until there are too many to take for categories unasked."""
        self.widths: Counter[int] = Counter()
        """How many vectors have each length."""
        self.pairs = 0
        """How many of the numbers could be vectors too, as (1,2) could."""
        self.doubts: dict[str, InvalidInput] = {}
        """Why the column cannot be read as numbers, or as times. It matters only if it is one of those."""
        self.unit = ""
        self.mixes_units = False
        self.is_crowded = False
        self._is_name = is_name
        self._room = MAX_ONE_HOT if is_name or len(dialect.table.names) < _MANY_COLUMNS else _FEW_NUMBERS
        self._sample: list[bytes] | None = [] if is_like_id else None
        """The values with the lowest hashes, among which equal ones meet."""

    @property
    def is_id(self) -> bool:
        """Whether it is named like an id, and its values all differ."""
        return self._sample is not None and len(set(self._sample)) == len(self._sample)

    @property
    def known(self) -> int:
        return self.counts.total() - self.counts["gap"]

    @property
    def only_sort(self) -> str | None:
        """The sort that all the values share, if any."""
        return next(iter(self.counts)) if len(self.counts) == 1 else None

    @property
    def is_typed_text(self) -> bool:
        """Whether it has text in a source with types, where "7" is not 7."""
        return "spelled" in self.traits and not self._dialect.table.textual

    @property
    def form_of_names(self) -> str:
        """The type of these values as classes, categories or ids. It is "" unless all would come back as written."""
        if self.is_typed_text or "unlike its print" in self.traits or self.doubts or self.unit:
            return ""
        merges = "fraction" in self.traits and any(f"{text}.0" in self.distinct for text in self.distinct)
        return "" if merges else self.form_of(self.only_sort)

    @property
    def has_versions(self) -> bool:
        """Whether these numbers include a pair such as 2.10 and 2.9, or 2.10 and 2.1.

        Whoever pads numbers with zeros pads them all alike, so such a last zero is part of a name.
        """
        if self.only_sort != "number" or self.is_crowded:
            return False
        fractions: dict[str, list[str]] = {}
        for found in filter(None, map(_VERSION.fullmatch, self.distinct)):
            fractions.setdefault(found[1], []).append(found[2])
        return any(
            max((len(digits) for digits in same if digits.endswith("0")), default=0) > min(map(len, same))
            for same in fractions.values()
        )

    @property
    def has_sections(self) -> bool:
        """Whether they are surely versions, as what follows the point counts up, and is never 05 or 50."""
        return self.has_versions and all(map(_SECTION.fullmatch, self.distinct))

    @property
    def code_width(self) -> int:
        """How many digits the codes have, if some start with a zero and all have as many."""
        widths = {len(text) for text in self.distinct if text.isdigit()}
        return widths.pop() if self.counts["code"] and len(widths) == 1 else 0

    def form_of(self, sort: str | None) -> str:
        """The type in which values of this sort go back to the user."""
        if sort == "number":
            return "float" if self.traits & {"float", "fraction"} else "int"
        if sort == "time":
            return next((form for form in ("datetime", "date", "time") if form in self.traits), "")
        return "boolean" if sort == "boolean" else ""

    def add(self, values: Any, locate: Callable[[int], str]) -> None:
        if getattr(values, "dtype", None) == np.float32:
            self.traits.add("float32")
        if self._sample is not None:
            texts = filterfalse(self._dialect.is_gap, map(str, listed(values)))
            self._sample += (text.removesuffix(".0").encode(errors="replace") for text in texts)
            self._sample.sort(key=zlib.crc32)
            del self._sample[_SAMPLE:]
        numbers = clean_numbers(values, self.name, self._dialect)
        if numbers is not None and not (isinstance(values[0], str) and _has_codes(values)):
            self._add_numbers(numbers, values, locate)
            return
        items = listed(values)
        if set(map(type, items)) <= {str, type(None)}:
            first = dict(zip(reversed(items), range(len(items) - 1, -1, -1), strict=True))
            for value, count in Counter(items).items():
                self._add_value(value, count, first[value], locate)
        else:
            for row, value in enumerate(items):
                self._add_value(value, 1, row, locate)

    def settle(self) -> None:
        """Decide what the values are whose meaning depends on the whole column."""
        counts = self.counts
        units = sorted(sort for sort in counts if sort.startswith("in "))
        meant = dict.fromkeys([*units, DURATION, "month"], "word")
        if (counts[DURATION] or len(units) > 1) and all(duration(f"1 {unit[3:]}") for unit in units):
            self.unit = DURATION
            clocks = [] if self.traits & {"date", "datetime"} else ["time"]
            meant |= dict.fromkeys([*units, DURATION, *clocks], "number")
        elif units:
            main = max(units, key=counts.__getitem__)
            unit = main.removeprefix("in ")
            # Bare numbers are in the unit too, if it is a currency or most values have it.
            is_usual = counts[main] >= counts["number"] and unit not in _MAGNITUDES
            if is_usual or is_currency(unit) or not counts["number"]:
                self.unit = unit
                meant[main] = "number"
                self.mixes_units = len(units) in (2, 3) and not (counts["word"] or re.match("[a-z]$", unit))
        meant["like a code"] = "number" if "fraction" in self.traits else "code"
        if not counts["word"]:
            meant["month"] = "time"
        for sort in [sort for sort in counts if sort in meant]:
            counts[meant[sort]] += counts.pop(sort)
            self.examples.setdefault(meant[sort], self.examples[sort])
        self.distinct = {text: meant.get(sort, sort) for text, sort in self.distinct.items()}

    def _add_numbers(self, numbers: NDArray[np.float64], values: Any, locate: Callable[[int], str]) -> None:
        rows = np.flatnonzero(~np.isnan(numbers))
        if not len(rows):
            return
        known = numbers[rows]
        first = int(rows[0])
        self._count("number", len(rows), values[first], first, locate)
        if (known != np.floor(known)).any():
            self.traits.add("fraction")
        if not isinstance(values[first], str) and _has_floats(values):
            self.traits.add("float")
        if self.is_crowded and not self._is_name:
            return
        if isinstance(values[first], str):
            texts = {text.strip() for text in set(values)} - self._markers
            self._note_spelling(texts)
        else:
            texts = set(map(canonical_category, np.unique(known)[: self._room + 1].tolist()))
        for text in list(texts)[: self._room + 1]:
            self._remember(text, "number")
        self.is_crowded |= len(self.distinct) > self._room

    def _note_spelling(self, texts: Collection[str]) -> None:
        self.traits.add("spelled")
        if "unlike its print" not in self.traits and not all(map(PRINTED.fullmatch, texts)):
            self.traits.add("unlike its print")

    def _add_value(self, given: Any, count: int, row: int, locate: Callable[[int], str]) -> None:
        value = plain(given)
        if isinstance(value, str):
            value = clean_text(value)
            if value in self._markers:
                self.traits.update({"NA"} & {value})
                return
            sort = self._sort_of_text(value, row, locate)
            pair = as_vector(value) if sort == "number" and value[0] == "(" else None
            if pair is not None:
                self.pairs += count
                self._vector(pair)
        elif value is None:
            return
        else:
            sort = self._sort_of(value)
            if type(given) is Padded:
                value = given.text
                self._note_spelling([value])
            sort = DURATION if isinstance(given, timedelta | np.timedelta64) else sort
        self._count(sort, count, value, row, locate)
        if not self.is_crowded or (isinstance(value, str) and value in MARKERS):
            with suppress(BadValue):
                self._remember(canonical_category(value), sort)

    def _sort_of(self, value: Any) -> str:
        if isinstance(value, bool):
            return "boolean"
        if isinstance(value, int | float):
            if isinstance(value, float):
                self.traits.update(("float",) if value.is_integer() else ("float", "fraction"))
            return "number"
        if isinstance(value, date | time):
            return self._time(value.isoformat() if getattr(value, "tzinfo", None) else canonical_time(value))
        vector = as_vector(value)
        if vector is not None:
            return self._vector(vector)
        return "word" if is_bin(value) else "other"

    def _sort_of_text(self, text: str, row: int, locate: Callable[[int], str]) -> str:
        if self._dialect.is_gap(text):
            return "gap"
        self.traits.add("spelled")
        if len(text) > MAX_BYTES:
            self.traits.add("long")
        if text.lower() in TRUTH:
            return "boolean"
        is_bracketed = _OPENING.match(text)
        if _SURE_WORD.match(text) and not is_bracketed:
            return "word"
        numeral, unit = split_unit(text)
        # An accountant's (1,234) is a number, and not a pair.
        if is_bracketed and not number_readings(numeral):
            vector = as_vector(text)
            if vector is not None:
                return self._vector(vector)
            if is_damaged_vector(text):
                return "damaged"
        if unit and f"in {unit}" not in self.counts and len(self.counts) > _MOST_SORTS:
            return "word"
        topic = "number"
        try:
            number = self._dialect.read("decimal", self.name, numeral)
            topic = "time"
            iso = self._dialect.read("date_order", self.name, text) if number is None else None
        except BadValue as problem:
            self.doubts.setdefault(topic, refusal(self.name, text, locate(row), problem))
            return f"in {unit}" if unit else topic
        if iso != text:
            self._note_spelling([text])
        if number is not None:
            if number % 1:
                self.traits.add("fraction")
            if not unit and CODE.match(text):
                return "code" if text[0] == "0" else "like a code"
            return f"in {unit}" if unit else "number"
        if iso:
            return self._time(iso)
        if "1700" <= (period_start(text) or "") < "2100":
            self.traits.add("date")
            return "month"
        return "word" if duration(text) is None else DURATION

    def _time(self, iso: str) -> str:
        clock = "time" if is_time_of_day(iso) else "datetime"
        self.traits.add(clock if ":" in iso else "date")
        return "time"

    def _vector(self, vector: NDArray[Any]) -> str:
        if vector.dtype == np.float32:
            self.traits.add("float32")
        self.widths[len(vector)] += 1
        return "vector"

    def _count(self, sort: str, count: int, value: Any, row: int, locate: Callable[[int], str]) -> None:
        self.counts[sort] += count
        if sort not in self.examples:
            self.examples[sort] = value, locate(row)

    def _remember(self, text: str, sort: str) -> None:
        if not self.is_crowded or text in MARKERS:
            self.distinct[text if len(text) <= MAX_BYTES else f"{text[:100]}{hash(text)}"] = sort
            self.is_crowded |= len(self.distinct) > MAX_ONE_HOT
