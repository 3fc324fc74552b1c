"""Decides from a column's profile what kind of feature it is, or why it is none."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress

from ibldb.common.labels import is_bin
from ibldb.errors import InvalidInput, keyword, notify, shown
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
from ibldb.model.columns.text import TextColumn, mean_words

EMPTY = "it has no values"

# Fewer rows than these can all differ by chance.
_ROWS_TO_TRUST_A_NAME = 10
_WORDS_IN_A_PHRASE, _WORDS_IN_A_SENTENCE = 2.5, 5
# An index has no room for the dimensions of more.
_MOST_FREE_TEXTS = 3
# More columns of phrases than these are a questionnaire's answers.
_MOST_PHRASES = 3

_SURE_ID = re.compile(r"(?i:id|uuid|guid|row[ _]?(?:id|names?)|Unnamed: 0|__index_level_\d+__)")
_LIKE_ID = re.compile(
    r"(?i:(?:.*[ _.-])?(?:id|uuid|guid|key)|id[ _.-].*|index|idx|row|no\.?|nr|#)|.*[a-z](?:Id|ID)"
)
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
    return table.declared.get(name)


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
    if reason:
        return reason
    if not stated:
        for doubt in kind.doubts(profile):
            notify(doubt)
    return kind.infer(profile)


def lone_texts(decided: Mapping[str, Column | str], open_to_it: Iterable[ColumnProfile]) -> list[TextColumn]:
    """The columns to take as text unasked where the table has no other feature.

    Phrases count even where they are few enough to be categories, as the first rows of a collection always are.
    """
    if sum(isinstance(found, Column) for found in decided.values()) > _MOST_PHRASES:
        return []
    texts = {}
    for profile in open_to_it:
        found = decided[profile.name]
        if isinstance(found, CategoryColumn):
            is_text = mean_words(profile) >= _WORDS_IN_A_PHRASE
        else:
            is_text = found in (FREE_TEXT, CROWDED, IDENTIFIER) and not _identifier_by_name(profile)
        if is_text and 2 * profile.counts["word"] > profile.known:
            texts[profile.name] = TextColumn.infer(profile)
    has_others = any(isinstance(found, Column) and name not in texts for name, found in decided.items())
    return [] if has_others else list(texts.values())


def free_texts(decided: Mapping[str, Column | str], open_to_it: Iterable[ColumnProfile]) -> list[TextColumn]:
    """The columns to take as text beside other features, in a collection that learns how much they matter.

    Sentences count even where they are few enough to be categories, as the first rows of a collection always are.
    """
    texts = []
    for profile in open_to_it:
        found = decided[profile.name]
        if isinstance(found, CategoryColumn):
            is_text = (
                2 * len(profile.distinct) > profile.known and mean_words(profile) >= _WORDS_IN_A_SENTENCE
            )
        else:
            is_text = found in (FREE_TEXT, CROWDED, IDENTIFIER) and mean_words(profile) >= _WORDS_IN_A_PHRASE
        if is_text and 2 * profile.counts["word"] > profile.known and not _identifier_by_name(profile):
            texts.append(profile)
    texts.sort(key=mean_words, reverse=True)
    return [TextColumn.infer(profile) for profile in texts[:_MOST_FREE_TEXTS]]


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
    if not profile.repeats or profile.repeats.found or "fraction" in profile.traits:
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
    if not counts[sort] or (sort == "number" and counts["code"] and "fraction" not in profile.traits):
        return None
    if counts[sort] == known:
        if sort in profile.doubts:
            raise profile.doubts[sort]
        return sort
    if not _has_strays(profile, sort):
        return None
    stray = min((other for other in counts if other not in (sort, "gap")), key=counts.__getitem__)
    value, where = profile.examples[stray]
    remedy = remedy or ("it in ignore" if sort == "vector" else keyword("kinds", {profile.name: "category"}))
    if table.file and isinstance(value, str) and shown(value, 30)[1:-1] == value:
        remedy = f"{keyword('missing', value)} if it is a missing value, or {remedy}"
    problem = f"is unlike the {_NOUNS[sort]} in its other rows. Correct it, or pass {remedy}."
    raise refusal(profile.name, value, where, problem)


def _has_strays(profile: ColumnProfile, sort: str) -> bool:
    fitting = profile.counts[sort]
    strays = profile.known - fitting
    if sort == "vector" and (fitting > strays or "spelled" not in profile.traits):
        return True
    if 9 * strays <= fitting or (strays == 1 and fitting > 1 and sort != "boolean"):
        return True
    # Measurements with "unknown" in many of their rows.
    sorts = Counter(profile.distinct.values())
    if profile.is_crowded:
        return strays < fitting and "fraction" in profile.traits
    return sorts[sort] > 10 and len(profile.distinct) - sorts[sort] - sorts["gap"] <= 3
