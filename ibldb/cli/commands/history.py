"""The commands that show a collection's history, and take things back."""

from collections.abc import Sequence
from typing import Annotated, Any

import ibldb
from ibldb.cli.options import Common, Name, argument, option
from ibldb.cli.output import counted, show, show_json_list
from ibldb.display import TextTable, text


def history(
    name: Name,
    common: Common,
    ids: Annotated[list[str] | None, argument("ID...", "Only the changes to these instances.")] = None,
    limit: Annotated[int, option("N", "At most this many changes; by default 100.")] = 100,
) -> None:
    """List the recorded changes, newest first."""
    with common.collection(name) as collection:
        changes = collection.history(_ids(collection, ids) if ids else None, limit=limit)
    if common.json:
        show_json_list(changes)
        return
    rows: list[list[Any]] = [
        [c.number, c.at and c.at.isoformat(" "), c.kind, c.count, c.role, c.note, line]
        for c in changes
        for line in _differences(c) or [""]
    ]
    header: list[Any] = ["number", "at", "kind", "count", "role", "note", "what"]
    # The table would cut the last column short.
    lines = TextTable(header[:-1], [row[:-1] for row in rows]).text().splitlines()
    width = max(map(len, lines))
    for line, row in zip(lines, [header, *rows], strict=True):
        print(f"{line:{width}}  {text(row[-1])}".rstrip())


def undo(
    name: Name,
    number: Annotated[int, argument("NUMBER", "The change's number, as history lists it.")],
    common: Common,
) -> None:
    """Revert one change, as a new change."""
    with common.collection(name) as collection:
        size = collection.undo(number)
    what = counted(size, "instance") if size else "the settings"
    show(
        common,
        {"name": name, "undone": number, "changed": size},
        f"Undid change {number} to {what} of {name}.",
    )


def forget(name: Name, ids: Annotated[list[str], argument("ID...", "The ids.")], common: Common) -> None:
    """Delete instances, and erase them from the history and the statistics."""
    with common.collection(name) as collection:
        size = collection.forget(_ids(collection, ids))
    show(common, {"name": name, "forgotten": size}, f"Forgot {counted(size, 'instance')} of {name}.")


def _ids(collection: "ibldb.Collection", words: list[str]) -> list[Any]:
    """An id's type may show only in the history, if its instance has been deleted."""
    from ibldb.ingest.corrections import ids_from_text

    def has(ids: Sequence[Any]) -> list[bool]:
        changes = collection.history(ids, limit=None) if collection.settings.history_days else []
        known = {key for change in changes for key in change.before or ()}
        return [is_stored or key in known for key, is_stored in zip(ids, collection.has(ids), strict=True)]

    return ids_from_text(words, has)


def _differences(change: "ibldb.Change") -> list[str]:
    """A line for each instance or setting."""
    before, after = change.before or {}, change.after or {}
    return [f"{key}: {_difference(before[key], after[key])}" for key in before]


def _difference(old: Any, new: Any) -> str:
    if not isinstance(old or new, ibldb.Instance):
        return " -> ".join("none" if value is None else text(value, 40) for value in (old, new))
    if not (old and new):
        return f"{'added as' if new else 'removed, was'} {_target(old or new)}"
    others = [
        f"other {part}" for part in ("features", "metadata") if getattr(old, part) != getattr(new, part)
    ]
    return ", ".join([f"{_target(old)} -> {_target(new)}", *others])


def _target(instance: "ibldb.Instance") -> str:
    return "unlabelled" if instance.target is None else text(instance.target, 40)
