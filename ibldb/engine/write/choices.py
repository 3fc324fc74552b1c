"""What it means to name settings in `create` and `configure`: plain kNN, or learning around what was named."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any, Literal, NamedTuple

from ibldb import settings
from ibldb.repository.catalog import Entry, Learning
from ibldb.settings import DISTANCE_AND_VOTE, ENCODING, Settings


class Choice(NamedTuple):
    changes: dict[str, Any]
    """To the settings: those that were named, and those that follow from them."""
    learning: Learning
    then: Literal["learn", "learn the vote", "adopt"] | None = None
    """What follows at once. To adopt is to take settings that were learned elsewhere for a lesson."""


def in_create(given: Mapping[str, Any], task: str | None) -> Choice:
    checked = settings.check(given)
    named = [name for name in DISTANCE_AND_VOTE if checked.get(name) is not None]
    if "learn" not in checked:
        return Choice(checked | {"learn": not named and task != "search"}, Learning())
    if not checked["learn"]:
        return Choice(checked, Learning())
    if _is_ready_made(checked):
        return Choice(
            checked, Learning(kept=_for_a_score(checked), is_outright=_has_learned_distance(checked))
        )
    return Choice(checked, Learning(kept=named, is_outright=True))


def in_configure(entry: Entry, given: Mapping[str, Any]) -> Choice:
    checked, old, learning = settings.check(given), entry.settings, entry.learning
    named = [name for name in DISTANCE_AND_VOTE if name in checked]
    if checked.get("learn"):
        if _is_ready_made(checked):
            return _ready_made(entry, checked, [name for name in named if checked[name] != old[name]])
        return Choice(checked, replace(learning, kept=named, is_outright=True), "learn")
    if not old.learn:
        is_new_distance = checked.get("learned_distance", old.learned_distance) != old.learned_distance
        return Choice(checked, learning, "adopt" if is_new_distance else None)
    # To remove what is not there asks for no other distance.
    absent = [name for name in ("feature_weights", "projection") if old[name] is None]
    named = [name for name in named if name not in absent or checked[name] is not None]
    if "learn" in checked or any(name in ENCODING for name in named):
        is_array = entry.generation > 0 and entry.schema.is_array
        plain = settings.plain(old, is_array=is_array, kept=learning.kept)
        if entry.scale_is_open:
            plain.pop("scale", None)
        return Choice(plain | checked | {"learn": False}, Learning())
    learning = _keeping(learning, named)
    # A large k suits only the weights that it was chosen for.
    needs_k = checked.get("weights", old.weights) != old.weights and "k" not in learning.kept
    return Choice(checked, learning, "learn the vote" if needs_k else None)


def in_undo(entry: Entry, before: dict[str, Any]) -> Choice:
    """`before` is that side of a recorded change: its settings, and perhaps the record of "learning"."""
    changes = {name: value for name, value in before.items() if name != "learning"}
    if "learning" not in before:
        return Choice(changes, entry.learning, "adopt" if "learned_distance" in changes else None)
    then, now = Learning(**before["learning"]), entry.learning
    if "learned_distance" in changes:
        return Choice(changes, then, "learn" if then.lacks_distance else None)
    kept = [name for name in DISTANCE_AND_VOTE if name in (then if name in changes else now).kept]
    # The vote of then may not suit a distance that has been learned since.
    return Choice(changes, replace(now, kept=kept), "learn the vote" if now.at != then.at else None)


def recorded(old: Entry, new: Entry) -> tuple[dict[str, Any], dict[str, Any]]:
    """The two sides of a change to the settings, as the history keeps them. Both are empty if there is none.

    Learning goes on changing the distance and the vote. So a change that replaces a lesson, or turns learning on
    or off, has all of them, or its undo would join one lesson's distance to another's vote.
    """
    names = {name for name in old.settings if old.settings[name] != new.settings[name]}
    is_learning = old.settings.learn or new.settings.learn
    names |= set(old.learning.kept) ^ set(new.learning.kept)
    if is_learning and (names.intersection(("learn", *ENCODING)) or old.learning.at != new.learning.at):
        names.update(settings.LEARNABLE)
    before = {name: value for name, value in old.settings.items() if name in names}
    after = {name: value for name, value in new.settings.items() if name in names}
    if is_learning and names.intersection(DISTANCE_AND_VOTE):
        before["learning"] = asdict(old.learning)
    return before, after


def _is_ready_made(checked: Mapping[str, Any]) -> bool:
    """`tune(c).best` and `c.settings` name `learned_distance` beside `learn=True`.

    Their values were learned rather than chosen, so learning starts from them and is not bound by them.
    """
    return "learned_distance" in checked


def _ready_made(entry: Entry, checked: dict[str, Any], differing: list[str]) -> Choice:
    learning = entry.learning
    is_own_copy = checked.keys() == Settings().keys() and not any(name in ENCODING for name in differing)
    if entry.settings.learn and (is_own_copy or not differing):
        # As in `configure(**{**c.settings, "k": 3})`, which is `configure(k=3)`.
        return Choice(checked, _keeping(learning, differing))
    kept = [name for name in learning.kept if name not in differing]
    is_outright = learning.is_outright or _has_learned_distance(checked)
    learning = replace(learning, kept=kept, is_outright=is_outright)
    return Choice(checked, _keeping(learning, _for_a_score(checked)), "adopt")


def _for_a_score(checked: Mapping[str, Any]) -> list[str]:
    """The settings by which `tune` serves the score that it was given. A lesson knows no such score, so they stay."""
    names = []
    if checked.get("aggregate") == "median":
        names.append("aggregate")
    if checked.get("class_weights"):
        names.append("class_weights")
    return names


def _has_learned_distance(checked: Mapping[str, Any]) -> bool:
    return any(settings.is_learned(checked.get(name)) for name in ENCODING)


def _keeping(learning: Learning, names: list[str]) -> Learning:
    return replace(learning, kept=[name for name in DISTANCE_AND_VOTE if name in (*learning.kept, *names)])
