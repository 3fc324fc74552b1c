"""Everything that ibldb raises or warns with."""

import difflib
import errno
import json
import logging
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from inspect import currentframe

__all__ = [
    "AlreadyExists",
    "Conflict",
    "DatabaseError",
    "DiskFull",
    "Error",
    "InvalidInput",
    "NotFound",
    "Notice",
    "SetupError",
    "Timeout",
    "Unavailable",
]


# Its records name collections and causes, and never hold users' values.
logger = logging.getLogger("ibldb")
logger.addHandler(logging.NullHandler())


class Error(Exception):
    """The root of all ibldb errors.

    A message spells options as Python does. `options` has those that it names by a bare word, such as `k`, so
    that another front door can spell them in its own way.
    """

    def __init__(self, *args: object, options: Iterable[str] = ()) -> None:
        super().__init__(*args)
        self.options = tuple(options)


class InvalidInput(Error, ValueError):
    """Data, a name or an option cannot be used. Nothing was stored."""


class NotFound(InvalidInput, LookupError):
    """No collection has this name, or no instance has this id."""


class AlreadyExists(InvalidInput):
    """A name or an id is taken."""


class DiskFull(InvalidInput):
    """There is no room for a file that ibldb writes. The same call can succeed once there is."""


class DatabaseError(Error):
    """PostgreSQL refused or failed the work."""


class Unavailable(DatabaseError):
    """A server cannot be reached or started."""


class SetupError(DatabaseError):
    """The server lacks something that ibldb needs: an extension, a version, a right or the schema."""


class Conflict(DatabaseError):
    """Concurrent transactions got in each other's way. Running this one again can succeed."""


class Timeout(DatabaseError):
    """The call's `timeout` ran out, or one of PostgreSQL's own did. The handle is still usable."""

    may_have_committed = False
    """True only if the time ran out during a commit, which leaves the change either whole or absent."""


class Notice(UserWarning):
    """The call went through, with something that the caller should know."""


def notify(message: str) -> None:
    """Warn with a `Notice` that points at the caller's own line."""
    level = 1
    frame = currentframe()
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] in ("ibldb", "contextlib"):
        level += 1
        frame = frame.f_back
    warnings.warn(message, Notice, stacklevel=level)


@contextmanager
def full_disk_reported(name: str = "a temporary file") -> Iterator[None]:
    """Turn a lack of space or quota into `DiskFull`, and let other failures pass."""
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        raise DiskFull(
            f"Cannot write {name}: {error.strerror}. Make room, or set TMPDIR to a folder with room "
            "for temporary files."
        ) from None


def shown(value: object, limit: int = 60) -> str:
    """A value as a message quotes it: on one line, and short."""
    try:
        text = repr(value.item() if getattr(value, "ndim", None) == 0 and hasattr(value, "item") else value)
    except (ValueError, RecursionError):
        # Python refuses to spell out a huge integer, or a very deep nesting.
        text = f"an enormous {type(value).__name__}"
    text = " ".join(text.splitlines())
    return text if len(text) <= limit else text[: limit - 3] + "..."


def keyword(name: str, value: object) -> str:
    """An option with its value, as a message suggests it: `task="regression"`."""
    written = json.dumps(value, ensure_ascii=False) if isinstance(value, str | list | dict) else value
    return f"{name}={written}"


def suggestion(name: object, known: Iterable[object], most: int = 20) -> str:
    """The remedy for an unknown name: the likeliest known one, or else the choices."""
    choices = {str(choice): choice for choice in known}
    if close := difflib.get_close_matches(str(name)[:200], choices, n=1):
        return f"Did you mean {shown(choices[close[0]])}?"
    listed = ", ".join(shown(choice) for choice in list(choices.values())[:most])
    return f"Choose from {listed}{', ...' if len(choices) > most else '.'}" if choices else "There are none."
