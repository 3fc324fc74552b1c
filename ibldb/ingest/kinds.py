"""Decides from a column's profile what kind of feature it is, or why it is none."""

import re
from collections import Counter
from typing import cast

from ibldb.errors import InvalidInput, notify, shown
from ibldb.features.schema import MAX_CATEGORIES, Column, Kind
from ibldb.ingest.cells import refusal
from ibldb.ingest.files.table import Table
from ibldb.ingest.numerals import number_readings
from ibldb.ingest.profile import Profile

EMPTY = "it has no values"

# Fewer rows than these can all differ by chance.
_ROWS_TO_TRUST_A_NAME = 10
_ROWS_TO_TRUST_VALUES = 30

_SURE_ID = re.compile(r"(?i:id|uuid|guid|row[ _]?(?:id|names?)|Unnamed: 0|__index_level_\d+__)")
_LIKE_ID = re.compile(
    r"(?i:(?:.*[ _.-])?(?:id|uuid|guid|key)|id[ _.-].*|index|idx|row|no\.?|nr|#)|.*[a-z](?:Id|ID)"
)
_WITH_UNIT = re.compile(r"([$€£¥]?) ?[-+]?\d[\d.,]* ?([^\d.,+-]{0,8})")
_NOUNS = {"number": "numbers", "time": "dates or times", "boolean": "booleans", "vector": "vectors"}


def named_like_id(name: str) -> bool:
    return bool(_SURE_ID.fullmatch(name) or _LIKE_ID.fullmatch(name))


def decide(profile: Profile, table: Table, given: str | None) -> Column | str:
    """The column as a feature, or the reason to leave it out. `given` is the user's choice of kind."""
    stated = given or table.declared.get(profile.name)
    if not given and (reason := _unusable(profile, stated) or _identifier_by_name(profile)):
        return reason
    kind = cast(Kind, stated or main_sort(profile, table) or "category")
    if kind == "category" and not given and (reason := _many_values(profile)):
        return reason
    if kind == "category" and not stated:
        _warn_of_lookalikes(profile)
    return _column(profile, kind, table)


def _known(profile: Profile) -> int:
    return profile.counts.total() - profile.counts["gap"]


def _unusable(profile: Profile, stated: str | None) -> str | None:
    if not stated and not profile.counts:
        return EMPTY
    if profile.counts["other"] > profile.counts["vector"] and 2 * profile.counts["other"] >= _known(profile):
        return "its values are not numbers, text, booleans, dates or vectors"
    return None


def _identifier_by_name(profile: Profile) -> str | None:
    if not profile.repeats or profile.repeats.found or "fraction" in profile.traits:
        return None
    if profile.counts["vector"] or profile.counts["time"] or profile.counts["boolean"]:
        return None
    enough = _known(profile) >= _ROWS_TO_TRUST_A_NAME or _SURE_ID.fullmatch(profile.name)
    return "it looks like an identifier" if enough else None


def _many_values(profile: Profile) -> str | None:
    known, distinct = profile.counts.total(), len(profile.distinct)
    if "long" in profile.traits:
        return "it looks like free text"
    if profile.is_crowded:
        return f"it has more than {MAX_CATEGORIES:,} different values, like an identifier or free text"
    if known < _ROWS_TO_TRUST_VALUES or 2 * distinct <= known:
        return None
    if sum(text.count(" ") for text in profile.distinct) >= 4 * distinct:
        return "it looks like free text"
    if unit := _shared_unit(profile):
        return f"its numbers are written with {shown(unit)}, which has to be removed"
    return "it looks like an identifier" if distinct >= 0.75 * known else None


def main_sort(profile: Profile, table: Table, remedy: str | None = None) -> str | None:
    """The kind that the values have, or None for text. A few strays among them are an error."""
    counts, known = profile.counts, _known(profile)
    sort = max(_NOUNS, key=counts.__getitem__)
    if not counts[sort] or (sort == "number" and counts["code"] and "fraction" not in profile.traits):
        return None
    if counts[sort] == known:
        if sort in profile.doubts:
            raise profile.doubts[sort]
        return sort
    if not _has_strays(profile, sort):
        return None
    stray = min((other for other in counts if other not in (sort, "gap")), key=counts.__getitem__)
    example = profile.examples[stray]
    remedy = remedy or ("it in ignore" if sort == "vector" else f'kinds={{"{profile.name}": "category"}}')
    if table.file and isinstance(example.value, str) and shown(example.value, 30)[1:-1] == example.value:
        remedy = f'missing="{example.value}" if it is a missing value, or {remedy}'
    problem = f"is unlike the {_NOUNS[sort]} in its other rows. Correct it, or pass {remedy}."
    raise refusal(profile.name, example.value, example.where, problem)


def _has_strays(profile: Profile, sort: str) -> bool:
    fitting = profile.counts[sort]
    strays = _known(profile) - fitting
    if sort == "vector" and (fitting > strays or "spelled" not in profile.traits):
        return True
    if 9 * strays <= fitting or (strays == 1 and fitting > 1 and sort != "boolean"):
        return True
    # Measurements with "unknown" in many of their rows.
    sorts = Counter(profile.distinct.values())
    if profile.is_crowded:
        return strays < fitting and "fraction" in profile.traits
    return sorts[sort] > 10 and len(profile.distinct) - sorts[sort] - sorts["gap"] <= 3


def form_of(profile: Profile, sort: str | None) -> str:
    """The type in which values of this sort go back to the user."""
    traits = profile.traits
    if sort == "number":
        return "float" if traits & {"float", "fraction"} else "int"
    if sort == "time":
        return next((form for form in ("datetime", "date", "time") if form in traits), "")
    return "boolean" if sort == "boolean" else ""


def only_sort(profile: Profile, table: Table) -> str | None:
    """The sort of all the values, if they have one and it is more than the looks of typed text."""
    sorts = set(profile.counts)
    if len(sorts) != 1 or profile.doubts or ("spelled" in profile.traits and not table.textual):
        return None
    return sorts.pop()


def _column(profile: Profile, kind: Kind, table: Table) -> Column:
    name, narrow = profile.name, "float32" in profile.traits
    if kind == "vector":
        if not profile.widths:
            raise InvalidInput(
                f"Column {shown(name)} has no vector to tell its length by. Give one, as [1, 2]."
            )
        width = max(sorted(profile.widths), key=profile.widths.__getitem__)
        return Column(name, kind, width, "float32" if narrow else "")
    if kind != "category":
        return Column(name, kind, form="float32" if narrow and kind == "number" else form_of(profile, kind))
    if profile.is_crowded:
        raise InvalidInput(
            f"Column {shown(name)} has more than {MAX_CATEGORIES:,} categories. "
            "Group the rare ones, give it as a vector, or put it in ignore."
        )
    sort = only_sort(profile, table)
    return Column(name, kind, form="" if sort == "number" and merges(profile) else form_of(profile, sort))


def merges(profile: Profile) -> bool:
    """Whether reading categories as numbers would join two of them, such as versions 1.1 and 1.10."""
    numbers = {next(iter(number_readings(text).values()), None) for text in profile.distinct}
    return "fraction" in profile.traits and len(numbers) < len(profile.distinct)


def _shared_unit(profile: Profile) -> str | None:
    matches = [_WITH_UNIT.fullmatch(text) for text, sort in profile.distinct.items() if sort != "gap"]
    units = {match and match[1] + match[2] for match in matches}
    return units.pop() if len(units) == 1 and len(matches) > 2 else None


def _warn_of_lookalikes(profile: Profile) -> None:
    if unit := _shared_unit(profile):
        notify(
            f"Column {shown(profile.name)} is read as categories, as its numbers are written with "
            f"{shown(unit)}. Remove that to compare them as amounts."
        )
    warn_of_respellings(profile)


def warn_of_respellings(profile: Profile) -> None:
    """Values that differ only in letter case stay apart, which is seldom what was meant."""
    seen: dict[str, str] = {}
    for text in sorted(profile.distinct) if not profile.is_crowded else ():
        if len(text) > 2 and (other := seen.setdefault(text.casefold().rstrip("."), text)) != text:
            notify(
                f"Column {shown(profile.name)} has both {shown(other)} and {shown(text)}, which count as "
                "different values. Spell them alike if they are one."
            )
            return
