"""The library's messages name Python's options and methods. On the command line they name flags."""

import re
import shlex

_FLAGS = (
    "aggregate|class_weights|coverage|cv|date_order|decimal|delimiter|encoding|feature_weights|fix|format|groups|"
    "header_line|holdout|id_column|ignore|index|kinds|max_distance|metadata_columns|method|metric|missing|"
    "projection|replace|sample_weight|scale|search|sheet|target|task|test|ties|time|weights|where|seed|domains|k|p"
)
_METHODS = "audit|build_index|calibrate|configure|delete|diagnose|distribute|doctor|drop|evaluate|refit|tune"

# Phrases that name an option in passing, or whose remedy is another one here.
_PHRASES = {
    "Pass y, or create the collection with target= naming a column": "Name their column with --target",
    "Open it, or pass replace=True": "Pass --append to add to it, or --replace to start it again",
    "Pass replace=True to overwrite": "Pass --append --replace to overwrite",
    ", or connect with migrate=True": "",
    "db.table(..., key=)": "--key",
    "probabilities are for classification, and this is regression. Leave them out": (
        "--proba is for classification, and this is regression. Leave it out"
    ),
    "c.configure(**ibldb.tune(c).best)": "`ibldb tune NAME --apply`",
    "connect takes a PostgreSQL URL, a folder or a SQLAlchemy Engine": "--db takes a PostgreSQL URL or a folder",
    ', "loo" or a scikit-learn splitter': " or loo",
    "as (low, high), a range, or a set of its values": "as LOW..HIGH",
    "With time,": "With --time,",
    "for target in": "for --target in",
    "Pass y": "Pass --y",
    "y is ": "--y is ",
    "y has ": "--y has ",
    "in kinds": "in --kinds",
    "in ignore": "in --ignore",
    "pass header_line.": "pass --header-line.",
    "pass another format": "pass another --format",
    "or a where with": "or a --where with",
    'Check the id and its type: 1 and "1" differ': "Check the id",
    "pass a DataFrame or a list of dicts": "load a table",
}
_OPTION = (
    rf"""(?<![\w-])(?P<option>{_FLAGS})=(?P<value>"[^"]*"|'[^']*'|\{{[^}}]*\}}|\[[^\]]*\]|True|False|\.\.\."""
    r"|\d+(?:\.\d+)?(?:e[+-]\d+)?|(?=[\s.,)]|$))"
)
_PATTERN = re.compile(
    # The user's own values come in single quotes, and stay as they are.
    r"(?<!\w)'(?:[^'\\]|\\.)*'(?!\w)"
    rf"|(?<![\w-])(?P<phrase>{'|'.join(map(re.escape, _PHRASES))})"
    rf"|(?:call )?(?<![\w-])(?:(?:ibldb|c|db)\.)?(?P<method>{_METHODS})\((?P<arguments>[^()]*)\)"
    rf"|{_OPTION}"
    # Without a value, a plain word such as "time" is an option only as the subject of the message.
    rf"|(?P<bare>^(?:{_FLAGS})(?= (?:and|applies|cannot|gives|has|is|makes|must|names|needs) )"
    rf"|(?<=^cv and )holdout|(?<![\w'/-])(?=[a-z]+_)(?:{_FLAGS})(?![\w=]|\.\w))"
)
_PASSWORDS = re.compile(
    # A message may have cut the URL short of its @, or may show the general form of one.
    r"(?P<url>://[^\s:/@]*:)(?!password@host:)(?:\S*(?=@)|[^\s@]*(?=\.\.\.))|(?P<key>password\s*=\s*)(?:'[^']*'|[^\s&']+)",
    re.IGNORECASE,
)


def in_flags(message: str) -> str:
    """`task="regression"` becomes `--task regression`, and `refit()` becomes `ibldb refit`."""
    return _PATTERN.sub(_reworded, message)


def without_passwords(message: str) -> str:
    """A URL given in the wrong place comes back in the message about it."""
    return _PASSWORDS.sub(lambda found: f"{found['url'] or found['key']}***", message)


def flag(option: str) -> str:
    return f"--{option.replace('_', '-')}"


def _reworded(found: re.Match[str]) -> str:
    if found["phrase"]:
        return _PHRASES[found["phrase"]]
    if found["method"]:
        return _as_command(found["method"], found["arguments"], is_order=found[0].startswith("call "))
    if found["option"]:
        return _with_value(found["option"], found["value"])
    return flag(found["bare"]) if found["bare"] else found[0]


def _as_command(method: str, arguments: str, *, is_order: bool) -> str:
    words = ["ibldb", method.replace("_", "-"), *["NAME"] * (method != "doctor")]
    words += [_with_value(found["option"], found["value"]) for found in re.finditer(_OPTION, arguments)]
    return f"{'run ' * is_order}`{' '.join(words)}`"


def _with_value(option: str, value: str) -> str:
    if value in ("", "True", "[...]", "...", "{...}"):
        return flag(option)
    if value == "False":
        return flag(f"no_{option}")
    if value[0] in "{[" and option != "where":
        value = re.sub(r'"?: "?', "=", re.sub(r'"?, "?', ",", value[1:-1]))
    value = value.strip("\"'")
    # A lone mark would be lost in the sentence's own punctuation.
    return f"{flag(option)} {repr(value) if value in ('.', ',') else shlex.quote(value)}"
