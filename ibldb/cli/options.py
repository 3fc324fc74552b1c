"""The arguments and groups of flags that commands share. A flag is the library's keyword, with dashes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any

import typer

import ibldb
from ibldb.cli import parsing


def option(metavar: str, help: str, panel: str | None = None, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, rich_help_panel=panel, show_default=False)


def switch(name: str, help: str) -> Any:
    # Left to itself, the help would show <bool> as if the flag took a value.
    return typer.Option(name, metavar=" ", help=help)


def argument(metavar: str, help: str) -> Any:
    return typer.Argument(metavar=metavar, help=help, show_default=False)


def _nearest_given(context: typer.Context, flag: typer.CallbackParam, value: Any) -> Any:
    """`--db` and `--timeout` may also stand before the command's name."""
    earlier = context.parent.params[flag.name or ""] if context.parent else None
    if value is not None and earlier is not None:
        context.fail(f"{flag.opts[0]} is given before and after the command's name. Give it once.")
    return earlier if value is None else value


Name = Annotated[str, argument("NAME", "The collection.")]
Db = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="URL|FOLDER",
        help="The database. By default $IBLDB_URL, or else the embedded one.",
        callback=_nearest_given,
    ),
]
Seconds = Annotated[
    float | None,
    typer.Option(
        "--timeout",
        metavar="SECONDS",
        help="Give up on any one step in the database after this long.",
        callback=_nearest_given,
    ),
]
Where = Annotated[
    list[str] | None, option("FILTER", "Only instances that match: key=value, year>=2020, or JSON.")
]
AsOf = Annotated[
    str | None, option("WHEN", "Answer as at a change's number, or a time such as 2025-04-03T14:30Z.")
]
Output = Annotated[
    str,
    option("FILE", "Write to a .csv, .tsv, .jsonl, .json, .parquet or .xlsx file.", None, "--output", "-o"),
]
Key = Annotated[list[str] | None, option("LIST", "The unique columns of a SQL table without a primary key.")]


class Flags:
    """A command's parameter of such a type stands for the flags that are its fields."""

    def given(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None}


@dataclass(frozen=True)
class Common(Flags):
    """What every command takes."""

    db: Db = None
    timeout: Seconds = None
    json: Annotated[bool, switch("--json", "Print the result as JSON.")] = False

    def connect(self) -> "ibldb.Database":
        # A command has to wait for upkeep before it ends, and within a call that shows its progress.
        return ibldb.connect(self.db, timeout=self.timeout, upkeep="wait")

    @contextmanager
    def collection(self, name: str) -> Iterator["ibldb.Collection"]:
        with self.connect() as db:
            yield db.open(name)


_FILE = "Reading the file"


@dataclass(frozen=True)
class FileFlags(Flags):
    """The options of `ibldb.File`."""

    format: Annotated[
        str | None, option("NAME", "csv, tsv, jsonl, parquet, xlsx, arff, libsvm or npy.", _FILE)
    ] = None
    encoding: Annotated[str | None, option("NAME", "A text encoding, such as cp1251.", _FILE)] = None
    delimiter: Annotated[str | None, option("CHAR", "The character between cells, or tab.", _FILE)] = None
    decimal: Annotated[str | None, option("CHAR", "The decimal mark: a point or a comma.", _FILE)] = None
    date_order: Annotated[str | None, option("ORDER", "How to read 03/04/25: dmy, mdy or ymd.", _FILE)] = None
    missing: Annotated[list[str] | None, option("LIST", "The spellings of a missing value.", _FILE)] = None
    sheet: Annotated[str | None, option("SHEET", "A worksheet's name, or its number from 1.", _FILE)] = None
    header_line: Annotated[int | None, option("N", "The line of the column names; 0 if none.", _FILE)] = None
    data_line: Annotated[int | None, option("N", "The line on which the data starts.", _FILE)] = None
    last_row: Annotated[str | None, option("WHAT", "totals to drop it; data to keep all rows.", _FILE)] = None

    def file(self, path: str) -> "ibldb.File":
        given = self.given()
        if self.missing:
            given["missing"] = parsing.listed(self.missing)
        if self.sheet:
            sheet = parsing.scalar(self.sheet)
            # A sheet that is called 1.5 or true keeps that name.
            if type(sheet) in (int, str):
                given["sheet"] = sheet
        return ibldb.File(path, **given)
