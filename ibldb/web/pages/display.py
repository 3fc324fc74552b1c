"""Values, rows and their differences as the pages show them. The templates escape all of it."""

import hashlib
import json
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, date, datetime
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from markupsafe import Markup

from ibldb.common.display import counted
from ibldb.common.strict_json import as_json
from ibldb.errors import InvalidInput
from ibldb.results import Decision, Info, Instance, Neighbor

_MOST_COLUMNS = 6
_MOST_ITEMS = 4
_PLAIN_WORDS = {
    "an instance": "a row",
    "instance": "row",
    "query": "row",
    "neighbour": "look-alike",
    "feature": "value",
    "target": "answer",
    "give None for a missing value": "leave it empty",
}
# Quoted text is the user's own. It is matched first, and so stays as it is.
_JARGON = re.compile(rf"\B'[^']*'|“[^”]*”|\b({'|'.join(_PLAIN_WORDS)})(?=s?\b)")
_INSTANT = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?([-+]\d\d:\d\d)?")
_WORDS = re.compile(r"(\w+)")


def value(shown: Any, is_money: bool = False) -> str:
    """A stored value, with all its digits. Whole numbers may be years or codes, and so get no commas."""
    if is_money and type(shown) in (int, float):
        return f"{shown:.2f}"
    if shown is None:
        return ""
    if isinstance(shown, bool):
        return "yes" if shown else "no"
    if isinstance(shown, float):
        return f"{shown:.12g}"
    if isinstance(shown, date) or (isinstance(shown, str) and _INSTANT.fullmatch(shown)):
        to_the_second = re.sub(r"\.\d+", "", str(shown).replace("T", " "))
        return to_the_second.removesuffix("+00:00").removesuffix(" 00:00:00")
    if isinstance(shown, list | tuple):
        return ", ".join(map(value, shown[:_MOST_ITEMS])) + (", …" if len(shown) > _MOST_ITEMS else "")
    return str(shown)


def label(target: Any) -> Markup:
    """A target that may wrap after its underscores."""
    return Markup("_<wbr>").join(value(target).split("_"))


def money_columns(rows: Iterable[Instance | Neighbor]) -> set[Any]:
    """The columns whose numbers have up to two decimals, and so read best with exactly two."""
    decimals: dict[Any, int] = defaultdict(int)
    for row in rows:
        for name, held in values_of(row).items():
            if isinstance(held, float):
                decimals[name] = max(decimals[name], len(repr(held).partition(".")[2]))
    return {name for name, most in decimals.items() if most == 2}


def rounded(number: float) -> float:
    """An estimate to four digits, or as a whole number if that has more."""
    return float(round(number)) if abs(number) >= 1000 else float(f"{number:.4g}")


def percent(share: float) -> str:
    """It never rounds to all or nothing."""
    if 0.995 <= share < 1:
        return ">99%"
    return "<1%" if 0 < share <= 0.005 else f"{share:.0%}"


def ago(moment: datetime) -> str:
    seconds = (datetime.now(UTC) - moment).total_seconds()
    for unit, size in (("day", 86_400), ("hour", 3600), ("minute", 60)):
        if seconds >= size:
            return f"{counted(math.floor(seconds / size), unit)} ago"
    return "just now"


def heading(name: Any) -> str:
    return f"number {name + 1}" if isinstance(name, int) else str(name).replace("_", " ")


def sentence(text: str) -> str:
    """One of the library's messages or reasons, in the pages' words."""
    text = _JARGON.sub(lambda found: _PLAIN_WORDS.get(found[0], found[0]), text)
    # A row that was typed is the only one.
    text = re.sub(r" (in|of) row 0\b", "", text)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")


def reason(decision: Decision) -> str:
    """Without the remedy that may follow it, which is for a programmer."""
    return sentence(decision.reason.partition(". ")[0])


def to_json(shown: Any) -> str:
    return json.dumps(as_json(shown), ensure_ascii=False)


def from_json(text: str) -> Any:
    """An id or a target."""
    with suppress(ValueError, RecursionError):
        found = json.loads(text)
        if isinstance(found, str | int | float):
            return found
    raise InvalidInput("This address or form is not complete. Go back, and try again.")


def fingerprint(row: Instance | Neighbor) -> str:
    """Differs once anything about the row has changed."""
    return hashlib.sha256(json.dumps(as_json([row.features, row.target, row.metadata])).encode()).hexdigest()[
        :24
    ]


def features_of(features: Any) -> dict[Any, Any]:
    return features if isinstance(features, dict) else dict(enumerate(features))


def values_of(row: Instance | Neighbor) -> dict[Any, Any]:
    return features_of(row.features) | {
        key: held for key, held in row.metadata.items() if key not in row.features
    }


def columns(info: Info, importance: dict[Any, float] | None = None) -> list[Any]:
    """The few columns that a table has room for: texts first, then those in which rows differ most."""
    shares = importance or {}
    ranked = sorted(info.features, key=lambda name: (info.features[name] != "text", -shares.get(name, 0)))
    chosen = set(ranked[:_MOST_COLUMNS])
    extras = [info.time] if info.time else [name for name in info.metadata_columns if name != info.scope][:1]
    return [name for name in info.features if name in chosen] + extras


class Part(NamedTuple):
    text: str
    differs: bool


def compared(own: Any, other: Any, kind: str | None, is_money: bool = False) -> list[Part]:
    """A look-alike's value, in parts. In a text the words that the other lacks differ, and elsewhere all or nothing.

    What is no feature has no `kind`. It is not compared, and nor is what the other lacks.
    """
    if kind is None or other is None:
        return [Part(value(own, is_money), False)]
    if kind != "text" or own is None:
        return [Part(value(own, is_money), own != other)]
    known = _words(other)
    # Words and the gaps between them take turns. A gap between two words that differ is marked with them.
    pieces = _WORDS.split(value(own))
    marks = [place % 2 == 1 and piece.casefold() not in known for place, piece in enumerate(pieces)]
    for gap in range(2, len(pieces) - 1, 2):
        marks[gap] = marks[gap - 1] and marks[gap + 1]
    runs = groupby(zip(pieces, marks, strict=True), key=itemgetter(1))
    return [Part("".join(piece for piece, _ in run), differs) for differs, run in runs]


def are_alike(one: Instance, other: Neighbor, info: Info) -> bool:
    """Whether a person would call two near rows alike: they share half of each text, and half of their categories.

    A learned distance also brings rows together that have nothing in common but their target.
    """
    agreements = []
    for name, kind in info.features.items():
        if kind == "text":
            own, others = (
                {word for word in _words(row.features[name]) if not word.isdigit()} for row in (one, other)
            )
            if 2 * len(own & others) < max(len(own), len(others)):
                return False
        if kind in ("text", "category"):
            agreements.append(kind == "text" or one.features[name] == other.features[name])
    return 2 * sum(agreements) >= len(agreements)


def _words(text: Any) -> set[str]:
    return set(_WORDS.findall(value(text).casefold()))


FILTERS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        ago,
        compared,
        counted,
        features_of,
        fingerprint,
        heading,
        label,
        money_columns,
        percent,
        reason,
        rounded,
        sentence,
        to_json,
        value,
        values_of,
    )
}
