"""Numbers as people write them.

Not `locale` or Babel: they read under one given locale, and we must know each reading that a cell allows.
"""

import re
import unicodedata

import numpy as np
from numpy.typing import NDArray

from ibldb.features.values import EXACT_FLOATS


def _numeral(point: str, comma: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{comma} ']\d{{3}})+|[1-9]\d?(?:,\d\d)+{comma}\d{{3}}"
    fraction = r"\.\d*" if point == "." else r",\d+"
    return re.compile(rf"[+-]?(?:(?:{grouped}|\d+)(?:{fraction})?|[{point}]\d+)(?:[eE][+-]?\d+)?", re.ASCII)


_NUMERALS = {".": _numeral(".", ","), ",": _numeral(",", r"\.")}
_TO_PYTHON = {".": str.maketrans("", "", ", '"), ",": str.maketrans(",", ".", ". '")}
_TYPOGRAPHY = str.maketrans("−–’", "--'")
_ACCOUNTING = re.compile(r"\((\d[\d., ']*)\)|(\d[\d., ']*)-")
_INFINITY = re.compile(r"[+-]?inf(?:inity)?", re.IGNORECASE)
_SHORT_DECIMALS = re.compile(rb"(?:-?+[0-9]{1,15}+(?:\.[0-9]{1,14}+)?+\n|\n)*+")
_POWERS = np.array([float(10**i) for i in range(15)])

# Codes such as 007, which a number would not give back.
CODE = re.compile(r"0\d")
# Finds the lines whose marks cannot all be thousands separators.
TELLING = re.compile(r"^(?:.*(?:[.,](?!\d{3}$)|\d{4}[.,])|[ +-]*0?[.,]).*$", re.MULTILINE)


def number_readings(text: str) -> dict[str, int | float]:
    """What the text means under each decimal mark that fits it, or under "" if the mark does not matter."""
    if not text.isascii():
        if any(unicodedata.category(character) == "No" for character in text):
            return {}  # Normalising would turn 10² into 102.
        text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    if text[-1:] in ")-" and (negative := _ACCOUNTING.fullmatch(text)):
        text = f"-{negative[1] or negative[2]}"
    readings = {
        mark: _value(text.translate(_TO_PYTHON[mark]))
        for mark, numeral in _NUMERALS.items()
        if numeral.fullmatch(text)
    }
    if len(readings) == 2 and readings["."] == readings[","]:
        return {"": readings["."]}
    return {"": float(text)} if not readings and _INFINITY.fullmatch(text) else readings


def parse_lines(lines: bytes) -> NDArray[np.float64] | None:
    """One plain number a line, with NaN for an empty line. None if a line is anything else."""
    codes = np.frombuffer(lines, np.uint8)
    ends = np.flatnonzero(codes == ord("\n"))
    lengths = np.diff(ends, prepend=-1) - 1
    numbers, known = np.full(len(ends), np.nan), lengths > 0
    if not known.any():
        return numbers
    if lengths.max() > 16 or not _SHORT_DECIMALS.fullmatch(lines):
        try:
            numbers[known] = [float(line) for line in lines.split(b"\n") if line]
        except ValueError:
            return None
        return numbers
    # Faster by half than NumPy's parsers of floats, and as exact: it divides whole numbers below 2**53.
    numbers[known] = np.fromstring(lines.replace(b".", b""), np.int64, sep="\n")
    points = np.flatnonzero(codes == ord("."))
    rows = np.arange(len(ends)) if len(points) == len(ends) else np.searchsorted(ends, points)
    numbers[rows] /= _POWERS[ends[rows] - points - 1]
    return numbers


def _value(text: str) -> int | float:
    number = float(text)
    whole, point, fraction = text.partition(".")
    if "e" in text or "E" in text or len(whole) > 200:
        return number
    if not point or (abs(number) >= EXACT_FLOATS and not fraction.strip("0")):
        return int(whole)
    return number
