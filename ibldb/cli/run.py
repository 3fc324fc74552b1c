"""One run of the program: whatever goes wrong ends as one line on standard error and an exit status."""

import gc
import os
import re
import signal
import sys
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from io import TextIOWrapper

import typer

from ibldb.cli.app import build
from ibldb.cli.spelling import spelled_message
from ibldb.common.display import text
from ibldb.errors import Error, Notice

FAILED, MISUSED, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141

_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000
_NEGATIVE_NUMBERS = re.compile(r"-\.?\d[\d.,eE+-]*")
# A URL given in the wrong place comes back in the message about it, perhaps cut short of its @.
_PASSWORDS = re.compile(
    r"(?P<url>://[^\s:/@]*:)(?!password@host:)(?:\S*(?=@)|[^\s@]*(?=\.\.\.))|(?P<key>password\s*=\s*)(?:'[^']*'|[^\s&']+)",
    re.IGNORECASE,
)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, by default the one that started this process, and return its exit status."""
    if arguments is not None:
        return _guarded(arguments)
    # A fifth of a short run would go on searching the imported modules for garbage, at the start and the exit.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    try:
        return _guarded(sys.argv[1:])
    finally:
        gc.freeze()


def _guarded(arguments: Sequence[str]) -> int:
    try:
        with _stoppable(), _notices():
            return _run(list(arguments))
    except typer.TyperException as error:
        command = getattr(getattr(error, "ctx", None), "command_path", "ibldb")
        message = re.sub(r"(?<![.?])$", ".", error.format_message())
        return _fail(f"{message} See `{command} --help`.", MISUSED)
    except Error as error:
        return _fail(spelled_message(str(error), error.options))
    except KeyboardInterrupt:
        return _fail("Interrupted. Unfinished work was undone.", INTERRUPTED)
    except MemoryError:
        return _fail("There is not enough memory. Close other programs, or use less data.")
    except BrokenPipeError:
        # The reader has what it wanted, as `head` does, so there is nothing to tell.
        _abandon_output()
        return PIPE_CLOSED
    except OSError as error:
        _abandon_output()
        where = f": {error.filename}" if error.filename else ""
        return _fail(f"{error.strerror or error}{where}.")


def _run(arguments: list[str]) -> int:
    if sys.stdout is None:
        return _fail("Standard output is closed. Send it to /dev/null instead.")
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # With a space in front, -1.5 is a value and no flag. Whatever reads a value drops the space.
    arguments = [f" {word}" if _NEGATIVE_NUMBERS.fullmatch(word) else word for word in arguments]
    program = build()
    try:
        with program.make_context("ibldb", arguments) as context:
            program.invoke(context)
    except typer.Exit as leaving:
        return leaving.exit_code
    finally:
        sys.stdout.flush()
    return 0


@contextmanager
def _notices() -> Iterator[None]:
    """Tell each warning once, below the result. After an error they are about work that was undone."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default", Notice)
        yield
    for message in dict.fromkeys(str(warning.message) for warning in caught):
        _tell(f"Notice: {spelled_message(message)}")


@contextmanager
def _stoppable() -> Iterator[None]:
    """Make SIGTERM act as Ctrl-C does, which removes drafts and lets go of an embedded server."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _fail(message: str, status: int = FAILED) -> int:
    _tell(f"Error: {message}")
    return status


def _tell(message: str) -> None:
    line = " ".join(part.strip() for part in message.splitlines())
    with suppress(OSError):
        if sys.stderr:
            print(text(_PASSWORDS.sub(r"\g<url>\g<key>***", line)), file=sys.stderr)


def _abandon_output() -> None:
    """Python flushes standard output again on its way out, and would complain of the same failure."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
