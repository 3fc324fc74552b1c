"""Numbers as people write them.

Not `locale` or Babel: they read under one given locale, and we must know each reading that a cell allows.
"""

import re
import unicodedata

from ibldb.model.values import EXACT_FLOATS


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
TELLING = re.compile(r"^(?:.*(?:[.,](?!\d{3}$)|\d{4}[.,])|[ +-]*0?[.,]).*$", re.MULTILINE)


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
        mark: _value(text.translate(_TO_PYTHON[mark]))
        for mark, numeral in _NUMERALS.items()
        if numeral.fullmatch(text)
    }
    if len(readings) == 2 and readings["."] == readings[","]:
        return {"": readings["."]}
    return {"": float(text)} if not readings and _INFINITY.fullmatch(text) else readings


def _value(text: str) -> int | float:
    number = float(text)
    whole, point, fraction = text.partition(".")
    if "e" in text or "E" in text or len(whole) > 200:
        return number
    if not point or (abs(number) >= EXACT_FLOATS and not fraction.strip("0")):
        return int(whole)
    return number
