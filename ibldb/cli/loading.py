"""The commands that bring instances in and take them out."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

import ibldb
from ibldb.cli import parsing
from ibldb.cli.options import Common, Flags, Key, Name, Reading, Stored, argument, option, switch
from ibldb.cli.output import counted, show
from ibldb.cli.wording import flag
from ibldb.errors import InvalidInput, shown

if TYPE_CHECKING:
    from ibldb.collection import Collection

_COLUMNS = "Columns"


@dataclass(frozen=True)
class Columns(Flags):
    """What the first load fixes."""

    target: Annotated[str | None, option("COLUMN", "The column to predict.", _COLUMNS)] = None
    task: Annotated[
        str | None, option("TASK", "classification or regression; needed for whole numbers.", _COLUMNS)
    ] = None
    id_column: Annotated[str | None, option("COLUMN", "The column of ids.", _COLUMNS)] = None
    metadata_columns: Annotated[list[str] | None, option("LIST", "Columns to filter by.", _COLUMNS)] = None
    ignore: Annotated[list[str] | None, option("LIST", "Columns to leave out.", _COLUMNS)] = None
    kinds: Annotated[
        list[str] | None,
        option("PAIRS", "column=kind pairs: number, category, boolean, time or vector.", _COLUMNS),
    ] = None

    def roles(self) -> dict[str, Any]:
        return {
            "target": self.target,
            "id_column": self.id_column,
            "metadata_columns": parsing.listed(self.metadata_columns),
            "ignore": parsing.listed(self.ignore),
            "kinds": parsing.pairs(self.kinds, "--kinds"),
        }


@dataclass(frozen=True)
class Extras(Flags):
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

    def values(self) -> dict[str, Any]:
        metadata: dict[str, Any] = {}
        for given in self.metadata or ():
            found = parsing.pairs([given], "--metadata")
            is_typed = given.lstrip().startswith("{")
            metadata |= found if is_typed else {key: parsing.scalar(value) for key, value in found.items()}
        y = None if self.y is None else ibldb.File(self.y)
        return {"y": y, "sample_weight": self.sample_weight, "metadata": metadata or None}


def load(
    name: Name,
    common: Common,
    columns: Columns,
    extras: Extras,
    settings: Stored,
    reading: Reading,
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
    if unused := (reading.given() if file is None else ["key"] * bool(key)):
        raise InvalidInput(f"{flag(next(iter(unused)))} is not for this kind of data. Leave it out.")
    with ibldb.connect(common.db) as db:
        data = db.table(table, key=parsing.listed(key)) if file is None else reading.file(file)
        if append:
            collection = db.open(name)
            _check_unchanged(collection, columns, settings)
            size = _append(collection, data, extras, replace=replace, has_key=file is None)
        else:
            data = data if file is None else _with_rows(data)
            given = {**columns.roles(), **extras.values(), **settings.values(None)}
            collection = db.create(name, data, task=columns.task, replace=replace, **given)
            size = None
        _show_loaded(common, collection, size)


def export(
    name: Name, file: Annotated[str, argument("FILE", "The Parquet file to write.")], common: Common
) -> None:
    """Write a collection, with its settings, to a Parquet file."""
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
    with ibldb.connect(common.db) as db:
        _show_loaded(common, db.restore(file, name, replace=replace), None)


def _with_rows(file: Any) -> Any:
    """The opened file. One without rows is what a failed export leaves, and must not replace a collection."""
    from ibldb.ingest.sources import open_table

    if next((table := open_table(file)).chunks(), None) is None:
        raise InvalidInput(f"There are no rows in {table.name}. A new collection needs at least one.")
    return table


def _append(collection: "Collection", data: Any, extras: Extras, *, replace: bool, has_key: bool) -> int:
    """As `Collection.add`, without the list of all ids that would make memory grow."""
    from ibldb.write import add, sql_intake

    handle = collection._handle
    if replace and not (has_key or handle.entry.roles.id_column):
        raise InvalidInput(
            f"Rows are replaced by id, and {shown(collection.name)} was loaded without an --id-column. "
            "Leave out --replace to add them, or --append to start the collection again."
        )
    with sql_intake.intake(handle.store, data, needs_ids=replace, **extras.values()) as intake:
        return add.add(handle, intake, overwrite=replace, keep_ids=False)[0]


def _check_unchanged(collection: "Collection", columns: Columns, settings: Stored) -> None:
    """An append may repeat the first load's flags. Any other value would be ignored, so it is refused."""
    from ibldb.ingest.roles import check_roles, folded

    entry = collection._handle.entry
    given = {"task": columns.task, **vars(check_roles(**columns.roles()))}
    stored = {"task": entry.task, **vars(entry.roles)}
    for name in columns.given():
        if folded(_spelled(given[name])) != folded(_spelled(stored[name])):
            raise InvalidInput(f"{flag(name)} differs from the first load's, which fixed it. Leave it out.")
    for name, value in settings.values(collection).items():
        if value != entry.settings[name]:
            raise InvalidInput(f"An append does not change {flag(name)}. Use `ibldb configure` for that.")


def _spelled(role: Any) -> str:
    return repr(
        sorted(role.items() if isinstance(role, dict) else role) if isinstance(role, dict | tuple) else role
    )


def _show_loaded(common: Common, collection: "Collection", added: int | None) -> None:
    entry, total = collection._handle.entry, len(collection)
    loaded, width = total if added is None else added, len(entry.schema.names)
    if added is not None:
        sentence = f"Loaded {counted(loaded, 'instance')} into {entry.name}, which now has {total:,}."
    else:
        detail = f": {entry.task} from {counted(width, 'feature')}" if total else ""
        sentence = f"Loaded {counted(loaded, 'instance')} into {entry.name}{detail}."
    show(common, {"name": entry.name, "loaded": loaded, "instances": total, "task": entry.task}, sentence)
