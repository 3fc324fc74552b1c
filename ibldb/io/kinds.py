"""Decides from a column's profile what kind of feature it is, or why it is none."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress

from ibldb.common.labels import is_bin
from ibldb.errors import InvalidInput, keyword, shown
from ibldb.io.profile import ColumnProfile
from ibldb.io.table import Table
from ibldb.io.value_reader import refusal
from ibldb.model.columns import KINDS
from ibldb.model.columns.base import Column
from ibldb.model.columns.category import (
    CROWDED,
    FREE_TEXT,
    IDENTIFIER,
    CategoryColumn,
    OrderedColumn,
    checked_levels,
)
from ibldb.model.columns.text import mean_words

EMPTY = "it has no values"

# Fewer rows than these can all differ by chance.
_ROWS_TO_TRUST_A_NAME = 10
_WORDS_IN_A_PHRASE, _WORDS_IN_A_SENTENCE = 2.5, 5
# An index has no room for the dimensions of more.
_MOST_FREE_TEXTS = 3
# A question offers at most this many numbers beside "other" or "10+", or the second many if they are whole.
_FEW_ANSWERS, _MOST_ANSWERS = 12, 31
# More columns of phrases than these are a questionnaire's answers.
_MOST_PHRASES = 3

_SURE_ID = re.compile(r"(?i:id|uuid|guid|row[ _]?(?:id|names?)|Unnamed: 0|__index_level_\d+__)")
_LIKE_ID = re.compile(
    r"(?i:(?:.*[ _.-])?(?:id|uuid|guid|key)|id[ _.-].*|index|idx|row|no\.?|nr|#)|.*[a-z](?:Id|ID)"
)
_SMALL = re.compile(r"\d\d?(?![\d.,])")
_NOUNS = {"number": "numbers", "time": "dates or times", "boolean": "booleans", "vector": "vectors"}


def named_like_id(name: str) -> bool:
    return bool(_SURE_ID.fullmatch(name) or _LIKE_ID.fullmatch(name))


def stated_kind(name: str, table: Table, given: str | list[str] | None) -> str | None:
    """The kind that the user has `given` a column, or else the one that its source declares."""
    if given:
        return "ordered" if isinstance(given, list) else given
    # The bins of `pd.cut` depend on the rows, so later rows would bring unknown ones.
    levels = table.orders.get(name)
    if levels and not is_bin(levels[0]):
        with suppress(InvalidInput):
            checked_levels(name, levels)
            return "ordered"
    declared = table.declared.get(name)
    return declared if declared in KINDS else None


def decide(profile: ColumnProfile, table: Table, given: str | list[str] | None) -> Column | str:
    """The column as a feature, or the reason to leave it out. `given` is the user's choice of kind, or an order."""
    stated = stated_kind(profile.name, table, given)
    if not stated:
        _refuse_damaged_vectors(profile)
    reason = None if given else _unusable(profile, stated) or _identifier_by_name(profile)
    if reason:
        return reason
    if stated == "ordered":
        levels = given if isinstance(given, list) else table.orders.get(profile.name)
        return OrderedColumn.of(profile, levels)
    kind = KINDS[stated or main_sort(profile, table) or "category"]
    reason = None if given else kind.objection(profile)
    return reason or kind.infer(profile)


def unasked_texts(
    decided: Mapping[str, Column | str], unstated: Iterable[ColumnProfile], *, has_others: bool, learns: bool
) -> list[ColumnProfile]:
    """The columns to take as text: all if the table has no other feature, or else a few if it `learns` their weight.

    Phrases and sentences count even where they are few enough to be categories, as a collection's first rows are.
    """
    features = {name for name, found in decided.items() if isinstance(found, Column)}
    wordy = []
    for profile in unstated:
        found = decided[profile.name]
        is_open = isinstance(found, CategoryColumn) or found in (FREE_TEXT, CROWDED, IDENTIFIER)
        if is_open and 2 * profile.counts["word"] > profile.known and not _identifier_by_name(profile):
            wordy.append(profile)
    phrases = [profile for profile in wordy if mean_words(profile) >= _WORDS_IN_A_PHRASE]
    if not (has_others or len(features) > _MOST_PHRASES or features - {profile.name for profile in phrases}):
        return [profile for profile in wordy if profile in phrases or profile.name not in features]
    texts = [profile for profile in phrases if profile.name not in features or _has_sentences(profile)]
    return sorted(texts, key=mean_words, reverse=True)[:_MOST_FREE_TEXTS] if learns else []


def _has_sentences(profile: ColumnProfile) -> bool:
    return 2 * len(profile.distinct) > profile.known and mean_words(profile) >= _WORDS_IN_A_SENTENCE


def _refuse_damaged_vectors(profile: ColumnProfile) -> None:
    counts = profile.counts
    name = profile.name
    if counts["damaged"] and 2 * (counts["damaged"] + counts["vector"]) > profile.known:
        problem = (
            "looks like a damaged vector. Write out all its numbers, as in [0.1, 0.2], or pass "
            f"{keyword('kinds', {name: 'category'})} if it is none."
        )
        raise refusal(name, *profile.examples["damaged"], problem)


def _unusable(profile: ColumnProfile, stated: str | None) -> str | None:
    if not stated and not profile.counts:
        return EMPTY
    if profile.counts["other"] > profile.counts["vector"] and 2 * profile.counts["other"] >= profile.known:
        return "its values are not numbers, text, booleans, dates or vectors"
    return None


def _identifier_by_name(profile: ColumnProfile) -> str | None:
    if not profile.is_id or "fraction" in profile.traits:
        return None
    if profile.counts["vector"] or profile.counts["time"] or profile.counts["boolean"]:
        return None
    enough = profile.known >= _ROWS_TO_TRUST_A_NAME or _SURE_ID.fullmatch(profile.name)
    return IDENTIFIER if enough else None


def main_sort(profile: ColumnProfile, table: Table, remedy: str | None = None) -> str | None:
    """The kind that the values have, or None for text. A few strays among them are an error."""
    counts = profile.counts
    known = profile.known
    if counts["vector"] and counts["vector"] + profile.pairs == known:
        return "vector"
    sort = max(_NOUNS, key=counts.__getitem__)
    if not counts[sort] or (sort == "number" and _are_codes(profile, table)):
        return None
    if counts[sort] == known:
        if sort in profile.doubts:
            raise profile.doubts[sort]
        return sort
    if not _has_strays(profile, sort):
        return None
    stray = min(counts.keys() - {sort, "gap"}, key=lambda other: (counts[other], other))
    value, where = profile.examples[stray]
    remedy = remedy or ("it in ignore" if sort == "vector" else keyword("kinds", {profile.name: "category"}))
    if table.file and isinstance(value, str) and shown(value, 30)[1:-1] == value:
        remedy = f"{keyword('missing', value)} if it is a missing value, or {remedy}"
    others = f"amounts in {shown(profile.unit)}" if profile.mixes_units else _NOUNS[sort]
    problem = f"is unlike the {others} in its other rows. Correct it, or pass {remedy}."
    raise refusal(profile.name, value, where, problem)


def _are_codes(profile: ColumnProfile, table: Table) -> bool:
    if table.declared.get(profile.name) == "string":
        return not profile.unit
    return profile.has_sections or (profile.counts["code"] > 0 and "fraction" not in profile.traits)


def _has_strays(profile: ColumnProfile, sort: str) -> bool:
    """Whether the values of other sorts are mistakes, and not a sign of categories."""
    fitting = profile.counts[sort]
    strays = profile.known - fitting
    different = [text for text, own in profile.distinct.items() if own == sort]
    if sort == "vector" and (fitting > strays or "spelled" not in profile.traits):
        return True
    if sort == "number" and strays == profile.counts["word"] and not profile.is_crowded:
        # Open-ended answers come again and again or, in a handful of rows, are small whole numbers.
        most = _FEW_ANSWERS if "fraction" in profile.traits or strays == 1 else _MOST_ANSWERS
        if len(different) <= most and (2 * len(different) <= fitting or all(map(_SMALL.match, different))):
            return False
    if profile.mixes_units or 9 * strays <= fitting or (strays == 1 and fitting > 1 and sort != "boolean"):
        return True
    # Measurements with "unknown" in many of their rows.
    if profile.is_crowded:
        return strays < fitting and "fraction" in profile.traits
    return len(different) > 10 and sum(own not in (sort, "gap") for own in profile.distinct.values()) <= 3
