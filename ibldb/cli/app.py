"""Puts the commands together as a Typer program."""

import inspect
from collections import Counter
from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

import ibldb
from ibldb.cli.commands import (
    analysis,
    collections,
    database,
    follow,
    history,
    instances,
    load,
    queries,
    serving,
)
from ibldb.cli.options import Db, Flags, Seconds, switch

Command = Callable[..., None]

_PANELS: dict[str, tuple[Command, ...]] = {
    "Learn and answer": (
        load.load,
        queries.predict,
        queries.decide,
        queries.explain,
        queries.neighbors,
        queries.similar,
        queries.lookup,
        queries.predict_into,
    ),
    "Correct": (
        instances.get,
        instances.rows,
        instances.find,
        instances.count,
        instances.count_classes,
        instances.suggest,
        instances.correct,
        instances.relabel,
        instances.delete,
        history.history,
        history.undo,
        history.forget,
    ),
    "Serve": (serving.serve, serving.token),
    "Analyse": (analysis.evaluate, analysis.tune, analysis.diagnose, analysis.audit),
    "Manage collections": (
        collections.list_,
        collections.describe,
        collections.configure,
        load.alter,
        collections.refit,
        collections.build_index,
        collections.calibrate,
        collections.distribute,
        follow.follow,
        follow.unfollow,
        load.export,
        load.import_,
        collections.drop,
    ),
    "Manage the database": (database.migrate, database.maintain, database.doctor),
}


def _refuse_repeats(command: TyperCommand | TyperGroup, context: Any, words: list[str]) -> None:
    """Left to itself, the parser takes the last value of a flag that is given twice."""
    _, _, flags = command.make_parser(context).parse_args(list(words))
    for flag, count in Counter(flags).items():
        if count > 1 and isinstance(flag, TyperOption) and not flag.multiple:
            names = " or ".join([*flag.opts, *flag.secondary_opts])
            context.fail(f"{names} is given {count} times. Give it once.")


class _Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _refuse_repeats(self, ctx, args)
        return super().parse_args(ctx, args)


class _Group(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _refuse_repeats(self, ctx, args)
        return super().parse_args(ctx, args)


def build() -> Any:
    """The program, ready to parse arguments."""
    app = typer.Typer(
        cls=_Group, add_completion=False, context_settings={"help_option_names": ["--help", "-h"]}
    )
    app.callback(invoke_without_command=True)(_program)
    for panel, commands in _PANELS.items():
        for command in commands:
            name = command.__name__.rstrip("_").replace("_", "-")
            app.command(name, cls=_Command, rich_help_panel=panel)(_spread(command))
    server = typer.Typer(cls=_Group, help="Start, stop or look at the embedded server.")
    server.callback(invoke_without_command=True)(_help_without_command)
    for action in (database.status, database.start, database.stop, database.url):
        server.command(cls=_Command)(_spread(action))
    app.add_typer(server, name="server", rich_help_panel="Manage the database")
    return typer.main.get_command(app)


def _program(
    context: typer.Context,
    db: Db = None,
    timeout: Seconds = None,
    version: Annotated[bool, switch("--version", "Print the version.")] = False,
) -> None:
    """Instance-based learning on PostgreSQL: a kNN model that learns by insert.

    \b
    ibldb load birds penguins.csv --target species
    ibldb predict birds new.csv
    """
    if version:
        print(f"ibldb {ibldb.__version__}")
        raise typer.Exit
    _help_without_command(context)


def _help_without_command(context: typer.Context, db: Db = None, timeout: Seconds = None) -> None:
    if context.invoked_subcommand is None:
        print(context.get_help())


def _spread(command: Command) -> Command:
    """The command with each of its `Flags` parameters spread into single ones, which is all Typer knows."""
    own = inspect.signature(command).parameters
    groups = {n: p.annotation for n, p in own.items() if Flags in getattr(p.annotation, "__mro__", ())}

    @wraps(command)
    def run(**values: Any) -> None:
        made = {
            n: group(**{f.name: values.pop(f.name) for f in fields(group)}) for n, group in groups.items()
        }
        command(**values, **made)

    spread = [p for name, p in own.items() if name not in groups]
    spread += [p for group in groups.values() for p in inspect.signature(group).parameters.values()]
    signature = inspect.Signature([p.replace(kind=p.KEYWORD_ONLY) for p in spread])
    vars(run)["__signature__"] = signature
    run.__annotations__ = {p.name: p.annotation for p in spread}
    return run
