"""How a message names an option or a method: as Python spells it or, within the `ibldb` command, as a flag."""

import json
import shlex
from collections.abc import Iterator
from contextlib import contextmanager

# For the whole process, so that it reaches the threads of a batch too.
_in_command = False


@contextmanager
def as_command() -> Iterator[None]:
    """Messages that are made in this block speak of flags and commands."""
    global _in_command
    before, _in_command = _in_command, True
    try:
        yield
    finally:
        _in_command = before


def either(python: str, command: str) -> str:
    """For a remedy that differs between the two."""
    return command if _in_command else python


def option(name: str, value: object = ...) -> str:
    """`task` or `--task`; with a value, `task="regression"` or `--task regression`."""
    if not _in_command:
        return name if value is ... else f"{name}={_in_python(value)}"
    flag = name.replace("_", "-")
    if value is ... or isinstance(value, bool):
        return f"--no-{flag}" if value is False else f"--{flag}"
    return f"--{flag} {_in_shell(value)}"


def call(method: str, **options: object) -> str:
    """`configure(k=3)` or `ibldb configure NAME --k 3`."""
    given = [option(name, value) for name, value in options.items()]
    words = ["ibldb", method.replace("_", "-"), *["NAME"] * (method not in ("doctor", "maintain")), *given]
    return either(f"{method}({', '.join(given)})", f"`{' '.join(words)}`")


def advise(method: str, **options: object) -> str:
    """`call refit()`, or the order to run its command."""
    return f"{either('call', 'run')} {call(method, **options)}"


def _in_python(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str | list | dict) else str(value)


def _in_shell(value: object) -> str:
    if isinstance(value, dict):
        value = [f"{key}={item}" for key, item in value.items()]
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    # A lone mark would be lost in the sentence's own punctuation.
    return repr(text) if text in (".", ",") else shlex.quote(text)
