"""One metadata value in SQL: its type, and its place in that type's order.

The range indexes hold these expressions, so a change to one takes a migration.
"""

from typing import Literal, NamedTuple, Self

from ibldb.io.operands import INSTANT, MINUTE

Sort = Literal["number", "string", "instant", "clock"]

# Just as loading writes a time of day, which then sorts as text.
CLOCK = f"^{MINUTE}:[0-5][0-9](?:[.](?!000000)[0-9]{{6}})?$"
SHORT_CLOCK = "^(?:[01]?[0-9]|2[0-3]):[0-5][0-9]$"
# Three parts of a date, then the hour, the rest of the time, a or p for am or pm, and the zone.
_WRITTEN_DATE = (
    "^ *([0-9][0-9]?)[-/.] ?([0-9][0-9]?)[-/.] ?([0-9]{4}|(?<=/)[0-9][0-9])"
    "(?:,? +([0-9][0-9]?)(:[0-9:.]+) ?([ap])?m?(Z|[+-][0-9:]+)?)? *$"
)


class Value(NamedTuple):
    """The same value as jsonb and as text."""

    json: str
    text: str

    @classmethod
    def under(cls, key: str) -> Self:
        """`key` is SQL: a parameter, or a quoted literal."""
        return cls(f"(metadata -> {key})", f"(metadata ->> {key})")

    def has_type(self, json_type: str) -> str:
        return f"jsonb_typeof({self.json}) = '{json_type}'"

    def may_be(self, sort: Sort) -> str:
        return self.has_type("number" if sort == "number" else "string")

    @property
    def is_instant(self) -> str:
        return f"""{self.text} COLLATE "C" ~ '{INSTANT}'"""

    def sort_key(self, sort: Sort) -> str:
        """For text that is no time of that sort, it is null."""
        text = self.text
        if sort == "number":
            return self.json
        if sort == "string":
            # A B-tree refuses long values.
            return f'(left({text}, 40) COLLATE "C")'
        if sort == "clock":
            return f"""((CASE WHEN {text} COLLATE "C" ~ '{CLOCK}' THEN {text}
                              WHEN {text} COLLATE "C" ~ '{SHORT_CLOCK}' THEN lpad({text}, 5, '0') || ':00'
                         END) COLLATE "C")"""
        return f"(CASE WHEN {self.is_instant} THEN {_timestamp(text)} END)"


ELEMENT = Value("element", "(element #>> '{}')")
"""A row of `elements`."""


def elements(array: Value) -> str:
    return f"jsonb_array_elements({array.json}) elements (element)"


def respelled(value: Value, date_order: str) -> str:
    """A subquery of the value or, if it is a list, of each `element`, with a date such as 13/05/2024 in ISO 8601."""
    day, month, year = {"dmy": (1, 2, 3), "mdy": (2, 1, 3), "ymd": (3, 2, 1)}[date_order]
    century = (
        f"CASE WHEN length(part[{year}]) = 4 THEN '' WHEN part[{year}]::int >= 69 THEN '19' ELSE '20' END"
    )
    hour = """CASE lower(part[6]) WHEN 'a' THEN part[4]::int % 12 WHEN 'p' THEN part[4]::int % 12 + 12
              ELSE part[4]::int END"""
    date = (
        f"{century} || part[{year}] || '-' || lpad(part[{month}], 2, '0') || '-' || lpad(part[{day}], 2, '0')"
    )
    clock = f"coalesce(' ' || to_char({hour}, 'FM00') || part[5] || coalesce(part[7], ''), '')"
    return f"""(SELECT coalesce(to_jsonb({date} || {clock}), item) AS element
                FROM jsonb_path_query({value.json}, 'lax $[*]') item,
                     regexp_match(item #>> '{{}}', '{_WRITTEN_DATE}', 'i') part OFFSET 0) elements"""


def _timestamp(text: str) -> str:
    """In UTC. A cast depends on the session's settings, so it cannot be indexed."""
    year, month, day, hour, minute = (
        f"('0' || substr({text}, {start}, {size}))::int"
        for start, size in ((1, 4), (6, 2), (9, 2), (12, 2), (15, 2))
    )
    second = f"""CASE WHEN substr({text}, 17, 1) <> ':' THEN 0
                 ELSE left(split_part(translate(substr({text}, 18), 'Z-', '++'), '+', 1), 9)::float8 END"""
    zone = f"right(substr({text}, 17), 6)"
    offset = f"""CASE WHEN left({zone}, 1) NOT IN ('+', '-') THEN interval '0' ELSE make_interval(
                     hours => left({zone}, 3)::int, mins => (left({zone}, 1) || right({text}, 2))::int) END"""
    return f"make_timestamp({year}, {month}, {day}, {hour}, {minute}, {second}) - {offset}"
