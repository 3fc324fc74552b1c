"""Keeps text in a CSV file from running as a formula when a spreadsheet opens it."""

import re

_RISKY = re.compile(r"'*\s*[=+\-@]|'*[\t\r]")
_NUMBER = re.compile(r"[+-]?[.,]?\d[\d.,]*(?:[eE][+-]?\d+)?|-")


def guarded(text: str) -> str:
    """Text with an apostrophe in front if it needs one, or if `unguarded` would take one away."""
    if not _RISKY.match(text) or _NUMBER.fullmatch(text) or _is_quoted(text):
        return text
    return f"''{text}" if _is_quoted(f"'{text}") else f"'{text}"


def unguarded(text: str) -> str:
    """The inverse of `guarded`."""
    for bare in (text.removeprefix("'"), text.removeprefix("''")):
        if bare != text and guarded(bare) == text:
            return bare
    return text


def _is_quoted(text: str) -> bool:
    """Other programs write '-1', whose first apostrophe is no guard."""
    return text[0] == text[-1] == "'" != text[1]
