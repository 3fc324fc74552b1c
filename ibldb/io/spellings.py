"""Numbers, dates and times as people write them. A text can have several readings, and a `Dialect` chooses one.

`locale` and Babel read under one given locale, and do not tell which others would fit. dateutil completes "May" and
"1-2" from today, and swaps day and month in silence when one order fails.
"""

import re
import unicodedata
from datetime import date, datetime, time

from ibldb.model.values import EXACT_FLOATS, BadValue, canonical_time


def _numeral(point: str, comma: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{comma} ']\d{{3}})+|[1-9]\d?(?:,\d\d)+{comma}\d{{3}}"
    fraction = r"\.\d*" if point == "." else r",\d+"
    return re.compile(rf"[+-]?(?:(?:{grouped}|\d+)(?:{fraction})?|[{point}]\d+)(?:[eE][+-]?\d+)?", re.ASCII)


_NUMERALS = {".": _numeral(".", ","), ",": _numeral(",", r"\.")}
_TO_PYTHON = {".": str.maketrans("", "", ", '"), ",": str.maketrans(",", ".", ". '")}
_TYPOGRAPHY = str.maketrans("−–’", "--'")
_ACCOUNTING = re.compile(r"\((\d[\d., ']*)\)|(\d[\d., ']*)-")
_INFINITY = re.compile(r"[+-]?inf(?:inity)?", re.IGNORECASE)
# No number is written at such length, and normalising can make a text 18 times as long.
_LONGEST = 1000

# Codes such as 007, which a number would not give back.
CODE = re.compile(r"0\d")
# Finds the lines whose marks cannot all be thousands separators.
TELLING_NUMBERS = re.compile(r"^(?:.*(?:[.,](?!\d{3}$)|\d{4}[.,])|[ +-]*0?[.,]).*$", re.MULTILINE)

_NAMES = "january february march april may june july august september october november december"
_MONTHS = {name[:size]: i for i, name in enumerate(_NAMES.split(), 1) for size in (3, 4, 9)}
_CLOCK = (
    r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d(?:[.,]\d+)?))? ?(?P<half>[ap]\.?m\.?)?"
    r" ?(?P<zone>z|utc|gmt|[+-]\d\d(?::?\d\d)?)?"
)
_DAYS = (
    r"(?P<y>\d{4})(?P<mark>[-/.])(?P<m>\d\d?)(?P=mark)(?P<d>\d\d?)",
    r"(?P<y>\d{4})年(?P<m>\d\d?)月(?P<d>\d\d?)日",
    r"(?P<a>\d\d?)(?P<mark>[-/.]) ?(?P<b>\d\d?)(?P=mark) ?(?P<y>\d{4})",
    # With a short year, 1.2.10 is more likely a version.
    r"(?P<a>\d\d?)/(?P<b>\d\d?)/(?P<y>\d\d)",
    r"(?P<a>\d\d)(?P<mark>[-.])(?P<b>\d\d)(?P=mark)(?P<y>\d\d)",
    r"(?P<d>\d\d?)(?:st|nd|rd|th|\.)?[-/ ]?(?P<m>[a-z]{3,9})[.,]?[-/ ]?(?P<y>\d{4}|\d\d)",
    r"(?P<m>[a-z]{3,9})\.?[-/ ](?P<d>\d\d?)(?:st|nd|rd|th)?,?[-/ ](?P<y>\d{4})",
)
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_MOMENTS = [re.compile(rf"{_WEEKDAY}{day}(?:(?:t|,? +){_CLOCK})?", re.ASCII) for day in _DAYS]
_TIME_OF_DAY = re.compile(_CLOCK, re.ASCII)
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?)?", re.ASCII)
_POSSIBLE = re.compile(r"\d:\d\d|\d[-/.] ?\d\d?[-/.]|\d{4}$|\d{4}[ ,年]|[a-z]{3}[-/ .]*\d\d$")
_COMPACT = re.compile(r"(\d{4})(?:(\d\d)(\d\d)|-(\d\d))", re.ASCII)

# Finds the lines that start with a day and a month in either order.
TELLING_DATES = re.compile(r"^ *\d\d?[-/.] ?\d\d?[-/.].*$", re.MULTILINE)


def number_readings(text: str) -> dict[str, int | float]:
    """What the text means under each decimal mark that fits it, or under "" if the mark does not matter."""
    if not text.isascii():
        if len(text) > _LONGEST:
            return {}
        if any(unicodedata.category(character) == "No" for character in text):
            return {}  # Normalising would turn 10² into 102.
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


def time_readings(text: str, *, year_first: bool = False) -> dict[str, str]:
    """The canonical time under each date order that fits, or under "" if the order does not matter."""
    try:
        if _ISO.fullmatch(text):
            return {"": canonical_time(datetime.fromisoformat(text))}
        if len(text) > 60:
            return {}
        text = text.lower().replace("\u202f", " ")
        if not _POSSIBLE.search(text):
            return {}
        if match := _TIME_OF_DAY.fullmatch(text):
            return {"": canonical_time(_clock(match))}
        for pattern in _MOMENTS:
            if match := pattern.fullmatch(text):
                return _date_readings(match, year_first)
    except (ValueError, KeyError, BadValue):
        pass
    return {}


def compact_date(text: str) -> str | None:
    """20240131 or 2024-01, which are dates only in a column that is known to hold dates."""
    match = _COMPACT.fullmatch(text)
    if not match:
        return None
    return time_readings(f"{match[1]}-{match[2] or match[4]}-{match[3] or '01'}").get("")


def _date_readings(match: re.Match[str], year_first: bool) -> dict[str, str]:
    if "a" not in match.re.groupindex:
        return {"": _canonical(match, match["y"], match["m"], match["d"])}
    first = match["a"]
    second = match["b"]
    last = match["y"]
    if year_first and len(last) == 2:
        return {"ymd": _canonical(match, first, second, last)}
    readings = {}
    for order, month, day in (("dmy", second, first), ("mdy", first, second)):
        try:
            readings[order] = _canonical(match, last, month, day)
        except ValueError:
            continue
    return {"": readings["dmy"]} if readings and int(first) == int(second) else readings


def _canonical(match: re.Match[str], year: str, month: str, day: str) -> str:
    century = 0
    if len(year) < 4:
        century = 1900 if int(year) >= 69 else 2000  # As POSIX has it.
    value = date(century + int(year), int(month) if month.isdigit() else _MONTHS[month], int(day))
    return canonical_time(datetime.combine(value, _clock(match)) if match["hour"] else value)


def _clock(match: re.Match[str]) -> time:
    hour = int(match["hour"])
    zone = match["zone"] or ""
    if match["half"]:
        if not 1 <= hour <= 12:
            raise ValueError(hour)
        hour %= 12
        if match["half"].startswith("p"):
            hour += 12
    offset = "Z" if zone.isalpha() else zone
    return time.fromisoformat(f"{hour:02}:{match['minute']}:{match['second'] or '00'}{offset}")
