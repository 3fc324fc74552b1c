"""The commands that show a collection's history, and take things back."""

from typing import Annotated, Any

import ibldb
from ibldb.cli.options import Common, Name, argument, option
from ibldb.cli.output import show, show_json_list
from ibldb.common.display import TextTable, counted, text


def history(
    name: Name,
    common: Common,
    ids: Annotated[list[str] | None, argument("ID...", "Only the changes to these instances.")] = None,
    limit: Annotated[int, option("N", "At most this many changes; by default 100.")] = 100,
    before: Annotated[int | None, option("NUMBER", "Only the changes of a lower number.")] = None,
    scope: Annotated[str | None, option("VALUE", "Only the changes within this scope.")] = None,
) -> None:
    """List the recorded changes, newest first."""
    from ibldb.cli import inputs

    with common.collection(name) as collection:
        named = inputs.past_ids(collection, ids) if ids else None
        changes = collection.history(named, limit=limit, before=before, scope=scope)
    if common.json:
        show_json_list(changes)
        return
    rows: list[list[Any]] = [
        [c.number, c.at.isoformat(" ") if c.at else None, c.kind, c.count, c.role, c.note, line]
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
    from ibldb.cli import inputs

    with common.collection(name) as collection:
        size = collection.forget(inputs.past_ids(collection, ids))
    show(common, {"name": name, "forgotten": size}, f"Forgot {counted(size, 'instance')} of {name}.")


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
