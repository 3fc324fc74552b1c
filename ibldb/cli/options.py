"""The arguments and groups of flags that commands share. A flag is the library's keyword, with dashes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

import typer

import ibldb
from ibldb.cli import parsing

if TYPE_CHECKING:
    from ibldb.collection import Collection
    from ibldb.ingest.files.file import File


def option(metavar: str, help: str, panel: str | None = None, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, rich_help_panel=panel, show_default=False)


def switch(name: str, help: str) -> Any:
    # Left to itself, the help would show <bool> as if the flag took a value.
    return typer.Option(name, metavar=" ", help=help)


def argument(metavar: str, help: str) -> Any:
    return typer.Argument(metavar=metavar, help=help, show_default=False)


def _nearest_given(context: typer.Context, value: str | None) -> str | None:
    """`--db` may also stand before the command's name."""
    return value if value is not None or context.parent is None else context.parent.params["db"]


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
Where = Annotated[
    list[str] | None, option("FILTER", "Only instances whose metadata match: key=value, year>=2020, or JSON.")
]
Output = Annotated[
    str,
    option("FILE", "Write to a .csv, .tsv, .jsonl, .json, .parquet or .xlsx file.", None, "--output", "-o"),
]
Key = Annotated[list[str] | None, option("LIST", "The unique columns of a SQL table without a primary key.")]
Report = Annotated[str | None, option("FILE", "Also write an HTML page with plots.")]


class Flags:
    """A command's parameter of such a type stands for the flags that are its fields."""

    def given(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None}


@dataclass(frozen=True)
class Common(Flags):
    """What every command takes."""

    db: Db = None
    json: Annotated[bool, switch("--json", "Print the result as JSON.")] = False

    @contextmanager
    def collection(self, name: str) -> Iterator["Collection"]:
        with ibldb.connect(self.db) as db:
            yield db.open(name)


_FILE = "Reading the file"


@dataclass(frozen=True)
class Reading(Flags):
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
    last_row: Annotated[str | None, option("WHAT", "data to keep it, or totals to drop it.", _FILE)] = None

    def file(self, path: str) -> "File":
        given = self.given()
        if self.missing:
            given["missing"] = parsing.listed(self.missing)
        if self.sheet and type(number := parsing.scalar(self.sheet)) in (int, str):
            given["sheet"] = number
        return ibldb.File(path, **given)


_SETTINGS = "Settings"


@dataclass(frozen=True)
class Voting(Flags):
    """The settings that one call may override."""

    k: Annotated[int | None, option("N", "The number of neighbours.", _SETTINGS, "--k", "-k")] = None
    weights: Annotated[str | None, option("HOW", "uniform, distance or gaussian.", _SETTINGS)] = None
    aggregate: Annotated[str | None, option("HOW", "In regression: mean, median or linear.", _SETTINGS)] = (
        None
    )
    ties: Annotated[str | None, option("HOW", "Keep all that tie with the k-th, or first.", _SETTINGS)] = None
    method: Annotated[str | None, option("HOW", "knn, lookup or lookup+knn.", _SETTINGS)] = None
    class_weights: Annotated[
        list[str] | None, option("PAIRS", "class=weight pairs, balanced or none.", _SETTINGS)
    ] = None
    max_distance: Annotated[
        str | None, option("D", "Use no neighbour beyond this distance, or none.", _SETTINGS)
    ] = None

    def values(self, collection: "Collection | None") -> dict[str, Any]:
        """The given flags as keyword arguments. The collection, if it exists, says what type a class has."""
        from ibldb.cli.typed import targets

        given = self.given()
        for name in ("class_weights", "feature_weights"):
            if name in given:
                given[name] = _weights(given[name], name)
        if isinstance(weights := given.get("class_weights"), dict):
            labels = (
                targets(collection, list(weights)) if collection is not None else map(parsing.scalar, weights)
            )
            given["class_weights"] = dict(zip(labels, weights.values(), strict=True))
        if self.max_distance is not None:
            given["max_distance"] = None if self.max_distance == "none" else parsing.scalar(self.max_distance)
        return given


@dataclass(frozen=True)
class Stored(Voting):
    """All of a collection's settings."""

    metric: Annotated[
        str | None, option("NAME", "euclidean, manhattan, cosine, chebyshev or minkowski.", _SETTINGS)
    ] = None
    p: Annotated[float | None, option("P", "The order of the minkowski metric.", _SETTINGS, "--p")] = None
    scale: Annotated[str | None, option("HOW", "none, standard, range or robust.", _SETTINGS)] = None
    feature_weights: Annotated[
        list[str] | None, option("PAIRS", "feature=weight pairs, or none.", _SETTINGS)
    ] = None
    projection: Annotated[str | None, option("JSON", "A map that tune learned, or none.", _SETTINGS)] = None
    index: Annotated[
        bool | None, option(" ", "Whether to build an index when it pays.", _SETTINGS, "--index/--no-index")
    ] = None

    def values(self, collection: "Collection | None") -> dict[str, Any]:
        given = super().values(collection)
        if self.projection is not None:
            is_none = self.projection == "none"
            given["projection"] = None if is_none else parsing.from_json(self.projection, "--projection")
        return given


@dataclass(frozen=True)
class Asking(Voting):
    """The options of one search."""

    search: Annotated[str | None, option("HOW", "auto, exact or bulk.", _SETTINGS)] = None
    where: Where = None

    def values(self, collection: "Collection | None") -> dict[str, Any]:
        given = super().values(collection)
        return given | {"where": parsing.where(self.where)} if collection is not None else given


def _weights(given: list[str], name: str) -> Any:
    if len(given) == 1 and given[0] in ("none", "balanced"):
        return None if given[0] == "none" else given[0]
    return {key: parsing.scalar(weight) for key, weight in parsing.pairs(given, name).items()}
