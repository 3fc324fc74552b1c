"""The commands that bring instances in and take them out."""

from dataclasses import dataclass
from typing import Annotated, Any

import ibldb
from ibldb.cli import parsing
from ibldb.cli.options import Common, FileFlags, Flags, Key, Name, argument, option, switch
from ibldb.cli.output import show, show_description
from ibldb.cli.settings import SettingFlags
from ibldb.cli.spelling import flag
from ibldb.common.display import counted
from ibldb.errors import InvalidInput

_COLUMNS = "Columns"


@dataclass(frozen=True)
class Columns(Flags):
    """What the first load fixes."""

    target: Annotated[str | None, option("COLUMN", "The column to predict.", _COLUMNS)] = None
    task: Annotated[
        str | None, option("TASK", "classification, regression, or search for no target.", _COLUMNS)
    ] = None
    id_column: Annotated[str | None, option("COLUMN", "The column of ids.", _COLUMNS)] = None
    metadata_columns: Annotated[list[str] | None, option("LIST", "Columns to filter by.", _COLUMNS)] = None
    ignore: Annotated[list[str] | None, option("LIST", "Columns to leave out.", _COLUMNS)] = None
    kinds: Annotated[
        list[str] | None,
        option(
            "PAIRS",
            "column=kind pairs: number, category, boolean, time, vector, text, or an order: 'size=S<M<L'.",
            _COLUMNS,
        ),
    ] = None
    locations: Annotated[
        list[str] | None, option("PAIRS", "Two columns as a place on the globe: place=lat:lon.", _COLUMNS)
    ] = None
    scope: Annotated[
        str | None, option("COLUMN", "Answer each query from the rows with its own value here.", _COLUMNS)
    ] = None
    time: Annotated[str | None, option("COLUMN", "The column that says when a row happened.", _COLUMNS)] = (
        None
    )

    def roles(self) -> dict[str, Any]:
        return {
            "target": self.target,
            "id_column": self.id_column,
            "metadata_columns": parsing.listed(self.metadata_columns),
            "ignore": parsing.listed(self.ignore),
            "kinds": _split(parsing.pairs(self.kinds, "--kinds"), "<"),
            "locations": _split(parsing.pairs(self.locations, "--locations"), ":"),
            "scope": self.scope,
            "time": self.time,
        }


def _split(pairs: dict[str, Any], mark: str) -> dict[str, Any]:
    return {name: v.split(mark) if isinstance(v, str) and mark in v else v for name, v in pairs.items()}


@dataclass(frozen=True)
class RowFlags(Flags):
    """What each load may bring beside its data."""

    y: Annotated[str | None, option("FILE", "The targets of an array, as a .npy file.", _COLUMNS, "--y")] = (
        None
    )
    sample_weight: Annotated[
        str | None, option("COLUMN", "The column that says how much a row counts.", _COLUMNS)
    ] = None
    metadata: Annotated[
        list[str] | None, option("PAIRS", "key=value pairs to store with every row.", _COLUMNS)
    ] = None
    unlabelled: Annotated[str, option("HOW", "For rows without a target: error, keep or skip.", _COLUMNS)] = (
        "error"
    )

    def values(self) -> dict[str, Any]:
        y = None if self.y is None else ibldb.File(self.y)
        return {
            "y": y,
            "sample_weight": self.sample_weight,
            "metadata": parsing.metadata(self.metadata),
            "unlabelled": self.unlabelled,
        }


def load(
    name: Name,
    common: Common,
    columns: Columns,
    per_row: RowFlags,
    settings: SettingFlags,
    reading: FileFlags,
    file: Annotated[str | None, argument("FILE", "The data, or - for standard input.")] = None,
    table: Annotated[str | None, option("TABLE", "Load a SQL table or view, and no file.")] = None,
    key: Key = None,
    append: Annotated[bool, switch("--append", "Add to the collection, which exists.")] = False,
    replace: Annotated[
        bool, switch("--replace", "Replace the collection; with --append, the rows whose ids are taken.")
    ] = False,
) -> None:
    """Create a collection from a file or a SQL table, or add to one."""
    if (file is None) == (table is None):
        raise InvalidInput("load reads a FILE or a --table. Give one of them.")
    if table is not None and reading.given():
        raise _not_for_this_data(next(iter(reading.given())))
    if file is not None and key:
        raise _not_for_this_data("key")
    with common.connect() as db:
        data: Any = db.table(table, key=parsing.listed(key)) if file is None else reading.file(file)
        if not append:
            from ibldb.cli import inputs

            data = data if file is None else inputs.with_rows(data)
            given = {**columns.roles(), **per_row.values(), **settings.values(None)}
            _show_loaded(common, db.create(name, data, task=columns.task, replace=replace, **given))
            return
        collection = db.open(name)
        _check_append(collection, columns, settings)
        _show_loaded(common, collection, collection.load(data, replace=replace, **per_row.values()))


def alter(
    name: Name,
    common: Common,
    reading: FileFlags,
    add: Annotated[str | None, option("FILE", "A table of the instances' ids and the new columns.")] = None,
    drop: Annotated[list[str] | None, option("LIST", "The columns to drop.")] = None,
    kinds: Annotated[list[str] | None, option("PAIRS", "column=kind pairs, for the new columns.")] = None,
    locations: Annotated[list[str] | None, option("PAIRS", "New places, as place=lat:lon.")] = None,
    scope: Annotated[str | None, option("COLUMN", "A feature or metadata key to make the scope.")] = None,
    time: Annotated[str | None, option("COLUMN", "A feature or metadata key to make the time.")] = None,
) -> None:
    """Add or drop columns while the collection serves."""
    with common.collection(name) as collection:
        table = None if add is None else reading.file(add)
        roles = Columns(kinds=kinds, locations=locations).roles()
        collection.alter(
            table,
            parsing.listed(drop),
            kinds=roles["kinds"],
            locations=roles["locations"],
            scope=scope,
            time=time,
        )
        show_description(common, collection)


def export(
    name: Name, file: Annotated[str, argument("FILE", "The Parquet file to write.")], common: Common
) -> None:
    """Write a collection, with its settings, to a Parquet file, and its history to FILE.history."""
    with common.collection(name) as collection:
        size = collection.export(file)
    result = {"name": name, "output": file, "instances": size}
    show(common, result, f"Exported {counted(size, 'instance')} of {name} to {file}.")


def import_(
    file: Annotated[str, argument("FILE", "A file that export wrote.")],
    common: Common,
    name: Annotated[str | None, option("NAME", "Another name than the one in the file.")] = None,
    replace: Annotated[bool, switch("--replace", "Replace a collection of that name.")] = False,
) -> None:
    """Restore a collection that export wrote."""
    with common.connect() as db:
        _show_loaded(common, db.restore(file, name, replace=replace))


def _not_for_this_data(name: str) -> InvalidInput:
    return InvalidInput(f"{flag(name)} is not for this kind of data. Leave it out.")


def _check_append(collection: "ibldb.Collection", columns: Columns, settings: SettingFlags) -> None:
    """An append may repeat the first load's flags. Any other value would be ignored, so it is refused."""
    from ibldb.cli import inputs

    differing = inputs.differing_roles(collection, columns.task, columns.roles())
    for name in columns.given():
        if name in differing:
            raise InvalidInput(f"{flag(name)} differs from the first load's, which fixed it. Leave it out.")
    for name, value in settings.values(collection).items():
        if value != collection.settings[name]:
            raise InvalidInput(f"An append does not change {flag(name)}. Use `ibldb configure` for that.")


def _show_loaded(common: Common, collection: "ibldb.Collection", added: int | None = None) -> None:
    name = collection.name
    info = collection.info()
    total = len(collection)
    if added is None:
        added = total
        detail = f": {info.task} from {counted(len(info.features), 'feature')}" if total else ""
    else:
        detail = f", which now has {total:,}"
    result = {"name": name, "loaded": added, "instances": total, "task": info.task}
    learning = collection.describe().learning
    if learning:
        result["learning"] = learning
    show(common, result, f"Loaded {counted(added, 'instance')} into {name}{detail}.")
    if learning and not common.json:
        show(common, result, f"Learning: {learning}.")
