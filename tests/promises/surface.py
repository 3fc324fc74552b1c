"""The public surface, a fact to a line. `python -m tests.promises.surface` writes it to surface.txt."""

import dataclasses
import inspect
import re
import typing
from pathlib import Path

import ibldb
import ibldb.aio
import ibldb.sklearn
from ibldb.analysis.auditing import Audit
from ibldb.analysis.diagnosis import Diagnosis
from ibldb.analysis.evaluation.result import Evaluation
from ibldb.analysis.tuning.result import Tuning
from ibldb.cli.app import build
from ibldb.results import Upkeep
from ibldb.settings import CHOICES, PER_CALL

RECORD = Path(__file__).with_name("surface.txt")
# Results that callers are handed, though they never import them.
RETURNED = (
    Audit,
    Diagnosis,
    Evaluation,
    Tuning,
    typing.get_type_hints(ibldb.Database.doctor)["return"],
    Upkeep,
)


def _parameters(name, function):
    yield name
    for position, p in enumerate(inspect.signature(function).parameters.values()):
        if p.name != "self" and p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL):
            place = "keyword" if p.kind == p.KEYWORD_ONLY else f"position {position}"
            yield f"{name}({p.name}): {place}, {'required' if p.default is p.empty else f'default {p.default!r}'}"


def _nested(hint):
    if dataclasses.is_dataclass(hint):
        yield hint
    for argument in typing.get_args(hint):
        yield from _nested(argument)


def _class(cls):
    """A result's fields are also its keys under `--json`."""
    name = cls.__name__
    yield name
    if issubclass(cls, BaseException):
        yield from (f"{name}: a kind of {base.__name__}" for base in cls.__mro__[1:-1])
    elif cls in (ibldb.File, ibldb.Settings) or hasattr(cls, "get_params"):
        yield from _parameters(name, cls)
    elif dataclasses.is_dataclass(cls):
        hints = typing.get_type_hints(cls)
        for field in dataclasses.fields(cls):
            yield f"{name}.{field.name}"
            yield from (line for inner in _nested(hints[field.name]) for line in _class(inner))
    own = [base for base in cls.__mro__ if base.__module__.startswith("ibldb")]
    for member in {
        member for base in own for member in vars(base) if not re.match("_|set_.*_request", member)
    }:
        value = getattr(cls, member)
        yield from _parameters(f"{name}.{member}", value) if callable(value) else [f"{name}.{member}"]


def python_lines():
    public = [
        getattr(module, name) for module in (ibldb, ibldb.errors, ibldb.sklearn) for name in module.__all__
    ]
    for value in (*public, *RETURNED):
        if inspect.isclass(value):
            yield from _class(value)
        elif callable(value):
            yield from _parameters(value.__name__, value)
    for name in ibldb.aio.__all__:
        value = getattr(ibldb.aio, name)
        yield from _class(value) if inspect.isclass(value) else _parameters(f"aio.{name}", value)
    yield from (f"predict({option})" for option in (*PER_CALL, "search", "where"))
    yield from (
        f"predict({option}): may be {value}" for option, values in CHOICES.items() for value in values
    )


def command_lines(command=None, name="ibldb"):
    command = command or build()
    yield f"$ {name}"
    arguments = [p for p in command.params if p.param_type_name == "argument"]
    yield from (f"$ {name} argument {i}: {p.name}" for i, p in enumerate(arguments))
    yield from (
        f"$ {name} {flag}"
        for p in command.params
        if p not in arguments
        for flag in (*p.opts, *p.secondary_opts)
    )
    for child, subcommand in getattr(command, "commands", {}).items():
        yield from command_lines(subcommand, f"{name} {child}")


def lines():
    return {*python_lines(), *command_lines()}


def python_names():
    """Classes, functions, attributes and parameters; not the classes that users never spell."""
    spelled = {*ibldb.__all__, *ibldb.aio.__all__, *ibldb.errors.__all__, *ibldb.sklearn.__all__}
    words = {word for line in python_lines() for word in re.findall(r"\w+", line.partition(":")[0])}
    return {word for word in words if word in spelled or not word[0].isupper()}


if __name__ == "__main__":
    RECORD.write_text("\n".join(sorted(lines())) + "\n")
