"""What one column holds, summed up in bounded memory and whatever the order of its rows."""

import math
import re
import zlib
from collections import Counter
from collections.abc import Callable
from datetime import date, time
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ibldb.common.labels import MAX_BYTES, is_bin
from ibldb.errors import InvalidInput
from ibldb.io.dialect import Dialect
from ibldb.io.spellings import CODE, number_readings
from ibldb.io.value_reader import clean_numbers, refusal
from ibldb.model.columns.vector import as_vector, is_damaged_vector
from ibldb.model.encodings.one_hot import MAX_ONE_HOT
from ibldb.model.values import (
    MARKERS,
    TRUTH,
    BadValue,
    canonical_category,
    canonical_time,
    clean_text,
    is_time_of_day,
    listed,
    plain,
)

_CODE_LINE = re.compile(r"\n *0\d")
_DIGIT = re.compile(r"\d|inf", re.IGNORECASE)
# Spares most names and UUIDs the parsers. Of numbers and dates, only these start with a letter.
_SURE_WORD = re.compile(
    r"(?!jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun|inf)[a-z]|\w{8}-\w{4}-",
    re.IGNORECASE | re.ASCII,
)
_OPENING = re.compile(r"[\[({]|[\w.]{5,20}\(\[")
_VERSION = re.compile(r"(\d+)\.(\d+)", re.ASCII)
_SAMPLE = 20_000
# An integer id has at most 128 bits.
_ID_DIGITS = 38


def _has_floats(values: Any) -> bool:
    if type(values) is list:
        return any(type(value) is float and not math.isnan(value) for value in values)
    return bool(values.dtype.kind == "f")


class Repeats:
    """Tells whether values repeat. Of many values it keeps those with the lowest hashes."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._ceiling = 1 << 32

    def add(self, texts: list[str]) -> None:
        self._counts.update(text for text in texts if self._is_kept(text))
        while len(self._counts) > _SAMPLE:
            self._ceiling //= 2
            self._counts = Counter({text: n for text, n in self._counts.items() if self._is_kept(text)})

    def _is_kept(self, text: str) -> bool:
        return zlib.crc32(text.encode(errors="replace")) < self._ceiling

    @property
    def found(self) -> bool:
        return self._counts.total() > len(self._counts)


class ColumnProfile:
    """Counts a column's values by sort: number, code, boolean, time, vector, damaged, word, gap or other."""

    def __init__(self, name: str, dialect: Dialect, *, watch_repeats: bool, list_numbers: bool) -> None:
        self.name = name
        self._dialect = dialect
        self._markers = dialect.markers(name)
        self.counts: Counter[str] = Counter()
        self.examples: dict[str, tuple[Any, str]] = {}
        """The first value of each sort, and where it is."""
        self.traits: set[str] = set()
        """What any value has shown: that it is "spelled" as text, "wide" (too long for an integer id) or "long" (too
        long for a category); a "float", a "float32" or a "fraction"; a "date", a "datetime" or a "time" of day."""
        self.distinct: dict[str, str] = {}
        """The sort of each different value, until there are too many to take for categories unasked."""
        self.widths: Counter[int] = Counter()
        """How many vectors have each length."""
        self.pairs = 0
        """How many of the numbers could be vectors too, as (1,2) could."""
        self.doubts: dict[str, InvalidInput] = {}
        """Why the column cannot be read as numbers, or as times. It matters only if it is one of those."""
        self.repeats = Repeats() if watch_repeats else None
        self._list_numbers = list_numbers
        self._has_unlisted = False

    @property
    def needs_second_look(self) -> bool:
        """Listing numbers is costly, and of use only in a column that also holds other values."""
        return self._has_unlisted and not self.counts.keys() <= {"number", "gap"}

    @property
    def is_crowded(self) -> bool:
        return len(self.distinct) > MAX_ONE_HOT

    @property
    def known(self) -> int:
        return self.counts.total() - self.counts["gap"]

    @property
    def only_sort(self) -> str | None:
        """The sort that all the values share, if any. In a source with types, text that looks like 7 has none."""
        is_typed_text = "spelled" in self.traits and not self._dialect.table.textual
        return None if len(self.counts) != 1 or self.doubts or is_typed_text else next(iter(self.counts))

    @property
    def merges(self) -> bool:
        """Whether these are numbers, and reading them so would join two, such as versions 1.1 and 1.10."""
        if self.only_sort != "number" or "fraction" not in self.traits:
            return False
        numbers = {next(iter(number_readings(text).values()), None) for text in self.distinct}
        return len(numbers) < len(self.distinct)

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
        numbers = clean_numbers(values, self.name, self._dialect)
        spelled = isinstance(values[0], str)
        if numbers is not None and not (spelled and _CODE_LINE.search("\n" + "\n".join(values))):
            self._add_numbers(numbers, values, locate)
            return
        items = listed(values)
        if set(map(type, items)) <= {str, type(None)}:
            first = dict(zip(reversed(items), range(len(items) - 1, -1, -1), strict=True))
            for value, count in Counter(items).items():
                self._add_value(value, count, first[value], locate)
        else:
            for row, value in enumerate(items):
                self._add_value(plain(value), 1, row, locate)

    def _add_numbers(self, numbers: NDArray[np.float64], values: Any, locate: Callable[[int], str]) -> None:
        rows = np.flatnonzero(~np.isnan(numbers))
        if not len(rows):
            return
        known = numbers[rows]
        first = int(rows[0])
        spelled = isinstance(values[0], str)
        self._count("number", len(rows), values[first], first, locate)
        if (known != np.floor(known)).any():
            self.traits.add("fraction")
        if spelled:
            self.traits.add("spelled")
        elif _has_floats(values):
            self.traits.add("float")
        if self.repeats:
            self.repeats.add([str(number).removesuffix(".0") for number in known.tolist()])
        if self.is_crowded or not self._list_numbers:
            self._has_unlisted = not self._list_numbers
            return
        if spelled:
            texts = {text.strip() for text in set(values)} - self._markers
        else:
            texts = set(map(canonical_category, np.unique(known)[: MAX_ONE_HOT + 1].tolist()))
        for text in texts:
            self._remember(text, "number")

    def _add_value(self, value: Any, count: int, row: int, locate: Callable[[int], str]) -> None:
        if isinstance(value, str):
            value = clean_text(value)
            if value in self._markers:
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
        self._count(sort, count, value, row, locate)
        if sort == "other" or (sort == "vector" and not isinstance(value, str)):
            return
        if self.repeats or not self.is_crowded or value in MARKERS:
            try:
                text = canonical_category(value)
            except BadValue:
                return
            self._remember(text, sort)
            if self.repeats:
                self.repeats.add([text] * min(count, 2))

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
        if len(text) > _ID_DIGITS:
            self.traits.update(("wide", "long") if len(text) > MAX_BYTES else ("wide",))
        if text.lower() in TRUTH:
            return "boolean"
        is_bracketed = _OPENING.match(text)
        if (_SURE_WORD.match(text) and not is_bracketed) or not _DIGIT.search(text):
            return "word"
        # An accountant's (1,234) is a number, and not a pair.
        if is_bracketed and not number_readings(text):
            vector = as_vector(text)
            if vector is not None:
                return self._vector(vector)
            if is_damaged_vector(text):
                return "damaged"
        sort = "number"
        try:
            number = self._dialect.read("decimal", self.name, text)
            if number is not None:
                if isinstance(number, float) and not number.is_integer():
                    self.traits.add("fraction")
                return "code" if CODE.match(text) else sort
            sort = "time"
            iso = self._dialect.read("date_order", self.name, text)
        except BadValue as problem:
            self.doubts.setdefault(sort, refusal(self.name, text, locate(row), problem))
            return sort
        return "word" if iso is None else self._time(iso)

    def _time(self, iso: str) -> str:
        if is_time_of_day(iso):
            self.traits.add("time")
        else:
            self.traits.add("datetime" if "T" in iso else "date")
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
