"""Puts the commands together as a Typer program."""

import inspect
from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from typing import Annotated, Any

import typer

import ibldb
from ibldb.cli import analysing, asking, correcting, loading, maintain, managing, servers
from ibldb.cli.options import Db, Flags

Command = Callable[..., None]

_PANELS: dict[str, tuple[Command, ...]] = {
    "Learn and answer": (
        loading.load,
        asking.predict,
        asking.explain,
        asking.neighbors,
        asking.lookup,
        asking.predict_into,
    ),
    "Correct": (correcting.get, correcting.relabel, correcting.delete),
    "Analyse": (analysing.evaluate, analysing.tune, analysing.diagnose, analysing.audit),
    "Manage collections": (
        managing.list_,
        managing.describe,
        managing.configure,
        managing.refit,
        managing.build_index,
        managing.calibrate,
        managing.distribute,
        loading.export,
        loading.import_,
        managing.drop,
    ),
    "Manage the database": (servers.migrate, maintain.maintain, servers.doctor),
}


def build() -> Any:
    """The program, ready to parse arguments."""
    app = typer.Typer(add_completion=False, context_settings={"help_option_names": ["--help", "-h"]})
    app.callback(invoke_without_command=True)(_program)
    for panel, commands in _PANELS.items():
        for command in commands:
            app.command(_name(command), rich_help_panel=panel)(_spread(command))
    server = typer.Typer()
    server.callback(invoke_without_command=True)(_server)
    for action in (servers.status, servers.start, servers.stop, servers.url):
        server.command()(_spread(action))
    app.add_typer(server, name="server", rich_help_panel="Manage the database")
    return typer.main.get_command(app)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"ibldb {ibldb.__version__}")
        raise typer.Exit


def _program(
    context: typer.Context,
    db: Db = None,
    version: Annotated[
        bool,
        typer.Option(
            "--version", metavar=" ", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    """Instance-based learning on PostgreSQL: a kNN model that learns by insert.

    \b
    ibldb load birds penguins.csv --target species
    ibldb predict birds new.csv
    """
    _help_without_command(context)


def _server(context: typer.Context, db: Db = None) -> None:
    """Start, stop or look at the embedded server."""
    _help_without_command(context)


def _help_without_command(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        print(context.get_help())


def _name(command: Command) -> str:
    return command.__name__.rstrip("_").replace("_", "-")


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
