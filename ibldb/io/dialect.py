"""How one table spells missing values, numbers and dates.

A cell such as 1,234 or 03/04/2025 has two meanings. It is settled by an option, else by the rest of its
column, else by the other columns, else by the collection's first data, else by custom. Failing those it is an error.
"""

import re
from collections.abc import Mapping
from itertools import islice
from typing import Any, Literal, get_args

from ibldb.errors import keyword
from ibldb.io import spellings
from ibldb.io.table import Table
from ibldb.model.values import MARKERS, BadValue, plain

Topic = Literal["decimal", "date_order"]

# "None" and "-" can be categories, but not numbers, dates or booleans.
_GAPS = frozenset({marker.lower() for marker in MARKERS} | {"none", "n.a.", "-", "--", "–", "—", ".", "-nan"})
# The lines that may fit one convention only: marks that cannot all separate thousands, and days beside months.
_TELLING = {
    "decimal": re.compile(r"^(?:.*(?:[.,](?!\d{3}[^\d\n]*$)|\d{4}[.,])|[^\d\n]*0?[.,]).*$", re.MULTILINE),
    "date_order": re.compile(r"^ *\d\d?[-/.] ?\d\d?[-/.].*$", re.MULTILINE),
}


class Dialect:
    """Reads the text cells of one table, learning its conventions on the way."""

    def __init__(self, table: Table, remembered: Mapping[str, Any]) -> None:
        self.table = table
        self.remembered = remembered
        self._settled: dict[str, dict[str, str]] = {"decimal": {}, "date_order": {}}
        self._evidence: dict[str, dict[str, str]] = {"decimal": {}, "date_order": {}}
        self._surveyed: set[str] = set()
        given = table.file.missing if table.file else None
        self.custom: Any = remembered.get("missing") if given is None else given
        readings = filter(None, map(spellings.number_readings, self.custom or ()))
        self.missing_numbers = [next(iter(reading.values())) for reading in readings]
        """Numbers such as -999 that were declared missing, however a cell spells them."""

    def markers(self, name: str) -> frozenset[str]:
        """The spellings of a missing value in a column of text."""
        if self.custom is not None:
            return frozenset(self.custom) | {""}
        if self.table.marks_missing or self.remembered.get("marks_missing"):
            return MARKERS.difference(self.remembered.get("literal", {}).get(name, ())) | {""}
        return frozenset({""})

    def is_gap(self, text: str) -> bool:
        """Whether the text is a missing value in a column of numbers, dates or booleans."""
        return not text or text.lower() in _GAPS or text in (self.custom or ())

    def is_present(self, value: Any) -> bool:
        """Whether a cell of a column of no known kind holds anything."""
        return not self.is_gap(value.strip()) if isinstance(value, str) else plain(value) is not None

    def choice(self, topic: Topic, name: str) -> str | None:
        """The column's convention, if it is settled."""
        return getattr(self.table.file, topic, None) or self._settled[topic].get(name)

    def read(self, topic: Topic, name: str, text: str) -> Any:
        """The number or the canonical time that the text spells in this column, or None if it spells none."""
        choice = self.choice(topic, name)
        if topic == "date_order" and choice is None and "ymd" in self.remembered.get(topic, {}).values():
            choice = "ymd"  # Nothing in a file can show that 25/04/03 starts with its year.
        readings = _readings(topic, text, year_first=choice == "ymd")
        if not readings or "" in readings:
            return readings.get("")
        if choice is None:
            choice = next(iter(readings)) if len(readings) == 1 else self._settle(topic, name, text)
            self._settled[topic][name] = choice
        if choice not in readings:
            raise BadValue(
                f"does not fit this column's {keyword(topic, choice)}. Spell the whole column one way."
            )
        return readings[choice]

    def conventions(self, names: list[str]) -> dict[str, Any]:
        """What later data should inherit from these columns."""
        found = {
            topic: {name: self.choice(topic, name) for name in names if self.choice(topic, name)}
            for topic in get_args(Topic)
        }
        table = self.table
        shared = {"as_written": True, "marks_missing": table.marks_missing, "delimiter": table.delimiter}
        missing = {} if self.custom is None else {"missing": list(self.custom)}
        return {topic: choice for topic, choice in (found | shared).items() if choice} | missing

    def _settle(self, topic: Topic, name: str, text: str) -> str:
        choice = own_or_shared(self._survey(topic, name), name) or self._usual(topic, name, text)
        if choice:
            return choice
        call = "" if self.table.file else " for a file"
        if topic == "decimal":
            raise BadValue(f'could be thousands or a fraction. Pass {topic}="." or {topic}=","{call}.')
        raise BadValue(
            f'could start with the day or the month. Pass {topic}="dmy" or {topic}="mdy"{call}, '
            "or write dates as 2025-04-03."
        )

    def _usual(self, topic: Topic, name: str, text: str) -> str | None:
        inherited = own_or_shared(self.remembered.get(topic, {}), name)
        if topic == "date_order":
            return "dmy" if "." in text[:3] else inherited
        # The delimiter goes with the decimal mark, so a convention carries over only between like files.
        delimiter = self.table.delimiter
        if inherited and delimiter == self.remembered.get("delimiter"):
            return inherited
        if "." in text and delimiter != ";":
            return "."
        if delimiter is None or (delimiter == "," and inherited != ","):
            return inherited or "."
        # Nobody writes 640 without decimals, and every other number with three.
        columns = (chunk.columns[self.table.names.index(name)] for chunk in self.table.chunks())
        numerals = (spellings.split_unit(str(cell).strip())[0] for cells in columns for cell in cells)
        if any(len(numeral) > 1 and numeral.isdigit() for numeral in numerals):
            return "," if "." in text else "."
        return inherited if delimiter not in ",;" else None

    def _survey(self, topic: Topic, name: str) -> dict[str, str]:
        """The conventions that columns give away, read ahead until this column does or the table ends."""
        evidence = self._evidence[topic]
        if name in evidence or topic in self._surveyed:
            return evidence
        for chunk in self.table.chunks():
            for other, values in zip(self.table.names, chunk.columns, strict=True):
                choice = None if other in evidence else self._given_away(topic, values)
                if choice:
                    evidence[other] = choice
            if name in evidence:
                return evidence
        self._surveyed.add(topic)
        return evidence

    def _given_away(self, topic: Topic, values: Any) -> str | None:
        if not isinstance(values, list):
            return None
        texts = [value.strip() for value in values if isinstance(value, str) and len(value) < 60]
        sample = islice((text for text in texts if not self.is_gap(text)), 20)
        fit = [bool(_readings(topic, spellings.split_unit(text)[0])) for text in sample]
        if 2 * sum(fit) <= len(fit):
            return None
        for match in _TELLING[topic].finditer("\n".join(dict.fromkeys(texts))):
            readings = _readings(topic, spellings.split_unit(match[0])[0])
            if len(readings) == 1 and "" not in readings:
                return next(iter(readings))
        return None


def _readings(topic: Topic, text: str, *, year_first: bool = False) -> Mapping[str, Any]:
    if topic == "decimal":
        return spellings.number_readings(text)
    return spellings.time_readings(text, year_first=year_first)


def own_or_shared(choices: Mapping[str, str], name: str) -> str | None:
    """The column's convention, or else the one on which the other columns agree."""
    alike = set(choices.values())
    return choices.get(name) or (alike.pop() if len(alike) == 1 else None)
