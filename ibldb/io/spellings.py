"""Numbers, amounts, durations and times as people write them. Of several readings, a `Dialect` chooses one.

Libraries get only the texts that they read right. Babel does not tell which other decimal mark would fit, and
price-parser guesses it and drops the sign. dateutil swaps day and month when one order fails, and puts GMT+2 west.
"""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache, reduce
from zoneinfo import ZoneInfo

from isodate import parse_duration
from pytimeparse.timeparse import timeparse

from ibldb.model.values import EXACT_FLOATS, BadValue, canonical_time


def _numeral(point: str, comma: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{comma} ']\d{{3}})+|[1-9]\d?(?:,\d\d)+{comma}\d{{3}}"
    fraction = r"\.\d*" if point == "." else r",\d+"
    return re.compile(rf"[+-]?(?:(?:{grouped}|\d+)(?:{fraction})?|[{point}]\d+)(?:[eE][+-]?\d+)?", re.ASCII)


_NUMERALS = {".": _numeral(".", ","), ",": _numeral(",", r"\.")}
_TO_PYTHON = {".": str.maketrans("", "", ", '"), ",": str.maketrans(",", ".", ". '")}
_TYPOGRAPHY = str.maketrans("−–’\xa0\u202f\u2009", "--'   ", "\u200e\u200f")
_ACCOUNTING = re.compile(r"\((\d[\d., ']*)\)|(\d[\d., ']*)-")
_INFINITY = re.compile(r"[+-]?inf(?:inity)?", re.IGNORECASE)
# Nothing here is written at such length, and normalising can make a text 18 times as long.
_LONGEST_NUMBER, _LONGEST = 1000, 80
CODE = re.compile(r"0\d|(?:\+\d{7,}|\d\d+[eE]\d+|\dE\d\d+)$", re.MULTILINE)
"""Codes that could be read as numbers: 007, +4930123456 and 41E3."""
PRINTED = re.compile(r"(0|-?[1-9]\d{0,37})(?:\.0)?|-?(?:0|[1-9]\d{0,5})\.\d{0,8}[1-9]", re.ASCII)
"""Numbers as a program prints them, and so gives them back. pandas prints the 7 of a column with gaps as 7.0."""

# A numeral with a currency before it or a unit after it, and its sign or brackets on either side of those.
_AMOUNT = re.compile(
    r"""(?P<sign>[-+(]?) \ ? (?P<before>[^\W\d]{0,3}[^\w\s()+,.-] | [^\W\d]{2,4}\.?)? \ *
        (?P<numeral>[-+(]?[.,]?\d (?:[\d.,'\ ]*\d)? | -$) (?:[.,]-)? (?P<close>[)-]?) \ ?
        (?P<after>(?!(?:st|nd|rd|th)\b) [^\d\s()+,.:<>=*?!#_-] [^\d\s()+,-]{0,11} (?:(?<=[mt])[23])? (?:\ [a-z]+\.?)?)?
        (?P<end>[)-]?)""",
    re.VERBOSE,
)
_CLOCKED = re.compile(r"(?:(-?\d+) days?,? )?([-+]?)(\d+(?::[0-5]\d){1,2}(?:[.,]\d+)?)")
_WORDED = re.compile(r"-?(?:\d[\d.]*+(?:[wdhms]| [WDHMSwdhms])[a-z]*+,? ?)+")

_CLOCK = re.compile(
    r"""(?:^|t|,?\ +(?:at\ )?|(?<=\d{4}):) (?P<hour>\d\d?):(?P<minute>\d\d) (?::(?P<second>\d\d(?:[.,]\d+)?))?
        \ ?(?P<half>[ap]\.?\ ?m\b\.?)? \ ?(?P<zone>[a-z]+(?:/[a-z_]+)*)?
        \ ?(?:(?P<offset>[+-]\d\d?(?::?\d\d)?) (?:\ [a-z]{3,4} | \ ?[(\[].*[)\]])?)? (?P<year>\ \d{4})?$""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
# A zone's abbreviation, such as EST or CEST, is read as one of these places uses it.
_PLACES = """UTC Europe/London Europe/Lisbon Europe/Paris Europe/Athens Europe/Moscow America/New_York America/Chicago
    America/Denver America/Los_Angeles America/Anchorage Pacific/Honolulu Asia/Kolkata Asia/Hong_Kong Asia/Tokyo
    Asia/Seoul Australia/Sydney Pacific/Auckland Africa/Johannesburg America/Halifax Australia/Perth Africa/Lagos"""
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?)?", re.ASCII)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? ")
_YEAR_FIRST = re.compile(r"(\d{4})(?:([-/.])|年)(\d\d?)(?:\2|月)(\d\d?)日?", re.ASCII)
# With a short year, 1.2.10 is more likely a version.
_YEAR_LAST = re.compile(r"(?=.*\d{4}|.*/|.{8}$)(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)", re.ASCII)
_MONTH = r"(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*"
_NAMED = re.compile(rf"\d+\D*{_MONTH}\D{{0,2}}(?:\d\d){{1,2}}|{_MONTH}\D+\d\d?\D+\d{{4}}", re.ASCII)
# How to write the first day of each kind of month or quarter.
_PERIODS = {
    re.compile(r"(\d{4})[-/m年](\d\d?)月?", re.ASCII): r"\1-\2-01",
    re.compile(r"(\d\d?)[-/](\d{4})", re.ASCII): r"\2-\1-01",
    re.compile(rf"({_MONTH}|q[1-4])[.,]?(?: ?(\d{{4}})|(?:[-/]| ?')(\d{{4}}|\d\d))", re.ASCII): r"1 \1 \2\3",
    re.compile(rf"(\d{{4}})[- ]?({_MONTH}|q[1-4])", re.ASCII): r"1 \2 \1",
}
_QUARTERS = {"q1": "jan", "q2": "apr", "q3": "jul", "q4": "oct"}


def number_readings(text: str) -> dict[str, int | float]:
    """What the text means under each decimal mark that fits it, or under "" if the mark does not matter."""
    if not text.isascii():
        # Normalising would turn 10² into 102.
        if len(text) > _LONGEST_NUMBER or "No" in map(unicodedata.category, text):
            return {}
        text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    negative = _ACCOUNTING.fullmatch(text) if text.endswith((")", "-")) else None
    if negative:
        text = f"-{negative[1] or negative[2]}"
    readings = {
        mark: _number(text.translate(_TO_PYTHON[mark]))
        for mark, numeral in _NUMERALS.items()
        if numeral.fullmatch(text)
    }
    if len(readings) == 2 and readings["."] == readings[","]:
        return {"": readings["."]}
    return {"": float(text)} if not readings and _INFINITY.fullmatch(text) else readings


def _number(text: str) -> int | float:
    number = float(text)
    whole, point, fraction = text.partition(".")
    if "e" in text or "E" in text or len(whole) > 200:
        return number
    if not point or (abs(number) >= EXACT_FLOATS and not fraction.strip("0")):
        return int(whole)
    return number


def printed_number(text: str, *, whole: bool = False) -> int | float | None:
    found = PRINTED.fullmatch(text)
    if found and found[1]:
        return int(found[1])
    return float(text) if found and not whole else None


def split_unit(text: str) -> tuple[str, str]:
    """An amount such as ($5) or 12 kg as its numeral and its unit. Other text comes back whole, with "" for a unit."""
    found = _AMOUNT.fullmatch(text.translate(_TYPOGRAPHY)) if len(text) <= _LONGEST else None
    if not found:
        return text, ""
    sign, before, numeral, close, after, end = found.groups("")
    # Seat 12A and 5G are codes.
    is_code = not before and len(after) == 1 and after.isupper() and text[-2] != " "
    if is_code or after[:1].isnumeric() or (before not in ("", "%") and not is_currency(before)):
        return text, ""
    if numeral == "-" and before:
        numeral = "0"  # As a spreadsheet's accounting format has it.
    # A plural or a capital makes no other unit, but MW is not mW.
    if not (after.islower() or after.startswith("M") or is_currency(after)):
        after = after.lower()
    return sign + numeral + close + end, before.rstrip(".") + re.sub(r"(?<=[a-z]{2})s\.?$|\.$", "", after)


@lru_cache(maxsize=1024)
def is_currency(symbol: str) -> bool:
    name = symbol.rstrip(".")
    if not name.isalpha():
        return "Sc" in map(unicodedata.category, name[-1:])
    from price_parser import Price

    return Price.fromstring(f"{name}. 1").currency in (name, f"{name}.")


def duration(text: str) -> int | float | None:
    """The seconds in 1:02:03, 2 days 01:00:00, 1h 30m or PT90M. A stopwatch's 31:30 is minutes and seconds."""
    if len(text) > _LONGEST:
        return None
    found = _CLOCKED.fullmatch(text)
    if found:
        days, sign, clock = found.groups("0")
        seconds = reduce(
            lambda total, part: 60 * total + float(part), clock.replace(",", ".").split(":"), 0.0
        )
        return round(86_400 * int(days) + (-seconds if sign == "-" else seconds), 6)
    if _WORDED.fullmatch(text):
        return timeparse(text)
    with suppress(ValueError, OverflowError):
        span = parse_duration(text) if re.match(r"-?PT?\d.*[WDHMS]$", text) else None
        # A month has no fixed length, and comes as another type.
        if isinstance(span, timedelta):
            return span.total_seconds()
    return None


def time_readings(text: str, *, year_first: bool = False) -> dict[str, str]:
    """The canonical time under each date order that fits, or under "" if the order does not matter."""
    try:
        if _ISO.fullmatch(text):
            return {"": canonical_time(datetime.fromisoformat(text))}
        if len(text) > _LONGEST:
            return {}
        found = _CLOCK.search(text.translate(_TYPOGRAPHY)) if ":" in text else None
        if not found:
            return {order: day.isoformat() for order, day in _days(text.lower(), year_first).items()}
        day_text = text[: found.start()].lower() + (found["year"] or "")
        clock = _clock(found)
        if not day_text:
            return {"": canonical_time(clock)}
        days = _days(day_text, year_first)
        return {order: canonical_time(datetime.combine(day, clock)) for order, day in days.items()}
    except (ValueError, KeyError, OSError, OverflowError, BadValue):
        return {}


def period_start(text: str) -> str | None:
    """The first day of a month or a quarter. Codes look like 2024-01 too, so this is for columns of times."""
    for pattern, first_day in _PERIODS.items():
        found = pattern.fullmatch(text[:_LONGEST].lower())
        if found:
            words = found.expand(first_day).split()
            return time_readings(" ".join(_QUARTERS.get(word, word) for word in words)).get("")
    return None


@lru_cache(maxsize=16_384)
def _days(text: str, year_first: bool) -> dict[str, date]:
    text = _WEEKDAY.sub("", text)
    found = _YEAR_FIRST.fullmatch(text)
    if found:
        return {"": date(int(found[1]), int(found[3]), int(found[4]))}
    if _NAMED.fullmatch(text):
        from dateutil.parser import parse

        whole = text if re.search(r"\d{4}", text) else f"{text[:-2]}{_year(text[-2:])}"
        return {"": parse(whole, default=datetime.min, dayfirst=True).date()}
    found = _YEAR_LAST.fullmatch(text)
    if not found:
        return {}
    first, second, last = int(found[1]), int(found[3]), found[4]
    if year_first and len(last) == 2:
        return {"ymd": date(_year(found[1]), second, int(last))}
    if first == second:
        return {"": date(_year(last), first, first)}
    orders = (("dmy", second, first), ("mdy", first, second))
    return {order: date(_year(last), month, day) for order, month, day in orders if month <= 12}


def _year(digits: str) -> int:
    return datetime.strptime(digits.zfill(2), "%y").year if len(digits) < 4 else int(digits)


def _clock(found: re.Match[str]) -> time:
    hour = int(found["hour"])
    if found["half"]:
        if not 1 <= hour <= 12:
            raise ValueError(hour)
        hour = hour % 12 + (12 if found["half"][0] in "pP" else 0)
    offset = re.sub(r"^([+-])(\d)(?=(:?\d\d)?$)", r"\g<1>0\2", found["offset"]) if found["offset"] else ""
    clock = time.fromisoformat(f"{hour:02}:{found['minute']}:{found['second'] or '00'}{offset}")
    return clock.replace(tzinfo=_zone(found["zone"])) if found["zone"] and not offset else clock


@lru_cache(maxsize=256)
def _zone(name: str) -> tzinfo:
    if "/" in name:
        return ZoneInfo(name)
    seasons = (
        datetime(2025, month, 1, tzinfo=ZoneInfo(place)) for place in _PLACES.split() for month in (1, 7)
    )
    offsets = {season.tzname(): season.utcoffset() for season in seasons}
    return timezone(offsets["UTC" if name in "Zz" else name.upper()] or timedelta())
