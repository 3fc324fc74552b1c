"""Everything that ibldb raises or warns with."""

import difflib
import warnings
from collections.abc import Iterable
from inspect import currentframe

__all__ = [
    "AlreadyExists",
    "Conflict",
    "DatabaseError",
    "Error",
    "InvalidInput",
    "NotFound",
    "Notice",
    "SetupError",
    "Unavailable",
]


class Error(Exception):
    """The root of all ibldb errors."""


class InvalidInput(Error, ValueError):
    """Data, a name or an option cannot be used. Nothing was stored."""


class NotFound(InvalidInput, LookupError):
    """No collection has this name, or no instance has this id."""


class AlreadyExists(InvalidInput):
    """A name or an id is taken."""


class DatabaseError(Error):
    """PostgreSQL refused or failed the work."""


class Unavailable(DatabaseError):
    """A server cannot be reached or started."""


class SetupError(DatabaseError):
    """The server lacks something that ibldb needs: an extension, a version, a right or the schema."""


class Conflict(DatabaseError):
    """Concurrent transactions got in each other's way. Running this one again can succeed."""


class Notice(UserWarning):
    """The call went through, with something that the caller should know."""


def notify(message: str) -> None:
    """Warn with a `Notice` that points at the caller's own line."""
    level, frame = 1, currentframe()
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] in ("ibldb", "contextlib"):
        level, frame = level + 1, frame.f_back
    warnings.warn(message, Notice, stacklevel=level)


def shown(value: object, limit: int = 60) -> str:
    """A value as a message quotes it: on one line, and short."""
    try:
        text = repr(value.item() if getattr(value, "ndim", None) == 0 and hasattr(value, "item") else value)
    except (ValueError, RecursionError):
        # Python refuses to spell out a huge integer, or a very deep nesting.
        text = f"an enormous {type(value).__name__}"
    text = " ".join(text.splitlines())
    return text if len(text) <= limit else text[: limit - 3] + "..."


def suggestion(name: object, known: Iterable[object], most: int = 20) -> str:
    """The remedy for an unknown name: the likeliest known one, or else the choices."""
    choices = {str(choice): choice for choice in known}
    if close := difflib.get_close_matches(str(name)[:200], choices, n=1):
        return f"Did you mean {shown(choices[close[0]])}?"
    listed = ", ".join(shown(choice) for choice in list(choices.values())[:most])
    return f"Choose from {listed}{', ...' if len(choices) > most else '.'}" if choices else "There are none."
