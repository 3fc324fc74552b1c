"""Keeps text in a CSV file from running as a formula when a spreadsheet opens it."""

import re

_RISKY = re.compile(r"'*\s*[=+\-@]|'*[\t\r]")
_NUMBER = re.compile(r"[+-]?[.,]?\d[\d.,]*(?:[eE][+-]?\d+)?|-")


def guarded(text: str) -> str:
    """Text with an apostrophe in front if it needs one, or if `unguarded` would take one away."""
    return f"'{text}" if _RISKY.match(text) and not _NUMBER.fullmatch(text) else text


def unguarded(text: str) -> str:
    """The inverse of `guarded`."""
    return text[1:] if text.startswith("'") and guarded(text[1:]) == text else text
