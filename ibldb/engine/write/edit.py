"""Relabelling and deleting. Both take effect at commit."""

import os
from functools import partial
from typing import Any

from ibldb.common import deadline
from ibldb.common.labels import Label, check_id, check_target, literal
from ibldb.engine.query.history import refuse_mistyped
from ibldb.engine.query.stored import absent, check_predicts, classes_of, has, id_literals
from ibldb.engine.query.where import check_deletion
from ibldb.engine.write import slips
from ibldb.engine.write.writer import Writer
from ibldb.errors import InvalidInput, shown
from ibldb.io import corrections, filters
from ibldb.io.file import File
from ibldb.io.role_reader import TargetReader
from ibldb.io.sources import open_table
from ibldb.io.table import Table
from ibldb.model.values import BadValue
from ibldb.postgres.session import Session
from ibldb.repository import instances
from ibldb.repository.catalog import Entry
from ibldb.repository.handle import Handle
from ibldb.repository.view import View

_IDS_AT_ONCE = 50_000
_Relabelled = tuple[int, list[slips.Slip]]
"""How many instances, and the likely slips among their targets."""


def relabel(handle: Handle, targets: Any) -> int:
    if isinstance(targets, str | os.PathLike | File | Table):
        targets = _corrections(handle, open_table(targets))
    if not hasattr(targets, "items"):
        raise InvalidInput(
            f"relabel takes a mapping from ids to their new targets, or one target and where, "
            f"not {shown(targets)}.",
            options=["where"],
        )
    given = {}
    for key, target in targets.items():
        deadline.check()
        given[literal(check_id(key))] = target

    def work(session: Session, entry: Entry) -> _Relabelled:
        check_predicts(entry, "to change")
        labels = _labels(session, entry, {f"The target for id {key}": y for key, y in given.items()})
        if not given:
            return 0, []
        if not entry.generation:
            raise absent(entry, given)
        mistyped = slips.in_relabelling(session, entry, list(given), labels)
        writer = Writer(handle, session, entry)
        found = writer.relabel(list(given), list(map(literal, labels)))
        missing = [key for key in given if key not in found]
        if missing:
            raise absent(entry, missing)
        return writer.finish("relabel"), mistyped

    size, mistyped = handle.write(work)
    slips.report(mistyped)
    return size


def relabel_matching(handle: Handle, target: Any, where: object) -> int:
    """Give one target to all the instances that match."""
    if hasattr(target, "items") or isinstance(target, os.PathLike | File | Table):
        raise InvalidInput(
            "With where, relabel takes one target for all that match. Pass that, or leave out where.",
            options=["where"],
        )

    def work(session: Session, entry: Entry) -> _Relabelled:
        check_predicts(entry, "to change")
        condition = filters.parse(where, entry.schema)
        if condition is None:
            raise InvalidInput(
                "An empty where would give every instance this target. Pass a condition.", options=["where"]
            )
        (label,) = _labels(session, entry, {"The target": target}, "use delete()")
        if not entry.generation:
            return 0, []
        ids = instances.locked_ids(session, entry, check_deletion(session, View(entry), condition))
        if not ids:
            return 0, []
        mistyped = slips.in_relabelling(session, entry, ids, [label] * len(ids))
        writer = Writer(handle, session, entry)
        for start in range(0, len(ids), _IDS_AT_ONCE):
            some = ids[start : start + _IDS_AT_ONCE]
            writer.relabel(some, [literal(label)] * len(some))
        return writer.finish("relabel"), mistyped

    size, mistyped = handle.write(work)
    slips.report(mistyped)
    return size


def _labels(
    session: Session, entry: Entry, targets: dict[str, Any], otherwise: str = "leave the row out"
) -> list[Label]:
    """Targets, each under what a message calls it, read as a load would read them."""
    classes = partial(classes_of, session, View(entry))
    reader = TargetReader.of_argument(list(targets.values()), entry.schema, entry.task, classes)
    labels = []
    for what, target in targets.items():
        deadline.check()
        try:
            labels.append(check_target(reader.label(target), entry.task, what, otherwise))
        except BadValue as problem:
            raise InvalidInput(f"{what} is {shown(target)}, which {problem}") from None
    return _in_stored_type(session, entry, labels)


def _in_stored_type(session: Session, entry: Entry, labels: list[Label]) -> list[Label]:
    """A column with NaN for its unlabelled rows has given classes such as 1.0. New ones become floats too.

    Predictions that mix floats and integers would be an array of objects.
    """
    if entry.profile.unlabelled and set(map(type, classes_of(session, View(entry)))) == {float}:
        return [float(label) if type(label) is int and abs(label) < 2**53 else label for label in labels]
    return labels


def _corrections(handle: Handle, table: Table) -> Any:
    entry, classes = handle.read(lambda session, view: (view.entry, classes_of(session, view)))
    return corrections.new_targets(table, entry.schema, entry.task, classes, partial(has, handle))


def delete(handle: Handle, ids: Any, where: object) -> int:
    wanted = None if ids is None else id_literals(ids)

    def work(session: Session, entry: Entry) -> int:
        condition = filters.parse(where, entry.schema)
        if ids is None and condition is None:
            raise InvalidInput(
                "delete needs ids, or a where with a condition. To remove everything, use drop().",
                options=["where"],
            )
        if not entry.generation:
            return 0
        writer = Writer(handle, session, entry)
        if wanted:
            refuse_mistyped(session, entry, wanted, wanted)
        writer.delete(wanted, check_deletion(session, View(entry), condition))
        return writer.finish("delete")

    return handle.write(work)
