"""How one table spells missing values, numbers and dates.

A cell such as 1,234 or 03/04/2025 has two meanings. It is settled by an option, else by the rest of its
column, else by the other columns, else by the collection's first data. Failing those it is an error.
"""

from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import islice
from typing import Any, Literal

from ibldb.errors import keyword
from ibldb.io import spellings
from ibldb.io.table import Table
from ibldb.model.values import MARKERS, BadValue, plain

Topic = Literal["decimal", "date_order"]

# "None" and "-" can be categories, but not numbers, dates or booleans.
_GAPS = frozenset({marker.lower() for marker in MARKERS} | {"none", "n.a.", "-", "--", "–", "—", ".", "-nan"})
_READINGS: dict[str, Callable[[str], Mapping[str, Any]]] = {
    "decimal": spellings.number_readings,
    "date_order": spellings.time_readings,
}
_TELLING = {"decimal": spellings.TELLING_NUMBERS, "date_order": spellings.TELLING_DATES}


class Dialect:
    """Reads the text cells of one table, learning its conventions on the way."""

    def __init__(self, table: Table, remembered: Mapping[str, Any]) -> None:
        self.table = table
        self._remembered = remembered
        self._settled: dict[str, dict[str, str]] = {"decimal": {}, "date_order": {}}
        self._evidence: dict[str, dict[str, str]] = {"decimal": {}, "date_order": {}}
        self._surveyed: set[str] = set()
        given = table.file.missing if table.file else None
        self.custom: Any = remembered.get("missing") if given is None else given

    def markers(self, name: str) -> frozenset[str]:
        """The spellings of a missing value in a column of text."""
        if self.custom is not None:
            return frozenset(self.custom) | {""}
        if self.table.marks_missing or self._remembered.get("marks_missing"):
            return MARKERS.difference(self._remembered.get("literal", {}).get(name, ())) | {""}
        return frozenset({""})

    def is_gap(self, text: str) -> bool:
        """Whether the text is a missing value in a column of numbers, dates or booleans."""
        return not text or text.lower() in _GAPS or text in (self.custom or ())

    def is_present(self, value: Any) -> bool:
        """Whether a cell of a column of no known kind holds anything."""
        return not self.is_gap(value.strip()) if isinstance(value, str) else plain(value) is not None

    @cached_property
    def missing_numbers(self) -> list[float]:
        """Numbers such as -999 that were declared missing, however a cell spells them."""
        readings = map(spellings.number_readings, self.custom or ())
        return [next(iter(reading.values())) for reading in readings if reading]

    def choice(self, topic: Topic, name: str) -> str | None:
        """The column's convention, if it is settled."""
        # Nothing in a file can show that 25/04/03 starts with its year.
        year_first = "ymd" if topic == "date_order" and self._is_year_first else None
        return getattr(self.table.file, topic, None) or year_first or self._settled[topic].get(name)

    @cached_property
    def _is_year_first(self) -> bool:
        return "ymd" in self._remembered.get("date_order", {}).values()

    def read(self, topic: Topic, name: str, text: str) -> Any:
        """The number or the canonical time that the text spells in this column, or None if it spells none."""
        choice = self.choice(topic, name)
        readings = (
            spellings.time_readings(text, year_first=True) if choice == "ymd" else _READINGS[topic](text)
        )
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
        found: dict[str, Any] = {}
        for topic in ("decimal", "date_order"):
            choices = {name: self.choice(topic, name) for name in names if self.choice(topic, name)}
            if choices:
                found[topic] = choices
        if self.custom is not None:
            found["missing"] = list(self.custom)
        if self.table.marks_missing:
            found["marks_missing"] = True
        if self.table.delimiter:
            found["delimiter"] = self.table.delimiter
        return found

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
        inherited = own_or_shared(self._remembered.get(topic, {}), name)
        if topic == "date_order":
            return "dmy" if "." in text[:3] else inherited
        # Semicolons are a sign of decimal commas, so a convention carries over only between like files.
        delimiter = self.table.delimiter
        if delimiter == ";":
            return inherited if self._remembered.get("delimiter") == ";" else None
        if "." in text:
            return inherited if inherited and delimiter == self._remembered.get("delimiter", "") else "."
        return None if inherited == "," and delimiter == "," else inherited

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
        sample = list(islice((text for text in texts if not self.is_gap(text)), 20))
        if 2 * sum(bool(_READINGS[topic](text)) for text in sample) <= len(sample):
            return None
        for match in _TELLING[topic].finditer("\n".join(dict.fromkeys(texts))):
            readings = _READINGS[topic](match[0])
            if len(readings) == 1 and "" not in readings:
                return next(iter(readings))
        return None


def own_or_shared(choices: Mapping[str, str], name: str) -> str | None:
    """The column's convention, or else the one on which the other columns agree."""
    alike = set(choices.values())
    return choices.get(name) or (alike.pop() if len(alike) == 1 else None)
