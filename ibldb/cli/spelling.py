"""Turns the library's prose, which spells options and methods as Python does, into flags and commands.

Only what the command has a flag or a command for is changed. Quoted text and paths are users' own, and stay.
"""

import json
import re
import shlex
from collections.abc import Collection, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any

# The keywords that have a flag of the same name.
FLAGS = frozenset(
    """add aggregate apply as_of class_weights coverage cv data_line date_order decimal delimiter domains drop
    encoding feature_weights filter_keys fix format groups header_line history_days holdout id_column ignore
    index interval k key kinds label_set last_row learned_distance limit locations max_distance max_error
    metadata metadata_columns method metric missing on_missing p per_class positive projection recency replace
    sample_weight scale scope scoring search seconds seed sheet smoothing target task test text_model ties
    time timeout tolerance unlabelled weights where write_back y""".split()  # noqa: SIM905
)

# The methods that have a command of the same name, which takes a collection's name or does not.
COLLECTION_COMMANDS = frozenset(
    """alter audit build_index calibrate configure delete describe diagnose distribute drop evaluate explain
    export follow forget get history neighbors refit relabel similar suggest tune undo
    unfollow""".split()  # noqa: SIM905
)
DATABASE_COMMANDS = frozenset({"doctor", "maintain"})

# The remedies that differ by more than their spelling: as the library says them, and as the command does.
REMEDIES = {
    "Open it, or pass replace=True": "Pass --append to add to it, or --replace to start it again",
    "Pass replace=True to overwrite": "Pass --append --replace to overwrite",
    "create(replace=True)": "--replace",
    "with create or add": "with `ibldb load`",
    "Pass y, or create the collection with target= naming a column": "Name their column with --target",
    ", or pass it as ids=": "",
    "pass a DataFrame or a list of dicts": "load a table",
    "; reset_index() makes a column of a pandas index": "",
    "to_pandas()": "`ibldb rows NAME`",
    "db.table(..., key=)": "--key",
    "connect takes a PostgreSQL URL, a folder or a SQLAlchemy Engine": "--db takes a PostgreSQL URL or a folder",
    ", or connect with migrate=True": "",
    'Check the id and its type: 1 and "1" differ': "Check the id",
    "probabilities are for classification, and this is regression. Leave them out": (
        "--proba is for classification, and this is regression. Leave it out"
    ),
    "Use predict_set": "Use --label-set",
    "Use predict_interval": "Use --interval",
    'index must be True or False, "hnsw" or "cells"': "--index-kind must be hnsw or cells",
    ', "loo" or a scikit-learn splitter': " or loo",
    "set it to None": "set it to none",
    "c.configure(**ibldb.tune(c).best)": "`ibldb tune NAME --apply`",
    "from ibldb.tune,": "from `ibldb tune NAME`,",
    "k=range(1, 31)": "--k 1-30",
    "datetime(2025, 4, 3, 14, 30, tzinfo=UTC)": "2025-04-03T14:30Z",
    "(low, high), a range, or a set of its values": "LOW..HIGH",
    '{"place": ("lat", "lon")}': "place=lat:lon",
    '{"title": "some words"}': "'title=some words'",
}

# Phrases whose last word is an option, in prose that carries no names: a notice, a note, or part of an error.
NAMING_PHRASES = (
    "Pass y",
    "in ignore",
    "in kinds",
    "in locations",
    "in positive",
    "in where",
    "for ignore",
    "for kinds",
    "for locations",
    "for target",
    "another format",
    "its timeout",
    "with a tolerance",
    "the same groups",
    "was given groups",
    "the stored projection",
    "your own projection",
    "feature_weights and projection",
    "neighbour (smoothing",
    "neighbours (smoothing",
)

_PROSE_FIELDS = frozenset(
    {
        "calibration",
        "decides",
        "fixed",
        "following",
        "message",
        "notes",
        "reason",
        "remedy",
        "search_reason",
        "text",
        "upkeep",
    }
)
# The fields that hold smaller results, with prose of their own.
_PART_FIELDS = frozenset({"advice", "checks", "findings"})

_STRING = r'"(?:[^"\\]|\\.)*"'
# A message quotes a value as `repr` does, and cuts a long one short with three dots.
_QUOTED = rf"""(?<!\w)(?:'(?:[^'\\]|\\.)*'(?!\w)|{_STRING}(?!\w)|['"].*?\.\.\.|`[^`]*`)"""
_VALUE = (
    rf'{_STRING}|\{{(?:{_STRING}|[^"{{}}])*\}}|\[(?:{_STRING}|[^"\[\]])*\]'
    r"|True|False|None|\.\.\.|-?\d+(?:\.\d+)?(?:e[+-]?\d+)?"
)
_KEYWORD = re.compile(rf"(\w+)=({_VALUE})")
# A name that touches a slash, a dash or a dot with more behind it is part of a path or of a longer word.
_START, _END = r"(?<![\w/\\.-])", r"(?![\w/\\=(-]|[.']\w)"
_PIECES = re.compile(
    rf"(?P<remedy>{'|'.join(map(re.escape, REMEDIES))})"
    rf"|{_QUOTED}"
    rf"|{_START}(?P<verb>[Cc]all )?(?:c\.|ibldb\.)?(?P<method>\w+)"
    rf"\((?P<arguments>(?:c|\w+=(?:{_VALUE})|, )*)\)"
    rf"|{_START}(?P<keyword>\w+)=(?P<value>{_VALUE})?{_END}"
    rf"|{_START}(?P<word>\w+){_END}"
)
_VERBS = {"call ": "run ", "Call ": "Run ", None: ""}


def flag(name: str) -> str:
    """`--max-distance` for `max_distance`."""
    return "--" + name.replace("_", "-")


def spelled_message(message: str, options: Collection[str] = ()) -> str:
    """An error or a notice in the command's words. `options` are those that it names by an ordinary word."""
    # A sentence starts in lower case only if it starts with a name.
    first, space, rest = message.partition(" ")
    if first in FLAGS and not message.startswith(tuple(REMEDIES)):
        message = flag(first) + space + rest
    return spelled(message, options)


def spelled_result(result: Any, own: Collection[object] = ()) -> Any:
    """A copy of a result, with its notes, reasons, remedies and advice in the command's words.

    `own` has the user's names that the prose may hold without quotes, such as columns and classes.
    """
    mistakable = [name for name in own if isinstance(name, str) and spelled(name) != name]
    return _with_prose_spelled(result, sorted(mistakable, key=len, reverse=True))


def spelled(prose: str, options: Collection[str] = (), own: Sequence[str] = ()) -> str:
    """Prose in the command's words, but for any occurrence of the texts in `own`."""

    def spell(piece: re.Match[str]) -> str:
        if piece["remedy"]:
            return REMEDIES[piece["remedy"]]
        if piece["method"] in COLLECTION_COMMANDS or piece["method"] in DATABASE_COMMANDS:
            return _VERBS[piece["verb"]] + _command(piece["method"], piece["arguments"])
        if piece["keyword"] in FLAGS:
            return _flag_with_value(piece["keyword"], piece["value"])
        word = piece["word"]
        if word in FLAGS and (
            "_" in word or word in options or prose.endswith(NAMING_PHRASES, 0, piece.end())
        ):
            return flag(word)
        return piece[0]

    if not own:
        return _PIECES.sub(spell, prose)
    return re.sub("|".join([*map(re.escape, own), _PIECES.pattern]), spell, prose)


def _with_prose_spelled(result: Any, own: Sequence[str]) -> Any:
    if isinstance(result, str):
        return spelled(result, own=own)
    if isinstance(result, list | tuple):
        return type(result)(_with_prose_spelled(item, own) for item in result)
    if is_dataclass(result) and not isinstance(result, type):
        names = {field.name for field in fields(result)} & (_PROSE_FIELDS | _PART_FIELDS)
        return replace(result, **{name: _with_prose_spelled(getattr(result, name), own) for name in names})
    return result


def _command(method: str, arguments: str) -> str:
    words = ["ibldb", method.replace("_", "-")]
    if method in COLLECTION_COMMANDS:
        words.append("NAME")
    words += [_flag_with_value(name, value) for name, value in _KEYWORD.findall(arguments)]
    return f"`{' '.join(words)}`"


def _flag_with_value(name: str, written: str | None) -> str:
    if written in (None, "True", "...", "[...]"):
        return flag(name)
    if written == "False":
        return flag(f"no_{name}")
    if written == "None":
        return f"{flag(name)} none"
    try:
        value = json.loads(written or "")
    except ValueError:
        value = written
    # A number stays as it was written.
    return f"{flag(name)} {_in_shell(value) if isinstance(value, str | list | dict) else written}"


def _in_shell(value: object) -> str:
    if isinstance(value, dict):
        pairs = [(key, "<".join(item) if isinstance(item, list) else item) for key, item in value.items()]
        value = [f"{key}={item}" for key, item in pairs]
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    # A lone mark would be lost in the sentence's own punctuation.
    return repr(text) if text in (".", ",") else shlex.quote(text)
